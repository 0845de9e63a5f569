//! Addresses as sums of products, which makes their differences plain.
//!
//! Arithmetic at the width of the address wraps as the address does, and can always be taken apart. Below an extension
//! it can only while `nsw` or `nuw` says that it is exact, or its operands are known to be small.

use dagsel_isel::{BlockId, Dag, Flags, NodeId, Type, op};
use smallvec::SmallVec;

use crate::passes::memory::{is_sum, signed_constant};

/// The most nodes that are taken apart for one address.
const BUDGET: u32 = 16;
/// The most users of an index among which its extension is looked for.
const EXTENDED_USERS: usize = 32;

/// How the bits of a node count in an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Reading {
    /// It has the width of the address.
    Whole,
    Signed,
    Unsigned,
    /// Both of those, since its sign is clear.
    NonNegative,
}

impl Reading {
    /// How the operands of a sum, a product, a shift or an extension count, if it is the same operation on them.
    #[inline]
    pub fn of_operands(self, dag: &Dag<'_>, node: NodeId) -> Option<Reading> {
        let (opcode, flags) = (dag[node].opcode, dag[node].flags);
        match (opcode, self) {
            (op::SEXT, Reading::Unsigned) => None,
            (op::SEXT, Reading::NonNegative) => Some(self),
            (op::SEXT, _) => Some(Reading::Signed),
            (op::ZEXT, _) if flags.contains(Flags::NNEG) => Some(Reading::NonNegative),
            (op::ZEXT, _) => Some(Reading::Unsigned),
            (op::OR, _) => flags.contains(Flags::DISJOINT).then_some(self),
            (_, Reading::Whole) => Some(self),
            (op::ADD | op::SHL, Reading::NonNegative) if flags.contains(Flags::NUW) => Some(self),
            (_, Reading::Signed | Reading::NonNegative) if flags.contains(Flags::NSW) => Some(Reading::Signed),
            (_, Reading::Unsigned | Reading::NonNegative) if flags.contains(Flags::NUW) => Some(Reading::Unsigned),
            (op::ADD, _) => {
                dag.operands(node).iter().all(|&operand| is_small(dag, operand)).then_some(Reading::NonNegative)
            }
            _ => None,
        }
    }

    /// The value of a node, if it is a constant.
    #[inline(always)]
    pub fn constant(self, dag: &Dag<'_>, node: NodeId) -> Option<i64> {
        let signed = signed_constant(dag, node)?;
        Some(if self == Reading::Unsigned { dag[node].payload as i64 } else { signed })
    }
}

/// Whether the top two bits of a node are known to be clear, so that a sum of two such cannot wrap.
fn is_small(dag: &Dag<'_>, node: NodeId) -> bool {
    let bits = dag[node].ty.bits();
    (2..=u64::BITS).contains(&bits) && dag.known_bits(node).zero >> (bits - 2) & 0b11 == 0b11
}

/// A node that is not taken apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Atom {
    pub node: NodeId,
    pub reading: Reading,
}

impl Atom {
    /// The second factor of a term that has only one.
    pub const ONE: Atom = Atom { node: NodeId::NONE, reading: Reading::Whole };

    pub fn whole(node: NodeId) -> Atom {
        Atom { node, reading: Reading::Whole }
    }

    fn new(node: NodeId, reading: Reading) -> Atom {
        Atom { node, reading: if reading == Reading::NonNegative { Reading::Signed } else { reading } }
    }

    /// Adds the nodes that give it the type of an address.
    pub fn build(self, dag: &mut Dag<'_>, ty: Type) -> NodeId {
        match self.reading {
            Reading::Whole => self.node,
            Reading::Unsigned => dag.fold_or_add(op::ZEXT, ty, &[self.node]),
            // Either extension will do, so it is the one that the combiner can merge with another.
            Reading::NonNegative if let Some(other) = zero_extension(dag, self.node, ty) => {
                dag.add_node(dag[other].operation(), &[self.node])
            }
            Reading::Signed | Reading::NonNegative => dag.fold_or_add(op::SEXT, ty, &[self.node]),
        }
    }
}

