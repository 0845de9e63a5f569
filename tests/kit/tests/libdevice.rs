//! The interpreter decodes all of NVIDIA's libdevice, and its functions agree with the host's.

use std::path::Path;
use std::process::Command;

use dagsel_testkit::{Argument, Interpreter, Launch, Program};

type Function = (&'static str, fn(f64) -> f64);

const FUNCTIONS: [Function; 13] = [
    ("sin", f64::sin),
    ("cos", f64::cos),
    ("tan", f64::tan),
    ("atan", f64::atan),
    ("exp", f64::exp),
    ("exp2", f64::exp2),
    ("expm1", f64::exp_m1),
    ("log", f64::ln),
    ("log1p", f64::ln_1p),
    ("tanh", f64::tanh),
    ("cbrt", f64::cbrt),
    ("rsqrt", |x| x.sqrt().recip()),
    ("round", f64::round),
];

/// A kernel called `name` that replaces the number in its buffer with the function's value there.
fn caller(name: &str, bits: u32) -> String {
    format!(
        ".extern .func (.param .b{bits} y) __nv_{name}(.param .b{bits} x);
        .entry {name}(.param .u64 buffer) {{
            .reg .b64 %at; .reg .b{bits} %x; .param .b{bits} x; .param .b{bits} y;
            ld.param.u64 %at, [buffer]; ld.b{bits} %x, [%at]; st.param.b{bits} [x], %x;
            call (y), __nv_{name}, (x); ld.param.b{bits} %x, [y]; st.b{bits} [%at], %x; }}\n"
    )
}

#[test]
#[ignore = "needs llc, and libdevice under CUDA_PATH"]
fn functions_agree_with_the_host() {
    let library = Path::new(&std::env::var("CUDA_PATH").expect("CUDA_PATH")).join("nvvm/libdevice/libdevice.10.bc");
    let output =
        Command::new("llc").args(["-mtriple=nvptx64-nvidia-cuda", "-mcpu=sm_90", "-o", "-"]).arg(library).output();
    let output = output.expect("llc");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let callers: String =
        FUNCTIONS.iter().map(|(name, _)| caller(name, 64) + &caller(&format!("{name}f"), 32)).collect();
    let callers = format!(".version 7.8\n.target sm_90\n.address_size 64\n{callers}");
    let program = Program::link(&[&callers, &String::from_utf8_lossy(&output.stdout)]).unwrap();
    let run = |kernel: String, bytes: &[u8]| {
        let launch = Launch { kernel, ..Launch::single(vec![Argument::Buffer(bytes.into())]) };
        Interpreter::default().run(&program, &launch).unwrap().remove(0)
    };
    for (name, function) in FUNCTIONS {
        for x in [1e-20_f32, 0.3, 1.0, 2.5, 50.25, 1e30] {
            let exact = function(x.into());
            let double = f64::from_le_bytes(run(name.into(), &f64::from(x).to_le_bytes()).try_into().unwrap());
            let single = f32::from_le_bytes(run(format!("{name}f"), &x.to_le_bytes()).try_into().unwrap());
            assert!(double == exact || (double / exact - 1.0).abs() < 4.0 * f64::EPSILON, "{name}({x}) = {double}");
            let exact = exact as f32;
            assert!(single == exact || (single / exact - 1.0).abs() < 4.0 * f32::EPSILON, "{name}f({x}) = {single}");
        }
    }
}
