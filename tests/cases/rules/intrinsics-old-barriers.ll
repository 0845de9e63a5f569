; The old names of barriers. Each has a number of its own, which shows what it became.
; ptx has: bar\.sync\s+0;\s+bar\.sync\s+1;\s+bar\.sync\s+2;\s+bar\.sync\s+3, 64;
; ptx has: barrier\.sync\s+4;\s+barrier\.sync\s+5, 32;
; ptx has: (?s)bar\.red\.popc\.u32.*bar\.red\.and\.pred.*bar\.red\.or\.pred

target triple = "nvptx64-nvidia-cuda"

define i32 @test(i32 %x) {
  call void @llvm.nvvm.barrier0()
  call void @llvm.nvvm.barrier.n(i32 1)
  call void @llvm.nvvm.bar.sync(i32 2)
  call void @llvm.nvvm.barrier(i32 3, i32 64)
  call void @llvm.nvvm.barrier.sync(i32 4)
  call void @llvm.nvvm.barrier.sync.cnt(i32 5, i32 32)
  %count = call i32 @llvm.nvvm.barrier0.popc(i32 %x)
  %all = call i32 @llvm.nvvm.barrier0.and(i32 %count)
  %any = call i32 @llvm.nvvm.barrier0.or(i32 %all)
  ret i32 %any
}
