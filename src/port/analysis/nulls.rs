//! Nullability analysis: where a null can occur. Only those places get an `Option`.

use std::collections::{BTreeSet, HashMap};

use super::effects::{Effects, Location};
use super::hierarchy::Hierarchy;
use crate::port::ir::*;

/// How many calls deep a constructor is followed, to see which fields it sets.
const MAX_CALLS: usize = 8;

pub fn nullable(
    world: &mut World,
    hierarchy: &Hierarchy,
    effects: &Effects,
) -> HashMap<NullVar, Origin> {
    let mut unset = BTreeSet::new();
    for (id, method) in world
        .methods
        .iter()
        .filter(|(_, method)| method.role == Role::Constructor)
    {
        if !world.classes[method.class].is_abstract && !world.is_enum(method.class) {
            let chain = world
                .superclasses(method.class)
                .flat_map(|class| &world.classes[class].fields);
            let fields = chain
                .copied()
                .filter(|&field| !world.fields[field].is_static)
                .collect();
            let mut scan = Scan {
                world,
                hierarchy,
                effects,
                class: method.class,
                read_early: &mut unset,
                running: Vec::new(),
                is_known_outside: false,
            };
            let left = scan.method(id, fields);
            unset.extend(left);
        }
    }
    for field in unset {
        let Field { ty, origin, .. } = &world.fields[field];
        world.flows.add_null(ty.null, *origin);
    }
    world.flows.nullable()
}

/// Follows a constructor, to find the fields that can be read before they are set.
struct Scan<'a> {
    world: &'a World,
    hierarchy: &'a Hierarchy,
    effects: &'a Effects,
    class: ClassId,
    read_early: &'a mut BTreeSet<FieldId>,
    /// The methods that are being followed.
    running: Vec<MethodId>,
    /// Whether the object may have escaped to other code.
    is_known_outside: bool,
}

/// The fields that may not have been set yet.
type Unset = BTreeSet<FieldId>;

impl Scan<'_> {
    fn method(&mut self, method: MethodId, unset: Unset) -> Unset {
        let mut at_returns = Unset::new();
        self.running.push(method);
        let at_end = self.block(&self.world.methods[method].body, unset, &mut at_returns);
        self.running.pop();
        &at_end | &at_returns
    }

    fn block(&mut self, statements: &[Stmt], mut unset: Unset, at_returns: &mut Unset) -> Unset {
        for statement in statements {
            match &statement.kind {
                _ if let Some(field) = statement
                    .assignment()
                    .and_then(|store| store.target.own_field()) =>
                {
                    self.note_reads(Part::Stmt(statement), &unset);
                    unset.remove(&field);
                }
                StmtKind::Expr(Expr {
                    kind: ExprKind::Call(call),
                    ..
                }) if let Some(body) = self.body_of(call)
                    && !self.running.contains(&body) =>
                {
                    for argument in &call.arguments {
                        self.note_reads(Part::Expr(argument), &unset);
                    }
                    unset = self.method(body, unset);
                }
                StmtKind::Construct(method, _) if self.running.len() < MAX_CALLS * 4 => {
                    unset = self.method(*method, unset)
                }
                StmtKind::If(condition, then, otherwise) => {
                    self.note_reads(Part::Expr(condition), &unset);
                    unset = &self.block(then, unset.clone(), at_returns)
                        | &self.block(otherwise, unset, at_returns);
                }
                // Whoever ports this statement may leave any field without a value, except a final one.
                StmtKind::Unported(_) => unset.retain(|&field| !self.world.fields[field].is_final),
                StmtKind::Block(None, body) => unset = self.block(body, unset, at_returns),
                _ => {
                    let part = Part::Stmt(statement);
                    self.note_reads(part, &unset);
                    if part
                        .statements()
                        .iter()
                        .any(|kind| matches!(kind, StmtKind::Return(_)))
                    {
                        at_returns.extend(&unset);
                    }
                    if part.never_completes() {
                        return Unset::new();
                    }
                }
            }
        }
        unset
    }

    /// The body that `call` runs, if it is called on the object that is being built.
    fn body_of(&self, call: &Call) -> Option<MethodId> {
        call.receiver
            .as_ref()
            .filter(|receiver| receiver.is_this() && self.running.len() < MAX_CALLS)?;
        match call.is_super {
            true => Some(call.method),
            false => self
                .hierarchy
                .implementation(self.world, self.class, call.method),
        }
    }

    fn note_reads(&mut self, part: Part<'_>, unset: &Unset) {
        let is_this = |value: &&Expr| matches!(value.kind, ExprKind::This);
        let uses_of_this = part.expressions().filter(is_this).count();
        let own_fields = part.expressions().filter_map(|value| match &value.kind {
            ExprKind::Field(owner, field) if owner.is_this() => Some(*field),
            _ => None,
        });
        let named: Vec<FieldId> = own_fields.collect();
        self.is_known_outside |= uses_of_this > named.len();
        if uses_of_this > 0 || self.is_known_outside {
            let reads = self.effects.of(self.world, self.hierarchy, part).reads;
            // Code that does not know the object can only read the same field of another one.
            let is_read = |field: &&FieldId| {
                reads.contains(&Location::Field(**field))
                    && (self.is_known_outside || named.contains(field))
            };
            self.read_early.extend(unset.iter().filter(is_read));
        }
    }
}
