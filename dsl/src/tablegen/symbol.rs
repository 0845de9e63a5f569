//! Interned strings: names and string values compare and hash as integers.

use std::hash::BuildHasher;
use std::ops::Index;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// A string in [`Symbols`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Symbol(u32);

/// Every distinct string, end to end in one buffer.
#[derive(Default)]
pub(super) struct Symbols {
    text: String,
    ranges: Vec<(usize, usize)>,
    table: HashTable<(Symbol, u32)>,
}

impl Symbols {
    pub fn intern(&mut self, text: &str) -> Symbol {
        let hash = short_hash(text);
        self.find(text, hash).unwrap_or_else(|| {
            let symbol = Symbol(self.ranges.len() as u32);
            self.ranges.push((self.text.len(), self.text.len() + text.len()));
            self.text.push_str(text);
            self.table.insert_unique(widen(hash), (symbol, hash), |&(_, hash)| widen(hash));
            symbol
        })
    }

    /// The bytes held in all.
    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn get(&self, text: &str) -> Option<Symbol> {
        self.find(text, short_hash(text))
    }

    fn find(&self, text: &str, hash: u32) -> Option<Symbol> {
        let found = self.table.find(widen(hash), |&(symbol, other)| other == hash && &self[symbol] == text);
        found.map(|&(symbol, _)| symbol)
    }
}

/// The table keeps this beside each symbol, so that growing it reads no text.
fn short_hash(text: &str) -> u32 {
    FxBuildHasher.hash_one(text) as u32
}

/// The table looks at both ends of a hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Index<Symbol> for Symbols {
    type Output = str;

    fn index(&self, symbol: Symbol) -> &str {
        let (start, end) = self.ranges[symbol.0 as usize];
        &self.text[start..end]
    }
}
