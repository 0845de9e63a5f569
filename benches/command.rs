//! The command as a whole process on one thread: growth with size, and bitcode against text.
//!
//! A warm process would flatter the smaller of two inputs, whose memory the allocator keeps from run to run.

mod support;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use dagsel_testkit::shapes::SHAPES;
use support::Module;

fn compile(input: &Path, flags: &[&str]) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dagsel"));
    let status = command.arg(input).args(flags).args(["-j1", "-o", "-"]).stdout(Stdio::null()).status();
    assert!(status.expect("the command starts").success(), "{} compiles", input.display());
}

/// One function at two sizes. Equal throughput means linear time.
fn scaling(criterion: &mut Criterion) {
    let input = tempfile::NamedTempFile::new().expect("there is a temporary folder");
    let mut group = criterion.benchmark_group("scaling");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (shape, size) in SHAPES.into_iter().flat_map(|shape| [(shape, 20_000), (shape, 200_000)]) {
        fs::write(&input, shape.module(size)).expect("the module can be written");
        group.throughput(Throughput::Elements(size as u64));
        group.bench_function(BenchmarkId::new(shape.name, size), |bencher| bencher.iter(|| compile(input.path(), &[])));
    }
}

/// Modules as text, and as the bitcode that `llvm-as` makes of them.
fn formats(criterion: &mut Criterion) {
    let bitcode = tempfile::NamedTempFile::new().expect("there is a temporary folder");
    let mut group = criterion.benchmark_group("formats");
    for name in ["cuda/saxpy", "rust/parser", "triton/attention_sm80", "cuda/sgemm", "cuda/sha256"] {
        let module = Module::bundled(name);
        match Command::new("llvm-as").arg(&module.path).arg("-o").arg(bitcode.path()).status() {
            Ok(status) => assert!(status.success(), "llvm-as reads {name}"),
            Err(error) => return eprintln!("no benchmark of bitcode: cannot run llvm-as: {error}"),
        }
        for (form, input) in [("text", &*module.path), ("bitcode", bitcode.path())] {
            group.bench_function(BenchmarkId::new(form, name), |bencher| {
                bencher.iter(|| compile(input, &module.flags()))
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(3));
    targets = scaling, formats
}
criterion_main!(benches);
