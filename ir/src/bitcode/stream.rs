//! LLVM's bitstream container: nested blocks of records, read into one reusable buffer.

use super::damaged;
use crate::error::Result;

/// How one field of an abbreviated record is stored.
#[derive(Clone, Copy)]
enum Encoding {
    Literal(u64),
    Fixed(u32),
    Variable(u32),
    Character,
}

/// What may end an abbreviated record.
#[derive(Clone, Copy)]
enum Tail {
    Array(Encoding),
    Blob,
}

struct Abbreviation {
    code: Encoding,
    fields: Vec<Encoding>,
    tail: Option<Tail>,
}

/// Literal fields take no bits, so this keeps the work in proportion to the input.
const MOST_ABBREVIATED_FIELDS: u64 = 64;
/// Abbreviations for blocks with higher ids are not kept, since no such block is read.
const KNOWN_BLOCKS: usize = 32;

/// A position in the stream. Bits beyond the end read as zeros, which the block then reports.
#[derive(Clone, Copy)]
pub(super) struct Bits<'a> {
    data: &'a [u8],
    at: usize,
}

impl<'a> Bits<'a> {
    pub fn new(data: &'a [u8]) -> Self {
        Self { data, at: 0 }
    }

    pub fn is_past_end(&self) -> bool {
        self.at > self.data.len() * 8
    }

    /// At least the next 57 bits.
    #[inline(always)]
    fn peek(&self) -> u64 {
        let byte = self.at / 8;
        let word = match self.data.get(byte..byte + 8).and_then(|bytes| bytes.try_into().ok()) {
            Some(bytes) => u64::from_le_bytes(bytes),
            None => last_word(self.data, byte),
        };
        word >> (self.at % 8)
    }

    #[inline(always)]
    fn fixed(&mut self, width: u32) -> u64 {
        let value = self.peek() & ((1 << width) - 1);
        self.at += width as usize;
        value
    }

    /// A number in chunks of `width` bits, whose top bit says that another follows.
    #[inline(always)]
    pub fn variable(&mut self, width: u32) -> u64 {
        let more = 1 << (width - 1);
        let mut chunk = self.fixed(width);
        let (mut value, mut shift) = (chunk & (more - 1), 0);
        while chunk & more != 0 && shift < 64 {
            shift += width - 1;
            chunk = self.fixed(width);
            value |= (chunk & (more - 1)).wrapping_shl(shift);
        }
        value
    }

    #[inline(always)]
    fn field(&mut self, encoding: Encoding) -> u64 {
        const CHARACTERS: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";
        match encoding {
            Encoding::Literal(value) => value,
            Encoding::Fixed(width) => self.fixed(width),
            Encoding::Variable(width) => self.variable(width),
            Encoding::Character => CHARACTERS[self.fixed(6) as usize].into(),
        }
    }

    fn align(&mut self) {
        self.at = self.at.next_multiple_of(32);
    }
}

#[cold]
fn last_word(data: &[u8], byte: usize) -> u64 {
    data.get(byte..).unwrap_or_default().iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// Where a block is, in 32-bit words.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub id: u64,
    /// The width of the number that starts each entry.
    pub width: u32,
    pub start: u32,
    pub end: u32,
}

pub(super) enum Entry {
    /// A record with this code. A blob appears as two last fields: its byte offset and its length.
    Record(u64),
    /// An inner block, which has been skipped.
    Block(Header),
    End,
}

/// The bytes, with the abbreviations that all blocks of an id share.
#[derive(Default)]
pub(super) struct Stream<'a> {
    data: &'a [u8],
    shared: [Vec<Abbreviation>; KNOWN_BLOCKS],
}

impl<'a> Stream<'a> {
    pub fn new(data: &'a [u8]) -> Self {
        Self { data, ..Self::default() }
    }

    /// The blocks that follow the magic number.
    pub fn top_level(&self) -> Block<'a, 'static> {
        Block {
            bits: Bits { data: self.data, at: 32 },
            end: self.data.len() * 8,
            width: 2,
            shared: &[],
            own: Vec::new(),
        }
    }

    /// Opens a block without its shared abbreviations, so that they can be added to meanwhile.
    pub fn open_alone(&self, header: Header) -> Block<'a, 'static> {
        let bits = Bits { data: self.data, at: header.start as usize * 32 };
        Block { bits, end: header.end as usize * 32, width: header.width, shared: &[], own: Vec::new() }
    }

