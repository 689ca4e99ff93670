//! The sharing that no single use asks for, but that follows from where an object is kept.

use super::{Access, Form, Plan, Reason, Wishes};
use crate::port::ir::*;

impl Plan<'_> {
    /// The rules that depend on nothing but the Java.
    pub(super) fn apply_fixed_rules(&mut self, wishes: &Wishes) {
        let world = self.world;
        for (&family, &reason) in &wishes.shared {
            self.share_family(family, reason);
            self.give_cells(family, reason);
        }
        for &method in &wishes.refused {
            self.share_all_in(&world.methods[method]);
        }
        for field in world.fields.values().filter(|field| field.is_static) {
            self.share(&field.ty, Reason::InStatic(field.origin));
        }
        for (id, class) in world.classes.iter() {
            if world.library_exception(id).is_some() {
                self.give_to_generic(&world.this_type(id), Reason::InError(class.origin));
                // An `Error` can hold any exception, so one that holds an `Error` needs a pointer.
                if world
                    .stored_fields(id)
                    .any(|field| matches!(world.fields[field].ty.kind, Kind::Thrown))
                {
                    self.give_cells(id, Reason::InError(class.origin));
                }
            }
            if self.facts.bounds.contains(&id) || self.facts.hierarchy.has_lambdas(id) {
                self.give_to_generic(&world.this_type(id), Reason::InGeneric(class.origin));
            }
            for argument in class.supertypes.iter().flat_map(|(_, arguments)| arguments) {
                self.give_to_generic(argument, Reason::InGeneric(class.origin));
            }
        }
        for (ty, origin) in world.types() {
            for argument in ty
                .parts()
                .into_iter()
                .filter(|part| part.class().is_some())
                .flat_map(Ty::arguments)
            {
                self.give_to_generic(argument, Reason::InGeneric(origin));
            }
        }
        for method in world.methods.values() {
            for value in Part::Block(&method.body).expressions() {
                self.apply_rules_for(value, method.origin);
            }
        }
    }

    fn apply_rules_for(&mut self, value: &Expr, origin: Origin) {
        match &value.kind {
            // Only a collection in an `Rc` has an identity.
            ExprKind::Same(left, _) if let Some(group) = left.ty.group() => {
                self.share_group(group, Reason::Identity(origin))
            }
            ExprKind::Call(call) if !self.world.methods[call.method].type_parameters.is_empty() => {
                for (&parameter, argument) in self.world.methods[call.method]
                    .parameters
                    .iter()
                    .zip(&call.arguments)
                {
                    self.give_type_arguments(
                        &self.world.locals[parameter].ty,
                        &argument.ty,
                        origin,
                    );
                }
            }
            ExprKind::ShallowCopy(_) if let Some(class) = value.ty.class() => {
                self.copy_fields(class, origin)
            }
            // A function that is kept has one Rust type wherever it goes.
            ExprKind::Stored(lambda) => {
                for ty in lambda.ty.arguments() {
                    ty.parts()
                        .into_iter()
                        .filter_map(Ty::class)
                        .for_each(|class| self.unite(class));
                    if value.ty.class().is_none() {
                        self.share(ty, Reason::Lambda(origin));
                    }
                }
            }
            _ if value.ty.lib() == Some(Lib::Iterator) => {
                self.share(&value.ty.arguments()[0], Reason::InGeneric(origin))
            }
            _ => {}
        }
    }

    /// A copy of an object of `class` refers to all that the original does.
    fn copy_fields(&mut self, class: ClassId, origin: Origin) {
        let (world, hierarchy) = (self.world, &self.facts.hierarchy);
        let reason = Reason::SecondReference(origin);
        let classes = hierarchy
            .descendants(class)
            .iter()
            .copied()
            .chain(world.superclasses(class));
        for field in classes.flat_map(|class| world.stored_fields(class)) {
            self.share(&world.fields[field].ty, reason);
        }
        // The copy of a trait object comes in a `Box`, which cannot become a `RefCell`.
        if hierarchy.is_open(class) {
            self.forbid_guards(&world.this_type(class), reason);
        }
        self.copied.insert(self.family(class));
    }

    fn give_type_arguments(&mut self, declared: &Ty, given: &Ty, origin: Origin) {
        if matches!(declared.kind, Kind::Parameter(_)) {
            self.give_to_generic(given, Reason::InGeneric(origin));
        }
        for (declared, given) in declared.arguments().iter().zip(given.arguments()) {
            self.give_type_arguments(declared, given, origin);
        }
    }

    /// Generic code clones its values freely, and cannot borrow them from a `RefCell`.
    fn give_to_generic(&mut self, ty: &Ty, reason: Reason) {
        for part in ty.parts() {
            self.forbid_guards(part, reason);
        }
        self.share(ty, reason);
    }

    /// The last resort, for a body that rustc has refused although this analysis found no fault.
    fn share_all_in(&mut self, method: &Method) {
        let reason = Reason::Overlap(method.origin);
        for ty in Part::Block(&method.body)
            .expressions()
            .flat_map(|value| value.ty.parts())
        {
            match ty.class() {
                Some(class) if self.world.classes[class].is_test => {}
                Some(class) => {
                    self.share_family(class, reason);
                    self.give_cells(class, reason);
                }
                None => self.share(ty, reason),
            }
        }
    }

    /// The rules that depend on what is shared or changed.
    pub(super) fn apply_dependent_rules(&mut self) {
        let world = self.world;
        for field in world.fields.values() {
            if self.has_cells(field.class) {
                self.share_objects_in(&field.ty, Reason::InShared(field.origin));
            }
        }
        for (ty, origin) in world.types() {
            for part in ty.parts() {
                if part.lib().is_some() && self.form(part) == Form::Guarded {
                    self.share_objects_in(part, Reason::InShared(origin));
                }
            }
        }
        // An `Option<&mut T>` would have to be borrowed anew for each use, so it is passed by value.
        for &local in world.methods.values().flat_map(|method| &method.parameters) {
            if self.facts.is_optional(&world.locals[local].ty)
                && self.access_through(self.variable(local)) == Access::Write
            {
                self.take_variable(local);
            }
        }
        self.protect_identities();
        if self.has_grown {
            return;
        }

        for (family, reason) in self.unguardable.clone() {
            if self.form_in(self.regions.of(self.facts.places.of_family(family)), family)
                == Form::Guarded
            {
                self.give_cells(family, reason);
            }
        }
        for (class, origin) in self.keeping_this.clone() {
            if self.form(&world.this_type(class)) != Form::Value {
                self.give_cells(class, Reason::KeepsThis(origin));
            }
        }
        // `Display`, `PartialEq` and similar traits take their operands only by reference.
        for (id, method) in world.methods.iter() {
            if matches!(
                method.role,
                Role::ToString | Role::Equals | Role::HashCode | Role::CompareTo
            ) {
                let other = (0..method.parameters.len())
                    .map(|position| self.parameter_access(id, position))
                    .next();
                if other == Some(None) {
                    self.give_to_generic(
                        &world.this_type(method.class),
                        Reason::SecondReference(method.origin),
                    );
                }
                if self.receiver_access(id) == Access::Write || other == Some(Some(Access::Write)) {
                    self.give_cells(method.class, Reason::ChangedWhileRead(method.origin));
                }
            }
        }
    }

    fn share_objects_in(&mut self, ty: &Ty, reason: Reason) {
        for object in ty.parts().into_iter().filter(|part| part.class().is_some()) {
            self.share(object, reason);
        }
    }

    /// Rust tells two objects apart by their addresses. That fails for a struct with no size, for one
    /// that starts with another of its family, and for a hash of an object that moves.
    fn protect_identities(&mut self) {
        let world = self.world;
        for (id, _) in world.classes.iter() {
            let Some(&origin) = self.facts.identities.get(&self.family(id)) else {
                continue;
            };
            let fields = || {
                world
                    .superclasses(id)
                    .flat_map(|part| world.stored_fields(part))
                    .map(|field| &world.fields[field].ty)
            };
            let is_relative = |other: ClassId| self.family(other) == self.family(id);
            let has_size = |ty: &Ty| match &ty.kind {
                Kind::Class(class, _) if world.is_enum(*class) => {
                    world.classes[*class].constants.len() > 1
                }
                Kind::Class(..) => self.pointer(ty).is_some(),
                kind => matches!(kind, Kind::Primitive(_) | Kind::Text | Kind::Library(..)),
            };
            let is_empty = !world.classes[id].is_abstract && !fields().any(has_size);
            let holds_relative =
                fields().any(|ty| self.embedded_in(ty).into_iter().any(is_relative));
            let is_hashed = world.hashed.iter().copied().any(is_relative);
            if !world.is_enum(id) && (is_empty || holds_relative || is_hashed) {
                self.share_family(id, Reason::Identity(origin));
            }
        }
    }
}
