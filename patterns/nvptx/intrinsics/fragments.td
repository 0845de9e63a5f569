// The matrices of the warp-wide multiplications, and how each is spread over the registers of 32 threads.

// An element: its PTX type, the bits that it takes in a register, and the type that the IR gives such a register.
class MatrixElement<string text, int size, ValueType register = i32> {
  string Text = text;
  int Bits = size;
  ValueType Register = register;
}

def OfF16  : MatrixElement<".f16", 16, v2f16>;
def OfBF16 : MatrixElement<".bf16", 16>;
def OfTF32 : MatrixElement<".tf32", 32>;
def OfF32  : MatrixElement<".f32", 32, f32>;
def OfF64  : MatrixElement<".f64", 64, f64>;
def OfS32  : MatrixElement<".s32", 32>;
def OfBits : MatrixElement<".b1", 1>;

defvar ByteElements = [MatrixElement<".s8", 8>, MatrixElement<".u8", 8>];
defvar NibbleElements = [MatrixElement<".s4", 4>, MatrixElement<".u4", 4>];

// A is m by k, B is k by n, and C and D are m by n.
class MatrixShape<int m, int n, int k> {
  string Text = ".m" # m # "n" # n # "k" # k;
  int A = !mul(m, k);
  int B = !mul(k, n);
  int C = !mul(m, n);
}

// One thread's share of `count` elements.
class Fragment<MatrixElement element, int count>
    : Repeated<element.Register, !div(!mul(count, element.Bits), !mul(32, element.Register.Size))>;

// D = A * B + C. `more` and `rest` are any operands after those.
class MatrixMultiply<string name, string mnemonic, Fragment d, Fragment a, Fragment b, Fragment c, dag more = (ins),
                     string rest = "">
    : NVVM<name, (outs d:$d), !con((ins a:$a, b:$b, c:$c), more),
           mnemonic # " {{$d}}, {{$a}}, {{$b}}, {{$c}}" # rest # ";", CollectiveOnRegisters>;

defvar LayoutPairs = [".row.row", ".row.col", ".col.row", ".col.col"];
