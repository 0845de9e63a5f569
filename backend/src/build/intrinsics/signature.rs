//! The types that a generic intrinsic takes and gives, and the check of a call against them.

use dagsel_dsl::diagnostic::counted;
use dagsel_ir::{self as ir, TypeKind};
use dagsel_isel::{Error, Result};

use super::Site;
use crate::build::{Builder, Target};

/// What one argument or result may be.
///
/// The first four stand for the call's main type, and so are all alike in one call. The next five follow it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Int,
    Float,
    Vector,
    Any,
    Element,
    Mask,
    Ints,
    Floats,
    Pointers,
    /// A vector of any length with the same elements.
    Part,
    Index,
    Number,
    Pointer,
    Metadata,
    /// Any further arguments.
    Rest,
}

/// The results, which are the fields of a struct if there are several, and the parameters.
#[derive(Clone, Copy)]
pub(super) struct Signature {
    pub results: &'static [Slot],
    pub parameters: &'static [Slot],
}

impl Signature {
    pub fn has_floats(self) -> bool {
        self.parameters.contains(&Slot::Float)
    }
}

impl Slot {
    fn is_main(self) -> bool {
        matches!(self, Slot::Int | Slot::Float | Slot::Vector | Slot::Any)
    }

    #[inline(always)]
    fn accepts(self, ty: ir::Type, main: ir::Type) -> bool {
        let has_floats = ty.has_floats() && ty.scalar_kind() != TypeKind::Fp128;
        let is_shaped = ty.lanes() == main.lanes();
        match self {
            Slot::Int => ty == main && ty.has_integers(),
            Slot::Float => ty == main && has_floats,
            Slot::Vector => ty == main && ty.is_vector(),
            Slot::Any => ty == main,
            Slot::Element => ty == main.scalar(),
            Slot::Mask => is_shaped && ty.scalar() == ir::Type::I1,
            Slot::Ints => is_shaped && ty.has_integers(),
            Slot::Floats => is_shaped && has_floats,
            Slot::Pointers => is_shaped && ty.has_pointers(),
            Slot::Part => ty.is_vector() && ty.scalar() == main.scalar(),
            Slot::Index | Slot::Number => ty.is_integer(),
            Slot::Pointer => ty.is_pointer(),
            Slot::Metadata => ty == ir::Type::METADATA,
            Slot::Rest => true,
        }
    }

    fn description(self) -> &'static str {
        match self {
            Slot::Int => "integers of the call's one type",
            Slot::Float => "half, bfloat, float or double of the call's one type",
            Slot::Vector => "a vector of the call's one type",
            Slot::Any | Slot::Rest => "the call's one type",
            Slot::Element => "an element of its vector",
            Slot::Mask => "an i1 for each lane",
            Slot::Ints => "an integer for each lane",
            Slot::Floats => "a half, bfloat, float or double for each lane",
            Slot::Pointers => "a pointer for each lane",
            Slot::Part => "a vector with the same elements",
            Slot::Index => "an integer",
            Slot::Number => "a constant integer",
            Slot::Pointer => "a pointer",
            Slot::Metadata => "metadata",
        }
    }
}

impl<T: Target> Builder<'_, '_, T> {
    pub(super) fn check(&self, Signature { results, parameters }: Signature, site: &Site<'_>) -> Result {
        let (fixed, has_rest) =
            parameters.strip_suffix(&[Slot::Rest]).map_or((parameters, false), |fixed| (fixed, true));
        if site.arguments.len() < fixed.len() || site.arguments.len() > fixed.len() && !has_rest {
            let (wanted, more) = (counted(fixed.len(), "argument"), if has_rest { " or more" } else { "" });
            return Err(self.misuse(site, &format!("{wanted}{more}, not {}", site.arguments.len())));
        }
        let given = match site.result.kind() {
            TypeKind::Void => &[],
            TypeKind::Struct if results.len() > 1 => self.module.types().fields(site.result),
            _ => std::slice::from_ref(&site.result),
        };
        if given.len() != results.len() {
            return Err(self.misuse(site, &format!("{}, not {}", counted(results.len(), "result"), given.len())));
        }
        let of_arguments = fixed.iter().zip(site.arguments).find(|(slot, _)| slot.is_main());
        let main = match of_arguments {
            Some((_, &argument)) => self.body.type_of(argument),
            None => results.iter().zip(given).find(|(slot, _)| slot.is_main()).map_or(ir::Type::VOID, |(_, &ty)| ty),
        };
        for (index, (&slot, &argument)) in fixed.iter().zip(site.arguments).enumerate() {
            let ty = self.body.type_of(argument);
            if !slot.accepts(ty, main) || slot == Slot::Number && self.body.integer(argument).is_none() {
                return Err(self.misfit(site, slot, &format!("argument {}", index + 1), ty));
            }
        }
        match results.iter().zip(given).find(|(slot, ty)| !slot.accepts(**ty, main)) {
            Some((&slot, &ty)) => Err(self.misfit(site, slot, "its result", ty)),
            None => Ok(()),
        }
    }

    #[cold]
    fn misfit(&self, site: &Site<'_>, slot: Slot, place: &str, ty: ir::Type) -> Box<Error> {
        let (needs, ty) = (slot.description(), self.module.types().display(ty));
        self.misuse(site, &format!("{needs} as {place}, which is {ty}"))
    }
}
