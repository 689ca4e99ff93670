//! Finding the Java collections that cannot be changed, and those that are views of other
//! collections.
//!
//! The port makes each of them an ordinary collection or a copy. That behaves as the Java does only
//! while nothing tries to change it, and nothing changes the collection that it was copied from.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::effects::{Effects, Location};
use super::hierarchy::Hierarchy;
use crate::port::ir::*;
use crate::port::library::Slot;

/// Something that may be true of a collection.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nature {
    Plain,
    ReadOnly,
    FixedSize,
    /// The port cannot tell what a change to it would do. It is a copy in the port, or it comes
    /// from a place that this analysis does not follow.
    Doubtful,
    /// In Java, it shows every change to the collections of this group.
    Follows(Group),
    /// It is a `Vec` in the port but not a list in Java, so Java's `equals` ignores its order.
    NoList,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Keeper {
    Local(LocalId),
    Field(FieldId),
    Result(MethodId),
    /// Any collection or lambda that has a collection of this group.
    Container(Group),
}

/// The value that flows into a `Keeper`.
#[derive(Clone, Copy)]
enum Source<'a> {
    Value(&'a Expr),
    /// An item of this collection, with its type.
    ItemOf(&'a Expr, &'a Ty),
    /// Any value of this type that is in a collection.
    Any(&'a Ty),
}

/// What Java does when the program changes a collection.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Works,
    Throws,
    /// It throws for some of the collections that can get there.
    MayThrow,
    IsDoubtful,
}

#[derive(Default)]
pub struct Views {
    natures: HashMap<Keeper, BTreeSet<Nature>>,
    /// The variables and fields with a view that may be read after its original has changed.
    outdated: HashSet<Keeper>,
}

