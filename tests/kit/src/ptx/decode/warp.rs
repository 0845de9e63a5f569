//! Operations among the threads of a warp.

use super::Decoder;
use crate::ptx::Result;
use crate::ptx::program::{Action, Collective, Lanes, SINK, Slot, Source};
use crate::ptx::types::Type;

/// What a shuffle reads from a lane that takes no part.
const UNDEFINED: u64 = 0xdead_beef;

/// The mask of the lanes that take part and whose first operand passes `test`.
fn ballot(lanes: &Lanes, test: impl Fn(u64) -> bool) -> u64 {
    (0..32).filter(|&lane| lanes[lane].is_some_and(|[value, ..]| test(value))).map(|lane| 1 << lane).sum()
}

impl Decoder<'_, '_, '_> {
    /// Takes sources of the given types, and then the member mask if the instruction has `.sync`.
    fn collective(
        &mut self,
        results: [Slot; 2],
        types: &[Type],
        function: impl Fn(usize, &Lanes) -> [u64; 2] + Send + Sync + 'static,
    ) -> Result {
        let mut sources = [Source::Constant(0); 3];
        for (source, &ty) in sources.iter_mut().zip(types) {
            *source = self.source(ty)?;
        }
        let members = self.flag("sync").then(|| self.source(Type::B32)).transpose()?;
        let collective =
            Collective { opcode: self.opcode.into(), members, results, sources, function: Box::new(function) };
        self.emit(Action::Collective(Box::new(collective)))
    }

    pub(super) fn synchronise_warp(&mut self) -> Result {
        self.collective([SINK; 2], &[], |_, _| [0; 2])
    }

    pub(super) fn active_mask(&mut self) -> Result {
        let ty = self.ty("b32")?;
        let result = self.destination(ty)?;
        self.collective([result, SINK], &[], |_, lanes| [ballot(lanes, |_| true), 0])
    }

    pub(super) fn shuffle(&mut self) -> Result {
        // The lane to read, from the own lane, the operand and the mask of the segment.
        let mode = self.required("up down bfly idx")?;
        let pick: fn(i64, i64, i64) -> i64 = match mode {
            "up" => |lane, operand, _| lane - operand,
            "down" => |lane, operand, _| lane + operand,
            "bfly" => |lane, operand, _| lane ^ operand,
            _ => |lane, operand, segment| lane & segment | operand & !segment,
        };
        let (is_up, ty) = (mode == "up", self.ty("b32")?);
        let results = self.destination_and_predicate(ty)?;
        self.collective(results, &[ty; 3], move |own, lanes| {
            let [_, operand, control] = lanes[own].unwrap_or_default().map(|value| value as i64);
            let (lane, segment) = (own as i64, control >> 8 & 31);
            let (other, bound) = (pick(lane, operand & 31, segment), lane & segment | control & 31 & !segment);
            let is_valid = if is_up { other >= bound } else { other <= bound };
            [lanes[if is_valid { other as usize } else { own }].map_or(UNDEFINED, |[value, ..]| value), is_valid.into()]
        })
    }

    pub(super) fn vote(&mut self) -> Result {
        let (count, allowed): (fn(u64, u64) -> u64, _) = match self.required("all any uni ballot")? {
            "all" => (|ayes, all| u64::from(ayes == all), "pred"),
            "any" => (|ayes, _| u64::from(ayes != 0), "pred"),
            "uni" => (|ayes, all| u64::from(ayes == 0 || ayes == all), "pred"),
            _ => (|ayes, _| ayes, "b32"),
        };
        let ty = self.ty(allowed)?;
        let result = self.destination(ty)?;
        self.collective([result, SINK], &[Type::PREDICATE], move |_, lanes| {
            [count(ballot(lanes, |vote| vote != 0), ballot(lanes, |_| true)), 0]
        })
    }

    pub(super) fn match_values(&mut self) -> Result {
        let (needs_all, ty) = (self.required("any all")? == "all", self.ty("b32 b64")?);
        let results = self.destination_and_predicate(Type::B32)?;
        self.collective(results, &[ty], move |own, lanes| {
            let equal = ballot(lanes, |value| value == lanes[own].unwrap_or_default()[0]);
            let is_unanimous = equal == ballot(lanes, |_| true);
            [if needs_all && !is_unanimous { 0 } else { equal }, is_unanimous.into()]
        })
    }

    pub(super) fn reduce(&mut self) -> Result {
        let (operation, allowed): (fn(i128, i128) -> i128, _) = match self.required("add min max and or xor")? {
            "add" => (|a, b| a + b, "u32 s32"),
            "min" => (i128::min, "u32 s32"),
            "max" => (i128::max, "u32 s32"),
            "and" => (|a, b| a & b, "b32"),
            "or" => (|a, b| a | b, "b32"),
            _ => (|a, b| a ^ b, "b32"),
        };
        let ty = self.ty(allowed)?;
        let result = self.destination(ty)?;
        self.collective([result, SINK], &[ty], move |_, lanes| {
            [lanes.iter().flatten().map(|[value, ..]| ty.value(*value)).reduce(operation).unwrap_or(0) as u64, 0]
        })
    }
}
