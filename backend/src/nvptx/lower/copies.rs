//! Constant variables that PTX cannot initialise, such as a table of addresses in shared memory.
//!
//! Each function that reads one fills a copy in its frame on entry. No one can tell, as long as the function only loads
//! through the address, so any other use of it is refused.

use dagsel_ir::{self as ir, Align, GlobalId};
use dagsel_isel::{Access, Dag, Error, Flags, NodeId, Properties, Type, op};
use rustc_hash::FxHashMap;

use super::{Builder, Result};
use crate::nvptx::initialiser::{Address, Base, Data, home_space, resolve_alias};
use crate::nvptx::program::Source;
use crate::space;

/// The largest variable that is copied.
const MOST_BYTES: u64 = 64 << 10;

/// A function's copies.
#[derive(Default)]
pub struct Copies {
    /// For each variable, a node that stands for its address until [`Copies::redirect`].
    addresses: FxHashMap<GlobalId, NodeId>,
    /// The same nodes in order, each with the message for a use that a copy cannot serve.
    refusals: Vec<(NodeId, String)>,
}

/// Fills a copy of each such variable that the function names.
pub fn copy_all(builder: &mut Builder) -> Result {
    let (program, module) = (builder.target.program, builder.module);
    if builder.target.unit.source != Source::Input || !program.variables.has_computed {
        return Ok(());
    }
    let mut named: Vec<GlobalId> =
        builder.body.constants().globals().filter_map(|id| Some(resolve_alias(module, id).ok()?.0)).collect();
    named.sort_unstable();
    named.dedup();
    for id in named {
        let Some(Ok(data @ Data { needs_code: Some(reason), .. })) = program.variables.data.get(&id) else { continue };
        let refusal =
            |cause: &str| format!("{reason}, so `@{}` is copied to the stack; but {cause}", module.global(id).name);
        if module.types().size(module.global(id).value_type) > MOST_BYTES {
            return Err(builder.error(refusal(&format!("it has over {MOST_BYTES} bytes"))));
        }
        let address = copy(builder, id, data)?;
        builder.target.copies.addresses.insert(id, address);
        builder.target.copies.refusals.push((address, refusal("its address is used for more than loads")));
    }
    Ok(())
}

fn copy(builder: &mut Builder, id: GlobalId, data: &Data) -> Result<NodeId> {
    let (global, types) = (builder.module.global(id), builder.module.types());
    let word: Align = types.align(ir::Type::I64);
    let size = word.round_up(types.size(global.value_type));
    let slot = builder.stack_slot(size, global.align.unwrap_or(types.preferred_align(global.value_type)).max(word));
    for offset in (0..size).step_by(8) {
        let (bits, place) =
            (builder.dag.constant(Type::I64, data.number(offset as usize, 8).into()), builder.advance(slot, offset));
        builder.store(ir::Type::I64, &[bits], place);
    }
    for &(offset, address) in &data.addresses {
        let (value, place) = (compute(builder, address)?, builder.advance(slot, offset));
        builder.store(ir::Type::integer(address.bits), &[value], place);
    }
    let ty = builder.pointer_type(home_space(global.address_space));
    let address = builder.zext_or_trunc(slot.address, ty);
    Ok(builder.dag.add(op::OPAQUE, ty, &[address]))
}

fn compute(builder: &mut Builder, address: Address) -> Result<NodeId> {
    let ty = Type::int(address.bits);
    let mut value_of = |Base { global, is_generic }: Base| -> Result<NodeId> {
        let (address, home) = super::symbol_address(builder, global)?;
        let address = builder.cast_address(address, home, if is_generic { space::GENERIC } else { home });
        Ok(builder.zext_or_trunc(address, ty))
    };
    let (mut value, minus) = (value_of(address.base)?, address.minus.map(value_of).transpose()?);
    if let Some(minus) = minus {
        value = builder.dag.add(op::SUB, ty, &[value, minus]);
    }
    let addend = builder.dag.integer(ty, address.addend);
    Ok(builder.dag.add(op::ADD, ty, &[value, addend]))
}

impl Copies {
    /// What stands for the address of a variable that has been copied.
    pub fn address(&self, id: GlobalId) -> Option<NodeId> {
        self.addresses.get(&id).copied()
    }

    /// Moves each load from a copied variable to local memory.
    pub fn redirect(&self, dag: &mut Dag) -> Result {
        for (root, refusal) in &self.refusals {
            let (mut pointers, mut casts) = (vec![*root], vec![*root]);
            while let Some(pointer) = pointers.pop() {
                for (user, index) in dag.users(pointer).collect::<Vec<_>>() {
                    let node = &dag[user];
                    if node.opcode == op::ADDRSPACECAST {
                        pointers.push(user);
                        casts.push(user);
                    } else if node.flags.contains(Flags::POINTER) && index == 0 {
                        pointers.push(user);
                    } else if node.properties.contains(Properties::MEM_OPERAND) && !node.is_kept() {
                        let access = Access { address_space: space::LOCAL, ..node.payload.into() };
                        dag.set_payload(user, access);
                    } else {
                        return Err(Error::new(node.origin, refusal));
                    }
                }
            }
            casts.into_iter().for_each(|cast| keep_bits(dag, cast));
        }
        Ok(())
    }
}

/// Replaces a cast by its operand, as wide as it was.
fn keep_bits(dag: &mut Dag, cast: NodeId) {
    let (from, ty) = (dag.operand(cast, 0), dag[cast].ty);
    if dag[cast].is_dead() {
        return;
    }
    dag.insert_before(cast);
    let same = match dag[from].ty.bits().cmp(&ty.bits()) {
        std::cmp::Ordering::Less => dag.add(op::ZEXT, ty, &[from]),
        std::cmp::Ordering::Equal => from,
        std::cmp::Ordering::Greater => dag.add(op::TRUNC, ty, &[from]),
    };
    dag.replace(cast, same);
}