impl Views {
    pub fn new(world: &World, hierarchy: &Hierarchy, effects: &Effects) -> Self {
        let mut views = Self::default();
        let mut flows = Vec::new();
        for (id, method) in world.methods.iter() {
            flows.extend(flows_in(world, hierarchy, id, &method.body));
        }
        flows.retain(|(_, source)| {
            let (Source::Value(Expr { ty, .. }) | Source::ItemOf(_, ty) | Source::Any(ty)) =
                *source;
            ty.lib().is_some() || matches!(ty.kind, Kind::Parameter(_))
        });
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (keeper, value) in &flows {
                let found = match value {
                    Source::Value(value) => views.of(world, hierarchy, value),
                    Source::ItemOf(items, item) => {
                        &views.contained(world, item) | &views.entries_of(world, hierarchy, items)
                    }
                    Source::Any(ty) => views.contained(world, ty),
                };
                let known = views.natures.entry(*keeper).or_default();
                has_grown |= !found.is_subset(known);
                known.extend(found);
            }
        }
        views.find_outdated(world, hierarchy, effects);
        views
    }

    pub fn change(
        &self,
        world: &World,
        hierarchy: &Hierarchy,
        collection: &Expr,
        keeps_size: bool,
    ) -> Change {
        if !collection
            .ty
            .group()
            .is_some_and(|it| world.flows.facts(it).is_restricted)
        {
            return Change::Works;
        }
        let natures = self.of(world, hierarchy, collection);
        let mut changes = natures.into_iter().filter_map(|it| match it {
            Nature::Plain => Some(Change::Works),
            Nature::FixedSize if keeps_size => Some(Change::Works),
            Nature::ReadOnly => Some(Change::Throws),
            Nature::FixedSize => Some(Change::MayThrow),
            Nature::Doubtful => Some(Change::IsDoubtful),
            Nature::Follows(_) | Nature::NoList => None,
        });
        let first = changes.next().unwrap_or(Change::Works);
        changes.fold(first, |a, b| match (a, b) {
            (Change::IsDoubtful, _) | (_, Change::IsDoubtful) => Change::IsDoubtful,
            _ if a == b => a,
            _ => Change::MayThrow,
        })
    }

    pub fn may_be_no_list(&self, world: &World, hierarchy: &Hierarchy, collection: &Expr) -> bool {
        self.of(world, hierarchy, collection)
            .contains(&Nature::NoList)
    }

    pub fn is_outdated_local(&self, local: LocalId) -> bool {
        self.outdated.contains(&Keeper::Local(local))
    }

    pub fn is_outdated_field(&self, field: FieldId) -> bool {
        self.outdated.contains(&Keeper::Field(field))
    }

    fn of(&self, world: &World, hierarchy: &Hierarchy, value: &Expr) -> BTreeSet<Nature> {
        let kept = |keeper| self.natures.get(&keeper).cloned().unwrap_or_default();
        let of = |inner| self.of(world, hierarchy, inner);
        let copy = |group, lib: Lib| {
            let no_list = (!lib.is_sequence() || lib == Lib::Collection).then_some(Nature::NoList);
            let natures = [Nature::Doubtful, Nature::Follows(world.flows.leader(group))];
            natures.into_iter().chain(no_list).collect()
        };
        match &value.kind {
            ExprKind::Local(local) => kept(Keeper::Local(*local)),
            ExprKind::Field(_, field) | ExprKind::Static(field) => kept(Keeper::Field(*field)),
            ExprKind::Call(call) => {
                let targets = hierarchy.targets(call).into_iter();
                targets.flat_map(|it| kept(Keeper::Result(it))).collect()
            }
            ExprKind::Convert(inner) | ExprKind::After(_, inner) => of(inner),
            ExprKind::Conditional(_, then, otherwise) => &of(then) | &of(otherwise),
            ExprKind::Literal(_) => BTreeSet::new(),
            ExprKind::Items(_) | ExprKind::NewArray(_) => [Nature::Plain].into(),
            ExprKind::Restricted(Restriction::FixedSize, _) => [Nature::FixedSize].into(),
            ExprKind::Restricted(Restriction::CopyOf(group, lib), inner) => {
                let original = Part::Expr(inner)
                    .children()
                    .into_iter()
                    .flat_map(Part::expressions)
                    .next();
                let follows = original
                    .map(of)
                    .unwrap_or_default()
                    .into_iter()
                    .filter(|it| matches!(it, Nature::Follows(_)));
                &copy(*group, *lib) | &follows.collect()
            }
            ExprKind::Restricted(Restriction::ReadOnly, inner) => {
                let mut natures = of(inner);
                natures.retain(|it| matches!(it, Nature::Follows(_) | Nature::NoList));
                &natures | &[Nature::ReadOnly].into()
            }
            ExprKind::Library(call) => match (call.row.result, &call.subject.kind) {
                (Slot::View(_) | Slot::New(Lib::Iterator, _), Kind::Library(lib, _, group)) => {
                    let sources = call
                        .receiver
                        .iter()
                        .filter(|source| source.ty.lib() != Some(Lib::Map));
                    let maps = sources.flat_map(|source| self.entries_of(world, hierarchy, source));
                    &copy(*group, *lib) | &maps.collect::<BTreeSet<_>>()
                }
                // An entry of a map is a view too: it shows later changes to its value, even after
                // it is put in another list.
                (Slot::New(..) | Slot::Receiver, _)
                    if value
                        .ty
                        .arguments()
                        .iter()
                        .any(|it| it.lib() == Some(Lib::Entry)) =>
                {
                    let sources = call.receiver.as_deref().into_iter().chain(&call.arguments);
                    let natures = sources
                        .flat_map(of)
                        .filter(|it| matches!(it, Nature::Follows(_)));
                    natures.chain([Nature::Plain]).collect()
                }
                (Slot::New(..) | Slot::Receiver, _) => [Nature::Plain].into(),
                _ if value.ty.lib() == Some(Lib::Entry) => call
                    .receiver
                    .iter()
                    .flat_map(|source| self.entries_of(world, hierarchy, source))
                    .collect(),
                _ => self.contained(world, &value.ty),
            },
            ExprKind::Index(..) => self.contained(world, &value.ty),
            _ => [Nature::Doubtful].into(),
        }
    }

    /// What may be true of a collection of the type `ty` that comes out of another collection.
    fn contained(&self, world: &World, ty: &Ty) -> BTreeSet<Nature> {
        match ty.group() {
            Some(group) => self
                .natures
                .get(&Keeper::Container(world.flows.leader(group)))
                .cloned()
                .unwrap_or_default(),
            None => [Nature::Doubtful].into(),
        }
    }

    /// The maps that the entries among these `items` are a part of.
    fn entries_of(&self, world: &World, hierarchy: &Hierarchy, items: &Expr) -> BTreeSet<Nature> {
        if items.ty.lib() == Some(Lib::Map) {
            return items
                .ty
                .group()
                .map(|group| Nature::Follows(world.flows.leader(group)))
                .into_iter()
                .collect();
        }
        let has_entries = items
            .ty
            .arguments()
            .iter()
            .any(|item| item.lib() == Some(Lib::Entry));
        let mut natures = if has_entries {
            self.of(world, hierarchy, items)
        } else {
            BTreeSet::new()
        };
        natures.retain(|nature| matches!(nature, Nature::Follows(_)));
        natures
    }

    fn followed(&self, keeper: Keeper) -> Vec<Group> {
        let natures = self.natures.get(&keeper).into_iter().flatten();
        let group = |it: &Nature| {
            if let Nature::Follows(group) = it {
                Some(*group)
            } else {
                None
            }
        };
        natures.filter_map(group).collect()
    }

    fn find_outdated(&mut self, world: &World, hierarchy: &Hierarchy, effects: &Effects) {
        for (field, declared) in world.fields.iter() {
            // An iterator in a field is taken to be a part of another iterator, and to live no
            // longer than that one does.
            let mut followed = self.followed(Keeper::Field(field)).into_iter();
            if declared.ty.lib() != Some(Lib::Iterator)
                && followed.any(|it| world.flows.facts(it).is_changed)
            {
                self.outdated.insert(Keeper::Field(field));
            }
        }
        for (local, scope) in world.methods.values().flat_map(scopes_in) {
            let followed = self.followed(Keeper::Local(local));
            if followed.is_empty() {
                continue;
            }
            let uses_it = |it: &Stmt| {
                Part::Stmt(it)
                    .expressions()
                    .any(|it| it.local() == Some(local))
            };
            let alive = &scope[..scope.iter().rposition(uses_it).map_or(0, |last| last + 1)];
            let writes = effects.of(world, hierarchy, Part::Block(alive)).writes;
            if followed
                .iter()
                .any(|&it| writes.contains(&Location::Contents(it)))
            {
                self.outdated.insert(Keeper::Local(local));
            }
        }
    }
}

