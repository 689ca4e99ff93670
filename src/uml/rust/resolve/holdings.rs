//! Finds which of the crate's types a type holds, seeing through wrappers.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::hold::Hold;
use super::names::MAX_CHAIN;
use super::types::{Head, Site, Ty, TyId, Types};
use crate::uml::Multiplicity::One;
use crate::uml::RelationKind::{Association, Dependency};
use crate::uml::rust::outline::TypeExpr;
use crate::uml::rust::tree::TypeId;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Held {
    Type(TypeId),
    /// A generic parameter, by its position.
    Parameter(usize),
}

pub type Holdings = BTreeMap<Held, Hold>;

pub struct Finder<'n, 'a> {
    pub types: Types<'n, 'a>,
    /// What each of the crate's generic types holds. An entry is empty while it is being worked
    /// out, which ends cycles.
    wrappers: HashMap<TypeId, Rc<Holdings>>,
    depth: usize,
}

/// What the types that one search has met hold. Aliases can make a type appear very many times.
type Seen<'a> = HashMap<TyId<'a>, Rc<Holdings>>;

impl<'n, 'a> Finder<'n, 'a> {
    pub fn new(types: Types<'n, 'a>) -> Self {
        Self {
            types,
            wrappers: HashMap::new(),
            depth: 0,
        }
    }

    /// What `expressions` hold between them.
    pub fn holdings(
        &mut self,
        site: &Site<'a>,
        expressions: impl IntoIterator<Item = &'a TypeExpr>,
    ) -> Holdings {
        let (mut found, mut seen) = (Holdings::new(), Seen::new());
        for resolved in self.types.resolve_all(site, expressions) {
            add(
                &mut found,
                &Hold::BY_VALUE,
                &self.held_by(resolved, &mut seen),
            );
        }
        found
    }

    fn held_by(&mut self, id: TyId<'a>, seen: &mut Seen<'a>) -> Rc<Holdings> {
        if let Some(known) = seen.get(&id) {
            return Rc::clone(known);
        }
        let Ty { head, parts } = self.types.all[id].clone();
        let mut found = match head {
            Head::Own(own) => Holdings::from([(Held::Type(own), Hold::BY_VALUE)]),
            Head::Parameter(at) => Holdings::from([(Held::Parameter(at), Hold::BY_VALUE)]),
            _ => Holdings::new(),
        };
        for (position, part) in parts.into_iter().enumerate() {
            let inside = self.held_by(part, seen);
            if !inside.is_empty() {
                add(&mut found, &self.step(head, position), &inside);
            }
        }
        Rc::clone(seen.entry(id).or_insert(Rc::new(found)))
    }

    /// How a type with this `head` holds its part at `position`.
    fn step(&mut self, head: Head<'a>, position: usize) -> Hold {
        match head {
            Head::Own(id) => match self.wrapper(id).get(&Held::Parameter(position)) {
                Some(hold) if hold.kind != Dependency => hold.clone(),
                // The definition does not say, as that of a trait never does.
                _ => Hold::new(Association, One),
            },
            Head::Foreign(name) => Hold::by_external(name),
            Head::Compound(compound) => Hold::by_compound(compound),
            Head::Parameter(_) | Head::Constant(_) => Hold::MENTION,
        }
    }

    fn wrapper(&mut self, id: TypeId) -> Rc<Holdings> {
        if let Some(known) = self.wrappers.get(&id) {
            return Rc::clone(known);
        }
        if self.depth == MAX_CHAIN {
            self.types.gave_up = true;
            return Rc::default();
        }
        self.wrappers.insert(id, Rc::default());
        self.depth += 1;
        let site = self.types.inside_type(id);
        let forms = &self.types.names.tree.types[id].item.forms;
        let of_each_form = forms
            .iter()
            .map(|fields| self.holdings(&site, fields.iter().map(|it| &it.of_type)));
        let holdings = Rc::new(of_each_form.reduce(either).unwrap_or_default());
        self.depth -= 1;
        self.wrappers.insert(id, Rc::clone(&holdings));
        holdings
    }
}

/// Adds to `found` what is `inside` a part that is held by `step`.
fn add(found: &mut Holdings, step: &Hold, inside: &Holdings) {
    for (&held, inner) in inside {
        let hold = step.around(inner);
        found
            .entry(held)
            .and_modify(|known| *known = known.beside(&hold))
            .or_insert(hold);
    }
}

/// What a value holds that has either of two forms.
fn either(a: Holdings, b: Holdings) -> Holdings {
    let hold_of = |held: &Held| match (a.get(held), b.get(held)) {
        (Some(a), Some(b)) => Some((*held, a.or(b))),
        (a, b) => Some((*held, Hold::PERHAPS.around(a.or(b)?))),
    };
    a.keys().chain(b.keys()).filter_map(hold_of).collect()
}
