//! The drawing of an overview.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use la_arena::Arena;

use super::{Drawing, Edge, EdgeKind, Emphasis, Look, Node, Row, count_of};
use crate::support::printable::printable;
use crate::uml::overview::{Arrow, Group, Overview};
use crate::uml::{Members, View};

/// Only this many of the heaviest arrows are drawn, plus the heaviest arrow of each box.
const MOST_ARROWS: usize = 30;
const MOST_MODULES_IN_A_BOX: usize = 6;

impl Drawing {
    pub fn of_overview(overview: &Overview, view: &View) -> Self {
        let mut nodes = Arena::new();
        let mut places = HashMap::new();
        for (rank, group) in overview.groups.iter().enumerate() {
            let node = Node {
                rank,
                ..node_of(group, overview, view)
            };
            places.insert(&group.id, nodes.alloc(node));
        }

        let heaviest = overview.arrows.first().map_or(0, |it| it.weight);
        let (mut edges, mut joined) = (Arena::new(), HashSet::new());
        for (number, arrow) in overview.arrows.iter().enumerate() {
            let is_needed = [&arrow.from, &arrow.to]
                .map(|end| joined.insert(end))
                .contains(&true);
            if number < MOST_ARROWS || is_needed {
                let (label, emphasis) = label_of(arrow, heaviest);
                let plain =
                    Edge::plain(places[&arrow.from], places[&arrow.to], EdgeKind::Dependency);
                edges.alloc(Edge {
                    label: vec![label],
                    emphasis,
                    ..plain
                });
            }
        }
        let (drawn, all) = (edges.len(), overview.arrows.len());
        Self {
            language: overview.language,
            style: view.style.clone(),
            caption: (drawn < all)
                .then(|| format!("These are the heaviest {drawn} of {all} arrows.")),
            nodes,
            edges,
            hidden_uses: Vec::new(),
        }
    }
}

fn node_of(group: &Group, overview: &Overview, view: &View) -> Node {
    let mut modules: Vec<_> = group
        .modules
        .iter()
        .filter(|_| view.members != Members::None)
        .collect();
    modules.sort_by_key(|&(_, &count)| Reverse(count));
    let rows = modules
        .iter()
        .map(|(name, count)| Row::plain(format!("{}: {count}", printable(name))));
    let most = view.style.max_members.unwrap_or(MOST_MODULES_IN_A_BOX);
    let cycle = if group.in_cycle { ", in a cycle" } else { "" };
    Node {
        stereotype: Some(group.kind),
        remarks: vec![count_of(group.types, "type") + cycle],
        fields: Row::at_most(most, rows.collect()),
        ..Node::named(&group.id, &group.id, Look::Group, overview.language)
    }
}

fn label_of(arrow: &Arrow, heaviest: usize) -> (String, Emphasis) {
    match arrow.weight {
        weight if arrow.closes_cycle => (format!("{weight}, cycle"), Emphasis::Cycle),
        weight if weight > 1 && 3 * weight >= heaviest => (weight.to_string(), Emphasis::Heavy),
        weight => (weight.to_string(), Emphasis::Plain),
    }
}
