//! What the rules did to a module, for those who write them.
//!
//! Each tool is an [`Observer`](crate::Observer) of an ordinary compilation and reads nothing but the DAG, the tables
//! and the engine's trace, so none of them knows a target.
//!
//! ```
//! let ir = b"define i32 @twice(i32 %x) {\n  %y = mul i32 %x, 2\n  ret i32 %y\n}";
//! let explanation = dagsel::tools::explain(&dagsel::Compiler::new(Default::default()), "twice.ll", ir);
//! assert!(explanation.text.contains("MulToShift"));
//! ```

mod coverage;
mod dump;
mod explain;
mod notation;
mod tracing;
mod why_not;

pub use coverage::{Coverage, RuleCount, options_for};
pub use dump::DagDump;
pub use explain::explain;
pub use why_not::{UnknownRule, WhyNot};

/// A report on a compilation. If that failed, the report covers what came before the failure.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The report.
    pub text: String,
    /// Why the module does not compile, if it does not.
    pub error: Option<crate::Error>,
}
