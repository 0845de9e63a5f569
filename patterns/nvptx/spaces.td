// Pointers between address spaces, and the stack.

// The spaces that have a window in the generic one.
def Window : SpaceModifier {
  let Spellings = !listconcat([?]<string>, !tail(space.Spellings));
}

def TO_GENERIC : NVPTXInst<(outs i64:$d), (ins i64:$p, Window:$from), "cvta${from}.u64 $d, $p;",
                           [(set i64:$d, (addrspacecast i64:$p, imm:$from, Generic))]>;
def FROM_GENERIC : NVPTXInst<(outs i64:$d), (ins i64:$p, Window:$to), "cvta.to${to}.u64 $d, $p;",
                             [(set i64:$d, (addrspacecast i64:$p, Generic, imm:$to))]>;

def ThroughGeneric : Legalize<(addrspacecast $p, imm:$from, imm:$to),
                              (addrspacecast (i64 (addrspacecast $p, $from, Generic)), Generic, $to),
                              (all (setne $from, Generic), (setne $to, Generic))>;

// A short pointer is the low word of a long one in the same space.
def FromShortPointer
    : Legalize<(i64 (addrspacecast i32:$p, $from, Generic)), (addrspacecast (i64 (zext $p)), $from, Generic)>;
def ToShortPointer
    : Legalize<(i32 (addrspacecast i64:$p, Generic, $to)), (trunc (i64 (addrspacecast $p, Generic, $to)))>;

// The windows of these four are apart, so a pointer that has just come from one of them needs no test.
defvar IsApart = (all (setuge $from, Global), (setule $from, Local));

multiclass SpaceTest<string name, string spelling, int window, list<Predicate> needs = []> {
  def "" : Intrinsic<[i1], [Pointer<Generic>], [IntrNoMem], "llvm.nvvm.isspacep." # name>;

  defvar test = !cast<SDNode>(NAME);
  def _Test : NVPTXInst<(outs i1:$d), (ins i64:$p), "isspacep." # spelling # " $d, $p;", [(set i1:$d, (test $p))]>,
              Requires<needs>;
  def _Known : Combine<(test (addrspacecast $p, imm:$from, Generic)), (seteq $from, window), IsApart>;
}

defm isspacep_global  : SpaceTest<"global", "global", Global>;
defm isspacep_shared  : SpaceTest<"shared", "shared", Shared>;
defm isspacep_const   : SpaceTest<"const", "const", Constant>;
defm isspacep_local   : SpaceTest<"local", "local", Local>;
// A block's shared memory is part of its cluster's.
defm isspacep_cluster : SpaceTest<"shared.cluster", "shared::cluster", Shared, [hasSM<90>, hasPTX<78>]>;

let Predicates = [hasSM<52>, hasPTX<73>] in
  foreach t = iPTR.Types in {
    def ALLOCA_#t : NVPTXInst<(outs t:$d), (ins Data<t>:$size, Immediate<i32>:$align),
                              "alloca.u" # t.Size # " $d, $size, $align;",
                              [(set t:$d, (dynamic_stackalloc $size, imm:$align))]>;
    def STACKSAVE_#t : NVPTXInst<(outs t:$d), (ins), "stacksave.u" # t.Size # " $d;", [(set t:$d, (stacksave))]>;
    def STACKRESTORE_#t : NVPTXInst<(outs), (ins t:$p), "stackrestore.u" # t.Size # " $p;", [(stackrestore t:$p)]>;
  }
