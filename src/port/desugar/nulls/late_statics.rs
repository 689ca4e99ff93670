//! A static field often starts as null only because its value comes later. If the program can never
//! do anything with that null but throw, the field needs no `Option`. Reading it too early panics.

use std::collections::{BTreeSet, HashSet};

use super::Survey;
use super::dereferences::dereferenced_by;
use crate::port::analysis::call_order::callees;
use crate::port::analysis::effects::Location;
use crate::port::ir::*;

/// How many calls deep the scan goes, to see which fields are set.
const MAX_CALLS: usize = 8;

type Fields = BTreeSet<FieldId>;

/// Returns whether any static field was set late.
pub fn leave_unset(world: &mut World, survey: &Survey) -> bool {
    let late = late_fields(world);
    if late.is_empty() {
        return false;
    }
    let mut scan = Scan {
        world,
        survey,
        read_early: Fields::new(),
    };
    let set_at_start = scan.class_starts(&late);
    scan.entry_points(&late - &set_at_start);

    let null_is_seen = &scan.read_early & &fields_passed_on(world, survey);
    let vars: Vec<NullVar> = (late.difference(&null_is_seen))
        .filter_map(|&field| first_null(world, field))
        .collect();
    world.flows.rule_out(vars);
    true
}

/// The static fields that start as null, are assigned, and are never compared with null.
fn late_fields(world: &World) -> Fields {
    let (mut assigned, mut tested) = (Fields::new(), Fields::new());
    for value in world.expressions() {
        match &value.kind {
            ExprKind::Assign(assignment) => {
                assigned.extend(static_field(world, &assignment.target))
            }
            ExprKind::IsNull(inner) => tested.extend(static_field(world, inner)),
            _ => {}
        }
    }
    assigned.retain(|field| !tested.contains(field) && first_null(world, *field).is_some());
    assigned
}

fn first_null(world: &World, field: FieldId) -> Option<NullVar> {
    let value = only_result(&world.methods[world.fields[field].source?].body)?;
    value
        .bare()
        .ty
        .null
        .filter(|_| value.literal() == Some(&Literal::Null))
}

/// The static field that `value` is, perhaps through a getter.
fn static_field(world: &World, value: &Expr) -> Option<FieldId> {
    match &value.bare().kind {
        ExprKind::Static(field) => Some(*field),
        ExprKind::Call(call) => given_by(&world.methods[call.method]),
        ExprKind::After(_, last) => static_field(world, last),
        _ => None,
    }
}

/// The static field that `method` does nothing but return.
fn given_by(method: &Method) -> Option<FieldId> {
    match only_result(&method.body)?.bare().kind {
        ExprKind::Static(field) if method.is_static && method.role == Role::Plain => Some(field),
        _ => None,
    }
}

/// The static fields whose null some read could use without throwing.
fn fields_passed_on(world: &World, survey: &Survey) -> Fields {
    let methods = world
        .methods
        .values()
        .filter(|method| given_by(method).is_none());
    let mut passed_on = Fields::new();
    for part in methods.flat_map(|method| Part::Block(&method.body).all()) {
        // A field with conversions around it is judged once, by what uses the outermost of them.
        let skipped = match part {
            Part::Expr(value) if is_wrapper(value) => continue,
            Part::Expr(value) if let ExprKind::Assign(assignment) = &value.kind => {
                // `+=` shows a null string as "null".
                if assignment.is_compound() && assignment.target.ty.is_text() {
                    passed_on.extend(static_field(world, &assignment.target));
                }
                usize::from(!assignment.is_compound())
            }
            _ => usize::from(dereferenced_by(world, part).is_some()),
        };
        for child in part.children().into_iter().skip(skipped) {
            if let Part::Expr(value) = child
                && survey.may_give_null(value)
            {
                passed_on.extend(static_field(world, value));
            }
        }
    }
    passed_on
}

fn is_wrapper(value: &Expr) -> bool {
    matches!(
        value.kind,
        ExprKind::Convert(_) | ExprKind::Restricted(..) | ExprKind::After(..)
    )
}

/// Follows the code that runs first, to find the fields that can be read before they are set.
struct Scan<'a> {
    world: &'a World,
    survey: &'a Survey,
    read_early: Fields,
}

impl Scan<'_> {
    /// Returns the fields that the start of their class sets. It runs before any other use of them.
    fn class_starts(&mut self, late: &Fields) -> Fields {
        let (world, mut set) = (self.world, Fields::new());
        for (id, class) in world.classes.iter() {
            let Some(start) = class.start else { continue };
            let mut own = late.clone();
            own.retain(|&field| world.fields[field].class == id);
            // Its first statement only keeps it from running twice.
            let unset = self.block(&world.methods[start].body[1..], own.clone(), 0);
            set.extend(&own - &unset);
        }
        set
    }

    /// A program can begin at any method that the program itself does not call.
    fn entry_points(&mut self, unset: Fields) {
        let (world, hierarchy) = (self.world, &self.survey.hierarchy);
        let parts = world
            .methods
            .values()
            .flat_map(|method| Part::Block(&method.body).all());
        let called: HashSet<MethodId> = parts.flat_map(|part| callees(part, hierarchy)).collect();
        for (id, method) in world.methods.iter() {
            let mut unset = unset.clone();
            match method.role {
                Role::Plain | Role::Constructor if called.contains(&id) => continue,
                // The constructor of its class runs it.
                Role::BeforeEach | Role::BeforeAll | Role::Inlined => continue,
                Role::Test { .. } if let [only] = world.constructors_of(method.class)[..] => {
                    unset = self.block(&world.methods[only].body, unset, 0);
                }
                _ => {}
            }
            self.block(&method.body, unset, 0);
        }
    }

    /// Returns the fields that may still be unset afterwards.
    fn block(&mut self, statements: &[Stmt], mut unset: Fields, depth: usize) -> Fields {
        let mut at_first_return = None;
        for statement in statements.iter().flat_map(Stmt::as_steps) {
            if let Some(assignment) = statement.assignment()
                && let ExprKind::Static(field) = assignment.target.kind
            {
                self.note_reads(Part::Expr(&assignment.value), &unset);
                if assignment.is_compound() {
                    self.note_reads(Part::Expr(&assignment.target), &unset);
                }
                unset.remove(&field);
            } else if let StmtKind::Expr(value) = &statement.kind
                && let ExprKind::Call(call @ Call { receiver: None, .. }) = &value.kind
                && depth < MAX_CALLS
                && !unset.is_empty()
            {
                for argument in &call.arguments {
                    self.note_reads(Part::Expr(argument), &unset);
                }
                unset = self.block(&self.world.methods[call.method].body, unset, depth + 1);
            } else {
                self.note_reads(Part::Stmt(statement), &unset);
                let kinds = Part::Stmt(statement).statements();
                if kinds.iter().any(|kind| matches!(kind, StmtKind::Return(_))) {
                    at_first_return.get_or_insert_with(|| unset.clone());
                }
            }
        }
        at_first_return.unwrap_or(unset)
    }

    fn note_reads(&mut self, code: Part<'_>, unset: &Fields) {
        if !unset.is_subset(&self.read_early) {
            let reads = self.survey.footprint(self.world, code).reads;
            let is_read = |field: &&FieldId| reads.contains(&Location::Field(**field));
            self.read_early.extend(unset.iter().filter(is_read));
        }
    }
}
