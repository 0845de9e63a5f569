//! What metadata on instructions means, whichever format it came from. A hint of the wrong shape is ignored.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::attributes::ValueRange;
use crate::body::{Body, InstructionId};
use crate::constant::{Constant, ConstantId, Constants};
use crate::error::Result;
use crate::instruction::{Flags, Opcode};
use crate::layout::Align;
use crate::module::GlobalId;
use crate::types::Type;

/// An element of a metadata tuple.
pub(crate) enum Item<'a> {
    /// Another node, by a handle that only its reader understands.
    Node(u32),
    String(Cow<'a, str>),
    /// An integer of up to 64 bits.
    Integer(u64, Type),
    Float(f32),
    Global(GlobalId),
    Other,
}

pub(crate) type Items<'a> = SmallVec<[Item<'a>; 4]>;

/// A reader's metadata.
pub(crate) trait Nodes<'a> {
    /// The elements of a tuple. Any other node has none.
    fn items(&self, node: u32) -> Result<Items<'a>>;
}

/// The kinds of attachment that are kept, other than `!dbg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Attachment {
    Invariant,
    NonTemporal,
    Range,
    Loop,
    CallAlign,
    Accuracy,
}

impl Attachment {
    #[inline]
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"invariant.load" => Self::Invariant,
            b"nontemporal" => Self::NonTemporal,
            b"range" => Self::Range,
            b"llvm.loop" => Self::Loop,
            b"callalign" => Self::CallAlign,
            b"fpmath" => Self::Accuracy,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Hint {
    Flags(Flags),
    Range(ValueRange, Type),
    Accuracy(f32),
}

/// The nodes that a body has already interpreted.
pub(crate) type Hints = FxHashMap<(Attachment, u32), Option<Hint>>;

impl Body {
    pub(crate) fn attach<'a>(
        &mut self,
        id: InstructionId,
        kind: Attachment,
        node: u32,
        nodes: &impl Nodes<'a>,
    ) -> Result<()> {
        let instruction = *self.instruction(id);
        let hint = match kind {
            Attachment::Invariant => Some(Hint::Flags(Flags::INVARIANT)),
            Attachment::NonTemporal => Some(Hint::Flags(Flags::NONTEMPORAL)),
            Attachment::CallAlign if instruction.opcode == Opcode::Call => {
                for (index, align) in nodes.items(node)?.iter().filter_map(indexed_alignment) {
                    if index < instruction.operand_count as usize {
                        self.call_attributes_mut(id, index).stack_align.get_or_insert(align);
                    }
                }
                None
            }
            _ => match self.hints.get(&(kind, node)) {
                Some(&hint) => hint,
                None => *self.hints.entry((kind, node)).or_insert(interpret(kind, node, nodes)?),
            },
        };
        match hint {
            Some(Hint::Flags(flags)) => self.instructions[id.index()].flags |= flags,
            Some(Hint::Accuracy(ulps)) => self.accuracies.push((id, ulps)),
            Some(Hint::Range(range, ty)) if ty == instruction.ty.scalar() => match instruction.opcode {
                Opcode::Call => _ = self.call_attributes_mut(id, 0).range.get_or_insert(range),
                _ => self.ranges.push((id, range)),
            },
            _ => {}
        }
        Ok(())
    }
}

fn interpret<'a>(kind: Attachment, node: u32, nodes: &impl Nodes<'a>) -> Result<Option<Hint>> {
    let items = nodes.items(node)?;
    Ok(match (kind, &items[..]) {
        // The intervals are in order, so the first start and the last end cover them all.
        (Attachment::Range, &[Item::Integer(start, ty), .., Item::Integer(end, _)]) => {
            ValueRange::new(start, end, ty.scalar_bits()).map(|range| Hint::Range(range, ty))
        }
        (Attachment::Accuracy, &[Item::Float(ulps)]) => Some(Hint::Accuracy(ulps)),
        (Attachment::Loop, _) => forbids_unrolling(node, &items, nodes)?.then_some(Hint::Flags(Flags::NO_UNROLL)),
        _ => None,
    })
}

fn forbids_unrolling<'a>(own: u32, properties: &[Item<'a>], nodes: &impl Nodes<'a>) -> Result<bool> {
    for property in properties {
        let &Item::Node(property) = property else { continue };
        if property == own {
            continue;
        }
        match &nodes.items(property)?[..] {
            [Item::String(name)] if name == "llvm.loop.unroll.disable" => return Ok(true),
            [Item::String(name), Item::Integer(1, _)] if name == "llvm.loop.unroll.count" => return Ok(true),
            _ => {}
        }
    }
    Ok(false)
}

/// NVVM packs the place of a result (0) or parameter (from 1) above the 16 bits of its alignment.
pub(crate) fn indexed_alignment(item: &Item<'_>) -> Option<(usize, Align)> {
    let &Item::Integer(packed, _) = item else { return None };
    Some(((packed >> 16) as usize, Align::from_bytes(packed & 0xFFFF)?))
}

impl Item<'_> {
    pub fn of_constant(pool: &Constants, constant: ConstantId) -> Self {
        match (pool.get(constant), pool.type_of(constant)) {
            (Constant::Integer(value), ty) => Self::Integer(value, ty),
            (Constant::Float(bits), Type::FLOAT) => Self::Float(f32::from_bits(bits as u32)),
            (Constant::Global(global), _) => Self::Global(global),
            (Constant::Expression(cast), _) if cast.opcode == Opcode::AddrSpaceCast => {
                Self::of_constant(pool, cast.operands[0])
            }
            _ => Self::Other,
        }
    }
}
