//! Converts tree-sitter's nodes for files and type declarations into our own types.

use super::members::{self, modifiers};
use super::node::Node;
use super::types::{path, type_parameters, types_in};
use super::{Nest, Parsed};
use crate::java::program::{Access, ClassKind, Declaration, Field, Import, Modifiers, Named, Type};
use crate::uml::Position;

/// Reads a file's declarations into `parsed`. If the grammar accepts a member that Java does not,
/// returns the place of the first such member and a short description.
pub fn read_file(root: Node<'_>, parsed: &mut Parsed) -> Option<(Position, String)> {
    // Since Java 25, a file may have methods with no class around them. The file is then a class.
    let name = parsed.unit.path.file_stem().unwrap_or_default();
    let mut file = Nest {
        declared: Declaration {
            name: name.display().to_string(),
            ..Declaration::default()
        },
        inner: Vec::new(),
    };
    for node in root.children() {
        match node.kind() {
            "package_declaration" => parsed.unit.package = node.children().flat_map(path).collect(),
            "import_declaration" => parsed.unit.imports.extend(import(node)),
            _ => add_member(&mut file, node),
        }
    }
    let has_main = file.declared.methods.iter().any(|it| it.name == "main");
    let outside = root.children().find(|it| {
        matches!(
            it.kind(),
            "method_declaration" | "local_variable_declaration"
        )
    });
    if has_main && !root.has_error() {
        parsed.types.push(file);
        return nameless_method(root);
    }
    // Otherwise, members outside any class come after a brace that closed their class too early.
    // They are given back to the last class.
    if let Some(Nest { declared, .. }) = file.inner.last_mut() {
        declared.fields.append(&mut file.declared.fields);
        declared.methods.append(&mut file.declared.methods);
    }
    parsed.types = file.inner;
    outside
        .map(|it| (it.line(), "this member is outside its class".to_owned()))
        .or_else(|| nameless_method(root))
}

/// Finds a method that lacks its result type. The grammar reads such a method as a constructor
/// whose name differs from that of its class.
fn nameless_method(root: Node<'_>) -> Option<(Position, String)> {
    let mut to_visit: Vec<_> = root.children().collect();
    while let Some(class) = to_visit.pop() {
        for member in class.list("body") {
            let [name, class_name] = [member, class].map(|it| it.field("name").map(Node::text));
            match member.kind() {
                "constructor_declaration" if name != class_name => {
                    return Some((member.line(), "this method has no result type".to_owned()));
                }
                "class_declaration" => to_visit.push(member),
                _ => {}
            }
        }
    }
    None
}

/// `import module` gives `None`, because it brings in only the types of libraries.
fn import(node: Node<'_>) -> Option<Import> {
    let has = |kind: &str| node.tokens().any(|it| it.kind() == kind);
    let path: Vec<_> = node.children().flat_map(path).collect();
    (!has("module") && !path.is_empty()).then(|| Import {
        path,
        is_static: has("static"),
        is_wildcard: has("asterisk"),
    })
}

/// What `node` declares, if that is a type.
pub fn kind_of(node: Node<'_>) -> Option<ClassKind> {
    Some(match node.kind() {
        "class_declaration" => ClassKind::Class,
        "interface_declaration" => ClassKind::Interface,
        "enum_declaration" => ClassKind::Enum,
        "record_declaration" => ClassKind::Record,
        "annotation_type_declaration" => ClassKind::Annotation,
        _ => return None,
    })
}

pub fn add_member(nest: &mut Nest, node: Node<'_>) {
    let class = &mut nest.declared;
    let kind = match node.kind() {
        _ if let Some(kind) = kind_of(node) => kind,
        "enum_constant" => {
            return class
                .constants
                .extend(node.field("name").map(|it| it.text().to_owned()));
        }
        "field_declaration" | "constant_declaration" | "local_variable_declaration" => {
            return class.fields.extend(members::fields(node, class.kind));
        }
        "method_declaration"
        | "constructor_declaration"
        | "annotation_type_element_declaration" => {
            return class.methods.extend(members::method(node, class.kind));
        }
        // An `ERROR` node may have complete declarations inside it.
        "enum_body_declarations" | "ERROR" => {
            return node.children().for_each(|it| add_member(nest, it));
        }
        _ => return,
    };
    let outer = class.kind;
    nest.inner.extend(declaration(node, kind, outer));
}

fn declaration(node: Node<'_>, kind: ClassKind, outer: ClassKind) -> Option<Nest> {
    let name = node.field("name")?;
    let interfaces = node
        .field("interfaces")
        .or_else(|| node.child("extends_interfaces"));
    let components = if kind == ClassKind::Record {
        members::parameters(node)
    } else {
        Vec::new()
    };
    let component_fields = components.iter().map(|it| Field {
        modifiers: Modifiers {
            access: Access::Private,
            ..Modifiers::default()
        },
        name: it.name.clone(),
        of_type: it.of_type.clone(),
        span: None,
    });
    let mut nest = Nest {
        declared: Declaration {
            name: name.text().to_owned(),
            kind,
            modifiers: modifiers(node, outer),
            type_parameters: type_parameters(node),
            superclass: node
                .field("superclass")
                .and_then(|it| supertypes(it).next()),
            interfaces: interfaces
                .into_iter()
                .flat_map(Node::children)
                .flat_map(supertypes)
                .collect(),
            permits: node.list("permits").flat_map(supertypes).collect(),
            fields: component_fields.collect(),
            position: Some(name.line()),
            span: node.span(),
            ..Declaration::default()
        },
        inner: Vec::new(),
    };
    for member in node.list("body") {
        if member.kind() == "compact_constructor_declaration"
            && let Some(mut constructor) = members::method(member, kind)
        {
            constructor.parameters = components.clone();
            nest.declared.methods.push(constructor);
        } else {
            add_member(&mut nest, member);
        }
    }
    Some(nest)
}

fn supertypes(list: Node<'_>) -> impl Iterator<Item = Named> {
    types_in(list).filter_map(|it| match it {
        Type::Named(named) => Some(named),
        _ => None,
    })
}
