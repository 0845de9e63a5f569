//! The first values of variables, as bytes and addresses, and an order in which PTX can define them.

use dagsel_ir::{
    Constant, ConstantId, Constants, Expression, GlobalId, GlobalKind, Module, Opcode, Type, TypeKind, Types,
    VariableFlags, limits,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::names;
use crate::error::{Error, Result};
use crate::space;

/// How far into a variable something other than zero may lie.
const MOST_BYTES: u64 = 1 << 30;

/// The address of a function or a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Base {
    pub global: GlobalId,
    /// Whether it is a variable's generic address, and not that in the variable's own space.
    pub is_generic: bool,
}

/// An address or the distance between two, plus a constant.
#[derive(Clone, Copy, Debug)]
pub(super) struct Address {
    pub base: Base,
    pub minus: Option<Base>,
    pub addend: i64,
    /// How many of its low bits are kept.
    pub bits: u32,
}

/// A variable's first value.
#[derive(Debug, Default)]
pub(super) struct Data {
    /// Without the zeros at the end.
    pub bytes: Vec<u8>,
    /// The addresses that go at some offsets, in order.
    pub addresses: Vec<(u64, Address)>,
    /// Why only instructions can compute one of the addresses, if that is so. The variable is then a constant.
    pub needs_code: Option<Box<Error>>,
}

/// Some variables of one module, with all that their initialisers name.
#[derive(Default)]
pub(super) struct Variables {
    /// Each comes after those that it names, as far as cycles allow. A fault counts only if the variable is needed.
    pub order: Vec<GlobalId>,
    pub data: FxHashMap<GlobalId, Result<Data>>,
    /// Those that are named before their place in `order`.
    pub declared_early: Vec<GlobalId>,
    /// Whether any has [`Data::needs_code`].
    pub has_computed: bool,
}

impl Variables {
    /// Evaluates the variables among `roots`, depth first.
    pub fn new(module: &Module, roots: impl Iterator<Item = GlobalId>) -> Variables {
        let mut variables = Variables::default();
        let mut evaluator = Evaluator::new(module);
        let mut open = FxHashSet::default();
        // Each variable on the path, with the number of its addresses that have been followed.
        let mut path: Vec<(GlobalId, usize)> = Vec::new();
        for root in roots {
            let mut next = Some(root);
            loop {
                match next {
                    Some(id) if open.remove(&id) => variables.declared_early.push(id),
                    Some(id) if is_variable(module, id) && !variables.data.contains_key(&id) => {
                        let data = evaluator.data(id).map_err(|error| error.in_global(module, id));
                        variables.has_computed |= data.as_ref().is_ok_and(|data| data.needs_code.is_some());
                        variables.data.insert(id, data);
                        open.insert(id);
                        path.push((id, 0));
                    }
                    _ => {}
                }
                let Some((id, followed)) = path.last_mut() else { break };
                let printed = variables.data[id].as_ref().ok().filter(|data| data.needs_code.is_none());
                let addresses = printed.map_or(&[][..], |data| &data.addresses);
                next = addresses.get(*followed).map(|(_, address)| address.base.global);
                *followed += 1;
                if next.is_none() {
                    open.remove(id);
                    variables.order.push(*id);
                    path.pop();
                }
            }
        }
        variables
    }

    /// Whether a global is one of these variables, and not one that each function copies.
    pub fn is_printable(&self, id: GlobalId) -> bool {
        self.data.get(&id).is_some_and(|data| !matches!(data, Ok(Data { needs_code: Some(_), .. })))
    }
}

/// Whether a global is a variable that PTX can have.
fn is_variable(module: &Module, id: GlobalId) -> bool {
    let global = module.global(id);
    global.as_variable().is_some_and(|variable| variable.section != "llvm.metadata") && !names::is_special(global)
}

/// The function or variable that a global names, and the offset from it. Only an alias names another.
pub(super) fn resolve_alias(module: &Module, id: GlobalId) -> Result<(GlobalId, i64)> {
    if !matches!(module.global(id).kind, GlobalKind::Alias(_)) {
        return Ok((id, 0));
    }
    match Evaluator::new(module).global(id)? {
        Term::Address(Address { base, minus: None, addend, .. }) => Ok((base.global, addend)),
        _ => Err(Error::new("an alias must name a function or a variable")),
    }
}

