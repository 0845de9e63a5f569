//! `switch` and `indirectbr`: a binary search whose leaves are tables of blocks or short chains of comparisons.

use dagsel_ir::{self as ir, ConstantId, Instruction, Value};
use dagsel_isel::{NodeId, Result, Type, op};

use super::nodes::Condition;
use super::{Builder, Lanes, Target};

/// Up to this many cases are compared in turn.
const LONGEST_CHAIN: usize = 3;
/// A table has at most this many entries for each case.
const SPARSEST_TABLE: u64 = 6;

/// The signed values from `low` to `high`, which all go to one block.
#[derive(Clone, Copy)]
struct Case {
    low: i64,
    high: i64,
    block: ir::BlockId,
}

/// The value of a `blockaddress`. It is never null.
pub(super) fn block_address(block: ir::BlockId) -> i64 {
    i64::from(block.0) + 1
}

impl<T: Target> Builder<'_, '_, T> {
    pub(super) fn switch(&mut self, instruction: &Instruction, value: Value, default: ir::BlockId) -> Result {
        let (body, value) = (self.body, self.scalar(value)?);
        let cases = body.cases(instruction).filter(|&(_, block)| block != default);
        if self.width(value) > 64 {
            return self.compare_in_turn(value, &cases.collect::<Vec<_>>(), default);
        }
        let cases: Vec<_> =
            cases.filter_map(|(case, block)| Some((self.signed_integer(case.into())?, block))).collect();
        let is_exhaustive = body.block(default).all(|(_, only)| only.opcode == ir::Opcode::Unreachable);
        self.dispatch(value, cases, default, is_exhaustive);
        Ok(())
    }

    /// A `switch` on over 64 bits, where a search would have to sort constants of any width.
    fn compare_in_turn(&mut self, value: NodeId, cases: &[(ConstantId, ir::BlockId)], default: ir::BlockId) -> Result {
        for &(case, block) in cases {
            let case = self.scalar(case.into())?;
            let (is_equal, block) = (self.compare(Condition::Equal, value, case), self.edge_to(block));
            let next = self.new_block();
            self.branch(is_equal, block, next);
            self.dag.append_to(next);
        }
        self.chain(&[], default);
        Ok(())
    }

    pub(super) fn indirect_branch(&mut self, address: Value, targets: &[Value]) -> Result {
        let address = self.scalar(address)?;
        let cases = targets.iter().map(|target| (block_address(target.block()), target.block())).collect();
        match targets.last() {
            Some(last) => self.dispatch(address, cases, last.block(), true),
            None => T::unreachable(self),
        }
        Ok(())
    }

    fn dispatch(
        &mut self,
        value: NodeId,
        mut values: Vec<(i64, ir::BlockId)>,
        default: ir::BlockId,
        is_exhaustive: bool,
    ) {
        values.sort_unstable();
        values.dedup();
        let runs = values.chunk_by(|first, second| first.0 + 1 == second.0 && first.1 == second.1);
        let cases: Vec<Case> =
            runs.map(|run| Case { low: run[0].0, high: run[run.len() - 1].0, block: run[0].1 }).collect();
        self.search(value, &cases, (!is_exhaustive || cases.is_empty()).then_some(default));
    }

    /// Ends the current block. Without a default, the value is one of the cases.
    fn search(&mut self, value: NodeId, cases: &[Case], default: Option<ir::BlockId>) {
        if cases.len() <= LONGEST_CHAIN {
            let tested = &cases[..cases.len() - usize::from(default.is_none())];
            let tests: Vec<_> =
                tested.iter().map(|case| (self.is_between(value, case.low, case.high), case.block)).collect();
            return self.chain(&tests, default.unwrap_or_else(|| cases[tested.len()].block));
        }
        let span = cases[cases.len() - 1].high.abs_diff(cases[0].low);
        if span < SPARSEST_TABLE * cases.len() as u64 && self.engine.supports(op::BR_TABLE, Type::VOID, Type::I32) {
            return self.table(value, cases, default);
        }
        let (lower, upper) = cases.split_at(cases.len() / 2);
        let (is_lower, before) = (self.compare_with(Condition::Less, value, upper[0].low), self.dag.current_block());
        let [lower, upper] = [lower, upper].map(|half| self.detached(|builder| builder.search(value, half, default)).0);
        self.dag.append_to(before);
        self.branch(is_lower, lower, upper);
    }

    fn chain(&mut self, tests: &[(NodeId, ir::BlockId)], last: ir::BlockId) {
        for &(condition, block) in tests {
            let block = self.edge_to(block);
            self.jump_if(condition, block);
        }
        let last = self.edge_to(last);
        self.jump(last);
    }

    fn table(&mut self, value: NodeId, cases: &[Case], default: Option<ir::BlockId>) {
        let (low, high) = (cases[0].low, cases[cases.len() - 1].high);
        let index = self.with_constant(op::ADD, value, low.wrapping_neg());
        if let Some(default) = default {
            let is_outside = self.compare_with(Condition::Above, index, high - low);
            let (default, inside) = (self.edge_to(default), self.new_block());
            self.branch(is_outside, default, inside);
            self.dag.append_to(inside);
        }
        let mut operands = Lanes::from_slice(&[self.zext_or_trunc(index, Type::I32)]);
        for case in cases {
            for (block, end) in [(default.unwrap_or(case.block), case.low - low), (case.block, case.high - low + 1)] {
                if operands.len() <= end as usize {
                    let block = self.edge_to(block);
                    operands.resize(1 + end as usize, self.dag.label(block));
                }
            }
        }
        self.dag.add(op::BR_TABLE, Type::VOID, &operands);
    }
}
