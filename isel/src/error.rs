//! Why a function could not be selected.

use crate::engine::{Engine, Predicate};

/// A fault in a function, or in the rules that ran on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The origin of the node at fault.
    pub origin: u32,
    /// The cause, in the terms of the IR.
    pub message: String,
    /// For each rule that would have selected the node on another subtarget, the predicates that did not hold.
    pub needs: Vec<Vec<Predicate>>,
    /// What it is that has those needs.
    pub(crate) subject: String,
}

/// The outcome of a stage. The error is boxed to keep the usual outcome small.
pub type Result<T = ()> = std::result::Result<T, Box<Error>>;

impl Error {
    /// An error that no other subtarget would avoid.
    pub fn new(origin: u32, message: impl Into<String>) -> Box<Error> {
        Box::new(Error { origin, message: message.into(), needs: Vec::new(), subject: String::new() })
    }

    /// The message for one entry of `needs`, without what holds under the engine's present settings.
    pub fn describe_needs(&self, rule: &[Predicate], engine: &Engine) -> String {
        let unmet = rule.iter().filter(|&&predicate| !engine.holds(predicate));
        let mut descriptions: Vec<_> = unmet.map(|&predicate| engine.describe(predicate)).collect();
        descriptions.dedup();
        format!("{} needs {}", self.subject, descriptions.join(" and "))
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