/// The function or variable that a constant of the module points into, if there is one.
pub(super) fn base_of(module: &Module, constant: ConstantId) -> Option<GlobalId> {
    match Evaluator::new(module).term(constant) {
        Ok(Term::Address(address)) => Some(address.base.global),
        _ => None,
    }
}

/// The value of a scalar constant.
#[derive(Clone, Copy)]
enum Term {
    Number(u128),
    Address(Address),
}

struct Evaluator<'m> {
    module: &'m Module<'m>,
    constants: &'m Constants,
    types: &'m Types,
    /// Expressions share their parts, so each is evaluated once.
    known: FxHashMap<ConstantId, Term>,
    /// Aliases let expressions nest further than the readers see.
    depth: u32,
}

impl<'m> Evaluator<'m> {
    fn new(module: &'m Module<'m>) -> Self {
        Evaluator {
            module,
            constants: module.constants(),
            types: module.types(),
            known: FxHashMap::default(),
            depth: 0,
        }
    }

    fn data(&mut self, id: GlobalId) -> Result<Data> {
        let mut data = Data::default();
        let Some(variable) = self.module.global(id).as_variable() else { return Ok(data) };
        if let Some(initialiser) = variable.initialiser {
            self.write(initialiser, 0, &mut data)?;
        }
        let is_fixed = variable.flags.contains(VariableFlags::CONSTANT)
            && !variable.flags.contains(VariableFlags::EXTERNALLY_INITIALISED);
        match data.needs_code {
            Some(reason) if !is_fixed => {
                Err(reason.help("make the variable `constant`, or store the value in a kernel"))
            }
            _ => Ok(data),
        }
    }

    /// Writes a constant so many bits into `data`. The lanes of a vector need not start at whole bytes.
    fn write(&mut self, id: ConstantId, position: u64, data: &mut Data) -> Result {
        let (ty, types) = (self.constants.type_of(id), self.types);
        let member_position = |index: usize| match ty.kind() {
            TypeKind::Vector => position + index as u64 * types.size_in_bits(ty.scalar()),
            _ => position + 8 * types.member_offset(ty, index as u64),
        };
        match self.constants.get(id) {
            _ if types.size(ty) == 0 => Ok(()),
            Constant::Zero | Constant::Undef | Constant::Poison => Ok(()),
            // Members may be shared, so their number is not bounded by the size of the input.
            _ if position / 8 > MOST_BYTES && ty.is_aggregate() => check_extent(position / 8),
            Constant::Data(bytes) => data.write(position, bytes),
            Constant::Wide(words) => {
                (0..).zip(words).try_for_each(|(index, word)| data.write(position + 64 * index, &word.to_le_bytes()))
            }
            Constant::Aggregate(members) => members
                .iter()
                .enumerate()
                .try_for_each(|(index, &member)| self.write(member, member_position(index), data)),
            Constant::Splat(lane) => {
                (0..types.length(ty) as usize).try_for_each(|index| self.write(lane, member_position(index), data))
            }
            _ => match self.term(id)? {
                Term::Number(number) => data.write(position, &number.to_le_bytes()),
                Term::Address(address) => self.write_address(address, position, data),
            },
        }
    }

    fn write_address(&self, address: Address, position: u64, data: &mut Data) -> Result {
        let global = self.module.global(address.base.global);
        if address.minus.is_some() {
            data.needs_code = Some(inexpressible("the distance between two addresses"));
        } else if home_space(global.address_space) == space::SHARED {
            data.needs_code = Some(inexpressible(&format!("the address of `@{}` in shared memory", global.name)));
        }
        if !position.is_multiple_of(8) || !address.bits.is_multiple_of(8) {
            return Err(inexpressible("a part of an address that is not whole bytes"));
        }
        check_extent(position / 8)?;
        data.addresses.push((position / 8, address));
        Ok(())
    }

