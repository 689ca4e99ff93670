//! What a diagram shows, whatever its format: a model without the arrows that add nothing.

mod edge;
mod node;

use std::collections::{BTreeMap, HashMap, HashSet};

use la_arena::{Arena, ArenaMap, Idx};

use super::{Language, Model, Relation, View};
pub use edge::{Edge, EdgeKind};
pub use node::Node;

pub type NodeId = Idx<Node>;
pub type EdgeId = Idx<Edge>;
/// A value for each node of a drawing.
pub type PerNode<T> = ArenaMap<NodeId, T>;
/// A value for each edge of a drawing.
pub type PerEdge<T> = ArenaMap<EdgeId, T>;

#[derive(Debug, Hash)]
pub struct Drawing {
    pub language: Language,
    pub nodes: Arena<Node>,
    pub edges: Arena<Edge>,
    /// The ends of the dependencies that are not drawn. They can still guide the layout.
    pub hidden_uses: Vec<(NodeId, NodeId)>,
}

impl Drawing {
    /// `model` is what [`View::apply`] left.
    pub fn new(model: &Model, view: &View) -> Self {
        let nodes = Node::all_of(model);
        let ids = model.types.iter().map(|item| item.id.as_str());
        let places: HashMap<&str, NodeId> = ids.zip(nodes.iter().map(|(id, _)| id)).collect();
        let mut parallel: BTreeMap<_, Vec<&Relation>> = BTreeMap::new();
        let mut hidden_uses = Vec::new();
        for relation in &model.relations {
            let ends = (places[relation.from.as_str()], places[relation.to.as_str()]);
            if view.draws(relation.kind) {
                parallel
                    .entry((ends, EdgeKind::from(relation.kind)))
                    .or_default()
                    .push(relation);
            } else {
                hidden_uses.push(ends);
            }
        }

        let merged = |((ends, kind), relations): (_, Vec<_>)| Edge::merging(ends, kind, &relations);
        let mut edges = Vec::from_iter(parallel.into_iter().map(merged));
        // Rust must have an `impl` for every supertrait. In Java, to repeat one is the author's choice.
        let language = model.language();
        if language == Language::Rust {
            drop_implied_inheritance(&nodes, &mut edges);
        }
        edges.extend(model.types.iter().filter_map(|item| {
            let outer = places.get(item.outer.as_deref()?)?;
            Some(Edge::nesting(*outer, places[item.id.as_str()]))
        }));
        drop_implied_dependencies(&nodes, &mut edges);
        Self {
            language,
            nodes,
            edges: Arena::from_iter(edges),
            hidden_uses,
        }
    }

    /// For each node, its supertraits or the traits that it implements.
    pub fn parents(&self) -> PerNode<Vec<NodeId>> {
        parents(&self.nodes, self.edges.values())
    }

    /// The same `value` for every node.
    pub fn for_each_node<T: Clone>(&self, value: T) -> PerNode<T> {
        for_each(&self.nodes, value)
    }
}

fn for_each<T: Clone>(nodes: &Arena<Node>, value: T) -> PerNode<T> {
    nodes.iter().map(|(id, _)| (id, value.clone())).collect()
}

fn parents<'a>(nodes: &Arena<Node>, edges: impl Iterator<Item = &'a Edge>) -> PerNode<Vec<NodeId>> {
    let mut parents = for_each(nodes, Vec::new());
    for edge in edges.filter(|edge| edge.kind.is_inheritance()) {
        parents[edge.from].push(edge.to);
    }
    parents
}

/// Drops an arrow to a trait that other arrows of inheritance already lead to.
fn drop_implied_inheritance(nodes: &Arena<Node>, edges: &mut Vec<Edge>) {
    let mut parents = parents(nodes, edges.iter());
    edges.retain(|edge| {
        if !edge.kind.is_inheritance() {
            return true;
        }
        parents[edge.from].retain(|&parent| parent != edge.to);
        let is_needed = !reaches(&parents, edge.from, edge.to);
        if is_needed {
            parents[edge.from].push(edge.to);
        }
        is_needed
    });
}

/// Drops a type's dependency on one of its own traits, or on what such a trait depends on.
fn drop_implied_dependencies(nodes: &Arena<Node>, edges: &mut Vec<Edge>) {
    let parents = parents(nodes, edges.iter());
    let mut users = for_each(nodes, Vec::new());
    for edge in edges
        .iter()
        .filter(|edge| edge.kind == EdgeKind::Dependency)
    {
        users[edge.to].push(edge.from);
    }
    edges.retain(|&Edge { from, to, kind, .. }| {
        let is_inherited = |&other: &NodeId| other != from && reaches(&parents, from, other);
        kind != EdgeKind::Dependency || !users[to].iter().chain([&to]).any(is_inherited)
    });
}

/// Whether a path leads from `start` to `goal`, given the successors of each node.
pub fn reaches(successors: &PerNode<Vec<NodeId>>, start: NodeId, goal: NodeId) -> bool {
    let mut seen = HashSet::new();
    let mut to_visit = vec![start];
    while let Some(node) = to_visit.pop() {
        if node == goal {
            return true;
        }
        to_visit.extend(successors[node].iter().filter(|&&next| seen.insert(next)));
    }
    false
}
