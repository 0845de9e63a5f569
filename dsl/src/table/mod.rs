//! The table format: all that the selector knows of a target, as one array of bytes.
//!
//! The bytes are a header with the length of each section, and then the sections. Entries refer to each other by
//! index, so a table needs no work before it is used, whether the macro built it or it was built at run time.
//! It is no storage format: only the version of this crate that wrote a table may read it.

mod encoding;
mod program;

pub use encoding::{Encoded, Run, Section};
use encoding::{encoded_enums, encoded_structs};
pub use program::{ANY_COUNT, Action, Case, Insert, Piece, Query, SLOTS, Step, Test, TypeOf};

use crate::types::{Type, TypeSet};

/// The operation of a node. The primitives come first, then the rest of the prelude, then the target's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Opcode(pub u16);

bitflags::bitflags! {
    /// The prelude's `SDNodeProperty` records.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Properties: u16 {
        const COMMUTATIVE = 1 << 0;
        const MAY_LOAD = 1 << 1;
        const MAY_STORE = 1 << 2;
        const SIDE_EFFECT = 1 << 3;
        const CONVERGENT = 1 << 4;
        const MEM_OPERAND = 1 << 5;
        const TERMINATOR = 1 << 6;
        const LEAF = 1 << 7;
        const VERBATIM = 1 << 8;
        const IGNORES_NAN_BITS = 1 << 9;
        /// Not declared, but set on a node that has several results, each a `result` node.
        const TUPLE = 1 << 10;
        /// The node is primitive or has a meaning, so that it can be folded.
        const FOLDS = 1 << 11;
        /// Its meaning is written for scalars, and holds for each lane of a packed type.
        const FOLDS_BY_LANE = 1 << 12;
        /// One of its combines applies only once types are legal.
        const COMBINES_LATE = 1 << 13;
    }
}

impl Properties {
    /// A node with any of these stays, whether or not its results are used.
    pub const KEPT: Properties = Self::MAY_STORE.union(Self::SIDE_EFFECT).union(Self::CONVERGENT);
    /// A node with any of these is on its block's chain.
    pub const CHAINED: Properties = Self::KEPT.union(Self::MAY_LOAD);
}

/// So many bytes can be read from the start of any text, which lets short pieces be copied as one block.
pub const TEXT_PADDING: usize = 16;

/// Stands for "none" where an instruction is expected.
pub const NO_INSTRUCTION: u16 = u16::MAX;

encoded_structs! {
    /// An `SDNode`. Step 0 and action 0 stand for "none".
    pub struct NodeEntry {
        pub properties: Properties,
        /// The first step of its matcher for each kind of rule.
        pub combine: u32,
        pub legalize: u32,
        pub select: u32,
        /// The types of result and of first operand that its legalising rules take. Most nodes have others.
        pub legalized_results: TypeSet,
        pub legalized_operands: TypeSet,
        /// The first action of its meaning. Slot 0 has the type of the result, and the operands follow.
        pub meaning: u32,
        /// If not 0, only this many low bits of the result can be set.
        pub result_bits: u8,
        pub name: Run,
        pub spelling: Run,
        /// Whether it is an `Intrinsic`, and if so its results and parameters, in `signatures`.
        pub is_intrinsic: bool,
        pub results: Run,
        pub parameters: Run,
        /// In words, the limits on an intrinsic's arguments that their types do not show.
        pub limits: Run,
        pub supports: Run,
    }

    /// A node that IR can call. Searching by hash spares reading the names, which lie on many pages.
    pub struct CallableEntry {
        pub hash: u32,
        pub opcode: Opcode,
    }

    /// A result or parameter of an intrinsic.
    pub struct SignatureEntry {
        pub types: TypeSet,
        pub pointer: PointerKind,
        /// Whether the argument has to be a constant.
        pub is_immediate: bool,
    }

    /// A rule that takes a node by itself, whatever its operands.
    pub struct SupportEntry {
        pub result: TypeSet,
        pub first_operand: TypeSet,
        /// In `indices`.
        pub predicates: Run,
    }

    /// A rule, for traces and messages.
    pub struct RuleEntry {
        pub name: Run,
        pub file: Run,
        pub line: u32,
        pub kind: RuleKind,
        /// In `indices`.
        pub predicates: Run,
    }

    /// An `Instruction` or an `OperandForm`.
    pub struct InstructionEntry {
        pub pieces: Run,
        /// The entry in `operands` of each input, in `indices`. The last one serves any further inputs.
        pub inputs: Run,
        /// What it requires, in `indices`.
        pub predicates: Run,
        pub long_form: u16,
        pub max_in_place: u8,
        pub is_commutable: bool,
        /// A bit for each of the first inputs that takes any register just as it is, and the same for constants.
        pub takes_any_register: u16,
        pub takes_any_constant: u16,
        /// Whether its text is one statement, which reads all its inputs before it writes a result.
        pub is_one_statement: bool,
        pub name: Run,
    }

    /// What an instruction accepts as one input.
    pub struct OperandEntry {
        pub takes_register: bool,
        pub takes_constant: bool,
        /// The opcodes of the other leaves that it takes, in `indices`.
        pub leaves: Run,
        /// Guards on the constant in slot 0: whether it fits, and whether it is free.
        pub fits: u32,
        pub free: u32,
        /// For a `Modifier`, what each constant becomes when the first two inputs swap, in `indices`.
        pub mirrored: Run,
        /// For a `ComplexPattern`, the first step of the matcher of its forms.
        pub forms: u32,
    }

    /// One spelling of a `Modifier`.
    pub struct SpellingEntry {
        pub text: Run,
        pub exists: bool,
        /// In `indices`.
        pub predicates: Run,
    }

    /// A `Predicate`.
    pub struct PredicateEntry {
        pub condition: u32,
        pub name: Run,
        pub description: Run,
    }

    /// A `RegisterClass`.
    pub struct ClassEntry {
        pub types: TypeSet,
        /// The instruction that copies into it.
        pub copy: u16,
        pub prefix: Run,
        /// The first four bytes of the prefix, little-endian and padded with zeros.
        pub prefix_start: u32,
        pub name: Run,
    }
}

