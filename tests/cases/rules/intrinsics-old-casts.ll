; The old intrinsics that change the address space of a pointer.
; ptx has: from_global\([^}]*cvta\.global\.u64
; ptx has: to_global\([^}]*cvta\.to\.global\.u64
; ptx has: from_shared\([^}]*cvta\.shared\.u64
; ptx has: to_shared\([^}]*cvta\.to\.shared\.u64
; ptx has: from_constant\([^}]*cvta\.const\.u64
; ptx has: to_constant\([^}]*cvta\.to\.const\.u64
; ptx has: from_local\([^}]*cvta\.local\.u64
; ptx has: to_local\([^}]*cvta\.to\.local\.u64
; ptx has: from_param\([^}]*cvta\.param\.u64
; ptx has: to_param\([^}]*cvta\.to\.param\.u64

target triple = "nvptx64-nvidia-cuda"

define ptr @from_global(ptr addrspace(1) %p) {
  %r = call ptr @llvm.nvvm.ptr.global.to.gen.p0.p1(ptr addrspace(1) %p)
  ret ptr %r
}

define ptr addrspace(1) @to_global(ptr %p) {
  %r = call ptr addrspace(1) @llvm.nvvm.ptr.gen.to.global.p1.p0(ptr %p)
  ret ptr addrspace(1) %r
}

define ptr @from_shared(ptr addrspace(3) %p) {
  %r = call ptr @llvm.nvvm.ptr.shared.to.gen.p0.p3(ptr addrspace(3) %p)
  ret ptr %r
}

define ptr addrspace(3) @to_shared(ptr %p) {
  %r = call ptr addrspace(3) @llvm.nvvm.ptr.gen.to.shared.p3.p0(ptr %p)
  ret ptr addrspace(3) %r
}

define ptr @from_constant(ptr addrspace(4) %p) {
  %r = call ptr @llvm.nvvm.ptr.constant.to.gen.p0.p4(ptr addrspace(4) %p)
  ret ptr %r
}

define ptr addrspace(4) @to_constant(ptr %p) {
  %r = call ptr addrspace(4) @llvm.nvvm.ptr.gen.to.constant.p4.p0(ptr %p)
  ret ptr addrspace(4) %r
}

define ptr @from_local(ptr addrspace(5) %p) {
  %r = call ptr @llvm.nvvm.ptr.local.to.gen.p0.p5(ptr addrspace(5) %p)
  ret ptr %r
}

define ptr addrspace(5) @to_local(ptr %p) {
  %r = call ptr addrspace(5) @llvm.nvvm.ptr.gen.to.local.p5.p0(ptr %p)
  ret ptr addrspace(5) %r
}

define ptr @from_param(ptr addrspace(101) %p) {
  %r = call ptr @llvm.nvvm.ptr.param.to.gen.p0.p101(ptr addrspace(101) %p)
  ret ptr %r
}

define ptr addrspace(101) @to_param(ptr %p) {
  %r = call ptr addrspace(101) @llvm.nvvm.ptr.gen.to.param.p101.p0(ptr %p)
  ret ptr addrspace(101) %r
}
