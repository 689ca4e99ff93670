//! Which types a view is about.

use std::collections::HashMap;

use super::names::Named;
use super::{Direction, Ids, View, public};
use crate::uml::{Error, Model, RelationKind, TypeKind};

#[derive(Debug, Default)]
pub struct Choice<'a> {
    /// The types to show in full.
    pub chosen: Ids<'a>,
    /// The chosen types that were named as the focus.
    pub focus: Ids<'a>,
    /// The chosen types whose neighbours are shown as stubs. The types furthest from the focus are
    /// not among them, because their stubs would be one arrow beyond the view's depth.
    pub inner: Ids<'a>,
    /// The types that are left out completely, and are not even shown as stubs.
    pub excluded: Ids<'a>,
}

impl<'a> Choice<'a> {
    pub fn new(view: &View, model: &'a Model) -> Result<Self, Error> {
        let mut excluded = Named::Either.select_all(model, &view.exclude)?;
        let hidden = if view.public {
            public::hidden_types(model)
        } else {
            Ids::new()
        };
        excluded.extend(&hidden);
        let mut allowed = if view.modules.is_empty() {
            model.types.iter().map(|item| item.id.as_str()).collect()
        } else {
            Named::Module.select_all(model, &view.modules)?
        };
        allowed.retain(|id| !excluded.contains(id));
        if view.focus.is_empty() {
            return Ok(Self::of_just(allowed, excluded));
        }

        let mut focus = Ids::new();
        for name in &view.focus {
            let mut namesakes = Named::Type.select(model, name)?;
            if namesakes.is_subset(&hidden) {
                return Err(Error::View(format!(
                    "`{name}` is not public; leave out --public"
                )));
            }
            // If several types have this name, those in the chosen modules are meant.
            if !namesakes.is_disjoint(&allowed) {
                namesakes.retain(|id| allowed.contains(id));
            }
            focus.extend(&namesakes - &excluded);
        }
        let mut choice = Self::of_just(focus.clone(), excluded);
        choice.focus = focus;
        choice.spread(view, model, &allowed);
        Ok(choice)
    }

    pub fn of_just(chosen: Ids<'a>, excluded: Ids<'a>) -> Self {
        Self {
            inner: chosen.clone(),
            focus: Ids::new(),
            chosen,
            excluded,
        }
    }

    /// `start`, and the types that the view reaches from it alone along arrows that all point the
    /// same way. Its direct neighbours are always included, because they may be shown as stubs.
    pub fn reached_from(start: &'a str, view: &View, model: &'a Model) -> Ids<'a> {
        let all: Ids<'_> = model.types.iter().map(|it| it.id.as_str()).collect();
        let mut reached = Ids::new();
        for direction in [Direction::In, Direction::Out] {
            if [direction, Direction::Both].contains(&view.direction) {
                let one_way = View {
                    direction,
                    depth: view.depth.max(1),
                    ..view.clone()
                };
                let mut choice = Self::of_just(Ids::from([start]), Ids::new());
                choice.spread(&one_way, model, &all);
                reached.extend(choice.chosen);
            }
        }
        reached
    }

    /// Adds what is within the view's depth of the chosen types, by way of the `allowed` types.
    fn spread(&mut self, view: &View, model: &'a Model, allowed: &Ids<'a>) {
        let steps = steps(view, model);
        let mut rim: Vec<_> = self.chosen.iter().copied().collect();
        for _ in 0..view.depth.min(model.types.len()) {
            self.inner.extend(&rim);
            let next = rim.iter().filter_map(|id| steps.get(id)).flatten();
            let next: Vec<_> = next.filter(|it| allowed.contains(it.to)).collect();
            let onwards = next
                .iter()
                .filter(|it| it.leads_on && !self.inner.contains(it.to));
            rim = onwards
                .map(|it| it.to)
                .collect::<Ids<'_>>()
                .into_iter()
                .collect();
            self.chosen.extend(next.iter().map(|it| it.to));
        }
    }
}

struct Step<'a> {
    to: &'a str,
    leads_on: bool,
}

/// For each type, the steps that the view may take from it.
fn steps<'a>(view: &View, model: &'a Model) -> HashMap<&'a str, Vec<Step<'a>>> {
    let traits = model.types.iter().filter(|it| it.kind == TypeKind::Trait);
    let traits: Ids<'_> = traits.map(|it| it.id.as_str()).collect();
    let mut steps: HashMap<&str, Vec<Step<'_>>> = HashMap::new();
    let mut add = |from: &'a str, to: &'a str, leads_on| {
        steps.entry(from).or_default().push(Step { to, leads_on });
    };
    for relation in model.relations.iter().filter(|it| view.draws(it)) {
        if view.direction != Direction::In {
            add(&relation.from, &relation.to, true);
        }
        // With `impl Debug for dyn Shape`, a type that is a `Shape` need not be `Debug`.
        let is_for_dyn =
            relation.kind == RelationKind::Realization && traits.contains(relation.from.as_str());
        if view.direction != Direction::Out {
            add(
                &relation.to,
                &relation.from,
                !is_for_dyn || view.direction == Direction::Both,
            );
        }
    }
    if view.arrows.is_empty() && view.direction == Direction::Both {
        for (outer, inner) in model
            .types
            .iter()
            .filter_map(|it| Some((it.outer.as_ref()?, &it.id)))
        {
            add(outer, inner, true);
            add(inner, outer, true);
        }
    }
    steps
}
