//! Compares the command with an installed `llc`: whole processes on one thread, and what `ptxas` makes of each.
//!
//! `cargo bench --bench llc [-- [--plot FILE.svg] FILE.ll...]`. Without files it takes the bundled corpus.

mod support;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;
use std::{env, fs};

use support::Module;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

const COMPILER_RUNS: usize = 7;
const PTXAS_RUNS: usize = 5;

/// What one compiler's way from a module to a cubin costs. Times are in milliseconds, the best of several.
#[derive(Clone, Copy)]
struct Cost {
    compiler: f64,
    ptxas: f64,
    cubin_bytes: f64,
}

struct Row {
    name: String,
    instructions: usize,
    ours: Cost,
    theirs: Cost,
}

/// A heading, and dagsel's figure over that of `llc`.
type Ratio = (&'static str, fn(&Row) -> f64);

const RATIOS: [Ratio; 4] = [
    ("compile", |row| row.ours.compiler / row.theirs.compiler),
    ("ptxas", |row| row.ours.ptxas / row.theirs.ptxas),
    ("to cubin", |row| (row.ours.compiler + row.ours.ptxas) / (row.theirs.compiler + row.theirs.ptxas)),
    ("cubin size", |row| row.ours.cubin_bytes / row.theirs.cubin_bytes),
];

fn main() -> ExitCode {
    compare().inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn compare() -> Outcome<()> {
    let (mut paths, mut plot_path) = (Vec::new(), None);
    let mut arguments = env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(argument) = arguments.next() {
        if argument == "--plot" { plot_path = arguments.next() } else { paths.push(PathBuf::from(argument)) }
    }
    if paths.is_empty() {
        for front_end in ["cuda", "opencl", "rust", "triton"] {
            paths.extend(fs::read_dir(support::corpus().join(front_end))?.flatten().map(|entry| entry.path()));
        }
        paths.sort();
    }
    let scratch = tempfile::tempdir()?;
    let headings: String = RATIOS.iter().map(|(heading, _)| format!("{heading:>11}")).collect();
    println!("{:24}{:>8}{:>11}{:>11}{headings}", "module", "IR", "dagsel ms", "llc ms");
    let mut rows = Vec::new();
    for path in paths {
        let row = measure(&Module::read(path), scratch.path())?;
        let Row { name, instructions, ours, theirs } = &row;
        let ratios: String = RATIOS.iter().map(|(_, ratio)| format!("{:11.3}", ratio(&row))).collect();
        println!("{name:24}{instructions:8}{:11.2}{:11.1}{ratios}", ours.compiler, theirs.compiler);
        rows.push(row);
    }
    let mean = |ratio: fn(&Row) -> f64| (rows.iter().map(|row| ratio(row).ln()).sum::<f64>() / rows.len() as f64).exp();
    let means: String = RATIOS.iter().map(|&(_, ratio)| format!("{:11.3}", mean(ratio))).collect();
    println!("{:54}{means}", "geometric mean of dagsel over llc");
    plot_path.map_or(Ok(()), |path| Ok(fs::write(path, plot(&rows)?)?))
}

fn measure(module: &Module, scratch: &Path) -> Outcome<Row> {
    let (ptx, cubin) = (scratch.join("out.ptx"), scratch.join("out.cubin"));
    let flags = module.flags();
    let gpu = flags.iter().find_map(|flag| flag.strip_prefix("-mcpu=")).ok_or("the module's flags name no GPU")?;
    let cost = |compiler: &mut Command| -> Outcome<Cost> {
        let compiler = best_time(compiler.arg(&module.path).args(&flags).args(["-O3", "-o"]).arg(&ptx), COMPILER_RUNS)?;
        // `llc` marks line tables as `debug`, which turns off the optimiser of `ptxas`.
        fs::write(&ptx, fs::read_to_string(&ptx)?.replacen(&format!("{gpu}, debug"), gpu, 1))?;
        let ptxas = best_time(Command::new("ptxas").args(["-c", "-arch", gpu, "-o"]).args([&cubin, &ptx]), PTXAS_RUNS)?;
        Ok(Cost { compiler, ptxas, cubin_bytes: fs::metadata(&cubin)?.len() as f64 })
    };
    Ok(Row {
        name: module.path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        instructions: module.instructions(),
        ours: cost(Command::new(env!("CARGO_BIN_EXE_dagsel")).arg("-j1"))?,
        theirs: cost(&mut Command::new("llc"))?,
    })
}

fn best_time(command: &mut Command, runs: usize) -> Outcome<f64> {
    let mut best = f64::INFINITY;
    for _ in 0..runs {
        let start = Instant::now();
        let output = command.output().map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))?;
        best = best.min(1e3 * start.elapsed().as_secs_f64());
        if !output.status.success() {
            return Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into());
        }
    }
    Ok(best)
}

/// Compile time against size, both on logarithmic axes.
fn plot(rows: &[Row]) -> Outcome<String> {
    let x = |instructions: f64| 70.0 + 115.0 * (instructions.log10() - 1.0);
    let y = |milliseconds: f64| 340.0 - 62.0 * (milliseconds.log10() + 0.3);
    let mut svg =
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 390" font-family="sans-serif" font-size="13">
<rect width="680" height="390" fill="white"/><text x="360" y="380" text-anchor="middle">IR instructions</text>
"#
        .to_owned();
    for (power, time) in (0..).zip(["1 ms", "10 ms", "100 ms", "1 s", "10 s"]) {
        let y = y(10f64.powi(power));
        writeln!(
            svg,
            r##"<path d="M70 {y:.0}H645" stroke="#ddd"/><text x="62" y="{y:.0}" dy="4" text-anchor="end">{time}</text>"##
        )?;
    }
    for size in (1..=6).map(|power| 10u32.pow(power)) {
        writeln!(svg, r#"<text x="{:.0}" y="358" text-anchor="middle">{size}</text>"#, x(size.into()))?;
    }
    let (ours, theirs) = ("#1f6fb4", "#d9731a");
    writeln!(
        svg,
        r#"<text x="80" y="30" fill="{theirs}">llc -O3</text><text x="80" y="48" fill="{ours}">dagsel</text>"#
    )?;
    for row in rows {
        for (cost, colour) in [(row.ours, ours), (row.theirs, theirs)] {
            let (x, y) = (x(row.instructions as f64), y(cost.compiler));
            writeln!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="4" fill="{colour}" fill-opacity=".75"/>"#)?;
        }
    }
    Ok(svg + "</svg>\n")
}
