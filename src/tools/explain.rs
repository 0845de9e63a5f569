//! Lists each instruction under its IR line, with the chain of rules that made it.
//!
//! The chain is found backwards: from the pattern to the nodes that it took in, from each of those to the firing that
//! built it, and from there to the nodes that the firing replaced. A firing on no such path, such as one that only
//! removes a node, goes with its IR line.

use std::collections::{BTreeMap, BTreeSet};

use dagsel_isel::table::RuleKind;
use dagsel_isel::{BlockId, Code, Instruction, NodeId, op};
use rustc_hash::{FxHashMap, FxHashSet};

use super::tracing::{Traced, trace};
use super::{Explanation, notation};
use crate::Compiler;

/// How many nodes are followed back from one instruction, so that shared histories do not make the time quadratic.
const MOST_ANCESTORS: usize = 200;

/// Compiles a module, which the report calls `name`, and tells which rules made each instruction.
pub fn explain(compiler: &Compiler, name: &str, ir: &[u8]) -> Explanation {
    let (functions, error) = trace(compiler, name, ir, &[], listing);
    Explanation { text: functions.join("\n"), error }
}

/// The instructions that were emitted for one node.
struct Step<'a> {
    instructions: &'a [Instruction],
    origin: u32,
    /// The block that starts here, if some instruction names it.
    label: Option<BlockId>,
    /// Indices in the trace.
    firings: BTreeSet<usize>,
    /// The other IR instructions whose work it does.
    absorbed: BTreeSet<u32>,
}

fn listing(function: &Traced) -> String {
    let mut steps = function.code.map_or(Vec::new(), |code| History::new(function, code).steps());
    let told: FxHashSet<_> = steps.iter().flat_map(|step| &step.firings).copied().collect();
    let last_steps: FxHashMap<_, _> = steps.iter().enumerate().map(|(index, step)| (step.origin, index)).collect();
    let mut others = BTreeMap::<u32, Vec<usize>>::new();
    for (index, firing) in function.trace.firings.iter().enumerate().filter(|(index, _)| !told.contains(index)) {
        match last_steps.get(&firing.origin) {
            Some(&step) => _ = steps[step].firings.insert(index),
            None => others.entry(firing.origin).or_default().push(index),
        }
    }

    let mut lines = vec![function.name()];
    for steps in steps.chunk_by(|a, b| a.origin == b.origin && b.label.is_none()) {
        lines.extend(steps[0].label.map(|block| format!("bb{}:", block.index())));
        lines.push(format!("  {}", function.quote(steps[0].origin)));
        steps.iter().for_each(|step| describe(function, step, &mut lines));
    }
    for (origin, firings) in others {
        lines.push(format!("  {}", function.quote(origin)));
        lines.extend(function.code.map(|_| "      (no instruction of its own)".to_owned()));
        chain(function, firings.into_iter(), &mut lines);
    }
    lines.join("\n") + "\n"
}

fn describe(function: &Traced, step: &Step, lines: &mut Vec<String>) {
    let code = function.code.into_iter();
    let texts =
        code.flat_map(|code| step.instructions.iter().flat_map(|own| notation::instruction(function.dag, code, own)));
    lines.extend(texts.map(|text| format!("      {text}")));
    if function.dag[step.instructions[0].node].opcode == op::PHI {
        lines.push("          copy      for a phi".to_owned());
    }
    chain(function, step.firings.iter().copied(), lines);
    if !step.absorbed.is_empty() {
        let places: Vec<_> = step.absorbed.iter().map(|&origin| function.place(origin)).collect();
        lines.push(format!("          takes in  {}", places.join(", ")));
    }
}

/// A line for each rule, in the order that they first fired.
fn chain(function: &Traced, firings: impl Iterator<Item = usize>, lines: &mut Vec<String>) {
    let tables = function.dag.tables();
    let mut counts: Vec<(u32, usize)> = Vec::new();
    for rule in firings.map(|firing| function.trace.firings[firing].rule) {
        match counts.iter_mut().find(|(known, _)| *known == rule) {
            Some((_, count)) => *count += 1,
            None => counts.push((rule, 1)),
        }
    }
    lines.extend(counts.into_iter().map(|(rule, count)| {
        let times = if count > 1 { format!(", {count} times") } else { String::new() };
        let kind = notation::kind_name(tables.rules.get(rule as usize).kind);
        format!("          {kind:<9} {}{times}", notation::rule(tables, rule))
    }));
}

struct History<'a, 't> {
    function: &'a Traced<'a, 't>,
    code: &'a Code,
    /// The firing that built each node, by the node's index.
    builders: FxHashMap<usize, usize>,
    /// The firings that selected each node and the forms of its operands.
    selections: FxHashMap<NodeId, Vec<usize>>,
    /// The nodes that have a story of their own: an instruction, or a rule that took them as its root.
    roots: FxHashSet<NodeId>,
}

impl<'a, 't> History<'a, 't> {
    fn new(function: &'a Traced<'a, 't>, code: &'a Code) -> Self {
        let instructions = code.blocks().iter().flat_map(|block| code.instructions(block));
        let roots = instructions.map(|instruction| instruction.node).collect();
        let mut history =
            History { function, code, builders: FxHashMap::default(), selections: FxHashMap::default(), roots };
        for (index, firing) in function.trace.firings.iter().enumerate() {
            history.roots.insert(firing.root);
            history.builders.extend(firing.built.clone().map(|node| (node, index)));
            if matches!(function.dag.tables().rules.get(firing.rule as usize).kind, RuleKind::Select | RuleKind::Form) {
                history.selections.entry(firing.root).or_default().push(index);
            }
        }
        history
    }

    fn steps(&self) -> Vec<Step<'a>> {
        let mut steps = Vec::new();
        for block in self.code.blocks() {
            let mut label = block.is_named.then_some(block.id);
            let runs = self.code.instructions(block).chunk_by(|a, b| a.node == b.node);
            steps.extend(runs.map(|own| Step { label: label.take(), ..self.step(own) }));
        }
        steps
    }

    fn step(&self, instructions: &'a [Instruction]) -> Step<'a> {
        let (dag, node) = (self.function.dag, instructions[0].node);
        let firings = self.selections.get(&node).into_iter().flatten().copied().collect();
        let mut step = Step { instructions, origin: dag[node].origin, label: None, firings, absorbed: BTreeSet::new() };
        let mut ancestors = if dag[node].opcode == op::PHI { Vec::new() } else { vec![node] };
        let mut position = 0;
        while let Some(&ancestor) = ancestors.get(position).filter(|_| position < MOST_ANCESTORS) {
            position += 1;
            let builder = self.builders.get(&ancestor.index()).copied();
            step.firings.extend(builder);
            step.absorbed.insert(dag[ancestor].origin);
            let replaced = builder.map(|builder| self.function.trace.firings[builder].root);
            let operands = dag.operands(ancestor).iter().take(MOST_ANCESTORS).copied();
            for earlier in replaced.into_iter().chain(operands.filter(|&operand| self.is_taken_in(operand))) {
                if !ancestors.contains(&earlier) {
                    ancestors.push(earlier);
                }
            }
        }
        step.absorbed.remove(&step.origin);
        step
    }

    fn is_taken_in(&self, operand: NodeId) -> bool {
        let held = &self.function.dag[operand];
        !held.is_leaf()
            && !held.is_chained()
            && !matches!(held.opcode, op::PHI | op::RESULT)
            && !self.roots.contains(&operand)
    }
}
