//! Java often pairs an interface `Shape` with a class `AbstractShape`, only because an interface can
//! have no fields. A trait can reach fields, so the two become one class with the interface's name.
//! Its methods are then the defaults of one trait, and no subclass has to pass each call on.

use std::collections::HashMap;

use crate::port::analysis::class_starts::is_constant;
use crate::port::analysis::names::without_marker;
use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    for class in world.class_ids() {
        let Some(declared) = world.classes.get(class) else {
            continue;
        };
        let mut parents = declared.supertypes.iter().map(|&(parent, _)| parent);
        if let Some(interface) = parents.find(|&parent| are_a_pair(world, parent, class)) {
            let pair = Pair { interface, class };
            let replaced = pair.move_members(world);
            pair.redirect_code(world, &replaced);
            pair.join_declarations(world);
        }
    }
}

/// Whether every object of `interface` is one of `class`, and nothing in the program tells the two apart.
fn are_a_pair(world: &World, interface: ClassId, class: ClassId) -> bool {
    let (upper, lower) = (&world.classes[interface], &world.classes[class]);
    let is_simple = |id: ClassId, declared: &Class| {
        declared.outermost == id && declared.parameters.is_empty() && declared.forgotten.is_none()
    };
    let fits = upper.kind == ClassKind::Interface
        && lower.kind == ClassKind::Class
        && lower.is_abstract
        && upper.is_test == lower.is_test
        && is_simple(interface, upper)
        && is_simple(class, lower)
        && is_named_after(&lower.name, &upper.name);
    if !fits {
        return false;
    }

    let implements_it = |(id, other): (ClassId, &Class)| {
        id != class
            && other
                .supertypes
                .iter()
                .any(|(parent, _)| *parent == interface)
    };
    // A superclass of `class` cannot implement a method that `class` then declares.
    let is_inherited = |(_, method): (MethodId, &Method)| {
        !world.is_subtype(method.class, interface)
            && method
                .overrides
                .iter()
                .any(|&upper| world.methods[upper].class == interface)
    };
    let tells_them_apart = |value: &Expr| match &value.kind {
        ExprKind::Stored(_) => value.ty.class() == Some(interface),
        ExprKind::InstanceOf(_, tested, Some(_)) => *tested == class,
        ExprKind::Call(call) => call.is_super && world.methods[call.method].class == interface,
        _ => false,
    };
    !world.classes.iter().any(implements_it)
        && !world.methods.iter().any(is_inherited)
        && !world.expressions().any(tells_them_apart)
        && upper.fields.iter().all(|&field| is_constant(world, field))
}

/// Whether `class` is called like a base class for `interface`, as `AbstractShape` or `AShape` is for `IShape`.
fn is_named_after(class: &str, interface: &str) -> bool {
    class.starts_with("Abstract") || class.contains(without_marker(interface))
}

struct Pair {
    interface: ClassId,
    class: ClassId,
}

impl Pair {
    /// Gives the class the members of the interface. Returns those that it has a version of already.
    fn move_members(&self, world: &mut World) -> HashMap<MethodId, MethodId> {
        let mut replaced = HashMap::new();
        for id in std::mem::take(&mut world.classes[self.interface].methods) {
            let own = world
                .methods_of(self.class)
                .find(|(_, method)| method.overrides.contains(&id))
                .map(|(own, _)| own);
            world.methods[id].class = self.class;
            let Some(own) = own else {
                world.classes[self.class].methods.push(id);
                continue;
            };
            replaced.insert(id, own);

            let Method {
                doc,
                body,
                overrides,
                is_abstract,
                origin,
                ..
            } = &mut world.methods[id];
            let doc = std::mem::take(doc);
            overrides.clear();
            *is_abstract = true;
            if !std::mem::take(body).is_empty() {
                world.omissions.push(Omission {
                    origin: *origin,
                    reason: "every class overrides this default method",
                });
            }
            let own = &mut world.methods[own];
            if own.doc.is_empty() || own.doc.contains("inheritDoc") {
                own.doc = doc;
            }
        }
        for field in std::mem::take(&mut world.classes[self.interface].fields) {
            world.fields[field].class = self.class;
            world.classes[self.class].fields.push(field);
        }
        replaced
    }

