//! A forward data-flow analysis of each body. It finds the reads of a variable or a field that
//! cannot give null: the place has been tested, assigned or dereferenced, and nothing since can
//! have changed it.

use std::collections::{BTreeSet, HashSet};

use super::Survey;
use super::dereferences::dereferenced_by;
use crate::port::analysis::effects::Location;
use crate::port::ir::*;

pub fn rule_out_nulls(world: &mut World, survey: &Survey) {
    let cleared = world
        .expressions()
        .filter_map(|value| cleared_by(survey, value));
    let mut walk = Walk {
        world,
        survey,
        clearable: cleared.collect(),
        checked: Checked::new(),
        unchecked: HashSet::new(),
    };
    for method in world.methods.values() {
        walk.checked.clear();
        walk.part(Part::Block(&method.body));
    }
    let unchecked = walk.unchecked;
    world.flows.rule_out_reads_except(&unchecked);
}

/// The places that are not null. A field stands for a static field, or for a field of `this`.
type Checked = BTreeSet<Location>;

fn place_of(value: &Expr) -> Option<Location> {
    value.bare().ty.null?;
    match &value.bare().kind {
        ExprKind::Local(local) => Some(Location::Variable(*local)),
        ExprKind::Static(field) => Some(Location::Field(*field)),
        ExprKind::Assign(assignment) => place_of(&assignment.target),
        _ => value.own_field().map(Location::Field),
    }
}

/// The place into which `value` may store a null. A field may be that of any object.
fn cleared_by(survey: &Survey, value: &Expr) -> Option<Location> {
    match &value.kind {
        ExprKind::Assign(Assign { target, value, .. }) if survey.may_give_null(value) => {
            match target.kind {
                ExprKind::Field(_, field) => Some(Location::Field(field)),
                _ => place_of(target),
            }
        }
        _ => None,
    }
}

struct Walk<'a> {
    world: &'a World,
    survey: &'a Survey,
    /// The places into which any code may store a null.
    clearable: BTreeSet<Location>,
    checked: Checked,
    /// The types of all the expressions so far, apart from the checked reads.
    unchecked: HashSet<NullVar>,
}

