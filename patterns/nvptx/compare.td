// Comparisons and selects.

// These are indexed by the conditions of `setcc` and `fsetcc`.
def IntCondition : Modifier<[?, ".eq.b", ".gt.u", ".ge.u", ".lt.u", ".le.u", ".ne.b", ?,
                             ?, ".eq.b", ".gt.s", ".ge.s", ".lt.s", ".le.s", ".ne.b"]>;
def FloatCondition : Modifier<[?, ".eq", ".gt", ".ge", ".lt", ".le", ".ne", ".num",
                               ".nan", ".equ", ".gtu", ".geu", ".ltu", ".leu", ".neu"]>;

foreach t = Integers in
  def SETP_#t : NVPTXInst<(outs i1:$d), (ins Data<t>:$a, Data<t>:$b, IntCondition:$condition),
                          "setp${condition}" # t.Size # " $d, $a, $b;",
                          [(set i1:$d, (setcc t:$a, $b, imm:$condition))]>;

foreach f = [F16, BF16, F32, F64] in
  def SETP_#f : NVPTXInst<(outs i1:$d), (ins Data<f.Type>:$a, Data<f.Type>:$b, FloatCondition:$condition),
                          "setp${condition}" # f.Suffix # " $d, $a, $b;",
                          [(set i1:$d, (fsetcc f.Type:$a, $b, imm:$condition))]>,
                Requires<f.Needs>;

foreach f = [F16X2, BF16X2] in
  def SETP_#f : NVPTXInst<(outs i1:$low, i1:$high), (ins f.Type:$a, f.Type:$b, FloatCondition:$condition),
                          "setp${condition}" # f.Suffix # " $low|$high, $a, $b;",
                          [(set i1:$low, i1:$high, (fsetcc_pair f.Type:$a, $b, imm:$condition))]>,
                Requires<f.Needs>;

foreach t = !listconcat(B16.Types, B32.Types, B64.Types) in
  def SELP_#t : NVPTXInst<(outs t:$d), (ins i1:$p, RI<[t]>:$a, RI<[t]>:$b),
                          "selp." # !if(!or(!eq(t, f32), !eq(t, f64)), "f", "b") # t.Size # " $d, $a, $b, $p;",
                          [(set t:$d, (select $p, $a, $b))]>;
