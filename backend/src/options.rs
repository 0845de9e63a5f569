//! What can be chosen about the generated code, and the flags of `llc` that choose it.

use std::fmt;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use dagsel_dsl::diagnostic::did_you_mean;
use dagsel_ir::{DenormalKind, DenormalMode};

use crate::Architecture;
use crate::nouveau::Chipset;
use crate::nvptx::{Gpu, PtxVersion};

/// Which floating-point multiplications and additions become one `fma`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fusion {
    /// None.
    Never,
    /// Those that both have the `contract` flag.
    #[default]
    WhereAllowed,
    /// All.
    Always,
}

/// How `float` divides where its fast-math flags do not allow less.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Division {
    /// With `div.approx`.
    Approximate,
    /// With `div.full`, within two units in the last place.
    Full,
    /// As IEEE 754 says.
    #[default]
    Ieee,
    /// As IEEE 754 says, even in a function that flushes subnormal numbers.
    IeeeNeverFlushing,
}

/// How to compile. The default is `llc`'s.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// `-march`. For nouveau, only `chipset` and `optimise` have any effect.
    pub architecture: Architecture,
    /// `-mcpu` for nouveau. Without one, `nvc0` is used.
    pub chipset: Option<Chipset>,
    /// `-mcpu`. Without one, the module's first `target-cpu` is used, or else `sm_75`.
    pub gpu: Option<Gpu>,
    /// `-mattr=+ptxNN`. Without one, the lowest version that the code needs is used.
    pub ptx: Option<PtxVersion>,
    /// `-O1` and above, as opposed to `-O0`.
    pub optimise: bool,
    /// `-march` or `-mtriple`: compile a module even if its `target triple` is not `nvptx64`.
    pub override_triple: bool,
    /// `-fp-contract` and `-nvptx-fma-level`.
    pub fusion: Fusion,
    /// `-nvptx-prec-divf32`.
    pub division: Division,
    /// `-nvptx-prec-sqrtf32`: round square roots of `float` correctly, unless their flags allow less.
    pub precise_sqrt: bool,
    /// `-nvptx-approx-log2f32`: use `lg2.approx` for every `llvm.log2.f32`.
    pub approximate_log2: bool,
    /// `-denormal-fp-math`: flush subnormal numbers in functions that have no such attribute.
    pub flush: bool,
    /// `-denormal-fp-math-f32`: the same for `float` alone, which is the only type that PTX can flush.
    pub flush_f32: Option<bool>,
    /// `-nvptx-short-ptr`: pointers to shared, constant and local memory have 32 bits.
    pub short_pointers: bool,
    /// `-nvptx-force-min-byval-param-align`: align a device function's `byval` parameters to at least 4 bytes.
    pub align_by_value: bool,
    /// `-nvptx-mad-wide-opt`: use `mad.wide`.
    pub wide_mad: bool,
    /// `-trap-unreachable`: trap at `unreachable`.
    pub trap_unreachable: bool,
    /// `-nvvm-reflect-add`: answers of `__nvvm_reflect`. A later one overrides an earlier one.
    pub reflect: Vec<(String, u32)>,
    /// `--libdevice`. Without one, it is found through `CUDA_PATH`, `CUDA_HOME` or `ptxas`, once it is needed.
    pub libdevice: Option<PathBuf>,
    /// `-j`. Without a number, a large module uses every core and a small one only the calling thread.
    pub threads: Option<NonZeroUsize>,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            architecture: Architecture::default(),
            chipset: None,
            gpu: None,
            ptx: None,
            optimise: true,
            override_triple: false,
            fusion: Fusion::default(),
            division: Division::default(),
            precise_sqrt: true,
            approximate_log2: false,
            flush: false,
            flush_f32: None,
            short_pointers: false,
            align_by_value: false,
            wide_mad: false,
            trap_unreachable: false,
            reflect: Vec::new(),
            libdevice: None,
            threads: None,
        }
    }
}

/// A flag or a value that is not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionError(String);

