//! Metadata blocks. Of debug information only files and the file and line of each scope are kept.

use super::constants::{self, Builder, Memo};
use super::stream::{Bits, Fields, Header, Stream, part};
use super::{Index, damaged};
use crate::annotations::Annotations;
use crate::constant::{Constants, text_of};
use crate::error::{Result, ensure};
use crate::metadata::{Attachment, Item, Items, Nodes};
use crate::module::{FileId, Module};

const OLD_STRING: u64 = 1;
const VALUE: u64 = 2;
const TUPLE: u64 = 3;
const NAME: u64 = 4;
const DISTINCT_TUPLE: u64 = 5;
const KIND: u64 = 6;
const NAMED: u64 = 10;
const FILE: u64 = 16;
const SUBPROGRAM: u64 = 21;
const LEXICAL_BLOCK: u64 = 22;
const LEXICAL_BLOCK_FILE: u64 = 23;
const STRINGS: u64 = 35;
const GLOBAL_ATTACHMENT: u64 = 36;
const INDEX_OFFSET: u64 = 38;
const INDEX: u64 = 39;

/// A field that names another node holds its number plus one, or 0 for none.
#[derive(Clone, Copy)]
enum Node {
    String { start: u32, end: u32 },
    Value(u32),
    Tuple { start: u32, end: u32 },
    File { name: u32, directory: u32 },
    Scope { file: u32, line: u32 },
    Other,
}

/// The metadata of a module, or of a function, whose numbers follow the module's.
#[derive(Default)]
pub(super) struct Table {
    nodes: Vec<Node>,
    elements: Vec<u32>,
    strings: Vec<u8>,
    /// The nodes of the named metadata that matters.
    pub annotations: Vec<u32>,
    /// The kinds of attachment that matter, by their numbers.
    pub kinds: Vec<(u64, Attachment)>,
}

impl Table {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.elements.clear();
        self.strings.clear();
        self.annotations.clear();
        self.kinds.clear();
    }

    pub fn read(&mut self, stream: &Stream<'_>, header: Header, record: &mut Vec<u64>) -> Result<()> {
        let (mut name, mut wanted) = (Vec::new(), false);
        stream.records(header, record, |code, mut fields| {
            match code {
                STRINGS => self.add_strings(fields.array()?, stream.blob(fields)?)?,
                NAME => {
                    name.splice(.., fields.bytes());
                    wanted = Annotations::wants(&name);
                }
                NAMED if wanted => self.annotations.extend(fields.0.iter().map(|&node| node as u32)),
                KIND => {
                    let id = fields.next()?;
                    name.splice(.., fields.bytes());
                    if let Some(kind) = Attachment::from_name(&name) {
                        self.kinds.retain(|known| known.1 != kind);
                        self.kinds.push((id, kind));
                    }
                }
                NAMED | GLOBAL_ATTACHMENT | INDEX_OFFSET | INDEX => {}
                _ => self.add_node(code, fields),
            }
            ensure!(u32::try_from(self.elements.len() | self.strings.len()).is_ok(), "the metadata is too large");
            Ok(())
        })
    }

    #[inline]
    fn add_node(&mut self, code: u64, fields: Fields<'_>) {
        let field = |index| fields.at(index) as u32;
        let node = match code {
            OLD_STRING => {
                let start = self.strings.len() as u32;
                self.strings.extend(fields.bytes());
                Node::String { start, end: self.strings.len() as u32 }
            }
            VALUE => Node::Value(field(1)),
            TUPLE | DISTINCT_TUPLE => {
                let start = self.elements.len() as u32;
                self.elements.extend(fields.0.iter().map(|&element| element as u32));
                Node::Tuple { start, end: self.elements.len() as u32 }
            }
            FILE => Node::File { name: field(1), directory: field(2) },
            SUBPROGRAM => {
                // LLVM 8 merged two fields that came before the scope's line into later flags, and set bit 2.
                let scope_line = field(if field(0) & 4 != 0 { 7 } else { 9 });
                Node::Scope { file: field(4), line: if scope_line == 0 { field(5) } else { scope_line } }
            }
            LEXICAL_BLOCK | LEXICAL_BLOCK_FILE => Node::Scope { file: field(2), line: 0 },
            _ => Node::Other,
        };
        self.nodes.push(node);
    }

    /// The blob has the length of each string, and from `offset` on their characters.
    fn add_strings(&mut self, [count, offset]: [u64; 2], blob: &[u8]) -> Result<()> {
        let mut lengths = Bits::new(part(blob, 0, offset)?);
        let mut start = self.strings.len() as u64;
        self.strings.extend_from_slice(&blob[offset as usize..]);
        for _ in 0..count {
            let end = start.saturating_add(lengths.variable(6));
            if lengths.is_past_end() || end > self.strings.len() as u64 {
                return Err(damaged("the metadata strings are cut short"));
            }
            self.nodes.push(Node::String { start: start as u32, end: end as u32 });
            start = end;
        }
        Ok(())
    }
}

/// The metadata that a function can see. A node's handle is its number.
pub(super) struct View<'v, 'a> {
    pub module: &'v Module<'a>,
    pub index: &'v Index<'a>,
    pub local: &'v Table,
}

impl<'v> View<'v, '_> {
    #[inline]
    fn node(&self, number: u32) -> (Node, &'v Table) {
        let (number, shared) = (number as usize, &self.index.metadata);
        match shared.nodes.get(number) {
            Some(&node) => (node, shared),
            None => (self.local.nodes.get(number - shared.nodes.len()).copied().unwrap_or(Node::Other), self.local),
        }
    }

    /// The characters of a string; none for any other node.
    pub fn string(&self, number: u32) -> &'v [u8] {
        match self.node(number) {
            (Node::String { start, end }, table) => &table.strings[start as usize..end as usize],
            _ => b"",
        }
    }

    /// The number of a debug scope's file, and the line on which a function's scope opens.
    #[inline]
    pub fn scope(&self, number: u32) -> Option<(u32, u32)> {
        if let Node::Scope { file, line } = self.node(number).0 { Some((file.checked_sub(1)?, line)) } else { None }
    }

    pub fn file(&self, number: u32) -> Option<FileId> {
        let Node::File { name, directory } = self.node(number).0 else { return None };
        let text = |field: u32| text_of(self.string(field.wrapping_sub(1)));
        Some(self.module.intern_file(&text(directory), &text(name)))
    }
}

impl<'a> Nodes<'a> for View<'_, 'a> {
    fn items(&self, node: u32) -> Result<Items<'a>> {
        let (Node::Tuple { start, end }, table) = self.node(node) else { return Ok(Items::new()) };
        let (pool, memo, local) = (&mut Constants::default(), &mut Memo::default(), &constants::Table::default());
        let mut builder = Builder { module: self.module, index: self.index, local, pool, memo };
        let item = |&field: &u32| {
            let Some(number) = field.checked_sub(1) else { return Ok(Item::Other) };
            Ok(match self.node(number).0 {
                Node::String { .. } => Item::String(text_of(self.string(number)).into_owned().into()),
                Node::Value(value) => {
                    let constant = builder.constant(value)?;
                    Item::of_constant(builder.pool, constant)
                }
                _ => Item::Node(number),
            })
        };
        table.elements[start as usize..end as usize].iter().map(item).collect()
    }
}
