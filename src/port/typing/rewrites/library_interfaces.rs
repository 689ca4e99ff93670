//! Classes that implement an interface of the library, such as `Comparator` or `Iterable`.
//!
//! The port has no traits for those interfaces. Where an object is used as one of them, it is
//! adapted: the port makes a function or an iterator that calls the object's methods.

use crate::java::program::Named;
use crate::port::ir::*;
use crate::port::library;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::library::specials::MAKER;
use crate::port::typing::{Typed, Typer};

impl<'a> Typer<'a> {
    /// The name and the type of a supertype of `class`, if it is an interface that the port knows.
    pub fn library_interface(
        &mut self,
        class: ClassId,
        named: &Named,
        ty: Ty,
    ) -> Option<(String, Ty)> {
        let name = named.name();
        let ty = match name {
            "Comparable" => {
                let other = named.arguments.first().map(|it| self.ty(class, &[], it));
                other.unwrap_or(ty).non_null()
            }
            "Iterable" | "Iterator" => ty,
            _ => library::function_named(name).map(|_| ty)?,
        };
        Some((name.to_owned(), ty))
    }

    fn interfaces(&self, class: ClassId) -> impl Iterator<Item = &str> {
        let ancestors = self.world.ancestors(class).into_iter();
        let all = ancestors.flat_map(|it| &self.world.classes[it].library_interfaces);
        all.map(|(name, _)| name.as_str())
    }

    pub fn has_interface(&self, class: ClassId, name: &str) -> bool {
        self.interfaces(class).any(|it| it == name)
    }

    /// The name of the interface that lets `class` be used as a `lib`, if there is exactly one.
    pub fn interface_for(&self, class: ClassId, lib: Lib) -> Option<String> {
        let mut names = Vec::from_iter(self.interfaces(class).filter(|name| match lib {
            Lib::Collection => *name == "Iterable",
            Lib::Iterator => *name == "Iterator",
            _ => lib == Lib::Function && library::function_named(name).is_some(),
        }));
        names.dedup();
        let [only] = names[..] else { return None };
        Some(only.to_owned())
    }

    /// Declares the methods that an abstract class or an interface leaves to its subclasses.
    pub fn add_interface_methods(&mut self, class: ClassId) {
        if !self.world.classes[class].is_abstract {
            return;
        }
        for (interface, ty) in self.world.classes[class].library_interfaces.clone() {
            // Each list has the types of the parameters, and then that of the result.
            let methods = match (interface.as_str(), ty.arguments()) {
                ("Comparable", _) => vec![("compareTo", vec![ty.clone(), Ty::INT])],
                (_, []) => Vec::new(),
                ("Iterable", item) => {
                    vec![(
                        "iterator",
                        vec![self.library_type(Lib::Iterator, item.to_vec())],
                    )]
                }
                ("Iterator", item) => vec![("hasNext", vec![Ty::BOOLEAN]), ("next", item.to_vec())],
                (name, types) => {
                    Vec::from_iter(library::function_named(name).map(|it| (it.0, types.to_vec())))
                }
            };
            for (name, types) in methods {
                self.add_abstract_method(class, name, types);
            }
        }
    }

    fn add_abstract_method(&mut self, class: ClassId, name: &str, mut types: Vec<Ty>) {
        let ancestors = self.world.ancestors(class).into_iter();
        let mut methods = ancestors.flat_map(|it| &self.world.classes[it].methods);
        if methods.any(|&it| self.world.methods[it].name == name) {
            return;
        }
        let result = types.pop().unwrap_or(Ty::VOID);
        let parameters = types
            .into_iter()
            .map(|it| self.new_local("other", it))
            .collect();
        let role = if name == "compareTo" {
            Role::CompareTo
        } else {
            Role::Plain
        };
        let id = self.add_method(class, name, role, parameters, result);
        self.world.methods[id].is_abstract = true;
    }

    /// Adapts `value`, which has another type, so that it can be used as the library's type `to`.
    pub fn adapted(&mut self, value: Expr, to: &Ty) -> Typed {
        let (from, lib) = (value.ty.clone(), to.lib().expect("it is the library's"));
        let interface = from.class().and_then(|it| self.interface_for(it, lib));
        let function = interface.as_deref().and_then(library::function_named);
        self.unless_null(value, to, |this, value| match (lib, from.lib()) {
            (Lib::Function, Some(Lib::Function)) => this.bound_method(value, "apply", to),
            _ if let Some((name, _)) = function => this.bound_method(value, name, to),
            (Lib::Iterator, None) if interface.is_some() => this.bound_iterator(value, to),
            (Lib::Collection, None) if interface.is_some() => this.copy_as(value, to),
            (_, Some(own))
                if [lib, own]
                    .iter()
                    .all(|it| it.is_sequence() || *it == Lib::Set) =>
            {
                this.copy_as(value, to)
            }
            _ => Err(this.impossible(&from, to)),
        })
    }

    /// The result of `adapt` on `value`, or null if `value` is null.
    fn unless_null(
        &mut self,
        value: Expr,
        to: &Ty,
        adapt: impl FnOnce(&mut Self, Expr) -> Typed,
    ) -> Typed {
        if value.ty.null.is_none() {
            return adapt(self, value);
        }
        let (mut steps, null) = (Vec::new(), value.ty.null);
        let local = match value.local() {
            Some(local) => local,
            None => self.kept(value, "object", &mut steps)?,
        };
        let test = ExprKind::IsNull(Box::new(self.read_local(local))).typed(Ty::BOOLEAN);
        let adapted = self.assuming(&test, false, |this| {
            let value = this.read_local(local);
            adapt(this, value)
        })?;
        // This null must not count as a new source of nulls, because it appears only if `value` was
        // null.
        let nothing = ExprKind::Literal(Literal::Null).typed(Ty::new(Kind::Null, null));
        let ty = self.reference(to.kind.clone());
        let [then, otherwise] = [nothing, adapted].map(|it| self.convert(it, &ty).map(Box::new));
        Ok(ExprKind::Conditional(Box::new(test), then?, otherwise?)
            .typed(ty)
            .after(steps))
    }

    /// `object::name`, as a function of the type `ty`.
    fn bound_method(&mut self, object: Expr, name: &str, ty: &Ty) -> Typed {
        let mut steps = Vec::new();
        let object = self.kept(object, "object", &mut steps)?;
        Ok(self.method_of(object, name, ty)?.after(steps))
    }

    fn method_of(&mut self, object: LocalId, name: &str, ty: &Ty) -> Typed {
        let (result, inputs) = ty
            .arguments()
            .split_last()
            .expect("a function has a result");
        let lambda = self.call_of(object, name, inputs, Some(result.clone()))?;
        Ok(ExprKind::Stored(Box::new(lambda)).typed(ty.non_null()))
    }

    fn bound_iterator(&mut self, object: Expr, ty: &Ty) -> Typed {
        let (mut steps, mut functions) = (Vec::new(), Vec::new());
        let object = self.kept(object, "iterator", &mut steps)?;
        for (name, result) in [("hasNext", &Ty::BOOLEAN), ("next", &ty.arguments()[0])] {
            let function = self.library_type(Lib::Function, vec![result.clone()]);
            functions.push(Argument::Typed(self.method_of(object, name, &function)?));
        }
        Ok(self
            .row_call(MAKER, None, ty, "Iterator", &functions, None)?
            .after(steps))
    }
}
