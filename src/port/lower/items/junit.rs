//! One `#[test]` for each `@Test`. The test's class is its fixture, which is made anew each time.

use crate::port::analysis::effects::Location;
use crate::port::analysis::names::snake;
use crate::port::ir::*;
use crate::port::lower::paths::Dispatch;
use crate::port::lower::scope::ThisName;
use crate::port::lower::{Assembler, Context, Function, Lowered};
use crate::port::rust::{self, Access, Block, Item, ItemKind, LoopHead, Pattern, Signature, Type};

/// A test, and the methods that run around it.
struct Test {
    class: ClassId,
    method: MethodId,
    constructor: MethodId,
    teardown: Vec<MethodId>,
}

impl Assembler<'_> {
    pub(super) fn tests(&mut self, class: ClassId) -> Vec<Item> {
        if self.world.classes[class].is_abstract {
            return Vec::new();
        }
        let methods = self
            .context
            .methods_with(class, |role| matches!(role, Role::Test { .. }));
        let item = |method| {
            let test = Test {
                class,
                method,
                constructor: self.context.fixture_constructor(class),
                teardown: self
                    .context
                    .methods_with(class, |role| *role == Role::AfterEach),
            };
            let this = self.context.own_object(ThisName::Fixture, class);
            self.enter(method, Some(this)).test(&test)
        };
        methods.into_iter().map(item).collect()
    }
}

impl Function<'_> {
    fn test(&mut self, test: &Test) -> Item {
        let id = test.method;

        self.parameters(id, test.class);
        self.scope.frame.is_fallible = self.context.is_fallible_test(test, id);
        let body = self.body_or_stub(id, |this| this.test_body(test));

        let name = self.context.test_name(test.class, id);
        let role = &self.world.methods[id].role;
        let is_ignored = matches!(role, Role::Test { is_ignored, .. } if *is_ignored);
        let kind = ItemKind::Test {
            signature: Signature::new(&name, self.result_type(Type::UNIT)),
            body,
            ignored: is_ignored.then_some("it is ignored in Java too"),
        };
        self.body_item(id, kind.into())
    }

    fn test_body(&mut self, test: &Test) -> Block {
        let (java, fixture) = (&self.world.methods[test.method], ThisName::Fixture);
        let mut block = if self.facts.is_inlined_test(test.method) {
            self.block(&java.body)
        } else {
            self.account_for(Part::Block(&java.body));
            vec![self.fixture_call(test.class, test.method)]
        };
        let teardown = test.teardown.iter().filter(|_| !java.is_static);
        block.extend(teardown.map(|&method| self.fixture_call(test.class, method)));

        let is_used = (block.iter()).any(|statement| statement.mentions(fixture.as_str()));
        if is_used || !java.is_static && self.context.does_any_work(test.constructor) {
            let arguments = self.context.outer_fixtures(test.constructor);
            match arguments.and_then(|arguments| self.construct(test.constructor, &arguments)) {
                Ok(object) => {
                    let mut methods = test.teardown.iter().chain([&test.method]);
                    let is_changed = methods
                        .any(|&method| self.context.receiver_access(method) == Access::Write);
                    block.insert(
                        0,
                        rust::Stmt::bind(Pattern::mutable_if(is_changed, fixture.as_str()), object),
                    );
                }
                Err(gap) => return self.todo(gap, java.origin).into_block(),
            }
        }
        if let count @ 2.. = java.repetitions() {
            let rounds = rust::range(Some(rust::integer(0)), Some(rust::integer(count.into())));
            let head = Box::new(LoopHead::For(Pattern::Wildcard, rounds));
            block = rust::Expr::Loop(None, head, block).into_block();
        }
        if let Some(earlier) = self.context.test_before(test.class, test.method) {
            let mut call = rust::Expr::Call(
                Box::new(rust::variable(&self.context.test_name(test.class, earlier))),
                Vec::new(),
            );
            if self.context.is_fallible_test(test, earlier) {
                call = call.method("expect", [rust::text("the earlier test passes")]);
            }
            let note = rust::Stmt::comment(
                "In Java this test goes on from the static fields that the one before it leaves.",
            );
            block.splice(..0, [note, call.with_semicolon()]);
        }
        if self.scope.frame.is_fallible && !Part::Block(&java.body).never_completes() {
            block.push(rust::Expr::UNIT.inside("Ok").without_semicolon());
        }
        block
    }

    fn fixture_call(&self, class: ClassId, id: MethodId) -> rust::Stmt {
        let method = self.context.own_method(id, class, Dispatch::Direct);
        let call = ThisName::Fixture.code().invoke(method, []);
        self.checked(id, call).with_semicolon()
    }
}

