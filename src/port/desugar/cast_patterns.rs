//! Where a cast repeats an `instanceof`, the two become one pattern: `animal instanceof Dog dog`.

use super::change_bodies;
use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    change_bodies(world, |world, _, body| {
        PartMut::Block(body).change_all(&mut |part| match part {
            PartMut::Block(block) => in_block(world, block),
            PartMut::Expr(value) => {
                if let ExprKind::Conditional(condition, then, _) = &mut value.kind {
                    bind_tests(world, condition, true, vec![PartMut::Expr(then)]);
                }
            }
            _ => {}
        });
    });
}

fn in_block(world: &mut World, block: &mut [Stmt]) {
    // The last test comes first, so that each cast belongs to the nearest test before it.
    for position in (0..block.len()).rev() {
        let (before, rest) = block.split_at_mut(position + 1);
        if let StmtKind::If(condition, then, otherwise) = &mut before[position].kind {
            bind_tests(world, condition, true, vec![PartMut::Block(then)]);
            if otherwise.is_empty() && ends_by_leaving(then) {
                let rest = rest.iter_mut().map(PartMut::Stmt).collect();
                bind_tests(world, condition, false, rest);
            }
        }
    }
}

fn ends_by_leaving(block: &[Stmt]) -> bool {
    let mut kinds = block.iter().map(|statement| &statement.kind);
    matches!(
        kinds.rfind(|kind| !matches!(kind, StmtKind::Comment(_))),
        Some(StmtKind::Return(_) | StmtKind::Throw(_) | StmtKind::Continue(_))
    )
}

/// Makes a pattern of each test in `condition` that has passed if it has this `outcome`. The
/// `guarded` code runs only then.
fn bind_tests<'a>(
    world: &mut World,
    condition: &'a mut Expr,
    outcome: bool,
    mut guarded: Vec<PartMut<'a>>,
) {
    let operator = if outcome { BinaryOp::And } else { BinaryOp::Or };
    for operand in operands(condition, operator).into_iter().rev() {
        match &mut operand.kind {
            ExprKind::Unary(UnaryOp::Not, test) if !outcome => {
                bind(world, test.bare_mut(), &mut guarded);
            }
            _ if outcome => bind(world, operand, &mut guarded),
            _ => {}
        }
        guarded.insert(0, PartMut::Expr(operand));
    }
}

/// The parts of `a && b && c`, or of the same with another operator.
fn operands(value: &mut Expr, operator: BinaryOp) -> Vec<&mut Expr> {
    let value = value.bare_mut();
    if !matches!(value.kind, ExprKind::Binary(own, ..) if own == operator) {
        return vec![value];
    }
    let sides = PartMut::Expr(value).children().into_iter();
    sides
        .flat_map(|side| match side {
            PartMut::Expr(side) => operands(side, operator),
            _ => Vec::new(),
        })
        .collect()
}

