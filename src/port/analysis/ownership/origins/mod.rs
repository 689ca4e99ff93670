//! Points-to analysis: the allocation sites from which the object of an expression can come. Two
//! expressions with no site in common never alias.
//!
//! All objects of a class count as having the same values in their fields. But each collection has
//! items of its own, and each method has a summary such as "it returns an item of its first argument".
//! So what is found in one list is not confused with what is found in another.

mod flows;

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::port::analysis::Facts;
use crate::port::ir::*;

/// Objects and collections, each identified by its allocation site.
pub type Sites = BTreeSet<Place>;

/// How many collections deep a summary looks into an argument.
const DEEPEST: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Made(Place),
    /// Whatever is passed for this parameter, or its items at this depth.
    Given(LocalId, usize),
}

pub type Sources = BTreeSet<Source>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Keeper {
    Local(LocalId),
    Result(MethodId),
    /// All that any caller passes for a parameter.
    Passed(LocalId),
    Field(FieldId),
    Items(Place),
    /// The value of the expression at this place, such as a `switch` or a call of the library.
    Value(Place),
    /// The objects of a family that go into a function which is kept as an object, or come out of one.
    Functions(ClassId),
}

pub struct Origins<'a> {
    facts: &'a Facts,
    /// The families that are followed. A value that cannot hold one of their objects has no sources.
    families: HashSet<ClassId>,
    kept: HashMap<Keeper, Sources>,
    has_grown: bool,
}

impl<'a> Origins<'a> {
    pub fn new(facts: &'a Facts, families: HashSet<ClassId>) -> Self {
        let mut origins = Self {
            facts,
            families,
            kept: HashMap::new(),
            has_grown: true,
        };
        for &local in facts
            .world
            .methods
            .values()
            .flat_map(|method| &method.parameters)
        {
            origins.add(Keeper::Local(local), [Source::Given(local, 0)].into());
        }
        while std::mem::take(&mut origins.has_grown) {
            // Results flow up the calls, and arguments flow down.
            for &id in facts.call_order.iter().chain(facts.call_order.iter().rev()) {
                let method = &facts.world.methods[id];
                let result = match method.role {
                    Role::Initializer(field) => Keeper::Field(field),
                    _ => Keeper::Result(id),
                };
                origins.follow(Part::Block(&method.body), result, result);
            }
        }
        origins
    }

    fn of(&self, value: &Expr) -> Sites {
        self.sites(&self.sources(value))
    }

    pub fn sources(&self, value: &Expr) -> Sources {
        match &value.kind {
            _ if self.families_in([&value.ty]).is_empty() => Sources::new(),
            ExprKind::Local(local) => self.get(Keeper::Local(*local)),
            ExprKind::Field(_, field) | ExprKind::Static(field) => self.get(Keeper::Field(*field)),
            ExprKind::Index(array, _) => self.items(&self.sources(array)),
            ExprKind::New(..)
            | ExprKind::ShallowCopy(_)
            | ExprKind::Items(_)
            | ExprKind::NewArray(_) => value.ty.place.map(Source::Made).into_iter().collect(),
            ExprKind::Convert(inner) | ExprKind::Downcast(inner) => self.sources(inner),
            ExprKind::Restricted(_, inner) | ExprKind::After(_, inner) => self.sources(inner),
            ExprKind::Assign(assignment) => self.sources(&assignment.value),
            ExprKind::Conditional(_, then, otherwise) => {
                &self.sources(then) | &self.sources(otherwise)
            }
            ExprKind::Call(call) => self.result_of(call, &value.ty),

            _ => self.value_of(value),
        }
    }

    fn result_of(&self, call: &Call, ty: &Ty) -> Sources {
        let mut found = if self.may_be_lambda(call) {
            self.in_functions([ty])
        } else {
            Sources::new()
        };
        let arguments: Vec<Sources> = call
            .arguments
            .iter()
            .map(|argument| self.sources(argument))
            .collect();
        for target in self.facts.hierarchy.targets(call) {
            found.extend(self.at_call(&self.get(Keeper::Result(target)), target, &arguments));
        }
        found
    }

