//! A record of the rules that fired, for the tools that explain a compilation.

use std::ops::Range;

use crate::dag::NodeId;

/// One firing of a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Firing {
    /// Its index among the tables' rules.
    pub rule: u32,
    /// The node that it replaced or selected.
    pub root: NodeId,
    /// The origin of that node.
    pub origin: u32,
    /// The indices of the nodes that it built.
    pub built: Range<usize>,
}

/// The firings in order. Whoever sets it on an [`Engine`](crate::Engine) empties it between functions.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub firings: Vec<Firing>,
}

impl Trace {
    #[cold]
    pub(crate) fn record(&mut self, rule: u32, root: NodeId, origin: u32, built: Range<usize>) {
        self.firings.push(Firing { rule, root, origin, built });
    }
}
