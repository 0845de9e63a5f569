// Packed types: a few lanes in one register. Longer vectors never reach the DAG, since each lane or packed group of
// lanes is a value of its own. Nodes that take a packed type work lane by lane.

// One operand for each lane, lowest first. An integer operand that is wider than its lane is truncated.
def build_vector : SDNode<"insertelement", SDTypeProfile<1, -1, [SDTCisVec<0>]>>;

// The second operand is a constant. A result that is wider than an integer lane is zero-extended.
def extractelt : SDNode<"extractelement", SDTypeProfile<1, 2, [SDTCisVec<1>, SDTCisVT<2, i32>]>>;

// `fsetcc` on both lanes of a pair.
def fsetcc_pair : SDNode<"fcmp", SDTypeProfile<2, 3, [SDTCisVT<0, i1>, SDTCisVT<1, i1>,
                                                      SDTCisAnyOf<2, [v2f16, v2bf16, v2f32]>, SDTCisSameAs<2, 3>,
                                                      SDTCisVT<4, i32>]>, [SDNPIgnoresNaNBits]>;