/// Each variable of `method`, with the statements that can use it.
fn scopes_in(method: &Method) -> Vec<(LocalId, &[Stmt])> {
    let mut scopes: Vec<_> = method
        .parameters
        .iter()
        .map(|&it| (it, &method.body[..]))
        .collect();
    for part in Part::Block(&method.body).all() {
        let Part::Block(block) = part else { continue };
        for (at, statement) in block.iter().enumerate() {
            if let StmtKind::Declare(local, _) = statement.kind {
                scopes.push((local, &block[at + 1..]));
            }
        }
    }
    scopes
}

/// Each value that `body` stores or passes on, with where it goes.
fn flows_in<'a>(
    world: &'a World,
    hierarchy: &Hierarchy,
    method: MethodId,
    body: &'a [Stmt],
) -> Vec<(Keeper, Source<'a>)> {
    let result = match world.methods[method].role {
        Role::Initializer(field) => Keeper::Field(field),
        _ => Keeper::Result(method),
    };
    let passed = |callee: MethodId, arguments: &'a [Expr]| {
        let parameters = world.methods[callee].parameters.iter();
        parameters
            .map(|&it| Keeper::Local(it))
            .zip(arguments.iter().map(Source::Value))
    };
    let stored = |value: &'a Expr| {
        Some((
            Keeper::Container(world.flows.leader(value.ty.group()?)),
            Source::Value(value),
        ))
    };
    let mut flows = Vec::new();
    for part in Part::Block(body).all() {
        match part {
            Part::Stmt(statement) => match &statement.kind {
                StmtKind::Declare(local, Some(value)) => {
                    flows.push((Keeper::Local(*local), Source::Value(value)))
                }
                StmtKind::Return(Some(value)) => flows.push((result, Source::Value(value))),
                StmtKind::ForEach { item, items, .. } => flows.push((
                    Keeper::Local(*item),
                    Source::ItemOf(items, &world.locals[*item].ty),
                )),
                StmtKind::Construct(callee, arguments) => flows.extend(passed(*callee, arguments)),
                _ => {}
            },
            Part::Expr(value) => match &value.kind {
                ExprKind::Assign(Assign { target, value, .. }) => match target.kind {
                    ExprKind::Local(local) => {
                        flows.push((Keeper::Local(local), Source::Value(value)))
                    }
                    ExprKind::Field(_, field) | ExprKind::Static(field) => {
                        flows.push((Keeper::Field(field), Source::Value(value)));
                    }
                    _ => flows.extend(stored(value)),
                },
                ExprKind::New(callee, arguments) => flows.extend(passed(*callee, arguments)),
                ExprKind::Call(call) => {
                    let callees = hierarchy.targets(call).into_iter();
                    flows.extend(callees.flat_map(|it| passed(it, &call.arguments)));
                }
                ExprKind::Lambda(lambda) => {
                    flows.extend(lambda.parameters.iter().map(|&local| {
                        (Keeper::Local(local), Source::Any(&world.locals[local].ty))
                    }));
                    let results = Part::Block(&lambda.body)
                        .statements()
                        .into_iter()
                        .filter_map(|statement| match statement {
                            StmtKind::Return(value) => value.as_ref(),
                            _ => None,
                        });
                    flows.extend(results.filter_map(stored));
                }
                ExprKind::Items(items) => flows.extend(items.iter().filter_map(stored)),
                ExprKind::Library(call) => {
                    let kept = call
                        .row
                        .parameters
                        .iter()
                        .zip(&call.arguments)
                        .filter(|(slot, _)| !slot.is_collection() && !slot.is_sought());
                    flows.extend(kept.filter_map(|(_, argument)| stored(argument)));
                }
                _ => {}
            },
            Part::Block(_) => {}
        }
    }
    flows
}
