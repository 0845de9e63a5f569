//! Calls of the intrinsics that the tables declare, register by register.

use std::ops::Range;

use dagsel_dsl::table::{PointerKind, SignatureEntry};
use dagsel_ir::{self as ir, Call};
use dagsel_isel::{Access, Error, NodeId, Opcode, Operation, Result, Type, op};
use smallvec::{SmallVec, smallvec};

use crate::build::values::length;
use crate::build::{Builder, Lanes, Target};

/// A register of an argument or of a result, as a call has it.
#[derive(Clone, Copy)]
struct Register {
    ty: Type,
    /// The address space of a pointer.
    space: Option<u32>,
    is_constant: bool,
}

type Registers = SmallVec<[Register; 8]>;

impl Register {
    fn fits(self, entry: SignatureEntry) -> bool {
        let points_right = match entry.pointer {
            PointerKind::None => self.space.is_none(),
            PointerKind::Any => self.space.is_some(),
            PointerKind::In { space } => self.space == Some(space.into()),
        };
        points_right && entry.types.contains(self.ty) && (self.is_constant || !entry.is_immediate)
    }
}

fn all_fit(registers: &[Register], entries: impl ExactSizeIterator<Item = SignatureEntry>) -> bool {
    registers.len() == entries.len() && registers.iter().zip(entries).all(|(register, entry)| register.fits(entry))
}

fn describe(entry: SignatureEntry) -> String {
    match entry.pointer {
        PointerKind::Any => "a pointer".to_owned(),
        PointerKind::In { space } => format!("{:?}", ir::Type::pointer(space.into())),
        PointerKind::None if entry.is_immediate => format!("a constant {}", entry.types),
        PointerKind::None => entry.types.to_string(),
    }
}

impl<T: Target> Builder<'_, '_, T> {
    pub(super) fn table_intrinsic(
        &mut self,
        overloads: Range<usize>,
        name: &str,
        call: &Call<'_>,
        result: ir::Type,
    ) -> Result<Lanes> {
        let (mut parameters, mut operands) = (Registers::new(), Lanes::new());
        for &argument in call.arguments {
            let (ty, start) = (self.body.type_of(argument), parameters.len());
            self.add_registers(ty, &mut parameters);
            if ty.is_scalar() && parameters.len() == start + 1 {
                operands.push(self.scalar(argument)?);
            } else {
                let lanes = self.lanes(argument)?;
                operands.extend(self.regroup(&lanes, parameters[start..].iter().map(|register| register.ty)));
            }
        }
        for (parameter, &operand) in parameters.iter_mut().zip(&operands) {
            parameter.is_constant = self.dag[operand].opcode == op::IMM;
        }
        let mut results = Registers::new();
        self.add_registers(result, &mut results);

        let (tables, overloads) = (self.engine.tables(), &self.buffers.intrinsics.overloads[overloads]);
        let fits = |&&opcode: &&Opcode| {
            let node = tables.node(opcode);
            all_fit(&parameters, tables.signatures.run(node.parameters).iter())
                && all_fit(&results, tables.signatures.run(node.results).iter())
        };
        let &opcode = overloads.iter().find(fits).ok_or_else(|| self.no_overload(name, overloads))?;
        let types: SmallVec<[Type; 8]> = results.iter().map(|register| register.ty).collect();
        let node = self.dag.add_with_results(self.with_space(opcode, &parameters), &types, &operands);
        if result.is_scalar() && types.len() == 1 {
            return Ok(smallvec![node]);
        }
        let registers: SmallVec<[NodeId; 8]> = self.dag.results(node).collect();
        Ok(self.lanes_in(result, &registers))
    }

    /// A node's `address_space` is that of its first parameter that takes any pointer.
    fn with_space(&self, opcode: Opcode, parameters: &[Register]) -> Operation {
        let tables = self.engine.tables();
        let mut entries = tables.signatures.run(tables.node(opcode).parameters).iter().zip(parameters);
        let space = entries
            .find(|(entry, _)| matches!(entry.pointer, PointerKind::Any))
            .and_then(|(_, register)| register.space);
        let address_space = space.unwrap_or(0);
        Operation::new(opcode, Type::VOID).with_payload(Access { address_space, ..Access::default() })
    }

    fn add_registers(&self, ty: ir::Type, registers: &mut Registers) {
        if ty.is_aggregate() {
            return self.leaves(ty).iter().for_each(|leaf| self.add_registers(leaf.ty, registers));
        }
        let space = ty.has_pointers().then(|| ty.address_space());
        let register = |ty: Type| Register { ty, space, is_constant: false };
        match self.lane_type(ty) {
            Type::VOID => {}
            Type::I128 => registers.extend(std::iter::repeat_n(register(Type::I64), 2 * length(ty))),
            lane if ty.is_scalar() => registers.push(register(lane)),
            lane => registers.extend(self.vector_registers(lane, length(ty)).map(register)),
        }
    }

    #[cold]
    fn no_overload(&self, name: &str, overloads: &[Opcode]) -> Box<Error> {
        let tables = self.engine.tables();
        let list = |run| tables.signatures.run(run).iter().map(describe).collect::<Vec<_>>().join(", ");
        let form = |&opcode: &Opcode| {
            let node = tables.node(opcode);
            format!("takes ({}) and gives ({})", list(node.parameters), list(node.results))
        };
        let forms = overloads.iter().map(form).collect::<Vec<_>>().join(", or ");
        self.error(format!("this call does not fit `{name}`, which register by register {forms}"))
    }
}
