//! Reachability in a directed graph.

use std::collections::HashSet;
use std::hash::Hash;
use std::iter;

/// Each node that is reachable from `start` in one or more steps, once. So `start` is among them
/// only if it is on a cycle. The iterator is lazy.
pub fn reached_from<Node, Next>(
    start: Node,
    successors: impl Fn(Node) -> Next,
) -> impl Iterator<Item = Node>
where
    Node: Copy + Eq + Hash,
    Next: IntoIterator<Item = Node>,
{
    let mut seen = HashSet::new();
    let mut to_visit: Vec<_> = successors(start).into_iter().collect();
    iter::from_fn(move || {
        let node = iter::from_fn(|| to_visit.pop()).find(|&node| seen.insert(node))?;
        to_visit.extend(successors(node));
        Some(node)
    })
}

#[cfg(test)]
mod tests {
    use super::reached_from;

    #[test]
    fn the_start_is_reached_only_around_a_cycle() {
        let graph = [vec![1, 2], vec![2], vec![1, 3], vec![]];
        let reached = |start| {
            let mut nodes: Vec<_> = reached_from(start, |it: usize| graph[it].clone()).collect();
            nodes.sort_unstable();
            nodes
        };
        assert_eq!(reached(0), [1, 2, 3]);
        assert_eq!(reached(1), [1, 2, 3]);
        assert!(reached(3).is_empty());
    }
}