encoded_enums! {
    /// The kinds of rule.
    pub enum RuleKind {
        Combine { before_legalize: bool, after_legalize: bool },
        Legalize,
        /// A `Pat`, or the pattern of an instruction.
        Select,
        /// The pattern of an `OperandForm`.
        Form,
    }

    /// Whether the IR passes a value as a pointer.
    pub enum PointerKind {
        None,
        Any,
        In { space: u8 },
    }
}

/// Declares [`Tables`] and [`TableWriter`] from one list of sections.
macro_rules! sections {
    ($($(#[$doc:meta])* $name:ident: $entry:ty,)*) => {
        /// A view of a target's tables.
        #[derive(Clone, Copy)]
        pub struct Tables<'t> {
            $($(#[$doc])* pub $name: Section<'t, $entry>,)*
        }

        impl<'t> Tables<'t> {
            /// Views bytes that this version of the crate generated.
            pub const fn new(bytes: &'t [u8]) -> Self {
                let (mut header, mut rest) = bytes.split_at(4 * [$(stringify!($name)),*].len());
                Tables { $($name: Section::new(take_section(&mut header, &mut rest)),)* }
            }
        }

        /// Tables while they are built.
        #[derive(Default)]
        pub(crate) struct TableWriter {
            $(pub $name: Vec<$entry>,)*
        }

        impl TableWriter {
            pub fn finish(self) -> Vec<u8> {
                let mut bytes = Vec::new();
                $(((self.$name.len() * <$entry as Encoded>::SIZE) as u32).write(&mut bytes);)*
                $(self.$name.into_iter().for_each(|entry| entry.write(&mut bytes));)*
                bytes
            }
        }
    };
}

// The sections that every compilation reads come first, to share pages.
sections! {
    classes: ClassEntry,
    operands: OperandEntry,
    predicates: PredicateEntry,
    spellings: SpellingEntry,
    /// The name of each setting.
    settings: Run,
    supports: SupportEntry,
    /// In the order of their hashes.
    callable: CallableEntry,
    nodes: NodeEntry,
    cases: Case,
    steps: Step,
    actions: Action,
    /// Lists of small numbers.
    indices: u16,
    instructions: InstructionEntry,
    pieces: Piece,
    signatures: SignatureEntry,
    text: u8,
    rules: RuleEntry,
}

/// FNV-1a, which is the same on the machine that builds the tables and on the one that reads them.
pub(crate) fn hash_of_name(name: &str) -> u32 {
    name.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

const fn take_section<'t>(header: &mut &[u8], rest: &mut &'t [u8]) -> &'t [u8] {
    let (length, later_lengths) = header.split_first_chunk().expect("a table has a whole header");
    let (section, later_sections) = rest.split_at(u32::from_le_bytes(*length) as usize);
    (*header, *rest) = (later_lengths, later_sections);
    section
}

impl<'t> Tables<'t> {
    /// What is declared of an opcode.
    #[inline(always)]
    pub fn node(&self, opcode: Opcode) -> NodeEntry {
        self.nodes.get(usize::from(opcode.0))
    }

    /// A piece of text.
    pub fn string(&self, run: Run) -> &'t str {
        std::str::from_utf8(self.text.run(run).bytes()).expect("a table's text is UTF-8")
    }

    /// The name of an opcode's record.
    pub fn node_name(&self, opcode: Opcode) -> &'t str {
        self.string(self.node(opcode).name)
    }

    /// The nodes for calls of exactly `name`: none, one, or the overloads of an intrinsic.
    pub fn nodes_called(&self, name: &str) -> impl Iterator<Item = Opcode> {
        let hash = hash_of_name(name);
        let (mut low, mut high) = (0, self.callable.len());
        while low < high {
            let middle = low.midpoint(high);
            if self.callable.get(middle).hash < hash { low = middle + 1 } else { high = middle }
        }
        let entries = (low..self.callable.len()).map(|index| self.callable.get(index));
        let opcodes = entries.take_while(move |entry| entry.hash == hash).map(|entry| entry.opcode);
        opcodes.filter(move |&opcode| self.text.run(self.node(opcode).spelling).bytes() == name.as_bytes())
    }

    /// The types that some register class holds.
    pub fn legal_types(&self) -> TypeSet {
        self.classes.iter().fold(TypeSet::EMPTY, |legal, class| legal | class.types)
    }

    /// The index of the first register class that holds `ty`.
    #[inline]
    pub fn class_of(&self, ty: Type) -> Option<usize> {
        self.classes.iter().position(|class| class.types.contains(ty))
    }
}
