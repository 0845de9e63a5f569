//! NVVM intrinsics: the PTX of a few of each family, and what a user is told when a call cannot be compiled.

use dagsel::Options;

/// A function that makes one call, which is written as `RESULT @NAME(ARGUMENTS)` without `llvm.nvvm.`.
///
/// An argument is `TYPE = CONSTANT`, or a type alone and then it is loaded. `TYPE * N` stands for N of those.
fn caller(call: &str) -> String {
    let (result, rest) = call.split_once(" @").unwrap();
    let (name, arguments) = rest.strip_suffix(')').unwrap().split_once('(').unwrap();
    let arguments = arguments.split(", ").filter(|argument| !argument.is_empty()).flat_map(|argument| {
        let (one, count) = argument.split_once(" * ").unwrap_or((argument, "1"));
        std::iter::repeat_n(one, count.parse().unwrap())
    });
    let (mut body, mut types, mut values) = (String::new(), Vec::new(), Vec::new());
    for (index, argument) in arguments.enumerate() {
        let loaded = format!("%a{index}");
        let (ty, value) = argument.split_once(" = ").unwrap_or((argument, &loaded));
        if value == loaded {
            body += &format!("{value} = load volatile {ty}, ptr %data\n");
        }
        types.push(ty);
        values.push(format!("{ty} {value}"));
    }
    let call = format!("call {result} @llvm.nvvm.{name}({})", values.join(", "));
    body += &if result == "void" { call } else { format!("%r = {call}\nstore {result} %r, ptr %data") };
    let declaration = format!("declare {result} @llvm.nvvm.{name}({})", types.join(", "));
    format!("define void @f(ptr %data) {{\n{body}\nret void\n}}\n{declaration}")
}

fn compile(flags: &str, ir: &str) -> Result<String, dagsel::Error> {
    dagsel::compile(ir, &Options::from_flags(flags.split(' ')).unwrap())
}

/// The instructions of `ptx`, apart from the caller's own. Loaded arguments are `a0`, `a1`..., and other registers `r`.
fn instructions(ptx: &str) -> String {
    let is_separator = |character: char| " \t,;|[]{}".contains(character);
    let lines = ptx.lines().map(str::trim).filter(|line| line.ends_with(';') && !line.starts_with('.'));
    let (loads, others): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("ld.volatile"));
    let arguments: Vec<_> = loads.iter().filter_map(|line| line.split(is_separator).find(is_register)).collect();
    let rename = |piece: &str| {
        let word = piece.trim_end_matches(is_separator);
        match arguments.iter().position(|&argument| argument == word) {
            Some(index) => piece.replace(word, &format!("a{index}")),
            None if is_register(&word) => piece.replace(word, "r"),
            None => piece.replace('\t', " "),
        }
    };
    let is_own = |line: &str| ["ld.param", "st.b", "st.v", "ret"].iter().any(|start| line.starts_with(start));
    let renamed = others.iter().filter(|line| !is_own(line)).map(|line| line.split_inclusive(is_separator).map(rename));
    renamed.map(String::from_iter).collect::<Vec<_>>().join(" ")
}

fn is_register(word: &&str) -> bool {
    ["%p", "%rs", "%r", "%rd"].contains(&word.trim_end_matches(|character: char| character.is_ascii_digit()))
}

/// Checks each call against its PTX, with and without optimisation.
fn assert_selected(gpu: &str, calls: &[(&str, &str)]) {
    for level in ["-O0", "-O3"] {
        for (call, expected) in calls {
            let ptx = compile(&format!("-mcpu={gpu} {level}"), &caller(call));
            assert_eq!(instructions(&ptx.unwrap_or_else(|error| panic!("{call}: {error}"))), *expected, "{call}");
        }
    }
}

fn assert_refused(flags: &str, call: &str, expected: &str) {
    let error = compile(flags, &caller(call)).expect_err(call);
    assert_eq!(error.message(), expected);
    assert!(error.place().unwrap().excerpt.contains("call "), "{error}");
}

#[test]
fn special_registers() {
    assert_selected(
        "sm_90",
        &[
            ("i32 @read.ptx.sreg.tid.y()", "mov.u32 r, %tid.y;"),
            ("i32 @read.ptx.sreg.cluster.ctaid.z()", "mov.u32 r, %cluster_ctaid.z;"),
            ("i64 @read.ptx.sreg.globaltimer()", "mov.u64 r, %globaltimer;"),
        ],
    );
}

