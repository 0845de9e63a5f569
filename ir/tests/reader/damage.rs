//! Seeded damage to valid modules never causes a panic. The fuzzers in `fuzz/` search further.

use fastrand::Rng;

use crate::MODULES;
use crate::dump::dump;

const ROUNDS: usize = 3000;

/// How many of the damaged inputs were refused.
fn refusals(mut damaged: impl FnMut(&mut Rng) -> Vec<u8>) -> usize {
    let mut random = Rng::with_seed(1);
    (0..ROUNDS).filter(|_| dump(&damaged(&mut random)).is_err()).count()
}

#[test]
fn damaged_text() {
    for (text, ..) in MODULES {
        let tokens: Vec<&str> = text.split_inclusive([' ', '\n', '(', ',']).collect();
        let refused = refusals(|random| {
            let mut tokens = tokens.clone();
            let (place, other) = (random.usize(..tokens.len()), tokens[random.usize(..tokens.len())]);
            match random.u8(..8) {
                0 => tokens.truncate(place),
                1 => _ = tokens.remove(place),
                2 => tokens.insert(place, other),
                3 => tokens[place] = &other[random.usize(..other.len())..],
                _ => tokens[place] = other,
            }
            tokens.concat().into_bytes()
        });
        assert!(refused > ROUNDS / 2, "only {refused} were refused");
    }
}

#[test]
fn damaged_bitcode() {
    for (_, bitcode, _) in MODULES {
        let refused = refusals(|random| {
            let mut bytes = bitcode.to_vec();
            for _ in 0..random.u8(1..4) {
                bytes[random.usize(4..bitcode.len())] ^= 1 << random.u8(..8);
            }
            bytes
        });
        assert!(refused > ROUNDS / 4, "only {refused} were refused");
    }
}
