//! How arguments and results lie in `.param` variables, which is as `llc` and nvcc have them.

use dagsel_ir::{Align, ParameterAttributes, ParameterFlags, Signature, Type, TypeKind, Types};
use smallvec::SmallVec;

use super::subtarget::Subtarget;
use crate::error::{Error, Result};
use crate::options::Options;

/// The log2 of the most that a type's alignment counts for.
const MOST_ALIGNMENT_LOG2: u64 = 7;
/// The widest access to a parameter, in bytes.
const WIDEST_ACCESS: u64 = 16;
/// The most bytes of a kernel's parameters, before PTX ISA 8.1 and from then on.
const KERNEL_PARAMETER_BYTES: [u64; 2] = [4352, 32764];
/// The most bytes of one parameter or result, which is all the local memory that a thread can have.
const SLOT_BYTES: u64 = 512 << 10;

/// The highest alignment that `ptxas` takes everywhere.
pub(super) const MOST_ALIGNMENT: u64 = 1 << 23;

/// Who is called, which decides the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Convention {
    Kernel,
    Device,
}

/// One `.param` variable.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    /// Which IR parameter it holds. That of the variadic arguments' address is the number of fixed ones.
    pub index: usize,
    /// The type of the value, or what a `byval` pointer points to.
    pub ty: Type,
    pub flags: ParameterFlags,
    /// Whether it is declared as one number, and not as an array of bytes.
    pub is_scalar: bool,
    pub size: u64,
    pub align: Align,
}

impl Slot {
    /// The attributes that change how a value is passed.
    pub const PASSING: ParameterFlags =
        ParameterFlags::BY_VALUE.union(ParameterFlags::SIGN_EXTEND).union(ParameterFlags::ZERO_EXTEND);

    /// A value of no size has no slot.
    fn new(
        index: usize,
        ty: Type,
        attributes: &ParameterAttributes,
        convention: Convention,
        types: &Types,
    ) -> Option<Slot> {
        let by_value = attributes.by_value();
        let ty = by_value.unwrap_or(ty);
        let mut size = Some(types.size(ty)).filter(|&size| size > 0)?;
        let is_scalar = by_value.is_none()
            && size <= 8
            && matches!(ty.kind(), TypeKind::Integer | TypeKind::Pointer | TypeKind::Float | TypeKind::Double);
        let most = Align::from_log2(MOST_ALIGNMENT_LOG2)?;
        let align = if is_scalar {
            size = if convention == Convention::Kernel { size } else { size.max(4) };
            Align::from_bytes(size)?
        } else {
            let stated = by_value.and(attributes.align).unwrap_or(Align::ONE);
            let align = attributes.stack_align.unwrap_or(types.align(ty).min(most).max(stated));
            if convention == Convention::Kernel { align } else { align.min(most) }
        };
        Some(Slot { index, ty, flags: attributes.flags, is_scalar, size, align })
    }

    pub fn is_by_value(&self) -> bool {
        self.flags.contains(ParameterFlags::BY_VALUE)
    }

    /// The integer that fills the slot, if its value is a narrower one.
    pub fn promoted(&self) -> Option<Type> {
        let bits = 8 * self.size as u32;
        (self.is_scalar && self.ty.is_integer() && self.ty.scalar_bits() < bits).then(|| Type::integer(bits))
    }

    /// Whether a caller that fills this slot fills `other` just as well, given its alignment.
    fn fits(&self, other: &Slot) -> bool {
        (self.is_scalar, self.size) == (other.is_scalar, other.size)
    }

    /// Raises the alignment to `bytes`, and says whether that changed it.
    fn align_to(&mut self, bytes: u64) -> bool {
        let old = self.align;
        self.align = Align::from_bytes(bytes).map_or(old, |align| align.max(old));
        self.align != old
    }
}

/// The slots of a function or of a call.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub parameters: SmallVec<[Slot; 8]>,
    pub result: Option<Slot>,
    convention: Convention,
    is_variadic: bool,
}

