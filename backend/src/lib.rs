//! The parts of dagsel's back ends that cannot be rules.