/// A `zext` of a node to `ty`, if the function has one.
fn zero_extension(dag: &Dag<'_>, node: NodeId, ty: Type) -> Option<NodeId> {
    let mut users = dag.few_users(node, EXTENDED_USERS)?.map(|(user, _)| user);
    users.find(|&user| dag[user].opcode == op::ZEXT && dag[user].ty == ty)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Term {
    /// Sorted, so that [`Atom::ONE`] is last.
    pub factors: [Atom; 2],
    pub scale: i64,
}

impl Term {
    /// Whether it is a node of the address's own type, as it stands.
    pub fn is_plain(self) -> bool {
        self.scale == 1 && self.factors[1] == Atom::ONE && self.factors[0].reading == Reading::Whole
    }
    pub fn build(self, dag: &mut Dag<'_>, ty: Type) -> NodeId {
        let mut product = self.factors[0].build(dag, ty);
        if self.factors[1] != Atom::ONE {
            let second = self.factors[1].build(dag, ty);
            product = dag.fold_or_add(op::MUL, ty, &[product, second]);
        }
        scaled(dag, product, self.scale)
    }
}

/// Multiplies by a constant, which may be 1.
pub(super) fn scaled(dag: &mut Dag<'_>, value: NodeId, scale: i64) -> NodeId {
    if scale == 1 {
        return value;
    }
    let ty = dag[value].ty;
    // A combine would make the shift too, but most addresses come this way.
    let (opcode, operand) = match scale.checked_ilog2().filter(|&amount| scale == 1 << amount && amount + 1 < ty.bits())
    {
        Some(amount) => (op::SHL, dag.integer(Type::I32, amount.into())),
        None => (op::MUL, dag.integer(ty, scale)),
    };
    dag.fold_or_add(opcode, ty, &[value, operand])
}

/// A sum of terms with different factors, sorted, and a constant.
#[derive(Clone, Debug, Default)]
pub(super) struct Form {
    pub terms: SmallVec<[Term; 6]>,
    pub constant: i64,
    /// About how many instructions serve this address and nothing else.
    pub cost: u32,
}

/// Where a node stands in the form that is being made.
#[derive(Clone, Copy)]
struct Context {
    reading: Reading,
    scale: i64,
    factor: Atom,
    /// Whether every node above it has one use.
    is_private: bool,
    /// Nodes that are available at the end of this block are not taken apart.
    fixed_at: Option<BlockId>,
}

impl Form {
    /// The form of `factor * scale * atom`, in which the nodes that are available in `fixed_at` stay whole.
    pub fn of_product(dag: &Dag<'_>, atom: Atom, factor: Atom, scale: i64, fixed_at: Option<BlockId>) -> Form {
        let (mut form, mut budget) = (Form::default(), BUDGET);
        let context = Context { reading: atom.reading, scale, factor, is_private: true, fixed_at };
        form.expand(dag, atom.node, context, &mut budget);
        form
    }

    pub fn of(dag: &Dag<'_>, node: NodeId, fixed_at: Option<BlockId>) -> Form {
        Form::of_product(dag, Atom::whole(node), Atom::ONE, 1, fixed_at)
    }

    /// Adds the product of two atoms and a constant.
    pub fn add_term(&mut self, first: Atom, second: Atom, scale: i64) {
        let factors = [first.min(second), first.max(second)];
        if factors[0] == Atom::ONE {
            self.constant = self.constant.wrapping_add(scale);
            return;
        }
        let index = self.terms.iter().take_while(|term| term.factors < factors).count();
        match self.terms.get_mut(index).filter(|term| term.factors == factors) {
            Some(term) => term.scale = term.scale.wrapping_add(scale),
            None => self.terms.insert(index, Term { factors, scale }),
        }
        if self.terms[index].scale == 0 {
            self.terms.remove(index);
        }
    }

    /// Adds a multiple of another form.
    pub fn add(&mut self, other: &Form, scale: i64) {
        self.constant = self.constant.wrapping_add(other.constant.wrapping_mul(scale));
        for &Term { factors: [first, second], scale: own } in &other.terms {
            self.add_term(first, second, own.wrapping_mul(scale));
        }
    }

    /// Adds the nodes that compute it.
    pub fn build(&self, dag: &mut Dag<'_>, ty: Type) -> NodeId {
        let constant = dag.integer(ty, self.constant);
        // With the pointer first, each product is added as it is made.
        let (plain, products) =
            (self.terms.iter().filter(|term| term.is_plain()), self.terms.iter().filter(|term| !term.is_plain()));
        let mut parts: SmallVec<[NodeId; 8]> = plain.chain(products).map(|term| term.build(dag, ty)).collect();
        parts.extend((self.constant != 0).then_some(constant));
        parts.into_iter().reduce(|sum, part| dag.fold_or_add(op::ADD, ty, &[sum, part])).unwrap_or(constant)
    }

    fn expand(&mut self, dag: &Dag<'_>, node: NodeId, context: Context, budget: &mut u32) {
        if let Some(constant) = context.reading.constant(dag, node) {
            self.add_term(context.factor, Atom::ONE, context.scale.wrapping_mul(constant));
        } else if self.take_apart(dag, node, context, budget).is_none() {
            self.add_term(context.factor, Atom::new(node, context.reading), context.scale);
        }
    }

    fn take_apart(&mut self, dag: &Dag<'_>, node: NodeId, outer: Context, budget: &mut u32) -> Option<()> {
        let opcode = dag[node].opcode;
        matches!(opcode, op::ADD | op::OR | op::SUB | op::MUL | op::SHL | op::SEXT | op::ZEXT).then_some(())?;
        let reading = outer.reading.of_operands(dag, node)?;
        let is_extension = matches!(opcode, op::SEXT | op::ZEXT);
        (is_extension || outer.fixed_at.is_none_or(|block| !dag.dominates(dag[node].block, block))).then_some(())?;
        *budget = budget.checked_sub(1)?;
        let mut inner = Context { reading, is_private: outer.is_private && dag[node].uses == 1, ..outer };
        let (mut first, second) = (dag.operand(node, 0), *dag.operands(node).last()?);
        // An extension, a constant scale and the sum that follows are one instruction.
        let mut is_instruction = false;
        if is_sum(dag, node) || opcode == op::SUB {
            let scale = if opcode == op::SUB { inner.scale.wrapping_neg() } else { inner.scale };
            self.expand(dag, second, Context { scale, ..inner }, budget);
            is_instruction = true;
        } else if let Some(scale) = constant_scale(dag, node, reading) {
            inner.scale = inner.scale.wrapping_mul(scale);
        } else if opcode == op::MUL && outer.factor == Atom::ONE {
            // The operand that was there first is the more likely to be a stride.
            let stride = first.min(second);
            (first, inner.factor) = (first.max(second), stride_atom(dag, stride, reading));
            is_instruction = reading == Reading::Whole;
        } else if !is_extension {
            return None;
        }
        self.cost += u32::from(is_instruction && inner.is_private);
        self.expand(dag, first, inner, budget);
        Some(())
    }
}

/// What a `mul` or a `shl` multiplies its first operand by, if that is a constant.
pub(super) fn constant_scale(dag: &Dag<'_>, node: NodeId, reading: Reading) -> Option<i64> {
    match dag[node].opcode {
        op::MUL => reading.constant(dag, dag.operand(node, 1)),
        op::SHL => 1i64.checked_shl(signed_constant(dag, dag.operand(node, 1))?.try_into().ok()?),
        _ => None,
    }
}

/// The atom of a stride, without its extension, so that products with it stay narrow.
fn stride_atom(dag: &Dag<'_>, stride: NodeId, reading: Reading) -> Atom {
    match reading.of_operands(dag, stride).filter(|_| matches!(dag[stride].opcode, op::SEXT | op::ZEXT)) {
        Some(narrow) => Atom::new(dag.operand(stride, 0), narrow),
        None => Atom::new(stride, reading),
    }
}
