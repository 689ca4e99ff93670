//! Finds which of the crate's types a type holds, seeing through wrappers.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::hold::Hold;
use super::names::MAX_CHAIN;
use super::types::{Head, Site, Ty, TyId, Types};
use crate::uml::Multiplicity::{self, Length, Many, One};
use crate::uml::RelationKind::{Association, Composition, Dependency};
use crate::uml::rust::outline::{Compound, TypeExpr};
use crate::uml::rust::tree::TypeId;

/// How many associated types are followed inside each other. Without a limit this might never end,
/// because an associated type can name its own wrapper with an ever larger argument.
const MAX_PROJECTION_DEPTH: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Held<'a> {
    Type(TypeId),
    /// A generic parameter, by its position.
    Parameter(usize),
    /// An associated type of a parameter.
    Projection(TyId<'a>),
}

pub type Holdings<'a> = BTreeMap<Held<'a>, Hold>;

pub struct Finder<'n, 'a> {
    pub types: Types<'n, 'a>,
    /// What each of the crate's generic types holds. An entry is empty while it is being computed,
    /// which ends the recursion for a type that holds itself.
    wrappers: HashMap<TypeId, Rc<Holdings<'a>>>,
    depth: usize,
    projection_depth: usize,
}

/// A cache, for one search, of what each type holds. Through aliases, a type can appear very many
/// times.
type Seen<'a> = HashMap<TyId<'a>, Rc<Holdings<'a>>>;

impl<'n, 'a> Finder<'n, 'a> {
    pub fn new(types: Types<'n, 'a>) -> Self {
        Self {
            types,
            wrappers: HashMap::new(),
            depth: 0,
            projection_depth: 0,
        }
    }

    /// What all the `expressions` hold together.
    pub fn holdings(
        &mut self,
        site: &Site<'a>,
        expressions: impl IntoIterator<Item = &'a TypeExpr>,
    ) -> Holdings<'a> {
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

    fn held_by(&mut self, id: TyId<'a>, seen: &mut Seen<'a>) -> Rc<Holdings<'a>> {
        if let Some(known) = seen.get(&id) {
            return Rc::clone(known);
        }
        seen.insert(id, Rc::default());
        let whole = self.types.all[id].clone();
        let itself = match whole.head {
            Head::Own(own) => Some(Held::Type(own)),
            Head::Parameter(position, _) => Some(Held::Parameter(position)),
            Head::Projection(_) => Some(Held::Projection(id)),
            _ => None,
        };
        let mut found: Holdings<'_> = itself.map(|it| (it, Hold::BY_VALUE)).into_iter().collect();
        for (position, &part) in whole.parts.iter().enumerate() {
            let inside = self.held_by(part, seen);
            if !inside.is_empty() && !matches!(whole.head, Head::Projection(_)) {
                add(&mut found, &self.step(&whole, position), &inside);
            }
        }
        if let Head::Own(own) = whole.head
            && !whole.parts.is_empty()
        {
            self.add_projections(own, &whole.parts, seen, &mut found);
        }
        let found = Rc::new(found);
        seen.insert(id, Rc::clone(&found));
        found
    }

    /// With `struct W<X: T>(X::Out)`, a `W<A>` holds whatever `<A as T>::Out` is.
    fn add_projections(
        &mut self,
        wrapper: TypeId,
        arguments: &[TyId<'a>],
        seen: &mut Seen<'a>,
        found: &mut Holdings<'a>,
    ) {
        for (held, hold) in self.wrapper(wrapper).iter() {
            if let Held::Projection(generic) = *held
                && self.projection_depth < MAX_PROJECTION_DEPTH
            {
                let instance = self.types.instantiate(generic, arguments);
                self.projection_depth += 1;
                add(found, hold, &self.held_by(instance, seen));
                self.projection_depth -= 1;
            }
        }
    }

    /// How `whole` holds its part at `position`.
    fn step(&mut self, whole: &Ty<'a>, position: usize) -> Hold {
        match whole.head {
            Head::Own(id) => match self.wrapper(id).get(&Held::Parameter(position)) {
                Some(hold) if hold.kind != Dependency => Hold::new(
                    hold.kind,
                    self.instantiate_count(&hold.count, id, &whole.parts),
                ),
                // The definition does not say how it holds this argument. A trait's definition
                // never does.
                _ => Hold::new(Association, One),
            },
            Head::Foreign(name) => Hold::by_external(name),
            Head::Compound(Compound::Array) => Hold::new(Composition, self.length(whole.parts[1])),
            Head::Compound(compound) => Hold::by_compound(compound),
            Head::Parameter(..) | Head::Projection(_) | Head::Constant(_) => Hold::MENTION,
        }
    }

    /// With `struct Buffer<T, const N: usize>([T; N])`, a `Buffer<A, 4>` holds 4 and not `N`.
    fn instantiate_count(
        &self,
        count: &Multiplicity,
        wrapper: TypeId,
        arguments: &[TyId<'a>],
    ) -> Multiplicity {
        let parameters = &self.types.names.tree.types[wrapper]
            .item
            .generics
            .parameters;
        let mut pairs = parameters.iter().zip(arguments);
        let given = pairs.find(|(it, _)| matches!(count, Length(name) if *name == it.name));
        given.map_or_else(|| count.clone(), |(_, &argument)| self.length(argument))
    }

    fn length(&self, constant: TyId<'a>) -> Multiplicity {
        // As a generic argument, a constant's name cannot be told from a type's, so it may be
        // `Foreign`.
        let (Head::Constant(text) | Head::Foreign(text) | Head::Parameter(_, text)) =
            self.types.all[constant].head
        else {
            return Many;
        };
        let is_name = text
            .chars()
            .all(|it| it.is_alphanumeric() || "_:".contains(it));
        match text.parse() {
            Ok(number) => Multiplicity::exactly(number),
            Err(_) if is_name => Length(text.to_owned()),
            Err(_) => Many,
        }
    }

    fn wrapper(&mut self, id: TypeId) -> Rc<Holdings<'a>> {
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
fn add<'a>(found: &mut Holdings<'a>, step: &Hold, inside: &Holdings<'a>) {
    for (&held, inner) in inside {
        let hold = step.around(inner);
        found
            .entry(held)
            .and_modify(|known| *known = known.beside(&hold))
            .or_insert(hold);
    }
}

/// What a value holds if it has either the form `a` or the form `b`.
fn either<'a>(a: Holdings<'a>, b: Holdings<'a>) -> Holdings<'a> {
    let hold_of = |held: &Held<'a>| match (a.get(held), b.get(held)) {
        (Some(a), Some(b)) => Some((*held, a.or(b))),
        (a, b) => Some((*held, Hold::PERHAPS.around(a.or(b)?))),
    };
    a.keys().chain(b.keys()).filter_map(hold_of).collect()
}