impl OptionError {
    pub(crate) fn new(message: String) -> Self {
        OptionError(message)
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for OptionError {}

type Outcome<T = ()> = Result<T, OptionError>;

/// What a flag does.
#[derive(Clone, Copy)]
enum Action {
    /// It may be followed by `=true` or `=false`.
    Switch(fn(&mut Options, bool)),
    /// It takes a value, after `=` or as the next word.
    Value(fn(&mut Options, &str) -> Outcome),
}

use Action::{Switch, Value};

const FLAGS: [(&str, Action); 21] = [
    ("mcpu", Value(Options::set_processor)),
    ("mattr", Value(Options::set_features)),
    ("march", Value(Options::set_architecture)),
    ("mtriple", Value(|options, value| options.set_architecture(architecture(value)))),
    ("filetype", Value(|_, value| choose(value, &[("asm", ())]))),
    ("O", Value(Options::set_level)),
    ("fp-contract", Value(|options, value| choose(value, &CONTRACTIONS).map(|fusion| options.fusion = fusion))),
    ("nvptx-fma-level", Value(|options, value| choose(value, &FMA_LEVELS).map(|fusion| options.fusion = fusion))),
    ("nvptx-prec-divf32", Value(|options, value| choose(value, &DIVISIONS).map(|level| options.division = level))),
    ("nvptx-prec-sqrtf32", Switch(|options, on| options.precise_sqrt = on)),
    ("nvptx-approx-log2f32", Switch(|options, on| options.approximate_log2 = on)),
    ("denormal-fp-math", Value(|options, value| parse_flush(value).map(|flush| options.flush = flush))),
    ("denormal-fp-math-f32", Value(|options, value| parse_flush(value).map(|flush| options.flush_f32 = Some(flush)))),
    ("nvptx-short-ptr", Switch(|options, on| options.short_pointers = on)),
    ("nvptx-force-min-byval-param-align", Switch(|options, on| options.align_by_value = on)),
    ("nvptx-mad-wide-opt", Switch(|options, on| options.wide_mad = on)),
    // Instructions keep the order of the source either way, and `ptxas` schedules them.
    ("nvptx-sched4reg", Switch(|_, _| {})),
    ("trap-unreachable", Switch(|options, on| options.trap_unreachable = on)),
    ("nvvm-reflect-add", Value(Options::add_reflections)),
    ("libdevice", Value(Options::set_libdevice)),
    ("j", Value(Options::set_threads)),
];

const CONTRACTIONS: [(&str, Fusion); 3] =
    [("off", Fusion::Never), ("on", Fusion::WhereAllowed), ("fast", Fusion::Always)];
const FMA_LEVELS: [(&str, Fusion); 3] = [("0", Fusion::Never), ("1", Fusion::Always), ("2", Fusion::Always)];
const DIVISIONS: [(&str, Division); 4] =
    [("0", Division::Approximate), ("1", Division::Full), ("2", Division::Ieee), ("3", Division::IeeeNeverFlushing)];
const TRUTHS: [(&str, bool); 4] = [("true", true), ("false", false), ("1", true), ("0", false)];

impl Options {
    /// The options that flags of `llc` describe, such as `["-mcpu=sm_90", "-O3"]`.
    pub fn from_flags<S: AsRef<str>>(flags: impl IntoIterator<Item = S>) -> Outcome<Options> {
        let mut options = Options::default();
        let mut words = flags.into_iter();
        while let Some(word) = words.next() {
            options.apply_flag(word.as_ref(), || words.next().map(|value| value.as_ref().to_owned()))?;
        }
        options.check().map(|()| options)
    }

    /// Checks that the processor is one of the architecture's, once all the flags have been applied.
    pub fn check(&self) -> Outcome {
        let (processor, owner) = match (self.architecture, self.gpu, self.chipset) {
            (Architecture::Nouveau, Some(gpu), _) => (gpu.to_string(), Architecture::Nvptx64),
            (Architecture::Nvptx64, _, Some(chipset)) => (chipset.name().to_owned(), Architecture::Nouveau),
            _ => return Ok(()),
        };
        Err(OptionError(format!("`-mcpu={processor}` needs `-march={}`", owner.name())))
    }

    /// Applies one flag, with one dash or two. `next_word` is asked for a value that is not joined to the flag.
    pub fn apply_flag(&mut self, flag: &str, next_word: impl FnOnce() -> Option<String>) -> Outcome {
        let Some(bare) = flag.strip_prefix("--").or_else(|| flag.strip_prefix('-')) else {
            return Err(OptionError(format!("`{flag}` is not a flag")));
        };
        let (name, value) = match (bare.split_once('='), bare.as_bytes()) {
            (Some((name, value)), _) => (name, Some(value)),
            (None, [b'O' | b'j', b'0'..=b'9', ..]) => (&bare[..1], Some(&bare[1..])),
            (None, _) => (bare, None),
        };
        let Some(&(_, action)) = FLAGS.iter().find(|&&(known, _)| known == name) else {
            let hint =
                did_you_mean(name, FLAGS.map(|(known, _)| known)).map(|near| format!("; did you mean `-{near}`?"));
            return Err(OptionError(format!("unknown flag `-{name}`{}", hint.unwrap_or_default())));
        };
        let outcome = match (action, value) {
            (Switch(set), _) => choose(&value.unwrap_or("true").to_lowercase(), &TRUTHS).map(|on| set(self, on)),
            (Value(set), Some(value)) => set(self, value),
            (Value(set), None) => {
                set(self, &next_word().ok_or_else(|| OptionError(format!("`-{name}` needs a value")))?)
            }
        };
        outcome.map_err(|error| OptionError(format!("`-{name}`: {error}")))
    }

    fn set_architecture(&mut self, name: &str) -> Outcome {
        self.architecture = choose(name, &Architecture::ALL.map(|architecture| (architecture.name(), architecture)))?;
        self.override_triple = true;
        Ok(())
    }

    /// `-march` may come later, so the name alone decides whose processor it is.
    fn set_processor(&mut self, name: &str) -> Outcome {
        (self.gpu, self.chipset) = match choose(name, &Chipset::ALL.map(|chipset| (chipset.name(), chipset))) {
            Ok(chipset) => (None, Some(chipset)),
            Err(error) if self.architecture == Architecture::Nouveau => return Err(error),
            Err(_) => (Some(name.parse()?), None),
        };
        Ok(())
    }

    fn set_level(&mut self, level: &str) -> Outcome {
        choose(level, &[("0", false), ("1", true), ("2", true), ("3", true)]).map(|on| self.optimise = on)
    }

    fn set_libdevice(&mut self, path: &str) -> Outcome {
        self.libdevice = Some(path.into());
        Ok(())
    }

    fn set_threads(&mut self, count: &str) -> Outcome {
        self.threads = Some(count.parse().map_err(|_| OptionError(format!("`{count}` is not a positive number")))?);
        Ok(())
    }

    /// Front ends repeat the GPU among the features, and may list several versions, of which the highest counts.
    fn set_features(&mut self, features: &str) -> Outcome {
        for feature in features.split(',').filter(|feature| !feature.is_empty()) {
            let (is_on, name) = (!feature.starts_with('-'), feature.strip_prefix(['+', '-']).unwrap_or(feature));
            if name.starts_with("sm_") {
                let gpu = name.parse()?;
                self.gpu = self.gpu.or(is_on.then_some(gpu));
            } else {
                let version = Some(name.parse()?);
                self.ptx = if is_on { self.ptx.max(version) } else { self.ptx.filter(|_| self.ptx != version) };
            }
        }
        Ok(())
    }

    fn add_reflections(&mut self, pairs: &str) -> Outcome {
        for pair in pairs.split(',') {
            let parsed = pair.split_once('=').and_then(|(name, value)| Some((name.to_owned(), value.parse().ok()?)));
            self.reflect.push(parsed.ok_or_else(|| OptionError(format!("`{pair}` is not of the form NAME=NUMBER")))?);
        }
        Ok(())
    }
}

/// The one architecture that this target generates code for.
pub(crate) const ARCHITECTURE: &str = Architecture::Nvptx64.name();

/// The first part of a target triple.
pub(crate) fn architecture(triple: &str) -> &str {
    triple.split_once('-').map_or(triple, |(architecture, _)| architecture)
}

/// Whether a mode is the one that PTX's `.ftz` gives.
pub(crate) fn flushes(mode: DenormalMode) -> bool {
    mode.output == DenormalKind::PreserveSign
}

fn parse_flush(value: &str) -> Outcome<bool> {
    DenormalMode::parse(value).map(flushes).ok_or_else(|| {
        OptionError(format!("expected `ieee`, `preserve-sign`, `positive-zero` or `dynamic`, not `{value}`"))
    })
}

fn choose<T: Copy>(value: &str, choices: &[(&str, T)]) -> Outcome<T> {
    choices.iter().find(|&&(name, _)| name == value).map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<String> = choices.iter().map(|(name, _)| format!("`{name}`")).collect();
        OptionError(format!("expected {}, not `{value}`", names.join(" or ")))
    })
}
