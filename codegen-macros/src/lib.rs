//! The macro that compiles a target's TableGen rules during the build.
