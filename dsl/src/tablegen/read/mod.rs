//! Reads parse trees: resolves names, checks types, and hands each statement to the evaluator.
//!
//! Text is read once, however often it is evaluated, so a fault in a class is found even if nothing uses the class.

mod bang;
mod class;
mod scope;
mod statement;
mod value;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::class::Multiclass;
use self::scope::Scopes;
use super::evaluate::{Assignment, Entry, Evaluator, Parameter, Prototype};
use super::fault::{Fault, Result, check_limit};
use super::limits;
use super::preprocess::Expansion;
use super::symbol::Symbol;
use super::syntax::{self, Node};
use super::term::{Term, Typed, Variable};
use super::types::{ClassId, Type, Types};
use crate::source::Span;

pub(super) struct Reader<'a> {
    evaluator: &'a mut Evaluator,
    expansion: Arc<Expansion>,
    /// Where the top-level statement being read starts in the expansion.
    offset: usize,
    depth: usize,
    variables: u32,
    scopes: Scopes,
    /// The values of `defvar` at the top level and of `defset`.
    globals: FxHashMap<Symbol, Typed>,
    aliases: FxHashMap<Symbol, Type>,
    /// By `ClassId`. A class has its parameters before it has its body, so that it can instantiate itself.
    parameters: Vec<Arc<[Parameter]>>,
    multiclasses: FxHashMap<Symbol, Arc<Multiclass>>,
    /// The assignments of the `let` statements around this one.
    lets: Vec<Assignment>,
    /// The body of the innermost loop, `if` or multiclass; `None` where statements run at once.
    deferred: Option<Vec<Entry>>,
    /// `NAME` of the multiclass being read.
    multiclass_name: Option<Variable>,
    record: Option<OpenRecord>,
}

/// The class or `def` being read.
struct OpenRecord {
    prototype: Prototype,
    class: Option<ClassId>,
    /// Its fields hide the variables of this scope and those around it.
    scope: usize,
}

impl<'a> Reader<'a> {
    pub fn new(evaluator: &'a mut Evaluator) -> Self {
        Reader {
            variables: evaluator.record_name.number,
            evaluator,
            expansion: Arc::default(),
            offset: 0,
            depth: 0,
            scopes: Scopes::default(),
            globals: FxHashMap::default(),
            aliases: FxHashMap::default(),
            parameters: Vec::new(),
            multiclasses: FxHashMap::default(),
            lets: Vec::new(),
            deferred: None,
            multiclass_name: None,
            record: None,
        }
    }

    /// Evaluates one root file.
    pub fn read(&mut self, expansion: Expansion) {
        let expansion = Arc::new(expansion);
        self.expansion = expansion.clone();
        let (mut rest, mut is_recovering) = (expansion.text.trim_ascii_start(), false);
        while !rest.is_empty() && !self.evaluator.is_stopped() {
            self.offset = expansion.text.len() - rest.len();
            let length = match syntax::parse_statement(rest) {
                Ok(node) => {
                    let length = node.as_span().end();
                    self.statement(node);
                    length
                }
                Err(error) => {
                    // Skipping may have passed the brace that this one closes.
                    if !(is_recovering && rest.starts_with('}')) {
                        let start = self.offset + error.offset;
                        self.evaluator
                            .report(Err(Fault::at(expansion.span(start..start + error.length), error.message)));
                    }
                    is_recovering = true;
                    let length = syntax::next_statement(rest, rest[..error.offset].trim_ascii_end().len());
                    self.excuse(&rest[..length]);
                    length
                }
            };
            rest = rest[length..].trim_ascii_start();
        }
    }

    /// Any word in text that was skipped may have been defined there, so its absence is not another error.
    fn excuse(&mut self, skipped: &str) {
        for word in skipped.split(|character| !syntax::is_word_character(character)) {
            let name = self.intern(word);
            self.evaluator.faulty.insert(name);
        }
    }

    fn span(&self, node: &Node<'_>) -> Span {
        let start = self.offset + node.as_span().start();
        self.expansion.span(start..start + node.as_str().trim_ascii_end().len())
    }

    fn intern(&mut self, text: &str) -> Symbol {
        self.evaluator.records.symbols.intern(text)
    }

    fn types(&mut self) -> &mut Types {
        &mut self.evaluator.records.types
    }

    /// An identifier that is being given a meaning.
    fn new_name(&mut self, node: &Node<'_>) -> Result<Symbol> {
        if syntax::is_keyword(node.as_str()) {
            return Err(Fault::at(
                self.span(node),
                format!("`{}` is a keyword, so it cannot be a name", node.as_str()),
            ));
        }
        Ok(self.intern(node.as_str()))
    }

    /// Gives a name a meaning in the innermost scope.
    fn define_local(&mut self, name: Symbol, value: Typed) -> Result<()> {
        let span = value.span;
        self.scopes.define(name, value).map_err(|first| self.defined_twice(name, span, first))
    }

    fn defined_twice(&self, name: Symbol, span: Span, first: Span) -> Fault {
        let fault = Fault::at(span, format!("`{}` is defined twice", &self.evaluator.records.symbols[name]));
        fault.within(first, || "the first definition".to_owned())
    }

    fn new_variable(&mut self, name: Symbol, ty: Type, span: Span) -> Result<Variable> {
        self.variables += 1;
        let variable = Variable { number: self.variables, name };
        self.define_local(name, Typed { term: Term::Variable(variable), ty, span })?;
        Ok(variable)
    }

    /// Runs `read` in a scope of its own.
    fn scoped<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.open();
        let result = read(self);
        self.scopes.close();
        result
    }

    /// Runs `read` one level further into the text.
    fn nested<T>(&mut self, span: Span, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        check_limit(self.depth + 1, limits::NESTING, "levels of nesting", span)?;
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }
}
