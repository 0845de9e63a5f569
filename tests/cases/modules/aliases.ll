; An exported function keeps both its names: through `.alias` where PTX allows that, and otherwise as a copy.
; launch: second grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: zeros 4
; expect 0: 09000000
; ptx has: \.alias same, next;
; ptx has: \.weak \.func \S+ \S+ \S+ replaceable\(
; ptx has: \.visible \.entry first\(
; ptx has: \.visible \.global \.align 4 \.u32 start = 7
; ptx lacks: inner

@same = alias i32 (i32), ptr @next
@replaceable = weak_odr alias i32 (i32), ptr @next
@second = alias void (ptr), ptr @first
@start = alias i32, ptr addrspace(1) @inner
@inner = internal addrspace(1) global i32 7

define i32 @next(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}

define ptx_kernel void @first(ptr %out) {
  %a = load i32, ptr addrspace(1) @start
  %b = call i32 @same(i32 %a)
  %c = call i32 @replaceable(i32 %b)
  store i32 %c, ptr %out
  ret void
}
