//! Makes sure that no Java vanishes while it is lowered.
//!
//! Each method and each statement must end as Rust, as a `todo!()`, or as an omission with a reason.
//! One that does not is a case which we forgot, and it becomes a `todo!()`.

use std::collections::{BTreeMap, HashSet};

use super::{Assembler, Context, Function};
use crate::port::ir::*;
use crate::port::rust::Crate;

impl Assembler<'_> {
    /// Checks that each method of the Java has its body in `modules`. Returns the classes that have one which does not.
    pub fn account_for_methods(&mut self, modules: &Crate) -> BTreeMap<ClassId, Gap> {
        let mut forgotten = BTreeMap::new();
        let items = modules.values().flatten();
        let with_members = items.flat_map(|item| item.members().iter().chain([item]));
        let written: HashSet<MethodId> = with_members.filter_map(|item| item.method).collect();
        for (id, method) in self.world.methods.iter() {
            let is_in_source = method.span.is_some() || matches!(method.role, Role::Initializer(_));
            let has_no_code = method.is_abstract || method.body.is_empty();
            if !is_in_source || has_no_code || written.contains(&id) {
                continue;
            }
            if let Some(reason) = self.context.reason_for_no_function(id) {
                let origin = method.origin;
                self.notes.omissions.push(Omission { origin, reason });
            } else {
                let reason = format!("the port has no place for the method `{}`", method.name);
                forgotten
                    .entry(method.class)
                    .or_insert(Topic::Skeleton.gap(reason));
            }
        }
        forgotten
    }
}

impl Function<'_> {
    /// Notes that `statement` has become Rust. The statements inside it are noted by themselves.
    pub fn note_lowered(&mut self, statement: &Stmt) {
        self.scope.accounted.insert(statement.span.clone());
    }

    /// Notes that all the statements in `code` are quoted beside a `todo!()`, or have their Rust
    /// elsewhere.
    pub fn account_for(&mut self, code: Part<'_>) {
        for statement in statements_in(code) {
            self.note_lowered(statement);
        }
    }

    /// Leaves `code` out on purpose. The crate's README gives the `reason`.
    pub fn omit(&mut self, code: Part<'_>, reason: &'static str) {
        self.account_for(code);
        if let Some(first) = statements_in(code).next() {
            let origin = first.origin;
            self.notes.omissions.push(Omission { origin, reason });
        }
    }

    /// Accounts for a `statement` that has become no Rust at all, if there is a reason for that.
    pub fn explain_absence(&mut self, statement: &Stmt) {
        match &statement.kind {
            StmtKind::Return(None) | StmtKind::If(..) => self.note_lowered(statement),
            StmtKind::Expr(value) if let Some(reason) = reason_for_no_code(value) => {
                self.omit(Part::Stmt(statement), reason);
            }
            _ => {}
        }
    }

    /// The gap for the first statement of the method `id` that is not accounted for.
    pub fn forgotten_statement(&self, id: MethodId) -> Option<(Gap, Origin)> {
        let mut statements = statements_in(Part::Block(&self.world.methods[id].body));
        let lost = statements.find(|statement| !self.scope.accounted.contains(&statement.span))?;
        let line = lost.origin.line;
        let reason = format!("the port has no place for the statement on line {line}");
        Some((Topic::Skeleton.gap(reason), lost.origin))
    }
}

impl Context<'_> {
    fn reason_for_no_function(&self, id: MethodId) -> Option<&'static str> {
        let method = &self.world.methods[id];
        if self.is_unused_hash(id) {
            Some("nothing asks for this hash")
        } else if method.is_serial_version() {
            Some("only Java's serialisation reads this field")
        } else if method.role == Role::Constructor && !self.has_struct(method.class) {
            Some("no object of this class is ever made")
        } else {
            None
        }
    }
}

/// The statements in `code` that are written in the source, apart from comments.
fn statements_in(code: Part<'_>) -> impl Iterator<Item = &Stmt> {
    code.all().filter_map(|part| match part {
        Part::Stmt(statement) if statement.span.is_empty() => None,
        Part::Stmt(statement) if matches!(statement.kind, StmtKind::Comment(_)) => None,
        Part::Stmt(statement) => Some(statement),
        Part::Expr(_) | Part::Block(_) => None,
    })
}

fn reason_for_no_code(value: &Expr) -> Option<&'static str> {
    match &value.bare().kind {
        ExprKind::After(_, last) => reason_for_no_code(last),
        ExprKind::Assert(..) => Some("this check cannot fail in Rust"),
        ExprKind::Unused(_) if value.ty.is_void() => {
            Some("this has no effect that the program can see")
        }

        _ => None,
    }
}
