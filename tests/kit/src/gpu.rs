//! Runs PTX on the first NVIDIA GPU. The driver is loaded at run time, so building needs no CUDA.
//!
//! cudarc's safe layer cannot pass a parameter whose size is known only at run time, so this calls the driver directly.

use std::ffi::{CString, c_void};

use cudarc::driver::result::{self, DriverError, ctx, device, module, primary_ctx, stream};
use cudarc::driver::sys::{self, CUdevice_attribute, CUlimit};

use crate::launch::{Buffers, Executor, Launch};

/// Recursion and `alloca` need more than the driver's default of 1 KiB a thread.
const STACK_BYTES: usize = 16 << 10;

/// A device with a current context on this thread.
pub struct Gpu {
    device: sys::CUdevice,
    /// The compute capability, as in `sm_90`.
    capability: i32,
}

impl Gpu {
    /// Opens the first device, or says why there is none.
    pub fn open() -> Result<Gpu, String> {
        // SAFETY: this only tries to load NVIDIA's library.
        if !unsafe { sys::is_culib_present() } {
            return Err("the CUDA driver is not installed".into());
        }
        Gpu::first_device().map_err(|error| format!("cannot open a GPU: {error}"))
    }

    fn first_device() -> Result<Gpu, DriverError> {
        result::init()?;
        let device = device::get(0)?;
        // SAFETY: the driver has just returned this device.
        let attribute = |attribute| unsafe { device::get_attribute(device, attribute) };
        let major = attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
        let minor = attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
        let gpu = Gpu { device, capability: major * 10 + minor };
        gpu.enter_context()?;
        Ok(gpu)
    }

    fn enter_context(&self) -> Result<(), DriverError> {
        // SAFETY: the device is valid, and the context is retained before it is made current.
        unsafe { ctx::set_current(primary_ctx::retain(self.device)?)? };
        ctx::set_limit(CUlimit::CU_LIMIT_STACK_SIZE, STACK_BYTES)
    }

    /// Frees what a failed launch left behind. A context refuses all work after a fault.
    fn replace_context(&self) -> Result<(), DriverError> {
        // SAFETY: this is the only reference to the context, and no handle into it is kept.
        unsafe { primary_ctx::release(self.device)? };
        self.enter_context()
    }
}

impl Executor for Gpu {
    fn execute(&mut self, ptx: &str, launch: &Launch) -> Result<Buffers, String> {
        let text = |text: &str| CString::new(text).map_err(|error| error.to_string());
        run(&text(ptx)?, text(&launch.kernel)?, launch).map_err(|error| match self.replace_context() {
            Ok(()) => error.to_string(),
            Err(_) => format!("{error}; the GPU is unusable for the rest of this process"),
        })
    }

    fn supports(&self, cpu: &str) -> bool {
        let version = cpu.trim_start_matches("sm_");
        let number = version.trim_end_matches(char::is_alphabetic);
        // A suffix, as in sm_90a, ties the PTX to that one architecture.
        number
            .parse()
            .is_ok_and(|needed: i32| needed == self.capability || needed < self.capability && number == version)
    }
}

fn run(ptx: &CString, kernel: CString, launch: &Launch) -> Result<Buffers, DriverError> {
    let initial = launch.arguments.iter().map(|argument| argument.contents().unwrap_or_default().to_vec());
    let mut buffers: Buffers = initial.collect();
    // SAFETY: every handle is used between its creation and its release, and every copy has its allocation's length.
    // The driver reads as many parameters as the PTX declares: the launch has to match its kernel.
    unsafe {
        let module = module::load_data(ptx.as_ptr().cast())?;
        let function = module::get_function(module, kernel)?;
        let mut addresses = Vec::new();
        for buffer in &buffers {
            let address = result::malloc_sync(buffer.len().max(1))?;
            result::memcpy_htod_sync(address, buffer)?;
            addresses.push(address);
        }
        let mut parameters = launch.parameters(&addresses);
        let mut pointers: Vec<*mut c_void> = parameters.iter_mut().map(|bytes| bytes.as_mut_ptr().cast()).collect();
        let (grid, block) = (launch.grid.into(), launch.block.into());
        result::launch_kernel(function, grid, block, launch.shared, stream::null(), &mut pointers)?;
        ctx::synchronize()?;
        for (buffer, address) in buffers.iter_mut().zip(addresses) {
            result::memcpy_dtoh_sync(buffer, address)?;
            result::free_sync(address)?;
        }
        module::unload(module)?;
    }
    Ok(buffers)
}
