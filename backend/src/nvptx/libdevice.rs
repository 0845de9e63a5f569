//! NVIDIA's library of mathematical functions, which is found and indexed when a function of it is first needed.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use dagsel_ir::Module;

use crate::error::{Error, Result};
use crate::options::Options;

/// What the name of each of its functions starts with.
pub(super) const PREFIX: &str = "__nv_";

/// Where it lies in a CUDA installation.
const PLACE: &str = "nvvm/libdevice/libdevice.10.bc";

self_cell::self_cell! {
    struct Indexed {
        owner: Vec<u8>,
        #[covariant]
        dependent: Module,
    }
}

/// The library, or why it cannot be had, once that is known.
#[derive(Default)]
pub(super) struct Libdevice(OnceLock<std::result::Result<Indexed, String>>);

impl Libdevice {
    /// The library. An error says that `function` needs it.
    pub fn load(&self, options: &Options, function: &str) -> Result<&Module<'_>> {
        self.0.get_or_init(|| read(options)).as_ref().map(Indexed::borrow_dependent).map_err(|cause| {
            Error::new(format!("`{function}` needs NVIDIA's libdevice, {cause}")).help(
                "pass --libdevice FILE, or set CUDA_PATH to a CUDA toolkit; \
                 `pip install nvidia-nvvm` also installs libdevice.10.bc",
            )
        })
    }

    /// The library, after [`Libdevice::load`] has succeeded.
    pub fn loaded(&self) -> &Module<'_> {
        let indexed = self.0.get().and_then(|outcome| outcome.as_ref().ok());
        indexed.expect("a symbol of libdevice comes from loading it").borrow_dependent()
    }
}

fn read(options: &Options) -> std::result::Result<Indexed, String> {
    let path = options.libdevice.clone().or_else(find).ok_or("which was not found")?;
    let unreadable = |cause: &dyn std::fmt::Display| format!("but {} cannot be read: {cause}", path.display());
    let bytes = std::fs::read(&path).map_err(|error| unreadable(&error))?;
    Indexed::try_new(bytes, |bytes| super::read_module(bytes, options)).map_err(|error| unreadable(&error))
}

fn find() -> Option<PathBuf> {
    let named = ["CUDA_PATH", "CUDA_HOME"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let search_path = env::var_os("PATH").unwrap_or_default();
    let around_ptxas = env::split_paths(&search_path).filter_map(|folder| {
        let ptxas = folder.join("ptxas").with_extension(env::consts::EXE_EXTENSION).canonicalize().ok()?;
        ptxas.ancestors().nth(2).map(Path::to_owned)
    });
    named
        .filter(|root| root != Path::new(""))
        .chain(around_ptxas)
        .map(|root| root.join(PLACE))
        .find(|path| path.is_file())
}
