//! Selects code for `x * 8 - y + CONSTANT` on the machine that `tiny.td` describes: `tiny-target VERSION CONSTANT`.

use std::error::Error;
use std::io::Write;

use dagsel_isel::{Code, Dag, Engine, NodeId, Printer, Syntax, Type, op};

mod tiny {
    dagsel_isel::target!("tiny.td");
}

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u32> = std::env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let [version, constant] = numbers[..] else { return Err("usage: tiny-target VERSION CONSTANT".into()) };
    let code = select(&mut build(constant), version)?;
    Ok(std::io::stdout().write_all(&print(&code))?)
}

fn build(constant: u32) -> Dag<'static> {
    let mut dag = Dag::new(&tiny::TABLES);
    let entry = dag.add_block(0);
    dag.append_to(entry);
    let [x, y] = [(); 2].map(|()| dag.add(op::ARGUMENT, Type::I32, &[]));
    let [eight, constant] = [8, constant].map(|bits| dag.constant(Type::I32, bits.into()));
    let product = dag.add(op::MUL, Type::I32, &[x, eight]);
    let difference = dag.add(op::SUB, Type::I32, &[product, y]);
    let sum = dag.add(op::ADD, Type::I32, &[difference, constant]);
    dag.add(op::RET, Type::VOID, &[sum]);
    dag.seal();
    dag
}

fn select(dag: &mut Dag, version: u32) -> dagsel_isel::Result<Code> {
    let (mut engine, mut code) = (Engine::new(&tiny::TABLES), Code::default());
    engine.set(tiny::setting::VERSION, version);
    engine.combine(dag)?;
    engine.legalize_types(dag)?;
    engine.legalize(dag)?;
    engine.select(dag, &mut code)?;
    Ok(code)
}

fn print(code: &Code) -> Vec<u8> {
    let (printer, mut text) = (Printer { tables: &tiny::TABLES, code, syntax: Decimal }, Vec::new());
    for instruction in code.blocks().iter().flat_map(|block| code.instructions(block)) {
        printer.instruction(instruction.id.expect("no node is verbatim"), code.operands(instruction), &mut text);
        text.push(b'\n');
    }
    text
}

struct Decimal;

impl Syntax for Decimal {
    fn constant(&self, _: Type, bits: u64, out: &mut Vec<u8>) {
        out.extend(format!("#{bits}").bytes());
    }

    fn leaf(&self, _: NodeId, _: &mut Vec<u8>) {
        unreachable!("no operand of this machine takes any leaf but a constant")
    }
}
