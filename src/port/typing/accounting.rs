//! Makes sure that no Java vanishes while it is typed.
//!
//! Each statement, call, `new` and assignment must end in the [`World`], in a gap, or in an omission
//! with a reason. One that does not is a construct which we forgot, and it becomes a gap.

use std::collections::HashSet;
use std::ops::Range;

use super::Typer;
use crate::java::syntax::Node;
use crate::port::ir::*;

/// What typing has done with the syntax so far. A node is known by its file and its bytes.
#[derive(Default)]
pub struct Ledger {
    /// The calls, creations and assignments that have been typed.
    read: HashSet<(UnitId, Range<usize>)>,
    /// The nodes that need no code, with all that is inside them.
    excused: HashSet<(UnitId, Range<usize>)>,
    /// The effects of the statements that are being typed, each with its bytes.
    effects: Vec<(Effect, Range<usize>)>,
}

/// What an expression does that must not be lost.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Runs(MethodId),
    Assigns,
}

impl Ledger {
    pub fn excuse(&mut self, unit: UnitId, span: Range<usize>) {
        self.effects.retain(|(_, inner)| !is_inside(inner, &span));
        self.excused.insert((unit, span));
    }
}

impl Effect {
    fn of(value: &Expr) -> Option<Self> {
        match &value.bare().kind {
            ExprKind::Call(Call { method, .. }) | ExprKind::New(method, _) => {
                Some(Self::Runs(*method))
            }
            ExprKind::Assign(_) => Some(Self::Assigns),
            ExprKind::Downcast(inner) | ExprKind::After(_, inner) => Self::of(inner),
            _ => None,
        }
    }
}

impl<'a> Typer<'a> {
    /// Notes that `node` has been typed as `value`.
    pub fn note_typed(&mut self, node: Node<'a>, value: &Expr) {
        if has_effect(node) {
            self.note_read(node);
            let effect = Effect::of(value).map(|effect| (effect, node.span()));
            self.ledger.effects.extend(effect);
        }
    }

    /// Notes that `node` has become a part of something else, as `Collectors.toList()` does.
    pub fn note_read(&mut self, node: Node<'_>) {
        let unit = self.body().origin.unit;
        self.ledger.read.insert((unit, node.span()));
    }

    /// Notes that nothing inside `node` has an effect, or that other code already has that effect.
    pub fn excuse(&mut self, node: Node<'_>) {
        self.ledger.excuse(self.body().origin.unit, node.span());
    }

    /// Leaves `node` out on purpose. The crate's README gives the `reason`.
    pub fn omit(&mut self, node: Node<'_>, reason: &'static str) {
        self.excuse(node);
        let (unit, line) = (self.body().origin.unit, node.line().line);
        let origin = Origin { unit, line };
        self.world.omissions.push(Omission { origin, reason });
    }

    /// The statement that `work` makes of `node`, or a gap if that has lost a part of `node`.
    pub fn accounted(&mut self, node: Node<'_>, work: impl FnOnce(&mut Self) -> Stmt) -> Stmt {
        let before = self.ledger.effects.len();
        let mut statement = work(self);
        let before = before.min(self.ledger.effects.len());
        let typed = self.ledger.effects.split_off(before);
        if stops_or_says_why(&statement) {
            return statement;
        }
        let (whole, unit) = (Part::Stmt(&statement), statement.origin.unit);
        let kept: Vec<Effect> = whole.expressions().filter_map(Effect::of).collect();
        let dropped = typed
            .into_iter()
            .find(|(effect, span)| is_inside(span, &statement.span) && !kept.contains(effect))
            .map(|(_, span)| node.covering(&span));
        let inner = spans_in(whole);
        let unread = || (node.children()).find_map(|part| self.forgotten_in(part, unit, &inner));
        if let Some(lost) = dropped.or_else(unread) {
            statement.kind = StmtKind::Unported(forgotten(lost));
        }
        statement
    }

    /// Checks each member of each class, when all the methods have been typed.
    pub fn account_for_members(&mut self) {
        let classes: Vec<ClassId> = self.world.classes.iter().map(|(id, _)| id).collect();
        for id in classes {
            let class = &self.world.classes[id];
            let bodies = (class.methods.iter()).map(|&method| &self.world.methods[method].body);
            let written = bodies
                .flat_map(|body| spans_in(Part::Block(body)))
                .collect();
            let unit = class.origin.unit;
            for member in self.member_nodes(id) {
                if let Some(lost) = self.forgotten_in(member, unit, &written) {
                    self.stop_member(id, member, forgotten(lost));
                }
            }
        }
    }

    fn stop_member(&mut self, class: ClassId, member: Node<'a>, gap: Gap) {
        let class = &mut self.world.classes[class];
        let is_it = |&method: &MethodId| {
            let method = &self.world.methods[method];
            let runs = method.role != Role::Constructor || class.kind != ClassKind::Enum;
            runs && method.span == Some(member.span())
        };
        if let Some(method) = class.methods.iter().copied().find(is_it) {
            let method = &mut self.world.methods[method];
            method.body = vec![Stmt {
                kind: StmtKind::Unported(gap),
                origin: method.origin,
                span: member.span(),
            }];
        } else if member.kind() == "static_initializer" {
            // The next round of typing gives the class a function that runs all its static code.
            class.has_loose_start = true;
        } else {
            class.forgotten.get_or_insert(gap);
        }
    }

    /// The first piece of `node` that is not accounted for. `written` has the bytes of the
    /// statements that are in the port. Each of those has accounted for its own parts.
    fn forgotten_in<'n>(
        &self,
        node: Node<'n>,
        unit: UnitId,
        written: &HashSet<Range<usize>>,
    ) -> Option<Node<'n>> {
        let key = (unit, node.span());
        if written.contains(&key.1) || self.ledger.excused.contains(&key) {
            return None;
        }
        if is_simple_statement(node) || has_effect(node) && !self.ledger.read.contains(&key) {
            return Some(node);
        }
        // A class of the program accounts for its own members.
        let is_class = self.classes_by_place.contains_key(&key);
        let parts = node.children();
        parts
            .filter(|part| !is_class || part.kind() == "argument_list")
            .find_map(|part| self.forgotten_in(part, unit, written))
    }
}

fn has_effect(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "method_invocation"
            | "object_creation_expression"
            | "assignment_expression"
            | "update_expression"
    )
}

/// Whether `node` is a statement that does something itself, and not only through those inside it.
fn is_simple_statement(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "expression_statement"
            | "assert_statement"
            | "continue_statement"
            | "return_statement"
            | "throw_statement"
            | "yield_statement"
    )
}

fn stops_or_says_why(statement: &Stmt) -> bool {
    match &statement.kind {
        StmtKind::Unported(_) | StmtKind::Comment(_) => true,
        StmtKind::Declare(_, Some(value)) => matches!(value.kind, ExprKind::Unported(_)),
        _ => false,
    }
}

/// The bytes of each statement inside `code`.
fn spans_in(code: Part<'_>) -> HashSet<Range<usize>> {
    let span = |part| match part {
        Part::Stmt(statement) => Some(statement.span.clone()),
        _ => None,
    };
    code.all().skip(1).filter_map(span).collect()
}

fn is_inside(inner: &Range<usize>, outer: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

fn forgotten(lost: Node<'_>) -> Gap {
    let first_line = lost.text().lines().next().unwrap_or_default();
    Topic::Skeleton.gap(format!(
        "the port has no place for `{first_line}`, on line {}",
        lost.line().line
    ))
}