    fn redirect_code(&self, world: &mut World, replaced: &HashMap<MethodId, MethodId>) {
        world.change_types(|ty| {
            if let Kind::Class(class, _) = &mut ty.kind {
                self.redirect(class);
            }
        });
        super::change_bodies(world, |world, _, body| {
            PartMut::Block(body).change_expressions(|value| match &mut value.kind {
                ExprKind::Call(call) if let Some(&own) = replaced.get(&call.method) => {
                    call.method = own;
                    for (argument, &parameter) in call
                        .arguments
                        .iter_mut()
                        .zip(&world.methods[own].parameters)
                    {
                        argument.ty.null = argument.ty.null.and(world.locals[parameter].ty.null);
                    }
                }
                ExprKind::InstanceOf(_, class, _) => self.redirect(class),
                ExprKind::Downcast(inner) if inner.ty.is_same(&value.ty) => {
                    value.kind = ExprKind::Convert(inner.clone())
                }
                _ => {}
            });
        });
        for method in world.methods.values_mut() {
            method
                .overrides
                .retain(|upper| !replaced.contains_key(upper));
            method
                .declared_result
                .take_if(|narrower| narrower.is_same(&method.result));
            for parameter in &mut method.type_parameters {
                parameter
                    .bound
                    .iter_mut()
                    .for_each(|bound| self.redirect(bound));
            }
        }
        let noted = world
            .identities
            .iter_mut()
            .chain(&mut world.equated)
            .map(|(class, _)| class);
        noted
            .chain(&mut world.hashed)
            .for_each(|class| self.redirect(class));
    }

    fn join_declarations(&self, world: &mut World) {
        let interface = world
            .classes
            .remove(self.interface)
            .expect("it is a class of the program");
        for other in world.classes.values_mut() {
            self.redirect(&mut other.outermost);
            for parameter in &mut other.parameters {
                parameter
                    .bound
                    .iter_mut()
                    .for_each(|bound| self.redirect(bound));
            }
        }

        let class = &mut world.classes[self.class];
        class.merged = Some(Merged {
            interface: self.interface,
            name: interface.name,
        });
        class
            .supertypes
            .retain(|(parent, _)| *parent != self.interface);
        for parent in interface.supertypes {
            if class.supertypes.iter().all(|(known, _)| *known != parent.0) {
                class.supertypes.push(parent);
            }
        }
        class
            .library_interfaces
            .extend(interface.library_interfaces);
        if !interface.doc.is_empty() {
            class.doc = interface.doc;
        }
    }

    fn redirect(&self, class: &mut ClassId) {
        if *class == self.interface {
            *class = self.class;
        }
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::port::tests::java_text::{Passes, check};

    const PASSES: Passes = &[super::desugar];

    #[test]
    fn an_interface_joins_its_only_base_class() {
        check(
            PASSES,
            "interface Shape { int area(); int x(); }
             abstract class AbstractShape implements Shape { int x; public int x() { return x; } boolean isLeftOf(Shape other) { return x < ((AbstractShape) other).x; } }",
            expect![[r#"
                class AbstractShape {
                    int x;
                    x() { return this.x; }
                    isLeftOf(AbstractShape other) { return this.x < other.x; }
                    area();
                }
            "#]],
        );
    }

    #[test]
    fn an_interface_with_another_class_stays() {
        check(
            PASSES,
            "interface Shape { int area(); }
             abstract class AbstractShape implements Shape {}
             class Dot implements Shape { public int area() { return 0; } }",
            expect![[r#"
                class Shape { area(); }
                class AbstractShape {}
                class Dot {
                    area() { return 0; }
                }
            "#]],
        );
    }
}
