//! What one node gives: its `Meaning`, `Poison`, `Undefined` and `Promises`, and the rules for floats that hold for all.
//!
//! Where a node has a choice, the source may make it as suits the rule, and the result must be right for every one.

use super::graph::{EQUAL, Expr};
use super::translate::{Frame, Role, Translator, Unspecified};
use super::typing::Typing;
use super::value::{Lane, Value};
use crate::meaning::Primitive;
use crate::rules::{Semantics, TermId};
use crate::table::{Opcode, Properties};
use crate::types::{Flags, Type};

/// Where a node is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Source,
    Result,
    /// In a guard, a computed constant or a meaning, where every node is total.
    Expression,
}

/// A node to translate.
#[derive(Clone)]
pub(super) struct Call {
    pub opcode: Opcode,
    pub side: Side,
    pub flags: Flags,
    /// The matched node whose other flags it has too, whatever they are.
    pub flags_of: Option<TermId>,
    pub types: Vec<Type>,
    pub operands: Vec<Value>,
}

impl<'t> Translator<'t> {
    /// The results of a node.
    pub fn node(&mut self, call: &Call) -> Result<Vec<Value>, Unspecified> {
        let (graph, operands) = (&mut self.graph, &call.operands);
        let ty = call.types.first().copied().unwrap_or_default();
        let value = match Primitive::of(call.opcode) {
            Some(Primitive::Bitcast) => operands[0].bitcast(graph, ty),
            Some(Primitive::ExtractElt) => {
                let lane = operands[0].extract(graph, operands[1].lane(0)).reinterpret(graph, ty.lane());
                Value { ty, lanes: std::iter::repeat_n(lane, ty.lanes() as usize).collect() }
            }
            Some(Primitive::BuildVector) if operands.len() == ty.lanes() as usize => {
                Value { ty, lanes: operands.iter().map(|lane| lane.lane(0).reinterpret(graph, ty.lane())).collect() }
            }
            Some(Primitive::BuildVector | Primitive::Imm) => return Err(self.has_no_meaning(call.opcode)),
            // The source may take any value for it. These two are what rules choose.
            None if call.side == Side::Source && self.target.node(call.opcode).origin.name == "undef" => {
                let is_ones = self.choice(Side::Source);
                let [ones, zero] = [u128::MAX, 0].map(|bits| self.graph.constant(ty.lane(), bits));
                Value::splat(ty, self.graph.select(is_ones, ones, zero))
            }
            Some(_) if ty.is_packed() => return self.lane_by_lane(call),
            None if ty.is_packed() && self.semantics(call).is_none() => return self.lane_by_lane(call),
            _ => return self.whole(call.clone()),
        };
        Ok(vec![value])
    }

    fn lane_by_lane(&mut self, call: &Call) -> Result<Vec<Value>, Unspecified> {
        let mut results: Vec<_> = call.types.iter().map(|&ty| Value { ty, lanes: Default::default() }).collect();
        for index in 0..call.types[0].lanes() as usize {
            let types = call.types.iter().map(|ty| ty.lane()).collect();
            let operands =
                call.operands.iter().map(|operand| Value::scalar(&self.graph, operand.lane(index))).collect();
            let lanes = self.whole(Call { types, operands, ..*call })?;
            results.iter_mut().zip(lanes).for_each(|(result, lane)| result.lanes.push(lane.lane(0)));
        }
        Ok(results)
    }

    fn whole(&mut self, mut call: Call) -> Result<Vec<Value>, Unspecified> {
        let ignores_nan_bits = self.target.node(call.opcode).properties.contains(Properties::IGNORES_NAN_BITS);
        let is_select = call.opcode == Primitive::Select.opcode();
        for index in 0..call.operands.len() {
            call.operands[index] = call.operands[index].map(|lane| match lane {
                _ if ignores_nan_bits => self.with_either_zero(&call, Lane::new(lane.number, lane.is_poison)),
                _ => self.with_either_zero(&call, lane),
            });
        }
        let mut results = self.results(&call)?;
        let mut poison = self.broken_promises(&call, &results)?;
        let checked = results.iter().chain(call.operands.iter().filter(|_| !is_select));
        poison.extend(checked.flat_map(|value| &value.lanes).map(|&lane| self.breaks_fast_math(&call, lane)));
        let is_poison = self.graph.any(poison);
        for result in &mut results {
            *result = result.map(|lane| {
                let lane = Lane { is_poison: self.graph.or(lane.is_poison, is_poison), ..lane };
                let lane = self.with_either_zero(&call, lane);
                if ignores_nan_bits { self.with_any_nan(lane) } else { lane }
            });
        }
        self.note_undefined(&call, &results)?;
        Ok(results)
    }

