//! The instructions that only compute, and the constant expressions that mean the same.
//!
//! An operation on vectors is one node for each lane, or for each packed register where the target has that node.

use dagsel_ir::{self as ir, Predicate, TypeKind, Value};
use dagsel_isel::{Flags, NodeId, Opcode, Operation, Result, Type, op};
use smallvec::{SmallVec, smallvec};

use super::library::approximated_function;
use super::nodes::Condition;
use super::values::length;
use super::{Builder, Lanes, Target};

/// An instruction or a constant expression.
pub(super) struct Computation<'o> {
    pub opcode: ir::Opcode,
    pub ty: ir::Type,
    pub flags: ir::Flags,
    pub predicate: Predicate,
    pub source_type: ir::Type,
    pub operands: &'o [Value],
}

/// The flags that a node has for an instruction's keywords.
#[inline]
pub(super) fn node_flags(flags: ir::Flags) -> Flags {
    const PAIRS: [(ir::Flags, Flags); 12] = [
        (ir::Flags::NSW, Flags::NSW),
        (ir::Flags::NUW, Flags::NUW),
        (ir::Flags::EXACT, Flags::EXACT),
        (ir::Flags::DISJOINT, Flags::DISJOINT),
        (ir::Flags::NNEG, Flags::NNEG),
        (ir::Flags::NNAN, Flags::NNAN),
        (ir::Flags::NINF, Flags::NINF),
        (ir::Flags::NSZ, Flags::NSZ),
        (ir::Flags::ARCP, Flags::ARCP),
        (ir::Flags::CONTRACT, Flags::CONTRACT),
        (ir::Flags::AFN, Flags::AFN),
        (ir::Flags::REASSOC, Flags::REASSOC),
    ];
    PAIRS.iter().fold(Flags::empty(), |all, &(keyword, flag)| if flags.contains(keyword) { all | flag } else { all })
}

/// The node for each lane of an instruction that needs nothing but its operands.
#[inline]
fn node_for(opcode: ir::Opcode) -> Option<Opcode> {
    use ir::Opcode::*;
    Some(match opcode {
        Add => op::ADD,
        Sub => op::SUB,
        Mul => op::MUL,
        UDiv => op::UDIV,
        SDiv => op::SDIV,
        URem => op::UREM,
        SRem => op::SREM,
        Shl => op::SHL,
        LShr => op::SRL,
        AShr => op::SRA,
        And => op::AND,
        Or => op::OR,
        Xor => op::XOR,
        FAdd => op::FADD,
        FSub => op::FSUB,
        FMul => op::FMUL,
        FDiv => op::FDIV,
        FRem => op::FREM,
        FNeg => op::FNEG,
        Trunc => op::TRUNC,
        ZExt => op::ZEXT,
        SExt => op::SEXT,
        FpTrunc => op::FPROUND,
        FpExt => op::FPEXTEND,
        FpToUi => op::FP_TO_UINT,
        FpToSi => op::FP_TO_SINT,
        UiToFp => op::UINT_TO_FP,
        SiToFp => op::SINT_TO_FP,
        PtrToInt | IntToPtr => op::ZEXT_OR_TRUNC,
        _ => return None,
    })
}

/// The condition of `setcc` or `fsetcc`.
#[inline]
fn condition(predicate: Predicate) -> u32 {
    (match predicate {
        Predicate::Eq => Condition::Equal,
        Predicate::Ne => Condition::NotEqual,
        Predicate::Ugt => Condition::Above,
        Predicate::Uge => Condition::AboveOrEqual,
        Predicate::Ult => Condition::Below,
        Predicate::Ule => Condition::BelowOrEqual,
        Predicate::Sgt => Condition::Greater,
        Predicate::Sge => Condition::GreaterOrEqual,
        Predicate::Slt => Condition::Less,
        Predicate::Sle => Condition::LessOrEqual,
        on_floats => return on_floats as u32,
    }) as u32
}

impl<T: Target> Builder<'_, '_, T> {
    /// A computation whose result is a scalar.
    #[inline]
    pub(super) fn compute_scalar(&mut self, computation: &Computation<'_>) -> Result<NodeId> {
        use ir::Opcode::*;
        let operands = computation.operands;
        match computation.opcode {
            GetElementPtr => self.element_address(computation, 0),
            ExtractElement => self.extract_element(operands[0], operands[1]),
            BitCast if self.body.type_of(operands[0]).is_vector() => Ok(self.compute(computation)?[0]),
            _ => {
                let mut nodes = [NodeId::NONE; 3];
                for (node, &operand) in nodes.iter_mut().zip(operands) {
                    *node = self.scalar(operand)?;
                }
                match node_for(computation.opcode) {
                    Some(opcode) => self.apply(self.operation(opcode, computation)?, &nodes[..operands.len()]),
                    None => self.compute_lane(computation, nodes),
                }
            }
        }
    }

