//! The members that code can name although the source does not declare them.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library;
use crate::port::typing::library::subclasses::CONTENTS;
use crate::port::typing::sources::Sources;
use crate::port::typing::types::TypeReader;

pub fn add_members(sources: &Sources<'_>, world: &mut World, class: ClassId) {
    match world.classes[class].kind {
        ClassKind::Record => add_record_members(world, class),
        ClassKind::Enum => add_enum_to_string(sources, world, class),
        ClassKind::Class if world.constructors_of(class).is_empty() => {
            world.add_method(class, "new", Role::Constructor, Vec::new(), Ty::VOID);
        }
        _ => {}
    }
    if world.classes[class].superclass.is_none() && world.library_exception(class).is_some() {
        add_property(world, class, ("detailMessage", "getMessage"), Kind::Text);
        if sources.anywhere.asks_for_cause {
            add_property(world, class, ("cause", "getCause"), Kind::Thrown);
        }
    }
    let declared = &sources.program.classes[class].declared;
    if let [constant] = &declared.constants[..]
        && !world.is_enum(class)
    {
        let ty = world.reference(world.this_type(class).kind);
        let field = world.add_field(class, constant, ty);
        (world.fields[field].is_private, world.fields[field].is_final) = (false, true);
        world.make_static(field);
        world.add_unless_written(
            class,
            "toString",
            Role::ToString,
            Vec::new(),
            Expr::text(constant),
        );
    }
    if let Some(extended) = declared
        .superclass
        .as_ref()
        .filter(|_| world.classes[class].superclass.is_none())
    {
        let ty = TypeReader::new(sources, world, class, &[]).named(extended);
        if ty
            .lib()
            .is_some_and(|lib| lib.is_list() || matches!(lib, Lib::Set | Lib::Map))
        {
            add_contents(world, class, ty);
        }
    }
    if world.classes[class].is_abstract {
        add_interface_methods(world, class);
    }
}

fn add_record_members(world: &mut World, class: ClassId) {
    let components = world.instance_fields(class);
    let is_canonical = |constructor: &MethodId| {
        let parameters = &world.methods[*constructor].parameters;
        let mut pairs = parameters.iter().zip(&components);
        parameters.len() == components.len()
            && pairs.all(|(&local, &field)| world.locals[local].ty.is_same(&world.fields[field].ty))
    };
    if !world.constructors_of(class).iter().any(is_canonical) {
        let parameter = |&field: &FieldId| {
            let Field { name, ty, .. } = &world.fields[field];
            world.new_local(&name.clone(), ty.clone())
        };
        let parameters = components.iter().map(parameter).collect();
        world.add_method(class, "new", Role::Constructor, parameters, Ty::VOID);
    }
    for field in components {
        let (name, value) = (world.fields[field].name.clone(), world.own_field(field));
        world.note_equated(&value.ty, world.classes[class].origin);
        world.add_unless_written(class, &name, Role::Plain, Vec::new(), value);
    }
}

/// Gives the enum a `toString`, if only some of its constants declare one.
fn add_enum_to_string(sources: &Sources<'_>, world: &mut World, class: ClassId) {
    let is_to_string = |member: Node<'_>| {
        member.field("name").map(Node::text) == Some("toString")
            && member.list("parameters").next().is_none()
    };
    let mut constants = sources.members_of_kind(class, "enum_constant").into_iter();
    if constants.any(|constant| constant.list("body").any(is_to_string))
        && (world.methods_of(class)).all(|(_, method)| method.role != Role::ToString)
    {
        let text = world.reference(Kind::Text);
        world.add_method(class, "toString", Role::ToString, Vec::new(), text);
    }
}

fn add_property(world: &mut World, class: ClassId, (name, getter): (&str, &str), kind: Kind) {
    let ty = world.reference(kind);
    let field = world.add_field(class, name, ty);
    world.add_unless_written(
        class,
        getter,
        Role::Plain,
        Vec::new(),
        world.own_field(field),
    );
}

/// Declares the library's methods that an abstract class or an interface leaves to its subclasses.
fn add_interface_methods(world: &mut World, class: ClassId) {
    for (interface, ty) in world.classes[class].library_interfaces.clone() {
        match (interface.as_str(), ty.arguments()) {
            ("Comparable", _) => add_abstract(world, class, "compareTo", &[ty.clone(), Ty::INT]),
            (_, []) => {}
            ("Iterable", item) => {
                let iterator = world.library_type(Lib::Iterator, item.to_vec());
                add_abstract(world, class, "iterator", &[iterator]);
            }
            ("Iterator", item) => {
                add_abstract(world, class, "hasNext", &[Ty::BOOLEAN]);
                add_abstract(world, class, "next", item);
            }
            (_, types) if let Some((name, _)) = library::function_named(&interface) => {
                add_abstract(world, class, name, types);
            }
            _ => {}
        }
    }
}

/// `signature` has the types of the parameters, and then that of the result.
fn add_abstract(world: &mut World, class: ClassId, name: &str, signature: &[Ty]) {
    if (world.all_methods(class)).any(|(_, method)| method.name == name) {
        return;
    }
    let (result, types) = signature.split_last().expect("the result comes last");
    let parameters = types.iter().map(|ty| world.new_local("other", ty.clone()));
    let parameters = parameters.collect();
    let role = match name {
        "compareTo" => Role::CompareTo,
        _ => Role::Plain,
    };
    let id = world.add_method(class, name, role, parameters, result.clone());
    world.methods[id].is_abstract = true;
}

/// Gives `class` a field for the collection that it extends, and the methods of `Object` that go by that.
fn add_contents(world: &mut World, class: ClassId, collection: Ty) {
    let field = world.add_field(class, CONTENTS, collection.non_null());
    world.fields[field].is_private = false;
    let (other, text) = (
        world.reference(world.seen_as(class, world.comparison_class(class)).kind),
        world.reference(Kind::Text),
    );
    let other = world.new_local("other", other);
    let methods = [
        ("equals", Role::Equals, vec![other], Ty::BOOLEAN),
        ("hashCode", Role::HashCode, Vec::new(), Ty::INT),
        ("toString", Role::ToString, Vec::new(), text),
    ];
    for (name, role, parameters, result) in methods {
        if world
            .methods_of(class)
            .all(|(_, method)| method.role != role)
        {
            world.add_method(class, name, role, parameters, result);
        }
    }
}
