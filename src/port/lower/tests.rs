//! One `#[test]` for each `@Test`. The test's class is its fixture, which is made anew each time.

use super::code::{doc, method, words};
use super::places::{This, ThisKind};
use super::{Item, Lowerer};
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

    /// The methods that `class` has, with those that it inherits and does not override.
    fn methods_with(&self, class: ClassId, is_wanted: impl Fn(&Role) -> bool) -> Vec<MethodId> {
        let all = Vec::from_iter(
            self.world
                .superclasses(class)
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
        !self.is_open(class)
            && self.world.classes[class].superclass.is_none()
            && !self.facts.called.contains(&test)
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
                lines.insert(
                    0,
                    format!(
                        "let {mutability}fixture = {};",
                        this.construct(constructor, &[]).unwrap_or_default()
                    ),
                );
            }
            lines.extend(
                (this.scope.frame.is_fallible && !Part::Block(&test.body).never_completes())
                    .then(|| "Ok(())".to_owned()),
            );
            lines.join("\n")
        });
        let ignore = if test.role == (Role::Test { is_ignored: true }) {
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
