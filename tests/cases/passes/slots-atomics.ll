; Atomics on a stack slot become a load and a store, since PTX has none in local memory.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer 0100000005000000
; arg: zeros 28
; expect 1: 07000000040000000000000009000000 09000000feffffff01000000
; ptx lacks: atom\.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %slot = alloca [2 x i32]
  %index = load i32, ptr %in
  %p = getelementptr i32, ptr %slot, i32 %index
  store atomic i32 7, ptr %p release, align 4
  %r0 = atomicrmw sub ptr %p, i32 3 seq_cst
  %r1 = atomicrmw uinc_wrap ptr %p, i32 4 monotonic
  %r2 = atomicrmw udec_wrap ptr %p, i32 9 monotonic
  %missed = cmpxchg ptr %p, i32 8, i32 1 acquire acquire
  %r3 = extractvalue { i32, i1 } %missed, 0
  %hit = cmpxchg ptr %p, i32 9, i32 -2 acquire acquire
  %r4 = extractvalue { i32, i1 } %hit, 0
  %r5 = atomicrmw max ptr %p, i32 1 monotonic
  %r6 = load atomic i32, ptr %p acquire, align 4
  %to0 = getelementptr i32, ptr %out, i32 0
  store i32 %r0, ptr %to0
  %to1 = getelementptr i32, ptr %out, i32 1
  store i32 %r1, ptr %to1
  %to2 = getelementptr i32, ptr %out, i32 2
  store i32 %r2, ptr %to2
  %to3 = getelementptr i32, ptr %out, i32 3
  store i32 %r3, ptr %to3
  %to4 = getelementptr i32, ptr %out, i32 4
  store i32 %r4, ptr %to4
  %to5 = getelementptr i32, ptr %out, i32 5
  store i32 %r5, ptr %to5
  %to6 = getelementptr i32, ptr %out, i32 6
  store i32 %r6, ptr %to6
  ret void
}
