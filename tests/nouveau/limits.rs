//! What each source slot of the hardware can hold, written down apart from the rules.

use dagsel::Chipset;

use crate::assembly::{Line, Place};

/// What a slot takes besides a register.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Register,
    Buffer,
    /// These three take a constant-buffer operand too.
    Unsigned16,
    Signed20,
    Float20,
    /// These take no register, and the last two do not count as the one source that is not a register.
    Long,
    Count,
    Offset,
}

fn slots(line: &Line, chipset: Chipset) -> &'static [Slot] {
    use Slot::*;
    match (line.name, chipset) {
        ("IADD" | "IMUL" | "LOP" | "SHL" | "SHR" | "BFE", _) => &[Register, Signed20],
        ("IMNMX" | "ISETP" | "SEL", _) => &[Register, Signed20, Register],
        ("FADD" | "FMUL", _) => &[Register, Float20],
        ("FMNMX" | "FSETP", _) => &[Register, Float20, Register],
        ("IADD32I" | "IMUL32I" | "LOP32I" | "FADD32I" | "FMUL32I", _) => &[Register, Long],
        ("IMAD" | "ICMP" | "PRMT" | "BFI", _) => &[Register, Signed20, Buffer],
        ("FFMA" | "FCMP", _) => &[Register, Float20, Buffer],
        ("ISCADD", _) => &[Register, Signed20, Count],
        // Their one source is encoded as a second source.
        ("MOV" | "POPC" | "FLO", _) => &[Signed20],
        ("MOV32I", _) => &[Long],
        ("I2I" | "I2F" | "F2I" | "F2F", _) => &[Buffer],
        ("MUFU" | "RRO", _) | ("ISBERD", Chipset::Gm107) => &[Register],
        ("PSETP", _) => &[Register, Register, Register],
        ("PFETCH", Chipset::Nvc0) => &[Register, Offset][..line.sources.len()],
        ("XMAD", Chipset::Gm107) if line.has("PSL") || line.has("MRG") => &[Register, Unsigned16, Register],
        ("XMAD", Chipset::Gm107) => &[Register, Unsigned16, Buffer],
        _ => panic!("{} has no `{}`", chipset.name(), line.text),
    }
}

fn holds(slot: Slot, place: Place) -> bool {
    use Slot::*;
    match place {
        Place::Register(_) => !matches!(slot, Long | Count | Offset),
        Place::Buffer(offset) => {
            matches!(slot, Buffer | Unsigned16 | Signed20 | Float20) && offset % 4 == 0 && offset < 0x1_0000
        }
        Place::Immediate(bits) => match slot {
            Register | Buffer => false,
            Unsigned16 => bits <= 0xffff,
            Signed20 => (-0x80000..=0x7ffff).contains(&(bits as i32)),
            Float20 => bits.trailing_zeros() >= 12,
            Count => bits < 32,
            Long | Offset => true,
        },
    }
}

/// Whether the instruction could be encoded.
pub fn are_met(line: &Line, chipset: Chipset) -> bool {
    let slots = slots(line, chipset);
    let filled = || slots.iter().copied().zip(&line.sources);
    let counted = filled().filter(|&(slot, source)| slot != Slot::Count && !matches!(source.place, Place::Register(_)));
    let marks_are_allowed = line.sources.iter().all(|source| match source.place {
        Place::Immediate(_) => !source.is_high_half && !source.is_absolute,
        Place::Buffer(_) => !line.has("CBCC"),
        Place::Register(_) => true,
    });
    slots.len() == line.sources.len()
        && filled().all(|(slot, source)| holds(slot, source.place))
        && counted.count() <= 1
        && marks_are_allowed
}

#[test]
fn the_table_refuses_what_the_hardware_does() {
    let is_allowed = |text: &str| are_met(&crate::assembly::lines(&format!("\t{text};"))[0], Chipset::Gm107);
    assert!(is_allowed("IADD R0, RZ, -0x80000"));
    for text in [
        "IADD R0, R1, 0x80000",
        "IADD R0, c[0x0][0x0], R1",
        "FADD R0, R1, 0x3f800800",
        "IMAD R0, R1, 0x1, c[0x0][0x0]",
        "IADD32I R0, R1, R2",
        "XMAD R0, R1, 0x10000, RZ",
        "XMAD.MRG R0, R1, 0x1.H1, RZ",
        "XMAD.PSL R0, R1.H1, R2, c[0x0][0x0]",
        "XMAD.PSL.CBCC R0, R1.H1, c[0x0][0x0].H1, R2",
        "ISBERD R0, [R1+0x4]",
    ] {
        assert!(!is_allowed(text), "{text}");
    }
}
