; Each way for two or three byte permutations to become one, with selectors that copy signs.
; launch: test grid=1,1,1 block=2,1,1 cpu=sm_90
; arg: buffer 800182030485068788098a0b00000000 70f172f3f475f67778f97afb00000000
; arg: zeros 128
; expect 1: ff01ff8700800006828200800382ff8000000387ff0082878288008a0388ff8a858aff88048a008882030000828700ff800182030182008080ff01870188038a 00f10077ff70fff67272ff70f3720070fffff37700ff72777278ff7af378007a757a0078f47aff7872f3ffff7277ff0070f172f3f172ff707000f177f178f37a
; ptx lacks: (?s)(prmt.*){17}
; ptx lacks: \band\.b32

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %a.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %a = load i32, ptr %a.at, align 4
  %b.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 4
  %b = load i32, ptr %b.at, align 4
  %c.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 8
  %c = load i32, ptr %c.at, align 4
  %to = getelementptr [64 x i8], ptr %out, i32 %row

  ; Only the inner one is read.
  %prmt = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 23063)
  %prmt.1 = call i32 @llvm.nvvm.prmt(i32 %prmt, i32 %c, i32 2834)
  %prmt.2 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 19206)
  %prmt.3 = call i32 @llvm.nvvm.prmt(i32 %c, i32 %prmt.2, i32 20310)
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i32 %prmt.1, ptr %to.0, align 4
  %to.4 = getelementptr i8, ptr %to, i32 4
  store i32 %prmt.3, ptr %to.4, align 4

  ; Beside its first word.
  %prmt.4 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 19751)
  %prmt.5 = call i32 @llvm.nvvm.prmt(i32 %prmt.4, i32 %a, i32 19297)
  %prmt.6 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 23606)
  %prmt.7 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %prmt.6, i32 3877)
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i32 %prmt.5, ptr %to.8, align 4
  %to.12 = getelementptr i8, ptr %to, i32 12
  store i32 %prmt.7, ptr %to.12, align 4

  ; Beside its second word.
  %prmt.8 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 25027)
  %prmt.9 = call i32 @llvm.nvvm.prmt(i32 %prmt.8, i32 %b, i32 28905)
  %prmt.10 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 28882)
  %prmt.11 = call i32 @llvm.nvvm.prmt(i32 %b, i32 %prmt.10, i32 13485)
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i32 %prmt.9, ptr %to.16, align 4
  %to.20 = getelementptr i8, ptr %to, i32 20
  store i32 %prmt.11, ptr %to.20, align 4

  ; Only its first word is read.
  %prmt.12 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 28965)
  %prmt.13 = call i32 @llvm.nvvm.prmt(i32 %prmt.12, i32 %c, i32 27201)
  %prmt.14 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 24628)
  %prmt.15 = call i32 @llvm.nvvm.prmt(i32 %c, i32 %prmt.14, i32 11781)
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i32 %prmt.13, ptr %to.24, align 4
  %to.28 = getelementptr i8, ptr %to, i32 28
  store i32 %prmt.15, ptr %to.28, align 4

  ; Only its second word is read.
  %prmt.16 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 28965)
  %prmt.17 = call i32 @llvm.nvvm.prmt(i32 %prmt.16, i32 %c, i32 19296)
  %prmt.18 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 24628)
  %prmt.19 = call i32 @llvm.nvvm.prmt(i32 %c, i32 %prmt.18, i32 3876)
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i32 %prmt.17, ptr %to.32, align 4
  %to.36 = getelementptr i8, ptr %to, i32 36
  store i32 %prmt.19, ptr %to.36, align 4

  ; Two inner ones of the same words.
  %prmt.20 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 5414)
  %prmt.21 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 31747)
  %prmt.22 = call i32 @llvm.nvvm.prmt(i32 %prmt.20, i32 %prmt.21, i32 27457)
  %prmt.23 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 5414)
  %prmt.24 = call i32 @llvm.nvvm.prmt(i32 %b, i32 %a, i32 31747)
  %prmt.25 = call i32 @llvm.nvvm.prmt(i32 %prmt.23, i32 %prmt.24, i32 27457)
  %to.40 = getelementptr i8, ptr %to, i32 40
  store i32 %prmt.22, ptr %to.40, align 4
  %to.44 = getelementptr i8, ptr %to, i32 44
  store i32 %prmt.25, ptr %to.44, align 4

  ; Nothing moves, one word is given twice, or a mask covers every byte that is read.
  %prmt.26 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 12816)
  %prmt.27 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %a, i32 19297)
  %and = and i32 %a, 65535
  %prmt.28 = call i32 @llvm.nvvm.prmt(i32 %and, i32 %b, i32 29056)
  %and.1 = and i32 %c, 16711935
  %prmt.29 = call i32 @llvm.nvvm.prmt(i32 %a, i32 %and.1, i32 25409)
  %to.48 = getelementptr i8, ptr %to, i32 48
  store i32 %prmt.26, ptr %to.48, align 4
  %to.52 = getelementptr i8, ptr %to, i32 52
  store i32 %prmt.27, ptr %to.52, align 4
  %to.56 = getelementptr i8, ptr %to, i32 56
  store i32 %prmt.28, ptr %to.56, align 4
  %to.60 = getelementptr i8, ptr %to, i32 60
  store i32 %prmt.29, ptr %to.60, align 4
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.nvvm.prmt(i32, i32, i32)
