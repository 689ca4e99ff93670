//! An escape analysis. It marks the mutations of an object that is "alone", which means that no
//! alias can see them, as when a list is filled and only then passed on. If all mutations are of
//! that kind, a clone is still as good as the original.

mod fixtures;

use std::collections::{BTreeSet, HashSet};

use super::Facts;
use super::effects::Location;
use crate::port::ir::*;

/// The variables, and the fields of `this`, whose object has no other reference that can still be used.
type Alone = BTreeSet<Location>;

/// Returns the leaders of the groups of collections that only have such changes.
pub fn mark(facts: &mut Facts) -> HashSet<Group> {
    let mut at_start = fixtures::alone_at_start(facts);
    let (mut unseen, mut seen) = (HashSet::new(), HashSet::new());
    for id in facts.call_order.clone() {
        let start = at_start.remove(&id);
        let is_this_private = keeps_this_private(facts, id, start.is_some());
        let mut body = std::mem::take(&mut facts.world.methods[id].body);
        let mut walk = Walk::new(facts, is_this_private);
        walk.block(&mut body, &mut start.unwrap_or_default());
        unseen.extend(walk.unseen);
        seen.extend(walk.seen);
        facts.world.methods[id].body = body;
    }
    &unseen - &seen
}

/// Whether `this` has no alias when the method `id` starts, and does not escape from it.
fn keeps_this_private(facts: &Facts, id: MethodId, is_lone_test: bool) -> bool {
    let method = &facts.world.methods[id];
    let is_first = method.role == Role::Constructor
        && facts.world.classes[method.class].superclass.is_none()
        && !facts.world.delegates(id);
    (is_first || is_lone_test) && Part::Block(&method.body).uses_only_fields_of_this()
}

struct Walk<'a> {
    facts: &'a Facts,
    /// Whether `this` has not escaped, so that a call cannot reach its fields.
    is_this_private: bool,
    unseen: HashSet<Group>,
    seen: HashSet<Group>,
}

impl<'a> Walk<'a> {
    fn new(facts: &'a Facts, is_this_private: bool) -> Self {
        Self {
            facts,
            is_this_private,
            unseen: HashSet::new(),
            seen: HashSet::new(),
        }
    }

    fn block(&mut self, statements: &mut [Stmt], alone: &mut Alone) {
        for statement in statements {
            let made = match &statement.kind {
                StmtKind::Declare(local, Some(value)) => {
                    is_new(value).then_some(Location::Variable(*local))
                }
                _ => statement
                    .assignment()
                    .filter(|store| is_new(&store.value))
                    .and_then(|store| holder(&store.target)),
            };
            // The parts of a statement may run in any order or several times. So an object that
            // escapes anywhere in the statement counts as aliased from its start.
            for lost in self.lost_in(Part::Stmt(statement), alone) {
                alone.remove(&lost);
            }
            self.inside(PartMut::Stmt(statement), alone);
            alone.extend(made);
        }
    }

    fn inside(&mut self, mut code: PartMut<'_>, alone: &Alone) {
        match &mut code {
            PartMut::Block(statements) => return self.block(statements, &mut alone.clone()),
            PartMut::Expr(value) => self.mark_change(value, alone),
            PartMut::Stmt(_) => {}
        }
        for part in code.children() {
            self.inside(part, alone);
        }
    }

