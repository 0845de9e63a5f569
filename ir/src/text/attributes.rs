//! Calling conventions, and the attributes of parameters, functions and calls.

use std::sync::Arc;

use super::Parser;
use super::cursor::Cursor;
use crate::attributes::{
    Access, CallingConvention, DenormalKind, DenormalMode, FunctionAttributes, MemoryEffects, ParameterAttributes,
    ParameterFlags, ValueRange,
};
use crate::error::{Result, ensure};
use crate::layout::Align;

/// The function attributes that are dropped. They must be known, to tell them from what follows a call.
const IGNORED: &str = "alignstack allockind allocsize builtin cold coro_elide_safe coro_only_destroy_when_complete \
    disable_sanitizer_instrumentation flatten fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable \
    mustprogress naked nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree \
    noimplicitfloat noipa nomerge nonlazybind nooutline noprofile norecurse noredzone nosanitize_bounds \
    nosanitize_coverage null_pointer_is_valid optdebug optforfuzzing presplitcoroutine returns_twice safestack \
    sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag \
    sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type \
    shadowcallstack skipprofile speculative_load_hardening ssp sspreq sspstrong uwtable vscale_range";

impl<'m, 'a> Parser<'m, 'a> {
    #[inline]
    pub(super) fn calling_convention(&mut self) -> Result<CallingConvention> {
        if !matches!(self.cursor.peek(), b'c' | b'f' | b'p' | b's' | b't')
            || matches!(self.cursor.window(), Some(b"floa" | b"ptr "))
        {
            return Ok(CallingConvention::C);
        }
        let word = self.cursor.peek_word();
        let convention = match word {
            b"ccc" => CallingConvention::C,
            b"fastcc" => CallingConvention::FAST,
            b"coldcc" => CallingConvention::COLD,
            b"ptx_kernel" => CallingConvention::PTX_KERNEL,
            b"ptx_device" => CallingConvention::PTX_DEVICE,
            b"spir_func" => CallingConvention::SPIR_FUNCTION,
            b"spir_kernel" => CallingConvention::SPIR_KERNEL,
            b"preserve_mostcc" => CallingConvention(14),
            b"preserve_allcc" => CallingConvention(15),
            b"swiftcc" => CallingConvention(16),
            b"tailcc" => CallingConvention(18),
            b"preserve_nonecc" => CallingConvention(21),
            [b'c', b'c'] | [b'c', b'c', b'0'..=b'9', ..] => {
                self.cursor.advance(2);
                let number = self.cursor.number()?;
                ensure!(number < 1024, "{number} is not a calling convention");
                return Ok(CallingConvention(number as u16));
            }
            _ => return Ok(CallingConvention::C),
        };
        self.cursor.advance(word.len());
        Ok(convention)
    }

    /// The number after `align`.
    #[inline]
    pub(super) fn alignment(&mut self) -> Result<Align> {
        let start = self.cursor.offset();
        let bytes = match self.cursor.peek() {
            b'(' => self.parenthesised(|parser| parser.cursor.number()),
            _ => self.cursor.number(),
        };
        Align::checked(bytes?).map_err(|error| error.at(start))
    }

    /// Skips a parenthesised list, if there is one.
    pub(super) fn skip_arguments(&mut self) -> Result<()> {
        if self.cursor.peek() == b'(' { self.cursor.skip_brackets() } else { Ok(()) }
    }

    /// Reads any attributes of a result (0) or a parameter (from 1) into a list that starts at `first`.
    #[inline(always)]
    pub(super) fn parameter_attributes(
        &mut self,
        list: &mut Vec<ParameterAttributes>,
        first: usize,
        index: usize,
    ) -> Result<()> {
        self.cursor.eat_word(b"noundef");
        // This rules out values and the common types, whose words would be scanned in vain.
        let may_follow = match self.cursor.peek() {
            b'i' | b'p' | b'd' => !matches!(self.cursor.peek_at(1), b'0'..=b'9' | b't' | b'o'),
            byte => matches!(byte, b'"' | b'a' | b'b' | b'c' | b'e' | b'n' | b'r' | b's' | b'w' | b'z'),
        };
        if may_follow { self.some_parameter_attributes(list, first, index) } else { Ok(()) }
    }

