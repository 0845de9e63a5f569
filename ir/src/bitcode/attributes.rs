//! Attribute groups, and the lists of them that functions and calls name.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::stream::{Fields, Header, signed};
use super::{Index, damaged};
use crate::attributes::{
    Access, DenormalKind, DenormalMode, FunctionAttributes, MemoryEffects, ParameterAttributes, ParameterFlags,
    ValueRange,
};
use crate::error::Result;
use crate::layout::Align;

// The attributes that have a value.
const ALIGN: u64 = 1;
const BY_VALUE: u64 = 3;
const STACK_ALIGN: u64 = 25;
const STRUCT_RETURN: u64 = 29;
const ELEMENT_TYPE: u64 = 77;
const MEMORY: u64 = 86;
const RANGE: u64 = 92;
const CAPTURES: u64 = 102;
const DENORMAL_ENVIRONMENT: u64 = 106;

/// The keyword of an attribute that has no value, if it is one that is kept.
fn keyword(id: u64) -> &'static [u8] {
    match id {
        2 => b"alwaysinline",
        6 => b"minsize",
        9 => b"noalias",
        10 => b"nobuiltin",
        11 => b"nocapture",
        14 => b"noinline",
        17 => b"noreturn",
        18 => b"nounwind",
        19 => b"optsize",
        20 => b"readnone",
        21 => b"readonly",
        24 => b"signext",
        34 => b"zeroext",
        37 => b"optnone",
        39 => b"nonnull",
        43 => b"convergent",
        45 => b"argmemonly",
        49 => b"inaccessiblememonly",
        50 => b"inaccessiblemem_or_argmemonly",
        52 => b"writeonly",
        53 => b"speculatable",
        54 => b"strictfp",
        61 => b"willreturn",
        63 => b"nosync",
        _ => b"",
    }
}

pub(super) enum Group<'a> {
    Function(Arc<FunctionAttributes<'a>>),
    /// For the result (0) or a parameter (from 1).
    Parameter(u64, ParameterAttributes),
}

pub(super) type Groups<'a> = FxHashMap<u64, Group<'a>>;

/// All the attributes of a function or a call.
#[derive(Default)]
pub(super) struct List<'a> {
    pub function: Arc<FunctionAttributes<'a>>,
    parameters: Vec<(u64, ParameterAttributes)>,
}

impl List<'_> {
    /// Appends the attributes of the result and of so many parameters, as far as any has some.
    #[inline]
    pub fn append_parameters(&self, count: usize, out: &mut Vec<ParameterAttributes>) -> Result<()> {
        let first = out.len();
        for &(index, attributes) in &self.parameters {
            if index > count as u64 {
                return Err(damaged("an attribute is for a parameter that does not exist"));
            }
            *ParameterAttributes::slot(out, first, index as usize) = attributes;
        }
        Ok(())
    }
}

