//! `try`. Its body is a closure, and its catches are arms of a `match`.

use super::code::{method, words};
use super::statements::{Frame, Returns};
use super::values::{Access, Shape};
use super::{Lowered, Lowerer};
use crate::port::analysis::throws::{Throws, catches};
use crate::port::ir::*;

impl Lowerer<'_> {
    pub(super) fn attempt(&mut self, attempt: &Try) -> Lowered {
        let Try {
            body,
            catches: clauses,
            finally,
        } = attempt;
        if !finally.is_empty() && !clauses.is_empty() {
            // The `finally` must also run after a `catch`, however that ends.
            let inner = Try {
                body: body.clone(),
                catches: clauses.clone(),
                finally: Vec::new(),
            };
            let body = vec![Stmt {
                kind: StmtKind::Try(inner),
                origin: self.origin(),
                span: 0..0,
            }];
            return self.attempt(&Try {
                body,
                catches: Vec::new(),
                finally: finally.clone(),
            });
        }
        let mut classes = clauses.iter().flat_map(|it| &it.classes);
        let takes_panics = classes.any(|&it| Throws::catches_panics(self.world, it))
            || !finally.is_empty() && self.facts.throws.any_panic_is_caught(self.world);
        let can_fail = takes_panics
            || !self
                .facts
                .throws
                .escaping(self.world, &self.facts.hierarchy, Part::Block(body))
                .is_empty();
        let jumps = jumps_out_of(body);
        if !can_fail && (finally.is_empty() || jumps.is_empty()) {
            return Ok(format!(
                "{{\n{}\n}}\n{}",
                self.block(body),
                self.block(finally)
            ));
        }

        let mut lines = self.prepare_variables(body)?;
        let outcome = self.scope.names.claim(&["outcome"]);
        lines.push(format!(
            "let {outcome} = {};",
            self.run(body, !jumps.is_empty(), takes_panics)?
        ));
        if !finally.is_empty() {
            lines.push(self.block(finally));
        }
        let mut arms = self.exit_arms(body, &jumps)?;
        let mut left = self.facts.throws.variants.clone();
        for clause in clauses {
            let (bindings, names, named) = (
                self.scope.bindings.clone(),
                self.scope.names.clone(),
                self.scope.named.clone(),
            );
            let name = self.bind(clause.binding, Shape::Place);
            let patterns = self.patterns(&clause.classes, &name, &left);
            left.retain(|&variant| {
                !clause
                    .classes
                    .iter()
                    .any(|&it| catches(self.world, it, variant))
            });
            for (pattern, conversion) in patterns {
                let body = self.block(&clause.body);
                let uses_it = words(&body).contains(&name) || body.contains(&format!("{{{name}"));
                let conversion = conversion
                    .filter(|_| uses_it)
                    .map(|it| format!("let {name} = {it};\n"))
                    .unwrap_or_default();
                arms.push(format!("{pattern} => {{\n{conversion}{body}\n}}"));
            }
            (self.scope.bindings, self.scope.names, self.scope.named) = (bindings, names, named);
        }
        if !left.is_empty() {
            let rest = if self.scope.frame.is_fallible || takes_panics {
                self.uncaught(takes_panics)
            } else {
                "unreachable!(\"{error}\")".to_owned()
            };
            arms.push(format!("Err(error) => {rest},"));
        }
        lines.push(format!("match {outcome} {{\n{}\n}}", arms.join("\n")));
        Ok(lines.join("\n"))
    }

    /// What becomes of an error that no arm takes. One that was a panic goes on as a panic.
    fn uncaught(&self, takes_panics: bool) -> String {
        match (self.scope.frame.is_fallible, takes_panics) {
            (true, _) => self.pass_on("error"),
            _ => "panic!(\"{error}\")".to_owned(),
        }
    }

    /// A closure cannot give a variable its first value, so those that it assigns get one before.
    fn prepare_variables(&mut self, body: &[Stmt]) -> Lowered<Vec<String>> {
        let mut lines = Vec::new();
        for location in self.footprint(Part::Block(body)).writes {
            if let crate::port::analysis::effects::Location::Variable(local) = location
                && self.scope.unassigned.remove(&local)
            {
                let gap = || {
                    Chapter::Enums.gap(
                        "declare this variable inside the `try`, or let the `try` give its value",
                    )
                };
                let value = self
                    .placeholder(&self.world.locals[local].ty)
                    .ok_or_else(gap)?;
                lines.push(format!("{} = {value};", self.binding(local)?.value.code));
            }
        }
        Ok(lines)
    }

    /// Runs `body` in a closure, and gives the `Result` of that.
    fn run(&mut self, body: &[Stmt], has_jumps: bool, takes_panics: bool) -> Lowered {
        let returns = if has_jumps {
            Returns::Exit
        } else {
            Returns::Value
        };
        let outer = std::mem::replace(
            &mut self.scope.frame,
            Frame {
                is_fallible: true,
                returns,
                targets: Vec::new(),
            },
        );
        let code = self.block(body);
        self.scope.frame = outer;
        let end = match (Part::Block(body).never_completes(), has_jumps) {
            (true, _) => "",
            (false, true) => "\nOk(java::Exit::End)",
            (false, false) => "\nOk(())",
        };
        let returned = jumps_out_of(body).into_iter().find_map(|jump| match jump {
            StmtKind::Return(value) => value.as_ref(),
            _ => None,
        });
        let result = match returned {
            Some(value) => format!("java::Exit<{}>", self.ty(&value.ty)),
            None if has_jumps => "java::Exit<()>".to_owned(),
            None => "()".to_owned(),
        };
        let runner = if takes_panics {
            "java::catching(Error::from_panic, "
        } else {
            "java::attempt("
        };
        Ok(format!(
            "{runner}|| -> Result<{result}, Error> {{\n{code}{end}\n}})"
        ))
    }

    /// The arms for the ways in which the body can end without an exception.
    fn exit_arms(&mut self, body: &[Stmt], jumps: &[&StmtKind]) -> Lowered<Vec<String>> {
        let mut arms = Vec::new();
        for jump in jumps {
            let arm = match jump {
                StmtKind::Return(None) => format!(
                    "Ok(java::Exit::Return(())) => {{\n{}\n}}",
                    self.leave(None, false)
                ),
                StmtKind::Return(Some(_)) => format!(
                    "Ok(java::Exit::Return(value)) => {{\n{}\n}}",
                    self.leave(Some("value".to_owned()), false)
                ),
                _ => format!(
                    "Ok(java::Exit::Jump({})) => {{\n{}\n}}",
                    jump_number(jump),
                    self.jump(jump)?
                ),
            };
            if !arms.contains(&arm) {
                arms.push(arm);
            }
        }
        let pattern = if jumps.is_empty() { "Ok(())" } else { "Ok(_)" };
        arms.push(format!(
            "{pattern} => {},",
            if Part::Block(body).never_completes() {
                "unreachable!()"
            } else {
                "{}"
            }
        ));
        Ok(arms)
    }

    /// The patterns that take these `classes` among the variants that are `left`. With each comes
    /// the code that turns `name` into the type that the `catch` declares.
    fn patterns(
        &mut self,
        classes: &[Exception],
        name: &str,
        left: &std::collections::BTreeSet<Exception>,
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

    /// `assertThrows`, which gives the exception if that `is_used`.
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

/// Tells one jump out of a `try` from the others.
pub fn jump_number(jump: &StmtKind) -> usize {
    match jump {
        StmtKind::Break(label) => label.0 * 2,
        StmtKind::Continue(label) => label.0 * 2 + 1,
        _ => 0,
    }
}

/// The statements of `body` that lead out of it.
fn jumps_out_of(body: &[Stmt]) -> Vec<&StmtKind> {
    let mut statements = Part::Block(body).statements();
    let own = Vec::from_iter(statements.iter().filter_map(|it| match it {
        StmtKind::Loop(Loop { label, .. })
        | StmtKind::ForEach { label, .. }
        | StmtKind::Switch(Switch { label, .. })
        | StmtKind::Block(Some(label), _) => Some(*label),
        _ => None,
    }));
    statements.retain(|it| match it {
        StmtKind::Break(label) | StmtKind::Continue(label) => !own.contains(label),
        other => matches!(other, StmtKind::Return(_)),
    });
    statements
}
