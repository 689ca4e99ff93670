//! Lazy initialisation, for a class whose static code may run at any moment. Each static field gets
//! a method that computes its initial value, including the static blocks that name the field.

use crate::port::ir::*;

/// Returns whether each of the `blocks` has found a place.
pub fn initialize_lazily(world: &mut World, class: ClassId, blocks: &[StaticBlock]) -> bool {
    let mut is_placed = vec![false; blocks.len()];
    for (field, source) in static_fields(world, class) {
        let Field { ty, is_final, .. } = &world.fields[field];
        let has_value = !world.methods[source].body.is_empty();
        let is_constant = has_value && *is_final && (ty.is_text() || ty.primitive().is_some());
        let mut steps = Vec::new();
        for (block, is_placed) in blocks.iter().zip(&mut is_placed) {
            if block.fields.contains(&field) && !is_constant {
                steps.extend(block.body.iter().flat_map(Stmt::as_steps).cloned());
                *is_placed = true;
            }
        }
        if !has_value && (steps.is_empty() || !is_final) {
            world.methods[source].body = return_default(world, field);
        }
        if !steps.is_empty() {
            add_steps(world, field, source, steps);
        }
    }
    !is_placed.contains(&false)
}

/// Each static field of `class`, with the method for its first value.
pub fn static_fields(world: &World, class: ClassId) -> Vec<(FieldId, MethodId)> {
    let methods = world.methods_of(class);
    methods
        .filter_map(|(id, method)| match method.role {
            Role::Initializer(field) => Some((field, id)),
            _ => None,
        })
        .collect()
}

/// A body that returns what `field` holds before it is assigned.
pub fn return_default(world: &mut World, field: FieldId) -> Vec<Stmt> {
    let (ty, origin) = (world.fields[field].ty.clone(), world.fields[field].origin);
    let value = match ty.primitive().filter(|_| ty.null.is_none()) {
        Some(Primitive::Boolean) => Expr::boolean(false),
        Some(_) => Expr::int(0),
        None => ExprKind::Literal(Literal::Null).typed(world.nullable(Kind::Null, origin)),
    };
    vec![StmtKind::Return(Some(world.converted(value, &ty))).at(origin)]
}

/// Makes `source` run the `steps` before it returns. In them a local variable stands for the field,
/// because the field itself has no value yet.
fn add_steps(world: &mut World, field: FieldId, source: MethodId, mut steps: Vec<Stmt>) {
    let Field { name, ty, .. } = &world.fields[field];
    let local = world.new_local(&name.clone(), ty.clone());
    PartMut::Block(&mut steps).change_expressions(|value| {
        if matches!(value.kind, ExprKind::Static(named) if named == field) {
            value.kind = ExprKind::Local(local);
        }
    });

    let Method { body, origin, .. } = &world.methods[source];
    let declaration = match (body.first(), only_result(body)) {
        (Some(first), Some(value)) => {
            first.replaced_by(StmtKind::Declare(local, Some(value.clone())))
        }
        (Some(gap), None) => gap.clone(),
        (None, _) => StmtKind::Declare(local, None).at(*origin),
    };
    steps.insert(0, declaration);
    steps.push(StmtKind::Return(Some(world.local(local))).at(*origin));
    world.methods[source].body = steps;
}
