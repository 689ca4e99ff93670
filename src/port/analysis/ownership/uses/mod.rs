//! What a body does with each value, as a list in the order in which it is written. This is the only
//! part of the analysis that knows each kind of statement and expression.

mod operations;

use super::paths::{Step, uncast};
use super::{Access, Plan};
use crate::port::ir::*;

pub struct Use<'a> {
    pub kind: UseKind<'a>,
    pub origin: Origin,
}

pub enum UseKind<'a> {
    /// A value is moved or copied out of a place expression.
    Take(&'a Expr),
    /// A value is used where it is.
    Borrow(&'a Expr, Access),
    Overwrite(LocalId),
    /// A field or an element is assigned this value.
    Set(&'a Expr, &'a Expr),
    /// An object goes from the first place to the second.
    Flow(&'a Ty, &'a Ty),
    /// A second reference is made to every value of this type that is at hand.
    Copy(&'a Ty),
    /// The result of a cast to a subclass is kept.
    KeepCast(&'a Ty),
    /// A lambda captures this variable, or else `this`.
    Capture(Option<LocalId>),
    /// This variable refers to an item that stays in its collection.
    Item(LocalId),
    /// A variable borrows this value. A `RefCell` could stay borrowed for it during these statements.
    Lend {
        to: LocalId,
        value: &'a Expr,
        during: Option<&'a [Stmt]>,
    },
    /// A loop goes through a collection. It lasts from the use at this position until now.
    Loop {
        item: LocalId,
        items: &'a Expr,
        body: &'a [Stmt],
        start: usize,
    },
    /// The uses from this position until now may be repeated.
    Repeat(usize),
    /// These operands are all borrowed while `code` runs. Its lambdas have the uses from `start` on.
    Call {
        code: Part<'a>,
        operands: Vec<(&'a Expr, Access)>,
        start: usize,
    },
}

static NOWHERE: Ty = Ty::VOID;

struct Walk<'p, 'a> {
    plan: &'p Plan<'a>,
    uses: Vec<Use<'a>>,
    origin: Origin,
    /// Where a `return` puts its value, and where a `yield` does.
    returned: &'a Ty,
    yielded: &'a Ty,
    lends_result: bool,
}

impl<'a> Plan<'a> {
    pub(super) fn uses_in(&self, id: MethodId) -> Vec<Use<'a>> {
        let method = &self.world.methods[id];
        let mut walk = Walk {
            plan: self,
            uses: Vec::new(),
            origin: method.origin,
            returned: &method.result,
            yielded: &method.result,
            lends_result: self.lends_result(id),
        };
        match (
            self.returned_field(id),
            only_result_among_comments(&method.body),
        ) {
            // A call of a getter counts as a use of its field.
            (Some(_), Some(field)) => walk.note(UseKind::Flow(&field.bare().ty, &method.result)),
            _ => walk.block(&method.body),
        }
        walk.uses
    }

    /// The uses in a piece of code, for a question that needs neither their lines nor their flows.
    pub(super) fn uses_of<'e>(&self, code: Part<'e>) -> Vec<Use<'e>>
    where
        'a: 'e,
    {
        let origin = self
            .world
            .classes
            .values()
            .next()
            .expect("a program has a class")
            .origin;
        let mut walk = Walk {
            plan: self,
            uses: Vec::new(),
            origin,
            returned: &NOWHERE,
            yielded: &NOWHERE,
            lends_result: false,
        };
        walk.part(code);
        walk.uses
    }
}

impl<'a> Walk<'_, 'a> {
    fn note(&mut self, kind: UseKind<'a>) {
        self.uses.push(Use {
            kind,
            origin: self.origin,
        });
    }

    fn block(&mut self, statements: &'a [Stmt]) {
        for statement in statements {
            self.origin = statement.origin;
            self.statement(statement);
        }
    }

    fn statement(&mut self, statement: &'a Stmt) {
        let start = self.uses.len();
        match &statement.kind {
            StmtKind::Expr(Expr {
                kind: ExprKind::Assign(assignment),
                ..
            }) => self.assign(assignment),
            StmtKind::Expr(value) => self.borrow_or_continue(value, Access::Read),
            StmtKind::Declare(local, Some(value)) if self.plan.can_be_alias(*local, value) => {
                self.lend(*local, value, None)
            }
            StmtKind::Declare(local, Some(value)) => {
                self.store(value, &self.plan.world.locals[*local].ty)
            }
            StmtKind::Return(Some(value)) if self.lends_result => {
                self.note(UseKind::Flow(&uncast(value).ty, self.returned));
                self.inspect(value);
            }
            StmtKind::Return(Some(value)) => self.store(value, self.returned),
            StmtKind::Yield(_, value) => self.store(value, self.yielded),
            StmtKind::If(condition, then, otherwise) => {
                self.condition(condition, then);
                self.block(then);
                self.block(otherwise);
            }
            StmtKind::ForEach {
                item, items, body, ..
            } => self.for_each(*item, items, body),
            StmtKind::Construct(constructor, arguments) => {
                self.call(Part::Stmt(statement), *constructor, None, arguments)
            }
            StmtKind::Loop(_) => {
                self.take_parts(Part::Stmt(statement));
                self.note(UseKind::Repeat(start));
            }
            _ => self.take_parts(Part::Stmt(statement)),
        }
    }

    /// The condition of an `if`, whose patterns can hold a borrow for the whole of `then`.
    fn condition(&mut self, test: &'a Expr, then: &'a [Stmt]) {
        match &test.bare().kind {
            ExprKind::InstanceOf(value, _, Some(local)) => self.pattern(*local, value, Some(then)),
            _ => self.take(test),
        }
    }

    fn pattern(&mut self, local: LocalId, value: &'a Expr, during: Option<&'a [Stmt]>) {
        let ty = &self.plan.world.locals[local].ty;
        if self.plan.is_taken(local) {
            self.store(value, ty);
            self.note(UseKind::KeepCast(ty));
        } else {
            self.lend(local, value, during);
        }
    }

    fn lend(&mut self, to: LocalId, value: &'a Expr, during: Option<&'a [Stmt]>) {
        self.borrow(value, self.plan.access_through(self.plan.variable(to)));
        self.note(UseKind::Lend { to, value, during });
    }

    fn for_each(&mut self, item: LocalId, items: &'a Expr, body: &'a [Stmt]) {
        let (plan, declared) = (self.plan, &self.plan.world.locals[item]);
        self.note(UseKind::Flow(&items.ty.arguments()[0], &declared.ty));
        let is_borrowed = plan.is_stored(uncast(items)) && !plan.consumes(item, items);
        if !is_borrowed {
            self.take(items);
        } else if declared.is_reassigned
            || plan.loops_over_copy(item)
            || plan.facts.changes_contents(body, &items.ty)
        {
            self.borrow(items, Access::Read);
            self.note(UseKind::Copy(&declared.ty));
        } else {
            self.borrow(items, plan.access_through(plan.variable(item)));
            self.note(UseKind::Item(item));
        }
        let (start, origin) = (self.uses.len(), self.origin);
        self.block(body);
        self.origin = origin;
        self.note(UseKind::Repeat(start));
        if is_borrowed {
            self.note(UseKind::Loop {
                item,
                items,
                body,
                start,
            });
        }
    }

    fn assign(&mut self, Assign { target, value, .. }: &'a Assign) {
        if Part::Expr(value)
            .expressions()
            .any(|part| matches!(part.kind, ExprKind::Previous))
        {
            self.note(UseKind::Borrow(target, Access::Read));
        }
        self.store(value, &target.ty);
        match &target.kind {
            ExprKind::Local(local) => self.note(UseKind::Overwrite(*local)),
            ExprKind::Field(holder, _) => {
                self.way_to(holder, Access::Write);
                self.note(UseKind::Set(target, value));
            }
            ExprKind::Index(..) => {
                self.way_to(target, Access::Write);
                self.note(UseKind::Set(target, value));
            }
            _ => {}
        }
    }

    fn store(&mut self, value: &'a Expr, place: &'a Ty) {
        self.note(UseKind::Flow(&value.ty, place));
        self.take(value);
    }

    fn take(&mut self, value: &'a Expr) {
        match &value.kind {
            ExprKind::Convert(inner) | ExprKind::Restricted(_, inner) => {
                self.store(inner, &value.ty)
            }
            ExprKind::Downcast(inner) => {
                self.store(inner, &value.ty);
                self.note(UseKind::KeepCast(&value.ty));
            }
            _ if self.plan.is_stored(value) => {
                self.way_to(value, Access::Read);
                self.note(UseKind::Take(value));
            }
            _ => self.compute(value),
        }
    }

    fn take_parts(&mut self, code: Part<'a>) {
        for part in code.children() {
            match part {
                Part::Expr(Expr {
                    kind: ExprKind::Assign(assignment),
                    ..
                }) if matches!(code, Part::Stmt(_)) => self.assign(assignment),
                _ => self.part(part),
            }
        }
    }

    fn part(&mut self, part: Part<'a>) {
        match part {
            Part::Expr(value) => self.take(value),
            Part::Block(statements) => self.block(statements),
            Part::Stmt(statement) => self.statement(statement),
        }
    }

    fn borrow(&mut self, value: &'a Expr, access: Access) {
        self.way_to(value, access);
        self.note(UseKind::Borrow(value, access));
    }

    /// Like [`Self::borrow`], where a null is no error. A cast that lets a null through gives a value.
    fn inspect(&mut self, value: &'a Expr) {
        if matches!(value.bare().kind, ExprKind::Downcast(_))
            && self.plan.facts.is_optional(&value.bare().ty)
        {
            self.take(value);
        } else {
            self.borrow(value, Access::Read);
        }
    }

    /// Evaluates the access path of `value`: each index, and the value at its root.
    fn way_to(&mut self, value: &'a Expr, access: Access) {
        let value = uncast(value);
        let access = self
            .plan
            .access_to_holder(value, self.plan.access_to_slot(Step { value, access }));
        let Some(holder) = self.plan.holder(value) else {
            if !self.plan.is_stored(value) {
                self.take(value);
            }
            return;
        };
        if let ExprKind::Call(call) = &value.kind
            && self.plan.lends_result(call.method)
        {
            return self.call(
                Part::Expr(value),
                call.method,
                Some((holder, access.max(self.plan.least_access(call.method)))),
                &call.arguments,
            );
        }
        self.way_to(holder, access);
        match &value.kind {
            ExprKind::Index(_, index) => self.take(index),
            ExprKind::Library(call) => self.library_arguments(value, call),
            _ => {}
        }
    }
}
