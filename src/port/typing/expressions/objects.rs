//! Values whose type is `Object` or `Appendable`. Rust has no type that all others extend, so each such value is
//! put in a holder: an object of a supplied class that implements the interface, and has the value in a field.

use super::arguments::Argument;
use crate::java::program as java;
use crate::java::syntax::Node;
use crate::port::ir::*;

use crate::port::typing::called_name;
use crate::port::typing::types::is_named;
use crate::port::typing::{BodyTyper, Typed};

impl BodyTyper<'_> {
    /// The class with this `name` that the port has added to the program.
    pub fn supplied(&self, name: &str) -> Typed<ClassId> {
        self.sources
            .supplied
            .get(name)
            .copied()
            .ok_or_else(|| unknown(name))
    }

    /// The type `Object`.
    pub fn any_object(&mut self) -> Ty {
        self.world.reference(self.sources.any_object())
    }

    pub fn is_any_object(&self, ty: &Ty) -> bool {
        ty.is_same(&Ty::plain(self.sources.any_object()))
    }

    /// The field of each class that holds a value as the `interface`.
    fn holders(&self, interface: &Ty) -> Vec<FieldId> {
        let is_holder = |field: &Field| {
            let class = &self.world.classes[field.class];
            field.name == "held"
                && self.program.unit_of(field.class).is_supplied
                && Some(class.outermost) == interface.class()
        };
        self.world
            .fields
            .iter()
            .filter(|(_, field)| is_holder(field))
            .map(|(id, _)| id)
            .collect()
    }

    /// Whether a value of the type `from` needs a holder to be a `to`.
    pub fn needs_holder(&self, from: &Ty, to: &Ty) -> bool {
        let fits = |&field: &FieldId| self.world.fields[field].ty.is_same(from);
        let is_subclass = from
            .class()
            .zip(to.class())
            .is_some_and(|(own, interface)| self.world.is_subtype(own, interface));
        !from.is_same(to)
            && !is_subclass
            && !matches!(from.kind, Kind::Null)
            && (self.is_any_object(to) || self.holders(to).iter().any(fits))
    }

    /// `value` in its holder. If there is none yet, it is asked for, and the program is then typed again.
    pub fn held(&mut self, value: Expr, interface: &Ty) -> Typed {
        let ty = match value.ty.class() {
            Some(class) if value.ty.arguments().is_empty() => self
                .world
                .seen_as(class, self.world.comparison_class(class)),
            _ => value.ty.clone(),
        };
        let holder = self
            .holders(interface)
            .into_iter()
            .find(|&field| self.world.fields[field].ty.is_same(&ty));
        let Some(holder) = holder.map(|field| self.world.fields[field].class) else {
            if matches!(ty.kind, Kind::Object)
                && let Ok(plain) = self.supplied("PlainObject")
            {
                return self.construct(self.world.this_type(plain), &[]);
            }
            let gap = self.impossible(&value.ty, interface);
            self.world.held_types.push(ty);
            return Ok(ExprKind::Unported(gap).typed(interface.non_null()));
        };
        self.unless_null(value, interface, |this, value| {
            this.construct(this.world.this_type(holder), &[Argument::Typed(value)])
        })
    }

    /// Whether `value` is an `Object` or an `Appendable` that may hold something of the type `wanted`.
    pub fn may_hold(&self, value: &Expr, wanted: &Ty) -> bool {
        self.needs_holder(wanted, &value.ty) && value.ty.class().is_some()
    }

    /// Each holder whose value may be a `wanted`, as the test for that and as the value. `object` is read each time.
    fn candidates_in(&mut self, object: &Expr, wanted: &Ty) -> Typed<Vec<(Expr, Expr)>> {
        if wanted.unknown_part().is_some()
            || matches!(wanted.kind, Kind::Thrown)
            || wanted.lib() == Some(Lib::Function)
        {
            return Err(self.impossible(&object.ty, wanted));
        }
        let mut found = Vec::new();
        for field in self.holders(&object.ty) {
            let Field { class, ty, .. } = &self.world.fields[field];
            let (class, ty) = (*class, ty.clone());
            let is_shared = |own| {
                [ty.class(), wanted.class()]
                    .iter()
                    .all(|side| side.is_some_and(|side| self.world.is_subtype(own, side)))
            };
            if !ty.is_same(wanted) && !self.world.class_ids().into_iter().any(is_shared) {
                let is_of_library = ty.lib().is_some()
                    || ty.class().is_some_and(|own| {
                        self.world
                            .library_interfaces(own)
                            .any(|name| name.starts_with("Itera"))
                            || self.contents_of(&self.world.this(own)).is_some()
                    });
                if is_of_library
                    && wanted.lib().is_some()
                    && ty.lib() != Some(Lib::Builder)
                    && ty.lib() != Some(Lib::Output)
                {
                    return Err(self.impossible(&object.ty, wanted));
                }
                continue;
            }
            let holder =
                ExprKind::Downcast(Box::new(object.clone())).typed(self.world.this_type(class));
            let value = ExprKind::Field(Box::new(holder), field).typed(ty.clone());
            let mut tests = vec![
                ExprKind::InstanceOf(Box::new(object.clone()), class, None).typed(Ty::BOOLEAN),
            ];
            if let (Some(own), Some(target)) = (ty.class(), wanted.class())
                && !self.world.is_subtype(own, target)
            {
                tests.push(
                    ExprKind::InstanceOf(Box::new(value.clone()), target, None).typed(Ty::BOOLEAN),
                );
            }
            found.push((Expr::all(tests), value));
        }
        Ok(found)
    }

    /// `object instanceof Wanted`
    pub fn holds(&mut self, object: Expr, wanted: &Ty) -> Typed {
        let mut steps = Vec::new();
        let object = self.repeatable(object, "object", &mut steps)?;
        let tests = self
            .candidates_in(&object, wanted)?
            .into_iter()
            .map(|(test, _)| test);
        Ok(Expr::any(tests).after(steps))
    }

    /// `(Wanted) object`
    pub fn released(&mut self, object: Expr, wanted: &Ty) -> Typed {
        let cast = |this: &mut Self, object: Expr| {
            let mut steps = Vec::new();
            let object = this.repeatable(object, "object", &mut steps)?;
            let mut candidates = this.candidates_in(&object, wanted)?;
            let gap = Topic::Casts.gap(format!(
                "the port knows of no `{}` that is kept as an `Object`",
                this.world.describe(wanted)
            ));
            let (_, last) = candidates.pop().ok_or(gap)?;
            let mut value = this.cast_to(last, wanted.non_null())?;
            for (test, other) in candidates {
                let other = this.cast_to(other, wanted.non_null())?;
                value = ExprKind::Conditional(Box::new(test), Box::new(other), Box::new(value))
                    .typed(wanted.non_null());
            }
            Ok(value.after(steps))
        };
        match wanted.null {
            Some(_) => self.unless_null(object, wanted, cast),
            None => cast(self, object),
        }
    }

    /// A variable of the type `Object` is given the type `ty` of its value, unless that changes what a cast in its
    /// `scope` does, or which method a call picks.
    pub fn must_stay_object(&self, ty: &Ty, name: &str, scope: Node<'_>) -> bool {
        let is_simple = ty.is_text() || ty.primitive().is_some();
        let is_overloaded = |call: Node<'_>| {
            let versions: Vec<_> = self
                .world
                .methods
                .values()
                .filter(|method| {
                    Some(&*method.name) == called_name(call) && method.role == Role::Plain
                })
                .collect();
            versions.iter().any(|method| {
                method.name == "equals"
                    || versions
                        .iter()
                        .filter(|other| other.class == method.class)
                        .count()
                        > 1
            })
        };
        let depends_on_type = |around: Node<'_>| match around.kind() {
            "cast_expression" | "instanceof_expression" => is_simple,
            "method_invocation" => called_name(around) == Some("equals") && is_overloaded(around),
            "argument_list" => around.parent().is_some_and(is_overloaded),
            _ => false,
        };
        let uses = scope
            .descendants()
            .filter(|node| node.kind() == "identifier" && node.text() == name);
        let can_be_held = is_simple || ty.class().is_some() && ty.arguments().is_empty();
        can_be_held && uses.filter_map(Node::parent).any(depends_on_type)
    }

    /// Returns a gap if `array` is an `Object[]` that a generic class gives out as a `T[]`, and it is used as a `String[]` or the like.
    pub fn check_real_array(&self, array: &Expr) -> Typed<()> {
        let (declared, class) = match &array.kind {
            ExprKind::Call(call) => (
                &self.world.methods[call.method].result,
                self.world.methods[call.method].class,
            ),
            ExprKind::Field(_, field) => (
                &self.world.fields[*field].ty,
                self.world.fields[*field].class,
            ),
            _ => return Ok(()),
        };
        let is_generic = |ty: &Ty| {
            ty.lib() == Some(Lib::Array) && matches!(ty.arguments()[0].kind, Kind::Parameter(_))
        };
        let makes_objects = |own: ClassId| {
            self.world.is_subtype(own, class)
                && self.sources.class_node(own).text().contains("new Object[")
        };
        let is_written_generic = match &array.kind {
        ExprKind::Call(call) => self.sources.methods.get(&call.method).is_some_and(|method| !matches!(&method.result, Some(java::Type::Array(item)) if is_named(item, "Object")) && method.type_parameters.is_empty()),
        _ => true,
    };
        if is_generic(declared)
            && is_written_generic
            && !is_generic(&array.ty)
            && self.world.class_ids().into_iter().any(makes_objects)
        {
            return Err(Topic::Casts
                .gap("this array may be an `Object[]`, and then Java throws an exception here"));
        }
        Ok(())
    }
}