    #[inline]
    pub fn open(&self, header: Header) -> Block<'a, '_> {
        Block { shared: self.shared.get(header.id as usize).map_or(&[], Vec::as_slice), ..self.open_alone(header) }
    }

    /// Shows `visit` the code and the fields of each record in a block.
    #[inline]
    pub fn records(
        &self,
        header: Header,
        record: &mut Vec<u64>,
        mut visit: impl FnMut(u64, Fields<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut block = self.open(header);
        loop {
            match block.next(record)? {
                Entry::Record(code) => visit(code, Fields(record))?,
                Entry::Block(_) => {}
                Entry::End => return Ok(()),
            }
        }
    }

    /// Takes in the block that defines shared abbreviations.
    pub fn read_info(&mut self, header: Header, record: &mut Vec<u64>) -> Result<()> {
        const SET_BLOCK: u64 = 1;
        let (mut block, mut subject) = (self.open_alone(header), usize::MAX);
        loop {
            let entry = block.next(record)?;
            let defined = std::mem::take(&mut block.own);
            if let Some(shared) = self.shared.get_mut(subject) {
                shared.extend(defined);
            }
            match entry {
                Entry::Record(SET_BLOCK) => subject = Fields(record).next()? as usize,
                Entry::End => return Ok(()),
                _ => {}
            }
        }
    }

    /// The blob that ends a record.
    pub fn blob(&self, fields: Fields<'_>) -> Result<&'a [u8]> {
        let &[.., start, length] = fields.0 else { return Err(damaged("a blob is missing")) };
        part(self.data, start, length)
    }
}

/// The bytes at an offset and a length that the input gave.
pub(super) fn part(bytes: &[u8], start: u64, length: u64) -> Result<&[u8]> {
    let part = bytes.get(start as usize..).and_then(|rest| rest.get(..length as usize));
    part.ok_or_else(|| damaged("an offset is out of range"))
}

pub(super) struct Block<'a, 's> {
    bits: Bits<'a>,
    end: usize,
    width: u32,
    shared: &'s [Abbreviation],
    own: Vec<Abbreviation>,
}

impl Block<'_, '_> {
    /// Whether no room is left for an inner block. Writers pad the top level, which has no entry to end it.
    pub fn is_exhausted(&self) -> bool {
        self.bits.at + 64 > self.end
    }

    pub fn next(&mut self, record: &mut Vec<u64>) -> Result<Entry> {
        record.clear();
        // A copy stays in registers.
        let mut bits = self.bits;
        let entry = match bits.fixed(self.width) {
            0 => Entry::End,
            1 => return self.skip_block(bits),
            2 => return self.define_abbreviations(bits, record),
            3 => {
                let code = bits.variable(6);
                let count = self.count(&mut bits)?;
                record.extend((0..count).map(|_| bits.variable(6)));
                Entry::Record(code)
            }
            id => {
                let index = id as usize - 4;
                let abbreviation = self.shared.get(index).or_else(|| self.own.get(index - self.shared.len()));
                let abbreviation = abbreviation.ok_or_else(|| damaged("an abbreviation is not defined"))?;
                let code = bits.field(abbreviation.code);
                record.extend(abbreviation.fields.iter().map(|&encoding| bits.field(encoding)));
                if let Some(tail) = abbreviation.tail {
                    bits = self.tail(bits, tail, record)?;
                }
                Entry::Record(code)
            }
        };
        self.bits.at = bits.at;
        if bits.at > self.end { Err(damaged("a record runs past the end of its block")) } else { Ok(entry) }
    }

    /// A number of things that each take at least a bit.
    #[inline(always)]
    fn count(&self, bits: &mut Bits<'_>) -> Result<usize> {
        let count = bits.variable(6) as usize;
        if count > self.end.saturating_sub(bits.at) {
            Err(damaged("a record is longer than its block"))
        } else {
            Ok(count)
        }
    }

    #[inline(never)]
    fn tail<'a>(&self, mut bits: Bits<'a>, tail: Tail, record: &mut Vec<u64>) -> Result<Bits<'a>> {
        let count = self.count(&mut bits)?;
        match tail {
            Tail::Array(encoding) => record.extend((0..count).map(|_| bits.field(encoding))),
            Tail::Blob => {
                bits.align();
                record.extend([bits.at as u64 / 8, count as u64]);
                bits.at += count * 8;
                bits.align();
            }
        }
        Ok(bits)
    }