    /// The results, which are poison only through the operands.
    fn results(&mut self, call: &Call) -> Result<Vec<Value>, Unspecified> {
        let lanes: Vec<_> = call.operands.iter().flat_map(|operand| operand.lanes.iter().copied()).collect();
        let is_poison = self.graph.any(lanes.iter().map(|lane| lane.is_poison));
        let lane = match (Primitive::of(call.opcode), &*lanes) {
            (None, _) => {
                let meaning = self.meaning(call)?;
                return Ok(meaning.iter().map(|value| value.map(|lane| Lane { is_poison, ..lane })).collect());
            }
            (Some(Primitive::Freeze), &[operand]) if call.side == Side::Source => self.freeze_in_source(operand),
            (Some(Primitive::Freeze), &[operand]) => self.freeze(operand),
            (Some(Primitive::Select), &[condition, if_set, if_clear]) => {
                let lane = Lane::select(&mut self.graph, condition.bits, if_set, if_clear);
                Lane { is_poison: self.graph.or(condition.is_poison, lane.is_poison), ..lane }
            }
            (Some(Primitive::FNeg), &[operand]) => {
                let [bits, number] = [operand.bits, operand.number]
                    .map(|bits| self.graph.apply(Primitive::FNeg, call.types[0], &[bits]));
                Lane { bits, number, ..operand }
            }
            (Some(primitive), _) => {
                let operands: Vec<_> = lanes.iter().map(|lane| lane.bits).collect();
                Lane::new(self.graph.apply(primitive, call.types[0], &operands), is_poison)
            }
        };
        Ok(vec![Value::scalar(&self.graph, lane)])
    }

    fn meaning(&mut self, call: &Call) -> Result<Vec<Value>, Unspecified> {
        let (semantics, mut frame) = self.semantics(call).ok_or_else(|| self.has_no_meaning(call.opcode))?;
        if !semantics.meaning.is_empty() {
            return self.values(&mut frame, &semantics.meaning);
        }
        let mut choices = self.values(&mut frame, &semantics.choices)?.into_iter();
        let first = choices.next().ok_or_else(|| self.has_no_meaning(call.opcode))?;
        Ok(vec![choices.fold(first, |chosen, other| {
            let takes_other = self.choice(call.side);
            let lanes = other.lanes.iter().zip(chosen.lanes);
            let lanes = lanes.map(|(&other, chosen)| Lane::select(&mut self.graph, takes_other, other, chosen));
            Value { ty: chosen.ty, lanes: lanes.collect() }
        })])
    }

    /// What the prelude says of a node at these types, ready to be read on its operands.
    fn semantics(&self, call: &Call) -> Option<(&'t Semantics, Frame<'t>)> {
        let semantics = self.target.node(call.opcode).semantics.as_ref()?;
        let (terms, root) = (&semantics.terms, &semantics.terms[semantics.root]);
        let variables = root.results.iter().chain(root.operands.iter().flat_map(|&operand| &terms[operand].results));
        let types = call.types.iter().copied().chain(call.operands.iter().map(|operand| operand.ty));
        let mut frame = Frame::new(terms, Typing::of(terms, variables.copied().zip(types))?, Role::Expression);
        for (&term, operand) in root.operands.iter().zip(&call.operands) {
            frame.bind(term, vec![operand.clone()]);
        }
        Some((semantics, frame))
    }

    /// The same for a node in the DAG, whose conditions may mention its results.
    fn conditions(&self, call: &Call, results: &[Value]) -> Result<Option<(&'t Semantics, Frame<'t>)>, Unspecified> {
        if call.side == Side::Expression || self.target.node(call.opcode).semantics.is_none() {
            return Ok(None);
        }
        let (semantics, mut frame) = self.semantics(call).ok_or_else(|| self.has_no_meaning(call.opcode))?;
        frame.bind(semantics.root, results.to_vec());
        Ok(Some((semantics, frame)))
    }

    /// The conditions under which the node itself makes poison.
    fn broken_promises(&mut self, call: &Call, results: &[Value]) -> Result<Vec<Expr>, Unspecified> {
        let Some((semantics, mut frame)) = self.conditions(call, results)? else { return Ok(Vec::new()) };
        let mut poison = Vec::from_iter(semantics.poison.map(|poison| self.bits(&mut frame, poison)).transpose()?);
        for &(flag, holds) in &semantics.promises {
            let is_promised = self.has_flags(call.flags, call.flags_of, flag);
            if is_promised != Expr::FALSE {
                let holds = self.bits(&mut frame, holds)?;
                let is_broken = self.graph.not(holds);
                poison.push(self.graph.and(is_promised, is_broken));
            }
        }
        Ok(poison)
    }

    /// Records when running the node is undefined.
    ///
    /// A poison operand counts as its worst value. That is one of three for a division, and the result must stand any.
    fn note_undefined(&mut self, call: &Call, results: &[Value]) -> Result<(), Unspecified> {
        let semantics = self.target.node(call.opcode).semantics.as_ref();
        let Some(undefined) = semantics.and_then(|semantics| semantics.undefined) else { return Ok(()) };
        let extremes: [fn(Type) -> u128; 3] = [|_| 0, |ty| ty.mask(), |ty| ty.mask() / 2 + 1];
        for extreme in extremes.map(Some).into_iter().chain((call.side == Side::Result).then_some(None)) {
            let mut worst = |lane: Lane| {
                let Some(extreme) = extreme else { return self.freeze(lane) };
                let ty = self.graph.ty(lane.bits);
                let extreme = self.graph.constant(ty, extreme(ty));
                Lane::new(self.graph.select(lane.is_poison, extreme, lane.bits), Expr::FALSE)
            };
            let operands = call.operands.iter().map(|operand| operand.map(&mut worst)).collect();
            let Some((_, mut frame)) = self.conditions(&Call { operands, ..call.clone() }, results)? else { break };
            let holds = self.bits(&mut frame, undefined)?;
            let so_far =
                if call.side == Side::Source { &mut self.source_undefined } else { &mut self.result_undefined };
            *so_far = self.graph.or(*so_far, holds);
        }
        Ok(())
    }

