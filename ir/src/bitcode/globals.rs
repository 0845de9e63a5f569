//! The module block: its settings, its globals and its tables. Function blocks are only located.

use std::borrow::Cow;
use std::sync::Arc;

use super::attributes::Groups;
use super::constants::{self, Builder, Memo};
use super::metadata::{self, View};
use super::stream::{Entry, Fields, Header, Stream, part};
use super::{Index, MAGIC, WRAPPER_MAGIC, block, damaged, types};
use crate::annotations::Annotations;
use crate::attributes::{CallingConvention, FunctionAttributes};
use crate::constant::{ConstantId, text_of};
use crate::error::{Result, bail, ensure};
use crate::layout::{Align, DataLayout};
use crate::module::{
    Format, Function, Global, GlobalId, GlobalKind, Linkage, Module, Options, Variable, VariableFlags, Visibility,
};
use crate::types::{Type, TypeKind};

const VERSION: u64 = 1;
const TRIPLE: u64 = 2;
const DATA_LAYOUT: u64 = 3;
const ASM: u64 = 4;
const SECTION: u64 = 5;
const VARIABLE: u64 = 7;
const FUNCTION: u64 = 8;
const OLD_ALIAS: u64 = 9;
const ALIAS: u64 = 14;
const SOURCE_FILENAME: u64 = 16;
const IFUNC: u64 = 18;

const TOO_OLD: &str = "the bitcode is older than LLVM 3.8";

pub(crate) fn read<'a>(input: &'a [u8], options: &Options<'_>) -> Result<Module<'a>> {
    let stream = Stream::new(unwrap(input)?);
    let mut record = Vec::new();
    let (header, names) = find_module(&stream, &mut record)?;
    let layout = DataLayout::choose(&find_layout(&stream, header, &mut record)?, options)?;
    let mut block = stream.open_alone(header);
    let mut reader = Reader {
        module: Module::empty(input, layout, Format::Bitcode(Box::default())),
        index: Index { stream, ..Index::default() },
        names,
        version: 0,
        sections: Vec::new(),
        groups: Groups::default(),
        no_attributes: Arc::default(),
        targets: Vec::new(),
        awaiting_bodies: Default::default(),
    };
    loop {
        match block.next(&mut record)? {
            Entry::Record(code) => reader.record(code, Fields(&record))?,
            Entry::Block(header) => reader.block(header, &mut record)?,
            Entry::End => return reader.finish(),
        }
    }
}

/// The bitcode itself, without the wrapper that some platforms add.
fn unwrap(input: &[u8]) -> Result<&[u8]> {
    if !input.starts_with(WRAPPER_MAGIC) {
        return Ok(input);
    }
    let word = |index: usize| input.as_chunks().0.get(index).map_or(0, |&bytes| u32::from_le_bytes(bytes).into());
    let inner = part(input, word(2), word(3))?;
    if inner.starts_with(MAGIC) { Ok(inner) } else { Err(damaged("its wrapper holds something else")) }
}

/// The module's block, and the table of its globals' names.
fn find_module<'a>(stream: &Stream<'a>, record: &mut Vec<u64>) -> Result<(Header, &'a [u8])> {
    let (mut top, mut module, mut names) = (stream.top_level(), None, &[][..]);
    while !top.is_exhausted()
        && let Entry::Block(header) = top.next(record)?
    {
        match header.id {
            block::MODULE => ensure!(module.replace(header).is_none(), "the bitcode has more than one module"),
            block::STRINGS => {
                stream.records(header, record, |_, fields| stream.blob(fields).map(|blob| names = blob))?
            }
            _ => {}
        }
    }
    Ok((module.ok_or_else(|| damaged("it has no module"))?, names))
}

/// Looks ahead for the layout, which comes after the types that need it.
fn find_layout(stream: &Stream<'_>, header: Header, record: &mut Vec<u64>) -> Result<String> {
    let mut block = stream.open_alone(header);
    loop {
        match block.next(record)? {
            Entry::Record(DATA_LAYOUT) => return Ok(Fields(record).text()),
            Entry::Record(VARIABLE | FUNCTION) | Entry::End => return Ok(String::new()),
            _ => {}
        }
    }
}

/// Until the end, the globals are in order of value number, which each keeps as its `offset`.
struct Reader<'a> {
    module: Module<'a>,
    index: Index<'a>,
    names: &'a [u8],
    version: u64,
    sections: Vec<String>,
    groups: Groups<'a>,
    no_attributes: Arc<FunctionAttributes<'a>>,
    /// The value numbers of a global and of its initialiser or aliasee.
    targets: Vec<(usize, u32)>,
    /// The defined functions whose blocks are still to come, in order.
    awaiting_bodies: std::collections::VecDeque<usize>,
}

