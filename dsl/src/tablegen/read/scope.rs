//! Nested scopes of local names, with constant-time lookup.

use rustc_hash::FxHashMap;

use crate::source::Span;
use crate::tablegen::symbol::Symbol;
use crate::tablegen::term::Typed;

pub(super) struct Local {
    pub value: Typed,
    /// The depth of its scope.
    pub scope: usize,
    /// Whether it hides the fields of the records in its scope, as the variable of a `foreach` does.
    pub hides_fields: bool,
}

#[derive(Default)]
pub(super) struct Scopes {
    visible: FxHashMap<Symbol, Local>,
    /// Each definition in an open scope, with the one that it hides.
    hidden: Vec<(Symbol, Option<Local>)>,
    /// The length of `hidden` when each scope was opened.
    starts: Vec<usize>,
}

impl Scopes {
    /// The number of open scopes.
    pub fn depth(&self) -> usize {
        self.starts.len()
    }

    pub fn open(&mut self) {
        self.starts.push(self.hidden.len());
    }

    pub fn close(&mut self) {
        let start = self.starts.pop().expect("a scope is open");
        for (name, outer) in self.hidden.drain(start..).rev() {
            match outer {
                Some(outer) => self.visible.insert(name, outer),
                None => self.visible.remove(&name),
            };
        }
    }

    /// Fails with the span of the first definition if the innermost scope has the name already.
    pub fn define(&mut self, name: Symbol, value: Typed) -> Result<(), Span> {
        let scope = self.depth();
        if let Some(first) = self.get(name).filter(|local| local.scope == scope) {
            return Err(first.value.span);
        }
        self.hidden.push((name, self.visible.insert(name, Local { value, scope, hides_fields: false })));
        Ok(())
    }

    pub fn put_before_fields(&mut self, name: Symbol) {
        self.visible.entry(name).and_modify(|local| local.hides_fields = true);
    }

    pub fn get(&self, name: Symbol) -> Option<&Local> {
        self.visible.get(&name)
    }

    pub fn names(&self) -> impl Iterator<Item = &Symbol> {
        self.visible.keys()
    }
}
