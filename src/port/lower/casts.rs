//! Casts and `instanceof`. Rust cannot cast a trait object down to a subtrait, so the top of a
//! hierarchy gets a method for each cast that the program makes.

use super::code::{binary, method};
use super::values::{Access, Shape, Val};
use super::{Lowered, Lowerer};
use crate::port::analysis::names::snake;
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

/// A method that is added to a trait. The first class in each variant is the class of that trait.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Helper {
    /// A cast such as `as_fighter`, or `as_fighter_mut` if the flag is `true`.
    Cast(ClassId, ClassId, bool),
    /// `into_fighter`, which takes and gives a pointer.
    Into(ClassId, ClassId),
    /// `self` as a trait object, mutable or not.
    Upcast(ClassId, bool),
    ClassName(ClassId),
}

const FAILURE: &str = "expect(\"ClassCastException\")";

impl Lowerer<'_> {
    /// Records that `helper` is needed, and returns the code that calls it.
    pub(super) fn helper(&mut self, helper: Helper) -> String {
        self.demands.helpers.insert(helper);
        format!("{}()", self.helper_name(helper))
    }

    fn helper_name(&self, helper: Helper) -> String {
        let name = |class| snake(&self.facts.names.types[&class]);
        match helper {
            Helper::Cast(_, target, is_mut) => {
                format!("as_{}{}", name(target), Access::when(is_mut).suffix())
            }
            Helper::Into(_, target) => format!("into_{}", name(target)),
            Helper::Upcast(class, is_mut) => {
                format!("as_dyn_{}{}", name(class), Access::when(is_mut).suffix())
            }
            Helper::ClassName(_) => "class_name".to_owned(),
        }
    }

    /// The top trait of the hierarchy, which declares the casts from `class`.
    pub(super) fn top_of(&self, class: ClassId) -> ClassId {
        let root = self.world.root_class(class);
        match self.world.classes[root].supertypes.first() {
            Some((parent, _)) => self.top_of(*parent),
            _ => root,
        }
    }

    /// `object` as an `Option` of a reference to `target`.
    pub(super) fn try_cast(
        &mut self,
        object: &str,
        from: ClassId,
        target: ClassId,
        access: Access,
    ) -> String {
        method(
            object,
            &self.helper(Helper::Cast(
                self.top_of(from),
                target,
                access == Access::Write,
            )),
        )
    }

    /// Casts a pointer to a `from`, and gives an `Option` of a pointer to `target`.
    pub(super) fn try_into(&mut self, pointer: &str, from: ClassId, target: ClassId) -> String {
        method(
            pointer,
            &self.helper(Helper::Into(self.top_of(from), target)),
        )
    }

    pub(super) fn narrowed(&mut self, pointer: &str, from: ClassId, target: ClassId) -> String {
        method(&self.try_into(pointer, from, target), FAILURE)
    }

    pub(super) fn cast_classes(&self, from: &Ty, to: ClassId) -> Lowered<ClassId> {
        // A cast is a method of the top trait, so it can name only that trait's type parameters.
        let is_nameable = |top: ClassId| {
            let own = self.this_type(to);
            let seen = self
                .world
                .arguments_as(to, own.arguments(), top)
                .map(|it| Ty::plain(Kind::Class(top, it)));
            own.arguments().is_empty()
                || seen.is_some_and(|it| {
                    it.is_same(&self.this_type(top))
                        && it.arguments().len() == own.arguments().len()
                })
        };
        let from = from.class().filter(|&it| {
            self.is_open(it) && is_nameable(self.top_of(it)) && !self.world.is_enum(to)
        });
        from.ok_or_else(|| {
            Topic::Casts.gap(
                "a cast to an enum, or to a class with type parameters of its own, is not ported",
            )
        })
    }

    pub(super) fn downcast(&mut self, inner: &Expr, to: &Ty, access: Access) -> Lowered<Val> {
        if self.is_optional(to) || self.is_never_cast(inner) {
            return Ok(Shape::Temporary.of(self.owned_downcast(inner, to)?));
        }
        let target = to.class().expect("only a class is cast to");
        let (from, object) = (
            self.cast_classes(&inner.ty, target)?,
            self.object(inner, access)?,
        );
        Ok(Shape::View.of(method(
            &self.try_cast(&object.code, from, target, access),
            FAILURE,
        )))
    }

    /// Whether a cast of `value` must always fail. Java allows a cast from a class to any
    /// interface, because a subclass might implement it. If the class has no subclass, such a cast
    /// cannot succeed.
    fn is_never_cast(&self, value: &Expr) -> bool {
        value.ty.class().is_some_and(|it| !self.is_open(it)) && !self.is_optional(&value.ty)
    }

    pub(super) fn owned_downcast(&mut self, inner: &Expr, to: &Ty) -> Lowered {
        if self.is_never_cast(inner) {
            return self.despite(inner, &format!("None::<{}>.{FAILURE}", self.ty(to)));
        }
        let target = to.class().expect("only a class is cast to");
        let (from, pointer) = (self.cast_classes(&inner.ty, target)?, self.owned(inner)?);
        Ok(match self.is_optional(&inner.ty) {
            true => method(
                &pointer,
                &format!("map(|it| {})", self.narrowed("it", from, target)),
            ),
            false => self.narrowed(&pointer, from, target),
        })
    }

    pub(super) fn instance_of(&mut self, value: &Expr, class: ClassId) -> Lowered {
        if value
            .ty
            .class()
            .is_some_and(|it| self.world.is_subtype(it, class))
        {
            return Ok(super::code::not(&self.is_null(value)?));
        }
        if value.ty.class().is_some_and(|it| !self.is_open(it)) {
            return self.despite(value, "false");
        }
        let (from, found) = (
            self.cast_classes(&value.ty, class)?,
            self.eval(value, Access::Read)?,
        );
        let is_optional = self.is_optional(&value.ty);
        let test = method(
            &self.try_cast(
                if is_optional { "it" } else { &found.code },
                from,
                class,
                Access::Read,
            ),
            "is_some()",
        );
        Ok(if is_optional {
            method(&found.code, &format!("as_ref().is_some_and(|it| {test})"))
        } else {
            test
        })
    }

    /// The simple name of the object's class, as a `&'static str`.
    pub(super) fn class_name(&mut self, value: &Expr) -> Lowered {
        match value.ty.class() {
            Some(class) if self.is_open(class) => {
                let object = self.object(value.bare(), Access::Read)?;
                Ok(method(
                    &object.code,
                    &self.helper(Helper::ClassName(self.top_of(class))),
                ))
            }
            Some(class) => self.despite(value, &format!("{:?}", self.world.classes[class].name)),
            None => {
                self.demands.names_errors = true;
                let name = method(&self.object(value, Access::Read)?.code, "full_name()");
                Ok(format!("java::simple_name({name})"))
            }
        }
    }

    pub(super) fn same_class(&mut self, a: &Expr, b: &Expr) -> Lowered {
        let has_namesake = |class: ClassId| {
            let family = |it| self.facts.hierarchy.family(it);
            let names = Vec::from_iter(
                self.world
                    .classes
                    .iter()
                    .filter(|(it, _)| family(*it) == family(class))
                    .map(|(_, it)| &it.name),
            );
            names
                .iter()
                .enumerate()
                .any(|(at, name)| names[..at].contains(name))
        };
        if [a, b]
            .iter()
            .flat_map(|it| Part::Expr(it).expressions())
            .filter_map(|it| it.ty.class())
            .any(has_namesake)
        {
            return Err(Topic::Casts.gap("two classes of this hierarchy have the same name"));
        }
        let (a, b) = (
            self.eval(a, Access::Read)?.code,
            self.eval(b, Access::Read)?.code,
        );
        Ok(if a == b && a.starts_with('"') {
            "true".to_owned()
        } else {
            binary(&a, BinaryOp::Equal, &b)
        })
    }

    /// The helper methods of the trait `host`. Without `class`, they are written for the trait's
    /// declaration. With it, they are written for the `impl` of that class's struct.
    pub(super) fn helper_methods(&self, host: ClassId, class: Option<ClassId>) -> Vec<String> {
        let pointer = self.pointer(host).unwrap_or("Box");
        let item = |&helper: &Helper| {
            let name = self.helper_name(helper);
            let succeeds = |target| class.is_some_and(|it| self.world.is_subtype(it, target));
            let seen = |target: ClassId| {
                let arguments = class.and_then(|it| {
                    self.world
                        .arguments_as(it, self.this_type(it).arguments(), target)
                });
                arguments.map_or(self.this_type(target), |it| {
                    Ty::plain(Kind::Class(target, it))
                })
            };
            let (signature, body) = match helper {
                Helper::Cast(own, target, is_mut)
                    if own == host && (class.is_none() || succeeds(target)) =>
                {
                    let (reference, target) = (
                        Access::when(is_mut).reference(),
                        self.object_type(&seen(target)),
                    );
                    (
                        format!("({reference}self) -> Option<{reference}{target}>"),
                        Some(
                            if class.is_some() {
                                "Some(self)"
                            } else {
                                "None"
                            }
                            .to_owned(),
                        ),
                    )
                }
                Helper::Into(own, target)
                    if own == host && (class.is_none() || succeeds(target)) =>
                {
                    let is_boxed = self.is_open(target) || self.class_form(target) == Form::Shared;
                    let body = if class.is_none() {
                        "None"
                    } else if is_boxed {
                        "Some(self)"
                    } else {
                        "Some(*self)"
                    };
                    (
                        format!(
                            "(self: {pointer}<Self>) -> Option<{}>",
                            self.ty(&seen(target))
                        ),
                        Some(body.to_owned()),
                    )
                }
                Helper::Upcast(own, is_mut) if own == host => {
                    let arguments = self.arguments_for(class.unwrap_or(host), host);
                    let (reference, target) = (
                        Access::when(is_mut).reference(),
                        super::types::generic(&self.facts.names.types[&host], arguments),
                    );
                    (
                        format!("({reference}self) -> {reference}dyn {target}"),
                        class.map(|_| "self".to_owned()),
                    )
                }
                Helper::ClassName(own) if own == host => (
                    "(&self) -> &'static str".to_owned(),
                    class.map(|it| format!("{:?}", self.world.classes[it].name)),
                ),
                _ => return None,
            };
            Some(format!(
                "fn {name}{signature}{}",
                body.map_or(";".to_owned(), |it| format!(" {{\n{it}\n}}"))
            ))
        };
        self.demands.helpers.iter().filter_map(item).collect()
    }
}
