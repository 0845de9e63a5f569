//! Module flags, and the upgrade of `!nvvm.annotations` to the attributes that replaced them.

use std::borrow::Cow;
use std::sync::Arc;

use crate::attributes::{CallingConvention, ParameterAttributes, ParameterFlags};
use crate::error::Result;
use crate::metadata::{Item, Items, Nodes, indexed_alignment};
use crate::module::{Function, GlobalId, GlobalKind, Module, VariableFlags};

/// What a module's named metadata says. It is gathered first, since reading it borrows the module.
#[derive(Default)]
pub(crate) struct Annotations<'a> {
    flags: Vec<(Cow<'a, str>, u64)>,
    entries: Vec<(GlobalId, Cow<'a, str>, Items<'a>)>,
}

impl<'a> Annotations<'a> {
    /// Whether named metadata matters.
    pub fn wants(name: &[u8]) -> bool {
        matches!(name, b"llvm.module.flags" | b"nvvm.annotations")
    }

    /// Reads one node of such named metadata. A flag starts with a number and an annotation with a global.
    pub fn add(&mut self, node: u32, nodes: &impl Nodes<'a>) -> Result<()> {
        let mut items = nodes.items(node)?.into_iter();
        let subject = items.next();
        while let (Some(Item::String(key)), Some(value)) = (items.next(), items.next()) {
            match (&subject, value) {
                (Some(Item::Integer(..)), Item::Integer(value, _)) => self.flags.push((key, value)),
                (&Some(Item::Global(global)), Item::Node(list)) => self.entries.push((global, key, nodes.items(list)?)),
                (&Some(Item::Global(global)), value) => self.entries.push((global, key, [value].into_iter().collect())),
                _ => {}
            }
        }
        Ok(())
    }

    pub fn apply(self, module: &mut Module<'a>) {
        module.flags = self.flags;
        for (global, key, values) in &self.entries {
            let global = &mut module.globals[global.index()];
            match &mut global.kind {
                GlobalKind::Function(function) => {
                    let parameters = module.types.signature(global.value_type).parameters.len();
                    values.iter().for_each(|value| annotate_function(function, parameters, key, value));
                }
                GlobalKind::Variable(variable) if matches!(values[..], [Item::Integer(1.., _)]) => {
                    variable.flags |= match &**key {
                        "texture" => VariableFlags::TEXTURE,
                        "surface" => VariableFlags::SURFACE,
                        "sampler" => VariableFlags::SAMPLER,
                        "managed" => VariableFlags::MANAGED,
                        _ => VariableFlags::empty(),
                    }
                }
                _ => {}
            }
        }
    }
}

fn annotate_function(function: &mut Function<'_>, parameters: usize, key: &str, item: &Item<'_>) {
    let &Item::Integer(value, _) = item else { return };
    let mut mark = |index: u64, flag| {
        if (1..=parameters as u64).contains(&index) {
            ParameterAttributes::slot(&mut function.parameters, 0, index as usize).flags |= flag;
        }
    };
    match key {
        "kernel" if value != 0 => function.convention = CallingConvention::PTX_KERNEL,
        "grid_constant" => mark(value, ParameterFlags::GRID_CONSTANT),
        "rdoimage" => mark(value.wrapping_add(1), ParameterFlags::READ_ONLY_IMAGE),
        "wroimage" => mark(value.wrapping_add(1), ParameterFlags::WRITE_ONLY_IMAGE),
        "rdwrimage" => mark(value.wrapping_add(1), ParameterFlags::READ_WRITE_IMAGE),
        "sampler" => mark(value.wrapping_add(1), ParameterFlags::SAMPLER),
        "align" => {
            if let Some((index, align)) = indexed_alignment(item).filter(|&(index, _)| index <= parameters) {
                ParameterAttributes::slot(&mut function.parameters, 0, index).stack_align = Some(align);
            }
        }
        "maxclusterrank" | "cluster_max_blocks" => set_dimension(function, "nvvm.maxclusterrank", 0, value),
        "minctasm" => set_dimension(function, "nvvm.minctasm", 0, value),
        "maxnreg" => set_dimension(function, "nvvm.maxnreg", 0, value),
        _ => {
            let shapes =
                [("maxntid", "nvvm.maxntid"), ("reqntid", "nvvm.reqntid"), ("cluster_dim_", "nvvm.cluster_dim")];
            for (prefix, attribute) in shapes {
                if let Some(axis) = ["x", "y", "z"].iter().position(|&axis| key.strip_prefix(prefix) == Some(axis)) {
                    set_dimension(function, attribute, axis, value);
                }
            }
        }
    }
}

/// Sets one number in an attribute that lists them with commas. Those before it default to 1.
fn set_dimension(function: &mut Function<'_>, attribute: &'static str, axis: usize, value: u64) {
    let attributes = Arc::make_mut(&mut function.attributes);
    let mut numbers: Vec<String> = attributes.string(attribute).unwrap_or("1").split(',').map(String::from).collect();
    numbers.resize(numbers.len().max(axis + 1), "1".into());
    numbers[axis] = value.to_string();
    attributes.strings.retain(|(key, _)| key != attribute);
    attributes.strings.push((attribute.into(), numbers.join(",").into()));
}
