; Typed pointers, legacy annotations and debug intrinsics. `llvm-as` 14 made typed_pointers.bc from this file.
target triple = "nvptx64-nvidia-cuda"

%Node = type { %Node*, i32 (%Node*)*, [2 x float addrspace(1)*] }

@text = constant [3 x i8] c"hi\00"
@first = global i8* getelementptr inbounds ([3 x i8], [3 x i8]* @text, i64 0, i64 0)
@cast = global i32* bitcast ([3 x i8]* @text to i32*)
@shared = addrspace(1) global i32 0

define void @kernel(%Node* nocapture byval(%Node) %node, i64 %image) argmemonly readonly !dbg !8 {
  %field = getelementptr inbounds %Node, %Node* %node, i64 0, i32 1
  %function = load i32 (%Node*)*, i32 (%Node*)** %field, align 8
  call void @llvm.dbg.value(metadata i64 %image, metadata !9, metadata !DIExpression()), !dbg !10
  %result = call i32 %function(%Node* %node), !range !11
  %old = atomicrmw add i32 addrspace(1)* @shared, i32 %result monotonic, align 4, !dbg !10
  %bytes = bitcast %Node* %node to i8*
  ret void
}

declare void @llvm.dbg.value(metadata, metadata, metadata) nosync nounwind readnone speculatable willreturn

!nvvm.annotations = !{!0, !1, !2, !3}
!llvm.module.flags = !{!5}
!llvm.dbg.cu = !{!6}

!0 = !{void (%Node*, i64)* @kernel, !"kernel", i32 1, !"maxntidz", i32 4, !"maxntidx", i32 32}
!1 = !{void (%Node*, i64)* @kernel, !"grid_constant", !4, !"align", i32 65552, !"rdoimage", i32 1}
!2 = !{void (%Node*, i64)* @kernel, !"maxnreg", i32 40, !"cluster_dim_y", i32 2, !"cluster_max_blocks", i32 8}
!3 = !{i32 addrspace(1)* @shared, !"managed", i32 1}
!4 = !{i32 1}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = distinct !DICompileUnit(language: DW_LANG_C99, file: !7, emissionKind: FullDebug)
!7 = !DIFile(filename: "old.cu", directory: "/source")
!8 = distinct !DISubprogram(name: "kernel", file: !7, line: 2, spFlags: DISPFlagDefinition, unit: !6)
!9 = !DILocalVariable(name: "image", scope: !8)
!10 = !DILocation(line: 3, column: 1, scope: !8)
!11 = !{i32 -1, i32 5}
