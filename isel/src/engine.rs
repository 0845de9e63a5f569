//! A target's rules on one subtarget: the object that runs every stage.

use dagsel_dsl::table::{Opcode, Run, Tables};
use dagsel_dsl::types::{Type, TypeSet};

use crate::combine::Budget;
use crate::evaluate::Machine;
use crate::matcher::Slots;
use crate::trace::Trace;

/// One of a target's `Setting` records. The target's macro call names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting(pub u16);

/// One of a target's `Predicate` records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Predicate(pub(crate) u16);

/// Runs a target's rules. Keep one for each thread, since it reuses its memory from function to function.
///
/// The stages are [`Engine::combine`], [`Engine::legalize_types`], [`Engine::legalize`] and [`Engine::select`], in
/// that order, on a [`Dag`](crate::Dag) that has been sealed.
pub struct Engine<'t> {
    pub(crate) tables: &'t Tables<'t>,
    pub(crate) legal_types: TypeSet,
    /// The register class of each type that has a name, by its code.
    pub(crate) classes: Vec<Option<u8>>,
    pub(crate) settings: Vec<u32>,
    /// Whether each predicate holds, once that has been asked.
    predicates: Vec<std::cell::Cell<Option<bool>>>,
    pub(crate) slots: Slots,
    pub(crate) machine: Machine,
    pub(crate) is_legalizing: bool,
    pub(crate) budget: Budget,
    /// If set, every rule that fires is recorded in it.
    pub trace: Option<Box<Trace>>,
}

impl<'t> Engine<'t> {
    /// An engine with every setting at 0.
    pub fn new(tables: &'t Tables<'t>) -> Self {
        Engine {
            tables,
            legal_types: tables.legal_types(),
            classes: TypeSet::ALL.named().map(|ty| tables.class_of(ty).map(|class| class as u8)).collect(),
            settings: vec![0; tables.settings.len()],
            predicates: vec![None.into(); tables.predicates.len()],
            slots: Slots::default(),
            machine: Machine::default(),
            is_legalizing: false,
            budget: Budget::default(),
            trace: None,
        }
    }

    /// The target's tables.
    #[inline]
    pub fn tables(&self) -> &'t Tables<'t> {
        self.tables
    }

    /// The value of a setting.
    #[inline]
    pub fn setting(&self, setting: Setting) -> u32 {
        self.settings[usize::from(setting.0)]
    }

    /// Changes a setting.
    pub fn set(&mut self, setting: Setting, value: u32) {
        if std::mem::replace(&mut self.settings[usize::from(setting.0)], value) != value {
            self.predicates.fill(None.into());
        }
    }

    /// Whether some register class holds `ty`.
    #[inline]
    pub fn is_legal(&self, ty: Type) -> bool {
        self.legal_types.contains(ty)
    }

    /// Whether a pattern or a legalising rule of this subtarget takes such a node by itself. Guards are not asked.
    /// `first_operand` is ignored for a node that has none.
    pub fn supports(&self, opcode: Opcode, result: Type, first_operand: Type) -> bool {
        self.tables.supports.run(self.tables.node(opcode).supports).iter().any(|rule| {
            rule.result.contains(result)
                && rule.first_operand.contains(first_operand)
                && self.unmet(rule.predicates).next().is_none()
        })
    }

    /// Whether a predicate holds under the present settings.
    #[inline]
    pub fn holds(&self, predicate: Predicate) -> bool {
        let known = &self.predicates[usize::from(predicate.0)];
        known.get().unwrap_or_else(|| {
            let condition = self.tables.predicates.get(predicate.0.into()).condition;
            let holds = self.condition_holds(condition, &[]);
            known.set(Some(holds));
            holds
        })
    }

    /// The words that complete "it needs ..." for a predicate.
    pub fn describe(&self, predicate: Predicate) -> &'t str {
        self.tables.string(self.tables.predicates.get(predicate.0.into()).description)
    }

    /// Those of a list of predicates in the tables that do not hold.
    pub(crate) fn unmet(&self, predicates: Run) -> impl Iterator<Item = Predicate> {
        self.tables.indices.run(predicates).iter().map(Predicate).filter(|&predicate| !self.holds(predicate))
    }
}
