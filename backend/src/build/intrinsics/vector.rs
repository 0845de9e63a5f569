//! The intrinsics that rearrange, combine or count the lanes of vectors.

use dagsel_ir as ir;
use dagsel_isel::{Flags, NodeId, Opcode, Operation, Result, Type, op};
use smallvec::smallvec;

use super::Site;
use crate::build::nodes::Condition;
use crate::build::values::{lane_count, length};
use crate::build::{Builder, Lanes, Target};

/// The most pairs of lanes that one call may combine.
const MOST_PAIRS: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub(super) enum VectorKind {
    Reduce(Opcode),
    ReduceActive(Opcode),
    PartialSum(Opcode),
    Interleave,
    Deinterleave,
    Reverse,
    Splice,
    SpliceRight,
    Extract,
    Insert,
    Transpose,
    Multiply,
    Merge,
    LastActive,
    Match,
    Steps,
    LanesBelow,
    FirstSet,
}

/// The lanes of a matrix with `rows` in each column, row by row.
fn transposed(lanes: &[NodeId], rows: usize) -> Option<Lanes> {
    lanes
        .len()
        .is_multiple_of(rows)
        .then(|| (0..rows).flat_map(|row| lanes[row..].iter().step_by(rows).copied()).collect())
}

impl<T: Target> Builder<'_, '_, T> {
    pub(super) fn vector_intrinsic(&mut self, kind: VectorKind, site: &Site<'_>) -> Result<Lanes> {
        let inputs = self.all_lanes(site.arguments)?;
        let (ty, count) = (self.lane_type(site.result), lane_count(self.module.types(), site.result));
        let operation = |opcode| Operation::new(opcode, ty).with_flags(site.flags);
        let lanes = match kind {
            VectorKind::Reduce(opcode) => Some(smallvec![self.reduce(operation(opcode), &inputs)?]),
            VectorKind::ReduceActive(opcode) => {
                let active = self.active_lanes(site.arguments[2], site.arguments[3])?;
                let total = inputs[1].iter().zip(active).fold(inputs[0][0], |total, (&lane, is_on)| {
                    let with_lane = self.flagged(opcode, site.flags, total, lane);
                    self.select(is_on, with_lane, total)
                });
                Some(smallvec![total])
            }
            VectorKind::PartialSum(_) if !inputs[1].len().is_multiple_of(count) => None,
            VectorKind::PartialSum(opcode) => {
                let add = |sums: Lanes, part: &[NodeId]| self.lanewise(operation(opcode), &[&sums[..], part]);
                Some(inputs[1].chunks(count).try_fold(inputs[0].clone(), add)?)
            }
            VectorKind::Multiply => self.multiply_matrices(site, &inputs[0], &inputs[1])?,
            VectorKind::Merge => {
                let active = self.active_lanes(site.arguments[0], site.arguments[3])?;
                Some((0..count).map(|lane| self.select(active[lane], inputs[1][lane], inputs[2][lane])).collect())
            }
            VectorKind::LastActive => {
                let choose = |last, (&lane, &is_on)| self.select(is_on, lane, last);
                Some(smallvec![inputs[0].iter().zip(&inputs[1]).fold(inputs[2][0], choose)])
            }
            VectorKind::Match => Some(self.find_matches(site, &inputs[0], &inputs[1], &inputs[2])?),
            VectorKind::Steps => Some((0..count).map(|lane| self.dag.integer(ty, lane as i64)).collect()),
            VectorKind::LanesBelow if ty != Type::I1 || self.dag[inputs[0][0]].ty != self.dag[inputs[1][0]].ty => None,
            VectorKind::LanesBelow => Some(self.lanes_below(inputs[0][0], inputs[1][0], count)),
            VectorKind::FirstSet => Some(smallvec![self.first_set(&inputs[0], ty)]),
            _ => self.rearrange(kind, site, &inputs),
        };
        lanes
            .filter(|lanes| lanes.len() == count)
            .ok_or_else(|| self.misuse(site, "lengths, types and positions that agree"))
    }

    /// The intrinsics that only choose lanes.
    fn rearrange(&self, kind: VectorKind, site: &Site<'_>, inputs: &[Lanes]) -> Option<Lanes> {
        let (first, number) = (&inputs[0], |index: usize| usize::try_from(self.number(site, index)).ok());
        let all = || inputs.iter().flatten().copied().collect::<Lanes>();
        let splice = |start: usize| Some(Lanes::from_slice(all()[..2 * first.len()].get(start..)?.get(..first.len())?));
        match kind {
            VectorKind::Interleave => transposed(&all(), first.len()),
            VectorKind::Deinterleave => transposed(first, self.module.types().fields(site.result).len()),
            VectorKind::Transpose => transposed(first, number(1).filter(|&rows| rows > 0)?),
            VectorKind::Splice => match self.signed_integer(site.arguments[2])? {
                from_end @ ..0 => splice(first.len().checked_add_signed(from_end as isize)?),
                start => splice(start as usize),
            },
            VectorKind::SpliceRight => splice(first.len().checked_sub(number(2)?)?),
            VectorKind::Extract => Some(Lanes::from_slice(first.get(number(1)?..)?.get(..length(site.result))?)),
            VectorKind::Insert => {
                let mut lanes = first.clone();
                lanes.get_mut(number(2)?..)?.get_mut(..inputs[1].len())?.copy_from_slice(&inputs[1]);
                Some(lanes)
            }
            _ => Some(first.iter().rev().copied().collect()),
        }
    }

