//! Runs PTX on the first NVIDIA GPU. The driver is loaded at run time, so building needs no CUDA.
//!
//! cudarc's safe layer cannot pass a parameter whose size is known only at run time, so this calls the driver directly.

use std::ffi::{CString, c_void};

use cudarc::driver::result::{self, DriverError, ctx, device, event, function, module, primary_ctx, stream};
use cudarc::driver::sys::CUevent_flags::CU_EVENT_DEFAULT;
use cudarc::driver::sys::{self, CUdevice_attribute, CUfunction_attribute, CUlimit};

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

    /// Gives the buffers after one launch, and the milliseconds that each of `repeats` further launches took.
    pub fn time(&mut self, ptx: &str, launch: &Launch, repeats: usize) -> Result<(Buffers, Vec<f32>), String> {
        let text = |text: &str| CString::new(text).map_err(|error| error.to_string());
        run(&text(ptx)?, text(&launch.kernel)?, launch, repeats).map_err(|error| match self.replace_context() {
            Ok(()) => error.to_string(),
            Err(_) => format!("{error}; the GPU is unusable for the rest of this process"),
        })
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
        self.time(ptx, launch, 0).map(|(buffers, _)| buffers)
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

fn run(ptx: &CString, kernel: CString, launch: &Launch, repeats: usize) -> Result<(Buffers, Vec<f32>), DriverError> {
    let initial = launch.arguments.iter().map(|argument| argument.contents().unwrap_or_default().to_vec());
    let mut buffers: Buffers = initial.collect();
    // SAFETY: every handle is used between its creation and its release, and every copy has its allocation's length.
    // The driver reads as many parameters as the PTX declares: the launch has to match its kernel.
    unsafe {
        let module = module::load_data(ptx.as_ptr().cast())?;
        let function = module::get_function(module, kernel)?;
        let most_shared = CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
        function::set_function_attribute(function, most_shared, launch.shared as i32)?;
        let mut addresses = Vec::new();
        for buffer in &buffers {
            let address = result::malloc_sync(buffer.len().max(1))?;
            result::memcpy_htod_sync(address, buffer)?;
            addresses.push(address);
        }
        let mut parameters = launch.parameters(&addresses);
        let mut pointers: Vec<*mut c_void> = parameters.iter_mut().map(|bytes| bytes.as_mut_ptr().cast()).collect();
        let (grid, block) = (launch.grid.into(), launch.block.into());
        let mut start = || result::launch_kernel(function, grid, block, launch.shared, stream::null(), &mut pointers);
        start()?;
        ctx::synchronize()?;
        for (buffer, &address) in buffers.iter_mut().zip(&addresses) {
            result::memcpy_dtoh_sync(buffer, address)?;
        }
        let (before, after) = (event::create(CU_EVENT_DEFAULT)?, event::create(CU_EVENT_DEFAULT)?);
        let mut times = Vec::new();
        for _ in 0..repeats {
            event::record(before, stream::null())?;
            start()?;
            event::record(after, stream::null())?;
            ctx::synchronize()?;
            times.push(event::elapsed(before, after)?);
        }
        [before, after].into_iter().try_for_each(|event| event::destroy(event))?;
        addresses.into_iter().try_for_each(|address| result::free_sync(address))?;
        module::unload(module)?;
        Ok((buffers, times))
    }
}
