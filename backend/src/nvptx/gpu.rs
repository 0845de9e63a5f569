//! The GPUs and the versions of PTX that code can be generated for.

use std::fmt;
use std::str::FromStr;

use dagsel_dsl::diagnostic::did_you_mean;

use crate::options::OptionError;

/// A version of the PTX ISA. It is parsed from `ptx88` or `8.8`, and displayed as the latter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PtxVersion(pub(super) u8);

const VERSIONS: [u8; 30] = [
    40, 41, 42, 43, 50, 60, 61, 62, 63, 64, 65, 70, 71, 72, 73, 74, 75, 76, 77, 78, 80, 81, 82, 83, 84, 85, 86, 87, 88,
    90,
];

impl PtxVersion {
    /// The last version that removed instructions.
    const LAST_REMOVAL: PtxVersion = PtxVersion(65);

    /// Whether all that is valid in an `earlier` version is still valid in this one.
    pub(super) fn accepts_code_for(self, earlier: PtxVersion) -> bool {
        self == earlier || earlier >= Self::LAST_REMOVAL
    }

    /// The versions after this one, earliest first.
    pub(super) fn later(self) -> impl Iterator<Item = PtxVersion> {
        VERSIONS.into_iter().map(PtxVersion).filter(move |&version| version > self)
    }
}

impl FromStr for PtxVersion {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let number = match (text.strip_prefix("ptx"), text.as_bytes()) {
            (Some(digits), _) => digits.parse().ok(),
            (None, &[major @ b'0'..=b'9', b'.', minor @ b'0'..=b'9']) => Some((major - b'0') * 10 + (minor - b'0')),
            _ => None,
        };
        number.filter(|number| VERSIONS.contains(number)).map(PtxVersion).ok_or_else(|| {
            let [first, .., last] = VERSIONS;
            OptionError::new(format!("`{text}` is not a known version of PTX; those run from ptx{first} to ptx{last}"))
        })
    }
}

impl fmt::Display for PtxVersion {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A model of GPU, parsed from and displayed as a name such as `sm_90a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gpu {
    name: &'static str,
    least_ptx: PtxVersion,
}

/// Each name, with the version of PTX that introduced it.
#[rustfmt::skip]
const GPUS: [(&str, u8); 34] = [
    ("sm_50", 40), ("sm_52", 41), ("sm_53", 42), ("sm_60", 50), ("sm_61", 50), ("sm_62", 50),
    ("sm_70", 60), ("sm_72", 61), ("sm_75", 63),
    ("sm_80", 70), ("sm_86", 71), ("sm_87", 74), ("sm_88", 90), ("sm_89", 78), ("sm_90", 78), ("sm_90a", 80),
    ("sm_100", 86), ("sm_100a", 86), ("sm_100f", 88), ("sm_101", 86), ("sm_101a", 86), ("sm_101f", 88),
    ("sm_103", 88), ("sm_103a", 88), ("sm_103f", 88), ("sm_110", 90), ("sm_110a", 90), ("sm_110f", 90),
    ("sm_120", 87), ("sm_120a", 87), ("sm_120f", 88), ("sm_121", 88), ("sm_121a", 88), ("sm_121f", 88),
];

impl Gpu {
    /// The GPU of a module that names none.
    pub(super) const DEFAULT: Gpu = Gpu { name: "sm_75", least_ptx: PtxVersion(63) };

    /// The first version of PTX that knows this GPU.
    pub fn least_ptx(self) -> PtxVersion {
        self.least_ptx
    }

    /// 90 for `sm_90` and `sm_90a` alike.
    pub(super) fn number(self) -> u32 {
        self.name.bytes().filter(u8::is_ascii_digit).fold(0, |number, digit| number * 10 + u32::from(digit - b'0'))
    }

    /// The suffix, as the setting `sm_suffix` numbers it.
    pub(super) fn suffix(self) -> u32 {
        match self.name.as_bytes().last() {
            Some(b'a') => 2,
            Some(b'f') => 1,
            _ => 0,
        }
    }
}

impl FromStr for Gpu {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let known = GPUS.into_iter().find(|&(name, _)| name == text);
        known.map(|(name, version)| Gpu { name, least_ptx: PtxVersion(version) }).ok_or_else(|| {
            let hint = match did_you_mean(text, GPUS.map(|(name, _)| name)) {
                Some(name) if !text.starts_with("sm_") => format!("did you mean `{name}`?"),
                _ => format!("those are {}", GPUS.map(|(name, _)| name).join(", ")),
            };
            OptionError::new(format!("`{text}` is not a known GPU; {hint}"))
        })
    }
}

impl fmt::Display for Gpu {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}
