//! Runs the meanings of nodes: on constants to fold them, and on whatever else stands for values.

use dagsel_dsl::meaning::{Constant, Primitive};
use dagsel_dsl::table::{Action, Opcode, Properties, Tables, TypeOf};
use dagsel_dsl::types::Type;
use smallvec::SmallVec;

use crate::dag::{Dag, NodeId};
use crate::engine::Engine;
use crate::op;

/// A few values, such as the operands or the results of a node.
pub(crate) type Few<T> = SmallVec<[T; 4]>;

/// Meanings that nest deeper than this define a node by itself.
const MAX_NESTING: u32 = 16;

/// What meanings can be run on.
pub(crate) trait Domain: Copy {
    fn from_constant(constant: Constant) -> Self;
    fn ty(self) -> Type;
    fn apply(primitive: Primitive, ty: Type, operands: &[Self]) -> Option<Self>;
}

impl Domain for Constant {
    #[inline]
    fn from_constant(constant: Constant) -> Self {
        constant
    }

    #[inline]
    fn ty(self) -> Type {
        self.ty
    }

    #[inline]
    fn apply(primitive: Primitive, ty: Type, operands: &[Self]) -> Option<Self> {
        primitive.apply(ty, operands)
    }
}

/// A constant that the program itself would compute. Arithmetic on NaNs and subnormals is left to the target.
#[derive(Clone, Copy)]
struct Portable(Constant);

impl Domain for Portable {
    fn from_constant(constant: Constant) -> Self {
        Portable(constant)
    }

    fn ty(self) -> Type {
        self.0.ty
    }

    fn apply(primitive: Primitive, ty: Type, operands: &[Self]) -> Option<Self> {
        let operands: Few<_> = operands.iter().map(|operand| operand.0).collect();
        let result = primitive.apply(ty, &operands)?;
        let is_portable =
            !primitive.is_float_arithmetic() || operands.iter().chain([&result]).all(|value| value.is_ordinary());
        is_portable.then_some(Portable(result))
    }
}

/// Runs actions that see no DAG.
#[derive(Clone, Copy)]
pub(crate) struct Meanings<'a> {
    tables: &'a Tables<'a>,
    settings: &'a [u32],
    nesting: u32,
}

impl<'a> Meanings<'a> {
    /// A meaning that reads a setting gives nothing unless `settings` has it.
    #[inline]
    pub fn new(tables: &'a Tables<'a>, settings: &'a [u32]) -> Self {
        Meanings { tables, settings, nesting: 0 }
    }

    /// The one result of a node.
    #[inline]
    pub fn result<D: Domain>(self, opcode: Opcode, ty: Type, operands: &[D]) -> Option<D> {
        match Primitive::of(opcode) {
            Some(primitive) => D::apply(primitive, ty, operands),
            None => self.results(opcode, &[ty], operands)?.pop(),
        }
    }

    /// The results of a node that is not primitive.
    pub fn results<D: Domain>(self, opcode: Opcode, types: &[Type], operands: &[D]) -> Option<Few<D>> {
        let node = self.tables.node(opcode);
        if node.meaning == 0 || self.nesting == MAX_NESTING {
            return None;
        }
        let inner = Meanings { nesting: self.nesting + 1, ..self };
        let ty = *types.first()?;
        if ty.is_packed() && node.properties.contains(Properties::FOLDS_BY_LANE) {
            return inner.by_lane(opcode, ty, operands).map(|result| Few::from_elem(result, 1));
        }
        let slots: Few<_> =
            std::iter::once(D::from_constant(Constant::new(ty, 0))).chain(operands.iter().copied()).collect();
        inner.run(node.meaning, types, &slots)
    }

    fn by_lane<D: Domain>(self, opcode: Opcode, ty: Type, operands: &[D]) -> Option<D> {
        let lane = |index| {
            let extract = |&operand: &D| match operand.ty().is_packed() {
                true => D::apply(
                    Primitive::ExtractElt,
                    operand.ty().lane(),
                    &[operand, D::from_constant(Constant::i32(index))],
                ),
                false => Some(operand),
            };
            self.result(opcode, ty.lane(), &operands.iter().map(extract).collect::<Option<Few<_>>>()?)
        };
        D::apply(Primitive::BuildVector, ty, &(0..ty.lanes()).map(lane).collect::<Option<Few<_>>>()?)
    }

