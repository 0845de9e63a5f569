//! The library on one core: each stage, whole modules, threads, linking, and generating the tables.

mod support;

use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use dagsel::{Architecture, Compiler, Observer, Options, Snapshot, Stage, Timings};
use dagsel_dsl::RuleFiles;
use dagsel_testkit::shapes::SHAPES;
use support::Module;

/// Counts the nodes that the builder makes.
#[derive(Default)]
struct NodeCount(AtomicU64);

impl Observer for NodeCount {
    fn inspect(&self, snapshot: Snapshot<'_, '_>) {
        if snapshot.stage == Stage::Build {
            self.0.fetch_add(snapshot.dag.len() as u64, Ordering::Relaxed);
        }
    }
}

/// Each stage, in nodes of the built DAG per second.
fn stages(criterion: &mut Criterion) {
    for name in ["cuda/saxpy", "cuda/sgemm", "triton/attention_sm80"] {
        let module = Module::bundled(name);
        let compiler = Compiler::new(module.options());
        let run =
            |observer: &dyn Observer| compiler.compile_observed(name, &module.text, observer).expect("it compiles");
        let nodes = NodeCount::default();
        run(&nodes);
        let mut group = criterion.benchmark_group(format!("stages/{name}"));
        group.throughput(Throughput::Elements(nodes.0.into_inner()));
        for stage in Stage::ALL {
            group.bench_function(stage.name(), |bencher| {
                bencher.iter_custom(|rounds| {
                    let timings = Timings::default();
                    (0..rounds).for_each(|_| drop(run(&timings)));
                    timings.of(stage)
                });
            });
        }
    }
}

/// Whole modules in a warm process, as a JIT compiles them, in IR instructions per second.
fn modules(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("modules");
    for name in ["cuda/saxpy", "triton/add_sm90a", "cuda/histogram", "rust/parser", "cuda/sgemm", "cuda/sha256"] {
        let module = Module::bundled(name);
        let compiler = Compiler::new(module.options());
        group.throughput(Throughput::Elements(module.instructions() as u64));
        group.bench_function(name, |bencher| {
            bencher.iter(|| compiler.compile(name, black_box(&module.text)).expect("it compiles"));
        });
    }
}

/// A module of many functions on one thread and on two.
fn threads(criterion: &mut Criterion) {
    let functions = (0..2000).map(|n| SHAPES[n % SHAPES.len()].module(100).replace("@shape", &format!("@shape{n}")));
    let text: String = functions.collect();
    let mut group = criterion.benchmark_group("threads");
    group.sample_size(10);
    for flag in ["-j1", "-j2"] {
        let compiler = Compiler::new(Options::from_flags([flag]).expect("the flag is valid"));
        group.bench_function(flag, |bencher| bencher.iter(|| compiler.compile("many.ll", &text).expect("it compiles")));
    }
}

/// Finding, reading and linking from libdevice in a new compiler.
fn linking(criterion: &mut Criterion) {
    let text = "define double @f(double %x) {\n %s = call double @llvm.sin.f64(double %x)
        %p = call double @llvm.pow.f64(double %s, double %x)\n ret double %p\n}";
    let compile = || dagsel::compile(text, &Options::default());
    match compile() {
        Ok(_) => drop(criterion.bench_function("libdevice", |bencher| bencher.iter(compile))),
        Err(error) => eprintln!("no benchmark of linking: {error}"),
    }
}

/// All the rules of the PTX target, from text to tables.
fn tables(criterion: &mut Criterion) {
    let files = RuleFiles::embedded(Architecture::Nvptx64.sources());
    let mut group = criterion.benchmark_group("tables");
    group
        .sample_size(10)
        .bench_function("nvptx", |bencher| bencher.iter(|| files.compile().expect("the rules are sound")));
    let prelude = RuleFiles::prelude();
    group.bench_function("prelude", |bencher| bencher.iter(|| prelude.compile().expect("the rules are sound")));
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    targets = stages, modules, threads, linking, tables
}
criterion_main!(benches);
