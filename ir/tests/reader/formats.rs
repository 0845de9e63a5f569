//! Text and bitcode give the same module.

use std::path::{Path, PathBuf};
use std::process::Command;

use dagsel_ir::{Body, Constant, Module, Position};

use crate::dump::OPTIONS;
use crate::{MODULES, dump_of, error_of};

#[track_caller]
fn assert_same(found: &str, expected: &str, what: &str) {
    found.lines().zip(expected.lines()).for_each(|(found, expected)| assert_eq!(found, expected, "in {what}"));
    assert_eq!(found.lines().count(), expected.lines().count(), "in {what}");
}

#[test]
fn both_formats_give_the_recorded_dump() {
    for (text, bitcode, expected) in MODULES {
        assert_same(&dump_of(text), expected, "text");
        assert_same(&dump_of(bitcode), expected, "bitcode");
    }
}

#[test]
fn both_formats_give_flags_and_names() {
    let (text, bitcode, _) = MODULES[0];
    for input in [text.as_bytes(), bitcode] {
        let module = Module::read(input, &OPTIONS).unwrap();
        assert_eq!((module.flag("nvvm-reflect-ftz"), module.flag("other")), (Some(1), None));
        assert_eq!(module.source_filename(), "everything");
        assert_eq!(module.definitions().count(), 5);
        assert_eq!(module.find(""), None);
        assert!(module.global(module.find("variadic").unwrap()).is_declaration());
    }
}

#[test]
fn only_text_has_positions() {
    let (text, bitcode, _) = MODULES[1];
    let position = |input| {
        let module = Module::read(input, &OPTIONS).unwrap();
        let mut body = Body::default();
        module.read_body(module.find("kernel").unwrap(), &mut body).unwrap();
        module.position(body.instructions()[1].offset)
    };
    let offset = text.find("%function =").unwrap();
    assert_eq!(position(text.as_bytes()), Some(Position { offset, line: 13, column: 3 }));
    assert_eq!(position(bitcode), None);
}

#[test]
fn wrapped_bitcode_is_read() {
    let (_, bitcode, expected) = MODULES[0];
    let header = [0x0B17_C0DE, 0, 20, bitcode.len() as u32, 0].map(u32::to_le_bytes);
    assert_same(&dump_of([header.as_flattened(), bitcode, &[0; 12]].concat()), expected, "a wrapper");
}

#[test]
fn bitcode_that_is_cut_short_is_an_error() {
    let bitcode = MODULES[0].1;
    assert_eq!(error_of(&bitcode[..1000]), "the bitcode is damaged: a block is cut short, or its header is not valid");
    assert_eq!(error_of(&bitcode[..4]), "the bitcode is damaged: it has no module");
}

#[test]
fn threads_share_a_module() {
    let functions = (1..40).map(|n| format!("define void @f{n}() {{ alloca {{ [{n} x i8], i32 }}  ret void }}\n"));
    let text: String = functions.collect();
    let module = Module::read(text.as_bytes(), &OPTIONS).unwrap();
    let read_all = || {
        let mut body = Body::default();
        let allocated = |function| module.read_body(function, &mut body).map(|()| body.instructions()[0].source_type);
        module.definitions().map(allocated).collect::<Result<Vec<_>, _>>().unwrap()
    };
    let [first, second] =
        std::thread::scope(|scope| [(); 2].map(|()| scope.spawn(read_all)).map(|t| t.join().unwrap()));
    assert_eq!(first, second);
    assert_eq!(module.types().size(first[4]), 12);
}

fn find_modules(directory: &Path, found: &mut Vec<PathBuf>) {
    for entry in std::fs::read_dir(directory).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            find_modules(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "ll") {
            found.push(path);
        }
    }
}

/// Covers `tests/modules`, and the directories that `DAGSEL_MODULES` lists as `PATH` does.
#[test]
#[ignore = "needs llvm-as and llvm-dis"]
fn bitcode_matches_its_disassembly() {
    let mut paths = Vec::new();
    find_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/modules"), &mut paths);
    if let Some(directories) = std::env::var_os("DAGSEL_MODULES") {
        std::env::split_paths(&directories).for_each(|directory| find_modules(&directory, &mut paths));
    }
    let scratch = tempfile::tempdir().unwrap();
    let (bitcode, text) = (scratch.path().join("module.bc"), scratch.path().join("module.ll"));
    let convert = |tool, from: &Path, to: &Path| {
        assert!(Command::new(tool).arg(from).arg("-o").arg(to).status().expect(tool).success(), "{tool} {from:?}");
        dump_of(std::fs::read(to).unwrap())
    };
    for path in paths {
        let from_bitcode = convert("llvm-as", &path, &bitcode);
        assert_same(&from_bitcode, &convert("llvm-dis", &bitcode, &text), &path.to_string_lossy());
    }
}

#[test]
#[ignore = "needs libdevice, under CUDA_PATH"]
fn libdevice_is_read_as_shipped() {
    let root = PathBuf::from(std::env::var_os("CUDA_PATH").expect("CUDA_PATH is not set"));
    let bitcode = std::fs::read(root.join("nvvm/libdevice/libdevice.10.bc")).unwrap();
    let module = Module::read(&bitcode, &OPTIONS).unwrap();
    let mut body = Body::default();
    module.definitions().for_each(|function| module.read_body(function, &mut body).unwrap());
    assert!(module.definitions().count() > 300);

    module.read_body(module.find("__nv_sinf").unwrap(), &mut body).unwrap();
    assert!(body.constants().globals().any(|global| module.global(global).name == "__nvvm_reflect"));
    let mut initialisers = module.globals().iter().filter_map(|global| global.as_variable()?.initialiser);
    assert!(initialisers.any(|constant| module.constants().get(constant) == Constant::Data(b"__CUDA_FTZ\0")));
}
