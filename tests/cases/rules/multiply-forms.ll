; Widening products from known bits and from flags, and each select that hides a multiply-add.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; arg: buffer 00000000000000000000000000000000 ffffffffffffffffffffffff01000000 f0debc9a7856341200000080ffffff7f 00000080ffffff7fe8030000b3ffffff
; arg: zeros 448
; expect 1: 00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000 01000000feffffffffd7941100286bee00000080ffffff7f01000000000000004d00000000000000000000c0ffffffff00000080fffffffffcffffffffffffff0000000000000000000000000000000000ffffff00000000feffffff0100000000000000010000000000000000000000 80202d244eea000b7816dff31b47f410000000003c2b1a0900000000c4d4e5f6e8fd4186faffffff000000009e158d04000000003c2b1a09c07bf36afeffffff30b7b1b854bd7f13008000c0ffffffff000000800000000000000000ffffff7f00000080ffffff7f0000000000000000 00000080ffffff3fffd79491ff93357700000080ffffff3f18fcfffff30100004d000080d9ffffff000000c0ffffff1f00000080ffffff3f00000000feffffff01000080feffffbf00000000000000000003000000000000e8030000ebd2feffe8030000dc1600000000000000000000
; ptx has: mul\.wide\.s32
; ptx has: mul\.wide\.u32
; ptx has: mad\.lo\.s32
; ptx lacks: (mul|mad)\.lo\.s64

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %x = load i64, ptr %x.at, align 8
  %a.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 8
  %a = load i32, ptr %a.at, align 4
  %b.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 12
  %b = load i32, ptr %b.at, align 4
  %to = getelementptr [112 x i8], ptr %out, i32 %row
  %lshr = lshr i64 %x, 32
  %ashr = ashr i64 %x, 32
  %and = and i64 %x, 4294967295
  %mul = mul i64 %lshr, %and
  %mul.1 = mul i64 %lshr, 4000000001
  %shl = shl i64 %lshr, 31
  %sext = sext i32 %a to i64
  %mul.2 = mul i64 %ashr, %sext
  %mul.3 = mul i64 %ashr, -77
  %shl.1 = shl i64 %ashr, 30
  %shl.2 = shl i64 %ashr, 31
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i64 %mul, ptr %to.0, align 8
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i64 %mul.1, ptr %to.8, align 8
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i64 %shl, ptr %to.16, align 8
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i64 %mul.2, ptr %to.24, align 8
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i64 %mul.3, ptr %to.32, align 8
  %to.40 = getelementptr i8, ptr %to, i32 40
  store i64 %shl.1, ptr %to.40, align 8
  %to.48 = getelementptr i8, ptr %to, i32 48
  store i64 %shl.2, ptr %to.48, align 8
  %shl.3 = shl i64 %x, 32
  %ashr.1 = ashr i64 %shl.3, 30
  %mul.4 = mul i64 %ashr, %ashr
  %add = add i64 %mul.4, %x
  %to.56 = getelementptr i8, ptr %to, i32 56
  store i64 %ashr.1, ptr %to.56, align 8
  %to.64 = getelementptr i8, ptr %to, i32 64
  store i64 %add, ptr %to.64, align 8
  %ashr.2 = ashr i32 %a, 16
  %ashr.3 = ashr i32 %b, 16
  %mul.5 = mul nsw i32 %ashr.2, %ashr.3
  %sext.1 = sext i32 %mul.5 to i64
  %lshr.1 = lshr i32 %a, 8
  %shl.4 = shl nuw i32 %lshr.1, 8
  %zext = zext i32 %shl.4 to i64
  %to.72 = getelementptr i8, ptr %to, i32 72
  store i64 %sext.1, ptr %to.72, align 8
  %to.80 = getelementptr i8, ptr %to, i32 80
  store i64 %zext, ptr %to.80, align 8
  %icmp = icmp slt i32 %a, %b
  %add.1 = add i32 %b, 1
  %select = select i1 %icmp, i32 %add.1, i32 1
  %mul.6 = mul i32 %a, %select
  %add.2 = add i32 %a, 1
  %select.1 = select i1 %icmp, i32 1, i32 %add.2
  %mul.7 = mul i32 %b, %select.1
  %mul.8 = mul i32 %a, %a
  %select.2 = select i1 %icmp, i32 %mul.8, i32 0
  %add.3 = add i32 %a, %select.2
  %mul.9 = mul i32 %b, %b
  %select.3 = select i1 %icmp, i32 0, i32 %mul.9
  %add.4 = add i32 %b, %select.3
  %to.88 = getelementptr i8, ptr %to, i32 88
  store i32 %mul.6, ptr %to.88, align 4
  %to.92 = getelementptr i8, ptr %to, i32 92
  store i32 %mul.7, ptr %to.92, align 4
  %to.96 = getelementptr i8, ptr %to, i32 96
  store i32 %add.3, ptr %to.96, align 4
  %to.100 = getelementptr i8, ptr %to, i32 100
  store i32 %add.4, ptr %to.100, align 4
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
