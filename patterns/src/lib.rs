//! The rules of dagsel's built-in targets.
