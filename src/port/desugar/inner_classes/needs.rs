//! Capture analysis: finds the outer objects and variables that each inner class uses. Those are
//! its "needs".

use std::collections::{BTreeMap, BTreeSet};

use crate::port::ir::*;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    OuterObject,
    Variable(LocalId),
}

pub type Needs = BTreeMap<ClassId, BTreeSet<Need>>;

/// A class that makes an object of another must be able to meet that one's needs. So this is a
/// fixpoint.
pub fn find(world: &World) -> Needs {
    let mut inner_classes = world.class_ids();
    inner_classes.retain(|&class| {
        let sugar = &world.classes[class].sugar;
        sugar.outer.is_some() || !sugar.variables_around.is_empty()
    });
    let mut needs = Needs::new();
    loop {
        let mut search = Search {
            world,
            known: &needs,
            found: Needs::new(),
        };
        for &class in &inner_classes {
            search.class(class);
        }
        if search.found == needs {
            return needs;
        }
        needs = search.found;
    }
}

/// The name of `local`, if it is one of the variables around `class`.
pub fn name_around(world: &World, class: ClassId, local: LocalId) -> Option<&str> {
    let outers = world.outer_classes(class);
    let mut variables = outers.flat_map(|outer| &world.classes[outer].sugar.variables_around);
    let (name, _) = variables.find(|(_, variable)| *variable == local)?;
    Some(name)
}

/// The class whose `this` becomes the outer object, when `call` in the class `here` runs a
/// constructor of `made`. In `super(...)` that cannot be the object that is being made.
pub fn provider(world: &World, here: ClassId, call: Part<'_>, made: ClassId) -> Option<ClassId> {
    let wanted = world.classes[made].sugar.outer?;
    let skipped = usize::from(matches!(call, Part::Stmt(_)));
    let mut outers = world.outer_classes(here).skip(skipped);
    outers.find(|&outer| world.is_subtype(outer, wanted))
}

/// The class of the constructor that `part` calls.
pub fn class_made_by(world: &World, part: Part<'_>) -> Option<ClassId> {
    let constructor = match part {
        Part::Expr(value) if let ExprKind::New(id, _) = value.kind => id,
        Part::Stmt(statement) if let StmtKind::Construct(id, _) = statement.kind => id,
        _ => return None,
    };
    Some(world.methods[constructor].class)
}

/// One round of the fixpoint.
struct Search<'a> {
    world: &'a World,
    known: &'a Needs,
    found: Needs,
}

impl Search<'_> {
    fn class(&mut self, class: ClassId) {
        let world = self.world;
        if is_set_up_from_outside(world, class) {
            self.add(class, Need::OuterObject);
        }
        for (_, method) in world.methods_of(class) {
            for part in Part::Block(&method.body).all() {
                self.part(class, part);
            }
        }
    }

    fn part(&mut self, class: ClassId, part: Part<'_>) {
        if let Part::Expr(value) = part {
            match value.kind {
                ExprKind::This => self.object(class, value.ty.class()),
                ExprKind::Local(local) => self.variable(class, local),
                _ => {}
            }
        }
        let Some(made) = class_made_by(self.world, part) else {
            return;
        };
        for &need in self.known.get(&made).into_iter().flatten() {
            match need {
                Need::OuterObject => self.object(class, provider(self.world, class, part, made)),
                Need::Variable(local) => self.variable(class, local),
            }
        }
    }

    /// Notes that `class` uses the object of the class `wanted`, through all the objects between.
    fn object(&mut self, class: ClassId, wanted: Option<ClassId>) {
        let Some(wanted) = wanted else { return };
        let outers = self.world.outer_classes(class);
        for between in outers.take_while(|&outer| outer != wanted) {
            self.add(between, Need::OuterObject);
        }
    }

    fn variable(&mut self, class: ClassId, local: LocalId) {
        if name_around(self.world, class, local).is_some() {
            self.add(class, Need::Variable(local));
        }
    }

    fn add(&mut self, class: ClassId, need: Need) {
        self.found.entry(class).or_default().insert(need);
    }
}

/// JUnit sets up the object around a `@Nested` test, whether or not the test uses it.
fn is_set_up_from_outside(world: &World, class: ClassId) -> bool {
    let has_fixture = |outer| {
        let roles = [
            Role::BeforeAll,
            Role::BeforeEach,
            Role::Inlined,
            Role::AfterEach,
        ];
        roles
            .iter()
            .any(|role| world.special(outer, role).is_some())
    };
    world.classes[class].sugar.is_nested_test && world.outer_classes(class).skip(1).any(has_fixture)
}
