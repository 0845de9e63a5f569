//! Meets what an instruction demands of its operands, by commuting, by its long form, or by moves.

use dagsel_dsl::meaning::Constant;
use dagsel_dsl::table::{InstructionEntry, NO_INSTRUCTION, OperandEntry};
use dagsel_dsl::types::Type;

use super::{Place, Selection};
use crate::code::{Operand, Register};
use crate::dag::Dag;
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::evaluate::Item;

/// How an input can be given to an instruction.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    /// It is in a register, or is matched by the operand's forms.
    Directly,
    InPlace,
    /// In place, and without counting against the instruction's limit.
    Freely,
    ByMove,
}

impl Engine<'_> {
    /// Emits an instruction on the stack's items from `first`, and keeps a register for each announced result.
    #[inline(never)]
    pub(crate) fn emit(&mut self, dag: &mut Dag, selection: &mut Selection, id: u16, first: usize) -> Result {
        let results = self.machine.yields.len();
        let operands = selection.add_operands(results + self.machine.stack.len() - first);
        for index in 0..results {
            let ty = self.machine.yields[index];
            let register = self.new_register(dag, selection, ty)?;
            selection.operands[operands.start + index] = Operand::Register(register);
            self.machine.kept.push(Item::Register(register, ty));
        }
        self.machine.yields.clear();
        let id = self.place_inputs(dag, selection, id, first, operands.start + results, true)?;
        if self.slots.is_in_form() {
            selection.form =
                Some(Operand::Form { form: id, first: operands.start as u32, count: operands.len() as u8 });
        } else {
            selection.add_instruction(Some(id), results, operands);
        }
        Ok(())
    }

    /// The same for an instruction with one result, whose register it gives.
    #[inline]
    pub(crate) fn emit_one(
        &mut self,
        dag: &mut Dag,
        selection: &mut Selection,
        id: u16,
        ty: Type,
        first: usize,
    ) -> Result<Register> {
        let register = self.new_register(dag, selection, ty)?;
        let operands = selection.add_operands(1 + self.machine.stack.len() - first);
        selection.operands[operands.start] = Operand::Register(register);
        let id = self.place_inputs(dag, selection, id, first, operands.start + 1, true)?;
        selection.add_instruction(Some(id), 1, operands);
        Ok(register)
    }

    /// Emits a copy of any value to a register.
    pub(super) fn emit_copy(&mut self, dag: &mut Dag, selection: &mut Selection, to: Register, from: Item) -> Result {
        let (operands, first) = (selection.add_operands(2), self.machine.stack.len());
        selection.operands[operands.start] = Operand::Register(to);
        self.machine.stack.push(from);
        let copy = self.tables.classes.get(to.class.into()).copy;
        let id = self.place_inputs(dag, selection, copy, first, operands.start + 1, false)?;
        selection.add_instruction(Some(id), 1, operands);
        Ok(())
    }

    /// A register that holds the result of an instruction, or a leaf.
    pub(super) fn in_register(&mut self, dag: &mut Dag, selection: &mut Selection, item: Item) -> Result<Register> {
        let ty = match item {
            Item::Register(register, _) => return Ok(register),
            Item::Node(node) => dag[node].ty,
            Item::Constant { ty, .. } => ty,
        };
        let register = self.new_register(dag, selection, ty)?;
        self.emit_copy(dag, selection, register, item).map(|()| register)
    }

    /// Pops the inputs from `first` and makes them the operands from `place`. Gives the instruction that they fit.
    #[inline(always)]
    fn place_inputs(
        &mut self,
        dag: &mut Dag,
        selection: &mut Selection,
        id: u16,
        first: usize,
        place: usize,
        may_move: bool,
    ) -> Result<u16> {
        let written = self.tables.instructions.get(id.into());
        let has_choices = written.is_commutable || written.long_form != NO_INSTRUCTION;
        let id = if has_choices { self.best_arrangement(dag, id, first) } else { id };
        let InstructionEntry { mut takes_any_register, mut takes_any_constant, max_in_place, .. } =
            self.tables.instructions.get(id.into());
        let mut room = max_in_place;
        for index in 0..self.machine.stack.len() - first {
            let (takes_register, takes_constant) = (takes_any_register & 1 != 0, takes_any_constant & 1 != 0);
            (takes_any_register, takes_any_constant) = (takes_any_register >> 1, takes_any_constant >> 1);
            selection.operands[place + index] = match self.machine.stack[first + index] {
                Item::Node(node) if takes_register && !dag[node].is_leaf() => selection.want(node),
                Item::Register(register, _) if takes_register => Operand::Register(register),
                item if takes_constant && let Some(constant) = item.constant(dag) => constant.into(),
                item => {
                    let class = self.input_class(self.tables.instructions.get(id.into()), index);
                    let operand = self.place_input(dag, selection, item, class, &mut room, may_move)?;
                    operand.ok_or_else(|| self.cannot_hold(dag[selection.node].origin, id, index))?
                }
            };
        }
        self.machine.stack.truncate(first);
        Ok(id)
    }

    /// The operand for an input, if its class can hold it.
    #[inline(never)]
    fn place_input(
        &mut self,
        dag: &mut Dag,
        selection: &mut Selection,
        item: Item,
        class: OperandEntry,
        room: &mut u8,
        may_move: bool,
    ) -> Result<Option<Operand>> {
        Ok(Some(match (self.fit_within(dag, item, class, room), item) {
            (Fit::Directly, _) if class.forms != 0 => self.emit_form(dag, selection, class.forms, item)?,
            (Fit::Directly, Item::Node(node)) if class.takes_register => selection.want(node),
            (Fit::InPlace | Fit::Freely, _) if let Some(operand) = in_place(dag, item) => operand,
            (fit, _) if class.takes_register && (may_move || fit == Fit::Directly) => {
                Operand::Register(self.moved(dag, selection, item)?)
            }
            _ => return Ok(None),
        }))
    }

    #[cold]
    fn cannot_hold(&self, origin: u32, id: u16, index: usize) -> Box<Error> {
        let name = self.tables.string(self.tables.instructions.get(id.into()).name);
        Error::new(origin, format!("input {} of the instruction `{name}` cannot hold this value", index + 1))
    }

    /// The register for an input. The instructions of one rule share the move of a leaf.
    pub(super) fn moved(&mut self, dag: &mut Dag, selection: &mut Selection, item: Item) -> Result<Register> {
        let Some(leaf) = in_place(dag, item) else { return self.in_register(dag, selection, item) };
        if let Some(&(_, register)) = selection.moved.iter().find(|(known, _)| *known == leaf) {
            return Ok(register);
        }
        let register = self.in_register(dag, selection, item)?;
        selection.moved.push((leaf, register));
        Ok(register)
    }

    /// Chooses the form and the order of inputs that need the fewest moves, and puts the stack in that order. Of equals
    /// it takes the short form, and then the order that was written.
    #[inline(never)]
    fn best_arrangement(&mut self, dag: &Dag, id: u16, first: usize) -> u16 {
        let tables = self.tables;
        let entry = |id: u16| tables.instructions.get(id.into());
        let written = entry(id);
        let is_available = |&form: &u16| form != NO_INSTRUCTION && self.unmet(entry(form).predicates).next().is_none();
        let forms = std::iter::once(id).chain(Some(written.long_form).filter(is_available));
        let orders = forms.flat_map(|form| [(form, false), (form, written.is_commutable)]);
        let counted =
            orders.filter_map(|(form, swaps)| Some((self.moves(dag, entry(form), first, swaps)?, form, swaps)));
        let (_, best, swaps) = counted.min_by_key(|&(moves, ..)| moves).unwrap_or((0, id, false));
        if swaps {
            self.swap_inputs(dag, written, first);
        }
        best
    }

    /// Swaps the first two inputs, and mirrors the modifiers that depend on their order.
    fn swap_inputs(&mut self, dag: &Dag, instruction: InstructionEntry, first: usize) {
        self.machine.stack.swap(first, first + 1);
        for index in first + 2..self.machine.stack.len() {
            let mirrored = self.tables.indices.run(self.input_class(instruction, index - first).mirrored);
            let choice = self.machine.stack[index].constant(dag).filter(|choice| choice.bits < mirrored.len() as u128);
            if let Some(Constant { ty, bits }) = choice {
                self.machine.stack[index] = Item::Constant { ty, bits: mirrored.get(bits as usize).into() };
            }
        }
    }

    /// How many moves an arrangement needs, or `None` if an operand that takes no register cannot hold its input.
    fn moves(&self, dag: &Dag, instruction: InstructionEntry, first: usize, is_swapped: bool) -> Option<usize> {
        let inputs = &self.machine.stack[first..];
        let mut room = instruction.max_in_place;
        (0..inputs.len()).try_fold(0, |moves, index| {
            let item = inputs[if is_swapped && index < 2 { 1 - index } else { index }];
            let class = self.input_class(instruction, index);
            let fit = self.fit_within(dag, item, class, &mut room);
            // No rule has tested the input against this operand.
            let is_held = || fit == Fit::Freely && item.constant(dag).is_none_or(|constant| self.fits(class, constant));
            (class.takes_register || class.forms != 0 || is_held()).then_some(moves + usize::from(fit == Fit::ByMove))
        })
    }

    #[inline]
    fn fits(&self, class: OperandEntry, constant: Constant) -> bool {
        class.fits == 0 || self.condition_holds(class.fits, &[constant])
    }

    #[inline(always)]
    fn input_class(&self, instruction: InstructionEntry, index: usize) -> OperandEntry {
        let classes = self.tables.indices.run(instruction.inputs);
        self.tables.operands.get(classes.get(index.min(classes.len() - 1)).into())
    }

    /// How an input fits, when the instruction has `room` for that many more leaves.
    #[inline(always)]
    fn fit_within(&self, dag: &Dag, item: Item, class: OperandEntry, room: &mut u8) -> Fit {
        match self.fit(dag, item, class) {
            Fit::InPlace if !class.takes_register || *room == u8::MAX => Fit::Freely,
            Fit::InPlace if *room == 0 => Fit::ByMove,
            fit => {
                *room -= u8::from(fit == Fit::InPlace);
                fit
            }
        }
    }

    #[inline(always)]
    fn fit(&self, dag: &Dag, item: Item, class: OperandEntry) -> Fit {
        match item {
            _ if class.forms != 0 => Fit::Directly,
            Item::Register(..) => Fit::Directly,
            Item::Node(node) if !dag[node].is_leaf() => Fit::Directly,
            _ if let Some(constant) = item.constant(dag) => match constant {
                _ if class.free != 0 && self.condition_holds(class.free, &[constant]) => Fit::Freely,
                _ if !class.takes_constant => Fit::ByMove,
                // An operand that takes nothing else has had its condition tested by the rule.
                _ if !class.takes_register || self.fits(class, constant) => Fit::InPlace,
                _ => Fit::ByMove,
            },
            Item::Node(leaf)
                if self.tables.indices.run(class.leaves).iter().any(|opcode| opcode == dag[leaf].opcode.0) =>
            {
                Fit::InPlace
            }
            _ => Fit::ByMove,
        }
    }

    /// Matches the forms of a `ComplexPattern` on an input.
    fn emit_form(&mut self, dag: &mut Dag, selection: &mut Selection, forms: u32, item: Item) -> Result<Operand> {
        let node = match item {
            Item::Register(register, ty) => {
                let placeholder = dag.add_placeholder(ty);
                *selection.place_mut(placeholder) = Place::Register(register);
                placeholder
            }
            _ => item.into_node(dag),
        };
        let was_in_form = self.slots.set_in_form(true);
        if let Some(found) = self.find(dag, forms, node) {
            self.run_selection(dag, selection, found)?;
        }
        self.slots.set_in_form(was_in_form);
        let unmatched =
            || Error::new(dag[selection.node].origin, format!("no form of an operand takes `{}`", dag[node].ty));
        selection.form.take().ok_or_else(unmatched)
    }
}

/// The operand that spells a leaf or a computed constant.
#[inline]
fn in_place(dag: &Dag, item: Item) -> Option<Operand> {
    match (item.constant(dag), item) {
        (Some(constant), _) => Some(constant.into()),
        (None, Item::Node(node)) if dag[node].is_leaf() => Some(Operand::Leaf(node)),
        _ => None,
    }
}
