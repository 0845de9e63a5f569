//! The PTX target: its calling convention, linking, and the printing of modules.
//!
//! | modules | job |
//! | --- | --- |
//! | `gpu`, `subtarget` | what to compile for |
//! | `program`, `names`, `libdevice` | what each global refers to and is called |
//! | `abi`, `lower` | parameters, calls and inline assembly, as DAG nodes |
//! | `function`, `print` | one function to text |
//! | `link`, `initialiser` | everything that is needed, to one module |

mod abi;
mod function;
mod gpu;
mod initialiser;
mod libdevice;
mod link;
mod lower;
mod names;
mod print;
mod program;
mod subtarget;

use dagsel_ir::Module;
use dagsel_isel::Tables;
pub use gpu::{Gpu, PtxVersion};

use self::function::{Compiled, Job, Worker};
use self::libdevice::Libdevice;
use self::program::Program;
use self::subtarget::Subtarget;
use crate::assembly::Assembly;
use crate::error::Result;
use crate::observe::{Observer, Stage, timed};
use crate::options::Options;
use crate::workers::Workers;

/// Compiles modules to PTX, from any number of threads. It keeps its buffers, its threads and libdevice between them.
pub struct Backend<'t> {
    tables: &'t Tables<'t>,
    options: Options,
    libdevice: Libdevice,
    workers: Workers<Worker<'t>>,
}

impl<'t> Backend<'t> {
    /// A back end that runs `tables`, which hold the rules of `dagsel_patterns::nvptx` and perhaps more.
    pub fn new(tables: &'t Tables<'t>, options: Options) -> Self {
        Backend { tables, libdevice: Libdevice::default(), workers: Workers::new(options.threads), options }
    }

    /// Compiles IR text or bitcode.
    pub fn compile(&self, input: &[u8], observer: Option<&dyn Observer>) -> Result<Assembly> {
        let module = timed(Stage::Index, observer, || read_module(input, &self.options))?;
        let mut subtarget = Subtarget::new(&module, &self.options)?;
        loop {
            let mut program = Program::new(&module, &self.options, subtarget, &self.libdevice)?;
            let linked = link::link(&mut program, |program, jobs| self.compile_functions(program, jobs, observer))?;
            let (text, needed) = timed(Stage::Assemble, observer, || print::module(&program, linked))?;
            if needed.accepts_code_for(subtarget.ptx) {
                return Ok(text);
            }
            subtarget.ptx = needed;
        }
    }

    fn compile_functions(
        &self,
        program: &Program,
        jobs: &[Job],
        observer: Option<&dyn Observer>,
    ) -> Result<Vec<Compiled>> {
        let hire = || Worker::new(self.tables);
        self.workers.run(jobs, |job| job.size(program), hire, |worker, job| worker.compile(program, job, observer))
    }
}

/// Indexes a module. As in `llc`, the target's data layout replaces the module's own.
fn read_module<'a>(input: &'a [u8], options: &Options) -> dagsel_ir::Result<Module<'a>> {
    let default_layout = if options.short_pointers {
        "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
    } else {
        "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
    };
    Module::read(input, &dagsel_ir::Options { default_layout, replace_layout: true, ..Default::default() })
}
