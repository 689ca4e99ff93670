//! The items of one class: its struct or enum, and its own methods.

use super::code::doc;
use super::functions::Home;
use super::places::Cell;
use super::types::generic;
use super::{Item, Lowerer};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

pub type Member = (Option<MethodId>, String);

/// `head { members }`
pub fn braced(head: &str, members: Vec<Member>) -> Item {
    let separated = members
        .into_iter()
        .enumerate()
        .map(|(at, (id, text))| (id, if at == 0 { text } else { format!("\n{text}") }));
    Item {
        pieces: [(None, format!("{head} {{"))]
            .into_iter()
            .chain(separated)
            .chain([(None, "}".to_owned())])
            .collect(),
    }
}

impl Lowerer<'_> {
    pub(super) fn class(&mut self, id: ClassId) -> Vec<Item> {
        let class = &self.world.classes[id];
        self.inherit_bounds(id);
        let mut items = self.static_items(id);
        if self.is_open(id) {
            items.extend(self.trait_items(id));
        }
        if self.world.is_enum(id) {
            items.push(self.enumeration(id).into());
        } else if self.has_struct(id) {
            items.push(self.structure(id).into());
        }
        if self.has_struct(id) {
            let members = self.inherent_members(id);
            let head = format!(
                "{} {}",
                self.with_bounds("impl", id),
                self.with_parameters(&self.facts.names.structs[&id], id)
            );
            items.extend((!members.is_empty()).then(|| braced(&head, members)));
            if !class.is_abstract {
                items.extend(self.trait_impls(id));
            }
        }
        items.extend(self.standard_impls(id));
        items.extend(self.bound_items(id));
        for &method in &class.methods {
            let function = match self.world.methods[method].role {
                Role::Initializer(_) => continue,
                Role::Constructor
                    if self.is_open(id) && self.construction.starts_blank(self.world, id) =>
                {
                    self.initialiser(method)
                }
                Role::Constructor => continue,
                _ if self.world.methods[method].is_static && !self.has_associated_functions(id) => {
                    self.function(method, Home::Module)
                }
                _ if !self.world.methods[method].is_static
                    && self.facts.hierarchy.is_free_function(self.world, method) =>
                {
                    self.function(method, Home::Module)
                }
                _ => continue,
            };
            items.push(Item {
                pieces: vec![function],
            });
        }
        items.extend(self.tests(id));
        items
    }

    /// Whether the class needs a struct. A class that has only static members, and of which no
    /// object is ever made, becomes just a module.
    pub(super) fn has_struct(&self, id: ClassId) -> bool {
        let class = &self.world.classes[id];
        let is_static = |it: &MethodId| match &self.world.methods[*it] {
            Method {
                role: Role::Constructor,
                body,
                ..
            } => body.is_empty() || !class.is_test,
            method => method.is_static || matches!(method.role, Role::Test { .. }),
        };
        let is_utility = class.kind == ClassKind::Class
            && class.methods.iter().all(is_static)
            && self.stored_fields(id).is_empty()
            && class.supertypes.is_empty()
            && !class
                .methods
                .iter()
                .any(|&it| !self.world.methods[it].is_static && self.facts.called.contains(&it))
            && !self.is_open(id)
            && class
                .methods
                .iter()
                .any(|&it| self.world.methods[it].role != Role::Constructor)
            && !self.facts.mentioned.contains(&id);
        !class.kind.is_interface() && !is_utility
    }

    pub(super) fn has_associated_functions(&self, id: ClassId) -> bool {
        self.has_struct(id) && !self.is_open(id) && self.world.classes[id].parameters.is_empty()
    }

    pub(super) fn stored_fields(&self, class: ClassId) -> Vec<FieldId> {
        self.world.classes[class]
            .fields
            .iter()
            .copied()
            .filter(|&it| self.world.fields[it].source.is_none())
            .collect()
    }

    /// The type parameters that no field uses. Rust requires a `PhantomData` marker for them.
    pub(super) fn unused_parameters(&self, id: ClassId) -> Option<String> {
        let class = &self.world.classes[id];
        let inherited = class
            .superclass
            .and(class.supertypes.first())
            .into_iter()
            .flat_map(|(_, arguments)| arguments);
        let types = Vec::from_iter(
            self.stored_fields(id)
                .into_iter()
                .map(|it| &self.world.fields[it].ty)
                .chain(inherited)
                .flat_map(Ty::parts),
        );
        let is_used = |name: &String| {
            types
                .iter()
                .any(|it| matches!(&it.kind, Kind::Parameter(own) if own == name))
        };
        let unused = class
            .parameters
            .iter()
            .filter(|it| !is_used(&it.name))
            .map(|it| format!("{},", it.name));
        Some(String::from_iter(unused)).filter(|it| !it.is_empty())
    }

    fn structure(&self, id: ClassId) -> String {
        let (class, names) = (&self.world.classes[id], &self.facts.names);
        let mut lines = Vec::new();
        match class.superclass {
            Some(base) => lines.push(format!(
                "pub base: {},",
                generic(&names.structs[&base], self.arguments_for(id, base))
            )),
            None if self.is_self_referring(id) => lines.push(format!(
                "/// Java's `this`, for a method that stores it.\npub this: Weak<{}>,",
                self.object_type(&self.this_type(id))
            )),
            None => {}
        }
        for id in self.stored_fields(id) {
            let field = &self.world.fields[id];
            let ty = if self.is_late(id) {
                format!("Option<{}>", self.ty(&field.ty))
            } else {
                self.ty(&field.ty)
            };
            let ty = match self.cell(id) {
                Cell::None => ty,
                Cell::Copy => format!("Cell<{ty}>"),
                Cell::Ref => format!("RefCell<{ty}>"),
            };
            // A field that a getter lends must be public, because code that changes it uses the
            // field directly.
            let is_lent = self.form(&field.ty) == Form::Owned
                && class
                    .methods
                    .iter()
                    .any(|&it| self.lent_field(it) == Some(id));
            let visibility = if field.is_private && !is_lent {
                ""
            } else {
                "pub "
            };
            lines.push(format!(
                "{}{visibility}{}: {ty},",
                doc(&field.doc),
                names.fields[&id]
            ));
        }
        lines.extend(
            self.unused_parameters(id)
                .map(|it| format!("marker: std::marker::PhantomData<({it})>,")),
        );

        let description = match (self.is_open(id), class.is_abstract) {
            (false, _) => doc(&class.doc),
            (true, false) => format!(
                "/// The plain kind of [`{}`]. The subclasses embed it.\n",
                names.types[&id]
            ),
            (true, true) => format!("/// The fields that every [`{}`] has.\n", names.types[&id]),
        };
        let derive = if self.class_form(id) == Form::Value {
            "#[derive(Clone)]\n"
        } else {
            ""
        };
        let body = if lines.is_empty() {
            ";".to_owned()
        } else {
            format!(" {{\n{}\n}}", lines.join("\n"))
        };
        format!(
            "{description}{derive}pub struct {}{body}",
            self.with_bounds(&names.structs[&id], id)
        )
    }

    fn enumeration(&self, id: ClassId) -> String {
        let (name, constants) = (
            &self.facts.names.types[&id],
            &self.facts.names.constants[&id],
        );
        let derive = "#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]";
        format!(
            "{}{derive}\npub enum {name} {{\n{}}}",
            doc(&self.world.classes[id].doc),
            String::from_iter(constants.iter().map(|it| format!("{it},\n")))
        )
    }

    /// What Java gives every enum: its constants in order, and their names.
    fn enum_members(&self, id: ClassId) -> Vec<String> {
        let pairs = || {
            self.facts.names.constants[&id]
                .iter()
                .zip(&self.world.classes[id].constants)
        };
        let all = Vec::from_iter(pairs().map(|(it, _)| format!("Self::{it}")));
        let names =
            String::from_iter(pairs().map(|(it, name)| format!("Self::{it} => {name:?},\n")));
        vec![
            format!(
                "pub const ALL: [Self; {}] = [{}];",
                all.len(),
                all.join(", ")
            ),
            format!(
                "/// The name that the constant has in Java.\npub fn constant_name(self) -> &'static str {{\nmatch self {{\n{names}}}\n}}"
            ),
            format!(
                "pub fn with_constant_name(name: &str) -> Self {{\n\
                 let found = Self::ALL.into_iter().find(|it| it.constant_name() == name);\n\
                 found.unwrap_or_else(|| panic!(\"IllegalArgumentException: No enum constant {}.{{name}}\"))\n}}",
                self.world.classes[id].full_name.replace('$', ".")
            ),
        ]
    }

    fn inherent_members(&mut self, id: ClassId) -> Vec<Member> {
        let class = &self.world.classes[id];
        let is_blank = self.construction.starts_blank(self.world, id);
        let mut members = Vec::new();
        if self.world.is_enum(id) {
            let needs_lookup = self.demands.looked_up.contains(&id);
            members.extend(
                self.enum_members(id)
                    .into_iter()
                    .take(2 + usize::from(needs_lookup))
                    .map(|it| (None, it)),
            );
        }
        members.extend(is_blank.then(|| (None, self.blank(id))));
        for &id in &class.methods {
            let method = &self.world.methods[id];
            match method.role {
                Role::Initializer(_) => {}
                Role::Constructor
                    if self.world.is_enum(method.class) || is_blank && class.is_abstract => {}
                Role::Constructor => members.push(self.constructor(id)),
                _ if method.is_static => members.extend(
                    self.has_associated_functions(method.class)
                        .then(|| self.function(id, Home::Inherent)),
                ),
                _ if self.is_open(method.class) || !method.overrides.is_empty() => {}
                Role::Test { .. } if self.is_inlined_test(id) => {}
                _ if self.world.is_inlined_fixture(id) || self.is_written_as_display(id) => {}
                _ => members.push(self.function(id, Home::Inherent)),
            }
        }
        members
    }
}
