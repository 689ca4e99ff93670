//! Most `equals` methods start with `if (this == other) return true;`. That line asks for identity, so
//! it would forbid every clone. It is left out if the rest of the method gives `true` for that case too.

use std::collections::{HashMap, HashSet};

use super::hierarchy::Hierarchy;
use crate::port::ir::*;

pub fn remove(world: &mut World, hierarchy: &Hierarchy, nullable: &HashMap<NullVar, Origin>) {
    let proof = Proof {
        world,
        hierarchy,
        nullable,
        callers: Vec::new(),
        same: HashSet::new(),
        nulls: HashMap::new(),
    };
    let needless = |(id, method): (MethodId, &Method)| {
        let position = method
            .body
            .iter()
            .position(is_shortcut)
            .filter(|_| method.role == Role::Equals)?;
        proof.is_reflexive(id).then_some((id, position))
    };
    let shortcuts: Vec<(MethodId, usize)> = world.methods.iter().filter_map(needless).collect();
    for (id, position) in shortcuts {
        let origin = world.methods[id].body.remove(position).origin;
        if let Some(noted) = world
            .identities
            .iter()
            .position(|&(_, line)| line == origin)
        {
            world.identities.remove(noted);
        }
        world.omissions.push(Omission {
            origin,
            reason: "the rest of this `equals` gives the same answer",
        });
    }
}

fn is_shortcut(statement: &Stmt) -> bool {
    let StmtKind::If(test, then, otherwise) = &statement.kind else {
        return false;
    };
    let gives_true =
        only_result_among_comments(then).and_then(Expr::literal) == Some(&Literal::Boolean(true));
    let is_side = |side: &Expr| side.is_this() || side.local().is_some();
    gives_true
        && otherwise.is_empty()
        && matches!(&test.bare().kind, ExprKind::Same(left, right)
            if is_side(left) && is_side(right) && left.is_this() != right.is_this())
}

/// Executes an `equals` symbolically, on the assumption that its argument is `this`.
#[derive(Clone)]
struct Proof<'a> {
    world: &'a World,
    hierarchy: &'a Hierarchy,
    nullable: &'a HashMap<NullVar, Origin>,
    /// The call stack. To reach one of these methods again means that the objects may form a cycle.
    callers: Vec<MethodId>,
    /// The variables that hold `this`.
    same: HashSet<LocalId>,
    /// Whether a field is null, in the branch that is being run.
    nulls: HashMap<Vec<FieldId>, bool>,
}

