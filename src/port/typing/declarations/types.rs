//! From written types to the port's.

use crate::java::program::{self as java, Meaning, Named};
use crate::java::resolve::Scope;
use crate::java::syntax::{Node, type_of};
use crate::port::ir::*;
use crate::port::library::{self, Slot, exceptions};
use crate::port::typing::{Typed, Typer, unsupported};

impl<'a> Typer<'a> {
    /// The type that `node` spells, inside the method that is being typed.
    pub fn written_type(&mut self, node: Node<'_>) -> Typed<Ty> {
        let written = type_of(node).ok_or_else(|| unsupported(node))?;
        Ok(self.ty(self.body().class, self.body().type_parameters, &written))
    }

    /// `element` inside as many arrays as `node` has `[]`.
    pub fn with_dimensions(&mut self, element: Ty, node: Node<'_>) -> Ty {
        let count = node
            .field("dimensions")
            .map_or(0, |it| it.text().matches('[').count());
        (0..count).fold(element, |inner, _| {
            self.library_type(Lib::Array, vec![inner])
        })
    }

    pub fn ty(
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

    pub fn named_type(
        &mut self,
        class: ClassId,
        parameters: &'a [java::TypeParameter],
        named: &Named,
    ) -> Ty {
        let scope = Scope::Body(class, parameters);
        let found = || self.scopes.find(scope, &named.path);
        let kind = match named.meaning.get().copied().unwrap_or_else(found) {
            Meaning::ClassParameter(owner, at) => {
                let declared = &self.program.classes[owner].declared;
                Kind::Parameter(declared.type_parameters[at].name.clone())
            }
            // A trait object cannot have a generic method, so a method's `T extends Animal` is
            // ported as an `Animal`. The JVM erases it to `Animal` too.
            Meaning::MethodParameter(at) => match self.bound_of(&parameters[at]) {
                Some(bound) => Kind::Class(bound, Vec::new()),
                None => Kind::Parameter(parameters[at].name.clone()),
            },
            meaning => {
                let arguments = named.arguments.iter();
                let arguments = arguments.map(|it| self.ty(class, parameters, it)).collect();
                match meaning {
                    Meaning::Class(own) => self.own_kind(own, arguments, class),
                    _ => self.library_kind(named.name(), arguments),
                }
            }
        };
        self.reference(kind)
    }

    /// The class of the program that a type parameter extends, unless that is generic itself.
    fn bound_of(&self, parameter: &java::TypeParameter) -> Option<ClassId> {
        match parameter.bounds.first()? {
            java::Type::Named(named) if let Meaning::Class(bound) = named.meaning() => {
                let declared = &self.program.classes[bound].declared;
                declared.type_parameters.is_empty().then_some(bound)
            }
            _ => None,
        }
    }

    fn type_parameter(&self, written: &java::TypeParameter) -> TypeParameter {
        let is_comparable = |bound: &java::Type| matches!(bound, java::Type::Named(it) if it.name() == "Comparable");
        TypeParameter {
            name: written.name.clone(),
            is_comparable: written.bounds.iter().any(is_comparable),
            bound: self.bound_of(written),
        }
    }

    pub fn method_parameters(&self, written: &[java::TypeParameter]) -> Vec<TypeParameter> {
        let all = written.iter().map(|it| self.type_parameter(it));
        all.filter(|it| it.bound.is_none()).collect()
    }

    /// The type parameters of `class`. An inner class has those of the class around it, and then
    /// its own.
    pub fn class_parameters(&self, class: ClassId) -> Vec<TypeParameter> {
        let written = &self.program.classes[class].declared.type_parameters;
        let own = Vec::from_iter(written.iter().map(|it| self.type_parameter(it)));
        let outer = self.outer_of(class).map(|it| self.class_parameters(it));
        let mut all = outer.unwrap_or_default();
        all.retain(|outer| own.iter().all(|it| it.name != outer.name));
        [all, own].concat()
    }

    /// The type `class<arguments>`, which is written inside the class `here`.
    fn own_kind(&self, class: ClassId, mut arguments: Vec<Ty>, here: ClassId) -> Kind {
        let as_types = |class| {
            let parameters = self.class_parameters(class).into_iter();
            Vec::from_iter(parameters.map(|it| Ty::plain(Kind::Parameter(it.name))))
        };
        let (declared, mut all) = (&self.program.classes[class].declared, as_types(class));
        let count = declared.type_parameters.len();
        // Inside `Bag<T>`, a `Bag<?>` or a raw `Bag` is ported as a `Bag<T>`. A `Bag` with another
        // type argument is then refused at the call that passes it.
        let is_open = |it: &Ty| matches!(&it.kind, Kind::Unknown(name) if name == "?");
        if count > 0 && arguments.iter().all(is_open) {
            arguments = as_types(here);
        }
        if arguments.len() != count {
            return Kind::Unknown(format!("{} without type arguments", declared.name));
        }
        all.splice(all.len() - count.., arguments.iter().map(Ty::non_null));
        Kind::Class(class, all)
    }

    pub fn library_kind(&mut self, name: &str, arguments: Vec<Ty>) -> Kind {
        if let Some(primitive) = library::unboxed(name) {
            return Kind::Primitive(primitive);
        }
        if let Some((_, slots)) = library::function_named(name) {
            let pick = |slot: &Slot| match slot {
                Slot::Is(primitive) => Some(Ty::of(*primitive)),
                Slot::Item => arguments.first().cloned(),
                Slot::Value => arguments.get(1).cloned(),
                _ => arguments.get(2).cloned(),
            };
            if let Some(types) = slots.iter().map(pick).collect() {
                return self.library_type(Lib::Function, types).kind;
            }
        }
        match (name, library::type_named(name)) {
            ("String" | "CharSequence", _) => Kind::Text,
            // A `Set` of entries is taken to be the `entrySet` of a map, which the port has as a
            // `Collection`.
            ("Set", _)
                if arguments
                    .first()
                    .is_some_and(|it| it.lib() == Some(Lib::Entry)) =>
            {
                self.library_type(Lib::Collection, arguments).kind
            }
            (_, Some((lib, _))) if arguments.len() == arity(lib) => {
                self.library_type(lib, arguments).kind
            }
            _ if exceptions::is_known(name) => Kind::Thrown,
            _ => Kind::Unknown(name.to_owned()),
        }
    }

    pub fn library_type(&mut self, lib: Lib, arguments: Vec<Ty>) -> Ty {
        let group = self.world.flows.new_group();
        self.reference(Kind::Library(lib, arguments, group))
    }

    /// A type of this kind that could be null. The analysis decides later whether a null really
    /// reaches it.
    pub fn reference(&mut self, kind: Kind) -> Ty {
        Ty::new(kind, Some(self.world.flows.new_var()))
    }

    /// A type of this kind that is known to be null in some cases.
    pub fn nullable(&mut self, kind: Kind) -> Ty {
        let ty = self.reference(kind);
        self.world.flows.add_null(ty.null, self.body().origin);
        ty
    }

    /// The type of `this` inside `class`.
    pub fn this_type(&self, class: ClassId) -> Ty {
        self.world.this_type(class)
    }

    /// The type that `this` of `class` has as an `ancestor`.
    pub fn seen_as(&self, class: ClassId, ancestor: ClassId) -> Ty {
        let this = self.this_type(class);
        let arguments = self.world.arguments_as(class, this.arguments(), ancestor);
        Ty::plain(Kind::Class(ancestor, arguments.unwrap_or_default()))
    }

    /// The type of a member of `owner`, as it is for a `receiver` with its own type arguments.
    pub fn member_type(&self, ty: &Ty, receiver: &Ty, owner: ClassId) -> Ty {
        let arguments = receiver
            .class()
            .and_then(|it| self.world.arguments_as(it, receiver.arguments(), owner));
        ty.substitute(
            &self.world.classes[owner].parameters,
            &arguments.unwrap_or_default(),
        )
    }

    /// The name of a type, for use in a message.
    pub fn describe(&self, ty: &Ty) -> String {
        match &ty.kind {
            Kind::Primitive(primitive) if ty.null.is_some() => {
                library::boxed(*primitive).to_owned()
            }
            Kind::Primitive(primitive) => primitive.keyword().to_owned(),
            Kind::Text => "String".to_owned(),
            Kind::Class(class, _) => self.world.classes[*class].name.clone(),
            Kind::Parameter(name) | Kind::Unknown(name) => name.clone(),
            Kind::Library(lib, ..) => format!("{lib:?}"),
            Kind::Thrown => "Exception".to_owned(),
            Kind::Object => "Object".to_owned(),
            Kind::Null => "null".to_owned(),
        }
    }
}

pub fn arity(lib: Lib) -> usize {
    match lib {
        Lib::Builder | Lib::Input | Lib::Output | Lib::Random => 0,
        Lib::Map | Lib::Entry => 2,
        _ => 1,
    }
}
