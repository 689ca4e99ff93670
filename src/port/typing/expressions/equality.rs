//! Whether two things are the same object, or are equal.

use super::arguments::Argument;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library;
use crate::port::typing::library::specials::MAKER;
use crate::port::typing::{BodyTyper, Typed, called_name, dotted_name};

impl<'a> BodyTyper<'a> {
    /// `==` on two references.
    pub fn same_reference(&mut self, left: Expr, right: Expr) -> Typed<ExprKind> {
        let (left, right) = (self.as_its_bound(left)?, self.as_its_bound(right)?);
        match (&left.ty.kind, &right.ty.kind) {
            (_, Kind::Null) => Ok(ExprKind::IsNull(Box::new(left))),
            (Kind::Null, _) => Ok(ExprKind::IsNull(Box::new(right))),
            _ if (self.is_any_object(&left.ty) || self.is_any_object(&right.ty))
                && !left.is_this() =>
            {
                Err(Topic::Identity.gap("`==` on a value of the type `Object` is not ported"))
            }
            (Kind::Text, Kind::Text) => self
                .convert_both(left, right)
                .map(|(left, right)| ExprKind::Same(left, right)),
            (Kind::Primitive(own), Kind::Primitive(other))
                if own == other && !own.is_floating() && !self.sources.anywhere.makes_boxes =>
            {
                self.same_box(left, right)
            }
            (Kind::Library(Lib::Class | Lib::RoundingMode, ..), _) => {
                Ok(self.equals(left, right)?.kind)
            }
            (Kind::Class(class, _), Kind::Class(..)) => {
                let (is_enum, class) = (self.world.is_enum(*class), *class);
                let (left, right) = self.convert_both(left, right)?;
                if is_enum && left.ty.class() == Some(class) {
                    return Ok(ExprKind::Equals(left, right));
                }
                self.world.identities.push((class, self.origin));
                Ok(ExprKind::Same(left, right))
            }
            (Kind::Library(Lib::Output, ..), _) => {
                let (left, right) = self.convert_both(left, right)?;
                Ok(ExprKind::Equals(left, right))
            }
            (Kind::Library(lib, ..), Kind::Library(..))
                if lib.is_sequence() || matches!(lib, Lib::Set | Lib::Map | Lib::Builder) =>
            {
                let (left, right) = self.convert_both(left, right)?;
                Ok(ExprKind::Same(left, right))
            }
            _ => Err(Topic::Identity.gap(format!(
                "`==` asks whether two `{}`s are the same object; `equals` may be what was meant",
                self.world.describe(&left.ty)
            ))),
        }
    }

    /// `==` on two boxes of one class.
    fn same_box(&mut self, left: Expr, right: Expr) -> Typed<ExprKind> {
        if left.ty.is(Primitive::Boolean) {
            return Ok(self.equals(left, right)?.kind);
        }
        let row = if left.ty.is(Primitive::Char) {
            "SameCharacter"
        } else {
            "SameBox"
        };
        let subject = self
            .world
            .library_type(Lib::Optional, vec![left.ty.non_null()]);
        Ok(self
            .row_call(
                MAKER,
                None,
                &subject,
                row,
                &[left, right].map(Argument::Typed),
                None,
            )?
            .kind)
    }

    /// `Objects.equals`
    pub fn equals(&mut self, left: Expr, right: Expr) -> Typed {
        if matches!(left.ty.kind, Kind::Null) || matches!(right.ty.kind, Kind::Null) {
            return Ok(self.same_reference(left, right)?.typed(Ty::BOOLEAN));
        }
        if self.are_never_equal(&left.ty, &right.ty) {
            let evaluated = [left, right].into_iter().filter(|side| !side.is_plain());
            let steps = evaluated.map(|side| self.implied(StmtKind::Expr(side)));
            return Ok(Expr::boolean(false).after(steps.collect()));
        }
        match (left.ty.lib(), right.ty.lib()) {
            (Some(Lib::Array), Some(Lib::Array)) | (Some(Lib::Builder), Some(Lib::Builder)) => {
                return Ok(self.same_reference(left, right)?.typed(Ty::BOOLEAN));
            }
            (Some(Lib::BigDecimal), Some(Lib::BigDecimal)) => {
                return self.library_call(
                    MAKER,
                    None,
                    "SameDecimal",
                    &[left, right].map(Argument::Typed),
                    None,
                );
            }
            _ => {}
        }
        let has_only_identity = left.ty.has_only_identity() || right.ty.lib() == Some(Lib::Queue);
        if has_only_identity
            || matches!(left.ty.kind, Kind::Unknown(_) | Kind::Object | Kind::Thrown)
        {
            return Err(unknown(format_args!(
                "{}.equals",
                self.world.describe(&left.ty)
            )));
        }
        let (left, right) = (self.keys_as_set(left)?, self.keys_as_set(right)?);
        let (left, right) = self.convert_both(left, right)?;
        if let Some(test) = self.equals_by_cases(&left, &right) {
            return test;
        }
        self.world.note_equated(&left.ty, self.origin);
        Ok(ExprKind::Equals(left, right).typed(Ty::BOOLEAN))
    }

