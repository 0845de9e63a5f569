//! Finds which address space and which object each pointer points into.

use dagsel_ir::ParameterFlags;
use dagsel_isel::{Access, Dag, Flags, NodeId, Properties, Type, op};

use crate::passes::memory::{cast_spaces, is_intrinsic_access, is_load, pointer_operands};
use crate::passes::walk::{Walk, refill};
use crate::passes::{Function, Parameter};
use crate::space;

/// The object number of all the global memory that a kernel's `noalias` parameters do not reach.
pub(super) const OTHER_GLOBAL_MEMORY: u16 = 1;

/// What is known of the memory that a value points to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Origin {
    /// Where it points, if it is a generic pointer and that is known.
    pub space: u32,
    pub is_invariant: bool,
    /// Whether it has stayed within its object since it was cast from its own space.
    pub is_in_bounds: bool,
    pub object: u16,
}

impl Origin {
    const UNKNOWN: Origin = Origin { space: space::GENERIC, is_invariant: false, is_in_bounds: false, object: 0 };
    /// For a value that has not been reached yet, or is `undef`: it agrees with any other.
    const OPEN: Origin = Origin { space: u32::MAX, ..Origin::UNKNOWN };
    /// The host can only name global memory.
    const FROM_HOST: Origin = Origin { space: space::GLOBAL, object: OTHER_GLOBAL_MEMORY, ..Origin::UNKNOWN };

    /// What holds of a pointer that may be either.
    fn meet(self, other: Origin) -> Origin {
        match (self, other) {
            (Origin::OPEN, known) | (known, Origin::OPEN) => known,
            _ => Origin {
                space: if self.space == other.space { self.space } else { space::GENERIC },
                is_invariant: self.is_invariant && other.is_invariant,
                is_in_bounds: self.is_in_bounds && other.is_in_bounds,
                object: if self.object == other.object { self.object } else { 0 },
            },
        }
    }
}

#[derive(Default)]
pub(super) struct Origins {
    origins: Vec<Origin>,
    objects: u16,
    generic_pointer: Type,
    /// The nodes that have a pointer operand to improve: accesses, and casts from the generic space.
    pub consumers: Vec<NodeId>,
    /// The intrinsics that may access memory.
    pub intrinsics: Vec<NodeId>,
    changed: Vec<NodeId>,
    phis: Vec<NodeId>,
}

impl Origins {
    /// What is known of a node that was there when [`Origins::compute`] ran.
    #[inline]
    pub fn of(&self, node: NodeId) -> Origin {
        self.origins.get(node.index()).copied().filter(|&origin| origin != Origin::OPEN).unwrap_or(Origin::UNKNOWN)
    }

    pub fn compute(&mut self, dag: &Dag<'_>, function: &Function<'_>) {
        self.consumers.clear();
        self.intrinsics.clear();
        self.objects = OTHER_GLOBAL_MEMORY;
        self.generic_pointer = (function.pointer_type)(space::GENERIC);
        self.seed(dag, function);
        let mut walk = Walk::default();
        while let Some(node) = walk.next(dag) {
            let held = &dag[node];
            if held.properties.contains(Properties::MEM_OPERAND) || held.opcode == op::ADDRSPACECAST {
                self.consumers.push(node);
            } else if held.opcode == op::PHI {
                self.phis.push(node);
            } else if is_intrinsic_access(dag, node) {
                self.intrinsics.push(node);
            }
            if self.origins[node.index()] == Origin::OPEN {
                self.origins[node.index()] = self.evaluate(dag, node, function.is_kernel);
            }
        }
        // The walk took no account of the values that come round loops.
        while let Some(phi) = self.phis.pop() {
            if self.origins[phi.index()] != Origin::UNKNOWN {
                self.lower(phi, self.evaluate(dag, phi, function.is_kernel));
            }
        }
        while let Some(node) = self.changed.pop() {
            for (user, _) in dag.users(node) {
                // Reading all the inputs of a phi again, for each that changes, would not be linear.
                if dag[user].opcode == op::PHI {
                    self.lower(user, self.origins[node.index()]);
                } else {
                    self.lower(user, self.evaluate(dag, user, function.is_kernel));
                }
            }
        }
    }

    fn lower(&mut self, node: NodeId, bound: Origin) {
        let origin = self.origins[node.index()].meet(bound);
        if std::mem::replace(&mut self.origins[node.index()], origin) != origin {
            self.changed.push(node);
        }
    }

