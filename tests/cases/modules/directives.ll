; Linkage, launch bounds, handles, module assembly and line tables, which only the text shows.
; ptx has: \.version 9\.0
; ptx has: \.global \.u32 from_assembly;
; ptx has: \.extern \.shared \.align 16 \.b8 dynamic\[\];
; ptx has: \.weak \.global \.align 4 \.f32 weak = 0f3FC00000;
; ptx has: \.common \.global \.align 4 \.u32 common;
; ptx has: \.global \.align 4 \.u32 kept = 1;
; ptx has: \.global \.attribute\(\.managed\) \.align 4 \.u32 managed;
; ptx has: \.global \.texref texture;
; ptx has: \.global \.surfref surface;
; ptx has: bounded\(\)\s+\.maxntid 32, 2\s+\.minnctapersm 2\s+\.maxnreg 40\s+\.maxclusterrank 4\s+\{
; ptx has: clustered\(\)\s+\.reqnctapercluster 2, 1, 1\s+\.explicitcluster\s+\{
; ptx has: of_clusters\(\)\s+\.reqntid 64\s+\.reqnctapercluster 2\s+\.blocksareclusters\s+\{
; ptx has: stop\(\) \.noreturn
; ptx has: \.loc 1 4 9\s+(ld|cvta|mov|st)
; ptx has: \.file 1 "/src/a\\042\\303\\251\.cu"
; ptx lacks: dropped|unused|debug

module asm ".global .u32 from_assembly;"

@dynamic = external addrspace(3) global [0 x i8], align 16
@weak = weak addrspace(1) global float 1.5
@common = common addrspace(1) global i32 0
@kept = private addrspace(1) global i32 1
@dropped = private addrspace(1) global i32 2
@managed = addrspace(1) global i32 0
@texture = addrspace(1) global i64 0
@surface = addrspace(1) global i64 0
@llvm.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @kept to ptr)], section "llvm.metadata"

declare void @unused()

define ptx_kernel void @bounded() "nvvm.maxntid"="32,2" "nvvm.minctasm"="2" "nvvm.maxnreg"="40" "nvvm.maxclusterrank"="4" {
  ret void
}

define ptx_kernel void @clustered() "nvvm.cluster_dim"="2,1,1" "nvvm.maxclusterrank"="4" {
  ret void
}

define ptx_kernel void @of_clusters() "nvvm.reqntid"="64" "nvvm.maxntid"="128" "nvvm.cluster_dim"="2" "nvvm.blocksareclusters" {
  ret void
}

define void @stop() noreturn {
  unreachable
}

define i64 @handle() {
  %handle = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @texture)
  ret i64 %handle
}

define ptx_kernel void @test(ptr %out) !dbg !6 {
  store i64 1, ptr %out, !dbg !7
  ret void, !dbg !7
}

!nvvm.annotations = !{!0, !1, !2}
!llvm.dbg.cu = !{!4}
!llvm.module.flags = !{!3}
!0 = !{ptr addrspace(1) @managed, !"managed", i32 1}
!1 = !{ptr addrspace(1) @texture, !"texture", i32 1}
!2 = !{ptr addrspace(1) @surface, !"surface", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !5, emissionKind: FullDebug)
!5 = !DIFile(filename: "a\22\C3\A9.cu", directory: "/src")
!6 = distinct !DISubprogram(name: "test", file: !5, line: 3, scopeLine: 3, spFlags: DISPFlagDefinition, unit: !4)
!7 = !DILocation(line: 4, column: 9, scope: !6)