    /// `equals` on an interface whose classes implement others too, so that their `equals` takes no value of its type.
    fn equals_by_cases(&mut self, left: &Expr, right: &Expr) -> Option<Typed> {
        let interface = left.ty.class()?;
        let mut owners = self.world.class_ids();
        owners.retain(|&class| {
            self.world.is_subtype(class, interface)
                && self.world.special(class, &Role::Equals).is_some()
        });
        let mut compared: Vec<ClassId> = owners
            .iter()
            .map(|&class| self.world.comparison_class(class))
            .collect();
        compared.sort();
        compared.dedup();
        if self.world.special(interface, &Role::Equals).is_some()
            || compared
                .iter()
                .all(|&class| self.world.is_subtype(interface, class))
        {
            return None;
        }
        let is_closed = |&class: &ClassId| {
            let equals = self
                .world
                .special(class, &Role::Equals)
                .and_then(|id| self.sources.method_node(&self.world.methods[id]));
            let tests = equals
                .into_iter()
                .flat_map(Node::descendants)
                .filter(|node| node.kind() == "instanceof_expression");
            let is_own = |name: &str| {
                self.world.classes.iter().any(|(other, declared)| {
                    declared.name == name
                        && self
                            .world
                            .is_subtype(other, self.world.comparison_class(class))
                })
            };
            tests
                .filter_map(|test| test.field("right"))
                .all(|written| is_own(written.text()))
        };
        if !owners.iter().all(is_closed)
            || compared
                .iter()
                .any(|&class| !self.world.classes[class].parameters.is_empty())
        {
            return Some(Err(Topic::Casts.gap(
                "an `equals` that accepts an object of another hierarchy is not ported",
            )));
        }
        Some(self.compared_as_one_of(&compared, left.clone(), right.clone()))
    }

    /// Whether `left` and `right` are equal as objects of one of the `classes`, or are the same object.
    fn compared_as_one_of(&mut self, classes: &[ClassId], left: Expr, right: Expr) -> Typed {
        let mut steps = Vec::new();
        let sides = [
            self.kept(left, "left", &mut steps)?,
            self.kept(right, "right", &mut steps)?,
        ];
        let [left, right] = sides.map(|side| self.read_local(side));
        let mut result = self.same_reference(left, right)?.typed(Ty::BOOLEAN);
        for &class in classes {
            let [tests, values] = [(); 2].map(|()| sides.map(|side| self.read_local(side)));
            let [first, second] = tests
                .map(|side| ExprKind::InstanceOf(Box::new(side), class, None).typed(Ty::BOOLEAN));
            let [left, right] = values.map(|side| {
                Box::new(ExprKind::Downcast(Box::new(side)).typed(self.world.this_type(class)))
            });
            self.world.note_equated(&left.ty, self.origin);
            let is_equal = Expr::all([second, ExprKind::Equals(left, right).typed(Ty::BOOLEAN)]);
            result = ExprKind::Conditional(Box::new(first), Box::new(is_equal), Box::new(result))
                .typed(Ty::BOOLEAN);
        }
        Ok(result.after(steps))
    }

    /// Converts the keys of a map to a set. The port has them as a list, but their order must not
    /// matter to `equals`.
    fn keys_as_set(&mut self, value: Expr) -> Typed {
        if !matches!(&value.bare().kind, ExprKind::Library(call) if call.row.name == "keySet") {
            return Ok(value);
        }
        let set = self
            .world
            .library_type(Lib::Set, value.ty.arguments().to_vec());
        self.row_call(
            MAKER,
            None,
            &set,
            "Collection",
            &[Argument::Typed(value)],
            None,
        )
    }

