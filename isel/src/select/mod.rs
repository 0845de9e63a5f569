//! The selector: covers the DAG with instructions, from users to operands.
//!
//! A node is selected if it has side effects or if an instruction has asked for its register. So a node that every
//! user's pattern takes in costs nothing more, in whichever block it is.

mod coalesce;
mod operands;
mod order;
mod phis;

use std::mem::take;
use std::ops::Range;

use dagsel_dsl::table::Properties;
use dagsel_dsl::types::Type;
use dagsel_ir::clear_with_room;

use crate::code::{Code, Instruction, Operand, Register};
use crate::dag::{BlockId, Dag, NodeId};
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::evaluate::Item;
use crate::op;

/// Where the value of a node is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Unwanted,
    /// An instruction needs it in a register, and it is yet to be selected.
    Wanted,
    /// Only a phi needs it, and takes it in this register.
    WantedIn(Register),
    Register(Register),
    /// Wherever this other node's is.
    Shared(NodeId),
}

/// The selector's work on one function. Until ordering, registers of all classes are numbered together.
pub(crate) struct Selection {
    /// The node that is being selected.
    pub node: NodeId,
    places: Vec<Place>,
    /// The instructions of each block, last first.
    instructions: Vec<Instruction>,
    operands: Vec<Operand>,
    /// The last operand form that was emitted.
    form: Option<Operand>,
    /// The leaves that have been moved to registers for this node.
    moved: Vec<(Operand, Register)>,
    /// The registers that a verbatim instruction updates in place.
    tied: Vec<Register>,
    register_count: u32,
    layout: Vec<BlockId>,
    /// For each block, the next in the layout and its range of `instructions`.
    blocks: Vec<(BlockId, Range<u32>)>,
    phis: phis::Copies,
    numbers: Vec<u32>,
}

impl Default for Selection {
    fn default() -> Self {
        Selection {
            node: NodeId::NONE,
            places: Vec::new(),
            instructions: Vec::new(),
            operands: Vec::new(),
            form: None,
            moved: Vec::new(),
            tied: Vec::new(),
            register_count: 0,
            layout: Vec::new(),
            blocks: Vec::new(),
            phis: phis::Copies::default(),
            numbers: Vec::new(),
        }
    }
}

impl Selection {
    fn reset(&mut self, dag: &Dag) {
        clear_with_room(&mut self.places, dag.len());
        self.places.resize(dag.len(), Place::Unwanted);
        clear_with_room(&mut self.instructions, dag.len());
        clear_with_room(&mut self.operands, 3 * dag.len());
        self.tied.clear();
        self.register_count = 0;
    }

    #[inline(always)]
    fn place_mut(&mut self, node: NodeId) -> &mut Place {
        if node.index() < self.places.len() { &mut self.places[node.index()] } else { self.add_place(node) }
    }

    /// The place of a node that was built during selection.
    #[cold]
    fn add_place(&mut self, node: NodeId) -> &mut Place {
        self.places.resize(node.index() + 1, Place::Unwanted);
        &mut self.places[node.index()]
    }

    /// The operand for the register of a node, which is then sure to be selected.
    #[inline(always)]
    fn want(&mut self, node: NodeId) -> Operand {
        let place = self.place_mut(node);
        if matches!(place, Place::Unwanted) {
            *place = Place::Wanted;
        }
        Operand::Value(node)
    }

    #[inline]
    fn is_wanted(&self, node: NodeId) -> bool {
        matches!(self.places.get(node.index()), Some(Place::Wanted | Place::WantedIn(_)))
    }

    /// Makes room for the operands of an instruction. Those of the moves and forms that it needs come after them.
    #[inline(always)]
    fn add_operands(&mut self, count: usize) -> Range<usize> {
        let start = self.operands.len();
        self.operands.resize(start + count, Operand::Value(NodeId::NONE));
        start..start + count
    }

    #[inline(always)]
    fn add_instruction(&mut self, id: Option<u16>, results: usize, operands: Range<usize>) {
        let operands = operands.start as u32..operands.end as u32;
        self.instructions.push(Instruction { id, node: self.node, results: results as u16, operands });
    }

    /// Turns round the instructions from `first`, which were emitted in the order that they run.
    #[inline]
    fn turn_round(&mut self, first: usize) {
        if self.instructions.len() > first + 1 {
            self.instructions[first..].reverse();
        }
    }
}

