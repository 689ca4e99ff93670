//! Numbers the places of a program: everything that can hold an object or a collection.
//!
//! An expression that reads a field, a variable or a result is at the place of what it reads. Every
//! other expression is a place of its own.

use std::collections::HashMap;

use super::hierarchy::Hierarchy;
use crate::port::ir::*;

#[derive(Default)]
pub struct Places {
    /// For each place, the family of the objects that it holds. A collection has none.
    families: Vec<Option<ClassId>>,
    fixed: HashMap<Key, Place>,
}

/// A place that is written more than once in the source.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// All overrides take a parameter in the same way. This has their signature and its position.
    Parameter(MethodId, usize),
    Result(MethodId),
    /// The items, the keys or the values of a group of collections.
    Contents(Group, usize),
    /// Stands for the objects of a family wherever the source has no place for them.
    Family(ClassId),
}

/// The state of the pass.
struct Numbering<'a> {
    places: Places,
    hierarchy: &'a Hierarchy,
    flows: &'a Flows,
}

impl Places {
    /// Gives each type in `world` its place.
    pub fn new(world: &mut World, hierarchy: &Hierarchy) -> Self {
        let mut numbering = Numbering {
            places: Self::default(),
            hierarchy,
            flows: &world.flows,
        };
        for (class, _) in world.classes.iter() {
            let family = hierarchy.family(class);
            numbering.fixed(Key::Family(family), Some(family));
        }
        for field in world.fields.values_mut() {
            numbering.number(&mut field.ty, None);
        }
        for local in world.locals.values_mut() {
            numbering.number(&mut local.ty, None);
        }
        for (id, method) in world.methods.iter_mut() {
            let signature = hierarchy.signature(id);
            numbering.number(&mut method.result, Some(Key::Result(signature)));
            if let Role::Initializer(field) = method.role {
                method.result.place = world.fields[field].ty.place;
            }
            for (position, &local) in method.parameters.iter().enumerate() {
                let key = Key::Parameter(signature, position);
                numbering.number(&mut world.locals[local].ty, Some(key));
            }
        }

        let results: HashMap<MethodId, Option<Place>> = world
            .methods
            .iter()
            .map(|(id, method)| (id, method.result.place))
            .collect();
        for method in world.methods.values_mut() {
            PartMut::Block(&mut method.body).change_all(&mut |part| {
                let PartMut::Expr(value) = part else { return };
                let read = match &mut value.kind {
                    ExprKind::Local(local) => world.locals[*local].ty.place,
                    ExprKind::Field(_, field) | ExprKind::Static(field) => {
                        world.fields[*field].ty.place
                    }
                    ExprKind::Call(call) => results[&call.method],
                    ExprKind::Index(array, _) => array.ty.arguments()[0].place,
                    ExprKind::Assign(assignment) => assignment.target.ty.place,
                    ExprKind::Convert(inner) if inner.ty.class().is_some() => inner.ty.place,
                    ExprKind::Library(LibraryCall { subject: inner, .. }) => {
                        numbering.number(inner, None);
                        None
                    }
                    ExprKind::Lambda(lambda) => {
                        numbering.number(&mut lambda.result, None);
                        None
                    }
                    _ => None,
                };
                numbering.number(&mut value.ty, None);
                value.ty.place = read.or(value.ty.place);
            });
        }
        numbering.places
    }

    pub fn count(&self) -> usize {
        self.families.len()
    }

    /// The place that stands for a whole family.
    pub fn of_family(&self, family: ClassId) -> Place {
        self.fixed[&Key::Family(family)]
    }

    /// Each place that holds objects, with their family.
    pub fn all(&self) -> impl Iterator<Item = (Place, ClassId)> {
        let numbered = self.families.iter().enumerate();
        numbered.filter_map(|(number, family)| Some((Place(number), (*family)?)))
    }
}

impl Numbering<'_> {
    /// Gives `ty` the place of `key`, or else a new one.
    fn number(&mut self, ty: &mut Ty, key: Option<Key>) {
        match &mut ty.kind {
            Kind::Class(class, arguments) => {
                let family = Some(self.hierarchy.family(*class));
                ty.place = Some(match key {
                    Some(key) => self.fixed(key, family),
                    None => self.fresh(family),
                });
                for argument in arguments {
                    self.number(argument, None);
                }
            }
            Kind::Library(_, arguments, group) => {
                ty.place = Some(self.fresh(None));
                for (position, argument) in arguments.iter_mut().enumerate() {
                    let key = Key::Contents(self.flows.leader(*group), position);
                    self.number(argument, Some(key));
                }
            }
            _ => {}
        }
    }

    fn fixed(&mut self, key: Key, family: Option<ClassId>) -> Place {
        if let Some(&known) = self.places.fixed.get(&key) {
            return known;
        }
        let place = self.fresh(family);
        self.places.fixed.insert(key, place);
        place
    }

    fn fresh(&mut self, family: Option<ClassId>) -> Place {
        self.places.families.push(family);
        Place(self.places.families.len() - 1)
    }
}
