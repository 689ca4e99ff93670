//! Generates the methods that a class inherits from `Object` or `Enum`, where the program uses them
//! and Rust has no equivalent.

use std::collections::BTreeSet;

use super::object_methods::IMPLIED;
use crate::port::ir::*;
use crate::port::library::Owner;

pub fn desugar(world: &mut World) {
    for class in shown_classes(world) {
        add_to_string(world, class);
    }
    let mut enums = world.class_ids();
    enums.retain(|&class| world.is_enum(class) && is_compared_as_an_interface(world, class));
    for &class in &enums {
        add_equality(world, class);
    }
    // Each use of a constant behind an interface makes a new box, so the addresses say nothing.
    super::change_bodies(world, |world, _, body| {
        PartMut::Block(body).change_expressions(|value| {
            if let ExprKind::Same(left, right) = &value.kind
                && let Some(interface) = left.ty.class()
                && enums.iter().any(|&class| world.is_subtype(class, interface))
            {
                let has_equals = |class| world.methods_of(class).any(|(_, method)| method.role == Role::Equals && method.span.is_some());
                let has_equals = below(world, interface).any(has_equals);
world.note_equated(&left.ty, world.classes[interface].origin); value.kind = match has_equals {
                    true => ExprKind::Unported(Topic::Identity.gap("`==` on an interface that both an enum and a class with `equals` implement is not ported")),
                    false => ExprKind::Equals(left.clone(), right.clone()),
                };
            }
        });
    });
}

fn below(world: &World, top: ClassId) -> impl Iterator<Item = ClassId> {
    world
        .class_ids()
        .into_iter()
        .filter(move |&class| world.is_subtype(class, top))
}

/// The classes whose objects may be turned into text.
fn shown_classes(world: &World) -> BTreeSet<ClassId> {
    let mut shown = Vec::new();
    for value in world.expressions() {
        match &value.kind {
            ExprKind::Format(pieces) | ExprKind::Print { pieces, .. } => {
                shown.extend(
                    pieces
                        .iter()
                        .filter_map(Piece::value)
                        .flat_map(|value| value.ty.parts()),
                );
            }
            ExprKind::Call(call) if world.methods[call.method].role == Role::ToString => {
                shown.extend(call.receiver.iter().map(|object| &object.ty));
            }
            _ => {}
        }
    }
    if shown.iter().any(|ty| matches!(ty.kind, Kind::Parameter(_))) {
        shown.extend(world.type_arguments().into_iter().map(|(ty, _)| ty));
    }
    let declared: BTreeSet<ClassId> = shown.into_iter().filter_map(Ty::class).collect();
    declared
        .into_iter()
        .flat_map(|class| below(world, class))
        .collect()
}

fn add_to_string(world: &mut World, class: ClassId) {
    let declared = &world.classes[class];
    let has_text = world
        .superclasses(class)
        .flat_map(|owner| world.methods_of(owner))
        .any(|(_, method)| method.role == Role::ToString && method.doc != IMPLIED);
    let is_alone = world.ancestors(class).len() == 1;
    if has_text
        || declared.is_abstract
        || declared.library_superclass.is_some()
        || world.library_exception(class).is_some()
        || world.is_enum(class) && is_alone
    {
        return;
    }
    let (name, origin, this) = (
        Expr::text(&declared.full_name),
        declared.origin,
        world.this(class),
    );
    let text = match world.special(class, &Role::HashCode) {
        _ if world.is_enum(class) => {
            super::library_call(Owner::Enum, ("name", &[]), this, Vec::new()).typed(Ty::TEXT)
        }
        Some(hash) => Expr::default_text(name, world.call(hash, Some(this))),
        None => {
            world.identities.push((class, origin));
            Expr::default_text(name, ExprKind::IdentityHash(Box::new(this)).typed(Ty::INT))
        }
    };
    let ty = world.reference(Kind::Text);
    let text = world.converted(text, &ty);
    add(world, class, ("toString", Role::ToString), Vec::new(), text);
}

fn is_compared_as_an_interface(world: &World, class: ClassId) -> bool {
    let compared = world.equated.iter().chain(&world.identities);
    compared
        .into_iter()
        .any(|&(interface, _)| interface != class && world.is_subtype(class, interface))
}

/// `equals` and `hashCode` for an enum.
fn add_equality(world: &mut World, class: ClassId) {
    let interface = world.comparison_class(class);
    let ty = world.reference(world.seen_as(class, interface).kind);
    let (other, this) = (world.new_local("other", ty), world.this(class));
    let is_constant =
        ExprKind::InstanceOf(Box::new(world.local(other)), class, None).typed(Ty::BOOLEAN);
    let constant = ExprKind::Downcast(Box::new(world.local(other))).typed(this.ty.clone());
    let is_same = ExprKind::Equals(Box::new(this.clone()), Box::new(constant)).typed(Ty::BOOLEAN);
    if interface != class {
        add(
            world,
            class,
            ("equals", Role::Equals),
            vec![other],
            Expr::all([is_constant, is_same]),
        );
        let ordinal = super::library_call(Owner::Enum, ("ordinal", &[]), this, Vec::new());
        add(
            world,
            class,
            ("hashCode", Role::HashCode),
            Vec::new(),
            ordinal.typed(Ty::INT),
        );
    }
}

fn add(
    world: &mut World,
    class: ClassId,
    (name, role): (&str, Role),
    parameters: Vec<LocalId>,
    value: Expr,
) {
    if let Some(id) = world.add_unless_written(class, name, role, parameters, value) {
        IMPLIED.clone_into(&mut world.methods[id].doc);
    }
}
