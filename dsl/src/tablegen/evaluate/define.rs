//! Runs entries: unrolls loops, and finishes prototypes into records.

use smallvec::SmallVec;

use super::{Binding, Check, Entry, Evaluator, Pass, Prototype, check_elements};
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::Span;
use crate::tablegen::fault::{Fault, Result};
use crate::tablegen::limits;
use crate::tablegen::operator::Operator;
use crate::tablegen::records::{Origin, RecordData, RecordId};
use crate::tablegen::symbol::Symbol;
use crate::tablegen::term::{Needs, Term, Variable};
use crate::tablegen::types::{ClassId, Type};

/// What two uses of `Class<arguments>` must agree in to share a record. Lists must have the same type as well as the
/// same elements, so that the set of anonymous records is the one that `llvm-tblgen` gives.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Instance {
    class: ClassId,
    defaults: u64,
    arguments: SmallVec<[(Term, Type); 2]>,
}

/// What becomes of a field that needs an unset field or an element out of range.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unresolved {
    Refuse,
    /// A class that serves as a function may have such fields, so long as nothing reads them.
    Keep,
}

impl Evaluator {
    /// Defines the records of some entries, whose variables are all in `bindings`. Errors are reported one by one.
    pub fn run(&mut self, entries: &[Entry], bindings: &mut Vec<Binding>) {
        for entry in entries {
            if !self.is_stopped {
                let outcome = self.run_entry(entry, bindings);
                self.report(outcome);
            }
        }
    }

    fn run_entry(&mut self, entry: &Entry, bindings: &mut Vec<Binding>) -> Result<()> {
        match entry {
            Entry::Def(prototype) => {
                let specialised = self.specialise(prototype, bindings, prototype.origin.span);
                let context = || "in this `def`".to_owned();
                self.define(
                    specialised
                        .map_err(|fault| made_by(fault.within(prototype.origin.span, context), &prototype.origin))?,
                )
            }
            Entry::Check(check) => self.check(check, &mut Pass::last(bindings, None)),
            Entry::Loop { variable, list, body, span } => {
                match self.resolve(list, &mut Pass::last(bindings, None), *span)? {
                    Term::List(list) => self.unroll(*variable, &list.items, bindings, *span, |evaluator, bindings| {
                        evaluator.run(body, bindings);
                        Ok(())
                    }),
                    other => Err(Fault::at(*span, format!("`foreach` needs a list, but got `{}`", self.show(&other)))),
                }
            }
            Entry::If { condition, branches, span } => {
                let holds = self.condition(condition, &mut Pass::last(bindings, None), *span)?;
                self.deeper(*span, |evaluator| {
                    evaluator.run(&branches[usize::from(!holds)], bindings);
                    Ok(())
                })
            }
        }
    }

    fn unroll(
        &mut self,
        variable: Variable,
        items: &[Term],
        bindings: &mut Vec<Binding>,
        span: Span,
        mut body: impl FnMut(&mut Self, &mut Vec<Binding>) -> Result<()>,
    ) -> Result<()> {
        items.iter().try_for_each(|item| {
            bindings.push((variable, item.clone()));
            let outcome = self.deeper(span, |evaluator| body(evaluator, bindings));
            bindings.pop();
            if self.is_stopped { Err(Fault::Reported) } else { outcome }
        })
    }

    /// Copies entries to `out` with some variables replaced, unrolling the loops that are then known.
    pub fn expand(&mut self, entries: &[Entry], bindings: &mut Vec<Binding>, out: &mut Vec<Entry>) -> Result<()> {
        entries.iter().try_for_each(|entry| self.expand_entry(entry, bindings, out))
    }

    fn expand_entry(&mut self, entry: &Entry, bindings: &mut Vec<Binding>, out: &mut Vec<Entry>) -> Result<()> {
        let (expanded, span) = match *entry {
            Entry::Def(ref def) => (Entry::Def(self.specialise(def, bindings, def.origin.span)?), def.origin.span),
            Entry::Check(ref check) => {
                (Entry::Check(self.specialise_check(check, &mut Pass::partial(bindings))?), check.span)
            }
            Entry::Loop { variable, ref list, ref body, span } => {
                match self.resolve(list, &mut Pass::partial(bindings), span)? {
                    Term::List(list) => {
                        return self.unroll(variable, &list.items, bindings, span, |evaluator, bindings| {
                            evaluator.expand(body, bindings, out)
                        });
                    }
                    list => (Entry::Loop { variable, list, body: self.expanded(body, bindings, span)?, span }, span),
                }
            }
            Entry::If { ref condition, ref branches, span } => {
                let condition = self.resolve(condition, &mut Pass::partial(bindings), span)?;
                if let Some(int) = condition.as_int() {
                    return self
                        .deeper(span, |evaluator| evaluator.expand(&branches[usize::from(int == 0)], bindings, out));
                }
                let branches =
                    [self.expanded(&branches[0], bindings, span)?, self.expanded(&branches[1], bindings, span)?];
                (Entry::If { condition, branches, span }, span)
            }
        };
        out.push(expanded);
        // An entry takes about as much memory as this many elements.
        self.spend(size_of::<Entry>() / size_of::<Term>(), span)?;
        self.check_total(out.len(), limits::RECORDS, "records", span)
    }

