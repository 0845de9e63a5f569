//! The syntax of each instruction but `call`. Types are checked afterwards, by rules that bitcode shares.

use super::Parser;
use super::body::BodyParser;
use super::keywords::Keywords;
use crate::error::{Error, Result};
use crate::instruction::{AtomicOperation, Flags, Instruction, Opcode, Ordering, Predicate, Scope};
use crate::layout::Align;
use crate::types::Type;

pub(super) static OPCODES: Keywords<Opcode, 64> = Keywords::new(&[
    Opcode::KEYWORDS,
    &[("ptrtoaddr", Opcode::PtrToInt), ("tail", Opcode::Call), ("notail", Opcode::Call), ("musttail", Opcode::Call)],
]);
static FLOAT_PREDICATES: Keywords<Predicate, 16> = Keywords::new(&[Predicate::KEYWORDS.split_at(16).0]);
static INTEGER_PREDICATES: Keywords<Predicate, 16> = Keywords::new(&[Predicate::KEYWORDS.split_at(16).1]);
static ORDERINGS: Keywords<Ordering, 6> = Keywords::new(&[Ordering::KEYWORDS.split_at(1).1]);
static ATOMIC_OPERATIONS: Keywords<AtomicOperation, 23> = Keywords::new(&[AtomicOperation::KEYWORDS]);

impl Parser<'_, '_> {
    /// The keywords after an opcode. Whether they suit it is checked with its types.
    #[inline(always)]
    pub(super) fn flags(&mut self) -> Flags {
        if self.may_be_flag() { self.some_flags() } else { Flags::empty() }
    }

    /// No flag has a digit, `l` or `t` second, as `i32`, `float` and `ptr` do.
    #[inline(always)]
    fn may_be_flag(&self) -> bool {
        matches!(self.cursor.peek_at(1), b'a'..=b'k' | b'm'..=b's' | b'u'..=b'z')
    }

    #[inline(never)]
    fn some_flags(&mut self) -> Flags {
        let mut flags = Flags::empty();
        while self.may_be_flag() {
            let cursor = &mut self.cursor;
            flags |= match cursor.peek() {
                b'n' if cursor.eat_word(b"nuw") => Flags::NUW,
                b'n' if cursor.eat_word(b"nsw") => Flags::NSW,
                b'n' if cursor.eat_word(b"nneg") => Flags::NNEG,
                b'n' if cursor.eat_word(b"nusw") => Flags::NUSW,
                b'n' if cursor.eat_word(b"nnan") => Flags::NNAN,
                b'n' if cursor.eat_word(b"ninf") => Flags::NINF,
                b'n' if cursor.eat_word(b"nsz") => Flags::NSZ,
                b'i' if cursor.eat_word(b"inbounds") => Flags::INBOUNDS | Flags::NUSW,
                b'c' if cursor.eat_word(b"contract") => Flags::CONTRACT,
                b'd' if cursor.eat_word(b"disjoint") => Flags::DISJOINT,
                b'e' if cursor.eat_word(b"exact") => Flags::EXACT,
                b's' if cursor.eat_word(b"samesign") => Flags::SAMESIGN,
                b'f' if cursor.eat_word(b"fast") => Flags::FAST,
                b'a' if cursor.eat_word(b"arcp") => Flags::ARCP,
                b'a' if cursor.eat_word(b"afn") => Flags::AFN,
                b'r' if cursor.eat_word(b"reassoc") => Flags::REASSOC,
                b'v' if cursor.eat_word(b"volatile") => Flags::VOLATILE,
                b'w' if cursor.eat_word(b"weak") => Flags::WEAK,
                _ => break,
            };
        }
        flags
    }

    pub(super) fn predicate(&mut self, opcode: Opcode) -> Result<Predicate> {
        let table = if opcode == Opcode::FCmp { &FLOAT_PREDICATES } else { &INTEGER_PREDICATES };
        self.cursor.keyword(table).ok_or_else(|| self.cursor.expected("a condition"))
    }

    fn ordering(&mut self) -> Result<Ordering> {
        self.cursor.keyword(&ORDERINGS).ok_or_else(|| self.cursor.expected("a memory ordering"))
    }

    fn scope_and_ordering(&mut self, instruction: &mut Instruction) -> Result<()> {
        if self.cursor.eat_word(b"syncscope") {
            instruction.scope = Scope::from_name(self.parenthesised(|parser| parser.cursor.string())?)?;
        }
        instruction.ordering = self.ordering()?;
        Ok(())
    }

