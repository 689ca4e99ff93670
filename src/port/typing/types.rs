//! From written types to the port's.

use super::{Typed, Typer, unsupported};
use crate::java::program::{self as java, Meaning, Named};
use crate::java::resolve::Scope;
use crate::java::syntax::{Node, type_of};
use crate::port::ir::*;
use crate::port::library::{self, Slot, exceptions};

impl<'a> Typer<'a> {
    /// The type that `node` spells, inside the method that is being typed.
    pub(super) fn written_type(&mut self, node: Node<'_>) -> Typed<Ty> {
        let written = type_of(node).ok_or_else(|| unsupported(node))?;
        Ok(self.ty(self.body().class, self.body().type_parameters, &written))
    }

    /// `element` inside as many arrays as `node` has `[]`.
    pub(super) fn with_dimensions(&mut self, element: Ty, node: Node<'_>) -> Ty {
        let count = node
            .field("dimensions")
            .map_or(0, |it| it.text().matches('[').count());
        (0..count).fold(element, |inner, _| {
            self.library_type(Lib::Array, vec![inner])
        })
    }

    pub(super) fn ty(
        &mut self,
        class: ClassId,
        parameters: &'a [java::TypeParameter],
        written: &java::Type,
    ) -> Ty {
        match written {
            java::Type::Primitive(primitive) => Ty::of(*primitive),
            java::Type::Array(element) => {
                let element = self.ty(class, parameters, element);
                self.library_type(Lib::Array, vec![element])
            }
            java::Type::Named(named) => self.named_type(class, parameters, named),
            java::Type::Wildcard(Some((_, bound))) => self.ty(class, parameters, bound),
            java::Type::Wildcard(None) => self.reference(Kind::Unknown("?".to_owned())),
        }
    }

    pub(super) fn named_type(
        &mut self,
        class: ClassId,
        parameters: &'a [java::TypeParameter],
        named: &Named,
    ) -> Ty {
        let found = || {
            self.scopes
                .find(Scope::Body(class, parameters), &named.path)
        };
        let parameter = match named.meaning.get().copied().unwrap_or_else(found) {
            Meaning::ClassParameter(owner, at) => {
                &self.program.classes[owner].declared.type_parameters[at]
            }
            Meaning::MethodParameter(at) => &parameters[at],
            meaning => {
                let arguments = named
                    .arguments
                    .iter()
                    .map(|it| self.ty(class, parameters, it))
                    .collect();
                let kind = match meaning {
                    Meaning::Class(own) => self.own_kind(own, arguments),
                    _ => self.library_kind(named.name(), arguments),
                };
                return self.reference(kind);
            }
        };
        let kind = match self.erased_to(parameter) {
            Some(bound) => self.own_kind(bound, Vec::new()),
            None => Kind::Parameter(parameter.name.clone()),
        };
        self.reference(kind)
    }

    /// A `T extends Animal` is ported as an `Animal`, which is what the JVM makes of it too.
    pub(super) fn erased_to(&self, parameter: &java::TypeParameter) -> Option<ClassId> {
        match parameter.bounds.first()? {
            java::Type::Named(named) if let Meaning::Class(bound) = named.meaning() => Some(bound),
            _ => None,
        }
    }

    pub(super) fn type_parameters(&self, written: &[java::TypeParameter]) -> Vec<TypeParameter> {
        let kept = written.iter().filter(|it| self.erased_to(it).is_none());
        let is_comparable = |bound: &java::Type| matches!(bound, java::Type::Named(it) if it.name() == "Comparable");
        kept.map(|it| TypeParameter {
            name: it.name.clone(),
            is_comparable: it.bounds.iter().any(is_comparable),
        })
        .collect()
    }

    pub(super) fn own_kind(&self, class: ClassId, arguments: Vec<Ty>) -> Kind {
        let declared = &self.program.classes[class].declared;
        let needed = declared
            .type_parameters
            .iter()
            .filter(|it| self.erased_to(it).is_none())
            .count();
        let kept = declared
            .type_parameters
            .iter()
            .zip(arguments)
            .filter(|(it, _)| self.erased_to(it).is_none());
        let arguments = Vec::from_iter(kept.map(|(_, it)| it.non_null()));
        if arguments.len() == needed {
            Kind::Class(class, arguments)
        } else {
            Kind::Unknown(format!("{} without type arguments", declared.name))
        }
    }

    pub(super) fn library_kind(&mut self, name: &str, arguments: Vec<Ty>) -> Kind {
        if let Some(primitive) = library::unboxed(name) {
            return Kind::Primitive(primitive);
        }
        if let Some(slots) = library::function_named(name) {
            let pick = |slot: &Slot| match slot {
                Slot::Is(primitive) => Some(Ty::of(*primitive)),
                Slot::Item => arguments.first().map(Ty::non_null),
                Slot::Value => arguments.get(1).map(Ty::non_null),
                _ => arguments.get(2).map(Ty::non_null),
            };
            if let Some(types) = slots.iter().map(pick).collect() {
                return self.library_type(Lib::Function, types).kind;
            }
        }
        match (name, library::type_named(name)) {
            ("String" | "CharSequence", _) => Kind::Text,
            (_, Some((lib, _))) if arguments.len() == arity(lib) => {
                self.library_type(lib, arguments).kind
            }
            _ if exceptions::is_known(name) => Kind::Thrown,
            _ => Kind::Unknown(name.to_owned()),
        }
    }

    pub(super) fn library_type(&mut self, lib: Lib, arguments: Vec<Ty>) -> Ty {
        let group = self.world.flows.new_group();
        self.reference(Kind::Library(lib, arguments, group))
    }

    /// A type of this kind that a null may yet turn out to reach.
    pub(super) fn reference(&mut self, kind: Kind) -> Ty {
        Ty {
            kind,
            null: Some(self.world.flows.new_var()),
        }
    }

    /// A type of this kind that is null somewhere.
    pub(super) fn nullable(&mut self, kind: Kind) -> Ty {
        let ty = self.reference(kind);
        self.world.flows.add_null(ty.null, self.body().origin);
        ty
    }

    /// The type of `this` inside `class`.
    pub(super) fn this_type(&self, class: ClassId) -> Ty {
        self.world.this_type(class)
    }

    /// The type of a member of `owner`, as it is for a `receiver` with its own type arguments.
    pub(super) fn member_type(&self, ty: &Ty, receiver: &Ty, owner: ClassId) -> Ty {
        let arguments = receiver
            .class()
            .and_then(|it| self.world.arguments_as(it, receiver.arguments(), owner));
        ty.substitute(
            &self.world.classes[owner].parameters,
            &arguments.unwrap_or_default(),
        )
    }

    /// A type as a message names it.
    pub(super) fn describe(&self, ty: &Ty) -> String {
        match &ty.kind {
            Kind::Primitive(primitive) => primitive.keyword().to_owned(),
            Kind::Text => "String".to_owned(),
            Kind::Class(class, _) => self.world.classes[*class].name.clone(),
            Kind::Parameter(name) | Kind::Unknown(name) => name.clone(),
            Kind::Library(lib, ..) => format!("{lib:?}"),
            Kind::Thrown => "Exception".to_owned(),
            Kind::Null => "null".to_owned(),
        }
    }
}

pub fn arity(lib: Lib) -> usize {
    match lib {
        Lib::Builder | Lib::Scanner | Lib::Random => 0,
        Lib::Map | Lib::Entry => 2,
        _ => 1,
    }
}
