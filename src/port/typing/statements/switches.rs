//! `switch`, as a statement and as an expression.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::body::TargetKind;
use crate::port::typing::{BodyTyper, Typed, dotted_name, first_child, part, unsupported};

impl<'a> BodyTyper<'a> {
    pub fn switch_statement(&mut self, node: Node<'a>) -> Typed<StmtKind> {
        Ok(StmtKind::Switch(self.switch(node, TargetKind::Switch)?.0))
    }

    pub fn switch_expression(&mut self, node: Node<'a>, hint: Option<&Ty>) -> Typed {
        let (switch, ty) = self.switch(
            node,
            TargetKind::Value(hint.filter(|ty| !ty.is_void()).cloned()),
        )?;
        Ok(ExprKind::Switch(Box::new(switch)).typed(ty.ok_or_else(|| unsupported(node))?))
    }

    pub fn yielded(&mut self, node: Node<'a>) -> Typed<StmtKind> {
        let at = self
            .targets
            .iter()
            .rposition(|target| matches!(target.kind, TargetKind::Value(_)))
            .ok_or_else(|| unsupported(node))?;
        let TargetKind::Value(known) = &self.targets[at].kind else {
            unreachable!("it was just found")
        };
        let known = known.clone();
        let value = self.expression(node, known.as_ref())?;
        let ty = known.unwrap_or_else(|| self.world.variable_type(&value.ty));
        if value
            .ty
            .primitive()
            .zip(ty.primitive())
            .is_some_and(|(from, to)| !from.widens_to(to))
        {
            return Err(self.impossible(&value.ty, &ty));
        }
        self.targets[at].kind = TargetKind::Value(Some(ty.clone()));
        Ok(StmtKind::Yield(
            self.targets[at].label,
            self.convert(value, &ty)?,
        ))
    }

    /// Types a switch. It also returns the type of the switch's value, if it has one.
    fn switch(&mut self, node: Node<'a>, kind: TargetKind) -> Typed<(Switch, Option<Ty>)> {
        let subject = self.expression(part(node, "condition")?, None)?;
        let ty = subject.ty.non_null();
        let subject = self.convert(subject, &ty)?;
        let (label, arms) = self.inside(kind, None, |this| {
            let arms = this.scoped(|this| {
                node.list("body")
                    .map(|case| this.arm(case, &ty))
                    .collect::<Typed<Vec<_>>>()
            });
            match this.targets.last().map(|target| &target.kind) {
                Some(TargetKind::Value(result)) => (arms, result.clone()),
                _ => (arms, None),
            }
        });

        let (mut arms, result) = (arms.0?, arms.1);

        // A case with no `break` goes on into the next, so it gets a copy of the next case's
        // statements.
        let falls_through = node
            .list("body")
            .any(|case| case.kind() == "switch_block_statement_group");
        for index in (1..arms.len()).rev().filter(|_| falls_through) {
            let next = arms[index].clone();
            let arm = &mut arms[index - 1];
            if arm.body.is_empty() {
                let is_default = arm.cases.is_empty() || next.cases.is_empty();
                arm.cases.extend(next.cases);
                arm.cases.retain(|_| !is_default);
                arm.body = next.body;
                arms.remove(index);
            } else if !Part::Block(&arm.body).never_completes() {
                arm.body.extend(next.body);
            }
        }
        for arm in &mut arms {
            arm.body
                .pop_if(|last| matches!(last.kind, StmtKind::Break(target) if target == label));
        }
        arms.sort_by_key(|arm| arm.cases.is_empty());
        let cases: usize = arms.iter().map(|arm| arm.cases.len()).sum();
        let is_exhaustive = arms.iter().any(|arm| arm.cases.is_empty())
            || ty
                .class()
                .is_some_and(|class| self.world.classes[class].constants.len() == cases);
        Ok((
            Switch {
                label,
                subject,
                arms,
                is_exhaustive,
            },
            result,
        ))
    }

    fn arm(&mut self, node: Node<'a>, ty: &Ty) -> Typed<Arm> {
        let (labels, statements): (Vec<_>, Vec<_>) = node
            .children_and_comments()
            .partition(|child| child.kind() == "switch_label");
        let mut cases = Vec::new();
        for case in labels.iter().flat_map(|label| label.children()) {
            cases.push(match ty.class() {
                Some(class) => self
                    .static_member(class, dotted_name(case).pop().unwrap_or_default())
                    .ok_or_else(|| unsupported(case))?,
                None => {
                    let value = self.expression_as(case, ty)?;
                    // Java allows a field here only if it is a constant.
                    match value
                        .bare()
                        .own_field()
                        .and_then(|field| self.sources.first_value(field))
                    {
                        Some(constant) => self.expression_as(constant, ty)?,
                        None => value,
                    }
                }
            });
        }
        if labels
            .iter()
            .any(|label| label.tokens().any(|token| token.kind() == "default"))
        {
            cases.clear();
        }
        let gives_value = matches!(
            self.targets.last().map(|target| &target.kind),
            Some(TargetKind::Value(_))
        );
        let mut body = Vec::new();
        for statement in statements {
            match statement.kind() {
                "expression_statement" if gives_value && node.kind() == "switch_rule" => {
                    body.push(
                        self.statement_from(statement, |this| {
                            this.yielded(first_child(statement)?)
                        }),
                    );
                }
                "block" => body.extend(self.block(statement)),
                _ => body.extend(self.statement(statement)),
            }
        }

        Ok(Arm { cases, body })
    }
}
