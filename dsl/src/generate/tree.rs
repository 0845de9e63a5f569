//! Factors the test sequences of the rules for one root into a decision tree.
//!
//! The top of the tree jumps on the opcodes of the root's operands and on its type, so that a node meets only the
//! rules that could match it. Below that, neighbouring rules share the tests that they begin with. The order of the
//! rules is kept on every path.

use rustc_hash::FxHashMap;

use super::pool;
use crate::meaning::Primitive;
use crate::table::{Case, Opcode, Step, TableWriter, Test};
use crate::types::TypeSet;

/// With no more candidates than this, trying each is as quick as a jump.
const FEW: usize = 2;

/// What a jump looks at.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Opcode { slot: u8 },
    RootType,
}

/// Appends the tree and gives its first step. `arity` is known if all the sequences open one root of fixed arity.
pub(super) fn factor(sequences: &[Vec<Test>], arity: Option<usize>, out: &mut TableWriter) -> u32 {
    let TableWriter { steps, cases, .. } = out;
    let Some(first) = sequences.first() else { return 0 };
    let start = steps.len() as u32;
    // The right operand goes first, since whether it is a constant tells the most.
    let slots = [2, 1, 3].into_iter().filter(|&slot| usize::from(slot) <= arity.unwrap_or(0));
    let keys: Vec<_> = slots.map(|slot| Key::Opcode { slot }).chain([Key::RootType]).collect();
    if arity.is_some() {
        steps.push(Step { test: first[0], otherwise: 0 });
    }
    let sequences: Vec<_> = sequences.iter().map(|tests| &tests[usize::from(arity.is_some())..]).collect();
    let mut tree = Tree { sequences: &sequences, steps, cases, known: FxHashMap::default() };
    tree.dispatch((0..sequences.len()).collect(), &keys, &[]);
    start
}

struct Tree<'a> {
    sequences: &'a [&'a [Test]],
    steps: &'a mut Vec<Step>,
    cases: &'a mut Vec<Case>,
    /// The subtrees so far, by their candidates, the number of keys left, and the keys that are settled.
    known: FxHashMap<(Vec<usize>, usize, Vec<Key>), u32>,
}