impl Layout {
    /// `attributes` gives those of the result for `None`, and else those of a parameter.
    pub fn new<'a>(
        signature: Signature,
        attributes: impl Fn(Option<usize>) -> &'a ParameterAttributes,
        convention: Convention,
        types: &Types,
        options: &Options,
    ) -> Layout {
        let fixed = signature.parameters.iter().enumerate().map(|(index, &ty)| (index, ty, attributes(Some(index))));
        let rest = signature.variadic.then_some((signature.parameters.len(), Type::PTR, &ParameterAttributes::NONE));
        let slot = |(index, ty, attributes)| Slot::new(index, ty, attributes, convention, types);
        let mut parameters: SmallVec<[Slot; 8]> = fixed.chain(rest).filter_map(slot).collect();
        if options.align_by_value && convention == Convention::Device {
            for slot in parameters.iter_mut().filter(|slot| slot.is_by_value()) {
                slot.align_to(4);
            }
        }
        Layout {
            parameters,
            result: slot((0, signature.result, attributes(None))),
            convention,
            is_variadic: signature.variadic,
        }
    }

    /// The result's slot and the parameters'.
    fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.result.iter().chain(&self.parameters)
    }

    fn slots_mut(&mut self) -> impl Iterator<Item = &mut Slot> {
        self.result.iter_mut().chain(&mut self.parameters)
    }

    /// Aligns each slot for the widest access that fits in it, and says whether that changed any. Every caller must
    /// then know the callee.
    pub fn raise_alignment(&mut self) -> bool {
        self.slots_mut().fold(false, |changed, slot| slot.align_to(1 << slot.size.min(WIDEST_ACCESS).ilog2()) | changed)
    }

    /// Takes on the alignments of `callee` if this call can go to it directly, and says whether it can.
    pub fn adapt_to(&mut self, callee: &Layout) -> bool {
        let fits = (self.parameters.len(), self.result.is_some()) == (callee.parameters.len(), callee.result.is_some())
            && self.slots().zip(callee.slots()).all(|(ours, theirs)| ours.fits(theirs));
        if fits {
            self.slots_mut().zip(callee.slots()).for_each(|(ours, theirs)| ours.align = theirs.align);
        }
        fits
    }

    /// Refuses what PTX has no room for, and asks for the version that the rest needs.
    pub fn check(&self, subtarget: &mut Subtarget) -> Result {
        self.slots().try_for_each(|slot| check_size(slot.size))?;
        if self.convention == Convention::Device {
            return Ok(());
        }
        if self.result.is_some() || self.is_variadic {
            return Err(Error::new("a kernel can neither return a value nor be variadic"));
        }
        let [usual, most] = KERNEL_PARAMETER_BYTES;
        let bytes = self.parameters.iter().fold(0, |end, slot| slot.align.round_up(end) + slot.size);
        if bytes > most {
            return Err(Error::new(format!("the kernel's parameters take {bytes} bytes, and PTX allows {most}")));
        }
        if bytes > usual {
            subtarget.require(format_args!("a kernel with over {usual} bytes of parameters"), 70, 81)?;
        }
        Ok(())
    }
}

/// Refuses to pass so many bytes by value if no thread could hold them.
pub(super) fn check_size(bytes: u64) -> Result {
    if bytes > SLOT_BYTES {
        return Err(Error::new(format!("{bytes} bytes are passed by value, and the limit is {SLOT_BYTES}")));
    }
    Ok(())
}

/// Refuses to align a variable or a stack slot to more than `ptxas` can.
pub(super) fn check_alignment(bytes: u64) -> Result {
    if bytes > MOST_ALIGNMENT {
        return Err(Error::new(format!(
            "an alignment of {bytes} bytes is asked for, and the limit is {MOST_ALIGNMENT}"
        )));
    }
    Ok(())
}