    fn run<D: Domain>(self, code: u32, result_types: &[Type], slots: &[D]) -> Option<Few<D>> {
        let type_of = |place| match place {
            TypeOf::Fixed { ty } => ty,
            TypeOf::Slot { slot } => slots[usize::from(slot)].ty(),
            TypeOf::Doubled { slot } => doubled(slots[usize::from(slot)].ty()),
            TypeOf::Result { index } => result_types[usize::from(index)],
        };
        let (mut stack, mut kept) = (SmallVec::<[D; 12]>::new(), SmallVec::<[D; 8]>::new());
        let mut yields = Few::new();
        for position in code as usize.. {
            let constant = match self.tables.actions.get(position) {
                Action::Return => break,
                Action::Constant { ty, bits } => Constant { ty, bits: bits.into() },
                Action::Integer { ty, value } => Constant::integer(type_of(ty), value),
                Action::Float { ty, bits } => Constant::float(type_of(ty), f64::from_bits(bits)),
                Action::Width { ty } => Constant::i32(type_of(ty).bits()),
                Action::Setting { setting } => Constant::i32(*self.settings.get(usize::from(setting))?),
                action => {
                    match action {
                        Action::Slots { first, count } => {
                            stack.extend_from_slice(&slots[first.into()..][..count.into()])
                        }
                        Action::CompareWith { condition, bits } => {
                            let left = stack.pop()?;
                            let [right, condition] =
                                [Constant::new(left.ty(), bits.into()), Constant::i32(condition.into())];
                            let operands = [left, D::from_constant(right), D::from_constant(condition)];
                            stack.push(D::apply(Primitive::SetCc, Type::I1, &operands)?);
                        }
                        Action::Keep => kept.push(*stack.last()?),
                        Action::Kept { index } => stack.push(kept[usize::from(index)]),
                        Action::Yields { ty } => yields.push(type_of(ty)),
                        Action::Apply { opcode, count, ty, .. } => {
                            let first = stack.len() - usize::from(count);
                            let result = self.result(opcode, type_of(ty), &stack[first..])?;
                            stack.truncate(first);
                            stack.push(result);
                        }
                        Action::ApplyMany { opcode, count } => {
                            let first = stack.len() - usize::from(count);
                            kept.extend(self.results(opcode, &std::mem::take(&mut yields), &stack[first..])?);
                            stack.truncate(first);
                        }
                        _ => return None,
                    }
                    continue;
                }
            };
            stack.push(D::from_constant(constant));
        }
        Some(stack.into_iter().collect())
    }

    /// The results that a node on constants has on every target, if it has any.
    pub fn portable_results(self, opcode: Opcode, types: &[Type], operands: &[Constant]) -> Option<Few<Constant>> {
        let operands: Few<_> = operands.iter().copied().map(Portable).collect();
        let results = match *types {
            [ty] => Few::from_elem(self.result(opcode, ty, &operands)?, 1),
            _ => self.results(opcode, types, &operands)?,
        };
        Some(results.into_iter().map(|result| result.0).collect())
    }
}

/// The integer of twice the width.
pub(crate) fn doubled(ty: Type) -> Type {
    Type::int((2 * ty.bits()).clamp(1, Type::MAX_BITS))
}

impl Engine<'_> {
    /// Whether the condition of a predicate or of an operand holds.
    pub(crate) fn condition_holds(&self, code: u32, subject: &[Constant]) -> bool {
        Meanings::new(self.tables, &self.settings).run(code, &[], subject).is_some_and(|holds| holds[0].bits != 0)
    }
}

impl Dag<'_> {
    /// The value of such a node if its operands are constants, and else the node, at the cursor.
    /// `zext_or_trunc` and `sext_or_trunc` become what they stand for.
    pub fn fold_or_add(&mut self, opcode: Opcode, ty: Type, operands: &[NodeId]) -> NodeId {
        if let Some(folded) = self.fold(opcode, &[ty], operands) {
            return self.constant(ty, folded[0].bits);
        }
        match self.resolve_resize(opcode, ty, operands) {
            Ok(opcode) => self.add(opcode, ty, operands),
            Err(same) => same,
        }
    }

    /// The opcode to build for `opcode`, or the operand if it asks for a change of width that is none.
    #[inline]
    pub(crate) fn resolve_resize(&self, opcode: Opcode, ty: Type, operands: &[NodeId]) -> Result<Opcode, NodeId> {
        let extension = match opcode {
            op::ZEXT_OR_TRUNC => op::ZEXT,
            op::SEXT_OR_TRUNC => op::SEXT,
            _ => return Ok(opcode),
        };
        match ty.bits().cmp(&self[operands[0]].ty.bits()) {
            std::cmp::Ordering::Less => Ok(op::TRUNC),
            std::cmp::Ordering::Equal => Err(operands[0]),
            std::cmp::Ordering::Greater => Ok(extension),
        }
    }

    /// The results of such a node, if its operands are all constants and it folds.
    #[inline]
    pub(crate) fn fold(&self, opcode: Opcode, types: &[Type], operands: &[NodeId]) -> Option<Few<Constant>> {
        if operands.iter().any(|&operand| self[operand].opcode != op::IMM) {
            return None;
        }
        self.tables().node(opcode).properties.contains(Properties::FOLDS).then_some(())?;
        let operands: Few<_> = operands.iter().filter_map(|&operand| self.constant_value(operand)).collect();
        Meanings::new(self.tables(), &[]).portable_results(opcode, types, &operands)
    }
}
