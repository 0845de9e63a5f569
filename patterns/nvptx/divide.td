// Integer division by a value that is not known. The prelude's `division.td` has taken every other kind.

multiclass Divide<string verb, string sign, SDNode operation> {
  foreach t = [i16, i32] in
    def _#t : Binary<verb # "." # sign # t.Size, operation, t>;

  // Most 64-bit operands fit in 32 bits, where dividing takes a third of the instructions.
  def _i64 : Binary<"", operation, i64> {
    let InOperandList = (ins i64:$a, i64:$b);
    let AsmString = Scoped<[".reg .pred %is_wide;",
                            ".reg .b32 %dividend, %divisor;",
                            ".reg .b64 %both;",
                            "or.b64 %both, $a, $b;",
                            "and.b64 %both, %both, 0xffffffff00000000;",
                            "setp.ne.b64 %is_wide, %both, 0;",
                            "@%is_wide bra $$L__wide;",
                            "cvt.u32.u64 %dividend, $a;",
                            "cvt.u32.u64 %divisor, $b;",
                            verb # ".u32 %dividend, %dividend, %divisor;",
                            "cvt.u64.u32 $d, %dividend;",
                            "bra.uni $$L__divided;",
                            "$$L__wide:",
                            verb # "." # sign # "64 $d, $a, $b;",
                            "$$L__divided:"]>.Text;
  }
}

defm SDIV : Divide<"div", "s", sdiv>;
defm UDIV : Divide<"div", "u", udiv>;
defm SREM : Divide<"rem", "s", srem>;
defm UREM : Divide<"rem", "u", urem>;
