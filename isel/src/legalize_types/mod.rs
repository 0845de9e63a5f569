//! Rewrites integers of any width in the types that the target has registers for.
//!
//! An integer that fits a register is promoted to one, and a wider one is split into limbs of the widest type. Either
//! way the bits above its width are unspecified, and are cleaned only where an operation would see them. The new nodes
//! have no flags. A node that this module does not know is expanded by a `Legalize` rule, and its expansion legalised.

mod arithmetic;
mod bits;
mod limbs;
mod memory;

use dagsel_dsl::types::{Type, TypeSet};
use smallvec::{SmallVec, smallvec};

use crate::dag::{Dag, NodeId};
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::op;
use limbs::{Extension, Limbs};

/// How many nodes a function may grow to. A wide product takes the square of its limbs, so a few lines could
/// otherwise fill the memory.
const NODES_FOR_ANY_FUNCTION: usize = 1 << 21;
const NODES_FOR_EACH_NODE: usize = 16;

impl<'t> Engine<'t> {
    /// Leaves only legal types in the DAG.
    ///
    /// # Errors
    /// If a node on an illegal type can be neither split nor expanded, or the function grows too large.
    pub fn legalize_types(&mut self, dag: &mut Dag<'t>) -> Result {
        let legal = self.legal_types | TypeSet::of(Type::VOID);
        dag.has_legal_types = true;
        if dag.graph().node_weights().all(|node| legal.contains(node.ty)) {
            return Ok(());
        }
        self.budget.refill(dag);
        self.try_everywhere(dag);
        let widest = (legal & TypeSet::INTS).named().next_back().unwrap_or(Type::I32);
        let first_new = dag.len();
        let mut legalizer = TypeLegalizer {
            engine: self,
            dag,
            legal,
            widest,
            first_limb: Vec::new(),
            limbs: Vec::new(),
            replaced: Vec::new(),
        };
        legalizer.walk()?;
        legalizer.complete_phis();
        legalizer.clean_up(first_new);
        // What was learnt of the new phis before they had inputs is too little.
        dag.bits.get_mut().clear();
        Ok(())
    }
}

struct TypeLegalizer<'a, 't> {
    engine: &'a mut Engine<'t>,
    dag: &'a mut Dag<'t>,
    legal: TypeSet,
    /// The type of the limbs of a split integer.
    widest: Type,
    /// For each value of an illegal type that has been passed, where its limbs start in `limbs`.
    first_limb: Vec<u32>,
    /// Each is pinned, so that it outlives its users so far.
    limbs: Vec<NodeId>,
    /// The values that have limbs. They stay, pinned, until their last user has been rewritten.
    replaced: Vec<NodeId>,
}

impl TypeLegalizer<'_, '_> {
    fn walk(&mut self) -> Result {
        let most = NODES_FOR_ANY_FUNCTION + NODES_FOR_EACH_NODE * self.dag.len();
        for position in 0..self.dag.reachable_count() {
            let mut next = self.dag.first_node(self.dag.reachable_block(position));
            while let Some(node) = next {
                let len = self.dag.len();
                if len > most {
                    let message = format!("splitting this function's wide integers takes more than {most} operations");
                    return Err(Error::new(self.dag[node].origin, message));
                }
                next = if !self.has_illegal_type(node) || self.rewrite(node) {
                    self.dag.next_node(node)
                } else if self.engine.expand(self.dag, node)? {
                    self.dag.resume_at(node, len)
                } else {
                    return Err(self.unsupported(node));
                };
            }
        }
        Ok(())
    }

    #[inline]
    fn has_illegal_type(&self, node: NodeId) -> bool {
        self.dag[node].opcode != op::RESULT && self.types_of(node).any(|ty| !self.legal.contains(ty))
    }

    #[inline]
    fn types_of(&self, node: NodeId) -> impl Iterator<Item = Type> {
        self.dag.results(node).chain(self.dag.operands(node).iter().copied()).map(|value| self.dag[value].ty)
    }

    fn unsupported(&self, node: NodeId) -> Box<Error> {
        let tables = self.dag.tables();
        let spelling = tables.string(tables.node(self.dag[node].opcode).spelling);
        let ty = self.types_of(node).find(|&ty| !self.legal.contains(ty)).unwrap_or_default();
        Error::new(self.dag[node].origin, format!("the target has no `{spelling}` on {ty}"))
    }

    /// Computes a node in legal types, if this module knows how.
    fn rewrite(&mut self, node: NodeId) -> bool {
        if self.types_of(node).any(|ty| !ty.is_int() && !self.legal.contains(ty)) {
            return false;
        }
        self.dag.insert_before(node);
        if self.dag[node].is_chained() {
            return self.rewrite_access(node);
        }
        self.compute(node).map(|limbs| self.define(node, &limbs)).is_some()
    }