    /// A computation of any type.
    pub(super) fn compute(&mut self, computation: &Computation<'_>) -> Result<Lanes> {
        use ir::Opcode::*;
        let &Computation { opcode, ty, operands, .. } = computation;
        let first = self.body.type_of(operands[0]);
        if ty.is_scalar() && (opcode != BitCast || first.is_scalar()) {
            return Ok(smallvec![self.compute_scalar(computation)?]);
        }
        if opcode == GetElementPtr {
            return (0..length(ty)).map(|lane| self.element_address(computation, lane)).collect();
        }
        let mut inputs = self.all_lanes(operands)?;
        if let Some(node) = node_for(opcode) {
            return self.lanewise(self.operation(node, computation)?, &inputs);
        }
        match opcode {
            BitCast => Ok(self.reinterpret(&inputs[0], first, ty)),
            InsertElement => Ok(self.with_element(&inputs[0], inputs[1][0], inputs[2][0])),
            FCmp => self.compare_float_lanes(computation, &inputs[0], &inputs[1]),
            Select | Freeze if opcode == Freeze || first.is_scalar() => {
                for input in &mut inputs[usize::from(opcode == Select)..] {
                    *input = self.registers(ty, input);
                }
                if opcode == Select {
                    inputs[0] = smallvec![inputs[0][0]; inputs[1].len()];
                }
                let registers = self.compute_lanes(computation, &inputs)?;
                Ok(self.lanes_in(ty, &registers))
            }
            _ => self.compute_lanes(computation, &inputs),
        }
    }

    pub(super) fn all_lanes(&mut self, operands: &[Value]) -> Result<SmallVec<[Lanes; 3]>> {
        operands.iter().map(|&operand| self.lanes(operand)).collect()
    }

    #[inline]
    fn operation(&self, opcode: Opcode, computation: &Computation<'_>) -> Result<Operation> {
        let (result, operand) = (computation.ty, self.body.type_of(computation.operands[0]));
        let mut flags = node_flags(computation.flags);
        if result.has_floats() || operand.has_floats() {
            if result.scalar_kind() == TypeKind::Fp128 || operand.scalar_kind() == TypeKind::Fp128 {
                return Err(self.error(format!("`{}` on fp128 is not supported", computation.opcode.name())));
            }
            flags |= self.implied_flags;
        }
        Ok(Operation::new(opcode, self.lane_type(result)).with_flags(flags))
    }

    fn compute_lanes(&mut self, computation: &Computation<'_>, inputs: &[Lanes]) -> Result<Lanes> {
        let nodes_at = |lane: usize| std::array::from_fn(|at| inputs.get(at).map_or(NodeId::NONE, |input| input[lane]));
        (0..inputs[0].len()).map(|lane| self.compute_lane(computation, nodes_at(lane))).collect()
    }

    /// One lane of an instruction that [`node_for`] does not know.
    fn compute_lane(&mut self, computation: &Computation<'_>, [a, b, c]: [NodeId; 3]) -> Result<NodeId> {
        use ir::Opcode::*;
        Ok(match (computation.opcode, computation.predicate) {
            (FCmp, Predicate::FFalse) => self.dag.constant(Type::I1, 0),
            (FCmp, Predicate::FTrue) => self.dag.constant(Type::I1, 1),
            (opcode @ (ICmp | FCmp), predicate) => {
                let operation = self.operation(if opcode == ICmp { op::SETCC } else { op::FSETCC }, computation)?;
                let condition = self.i32(condition(predicate));
                self.dag.add_node(operation, &[a, b, condition])
            }
            (Select, _) => {
                let operation = Operation::new(op::SELECT, self.dag[b].ty).with_flags(node_flags(computation.flags));
                self.dag.add_node(operation, &[a, b, c])
            }
            (Freeze, _) => self.unary(op::FREEZE, a),
            (BitCast, _) => self.bitcast(a, self.lane_type(computation.ty)),
            (AddrSpaceCast, _) => {
                let from = self.body.type_of(computation.operands[0]).address_space();
                self.cast_address(a, from, computation.ty.address_space())
            }
            (opcode, _) => return Err(self.error(format!("`{}` cannot be in a constant expression", opcode.name()))),
        })
    }