    fn term(&mut self, id: ConstantId) -> Result<Term> {
        match self.constants.get(id) {
            Constant::Integer(bits) | Constant::Float(bits) => Ok(Term::Number(bits.into())),
            Constant::Wide(&[low, high]) => Ok(Term::Number(u128::from(high) << 64 | u128::from(low))),
            Constant::Zero | Constant::Undef | Constant::Poison => Ok(Term::Number(0)),
            Constant::Global(global) => self.nested(id, |evaluator| evaluator.global(global)),
            Constant::Expression(expression) => {
                self.nested(id, |evaluator| evaluator.expression(expression, evaluator.constants.type_of(id)))
            }
            Constant::BlockAddress(..) => Err(inexpressible("the address of a block")),
            _ => Err(inexpressible("an expression on vectors or very wide integers")),
        }
    }

    fn nested(&mut self, id: ConstantId, evaluate: impl FnOnce(&mut Self) -> Result<Term>) -> Result<Term> {
        if let Some(&term) = self.known.get(&id) {
            return Ok(term);
        }
        if self.depth > 2 * limits::NESTING {
            return Err(Error::new(format!("aliases and expressions nest more than {} deep", 2 * limits::NESTING)));
        }
        self.depth += 1;
        let term = evaluate(self);
        self.depth -= 1;
        term.inspect(|&term| _ = self.known.insert(id, term))
    }

    fn global(&mut self, id: GlobalId) -> Result<Term> {
        let global = self.module.global(id);
        if let GlobalKind::Alias(aliasee) = global.kind {
            return self.term(aliasee);
        }
        let is_generic = global.as_variable().is_some() && global.address_space == space::GENERIC;
        let bits = self.types.layout().pointer_bits(global.address_space);
        Ok(Term::Address(Address { base: Base { global: id, is_generic }, minus: None, addend: 0, bits }))
    }

    fn expression(&mut self, expression: Expression, ty: Type) -> Result<Term> {
        let Expression { opcode, operands, .. } = expression;
        let refuse = || inexpressible(&format!("this `{}`", opcode.name()));
        let bits = u32::try_from(self.types.size_in_bits(ty)).ok().filter(|&bits| bits <= u128::BITS && ty.is_scalar());
        let bits = bits.ok_or_else(refuse)?;
        let first = self.term(operands[0])?;
        let term = match opcode {
            Opcode::GetElementPtr => add(first, self.element_offset(expression)?, bits),
            Opcode::AddrSpaceCast => self.cast_address(first, ty.address_space()),
            Opcode::Trunc | Opcode::ZExt | Opcode::PtrToInt | Opcode::IntToPtr | Opcode::BitCast => Some(first),
            Opcode::SExt => self.signed(operands[0])?.map(Term::Number),
            _ if opcode.is_binary() => binary(opcode, first, self.term(operands[1])?, bits),
            _ => None,
        };
        Ok(match term.ok_or_else(refuse)? {
            Term::Number(number) => Term::Number(number & u128::MAX >> (u128::BITS - bits)),
            Term::Address(address) => Term::Address(Address { bits: address.bits.min(bits), ..address }),
        })
    }

    /// The value of an integer with its sign extended, unless it is an address.
    fn signed(&mut self, id: ConstantId) -> Result<Option<u128>> {
        let Term::Number(number) = self.term(id)? else { return Ok(None) };
        let spare = u128::BITS.saturating_sub(self.types.size_in_bits(self.constants.type_of(id)) as u32);
        Ok(Some(((number << spare) as i128 >> spare) as u128))
    }

    fn element_offset(&mut self, Expression { source_type, operands, .. }: Expression) -> Result<u128> {
        let (mut ty, mut offset) = (source_type, 0u128);
        for (depth, &index) in operands[1..].iter().enumerate() {
            let index = self.signed(index)?.ok_or_else(|| inexpressible("an index that is an address"))?;
            let step = if depth > 0 && ty.kind() == TypeKind::Struct {
                let step = self.types.member_offset(ty, index as u64).into();
                ty = self.types.fields(ty)[index as usize];
                step
            } else {
                ty = if depth > 0 { self.types.element(ty) } else { ty };
                index.wrapping_mul(self.types.size(ty).into())
            };
            offset = offset.wrapping_add(step);
        }
        Ok(offset)
    }

