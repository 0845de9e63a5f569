//! Draws the DAG for Graphviz after each stage: a cluster for each block, with leaves written inside their users.
//!
//! Values flow along solid edges, the order of side effects along dashed ones, and control along blue ones.

use std::fmt::{self, Write};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::{fs, io};

use dagsel_isel::{BlockId, Dag, NodeId, Properties, Type, op};
use rustc_hash::FxHashMap;

use super::notation;
use crate::{Observer, Snapshot, Stage};

/// How much of a function's name goes into the name of a file.
const LONGEST_NAME: usize = 100;

/// An [`Observer`] that writes a file such as `kernel.0.3-combine.dot` for each stage of each function.
#[derive(Debug)]
pub struct DagDump {
    folder: PathBuf,
    failure: OnceLock<(PathBuf, io::Error)>,
}

impl DagDump {
    /// The folder is made when it is first needed.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        DagDump { folder: folder.into(), failure: OnceLock::new() }
    }

    /// Gives the first file that could not be written, if there is one.
    pub fn finish(self) -> Result<(), (PathBuf, io::Error)> {
        self.failure.into_inner().map_or(Ok(()), Err)
    }
}

impl Observer for DagDump {
    fn inspect(&self, snapshot: Snapshot<'_, '_>) {
        if (Stage::Build..=Stage::Select).contains(&snapshot.stage) {
            let path = self.folder.join(file_name(&snapshot));
            let written =
                fs::create_dir_all(&self.folder).and_then(|()| fs::write(&path, Drawing::new(&snapshot).to_string()));
            _ = written.map_err(|error| self.failure.set((path, error)));
        }
    }
}

/// No name can lead out of the folder, and the function's number keeps apart those that become the same.
fn file_name(snapshot: &Snapshot) -> String {
    let name = snapshot.module.global(snapshot.function).name.chars().take(LONGEST_NAME);
    let name: String = name.map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '_' }).collect();
    let position = snapshot.stage as usize - Stage::Read as usize;
    let name = if name.is_empty() { "_" } else { &name };
    format!("{name}.{}.{position}-{}.dot", snapshot.function.index(), snapshot.stage.name())
}

/// Lines of any text, as the inside of a quoted label.
fn label(lines: &[String]) -> String {
    let escape = |line: &String| line.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    lines.iter().map(|line| escape(line).replace(char::is_control, " ") + "\\l").collect()
}

struct Drawing<'a, 't> {
    snapshot: &'a Snapshot<'a, 't>,
    dag: &'a Dag<'t>,
    /// Once they have been selected, the instructions of each node.
    instructions: FxHashMap<NodeId, Vec<String>>,
}

impl<'a, 't> Drawing<'a, 't> {
    fn new(snapshot: &'a Snapshot<'a, 't>) -> Self {
        let Snapshot { dag, code, stage, .. } = *snapshot;
        let mut instructions = FxHashMap::<_, Vec<_>>::default();
        let blocks = if stage == Stage::Select { code.blocks() } else { &[] };
        for instruction in blocks.iter().flat_map(|block| code.instructions(block)) {
            instructions.entry(instruction.node).or_default().extend(notation::instruction(dag, code, instruction));
        }
        Drawing { snapshot, dag, instructions }
    }

    fn block(&self, block: BlockId, out: &mut impl Write) -> fmt::Result {
        writeln!(out, "  subgraph cluster{0} {{\n    label=\"bb{0}\"; labeljust=l; color=grey60;", block.index())?;
        self.dag.nodes_of(block).try_for_each(|node| self.node(node, out))?;
        writeln!(out, "  }}")
    }

    fn node(&self, node: NodeId, out: &mut impl Write) -> fmt::Result {
        let (dag, held) = (self.dag, &self.dag[node]);
        let result = match held.ty {
            _ if held.properties.contains(Properties::TUPLE) => format!("t{} = ", node.index()),
            Type::VOID => String::new(),
            ty => format!("t{}: {ty} = ", node.index()),
        };
        let mut lines = vec![result + &notation::operation(dag, node)];
        let instructions = self.instructions.get(&node);
        lines.extend(instructions.into_iter().flatten().map(|text| format!("    {text}")));
        let colour = match held.opcode {
            _ if self.snapshot.stage == Stage::Select && instructions.is_none() => {
                "white, fontcolor=grey45, color=grey70"
            }
            op::PHI => "honeydew",
            _ if held.properties.contains(Properties::TERMINATOR) => "aliceblue",
            _ if held.is_chained() => "cornsilk",
            _ => "white",
        };
        let ir = label(notation::ir_text(self.snapshot, held.origin).as_slice());
        writeln!(out, "    t{} [label=\"{}\", tooltip=\"{ir}\", fillcolor={colour}];", node.index(), label(&lines))
    }

    fn edges(&self, block: BlockId, out: &mut impl Write) -> fmt::Result {
        let dag = self.dag;
        let mut edge =
            |from: NodeId, to: NodeId, style: &str| writeln!(out, "  t{} -> t{} [{style}];", from.index(), to.index());
        let mut last_effect = None;
        for node in dag.nodes_of(block) {
            let is_phi = dag[node].opcode == op::PHI;
            for &operand in dag.operands(node) {
                match dag.labelled_block(operand).filter(|_| !is_phi) {
                    Some(target) if let Some(first) = dag.first_node(target) => {
                        // An edge that goes back must not pull its block upwards.
                        let head =
                            if target == block { String::new() } else { format!(", lhead=cluster{}", target.index()) };
                        edge(
                            node,
                            first,
                            &format!("color=royalblue, constraint={}{head}", !dag.dominates(target, block)),
                        )?;
                    }
                    _ if dag[operand].is_leaf() => {}
                    _ if is_phi && dag.dominates(block, dag[operand].block) => edge(operand, node, "constraint=false")?,
                    _ => edge(operand, node, "")?,
                }
            }
            if (dag[node].is_chained() || dag[node].properties.contains(Properties::TERMINATOR))
                && let Some(earlier) = last_effect.replace(node)
            {
                edge(earlier, node, "style=dashed, color=grey50")?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Drawing<'_, '_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = format!("{} after {}", notation::function_name(self.snapshot), self.snapshot.stage.name());
        writeln!(out, "digraph {{\n  label=\"{}\"; labelloc=t; compound=true; fontname=monospace;", label(&[title]))?;
        writeln!(
            out,
            "  ranksep=0.3; node [shape=box, style=\"rounded,filled\", fontname=monospace, fontsize=11, height=0];"
        )?;
        self.dag.reachable_blocks().try_for_each(|block| self.block(block, out))?;
        self.dag.reachable_blocks().try_for_each(|block| self.edges(block, out))?;
        writeln!(out, "}}")
    }
}
