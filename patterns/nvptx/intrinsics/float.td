// Floating-point arithmetic. Each intrinsic is its PTX instruction, whatever the function's options say.

// The f32 and f64 forms of an operation, as its name and its mnemonic both spell them.
class Precision<Format format, string flush> {
  Format Number = format;
  string Flush = flush;
  string Suffix = flush # "." # format.Name;
}

defvar SinglePrecisions = [Precision<AsF32, "">, Precision<AsF32, ".ftz">];
defvar Precisions = !listconcat(SinglePrecisions, [Precision<AsF64, "">]);

foreach precision = Precisions in {
  defvar format = precision.Number;

  foreach rounding = Roundings in {
    defvar suffix = rounding # precision.Suffix;
    defvar modifiers = rounding # precision.Flush;
    foreach operation = ["rcp", "sqrt"] in
      def : UnaryOn<format, operation # suffix, operation # modifiers>;
    foreach operation = ["add", "mul", "div"] in
      def : BinaryOn<format, operation # suffix, operation # modifiers>;
    def : TernaryOn<format, "fma" # suffix, "fma" # modifiers>;
  }

  // Unlike `llvm.round`, `round` takes a tie to the even neighbour.
  foreach names = [["round", ".rni"], ["trunc", ".rzi"], ["floor", ".rmi"], ["ceil", ".rpi"]] in
    def : UnaryOn<format, names[0] # precision.Suffix, "cvt" # names[1] # precision.Flush # "." # format.Text>;

  def : UnaryOn<format, "saturate" # precision.Suffix, "cvt" # precision.Flush # ".sat." # format.Text>;
  def : UnaryOn<format, "rsqrt.approx" # precision.Suffix, "rsqrt.approx" # precision.Flush>;
}

foreach flush = ["", ".ftz"] in {
  foreach rounding = Roundings in {
    def : BinaryOn<AsF32, "add" # rounding # flush # ".sat.f", "add" # rounding # ".sat" # flush>;
    def : TernaryOn<AsF32, "fma" # rounding # flush # ".sat.f", "fma" # rounding # flush # ".sat">;
  }

  foreach operation = ["sin", "cos", "lg2", "sqrt"] in
    def : UnaryOn<AsF32, operation # ".approx" # flush # ".f", operation # ".approx" # flush>;
  def : BinaryOn<AsF32, "div.approx" # flush # ".f", "div.approx" # flush>;
  def : BinaryOn<AsF32, "div.full" # flush, "div.full" # flush>;
}

def : UnaryOn<AsF32, "rcp.approx.ftz.f", "rcp.approx.ftz">;
def : UnaryOn<AsF64, "rcp.approx.ftz.d", "rcp.approx.ftz">;
def : UnaryOn<AsF64, "rsqrt.approx.ftz.d", "rsqrt.approx.ftz">, Requires<[hasPTX<40>]>;

// This one alone leaves its precision to the options.
defm NvvmSqrt : Rewritten<"sqrt.f", [f32], [f32], (fsqrt $a)>;

// These two are overloaded. Before LLVM 22 their names ended in the format's word, which is still taken.
multiclass Overloaded<Format format, string name, string mnemonic, string old = name # "." # format.Name> {
  def : UnaryOn<format, name, mnemonic>;
  // A type suffix such as `.f16` is both spellings at once.
  if !ne(old, name # "." # format.Type) then
    def : UnaryOn<format, old, mnemonic>;
}

foreach precision = Precisions in
  defm : Overloaded<precision.Number, "fabs" # precision.Flush, "abs" # precision.Flush>;
foreach flush = ["", ".ftz"] in
  defm : Overloaded<AsF32, "ex2.approx" # flush, "ex2.approx" # flush>;

foreach format = [AsF16, AsF16x2] in {
  let Predicates = [hasSM<75>, hasPTX<70>] in
    defm : Overloaded<format, "ex2.approx", "ex2.approx">;

  foreach flush = ["", ".ftz"] in {
    def : UnaryOn<format, "fabs" # flush, "abs" # flush>, Requires<[hasSM<53>, hasPTX<65>]>;
    foreach clamp = ["", ".sat", ".relu"] in
      def : TernaryOn<format, "fma.rn" # flush # clamp # "." # format.Name, "fma.rn" # flush # clamp>,
            Requires<!if(!eq(clamp, ".relu"), [hasSM<80>, hasPTX<70>], [hasSM<53>, hasPTX<42>])>;
  }
}

// PTX has no `.ftz` or `.sat` for bf16 arithmetic, so the intrinsics that ask for them are not declared.
foreach format = [AsBF16, AsBF16x2] in
  def : UnaryOn<format, "ex2.approx.ftz", "ex2.approx.ftz">, Requires<[hasSM<90>, hasPTX<78>]>;

let Predicates = [hasSM<80>, hasPTX<70>] in
  foreach format = BF16Formats in {
    defm : Overloaded<format, "fabs", "abs", "abs." # format.Name>;
    def : UnaryOn<format, "neg." # format.Name, "neg">;
    foreach clamp = ["", ".relu"] in
      def : TernaryOn<format, "fma.rn" # clamp # "." # format.Name, "fma.rn" # clamp>;
  }

multiclass Extremes<Format format, string flush> {
  foreach operation = ["min", "max"] in
    foreach nan = ["", ".NaN"] in {
      defvar mnemonic = operation # flush # nan;
      defvar name = "f" # !tolower(mnemonic);
      def : BinaryOn<format, name # "." # format.Name, mnemonic>,
            Requires<!if(!and(!eq(format, AsF32), !empty(nan)), []<Predicate>, [hasSM<80>, hasPTX<70>])>;
      // The sign of a NaN shows in the result.
      let Properties = Pure in
        def : BinaryOn<format, name # ".xorsign.abs." # format.Name, mnemonic # ".xorsign.abs">,
              Requires<[hasSM<86>, hasPTX<72>]>;
    }
}

foreach format = [AsF32, AsF16, AsF16x2] in
  foreach flush = ["", ".ftz"] in
    defm : Extremes<format, flush>;
foreach format = BF16Formats in
  defm : Extremes<format, "">;

def : BinaryOn<AsF64, "fmin.d", "min">;
def : BinaryOn<AsF64, "fmax.d", "max">;
