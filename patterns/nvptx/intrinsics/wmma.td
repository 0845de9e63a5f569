// `wmma`: a warp loads, multiplies and stores whole matrices, whose layout in registers is hidden.

// PTX ISA 6.3 brought `.aligned`, and requires it.
def wmma_aligned : Modifier<["", ".aligned"], (select (setuge ptx, 63), (i32 1), (i32 0))>;

// A stride is optional, and has its own intrinsic.
multiclass WmmaLoads<MatrixShape shape, string matrix, MatrixElement element, Fragment fragment,
                     list<string> layouts = [".row", ".col"]> {
  foreach layout = layouts in {
    defvar name = "wmma" # shape.Text # ".load" # matrix # layout;
    defvar text = "wmma.load" # matrix # ".sync${wmma_aligned}" # layout # shape.Text # "${common_space}"
                # element.Text # " {{$d}}, [$p]";
    def : NVVM<name # element.Text, (outs fragment:$d), (ins CommonAddress:$p), text # ";", CollectiveReads>;
    def : NVVM<name # ".stride" # element.Text, (outs fragment:$d), (ins CommonAddress:$p, Int32:$stride),
               text # ", $stride;", CollectiveReads>;
  }
}

multiclass WmmaAccumulator<MatrixShape shape, MatrixElement element> {
  defvar fragment = Fragment<element, shape.C>;
  defm : WmmaLoads<shape, ".c", element, fragment>;

  foreach layout = [".row", ".col"] in {
    defvar name = "wmma" # shape.Text # ".store.d" # layout;
    defvar text = "wmma.store.d.sync${wmma_aligned}" # layout # shape.Text # "${common_space}"
                # element.Text # " [$p], {{$a}}";
    def : NVVM<name # element.Text, (outs), (ins CommonAddress:$p, fragment:$a), text # ";", Collective>;
    def : NVVM<name # ".stride" # element.Text, (outs), (ins CommonAddress:$p, fragment:$a, Int32:$stride),
               text # ", $stride;", Collective>;
  }
}

// Elements smaller than a byte lie along k, so A is by rows and B by columns.
multiclass WmmaFactors<MatrixShape shape, MatrixElement element> {
  defvar packed = !lt(element.Bits, 8);
  defm : WmmaLoads<shape, ".a", element, Fragment<element, shape.A>, !if(packed, [".row"], [".row", ".col"])>;
  defm : WmmaLoads<shape, ".b", element, Fragment<element, shape.B>, !if(packed, [".col"], [".row", ".col"])>;
}

class WmmaMultiply<MatrixShape shape, string layouts, MatrixElement factor, MatrixElement sum, string operation = "",
                   string rounding = "", string finite = "">
    : MatrixMultiply<"wmma" # shape.Text # ".mma" # operation # layouts # rounding # factor.Text # finite,
                     "wmma.mma" # operation # ".sync.aligned" # layouts # shape.Text # rounding
                       # sum.Text # factor.Text # factor.Text # sum.Text # finite,
                     Fragment<sum, shape.C>, Fragment<factor, shape.A>, Fragment<factor, shape.B>,
                     Fragment<sum, shape.C>>;

// Whatever the shape, a factor of halves takes eight registers.
defvar HalfFactor = Fragment<OfF16, 512>;

foreach shape = [MatrixShape<16, 16, 16>, MatrixShape<32, 8, 16>, MatrixShape<8, 32, 16>] in {
  defvar needs = [hasSM<70>, hasPTX<!if(!eq(shape.A, shape.B), 60, 61)>];

  let Predicates = needs in {
    foreach matrix = [".a", ".b"] in
      defm : WmmaLoads<shape, matrix, OfF16, HalfFactor>;
    foreach element = [OfF16, OfF32] in
      defm : WmmaAccumulator<shape, element>;
  }

  foreach layouts = LayoutPairs in
    foreach d = [OfF16, OfF32] in
      foreach c = [OfF16, OfF32] in
        foreach finite = ["", ".satfinite"] in
          def : MatrixMultiply<"wmma" # shape.Text # ".mma" # layouts # d.Text # c.Text # finite,
                               "wmma.mma.sync${wmma_aligned}" # layouts # shape.Text # d.Text # c.Text # finite,
                               Fragment<d, shape.C>, HalfFactor, HalfFactor, Fragment<c, shape.C>>,
                Requires<!if(!empty(finite), needs, !listconcat(needs, [beforePTX<65, "6.5">]))>;

  let Predicates = [hasSM<72>, hasPTX<63>] in {
    defm : WmmaAccumulator<shape, OfS32>;
    foreach element = ByteElements in {
      defm : WmmaFactors<shape, element>;
      foreach layouts = LayoutPairs in
        foreach finite = ["", ".satfinite"] in
          def : WmmaMultiply<shape, layouts, element, OfS32, finite = finite>;
    }
  }

  let Predicates = [hasSM<80>, hasPTX<70>] in {
    defm : WmmaFactors<shape, OfBF16>;
    foreach layouts = LayoutPairs in
      def : WmmaMultiply<shape, layouts, OfBF16, OfF32>;
  }
}

multiclass WmmaMoves<MatrixShape shape, list<MatrixElement> factors, MatrixElement sum> {
  foreach factor = factors in
    defm : WmmaFactors<shape, factor>;
  defm : WmmaAccumulator<shape, sum>;
}

let Predicates = [hasSM<80>, hasPTX<70>] in {
  defm : WmmaMoves<MatrixShape<16, 16, 8>, [OfTF32], OfF32>;
  defm : WmmaMoves<MatrixShape<8, 8, 4>, [OfF64], OfF64>;

  foreach layouts = LayoutPairs in {
    def : WmmaMultiply<MatrixShape<16, 16, 8>, layouts, OfTF32, OfF32>;
    foreach rounding = !listconcat([""], Roundings) in
      def : WmmaMultiply<MatrixShape<8, 8, 4>, layouts, OfF64, OfF64, rounding = rounding>;
  }
}

let Predicates = [hasSM<75>, hasPTX<63>] in {
  defm : WmmaMoves<MatrixShape<8, 8, 32>, NibbleElements, OfS32>;
  defm : WmmaMoves<MatrixShape<8, 8, 128>, [OfBits], OfS32>;

  foreach element = NibbleElements in
    foreach finite = ["", ".satfinite"] in
      def : WmmaMultiply<MatrixShape<8, 8, 32>, ".row.col", element, OfS32, finite = finite>;
  def : WmmaMultiply<MatrixShape<8, 8, 128>, ".row.col", OfBits, OfS32, ".xor.popc">;
}

def : WmmaMultiply<MatrixShape<8, 8, 128>, ".row.col", OfBits, OfS32, ".and.popc">, Requires<[hasSM<80>, hasPTX<71>]>;
