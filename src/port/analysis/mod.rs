//! What must be known of the whole program before any of it can be written in Rust.

pub mod abilities;
pub mod call_graph;
pub mod call_order;
pub mod class_starts;
pub mod construction;
mod deques;
pub mod effects;
mod equals_shortcuts;
pub mod hierarchy;
mod last_uses;
mod lone_changes;
pub mod names;
pub mod nulls;
pub mod orders;
pub mod ownership;
pub mod panics;
mod places;
mod reach;
pub mod throws;
pub mod views;
mod watched_code;

use std::collections::{HashMap, HashSet};

use super::ir::*;
use abilities::Abilities;
use effects::{Effects, Footprint, Location};
use hierarchy::Hierarchy;
use names::Names;
use places::Places;
use throws::Throws;
use views::Views;

/// The results of the analyses that do not depend on ownership.
pub struct Facts {
    pub world: World,
    pub hierarchy: Hierarchy,
    /// Every method, with each after those that it calls, as far as that is possible.
    pub call_order: Vec<MethodId>,
    pub effects: Effects,
    pub throws: Throws,
    pub views: Views,
    pub names: Names,
    pub places: Places,
    pub abilities: Abilities,
    /// The families whose objects are told apart by identity, each with a line that does so.
    pub identities: HashMap<ClassId, Origin>,
    /// Each type that a null can reach, and a line where such a null starts.
    pub nullable: HashMap<NullVar, Origin>,
    /// The classes that are the type of any field, variable or value.
    pub mentioned: HashSet<ClassId>,
    /// The methods that are called by name.
    pub called: HashSet<MethodId>,
    /// The classes that are used as a type argument anywhere.
    pub type_arguments: HashSet<ClassId>,
    /// The classes that a type parameter extends.
    pub bounds: HashSet<ClassId>,
    /// Whether a `double` or a `float` is used as a type argument anywhere.
    pub has_floating_type_argument: bool,
    pub has_decimal_type_argument: bool,
    /// The classes whose static code must run at the moment when Java runs it, and for which the
    /// port does not yet ensure that.
    pub visible_starts: HashSet<ClassId>,
    /// The methods in which the program may catch one of the JVM's own exceptions.
    pub watched: HashSet<MethodId>,
    /// The groups of collections that change only while they have no alias, by their leaders.
    settled: HashSet<Group>,
    /// The leaders of the groups that are a `VecDeque`.
    deques: HashSet<Group>,
}

impl Facts {
    pub fn new(mut world: World) -> Self {
        let hierarchy = Hierarchy::new(&world);
        let places = Places::new(&mut world, &hierarchy);
        let call_order = call_order::callees_first(&world, &hierarchy);
        let effects = Effects::new(&world, &hierarchy, &call_order);
        let nullable = nulls::nullable(&mut world, &hierarchy, &effects);
        equals_shortcuts::remove(&mut world, &hierarchy, &nullable);
        let declared = world
            .fields
            .values()
            .map(|it| &it.ty)
            .chain(world.locals.values().map(|it| &it.ty));
        let types = declared
            .chain(world.methods.values().map(|it| &it.result))
            .chain(world.expressions().map(|it| &it.ty));
        let called = world.expressions().filter_map(|it| {
            if let ExprKind::Call(call) = &it.kind {
                Some(call.method)
            } else {
                None
            }
        });
        let arguments: Vec<_> = world
            .type_arguments()
            .into_iter()
            .map(|(ty, _)| ty)
            .collect();
        let is_floating = |ty: &&Ty| ty.primitive().is_some_and(Primitive::is_floating);
        let parameters = world.classes.values().flat_map(|class| &class.parameters);
        let mut facts = Self {
            places,
            abilities: Abilities::default(),
            watched: HashSet::new(),
            settled: HashSet::new(),
            deques: deques::deques(&world),
            identities: identities(&world, &hierarchy),
            bounds: parameters.filter_map(|parameter| parameter.bound).collect(),
            has_floating_type_argument: arguments.iter().any(is_floating),
            has_decimal_type_argument: arguments.iter().any(|ty| ty.lib() == Some(Lib::BigDecimal)),
            type_arguments: arguments.into_iter().filter_map(Ty::class).collect(),
            views: Views::new(&world, &hierarchy, &effects),
            mentioned: types.flat_map(Ty::parts).filter_map(Ty::class).collect(),
            called: called.collect(),
            visible_starts: class_starts::with_visible_start(&world, &hierarchy, &effects),
            throws: Throws::new(&world, &hierarchy, &call_order, &nullable),
            nullable,
            names: Names::new(&world, &hierarchy),
            world,
            hierarchy,
            call_order,
            effects,
        };
        facts.abilities = Abilities::new(&facts);
        facts.watched = watched_code::watched_methods(&facts);
        facts.settled = lone_changes::mark(&mut facts);
        let methods: Vec<MethodId> = facts.world.methods.iter().map(|(id, _)| id).collect();
        for id in methods {
            let method = &facts.world.methods[id];
            let owns_this = matches!(method.role, Role::Test { .. })
                && facts.is_inlined_test(id)
                && facts
                    .world
                    .special(method.class, &Role::AfterEach)
                    .is_none();
            last_uses::mark(&mut facts.world.methods[id].body, owns_this);
        }
        facts
    }

