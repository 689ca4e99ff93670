//! A variable that may be null is unwrapped once, where Java would first throw, and not at each use.
//! The rest of its block uses a new variable with the same name.

use super::Survey;
use super::dereferences::{Lookahead, dereferenced_by};
use crate::port::desugar::change_bodies;
use crate::port::ir::*;

/// Returns whether it has made any new variable.
pub fn rebind(world: &mut World, survey: &Survey) -> bool {
    let before = world.locals.len();
    change_bodies(world, |world, _, body| {
        let unwraps = |part| unwrapped_by(world, survey, part).is_some();
        if Part::Block(body).all().any(unwraps) {
            in_part(world, survey, PartMut::Block(body));
        }
    });
    world.locals.len() > before
}

/// An outer block comes first, so that the blocks inside it need no variable of their own.
fn in_part(world: &mut World, survey: &Survey, mut part: PartMut<'_>) {
    if let PartMut::Block(block) = &mut part {
        let mut position = 0;
        while position < block.len() {
            unwrap_in_declaration(world, survey, &mut block[position..]);
            if let Some(declaration) = unwrap_before(world, survey, &mut block[position..]) {
                block.insert(position, declaration);
            }
            position += 1;
        }
    }
    for child in part.children() {
        in_part(world, survey, child);
    }
}

/// The variable that `part` dereferences, if it may be null there.
fn unwrapped_by(world: &World, survey: &Survey, part: Part<'_>) -> Option<LocalId> {
    let value = dereferenced_by(world, part)?.bare();
    let local = value.local()?;
    (survey.may_be_null(&value.ty) && survey.may_be_null(&world.locals[local].ty)).then_some(local)
}

/// Unwraps the value of the declaration that starts `code`, if the rest throws at once for a null.
fn unwrap_in_declaration(world: &mut World, survey: &Survey, code: &mut [Stmt]) {
    if let [first, rest @ ..] = code
        && let StmtKind::Declare(variable, Some(value)) = &mut first.kind
        && survey.may_give_null(value)
        && can_unwrap(world, survey, *variable, rest, rest.len())
    {
        *variable = replace(world, *variable, rest);
        *value = unwrapped(world, value.clone(), *variable);
    }
}

/// The declaration that should stand before `code`, if its first statement unwraps a variable that
/// is needed again.
fn unwrap_before(world: &mut World, survey: &Survey, code: &mut [Stmt]) -> Option<Stmt> {
    let is_needed_again = |variable| {
        let dereferenced = Part::Block(code)
            .all()
            .filter_map(|part| dereferenced_by(world, part));
        dereferenced
            .filter(|value| value.local() == Some(variable))
            .nth(1)
            .is_some()
    };
    let old = (Part::Stmt(&code[0]).all())
        .filter_map(|part| unwrapped_by(world, survey, part))
        .find(|&variable| {
            can_unwrap(world, survey, variable, code, 1) && is_needed_again(variable)
        })?;
    let new = replace(world, old, code);
    let value = unwrapped(world, world.local(old), new);
    Some(StmtKind::Declare(new, Some(value)).at(code[0].origin))
}

/// Whether `variable` keeps its value in `code`, and the first `count` statements throw for a null.
fn can_unwrap(
    world: &World,
    survey: &Survey,
    variable: LocalId,
    code: &[Stmt],
    count: usize,
) -> bool {
    let lookahead = Lookahead {
        world,
        survey,
        variable,
        whole: None,
    };
    lookahead.throws_at_once(&code[..count]) && !Part::Block(code).assigns(variable)
}

/// Makes `code` use a new variable, which is never null, in place of `old`.
fn replace(world: &mut World, old: LocalId, code: &mut [Stmt]) -> LocalId {
    let ty = world.reference(world.locals[old].ty.kind.clone());
    world.flows.rule_out(ty.null);
    let new = world.new_local(&world.locals[old].name.clone(), ty);
    for statement in code {
        PartMut::Stmt(statement).change_expressions(|value| {
            if value.is_local(old) {
                value.kind = ExprKind::Local(new);
            }
        });
    }
    new
}

/// `value`, as the type of `variable`.
fn unwrapped(world: &World, value: Expr, variable: LocalId) -> Expr {
    let inner = match value.kind {
        ExprKind::Convert(inner) => inner,
        _ => Box::new(value),
    };
    ExprKind::Convert(inner).typed(world.locals[variable].ty.clone())
}
