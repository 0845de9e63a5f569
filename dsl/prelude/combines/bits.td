// Logic and shifts, mostly as building and legalising leave them.

def OrZero  : Combine<(or $x, 0), (value $x)>;
def OrOnes  : Combine<(or $x, -1), (value -1)>;
def XorZero : Combine<(xor $x, 0), (value $x)>;

def AndConstants : Combine<(and (and $x, imm:$c), imm:$d), (and $x, (and $c, $d))>;
def XorConstants : Combine<(xor (xor $x, imm:$c), imm:$d), (xor $x, (xor $c, $d))>;

// A promoted integer is masked or extended wherever its high bits might matter. Often they are right already, or
// nothing reads them.
def MaskOfClearBits : Combine<(and $x, imm:$mask), (value $x), (seteq (or (known_zero $x), $mask), -1)>;
def MaskKeepsNothing : Combine<(and $x, imm:$mask), (value 0), (seteq (and (known_zero $x), $mask), $mask)>;
def MaskOfUnreadBits : Combine<(and $x, imm:$mask), (value $x), (seteq (and (demanded_bits root), (not $mask)), 0)>;

def ExtendOfUnreadBits
    : Combine<(sext_inreg $x, imm:$bits), (value $x),
              (all (setule $bits, (width $x)), (seteq (srl (demanded_bits root), $bits), 0))>;

def ShiftByZero : Combine<(any_shift $x, 0), (value $x)>;
def ShiftOfZero : Combine<(any_shift 0, $n), (value 0)>;

foreach shift = [shl, srl, sra] in
  def Twice_#shift : Combine<(shift (shift $x, imm:$m), imm:$n), (shift $x, (add $m, $n)),
                             (setult (add $m, $n), (width $x))>;

def SignOfShifted : Combine<(srl (sra $x, $_m), imm:$n), (srl $x, $n), (seteq $n, (sub (width $x), 1))>;

def FunnelLeftByZero : Combine<(fshl $x, $y, 0), (value $x)>;
def FunnelRightByZero : Combine<(fshr $x, $y, 0), (value $y)>;
def FunnelLeftOfZero : Combine<(fshl $x, 0, imm:$n), (shl $x, (funnel_amount $x, $n))>;
def FunnelRightOfZero : Combine<(fshr 0, $y, imm:$n), (srl $y, (funnel_amount $y, $n))>;

// A funnel shift masks its own amount.
foreach funnel = [fshl, fshr] in
  def MaskedAmount_#funnel : Combine<(funnel iWord:$x, $y, (and $n, imm:$mask)), (funnel $x, $y, $n),
                                     (seteq (and (not $mask), (sub (width $x), 1)), 0)>;
