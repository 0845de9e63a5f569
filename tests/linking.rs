//! Code from dagsel works with code from elsewhere: it calls and is called by `llc`'s, and it links libdevice.

mod support;

use std::fmt::Write;

use dagsel_ir::Module;
use dagsel_testkit::{Argument, Executor, Interpreter, Launch, Level, Request, compile_with};

/// The types that cross a call, each with the number of its leading bytes that are no padding.
const TYPES: [(&str, usize); 22] = [
    ("i8", 1),
    ("i16", 2),
    ("i24", 3),
    ("i32", 4),
    ("i48", 6),
    ("i64", 8),
    ("i128", 16),
    ("half", 2),
    ("bfloat", 2),
    ("float", 4),
    ("double", 8),
    ("ptr", 8),
    ("<2 x half>", 4),
    ("<4 x i8>", 4),
    ("<3 x i16>", 6),
    ("<3 x float>", 12),
    ("<8 x i32>", 32),
    ("[5 x i16]", 10),
    ("{ i8, i8, i16, i32 }", 8),
    ("{ double, <2 x float>, [4 x i8], i32 }", 24),
    ("<{ i8, i32, i16 }>", 7),
    ("{ i128, i64 }", 24),
];

const ROW: usize = 32;

/// Each callee stores its argument in the first half of its row of `out` and returns its own row of `in`, which the
/// kernel stores in the second half. So a value is wrong if the two sides agree on a wrong layout in one direction.
fn modules() -> (String, String) {
    let (mut callees, mut declarations, mut calls) = (String::new(), String::new(), String::new());
    for (n, (ty, _)) in TYPES.into_iter().enumerate() {
        let head = format!("{ty} @pass{n}(i8 %before, {ty} %value, ptr byval({ty}) %copy, ptr %out)");
        let body = format!("store {ty} %value, ptr %out\n %back = load {ty}, ptr %copy\n ret {ty} %back");
        writeln!(callees, "define {head} {{\n {body}\n}}").unwrap();
        writeln!(declarations, "declare {head}").unwrap();
        writeln!(
            calls,
            " %in{n} = getelementptr [{ROW} x i8], ptr %in, i64 {n}
              %first{n} = getelementptr [2 x [{ROW} x i8]], ptr %out, i64 {n}, i64 0
              %second{n} = getelementptr [2 x [{ROW} x i8]], ptr %out, i64 {n}, i64 1
              %value{n} = load {ty}, ptr %in{n}
              %back{n} = call {ty} @pass{n}(i8 1, {ty} %value{n}, ptr byval({ty}) %in{n}, ptr %first{n})
              store {ty} %back{n}, ptr %second{n}"
        )
        .unwrap();
    }
    let small = "signext i16 @small(i1 zeroext %flag, i8 signext %byte, i16 zeroext %word)";
    callees += &format!(
        "define {small} {{
           %wide = sext i8 %byte to i16
           %sum = add i16 %wide, %word
           %chosen = select i1 %flag, i16 %sum, i16 0
           ret i16 %chosen
         }}"
    );
    let caller = format!(
        "{declarations} declare {small}
         define ptx_kernel void @test(ptr %in, ptr %out, ptr %sum) {{
           {calls}
           %small = call signext i16 @small(i1 zeroext true, i8 signext -100, i16 zeroext 30)
           %wide = sext i16 %small to i32
           store i32 %wide, ptr %sum
           ret void
         }}"
    );
    (callees, caller)
}

fn with_llc(ir: &str) -> String {
    let request = Request { source: ir, cpu: "sm_90", level: Level::O3, flags: &["-mattr=+ptx88".into()] };
    compile_with("llc -march=nvptx64", &request).unwrap_or_else(|_| panic!("llc refuses\n{ir}"))
}

fn with_dagsel(ir: &str) -> String {
    support::compile(ir, "-mcpu=sm_90 -mattr=+ptx88")
}