    fn compute(&mut self, node: NodeId) -> Option<Limbs> {
        let (opcode, ty) = (self.dag[node].opcode, self.dag[node].ty);
        let [a, b, c] = std::array::from_fn(|index| self.dag.operands(node).get(index).copied().unwrap_or(node));
        Some(match opcode {
            op::PHI => {
                let shape = self.shape(ty.bits());
                (0..shape.count).map(|_| self.dag.add(op::PHI, shape.ty, &[])).collect()
            }
            op::FREEZE | op::OPAQUE => self.limbs_of(a).iter().map(|&limb| self.unary(opcode, limb)).collect(),
            op::BITCAST if self.dag[a].ty == ty => self.limbs_of(a),
            op::SELECT => {
                let (chosen, otherwise) = (self.limbs_of(b), self.limbs_of(c));
                self.select_limbs(a, &chosen, &otherwise)
            }
            op::AND | op::OR | op::XOR => {
                let (left, right) = (self.limbs_of(a), self.limbs_of(b));
                self.limb_by_limb(opcode, &left, &right)
            }
            op::TRUNC => self.converted(a, Extension::Any, ty.bits()),
            op::ZEXT => self.converted(a, Extension::Zero, ty.bits()),
            op::SEXT => self.converted(a, Extension::Sign, ty.bits()),
            op::SEXT_INREG => self.extend_low_bits(a, b)?,
            op::BUILD_PAIR => self.join_halves(a, b),
            op::SHL | op::SRL | op::SRA => self.shift(opcode, a, b),
            op::CTPOP | op::CTLZ | op::CTTZ => self.count_bits(opcode, a),
            op::BSWAP | op::BITREVERSE => self.reverse(opcode, a),
            op::ADD | op::SUB => self.add_or_subtract(opcode, a, b),
            op::MUL => self.multiply(a, b),
            op::MULHU => self.multiply_high(a, b, Extension::Zero),
            op::MULHS => self.multiply_high(a, b, Extension::Sign),
            op::UDIV | op::UREM => self.in_one_register(node, Extension::Zero)?,
            op::SDIV | op::SREM | op::ABS => self.in_one_register(node, Extension::Sign)?,
            op::UMIN | op::UMAX | op::SMIN | op::SMAX => self.extremum(node),
            op::SETCC => smallvec![self.compare(a, b, self.dag.constant_value(c)?.bits as u32)],
            op::UINT_TO_FP => self.in_one_register(node, Extension::Zero)?,
            op::SINT_TO_FP => self.in_one_register(node, Extension::Sign)?,
            op::FP_TO_SINT | op::FP_TO_UINT | op::BUILD_VECTOR | op::EXTRACTELT => {
                self.in_one_register(node, Extension::Any)?
            }
            op::FP_TO_SINT_SAT | op::FP_TO_UINT_SAT => self.saturating_conversion(node)?,
            _ => return None,
        })
    }

    /// Makes `limbs` stand for `value` from here on.
    fn define(&mut self, value: NodeId, limbs: &[NodeId]) {
        if self.legal.contains(self.dag[value].ty) {
            return self.dag.replace(value, limbs[0]);
        }
        if self.first_limb.len() <= value.index() {
            self.first_limb.resize(self.dag.len(), 0);
        }
        self.first_limb[value.index()] = self.limbs.len() as u32;
        self.limbs.extend_from_slice(limbs);
        self.replaced.push(value);
        limbs.iter().chain([&value]).for_each(|&pinned| self.dag.pin(pinned));
    }

    /// The registers that hold a value, lowest first.
    fn limbs_of(&mut self, value: NodeId) -> Limbs {
        let ty = self.dag[value].ty;
        if self.legal.contains(ty) {
            return smallvec![value];
        }
        let shape = self.shape(ty.bits());
        if let Some(constant) = self.dag.constant_value(value) {
            // With its sign extended, a small negative number stays small.
            let limb = |index: usize| constant.signed() >> (index as u32 * shape.ty.bits()).min(i128::BITS - 1);
            (0..shape.count).map(|index| self.dag.constant(shape.ty, limb(index) as u128)).collect()
        } else if self.dag[value].is_leaf() {
            smallvec![self.dag.leaf(self.dag[value].opcode, shape.ty, self.dag[value].payload); shape.count]
        } else {
            Limbs::from_slice(&self.limbs[self.first_limb[value.index()] as usize..][..shape.count])
        }
    }

    /// Gives the new phis their inputs, which all have limbs by now.
    fn complete_phis(&mut self) {
        let mut operands = SmallVec::<[NodeId; 8]>::new();
        for index in 0..self.replaced.len() {
            let phi = self.replaced[index];
            if self.dag[phi].opcode != op::PHI {
                continue;
            }
            for (limb, new_phi) in self.limbs_of(phi).into_iter().enumerate() {
                operands.clear();
                operands.extend_from_slice(self.dag.operands(phi));
                for value in operands.iter_mut().step_by(2) {
                    *value = self.limbs_of(*value)[limb];
                }
                self.dag.set_operands(new_phi, &operands);
            }
        }
    }

    fn clean_up(self, first_new: usize) {
        for &value in &self.replaced {
            let source = self.dag.source_of_result(value);
            self.dag.remove(value);
            if let Some((tuple, _)) = source {
                self.dag.remove(tuple);
            }
        }
        self.limbs.iter().for_each(|&limb| self.dag.unpin(limb));
        self.dag.remove_unused_from(first_new);
    }
}
