//! Folding the many neighbours of a focus into one box.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use super::{EdgeKind, Look, Node, Row};
use crate::support::printable::printable;
use crate::uml::{Language, Model, Relation, Type};

/// A fan of more types than this is folded, unless the style says otherwise.
pub const USUAL_LIMIT: usize = 24;
const MOST_NAMES: usize = 30;

/// A group of types that all have the same arrows to types nearer the focus, and have no arrows to
/// types further from the focus.
pub struct Fan<'a> {
    pub types: Vec<&'a Type>,
    pub ties: Vec<Tie<'a>>,
}

/// An arrow, described from the type at one of its ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tie<'a> {
    pub other: &'a str,
    pub points_to_other: bool,
    pub kind: EdgeKind,
}

/// The fans of more than `limit` types. A model with no focus has none.
pub fn find<'a>(model: &'a Model, drawn: &[&'a Relation], limit: usize) -> Vec<Fan<'a>> {
    let ties = ties(model, drawn);
    let ties_of = |id: &str| ties.get(id).into_iter().flatten();
    let focus = model
        .types
        .iter()
        .filter(|it| it.is_focus)
        .map(|it| it.id.as_str());
    let mut distances: HashMap<&str, usize> = focus.clone().map(|id| (id, 0)).collect();
    let mut to_visit: VecDeque<_> = focus.into_iter().collect();
    while let Some(id) = to_visit.pop_front() {
        for tie in ties_of(id) {
            if !distances.contains_key(tie.other) {
                distances.insert(tie.other, distances[id] + 1);
                to_visit.push_back(tie.other);
            }
        }
    }

    let mut alike: BTreeMap<BTreeSet<Tie<'_>>, (Vec<&Type>, Vec<Tie<'_>>)> = BTreeMap::new();
    for item in model.types.iter().filter(|it| !it.is_focus) {
        if let Some(own) = distances.get(item.id.as_str())
            && ties_of(&item.id).all(|tie| distances[tie.other] <= *own)
        {
            let inwards = ties_of(&item.id).filter(|tie| distances[tie.other] < *own);
            let (types, ties) = alike
                .entry(inwards.clone().map(Tie::in_general).collect())
                .or_default();
            types.push(item);
            ties.extend(inwards);
        }
    }
    let large = alike
        .into_iter()
        .filter(|(_, (types, _))| types.len() > limit.max(1));
    let fan = |(general, (types, exact)): (BTreeSet<Tie<'a>>, (_, Vec<Tie<'a>>))| {
        // An arrow keeps its diamond if all the fields that it stands for have the same one.
        let exactly = |tie: Tie<'a>| {
            let kinds: BTreeSet<_> = exact.iter().filter(|it| it.in_general() == tie).collect();
            kinds
                .first()
                .filter(|_| kinds.len() == 1)
                .map_or(tie, |it| **it)
        };
        Fan {
            types,
            ties: general.into_iter().map(exactly).collect(),
        }
    };
    large.map(fan).collect()
}

fn ties<'a>(model: &'a Model, drawn: &[&'a Relation]) -> HashMap<&'a str, Vec<Tie<'a>>> {
    let ids: BTreeSet<_> = model.types.iter().map(|it| &it.id).collect();
    let arrows = drawn
        .iter()
        .map(|it| (&it.from, &it.to, EdgeKind::from(it.kind)));
    let nested = model
        .types
        .iter()
        .filter_map(|it| Some((*ids.get(it.outer.as_ref()?)?, &it.id, EdgeKind::Nesting)));
    let mut ties: HashMap<&str, Vec<Tie<'_>>> = HashMap::new();
    for (from, to, kind) in arrows.chain(nested) {
        for (own, other, points_to_other) in [(from, to, true), (to, from, false)] {
            ties.entry(own).or_default().push(Tie {
                other,
                points_to_other,
                kind,
            });
        }
    }
    ties
}

impl Tie<'_> {
    /// The same tie, with composition and aggregation both counted as association.
    fn in_general(&self) -> Self {
        match self.kind {
            EdgeKind::Composition | EdgeKind::Aggregation => Self {
                kind: EdgeKind::Association,
                ..*self
            },
            _ => *self,
        }
    }

    /// The word for the types at this end of the arrow, such as `implementors`.
    fn noun(&self) -> &'static str {
        match (self.in_general().kind, self.points_to_other) {
            (EdgeKind::Realization, true) => "implementors",
            (EdgeKind::Generalization, true) => "subtypes",
            (EdgeKind::Realization | EdgeKind::Generalization, false) => "supertypes",
            (EdgeKind::Nesting, false) => "nested types",
            (EdgeKind::Association, true) => "holders",
            (EdgeKind::Association, false) => "held types",
            (EdgeKind::Dependency, true) => "users",
            _ => "types",
        }
    }
}

impl Fan<'_> {
    pub fn node(&self, language: Language) -> Node {
        let noun = match &self.ties[..] {
            [only] => only.noun(),
            _ => "types",
        };
        let title = format!("{} {noun}", self.types.len());
        let names = self.types.iter().map(|it| Row::plain(printable(it.name())));
        Node {
            fields: Row::at_most(MOST_NAMES, names.collect()),
            ..Node::named(
                &format!("{title}, from {}", self.types[0].id),
                &title,
                Look::Fan,
                language,
            )
        }
    }
}
