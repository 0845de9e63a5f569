// `mma`: a warp multiplies matrices whose layout in registers is documented. A may be sparse, and blocks of A and B
// may be scaled.

// How A is stored. A sparse one has half its elements, and an operand that says which.
class Sparsity<string name, string text> {
  string Name = name;
  string Text = text;
  bit IsSparse = !not(!empty(name));
}

def Dense         : Sparsity<"", "">;
def Sparse        : Sparsity<".sp", ".sp">;
def OrderedSparse : Sparsity<".sp.ordered.metadata", ".sp::ordered_metadata">;

// What the multiplications of one shape and one width of element share. `selectors` is how many groups of threads can
// supply a sparse A's metadata.
class MmaForm<MatrixShape shape, Sparsity sparsity = Dense, int selectors = 1> {
  MatrixShape Shape = shape;
  Sparsity Storage = sparsity;
  int StoredA = !if(sparsity.IsSparse, !div(shape.A, 2), shape.A);
  string Name = "mma" # sparsity.Name;
  string Mnemonic = "mma" # sparsity.Text # ".sync.aligned" # shape.Text # ".row.col";
  dag Inputs = !if(sparsity.IsSparse, (ins i32:$metadata, Between<0, !sub(selectors, 1)>:$selector), (ins));
  string Operands = !if(sparsity.IsSparse, ", $metadata, $selector", "");
}

// `types` ends the name, which mentions only as many of them as it must.
class Mma<MmaForm form, MatrixElement a, MatrixElement b, MatrixElement sum, string types, string modifier = "",
          string operation = "">
    : MatrixMultiply<form.Name # operation # form.Shape.Text # ".row.col" # !subst("::", ".", modifier) # types,
                     form.Mnemonic # modifier # sum.Text # a.Text # b.Text # sum.Text # operation,
                     Fragment<sum, form.Shape.C>, Fragment<a, form.StoredA>, Fragment<b, form.Shape.B>,
                     Fragment<sum, form.Shape.C>, form.Inputs, form.Operands>;

class UniformMma<MmaForm form, MatrixElement factor, MatrixElement sum> : Mma<form, factor, factor, sum, factor.Text>;

multiclass HalfMma<MmaForm form> {
  foreach sum = [OfF16, OfF32] in
    def : Mma<form, OfF16, OfF16, sum, sum.Text # sum.Text>;
}

multiclass IntegerMma<MmaForm form, list<MatrixElement> elements> {
  foreach a = elements in
    foreach b = elements in
      foreach finite = ["", ".satfinite"] in
        def : Mma<form, a, b, OfS32, a.Text # !if(!eq(a, b), "", b.Text), finite>;
}

multiclass NarrowFloatMma<MmaForm form, list<MatrixElement> elements, list<MatrixElement> sums, string kind = ""> {
  foreach sum = sums in
    foreach a = elements in
      foreach b = elements in
        def : Mma<form, a, b, sum, sum.Text # a.Text # b.Text # sum.Text, kind>;
}

// `vector` is how many scales a row has, or 0 for the kind's default.
class ScaledMma<MmaForm form, string kind, int vector, MatrixElement a, MatrixElement b, string scale = ".ue8m0",
                string types = ".f32" # a.Text # b.Text # ".f32" # scale>
    : MatrixMultiply<form.Name # ".block.scale" # form.Shape.Text # ".row.col." # kind
                       # !if(vector, ".scale." # vector # "x", "") # types,
                     form.Mnemonic # ".kind::" # kind # ".block_scale"
                       # !if(vector, ".scale_vec::" # vector # "X", "") # types,
                     Fragment<OfF32, form.Shape.C>, Fragment<a, form.StoredA>, Fragment<b, form.Shape.B>,
                     Fragment<OfF32, form.Shape.C>,
                     !con(form.Inputs, (ins i32:$scale_a, Repeated<i16, 2>:$pick_a, i32:$scale_b,
                                            Repeated<i16, 2>:$pick_b)),
                     form.Operands # ", $scale_a, {{$pick_a}}, $scale_b, {{$pick_b}}">;

defvar FP8Elements = [MatrixElement<".e4m3", 8>, MatrixElement<".e5m2", 8>];
// In the kinds that mix them, each of these takes a byte.
defvar MixedElements
    = !listconcat(FP8Elements, [MatrixElement<".e3m2", 8>, MatrixElement<".e2m3", 8>, MatrixElement<".e2m1", 8>]);

def OfFP4 : MatrixElement<".e2m1", 4>;

multiclass MixedKinds<MmaForm form> {
  defm : NarrowFloatMma<form, MixedElements, [OfF16, OfF32], ".kind::f8f6f4">;
  foreach vector = [0, 1] in
    foreach a = MixedElements in
      foreach b = MixedElements in
        def : ScaledMma<form, "mxf8f6f4", vector, a, b>;
}

