//! A field such as `final int limit = 9` has the same value in every object, so it becomes static,
//! and then a `const`. So does a field that is named like a constant and never changes.

use std::collections::{HashMap, HashSet};

use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    let (settled, mut constants) = (settled_fields(world), HashSet::new());
    for class in world.class_ids() {
        let is_generic = !world.this_type(class).arguments().is_empty();
        if world.is_enum(class) || world.classes[class].is_test || is_generic {
            continue;
        }
        for position in (0..world.classes[class].sugar.initializers.len()).rev() {
            if let Some((field, value)) = constant_set_by(world, class, position)
                && settled.contains(&field)
            {
                let step = world.classes[class].sugar.initializers.remove(position);
                world.make_static(field);
                world.fields[field].is_final = true;
                let source = world.fields[field].source.expect("it is static");
                world.methods[source].body = vec![step.replaced_by(StmtKind::Return(Some(value)))];
                constants.insert(field);
            }
        }
    }
    if !constants.is_empty() {
        read_statically(world, &constants);
    }
}

fn constant_set_by(world: &World, class: ClassId, position: usize) -> Option<(FieldId, Expr)> {
    let Class {
        sugar, superclass, ..
    } = &world.classes[class];
    let Assign { target, value, .. } = sugar.initializers[position].assignment()?;
    let id = target.own_field()?;
    let field = &world.fields[id];
    let is_literal = |value: &Expr| match &value.bare().kind {
        ExprKind::Unary(UnaryOp::Negate, number) => number.literal().is_some(),
        _ => value
            .literal()
            .is_some_and(|literal| !matches!(literal, Literal::Null | Literal::Object)),
    };
    let is_simple = field.ty.is_text() || field.ty.primitive().is_some() && field.ty.null.is_none();
    // Unless the field is final, code that runs before this step sees its default value.
    let is_set_first = superclass.is_none()
        && sugar.initializers[..position].iter().all(|step| {
            step.assignment()
                .is_some_and(|earlier| is_literal(&earlier.value))
        });
    let is_meant = field.name.len() > 1
        && (field.is_final || is_set_first && !field.name.contains(char::is_lowercase));
    (is_simple && is_meant && is_literal(value)).then(|| (id, (**value).clone()))
}

/// The fields that are set in one place, and used only by their own object. Reading a field of
/// another object could fail on a null, and reading a constant cannot.
fn settled_fields(world: &World) -> HashSet<FieldId> {
    let (mut stores, mut foreign) = (HashMap::new(), HashSet::new());
    for value in all_code(world).flat_map(Part::expressions) {
        match &value.kind {
            ExprKind::Assign(store) if let Some(field) = store.target.own_field() => {
                *stores.entry(field).or_insert(0) += 1
            }
            ExprKind::Field(owner, field) if !owner.is_this() => _ = foreign.insert(*field),
            _ => {}
        }
    }
    stores.retain(|field, count| *count == 1 && !foreign.contains(field));
    stores.into_keys().collect()
}

fn all_code(world: &World) -> impl Iterator<Item = Part<'_>> {
    let sugars = world.classes.values().map(|class| &class.sugar);
    let others = sugars.flat_map(|sugar| {
        let blocks = sugar.static_blocks.iter().map(|block| &block.body);
        let overrides = sugar
            .constants
            .iter()
            .flat_map(|constant| &constant.methods);
        blocks
            .chain(overrides.map(|(_, body)| body))
            .chain([&sugar.initializers])
    });
    world
        .methods
        .values()
        .map(|method| &method.body)
        .chain(others)
        .map(|body| Part::Block(body))
}

fn read_statically(world: &mut World, constants: &HashSet<FieldId>) {
    let change = |body: &mut Vec<Stmt>| {
        PartMut::Block(body).change_expressions(|value| {
            if let ExprKind::Field(_, field) = value.kind
                && constants.contains(&field)
            {
                value.kind = ExprKind::Static(field);
            }
        });
    };
    super::change_bodies(world, |_, _, body| change(body));
    for class in world.classes.values_mut() {
        change(&mut class.sugar.initializers);
    }
}

#[test]
fn a_field_that_changes_or_is_read_from_outside_stays() {
    let java = "class A { final int limit = 9; int MAX = -3; int STEP = 1; final int size = 2; int plain = 4;
        int f(A other) { STEP++; return limit + MAX + other.size + plain; } }";
    crate::port::tests::java_text::check(
        &[desugar],
        java,
        expect_test::expect![[r#"
        class A {
            int limit;
            int MAX;
            int STEP;
            int size;
            int plain;
            f(A other) {
                this.STEP = previous + 1;
                return A.limit + A.MAX + other.size + this.plain;
            }
            MAX() { return -3; }
            limit() { return 9; }
        }
    "#]],
    );
}