    /// Whether the two types have no object in common, and no `equals` tries to compare them.
    fn are_never_equal(&self, left: &Ty, right: &Ty) -> bool {
        if let (Some(a), Some(b)) = (left.lib(), right.lib())
            && (a == Lib::Array) != (b == Lib::Array)
        {
            return true;
        }
        let is_known = |ty: &Ty| {
            let is_plain = ty.class().is_none_or(|class| {
                self.world.classes[self.world.root_class(class)]
                    .library_superclass
                    .is_none()
            });
            (matches!(
                ty.kind,
                Kind::Text | Kind::Primitive(_) | Kind::Object | Kind::Class(..)
            ) || ty.lib().is_some_and(Lib::is_immutable))
                && is_plain
                && !self.is_any_object(ty)
        };
        let classes = || self.world.classes.iter().map(|(id, _)| id);
        let is_a = |class, ty: &Ty| {
            ty.class()
                .is_some_and(|own| self.world.is_subtype(class, own))
        };
        let are_related = match (&left.kind, &right.kind) {
            // JUnit compares two primitive numbers by their values. A boxed number can equal only a
            // box of the same class.
            (Kind::Primitive(_), Kind::Primitive(_)) => {
                left.is_same(right) || left.null.is_none() || right.null.is_none()
            }
            (Kind::Class(a, _), Kind::Class(b, _)) => {
                classes().any(|class| is_a(class, left) && is_a(class, right))
                    || self
                        .world
                        .ancestors(*a)
                        .iter()
                        .any(|&ancestor| self.world.is_subtype(*b, ancestor))
            }
            _ => left.is_same(right),
        };
        let refuses_it = |method: MethodId| {
            let written = self.sources.method_node(&self.world.methods[method]);
            written.is_none_or(|equals| self.refuses_class(equals, right))
        };
        let mut methods = classes()
            .filter(|&class| is_a(class, left))
            .filter_map(|class| self.world.special(class, &Role::Equals));
        is_known(left) && is_known(right) && !are_related && methods.all(refuses_it)
    }

    /// Whether the method `equals` checks the class of its argument, and has no case for an `other`.
    fn refuses_class(&self, equals: Node<'_>, other: &Ty) -> bool {
        let called: Vec<&str> = equals.descendants().filter_map(called_name).collect();
        let tested: Vec<&str> = (equals.descendants())
            .filter(|node| node.kind() == "instanceof_expression")
            .filter_map(|test| test.field("right").or(test.field("pattern")))
            .map(|written| dotted_name(written).pop().unwrap_or_default())
            .collect();
        let accepts = |name: &&str| match other.kind {
            Kind::Primitive(_) => library::unboxed(name).is_some() || *name == "Number",
            _ => *name == self.world.describe(other),
        };
        let checks_class = !tested.is_empty() || called.contains(&"getClass");
        checks_class && !tested.iter().any(accepts) && !called.contains(&"toString")
    }

    /// `left.equals(right)`, for which both are objects and the first is not null.
    pub fn equals_call(&mut self, left: Expr, right: Expr) -> Typed {
        let ty = left.ty.non_null();
        let left = self.convert(left, &ty)?;
        let (left, right) = (self.boxed(left)?, self.boxed(right)?);
        self.equals(left, right)
    }

    pub fn boxed(&mut self, value: Expr) -> Typed {
        if value.ty.primitive().is_none() {
            return Ok(value);
        }
        let ty = self.world.reference(value.ty.kind.clone());
        self.convert(value, &ty)
    }

    pub fn equal_arrays(&mut self, a: &Argument<'a>, b: &Argument<'a>, is_deep: bool) -> Typed {
        let (a, b) = (self.finished(a, None)?, self.finished(b, None)?);
        if !is_deep && a.ty.arguments().iter().any(Ty::has_only_identity) {
            return Err(unknown("Array.equals"));
        }
        self.world.note_equated(&a.ty, self.origin);
        let (a, b) = self.convert_both(a, b)?;
        Ok(ExprKind::Equals(a, b).typed(Ty::BOOLEAN))
    }
}