    /// Whether an operand or a result is what `nnan` or `ninf` rules out.
    fn breaks_fast_math(&mut self, call: &Call, lane: Lane) -> Expr {
        let ty = self.graph.ty(lane.number);
        if !ty.is_float() {
            return Expr::FALSE;
        }
        let [nnan, ninf] = [Flags::NNAN, Flags::NINF].map(|flag| self.has_flags(call.flags, call.flags_of, flag));
        let graph = &mut self.graph;
        let (magnitude, infinity) = (graph.apply(Primitive::FAbs, ty, &[lane.number]), graph.float(ty, f64::INFINITY));
        let (is_nan, is_infinite) = (graph.is_nan(lane.number), graph.compare(magnitude, EQUAL, infinity));
        let breaks = [graph.and(nnan, is_nan), graph.and(ninf, is_infinite)];
        graph.any(breaks)
    }

    /// Under `nsz`, a zero that goes into or comes out of a node may have either sign.
    fn with_either_zero(&mut self, call: &Call, lane: Lane) -> Lane {
        let ty = self.graph.ty(lane.bits);
        let nsz = if ty.is_float() { self.has_flags(call.flags, call.flags_of, Flags::NSZ) } else { Expr::FALSE };
        if nsz == Expr::FALSE {
            return lane;
        }
        let flips = self.choice(call.side);
        let graph = &mut self.graph;
        let (zero, negated) = (graph.float(ty, 0.0), graph.apply(Primitive::FNeg, ty, &[lane.number]));
        let is_zero = graph.compare(lane.number, EQUAL, zero);
        let flips = graph.all([nsz, flips, is_zero]);
        Lane {
            bits: graph.select(flips, negated, lane.bits),
            number: graph.select(flips, negated, lane.number),
            ..lane
        }
    }

    /// A float whose bits are not specified if it is a NaN.
    pub fn with_any_nan(&mut self, lane: Lane) -> Lane {
        let ty = self.graph.ty(lane.bits);
        if !ty.is_float() {
            return lane;
        }
        let is_nan = self.graph.is_nan(lane.number);
        let arbitrary = self.arbitrary(lane.number, is_nan);
        let graph = &mut self.graph;
        let (is_fit, usual) = (graph.is_nan(arbitrary), graph.float(ty, f64::NAN));
        let nan = graph.select(is_fit, arbitrary, usual);
        Lane { bits: graph.select(is_nan, nan, lane.number), is_any_nan: Expr::TRUE, ..lane }
    }

    /// Arbitrary bits in place of poison.
    pub fn freeze(&mut self, lane: Lane) -> Lane {
        let arbitrary = Lane::new(self.arbitrary(lane.bits, lane.is_poison), Expr::FALSE);
        Lane::select(&mut self.graph, lane.is_poison, arbitrary, Lane { is_poison: Expr::FALSE, ..lane })
    }

    /// The source may freeze poison to what the result does, or to what it would be if its leaves were frozen.
    fn freeze_in_source(&mut self, lane: Lane) -> Lane {
        let frozen = self.freeze(lane);
        let is_arbitrary = if frozen.bits == lane.bits { Expr::FALSE } else { self.choice(Side::Source) };
        Lane::select(&mut self.graph, is_arbitrary, frozen, Lane { is_poison: Expr::FALSE, ..lane })
    }

    /// What stands in for `bits` where `condition` leaves them open. Both sides of a rule get the same, which is to
    /// say that the source chooses as the result did.
    fn arbitrary(&mut self, bits: Expr, condition: Expr) -> Expr {
        *self.stand_ins.entry((bits, condition)).or_insert_with(|| self.graph.unknown(self.graph.ty(bits)))
    }

    /// A choice that a node is free to make.
    ///
    /// A result that does what the source does has its choices in the same order. So the source's start as a copy of
    /// those, which is the likeliest way for it to agree, and its liberties say where it departs from them.
    fn choice(&mut self, side: Side) -> Expr {
        if side != Side::Source {
            return self.copied_choices.pop_front().unwrap_or_else(|| self.graph.unknown(Type::I1));
        }
        let [copied, liberty] = [(); 2].map(|()| self.graph.unknown(Type::I1));
        self.copied_choices.push_back(copied);
        self.liberties.push(liberty);
        self.graph.binary(Primitive::Xor, copied, liberty)
    }

    fn has_no_meaning(&self, opcode: Opcode) -> Unspecified {
        Unspecified(format!("`{}` has no meaning", self.target.node(opcode).origin.name))
    }
}
