//! Who owns each object. The answer is one [`Form`] for each hierarchy and each group of
//! collections: the simplest form that keeps the meaning of the Java.

use std::collections::{BTreeMap, HashSet};

use super::Facts;
use crate::port::ir::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// It never changes and the program never compares its identity, so a clone is as good as the
    /// original.
    Value,
    /// It changes, but is only ever in one place. It is moved or lent, and never cloned.
    Owned,
    /// It is in an `Rc`, with a cell around each part that changes.
    Shared,
}

/// What a [`Form`] is chosen for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Holder {
    Family(ClassId),
    Group(Group),
}

/// Why something is shared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Asked,
    Identity(Origin),
    SecondReference(Origin),
    InStatic(Origin),
    InShared(Origin),
    InGeneric(Origin),
    InError(Origin),
    ContainsItself(Origin),
    Lambda(Origin),
}

pub type Shared = BTreeMap<Holder, Reason>;

pub struct Ownership {
    pub shared: Shared,
    owned_families: HashSet<ClassId>,
}

impl Ownership {
    /// Chooses every form. `shared` has what is already known to be shared. The families in `kept`
    /// are never shared.
    pub fn new(facts: &Facts, shared: Shared, kept: &[ClassId]) -> Self {
        let (world, family) = (&facts.world, |class| facts.hierarchy.family(class));
        let mut ownership = Self {
            shared,
            owned_families: changing_families(facts),
        };
        ownership.owned_families.extend(kept);
        let by_identity = world
            .equated
            .iter()
            .filter(|(class, _)| world.special(*class, &Role::Equals).is_none());
        for &(class, origin) in world
            .identities
            .iter()
            .chain(by_identity)
            .filter(|(it, _)| !world.is_enum(*it))
        {
            ownership
                .shared
                .entry(Holder::Family(family(class)))
                .or_insert(Reason::Identity(origin));
        }
        for (class, declared) in world
            .classes
            .iter()
            .filter(|(it, _)| contains_itself(facts, *it))
        {
            ownership
                .shared
                .entry(Holder::Family(family(class)))
                .or_insert(Reason::ContainsItself(declared.origin));
        }

        let in_bodies = world.methods.values().flat_map(|it| {
            Part::Block(&it.body)
                .expressions()
                .map(|value| (&value.ty, it.origin))
        });
        let mut types =
            Vec::from_iter(in_bodies.chain(world.fields.values().map(|it| (&it.ty, it.origin))));
        types.retain(|(ty, _)| !ty.arguments().is_empty());
        loop {
            ownership
                .shared
                .retain(|holder, _| !matches!(holder, Holder::Family(it) if kept.contains(it)));
            let before = (ownership.shared.len(), ownership.owned_families.len());
            ownership.spread(facts, &types);
            ownership
                .shared
                .retain(|holder, _| !matches!(holder, Holder::Family(it) if kept.contains(it)));
            if before == (ownership.shared.len(), ownership.owned_families.len()) {
                return ownership;
            }
        }
    }

    /// Spreads the forms. Anything that holds an owned object must be owned too, and the changing
    /// objects inside a shared one must be shared too.
    fn spread(&mut self, facts: &Facts, types: &[(&Ty, Origin)]) {
        let mut found = Vec::new();
        for (id, class) in facts.world.classes.iter() {
            if facts.world.library_exception(id).is_some()
                && self.form_of_class(facts, id) == Form::Owned
            {
                found.push((
                    Holder::Family(facts.hierarchy.family(id)),
                    Reason::InError(class.origin),
                ));
            }
        }
        for field in facts.world.fields.values() {
            let family = facts.hierarchy.family(field.class);
            if field.is_static {
                found.extend(
                    self.to_share(facts, &field.ty)
                        .into_iter()
                        .map(|it| (it, Reason::InStatic(field.origin))),
                );
            } else if self.shared.contains_key(&Holder::Family(family)) {
                found.extend(
                    self.owned_objects_in(facts, &field.ty)
                        .map(|it| (it, Reason::InShared(field.origin))),
                );
            } else if self.form(facts, &field.ty) == Form::Owned {
                self.owned_families.insert(family);
            }
        }
        for (ty, origin) in types
            .iter()
            .flat_map(|&(ty, origin)| ty.parts().into_iter().map(move |it| (it, origin)))
        {
            if ty.class().is_some() || ty.lib().is_some_and(Lib::is_handle) {
                found.extend(
                    ty.arguments()
                        .iter()
                        .flat_map(|it| self.to_share(facts, it))
                        .map(|it| (it, Reason::InGeneric(origin))),
                );
            } else if self.form(facts, ty) == Form::Shared {
                found.extend(
                    self.owned_objects_in(facts, ty)
                        .map(|it| (it, Reason::InShared(origin))),
                );
            }
        }
        for (holder, reason) in found {
            self.shared.entry(holder).or_insert(reason);
        }
    }

