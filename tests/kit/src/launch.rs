//! A kernel launch, and the interface of the things that can carry one out.

/// The contents of global buffers, in the order of the launch's arguments. A value argument has an empty entry.
pub type Buffers = Vec<Vec<u8>>;

/// A kernel parameter, or a buffer that the kernel reaches through one.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A parameter's own bytes.
    Value {
        /// The bytes, in memory order.
        bytes: Vec<u8>,
        /// Each `(offset, argument)` puts that buffer's address into the eight bytes at the offset.
        addresses: Vec<(usize, usize)>,
    },
    /// A global buffer, whose address is a parameter.
    Buffer(Vec<u8>),
    /// A global buffer that only a value refers to.
    Memory(Vec<u8>),
}

impl Argument {
    /// What the buffer holds before the launch, unless this is a value.
    pub fn contents(&self) -> Option<&[u8]> {
        match self {
            Argument::Value { .. } => None,
            Argument::Buffer(bytes) | Argument::Memory(bytes) => Some(bytes),
        }
    }
}

/// Which kernel to run, on how many threads, and with what.
#[derive(Clone, Debug, PartialEq)]
pub struct Launch {
    /// The entry's name.
    pub kernel: String,
    /// Blocks in each dimension.
    pub grid: [u32; 3],
    /// Threads of a block in each dimension.
    pub block: [u32; 3],
    /// Bytes of dynamic shared memory.
    pub shared: u32,
    /// The parameters and buffers.
    pub arguments: Vec<Argument>,
}

impl Launch {
    /// One thread of the kernel `test`.
    pub fn single(arguments: Vec<Argument>) -> Launch {
        Launch { kernel: "test".into(), grid: [1; 3], block: [1; 3], shared: 0, arguments }
    }

    /// The bytes of each parameter, given the address of each argument's buffer.
    pub(crate) fn parameters(&self, buffers: &[u64]) -> Vec<Vec<u8>> {
        let parameter = |(argument, own): (&Argument, &u64)| match argument {
            Argument::Value { bytes, addresses } => {
                let mut bytes = bytes.clone();
                for &(offset, buffer) in addresses {
                    bytes[offset..offset + 8].copy_from_slice(&buffers[buffer].to_le_bytes());
                }
                Some(bytes)
            }
            Argument::Buffer(_) => Some(own.to_le_bytes().to_vec()),
            Argument::Memory(_) => None,
        };
        self.arguments.iter().zip(buffers).filter_map(parameter).collect()
    }
}

/// Something that runs PTX.
pub trait Executor {
    /// Runs a kernel of `ptx` to its end. The error says why the PTX was refused or where it faulted.
    fn execute(&mut self, ptx: &str, launch: &Launch) -> Result<Buffers, String>;

    /// Whether PTX for `cpu`, such as `sm_90`, can run here.
    fn supports(&self, _cpu: &str) -> bool {
        true
    }
}
