//! The nouveau target, through the library and the command.

mod assembly;
#[cfg(feature = "command")]
mod command;
mod errors;
mod limits;
mod machine;
mod random;
mod selection;
#[path = "../support/mod.rs"]
mod support;

use dagsel::{Chipset, Compiler, Error, Options};

/// Compiles IR, which messages call `test.ll`.
fn try_compile(ir: &str, chipset: Chipset, level: &str) -> Result<String, Error> {
    let options = Options::from_flags(["-mcpu", chipset.name(), "-march=nouveau", level]).unwrap();
    Compiler::new(options).compile("test.ll", ir)
}

/// A module whose function takes `R0` to `R3` and ends in `body`, from line 3. The constant buffer holds `@table` and
/// then `@scale`.
fn module(result: &str, body: &str) -> String {
    let intrinsics = [
        "i32 @llvm.nouveau.pfetch(i32, i32)",
        "i32 @llvm.bitreverse.i32(i32)",
        "i32 @llvm.bswap.i32(i32)",
        "i32 @llvm.ctpop.i32(i32)",
        "i32 @llvm.ctlz.i32(i32, i1)",
        "i32 @llvm.cttz.i32(i32, i1)",
        "i32 @llvm.abs.i32(i32, i1)",
        "i32 @llvm.fshl.i32(i32, i32, i32)",
        "float @llvm.fma.f32(float, float, float)",
    ];
    let binary = ["smin", "smax", "umin", "umax"].map(|name| format!("i32 @llvm.{name}.i32(i32, i32)"));
    let float_binary = ["minnum", "maxnum", "copysign"].map(|name| format!("float @llvm.{name}.f32(float, float)"));
    let float_unary = ["fabs", "floor", "ceil", "trunc", "roundeven", "sqrt", "sin", "cos", "exp2", "log2"]
        .map(|name| format!("float @llvm.{name}.f32(float)"));
    let all = intrinsics.map(String::from).into_iter().chain(binary).chain(float_binary).chain(float_unary);
    let declarations: String = all.map(|signature| format!("declare {signature}\n")).collect();
    format!(
        "@table = external constant [8 x i32]\n\
         define {result} @f(i32 %x, i32 %y, float %u, float %v) {{\n{body}\n}}\n\
         @scale = addrspace(4) externally_initialized global float 2.0\n{declarations}"
    )
}
