//! An abstract class's struct has only its fields, because its methods are in its trait. So where
//! its constructor calls a setter or a getter that no subclass overrides, that call is inlined.

use std::collections::HashMap;

use crate::port::analysis::hierarchy::Hierarchy;
use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    let hierarchy = Hierarchy::new(world);
    let mut classes = world.class_ids();
    classes.retain(|&class| {
        world.classes[class].is_abstract && world.classes[class].parameters.is_empty()
    });
    for constructor in classes
        .into_iter()
        .flat_map(|class| world.constructors_of(class))
        .collect::<Vec<_>>()
    {
        let copier = Copier {
            hierarchy: &hierarchy,
            class: world.methods[constructor].class,
        };
        let mut body = Vec::new();
        for statement in world.methods[constructor].body.clone() {
            body.extend(
                copier
                    .copy_of_setter(world, &statement)
                    .unwrap_or(vec![statement]),
            );
        }
        PartMut::Block(&mut body)
            .change_expressions(|value| copier.read_field_directly(world, value));
        // If the constructor still needs its whole object, the copies gain nothing.
        if Part::Block(&body).uses_only_fields_of_this() {
            world.methods[constructor].body = body;
        }
    }
}

struct Copier<'a> {
    hierarchy: &'a Hierarchy,
    class: ClassId,
}

impl Copier<'_> {
    /// The call that `value` is, if it is on `this` and can run only a method of this class.
    fn own_call<'e>(&self, world: &World, value: &'e Expr) -> Option<&'e Call> {
        let ExprKind::Call(call) = &value.kind else {
            return None;
        };
        let method = &world.methods[call.method];
        let is_fixed = method.class == self.class
            && !method.is_abstract
            && method.type_parameters.is_empty()
            && self.hierarchy.overriders(call.method).is_empty();
        (is_fixed && call.receiver.as_deref()?.is_this()).then_some(call)
    }

    fn copy_of_setter(&self, world: &mut World, statement: &Stmt) -> Option<Vec<Stmt>> {
        let StmtKind::Expr(value) = &statement.kind else {
            return None;
        };
        let call = self.own_call(world, value)?;
        let (parameters, mut body) = (
            world.methods[call.method].parameters.clone(),
            world.methods[call.method].body.clone(),
        );
        let is_simple = |part: Part<'_>| {
            part.declared().is_empty()
                && !matches!(
                    part,
                    Part::Stmt(Stmt {
                        kind: StmtKind::Return(_),
                        ..
                    })
                )
        };
        if !Part::Block(&body).all().all(is_simple) || Part::Block(&body).has_gap() {
            return None;
        }

        let (mut steps, mut variables) = (Vec::new(), HashMap::new());
        for (parameter, argument) in parameters.into_iter().zip(&call.arguments) {
            let Local { name, ty, .. } = &world.locals[parameter];
            let is_same = |_: &LocalId| {
                argument.bare().ty.is_same(ty)
                    && argument.bare().ty.null.is_some() == ty.null.is_some()
                    && !Part::Block(&body).assigns(parameter)
                    && Part::Expr(value).assigned_locals().next().is_none()
            };
            let variable = argument.local().filter(is_same);
            let (name, ty) = (format!("new_{name}"), ty.clone());
            let variable = variable.unwrap_or_else(|| {
                let copy = world.new_local(&name, ty);
                steps.push(statement.replaced_by(StmtKind::Declare(copy, Some(argument.clone()))));
                copy
            });
            variables.insert(parameter, variable);
        }
        PartMut::Block(&mut body).change_expressions(|value| {
            if let ExprKind::Local(local) = &mut value.kind {
                *local = variables[local];
            }
        });
        Some([steps, body].concat())
    }

    fn read_field_directly(&self, world: &World, value: &mut Expr) {
        let getter = self
            .own_call(world, value)
            .filter(|call| call.arguments.is_empty());
        let result =
            getter.and_then(|call| only_result_among_comments(&world.methods[call.method].body));
        if let Some(field) = result.filter(|result| result.own_field().is_some()) {
            *value = field.clone();
        }
    }
}

#[test]
fn a_setter_that_is_overridden_is_still_called() {
    let java = "
        abstract class Pet { int age; Pet(int age) { setAge(age); } void setAge(int years) { this.age = Math.max(0, years); } }
        abstract class Toy { int age; Toy(int age) { setAge(age); } void setAge(int age) { this.age = Math.max(0, age); } }
        class Ball extends Toy { Ball() { super(1); } void setAge(int age) {} }";
    crate::port::tests::java_text::check(
        &[super::constructors::desugar, desugar],
        java,
        expect_test::expect![[r#"
            class Pet {
                int age;
                Pet(int age) { this.age = library.max(0, age); }
                setAge(int years) { this.age = library.max(0, years); }
            }
            class Toy {
                int age;
                Toy(int age) { this.setAge(age); }
                setAge(int age) { this.age = library.max(0, age); }
            }
            class Ball {
                Ball() { Toy.init(1); }
                setAge(int age) {}
            }
        "#]],
    );
}