    fn mark_change(&mut self, value: &mut Expr, alone: &Alone) {
        let may_change = matches!(&value.kind, ExprKind::Call(call)
            if call.receiver.as_deref().and_then(holder).is_some_and(|held| alone.contains(&held)))
            && self
                .facts
                .footprint(Part::Expr(value))
                .writes
                .iter()
                .any(|written| matches!(written, Location::Field(_) | Location::Contents(_)));
        let changed = match &mut value.kind {
            ExprKind::Call(call) if may_change => call.receiver.as_deref_mut(),
            ExprKind::Library(call) if call.row.changes() => call.receiver.as_deref_mut(),
            ExprKind::Assign(store) => match &mut store.target.kind {
                ExprKind::Index(whole, _) | ExprKind::Field(whole, _) => Some(&mut **whole),
                _ => None,
            },
            _ => None,
        };
        let Some(mut changed) = changed else { return };
        let is_alone = holder(changed).is_some_and(|held| alone.contains(&held));
        let group = changed
            .ty
            .group()
            .map(|group| self.facts.world.flows.leader(group));
        if is_alone {
            &mut self.unseen
        } else {
            &mut self.seen
        }
        .extend(group);
        changed.ty.is_alone = is_alone;
        while let ExprKind::Convert(inner) = &mut changed.kind {
            changed = inner;
            changed.ty.is_alone = is_alone;
        }
    }

    /// Those that are `alone` now, and that may have a second reference or another object after `code` has run.
    fn lost_in(&self, code: Part<'_>, alone: &Alone) -> Vec<Location> {
        if alone.is_empty() {
            return Vec::new();
        }
        let mut lost = Vec::new();
        note_escapes(code, &mut lost);
        let runs_code = |part: Part<'_>| !super::call_graph::callees(self.facts, part).is_empty();
        let names_another_owner = |value: &Expr| {
            matches!(&value.kind, ExprKind::Field(owner, field)
            if !owner.is_this() && alone.contains(&Location::Field(*field)))
        };
        if !self.is_this_private
            && (code.all().any(runs_code) || code.expressions().any(names_another_owner))
        {
            lost.extend(
                alone
                    .iter()
                    .filter(|held| matches!(held, Location::Field(_))),
            );
        }
        lost
    }
}

fn holder(value: &Expr) -> Option<Location> {
    let (local, field) = (
        value.local().map(Location::Variable),
        value.own_field().map(Location::Field),
    );
    local
        .or(field)
        .filter(|_| !matches!(value.kind, ExprKind::Restricted(..)))
}

fn is_new(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Convert(inner) => is_new(inner),
        ExprKind::New(..) | ExprKind::NewArray(_) | ExprKind::Items(_) => true,
        ExprKind::Library(call) => {
            let is_collection = value
                .ty
                .lib()
                .is_some_and(|lib| lib.is_sequence() || matches!(lib, Lib::Set | Lib::Map));
            is_collection && matches!(call.row.name, "Collection" | "Map" | "Reserved" | "copyOf")
        }
        _ => false,
    }
}

/// Adds each variable or field whose object may escape in `code`. Any use counts, other than to
/// read the object or to change it in place.
fn note_escapes(code: Part<'_>, lost: &mut Vec<Location>) {
    let mut parts = code.children();
    let is_held = |part: &Part<'_>| matches!(part, Part::Expr(value) if holder(value).is_some());
    let stays = match code {
        Part::Stmt(Stmt {
            kind: StmtKind::ForEach { .. },
            ..
        }) => 1,
        Part::Expr(value) if let Some(held) = holder(value) => return lost.push(held),
        Part::Expr(value) => match &value.kind {
            ExprKind::Lambda(_) => return lost.extend(value_holders(code)),
            ExprKind::Format(_)
            | ExprKind::Print { .. }
            | ExprKind::Equals(..)
            | ExprKind::IsNull(_) => parts.len(),
            ExprKind::Field(..) | ExprKind::Index(..) => 1,
            ExprKind::Call(call) => usize::from(call.receiver.is_some()),
            // A view or an iterator is a second reference.
            ExprKind::Library(call) => usize::from(
                call.receiver.is_some() && (value.ty.lib().is_none() || call.row.gives_an_item()),
            ),
            _ => 0,
        },
        _ => 0,
    };
    let rest = parts.split_off(stays);
    for part in parts.into_iter().filter(|part| !is_held(part)).chain(rest) {
        note_escapes(part, lost);
    }
}

fn value_holders(code: Part<'_>) -> impl Iterator<Item = Location> {
    code.expressions().filter_map(holder)
}
