//! The three little languages in a table: matcher steps, actions and pieces of assembly text.

use super::encoding::{encoded_enums, encoded_structs};
use super::{Opcode, Run};
use crate::types::{Flags, Relation, Type, TypeSet};

/// The matcher keeps the nodes that it has reached in this many slots. Slot 0 is the root.
pub const SLOTS: usize = 256;

/// Stands for "all the rest" in a count of operands.
pub const ANY_COUNT: u8 = u8::MAX;

encoded_structs! {
    /// One step of a matcher.
    pub struct Step {
        pub test: Test,
        /// The step to go on with if the test fails. If it holds, the next one runs.
        pub otherwise: u32,
    }

    /// One way out of a switch.
    pub struct Case {
        /// An [`Opcode`], or a [`TypeSet`].
        pub key: u32,
        pub step: u32,
    }

    /// A piece of an instruction's text: words that never change, and what comes after them.
    pub struct Piece {
        pub text: Run,
        pub then: Insert,
    }
}

impl Case {
    /// Whether it is the way for a node with this opcode, in a [`Test::SwitchOnOpcode`].
    #[inline]
    pub fn takes_opcode(self, opcode: Opcode) -> bool {
        self.key == u32::from(opcode.0)
    }

    /// Whether it is the way for a node of this type, in a [`Test::SwitchOnType`].
    #[inline]
    pub fn takes_type(self, ty: Type) -> bool {
        TypeSet(self.key).contains(ty)
    }
}

encoded_enums! {
    /// What a matcher asks of the nodes in its slots.
    pub enum Test {
        /// Ends the search. It is step 0, and so the program of a node without rules.
        Fail,
        /// Goes to the step of the case with the opcode of a slot's node, or else to its own `otherwise`.
        SwitchOnOpcode { slot: u8, cases: Run },
        /// The same for the case with the type of the root.
        SwitchOnType { cases: Run },
        Opcode { slot: u8, opcode: Opcode },
        /// Tests the opcode and the number of operands, and puts the operands in the slots from `first`.
        Open { slot: u8, opcode: Opcode, count: u8, first: u8 },
        Type { slot: u8, types: TypeSet },
        ResultType { index: u8, types: TypeSet },
        Related { relation: Relation, first: TypeOf, second: TypeOf },
        Same { slot: u8, other: u8 },
        Flags { slot: u8, flags: Flags },
        /// The node is this constant, in every lane.
        Integer { slot: u8, value: i64 },
        /// The node is the constant with the value of this `f64`, in every lane.
        Float { slot: u8, bits: u64 },
        /// The node is not outside the root's innermost loop.
        SameLoop { slot: u8 },
        Predicate { predicate: u16 },
        /// Whether legalisation has begun.
        Stage { after_legalize: bool },
        /// The actions from `code` give true.
        Guard { code: u32 },
        /// The rule matches, and the actions from `code` give its result.
        Accept { rule: u32, code: u32 },
    }

    /// Where a test or an action finds a type.
    // Its alignment keeps it from straddling the fields of other variants, so that a decoded step stays in registers.
    #[repr(align(4))]
    pub enum TypeOf {
        Fixed { ty: Type },
        Slot { slot: u8 },
        /// The integer of twice the width of a slot's node.
        Doubled { slot: u8 },
        /// One of the root's results.
        Result { index: u8 },
    }

    /// What a guard can ask about a node.
    #[repr(align(4))]
    pub enum Query {
        KnownZero,
        KnownOne,
        SignBits,
        DemandedBits,
        HasOneUse,
        NanBitsUnseen,
        HasFlags { flags: Flags },
        Attribute { position: u8, size: u8 },
        /// A node with this opcode and the same operands is at hand.
        HasSibling { opcode: Opcode },
    }

    /// One step of the stack machine that runs guards, results and the meanings of nodes.
    pub enum Action {
        /// Stops. What is on the stack is the outcome.
        Return,
        /// Pushes the nodes of `count` slots.
        Slots { first: u8, count: u8 },
        /// Pushes the root's operands from `first` on.
        Rest { first: u8 },
        /// A constant whose type is fixed, and of at most 64 bits.
        Constant { ty: Type, bits: u64 },
        Integer { ty: TypeOf, value: i64 },
        Float { ty: TypeOf, bits: u64 },
        Width { ty: TypeOf },
        Setting { setting: u16 },
        Query { query: Query, slot: u8 },
        /// Replaces a constant by how `setcc` finds it to stand to another of its type. Most guards end so.
        CompareWith { condition: u8, bits: u64 },
        /// Replaces a constant by whether the modifier has a spelling for it on this subtarget.
        HasSpelling { spellings: Run },
        /// Copies the top of the stack to the end of the kept values.
        Keep,
        Kept { index: u8 },
        /// Announces the next result of an [`Action::ApplyMany`] or [`Action::Emit`].
        Yields { ty: TypeOf },
        /// Pops `count` operands and pushes a node on them, or its value if they are constants.
        Apply { opcode: Opcode, count: u8, ty: TypeOf, flags: Flags, same_flags: bool },
        /// The same for a node with no result or several. They go to the kept values.
        ApplyMany { opcode: Opcode, count: u8 },
        /// Pops `count` operands and emits an instruction. Its results go to the kept values.
        Emit { instruction: u16, count: u8 },
        /// The same for an instruction with one result, which is pushed.
        EmitOne { instruction: u16, count: u8, ty: TypeOf },
    }

    /// The part of a [`Piece`] that depends on the operands, which are numbered with the results first.
    pub enum Insert {
        Nothing,
        Operand { operand: u8 },
        /// Operands with commas between them.
        Operands { first: u8, count: u8 },
        /// The spelling that a constant operand chooses.
        Spelling { operand: u8, spellings: Run },
        /// Skips pieces if a constant operand is 0.
        SkipIfZero { operand: u8, pieces: u8 },
    }
}