impl Walk<'_> {
    fn part(&mut self, part: Part<'_>) {
        match part {
            Part::Block(_) => self.operands(part, usize::MAX),
            Part::Stmt(statement) => self.statement(statement),
            Part::Expr(value) => self.value(value),
        }
    }

    fn statement(&mut self, statement: &Stmt) {
        let whole = Part::Stmt(statement);
        match &statement.kind {
            StmtKind::Declare(local, first) => {
                self.operands(whole, 1);
                let place = Location::Variable(*local);
                self.checked.remove(&place);
                if first
                    .as_ref()
                    .is_some_and(|value| !self.survey.may_give_null(value))
                {
                    self.checked.insert(place);
                }
            }
            StmtKind::If(test, then, otherwise) => {
                self.choice(test, [Part::Block(then), Part::Block(otherwise)]);
            }
            StmtKind::Loop(java) => self.repeat(whole, java),
            StmtKind::ForEach { .. } | StmtKind::Switch(_) => self.in_any_order(whole, 1),
            StmtKind::Try(_) | StmtKind::Block(Some(_), _) => self.in_any_order(whole, 0),
            StmtKind::Construct(..) => self.call(whole),
            _ => self.operands(whole, usize::MAX),
        }
    }

    fn value(&mut self, value: &Expr) {
        let whole = Part::Expr(value);
        let is_checked = |read| place_of(read).is_some_and(|place| self.checked.contains(&place));
        match &value.kind {
            ExprKind::Local(_) if is_checked(value) => return,
            // A field is stored in an `Option`, and only a conversion can take it out of that.
            ExprKind::Convert(inner) if is_field(inner) && is_checked(inner) => {}
            ExprKind::Binary(BinaryOp::And | BinaryOp::Or, ..) => {
                let [if_true, if_false] = self.condition(value);
                self.checked = &if_true & &if_false;
            }
            ExprKind::Conditional(test, then, otherwise) => {
                self.choice(test, [Part::Expr(then), Part::Expr(otherwise)]);
            }
            ExprKind::Assert(test, _) => [self.checked, _] = self.condition(test),
            ExprKind::Assign(assignment) => {
                self.operands(whole, 2);
                self.checked
                    .retain(|&place| Some(place) != cleared_by(self.survey, value));
                if !self.survey.may_give_null(&assignment.value) {
                    self.checked.extend(place_of(&assignment.target));
                }
            }
            // A lambda may run at any later time, when only its variables are still the same.
            ExprKind::Lambda(lambda) => {
                let outside = self.checked.clone();
                self.checked
                    .retain(|place| matches!(place, Location::Variable(_)));
                self.part(Part::Block(&lambda.body));
                self.checked = outside;
            }
            ExprKind::Switch(_) => self.in_any_order(whole, 1),
            ExprKind::AssertThrows(..) => self.in_any_order(whole, 0),
            _ => self.call(whole),
        }
        self.unchecked.extend(value.ty.null);
    }

    /// Follows the first `count` children of `whole`.
    fn operands(&mut self, whole: Part<'_>, count: usize) {
        let mut dereferenced = dereferenced_by(self.world, whole);
        for child in whole.children().into_iter().take(count) {
            self.part(child);
            self.checked.extend(dereferenced.take().and_then(place_of));
        }
    }

    /// Follows code that may run any method after its operands.
    fn call(&mut self, whole: Part<'_>) {
        self.operands(whole, usize::MAX);
        self.forget_fields_cleared_in(whole);
    }

    /// What is checked after `test`, if it is true and if it is false.
    fn condition(&mut self, test: &Expr) -> [Checked; 2] {
        match &test.kind {
            ExprKind::Convert(inner) if inner.ty.null.is_none() => self.condition(inner),
            ExprKind::Unary(UnaryOp::Not, inner) => {
                let [if_true, if_false] = self.condition(inner);
                [if_false, if_true]
            }
            ExprKind::Binary(BinaryOp::And, left, right) => {
                let left_false;
                [self.checked, left_false] = self.condition(left);
                let [if_true, if_false] = self.condition(right);
                [if_true, &left_false & &if_false]
            }
            ExprKind::Binary(BinaryOp::Or, left, right) => {
                let left_true;
                [left_true, self.checked] = self.condition(left);
                let [if_true, if_false] = self.condition(right);
                [&left_true & &if_true, if_false]
            }
            kind => {
                self.value(test);
                let [mut if_true, mut if_false] = [self.checked.clone(), self.checked.clone()];
                match kind {
                    ExprKind::IsNull(value) => if_false.extend(place_of(value)),
                    ExprKind::InstanceOf(value, ..) => if_true.extend(place_of(value)),
                    _ => {}
                }
                [if_true, if_false]
            }
        }
    }

    fn choice(&mut self, test: &Expr, branches: [Part<'_>; 2]) {
        let mut ends = Vec::new();
        for (checked, branch) in self.condition(test).into_iter().zip(branches) {
            self.checked = checked;
            self.part(branch);
            if !branch.never_completes() {
                ends.push(std::mem::take(&mut self.checked));
            }
        }
        self.checked = ends.into_iter().reduce(|a, b| &a & &b).unwrap_or_default();
    }

    fn repeat(&mut self, whole: Part<'_>, java: &Loop) {
        self.operands(whole, usize::from(java.counter.is_some()));
        self.forget_cleared_in(whole);
        let always = self.checked.clone();
        let [if_true, if_false] = match &java.condition {
            Some(test) => self.condition(test),
            None => [always.clone(), always.clone()],
        };
        self.checked = if java.tests_last {
            always.clone()
        } else {
            if_true
        };
        self.part(Part::Block(&java.body));
        self.checked.clone_from(&always);
        for update in &java.updates {
            self.value(update);
        }
        self.checked = if whole.breaks_out_of(java.label) {
            always
        } else {
            if_false
        };
    }

    /// Follows code whose children, after the first `count`, may be skipped, repeated or left halfway.
    fn in_any_order(&mut self, whole: Part<'_>, count: usize) {
        self.operands(whole, count);
        self.forget_cleared_in(whole);
        let always = self.checked.clone();
        for child in whole.children().into_iter().skip(count) {
            self.part(child);
            self.checked.clone_from(&always);
        }
    }

    fn forget_cleared_in(&mut self, code: Part<'_>) {
        for value in code.expressions() {
            if let Some(place) = cleared_by(self.survey, value) {
                self.checked.remove(&place);
            }
        }
        self.forget_fields_cleared_in(code);
    }

    fn forget_fields_cleared_in(&mut self, code: Part<'_>) {
        let is_at_risk = |place: &Location| {
            matches!(place, Location::Field(_)) && self.clearable.contains(place)
        };
        if self.checked.iter().any(is_at_risk) {
            let written = self.survey.footprint(self.world, code).writes;
            self.checked
                .retain(|place| !is_at_risk(place) || !written.contains(place));
        }
    }
}

fn is_field(value: &Expr) -> bool {
    matches!(value.kind, ExprKind::Field(..) | ExprKind::Static(_))
}
