//! Makes sure that no Java vanishes while it is typed.
//!
//! Each statement, call, `new` and assignment must end in the [`World`], in a gap, or in an omission
//! with a reason. One that does not is a construct which we forgot, and it becomes a gap.

mod enum_construction;

use std::collections::HashSet;
use std::ops::Range;

use super::BodyTyper;
use super::sources::Sources;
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
    /// Checks each member of each class, when all the bodies have been typed.
    pub fn check_members(mut self, sources: &Sources<'_>, world: &mut World) {
        for class in world.class_ids() {
            if world.is_enum(class) {
                enum_construction::omit(sources, world, &mut self, class);
            }
            let placed = Placed {
                sources,
                ledger: &self,
                unit: world.classes[class].origin.unit,
                statements: spans_in_class(world, class),
            };
            for member in sources.members(class) {
                if let Some(lost) = placed.forgotten_in(member) {
                    stop_member(world, class, member, forgotten(lost));
                }
            }
        }
    }

    fn excuse(&mut self, unit: UnitId, span: Range<usize>) {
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

impl<'a> BodyTyper<'a> {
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
        let unit = self.origin.unit;
        self.ledger.read.insert((unit, node.span()));
    }

    /// Notes that nothing inside `node` has an effect, or that other code already has that effect.
    pub fn excuse(&mut self, node: Node<'_>) {
        self.ledger.excuse(self.origin.unit, node.span());
    }

    /// Leaves `node` out on purpose. The crate's README gives the `reason`.
    pub fn omit(&mut self, node: Node<'_>, reason: &'static str) {
        self.excuse(node);
        let (unit, line) = (self.origin.unit, node.line().line);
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
        let placed = Placed {
            sources: self.sources,
            ledger: self.ledger,
            unit,
            statements: spans_in(whole),
        };
        let unread = || node.children().find_map(|part| placed.forgotten_in(part));
        if let Some(lost) = dropped.or_else(unread) {
            statement.kind = StmtKind::Unported(forgotten(lost));
        }
        statement
    }
}

/// The Java of one file that has found a place in the port.
struct Placed<'a> {
    sources: &'a Sources<'a>,
    ledger: &'a Ledger,
    unit: UnitId,
    /// The bytes of the statements that are in the port. Each has accounted for its own parts.
    statements: HashSet<Range<usize>>,
}

impl Placed<'_> {
    /// The first piece of `node` that is not accounted for.
    fn forgotten_in<'n>(&self, node: Node<'n>) -> Option<Node<'n>> {
        let key = (self.unit, node.span());
        if self.statements.contains(&key.1) || self.ledger.excused.contains(&key) {
            return None;
        }
        if is_simple_statement(node) || has_effect(node) && !self.ledger.read.contains(&key) {
            return Some(node);
        }
        // A class of the program accounts for its own members.
        let is_class = self.sources.class_declared_at(self.unit, node).is_some();
        node.children()
            .filter(|part| !is_class || part.kind() == "argument_list")
            .find_map(|part| self.forgotten_in(part))
    }
}

/// Whether `method` is kept. The constructors of an enum are typed only to learn what they store.
fn is_kept(world: &World, method: &Method) -> bool {
    method.role != Role::Constructor || !world.is_enum(method.class)
}

/// The bytes of all the statements of `class`.
fn spans_in_class(world: &World, class: ClassId) -> HashSet<Range<usize>> {
    let sugar = &world.classes[class].sugar;
    let methods = world.methods_of(class).map(|(_, method)| method);
    let mut bodies = vec![sugar.initializers.as_slice()];
    bodies.extend(
        methods
            .filter(|method| is_kept(world, method))
            .map(|method| &method.body[..]),
    );
    bodies.extend(sugar.static_blocks.iter().map(|block| &block.body[..]));
    for constant in &sugar.constants {
        bodies.push(constant.construction.as_slice());
        bodies.extend(constant.methods.iter().map(|(_, body)| &body[..]));
    }
    bodies
        .into_iter()
        .map(Part::Block)
        .flat_map(spans_in)
        .collect()
}

/// Makes `gap` the body of the method that `member` is. If it is none, the whole class stops.
fn stop_member(world: &mut World, class: ClassId, member: Node<'_>, gap: Gap) {
    let span = member.span();
    let found = (world.methods_of(class))
        .find(|(_, method)| method.span.as_ref() == Some(&span) && is_kept(world, method));
    if let Some((id, &Method { origin, .. })) = found {
        let kind = StmtKind::Unported(gap);
        world.methods[id].body = vec![Stmt { kind, origin, span }];
    } else {
        world.classes[class].forgotten.get_or_insert(gap);
    }
}

/// Whether `node` itself is a call, a `new` or an assignment.
pub fn has_effect(node: Node<'_>) -> bool {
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