    /// The inputs are a vector, perhaps after a value to start from. Sums and products of floats keep their order,
    /// unless they may be reassociated. Anything else is a tree, whose levels can use packed operations.
    fn reduce(&mut self, operation: Operation, inputs: &[Lanes]) -> Result<NodeId> {
        let Operation { opcode, flags, .. } = operation;
        let (mut lanes, mut rest) = (inputs[inputs.len() - 1].clone(), Lanes::new());
        if inputs.len() == 1 || flags.contains(Flags::REASSOC) {
            while lanes.len() > 1 {
                let half = lanes.len() / 2;
                rest.extend(lanes.get(2 * half).copied());
                lanes = self.lanewise(operation, &[&lanes[..half], &lanes[half..2 * half]])?;
            }
        }
        lanes.extend(rest);
        let (start, terms) = if inputs.len() == 1 { (lanes[0], &lanes[1..]) } else { (inputs[0][0], &lanes[..]) };
        Ok(terms.iter().fold(start, |total, &term| self.flagged(opcode, flags, total, term)))
    }

    fn limit_pairs(&self, site: &Site<'_>, pairs: usize) -> Result {
        if pairs as u64 > MOST_PAIRS {
            return Err(
                self.misuse(site, &format!("shorter vectors, with at most {MOST_PAIRS} pairs of lanes to combine"))
            );
        }
        Ok(())
    }

    /// Matrices are stored column by column.
    fn multiply_matrices(&mut self, site: &Site<'_>, left: &[NodeId], right: &[NodeId]) -> Result<Option<Lanes>> {
        let [rows, inner, columns] = [2, 3, 4].map(|index| self.number(site, index) as usize);
        let has_numbers =
            site.result.has_integers() || site.result.has_floats() && site.result.scalar_kind() != ir::TypeKind::Fp128;
        if !has_numbers
            || rows.checked_mul(inner) != Some(left.len())
            || inner.checked_mul(columns) != Some(right.len())
        {
            return Ok(None);
        }
        self.limit_pairs(site, left.len() * columns)?;
        let [multiply, add] = if site.result.has_floats() { [op::FMUL, op::FADD] } else { [op::MUL, op::ADD] };
        let mut lanes = Lanes::new();
        for column in right.chunks(inner) {
            for row in 0..rows {
                let factors = left[row..].iter().step_by(rows).zip(column);
                let products: Lanes = factors.map(|(&a, &b)| self.flagged(multiply, site.flags, a, b)).collect();
                lanes.extend(products.into_iter().reduce(|sum, product| self.flagged(add, site.flags, sum, product)));
            }
        }
        Ok(Some(lanes))
    }

    fn find_matches(
        &mut self,
        site: &Site<'_>,
        lanes: &[NodeId],
        needles: &[NodeId],
        mask: &[NodeId],
    ) -> Result<Lanes> {
        self.limit_pairs(site, lanes.len() * needles.len())?;
        let mut matches = Lanes::new();
        for (&lane, &is_on) in lanes.iter().zip(mask) {
            let tests: Lanes = needles.iter().map(|&needle| self.compare(Condition::Equal, lane, needle)).collect();
            let any = self.reduce(Operation::new(op::OR, Type::I1), &[tests])?;
            matches.push(self.binary(op::AND, any, is_on));
        }
        Ok(matches)
    }

    /// For each lane, whether `base` plus its index is below `limit`, without wrapping.
    fn lanes_below(&mut self, base: NodeId, limit: NodeId, count: usize) -> Lanes {
        let room = self.binary(op::USUBSAT, limit, base);
        let room = self.saturate(room, Type::I32, false);
        (0..count).map(|lane| self.compare_with(Condition::Above, room, lane as i64)).collect()
    }

    /// The index of the first lane that is not 0, or else the length.
    fn first_set(&mut self, lanes: &[NodeId], ty: Type) -> NodeId {
        let none = self.dag.integer(ty, lanes.len() as i64);
        lanes.iter().enumerate().rfold(none, |later, (index, &lane)| {
            let (is_set, index) = (self.compare_with(Condition::NotEqual, lane, 0), self.dag.integer(ty, index as i64));
            self.select(is_set, index, later)
        })
    }
}
