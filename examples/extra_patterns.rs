//! Adds an instruction at run time, and prints the PTX that uses it: `cargo run --example extra_patterns`.

use dagsel::{Architecture, Compiler, Options, RuleFile, Rules};

const PATTERN: &str = r#"
def AbsDiffAdd
    : NVPTXInst<(outs B32:$d), (ins B32:$a, B32:$b, B32:$c), "vabsdiff.u32.u32.u32.add $d, $a, $b, $c;",
                [(set i32:$d, (add (sub (umax $a, $b), (umin $a, $b)), $c))]>,
      Requires<[hasSM<75>]>;
"#;

const FUNCTION: &str = "
define i32 @distance(i32 %a, i32 %b, i32 %sum) {
  %high = call i32 @llvm.umax.i32(i32 %a, i32 %b)
  %low = call i32 @llvm.umin.i32(i32 %b, i32 %a)
  %gap = sub i32 %high, %low
  %total = add i32 %sum, %gap
  ret i32 %total
}";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = RuleFile::Text { name: "absdiff.td".into(), text: PATTERN.into() };
    let rules = Rules::load(Architecture::Nvptx64, [file])?;
    let compiler = Compiler::with_rules(Options::from_flags(["-mcpu=sm_90"])?, &rules);
    print!("{}", compiler.compile("distance.ll", FUNCTION)?);
    Ok(())
}
