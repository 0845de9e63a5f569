//! One instruction, in a fixed size. Its operands and other lists are in the [`Body`](crate::Body).

use bitflags::bitflags;

use crate::error::{Result, bail};
use crate::layout::Align;
use crate::types::Type;

/// Declares an enum with the IR keyword of each variant.
macro_rules! keywords {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $keyword:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum $name {
            $(#[doc = concat!("`", $keyword, "`")] $(#[$doc])* $variant,)*
        }

        impl $name {
            /// Every variant, in order.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Every variant, after its keyword.
            pub const KEYWORDS: &[(&str, Self)] = &[$(($keyword, Self::$variant),)*];

            /// The keyword in IR text.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $keyword,)*
                }
            }
        }
    };
}

keywords! {
    /// What an instruction does. Operands are in the order of IR text, unless a variant says otherwise.
    ///
    /// Exception handling and `callbr` are refused by the readers.
    Opcode {
        /// with no operand or one.
        Ret = "ret",
        /// to the block that is its operand.
        Br = "br",
        /// on a condition, with the block for true and the block for false.
        CondBr = "br",
        /// on a value, with the default block and then pairs of a constant and a block.
        Switch = "switch",
        /// to an address, with the blocks that it may be.
        IndirectBr = "indirectbr",
        Unreachable = "unreachable",
        Add = "add",
        Sub = "sub",
        Mul = "mul",
        UDiv = "udiv",
        SDiv = "sdiv",
        URem = "urem",
        SRem = "srem",
        Shl = "shl",
        LShr = "lshr",
        AShr = "ashr",
        And = "and",
        Or = "or",
        Xor = "xor",
        FAdd = "fadd",
        FSub = "fsub",
        FMul = "fmul",
        FDiv = "fdiv",
        FRem = "frem",
        FNeg = "fneg",
        Trunc = "trunc",
        ZExt = "zext",
        SExt = "sext",
        FpTrunc = "fptrunc",
        FpExt = "fpext",
        FpToUi = "fptoui",
        FpToSi = "fptosi",
        UiToFp = "uitofp",
        SiToFp = "sitofp",
        /// or `ptrtoaddr`.
        PtrToInt = "ptrtoint",
        IntToPtr = "inttoptr",
        BitCast = "bitcast",
        AddrSpaceCast = "addrspacecast",
        ICmp = "icmp",
        FCmp = "fcmp",
        Select = "select",
        Freeze = "freeze",
        /// with pairs of a value and a block. A block appears once for each of its edges.
        Phi = "phi",
        /// with the arguments and then the callee. See [`Body::call`](crate::Body::call).
        Call = "call",
        /// from the list that its operand points to.
        VaArg = "va_arg",
        /// with the number of elements, which is always present.
        Alloca = "alloca",
        /// from its operand.
        Load = "load",
        /// with the value and then the pointer.
        Store = "store",
        /// with the pointer and then the indices. Indices into structs are constants.
        GetElementPtr = "getelementptr",
        Fence = "fence",
        /// with the pointer, the expected value and the new one. The result is `{ value, i1 }`.
        CmpXchg = "cmpxchg",
        /// with the pointer and the value.
        AtomicRmw = "atomicrmw",
        ExtractElement = "extractelement",
        InsertElement = "insertelement",
        /// with two vectors. The mask is in [`Body::indices`](crate::Body::indices).
        ShuffleVector = "shufflevector",
        /// with the aggregate. The path is in [`Body::indices`](crate::Body::indices).
        ExtractValue = "extractvalue",
        /// with the aggregate and the member. The path is in [`Body::indices`](crate::Body::indices).
        InsertValue = "insertvalue",
    }
}

impl Opcode {
    /// Whether this ends a block.
    #[inline]
    pub fn is_terminator(self) -> bool {
        self as u8 <= Self::Unreachable as u8
    }

    /// Whether this has two operands of the result's type, from `add` to `frem`.
    #[inline]
    pub fn is_binary(self) -> bool {
        (Self::Add as u8..=Self::FRem as u8).contains(&(self as u8))
    }

    /// Whether this converts its one operand, from `trunc` to `addrspacecast`.
    #[inline]
    pub fn is_cast(self) -> bool {
        (Self::Trunc as u8..=Self::AddrSpaceCast as u8).contains(&(self as u8))
    }
}

keywords! {
    /// The condition of `fcmp`, with names that start with `F`, or of `icmp`.
    Predicate {
        FFalse = "false",
        FOeq = "oeq",
        FOgt = "ogt",
        FOge = "oge",
        FOlt = "olt",
        FOle = "ole",
        FOne = "one",
        FOrd = "ord",
        FUno = "uno",
        FUeq = "ueq",
        FUgt = "ugt",
        FUge = "uge",
        FUlt = "ult",
        FUle = "ule",
        FUne = "une",
        FTrue = "true",
        Eq = "eq",
        Ne = "ne",
        Ugt = "ugt",
        Uge = "uge",
        Ult = "ult",
        Ule = "ule",
        Sgt = "sgt",
        Sge = "sge",
        Slt = "slt",
        Sle = "sle",
    }
}