impl Tree<'_> {
    fn dispatch(&mut self, candidates: Vec<usize>, keys: &[Key], settled: &[Key]) -> u32 {
        if candidates.is_empty() {
            return 0;
        }
        let asked = |key: &Key| candidates.iter().any(|&candidate| self.demand(candidate, *key).is_some());
        let settled: Vec<_> = settled.iter().copied().filter(asked).collect();
        let keys = &keys[keys.iter().position(asked).filter(|_| candidates.len() > FEW).unwrap_or(keys.len())..];
        let identity = (candidates, keys.len(), settled);
        if let Some(&start) = self.known.get(&identity) {
            return start;
        }
        let start = self.steps.len() as u32;
        let (candidates, _, settled) = &identity;
        match keys.split_first() {
            Some((&key, later)) => self.switch(candidates, key, later, &[settled, &[key][..]].concat()),
            None => {
                let is_open = |test: &&Test| !settled.iter().any(|&key| demand_of(**test, key) == Some(**test));
                let remaining =
                    |&candidate: &usize| self.sequences[candidate].iter().filter(is_open).copied().collect();
                let sequences: Vec<Vec<Test>> = candidates.iter().map(remaining).collect();
                self.share_prefixes(&sequences.iter().map(Vec::as_slice).collect::<Vec<_>>());
            }
        }
        self.known.insert(identity, start);
        start
    }

    fn switch(&mut self, candidates: &[usize], key: Key, later: &[Key], settled: &[Key]) {
        let demands: Vec<_> = candidates.iter().map(|&candidate| self.demand(candidate, key)).collect();
        let cases = cases(demands.iter().flatten().copied());
        let start = self.steps.len();
        self.steps.push(Step { test: Test::Fail, otherwise: 0 });
        let mut subtree = |case: Option<Test>| {
            let passes =
                |demand: &Option<Test>| demand.is_none_or(|demand| case.is_some_and(|case| implies(case, demand)));
            let left = candidates.iter().zip(&demands).filter(|(_, demand)| passes(demand)).map(|(&left, _)| left);
            self.dispatch(left.collect(), later, settled)
        };
        let otherwise = subtree(None);
        let mut cases: Vec<_> =
            cases.into_iter().map(|case| Case { key: key_of(case), step: subtree(Some(case)) }).collect();
        // Constants and integers, which are the most frequent, so come first.
        cases.sort_by_key(|case| if key == Key::RootType { case.key.trailing_zeros() } else { case.key });
        let cases = pool::append(self.cases, cases);
        let test = match key {
            Key::Opcode { slot } => Test::SwitchOnOpcode { slot, cases },
            Key::RootType => Test::SwitchOnType { cases },
        };
        self.steps[start] = Step { test, otherwise };
    }

    /// What a sequence needs a key to be, as the test of a case.
    fn demand(&self, candidate: usize, key: Key) -> Option<Test> {
        self.sequences[candidate].iter().find_map(|&test| demand_of(test, key))
    }

    /// Appends the sequences as a trie, and gives the steps that fail out of it. They lead to step 0 until patched.
    fn share_prefixes(&mut self, sequences: &[&[Test]]) -> Vec<usize> {
        let mut failing = Vec::new();
        for group in sequences.chunk_by(|a, b| a[0] == b[0]) {
            let here = self.steps.len();
            for step in failing.drain(..) {
                let step: &mut Step = &mut self.steps[step];
                step.otherwise = here as u32;
            }
            let shared = (0..group[0].len())
                .take_while(|&at| group.iter().all(|tests| tests.get(at) == Some(&group[0][at])))
                .count();
            self.steps.extend(group[0][..shared].iter().map(|&test| Step { test, otherwise: 0 }));
            let rests: Vec<_> = group.iter().map(|tests| &tests[shared..]).filter(|rest| !rest.is_empty()).collect();
            failing = self.share_prefixes(&rests);
            failing.extend(here..here + shared);
        }
        failing
    }
}

fn demand_of(test: Test, key: Key) -> Option<Test> {
    let (slot, opcode): (u8, Opcode) = match test {
        Test::Type { slot: 0, .. } => return (key == Key::RootType).then_some(test),
        Test::Opcode { slot, opcode } | Test::Open { slot, opcode, .. } => (slot, opcode),
        Test::Integer { slot, .. } | Test::Float { slot, .. } => (slot, Primitive::Imm.opcode()),
        _ => return None,
    };
    (key == Key::Opcode { slot }).then_some(Test::Opcode { slot, opcode })
}

/// Tests that exclude each other, each of which settles every demand.
fn cases(demands: impl Iterator<Item = Test>) -> Vec<Test> {
    let (mut opcodes, mut sets) = (Vec::new(), Vec::new());
    for demand in demands {
        if let Test::Type { types, .. } = demand {
            let rest = sets.iter().fold(types, |rest, &set| rest.without(set));
            let split = sets.iter().flat_map(|&set: &TypeSet| [set & types, set.without(types)]);
            sets = split.chain([rest]).filter(|set| !set.is_empty()).collect();
        } else if !opcodes.contains(&demand) {
            opcodes.push(demand);
        }
    }
    opcodes.into_iter().chain(sets.into_iter().map(|types| Test::Type { slot: 0, types })).collect()
}

fn key_of(case: Test) -> u32 {
    match case {
        Test::Opcode { opcode, .. } => opcode.0.into(),
        Test::Type { types, .. } => types.0,
        _ => unreachable!("a case tests an opcode or a type"),
    }
}

fn implies(case: Test, demand: Test) -> bool {
    match (case, demand) {
        (Test::Type { types, .. }, Test::Type { types: wanted, .. }) => types.is_subset(wanted),
        _ => case == demand,
    }
}