    /// The `, align N` that may end an access.
    #[inline]
    fn access_alignment(&mut self) -> Result<Option<Align>> {
        if !self.cursor.eat_operand_comma() {
            return Ok(None);
        }
        self.cursor.expect_word(b"align")?;
        self.alignment().map(Some)
    }
}

impl BodyParser<'_, '_, '_> {
    /// Reads an instruction from its opcode to its last operand, and says whether to keep it.
    #[inline(always)]
    pub(super) fn instruction(&mut self, instruction: &mut Instruction) -> Result<bool> {
        use Opcode::*;
        let initial = self.parser.cursor.peek();
        let Some(opcode) = self.parser.cursor.keyword(&OPCODES) else {
            return Err(not_an_instruction(self.parser.cursor));
        };
        instruction.opcode = opcode;
        if opcode == Call && initial != b'c' {
            self.parser.cursor.expect_word(b"call")?;
        }
        let atomic = matches!(opcode, Load | Store) && self.parser.cursor.eat_word(b"atomic");
        if !opcode.is_terminator() {
            instruction.flags = self.parser.flags();
        }
        match opcode {
            Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr | And | Or | Xor | FAdd | FSub | FMul
            | FDiv | FRem | ICmp | FCmp => {
                if matches!(opcode, ICmp | FCmp) {
                    instruction.predicate = self.parser.predicate(opcode)?;
                }
                self.operand_pair()?;
            }
            Trunc | ZExt | SExt | FpTrunc | FpExt | FpToUi | FpToSi | UiToFp | SiToFp | PtrToInt | IntToPtr
            | BitCast | AddrSpaceCast => {
                self.typed_operand()?;
                self.parser.cursor.expect_word(b"to")?;
                instruction.ty = self.parser.ty()?;
            }
            FNeg | Freeze => self.typed_operands(1)?,
            ExtractElement => self.typed_operands(2)?,
            Select | InsertElement => self.typed_operands(3)?,
            Call => return self.call(instruction),
            Phi => self.phi(instruction)?,
            GetElementPtr => {
                instruction.source_type = self.parser.ty()?;
                self.parser.cursor.expect(b',')?;
                self.typed_operand()?;
                while self.parser.cursor.eat_operand_comma() {
                    self.typed_operand()?;
                }
            }
            Load | Store => self.load_or_store(instruction, atomic)?,
            Alloca => self.alloca(instruction)?,
            Fence => self.parser.scope_and_ordering(instruction)?,
            CmpXchg | AtomicRmw => self.read_modify_write(instruction)?,
            VaArg => {
                self.typed_operand()?;
                self.parser.cursor.expect(b',')?;
                instruction.ty = self.parser.ty()?;
            }
            ShuffleVector => {
                self.typed_operands(2)?;
                self.parser.cursor.expect(b',')?;
                let mask = self.parser.typed_constant(&mut self.body.constants)?;
                self.body.push_mask(instruction, mask.into())?;
            }
            ExtractValue | InsertValue => {
                self.typed_operands(if opcode == InsertValue { 2 } else { 1 })?;
                self.body.start_indices(instruction);
                while self.parser.cursor.eat_operand_comma() {
                    self.body.push_index(instruction, self.parser.cursor.number()?)?;
                }
            }
            Ret => {
                let ty = self.parser.ty()?;
                if ty != Type::VOID {
                    self.operand(ty)?;
                }
            }
            Br | CondBr => self.branch(instruction)?,
            Switch | IndirectBr => self.multiway_branch(opcode)?,
            Unreachable => {}
        }
        Ok(true)
    }

    #[inline(never)]
    pub(super) fn operand(&mut self, ty: Type) -> Result<()> {
        self.push_value(ty)
    }

    #[inline(never)]
    fn typed_operand(&mut self) -> Result<Type> {
        let ty = self.parser.ty()?;
        self.push_value(ty)?;
        Ok(ty)
    }

    #[inline(always)]
    fn push_value(&mut self, ty: Type) -> Result<()> {
        let value = self.value(ty)?;
        self.body.operands.push(value);
        Ok(())
    }

    #[inline]
    fn typed_operands(&mut self, count: usize) -> Result<()> {
        self.typed_operand()?;
        for _ in 1..count {
            self.parser.cursor.expect(b',')?;
            self.typed_operand()?;
        }
        Ok(())
    }

    /// `type left, right`
    #[inline(always)]
    fn operand_pair(&mut self) -> Result<()> {
        let ty = self.parser.ty()?;
        self.push_value(ty)?;
        self.parser.cursor.expect(b',')?;
        self.push_value(ty)
    }

    fn label(&mut self) -> Result<()> {
        self.parser.cursor.expect_word(b"label")?;
        self.operand(Type::LABEL)
    }

    fn branch(&mut self, instruction: &mut Instruction) -> Result<()> {
        if self.parser.cursor.peek() != b'l' {
            instruction.opcode = Opcode::CondBr;
            self.typed_operand()?;
            self.parser.cursor.expect(b',')?;
            self.label()?;
            self.parser.cursor.expect(b',')?;
        }
        self.label()
    }

    fn multiway_branch(&mut self, opcode: Opcode) -> Result<()> {
        self.typed_operand()?;
        self.parser.cursor.expect(b',')?;
        if opcode == Opcode::Switch {
            self.label()?;
        }
        self.parser.cursor.expect(b'[')?;
        while !self.parser.cursor.eat(b']') {
            if opcode == Opcode::Switch {
                self.typed_operand()?;
            }
            self.parser.cursor.eat(b',');
            self.label()?;
        }
        Ok(())
    }

    fn phi(&mut self, instruction: &mut Instruction) -> Result<()> {
        instruction.ty = self.parser.ty()?;
        let mut more = self.parser.cursor.peek() == b'[';
        while more {
            self.parser.cursor.expect(b'[')?;
            self.operand(instruction.ty)?;
            self.parser.cursor.expect(b',')?;
            self.operand(Type::LABEL)?;
            self.parser.cursor.expect(b']')?;
            more = self.parser.cursor.eat_operand_comma();
        }
        Ok(())
    }

    fn load_or_store(&mut self, instruction: &mut Instruction, atomic: bool) -> Result<()> {
        let accessed = if instruction.opcode == Opcode::Load { self.parser.ty()? } else { self.typed_operand()? };
        instruction.ty = accessed;
        self.parser.cursor.expect(b',')?;
        self.typed_operand()?;
        if atomic {
            self.parser.scope_and_ordering(instruction)?;
        }
        instruction.align = self.parser.access_alignment()?.unwrap_or_else(|| self.parser.module.types.align(accessed));
        Ok(())
    }

    fn read_modify_write(&mut self, instruction: &mut Instruction) -> Result<()> {
        let compares = instruction.opcode == Opcode::CmpXchg;
        if !compares {
            let operation = self.parser.cursor.keyword(&ATOMIC_OPERATIONS);
            instruction.operation = operation.ok_or_else(|| self.parser.cursor.expected("an atomic operation"))?;
        }
        self.typed_operands(if compares { 2 } else { 1 })?;
        self.parser.cursor.expect(b',')?;
        let accessed = self.typed_operand()?;
        self.parser.scope_and_ordering(instruction)?;
        if compares {
            instruction.failure_ordering = self.parser.ordering()?;
        }
        let natural = Align::natural(self.parser.module.types.size_in_bits(accessed));
        instruction.align = self.parser.access_alignment()?.unwrap_or(natural);
        Ok(())
    }

    fn alloca(&mut self, instruction: &mut Instruction) -> Result<()> {
        let types = &self.parser.module.types;
        instruction.source_type = self.parser.ty()?;
        instruction.ty = Type::pointer(types.layout().alloca_address_space());
        instruction.align = types.preferred_align(instruction.source_type);
        let mut count = None;
        while self.parser.cursor.eat_operand_comma() {
            if self.parser.cursor.eat_word(b"align") {
                instruction.align = self.parser.alignment()?;
            } else if self.parser.cursor.eat_word(b"addrspace") {
                instruction.ty = self.parser.address_space()?;
            } else if count.is_none() {
                let ty = self.parser.ty()?;
                count = Some(self.value(ty)?);
            } else {
                return Err(self.parser.cursor.expected("`align` or `addrspace`"));
            }
        }
        let count = count.unwrap_or_else(|| self.body.constants.add_scalar(Type::I32, 1).into());
        self.body.operands.push(count);
        Ok(())
    }
}

#[cold]
fn not_an_instruction(cursor: super::cursor::Cursor<'_>) -> Error {
    let word = cursor.peek_word();
    match word {
        _ if cursor.peek() == b'}' || cursor.peek_at(word.len()) == b':' => {
            cursor.error("the block before this does not end with a terminator")
        }
        b"invoke" | b"landingpad" | b"resume" | b"catchswitch" | b"catchpad" | b"catchret" | b"cleanuppad"
        | b"cleanupret" => cursor.error(format!("exception handling (`{}`) is not supported", word.escape_ascii())),
        b"callbr" => cursor.error("`callbr` is not supported"),
        _ => cursor.expected("an instruction"),
    }
}
