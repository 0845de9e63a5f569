//! Linked PTX modules in the form that the machine runs. Names, types and modifiers are resolved once, on the way in.

use rustc_hash::FxHashMap;

use super::Result;
use super::module;
use super::types::{Space, Type};

/// Functions that the driver supplies. A module may refer to them, but the interpreter faults on a call.
const SYSTEM_CALLS: [&str; 4] = ["vprintf", "malloc", "free", "__assertfail"];

/// One or more PTX modules, decoded and linked.
#[derive(Default)]
pub struct Program {
    pub(super) symbols: Vec<Symbol>,
    /// The symbols that modules share, by name.
    pub(super) external: FxHashMap<String, usize>,
}

impl Program {
    /// Decodes the modules and joins their `.visible`, `.weak` and `.extern` names.
    pub fn link(modules: &[&str]) -> Result<Program> {
        let mut program = Program::default();
        for text in modules {
            module::parse(text, &mut program)?;
        }
        let is_unresolved = |symbol: &&Symbol| {
            symbol.is_used && matches!(symbol.definition, Definition::Missing) && !SYSTEM_CALLS.contains(&&*symbol.name)
        };
        match program.symbols.iter().find(is_unresolved) {
            Some(symbol) => Err(format!("`{}` is used but never defined", symbol.name)),
            None => Ok(program),
        }
    }

    pub(super) fn function(&self, symbol: usize) -> Option<&Function> {
        let definition = |symbol: usize| self.symbols.get(symbol).map(|symbol| &symbol.definition);
        let target = if let Definition::Alias(target) = definition(symbol)? { *target } else { symbol };
        if let Definition::Function(function) = definition(target)? { Some(function) } else { None }
    }
}

/// A function, or a variable that outlives calls.
pub(super) struct Symbol {
    pub name: String,
    pub definition: Definition,
    pub is_weak: bool,
    pub is_used: bool,
}

pub(super) enum Definition {
    Missing,
    Variable(Variable),
    /// An `.extern .shared` array of no stated size.
    DynamicShared {
        align: u64,
    },
    Function(Function),
    Alias(usize),
}

/// The room that a variable or parameter takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    /// Zero for an array of no stated size.
    pub size: usize,
    pub align: u64,
    pub is_array: bool,
}

pub(super) struct Variable {
    pub space: Space,
    pub layout: Layout,
    /// The first bytes of a global or constant variable. The others are zero.
    pub initial: Vec<u8>,
    pub relocations: Vec<Relocation>,
}

/// Bytes of an initialiser that come from a symbol's address.
pub(super) struct Relocation {
    pub offset: usize,
    pub size: usize,
    pub symbol: usize,
    pub addend: u64,
    /// How many low bits of the address a byte mask drops.
    pub shift: u32,
}

#[derive(Default)]
pub(super) struct Function {
    pub name: String,
    pub is_kernel: bool,
    pub is_noreturn: bool,
    /// The most threads in a block, from `.maxntid` or `.reqntid`.
    pub max_threads: Option<u64>,
    pub parameters: Vec<Layout>,
    pub results: Vec<Layout>,
    /// `.local` variables and the `.param` variables of calls. A frame holds parameters, results and then these.
    pub locals: Vec<Layout>,
    pub register_count: u32,
    pub code: Vec<Instruction>,
    /// Where each use of a label leads, as an index into `code`.
    pub targets: Vec<usize>,
}

/// An index into a frame's 64-bit registers. A `.b128` register has two.
pub(super) type Slot = u32;

/// Receives results that nothing reads.
pub(super) const SINK: Slot = 0;

/// Holds the carry flag.
pub(super) const CARRY: Slot = 1;

/// Where an instruction finds a value.
#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    /// The low `bits` of a register. The bits above a register's own width are meaningless.
    Register {
        slot: Slot,
        bits: u32,
    },
    NegatedPredicate(Slot),
    Constant(u64),
    Special(Special),
    /// The address of a symbol in its own space.
    Symbol(usize),
    /// The address of a parameter of the kernel.
    KernelParameter(usize),
    /// The local address of a variable of the frame.
    Frame(usize),
}

/// A special register. The number is a dimension.
#[derive(Clone, Copy, Debug)]
pub(super) enum Special {
    Thread(usize),
    BlockSize(usize),
    Block(usize),
    GridSize(usize),
    Lane,
    Warp,
    /// The lanes below, at and above this one, each if its flag is set.
    LaneMask([bool; 3]),
    DynamicSharedSize,
    Clock,
}

#[derive(Clone, Copy)]
pub(super) struct Address {
    /// `None` for a generic address.
    pub space: Option<Space>,
    pub base: Source,
    pub offset: u64,
}

/// The most sources of one computation.
pub(super) const SOURCES: usize = 5;

/// Two results from the values of the sources.
pub(super) type Computation = Box<dyn Fn([u64; SOURCES]) -> [u64; 2] + Send + Sync>;

/// The new contents of memory from the old contents and two operands.
pub(super) type Update = Box<dyn Fn([u128; 3]) -> u128 + Send + Sync>;

/// The operands of each lane that takes part in a warp operation.
pub(super) type Lanes = [Option<[u64; 3]>; 32];

/// The two results of a warp operation for one lane.
pub(super) type Exchange = Box<dyn Fn(usize, &Lanes) -> [u64; 2] + Send + Sync>;

pub(super) struct Instruction {
    pub guard: Option<Source>,
    pub line: u32,
    pub action: Action,
}

pub(super) enum Action {
    Compute {
        results: [Slot; 2],
        sources: Box<[Source]>,
        function: Computation,
    },
    /// Elements that are `None` are sinks, and touch no memory.
    Load {
        address: Address,
        element: Type,
        results: Box<[Option<Slot>]>,
        is_noncoherent: bool,
    },
    Store {
        address: Address,
        element: Type,
        values: Box<[Option<Source>]>,
    },
    /// Results and operands come as low and high halves.
    Atomic {
        address: Address,
        size: usize,
        results: [Slot; 2],
        operands: Box<[[Source; 2]; 2]>,
        update: Update,
    },
    Allocate {
        result: Slot,
        size: Source,
        align: u64,
    },
    SaveStack(Slot),
    RestoreStack(Source),
    /// Jumps to the use of a label that `index` picks.
    Branch {
        index: Source,
        labels: Box<[usize]>,
    },
    Call(Call),
    Return,
    Exit,
    Trap,
    Barrier(Barrier),
    Collective(Box<Collective>),
}

pub(super) struct Call {
    pub callee: Source,
    /// Variables of the caller's frame, with their layouts.
    pub arguments: Vec<(usize, Layout)>,
    pub results: Vec<(usize, Layout)>,
}

pub(super) struct Barrier {
    pub number: Source,
    /// How many threads take part, if not all.
    pub count: Option<Source>,
    /// `bar.arrive` does not wait.
    pub waits: bool,
    /// All threads of a warp must use the same instruction.
    pub is_aligned: bool,
    pub reduction: Option<Reduction>,
}

pub(super) struct Reduction {
    pub result: Slot,
    pub vote: Source,
    /// The result, from the number of true votes and the number of all votes.
    pub function: fn(u64, u64) -> u64,
}

/// An operation among the threads of a warp.
pub(super) struct Collective {
    /// Lanes meet at instructions with the same opcode and modifiers.
    pub opcode: String,
    /// The lanes to wait for. Without it, the operation is among those that happen to be here.
    pub members: Option<Source>,
    pub results: [Slot; 2],
    pub sources: [Source; 3],
    pub function: Exchange,
}
