//! The dominator tree agrees with petgraph's simpler algorithm on seeded graphs.

use dagsel_ir::Dominators;
use petgraph::algo::dominators::simple_fast;
use petgraph::graph::{DiGraph, NodeIndex};

#[test]
fn agrees_with_the_iterative_algorithm() {
    let (mut random, mut tree) = (fastrand::Rng::with_seed(1), Dominators::default());
    for _ in 0..1500 {
        let count = random.u32(1..48);
        // A chain with gaps makes the tree deep, and leaves some nodes unreachable.
        let mut edges: Vec<_> = (1..count).filter(|_| random.u8(..12) > 0).map(|node| (node - 1, node)).collect();
        edges.extend((0..random.u32(..count)).map(|_| (random.u32(..count), random.u32(..count))));
        edges.push((count - 1, 0));
        random.shuffle(&mut edges);
        let graph = DiGraph::<(), ()>::from_edges(&edges);
        tree.compute(&graph, NodeIndex::new(0));
        let expected = simple_fast(&graph, NodeIndex::new(0));
        let place = |node| tree.reverse_post_order().iter().position(|&other| other == node);
        for node in 0..count {
            let parent = expected.immediate_dominator(node.into()).map(|parent| parent.index() as u32);
            assert_eq!(tree.immediate_dominator(node), parent, "{node} in {edges:?}");
            assert!(parent.is_none_or(|parent| place(parent) < place(node)));
            let above: Option<Vec<_>> = expected.dominators(node.into()).map(Iterator::collect);
            assert_eq!(tree.depth(node), above.as_ref().map(|above| above.len() as u32 - 1));
            assert_eq!(place(node).is_some(), above.is_some());
            for other in 0..count {
                assert_eq!(
                    tree.dominates(other, node),
                    above.as_ref().is_none_or(|above| above.contains(&other.into()))
                );
            }
        }
    }
}
