//! Parses the top-level entities that the skim found, into a module.

use std::borrow::Cow;
use std::sync::Arc;

use smallvec::SmallVec;

use super::cursor::decode;
use super::skim::{Entity, EntityKind, Outline, skim};
use super::{GlobalUse, Index, Parser};
use crate::annotations::Annotations;
use crate::attributes::{FunctionAttributes, ParameterAttributes};
use crate::constant::Constants;
use crate::error::{Result, bail};
use crate::layout::{Align, DataLayout};
use crate::module::{
    Format, Function, Global, GlobalId, GlobalKind, Linkage, Module, Options, Variable, VariableFlags, Visibility,
};
use crate::type_table::Signature;
use crate::types::{Type, TypeKind};

pub(crate) fn read<'a>(input: &'a [u8], options: &Options<'_>) -> Result<Module<'a>> {
    let Outline { entities, globals, index, layout: (layout_offset, layout), intrinsics } = skim(input)?;
    let layout = DataLayout::choose(&layout, options).map_err(|error| error.at(layout_offset))?;
    let mut module = Module::empty(input, layout, Format::Text(Box::default()));
    module.globals = globals;
    module.index_names(0)?;
    let mut reader = Reader { module, index, early_uses: Vec::new(), no_attributes: Arc::default() };

    let of_kind = |kind| entities.iter().filter(move |entity| entity.kind == kind);
    of_kind(EntityKind::AttributeGroup).try_for_each(|entity| reader.attribute_group(entity))?;
    reader.index.groups.sort();
    entities.iter().try_for_each(|entity| reader.entity(entity))?;
    reader.declare_intrinsics(intrinsics.into_iter())?;
    for GlobalUse { global, ty, offset } in std::mem::take(&mut reader.early_uses) {
        Parser::new(&reader.module, &reader.index, 0).check_global(global, ty).map_err(|error| error.at(offset))?;
    }
    let mut annotations = Annotations::default();
    for entity in of_kind(EntityKind::NamedMetadata) {
        reader.parse(entity, |parser| parser.named_metadata(&mut annotations))?;
    }

    let Reader { mut module, index, .. } = reader;
    annotations.apply(&mut module);
    module.format = Format::Text(Box::new(index));
    module.verify_globals()?;
    Ok(module)
}

struct Reader<'a> {
    module: Module<'a>,
    index: Index<'a>,
    early_uses: Vec<GlobalUse>,
    no_attributes: Arc<FunctionAttributes<'a>>,
}

impl<'a> Reader<'a> {
    /// Runs `parse`, which must take all of the entity's text.
    fn parse<T>(&mut self, entity: &Entity, parse: impl FnOnce(&mut Parser<'_, 'a>) -> Result<T>) -> Result<T> {
        let mut parser = Parser::new(&self.module, &self.index, entity.text.start);
        parser.early_uses = Some(std::mem::take(&mut self.early_uses));
        let parsed = parse(&mut parser).map_err(|error| error.at(parser.cursor.offset().min(entity.text.end - 1)))?;
        if parser.cursor.offset() != entity.text.end {
            return Err(parser.cursor.expected(if entity.body_end > 0 { "`{`" } else { "a top-level entity" }));
        }
        self.early_uses = parser.early_uses.unwrap_or_default();
        Ok(parsed)
    }

    fn attribute_group(&mut self, entity: &Entity) -> Result<()> {
        let (number, attributes) = self.parse(entity, |parser| parser.attribute_group())?;
        self.index.groups.push(number, Arc::new(attributes));
        Ok(())
    }

    fn entity(&mut self, entity: &Entity) -> Result<()> {
        match entity.kind {
            EntityKind::Setting => match self.parse(entity, |parser| parser.setting())? {
                (b"triple", text) => self.module.triple = text,
                (b"source_filename", text) => self.module.source_filename = text,
                (b"asm", text) => self.module.add_asm(&text),
                _ => {}
            },
            EntityKind::Type => self.parse(entity, |parser| parser.type_definition())?,
            EntityKind::Variable(id) => {
                let mut constants = std::mem::take(&mut self.module.constants);
                let global = self.parse(entity, |parser| parser.variable_or_alias(&mut constants))?;
                self.module.constants = constants;
                self.define(id, global);
            }
            EntityKind::Function(id) => {
                let (mut headers, none) = (std::mem::take(&mut self.index.headers), self.no_attributes.clone());
                let global = self.parse(entity, |parser| parser.function(entity, none, &mut headers))?;
                self.index.headers = headers;
                self.define(id, global);
            }
            EntityKind::AttributeGroup | EntityKind::NamedMetadata | EntityKind::Ignored => {}
        }
        Ok(())
    }

