//! What the box of a Java type says, in the notation of UML.

use std::path::Path;

use super::javadoc;
use crate::java::program::{
    Access, ClassId, ClassKind, Declaration, Field, Meaning, Method, Modifiers, Named, Parameter,
    Program, Type, TypeParameter,
};
use crate::support::files::relative;
use crate::uml::model::ItemPath;
use crate::uml::{self, Call, Extras, Language, Member, MemberKind, TypeKind, Visibility};

/// The type's file is given relative to `folder`.
pub fn describe(program: &Program, id: ClassId, folder: &Path) -> uml::Type {
    let path = |class| ItemPath {
        language: Language::Java,
        names: program.full_name(class),
    };
    let class = &program.classes[id].declared;
    let is_external = |named: &&Named| named.meaning() == Meaning::Library;
    let superclass = class.superclass.as_ref().filter(|it| it.name() != "Object");

    let constant = |name: &String| Member::new(MemberKind::Variant, name.clone(), name.clone());
    let constants = class.constants.iter().map(constant);
    let members = constants
        .chain(class.fields.iter().map(field))
        .chain(class.methods.iter().map(method));
    uml::Type {
        visibility: class.modifiers.access.into(),
        package: Some(program.unit_of(id).package.join(".")),
        outer: program.classes[id]
            .outer
            .map(|outer| path(outer).to_string()),
        is_abstract: class.modifiers.is_abstract && class.kind == ClassKind::Class,
        generics: generics(&class.type_parameters),
        external_superclass: superclass.filter(is_external).map(Named::to_string),
        external_traits: class
            .interfaces
            .iter()
            .filter(is_external)
            .map(Named::to_string)
            .collect(),
        members: members.collect(),
        extras: extras(&class.modifiers, components(class)),
        parents: class
            .supertypes()
            .filter(|it| !is_external(it))
            .map(parent)
            .collect(),
        permits: class.modifiers.is_sealed.then(|| permitted(program, id)),
        file: Some(relative(folder, &program.unit_of(id).path)),
        line: Some(class.position.map_or(1, |it| it.line)),
        ..uml::Type::new(&path(id), class.kind.into())
            .documented(&javadoc::markdown(&class.javadoc))
    }
}

/// The names of the types that may extend a sealed type, sorted. If it has no `permits` clause,
/// Java permits the subtypes that are in its own file.
fn permitted(program: &Program, id: ClassId) -> Vec<String> {
    let sealed = &program.classes[id];
    let mut names: Vec<&str> = sealed.declared.permits.iter().map(Named::name).collect();
    if names.is_empty() {
        let is_the_sealed = |parent: &Named| parent.meaning() == Meaning::Class(id);
        for class in program.classes.values() {
            if class.unit == sealed.unit && class.declared.supertypes().any(is_the_sealed) {
                names.push(&class.declared.name);
            }
        }
    }
    names.sort();
    names.into_iter().map(str::to_owned).collect()
}

fn field(field: &Field) -> Member {
    let member = Member::typed(
        MemberKind::Field,
        field.name.clone(),
        field.of_type.to_string(),
    );
    modified(member, &field.modifiers, String::new())
}

fn method(method: &Method) -> Member {
    let kind = match method.result {
        Some(_) => MemberKind::Method,
        None => MemberKind::Constructor,
    };
    let call = Call {
        generics: generics(&method.type_parameters),
        parameters: method.parameters.iter().map(parameter).collect(),
        result: method.result.as_ref().map(Type::to_string),
        ..Call::default()
    };
    modified(
        Member::callable(kind, method.name.clone(), call, Language::Java),
        &method.modifiers,
        throws(method),
    )
}

/// The order of the exceptions means nothing, so they are sorted.
fn throws(method: &Method) -> String {
    let mut names: Vec<_> = method.throws.iter().map(Type::to_string).collect();
    if names.is_empty() {
        return String::new();
    }
    names.sort();
    format!("throws {}", names.join(", "))
}

/// The components of a record, whose order is that of its constructor's parameters.
fn components(class: &Declaration) -> String {
    if class.kind != ClassKind::Record {
        return String::new();
    }
    let fields = class.fields.iter().filter(|it| !it.modifiers.is_static);
    format!(
        "({})",
        fields
            .map(|it| it.name.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    )
}

/// The text of a supertype, with its type arguments but without its package.
fn parent(supertype: &Named) -> String {
    let path = vec![supertype.name().to_owned()];
    Named {
        path,
        ..supertype.clone()
    }
    .to_string()
}

fn extras(modifiers: &Modifiers, clause: String) -> Extras {
    Extras::new(
        &[
            ("final", modifiers.is_final),
            ("sealed", modifiers.is_sealed),
        ],
        clause,
    )
}

fn parameter(parameter: &Parameter) -> uml::Parameter {
    let of_type = match &parameter.of_type {
        Type::Array(element) if parameter.is_variadic => format!("{element}..."),
        plain => plain.to_string(),
    };
    uml::Parameter {
        name: parameter.name.clone(),
        of_type: Some(of_type),
    }
}

fn modified(member: Member, modifiers: &Modifiers, clause: String) -> Member {
    Member {
        extras: extras(modifiers, clause),
        visibility: modifiers.access.into(),
        is_static: modifiers.is_static,
        is_abstract: modifiers.is_abstract,
        ..member
    }
}

fn generics(parameters: &[TypeParameter]) -> String {
    let spell = |TypeParameter { name, bounds }: &TypeParameter| match bounds.as_slice() {
        [] => name.clone(),
        _ => format!(
            "{name} extends {}",
            bounds
                .iter()
                .map(Type::to_string)
                .collect::<Vec<_>>()
                .join(" & ")
        ),
    };
    match parameters {
        [] => String::new(),
        _ => format!(
            "<{}>",
            parameters.iter().map(spell).collect::<Vec<_>>().join(", ")
        ),
    }
}

impl From<Access> for Visibility {
    fn from(access: Access) -> Self {
        match access {
            Access::Private => Self::Private,
            Access::Package => Self::Restricted,
            Access::Protected => Self::Protected,
            Access::Public => Self::Public,
        }
    }
}

impl From<ClassKind> for TypeKind {
    fn from(kind: ClassKind) -> Self {
        match kind {
            ClassKind::Class => Self::Class,
            ClassKind::Interface => Self::Interface,
            ClassKind::Enum => Self::Enum,
            ClassKind::Record => Self::Record,
            ClassKind::Annotation => Self::Annotation,
        }
    }
}
