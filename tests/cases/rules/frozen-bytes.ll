; The freezes around packed bytes hide neither a mask nor a lane that is left open.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer 1122334455667788
; arg: zeros 8
; expect 1: 5522334488006633
; ptx lacks: \bmov\.b32
; ptx lacks: (?s)(\band\.b32.*){2}

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %a = load <4 x i8>, ptr %in, align 4
  %b.at = getelementptr i8, ptr %in, i32 4
  %b = load i32, ptr %b.at, align 4

  %masked = and i32 %b, 65535
  %low = trunc i32 %masked to i8
  %inserted = insertelement <4 x i8> %a, i8 %low, i32 0
  store <4 x i8> %inserted, ptr %out, align 4

  %bytes = bitcast i32 %b to <4 x i8>
  %open = shufflevector <4 x i8> %a, <4 x i8> %bytes, <4 x i32> <i32 7, i32 poison, i32 5, i32 2>
  %frozen = freeze <4 x i8> %open
  %closed = and <4 x i8> %frozen, <i8 -1, i8 0, i8 -1, i8 -1>
  %to = getelementptr i8, ptr %out, i32 4
  store <4 x i8> %closed, ptr %to, align 4
  ret void
}
