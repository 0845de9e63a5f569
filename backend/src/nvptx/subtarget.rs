//! The GPU and the version of PTX that a module is compiled for, and the settings that tell the rules about them.

use dagsel_ir::{FunctionAttributes, Module};
use dagsel_isel::{Access, Engine};
use dagsel_patterns::nvptx::setting;

use super::gpu::{Gpu, PtxVersion};
use crate::error::{Error, Result};
use crate::options::{self, ARCHITECTURE, Options};
use crate::space;

/// What a module, or one function of it, is compiled for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Subtarget {
    pub gpu: Gpu,
    /// The lowest version that is known to be needed.
    pub ptx: PtxVersion,
    /// Whether the user chose the version, so that it cannot rise.
    is_fixed: bool,
}

impl Subtarget {
    pub fn new(module: &Module, options: &Options) -> Result<Subtarget> {
        let triple = module.triple();
        if !options.override_triple && !triple.is_empty() && options::architecture(triple) != ARCHITECTURE {
            let message = format!("the module is for `{triple}`, and not for {ARCHITECTURE}");
            return Err(Error::new(message).help(format!("pass -march={ARCHITECTURE} to compile it all the same")));
        }
        let gpu = match options.gpu {
            Some(gpu) => gpu,
            None => gpu_of(module)?,
        };
        let mut subtarget =
            Subtarget { gpu, ptx: options.ptx.unwrap_or(gpu.least_ptx()), is_fixed: options.ptx.is_some() };
        subtarget.require(gpu, 0, gpu.least_ptx().0)?;
        Ok(subtarget)
    }

    /// Makes sure of the GPU and the version that a feature needs, by raising the version if that is allowed.
    pub fn require(&mut self, feature: impl std::fmt::Display, gpu: u32, version: u8) -> Result {
        let version = PtxVersion(version);
        if self.gpu.number() < gpu {
            return Err(Error::new(format!("{feature} needs sm_{gpu} or later, and the GPU is {}", self.gpu)));
        }
        if version > self.ptx && self.is_fixed {
            return Err(Error::new(format!("{feature} needs PTX ISA {version} or later")).help(self.advice(version)));
        }
        self.ptx = self.ptx.max(version);
        Ok(())
    }

    /// Whether the GPU and the version have a feature that code can do without.
    pub fn has(&self, gpu: u32, version: u8) -> bool {
        self.gpu.number() >= gpu && self.ptx >= PtxVersion(version)
    }

    /// The most bytes that one such load or store moves.
    pub fn widest_access(&self, access: Access) -> u64 {
        if access.address_space == space::GLOBAL && self.has(100, 88) { 32 } else { 16 }
    }

    /// Moves on to the lowest version at which a rule selects the node that `fault` is about. If there is none, or the
    /// version is fixed, it adds what is known to `error` and gives that.
    pub fn overcome(&mut self, fault: &dagsel_isel::Error, mut error: Box<Error>, engine: &mut Engine) -> Result {
        let Some(nearest) = fault.needs.first() else { return Err(error) };
        let enough = self.ptx.later().find_map(|version| {
            engine.set(setting::PTX, version.0.into());
            let rule = fault.needs.iter().find(|rule| rule.iter().all(|&predicate| engine.holds(predicate)))?;
            Some((version, rule))
        });
        match enough {
            Some((version, rule)) if self.is_fixed => {
                // Just below that version, only the highest that the rule asks for is still lacking.
                engine.set(setting::PTX, u32::from(version.0) - 1);
                error.message = fault.describe_needs(rule, engine);
                Err(error.help(self.advice(version)))
            }
            Some((version, _)) => {
                self.ptx = version;
                Ok(())
            }
            None => {
                // The engine is at the last version, so what is still lacking is the GPU's.
                error.message = fault.describe_needs(nearest, engine);
                Err(error.help(format!("the GPU is {}; choose another with -mcpu", self.gpu)))
            }
        }
    }

    fn advice(&self, version: PtxVersion) -> String {
        format!("the flags ask for PTX ISA {}; pass -mattr=+ptx{}, or no version", self.ptx, version.0)
    }

    /// Readies an engine for a function.
    pub fn configure(&self, engine: &mut Engine, options: &Options, attributes: &FunctionAttributes) {
        let flush = (attributes.denormal_f32.map(options::flushes).or(options.flush_f32))
            .or(attributes.denormal.map(options::flushes))
            .unwrap_or(options.flush);
        engine.set(setting::SM, self.gpu.number());
        engine.set(setting::SM_SUFFIX, self.gpu.suffix());
        engine.set(setting::PTX, self.ptx.0.into());
        engine.set(setting::FLUSH_F32, flush.into());
        engine.set(setting::FUSION, options.fusion as u32);
        engine.set(setting::DIVISION_PRECISION, options.division as u32);
        engine.set(setting::PRECISE_SQRT, options.precise_sqrt.into());
        engine.set(setting::APPROXIMATE_LOG2, options.approximate_log2.into());
        engine.set(setting::WIDE_MAD, options.wide_mad.into());
        engine.set(setting::TRAP_UNREACHABLE, options.trap_unreachable.into());
    }
}

/// The GPU that the first function with a `target-cpu` names.
fn gpu_of(module: &Module) -> Result<Gpu> {
    let named = module.definitions().find_map(|id| {
        let name = module.global(id).as_function()?.attributes.string("target-cpu")?;
        (!name.is_empty() && name != "generic").then_some((id, name))
    });
    let Some((id, name)) = named else { return Ok(Gpu::DEFAULT) };
    name.parse().map_err(|error| {
        Error::new(format!("in `target-cpu`, {error}")).help("choose a GPU with -mcpu").in_global(module, id)
    })
}