impl Engine<'_> {
    /// Selects instructions for a DAG that has been legalised, and puts them in order in `code`.
    ///
    /// # Errors
    ///
    /// A node that no rule of this subtarget takes.
    pub fn select(&mut self, dag: &mut Dag, code: &mut Code) -> Result {
        self.budget.refill(dag);
        self.machine.reset();
        self.slots.set_in_form(false);
        self.try_everywhere(dag);
        let Code { blocks, instructions, operands, selection, .. } = code;
        blocks.clear();
        (selection.instructions, selection.operands) = (take(instructions), take(operands));
        selection.reset(dag);
        self.lay_out(dag, selection);
        self.plan_phis(dag, selection)?;
        for position in (0..dag.reachable_count()).rev() {
            self.select_block(dag, selection, dag.reachable_block(position))?;
        }
        order::finish(dag, code);
        if !code.selection.tied.is_empty() {
            coalesce::coalesce(dag, code);
        }
        Ok(())
    }

    fn select_block(&mut self, dag: &mut Dag, selection: &mut Selection, block: BlockId) -> Result {
        let start = selection.instructions.len() as u32;
        let following = selection.blocks[block.index()].0;
        let mut next = dag.last_node(block);
        while let Some(node) = next.filter(|&node| dag[node].properties.contains(Properties::TERMINATOR)) {
            if dag[node].opcode != op::BR || dag.labelled_block(dag.operand(node, 0)) != Some(following) {
                self.select_node(dag, selection, node)?;
            }
            next = dag.previous_node(node);
        }
        self.emit_phi_inputs(dag, selection, block)?;
        while let Some(node) = next.filter(|&node| dag[node].opcode != op::PHI) {
            if dag[node].opcode == op::RESULT {
                if selection.is_wanted(node) {
                    selection.want(dag.operand(node, 0));
                }
            } else if selection.is_wanted(node) || dag[node].is_kept() {
                self.select_node(dag, selection, node)?;
            }
            next = dag.previous_node(node);
        }
        self.emit_phi_outputs(dag, selection, block)?;
        selection.blocks[block.index()].1 = start..selection.instructions.len() as u32;
        Ok(())
    }

    #[inline(always)]
    fn select_node(&mut self, dag: &mut Dag, selection: &mut Selection, node: NodeId) -> Result {
        selection.node = node;
        selection.moved.clear();
        let (first, first_operand) = (selection.instructions.len(), selection.operands.len());
        let rules = self.tables.node(dag[node].opcode);
        if rules.properties.contains(Properties::VERBATIM) {
            self.emit_verbatim(dag, selection, node)?;
        } else if let Some(found) = self.find(dag, rules.select, node) {
            self.run_selection(dag, selection, found)?;
        } else {
            self.expand_late(dag, node)?;
        }
        match self.machine.stack[..] {
            [Item::Register(register, _)] if selection.places.get(node.index()) == Some(&Place::Wanted) => {
                selection.places[node.index()] = Place::Register(register);
            }
            _ => self.place_results(dag, selection, first_operand)?,
        }
        self.machine.stack.clear();
        selection.turn_round(first);
        Ok(())
    }

    /// A guard that held during legalisation may have stopped holding, since the node's users have changed.
    #[cold]
    fn expand_late(&mut self, dag: &mut Dag, node: NodeId) -> Result {
        let Some(found) = self.find(dag, self.tables.node(dag[node].opcode).legalize, node) else {
            return Err(self.unselectable(dag, node));
        };
        self.spend(dag[node].origin, found.rule)?;
        let results = self.build(dag, found)?;
        self.machine.stack.extend(results.into_iter().map(Item::Node));
        Ok(())
    }

    /// Notes where the results of the node are, given them on the stack and its instructions' operands from `first`.
    #[inline(never)]
    fn place_results(&mut self, dag: &mut Dag, selection: &mut Selection, first: usize) -> Result {
        for (index, result) in dag.results(selection.node).enumerate() {
            *selection.place_mut(result) = match self.machine.stack[index] {
                item if let Some(&Place::WantedIn(register)) = selection.places.get(result.index()) => {
                    self.deliver(dag, selection, item, register, first)?;
                    Place::Register(register)
                }
                Item::Register(register, _) => Place::Register(register),
                Item::Node(other) if !dag[other].is_leaf() => {
                    selection.want(other);
                    Place::Shared(other)
                }
                item => Place::Register(self.in_register(dag, selection, item)?),
            };
        }
        Ok(())
    }

    /// The node has one operand for each result before its others: the value that the result's register starts with,
    /// or `undef`. The instruction lists that register again in the place of such a value, since it reads it.
    /// The other operands are all given in registers.
    #[inline(never)]
    fn emit_verbatim(&mut self, dag: &mut Dag, selection: &mut Selection, node: NodeId) -> Result {
        let results = dag.results(node).len();
        let operands = selection.add_operands(results + dag.operands(node).len());
        for (place, result) in operands.clone().zip(dag.results(node)) {
            let register = self.new_register(dag, selection, dag[result].ty)?;
            selection.operands[place] = Operand::Register(register);
            self.machine.stack.push(Item::Register(register, dag[result].ty));
        }
        for (index, place) in operands.clone().skip(results).enumerate() {
            let operand = dag.operand(node, index);
            selection.operands[place] = match self.machine.stack.get(index) {
                Some(_) if dag[operand].opcode == op::UNDEF => Operand::Leaf(operand),
                Some(&Item::Register(register, _)) => {
                    self.emit_copy(dag, selection, register, Item::Node(operand))?;
                    selection.tied.push(register);
                    Operand::Register(register)
                }
                _ if dag[operand].is_leaf() => Operand::Register(self.moved(dag, selection, Item::Node(operand))?),
                _ => selection.want(operand),
            };
        }
        selection.add_instruction(None, results, operands);
        Ok(())
    }

    #[inline(always)]
    fn new_register(&self, dag: &Dag, selection: &mut Selection, ty: Type) -> Result<Register> {
        let Some(&Some(class)) = self.classes.get(ty.code()) else { return Err(no_register(dag, selection.node, ty)) };
        selection.register_count += 1;
        Ok(Register { class, number: selection.register_count - 1 })
    }

    #[cold]
    fn unselectable(&mut self, dag: &mut Dag, node: NodeId) -> Box<Error> {
        let rules = self.tables.node(dag[node].opcode);
        let mut needs = self.unmet_needs(dag, rules.select, node);
        needs.extend(self.unmet_needs(dag, rules.legalize, node));
        let spelling = self.tables.string(rules.spelling);
        let what = match dag[node].opcode {
            op::ATOMIC_LOAD_PARTS | op::ATOMIC_STORE_PARTS | op::ATOMIC_SWAP_PARTS | op::ATOMIC_CMP_SWAP_PARTS => {
                let half = if dag[node].ty == Type::VOID { dag.operand(node, 0) } else { node };
                format!("this atomic operation on {} bits", 2 * dag[half].ty.bits())
            }
            _ if rules.is_intrinsic => format!("`{spelling}`"),
            _ => format!("`{spelling}`{}", typed(dag, node)),
        };
        let mut error = Error { origin: dag[node].origin, message: String::new(), needs, subject: what.clone() };
        let types = dag.operands(node).iter().chain([&node]).map(|&value| dag[value].ty);
        let illegal = { types }.find(|&ty| ty.is_int() && !self.is_legal(ty));
        error.message = match (error.needs.first(), illegal) {
            (Some(rule), _) => error.describe_needs(rule, self),
            (None, Some(ty)) => format!("a rule built {what} after types were legalised, and no register holds {ty}"),
            (None, None) if rules.is_intrinsic => {
                let limits = self.tables.string(rules.limits);
                let colon = if limits.is_empty() { "" } else { ": " };
                format!("no form of {what} takes {}{colon}{limits}", constant_arguments(dag, node))
            }
            (None, None) => format!("{what} has no instruction on this target"),
        };
        Box::new(error)
    }
}

