//! Puts blocks on the edges into and out of loops.
//!
//! Work that prepares a loop then runs only if the loop does, and the copies for the phis after a loop run once.

use dagsel_isel::{BlockId, Dag, NodeId, Type, op};
use smallvec::SmallVec;

/// An edge stays as it is if either end has more edges than this, since each split reads them all.
const EDGES: usize = 8;

pub(super) fn split(dag: &mut Dag<'_>) {
    let blocks = dag.block_count();
    for position in 0..dag.reachable_count() {
        let to = dag.reachable_block(position);
        if dag.phis_of(to).next().is_some() && dag.predecessors(to).nth(EDGES).is_none() {
            let sources = dag.predecessors(to).filter(|&from| needs_block(dag, from, to));
            sources.collect::<SmallVec<[_; EDGES]>>().into_iter().for_each(|from| split_edge(dag, from, to));
        }
    }
    if dag.block_count() > blocks {
        dag.seal();
    }
}

fn needs_block(dag: &Dag<'_>, from: BlockId, to: BlockId) -> bool {
    dag.loop_header(from) != dag.loop_header(to) && (2..=EDGES).contains(&dag.successors(from).take(EDGES + 1).count())
}

fn split_edge(dag: &mut Dag<'_>, from: BlockId, to: BlockId) {
    let between = dag.add_block(dag.rank(to).saturating_sub(1));
    let [source, target, label] = [from, to, between].map(|block| dag.label(block));
    let branches = std::iter::successors(dag.first_terminator(from), |&branch| dag.next_node(branch));
    let users = branches.map(|branch| (branch, target)).chain(dag.phis_of(to).map(|phi| (phi, source)));
    for (user, old) in users.collect::<SmallVec<[(NodeId, NodeId); 16]>>() {
        for index in 0..dag.operands(user).len() {
            if dag.operand(user, index) == old {
                dag.set_operand(user, index, label);
            }
        }
    }
    dag.append_to(between);
    dag.add(op::BR, Type::VOID, &[target]);
}
