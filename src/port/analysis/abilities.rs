//! Finds which of ordering, equality, display and hashing the program uses. Every Java object has
//! most of these, but a Rust type needs an `impl` or a bound for each. The crate gets only those
//! that are used.

use std::collections::BTreeSet;

use super::Facts;
use super::orders::Order;
use crate::port::ir::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ability {
    Order,
    Equals,
    Show,
    Hash,
}

#[derive(Default)]
pub struct Abilities {
    /// For a family and one of its type parameters, what the argument must be able to do.
    bounds: BTreeSet<(ClassId, String, Ability)>,

    /// The enums whose constants are looked up by name.
    pub looked_up: BTreeSet<ClassId>,
    /// The enums whose constants are asked for their names.
    pub named: BTreeSet<ClassId>,
    /// The enums whose constants are listed.
    pub listed: BTreeSet<ClassId>,
    /// The classes whose objects are shown as text.
    pub shown: BTreeSet<ClassId>,
    /// The classes whose objects are asked for their hash.
    pub hashed: BTreeSet<ClassId>,
    pub needs_hash_codes: bool,
    /// Whether any `hashCode` of the program can run.
    pub hashes_objects: bool,
}

/// A type argument, and the parameter of a class or one of its methods that it is given for.
struct Given<'a> {
    class: ClassId,
    parameter: &'a TypeParameter,
    argument: &'a Ty,
}

impl Abilities {
    pub fn new(facts: &Facts) -> Self {
        let mut abilities = Self::default();
        let (hashes, others): (Vec<&Method>, _) = facts
            .world
            .methods
            .values()
            .partition(|method| method.role == Role::HashCode);
        abilities.note_all(facts, others);
        if abilities.hashes_objects {
            abilities.note_all(facts, hashes);
        }
        // A class that passes its `T` on to another generic class needs the bounds of that one.
        let mut known = 0;
        while abilities.bounds.len() > known {
            known = abilities.bounds.len();
            for (class, _) in facts.world.classes.iter() {
                for given in type_arguments_in(&facts.world, class) {
                    for ability in
                        abilities.of(facts.hierarchy.family(given.class), &given.parameter.name)
                    {
                        abilities.require(facts.hierarchy.family(class), given.argument, ability);
                    }
                }
            }
        }
        abilities
    }

    /// What the type parameter `name` of this `family` must be able to do.
    pub fn of(&self, family: ClassId, name: &str) -> Vec<Ability> {
        let own = self
            .bounds
            .iter()
            .filter(|(owner, parameter, _)| *owner == family && parameter == name);
        own.map(|&(_, _, ability)| ability).collect()
    }

    /// Whether any type parameter must have this `ability`.
    pub fn is_a_bound(&self, ability: Ability) -> bool {
        self.bounds.iter().any(|&(_, _, needed)| needed == ability)
    }

    fn note_all(&mut self, facts: &Facts, methods: Vec<&Method>) {
        for method in methods {
            for value in Part::Block(&method.body).expressions() {
                self.note(facts, facts.hierarchy.family(method.class), value);
                if let Some(item) = facts.world.cast_to_comparable(method, value) {
                    self.require(facts.hierarchy.family(method.class), item, Ability::Order);
                }
            }
        }
    }

    fn note(&mut self, facts: &Facts, family: ClassId, value: &Expr) {
        match &value.kind {
            ExprKind::Call(call) => {
                self.hashes_objects |= facts.world.methods[call.method].role == Role::HashCode
            }

            ExprKind::Equals(left, _) => self.require(family, &left.ty, Ability::Equals),
            ExprKind::Format(pieces) | ExprKind::Print { pieces, .. } => {
                for shown in pieces.iter().filter_map(Piece::value) {
                    self.require(family, &shown.ty, Ability::Show);
                    let parts = [shown, shown.bare()]
                        .into_iter()
                        .flat_map(|value| value.ty.parts());
                    self.shown.extend(parts.filter_map(Ty::class));
                }
            }

            ExprKind::Library(LibraryCall { row, subject, .. }) => {
                self.looked_up
                    .extend(subject.class().filter(|_| row.name == "valueOf"));
                self.named.extend(
                    subject
                        .class()
                        .filter(|_| row.rust.contains("constant_name")),
                );
                self.listed
                    .extend(subject.class().filter(|_| row.rust.contains("ALL")));
                if row.compares_items() {
                    self.require(family, &subject.arguments()[0], Ability::Equals);
                }
                for ty in [subject, &value.ty] {
                    if let Some(key) = ty.arguments().first()
                        && (matches!(row.name, "HashCode" | "HashSum")
                            || facts.order(ty).is_some_and(Order::uses_hash_codes))
                    {
                        self.needs_hash_codes = true;
                        self.hashed
                            .extend(key.parts().into_iter().filter_map(Ty::class));
                        self.hashes_objects |= key
                            .parts()
                            .iter()
                            .any(|part| matches!(part.kind, Kind::Parameter(_) | Kind::Class(..)));
                        self.require(family, key, Ability::Hash);
                        self.require(family, key, Ability::Equals);
                    }
                }
            }
            _ => {}
        }
    }

    /// Notes that the type parameters in `ty` must have this `ability`.
    fn require(&mut self, family: ClassId, ty: &Ty, ability: Ability) {
        for part in ty.parts() {
            if let Kind::Parameter(name) = &part.kind {
                self.bounds.insert((family, name.clone(), ability));
            }
        }
    }
}

/// Each type argument that the class `id` gives to a generic class or method.
fn type_arguments_in(world: &World, id: ClassId) -> Vec<Given<'_>> {
    let class = &world.classes[id];
    let fields = class.fields.iter();
    let mut types: Vec<&Ty> = fields.map(|&field| &world.fields[field].ty).collect();
    let mut found = Vec::new();
    for method in class.methods.iter().map(|&method| &world.methods[method]) {
        types.extend((method.parameters.iter()).map(|&local| &world.locals[local].ty));
        types.push(&method.result);
        for value in Part::Block(&method.body).expressions() {
            types.push(&value.ty);
            if let ExprKind::Call(call) = &value.kind {
                let callee = &world.methods[call.method];
                for parameter in &callee.type_parameters {
                    found.extend(call.arguments.iter().map(|argument| Given {
                        class: callee.class,
                        parameter,
                        argument: &argument.ty,
                    }));
                }
            }
        }
    }
    let parts = types.into_iter().flat_map(Ty::parts);
    let mentioned = parts.filter_map(|ty| Some((ty.class()?, ty.arguments())));
    let inherited = (class.supertypes.iter()).map(|(parent, arguments)| (*parent, &arguments[..]));
    for (class, arguments) in mentioned.chain(inherited) {
        let pairs = world.classes[class].parameters.iter().zip(arguments);
        found.extend(pairs.map(|(parameter, argument)| Given {
            class,
            parameter,
            argument,
        }));
    }
    found
}