/// Gives `test` one variable that stands for all the casts in `guarded` that it makes safe.
fn bind(world: &mut World, test: &mut Expr, guarded: &mut [PartMut<'_>]) {
    if let Some(mut same) = as_instance_of(world, test) {
        bind(world, &mut same, guarded);
        if matches!(same.kind, ExprKind::InstanceOf(.., Some(_))) {
            *test = same;
        }
    }
    let ExprKind::InstanceOf(value, class, binding @ None) = &mut test.kind else {
        return;
    };
    let (Some(variable), Some(from), class) = (value.local(), value.ty.class(), *class) else {
        return;
    };
    let cast = Cast { variable, class };
    let parts: Vec<Part<'_>> = guarded.iter().map(PartMut::as_part).collect();
    let values = || parts.iter().flat_map(|part| part.expressions());
    let Some(first) = values().find(|value| cast.is(value)) else {
        return;
    };
    let is_assigned = |local| parts.iter().any(|part| part.assigns(local));
    if !world.is_subtype(class, from) || is_assigned(variable) {
        return;
    }

    // In `Dog dog = (Dog) animal;`, the pattern takes the place of the variable.
    let mut aliases = Vec::new();
    let mut name = world.classes[class].name.clone();
    for kind in parts.iter().flat_map(|part| part.statements()) {
        if let StmtKind::Declare(local, Some(value)) = kind
            && cast.is(value.bare())
            && !is_assigned(*local)
        {
            let declared = &world.locals[*local];
            if std::ptr::eq(value.bare(), first) {
                name.clone_from(&declared.name);
            }
            if declared.name == name && declared.ty.is_same(&first.ty) {
                aliases.push(*local);
            }
        }
    }
    let ty = world.reference(first.ty.kind.clone());
    let bound = *binding.insert(world.new_local(&name, ty));
    for part in guarded {
        part.reborrow()
            .change_all(&mut |part| cast.replace(part, &aliases, bound));
    }
}

/// `animal.getClass() == Dog.class` as an `instanceof`, which is the same if `Dog` has no subclass.
fn as_instance_of(world: &World, test: &Expr) -> Option<Expr> {
    let ExprKind::SameClass(left, right) = &test.kind else {
        return None;
    };
    let (ExprKind::ClassName(object), Some(Literal::Text(name))) = (&left.kind, right.literal())
    else {
        return None;
    };
    let mut named = world.class_ids();
    named.retain(|&class| world.classes[class].name == *name);
    let [class] = named[..] else { return None };
    let is_below = |other| other != class && world.is_subtype(other, class);
    // `getClass` throws for a null, and `instanceof` would not.
    let object = ExprKind::Convert(object.clone()).typed(object.ty.non_null());
    let same = ExprKind::InstanceOf(Box::new(object), class, None).typed(Ty::BOOLEAN);
    (!world.class_ids().into_iter().any(is_below)).then_some(same)
}

/// `(Class) variable`
struct Cast {
    variable: LocalId,
    class: ClassId,
}

impl Cast {
    fn is(&self, value: &Expr) -> bool {
        matches!(&value.kind, ExprKind::Downcast(inner) if inner.local() == Some(self.variable))
            && value.ty.class() == Some(self.class)
    }

    fn replace(&self, part: PartMut<'_>, aliases: &[LocalId], bound: LocalId) {
        match part {
            PartMut::Expr(value)
                if self.is(value) || aliases.iter().any(|&alias| value.is_local(alias)) =>
            {
                value.kind = ExprKind::Local(bound);
            }
            PartMut::Stmt(statement)
                if let StmtKind::Declare(local, _) = &statement.kind
                    && aliases.contains(local) =>
            {
                statement.kind = StmtKind::Comment(String::new());
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::port::tests::java_text::{Passes, check};

    const PASSES: Passes = &[super::desugar];

    #[test]
    fn a_guarded_cast_becomes_a_pattern() {
        check(
            PASSES,
            "class Dog extends Animal { int age; }
            class Animal {
                int named(Animal a) {
                    if (a instanceof Dog) { Dog dog = (Dog) a; return dog.age; }
                    return ((Dog) a).age;
                }
                int guarded(Animal a) {
                    if (!(a instanceof Dog) || ((Dog) a).age < 1) return 0;
                    return ((Dog) a).age;
                }
                int assigned(Animal a) {
                    if (a instanceof Dog) { a = this; return ((Dog) a).age; }
                    return 0;
                }
            }",
            expect![[r#"
                class Dog {
                    int age;
                    new() { Animal.init(); }
                }
                class Animal {
                    named(Animal a) {
                        if (a instanceof Dog dog) { return dog.age; }
                        return ((Dog) a).age;
                    }
                    guarded(Animal a) {
                        if (!(a instanceof Dog Dog) || Dog.age < 1) { return 0; }
                        return Dog.age;
                    }
                    assigned(Animal a) {
                        if (a instanceof Dog) {
                            a = this;
                            return ((Dog) a).age;
                        }
                        return 0;
                    }
                }
            "#]],
        );
    }

    #[test]
    fn so_does_a_test_for_the_exact_class_if_that_has_no_subclass() {
        check(
            PASSES,
            "class Dog extends Animal { int age; }
            class Animal {
                int age(Animal a) { return a.getClass() == Dog.class ? ((Dog) a).age : 0; }
            }",
            expect![[r#"
                class Dog {
                    int age;
                    new() { Animal.init(); }
                }
                class Animal {
                    age(Animal a) { return a instanceof Dog Dog ? Dog.age : 0; }
                }
            "#]],
        );
    }
}
