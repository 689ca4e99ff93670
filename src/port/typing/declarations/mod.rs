//! Classes, fields and the signatures of methods.

pub mod comments;
mod implicit;
mod roles;

use super::junit::annotation;
use super::sources::Sources;
use super::types::{TypeReader, is_named};
use crate::java::program::{self as java, Access, Meaning, Named};
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library;
use crate::port::typing::types::by_its_values;
use comments::doc_of;

/// A world that has every class and member, and no code yet.
pub fn declare(sources: &mut Sources<'_>) -> World {
    let program = sources.program;
    let mut world = World::default();
    world.message = Some(world.flows.new_var());
    let mut declarer = Declarer { sources, world };
    for (class, _) in program.classes.iter() {
        declarer.class(class);
    }
    for (class, java::Class { declared, .. }) in program.classes.iter() {
        for field in &declared.fields {
            declarer.field(class, field);
        }
        for method in &declared.methods {
            declarer.method(class, method);
        }
    }

    let mut world = declarer.world;
    for class in world.class_ids() {
        implicit::add_members(sources, &mut world, class);
    }
    world.link_overrides(|_| true);
    link_messages(&mut world);
    world
}

struct Declarer<'a, 'java> {
    sources: &'a mut Sources<'java>,
    world: World,
}

impl<'java> Declarer<'_, 'java> {
    fn types(
        &mut self,
        class: ClassId,
        parameters: &'java [java::TypeParameter],
    ) -> TypeReader<'_> {
        TypeReader::new(self.sources, &mut self.world, class, parameters)
    }

    fn class(&mut self, id: ClassId) {
        let program = self.sources.program;
        let (declared, node) = (&program.classes[id].declared, self.sources.class_node(id));
        let (mut supertypes, mut library_interfaces) = (Vec::new(), Vec::new());
        for named in declared.supertypes() {
            let ty = self.types(id, &[]).named(named);
            match ty.kind {
                Kind::Class(parent, arguments) => supertypes.push((parent, arguments)),
                _ => library_interfaces.extend(self.library_interface(id, named, ty)),
            }
        }
        let extended = (declared.superclass.as_ref()).filter(|named| named.name() != "Object");
        let superclass = (supertypes.first().map(|&(parent, _)| parent))
            .filter(|&parent| extended.map(Named::meaning) == Some(Meaning::Class(parent)));
        // An enum of one constant with a state of its own is a class with one object.
        let is_singleton = matches!(self.sources.members_of_kind(id, "enum_constant")[..], [only]
            if only.children().count() == 1)
            && declared
                .fields
                .iter()
                .any(|field| !field.modifiers.is_static);
        let class = Class {
            name: declared.name.clone(),
            full_name: binary_name(program, id),
            kind: if is_singleton {
                ClassKind::Class
            } else {
                declared.kind
            },
            is_abstract: declared.modifiers.is_abstract || declared.kind.is_interface(),
            is_test: program.unit_of(id).is_test,
            has_loose_start: declared.kind == ClassKind::Enum
                && !is_singleton
                && has_busy_constructor(node),
            start: None,
            forgotten: None,
            outermost: program.enclosing(id).last().unwrap_or(id),
            parameters: self.sources.class_parameters(id),
            superclass,
            supertypes,
            library_superclass: extended
                .filter(|_| superclass.is_none())
                .map(|named| named.name().to_owned()),
            library_interfaces,
            constants: if is_singleton {
                Vec::new()
            } else {
                declared.constants.clone()
            },
            fields: Vec::new(),
            methods: Vec::new(),
            merged: None,
            sugar: Sugar {
                outer: self.sources.outer_of(id),
                is_nested_test: annotation(node, "Nested").is_some(),
                ..Sugar::default()
            },
            doc: doc_of(node),
            origin: Origin {
                unit: program.classes[id].unit,
                line: node.line().line,
            },
        };
        self.world.classes.insert(id, class);
    }

    /// The name and the type of a supertype of `class`, if it is an interface that the port knows.
    fn library_interface(&mut self, class: ClassId, named: &Named, ty: Ty) -> Option<(String, Ty)> {
        let ty = match (named.name(), named.arguments.first()) {
            ("Comparable", Some(other)) => self.types(class, &[]).ty(other).non_null(),
            ("Comparable", None) => ty.non_null(),
            ("Iterable" | "Iterator", _) => ty,
            ("Cloneable", _) => Ty::VOID,
            (name, _) => library::function_named(name).map(|_| ty)?,
        };
        Some((named.name().to_owned(), ty))
    }

    fn field(&mut self, class: ClassId, source: &java::Field) {
        let ty = by_its_values(
            self.types(class, &[]).ty(&source.of_type),
            &source.name,
            self.sources.class_node(class),
        );
        let id = self.world.add_field(class, &source.name, ty);
        let declarator = source.span.as_ref().and_then(|span| {
            let found = self.sources.node_at(class, span);
            match found.kind() {
                "identifier" => found.parent(),
                _ => Some(found),
            }
        });
        let field = &mut self.world.fields[id];
        field.is_private = source.modifiers.access == Access::Private;
        field.is_final = source.modifiers.is_final;
        if let Some(node) = declarator {
            field.doc = node.parent().map(doc_of).unwrap_or_default();
            field.origin.line = node.line().line;
            self.sources.fields.insert(id, node);
        }
        if source.modifiers.is_static {
            self.world.make_static(id);
        }
    }

    fn method(&mut self, class: ClassId, source: &'java java::Method) {
        let node = self.sources.node_at(class, &source.span);
        let role = roles::role_of(&self.world, class, source, node);
        let mut parameters = Vec::new();
        for parameter in &source.parameters {
            let ty = match role {
                // Only an object of the same family can be equal, so the parameter gets that
                // family's type instead of `Object`.
                Role::Equals => self
                    .world
                    .seen_as(class, self.world.comparison_class(class)),
                _ if is_named(&parameter.of_type, "Object")
                    && let Some(item) = self.item_type(class, &source.name) =>
                {
                    item
                }
                _ => (self.types(class, &source.type_parameters)).ty(&parameter.of_type),
            };
            if role == Role::Main {
                self.world.flows.add_computed_text(ty.arguments()[0].null);
            }
            parameters.push(self.world.new_local(&parameter.name, ty));
        }

        let result = match &source.result {
            // A clone is of its original's class, so it needs no `Object`.
            Some(written) if source.name == "clone" && is_named(written, "Object") => {
                self.world.reference(self.world.this_type(class).kind)
            }
            Some(written) => self.types(class, &source.type_parameters).ty(written),
            None => Ty::VOID,
        };
        let id = (self.world).add_method(class, &source.name, role, parameters, result);

        let is_enum = self.world.is_enum(class);
        let method = &mut self.world.methods[id];
        method.is_static = source.modifiers.is_static;
        method.is_private = source.modifiers.access == Access::Private;
        method.is_abstract = source.modifiers.is_abstract && !is_enum;
        method.is_variadic = source
            .parameters
            .last()
            .is_some_and(|last| last.is_variadic);
        method.type_parameters = (source.type_parameters.iter().enumerate())
            .filter(|&(position, _)| {
                self.sources
                    .only_argument_for(class, &source.type_parameters, position)
                    .is_none()
            })
            .map(|(_, written)| self.sources.type_parameter(written))
            .filter(|parameter| parameter.bound.is_none())
            .collect();
        method.span = Some(source.span.clone());
        method.doc = doc_of(node);
        method.origin.line = node.line().line;
        self.sources.methods.insert(id, source);
    }

    /// The type of an item of a generic class. In a method such as `contains(Object)`, the `Object`
    /// is taken to mean an item.
    fn item_type(&mut self, class: ClassId, name: &str) -> Option<Ty> {
        let declares_it = |&owner: &ClassId| {
            let mut methods = self.sources.program.classes[owner].declared.methods.iter();
            methods.any(|method| method.name == name && !method.modifiers.is_static)
        };
        let top = self.world.ancestors(class).into_iter().rfind(declares_it)?;
        let item = self.world.seen_as(class, top).arguments().first()?.clone();
        Some(self.world.reference(item.kind))
    }
}

/// The name of `class` as the JVM spells it.
fn binary_name(program: &java::Program, class: ClassId) -> String {
    let names = program.full_name(class);
    let (package, classes) = names.split_at(program.unit_of(class).package.len());
    [package, &[&classes.join("$")]].concat().join(".")
}

/// Whether a constructor of `class` calls or counts anything, apart from doing arithmetic.
fn has_busy_constructor(class: Node<'_>) -> bool {
    let has_effect = |node: Node<'_>| match node.kind() {
        "method_invocation" => node.field("object").map(Node::text) != Some("Math"),
        kind => kind == "update_expression",
    };
    let members = class.members();
    members
        .filter(|member| member.kind() == "constructor_declaration")
        .flat_map(Node::descendants)
        .any(has_effect)
}

/// Lets a null flow from each of the program's own `getMessage` methods to the library's. One of
/// them may be called through a library type such as `Exception`.
fn link_messages(world: &mut World) {
    let results: Vec<_> = (world.methods.values())
        .filter(|method| method.name == "getMessage")
        .filter(|method| world.library_exception(method.class).is_some())
        .map(|method| method.result.null)
        .collect();
    for result in results {
        world.flows.add_flow(result, world.message);
    }
}
