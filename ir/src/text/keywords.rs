//! Keyword tables with a perfect hash, built during compilation. A look-up loops over no bytes.

const SLOTS: usize = 512;

/// Maps up to `N` keywords of at most 14 bytes to values.
pub(super) struct Keywords<T, const N: usize> {
    multiplier: u64,
    /// The entry for each hash. An unused slot names some entry that cannot match.
    slots: [u8; SLOTS],
    /// Each keyword's bytes, little-endian and padded with zeros.
    keys: [u128; N],
    values: [T; N],
}

impl<T: Copy, const N: usize> Keywords<T, N> {
    /// Joins lists of keywords. Of two that are equal the first counts.
    pub const fn new(lists: &[&[(&str, T)]]) -> Self {
        let mut table = Self { multiplier: 1, slots: [0; SLOTS], keys: [u128::MAX; N], values: [lists[0][0].1; N] };
        let (mut list, mut count) = (0, 0);
        while list < lists.len() {
            let mut index = 0;
            while index < lists[list].len() {
                let (word, value) = lists[list][index];
                (table.keys[count], table.values[count]) = (key_of(word.as_bytes()), value);
                (index, count) = (index + 1, count + 1);
            }
            list += 1;
        }
        while !table.place(count) {
            table.multiplier = table.multiplier.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(2);
        }
        table
    }

    /// Fills the slots, unless two keywords collide.
    const fn place(&mut self, count: usize) -> bool {
        let mut taken = [false; SLOTS];
        let mut index = 0;
        while index < count {
            let slot = self.slot(self.keys[index]);
            if !taken[slot] {
                (taken[slot], self.slots[slot]) = (true, index as u8);
            } else if self.keys[self.slots[slot] as usize] != self.keys[index] {
                return false;
            }
            index += 1;
        }
        true
    }

    #[inline(always)]
    const fn slot(&self, key: u128) -> usize {
        ((key as u64 ^ (key >> 64) as u64).wrapping_mul(self.multiplier) >> (64 - SLOTS.ilog2())) as usize
    }

    #[inline(always)]
    fn find(&self, key: u128) -> Option<T> {
        let index = usize::from(self.slots[self.slot(key)]);
        (*self.keys.get(index)? == key).then(|| self.values[index])
    }

    pub fn get(&self, word: &[u8]) -> Option<T> {
        (word.len() < 16).then(|| self.find(key_of(word)))?
    }

    /// The value and length of the keyword that starts `window`, if space, a comma or a parenthesis ends it.
    #[inline(always)]
    pub fn at_start(&self, window: &[u8; 16]) -> Option<(T, usize)> {
        const ONES: u128 = u128::MAX / 255;
        let bytes = u128::from_le_bytes(*window);
        // The lowest bit of this marks the first byte below `-`.
        let ends = bytes.wrapping_sub(ONES * b'-' as u128) & !bytes & (ONES * 0x80);
        Some((self.find(bytes & (ends ^ ends.wrapping_sub(1)) >> 8)?, ends.trailing_zeros() as usize / 8 % 16))
    }
}

/// A word's bytes as a number, little-endian.
pub(super) const fn key_of(word: &[u8]) -> u128 {
    let mut bytes = [0; 16];
    bytes.split_at_mut(word.len()).0.copy_from_slice(word);
    u128::from_le_bytes(bytes)
}
