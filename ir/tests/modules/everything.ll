; One of nearly everything that the readers keep. `llvm-as` 22 made everything.bc from this file.
source_filename = "everything"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

module asm ".global .u32 counter;"

%Outer = type { i8, %Inner, <{ i8, i32 }> }
%Inner = type { [3 x i16], ptr }

@table = internal addrspace(4) constant [4 x i16] [i16 1, i16 -2, i16 u0xFF, i16 0], align 2
@"odd name\FF" = private constant [4 x i8] c"a\\\0A\00", section "text"
@outer = weak_odr hidden addrspace(1) externally_initialized global %Outer { i8 1, %Inner { [3 x i16] [i16 1, i16 undef, i16 3], ptr @later }, <{ i8, i32 }> zeroinitializer }
@wide = global { i130, i128, fp128 } { i130 -2, i128 18446744073709551617, fp128 0xL00000000000000003FFF000000000000 }
@floats = global { half, bfloat, float, double } { half 1.5, bfloat 0xR3F80, float 0x7FF4000000000000, double -2.5e-01 }
@field = global ptr addrspacecast (ptr addrspace(1) getelementptr inbounds (%Outer, ptr addrspace(1) @outer, i64 0, i32 1) to ptr)
@distance = global i64 sub (i64 ptrtoint (ptr @wide to i64), i64 ptrtoint (ptr @floats to i64))
@dynamic = external addrspace(3) global [0 x i8], align 16
@0 = addrspace(1) global i64 0
@other = alias void (), ptr @later

define ptx_kernel void @kernel(ptr noalias readonly captures(none) align 16 %in, ptr byval(%Outer) align 8 "nvvm.grid_constant" %by, i8 signext range(i8 -3, 7) %n) #0 !dbg !5 {
entry:
  %slot = alloca %Inner, i32 2, align 8, !dbg !7
  %x = load i32, ptr %in, align 4, !range !10, !invariant.load !11, !dbg !8
    #dbg_value(i32 %x, !20, !DIExpression(), !8)
  br label %loop
exit:
  store volatile i32 %next, ptr %slot, align 4, !nontemporal !12
  ret void
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ], [ %next, %loop ]
  %next = add nuw nsw i32 %i, 1
  switch i32 %next, label %loop [ i32 -1, label %exit  i32 7, label %loop ], !llvm.loop !13
}

define <3 x float> @arithmetic(i32 %a, float %f, <2 x float> %v, ptr %p) {
  %1 = or disjoint i32 %a, 4
  %2 = lshr exact i32 %1, 2
  %3 = trunc nuw i32 %2 to i7
  %4 = zext nneg i7 %3 to i64
  %5 = icmp samesign ult i64 %4, 9
  %6 = fdiv arcp afn float %f, 3.0, !fpmath !15
  %7 = fneg nnan float %6
  %8 = fcmp nsz une float %7, %f
  %9 = select ninf i1 %8, float %7, float 0.0
  %10 = freeze float %9
  %11 = insertelement <2 x float> splat (float 2.0), float %10, i64 1
  %12 = shufflevector <2 x float> %11, <2 x float> %v, <3 x i32> <i32 3, i32 poison, i32 0>
  %13 = extractelement <3 x float> %12, i32 %a
  %14 = fpext contract float %13 to double
  %15 = getelementptr nuw %Inner, ptr %p, <2 x i64> <i64 1, i64 2>, i32 0, i64 %4
  %16 = insertvalue %Inner poison, i16 5, 0, 2
  %17 = extractvalue %Inner %16, 1
  %18 = va_arg ptr %17, i64
  br i1 %5, label %19, label %20
19:
  ret <3 x float> %12
20:
  unreachable
}

define void @atomics(ptr addrspace(1) %p, ptr %target) {
  %a = load atomic i32, ptr addrspace(1) %p syncscope("block") acquire, align 4
  store atomic i32 %a, ptr addrspace(1) %p syncscope("singlethread") release, align 8
  %b = cmpxchg weak volatile ptr addrspace(1) %p, i32 %a, i32 1 syncscope("device") acq_rel monotonic
  %c = atomicrmw fmax ptr addrspace(1) %p, <2 x half> zeroinitializer seq_cst
  %d = atomicrmw uinc_wrap ptr addrspace(1) %p, i64 3 syncscope("cluster") monotonic
  fence syncscope("block") seq_cst
  indirectbr ptr blockaddress(@atomics, %end), [label %end]
end:
  ret void
}

define i32 @calls(ptr %f, float %x) strictfp {
  %a = tail call fastcc zeroext i8 %f(ptr sret(i64) null, <2 x i8> alignstack(2) <i8 1, i8 2>) #1, !callalign !16
  %b = call i32 (ptr, ...) @variadic(ptr @"odd name\FF", double 1.0, i8 %a), !range !10
  %c = call { i32, i32 } asm sideeffect "mov.b64 {$0, $1}, $2; // \22};\0A", "=r,=r,l"(i64 1)
  %d = call fast float @llvm.experimental.constrained.sqrt.f32(float %x, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  call void @llvm.assume(i1 true) [ "align"(ptr %f, i64 16) ]
  ret i32 %b
}

declare extern_weak void @later_still() align 8
declare i32 @variadic(ptr, ...) memory(read, argmem: readwrite)
declare float @llvm.experimental.constrained.sqrt.f32(float, metadata, metadata) #2
declare void @llvm.assume(i1) #3

define linkonce_odr protected void @later() {
  ret void
}

attributes #0 = { convergent nounwind "target-cpu"="sm_90" "nvvm.maxntid"="64,2" "denormal-fp-math-f32"="preserve-sign,ieee" }
attributes #1 = { noreturn memory(none) }
attributes #2 = { nosync nounwind willreturn strictfp memory(inaccessiblemem: readwrite) }
attributes #3 = { nosync nounwind willreturn memory(inaccessiblemem: write) }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!3}
!nvvm.annotations = !{!2}

!0 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{ptr addrspace(1) @0, !"texture", i32 1}
!3 = distinct !DICompileUnit(language: DW_LANG_C99, file: !4, emissionKind: FullDebug)
!4 = !DIFile(filename: "kernel (1).cu", directory: "/source")
!5 = distinct !DISubprogram(name: "kernel, line: 99", scope: !4, file: !4, line: 3, type: !6, scopeLine: 4, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!6 = !DISubroutineType(types: !11)
!7 = !DILocation(line: 5, column: 2, scope: !5)
!8 = !DILocation(line: 70, column: 11, scope: !9)
!9 = !DILexicalBlockFile(scope: !5, file: !DIFile(filename: "header.h", directory: "/include"), discriminator: 0)
!10 = !{i32 0, i32 4, i32 8, i32 16}
!11 = !{}
!12 = !{i32 1}
!13 = distinct !{!13, !7, !14}
!14 = !{!"llvm.loop.unroll.count", i32 1}
!15 = !{float 2.5}
!16 = !{i32 4, i32 65544}
!20 = !DILocalVariable(name: "x", scope: !5)