    fn owned_objects_in(&self, facts: &Facts, ty: &Ty) -> impl Iterator<Item = Holder> {
        let classes = ty
            .parts()
            .into_iter()
            .filter(|it| self.form(facts, it) == Form::Owned)
            .filter_map(Ty::class);
        classes.map(|it| Holder::Family(facts.hierarchy.family(it)))
    }

    /// What must be shared before a value of this type can be in two places.
    pub fn to_share(&self, facts: &Facts, ty: &Ty) -> Vec<Holder> {
        match &ty.kind {
            _ if self.form(facts, ty) != Form::Owned => Vec::new(),
            Kind::Class(class, _) => vec![Holder::Family(facts.hierarchy.family(*class))],
            Kind::Library(.., group) if facts.world.flows.facts(*group).is_changed => {
                vec![Holder::Group(facts.world.flows.leader(*group))]
            }
            _ => ty
                .arguments()
                .iter()
                .flat_map(|it| self.to_share(facts, it))
                .collect(),
        }
    }

    pub fn form_of_class(&self, facts: &Facts, class: ClassId) -> Form {
        let family = facts.hierarchy.family(class);
        if facts.world.is_enum(class) {
            Form::Value
        } else if self.shared.contains_key(&Holder::Family(family)) {
            Form::Shared
        } else if self.owned_families.contains(&family) {
            Form::Owned
        } else {
            Form::Value
        }
    }

    pub fn form(&self, facts: &Facts, ty: &Ty) -> Form {
        let flows = &facts.world.flows;
        match &ty.kind {
            Kind::Class(class, _) => self.form_of_class(facts, *class),
            Kind::Library(lib, ..) if lib.is_handle() => Form::Value,
            Kind::Library(.., group)
                if self
                    .shared
                    .contains_key(&Holder::Group(flows.leader(*group))) =>
            {
                Form::Shared
            }
            Kind::Library(_, items, group)
                if flows.facts(*group).is_changed
                    || items.iter().any(|it| self.form(facts, it) == Form::Owned) =>
            {
                Form::Owned
            }
            _ => Form::Value,
        }
    }
}

/// The families with a field that is assigned by anything but its own constructor.
fn changing_families(facts: &Facts) -> HashSet<ClassId> {
    let mut families = HashSet::new();
    for method in facts.world.methods.values() {
        for expression in Part::Block(&method.body).expressions() {
            if let ExprKind::Assign(assignment) = &expression.kind
                && let ExprKind::Field(owner, field) = &assignment.target.kind
                && !(owner.is_this() && method.role == Role::Constructor)
            {
                families.insert(facts.hierarchy.family(facts.world.fields[*field].class));
            }
        }
    }
    families
}

/// Whether the struct would contain itself, as the node of a linked list does. Such a struct would
/// have an infinite size.
fn contains_itself(facts: &Facts, class: ClassId) -> bool {
    let world = &facts.world;
    let (mut seen, mut to_visit) = (HashSet::new(), vec![class]);
    while let Some(holder) = to_visit.pop() {
        let fields = world
            .superclasses(holder)
            .flat_map(|it| &world.classes[it].fields)
            .map(|&it| &world.fields[it]);
        // An `Error` can hold any exception.
        let in_error = |it: &Field| {
            matches!(it.ty.kind, Kind::Thrown) && world.library_exception(class).is_some()
        };
        let held = fields
            .filter(|it| !it.is_static)
            .filter_map(|it| it.ty.class().or(in_error(it).then_some(class)));
        to_visit.extend(
            held.filter(|&it| {
                !facts.hierarchy.is_open(it) && !world.is_enum(it) && seen.insert(it)
            }),
        );
    }
    seen.contains(&class)
}
