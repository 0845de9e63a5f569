//! The entry points for compiling.

use dagsel_backend::Backend;
use dagsel_isel::Tables;

use crate::{Assembly, Error, Observer, Options, Rules};

/// Compiles one module of IR text or bitcode. Errors call it `<input>`.
pub fn compile(ir: impl AsRef<[u8]>, options: &Options) -> Result<String, Error> {
    Compiler::new(options.clone()).compile("<input>", ir)
}

/// Compiles any number of modules with the same options, from any number of threads.
///
/// It keeps its buffers, its threads and libdevice from one module to the next, so a JIT should keep one.
///
/// ```
/// use dagsel::{Compiler, Options};
///
/// let mut options = Options::default();
/// options.gpu = Some("sm_80".parse()?);
/// let compiler = Compiler::new(options);
///
/// std::thread::scope(|scope| {
///     for factor in [3, 5] {
///         let compiler = &compiler;
///         scope.spawn(move || {
///             let ir = format!("define i32 @scale(i32 %x) {{\n %y = mul i32 %x, {factor}\n ret i32 %y\n}}");
///             assert!(compiler.compile("scale.ll", ir).unwrap().contains("mul.lo"));
///         });
///     }
/// });
/// # Ok::<(), dagsel::OptionError>(())
/// ```
pub struct Compiler<'r> {
    backend: Backend<'r>,
    pub(crate) tables: &'r Tables<'r>,
}

impl<'r> Compiler<'r> {
    /// A compiler with the built-in rules.
    pub fn new(options: Options) -> Self {
        let tables = options.architecture.tables();
        Compiler { backend: Backend::new(options.architecture, tables, options), tables }
    }

    /// A compiler with further rules, which must be for the architecture of `options`.
    pub fn with_rules(options: Options, rules: &'r Rules) -> Self {
        Compiler { backend: Backend::new(rules.architecture(), rules.tables(), options), tables: rules.tables() }
    }

    /// Compiles IR text or bitcode to assembly text. Errors call the module `name`.
    pub fn compile(&self, name: &str, ir: impl AsRef<[u8]>) -> Result<String, Error> {
        self.compile_to_pieces(name, ir.as_ref(), None).map(String::from)
    }

    /// Compiles, and tells `observer` as each stage ends.
    ///
    /// ```
    /// use dagsel::{Compiler, Options, Stage, Timings};
    ///
    /// let timings = Timings::default();
    /// Compiler::new(Options::default()).compile_observed("empty.ll", "define void @f() { ret void }", &timings)?;
    /// println!("selecting took {:?} of\n{timings}", timings.of(Stage::Select));
    /// # Ok::<(), dagsel::Error>(())
    /// ```
    pub fn compile_observed(&self, name: &str, ir: impl AsRef<[u8]>, observer: &dyn Observer) -> Result<String, Error> {
        self.compile_to_pieces(name, ir.as_ref(), Some(observer)).map(String::from)
    }

    /// Compiles without joining the functions into one string, which is quicker if the text is only to be written out.
    pub fn compile_to_pieces(&self, name: &str, ir: &[u8], observer: Option<&dyn Observer>) -> Result<Assembly, Error> {
        self.backend.compile(ir, observer).map_err(|fault| Error::new(name, ir, *fault))
    }
}

impl std::fmt::Debug for Compiler<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Compiler").finish_non_exhaustive()
    }
}
