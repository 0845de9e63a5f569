//! The rules of dagsel's built-in targets, as tables and as text.

/// NVIDIA's PTX.
pub mod nvptx {
    dagsel_isel::target!("nvptx/nvptx.td");
}