impl<'a> Index<'a> {
    /// The list that a function or a call names, where 0 is none.
    #[inline]
    pub(super) fn attribute_list(&self, id: u64) -> Result<Option<&List<'a>>> {
        let find = |index| self.attribute_lists.get(index as usize).ok_or_else(|| damaged("attributes are missing"));
        id.checked_sub(1).map(find).transpose()
    }

    pub(super) fn read_attribute_lists(
        &mut self,
        header: Header,
        groups: &Groups<'a>,
        record: &mut Vec<u64>,
    ) -> Result<()> {
        self.stream.records(header, record, |_, fields| {
            let mut list = List::default();
            for id in fields.0 {
                match groups.get(id).ok_or_else(|| damaged("an attribute group is missing"))? {
                    Group::Function(attributes) => list.function = attributes.clone(),
                    Group::Parameter(_, ParameterAttributes::NONE) => {}
                    &Group::Parameter(index, attributes) => list.parameters.push((index, attributes)),
                }
            }
            self.attribute_lists.push(list);
            Ok(())
        })
    }

    pub(super) fn read_attribute_groups(&self, header: Header, record: &mut Vec<u64>) -> Result<Groups<'a>> {
        let mut groups = Groups::default();
        self.stream.records(header, record, |_, mut fields| {
            let [id, index] = fields.array()?;
            let (mut function, mut parameter) = (FunctionAttributes::default(), ParameterAttributes::NONE);
            while !fields.is_empty() {
                self.attribute(&mut fields, &mut function, &mut parameter)?;
            }
            let for_function = index == u32::MAX.into();
            groups.insert(
                id,
                if for_function { Group::Function(function.into()) } else { Group::Parameter(index, parameter) },
            );
            Ok(())
        })?;
        Ok(groups)
    }

    /// Adds the next attribute to whichever of the two it can belong to.
    fn attribute(
        &self,
        fields: &mut Fields<'_>,
        function: &mut FunctionAttributes<'a>,
        parameter: &mut ParameterAttributes,
    ) -> Result<()> {
        match fields.next()? {
            // A keyword, or from 5 on an attribute with a type.
            form @ (0 | 5 | 6) => {
                let id = fields.next()?;
                let ty = (form == 6).then(|| self.ty(fields.next()?)).transpose()?;
                if let BY_VALUE | STRUCT_RETURN = id {
                    parameter.flags |=
                        if id == BY_VALUE { ParameterFlags::BY_VALUE } else { ParameterFlags::STRUCT_RETURN };
                }
                if let BY_VALUE | STRUCT_RETURN | ELEMENT_TYPE = id {
                    parameter.pointee = ty.unwrap_or_default();
                }
                function.add_keyword(keyword(id));
                parameter.add_keyword(keyword(id));
            }
            1 => match fields.array()? {
                [ALIGN, bytes] => parameter.align = Some(Align::checked(bytes)?),
                [STACK_ALIGN, bytes] => parameter.stack_align = Some(Align::checked(bytes)?),
                [CAPTURES, 0] => parameter.flags |= ParameterFlags::NO_CAPTURE,
                [MEMORY, bits] => function.memory = memory_effects(bits),
                [DENORMAL_ENVIRONMENT, bits] => {
                    let (general, float) = (denormal_mode(bits), denormal_mode(bits >> 4));
                    function.denormal_f32 = Some(float).filter(|&float| float != general);
                    function.denormal = Some(general).filter(|&mode| mode != DenormalMode::default() || mode == float);
                }
                _ => {}
            },
            form @ (3 | 4) => {
                let key = terminated_text(fields)?;
                let value = if form == 4 { terminated_text(fields)? } else { String::new() };
                parameter.add_string(key.as_bytes());
                function.add_string(key.into(), value.into())?;
            }
            7 => {
                let [id, bits] = fields.array()?;
                let range = range(fields, bits)?;
                if id == RANGE {
                    parameter.range = range;
                }
            }
            8 => {
                let [_, count, bits] = fields.array()?;
                (0..count).try_for_each(|_| range(fields, bits).map(drop))?;
            }
            _ => return Err(damaged("an attribute is of an unknown form")),
        }
        Ok(())
    }
}

fn terminated_text(fields: &mut Fields<'_>) -> Result<String> {
    let length = fields.0.iter().position(|&field| field == 0).unwrap_or(fields.0.len());
    let text = fields.take(length as u64)?.text();
    fields.next().map(|_| text)
}

/// Reads the bounds of a range of integers of this width.
pub(super) fn range(fields: &mut Fields<'_>, bits: u64) -> Result<Option<ValueRange>> {
    if bits > 64 {
        let word_counts = fields.next()?;
        return fields.take((word_counts >> 32) + (word_counts & u64::from(u32::MAX))).map(|_| None);
    }
    let [start, end] = fields.array()?.map(|bound| signed(bound) as u64);
    Ok(ValueRange::new(start, end, bits as u32))
}

/// Two bits for each place. LLVM 21 put `errno` before the other memory, and here it counts as part of it.
fn memory_effects(bits: u64) -> MemoryEffects {
    let access = |place: u32| Access::from_bits_truncate((bits >> (2 * place)) as u8);
    MemoryEffects { arguments: access(0), inaccessible: access(1), other: access(2) | access(3) }
}

fn denormal_mode(bits: u64) -> DenormalMode {
    use DenormalKind::*;
    let kind = |bits: u64| [Ieee, PreserveSign, PositiveZero, Dynamic][bits as usize & 3];
    DenormalMode { output: kind(bits), input: kind(bits >> 2) }
}