    fn define(&mut self, id: GlobalId, parsed: Global<'a>) {
        let global = &mut self.module.globals[id.index()];
        *global = Global { name: std::mem::take(&mut global.name), offset: global.offset, ..parsed };
    }

    /// Declares the intrinsics that are used without a declaration, in order of first use.
    fn declare_intrinsics(&mut self, used: impl Iterator<Item = (&'a [u8], u32)>) -> Result<()> {
        let module = &mut self.module;
        let named = used.map(|(name, offset)| (offset, decode(name)));
        let mut missing: Vec<_> = named.filter(|(_, name)| module.find(name).is_none()).collect();
        missing.sort_unstable();
        let first = module.globals.len();
        for (offset, name) in missing {
            let value_type =
                module.types.function(Signature { result: Type::VOID, parameters: &[], variadic: true })?;
            module
                .globals
                .push(Global { value_type, ..Global::new(name, offset, GlobalKind::Function(Function::default())) });
        }
        module.index_names(first)
    }
}

impl<'a> Parser<'_, 'a> {
    /// The last keyword of a setting, and its text.
    fn setting(&mut self) -> Result<(&'a [u8], Cow<'a, str>)> {
        let first = self.cursor.word();
        let start = self.cursor;
        let key = if first == b"source_filename" { first } else { self.cursor.word() };
        match (first, key) {
            (b"module", b"asm") => {}
            (b"source_filename", _) | (b"target", b"triple" | b"datalayout") => self.cursor.expect(b'=')?,
            _ => return Err(start.expected("`triple`, `datalayout` or `asm`")),
        }
        Ok((key, self.cursor.text()?))
    }

    /// The keywords that may come first in any global. The linkage is `None` if there is no keyword for it.
    fn linkage(&mut self) -> (Option<Linkage>, Visibility) {
        let (mut linkage, mut visibility) = (None, Visibility::Default);
        loop {
            let word = self.cursor.peek_word();
            match word {
                b"private" => linkage = Some(Linkage::Private),
                b"internal" => linkage = Some(Linkage::Internal),
                b"available_externally" => linkage = Some(Linkage::AvailableExternally),
                b"linkonce" => linkage = Some(Linkage::LinkOnceAny),
                b"linkonce_odr" => linkage = Some(Linkage::LinkOnceOdr),
                b"weak" => linkage = Some(Linkage::WeakAny),
                b"weak_odr" => linkage = Some(Linkage::WeakOdr),
                b"common" => linkage = Some(Linkage::Common),
                b"appending" => linkage = Some(Linkage::Appending),
                b"extern_weak" => linkage = Some(Linkage::ExternalWeak),
                b"external" => linkage = Some(Linkage::External),
                b"hidden" => visibility = Visibility::Hidden,
                b"protected" => visibility = Visibility::Protected,
                b"default" | b"dso_local" | b"dso_preemptable" | b"dllimport" | b"dllexport" => {}
                _ => return (linkage, visibility),
            }
            self.cursor.advance(word.len());
        }
    }

