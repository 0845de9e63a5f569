//! A host program would hand this text to the CUDA driver.

const PTX: &str = include_str!(concat!(env!("OUT_DIR"), "/saxpy.ptx"));

fn main() {
    print!("{PTX}");
}
