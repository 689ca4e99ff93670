//! Gives the top of a hierarchy the methods of `Object` that a class below it overrides, so that
//! they can be called through any type of that hierarchy.

use crate::port::ir::*;

/// The doc of a method that stands for one which Java's `Object` or `Enum` has.
pub const IMPLIED: &str = "As Java does it by default.";

const ROLES: [Role; 3] = [Role::ToString, Role::HashCode, Role::Equals];

pub fn desugar(world: &mut World) {
    for class in world.class_ids() {
        if let Some(top) = Top::at(world, class) {
            for role in ROLES {
                if role == Role::ToString && top.can_require_display(world) {
                    top.drop_abstract_to_string(world);
                } else {
                    top.add_if_overridden(world, role);
                }
            }
        }
    }
    world.link_overrides(|method| ROLES.contains(&method.role));

    // In Rust the argument of `equals` has its type already, and that is its usual name.
    for method in world
        .methods
        .values()
        .filter(|method| method.role == Role::Equals)
    {
        "other".clone_into(&mut world.locals[method.parameters[0]].name);
    }
}

/// The top of a hierarchy.
struct Top {
    class: ClassId,
    below: Vec<ClassId>,
}

impl Top {
    fn at(world: &World, class: ClassId) -> Option<Self> {
        let declared = &world.classes[class];
        let extends_interface = declared.kind.is_interface() && !declared.supertypes.is_empty();
        if declared.superclass.is_some() || extends_interface {
            return None;
        }
        let mut below = world.class_ids();
        below.retain(|&other| other != class && world.is_subtype(other, class));
        Some(Self { class, below })
    }

    /// Whether each class of an object has a `toString` of its own, and nothing else has a use for that method.
    /// The trait then only asks for `Display`.
    fn can_require_display(&self, world: &World) -> bool {
        let is_related = |class: ClassId| {
            self.below
                .iter()
                .chain([&self.class])
                .any(|&own| world.is_subtype(own, class))
        };
        let is_leaf = |class: ClassId| {
            !world.classes[class].is_abstract
                && self
                    .below
                    .iter()
                    .all(|&other| other == class || !world.is_subtype(other, class))
        };
        let versions = world
            .methods
            .iter()
            .filter(|(_, method)| method.role == Role::ToString && is_related(method.class));
        let is_called = |id: MethodId| {
            world
                .expressions()
                .any(|value| matches!(&value.kind, ExprKind::Call(call) if call.method == id))
        };
        let mut in_open_classes = versions.filter(|(_, method)| !is_leaf(method.class));
        !self.below.is_empty()
            && !self.is_inherited_by_an_object(world, &Role::ToString)
            && in_open_classes.all(|(id, method)| method.is_abstract && !is_called(id))
    }

    fn drop_abstract_to_string(&self, world: &mut World) {
        let World {
            classes, methods, ..
        } = world;
        for &class in self.below.iter().chain([&self.class]) {
            classes[class].methods.retain(|&id| {
                let method = &mut methods[id];
                if method.role == Role::ToString {
                    method.overrides.clear();
                }
                method.role != Role::ToString || !method.is_abstract
            });
        }
    }

    fn add_if_overridden(&self, world: &mut World, role: Role) {
        let mut overriders = self.below.clone();
        overriders.retain(|&class| has_own_version(world, class, &role));
        if overriders.is_empty() {
            return;
        }
        let (name, parameters, value) = match role {
            // `default_methods` has given a `toString` to each class whose objects are shown.
            Role::ToString => {
                let value = ExprKind::Unported(Topic::ToString.gap("showing a lambda, or an object of a class that the port has not seen shown, is not ported"));
                ("toString", Vec::new(), value.typed(Ty::TEXT))
            }
            Role::HashCode => {
                let value = ExprKind::IdentityHash(Box::new(world.this(self.class)));
                ("hashCode", Vec::new(), value.typed(Ty::INT))
            }
            _ => {
                let compared = world.comparison_class(self.class);
                let agrees = |&class: &ClassId| world.comparison_class(class) == compared;
                if !overriders.iter().all(agrees) {
                    return;
                }
                let other = world.new_local("other", world.this_type(compared));
                let [this, that] = [world.this(self.class), world.local(other)].map(Box::new);
                let value = ExprKind::Same(this, that).typed(Ty::BOOLEAN);
                ("equals", vec![other], value)
            }
        };

        let is_run = self.is_inherited_by_an_object(world, &role);
        let is_hashed = self
            .below
            .iter()
            .chain([&self.class])
            .any(|class| world.hashed.contains(class));
        if let Some(id) = world.add_unless_written(self.class, name, role, parameters, value) {
            let method = &mut world.methods[id];
            method.is_abstract = !is_run;
            if is_run && (method.role == Role::Equals || method.role == Role::HashCode && is_hashed)
            {
                world.identities.push((self.class, method.origin));
            }
        }
    }

    /// Whether some object still has the version from `Object`. A lambda always does.
    fn is_inherited_by_an_object(&self, world: &World, role: &Role) -> bool {
        let lacks_it = |&class: &ClassId| {
            !world.classes[class].is_abstract && !has_own_version(world, class, role)
        };
        let is_lambda = |value: &Expr| {
            matches!(value.kind, ExprKind::Stored(_)) && value.ty.class() == Some(self.class)
        };
        let blocks = (world.classes.values()).flat_map(|class| &class.sugar.static_blocks);
        let in_blocks = blocks.flat_map(|block| Part::Block(&block.body).expressions());
        self.below.iter().chain([&self.class]).any(lacks_it)
            || world.only_abstract_method(self.class).is_some()
                && world.expressions().chain(in_blocks).any(is_lambda)
    }
}

fn has_own_version(world: &World, class: ClassId, role: &Role) -> bool {
    let is_record = world.classes[class].kind == ClassKind::Record;
    world
        .superclasses(class)
        .flat_map(|owner| world.methods_of(owner))
        .any(|(_, method)| {
            method.role == *role && (method.span.is_some() || is_record || method.doc == IMPLIED)
        })
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::port::tests::java_text::{Passes, check};

    const PASSES: Passes = &[super::desugar];

    #[test]
    fn the_method_is_abstract_unless_an_object_inherits_it() {
        check(
            PASSES,
            r#"abstract class Shape {}
            class Dot extends Shape {
                public String toString() { return "."; }
                public boolean equals(Object other) { return true; }
            }
            class Line extends Shape { public String toString() { return "-"; } }"#,
            expect![[r#"
                class Shape {
                    equals(Shape other) { return Same(this, other); }
                }
                class Dot {
                    toString() { return "."; }
                    equals(Shape other) { return true; }
                    new() { Shape.init(); }
                }
                class Line {
                    toString() { return "-"; }
                    new() { Shape.init(); }
                }
            "#]],
        );
    }
}