impl<'a> Reader<'a> {
    fn record(&mut self, code: u64, mut fields: Fields<'_>) -> Result<()> {
        match code {
            VERSION => self.version = fields.next()?,
            TRIPLE => self.module.triple = fields.text().into(),
            SOURCE_FILENAME => self.module.source_filename = fields.text().into(),
            ASM => self.module.add_asm(&fields.text()),
            SECTION => self.sections.push(fields.text()),
            VARIABLE | FUNCTION | ALIAS => {
                if self.index.constants.len() > 0 {
                    return Err(damaged("a global comes after the constants"));
                }
                let name = match self.version {
                    0 => bail!("{TOO_OLD}"),
                    1 => Cow::Borrowed(""),
                    2 => fields.array().and_then(|[start, length]| part(self.names, start, length)).map(text_of)?,
                    newer => bail!("version {newer} of the bitcode format is not supported"),
                };
                let global = match code {
                    VARIABLE => self.variable(fields),
                    FUNCTION => self.function(fields),
                    _ => self.alias(fields),
                }?;
                self.module.globals.push(Global { name, offset: self.module.globals.len() as u32, ..global });
            }
            OLD_ALIAS => bail!("{TOO_OLD}"),
            IFUNC => bail!("`ifunc` is not supported"),
            _ => {}
        }
        Ok(())
    }

