// `ldmatrix` and `stmatrix`, which move small matrices between shared memory and the registers of a warp.

def MatrixAddress : AddressAmong<"0 or 3">;
def matrix_space : Modifier<["", ?, ?, ".shared"], (address_space root)>;

class LoadMatrix<string form, string type, int registers>
    : NVVM<"ldmatrix.sync.aligned" # form # type, (outs Repeated<i32, registers>:$d), (ins MatrixAddress:$pointer),
           "ldmatrix.sync.aligned" # form # "${matrix_space}" # type # " {{$d}}, [$pointer];", CollectiveReads>;

class StoreMatrix<string form, string type, int registers>
    : NVVM<"stmatrix.sync.aligned" # form # type, (outs), (ins MatrixAddress:$pointer, Repeated<i32, registers>:$a),
           "stmatrix.sync.aligned" # form # "${matrix_space}" # type # " [$pointer], {{$a}};", Collective>;

// Elements of 4 and 6 bits, which the load widens to bytes.
defvar PackedRows = [".b8x16.b4x16_p64", ".b8x16.b6x16_p32"];

foreach count = [1, 2, 4] in {
  foreach transposed = ["", ".trans"] in {
    defvar form = ".m8n8.x" # count # transposed;
    def : LoadMatrix<form, ".b16", count>, Requires<[hasSM<75>, hasPTX<65>]>;
    def : StoreMatrix<form, ".b16", count>, Requires<[hasSM<90>, hasPTX<78>]>;
  }

  let Predicates = BlackwellNeeds in {
    def : StoreMatrix<".m16n8.x" # count # ".trans", ".b8", count>;
    foreach type = PackedRows in
      def : LoadMatrix<".m8n16.x" # count, type, count>;
    if !lt(count, 4) then
      foreach type = !listconcat([".b8"], PackedRows) in
        def : LoadMatrix<".m16n16.x" # count # ".trans", type, !mul(count, 2)>;
  }
}
