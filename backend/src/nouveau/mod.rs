//! A small target for NVIDIA's native instruction sets: straight-line `i32` and `float` code, as SSA assembly.
//!
//! Every instruction, operand limit and difference between chipsets is a rule in `patterns/nouveau`. What is left for
//! Rust is to refuse the rest of the IR (`subset`), place the constant globals (`bank`), pass parameters and results
//! (`lower`), and spell constants (`print`).

mod bank;
mod lower;
mod print;
mod subset;

use dagsel_ir::Module;
use dagsel_isel::Tables;
use dagsel_patterns::nouveau::setting;

use self::bank::Bank;
use self::lower::Lowering;
use crate::assembly::Assembly;
use crate::error::Result;
use crate::observe::{Observer, Stage, timed};
use crate::pipeline::{Pipeline, Task};

/// A generation of GPU. Its number is the setting `chipset` of the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Chipset {
    /// Fermi.
    #[default]
    Nvc0 = 0xc0,
    /// Maxwell.
    Gm107 = 0x117,
}

impl Chipset {
    /// Every chipset.
    pub const ALL: [Chipset; 2] = [Chipset::Nvc0, Chipset::Gm107];

    /// The value of `-mcpu`.
    pub fn name(self) -> &'static str {
        match self {
            Chipset::Nvc0 => "nvc0",
            Chipset::Gm107 => "gm107",
        }
    }
}

/// Compiles modules, one function after another.
pub(crate) struct Backend<'t> {
    pub tables: &'t Tables<'t>,
    pub chipset: Chipset,
    pub optimise: bool,
}

impl Backend<'_> {
    pub fn compile(&self, input: &[u8], observer: Option<&dyn Observer>) -> Result<Assembly> {
        // The only addresses are offsets into the constant bank, so 32 bits are enough.
        let reading = dagsel_ir::Options { default_layout: "e-p:32:32", replace_layout: true, ..Default::default() };
        let module = timed(Stage::Index, observer, || Module::read(input, &reading))?;
        let bank = Bank::of(&module)?;
        let mut pipeline = Pipeline::new(self.tables);
        pipeline.engine.set(setting::CHIPSET, self.chipset as u32);

        let mut text = Vec::new();
        print::head(&module, self.chipset, &bank, &mut text);
        for function in module.definitions() {
            let mut task = Task::new(&module, function, self.optimise, observer);
            pipeline.read(&mut task)?;
            subset::check_signature(&module, function)?;
            subset::check_body(&module, &pipeline.body)
                .and_then(|()| pipeline.select(&mut Lowering { bank: &bank }, &mut task))
                .map_err(|fault| pipeline.locate(&fault, &task).help(subset::SUMMARY))?;
            print::function(&module, function, &pipeline, &mut text);
            pipeline.finished(Stage::Print, &mut task);
        }
        Ok(Assembly { pieces: vec![text] })
    }
}
