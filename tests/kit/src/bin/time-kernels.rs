//! Times kernels of the benchmark corpus on a GPU as two compilers made them, and compares what they compute.
//!
//! `time-kernels FIRST SECOND`, where each is a folder with a `NAME.ptx` for each module.

use std::path::Path;
use std::process::ExitCode;

use dagsel_testkit::{Argument, Gpu, Launch, Rng};

const REPEATS: usize = 25;

/// A module, a kernel, its grid, its block, its dynamic shared memory, and its arguments.
///
/// An argument is `i:`, `l:` or `f:` and an `i32`, `i64` or `f32`; `v:` and so many random bytes by value; or a buffer
/// of so many MiB: `F:`, `D:` or `H:` for floats of 32, 64 or 16 bits near 1, and `B:` for random bytes.
type Kernel = (&'static str, &'static str, [u32; 2], [u32; 2], u32, &'static str);

#[rustfmt::skip]
const KERNELS: &[Kernel] = &[
    ("saxpy", "saxpy", [65536, 1], [256, 1], 0, "i:16777216 f:0.5 F:64 F:64"),
    ("copy", "copy4", [1056, 1], [256, 1], 0, "F:64 F:64 l:4194304"),
    ("copy", "blend", [65536, 1], [256, 1], 0, "B:64 B:64 i:16777216"),
    ("dense", "product", [32, 32], [16, 16], 0, "F:1 F:1 F:1 i:512"),
    ("dense", "column_means", [64, 1], [128, 1], 0, "F:1 F:64 i:2048 i:8192"),
    ("dense", "transposed_apply", [16, 1], [128, 1], 0, "D:1 D:32 D:1 i:2048 i:2048"),
    ("dense", "gather_strided", [1056, 1], [256, 1], 0, "F:32 F:64 l:8000000 l:200 l:200 l:256 l:65536"),
    ("stencil", "convolve", [256, 256], [16, 16], 0, "B:16 B:16 i:4096 i:4096 l:4096"),
    ("stencil", "wave", [16, 64], [32, 8], 0, "F:64 F:64 F:64 i:512 i:512 i:64"),
    ("sgemm", "sgemm_naive", [64, 64], [16, 16], 0, "i:1024 i:1024 i:1024 F:4 F:4 F:4"),
    ("sgemm", "sgemm_tiled", [64, 64], [16, 16], 0, "i:1024 i:1024 i:1024 F:4 F:4 F:4"),
    ("sgemm", "_Z12gemm_blockedILi8ELi16EEviifPKfS1_fPf", [16, 16], [256, 1], 0, "i:2048 i:2048 f:1 F:16 F:16 f:0.5 F:16"),
    ("sha256", "hash_padded", [1024, 1], [128, 1], 0, "B:64 i:8 B:4"),
    ("sha256", "merkle_level", [8192, 1], [128, 1], 0, "B:64 B:32"),
    ("chacha", "chacha20", [1056, 1], [256, 1], 0, "B:64 l:1048576 v:40"),
    ("bigint", "power", [256, 1], [128, 1], 0, "B:1 B:1 v:32"),
    ("bigint", "add_points", [2048, 1], [128, 1], 0, "B:24 B:24"),
    ("bigint", "mulmod", [4096, 1], [256, 1], 0, "B:8 B:8 l:2305843009213693951"),
    ("dequant", "quantize8", [16384, 1], [256, 1], 0, "F:64 B:16 F:16"),
    ("dequant", "matvec4", [8192, 1], [32, 1], 0, "H:20 F:1 F:1 i:128"),
    ("histogram", "byte_histogram", [1056, 1], [256, 1], 0, "B:64 l:16777216 B:1"),
    ("softmax_sm80", "softmax", [8192, 1], [128, 1], 1024, "H:64 H:64 i:4096 i:4096 l:0 l:0"),
    ("matmul_sm80", "matmul", [1024, 1], [128, 1], 200_000, "H:32 H:32 F:1 H:32 i:4096 i:4096 i:4096 l:0 l:0"),
    ("matmul_sm90a", "matmul", [1024, 1], [256, 1], 200_000, "H:32 H:32 F:1 H:32 i:4096 i:4096 i:4096 l:0 l:0"),
    ("attention_sm80", "attention", [32, 32], [128, 1], 200_000, "H:16 H:16 H:16 H:16 i:4096 f:0.1 l:0 l:0"),
    ("attention_sm90a", "attention", [32, 32], [256, 1], 200_000, "H:32 H:32 H:32 H:32 i:4096 f:0.1 l:0 l:0"),
];

fn main() -> ExitCode {
    let folders: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match folders.as_slice() {
        [first, second] => compare([first, second].map(Path::new)),
        _ => Err("usage: time-kernels FIRST SECOND".to_owned()),
    };
    outcome.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn compare(folders: [&Path; 2]) -> Result<(), String> {
    let mut gpu = Gpu::open()?;
    let mut log_sum = 0.0;
    println!("{:40}{:>10}{:>10}{:>8}  bytes", "kernel", "first ms", "second ms", "ratio");
    for &(module, kernel, [grid_x, grid_y], [block_x, block_y], shared, arguments) in KERNELS {
        let mut rng = Rng(1);
        let arguments = arguments.split(' ').map(|text| argument(text, &mut rng)).collect();
        let (grid, block) = ([grid_x, grid_y, 1], [block_x, block_y, 1]);
        let launch = Launch { kernel: kernel.to_owned(), grid, block, shared, arguments };
        let name = format!("{module}/{kernel:.20}");
        let [first, second] = folders.map(|folder| {
            let path = folder.join(module).with_extension("ptx");
            let ptx = std::fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            // `llc` marks line tables as `debug`, which turns off the optimiser.
            let (buffers, mut times) = gpu.time(&ptx.replacen(", debug", "", 1), &launch, REPEATS)?;
            times.sort_by(f32::total_cmp);
            Ok::<_, String>((buffers, times[REPEATS / 2]))
        });
        let ((first_buffers, first), (second_buffers, second)) =
            first.and_then(|first| Ok((first, second?))).map_err(|error| format!("{name}: {error}"))?;
        let bytes = if first_buffers == second_buffers { "same" } else { "differ" };
        println!("{name:40}{first:10.3}{second:10.3}{:8.3}  {bytes}", first / second);
        log_sum += (first / second).ln();
    }
    println!("{:60}{:8.3}", "geometric mean", (log_sum / KERNELS.len() as f32).exp());
    Ok(())
}

fn argument(text: &str, rng: &mut Rng) -> Argument {
    let (kind, number) = text.split_once(':').expect("an argument has a kind");
    let whole = || number.parse::<i64>().expect("the argument is a whole number");
    let value = |bytes: &[u8]| Argument::Value { bytes: bytes.to_vec(), addresses: Vec::new() };
    // Each word keeps the bits of `random` and takes those of `fixed`, which set the exponents.
    let mut words = |bytes: i64, random: u64, fixed: u64| -> Vec<u8> {
        (0..bytes / 8).flat_map(|_| (rng.next() & random | fixed).to_le_bytes()).collect()
    };
    match kind {
        "i" => value(&whole().to_le_bytes()[..4]),
        "l" => value(&whole().to_le_bytes()),
        "f" => value(&number.parse::<f32>().expect("the argument is a float").to_le_bytes()),
        "v" => value(&words(whole(), u64::MAX, 0)),
        "F" => Argument::Buffer(words(whole() << 20, 0x807f_ffff_807f_ffff, 0x3f00_0000_3f00_0000)),
        "D" => Argument::Buffer(words(whole() << 20, 0x800f_ffff_ffff_ffff, 0x3fe0_0000_0000_0000)),
        "H" => Argument::Buffer(words(whole() << 20, 0x83ff_83ff_83ff_83ff, 0x3800_3800_3800_3800)),
        _ => Argument::Buffer(words(whole() << 20, u64::MAX, 0)),
    }
}