    #[inline(never)]
    fn skip_block(&mut self, mut bits: Bits<'_>) -> Result<Entry> {
        let (id, width) = (bits.variable(8), bits.variable(4));
        bits.align();
        let words = bits.fixed(32) as usize;
        self.bits.at = bits.at + words * 32;
        if self.bits.at > self.end || words == 0 || !(2..=32).contains(&width) {
            return Err(damaged("a block is cut short, or its header is not valid"));
        }
        Ok(Entry::Block(Header {
            id,
            width: width as u32,
            start: (bits.at / 32) as u32,
            end: (self.bits.at / 32) as u32,
        }))
    }

    /// Takes in a run of definitions, and reads the entry after them.
    #[inline(never)]
    fn define_abbreviations(&mut self, mut bits: Bits<'_>, record: &mut Vec<u64>) -> Result<Entry> {
        loop {
            self.own.push(abbreviation(&mut bits).ok_or_else(|| damaged("an abbreviation is not valid"))?);
            self.bits.at = bits.at;
            if bits.fixed(self.width) != 2 {
                return self.next(record);
            }
        }
    }
}

fn abbreviation(bits: &mut Bits<'_>) -> Option<Abbreviation> {
    /// An encoding, or else the number of an array or a blob.
    fn operand(bits: &mut Bits<'_>) -> Option<Result<Encoding, u64>> {
        if bits.fixed(1) == 1 {
            return Some(Ok(Encoding::Literal(bits.variable(8))));
        }
        Some(Ok(match bits.fixed(3) {
            kind @ (1 | 2) => match (kind, bits.variable(5)) {
                (_, 0) => Encoding::Literal(0),
                (1, width @ 1..=32) => Encoding::Fixed(width as u32),
                (2, width @ 2..=32) => Encoding::Variable(width as u32),
                _ => return None,
            },
            4 => Encoding::Character,
            other => return Some(Err(other)),
        }))
    }
    let count = Some(bits.variable(5)).filter(|count| (1..=MOST_ABBREVIATED_FIELDS).contains(count))?;
    let mut abbreviation = Abbreviation { code: operand(bits)?.ok()?, fields: Vec::new(), tail: None };
    for remaining in (0..count - 1).rev() {
        let tail = match (operand(bits)?, remaining) {
            (Ok(encoding), _) => {
                abbreviation.fields.push(encoding);
                continue;
            }
            (Err(3), 1) => Tail::Array(operand(bits)?.ok()?),
            (Err(5), 0) => Tail::Blob,
            _ => return None,
        };
        abbreviation.tail = Some(tail);
        break;
    }
    Some(abbreviation)
}

/// The fields of a record that are still to be read.
#[derive(Clone, Copy)]
pub(super) struct Fields<'r>(pub &'r [u64]);

impl<'r> Fields<'r> {
    #[inline(always)]
    pub fn optional(&mut self) -> Option<u64> {
        self.0.split_off_first().copied()
    }

    #[inline(always)]
    pub fn next(&mut self) -> Result<u64> {
        self.optional().ok_or_else(too_short)
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u64; N]> {
        let (first, rest) = self.0.split_first_chunk().ok_or_else(too_short)?;
        self.0 = rest;
        Ok(*first)
    }

    pub fn take(&mut self, count: u64) -> Result<Fields<'r>> {
        self.0.split_off(..count as usize).map(Fields).ok_or_else(too_short)
    }

    /// The field so far ahead, or 0 in a record from before it was added.
    #[inline]
    pub fn at(&self, distance: usize) -> u64 {
        self.0.get(distance).copied().unwrap_or(0)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The fields as characters.
    pub fn bytes(self) -> impl Iterator<Item = u8> {
        self.0.iter().map(|&field| field as u8)
    }

    pub fn text(self) -> String {
        crate::constant::text_of(&self.bytes().collect::<Vec<u8>>()).into_owned()
    }
}

#[cold]
fn too_short() -> crate::error::Error {
    damaged("a record has too few fields")
}

/// Decodes a number that has its sign in the lowest bit.
#[inline]
pub(super) fn signed(field: u64) -> i64 {
    match (field & 1, (field >> 1) as i64) {
        (0, magnitude) => magnitude,
        (_, 0) => i64::MIN,
        (_, magnitude) => -magnitude,
    }
}
