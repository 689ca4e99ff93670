//! Classes that implement an interface of the library, such as `Comparator` or `Iterable`.
//!
//! The port has no traits for those interfaces. Where an object is used as one of them, it is
//! adapted: the port makes a function or an iterator that calls the object's methods.

use crate::port::ir::*;
use crate::port::library;
use crate::port::library::Owner;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::library::specials::MAKER;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    /// Adapts `value`, which has another type, so that it can be used as the library's type `to`.
    pub fn adapted(&mut self, value: Expr, to: &Ty) -> Typed {
        let (from, lib) = (value.ty.clone(), to.lib().expect("it is the library's"));
        let interface = from
            .class()
            .and_then(|class| self.world.interface_for(class, lib));
        let function = interface.as_deref().and_then(library::function_named);
        self.unless_null(value, to, |this, value| match (lib, from.lib()) {
            (Lib::Function, Some(Lib::Function)) => this.bound_method(value, "apply", to),
            _ if let Some((name, _)) = function => this.bound_method(value, name, to),
            (Lib::Iterator, None) if interface.is_some() => this.bound_iterator(value, to),
            (_, None) if let Some(contents) = this.contents_unless_overridden(&value) => {
                Ok(contents)
            }
            (_, Some(own))
                if (own.is_list() || own == Lib::Set)
                    && lib.is_list()
                    && this.is_any_object(&to.arguments()[0]) =>
            {
                this.copy_as_objects(value, to)
            }
            (Lib::Array, Some(Lib::Array)) if this.is_any_object(&to.arguments()[0]) => {
                this.copy_as_objects(value, to)
            }
            (Lib::Collection, None) if interface.is_some() => this.copy_as(value, to),
            (_, Some(own))
                if [lib, own]
                    .iter()
                    .all(|kind| kind.is_sequence() || *kind == Lib::Set) =>
            {
                this.copy_as(value, to)
            }
            _ => Err(this.impossible(&from, to)),
        })
    }

    /// The result of `adapt` on `value`, or null if `value` is null.
    pub fn unless_null(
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
        let present = self.read_local(local);
        let adapted = adapt(self, present)?;
        // This null must not count as a new source of nulls, because it appears only if `value` was
        // null.
        let nothing = ExprKind::Literal(Literal::Null).typed(Ty::plain(Kind::Null).with_null(null));
        let ty = self.world.reference(to.kind.clone());
        let [then, otherwise] =
            [nothing, adapted].map(|branch| self.convert(branch, &ty).map(Box::new));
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
            let function = self.world.library_type(Lib::Function, vec![result.clone()]);
            functions.push(Argument::Typed(self.method_of(object, name, &function)?));
        }
        Ok(self
            .row_call(MAKER, None, ty, "Iterator", &functions, None)?
            .after(steps))
    }

    /// The `list`, as one of the type `to`, whose items are of the type `Object`.
    fn copy_as_objects(&mut self, list: Expr, to: &Ty) -> Typed {
        let Kind::Library(lib, _, group) = list.ty.kind else {
            unreachable!("it is a list")
        };
        let mut copy = self.each_cast(list, &to.arguments()[0])?;
        if lib == Lib::Array {
            copy = self.copy_of(lib, &Argument::Typed(copy), None)?;
        }
        Ok(self.restricted(Restriction::CopyOf(group, lib), copy))
    }

    /// A new list of the `items`, each cast to the type `to`.
    pub fn each_cast(&mut self, items: Expr, to: &Ty) -> Typed {
        let cast = self.in_lambda(&[], items.ty.arguments(), Some(to.clone()), |this, item| {
            let item = this.read_local(item[0]);
            let item = this.cast_to(item, to.clone())?;
            Ok(vec![this.lambda_result(item)?])
        })?;
        let stream = match items.ty.lib() {
            Some(Lib::Array) => {
                self.library_call(Owner::Utility("Arrays"), Some(items), "stream", &[], None)?
            }
            _ => self.call_on(items, "stream", &[], None)?,
        };
        let cast = self.call_on(stream, "map", &[Argument::Typed(cast)], None)?;
        self.library_call(Owner::Library(Lib::Stream), Some(cast), "toList", &[], None)
    }

    /// `iterator` as an `Iterator`, if its type is a class of the program that implements that.
    pub fn as_library_iterator(&mut self, iterator: Expr) -> Typed {
        if iterator.ty.class().is_none() {
            return Ok(iterator);
        }
        let item = self.call_on(iterator.clone(), "next", &[], None)?.ty;
        let ty = self.world.library_type(Lib::Iterator, vec![item]);
        self.convert(iterator, &ty)
    }
}
