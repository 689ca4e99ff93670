//! Java reads until a null in two ways: `while ((line = next()) != null)`, and with one call of
//! `next()` before the loop and another at its end. Both become a loop that declares the variable
//! and leaves at a null. In Rust, that is `while let Some(line) = next()`.

use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    super::change_bodies(world, |world, _, body| {
        if Part::Block(body).has_gap() {
            return;
        }
        let loops: Vec<LocalId> = Part::Block(body)
            .all()
            .filter_map(|part| match part {
                Part::Block(block) => Some(block),
                _ => None,
            })
            .flatten()
            .filter_map(|statement| {
                let variable = tested_variable(statement)?;
                let uses = |code: Part<'_>| {
                    code.expressions()
                        .filter(|value| value.is_local(variable))
                        .count()
                };
                (uses(Part::Stmt(statement)) == uses(Part::Block(body))).then_some(variable)
            })
            .collect();
        for variable in loops {
            rewrite(world, body, variable);
        }
    });
}

/// The variable, if `statement` is a `while` loop that goes on until that is null.
fn tested_variable(statement: &Stmt) -> Option<LocalId> {
    let tested = tested_value(statement)?;
    match &tested.kind {
        ExprKind::Assign(assignment) => assignment.target.local(),
        _ => tested.local(),
    }
}

fn tested_value(statement: &Stmt) -> Option<&Expr> {
    let StmtKind::Loop(Loop {
        counter: None,
        condition: Some(test),
        updates,
        tests_last: false,
        ..
    }) = &statement.kind
    else {
        return None;
    };
    let ExprKind::Unary(UnaryOp::Not, is_null) = &test.bare().kind else {
        return None;
    };
    let ExprKind::IsNull(tested) = &is_null.bare().kind else {
        return None;
    };
    updates.is_empty().then(|| tested.bare())
}

/// Changes the loop of `variable`, which is used nowhere else, if it has one of the two forms.
fn rewrite(world: &mut World, body: &mut Vec<Stmt>, variable: LocalId) {
    let declares = |statement: &Stmt| {
        matches!(statement.kind, StmtKind::Declare(local, _)
        if local == variable)
    };
    let is_its_loop = |statement: &Stmt| tested_variable(statement) == Some(variable);
    // A parameter has no declaration.
    let Some(first_value) = first_value(body, variable) else {
        return;
    };
    let mut changed = None;
    for part in Part::Block(body).all() {
        if let Part::Block(block) = part
            && let Some(position) = block.iter().position(is_its_loop)
        {
            let follows_declaration = code_in(&block[..position])
                .next_back()
                .is_some_and(declares);
            changed = next_and_body(
                &block[position],
                variable,
                first_value.filter(|_| follows_declaration),
            )
            .filter(|_| {
                follows_declaration || first_value.is_none_or(|value| value.literal().is_some())
            });
        }
    }
    let Some((next, rest)) = changed else { return };
    PartMut::Block(body).change_all(&mut |part| {
        if let PartMut::Block(block) = part {
            block.retain(|statement| !declares(statement));
        }
    });
    PartMut::Block(body).change_all(&mut |part| {
        if let PartMut::Stmt(statement) = part
            && is_its_loop(statement)
            && let StmtKind::Loop(repeated) = &mut statement.kind
        {
            let is_null = ExprKind::IsNull(Box::new(world.local(variable))).typed(Ty::BOOLEAN);
            let leave = vec![StmtKind::Break(repeated.label).at(statement.origin)];
            let start = [
                StmtKind::Declare(variable, Some(next.clone())),
                StmtKind::If(is_null, leave, Vec::new()),
            ];
            repeated.condition = None;
            repeated.body = start
                .map(|kind| kind.at(statement.origin))
                .into_iter()
                .chain(rest.clone())
                .collect();
        }
    });
}

/// What the declaration of `variable` gives it. It is `None` if `body` has no such declaration.
fn first_value(body: &[Stmt], variable: LocalId) -> Option<Option<&Expr>> {
    Part::Block(body)
        .statements()
        .into_iter()
        .find_map(|kind| match kind {
            StmtKind::Declare(local, value) if *local == variable => Some(value.as_ref()),
            _ => None,
        })
}

/// The value that each round of the loop starts with, and what the round then does. `just_before` is
/// the value that `variable` gets right before the loop.
fn next_and_body(
    statement: &Stmt,
    variable: LocalId,
    just_before: Option<&Expr>,
) -> Option<(Expr, Vec<Stmt>)> {
    let StmtKind::Loop(repeated) = &statement.kind else {
        return None;
    };
    if let ExprKind::Assign(assignment) = &tested_value(statement)?.kind {
        let reads_itself = Part::Expr(&assignment.value)
            .expressions()
            .any(|value| value.is_local(variable));
        let loses_nothing = just_before.is_none_or(|value| value.literal().is_some());
        return (loses_nothing && !reads_itself && !assignment.is_compound())
            .then(|| ((*assignment.value).clone(), repeated.body.clone()));
    }
    let (last, rest) = repeated.body.split_last()?;
    let again = last
        .assignment()
        .filter(|again| again.target.is_local(variable))?;
    let can_skip_it = Part::Block(rest)
        .statements()
        .iter()
        .any(|kind| matches!(kind, StmtKind::Continue(label) if *label == repeated.label));
    (!can_skip_it && is_same_call(just_before?, &again.value))
        .then(|| ((*again.value).clone(), rest.to_vec()))
}

/// Whether both call one method of the library on one variable, with no arguments.
fn is_same_call(one: &Expr, other: &Expr) -> bool {
    let parts = |value: &Expr| match &value.bare().kind {
        ExprKind::Library(call) if call.arguments.is_empty() => {
            Some((call.row.name, call.receiver.as_ref()?.local()?))
        }
        _ => None,
    };
    parts(one).is_some() && parts(one) == parts(other)
}

#[test]
fn a_variable_that_is_used_after_its_loop_stays_outside() {
    let java = r#"class A { String f(java.io.BufferedReader in) throws Exception {
        String a = null; while ((a = in.readLine()) != null) { f(in); }
        String b = in.readLine(); while (b != null) { f(in); b = in.readLine(); }
        String c = in.readLine(); while (c != null) { if (c.isEmpty()) continue; c = in.readLine(); }
        String d; while ((d = in.readLine()) != null) { if (d.isEmpty()) break; }
        return d;
    } }"#;
    crate::port::tests::java_text::check(
        &[desugar],
        java,
        expect_test::expect![[r#"
        class A {
            f(Input in) {
                for (; ; ) {
                    String a = in.readLine();
                    if (a == null) { break; }
                    this.f(in);
                }
                for (; ; ) {
                    String b = in.readLine();
                    if (b == null) { break; }
                    this.f(in);
                }
                String c = in.readLine();
                for (; !(c == null); ) {
                    if (c.isEmpty()) { continue; }
                    c = in.readLine();
                }
                String d;
                for (; !(d = in.readLine() == null); ) {
                    if (d.isEmpty()) { break; }
                }
                return d;
            }
        }
    "#]],
    );
}
