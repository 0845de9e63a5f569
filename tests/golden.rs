//! The whole PTX of a few real modules. `UPDATE_EXPECT=1 cargo test --test golden` refreshes it.

mod support;

use std::fs;
use std::path::Path;

use dagsel_testkit::shapes::SHAPES;
use expect_test::expect_file;
use support::{assemble, compile};

const GOLDEN: [&str; 7] = [
    "cuda/saxpy",
    "cuda/fast_math",
    "cuda/histogram",
    "cuda/interpreter",
    "cuda/params",
    "opencl/image",
    "triton/add_sm90a",
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Compiles a module of the corpus with the flags on its first line.
fn compile_module(path: &Path, more_flags: &str) -> String {
    let text = fs::read_to_string(path).unwrap();
    let flags = text.lines().next().unwrap().strip_prefix("; flags:").unwrap();
    compile(&text, &format!("{flags} {more_flags}"))
}

fn corpus() -> impl Iterator<Item = std::path::PathBuf> {
    let folders = ["cuda", "opencl", "rust", "triton"].map(|front_end| root().join("benches/corpus").join(front_end));
    folders.into_iter().flat_map(|folder| fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path())
}

#[test]
fn modules_give_their_golden_ptx() {
    for name in GOLDEN {
        let ptx = compile_module(&root().join(format!("benches/corpus/{name}.ll")), "");
        expect_file![root().join(format!("tests/golden/{}.ptx", name.replace('/', "-")))].assert_eq(&ptx);
    }
}

#[test]
fn the_corpus_gives_the_same_bytes_on_any_number_of_threads() {
    for path in corpus() {
        assert!(compile_module(&path, "-j1") == compile_module(&path, "-j3"), "{}", path.display());
    }
}

#[test]
fn huge_functions_compile_on_a_small_stack() {
    let compile_all = || SHAPES.map(|shape| compile(&shape.module(20_000), "-mcpu=sm_90 -j1"));
    let outputs = std::thread::Builder::new().stack_size(256 << 10).spawn(compile_all).unwrap().join().unwrap();
    for (shape, ptx) in SHAPES.iter().zip(outputs) {
        assert!(ptx.lines().count() > 5_000, "most of `{}` is missing", shape.name);
    }
}

#[test]
#[ignore = "needs ptxas"]
fn ptxas_accepts_the_corpus() {
    for (path, level) in corpus().flat_map(|path| ["-O0", "-O3"].map(|level| (path.clone(), level))) {
        assert_eq!(assemble(&compile_module(&path, level)), Ok(()), "{} {level}", path.display());
    }
}
