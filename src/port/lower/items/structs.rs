//! The struct that has the fields of a class.

use crate::port::analysis::ownership::{Cell, Form};
use crate::port::ir::*;
use crate::port::lower::Context;
use crate::port::lower::expressions::cell_type;
use crate::port::lower::javadoc::doc;
use crate::port::lower::types::type_parameter;
use crate::port::rust::{self, Item, ItemKind, Type, TypeHead};

impl Context<'_> {
    pub(super) fn structure(&self, id: ClassId) -> Item {
        let (class, names) = (&self.world.classes[id], &self.facts.names);
        let added = |name: &str, ty, doc: &str| rust::Field {
            doc: doc.to_owned(),
            is_public: true,
            name: name.to_owned(),
            ty,
        };
        let mut fields = Vec::new();
        if let Some(base) = class.superclass {
            fields.push(added("base", self.struct_for(id, base), ""));
        } else if self.plan.is_self_referring(id) {
            let weak = self.object_type(&self.world.this_type(id)).inside("Weak");
            fields.push(added(
                "this",
                weak,
                "Java's `this`, for a method that stores it.",
            ));
        }
        let stored = self.world.stored_fields(id);
        fields.extend(stored.map(|field| self.struct_field(field)));
        fields.extend(self.marker(id).map(|marker| rust::Field {
            is_public: false,
            ..added("marker", marker, "")
        }));

        let name = &names.types[&id];
        let description = match (self.is_open(id), class.is_abstract) {
            (false, _) => doc(&class.doc),
            (true, false) => format!("The plain kind of [`{name}`]. The subclasses embed it."),
            (true, true) => format!("The fields that every [`{name}`] has."),
        };
        let head = TypeHead {
            name: names.structs[&id].clone(),
            generics: self.class_generics(id),
            derives: [
                self.has_debug(id).then_some("Debug"),
                self.plan.is_cloned(id).then_some("Clone"),
            ]
            .into_iter()
            .flatten()
            .collect(),
        };
        let item = Item::from(ItemKind::Struct(head, fields));
        item.public().documented(description)
    }

    fn struct_field(&self, id: FieldId) -> rust::Field {
        let field = &self.world.fields[id];
        let mut ty = self.ty(&field.ty);
        if self.is_late(id) {
            ty = ty.inside("Option");
        }
        // Where its getter will not do, code that uses a field reaches it directly.
        let is_direct = |method| {
            self.plan.cell(id) != Cell::None
                || self.facts.hierarchy.is_free_function(self.world, method)
        };
        let mut methods = self.world.classes[field.class].methods.iter();
        let is_lent = self.plan.form(&field.ty) == Form::Owned
            && methods.any(|&method| self.plan.lent_field(method) == Some(id) && is_direct(method));
        rust::Field {
            doc: doc(&field.doc),
            is_public: !field.is_private || is_lent,
            name: self.facts.names.fields[&id].clone(),
            ty: cell_type(self.plan.cell(id), ty),
        }
    }

    /// Rust requires a `PhantomData` for the type parameters that no field uses.
    pub(super) fn marker(&self, id: ClassId) -> Option<Type> {
        let class = &self.world.classes[id];
        let base = class.superclass.and(class.supertypes.first());
        let inherited = base.into_iter().flat_map(|(_, arguments)| arguments);
        let types: Vec<&Ty> = (self.world.stored_fields(id))
            .map(|field| &self.world.fields[field].ty)
            .chain(inherited)
            .flat_map(Ty::parts)
            .collect();
        let is_used = |name: &String| {
            let is_it = |ty: &&Ty| matches!(&ty.kind, Kind::Parameter(own) if own == name);
            types.iter().any(is_it)
        };
        let unused: Vec<Type> = (class.parameters.iter())
            .filter(|parameter| !is_used(&parameter.name))
            .map(|parameter| type_parameter(&parameter.name))
            .collect();
        (!unused.is_empty()).then(|| Type::Tuple(unused).inside("std::marker::PhantomData"))
    }
}
