//! Turns the calls of `toString` and `hashCode` into what Rust has for them, so that those methods need
//! not exist beside `Display` and its like.

use std::collections::HashSet;

use crate::port::analysis::call_order::bodies_behind;
use crate::port::analysis::hierarchy::Hierarchy;
use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    let hierarchy = Hierarchy::new(world);
    let with_role = |role: Role| {
        world
            .methods
            .iter()
            .filter(move |(_, method)| method.role == role)
            .map(|(id, _)| id)
    };
    let is_quiet = |id: &MethodId| !may_throw(world, &hierarchy, *id);
    let gives_text = |&id: &MethodId| {
        [id].iter()
            .chain(hierarchy.overriders(id))
            .all(|&body| never_returns_null(&world.methods[body]))
    };
    let is_alone = |&id: &MethodId| {
        !hierarchy.is_open(world.methods[id].class) && world.methods[id].overrides.is_empty()
    };
    let shown: HashSet<MethodId> = with_role(Role::ToString)
        .filter(gives_text)
        .filter(is_quiet)
        .collect();
    let hashed: HashSet<MethodId> = with_role(Role::HashCode)
        .filter(is_alone)
        .filter(is_quiet)
        .collect();

    super::change_bodies(world, |world, home, body| {
        PartMut::Block(body).change_expressions(|value| {
            ask_for_instance(world, &hierarchy, home.class, value);
            show_directly(value);
            let ExprKind::Call(Call {
                method,
                receiver: Some(object),
                is_super: false,
                ..
            }) = &value.kind
            else {
                return;
            };
            // Inside a hierarchy, `this` may be of any type that has the trait, and not all of those have `Display`.
            let is_in_hierarchy =
                hierarchy.is_open(home.class) || world.classes[home.class].superclass.is_some();
            if object.is_this() && is_in_hierarchy
                || !shown.contains(method) && !hashed.contains(method)
            {
                return;
            }
            let is_shown = shown.contains(method);
            let object = world.converted((**object).clone(), &object.ty.non_null());
            *value = if is_shown {
                ExprKind::Format(vec![Piece::Value(object, Style::default())]).typed(Ty::TEXT)
            } else {
                super::hash_of(world, object)
            };
        });
    });
}

/// `other == null || getClass() != other.getClass()` is `!(other instanceof Own)` if `own` has no subclass.
fn ask_for_instance(world: &World, hierarchy: &Hierarchy, own: ClassId, value: &mut Expr) {
    if let ExprKind::Binary(BinaryOp::Or, left, right) = &value.kind
        && let ExprKind::IsNull(other) = &left.bare().kind
        && let ExprKind::Unary(UnaryOp::Not, test) = &right.bare().kind
        && let ExprKind::SameClass(first, second) = &test.bare().kind
        && let (ExprKind::ClassName(first), ExprKind::ClassName(second)) =
            (&first.kind, &second.kind)
        && other.local().is_some()
        && [(first, second), (second, first)]
            .iter()
            .any(|(one, two)| one.is_this() && two.local() == other.local())
        && other
            .ty
            .class()
            .is_some_and(|class| hierarchy.is_open(class) && world.is_subtype(own, class))
        && !hierarchy.is_open(own)
        && world.classes[own].kind == ClassKind::Class
        && world.classes[own].parameters.is_empty()
    {
        *value = ExprKind::InstanceOf(other.clone(), own, None)
            .typed(Ty::BOOLEAN)
            .negated();
    }
}

/// `"a" + x.toString()` can show `x` itself.
fn show_directly(value: &mut Expr) {
    let (ExprKind::Format(pieces) | ExprKind::Print { pieces, .. }) = &mut value.kind else {
        return;
    };
    for piece in pieces {
        if let Piece::Value(text, style) = piece
            && *style == Style::default()
            && let ExprKind::Format(inner) = &text.bare().kind
            && let [only @ Piece::Value(object, _)] = &inner[..]
            && object.ty.class().is_some()
        {
            *piece = only.clone();
        }
    }
}

fn never_returns_null(method: &Method) -> bool {
    let is_text = |value: &Expr| match &value.bare().kind {
        ExprKind::Format(_) | ExprKind::Literal(Literal::Text(_)) => true,
        ExprKind::Library(call) => call.row.result == crate::port::library::Slot::Text,
        _ => false,
    };
    let statements = Part::Block(&method.body).statements();
    statements
        .iter()
        .all(|statement| !matches!(statement, StmtKind::Return(Some(value)) if !is_text(value)))
}

/// Whether a call of `method` can reach a `throw`. A trait of std could not pass that on.
fn may_throw(world: &World, hierarchy: &Hierarchy, method: MethodId) -> bool {
    let mut parts = bodies_behind(
        world,
        hierarchy,
        &[&[method], hierarchy.overriders(method)].concat(),
    )
    .flat_map(Part::all);
    parts.any(|part| {
        matches!(
            part,
            Part::Stmt(Stmt {
                kind: StmtKind::Throw(_),
                ..
            })
        )
    })
}

#[test]
fn a_to_string_that_may_give_null_is_still_called() {
    let java = r#"
        class Dot { public String toString() { return "."; } }
        class Name { String text; public String toString() { return text; } }
        class Both { void show(Dot dot, Name name) { String a = dot.toString(); String b = name.toString(); } }"#;
    crate::port::tests::java_text::check(
        &[desugar],
        java,
        expect_test::expect![[r#"
        class Dot {
            toString() { return "."; }
        }
        class Name {
            String text;
            toString() { return this.text; }
        }
        class Both {
            show(Dot dot, Name name) {
                String a = "{dot}";
                String b = name.toString();
            }
        }
    "#]],
    );
}