    fn variable_or_alias(&mut self, constants: &mut Constants) -> Result<Global<'a>> {
        self.cursor.name()?;
        self.cursor.expect(b'=')?;
        let (linkage, visibility) = self.linkage();
        let mut variable = Variable::default();
        let mut address = Type::PTR;
        let is_alias = loop {
            let start = self.cursor;
            match self.cursor.word() {
                b"thread_local" => {
                    variable.flags |= VariableFlags::THREAD_LOCAL;
                    self.skip_arguments()?;
                }
                b"unnamed_addr" | b"local_unnamed_addr" => {}
                b"addrspace" => address = self.address_space()?,
                b"externally_initialized" => variable.flags |= VariableFlags::EXTERNALLY_INITIALISED,
                b"constant" => {
                    variable.flags |= VariableFlags::CONSTANT;
                    break false;
                }
                b"global" => break false,
                b"alias" => break true,
                b"ifunc" => return Err(start.error("`ifunc` is not supported")),
                _ => return Err(start.expected("`global`, `constant` or `alias`")),
            }
        };
        let value_type = self.ty()?;
        let mut target = None;
        if is_alias {
            self.cursor.expect(b',')?;
            let aliasee = self.aliasee(constants)?;
            address = constants.type_of(aliasee);
            if !address.is_pointer() {
                bail!("an alias must name a pointer");
            }
            target = Some(aliasee);
        } else if !matches!(linkage, Some(Linkage::External | Linkage::ExternalWeak)) {
            variable.initialiser = Some(self.constant(constants, value_type)?);
        }
        let align = self.variable_properties(&mut variable)?;
        let kind = target.map_or(GlobalKind::Variable(variable), GlobalKind::Alias);
        let (linkage, address_space) = (linkage.unwrap_or_default(), address.address_space());
        Ok(Global { linkage, visibility, address_space, value_type, align, ..Global::new("".into(), 0, kind) })
    }

    fn variable_properties(&mut self, variable: &mut Variable<'a>) -> Result<Option<Align>> {
        let mut align = None;
        while self.cursor.eat(b',') {
            if self.cursor.peek() == b'!' {
                self.attachment()?;
                continue;
            }
            let start = self.cursor;
            match self.cursor.word() {
                b"align" => align = Some(self.alignment()?),
                b"section" => variable.section = self.cursor.text()?,
                b"partition" | b"code_model" => _ = self.cursor.string()?,
                b"comdat" => self.skip_arguments()?,
                b"no_sanitize_address"
                | b"no_sanitize_hwaddress"
                | b"sanitize_address_dyninit"
                | b"sanitize_memtag" => {}
                _ => return Err(start.expected("a property of a variable")),
            }
        }
        self.function_attributes(&mut FunctionAttributes::default())?;
        Ok(align)
    }

    fn function(
        &mut self,
        entity: &Entity,
        no_attributes: Arc<FunctionAttributes<'a>>,
        headers: &mut Vec<u32>,
    ) -> Result<Global<'a>> {
        self.cursor.word();
        while self.cursor.peek() == b'!' {
            self.attachment()?;
        }
        let (linkage, visibility) = self.linkage();
        let mut function = Function {
            convention: self.calling_convention()?,
            attributes: no_attributes,
            parameters: Vec::new(),
            body: entity.text.end..entity.body_end.max(entity.text.end),
            details: headers.len() as u32,
        };
        headers.push(0);
        let value_type = self.function_signature(&mut function.parameters, headers)?;
        let (mut address, mut align) = (Type::PTR, None);
        loop {
            let start = self.cursor;
            if start.peek() == b'!' && start.offset() < entity.text.end {
                if let (b"dbg", node) = self.attachment()? {
                    headers[function.details as usize] = node;
                }
                continue;
            }
            match self.cursor.word() {
                b"unnamed_addr" | b"local_unnamed_addr" => {}
                b"addrspace" => address = self.address_space()?,
                b"section" | b"partition" | b"gc" => _ = self.cursor.string()?,
                b"comdat" | b"prefalign" => self.skip_arguments()?,
                b"align" => align = Some(self.alignment()?),
                b"personality" => _ = self.typed_constant(&mut Constants::default())?,
                b"prefix" | b"prologue" => return Err(start.error("prefix and prologue data are not supported")),
                _ => {
                    self.cursor = start;
                    self.shared_function_attributes(&mut function.attributes)?;
                    if self.cursor.offset() == start.offset() {
                        break;
                    }
                }
            }
        }
        let (linkage, address_space) = (linkage.unwrap_or_default(), address.address_space());
        let kind = GlobalKind::Function(function);
        Ok(Global { linkage, visibility, address_space, value_type, align, ..Global::new("".into(), 0, kind) })
    }

    /// From the result's attributes to the end of the parameters.
    fn function_signature(&mut self, attributes: &mut Vec<ParameterAttributes>, names: &mut Vec<u32>) -> Result<Type> {
        self.parameter_attributes(attributes, 0, 0)?;
        let result = self.ty()?;
        if self.cursor.peek() != b'@' || result.kind() == TypeKind::Function {
            return Err(self.cursor.expected("a function's name"));
        }
        self.cursor.name()?;
        let mut parameters = SmallVec::<[Type; 16]>::new();
        let variadic = self.parameter_list(|parser| {
            parameters.push(parser.ty()?);
            parser.parameter_attributes(attributes, 0, parameters.len())?;
            let named = parser.cursor.peek() == b'%';
            names.push(if named { parser.cursor.offset() } else { 0 });
            if named { parser.cursor.name().map(drop) } else { Ok(()) }
        })?;
        self.module.types.function(Signature { result, parameters: &parameters, variadic })
    }
}