    /// A number that no other object has, or 0 once they run out.
    fn new_object(&mut self) -> u16 {
        self.objects.checked_add(1).inspect(|&object| self.objects = object).unwrap_or(0)
    }

    /// Gives the leaves and the parameters their origins.
    fn seed(&mut self, dag: &Dag<'_>, function: &Function<'_>) {
        refill(&mut self.origins, dag.len(), Origin::OPEN);
        for leaf in dag.live_nodes_from(0).filter(|&node| dag[node].is_leaf()) {
            self.origins[leaf.index()] = match dag[leaf].opcode {
                op::UNDEF => Origin::OPEN,
                op::FRAMEINDEX => Origin { object: self.new_object(), ..Origin::UNKNOWN },
                op::GLOBALADDR => {
                    let variable = (function.variable)(dag[leaf].payload);
                    let object = if variable.is_distinct { self.new_object() } else { 0 };
                    Origin { object, is_invariant: variable.is_constant, ..Origin::UNKNOWN }
                }
                _ => Origin::UNKNOWN,
            };
        }
        for parameter in function.parameters {
            if let Parameter::Pointer { value, space, flags } = *parameter {
                self.origins[value.index()] = self.of_parameter(space, flags, function.is_kernel);
            }
        }
    }

    fn of_parameter(&mut self, space: u32, flags: ParameterFlags, is_kernel: bool) -> Origin {
        let mut origin = match space {
            space::GENERIC if is_kernel => Origin::FROM_HOST,
            space::GLOBAL if is_kernel => Origin { object: OTHER_GLOBAL_MEMORY, ..Origin::UNKNOWN },
            _ => Origin::UNKNOWN,
        };
        if flags.contains(ParameterFlags::NO_ALIAS) {
            origin.object = self.new_object();
            // Only a kernel's promise lasts as long as the cache that invariant loads go through.
            origin.is_invariant = is_kernel && flags.contains(ParameterFlags::NO_WRITE);
        }
        origin
    }

    #[inline(always)]
    fn evaluate(&self, dag: &Dag<'_>, node: NodeId, is_kernel: bool) -> Origin {
        let held = &dag[node];
        let may_be_pointer = held.flags.intersects(Flags::POINTER | Flags::MAY_STRAY)
            || held.properties.contains(Properties::MEM_OPERAND)
            || matches!(held.opcode, op::PHI | op::SELECT | op::FREEZE | op::ADDRSPACECAST | op::RESULT);
        if may_be_pointer && matches!(held.ty, Type::I32 | Type::I64) {
            self.evaluate_pointer(dag, node, is_kernel)
        } else {
            Origin::UNKNOWN
        }
    }

    fn evaluate_pointer(&self, dag: &Dag<'_>, node: NodeId, is_kernel: bool) -> Origin {
        let held = &dag[node];
        let of_first = || self.origins[dag.operand(node, 0).index()];
        match held.opcode {
            op::PHI | op::SELECT | op::FREEZE => {
                let inputs = pointer_operands(dag, node).map(|(_, input)| self.origins[input.index()]);
                inputs.fold(Origin::OPEN, Origin::meet)
            }
            op::ADDRSPACECAST => {
                let space = cast_spaces(dag, node).filter(|spaces| spaces.1 == space::GENERIC).map(|spaces| spaces.0);
                Origin { space: space.unwrap_or(space::GENERIC), is_in_bounds: true, ..self.of(dag.operand(node, 0)) }
            }
            _ if held.flags.contains(Flags::MAY_STRAY) => Origin { is_in_bounds: false, ..of_first() },
            _ if held.flags.contains(Flags::POINTER) => of_first(),
            op::RESULT if is_load(dag, dag.operand(node, 0)) => of_first(),
            _ if is_kernel && is_load(dag, node) => {
                let access = Access::from(held.payload);
                let reads_parameter = match access.address_space {
                    space::PARAM => access.is_invariant,
                    space::GENERIC => of_first().space == space::PARAM,
                    _ => false,
                };
                let is_pointer_sized = held.ty == self.generic_pointer && held.ty.bits() == 8 << access.element_log2;
                if reads_parameter && is_pointer_sized { Origin::FROM_HOST } else { Origin::UNKNOWN }
            }
            _ => Origin::UNKNOWN,
        }
    }
}
