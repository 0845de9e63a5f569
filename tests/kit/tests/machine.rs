//! The interpreter as a machine: what it refuses, and how threads, calls and modules work together.

use dagsel_testkit::{Argument, Executor, Interpreter, Launch};

const HEADER: &str = ".version 8.8\n.target sm_100\n.address_size 64\n";

/// Runs `body` after `prelude`, and returns what each thread leaves in `%r0`. `%r1` starts as the thread's index.
fn run_with(mut interpreter: Interpreter, threads: u32, prelude: &str, body: &str) -> Result<Vec<u32>, String> {
    let ptx = format!(
        "{HEADER}{prelude}\n.visible .entry test(.param .u64 out) {{
            .reg .pred %p<2>; .reg .b32 %r<4>; .reg .b64 %d<4>, %out; .reg .f32 %f;
            ld.param.u64 %out, [out]; mov.u32 %r1, %tid.x;
            {body}
            mov.u32 %r1, %tid.x; mad.wide.u32 %out, %r1, 4, %out; st.global.u32 [%out], %r0; ret; }}"
    );
    let launch =
        Launch { block: [threads, 1, 1], ..Launch::single(vec![Argument::Buffer(vec![0; 4 * threads as usize])]) };
    let buffers = interpreter.execute(&ptx, &launch)?;
    Ok(buffers[0].chunks(4).map(|word| u32::from_le_bytes(word.try_into().unwrap())).collect())
}

fn run(threads: u32, prelude: &str, body: &str) -> Result<Vec<u32>, String> {
    run_with(Interpreter { step_limit: 100_000, ..Interpreter::default() }, threads, prelude, body)
}

#[test]
fn what_is_undefined_faults() {
    let prelude = ".shared .align 4 .b8 tile[8]; .const .u32 fixed = 1; .global .align 4 .b8 cell[8];
        .func take(.param .b32 x) { ret; } .func again() { call again; }";
    let faults = [
        ("ld.global.u32 %r0, [cell+2];", "misaligned"),
        ("ld.global.u64 %d0, [cell];", "misaligned"),
        ("ld.global.u32 %r0, [cell+8];", "out of bounds"),
        ("ld.global.u32 %r0, [cell+-4];", "out of bounds"),
        ("ld.param.u32 %r0, [out+8];", "out of bounds"),
        ("mov.u64 %d0, tile; ld.u32 %r0, [%d0];", "out of bounds"),
        ("cvta.shared.u64 %d0, tile; ld.shared.u32 %r0, [%d0];", "out of bounds"),
        ("mov.u64 %d0, tile; ld.local.u32 %r0, [%d0];", "out of bounds"),
        ("ld.global.u32 %r0, [tile];", "is in Shared memory"),
        ("cvta.const.u64 %d0, fixed; st.u32 [%d0], 1;", "read-only"),
        ("st.param.u64 [out], 0;", "read-only"),
        ("st.global.u32 [cell], 1; ld.global.nc.u32 %r0, [cell];", "non-coherent"),
        (".local .u32 own; cvta.local.u64 %d0, own; atom.add.u32 %r0, [%d0], 1;", "atomic operation on Local"),
        ("stacksave.u64 %d0; alloca.u64 %d1, 8; stackrestore.u64 %d0; st.local.u32 [%d1], 0;", "out of bounds"),
        ("add.s32 %r0, %r4, 1;", "not declared"),
        ("{ .reg .b32 inner; } mov.b32 inner, 0;", "not declared"),
        ("add.s64 %d0, %r1, 1;", "wrong type or width"),
        ("add.s32 %r0, %f, 1;", "wrong type or width"),
        ("add.f32 %f, %f, 1;", "does not have the instruction's type"),
        ("add.rn.s32 %r0, %r1, 1;", "`.rn` is not allowed"),
        ("fma.f32 %f, %f, %f, %f;", "needs a rounding mode"),
        ("{ .param .b64 x; call take, (x); }", "does not match"),
        ("bra nowhere;", "not defined"),
        ("call again;", "overflows"),
        ("spin: bra spin;", "still running"),
        ("trap;", "trap"),
        ("shfl.sync.idx.b32 %r0, %r1, 0, 31, 1;", "member mask"),
        ("bar.sync %r1;", "deadlock"),
        ("setp.eq.u32 %p0, %r1, 0; @%p0 bar.sync 0; @!%p0 bar.sync 0;", "different instructions"),
    ];
    for (body, expected) in faults {
        let fault = run(2, prelude, body).expect_err(body);
        assert!(fault.contains(expected) && fault.contains("PTX line"), "{body}: {fault}");
    }
}

#[test]
fn what_was_never_written_is_garbage() {
    for body in ["", ".local .u32 own; ld.local.u32 %r0, [own];", ".shared .u32 tile; ld.shared.u32 %r0, [tile];"] {
        assert_ne!(run(1, "", body).unwrap(), [0], "{body}");
    }
}