    #[inline(never)]
    fn some_parameter_attributes(
        &mut self,
        list: &mut Vec<ParameterAttributes>,
        first: usize,
        index: usize,
    ) -> Result<()> {
        let mut attributes = ParameterAttributes::NONE;
        while self.parameter_attribute(&mut attributes)? {}
        if attributes != ParameterAttributes::NONE {
            *ParameterAttributes::slot(list, first, index) = attributes;
        }
        Ok(())
    }

    fn parameter_attribute(&mut self, attributes: &mut ParameterAttributes) -> Result<bool> {
        let start = self.cursor;
        match self.cursor.word() {
            b"" if start.peek() == b'"' => {
                attributes.add_string(self.cursor.string()?);
                if self.cursor.eat(b'=') {
                    self.cursor.string()?;
                }
            }
            b"align" => attributes.align = Some(self.alignment()?),
            b"alignstack" => attributes.stack_align = Some(self.alignment()?),
            word @ (b"byval" | b"sret") => {
                attributes.flags |=
                    if word == b"sret" { ParameterFlags::STRUCT_RETURN } else { ParameterFlags::BY_VALUE };
                attributes.pointee = self.parenthesised(Self::ty)?;
            }
            b"elementtype" => attributes.pointee = self.parenthesised(Self::ty)?,
            b"captures" => {
                let mut ahead = self.cursor;
                if ahead.eat(b'(') && ahead.eat_word(b"none") && ahead.eat(b')') {
                    attributes.flags |= ParameterFlags::NO_CAPTURE;
                    self.cursor = ahead;
                } else {
                    self.cursor.skip_brackets()?;
                }
            }
            b"range" => attributes.range = self.parenthesised(Self::range)?,
            b"dereferenceable"
            | b"dereferenceable_or_null"
            | b"nofpclass"
            | b"initializes"
            | b"byref"
            | b"inalloca"
            | b"preallocated"
            | b"dead_on_return" => self.skip_arguments()?,
            word if attributes.add_keyword(word) => {}
            _ => {
                self.cursor = start;
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn range(&mut self) -> Result<Option<ValueRange>> {
        let ty = self.ty()?;
        ensure!(ty.is_integer(), "a `range` is of integers");
        let start = self.cursor.wrapping_integer()?;
        self.cursor.expect(b',')?;
        Ok(ValueRange::new(start, self.cursor.wrapping_integer()?, ty.scalar_bits()))
    }

    /// `attributes #N = { ... }`. Here an unknown keyword can only be a newer attribute, and is dropped.
    pub(super) fn attribute_group(&mut self) -> Result<(u32, FunctionAttributes<'a>)> {
        self.cursor.word();
        self.cursor.expect(b'#')?;
        let number = self.cursor.id()?;
        self.cursor.expect(b'=')?;
        self.cursor.expect(b'{')?;
        let mut attributes = FunctionAttributes::default();
        while !self.cursor.eat(b'}') {
            if !self.function_attribute(&mut attributes, true)? {
                return Err(self.cursor.expected("an attribute"));
            }
        }
        Ok((number, attributes))
    }

    /// The group that a `#N` at the cursor names. Like LLVM, this takes one that is not defined as empty.
    #[inline]
    pub(super) fn group(&mut self) -> Result<Option<&'m Arc<FunctionAttributes<'a>>>> {
        if self.cursor.peek() != b'#' || !self.cursor.peek_at(1).is_ascii_digit() {
            return Ok(None);
        }
        self.cursor.step();
        Ok(self.index.groups.get(self.cursor.id()?))
    }

    /// Adds to a function's attributes. The usual lone group is shared and not copied.
    pub(super) fn shared_function_attributes(&mut self, shared: &mut Arc<FunctionAttributes<'a>>) -> Result<()> {
        let none = FunctionAttributes::default();
        if **shared == none
            && let Some(group) = self.group()?
        {
            *shared = group.clone();
        }
        let mut more = FunctionAttributes::default();
        self.function_attributes(&mut more)?;
        if more != none {
            Arc::make_mut(shared).add_all(&more);
        }
        Ok(())
    }

    pub(super) fn function_attributes(&mut self, attributes: &mut FunctionAttributes<'a>) -> Result<()> {
        loop {
            let start = self.cursor.offset();
            if let Some(group) = self.group()? {
                attributes.add_all(group);
            }
            if !self.function_attribute(attributes, false)? && self.cursor.offset() == start {
                return Ok(());
            }
        }
    }

    fn function_attribute(&mut self, attributes: &mut FunctionAttributes<'a>, in_group: bool) -> Result<bool> {
        let start = self.cursor;
        if start.peek() == b'"' {
            let key = self.cursor.text()?;
            if self.cursor.peek() != b':' {
                let value = if self.cursor.eat(b'=') { self.cursor.text()? } else { "".into() };
                attributes.add_string(key, value).map_err(|error| error.at(start.offset()))?;
                return Ok(true);
            }
        }
        let word = self.cursor.word();
        match word {
            _ if word.is_empty() || self.cursor.peek() == b':' => self.cursor = start,
            b"memory" => attributes.memory = self.memory_effects()?,
            b"denormal_fpenv" => self.denormal_environment(attributes)?,
            b"define" | b"declare" => self.cursor = start,
            _ if attributes.add_keyword(word) => {}
            _ if in_group || IGNORED.as_bytes().split(|&byte| byte == b' ').any(|known| known == word) => {
                if self.cursor.eat(b'=') {
                    self.cursor.number()?;
                }
                self.skip_arguments()?;
            }
            _ => self.cursor = start,
        }
        Ok(self.cursor.offset() != start.offset())
    }

    fn memory_effects(&mut self) -> Result<MemoryEffects> {
        let mut effects = MemoryEffects::everywhere(Access::empty());
        self.cursor.expect(b'(')?;
        self.list(b')', |parser| {
            let place = parser.cursor.key();
            let start = parser.cursor;
            let access = match parser.cursor.word() {
                b"none" => Access::empty(),
                b"read" => Access::READ,
                b"write" => Access::WRITE,
                b"readwrite" => Access::all(),
                _ => return Err(start.expected("`none`, `read`, `write` or `readwrite`")),
            };
            match place {
                b"" => effects = MemoryEffects::everywhere(access),
                b"argmem" => effects.arguments = access,
                b"inaccessiblemem" => effects.inaccessible = access,
                // The state of other targets' processors.
                _ if place.starts_with(b"target_mem") => {}
                _ => effects.other |= access,
            }
            Ok(())
        })?;
        Ok(effects)
    }

    /// `(output|input, float: output|input)`
    fn denormal_environment(&mut self, attributes: &mut FunctionAttributes<'a>) -> Result<()> {
        let kind = |cursor: &mut Cursor<'_>| {
            let start = *cursor;
            DenormalKind::parse(cursor.word()).ok_or_else(|| start.expected("a denormal mode"))
        };
        self.cursor.expect(b'(')?;
        self.list(b')', |parser| {
            let for_float = parser.cursor.key() == b"float";
            let output = kind(&mut parser.cursor)?;
            let input = if parser.cursor.eat(b'|') { kind(&mut parser.cursor)? } else { output };
            let mode = if for_float { &mut attributes.denormal_f32 } else { &mut attributes.denormal };
            *mode = Some(DenormalMode { output, input });
            Ok(())
        })
    }
}

impl<'a> Cursor<'a> {
    /// Moves past `word:` if it is next, and returns the word.
    pub(super) fn key(&mut self) -> &'a [u8] {
        let mut ahead = *self;
        let word = ahead.word();
        if !ahead.eat(b':') {
            return b"";
        }
        *self = ahead;
        word
    }

    /// The low 64 bits of a decimal integer.
    fn wrapping_integer(&mut self) -> Result<u64> {
        let sign = usize::from(self.peek() == b'-');
        let (magnitude, length) = self.peek_digits(sign);
        if length == 0 {
            return Err(self.expected("an integer"));
        }
        self.advance(sign + length);
        Ok(if sign == 1 { magnitude.wrapping_neg() } else { magnitude })
    }
}
