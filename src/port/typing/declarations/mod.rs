//! Classes, fields and the signatures of methods.

pub mod comments;
mod overrides;
pub mod types;

use super::Typer;
use crate::java::program::{self as java, Access, Meaning};
use crate::java::syntax::Node;
use crate::port::ir::*;
use comments::doc_of;

impl<'a> Typer<'a> {
    pub fn declare_all(&mut self) {
        self.world.message = Some(self.world.flows.new_var());
        let classes = Vec::from_iter(self.program.classes.iter().map(|(id, _)| id));
        for &class in &classes {
            self.declare_class(class);
        }
        for &class in &classes {
            let declared = &self.program.classes[class].declared;
            for field in &declared.fields {
                self.declare_field(class, field);
            }
            for method in &declared.methods {
                self.declare_method(class, method);
            }
        }
        for &class in &classes {
            self.add_implicit_members(class);
        }
        self.add_object_methods(&classes);
        self.add_outer_objects();
        self.add_starts();
    }

    fn declare_class(&mut self, id: ClassId) {
        let declared = &self.program.classes[id].declared;
        let (mut supertypes, mut library_interfaces) = (Vec::new(), Vec::new());
        for named in declared.supertypes() {
            let ty = self.named_type(id, &[], named);
            match ty.kind {
                Kind::Class(parent, arguments) => supertypes.push((parent, arguments)),
                _ => library_interfaces.extend(self.library_interface(id, named, ty)),
            }
        }
        let superclass = declared
            .superclass
            .as_ref()
            .filter(|it| it.name() != "Object");
        let own_superclass = supertypes
            .first()
            .map(|it| it.0)
            .filter(|&it| superclass.is_some_and(|named| named.meaning() == Meaning::Class(it)));
        let node = self.class_node(id);
        let class = Class {
            name: declared.name.clone(),
            full_name: self.binary_name(id),
            kind: declared.kind,
            is_abstract: declared.modifiers.is_abstract || declared.kind.is_interface(),
            is_test: self.program.unit_of(id).is_test,
            has_loose_start: self.has_loose_start(id),
            forgotten: None,
            outermost: self.program.enclosing(id).last().unwrap_or(id),
            parameters: self.class_parameters(id),
            superclass: own_superclass,
            supertypes,
            library_superclass: superclass
                .filter(|_| own_superclass.is_none())
                .map(|it| it.name().to_owned()),
            library_interfaces,
            constants: declared.constants.clone(),
            fields: Vec::new(),
            methods: Vec::new(),
            doc: doc_of(node),
            origin: Origin {
                unit: self.program.classes[id].unit,
                line: node.line().line,
            },
        };
        self.world.classes.insert(id, class);
    }

    fn binary_name(&self, class: ClassId) -> String {
        let names = self.program.full_name(class);
        let (package, classes) = names.split_at(self.program.unit_of(class).package.len());
        [package, &[&classes.join("$")]].concat().join(".")
    }

    fn has_loose_start(&self, class: ClassId) -> bool {
        let declared = &self.program.classes[class].declared;
        let is_own_static = |name: &str| {
            declared
                .fields
                .iter()
                .any(|it| it.modifiers.is_static && it.name == name)
        };
        self.member_nodes(class)
            .into_iter()
            .any(|member| match member.kind() {
                "static_initializer" => !member.descendants().any(|it| is_own_static(it.text())),
                "constructor_declaration" if declared.kind == ClassKind::Enum => {
                    let has_effect =
                        |kind| matches!(kind, "method_invocation" | "update_expression");
                    let is_math =
                        |it: Node<'_>| it.field("object").is_some_and(|it| it.text() == "Math");
                    member
                        .descendants()
                        .any(|it| has_effect(it.kind()) && !is_math(it))
                }
                _ => false,
            })
    }

    fn declare_field(&mut self, class: ClassId, source: &'a java::Field) {
        let ty = self.ty(class, &[], &source.of_type);
        let id = self.add_field(class, &source.name, ty);
        let node = source.span.as_ref().and_then(|it| {
            let found = self.node_at(class, it);
            if found.kind() == "identifier" {
                found.parent()
            } else {
                Some(found)
            }
        });
        let field = &mut self.world.fields[id];
        field.is_private = source.modifiers.access == Access::Private;
        if let Some(node) = node {
            field.doc = node.parent().map(doc_of).unwrap_or_default();
            field.origin.line = node.line().line;
            self.field_nodes.insert(id, node);
        }
        if source.modifiers.is_static {
            self.make_static(id);
        }
    }