    fn expanded(&mut self, entries: &[Entry], bindings: &mut Vec<Binding>, span: Span) -> Result<Vec<Entry>> {
        let mut out = Vec::new();
        self.deeper(span, |evaluator| evaluator.expand(entries, bindings, &mut out))?;
        Ok(out)
    }

    /// A name that no record has.
    pub fn anonymous_name(&mut self) -> Symbol {
        loop {
            let name = self.records.symbols.intern(&format!("anonymous_{}", self.anonymous_names));
            self.anonymous_names += 1;
            if !self.records.names.contains_key(&name) {
                return name;
            }
        }
    }

    /// Finishes a `def` that has no variables left.
    pub fn define(&mut self, mut prototype: Prototype) -> Result<()> {
        let origin = prototype.origin.clone();
        let name = match prototype.name.take() {
            Some(name) => self.fresh_name(&name, origin.span).map(Some),
            None => Ok(None),
        };
        let outcome = name
            .and_then(|name| self.finish(prototype, name, Unresolved::Refuse))
            .map(|record| self.defined.push(record));
        outcome.map_err(|fault| made_by(fault, &origin))
    }

    fn fresh_name(&mut self, name: &Term, span: Span) -> Result<Symbol> {
        let name = self.resolve(name, &mut Pass::last(&[], None), span)?;
        let Term::String { text, .. } = name else {
            return Err(Fault::at(
                span,
                format!("the name of a record must be a string, but is `{}`", self.show(&name)),
            ));
        };
        let Some(&first) = self.records.names.get(&text) else { return Ok(text) };
        let error = Diagnostic::error(format!("`{}` is defined twice", self.text(text))).at(span);
        let origin = &self.records.data(first).origin;
        Err(match *origin.defms.last().unwrap_or(&origin.span) {
            first if first == span => error.note("the name is the same each time this `def` is reached").into(),
            first => error.note_at(first, "the first definition").into(),
        })
    }

    /// The anonymous record for `Class<arguments>`, which is made once; `None` while the class is being read.
    pub(super) fn instantiate(
        &mut self,
        id: ClassId,
        defaults: u64,
        arguments: &[Term],
        span: Span,
    ) -> Result<Option<Term>> {
        self.spend(arguments.iter().map(|argument| argument.summary().size as usize).sum(), span)?;
        let key = Instance {
            class: id,
            defaults,
            arguments: arguments.iter().map(|argument| (argument.clone(), argument.element_type())).collect(),
        };
        if let Some(&record) = self.instances.get(&key) {
            return Ok(Some(Term::Record(record)));
        }
        let class_name = self.records.types.class(id).name;
        let Some(class) = self.class(id) else { return Ok(None) };
        let bindings = self.bind(&class.parameters, defaults, arguments, span)?;
        let specialised = self.specialise(&class.body, &bindings, span);
        let context = || format!("in this instance of `{}`", self.text(class_name));
        let mut prototype = specialised.map_err(|fault| fault.within(span, context))?;
        prototype.origin.span = span;
        let record = self.finish(prototype, None, Unresolved::Keep)?;
        self.records.all[record.index()].instance = Some((class_name, arguments.into()));
        self.instances.insert(key, record);
        Ok(Some(Term::Record(record)))
    }