/// The instructions of a function that reads a special register twice and combines the values.
fn read_twice(register: &str, combination: &str) -> String {
    let ir = format!(
        "define void @f(ptr %out) {{
           %a = call i32 @llvm.nvvm.read.ptx.sreg.{register}()
           %b = call i32 @llvm.nvvm.read.ptx.sreg.{register}()
           %r = {combination}
           store i32 %r, ptr %out
           ret void
         }}
         declare i32 @llvm.nvvm.read.ptx.sreg.{register}()"
    );
    instructions(&compile("-mcpu=sm_80", &ir).unwrap())
}

#[test]
fn a_clock_is_read_each_time_and_an_index_once() {
    assert_eq!(read_twice("clock", "mul i32 %a, %b").matches("%clock").count(), 2);
    assert_eq!(read_twice("tid.x", "mul i32 %a, %b").matches("%tid.x").count(), 1);
}

#[test]
fn the_range_of_an_index_is_known() {
    assert_eq!(read_twice("tid.x", "and i32 %a, 1023"), "mov.u32 r, %tid.x;");
    assert_eq!(read_twice("ntid.x", "and i32 %a, 1023"), "mov.u32 r, %ntid.x; and.b32 r, r, 1023;");
}

#[test]
fn arithmetic() {
    assert_selected(
        "sm_90",
        &[
            ("float @fma.rz.ftz.f(float * 3)", "fma.rz.ftz.f32 r, a0, a1, a2;"),
            ("double @round.d(double)", "cvt.rni.f64.f64 r, a0;"),
            ("half @fmax.nan.xorsign.abs.f16(half * 2)", "max.NaN.xorsign.abs.f16 r, a0, a1;"),
            ("<2 x bfloat> @ex2.approx.ftz.v2bf16(<2 x bfloat>)", "ex2.approx.ftz.bf16x2 r, a0;"),
            ("i64 @mulhi.ull(i64 * 2)", "mul.hi.u64 r, a0, a1;"),
            ("i32 @idp2a.s.u(i32 * 2, i1 = true, i32 = 7)", "dp2a.hi.s32.u32 r, a0, a1, 7;"),
            ("i32 @flo.u.i64(i64, i1 = true)", "bfind.shiftamt.u64 r, a0;"),
        ],
    );
}

#[test]
fn conversions() {
    assert_selected(
        "sm_100a",
        &[
            ("i64 @f2ull.rm.ftz(float)", "cvt.rmi.ftz.u64.f32 r, a0;"),
            ("i16 @ff.to.e4m3x2.rn.relu(float * 2)", "cvt.rn.satfinite.relu.e4m3x2.f32 r, a0, a1;"),
            ("<2 x half> @ff2f16x2.rs(float * 2, i32)", "cvt.rs.f16x2.f32 r, a0, a1, a2;"),
            ("<2 x half> @e2m1x2.to.f16x2.rn(i16)", "cvt.u8.u16 %pair, a0; cvt.rn.f16x2.e2m1x2 r, %pair;"),
        ],
    );
}

#[test]
fn warps_and_barriers() {
    assert_selected(
        "sm_90a",
        &[
            ("float @shfl.sync.bfly.f32(i32 = -1, float, i32, i32 = 31)", "shfl.sync.bfly.b32 r, a0, a1, 31, -1;"),
            ("i32 @match.any.sync.i64(i32, i64)", "match.any.sync.b64 r, a1, a0;"),
            ("i32 @redux.sync.umin(i32 * 2)", "redux.sync.min.u32 r, a0, a1;"),
            ("void @barrier.cta.sync.aligned.count(i32 = 1, i32 = 64)", "bar.sync 1, 64;"),
            ("void @barrier.cta.sync.all(i32 = 16)", "mov.b32 r, 16; barrier.sync r;"),
            ("void @fence.proxy.async.shared_cta()", "fence.proxy.async.shared::cta;"),
            ("void @setmaxnreg.dec.sync.aligned.u32(i32 = 40)", "setmaxnreg.dec.sync.aligned.u32 40;"),
            ("void @pm.event.mask(i16 = -1)", "pmevent.mask 65535;"),
            (
                "void @mbarrier.arrive.scope.cluster.space.cluster(ptr addrspace(7), i32)",
                "mbarrier.arrive.release.cluster.shared::cluster.b64 _, [a0], a1;",
            ),
        ],
    );
}

