//! Shrinks a failing kernel without making it ill defined: it drops optional effects, and then what only they used.

use rustc_hash::FxHashMap;

use super::{EFFECT, Kernel, RESULT};

impl Kernel {
    /// The smallest kernel found that `still_fails`.
    pub fn reduce(&self, mut still_fails: impl FnMut(&Kernel) -> bool) -> Kernel {
        let mut best = self.clone();
        let mut span = best.optional_lines().len().next_power_of_two();
        while span > 0 {
            let mut start = 0;
            while let Some(dropped) = best.optional_lines().get(start..).and_then(|rest| rest.chunks(span).next()) {
                let mut candidate = best.clone();
                candidate.retain_lines(|index, _| !dropped.contains(&index));
                candidate.remove_dead_code();
                candidate.remove_dead_definitions();
                if still_fails(&candidate) {
                    best = candidate;
                } else {
                    start += span;
                }
            }
            span /= 2;
        }
        best
    }

    /// The marked stores, and the calls and atomic operations whose results nothing uses.
    fn optional_lines(&self) -> Vec<usize> {
        let is_unused = |name: &str| words(&self.definitions).filter(|word| *word == name).count() == 1;
        let is_optional = |line: &str| {
            line.ends_with(RESULT)
                || line.ends_with(EFFECT)
                || definition(line).is_some_and(|(name, _)| is_unused(name))
        };
        self.definitions.lines().enumerate().filter(|(_, line)| is_optional(line)).map(|(index, _)| index).collect()
    }

    /// Removes the functions and variables that the kernel does not reach. Each is defined before its users.
    fn remove_dead_definitions(&mut self) {
        let mut kept: Vec<&str> = Vec::new();
        for item in self.definitions.rsplit("\n\n") {
            let name = words(item).find(|word| word.starts_with('@'));
            if kept.is_empty() || kept.iter().flat_map(|user| words(user)).any(|word| Some(word) == name) {
                kept.insert(0, item);
            }
        }
        self.definitions = kept.join("\n\n");
    }

    fn retain_lines(&mut self, mut keep: impl FnMut(usize, &str) -> bool) {
        let lines = self.definitions.lines().enumerate().filter(|(index, line)| keep(*index, line));
        self.definitions = lines.map(|(_, line)| line).collect::<Vec<_>>().join("\n");
    }

    /// Removes the instructions that neither have an effect nor lead to one, and the declarations that nothing calls.
    pub(super) fn remove_dead_code(&mut self) {
        let text = self.definitions.clone();
        let mut unreached: FxHashMap<&str, &str> =
            text.lines().filter_map(|line| Some((pure_result(line)?, line))).collect();
        let mut pending: Vec<&str> = text.lines().filter(|line| pure_result(line).is_none()).collect();
        while let Some(line) = pending.pop() {
            pending.extend(words(line).filter_map(|word| unreached.remove(word)));
        }
        self.retain_lines(|_, line| pure_result(line).is_none_or(|name| !unreached.contains_key(name)));
        let text = &self.definitions;
        self.declarations
            .retain(|line| line.split_inclusive([' ', '(']).any(|word| word.starts_with('@') && text.contains(word)));
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\n', ',', '(', ')'])
}

/// The name that a line defines, and its instruction.
fn definition(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("  ")?.split_once(" = ")
}

/// The name that a line defines, if the line does nothing else.
fn pure_result(line: &str) -> Option<&str> {
    let (name, instruction) = definition(line)?;
    let is_call = instruction.starts_with("call ") && !instruction.contains("@llvm.");
    (!is_call && !instruction.starts_with("atomicrmw") && !instruction.starts_with("cmpxchg")).then_some(name)
}
