// Branches, traps and clocks. Calls and returns are in `calls.td`.

def BRA : NVPTXInst<(outs), (ins Label:$to), "bra.uni $to;", [(br bb:$to)]>;

def BRA_IF : NVPTXInst<(outs), (ins i1:$p, Label:$to), "@$p bra $to;",
                       [(brcond $p, bb:$to), (brcond_not (not $p), bb:$to)]>;
def BRA_UNLESS : NVPTXInst<(outs), (ins i1:$p, Label:$to), "@!$p bra $to;",
                           [(brcond_not $p, bb:$to), (brcond (not $p), bb:$to)]>;

def BRX : NVPTXInst<(outs), (ins i32:$index, variable_ops:$targets),
                    Scoped<["$$L__table: .branchtargets $targets;", "brx.idx $index, $$L__table;"]>.Text,
                    [(br_table $index, variable_ops:$targets)]>,
          Requires<[hasPTX<60>]>;

def TRAP : NVPTXInst<(outs), (ins), "trap;", [(trap)]>;
def BRKPT : NVPTXInst<(outs), (ins), "brkpt;", [(debugtrap)]>;

def READ_CYCLES : NVPTXInst<(outs i64:$d), (ins), "mov.u64 $d, %clock64;", [(set i64:$d, (readcyclecounter))]>;
def READ_TIME : NVPTXInst<(outs i64:$d), (ins), "mov.u64 $d, %globaltimer;", [(set i64:$d, (readsteadycounter))]>;