    fn global(&self, kind: GlobalKind<'a>, [ty, space, linkage, visibility, align]: [u64; 5]) -> Result<Global<'a>> {
        Ok(Global {
            linkage: decode_linkage(linkage),
            visibility: match visibility {
                1 => Visibility::Hidden,
                2 => Visibility::Protected,
                _ => Visibility::Default,
            },
            address_space: Type::checked_pointer(space)?.address_space(),
            value_type: self.index.ty(ty)?,
            align: decode_align(align)?,
            ..Global::new("".into(), 0, kind)
        })
    }

    fn variable(&mut self, mut fields: Fields<'_>) -> Result<Global<'a>> {
        let [ty, bits, initialiser, linkage, align, section] = fields.array()?;
        ensure!(bits & 2 != 0, "{TOO_OLD}");
        let mut variable = Variable::default();
        variable.flags.set(VariableFlags::CONSTANT, bits & 1 != 0);
        variable.flags.set(VariableFlags::THREAD_LOCAL, fields.at(1) != 0);
        variable.flags.set(VariableFlags::EXTERNALLY_INITIALISED, fields.at(3) != 0);
        if let Some(section) = section.checked_sub(1) {
            let name = self.sections.get(section as usize).ok_or_else(|| damaged("a section is missing"))?;
            variable.section = name.clone().into();
        }
        if let Some(value) = initialiser.checked_sub(1) {
            self.targets.push((self.module.globals.len(), value as u32));
        }
        self.global(GlobalKind::Variable(variable), [ty, bits >> 2, linkage, fields.at(0), align])
    }

    fn function(&mut self, mut fields: Fields<'_>) -> Result<Global<'a>> {
        let [ty, convention, is_declaration, linkage, attributes, align, _section, visibility] = fields.array()?;
        let (prologue, prefix, address_space) = (fields.at(2), fields.at(5), fields.at(8));
        ensure!(prologue == 0 && prefix == 0, "prefix and prologue data are not supported");
        let value_type = self.index.ty(ty)?;
        if value_type.kind() != TypeKind::Function {
            return Err(damaged("a function has another type"));
        }
        let list = self.index.attribute_list(attributes)?;
        let mut function = Function {
            convention: CallingConvention(convention as u16 & 0x3FF),
            attributes: list.map_or(&self.no_attributes, |list| &list.function).clone(),
            parameters: Vec::new(),
            body: 0..0,
            details: 0,
        };
        if let Some(list) = list {
            list.append_parameters(self.module.types.signature(value_type).parameters.len(), &mut function.parameters)?;
        }
        if is_declaration == 0 {
            self.awaiting_bodies.push_back(self.module.globals.len());
        }
        self.global(GlobalKind::Function(function), [ty, address_space, linkage, visibility, align])
    }

    fn alias(&mut self, mut fields: Fields<'_>) -> Result<Global<'a>> {
        let [ty, address_space, target, linkage] = fields.array()?;
        self.targets.push((self.module.globals.len(), target as u32));
        self.global(GlobalKind::Alias(ConstantId(0)), [ty, address_space, linkage, fields.at(0), 0])
    }

    fn block(&mut self, header: Header, record: &mut Vec<u64>) -> Result<()> {
        let (index, globals) = (&mut self.index, &mut self.module.globals);
        match header.id {
            block::INFO => index.stream.read_info(header, record)?,
            block::TYPES => index.types = types::read(&index.stream, header, &self.module.types, record)?,
            block::ATTRIBUTE_GROUPS => self.groups = index.read_attribute_groups(header, record)?,
            block::ATTRIBUTE_LISTS => index.read_attribute_lists(header, &self.groups, record)?,
            block::CONSTANTS => {
                let mut constants = std::mem::take(&mut index.constants);
                constants.read(index, header, globals.len(), record)?;
                index.constants = constants;
            }
            block::METADATA | block::METADATA_KINDS => index.metadata.read(&index.stream, header, record)?,
            block::SCOPE_NAMES => index.stream.records(header, record, |_, fields| {
                index.scope_names.push(fields.bytes().collect());
                Ok(())
            })?,
            block::FUNCTION => match self.awaiting_bodies.pop_front().map(|value| &mut globals[value].kind) {
                Some(GlobalKind::Function(function)) => {
                    (function.body, function.details) = (header.start..header.end, header.width);
                }
                _ => return Err(damaged("a body belongs to no function")),
            },
            // Before the table of names existed, they came last. That of a defined function follows an offset.
            block::SYMBOLS if self.version < 2 => index.stream.records(header, record, |code, mut fields| {
                let value = fields.take(if code == 3 { 2 } else { 1 })?.at(0);
                let global = globals.get_mut(value as usize).ok_or_else(|| damaged("a name belongs to no global"))?;
                global.name = fields.text().into();
                Ok(())
            })?,
            _ => {}
        }
        Ok(())
    }

    fn finish(self) -> Result<Module<'a>> {
        let Self { mut module, mut index, targets, awaiting_bodies, .. } = self;
        if !awaiting_bodies.is_empty() {
            return Err(damaged("a function's body is missing"));
        }
        // The order of IR text.
        module.globals.sort_by_key(|global| match global.kind {
            GlobalKind::Variable(_) => 0,
            GlobalKind::Alias(_) => 1,
            GlobalKind::Function(_) => 2,
        });
        index.globals = vec![GlobalId(0); module.globals.len()];
        module.entries().for_each(|(id, global)| index.globals[global.offset as usize] = id);
        module.index_names(0)?;

        let (mut pool, mut memo, local) = (Default::default(), Memo::default(), constants::Table::default());
        for (global, value) in targets {
            let mut builder =
                Builder { module: &module, index: &index, local: &local, pool: &mut pool, memo: &mut memo };
            let constant = builder.constant(value)?;
            match &mut module.globals[index.globals[global].index()].kind {
                GlobalKind::Variable(variable) => variable.initialiser = Some(constant),
                kind => *kind = GlobalKind::Alias(constant),
            }
        }
        module.constants = pool;

        let mut annotations = Annotations::default();
        let view = View { module: &module, index: &index, local: &metadata::Table::default() };
        index.metadata.annotations.iter().try_for_each(|&node| annotations.add(node, &view))?;
        annotations.apply(&mut module);
        module.format = Format::Bitcode(Box::new(index));
        module.verify_globals()?;
        Ok(module)
    }
}

/// Several numbers have been retired, and stand for the linkage that took their place.
fn decode_linkage(number: u64) -> Linkage {
    match number {
        1 | 16 => Linkage::WeakAny,
        2 => Linkage::Appending,
        3 => Linkage::Internal,
        4 | 18 => Linkage::LinkOnceAny,
        7 => Linkage::ExternalWeak,
        8 => Linkage::Common,
        9 | 13 | 14 => Linkage::Private,
        10 | 17 => Linkage::WeakOdr,
        11 | 19 => Linkage::LinkOnceOdr,
        12 => Linkage::AvailableExternally,
        _ => Linkage::External,
    }
}

/// An alignment is stored as its logarithm plus one, or 0 for none.
#[inline]
pub(super) fn decode_align(field: u64) -> Result<Option<Align>> {
    field
        .checked_sub(1)
        .map(|log2| Align::from_log2(log2).ok_or_else(|| damaged("an alignment is too large")))
        .transpose()
}
