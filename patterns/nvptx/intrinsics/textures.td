// Textures and surfaces. Each is named by a 64-bit handle.

// `count` operands that share a `name`, and their text as a vector after an optional `first`. PTX has no vector of
// three, so the last of three is written twice.
class ImageVector<string name, ValueType type, int count, list<string> first = []> {
  defvar names = !foreach(n, !range(count), name # n);
  defvar parts = !foreach(part, !listconcat(first, names), "$" # part);
  dag Inputs = !dag(ins, !listsplat(type, count), names);
  string Text = "{{" # !interleave(parts, ", ") # !if(!eq(!size(parts), 3), ", $" # name # !sub(count, 1), "") # "}}";
}

// The shape of an image. An array of images takes the layer before the coordinates.
class Geometry<string shape, int dimensions, bit is_array = false> {
  string Name = "." # shape # !if(is_array, ".array", "");
  string Text = !if(is_array, ".a", ".") # shape;
  int Dimensions = dimensions;
  bit IsCube = !eq(shape, "cube");
  bit IsArray = is_array;
}

// A point in an image.
class ImagePoint<Geometry geometry, ValueType type> {
  defvar vector = ImageVector<"at", type, geometry.Dimensions, !if(geometry.IsArray, ["layer"], []<string>)>;
  dag Inputs = !con(!if(geometry.IsArray, (ins i32:$layer), (ins)), vector.Inputs);
  string Text = vector.Text;
}

def Line       : Geometry<"1d", 1>;
def Plane      : Geometry<"2d", 2>;
def Volume     : Geometry<"3d", 3>;
def Cube       : Geometry<"cube", 3>;
def LineArray  : Geometry<"1d", 1, true>;
def PlaneArray : Geometry<"2d", 2, true>;
def CubeArray  : Geometry<"cube", 3, true>;

// A texture says how it is sampled, or comes with a sampler that does.
class Sampling<string name, dag inputs, string text, list<Predicate> needs = []> {
  string Name = name;
  dag Inputs = inputs;
  string Text = text;
  list<Predicate> Needs = needs;
}

def Unified     : Sampling<".unified", (ins i64:$texture), "$texture">;
def WithSampler : Sampling<"", (ins i64:$texture, i64:$sampler), "$texture, $sampler", [hasPTX<43>]>;

// Four channels, of each type that they can have.
multiclass Fetches<string name, string mnemonic, Sampling sampling, Geometry geometry, Format coordinate = AsF32,
                   dag more = (ins), string rest = ""> {
  defvar point = ImagePoint<geometry, coordinate.Type>;
  foreach channel = [AsF32, AsS32, AsU32] in
    def : NVVM<name # ".v4" # channel.Text # "." # coordinate.Text, (outs Repeated<channel.Type, 4>:$d),
               !con(sampling.Inputs, point.Inputs, more),
               mnemonic # geometry.Text # ".v4." # channel.Text # "." # coordinate.Text # " {{$d}}, [" # sampling.Text
                 # ", " # point.Text # "]" # rest # ";", Reads>, Requires<sampling.Needs>;
}

multiclass PlainFetches<Sampling sampling, Geometry geometry> {
  foreach coordinate = !if(geometry.IsCube, [AsF32], [AsF32, AsS32]) in
    defm : Fetches<"tex" # sampling.Name # geometry.Name, "tex", sampling, geometry, coordinate>;
}

multiclass LevelFetches<Sampling sampling, Geometry geometry>
    : Fetches<"tex" # sampling.Name # geometry.Name # ".level", "tex.level", sampling, geometry, AsF32,
              (ins f32:$level), ", $level">;

multiclass GradientFetches<Sampling sampling, Geometry geometry> {
  defvar across = ImageVector<"across", f32, geometry.Dimensions>;
  defvar down = ImageVector<"down", f32, geometry.Dimensions>;
  defm : Fetches<"tex" # sampling.Name # geometry.Name # ".grad", "tex.grad", sampling, geometry, AsF32,
                 !con(across.Inputs, down.Inputs), ", " # across.Text # ", " # down.Text>;
}

foreach geometry = [Line, Plane, Volume, Cube, LineArray, PlaneArray, CubeArray] in {
  defm : PlainFetches<Unified, geometry>;
  defm : LevelFetches<Unified, geometry>;
  let Predicates = !if(geometry.IsCube, [hasPTX<43>], []<Predicate>) in
    defm : GradientFetches<Unified, geometry>;
}

// Modules are in PTX's unified texture mode, where ptxas takes a sampler in these forms only.
foreach geometry = [Line, Plane, Volume] in
  defm : PlainFetches<WithSampler, geometry>;
foreach geometry = [Line, Plane, Cube] in
  defm : LevelFetches<WithSampler, geometry>;
foreach geometry = [Line, Plane] in
  defm : GradientFetches<WithSampler, geometry>;

let Predicates = [hasPTX<43>, Predicate<(setult sm, 90), "a GPU before sm_90">] in
  defm : GradientFetches<WithSampler, Volume>;

// One channel of each of the four texels around a point.
foreach sampling = [Unified, WithSampler] in
  foreach channel = [".r", ".g", ".b", ".a"] in
    defm : Fetches<"tld4" # sampling.Name # channel # ".2d", "tld4" # channel, sampling, Plane>;

// What a surface access moves. A byte travels in 16 bits.
class Texel<int count, int size> {
  string Name = !if(!eq(count, 1), ".i", ".v" # count # "i") # size;
  string Text = !if(!eq(count, 1), "", ".v" # count) # ".b" # size;
  int Size = size;
  DAGOperand Values = Repeated<!cond(!le(size, 16): i16, !eq(size, 32): i32, true: i64), count>;
}

defvar Texels = [Texel<1, 8>, Texel<1, 16>, Texel<1, 32>, Texel<1, 64>,
                 Texel<2, 8>, Texel<2, 16>, Texel<2, 32>, Texel<2, 64>,
                 Texel<4, 8>, Texel<4, 16>, Texel<4, 32>];

foreach geometry = [Line, Plane, Volume, LineArray, PlaneArray] in {
  defvar point = ImagePoint<geometry, i32>;
  defvar place = !con((ins i64:$surface), point.Inputs);
  defvar address = "[$surface, " # point.Text # "]";

  foreach texel = Texels in {
    defvar name = geometry.Name # texel.Name;
    defvar text = geometry.Text # texel.Text;
    defvar stored = !con(place, (ins texel.Values:$a));

    foreach outside = [".clamp", ".trap", ".zero"] in {
      def : NVVM<"suld" # name # outside, (outs texel.Values:$d), place,
                 "suld.b" # text # outside # " {{$d}}, " # address # ";", Reads>;
      def : NVVM<"sust.b" # name # outside, (outs), stored, "sust.b" # text # outside # " " # address # ", {{$a}};">;
    }

    // A formatted store converts its values, and PTX has it for 32 bits only.
    if !eq(texel.Size, 32) then
      def : NVVM<"sust.p" # name # ".trap", (outs), stored, "sust.p" # text # ".trap " # address # ", {{$a}};">,
            Requires<!if(geometry.IsArray, [hasPTX<41>], []<Predicate>)>;
  }
}

class ImageQuery<string mnemonic, string what>
    : NVVM<mnemonic # "." # !subst("_", ".", what), (outs i32:$d), (ins i64:$image),
           mnemonic # "." # what # ".b32 $d, [$image];", Pure>;

foreach mnemonic = ["txq", "suq"] in {
  foreach what = ["width", "height", "depth", "channel_order", "channel_data_type"] in
    def : ImageQuery<mnemonic, what>;
  def : ImageQuery<mnemonic, "array_size">, Requires<[hasPTX<41>]>;
}

foreach what = ["num_samples", "num_mipmap_levels"] in
  def : ImageQuery<"txq", what>, Requires<[hasPTX<41>]>;

foreach kind = [["texture", "texref"], ["sampler", "samplerref"], ["surface", "surfref"]] in
  def : NVVM<"istypep." # kind[0], (outs i1:$d), (ins i64:$handle), "istypep." # kind[1] # " $d, $handle;", Pure>,
        Requires<[hasSM<30>, hasPTX<40>]>;
