// What the back end tells the rules about the GPU, the PTX version and the function's options.

// 90 for sm_90, sm_90a and sm_90f alike.
def sm : Setting;
// 0 for a plain target, 1 for one that ends in `f`, 2 for one that ends in `a`.
def sm_suffix : Setting;
// 88 for PTX ISA 8.8.
def ptx : Setting;
// Whether f32 arithmetic flushes subnormals to zero.
def flush_f32 : Setting;
// Which multiplications and additions fuse: 0 none, 1 those that both have `contract`, 2 all.
def fusion : Setting;
// How f32 divides unless its flags allow less: 0 approximately, 1 within 2 ulp, 2 exactly, 3 and never flushing.
def division_precision : Setting;
// Whether f32 square roots are correctly rounded unless their flags allow less.
def precise_sqrt : Setting;
// Whether `mad.wide` is wanted.
def wide_mad : Setting;
// Whether every f32 logarithm to base 2 may be approximate.
def approximate_log2 : Setting;
// Whether `unreachable` traps.
def trap_unreachable : Setting;

class hasSM<int version> : Predicate<(setuge sm, version), "sm_" # version # " or later">;

class hasPTX<int version>
    : Predicate<(setuge ptx, version),
                "PTX ISA " # !div(version, 10) # "." # !sub(version, !mul(!div(version, 10), 10)) # " or later">;

class NVPTXInst<dag outputs, dag inputs, string asm, list<dag> pattern = []> : Instruction {
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let AsmString = asm;
  let Pattern = pattern;
}
