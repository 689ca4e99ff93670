//! The constants of a Rust enum hold no fields. Each field becomes a method that gives the value for
//! each constant, and the constructors are never run.

use super::change_bodies;
use super::enum_constants::switch_over_this;
use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    let mut enums = world.class_ids();
    enums.retain(|&class| world.is_enum(class));
    for class in enums {
        let constants = std::mem::take(&mut world.classes[class].sugar.constants);
        for field in world.instance_fields(class) {
            add_accessor(world, field, &constants);
        }
        for constructor in world.constructors_of(class) {
            world.methods[constructor].body.clear();
        }
    }
    change_bodies(world, |world, _, body| {
        PartMut::Block(body).change_expressions(|value| use_accessor(world, value));
    });
}

/// Gives `field` a method that returns it. If the field has a plain getter, that one is used.
fn add_accessor(world: &mut World, field: FieldId, constants: &[EnumConstant]) {
    let Field { class, name, .. } = &world.fields[field];
    let (class, name, ty) = (*class, name.clone(), world.fields[field].ty.clone());
    let getter = world.methods_of(class).find_map(|(id, method)| {
        let returns_it = only_result(&method.body)?.own_field() == Some(field);
        (returns_it && method.parameters.is_empty() && method.result.is_same(&ty)).then_some(id)
    });
    let accessor = getter
        .unwrap_or_else(|| world.add_method(class, &name, Role::Plain, Vec::new(), ty.clone()));
    world.fields[field].source = Some(accessor);
    world.methods[accessor].body.clear();
    let result = world.methods[accessor].result.clone();
    world.unify(&result, &ty);

    let return_value = |constant: &EnumConstant| {
        let construction = constant.construction.as_ref()?;
        let kind = match stored_argument(world, construction, field) {
            Ok(value) => StmtKind::Return(Some(world.converted(value, &result))),
            Err(gap) => StmtKind::Unported(gap),
        };
        Some(vec![construction.replaced_by(kind)])
    };
    let versions = constants.iter().map(return_value).collect();
    switch_over_this(world, accessor, versions);
}

/// The argument of a constant's `construction` that the constructor stores in `field`.
fn stored_argument(world: &World, construction: &Stmt, field: FieldId) -> Result<Expr, Gap> {
    let gap = Topic::EnumFields
        .gap("an enum's field is ported only if it is a constant that the constructor just stores");
    match &construction.kind {
        StmtKind::Unported(_) if world.constructors_of(world.fields[field].class).is_empty() => {
            Err(gap)
        }
        StmtKind::Unported(gap) => Err(gap.clone()),
        StmtKind::Construct(constructor, arguments) => {
            let position = stored_parameter(&world.methods[*constructor], field);
            let argument = position.map(|position| arguments[position].clone());
            argument
                .filter(|value| is_repeatable(world, value))
                .ok_or(gap)
        }
        _ => Err(gap),
    }
}

/// The position of the parameter that ends in `field`, if `constructor` only stores parameters.
fn stored_parameter(constructor: &Method, field: FieldId) -> Option<usize> {
    let mut found = None;
    for statement in &constructor.body {
        match &statement.kind {
            StmtKind::Comment(_) => {}
            StmtKind::Block(_, steps) if steps.is_empty() => {}
            StmtKind::Expr(value) if let ExprKind::Assign(store) = &value.kind => {
                let (target, stored) = (store.target.own_field()?, store.value.local()?);
                let position = constructor.parameters.iter().position(|&id| id == stored)?;
                if target == field {
                    found = Some(position);
                }
            }
            _ => return None,
        }
    }
    found
}

/// Whether making `value` at each use is the same as making it once.
fn is_repeatable(world: &World, value: &Expr) -> bool {
    let has_no_state = value.ty.primitive().is_some()
        || value.ty.is_text()
        || value.ty.class().is_some_and(|class| world.is_enum(class));
    let is_unchanged = |part: &&Ty| {
        part.class().is_none_or(|class| world.is_enum(class))
            && part.lib().is_none_or(|lib| {
                !matches!(
                    lib,
                    Lib::Input | Lib::Output | Lib::Random | Lib::Iterator | Lib::Matcher
                )
            })
            && part
                .group()
                .is_none_or(|group| !world.flows.facts(group).is_changed)
    };
    let is_read_only = matches!(value.kind, ExprKind::Convert(ref inner)
        if matches!(inner.kind, ExprKind::Restricted(Restriction::ReadOnly, _))
            && inner.ty.arguments().iter().all(|item| item.is_text()
            || item.primitive().is_some()));
    let has_no_state = has_no_state
        || is_read_only
        || value.ty.lib().is_some() && value.ty.parts().iter().all(is_unchanged);
    if matches!(value.bare().kind, ExprKind::Stored(_)) {
        return true;
    }
    let runs_code = |part: &Expr| matches!(part.kind, ExprKind::Call(_) | ExprKind::Assign(_));
    has_no_state && !Part::Expr(value).expressions().any(runs_code)
}

fn use_accessor(world: &World, value: &mut Expr) {
    match &value.kind {
        ExprKind::Field(owner, field) if let Some(accessor) = world.fields[*field].source => {
            value.kind = world.call(accessor, Some((**owner).clone())).kind;
        }
        // The target of this assignment has just become a call.
        ExprKind::Assign(assignment) if matches!(assignment.target.kind, ExprKind::Call(_)) => {
            let gap = Topic::EnumFields.gap("a Rust enum's constants cannot change");
            value.kind = ExprKind::Unported(gap);
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::port::tests::java_text::{Passes, check};

    const PASSES: Passes = &[super::desugar];

    #[test]
    fn a_field_becomes_a_method() {
        check(
            PASSES,
            "enum Size {
                SMALL(1), BIG(2);
                int price;
                Size(int price) { this.price = price; }
                int twice() { return price * 2; }
                void raise() { price++; }
            }",
            expect![[r#"
                class Size {
                    int price;
                    Size(int price) {}
                    twice() { return this.price() * 2; }
                    raise() { todo(a Rust enum's constants cannot change); }
                    price() {
                        switch (this) {
                            case SMALL -> { return 1; }
                            case BIG -> { return 2; }
                        }
                    }
                }
            "#]],
        );
    }

    #[test]
    fn a_getter_is_used_and_a_computed_value_is_a_gap() {
        check(
            PASSES,
            "enum Size {
                SMALL(1);
                int price;
                Size(int base) { price = base * 2; }
                int getPrice() { return price; }
            }",
            expect![[r#"
                class Size {
                    int price;
                    Size(int base) {}
                    getPrice() {
                        switch (this) {
                            case SMALL -> {
                                todo(an enum's field is ported only if it is a constant that the constructor just stores);
                            }
                        }
                    }
                }
            "#]],
        );
    }
}
