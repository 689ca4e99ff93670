//! Heap reachability, judged by types: what a value can refer to through its fields and its items.

use std::collections::HashSet;

use super::hierarchy::Hierarchy;
use crate::port::ir::*;

/// A kind of thing that can be changed: the objects of a family, or the collections of a group.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Holding {
    Family(ClassId),
    Group(Group),
}

impl Holding {
    pub fn of(world: &World, hierarchy: &Hierarchy, ty: &Ty) -> Option<Self> {
        let family = ty
            .class()
            .map(|class| Self::Family(hierarchy.family(class)));
        family.or(ty
            .group()
            .map(|group| Self::Group(world.flows.leader(group))))
    }
}

pub struct Reach<'a> {
    world: &'a World,
    hierarchy: &'a Hierarchy,
    found: HashSet<Holding>,
    /// Whether there is a function or the like among them, which may hold anything.
    is_unknown: bool,
}

impl<'a> Reach<'a> {
    /// The values of these `types`, and all that they can hold.
    pub fn of<'t>(
        world: &'a World,
        hierarchy: &'a Hierarchy,
        types: impl IntoIterator<Item = &'t Ty>,
    ) -> Self {
        let mut reach = Self {
            world,
            hierarchy,
            found: HashSet::new(),
            is_unknown: false,
        };
        types.into_iter().for_each(|ty| reach.add(ty));
        reach
    }

    /// Only what a value of the type `ty` can hold.
    pub fn inside(world: &'a World, hierarchy: &'a Hierarchy, ty: &Ty) -> Self {
        let mut reach = Self::of(world, hierarchy, []);
        reach.add_parts(ty);
        reach
    }

    pub fn has(&self, holding: Holding) -> bool {
        self.is_unknown || self.found.contains(&holding)
    }

    fn add(&mut self, ty: &Ty) {
        if Holding::of(self.world, self.hierarchy, ty)
            .is_none_or(|holding| self.found.insert(holding))
        {
            self.add_parts(ty);
        } else {
            ty.arguments()
                .iter()
                .for_each(|argument| self.add(argument));
        }
    }

    fn add_parts(&mut self, ty: &Ty) {
        let (world, hierarchy) = (self.world, self.hierarchy);
        self.is_unknown |= matches!(
            ty.kind,
            Kind::Parameter(_) | Kind::Thrown | Kind::Library(Lib::Function | Lib::Iterator, ..)
        );
        ty.arguments()
            .iter()
            .for_each(|argument| self.add(argument));
        let Some(family) = ty.class().map(|class| hierarchy.family(class)) else {
            return;
        };
        for (class, _) in world
            .classes
            .iter()
            .filter(|(class, _)| hierarchy.family(*class) == family)
        {
            self.is_unknown |= hierarchy.has_lambdas(class);
            world
                .stored_fields(class)
                .for_each(|field| self.add(&world.fields[field].ty));
        }
    }
}