keywords! {
    /// What `atomicrmw` does.
    AtomicOperation {
        Xchg = "xchg",
        Add = "add",
        Sub = "sub",
        And = "and",
        Nand = "nand",
        Or = "or",
        Xor = "xor",
        Max = "max",
        Min = "min",
        UMax = "umax",
        UMin = "umin",
        FAdd = "fadd",
        FSub = "fsub",
        FMax = "fmax",
        FMin = "fmin",
        UIncWrap = "uinc_wrap",
        UDecWrap = "udec_wrap",
        USubCond = "usub_cond",
        USubSat = "usub_sat",
        FMaximum = "fmaximum",
        FMinimum = "fminimum",
        FMaximumNum = "fmaximumnum",
        FMinimumNum = "fminimumnum",
    }
}

keywords! {
    /// The memory ordering of an access or a fence.
    Ordering {
        NotAtomic = "notatomic",
        Unordered = "unordered",
        Monotonic = "monotonic",
        Acquire = "acquire",
        Release = "release",
        AcquireRelease = "acq_rel",
        SequentiallyConsistent = "seq_cst",
    }
}

keywords! {
    /// The threads that an atomic operation synchronises with. The readers refuse any other `syncscope`.
    Scope {
        SingleThread = "singlethread",
        Block = "block",
        Cluster = "cluster",
        Device = "device",
        /// is the default, which has no name in IR.
        System = "system",
    }
}

bitflags! {
    /// An instruction's keywords, and its metadata that is only present or absent.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u32 {
        /// `nuw`
        const NUW = 1;
        /// `nsw`
        const NSW = 1 << 1;
        /// `exact`
        const EXACT = 1 << 2;
        /// `disjoint`
        const DISJOINT = 1 << 3;
        /// `nneg`
        const NNEG = 1 << 4;
        /// `inbounds`, which always comes with `NUSW`.
        const INBOUNDS = 1 << 5;
        /// `nusw`
        const NUSW = 1 << 6;
        /// `samesign`
        const SAMESIGN = 1 << 7;
        /// `nnan`
        const NNAN = 1 << 8;
        /// `ninf`
        const NINF = 1 << 9;
        /// `nsz`
        const NSZ = 1 << 10;
        /// `arcp`
        const ARCP = 1 << 11;
        /// `contract`
        const CONTRACT = 1 << 12;
        /// `afn`
        const AFN = 1 << 13;
        /// `reassoc`
        const REASSOC = 1 << 14;
        /// `fast`: all of the fast-math flags.
        const FAST = 0x7F << 8;
        /// `volatile`
        const VOLATILE = 1 << 16;
        /// `weak`, on `cmpxchg`.
        const WEAK = 1 << 17;
        /// `!invariant.load`
        const INVARIANT = 1 << 18;
        /// `!nontemporal`
        const NONTEMPORAL = 1 << 19;
        /// On a loop's back edge: its `!llvm.loop` disables unrolling, or asks for a count of 1.
        const NO_UNROLL = 1 << 20;
    }
}

/// An instruction. A field that its opcode does not use holds a default.
#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    /// What it does.
    pub opcode: Opcode,
    /// The condition of `icmp` and `fcmp`.
    pub predicate: Predicate,
    /// The operation of `atomicrmw`.
    pub operation: AtomicOperation,
    /// The alignment of `alloca` and of accesses, taken from the data layout if the input states none.
    pub align: Align,
    /// The ordering of accesses and `fence`; for `cmpxchg`, on success.
    pub ordering: Ordering,
    /// The ordering of a `cmpxchg` that fails.
    pub failure_ordering: Ordering,
    /// The scope of atomic accesses and `fence`.
    pub scope: Scope,
    /// The type of its result, or void.
    pub ty: Type,
    /// Its keywords.
    pub flags: Flags,
    /// The type that `getelementptr` indexes or `alloca` allocates, or the function type of a `call`.
    pub source_type: Type,
    /// Where it starts in the input, for [`Module::position`](crate::Module::position).
    pub offset: u32,
    /// Names its `!dbg`, for [`Module::location`](crate::Module::location); 0 if it has none. Within a body, equal
    /// numbers mean the same location.
    pub location: u32,
    pub(crate) first_operand: u32,
    pub(crate) operand_count: u32,
    /// Where the body keeps its indices or its call details.
    pub(crate) details: u32,
}

impl Instruction {
    #[inline]
    pub(crate) fn new(opcode: Opcode, offset: u32) -> Self {
        Self {
            opcode,
            predicate: Predicate::FFalse,
            operation: AtomicOperation::Xchg,
            align: Align::ONE,
            ordering: Ordering::NotAtomic,
            failure_ordering: Ordering::NotAtomic,
            scope: Scope::System,
            ty: Type::VOID,
            flags: Flags::empty(),
            source_type: Type::VOID,
            offset,
            location: 0,
            first_operand: 0,
            operand_count: 0,
            details: 0,
        }
    }
}

impl Scope {
    pub(crate) fn from_name(name: &[u8]) -> Result<Self> {
        Ok(match name {
            b"" => Self::System,
            b"singlethread" => Self::SingleThread,
            b"block" => Self::Block,
            b"cluster" => Self::Cluster,
            b"device" => Self::Device,
            _ => bail!(
                "syncscope(\"{}\") is not supported; the scopes are singlethread, block, cluster and device",
                name.escape_ascii()
            ),
        })
    }
}