    fn cast_address(&self, term: Term, to: u32) -> Option<Term> {
        let Term::Address(address) = term else { return Some(term) };
        let global = self.module.global(address.base.global);
        let base = Base { is_generic: to == space::GENERIC && global.as_variable().is_some(), ..address.base };
        let fits = to == space::GENERIC || to == home_space(global.address_space) || global.as_function().is_some();
        let cast = Address { base, bits: self.types.layout().pointer_bits(to), ..address };
        (fits && address.minus.is_none()).then_some(Term::Address(cast))
    }
}

/// The space that holds a variable of the IR's space `stated`.
pub(super) fn home_space(stated: u32) -> u32 {
    match stated {
        space::GENERIC => space::GLOBAL,
        space::SHARED_CLUSTER => space::SHARED,
        _ => stated,
    }
}

/// An address that has been cut and then widened cannot take a further addend.
fn add(term: Term, addend: u128, bits: u32) -> Option<Term> {
    match term {
        Term::Number(number) => Some(Term::Number(number.wrapping_add(addend))),
        Term::Address(address) if address.bits < bits => None,
        Term::Address(address) => {
            Some(Term::Address(Address { addend: address.addend.wrapping_add(addend as i64), ..address }))
        }
    }
}

fn binary(opcode: Opcode, left: Term, right: Term, bits: u32) -> Option<Term> {
    use Term::Number;
    match (opcode, left, right) {
        (Opcode::Add, term, Number(addend)) | (Opcode::Add, Number(addend), term) => add(term, addend, bits),
        (Opcode::Sub, term, Number(number)) => add(term, number.wrapping_neg(), bits),
        (Opcode::Sub, Term::Address(left), Term::Address(right)) => {
            let is_plain = |address: Address| address.bits == bits && address.minus.is_none();
            let addend = left.addend.wrapping_sub(right.addend);
            let distance = Term::Address(Address { minus: Some(right.base), addend, ..left });
            (is_plain(left) && is_plain(right)).then_some(if left.base == right.base {
                Number(addend as u128)
            } else {
                distance
            })
        }
        (Opcode::Mul, Number(left), Number(right)) => Some(Number(left.wrapping_mul(right))),
        (Opcode::And, Number(left), Number(right)) => Some(Number(left & right)),
        (Opcode::Or, Number(left), Number(right)) => Some(Number(left | right)),
        (Opcode::Xor, Number(left), Number(right)) => Some(Number(left ^ right)),
        (Opcode::Shl, Number(left), Number(right)) => Some(Number(left.unbounded_shl(right as u32))),
        (Opcode::LShr, Number(left), Number(right)) => Some(Number(left.unbounded_shr(right as u32))),
        _ => None,
    }
}

fn inexpressible(what: &str) -> Box<Error> {
    Error::new(format!("a PTX initialiser cannot hold {what}"))
}

fn check_extent(bytes: u64) -> Result {
    if bytes > MOST_BYTES {
        return Err(Error::new(format!("only the first {MOST_BYTES} bytes of a variable can be initialised")));
    }
    Ok(())
}

impl Data {
    /// Sets the bits of `bytes` from a position in bits.
    fn write(&mut self, position: u64, bytes: &[u8]) -> Result {
        let Some(last) = bytes.iter().rposition(|&byte| byte != 0) else { return Ok(()) };
        let shift = position % 8;
        let end = position / 8 + last as u64 + 1 + u64::from(u16::from(bytes[last]) << shift > 0xFF);
        check_extent(end)?;
        self.bytes.resize(self.bytes.len().max(end as usize), 0);
        let mut carry = 0;
        for (held, &byte) in self.bytes[(position / 8) as usize..end as usize].iter_mut().zip(bytes.iter().chain(&[0]))
        {
            let [low, high] = (u16::from(byte) << shift).to_le_bytes();
            *held |= low | std::mem::replace(&mut carry, high);
        }
        Ok(())
    }

    /// The little-endian number in so many bytes from an offset.
    pub fn number(&self, offset: usize, bytes: usize) -> u64 {
        self.bytes.iter().skip(offset).take(bytes).rfold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    /// Whether every byte is zero.
    pub fn is_zero(&self) -> bool {
        self.bytes.is_empty() && self.addresses.is_empty()
    }
}
