//! What a diagram shows, whatever its format: a model without the arrows that add nothing.

mod edge;
pub mod fans;
mod groups;
mod node;
mod row;

use std::collections::{BTreeMap, HashMap, HashSet};

use la_arena::{Arena, ArenaMap, Idx};

use super::reach::reached_from;
use super::{Fields, Language, Member, MemberKind, Model, Relation, Style, Type, View};
pub use edge::{Edge, EdgeKind, Emphasis};
pub use node::{Look, Node};
pub use row::Row;

pub type NodeId = Idx<Node>;
pub type EdgeId = Idx<Edge>;
/// A value for each node of a drawing.
pub type PerNode<T> = ArenaMap<NodeId, T>;
/// A value for each edge of a drawing.
pub type PerEdge<T> = ArenaMap<EdgeId, T>;

#[derive(Debug, Hash)]
pub struct Drawing {
    pub language: Language,
    pub style: Style,
    /// A sentence about what is left out.
    pub caption: Option<String>,
    pub nodes: Arena<Node>,
    pub edges: Arena<Edge>,
    /// The ends of the dependencies that are not drawn.
    pub hidden_uses: Vec<(NodeId, NodeId)>,
}

impl Drawing {
    /// `model` is the result of [`View::apply`].
    pub fn new(model: &Model, view: &View) -> Self {
        let (style, language) = (&view.style, model.language());
        let (mut drawn, hidden): (Vec<_>, Vec<_>) =
            model.relations.iter().partition(|it| view.draws(it));
        drawn.retain(|it| style.fields() != Fields::Lines || !it.is_of_a_field());
        let fans = fans::find(model, &drawn, style.fan.unwrap_or(fans::USUAL_LIMIT));
        let folded: HashSet<&String> = fans
            .iter()
            .flat_map(|it| &it.types)
            .map(|it| &it.id)
            .collect();
        let types: Vec<_> = model
            .types
            .iter()
            .filter(|it| !folded.contains(&it.id))
            .collect();
        drawn.retain(|it| !folded.contains(&it.from) && !folded.contains(&it.to));

        let is_for_arrows = style.fields() == Fields::Arrows;
        let of_fields = drawn
            .iter()
            .filter(|it| is_for_arrows && it.is_of_a_field());
        let with_arrows: HashSet<_> = of_fields.map(|it| (&it.from, it.member())).collect();
        let has_arrow = |item: &Type, member: &Member| {
            member.kind == MemberKind::Field
                && with_arrows.contains(&(&item.id, Some(&member.name)))
        };
        let mut nodes = Node::all_of(&types, style, has_arrow);
        let ids = types.iter().map(|item| item.id.as_str());
        let places: HashMap<&str, NodeId> = ids.zip(nodes.iter().map(|(id, _)| id)).collect();
        let ends =
            |it: &Relation| Some((*places.get(it.from.as_str())?, *places.get(it.to.as_str())?));

        let mut parallel: BTreeMap<_, Vec<&Relation>> = BTreeMap::new();
        for &relation in &drawn {
            let key = (ends(relation), relation.kind, relation.change);
            parallel.entry(key).or_default().push(relation);
        }
        let mut edges = Vec::new();
        for ((ends, ..), relations) in parallel {
            edges.extend(ends.map(|(from, to)| Edge::merging(from, to, &relations, is_for_arrows)));
        }
        for fan in &fans {
            let own = nodes.alloc(fan.node(language));
            edges.extend(fan.ties.iter().map(|tie| match tie.points_to_other {
                true => Edge::plain(own, places[tie.other], tie.kind),
                false => Edge::plain(places[tie.other], own, tie.kind),
            }));
        }
        // Rust demands an `impl` for every supertrait, so those arrows say nothing new. In Java,
        // the author chooses whether to repeat a supertype, so every arrow is kept.
        if language == Language::Rust {
            drop_implied_inheritance(&nodes, &mut edges);
        }
        edges.extend(types.iter().filter_map(|item| {
            let outer = places.get(item.outer.as_deref()?)?;
            Some(Edge::plain(
                *outer,
                places[item.id.as_str()],
                EdgeKind::Nesting,
            ))
        }));
        drop_implied_dependencies(&nodes, &mut edges);
        Self {
            language,
            style: style.clone(),
            caption: None,
            nodes,
            edges: edges.into_iter().collect(),
            hidden_uses: hidden.into_iter().filter_map(ends).collect(),
        }
    }

    /// If a box has no arrow at all, and exactly one type uses it, draws that hidden dependency.
    pub fn tie_loners(&mut self) {
        let tied: HashSet<NodeId> = self
            .edges
            .values()
            .flat_map(|it| [it.from, it.to])
            .collect();
        for &(user, used) in &self.hidden_uses {
            let users = self.hidden_uses.iter().filter(|(_, other)| *other == used);
            if !tied.contains(&used) && tied.contains(&user) && users.count() == 1 {
                self.edges
                    .alloc(Edge::plain(user, used, EdgeKind::Dependency));
            }
        }
    }

    /// The name of each frame, with the boxes inside it. Those in no frame come first.
    pub fn by_frame(&self) -> BTreeMap<Option<&str>, Vec<NodeId>> {
        let mut frames: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (id, node) in self.nodes.iter() {
            frames.entry(node.frame.as_deref()).or_default().push(id);
        }
        frames
    }

    /// Each kind of arrow in the drawing, with its description for the key.
    pub fn meanings(&self) -> Vec<(EdgeKind, &'static str)> {
        let is_overview = self.nodes.values().any(|it| it.look == Look::Group);
        let meaning = |kind| match (kind, self.language) {
            (EdgeKind::Generalization, Language::Rust) => "has the supertrait",
            (EdgeKind::Generalization, Language::Java) => "extends",
            (EdgeKind::Realization, _) => "implements",
            (EdgeKind::Nesting, _) => "has the nested type",
            (EdgeKind::Composition, _) => "owns, in a field",
            (EdgeKind::Aggregation, _) => "shares, in a field",
            (EdgeKind::Association, _) => "refers to, in a field",
            (EdgeKind::Dependency, _) if is_overview => "uses, in this many pairs of types",
            (EdgeKind::Dependency, _) => "uses, in a signature or a bound",
        };
        let kinds = self.edges.values().map(|it| (it.kind, meaning(it.kind)));
        kinds
            .into_iter()
            .collect::<BTreeMap<_, _>>()
            .into_iter()
            .collect()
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

/// Such as `1 type` or `2 types`.
pub fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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

/// Transitive reduction: drops an arrow to a trait that other arrows of inheritance already lead
/// to.
fn drop_implied_inheritance(nodes: &Arena<Node>, edges: &mut Vec<Edge>) {
    let mut parents = parents(
        nodes,
        edges.iter().filter(|it| it.emphasis == Emphasis::Plain),
    );
    edges.retain(|edge| {
        if !edge.kind.is_inheritance() || edge.emphasis != Emphasis::Plain {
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
    edges.retain(|edge| {
        let is_inherited =
            |&other: &NodeId| other != edge.from && reaches(&parents, edge.from, other);
        edge.kind != EdgeKind::Dependency
            || !edge.label.is_empty()
            || !users[edge.to].iter().chain([&edge.to]).any(is_inherited)
    });
}

/// Whether a path leads from `start` to `goal`, given the successors of each node.
pub fn reaches(successors: &PerNode<Vec<NodeId>>, start: NodeId, goal: NodeId) -> bool {
    start == goal || reached_from(start, |it| successors[it].iter().copied()).any(|it| it == goal)
}