/// Puts the caller's kernel after the callees, and runs it. `ptxas` checks each call against its callee.
fn run_together(callees: &str, caller: &str) {
    let ptx = format!("{callees}\n{}", &caller[caller.find(".visible .entry").unwrap()..]);
    support::assemble(&ptx).unwrap();
    let input: Vec<u8> = (0..TYPES.len() * ROW).map(|index| (index * 7 % 61 + 1) as u8).collect();
    let buffers = [input.clone(), vec![0; 2 * input.len()], vec![0; 4]];
    let after = Interpreter::default().execute(&ptx, &Launch::single(buffers.map(Argument::Buffer).into())).unwrap();
    for (((ty, size), given), found) in TYPES.into_iter().zip(input.chunks(ROW)).zip(after[1].chunks(2 * ROW)) {
        assert_eq!(found[..size], given[..size], "an argument of type {ty}");
        assert_eq!(found[ROW..][..size], given[..size], "a byval and a result of type {ty}");
    }
    assert_eq!(after[2], (-70i32).to_le_bytes());
}

#[test]
#[ignore = "needs llc and ptxas"]
fn calls_what_llc_compiled() {
    let (callees, caller) = modules();
    run_together(&with_llc(&callees), &with_dagsel(&caller));
}

#[test]
#[ignore = "needs llc and ptxas"]
fn is_called_by_what_llc_compiled() {
    let (callees, caller) = modules();
    run_together(&with_dagsel(&callees), &with_llc(&caller));
}

#[test]
#[ignore = "needs ptxas, and libdevice beside it"]
fn every_function_of_libdevice_links_and_assembles() {
    let search_path = std::env::var_os("PATH").unwrap();
    let ptxas =
        std::env::split_paths(&search_path).find_map(|folder| folder.join("ptxas").canonicalize().ok()).unwrap();
    let bitcode = std::fs::read(ptxas.ancestors().nth(2).unwrap().join("nvvm/libdevice/libdevice.10.bc")).unwrap();
    let library = Module::read(&bitcode, &Default::default()).unwrap();

    let (mut ir, mut count) = (String::new(), 0);
    for global in library.definitions().map(|id| library.global(id)).filter(|global| global.name.starts_with("__nv_")) {
        let (name, types) = (&global.name, library.types());
        let signature = types.signature(global.value_type);
        let parameters: Vec<String> =
            signature.parameters.iter().enumerate().map(|(n, &ty)| format!("{} %a{n}", types.display(ty))).collect();
        let (result, parameters) = (types.display(signature.result).to_string(), parameters.join(", "));
        let (assigned, returned) = if result == "void" { ("", "") } else { ("%r =", "%r") };
        writeln!(ir, "declare {result} @{name}({parameters})").unwrap();
        writeln!(ir, "define {result} @use{name}({parameters}) {{").unwrap();
        writeln!(ir, " {assigned} call {result} @{name}({parameters})\n ret {result} {returned}\n}}").unwrap();
        count += 1;
    }
    assert!(count > 300, "libdevice has only {count} functions");
    for flags in ["-mcpu=sm_75", "-mcpu=sm_90 -O0 -nvvm-reflect-add=__CUDA_FTZ=1,__CUDA_PREC_SQRT=0,__CUDA_PREC_DIV=0"]
    {
        let ptx = support::compile(&ir, flags);
        assert!(!ptx.contains(".extern"), "something is left unlinked");
        support::assemble(&ptx).unwrap();
    }
}

#[test]
#[ignore = "needs libdevice"]
fn only_what_is_used_is_linked_and_it_stays_private() {
    let ptx =
        support::compile("define float @f(float %x) {\n %y = call float @llvm.exp.f32(float %x)\n ret float %y\n}", "");
    let functions: Vec<&str> = ptx.lines().filter(|line| line.contains(".func")).collect();
    assert_eq!(
        functions,
        [".func (.param .b32 func_retval0) __nv_expf(", ".visible .func (.param .b32 func_retval0) f("]
    );
}