#[test]
fn memory() {
    assert_selected(
        "sm_90a",
        &[
            ("i32 @atomic.cas.gen.i.sys.i32.p0(ptr, i32 * 2)", "atom.sys.cas.b32 r, [a0], a1, a2;"),
            ("<2 x double> @ldu.global.f.v2f64.p1(ptr addrspace(1), i32 = 16)", "ldu.global.v2.b64 {r, r}, [a0];"),
            ("void @prefetch.tensormap.p4(ptr addrspace(4))", "prefetch.const.tensormap [a0];"),
            ("ptr addrspace(7) @mapa.shared.cluster(ptr addrspace(3), i32)", "mapa.shared::cluster.u64 r, a0, a1;"),
        ],
    );
    assert_selected(
        "sm_90a -nvptx-short-ptr",
        &[("i32 @getctarank.shared.cluster(ptr addrspace(3))", "getctarank.shared::cluster.u32 r, a0;")],
    );
}

#[test]
fn asynchronous_copies() {
    assert_selected(
        "sm_100a",
        &[
            (
                "void @cp.async.cg.shared.global.16.s(ptr addrspace(3), ptr addrspace(1), i32)",
                "cp.async.cg.shared.global [a0], [a1], 16, a2;",
            ),
            (
                "void @cp.async.bulk.prefetch.L2(ptr addrspace(1), i32, i64, i1 = false)",
                "cp.async.bulk.prefetch.L2.global [a0], a1;",
            ),
            (
                "void @cp.async.bulk.tensor.g2s.im2col.3d(ptr addrspace(7), ptr addrspace(3), ptr, i32 * 3, i16 * 2, i64, \
             i1 = true * 2, i32 = 2)",
                "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster\
             .L2::cache_hint.cta_group::2 [a0], [a2, {a3, a4, a5}], [a1], {a6}, a7, a8;",
            ),
            (
                "void @tensormap.replace.elemtype.p3(ptr addrspace(3), i32 = 14)",
                "tensormap.replace.tile.elemtype.shared::cta.b1024.b32 [a0], 14;",
            ),
        ],
    );
}

#[test]
fn matrices() {
    assert_selected(
        "sm_120a",
        &[
            (
                "{i32, i32} @ldmatrix.sync.aligned.m8n8.x2.trans.b16.p3(ptr addrspace(3))",
                "ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {r, r}, [a0];",
            ),
            (
                "void @wmma.m8n8k4.store.d.col.stride.f64.p1(ptr addrspace(1), double * 2, i32 = 8)",
                "wmma.store.d.sync.aligned.col.m8n8k4.global.f64 [a0], {a1, a2}, 8;",
            ),
            (
                "{i32, i32} @mma.m8n8k16.row.col.satfinite.s8.u8(i32 * 4)",
                "mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.u8.s32 {r, r}, {a0}, {a1}, {a2, a3};",
            ),
            (
                "{<2 x half>, <2 x half>} @mma.sp.m16n8k16.row.col.f16.f16(<2 x half> * 6, i32, i32 = 3)",
                "mma.sp.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {r, r}, {a0, a1}, {a2, a3}, {a4, a5}, a6, 3;",
            ),
        ],
    );
}

#[test]
fn tensor_memory() {
    assert_selected(
        "sm_100a",
        &[
            (
                "<2 x i32> @tcgen05.ld.16x32bx2.x2(ptr addrspace(6), i64 = 4, i1 = true)",
                "tcgen05.ld.sync.aligned.16x32bx2.x2.pack::16b.b32 {r, r}, [a0], 4;",
            ),
            (
                "void @tcgen05.mma.ws.tensor(ptr addrspace(6) * 2, i64, i32, i1 = true, i32 = 1, i32 = 2, i32 = 3)",
                "mov.pred r, 1; tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b2::use [a0], [a1], a2, a3, r;",
            ),
        ],
    );
}

#[test]
fn textures_and_surfaces() {
    assert_selected(
        "sm_80",
        &[
            (
                "{i32, i32, i32, i32} @tex.unified.2d.array.level.v4u32.f32(i64, i32, float * 3)",
                "tex.level.a2d.v4.u32.f32 {r, r, r, r}, [a0, {a1, a2, a3, a3}], a4;",
            ),
            ("void @sust.b.1d.v2i8.clamp(i64, i32, i16 * 2)", "sust.b.1d.v2.b8.clamp [a0, {a1}], {a2, a3};"),
            ("i32 @txq.num.mipmap.levels(i64)", "txq.num_mipmap_levels.b32 r, [a0];"),
        ],
    );
}

