//! What a diagram shows, whatever its format: a model without the arrows that add nothing.

use std::collections::{BTreeMap, HashMap, HashSet};

use la_arena::{Arena, ArenaMap, Idx};

use super::{Member, MemberKind, Model, Relation, RelationKind, TypeKind, View, Visibility};

/// An arrow that stands for more fields than this names only the first few.
const MAX_LABEL_LINES: usize = 3;

pub type NodeId = Idx<Node>;
pub type EdgeId = Idx<Edge>;
/// A value for each node of a drawing.
pub type PerNode<T> = ArenaMap<NodeId, T>;
/// A value for each edge of a drawing.
pub type PerEdge<T> = ArenaMap<EdgeId, T>;

#[derive(Debug, Hash)]
pub struct Drawing {
    pub nodes: Arena<Node>,
    pub edges: Arena<Edge>,
    /// The ends of the dependencies that are not drawn. They can still guide the layout.
    pub hidden_uses: Vec<(NodeId, NodeId)>,
}

/// A box. Its texts hold no control characters.
#[derive(Debug, Hash)]
pub struct Node {
    pub id: String,
    pub kind: TypeKind,
    /// The name, with its generics.
    pub title: String,
    /// Given for a stub, and where the name alone is ambiguous.
    pub module: Option<String>,
    pub external_traits: Vec<String>,
    pub fields: Vec<Member>,
    pub methods: Vec<Member>,
    pub is_stub: bool,
    /// The page that a click on the box opens.
    pub link: Option<String>,
}

/// An arrow.
#[derive(Debug, Hash)]
pub struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    pub kind: RelationKind,
    pub label: Vec<String>,
    pub multiplicity: Option<String>,
}

impl Drawing {
    /// `model` is what [`View::apply`] left.
    pub fn new(model: &Model, view: &View) -> Self {
        let nodes = nodes(model);
        let ids = model.types.iter().map(|item| item.id.as_str());
        let places: HashMap<&str, NodeId> = ids.zip(nodes.iter().map(|(id, _)| id)).collect();
        let mut parallel: BTreeMap<_, Vec<&Relation>> = BTreeMap::new();
        let mut hidden_uses = Vec::new();
        for relation in &model.relations {
            let ends = (places[relation.from.as_str()], places[relation.to.as_str()]);
            if view.draws(relation.kind) {
                parallel
                    .entry((ends, relation.kind))
                    .or_default()
                    .push(relation);
            } else {
                hidden_uses.push(ends);
            }
        }

        let merged = |((ends, kind), relations): (_, Vec<_>)| Edge::merging(ends, kind, &relations);
        let mut edges = Vec::from_iter(parallel.into_iter().map(merged));
        drop_implied_inheritance(&nodes, &mut edges);
        drop_implied_dependencies(&nodes, &mut edges);
        Self {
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
        .filter(|edge| edge.kind == RelationKind::Dependency)
    {
        users[edge.to].push(edge.from);
    }
    edges.retain(|&Edge { from, to, kind, .. }| {
        let is_inherited = |&other: &NodeId| other != from && reaches(&parents, from, other);
        kind != RelationKind::Dependency || !users[to].iter().chain([&to]).any(is_inherited)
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

fn nodes(model: &Model) -> Arena<Node> {
    let mut namesakes: HashMap<&str, usize> = HashMap::new();
    for item in &model.types {
        *namesakes.entry(item.name()).or_default() += 1;
    }
    let node = |item: &super::Type| {
        let members = item.members.iter().map(|member| Member {
            signature: printable(&member.signature),
            ..member.clone()
        });
        let (methods, fields) = members.partition(|member| member.kind == MemberKind::Method);
        let needs_module = item.stub || namesakes[item.name()] > 1;
        let generics = if item.stub { "" } else { &item.generics };
        Node {
            id: printable(&item.id),
            kind: item.kind,
            title: printable(&format!("{}{generics}", item.name())),
            module: Some(printable(item.module()))
                .filter(|module| needs_module && !module.is_empty()),
            external_traits: item
                .external_traits
                .iter()
                .map(|name| printable(name))
                .collect(),
            fields,
            methods,
            is_stub: item.stub,
            link: None,
        }
    };
    model.types.iter().map(node).collect()
}

impl Edge {
    /// One arrow for all the fields that hold the same type in the same way.
    fn merging((from, to): (NodeId, NodeId), kind: RelationKind, relations: &[&Relation]) -> Self {
        let first = &relations[0].multiplicity;
        let shared = first
            .as_ref()
            .filter(|_| relations.iter().all(|other| other.multiplicity == *first));
        let line = |relation: &&Relation| {
            let name = relation.label.as_ref()?;
            // A tuple's bare `0` would look like a multiplicity.
            let dot = if name.parse::<usize>().is_ok() {
                "."
            } else {
                ""
            };
            Some(printable(&match &relation.multiplicity {
                Some(count) if shared.is_none() => format!("{dot}{name} [{count}]"),
                _ => format!("{dot}{name}"),
            }))
        };
        let mut label: Vec<String> = relations.iter().filter_map(line).collect();
        if label.len() > MAX_LABEL_LINES {
            let rest = label.split_off(MAX_LABEL_LINES - 1);
            label.push(format!("and {} more", rest.len()));
        }
        let multiplicity = shared.map(|count| printable(&count.to_string()));
        Self {
            from,
            to,
            kind,
            label,
            multiplicity,
        }
    }
}

pub fn printable(text: &str) -> String {
    let is_unprintable = |c: char| c.is_control() || "\u{2028}\u{2029}\u{fffe}\u{ffff}".contains(c);
    text.replace(is_unprintable, " ")
}

impl TypeKind {
    pub(super) fn keyword(self) -> &'static str {
        match self {
            Self::Struct => "struct",
            Self::Enum => "enum",
            Self::Union => "union",
            Self::Trait => "trait",
        }
    }
}

impl Member {
    /// UML's mark of visibility. A variant has none.
    pub(super) fn mark(&self) -> &'static str {
        match (self.kind, self.visibility) {
            (MemberKind::Variant, _) => "",
            (_, Visibility::Public) => "+",
            (_, Visibility::Restricted) => "~",
            (_, Visibility::Private) => "-",
        }
    }
}