impl Context<'_> {
    fn test_name(&self, class: ClassId, id: MethodId) -> String {
        let names = &self.facts.names;
        match self.world.classes[class].outermost == class {
            true => names.methods[&id].clone(),
            false => format!("{}_{}", snake(&names.types[&class]), names.methods[&id]),
        }
    }

    /// Whether the test `id`, with the methods that run around a `test` of its class, returns a `Result`.
    fn is_fallible_test(&self, test: &Test, id: MethodId) -> bool {
        test.teardown
            .iter()
            .chain([&test.constructor, &id])
            .any(|&method| self.is_fallible(method))
    }

    /// The test that JUnit runs just before `id`, if `class` orders its tests and they may share static fields.
    fn test_before(&self, class: ClassId, id: MethodId) -> Option<MethodId> {
        let turn = |test: MethodId| match &self.world.methods[test] {
            Method {
                role:
                    Role::Test {
                        turn,
                        is_ignored: false,
                        ..
                    },
                name,
                ..
            } => Some(((*turn)?, name)),
            _ => None,
        };
        let (own, methods) = (turn(id)?, &self.world.classes[class].methods);
        let is_static = |location: &Location| matches!(*location, Location::Field(field) if self.world.fields[field].is_static && self.constant_value(field).is_none());
        let uses_statics = |&method: &MethodId| {
            let footprint = self
                .facts
                .footprint(Part::Block(&self.world.methods[method].body));
            footprint
                .reads
                .iter()
                .chain(&footprint.writes)
                .any(is_static)
        };
        let earlier = methods
            .iter()
            .copied()
            .filter(|&test| turn(test).is_some_and(|turn| turn < own));
        earlier
            .max_by_key(|&test| turn(test))
            .filter(|_| methods.iter().any(uses_statics))
    }

    /// The methods with a wanted role that `class` declares, or inherits and does not override.
    fn methods_with(&self, class: ClassId, is_wanted: impl Fn(&Role) -> bool) -> Vec<MethodId> {
        let (world, ancestors) = (self.world, self.world.ancestors(class));
        let all = || (ancestors.iter()).flat_map(|&ancestor| &world.classes[ancestor].methods);
        let is_overridden = |id| all().any(|&other| world.methods[other].overrides.contains(id));
        let wanted = all().filter(|&id| is_wanted(&world.methods[*id].role) && !is_overridden(id));
        wanted.copied().collect()
    }

    /// Whether a `constructor` needs an outer fixture, or does more than store values that are written out.
    fn does_any_work(&self, constructor: MethodId) -> bool {
        let stores_a_literal = |step: &Stmt| {
            step.assignment().is_some_and(|store| {
                store.target.own_field().is_some() && store.value.literal().is_some()
            })
        };
        let Method {
            parameters, body, ..
        } = &self.world.methods[constructor];
        !parameters.is_empty() || !code_in(body).all(stores_a_literal)
    }

    fn fixture_constructor(&self, class: ClassId) -> MethodId {
        self.methods_with(class, |role| *role == Role::Constructor)[0]
    }

    /// The arguments for a test class's `constructor`. A `@Nested` class gets a new object of the
    /// class around it.
    fn outer_fixtures(&self, constructor: MethodId) -> Lowered<Vec<Expr>> {
        let outer = |&parameter: &LocalId| {
            let Local { name, ty, .. } = &self.world.locals[parameter];
            let can_be_made = |&class: &ClassId| {
                name.starts_with('$') && self.world.special(class, &Role::AfterEach).is_none()
            };
            let gap = || Topic::Fixtures.gap("make this test's object by hand");
            let class = ty.class().filter(can_be_made).ok_or_else(gap)?;
            let constructor = self.fixture_constructor(class);
            Ok(ExprKind::New(constructor, self.outer_fixtures(constructor)?).typed(ty.non_null()))
        };
        let parameters = &self.world.methods[constructor].parameters;
        parameters.iter().map(outer).collect()
    }
}