multiclass FP4Kinds<MmaForm form> {
  def : ScaledMma<form, "mxf4", 0, OfFP4, OfFP4>;
  def : ScaledMma<form, "mxf4", 2, OfFP4, OfFP4>;
  def : ScaledMma<form, "mxf4nvf4", 2, OfFP4, OfFP4>;
  def : ScaledMma<form, "mxf4nvf4", 4, OfFP4, OfFP4, ".ue4m3">;
}

class M8N8<int k> : MmaForm<MatrixShape<8, 8, k>>;
class M16N8<int k, Sparsity sparsity = Dense, int selectors = 1> : MmaForm<MatrixShape<16, 8, k>, sparsity, selectors>;

// Volta's form is four multiplications at once, each by eight threads.
foreach layouts = LayoutPairs in
  foreach sums = [[OfF16, OfF16], [OfF32, OfF16], [OfF32, OfF32]] in
    def : MatrixMultiply<"mma.m8n8k4" # layouts # sums[0].Text # sums[1].Text,
                         "mma.sync.aligned.m8n8k4" # layouts # sums[0].Text # ".f16.f16" # sums[1].Text,
                         Fragment<sums[0], 256>, Fragment<OfF16, 128>, Fragment<OfF16, 128>, Fragment<sums[1], 256>>,
          Requires<[hasSM<70>, hasPTX<64>]>;

let Predicates = [hasSM<75>, hasPTX<65>] in {
  defm : HalfMma<M16N8<8>>;
  defm : IntegerMma<M8N8<16>, ByteElements>;
  defm : IntegerMma<M8N8<32>, NibbleElements>;
}

let Predicates = [hasSM<80>, hasPTX<70>] in {
  defm : HalfMma<M16N8<16>>;
  def : UniformMma<M8N8<4>, OfF64, OfF64>;

  // Each width of element has two shapes, in which a row of A is 16 or 32 bytes.
  foreach bytes = [16, 32] in {
    def : UniformMma<M16N8<!div(bytes, 4)>, OfTF32, OfF32>;
    def : UniformMma<M16N8<!div(bytes, 2)>, OfBF16, OfF32>;
    defm : IntegerMma<M16N8<bytes>, ByteElements>;
    defm : IntegerMma<M16N8<!mul(bytes, 2)>, NibbleElements>;
  }
}

foreach form = [M8N8<128>, M16N8<128>, M16N8<256>]<MmaForm> in {
  def : Mma<form, OfBits, OfBits, OfS32, ".b1", operation = ".xor.popc">,
        Requires<[hasSM<!if(!eq(form.Shape.C, 64), 75, 80)>, hasPTX<70>]>;
  def : Mma<form, OfBits, OfBits, OfS32, ".b1", operation = ".and.popc">, Requires<[hasSM<80>, hasPTX<71>]>;
}

foreach k = [4, 8, 16] in
  def : UniformMma<M16N8<k>, OfF64, OfF64>, Requires<[hasSM<90>, hasPTX<78>]>;

let Predicates = [hasSM<89>, hasPTX<84>] in {
  defm : NarrowFloatMma<M16N8<32>, FP8Elements, [OfF32]>;
  defm : NarrowFloatMma<M16N8<64, Sparse>, FP8Elements, [OfF32]>;
}

let Predicates = [hasSM<89>, hasPTX<85>] in
  defm : NarrowFloatMma<M16N8<64, OrderedSparse>, FP8Elements, [OfF32]>;

let Predicates = [hasSM<89>, hasPTX<87>] in {
  defm : NarrowFloatMma<M16N8<32>, FP8Elements, [OfF16]>;
  defm : NarrowFloatMma<M16N8<16>, FP8Elements, [OfF16, OfF32]>;
}

// A sparse row is twice as long as a dense one, and a longer one leaves fewer selectors.
foreach sparsity = [Sparse, OrderedSparse] in
  let Predicates = [hasSM<80>, hasPTX<!if(!eq(sparsity, Sparse), 71, 85)>] in
    foreach bytes = [32, 64] in {
      defvar halves = M16N8<!div(bytes, 2), sparsity, !div(128, bytes)>;
      defm : HalfMma<halves>;
      def : UniformMma<halves, OfBF16, OfF32>;
      def : UniformMma<M16N8<!div(bytes, 4), sparsity, !div(128, bytes)>, OfTF32, OfF32>;
      defm : IntegerMma<M16N8<bytes, sparsity, !div(64, bytes)>, ByteElements>;
      defm : IntegerMma<M16N8<!mul(bytes, 2), sparsity, !div(64, bytes)>, NibbleElements>;
    }

let Predicates = [hasSM120Features, hasPTX<87>] in {
  defm : MixedKinds<M16N8<32>>;
  defm : MixedKinds<M16N8<64, OrderedSparse>>;
  defm : FP4Kinds<M16N8<64>>;
}

def hasSparseFP4 : Predicate<(all hasSM120Features.Condition, (seteq sm_suffix, 2)), "sm_120a or sm_121a">;

let Predicates = [hasSparseFP4, hasPTX<87>] in
  defm : FP4Kinds<M16N8<128, OrderedSparse>>;
