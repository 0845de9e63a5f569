//! Functions of awkward shapes, large enough that recursion or quadratic work would not finish.

use dagsel_ir::{Body, Module};

use crate::dump::OPTIONS;

const SIZE: u32 = 100_000;

fn read(text: &str) -> Body {
    let text = format!("define void @f(i1 %c, i32 %i) {{\n{text}\n}}");
    let module = Module::read(text.as_bytes(), &OPTIONS).unwrap();
    let mut body = Body::default();
    module.read_body(module.find("f").unwrap(), &mut body).unwrap();
    body
}

fn repeat(part: impl Fn(u32) -> String) -> String {
    (0..SIZE).map(part).collect()
}

#[test]
fn a_chain_of_blocks_that_all_branch_to_one_exit() {
    let chain = repeat(|n| format!("b{n}: %v{n} = add i32 %i, 1  br i1 %c, label %b{}, label %exit\n", n + 1));
    let incoming = repeat(|n| format!("[%v{n}, %b{n}], "));
    let body = read(&format!("{chain} b{SIZE}: br label %exit  exit: phi i32 {incoming} [0, %b{SIZE}]  ret void"));
    assert_eq!(body.dominators().depth(SIZE), Some(SIZE));
    assert_eq!(body.dominators().immediate_dominator(SIZE + 1), Some(0));
}

/// Each target's search for its dominator starts at the bottom of the chain and ends at the top.
#[test]
fn a_switch_at_each_end_of_a_chain() {
    let cases = repeat(|n| format!("i32 {n}, label %t{n}\n"));
    let chain = repeat(|n| format!("b{n}: br label %b{}\n", n + 1));
    let targets = repeat(|n| format!("t{n}: ret void\n"));
    let body = read(&format!(
        "switch i32 %i, label %b0 [{cases}] {chain} b{SIZE}: switch i32 %i, label %t0 [{cases}] {targets}"
    ));
    assert!((SIZE + 2..2 * SIZE + 2).all(|target| body.dominators().immediate_dominator(target) == Some(0)));
}