    /// Resolves the fields of a prototype and checks its assertions.
    fn finish(
        &mut self,
        mut prototype: Prototype,
        given_name: Option<Symbol>,
        unresolved: Unresolved,
    ) -> Result<RecordId> {
        let span = prototype.origin.span;
        self.check_total(self.records.all.len() + 1, limits::RECORDS, "records", span)?;
        let name = given_name.unwrap_or_else(|| self.anonymous_name());
        let mentions_name = |term: &Term| term.summary().needs.overlaps(Needs::of(self.record_name));
        if given_name.is_none() && (!prototype.checks.is_empty() || prototype.values.iter().any(mentions_name)) {
            prototype = self.specialise(&prototype, &[(self.record_name, Term::string(name, span))], span)?;
        }
        let Prototype { shape, values, checks, origin, .. } = prototype;
        let record = RecordId(self.records.all.len() as u32);
        self.records.all.push(RecordData {
            name,
            is_anonymous: given_name.is_none(),
            instance: None,
            shape,
            values,
            origin,
        });
        // The name is entered first, so that a record can refer to itself.
        self.records.names.insert(name, record);
        let outcome = self
            .settle_fields(record, unresolved)
            .and_then(|()| checks.iter().try_for_each(|check| self.check(check, &mut Pass::last(&[], Some(record)))));
        if let Err(fault) = outcome {
            self.records.names.remove(&name);
            self.faulty.insert(name);
            let described =
                given_name.map_or("this anonymous record".to_owned(), |name| format!("`{}`", self.text(name)));
            return Err(fault.within(span, || format!("while defining {described}")));
        }
        self.records.finished.push(record);
        Ok(record)
    }

    fn settle_fields(&mut self, record: RecordId, unresolved: Unresolved) -> Result<()> {
        for slot in 0..self.records.data(record).values.len() {
            let data = self.records.data(record);
            let (field, span) = (data.shape.fields[slot], data.origin.assignments[slot]);
            if matches!(data.values[slot], Term::Unset) {
                self.records.all[record.index()].values[slot] = self.stored(Term::Unset, field.ty, span);
            } else if !data.values[slot].is_value() {
                let value = self.resolve_field(record, slot)?;
                check_elements(value.summary().size as usize - 1, span)?;
                if unresolved == Unresolved::Refuse && !field.is_loose && !is_settled(&value) {
                    return Err(self.unresolved(field.name, &value, span));
                }
            }
        }
        Ok(())
    }

    /// The error for a field or variable that is still not a value after the final pass.
    pub fn unresolved(&self, field: Symbol, value: &Term, span: Span) -> Fault {
        let is_stuck =
            |term: &Term| matches!(term, Term::Operation(stuck) if stuck.operands.iter().all(Term::is_value));
        if let Some(Term::Operation(stuck)) = value.find(Needs::FOLDING, is_stuck)
            && let (Operator::Element, [list, index]) = (stuck.call.operator, &stuck.operands[..])
            && let Err(fault) = self.element(stuck.call, list, index)
        {
            return fault;
        }
        let cause = match value.find(Needs::FIELD, |term| matches!(term, Term::Field(_))) {
            Some(unset) => format!("it needs `{}`, which is unset", self.show(unset)),
            None => format!("it is `{}`", self.show(value)),
        };
        Fault::at(span, format!("`{}` has no value: {cause}", self.text(field)))
    }

    fn condition(&mut self, condition: &Term, pass: &mut Pass<'_>, span: Span) -> Result<bool> {
        let value = self.resolve(condition, pass, span)?;
        let unknown = || Fault::at(span, format!("expected a condition, but got `{}`", self.show(&value)));
        value.as_int().map(|int| int != 0).ok_or_else(unknown)
    }

    fn check(&mut self, check: &Check, pass: &mut Pass<'_>) -> Result<()> {
        if let Some(condition) = &check.condition
            && self.condition(condition, pass, check.span)?
        {
            return Ok(());
        }
        let message = match self.resolve(&check.message, pass, check.span)? {
            Term::String { text, .. } => self.text(text).to_owned(),
            other => self.show(&other),
        };
        if check.condition.is_some() {
            return Err(Fault::at(check.span, format!("assertion failed: {message}")));
        }
        self.spend(size_of::<Diagnostic>() + message.len(), check.span)?;
        self.diagnostics.push(Diagnostic::new(Severity::Note, message).at(check.span));
        Ok(())
    }
}

fn made_by(fault: Fault, origin: &Origin) -> Fault {
    origin.defms.iter().fold(fault, |fault, &span| fault.within(span, || "made by this `defm`".to_owned()))
}

/// Whether a field may end with this value. Bits may refer to unset fields: that is how an encoding names operands.
fn is_settled(value: &Term) -> bool {
    let is_reference = |bit: &Term| match bit {
        Term::Operation(operation) => {
            matches!((operation.call.operator, &operation.operands[..]), (Operator::Bit(_), [Term::Field(_)]))
        }
        _ => matches!(bit, Term::Field(_)),
    };
    value.is_value()
        || matches!(value, Term::Bits(bits) if bits.items.iter().all(|bit| bit.is_value() || is_reference(bit)))
}