#[test]
fn names_from_before_llvm_22() {
    assert_selected(
        "sm_90",
        &[
            ("void @barrier0()", "bar.sync 0;"),
            ("i32 @barrier0.popc(i32)", "setp.ne.b32 r, a0, 0; bar.red.popc.u32 r, 0, r;"),
            ("i32 @max.ui(i32 * 2)", "max.u32 r, a0, a1;"),
            ("float @h2f(i16)", "cvt.f32.f16 r, a0;"),
            ("float @ex2.approx.ftz.f(float)", "ex2.approx.ftz.f32 r, a0;"),
            ("i32 @fmin.bf16x2(i32 * 2)", "min.bf16x2 r, a0, a1;"),
            ("i8 @ldg.global.i.i8.p1(ptr addrspace(1), i32 = 1)", "ld.global.nc.u8 r, [a0];"),
            ("<4 x float> @ldg.global.f.v4f32.p0(ptr, i32 = 16)", "ld.global.nc.v4.b32 {r, r, r, r}, [a0];"),
            ("i32 @atomic.load.inc.32.p3(ptr addrspace(3), i32)", "atom.shared.inc.u32 r, [a0], a1;"),
            ("ptr @ptr.shared.to.gen.p0.p3(ptr addrspace(3))", "cvta.shared.u64 r, a0;"),
        ],
    );
}

#[test]
fn a_wrong_signature_is_refused() {
    assert_refused(
        "-mcpu=sm_80",
        "float @sin.approx.f(double)",
        "this call does not fit `llvm.nvvm.sin.approx.f`, which register by register takes (f32) and gives (f32)",
    );
    assert_refused(
        "-mcpu=sm_80",
        "void @mbarrier.inval.shared(ptr addrspace(1))",
        "this call does not fit `llvm.nvvm.mbarrier.inval.shared`, which register by register takes \
         (ptr addrspace(3)) and gives ()",
    );
    assert_refused(
        "-mcpu=sm_80",
        "i32 @ldmatrix.sync.aligned.m8n8.x1.b16.p1(ptr addrspace(1))",
        "no form of `llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16` takes these arguments: \
         `pointer` must be in address space 0 or 3",
    );
}

#[test]
fn an_immediate_out_of_range_is_refused() {
    assert_refused(
        "-mcpu=sm_90a",
        "void @setmaxnreg.inc.sync.aligned.u32(i32 = 20)",
        "no form of `llvm.nvvm.setmaxnreg.inc.sync.aligned.u32` takes the constant 20: \
         `limit` must be a multiple of 8 from 24 to 256",
    );
    assert_refused(
        "-mcpu=sm_90a",
        "void @tensormap.replace.fill.mode.p1(ptr addrspace(1), i32 = 2)",
        "no form of `llvm.nvvm.tensormap.replace.fill.mode` takes the constant 2: \
         `map` must be in address space 1 or 3, and `new` must be from 0 to 1",
    );
    assert_refused(
        "-mcpu=sm_80",
        "void @cp.async.wait.group(i32)",
        "this call does not fit `llvm.nvvm.cp.async.wait.group`, which register by register takes (a constant i32) \
         and gives ()",
    );
}

#[test]
fn a_gpu_that_lacks_the_intrinsic_is_refused() {
    assert_refused(
        "-mcpu=sm_75 -mattr=+ptx88",
        "i32 @redux.sync.add(i32 * 2)",
        "`llvm.nvvm.redux.sync.add` needs sm_80 or later",
    );
    assert_refused(
        "-mcpu=sm_90 -mattr=+ptx88",
        "void @wgmma.fence.sync.aligned()",
        "`llvm.nvvm.wgmma.fence.sync.aligned` needs sm_90a",
    );
    assert_refused(
        "-mcpu=sm_120a",
        "void @tcgen05.wait.ld()",
        "`llvm.nvvm.tcgen05.wait.ld` needs an `a` or `f` target from sm_100 to sm_110",
    );
    assert_refused(
        "-mcpu=sm_90 -mattr=+ptx78",
        "void @fence.proxy.async()",
        "`llvm.nvvm.fence.proxy.async` needs PTX ISA 8.0 or later",
    );
    assert_refused(
        "-mcpu=sm_90a -mattr=+ptx88",
        "void @tensormap.replace.elemtype.p1(ptr addrspace(1), i32 = 13)",
        "`llvm.nvvm.tensormap.replace.elemtype` needs an `a` or `f` target from sm_100 on",
    );
    assert_refused(
        "-mcpu=sm_80",
        "i32 @shfl.up.i32(i32 * 3)",
        "`llvm.nvvm.shfl.up.i32` needs a GPU before sm_70 or a PTX ISA before 6.4 (its `.sync` form has no such limit)",
    );
}
