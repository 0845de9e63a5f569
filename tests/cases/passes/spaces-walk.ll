; A pointer that walks shared memory is specific where it is stored to, and generic where it meets a global one or is
; passed on.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer 05000000
; arg: zeros 16
; expect 1: bf040000000000001400000000000000
; ptx has: st\.shared
; ptx has: st\.global

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [8 x i32] undef, align 4

define i32 @read(ptr %p) noinline {
  %v = load i32, ptr %p
  ret i32 %v
}

define ptx_kernel void @test(ptr %in, ptr %out) {
entry:
  %count = load i32, ptr %in
  %first = addrspacecast ptr addrspace(3) @tile to ptr
  %end = getelementptr i32, ptr %first, i32 %count
  br label %fill
fill:
  %p = phi ptr [ %first, %entry ], [ %next, %fill ]
  %either = phi ptr [ %in, %entry ], [ %p, %fill ]
  %old = load i32, ptr %either
  %new = mul i32 %old, 3
  store i32 %new, ptr %p
  %next = getelementptr i32, ptr %p, i32 1
  %more = icmp ne ptr %next, %end
  br i1 %more, label %fill, label %exit
exit:
  %last = call i32 @read(ptr %p)
  store i32 %last, ptr %out
  %to = ptrtoint ptr %next to i64
  %from = ptrtoint ptr %first to i64
  %bytes = sub i64 %to, %from
  %out.8 = getelementptr i8, ptr %out, i64 8
  store i64 %bytes, ptr %out.8
  ret void
}
