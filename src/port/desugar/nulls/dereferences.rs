//! Where Java throws if a value is null, and whether any observable side effect comes before that.

use std::collections::HashSet;

use super::Survey;
use crate::port::analysis::hierarchy::Hierarchy;
use crate::port::ir::{self, *};

/// The operand of `part` that must not be null. It is always the first to be evaluated.
pub fn dereferenced_by<'a>(world: &World, part: Part<'a>) -> Option<&'a Expr> {
    match part {
        Part::Stmt(statement) if let StmtKind::ForEach { items, .. } = &statement.kind => {
            Some(items)
        }
        Part::Expr(value) => match &value.kind {
            ExprKind::Field(owner, _) | ExprKind::Index(owner, _) => Some(owner),
            ExprKind::ClassName(object) => Some(object),
            ExprKind::Call(call) => call.receiver.as_deref(),
            ExprKind::Library(call) => call.receiver.as_deref(),
            ExprKind::Convert(inner) if world.flows.refuses_null(&value.ty) => Some(inner),
            _ => None,
        },
        _ => None,
    }
}

/// The methods that change nothing, and throw nothing but a `NullPointerException`.
pub struct QuietMethods(HashSet<MethodId>);

impl QuietMethods {
    pub fn new(world: &World, hierarchy: &Hierarchy, callees_first: &[MethodId]) -> Self {
        let mut quiet = Self(HashSet::new());
        for &id in callees_first {
            let method = &world.methods[id];
            let may_be_a_lambda = world.only_abstract_method(method.class) == Some(id);
            let is_quiet = |part| match part {
                Part::Expr(value) if let ExprKind::Assign(assignment) = &value.kind => {
                    assignment.target.local().is_some()
                }
                Part::Expr(value) => quiet.allows(world, hierarchy, value),
                Part::Stmt(Stmt { kind, .. }) => !matches!(
                    kind,
                    StmtKind::Throw(_) | StmtKind::Unported(_) | StmtKind::Construct(..)
                ),
                Part::Block(_) => true,
            };
            if !may_be_a_lambda && Part::Block(&method.body).all().all(is_quiet) {
                quiet.0.insert(id);
            }
        }
        quiet
    }

    /// Whether `value` itself is quiet, whatever its operands do.
    fn allows(&self, world: &World, hierarchy: &Hierarchy, value: &Expr) -> bool {
        use ExprKind::*;
        // Whether Java shows or compares `value` without running a method of the program.
        let needs_no = |role: Role, value: &Expr| match value.ty.kind {
            Kind::Class(class, _) => world.is_enum(class) && world.special(class, &role).is_none(),
            ref kind => matches!(kind, Kind::Text | Kind::Primitive(_)),
        };
        match &value.kind {
            Call(call) => (hierarchy.targets(call).iter()).all(|target| self.0.contains(target)),
            Library(call) => matches!(call.row.name, "size" | "isEmpty" | "length" | ".length"),
            Binary(BinaryOp::Divide | BinaryOp::Remainder, _, divisor) => {
                matches!(divisor.literal(), Some(ir::Literal::Integer(1..)))
            }
            Format(pieces) => pieces
                .iter()
                .filter_map(Piece::value)
                .all(|shown| needs_no(Role::ToString, shown)),
            Equals(left, _) => needs_no(Role::Equals, left),
            Literal(_) | Local(_) | This | Field(..) | Static(_) | Constant(..) | Previous => true,
            Unary(..) | Binary(..) | Conditional(..) | Convert(_) => true,
            IsNull(_) | Same(..) | InstanceOf(..) => true,
            _ => false,
        }
    }
}

/// What some code does first, if a certain variable is null.
#[derive(Clone, Copy, PartialEq, Eq)]
enum First {
    /// It throws because of that.
    Throws,
    /// It may run to its end, and has no observable side effect.
    Nothing,
    Other,
}

impl First {
    fn then(self, next: impl FnOnce() -> Self) -> Self {
        if self == Self::Nothing { next() } else { self }
    }

    fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Throws, either) | (either, Self::Throws) => either,
            (Self::Nothing, Self::Nothing) => Self::Nothing,
            _ => Self::Other,
        }
    }
}

/// Asks whether the null check of `variable` can be hoisted out of some code, to just before it.
pub struct Lookahead<'a> {
    pub world: &'a World,
    pub survey: &'a Survey,
    pub variable: LocalId,
    /// It is `None` if the code is only a part of a method.
    pub whole: Option<WholeMethod<'a>>,
}

/// An exception ends the method, so nobody sees its variables or the object that it constructs.
pub struct WholeMethod<'a> {
    pub is_constructor: bool,
    /// The same parameter in the methods that this one overrides or is overridden by. Passing a null
    /// on to one of them is assumed to throw, because the same question is asked of each.
    pub relatives: &'a [NullVar],
}

impl Lookahead<'_> {
    pub fn throws_at_once(&self, code: &[Stmt]) -> bool {
        self.first(Part::Block(code)) == First::Throws
    }

    fn first(&self, part: Part<'_>) -> First {
        let needed = dereferenced_by(self.world, part).or(self.passed_to_a_relative(part));
        if needed.and_then(Expr::local) == Some(self.variable) {
            return First::Throws;
        }
        let children = part.children();
        let choice = || {
            let branches = || self.first(children[1]).or(self.first(children[2]));
            self.first(children[0]).then(branches)
        };
        match part {
            Part::Block(_) => self.sequence(&children),
            Part::Stmt(statement) => match &statement.kind {
                StmtKind::If(..) => choice(),
                StmtKind::Comment(_)
                | StmtKind::Expr(_)
                | StmtKind::Declare(..)
                | StmtKind::Block(None, _) => self.sequence(&children),
                StmtKind::Try(_)
                | StmtKind::Loop(Loop {
                    tests_last: true, ..
                }) => First::Other,
                // Only the values before its first block are sure to be evaluated.
                _ => {
                    let head = children
                        .split(|child| matches!(child, Part::Block(_)))
                        .next();
                    self.sequence(head.unwrap_or_default())
                        .then(|| First::Other)
                }
            },
            Part::Expr(value) => match &value.kind {
                ExprKind::Conditional(..) => choice(),
                ExprKind::Binary(BinaryOp::And | BinaryOp::Or, ..) => {
                    (self.first(children[0])).then(|| self.first(children[1]).or(First::Nothing))
                }
                ExprKind::Lambda(_) | ExprKind::Switch(_) | ExprKind::AssertThrows(..) => {
                    First::Other
                }
                _ if self.is_unseen(value) => self.sequence(&children),
                _ => self.sequence(&children).then(|| First::Other),
            },
        }
    }

    fn passed_to_a_relative<'code>(&self, part: Part<'code>) -> Option<&'code Expr> {
        let Part::Expr(Expr {
            kind: ExprKind::Convert(argument),
            ty,
            ..
        }) = part
        else {
            return None;
        };
        (self.whole.as_ref()?.relatives.contains(&ty.null?)).then_some(argument)
    }

    fn sequence(&self, parts: &[Part<'_>]) -> First {
        let mut firsts = parts.iter().map(|&part| self.first(part));
        (firsts.find(|&first| first != First::Nothing)).unwrap_or(First::Nothing)
    }

    fn is_unseen(&self, value: &Expr) -> bool {
        let ExprKind::Assign(Assign { target, .. }) = &value.kind else {
            return self
                .survey
                .quiet
                .allows(self.world, &self.survey.hierarchy, value);
        };
        self.whole.as_ref().is_some_and(|method| {
            target.local().is_some() || method.is_constructor && target.own_field().is_some()
        })
    }
}
