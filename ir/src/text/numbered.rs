//! A table of things that text numbers, such as `%7`, `#0` and `!12`. Numbers may leave gaps.

use crate::buffers::clear_with_room;

/// Looking up takes constant time when the numbers have no gaps, as printers write them.
pub(super) struct Numbered<T>(Vec<(u32, T)>);

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Numbered<T> {
    /// Empties the table, and makes room for about `count` entries.
    pub fn clear(&mut self, count: usize) {
        clear_with_room(&mut self.0, count);
    }

    /// One past the last number that was added.
    #[inline]
    pub fn next(&self) -> u32 {
        self.0.last().map_or(0, |entry| entry.0 + 1)
    }

    /// Adds an entry. If it is out of order, call [`Numbered::sort`] before looking anything up.
    #[inline]
    pub fn push(&mut self, number: u32, value: T) {
        self.0.push((number, value));
    }

    /// Sorts the entries, and returns the later of two with the same number.
    pub fn sort(&mut self) -> Option<&(u32, T)> {
        self.0.sort_by_key(|entry| entry.0);
        self.0.windows(2).find(|pair| pair[0].0 == pair[1].0).map(|pair| &pair[1])
    }

    /// Finds an entry only if no gap comes before it.
    #[inline(always)]
    pub fn get_in_place(&self, number: u32) -> Option<&T> {
        self.0.get(number as usize).filter(|entry| entry.0 == number).map(|entry| &entry.1)
    }

    #[inline]
    pub fn get(&self, number: u32) -> Option<&T> {
        let search = || self.0.binary_search_by_key(&number, |entry| entry.0).ok().map(|index| &self.0[index].1);
        self.get_in_place(number).or_else(|| (number < self.next()).then(search)?)
    }
}
