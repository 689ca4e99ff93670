//! Telling exceptions apart: in a `catch`, in `assertThrows` and with `instanceof`.

use std::collections::BTreeSet;

use super::code::{method, prefixed, words};
use super::values::{Access, Shape};
use super::{Lowered, Lowerer};
use crate::port::analysis::throws::{Throws, catches};
use crate::port::ir::*;

impl Lowerer<'_> {
    /// The arms of one `catch`. `left` has the variants that no earlier `catch` has taken.
    pub(super) fn catch_arms(&mut self, clause: &Catch, left: &BTreeSet<Exception>) -> Vec<String> {
        let name = self.bind(clause.binding, Shape::Place);
        let mut arms = Vec::new();
        for (pattern, conversion) in self.patterns(&clause.classes, &name, left) {
            let body = self.block(&clause.body);
            let uses_it = words(&body).contains(&name) || body.contains(&format!("{{{name}"));
            let conversion = conversion
                .filter(|_| uses_it)
                .map(|it| format!("let {name} = {it};\n"));
            arms.push(format!(
                "{pattern} => {{\n{}{body}\n}}",
                conversion.unwrap_or_default()
            ));
        }
        arms
    }

    pub(super) fn is_exception(&mut self, value: &Expr, class: Exception) -> Lowered {
        let variants = self.facts.throws.variants.iter();
        let taken = variants.filter(|&&it| catches(self.world, class, it));
        let taken = Vec::from_iter(taken.map(|&it| format!("Error::{}(_)", self.variant(it))));
        let (pattern, guard) = match class {
            Exception::Own(class) if taken.is_empty() => {
                let root = self.world.root_class(class);
                let cast = self.try_cast("it", root, class, Access::Read);
                (
                    format!("Error::{}(it)", self.variant(Exception::Own(root))),
                    format!(" if {cast}.is_some()"),
                )
            }
            _ if taken.is_empty() => return self.despite(value, "false"),
            _ => (taken.join(" | "), String::new()),
        };
        let pattern = if self.is_optional(&value.ty) {
            format!("Some({pattern})")
        } else {
            pattern
        };
        let subject = prefixed("&", &self.eval(value, Access::Read)?.code);
        Ok(format!("matches!({subject}, {pattern}{guard})"))
    }

    /// The patterns that match these `classes`, among the variants that are `left`. Each pattern
    /// comes with the code that converts `name` to the type that the `catch` declares.
    fn patterns(
        &mut self,
        classes: &[Exception],
        name: &str,
        left: &BTreeSet<Exception>,
    ) -> Vec<(String, Option<String>)> {
        let taken = Vec::from_iter(
            left.iter()
                .copied()
                .filter(|&variant| classes.iter().any(|&it| catches(self.world, it, variant))),
        );
        let mut patterns = Vec::new();
        match (classes, taken.as_slice()) {
            (_, []) => {}
            ([Exception::Own(_)], [only]) => {
                patterns.push((format!("Err(Error::{}({name}))", self.variant(*only)), None))
            }
            _ if taken.len() == left.len() => patterns.push((format!("Err({name})"), None)),
            _ => {
                let variants = Vec::from_iter(
                    taken
                        .iter()
                        .map(|&it| format!("Error::{}(_)", self.variant(it))),
                )
                .join(" | ");
                patterns.push((
                    format!(
                        "Err({name} @ {})",
                        if taken.len() == 1 {
                            variants
                        } else {
                            format!("({variants})")
                        }
                    ),
                    None,
                ));
            }
        }
        for &exception in classes {
            let Exception::Own(class) = exception else {
                continue;
            };
            let root = self.world.root_class(class);
            if root != class && left.contains(&Exception::Own(root)) {
                let (variant, test) = (
                    self.variant(Exception::Own(root)),
                    self.try_cast(name, root, class, Access::Read),
                );
                let conversion = if classes.len() == 1 {
                    self.narrowed(name, root, class)
                } else {
                    format!("Error::{variant}({name})")
                };
                patterns.push((
                    format!(
                        "Err(Error::{variant}({name})) if {}",
                        method(&test, "is_some()")
                    ),
                    Some(conversion),
                ));
            }
        }
        patterns
    }

    /// The code for `assertThrows`. If `is_used` is true, its value is the exception.
    pub(super) fn expect_exception(
        &mut self,
        class: Exception,
        body: &[Stmt],
        is_used: bool,
    ) -> Lowered {
        let (hazards, expected) = (
            self.scope.hazards.clone(),
            self.exception_name(class).to_owned(),
        );
        let returns = Part::Block(body)
            .statements()
            .iter()
            .any(|it| matches!(it, StmtKind::Return(_)));
        let outcome = self.run(body, returns, Throws::catches_panics(self.world, class))?;
        self.scope.hazards = hazards;
        let arms = self
            .patterns(&[class], "error", &self.facts.throws.variants)
            .into_iter()
            .map(|(pattern, conversion)| {
                let value = if is_used {
                    conversion.unwrap_or_else(|| "error".to_owned())
                } else {
                    "{}".to_owned()
                };
                format!("{pattern} => {value},\n")
            });
        let arms = String::from_iter(arms);
        let takes_all = self
            .facts
            .throws
            .variants
            .iter()
            .all(|&it| catches(self.world, class, it));
        let other = if takes_all {
            String::new()
        } else {
            format!("Err(error) => panic!(\"expected {expected}, not {{error}}\"),\n")
        };
        Ok(format!(
            "match {outcome} {{\n{arms}{other}Ok(_) => panic!(\"expected {expected}\"),\n}}"
        ))
    }
}
