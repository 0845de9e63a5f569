//! A quicker start on GNU/Linux. The two steps that it leaves out take a tenth of a small compilation.

// GCC's unwinder is linked in, and so need not be loaded.
#[cfg(not(target_feature = "crt-static"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle,+whole-archive")]
unsafe extern "C" {}

/// Stands in for Rust's entry point, which reads `/proc/self/maps` only to word the message for a stack overflow.
#[unsafe(no_mangle)]
extern "C" fn main() -> libc::c_int {
    // SAFETY: no other thread runs yet. As in any Rust program, writing to a closed pipe is then an error.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
    crate::main();
    // This flushes standard output, which returning would not.
    std::process::exit(0)
}