    pub fn make_static(&mut self, id: FieldId) {
        let Field {
            class,
            name,
            ty,
            origin,
            ..
        } = &self.world.fields[id];
        let (class, name, ty, origin) = (*class, name.clone(), ty.clone(), *origin);
        let initializer = self.add_method(class, &name, Role::Initializer(id), Vec::new(), ty);
        self.world.methods[initializer].is_static = true;
        self.world.methods[initializer].origin = origin;
        self.world.fields[id].is_static = true;
        self.world.fields[id].source = Some(initializer);
    }

    fn declare_method(&mut self, class: ClassId, source: &'a java::Method) {
        let role = self.role_of(class, source);
        let mut parameters = Vec::new();
        for parameter in &source.parameters {
            let ty = match role {
                // Only an object of the same family can be equal, so the parameter gets that
                // family's type instead of `Object`.
                Role::Equals => self.seen_as(class, self.comparison_class(class)),
                _ if parameter.of_type.to_string() == "Object"
                    && let Some(item) = self.item_type(class, source) =>
                {
                    item
                }
                _ => self.ty(class, &source.type_parameters, &parameter.of_type),
            };
            parameters.push(self.new_local(&parameter.name, ty));
        }
        let result = source
            .result
            .as_ref()
            .map(|it| self.ty(class, &source.type_parameters, it));
        let id = self.add_method(
            class,
            &source.name,
            role,
            parameters,
            result.unwrap_or(Ty::VOID),
        );
        let (node, type_parameters) = (
            self.node_at(class, &source.span),
            self.method_parameters(&source.type_parameters),
        );
        let is_enum = self.world.is_enum(class);
        let method = &mut self.world.methods[id];
        method.is_static = source.modifiers.is_static;
        method.is_private = source.modifiers.access == Access::Private;
        method.is_abstract = source.modifiers.is_abstract && !is_enum;
        method.is_variadic = source.parameters.last().is_some_and(|it| it.is_variadic);
        method.type_parameters = type_parameters;
        method.span = Some(source.span.clone());
        method.doc = doc_of(node);
        method.origin.line = node.line().line;
        self.sources.insert(id, source);
    }

    /// The type of an item of a generic class. In a method such as `contains(Object)`, the `Object`
    /// is taken to mean an item.
    fn item_type(&mut self, class: ClassId, method: &java::Method) -> Option<Ty> {
        let declares_it = |it: &ClassId| {
            let mut methods = self.program.classes[*it].declared.methods.iter();
            methods.any(|it| it.name == method.name && !it.modifiers.is_static)
        };
        let top = self.world.ancestors(class).into_iter().rfind(declares_it)?;
        let item = self.seen_as(class, top).arguments().first()?.clone();
        Some(self.reference(item.kind))
    }

    fn role_of(&self, class: ClassId, method: &java::Method) -> Role {
        let types = Vec::from_iter(method.parameters.iter().map(|it| it.of_type.to_string()));
        match (method.name.as_str(), types.as_slice()) {
            _ if method.result.is_none() => Role::Constructor,
            _ if let Some(role) = self.test_role(class, method) => role,
            ("main", [only]) if method.modifiers.is_static && only == "String[]" => Role::Main,
            _ if method.modifiers.is_static => Role::Plain,
            ("toString", []) => Role::ToString,
            ("hashCode", []) => Role::HashCode,
            ("equals", [only]) if only == "Object" => Role::Equals,
            ("compareTo", [_]) if self.has_interface(class, "Comparable") => Role::CompareTo,
            _ => Role::Plain,
        }
    }

    pub fn add_field(&mut self, class: ClassId, name: &str, ty: Ty) -> FieldId {
        let id = self.world.fields.alloc(Field {
            class,
            name: name.to_owned(),
            ty,
            is_static: false,
            is_private: true,
            source: None,
            doc: String::new(),
            origin: self.world.classes[class].origin,
        });
        self.world.classes[class].fields.push(id);
        id
    }

    pub fn add_method(
        &mut self,
        class: ClassId,
        name: &str,
        role: Role,
        parameters: Vec<LocalId>,
        result: Ty,
    ) -> MethodId {
        let id = self.world.methods.alloc(Method {
            class,
            name: name.to_owned(),
            role,
            is_static: false,
            is_private: false,
            is_abstract: false,
            is_variadic: false,
            type_parameters: Vec::new(),
            parameters,
            result,
            declared_result: None,
            overrides: Vec::new(),
            body: Vec::new(),
            span: None,
            doc: String::new(),
            origin: self.world.classes[class].origin,
        });
        self.world.classes[class].methods.push(id);
        id
    }

    pub fn new_local(&mut self, name: &str, ty: Ty) -> LocalId {
        self.world.locals.alloc(Local {
            name: name.to_owned(),
            ty,
            is_reassigned: false,
            uses: 0,
        })
    }
}
