//! Rust makes an object in one step, so a field cannot be read while others have no value yet. Where
//! a constructor does that, a variable stands for the field until the other fields have been set.

use std::collections::{BTreeMap, BTreeSet};

use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    // The constructor of a superclass may have shown the object to other code.
    let mut classes = world.class_ids();
    classes.retain(|&class| world.classes[class].superclass.is_none());
    for class in classes {
        for id in world.constructors_of(class) {
            if !world.delegates(id) {
                let mut body = std::mem::take(&mut world.methods[id].body);
                use_variables(world, &mut body);
                world.methods[id].body = body;
            }
        }
    }
}

fn use_variables(world: &mut World, body: &mut Vec<Stmt>) {
    let (end, used_early) = opening(body);
    let mut variables = BTreeMap::new();
    for statement in &mut body[..end] {
        PartMut::Stmt(statement).change_expressions(|value| {
            if let ExprKind::Field(..) = value.kind
                && let Some(&local) = value.own_field().and_then(|field| variables.get(&field))
            {
                value.kind = ExprKind::Local(local);
            }
        });
        if let Some(Assign { target, value, .. }) = statement.assignment()
            && let Some(field) = target
                .own_field()
                .filter(|field| used_early.contains(field))
        {
            let local = world.new_local(&world.fields[field].name.clone(), target.ty.clone());
            variables.insert(field, local);
            statement.kind = StmtKind::Declare(local, Some((**value).clone()));
        }
    }
    let stores = variables.into_iter().map(|(field, local)| {
        let store = world.assignment(world.own_field(field), world.local(local));
        StmtKind::Expr(store).at(world.fields[field].origin)
    });
    body.splice(end..end, stores);
}

/// How many statements it takes to set all the fields that are set before the object is used as a
/// whole, and the fields that those statements use again.
fn opening(body: &[Stmt]) -> (usize, BTreeSet<FieldId>) {
    let (mut set, mut used) = (BTreeSet::new(), BTreeSet::new());
    let mut found = (0, BTreeSet::new());
    for (position, statement) in body.iter().enumerate() {
        let first_store = statement.assignment().and_then(|store| {
            let field = store
                .target
                .own_field()
                .filter(|field| !set.contains(field))?;
            (!store.is_compound()).then_some((field, Part::Expr(&store.value)))
        });
        let code = first_store.map_or(Part::Stmt(statement), |(_, value)| value);
        match fields_used_by(code) {
            Some(fields) if fields.is_subset(&set) => used.extend(fields),
            _ => break,
        }
        if let Some((field, _)) = first_store {
            set.insert(field);
            found = (position + 1, used.clone());
        }
    }
    found
}

/// It is `None` if `code` needs the object itself, now or in a lambda, or if it may return or stop.
fn fields_used_by(code: Part<'_>) -> Option<BTreeSet<FieldId>> {
    let mut fields = BTreeSet::new();
    match code {
        Part::Stmt(Stmt {
            kind: StmtKind::Return(_) | StmtKind::Unported(_),
            ..
        }) => return None,
        Part::Expr(value) => match &value.kind {
            ExprKind::Field(owner, field) if owner.is_this() => return Some([*field].into()),
            ExprKind::Lambda(_) => return (!code.mentions_this()).then_some(fields),
            ExprKind::This => return None,
            _ => {}
        },
        _ => {}
    }
    for child in code.children() {
        fields.extend(fields_used_by(child)?);
    }
    Some(fields)
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::port::tests::java_text::{Passes, check};

    const PASSES: Passes = &[crate::port::desugar::constructors::desugar, super::desugar];

    #[test]
    fn a_variable_stands_for_a_field_that_is_read_before_the_last_is_set() {
        check(
            PASSES,
            "class A {
                int width; int height; int area;
                A() { width = 2; height = 3; area = width * width; }
                A(int n) { width = n; show(); area = width; }
                void show() {}
            }",
            expect![[r#"
                class A {
                    int width;
                    int height;
                    int area;
                    A() {
                        int width = 2;
                        this.height = 3;
                        this.area = width * width;
                        this.width = width;
                    }
                    A(int n) {
                        this.width = n;
                        this.show();
                        this.area = this.width;
                    }
                    show() {}
                }
            "#]],
        );
    }
}