    /// What a summary of `method` means at a call with these `arguments`.
    pub fn at_call(&self, summary: &Sources, method: MethodId, arguments: &[Sources]) -> Sources {
        let parameters = &self.facts.world.methods[method].parameters;
        let mut found = Sources::new();
        for &source in summary {
            match source {
                Source::Given(local, depth)
                    if let Some((_, given)) = parameters
                        .iter()
                        .zip(arguments)
                        .find(|(own, _)| **own == local) =>
                {
                    found.extend((0..depth).fold(given.clone(), |outer, _| self.items(&outer)));
                }
                _ => found.extend(self.sites(&[source].into()).into_iter().map(Source::Made)),
            }
        }
        found
    }

    fn families_in<'t>(&self, types: impl IntoIterator<Item = &'t Ty>) -> BTreeSet<ClassId> {
        let classes = types.into_iter().flat_map(Ty::parts).filter_map(Ty::class);
        classes
            .map(|class| self.facts.hierarchy.family(class))
            .filter(|family| self.families.contains(family))
            .collect()
    }

    /// All that a kept function could give, if it gives one of these `types`.
    fn in_functions<'t>(&self, types: impl IntoIterator<Item = &'t Ty>) -> Sources {
        self.families_in(types)
            .into_iter()
            .flat_map(|family| self.get(Keeper::Functions(family)))
            .collect()
    }

    fn add_to_functions<'t>(&mut self, types: impl IntoIterator<Item = &'t Ty>, sources: &Sources) {
        for family in self.families_in(types) {
            self.add(Keeper::Functions(family), sources.clone());
        }
    }

    fn may_be_lambda(&self, call: &Call) -> bool {
        self.facts
            .hierarchy
            .has_lambdas(self.facts.world.methods[call.method].class)
    }

    fn items(&self, collections: &Sources) -> Sources {
        let mut items = Sources::new();
        for &source in collections {
            match source {
                Source::Given(local, depth) if depth < DEEPEST => {
                    _ = items.insert(Source::Given(local, depth + 1))
                }
                _ => items.extend(
                    self.sites(&[source].into())
                        .into_iter()
                        .flat_map(|site| self.get(Keeper::Items(site))),
                ),
            }
        }
        items
    }

    /// `value`, and all that is in it if it is a collection.
    pub fn with_items(&self, value: &Expr) -> Sources {
        let sources = self.sources(value);
        if value.ty.class().is_some() {
            sources
        } else {
            self.with_all_items(sources)
        }
    }

    fn with_all_items(&self, mut sources: Sources) -> Sources {
        let mut newest = sources.clone();
        while !newest.is_empty() {
            newest = &self.items(&newest) - &sources;
            sources.extend(&newest);
        }
        sources
    }

    pub fn sites(&self, sources: &Sources) -> Sites {
        let mut sites = Sites::new();
        for &source in sources {
            match source {
                Source::Made(site) => _ = sites.insert(site),
                Source::Given(local, depth) => {
                    let passed = (0..depth).fold(self.get(Keeper::Passed(local)), |outer, _| {
                        self.items(&outer)
                    });
                    sites.extend(self.sites(&passed));
                }
            }
        }
        sites
    }

    fn add(&mut self, keeper: Keeper, mut sources: Sources) {
        // Outside its own method, a parameter stands for all that was ever passed for it.
        if !matches!(
            keeper,
            Keeper::Local(_) | Keeper::Result(_) | Keeper::Value(_)
        ) {
            sources = self.sites(&sources).into_iter().map(Source::Made).collect();
        }
        if !sources.is_empty() {
            let known = self.kept.entry(keeper).or_default();
            self.has_grown |= !sources.is_subset(known);
            known.extend(sources);
        }
    }

    fn value_of(&self, value: &Expr) -> Sources {
        value
            .ty
            .place
            .map(|place| self.get(Keeper::Value(place)))
            .unwrap_or_default()
    }

    fn get(&self, keeper: Keeper) -> Sources {
        self.kept.get(&keeper).cloned().unwrap_or_default()
    }
}
