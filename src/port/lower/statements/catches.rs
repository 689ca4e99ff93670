//! Telling exceptions apart: in a `catch`, in `assertThrows` and with `instanceof`.

use std::collections::BTreeSet;

use super::Position;
use crate::port::analysis::throws::catches;
use crate::port::ir::*;
use crate::port::lower::expressions::Shape;
use crate::port::lower::paths::Dispatch;
use crate::port::lower::wanted::HelperKind;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Block, Macro, Pattern};

pub const NEVER_CAUGHT: &str = "nothing in the ported `try` throws what this `catch` takes";

/// The head of an arm that takes an `Err`, and binds its exception to a variable.
struct Handler {
    pattern: Pattern,
    guard: Option<rust::Expr>,
    /// That variable as the type that Java declares for it, if that is another type.
    conversion: Option<rust::Expr>,
}

impl Handler {
    fn arm(self, body: rust::Expr) -> rust::Arm {
        rust::Arm {
            pattern: self.pattern.inside("Err"),
            guard: self.guard,
            body,
        }
    }
}

impl Function<'_> {
    /// The arms of one `catch`. `left` has the variants that no earlier `catch` has taken.
    pub(super) fn catch_arms(
        &mut self,
        catch: &Catch,
        left: &BTreeSet<Exception>,
    ) -> Vec<rust::Arm> {
        let binding = self.bind(catch.binding, Shape::Place);
        binding.has_declared_type = true;
        let name = binding.name.clone();
        let mut arms = Vec::new();
        let mut handlers = self.handlers(&catch.classes, &name, left);
        let is_used = Part::Block(&catch.body)
            .expressions()
            .any(|value| value.is_local(catch.binding));
        if let [first, ..] = &mut handlers[..]
            && !is_used
            && self.variants_in(left, &catch.classes).len() == left.len()
        {
            first.pattern = Pattern::variable(&name);
            handlers.truncate(1);
        }
        for mut handler in handlers {
            let mut body = self.block(&catch.body);
            if let Some(converted) = handler.conversion.take()
                && body.iter().any(|statement| statement.mentions(&name))
            {
                body.insert(0, rust::Stmt::bind(Pattern::variable(&name), converted));
            }
            arms.push(handler.arm(rust::block(body)));
        }
        if arms.is_empty() {
            self.omit(Part::Block(&catch.body), NEVER_CAUGHT);
        }
        arms
    }

    /// Whether a `catch` of these `classes` takes every exception in `variant`.
    pub(super) fn is_caught(&self, variant: Exception, classes: &[Exception]) -> bool {
        let takes = |&class| catches(self.world, class, variant);
        classes.iter().any(takes)
    }

    /// The handlers that take these `classes`, among the variants that are `left`.
    fn handlers(
        &mut self,
        classes: &[Exception],
        name: &str,
        left: &BTreeSet<Exception>,
    ) -> Vec<Handler> {
        let variable = Pattern::variable(name);
        let pattern = match (classes, self.variants_in(left, classes).as_slice()) {
            (_, []) => None,
            ([Exception::Own(_)], [only]) => {
                Some(variable.inside(self.context.variant_path(*only)))
            }
            (_, taken) if taken.len() == left.len() => Some(variable),
            (_, taken) => {
                let variants = Box::new(self.any_variant(taken));
                Some(Pattern::Named(name.to_owned(), variants))
            }
        };
        let whole = pattern.map(|pattern| Handler {
            pattern,
            guard: None,
            conversion: None,
        });
        let mut handlers: Vec<Handler> = whole.into_iter().collect();

        // A subclass has no variant of its own. It is in the variant of its top class.
        for &exception in classes {
            let Exception::Own(class) = exception else {
                continue;
            };
            let root = self.world.root_class(class);
            if root == class || !left.contains(&Exception::Own(root)) {
                continue;
            }
            let (pattern, guard) = self.subclass_pattern(class, name);
            let conversion = match classes {
                [_] => self.narrowed(rust::variable(name), Dispatch::Virtual, root, class),
                _ => rust::variable(name).inside(self.context.variant_path(Exception::Own(root))),
            };
            handlers.push(Handler {
                pattern,
                guard: Some(guard),
                conversion: Some(conversion),
            });
        }
        handlers
    }

    fn variants_in(&self, all: &BTreeSet<Exception>, classes: &[Exception]) -> Vec<Exception> {
        let is_caught = |&variant: &Exception| self.is_caught(variant, classes);
        all.iter().copied().filter(is_caught).collect()
    }

    fn any_variant(&self, variants: &[Exception]) -> Pattern {
        let pattern = |&variant| Pattern::Wildcard.inside(self.context.variant_path(variant));
        Pattern::any_of(variants.iter().map(pattern).collect())
    }

    /// The pattern and the guard that find an exception of `class` in the variant of its top class.
    fn subclass_pattern(&mut self, class: ClassId, name: &str) -> (Pattern, rust::Expr) {
        let root = self.world.root_class(class);
        let pattern =
            Pattern::variable(name).inside(self.context.variant_path(Exception::Own(root)));
        let cast = HelperKind::Cast(class, Access::Read);
        let found = self.call_helper(rust::variable(name), Dispatch::Virtual, root, cast);
        (pattern, found.method("is_some", []))
    }

    pub fn is_exception(&mut self, value: &Expr, class: Exception) -> Lowered {
        let taken = self.variants_in(&self.facts.throws.variants, &[class]);
        let (mut pattern, guard) = match class {
            _ if !taken.is_empty() => (self.any_variant(&taken), None),
            Exception::Own(class) => {
                let (pattern, guard) = self.subclass_pattern(class, "it");
                (pattern, Some(Box::new(guard)))
            }
            Exception::Library(_) => return self.despite(value, rust::boolean(false)),
        };
        if self.facts.is_optional(&value.ty) {
            pattern = pattern.inside("Some");
        }
        let subject = self.eval(value, Access::Read)?.code.borrowed(Access::Read);
        Ok(rust::Expr::Matches(Box::new(subject), pattern, guard))
    }

    /// An `assertThrows` whose result is not used. The statements that cannot throw come before the check.
    pub(super) fn exception_check(&mut self, class: Exception, body: &[Stmt]) -> Block {
        let is_last = |position: usize| code_in(&body[position..]).count() == 1;
        let call = self
            .only_call(body)
            .filter(|call| is_last(call.position) && !self.facts.catches_panics(&[class], body));
        let (before, checked) = body.split_at(call.map_or(0, |call| call.position));
        let mut block = self.sequence(before, Position::Inner);
        if !block.iter().any(rust::Stmt::is_todo) {
            block.push(
                self.expect_exception(class, checked, false)
                    .with_semicolon(),
            );
        } else {
            block.extend(self.java_comments(checked));
        }
        block
    }

    /// The code for `assertThrows`. If it `is_used`, its value is the exception.
    pub fn expect_exception(
        &mut self,
        class: Exception,
        body: &[Stmt],
        is_used: bool,
    ) -> rust::Expr {
        let hazards = self.scope.hazards.clone();
        let takes_panics = self.facts.catches_panics(&[class], body);
        let call = if takes_panics {
            None
        } else {
            self.lone_call(body)
        };
        let outcome = call.unwrap_or_else(|| self.attempt(body, takes_panics));
        self.scope.hazards = hazards;

        let (variants, error) = (&self.facts.throws.variants, rust::variable("error"));
        let mut arms = Vec::new();
        for mut handler in self.handlers(&[class], "error", variants) {
            let value = match handler.conversion.take() {
                _ if !is_used => rust::block(Block::new()),
                converted => converted.unwrap_or(error.clone()),
            };
            arms.push(handler.arm(value));
        }
        if !is_used && let [only] = arms.as_slice() {
            let test = rust::Expr::Matches(
                Box::new(outcome),
                only.pattern.clone(),
                only.guard.clone().map(Box::new),
            );
            return rust::Expr::Macro(Macro::Assert, vec![test], Vec::new());
        }
        let expected = format!(
            "assertion failed: expected {}",
            self.context.exception_name(class)
        );
        if self.variants_in(variants, &[class]).len() < variants.len() {
            let complaint = Macro::Panic.of([(&*expected).into(), ", not ".into(), error.into()]);
            let other = Pattern::variable("error").inside("Err");
            arms.push(rust::Arm::new(other, complaint));
        }
        let success = Pattern::Wildcard.inside("Ok");
        arms.push(rust::Arm::new(success, Macro::Panic.saying(&expected)));
        outcome.matched(arms)
    }
}