impl Proof<'_> {
    fn is_reflexive(&self, id: MethodId) -> bool {
        let method = &self.world.methods[id];
        let callers = [&self.callers[..], &[id]].concat();
        let mut inner = Self {
            callers,
            same: method.parameters.iter().copied().collect(),
            nulls: HashMap::new(),
            ..*self
        };
        method.is_abstract || !self.callers.contains(&id) && inner.only_gives_true(&method.body)
    }

    fn only_gives_true(&mut self, body: &[Stmt]) -> bool {
        for statement in code_in(body).filter(|statement| !is_shortcut(statement)) {
            let holds = match &statement.kind {
                StmtKind::Return(Some(value)) => return self.truth(value) == Some(true),
                StmtKind::Declare(local, Some(value)) => {
                    self.is_this(value) && self.same.insert(*local)
                }
                StmtKind::Block(None, inner) => self.only_gives_true(inner),
                StmtKind::If(test, then, otherwise) => match self.truth(test) {
                    Some(answer) => {
                        let taken = if answer { then } else { otherwise };
                        if Part::Block(taken).never_completes() {
                            return self.only_gives_true(taken);
                        }
                        self.only_gives_true(taken)
                    }
                    None => self.branches(test).is_some_and(|[mut yes, mut no]| {
                        yes.only_gives_true(then) && no.only_gives_true(otherwise)
                    }),
                },
                _ => false,
            };
            if !holds {
                return false;
            }
        }
        true
    }

    /// The proofs for both answers of a `test` that asks whether a field is null.
    fn branches(&self, test: &Expr) -> Option<[Self; 2]> {
        match &test.bare().kind {
            ExprKind::Unary(UnaryOp::Not, inner) => self.branches(inner).map(|[yes, no]| [no, yes]),
            ExprKind::IsNull(value) => {
                let path = self.path(value)?;
                Some([true, false].map(|is_null| {
                    let mut branch = self.clone();
                    branch.nulls.insert(path.clone(), is_null);
                    branch
                }))
            }
            _ => None,
        }
    }

    /// The answer of `test`, if it is certain and cannot throw.
    fn truth(&mut self, test: &Expr) -> Option<bool> {
        match &test.bare().kind {
            ExprKind::Literal(Literal::Boolean(answer)) => Some(*answer),
            ExprKind::Unary(UnaryOp::Not, inner) => self.truth(inner).map(|answer| !answer),
            ExprKind::Binary(BinaryOp::And, left, right) => {
                Some(self.truth(left)? && self.truth(right)?)
            }
            ExprKind::Binary(BinaryOp::Or, left, right) => {
                Some(self.truth(left)? || self.truth(right)?)
            }
            ExprKind::Binary(operator @ (BinaryOp::Equal | BinaryOp::NotEqual), left, right) => {
                let are_equal = match (&left.bare().kind, right.literal()) {
                    (ExprKind::Compare(one, other), Some(Literal::Integer(0))) => {
                        one.ty.primitive().is_some() && self.are_one(one, other)
                    }
                    _ => !is_floating(&left.ty) && self.are_one(left, right),
                };
                are_equal.then_some(*operator == BinaryOp::Equal)
            }
            ExprKind::Conditional(condition, then, otherwise) => {
                let [mut yes, mut no] = self.branches(condition)?;
                yes.truth(then)
                    .filter(|&answer| no.truth(otherwise) == Some(answer))
            }
            ExprKind::Equals(left, right) => {
                (self.are_one(left, right) && self.equals_itself(&left.ty)).then_some(true)
            }
            ExprKind::Same(left, right) => self.are_one(left, right).then_some(true),
            ExprKind::IsNull(value) if self.is_this(value) => Some(false),
            ExprKind::IsNull(value) => self.nulls.get(&self.path(value)?).copied(),
            ExprKind::SameClass(left, right) => [left, right]
                .iter()
                .all(|side| {
                    matches!(&side.kind, ExprKind::ClassName(object)
                if self.is_this(object))
                })
                .then_some(true),
            ExprKind::InstanceOf(value, class, binding)
                if self.is_this(value) && self.is_above(*class) =>
            {
                self.same.extend(binding);
                Some(true)
            }
            ExprKind::Call(call)
                if call.is_super && self.world.methods[call.method].role == Role::Equals =>
            {
                (self.is_this(&call.arguments[0]) && self.is_reflexive(call.method)).then_some(true)
            }
            _ => None,
        }
    }

    fn equals_itself(&self, ty: &Ty) -> bool {
        let holds_for = |part: &&Ty| match part.kind {
            Kind::Class(class, _) => {
                let classes = self.hierarchy.descendants(class).iter().chain([&class]);
                classes
                    .filter_map(|&class| self.world.special(class, &Role::Equals))
                    .all(|equals| self.is_reflexive(equals))
            }
            Kind::Parameter(_) => false,
            _ => !is_floating(part),
        };
        is_floating(ty) && !self.is_optional(ty) || ty.parts().iter().all(holds_for)
    }

    fn are_one(&self, left: &Expr, right: &Expr) -> bool {
        self.path(left)
            .is_some_and(|path| self.path(right) == Some(path))
    }

    fn is_this(&self, value: &Expr) -> bool {
        self.path(value).is_some_and(|path| path.is_empty())
    }

    /// The fields that lead from `this` to `value`, if no null can be in the way.
    fn path(&self, value: &Expr) -> Option<Vec<FieldId>> {
        let field_of = |owner: &Expr, field: FieldId| {
            let path = self
                .path(owner)
                .filter(|path| path.is_empty() || !self.is_optional(&owner.ty))?;
            Some([path, vec![field]].concat())
        };
        match &value.kind {
            ExprKind::This => Some(Vec::new()),
            ExprKind::Local(local) => self.same.contains(local).then(Vec::new),
            ExprKind::Field(owner, field) => field_of(owner, *field),
            ExprKind::Call(call) => {
                let targets = self
                    .hierarchy
                    .targets(call)
                    .into_iter()
                    .map(|id| &self.world.methods[id]);
                let [getter] = targets
                    .filter(|method| !method.is_abstract)
                    .collect::<Vec<_>>()[..]
                else {
                    return None;
                };
                let field = only_result_among_comments(&getter.body)?
                    .own_field()
                    .filter(|_| call.arguments.is_empty())?;
                field_of(call.receiver.as_deref()?, field)
            }
            ExprKind::Convert(inner) => {
                let may_throw = self.is_optional(&inner.ty) && !self.is_optional(&value.ty);
                self.path(inner).filter(|path| {
                    path.is_empty() || !may_throw || self.nulls.get(path) == Some(&false)
                })
            }
            ExprKind::Downcast(inner) => {
                (self.is_this(inner) && self.is_above(value.ty.class()?)).then(Vec::new)
            }
            _ => None,
        }
    }

    /// Whether `this` is sure to be of this `class`.
    fn is_above(&self, class: ClassId) -> bool {
        self.callers
            .last()
            .is_some_and(|&id| self.world.is_subtype(self.world.methods[id].class, class))
    }

    fn is_optional(&self, ty: &Ty) -> bool {
        ty.null.is_some_and(|var| self.nullable.contains_key(&var))
    }
}

fn is_floating(ty: &Ty) -> bool {
    ty.primitive().is_some_and(Primitive::is_floating)
}
