//! Rules that are added to the built-in ones at run time.

use std::path::PathBuf;

use dagsel_dsl::diagnostic::{Style, render_all};
use dagsel_dsl::table::Tables;
use dagsel_dsl::{Compiled, Faults, RuleFiles};

use crate::Architecture;

/// Everything that is wrong with some rule files: their text, and diagnostics that point into it.
pub type RulesError = Box<Faults>;

/// TableGen rules, which can use all that the built-in ones declare.
#[derive(Clone, Debug)]
pub enum RuleFile {
    /// A file on disk.
    Path(PathBuf),
    /// Text in memory.
    Text {
        /// What messages call it.
        name: String,
        /// The rules.
        text: String,
    },
}

self_cell::self_cell! {
    struct Generated {
        owner: Compiled,
        #[covariant]
        dependent: Tables,
    }
}

/// The built-in rules and some more, compiled to matcher tables. Loading evaluates them all, so do it once.
///
/// ```
/// use dagsel::{Architecture, Compiler, Options, RuleFile, Rules};
///
/// let text = r#"
///     def TRIPLE : NVPTXInst<(outs B32:$d), (ins B32:$a), "mad.lo.s32 $d, $a, 2, $a;",
///                            [(set i32:$d, (mul $a, 3))]>;"#;
/// let rules = Rules::load(Architecture::Nvptx64, [RuleFile::Text { name: "triple.td".into(), text: text.into() }])?;
///
/// let ir = "define i32 @triple(i32 %x) {\n %y = mul i32 %x, 3\n ret i32 %y\n}";
/// let ptx = Compiler::with_rules(Options::default(), &rules).compile("triple.ll", ir)?;
/// assert!(ptx.contains("mad.lo.s32"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Rules {
    architecture: Architecture,
    generated: Generated,
}

impl Rules {
    /// Compiles `files`, in order, on top of the built-in rules of `architecture`.
    pub fn load(architecture: Architecture, files: impl IntoIterator<Item = RuleFile>) -> Result<Rules, RulesError> {
        let files = files.into_iter().fold(RuleFiles::embedded(architecture.sources()), |files, file| match file {
            RuleFile::Path(path) => files.with_file(path),
            RuleFile::Text { name, text } => files.with_text(&name, text),
        });
        files.compile().map(|compiled| Rules::new(architecture, compiled))
    }

    /// The architecture that they were loaded for.
    pub fn architecture(&self) -> Architecture {
        self.architecture
    }

    /// What is probably wrong with the rules, with the lines that it is about. It is empty if all is well.
    pub fn warnings(&self, style: Style) -> String {
        render_all(&self.compiled().diagnostics, &self.compiled().sources, style)
    }

    /// The rules themselves, typed and ranked, and their text.
    pub fn compiled(&self) -> &Compiled {
        self.generated.borrow_owner()
    }

    pub(crate) fn new(architecture: Architecture, compiled: Compiled) -> Rules {
        Rules { architecture, generated: Generated::new(compiled, |compiled| Tables::new(&compiled.tables)) }
    }

    pub(crate) fn into_compiled(self) -> Compiled {
        self.generated.into_owner()
    }

    pub(crate) fn tables(&self) -> &Tables<'_> {
        self.generated.borrow_dependent()
    }
}

impl std::fmt::Debug for Rules {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Rules").finish_non_exhaustive()
    }
}
