//! The entry point on GNU/Linux. Rust's own reads `/proc/self/maps`, only to word the message for a stack overflow, and
//! that takes a twentieth of a small compilation.

#[unsafe(no_mangle)]
extern "C" fn main() -> libc::c_int {
    // SAFETY: no other thread runs yet. As in any Rust program, writing to a closed pipe is then an error.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
    crate::main();
    // This flushes standard output, which returning would not.
    std::process::exit(0)
}
