// What the threads of a warp do together: shuffles, votes, matches and reductions.

// Other threads wait for these, so one stays even if its result is not used.
defvar Exchange = [IntrNoMem, IntrConvergent, IntrHasSideEffects];

// The forms without a mask assume that a warp runs in step.
def hasLockstepWarps : Predicate<(any (setult sm, 70), (setult ptx, 64)),
                                 "a GPU before sm_70 or a PTX ISA before 6.4 (its `.sync` form has no such limit)">;

defvar MaskedWarpNeeds = [hasSM<30>, hasPTX<60>];

foreach mode = [".up", ".down", ".bfly", ".idx"] in
  foreach format = [AsS32, AsF32] in
    foreach in_range = ["", "p"] in {
      defvar name = mode # "." # format.Type # in_range;
      defvar outputs = !if(!empty(in_range), (outs format.Type:$d), (outs format.Type:$d, i1:$p));
      defvar inputs = (ins format.Type:$a, Int32:$lane, Int32:$limit);
      defvar rest = mode # ".b32 $d" # !if(!empty(in_range), "", "|$p") # ", $a, $lane, $limit";
      def : NVVM<"shfl.sync" # name, outputs, !con((ins Int32:$mask), inputs), "shfl.sync" # rest # ", $mask;",
                 Exchange>, Requires<MaskedWarpNeeds>;
      def : NVVM<"shfl" # name, outputs, inputs, "shfl" # rest # ";", Exchange>,
            Requires<[hasSM<30>, hasLockstepWarps]>;
    }

multiclass Vote<string mode, ValueType type, string text> {
  def : NVVM<"vote" # mode # ".sync", (outs type:$d), (ins Int32:$mask, i1:$a),
             "vote.sync" # mode # text # " $d, $a, $mask;", Exchange>, Requires<MaskedWarpNeeds>;
  def : NVVM<"vote" # mode, (outs type:$d), (ins i1:$a), "vote" # mode # text # " $d, $a;", Exchange>,
        Requires<[hasLockstepWarps]>;
}

foreach mode = [".all", ".any", ".uni"] in
  defm : Vote<mode, i1, ".pred">;
defm : Vote<".ballot", i32, ".b32">;

let Predicates = [hasSM<70>, hasPTX<60>] in
  foreach type = [i32, i64] in {
    def : NVVM<"match.any.sync." # type, (outs i32:$d), (ins Int32:$mask, type:$a),
               "match.any.sync.b" # type.Size # " $d, $a, $mask;", Exchange>;
    def : NVVM<"match.all.sync." # type # "p", (outs i32:$d, i1:$p), (ins Int32:$mask, type:$a),
               "match.all.sync.b" # type.Size # " $d|$p, $a, $mask;", Exchange>;
  }

class WarpReduction<string name, string text, ValueType type>
    : NVVM<"redux.sync." # name, (outs type:$d), (ins type:$a, Int32:$mask), "redux.sync." # text # " $d, $a, $mask;",
           Exchange>;

let Predicates = [hasSM<80>, hasPTX<70>] in {
  foreach operation = ["add", "min", "max"] in
    def : WarpReduction<operation, operation # ".s32", i32>;
  foreach operation = ["min", "max"] in
    def : WarpReduction<"u" # operation, operation # ".u32", i32>;
  foreach operation = ["and", "or", "xor"] in
    def : WarpReduction<operation, operation # ".b32", i32>;
}

foreach operation = ["min", "max"] in
  foreach modifiers = ["", ".abs", ".NaN", ".abs.NaN"] in
    def : WarpReduction<"f" # operation # modifiers, operation # modifiers # ".f32", f32>,
          Requires<[hasSM100Family, hasPTX<86>]>;

def : NVVM<"activemask", (outs i32:$d), (ins), "activemask.b32 $d;", Exchange>, Requires<[hasSM<30>, hasPTX<62>]>;
def : NVVM<"elect.sync", (outs i32:$leader, i1:$elected), (ins Int32:$mask), "elect.sync $leader|$elected, $mask;",
           Exchange>, Requires<[hasSM<90>, hasPTX<80>]>;
