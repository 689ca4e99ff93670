//! One `#[test]` for each `@Test`. The test's class is its fixture, which is made anew each time.

use super::code::{doc, method, words};
use super::places::{This, ThisKind};
use super::{Item, Lowered, Lowerer};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

impl Lowerer<'_> {
    pub(super) fn tests(&mut self, class: ClassId) -> Vec<Item> {
        if self.world.classes[class].is_abstract {
            return Vec::new();
        }
        let tests = self.methods_with(class, |role| matches!(role, Role::Test { .. }));
        tests
            .into_iter()
            .map(|test| Item {
                pieces: vec![(Some(test), self.test(class, test))],
            })
            .collect()
    }

    /// The methods with a wanted role that `class` declares, or inherits and does not override.
    fn methods_with(&self, class: ClassId, is_wanted: impl Fn(&Role) -> bool) -> Vec<MethodId> {
        let all = Vec::from_iter(
            self.world
                .ancestors(class)
                .into_iter()
                .flat_map(|it| self.world.classes[it].methods.clone()),
        );
        let is_overridden = |id: &MethodId| {
            all.iter()
                .any(|&it| self.world.methods[it].overrides.contains(id))
        };
        all.iter()
            .copied()
            .filter(|it| is_wanted(&self.world.methods[*it].role) && !is_overridden(it))
            .collect()
    }

    /// Whether the body of a test is in its `#[test]` function, and not in a method of the fixture.
    pub(super) fn is_inlined_test(&self, test: MethodId) -> bool {
        let class = self.world.methods[test].class;
        // A `return` in an inlined body would also skip the code that has to run after the body.
        let Method { role, body, .. } = &self.world.methods[test];
        let statements = Part::Block(body).statements();
        let has_more = matches!(
            role,
            Role::Test {
                repetitions: 2..,
                ..
            }
        ) || self.world.special(class, &Role::AfterEach).is_some();
        let returns = statements
            .iter()
            .any(|it| matches!(it, StmtKind::Return(_)));
        !(has_more && returns || self.is_open(class))
            && self.world.classes[class].superclass.is_none()
            && !self.facts.called.contains(&test)
    }

    /// The arguments for a test class's `constructor`. A `@Nested` class gets a new object of the
    /// class around it.
    fn outer_fixtures(&self, constructor: MethodId) -> Lowered<Vec<Expr>> {
        let outer = |&parameter: &LocalId| {
            let Local { name, ty, .. } = &self.world.locals[parameter];
            let class = ty.class().filter(|&it| {
                name.starts_with('$') && self.world.special(it, &Role::AfterEach).is_none()
            });
            let class =
                class.ok_or_else(|| Topic::Fixtures.gap("make this test's object by hand"))?;
            let constructor = self.methods_with(class, |role| *role == Role::Constructor)[0];
            Ok(ExprKind::New(constructor, self.outer_fixtures(constructor)?).typed(ty.non_null()))
        };
        self.world.methods[constructor]
            .parameters
            .iter()
            .map(outer)
            .collect()
    }

    fn test(&mut self, class: ClassId, id: MethodId) -> String {
        let (test, names) = (&self.world.methods[id], &self.facts.names);
        let constructor = self.methods_with(class, |role| *role == Role::Constructor)[0];
        let teardown = self.methods_with(class, |role| *role == Role::AfterEach);
        let kind = if self.is_self_referring(class) {
            ThisKind::Stored
        } else {
            ThisKind::Bare
        };
        self.enter(
            id,
            Some(This {
                code: "fixture",
                class,
                kind,
            }),
            None,
        );
        let is_fallible = |it: &MethodId| self.facts.throws.is_fallible(&self.facts.hierarchy, *it);
        self.scope.frame.is_fallible |= teardown.iter().chain([&constructor]).any(is_fallible);

        let body = self.body_or_stub(id, |this| {
            let call = |this: &Self, id: MethodId| {
                this.checked(id, method("fixture", &format!("{}()", names.methods[&id]))) + ";"
            };
            let mut lines = vec![if this.is_inlined_test(id) {
                this.block(&test.body)
            } else {
                call(this, id)
            }];
            lines.extend(teardown.iter().map(|&it| call(this, it)));
            let is_needed = !this.world.methods[constructor].body.is_empty()
                || lines
                    .iter()
                    .any(|it| words(it).contains(&"fixture".to_owned()));
            if is_needed {
                let mutability = if this.class_form(class) == Form::Shared {
                    ""
                } else {
                    "mut "
                };
                let made = this
                    .outer_fixtures(constructor)
                    .and_then(|it| this.construct(constructor, &it));
                match made {
                    Ok(made) => lines.insert(0, format!("let {mutability}fixture = {made};")),
                    Err(gap) => return this.todo(gap, test.origin),
                }
            }
            if let Role::Test {
                repetitions: count @ 2..,
                ..
            } = test.role
            {
                lines = vec![format!("for _ in 0..{count} {{\n{}\n}}", lines.join("\n"))];
            }
            lines.extend(
                (this.scope.frame.is_fallible && !Part::Block(&test.body).never_completes())
                    .then(|| "Ok(())".to_owned()),
            );
            lines.join("\n")
        });
        let ignore = if matches!(
            test.role,
            Role::Test {
                is_ignored: true,
                ..
            }
        ) {
            "#[ignore = \"it is ignored in Java too\"]\n"
        } else {
            ""
        };
        let prefix = if self.world.classes[class].outermost == class {
            String::new()
        } else {
            format!(
                "{}_",
                crate::port::analysis::names::snake(&names.types[&class])
            )
        };
        format!(
            "{}#[test]\n{ignore}fn {prefix}{}(){} {{\n{body}\n}}",
            doc(&test.doc),
            names.methods[&id],
            self.result_type("()")
        )
    }
}
