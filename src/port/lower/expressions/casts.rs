//! Casts and `instanceof`. Rust cannot cast a trait object down to a subtrait, so the top of a
//! hierarchy gets a method for each cast that the program makes.

use std::collections::HashSet;

use super::{Shape, Val};
use crate::port::ir::*;
use crate::port::lower::paths::Dispatch;
use crate::port::lower::wanted::HelperKind;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Operator, Path, Pattern};

impl Function<'_> {
    /// Calls a method that is added to the top trait of `class`, and records that it is needed.
    pub fn call_helper(
        &mut self,
        object: rust::Expr,
        dispatch: Dispatch,
        class: ClassId,
        kind: HelperKind,
    ) -> rust::Expr {
        let helper = self.context.helper(class, kind);
        self.notes.wanted.helpers.insert(helper);
        object.invoke(self.context.helper_method(helper, dispatch), [])
    }

    /// Casts a pointer to a `from` into a pointer to `target`, or panics.
    pub fn narrowed(
        &mut self,
        pointer: rust::Expr,
        dispatch: Dispatch,
        from: ClassId,
        target: ClassId,
    ) -> rust::Expr {
        or_throw(self.call_helper(pointer, dispatch, from, HelperKind::Into(target)))
    }

    /// The class of the type `from`, if it can be cast to the class `to`.
    pub fn castable_class(&self, from: &Ty, to: ClassId) -> Lowered<ClassId> {
        // A cast is a method of the top trait, so it can name only that trait's type parameters.
        let is_nameable = |top: ClassId| {
            let own = self.world.classes[to].parameters.len();
            let seen = Ty::plain(Kind::Class(top, self.context.inherited_arguments(to, top)));
            own == 0 || seen.is_same(&self.world.this_type(top)) && seen.arguments().len() == own
        };
        let can_cast = |&class: &ClassId| {
            self.context.is_open(class) && is_nameable(self.context.top_of(class))
        };
        from.class().filter(can_cast).ok_or_else(|| {
            Topic::Casts.gap("a cast to a class with type parameters of its own is not ported")
        })
    }

    pub fn downcast(&mut self, inner: &Expr, to: &Ty, access: Access) -> Lowered<Val> {
        if self.facts.is_optional(to) || self.is_never_cast(inner) {
            return Ok(Shape::Temporary.of(self.owned_downcast(inner, to)?));
        }
        let target = to.class().expect("only a class is cast to");
        let from = self.castable_class(&inner.ty, target)?;
        let object = self.object(inner, access)?.code;
        let cast = HelperKind::Cast(target, access);
        let found = self.call_helper(object, self.dispatch(inner), from, cast);
        Ok(Shape::View.of(or_throw(found)))
    }

    /// Whether a cast of `value` must always fail. Java allows a cast from a class to any
    /// interface, because a subclass might implement it. If the class has no subclass, such a cast
    /// cannot succeed.
    fn is_never_cast(&self, value: &Expr) -> bool {
        value.ty.class().is_some()
            && !self.context.is_open_type(&value.ty)
            && !self.facts.is_optional(&value.ty)
    }

    pub fn owned_downcast(&mut self, inner: &Expr, to: &Ty) -> Lowered {
        if self.is_never_cast(inner) {
            let none = rust::path(Path::from("None").of([self.context.ty(to)]));
            return self.despite(inner, or_throw(none));
        }
        if self.facts.is_copy(to) && !self.facts.is_optional(to) {
            return Ok(self.downcast(inner, to, Access::Read)?.into_place());
        }
        let target = to.class().expect("only a class is cast to");
        let (from, dispatch) = (
            self.castable_class(&inner.ty, target)?,
            self.dispatch(inner),
        );
        let pointer = self.owned(inner)?;
        if !self.facts.is_optional(&inner.ty) {
            return Ok(self.narrowed(pointer, dispatch, from, target));
        }
        let narrowed = self.narrowed(rust::variable("it"), dispatch, from, target);
        Ok(pointer.method("map", [rust::closure([Pattern::variable("it")], narrowed)]))
    }

    pub fn instance_of(&mut self, value: &Expr, class: ClassId) -> Lowered {
        match value.ty.class() {
            Some(own) if self.world.is_subtype(own, class) => {
                return Ok(self.is_null(value)?.negated());
            }
            Some(own) if !self.context.is_open(own) => {
                return self.despite(value, rust::boolean(false));
            }
            _ => {}
        }
        let (from, dispatch) = (self.castable_class(&value.ty, class)?, self.dispatch(value));
        let is_optional = self.facts.is_optional(&value.ty);
        let found = if is_optional {
            self.eval(value, Access::Read)?
        } else {
            self.object(value, Access::Read)?
        };
        let inner = if found.shape == Shape::View {
            Shape::View
        } else {
            Shape::Borrowed
        };
        let object = is_optional.then(|| {
            self.unguarded(inner.of(rust::variable("it")), &value.ty, Access::Read)
                .code
        });
        let found = if is_optional && inner != Shape::View {
            found.code.method("as_ref", [])
        } else {
            found.code
        };
        let mut test = |object| {
            self.call_helper(
                object,
                dispatch,
                from,
                HelperKind::Cast(class, Access::Read),
            )
            .method("is_some", [])
        };
        let Some(object) = object else {
            return Ok(test(found));
        };
        let test = rust::closure([Pattern::variable("it")], test(object));
        Ok(found.method("is_some_and", [test]))
    }

    /// `object.is::<Struct>()`, if `class` is the class of an object, and `name` names a class below its own.
    fn is_exactly(&mut self, class: &Expr, name: &Expr) -> Option<Lowered> {
        let (ExprKind::ClassName(object), Some(Literal::Text(name))) =
            (&class.kind, name.literal())
        else {
            return None;
        };
        let (own, hierarchy, classes) = (
            object.ty.class()?,
            &self.facts.hierarchy,
            &self.world.classes,
        );
        let mut below = hierarchy.descendants(own).iter().copied().chain([own]);
        let target =
            below.find(|&class| classes[class].name == *name && !classes[class].is_abstract)?;
        // downcast-rs needs types that borrow nothing, which a type parameter or a closure might.
        let is_simple = |class: ClassId| {
            classes[class].parameters.is_empty() && !self.facts.hierarchy.has_lambdas(class)
        };
        if !hierarchy.is_open(own)
            || !is_simple(own)
            || !is_simple(target)
            || object.is_this()
            || !self.has_declared_type(object.bare())
        {
            return None;
        }
        self.notes.wanted.downcasts.insert(own);
        let mut is = rust::Provider::Library.method("is");
        is.segment
            .arguments
            .push(self.context.struct_for(target, target));
        Some(
            self.object(object, Access::Read)
                .map(|found| found.code.invoke(is, [])),
        )
    }

    /// The simple name of the object's class, as a `&'static str`.
    pub fn class_name(&mut self, value: &Expr) -> Lowered {
        match value.ty.class() {
            Some(class) if self.context.is_open(class) => {
                let object = self.object(value.bare(), Access::Read)?.code;
                Ok(self.call_helper(object, self.dispatch(value), class, HelperKind::ClassName))
            }
            Some(class) => self.despite(value, rust::text(&self.world.classes[class].name)),
            None => {
                self.notes.wanted.names_errors = true;
                let error = self.object(value, Access::Read)?.code;
                Ok(error.method("full_name", []).inside("java::simple_name"))
            }
        }
    }

    pub fn same_class(&mut self, left: &Expr, right: &Expr) -> Lowered {
        let parts = [left, right].map(|side| Part::Expr(side).expressions());
        let mut classes = parts
            .into_iter()
            .flatten()
            .filter_map(|part| part.ty.class());
        if classes.any(|class| self.has_namesakes(class)) {
            return Err(Topic::Casts.gap("two classes of this hierarchy have the same name"));
        }
        if let Some(test) = self
            .is_exactly(left, right)
            .or_else(|| self.is_exactly(right, left))
        {
            return test;
        }
        let left = self.eval(left, Access::Read)?.code;
        let right = self.eval(right, Access::Read)?.code;
        Ok(match left {
            rust::Expr::Literal(_) if left == right => rust::boolean(true),
            _ => left.binary(Operator::Equal, right),
        })
    }

    /// Whether two classes in the family of `class` have the same name.
    fn has_namesakes(&self, class: ClassId) -> bool {
        let family = |class| self.facts.hierarchy.family(class);
        let mut names = HashSet::new();
        let all = self.world.classes.iter();
        all.filter(|(other, _)| family(*other) == family(class))
            .any(|(_, other)| !names.insert(&other.name))
    }
}

fn or_throw(cast: rust::Expr) -> rust::Expr {
    cast.method("expect", [rust::text("ClassCastException")])
}