#[test]
fn threads_race_unless_an_update_is_atomic() {
    let count = |update: &str| {
        let body = format!(
            "mov.u32 %r2, 0; pass: {update} add.u32 %r2, %r2, 1; setp.lt.u32 %p0, %r2, 10; @%p0 bra pass;
            bar.sync 0; ld.global.u32 %r0, [total];"
        );
        run(40, ".global .u32 total;", &body).unwrap()[0]
    };
    assert_eq!(count("red.global.add.u32 [total], 1;"), 400);
    assert!(count("ld.global.u32 %r0, [total]; add.u32 %r0, %r0, 1; st.global.u32 [total], %r0;") < 400);
}

#[test]
fn warps_exchange_values() {
    let even = "and.b32 %r2, %r1, 1; setp.eq.u32 %p0, %r2, 0;";
    let exchanges = [
        ("shfl.sync.down.b32 %r0, %r1, 1, 0x1e1f, 15;", [1, 1, 3, 3]),
        ("shfl.sync.up.b32 %r0|%p1, %r1, 1, 0, 15; @!%p1 mov.u32 %r0, 9;", [9, 0, 1, 2]),
        ("shfl.sync.bfly.b32 %r0, %r1, 3, 31, -1;", [3, 2, 1, 0]),
        ("vote.sync.ballot.b32 %r0, !%p0, 15;", [10; 4]),
        ("match.any.sync.b32 %r0, %r2, 15;", [5, 10, 5, 10]),
        ("redux.sync.add.u32 %r0, %r1, 15;", [6; 4]),
        ("bar.red.popc.u32 %r0, 0, %p0;", [2; 4]),
        ("@%p0 activemask.b32 %r0;\n@!%p0 activemask.b32 %r0;", [5, 10, 5, 10]),
    ];
    for (body, expected) in exchanges {
        assert_eq!(run(4, "", &format!("{even} {body}")).unwrap(), expected, "{body}");
    }
}

#[test]
fn a_table_picks_the_branch() {
    let body =
        "list: .branchtargets zero, one; brx.idx %r1, list; zero: mov.u32 %r0, 7; bra end; one: mov.u32 %r0, 9; end:";
    assert_eq!(run(2, "", body).unwrap(), [7, 9]);
}

#[test]
fn wide_accesses_skip_their_sinks() {
    let prelude = ".global .align 32 .u32 cells[7] = {1, 2, 3, 4, 5, 6, 7};";
    let body = ".reg .b128 %wide; st.global.v8.b32 [cells], {_, 20, _, _, _, _, _, _};
        mov.b128 %wide, {0, 0}; atom.global.exch.b128 %wide, [cells], %wide; mov.b128 {%d0, %d1}, %wide;
        mov.b64 {_, %r0}, %d0; ld.global.v8.b32 {_, %r2, _, _, _, _, %r3, _}, [cells];
        add.u32 %r0, %r0, %r2; add.u32 %r0, %r0, %r3;";
    assert_eq!(run(1, prelude, body).unwrap(), [27]);
}

#[test]
fn initialisers_hold_addresses() {
    let bytes: Vec<String> = (0..8).map(|byte| format!("{:#x}(generic(data)+4)", 0xff_u64 << (8 * byte))).collect();
    let prelude = format!(".const .u32 data[2] = {{5, 6}}; .global .align 8 .u8 packed[8] = {{{}}};", bytes.join(", "));
    assert_eq!(run(1, &prelude, "ld.global.u64 %d0, [packed]; ld.u32 %r0, [%d0];").unwrap(), [6]);
}

#[test]
fn modules_call_each_other() {
    let library = format!(
        "{HEADER}.extern .global .u32 base;
        .func (.param .b32 sum) total(.param .align 4 .b8 rest[]) {{
            .reg .b32 %r<2>; ld.param.u32 %r0, [rest+4]; ld.global.u32 %r1, [base]; add.u32 %r0, %r0, %r1;
            st.param.u32 [sum], %r0; }}
        .visible .func (.param .b32 sum) exported(.param .align 4 .b8 rest[]);
        .alias exported, total;"
    );
    let prelude =
        ".visible .global .u32 base = 40; .extern .func (.param .b32 sum) exported(.param .align 4 .b8 rest[]);";
    let body = "{ .param .align 4 .b8 rest[8]; .param .b32 sum; st.param.u32 [rest+4], 2; mov.u64 %d0, exported;
        shape: .callprototype (.param .b32 _) _ (.param .align 4 .b8 _[]);
        call (sum), %d0, (rest), shape; ld.param.u32 %r0, [sum]; }";
    assert_eq!(
        run_with(Interpreter { libraries: vec![library], ..Interpreter::default() }, 1, prelude, body).unwrap(),
        [42]
    );
    assert!(run(1, prelude, body).unwrap_err().contains("`exported` is used but never defined"));
}