    fn compare_float_lanes(
        &mut self,
        computation: &Computation<'_>,
        left: &[NodeId],
        right: &[NodeId],
    ) -> Result<Lanes> {
        let operation = self.operation(op::FSETCC_PAIR, computation)?;
        let is_constant = matches!(computation.predicate, Predicate::FFalse | Predicate::FTrue);
        let packed = self.packed(self.dag[left[0]].ty);
        let mut lanes = Lanes::new();
        if let Some(packed) = packed.filter(|&ty| !is_constant && self.engine.supports(op::FSETCC_PAIR, Type::I1, ty)) {
            let condition = self.i32(condition(computation.predicate));
            for (left, right) in left.chunks_exact(2).zip(right.chunks_exact(2)) {
                let operands = [self.pack(left, packed), self.pack(right, packed), condition];
                let pair = self.dag.add_with_results(operation, &[Type::I1; 2], &operands);
                lanes.extend(self.dag.results(pair));
            }
        }
        for lane in lanes.len()..left.len() {
            lanes.push(self.compute_lane(computation, [left[lane], right[lane], NodeId::NONE])?);
        }
        Ok(lanes)
    }

    /// Applies an operation on scalars to each lane of its inputs, which are equally long.
    pub(super) fn lanewise(&mut self, operation: Operation, inputs: &[impl AsRef<[NodeId]>]) -> Result<Lanes> {
        let count = inputs[0].as_ref().len();
        let mut lanes = Lanes::new();
        let packed = if count > 1 { self.packed_form(operation, inputs) } else { None };
        if let Some((result, operand)) = packed {
            let group = result.lanes() as usize;
            while lanes.len() + group <= count {
                let start = lanes.len();
                let operands: Lanes =
                    inputs.iter().map(|input| self.pack(&input.as_ref()[start..][..group], operand)).collect();
                let register = self.dag.add_node(Operation { ty: result, ..operation }, &operands);
                self.unpack(register, operation.ty, &mut lanes);
            }
        }
        for lane in lanes.len()..count {
            let operands: Lanes = inputs.iter().map(|input| input.as_ref()[lane]).collect();
            lanes.push(self.apply(operation, &operands)?);
        }
        Ok(lanes)
    }

    /// The packed types of the result and of the operands, if the target has the operation on them.
    fn packed_form(&self, operation: Operation, inputs: &[impl AsRef<[NodeId]>]) -> Option<(Type, Type)> {
        let Operation { opcode, ty, flags, .. } = operation;
        let lane = self.dag[inputs[0].as_ref()[0]].ty;
        let (result, operand) = (self.packed(ty)?, self.packed(lane)?);
        let is_possible = result.lanes() == operand.lanes()
            && inputs.iter().all(|input| self.dag[input.as_ref()[0]].ty == lane)
            && self.engine.supports(opcode, result, operand)
            && (approximated_function(opcode).is_none() || T::may_approximate(self, opcode, result, flags));
        is_possible.then_some((result, operand))
    }

    /// Applies an operation to scalars as IR has them. The result is its node, or a call where it cannot be one.
    #[inline]
    pub(super) fn apply(&mut self, operation: Operation, operands: &[NodeId]) -> Result<NodeId> {
        let Operation { opcode, ty, flags, .. } = operation;
        Ok(match opcode {
            op::SHL | op::SRL | op::SRA | op::USHLSAT | op::SSHLSAT => {
                let amount = self.zext_or_trunc(operands[1], Type::I32);
                self.dag.add_node(operation, &[operands[0], amount])
            }
            op::FSHL | op::FSHR => {
                let amount = self.funnel_amount(operands[2])?;
                self.dag.add_node(operation, &[operands[0], operands[1], amount])
            }
            op::ZEXT_OR_TRUNC => self.zext_or_trunc(operands[0], ty),
            op::UDIV | op::SDIV | op::UREM | op::SREM if ty.bits() > 64 => {
                self.divide_wide(opcode, operands[0], operands[1])?
            }
            op::UINT_TO_FP | op::SINT_TO_FP if self.width(operands[0]) > 64 => {
                self.wide_to_float(operands[0], ty, opcode == op::SINT_TO_FP)?
            }
            op::FP_TO_UINT | op::FP_TO_SINT | op::FP_TO_UINT_SAT | op::FP_TO_SINT_SAT if ty.bits() > 64 => {
                self.float_to_wide(operands[0], ty, matches!(opcode, op::FP_TO_SINT | op::FP_TO_SINT_SAT))?
            }
            _ => match approximated_function(opcode) {
                Some(function) => self.math(function, Some(opcode), flags, operands)?,
                None => self.dag.add_node(operation, operands),
            },
        })
    }

    /// An `i32` that is the same modulo the width.
    fn funnel_amount(&mut self, mut amount: NodeId) -> Result<NodeId> {
        let ty = self.dag[amount].ty;
        if ty.bits() > 32 && !ty.bits().is_power_of_two() {
            if let Some(constant) = self.dag.constant_value(amount) {
                return Ok(self.i32((constant.bits % u128::from(ty.bits())) as u32));
            }
            let width = self.dag.integer(ty, ty.bits().into());
            amount = self.apply(Operation::new(op::UREM, ty), &[amount, width])?;
        }
        Ok(self.zext_or_trunc(amount, Type::I32))
    }
}
