//! The rules of dagsel's built-in targets, as tables and as text.

/// NVIDIA's PTX.
pub mod nvptx {
    dagsel_isel::target!("nvptx/nvptx.td");
}

/// A part of NVIDIA's native instruction sets.
pub mod nouveau {
    dagsel_isel::target!("nouveau/nouveau.td");
}
