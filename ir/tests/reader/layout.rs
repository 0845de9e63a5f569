//! Sizes, alignments and offsets follow the data layout and the caller's options.

use dagsel_ir::{Module, Options};

use crate::dump::OPTIONS;

/// The size, the alignment and the field offsets of a type.
fn measure(header: &str, ty: &str, options: &Options<'_>) -> (u64, u64, Vec<u64>) {
    let text = format!("@g = external global {ty}\n{header}");
    let module = Module::read(text.as_bytes(), options).unwrap();
    let (types, ty) = (module.types(), module.globals()[0].value_type);
    let members = if ty.is_aggregate() { types.length(ty) } else { 0 };
    (types.size(ty), types.align(ty).bytes(), (0..members).map(|index| types.member_offset(ty, index)).collect())
}

#[test]
fn the_layout_of_nvptx() {
    for (ty, expected) in [
        ("i1", (1, 1, vec![])),
        ("i24", (4, 4, vec![])),
        ("i65", (16, 16, vec![])),
        ("i300", (64, 32, vec![])),
        ("ptr addrspace(6)", (4, 4, vec![])),
        ("<3 x float>", (16, 16, vec![])),
        ("<12 x i1>", (2, 2, vec![])),
        ("[2 x i24]", (8, 4, vec![0, 4])),
        ("{}", (0, 1, vec![])),
        ("{ i8, double, half }", (24, 8, vec![0, 8, 16])),
        ("<{ i8, i24, i8 }>", (6, 1, vec![0, 1, 5])),
    ] {
        assert_eq!(measure("", ty, &OPTIONS), expected, "{ty}");
    }
}

#[test]
fn the_caller_may_override_a_layout() {
    let (own, ty) = (r#"target datalayout = "e-p3:32:32""#, "{ ptr addrspace(3), i64, ptr addrspace(5) }");
    assert_eq!(measure(own, ty, &OPTIONS), (24, 8, vec![0, 4, 16]));
    assert_eq!(measure(own, ty, &Options { replace_layout: true, ..OPTIONS }), (24, 8, vec![0, 8, 16]));
    assert_eq!(measure(own, ty, &Options { pointer_bits: &[(5, 32)], ..OPTIONS }), (16, 4, vec![0, 4, 12]));
}