#[cold]
fn no_register(dag: &Dag, node: NodeId, ty: Type) -> Box<Error> {
    Error::new(dag[node].origin, format!("this target has no register for `{ty}`"))
}

/// Such as " from i32 to f64" or " on f32".
fn typed(dag: &Dag, node: NodeId) -> String {
    let (result, operand) = (dag[node].ty, dag.operands(node).first().map_or(Type::VOID, |&first| dag[first].ty));
    let is_access = dag[node].properties.contains(Properties::MEM_OPERAND);
    let space =
        is_access.then(|| format!(" in address space {}", crate::Access::from(dag[node].payload).address_space));
    let types = match (result, operand) {
        (Type::VOID, Type::VOID) => String::new(),
        (Type::VOID, ty) | (ty, Type::VOID) => format!(" on {ty}"),
        _ if is_access || result == operand => format!(" on {result}"),
        _ => format!(" from {operand} to {result}"),
    };
    types + &space.unwrap_or_default()
}

fn constant_arguments(dag: &Dag, node: NodeId) -> String {
    let constants = dag.operands(node).iter().filter_map(|&operand| dag.constant_value(operand));
    let values: Vec<_> = constants
        .map(|value| if value.ty == Type::I1 { value.bits as i128 } else { value.signed() }.to_string())
        .collect();
    match values.len() {
        0 => "these arguments".to_owned(),
        1 => format!("the constant {}", values[0]),
        _ => format!("the constants {}", values.join(", ")),
    }
}