    pub fn is_copy(&self, ty: &Ty) -> bool {
        ty.primitive().is_some()
            || ty.lib().is_some_and(Lib::is_copy)
            || ty.class().is_some_and(|class| self.world.is_enum(class))
    }

    pub fn is_deque(&self, ty: &Ty) -> bool {
        ty.group()
            .is_some_and(|group| self.deques.contains(&self.world.flows.leader(group)))
            || self.is_heap(ty)
    }

    /// Whether it is a `Vec`, which is lent as a slice.
    pub fn is_vec(&self, ty: &Ty) -> bool {
        ty.lib().is_some_and(Lib::is_sequence) && !self.is_deque(ty)
    }

    /// Whether a clone of this collection could miss a change.
    pub fn is_changing(&self, collection: &Ty) -> bool {
        let flows = &self.world.flows;
        collection.group().is_some_and(|group| {
            flows.facts(group).is_changed
                && (collection.is_alone || !self.settled.contains(&flows.leader(group)))
        })
    }

    pub fn footprint(&self, part: Part<'_>) -> Footprint {
        self.effects.of(&self.world, &self.hierarchy, part)
    }

    /// Whether `body` may change what is in a collection of this type.
    pub fn changes_contents(&self, body: &[Stmt], collection: &Ty) -> bool {
        let flows = &self.world.flows;
        let changing = collection
            .group()
            .filter(|&group| flows.facts(group).is_changed);
        changing.is_some_and(|group| {
            self.footprint(Part::Block(body))
                .writes
                .contains(&Location::Contents(flows.leader(group)))
        })
    }

    /// Whether the body of a test is in its `#[test]` function, and not in a method of the fixture.
    pub fn is_inlined_test(&self, id: MethodId) -> bool {
        let test = &self.world.methods[id];
        // A `return` in an inlined body would also skip the code that has to run after the body.
        let has_more =
            test.repetitions() > 1 || self.world.special(test.class, &Role::AfterEach).is_some();
        let mut statements = Part::Block(&test.body).statements().into_iter();
        let skips_more = has_more && statements.any(|kind| matches!(kind, StmtKind::Return(_)));
        test.is_static
            || !skips_more
                && !self.hierarchy.is_open(test.class)
                && self.world.classes[test.class].superclass.is_none()
                && !self.called.contains(&id)
    }

    /// Whether `body` can raise a panic that a `catch` of these `classes` would catch.
    pub fn catches_panics(&self, classes: &[Exception], body: &[Stmt]) -> bool {
        !self
            .throws
            .caught_panics(&self.world, &self.hierarchy, classes, body)
            .is_empty()
    }

    pub fn is_optional(&self, ty: &Ty) -> bool {
        ty.null.is_some_and(|var| self.nullable.contains_key(&var))
    }
}

fn identities(world: &World, hierarchy: &Hierarchy) -> HashMap<ClassId, Origin> {
    let has_no_equals =
        |(class, _): &&(ClassId, Origin)| world.special(*class, &Role::Equals).is_none();
    // An object with no `hashCode` is hashed by its address, even if it has `equals`.
    let is_hashed_by_address =
        |class| world.hashed.contains(class) && world.special(*class, &Role::HashCode).is_none();
    let by_address = world
        .equated
        .iter()
        .filter(|pair| has_no_equals(pair) || is_hashed_by_address(&pair.0));
    let all = world.identities.iter().chain(by_address);
    let objects = all.filter(|(class, _)| !world.is_enum(*class));
    objects
        .rev()
        .map(|&(class, origin)| (hierarchy.family(class), origin))
        .collect()
}
