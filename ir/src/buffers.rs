//! Empties buffers that serve one function after another.

use std::hash::Hash;

use hashbrown::HashTable;
use rustc_hash::FxHashMap;

/// Empties a buffer that is about to take some `room` entries. One that is too small is replaced by one of twice that
/// size: room that is never used costs nothing, while growing copies all of it to new pages.
pub fn clear_with_room<T>(buffer: &mut Vec<T>, room: usize) {
    buffer.clear();
    if buffer.capacity() < room {
        *buffer = Vec::new();
        buffer.reserve(2 * room);
    }
}

/// Empties a table. That takes time in its capacity, which one large function must not leave to all the rest.
pub fn clear_table<T>(table: &mut HashTable<T>) {
    if table.capacity() > 4096.max(64 * table.len()) { *table = HashTable::new() } else { table.clear() }
}

/// The same for a map.
pub(crate) fn clear_map<K: Eq + Hash, V>(map: &mut FxHashMap<K, V>) {
    map.clear();
    map.shrink_to(1024);
}
