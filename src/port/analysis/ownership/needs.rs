//! What the uses need: a `&mut`, a parameter by value, or a second reference to an object.

use std::collections::HashSet;

use super::paths::{Step, uncast};
use super::uses::{Use, UseKind};
use super::{Access, Form, Plan, Reason, Variable};

use crate::port::ir::*;

impl Plan<'_> {
    /// First settles what is taken and shared, and then what is changed. The second depends on the
    /// first, because a change to a shared object is no change to the object that holds it.
    pub(super) fn settle_needs(&mut self) {
        self.passing.changed.clear();
        self.regions.forget_changes();
        while self.grows_by(Self::note_owners) {}
        self.settle_clones();
        if !self.reentered.is_empty() {
            self.settle_cells();
        }
        while self.grows_by(Self::note_changes) {}
    }

    fn note_owners(&mut self) {
        for &method in &self.facts.call_order {
            // Whether a variable is an alias depends on those that are declared before it.
            let mut uses = self.uses_in(method);
            while self.note_borrowers(method, &uses) {
                uses = self.uses_in(method);
            }
            for found in uses {
                self.note_owner(method, &found);
            }
        }
    }

    /// Notes which variables of a method only refer to their value. Returns whether that has changed.
    fn note_borrowers(&mut self, method: MethodId, uses: &[Use<'_>]) -> bool {
        let (mut aliases, mut items) = (HashSet::new(), HashSet::new());
        for found in uses {
            match found.kind {
                UseKind::Lend { to, .. } => _ = aliases.insert(to),
                UseKind::Item(item) => _ = items.insert(item),
                _ => {}
            }
        }
        let mut has_changed = false;
        for local in Part::Block(&self.world.methods[method].body)
            .all()
            .flat_map(Part::declared)
        {
            for (known, found) in [
                (&mut self.passing.aliases, &aliases),
                (&mut self.passing.items, &items),
            ] {
                has_changed |= if found.contains(&local) {
                    known.insert(local)
                } else {
                    known.remove(&local)
                };
            }
        }
        has_changed
    }

    fn note_owner(&mut self, method: MethodId, &Use { ref kind, origin }: &Use<'_>) {
        let class = self.world.methods[method].class;
        match *kind {
            UseKind::Flow(from, to) => self.join(from, to),
            UseKind::Take(value) if value.is_this() => self.keep_this(method, origin),
            UseKind::Take(value) => {
                let local = value.local().filter(|_| !value.ty.is_text());
                // A variable that has to own its value now may be able to move it next time.
                let is_settled = local.is_none_or(|local| !self.take_variable(local));
                if is_settled && !self.is_moved(value) {
                    self.share(&value.ty, Reason::SecondReference(origin));
                }
            }
            UseKind::Copy(ty) => self.share(ty, Reason::SecondReference(origin)),
            UseKind::Capture(Some(local)) => {
                let ty = &self.world.locals[local].ty;
                if !ty.is_text() {
                    self.take_variable(local);
                }
                self.share(ty, Reason::Lambda(origin));
            }
            UseKind::Capture(None) if !self.world.is_enum(class) => self.keep_this(method, origin),
            // The method that casts a pointer is the same for every place.
            UseKind::KeepCast(ty) => self.forbid_guards(ty, Reason::KeptCast(origin)),
            // A cell must not stay borrowed for the rest of a block.
            UseKind::Lend { to, value, during } => {
                let is_guarded =
                    self.why_shared(&uncast(value).ty).is_some() && !self.is_view(uncast(value));
                let is_cast = during.is_some()
                    || self.world.locals[to].ty.class() != uncast(value).ty.class();
                if is_guarded && !is_cast {
                    self.take_variable(to);
                }
            }
            _ => {}
        }
    }

    fn note_changes(&mut self) {
        for &method in &self.facts.call_order {
            for found in self.uses_in(method) {
                match found.kind {
                    UseKind::Borrow(value, access) => self.note_change(method, value, access),
                    UseKind::Take(value) => self.note_change(method, value, Access::Read),
                    UseKind::Set(target, _) if let Some(holder) = self.holder(target) => {
                        self.note_change(
                            method,
                            holder,
                            self.access_to_holder(target, Access::Write),
                        );
                    }
                    _ => {}
                }
            }
        }
    }

    fn note_change(&mut self, method: MethodId, value: &Expr, access: Access) {
        let steps: Vec<Step> = self
            .steps(value, access)
            .filter(|step| step.access == Access::Write)
            .collect();
        let is_test = self.world.classes[self.world.methods[method].class].is_test;
        for step in steps {
            // Whoever calls the method is the one who changes `this`. Nothing in the Java calls a test.
            if let Some(region) = self
                .region(&step.value.ty)
                .filter(|_| is_test || !step.value.is_this())
            {
                self.regions.note_change(region, step.value.ty.is_alone);
            }
            let variable = match step.value.kind {
                _ if self.access_to_slot(step) == Access::Read => continue,
                ExprKind::This => Variable::Receiver(self.facts.hierarchy.signature(method)),
                ExprKind::Local(local) => self.variable(local),
                ExprKind::Call(Call { method, .. }) if self.is_fluent(method) => {
                    Variable::Receiver(method)
                }
                ExprKind::Call(Call { method, .. }) => Variable::Result(method),
                _ => continue,
            };
            self.has_grown |= self.passing.changed.insert(variable);
        }
    }

    /// Whether a variable with this initial value can be an alias, which only borrows that value.
    pub(super) fn can_be_alias(&self, local: LocalId, value: &Expr) -> bool {
        let (declared, source) = (&self.world.locals[local], uncast(value));
        let is_cast = matches!(value.bare().kind, ExprKind::Downcast(_));
        if is_cast && self.facts.is_optional(&declared.ty) {
            return false;
        }
        let is_lasting =
            self.path(source, Access::Read).is_some() && (is_cast || !self.is_moved(source));
        is_lasting
            && self.can_be_lent(&declared.ty)
            && !declared.ty.is_text()
            && !declared.is_reassigned
            && !self.is_taken(local)
    }

    /// Makes a variable own its value. Returns whether that is new.
    pub(super) fn take_variable(&mut self, local: LocalId) -> bool {
        let is_new = self.passing.taken.insert(self.variable(local));
        self.has_grown |= is_new;
        is_new
    }

    fn join(&mut self, from: &Ty, to: &Ty) {
        if let (Some(from), Some(to)) = (self.region(from), self.region(to)) {
            self.has_grown |= self.regions.join(from, to);
        }
    }

    /// Lets a value of this type be in two places.
    pub(super) fn share(&mut self, ty: &Ty, reason: Reason) {
        match &ty.kind {
            _ if self.form(ty) != Form::Owned => {}
            Kind::Library(.., group) if self.facts.is_changing(ty) => {
                self.share_group(*group, reason)
            }
            _ if let Some(region) = self.region(ty) => {
                self.has_grown |= self.regions.share(region, reason);
                self.has_grown |= ty.is_alone && self.regions.pin(region);
            }
            _ => ty
                .arguments()
                .iter()
                .for_each(|item| self.share(item, reason)),
        }
    }

    pub(super) fn share_group(&mut self, group: Group, reason: Reason) {
        let leader = self.world.flows.leader(group);
        self.has_grown |= !self.shared_groups.contains_key(&leader);
        self.shared_groups.entry(leader).or_insert(reason);
    }

    /// Makes one region of all the places of a family.
    pub(super) fn unite(&mut self, class: ClassId) {
        let (family, places) = (self.family(class), &self.facts.places);
        if self.united.insert(family) {
            for (place, _) in places.all().filter(|&(_, own)| own == family) {
                self.regions.join(
                    self.regions.of(place),
                    self.regions.of(places.of_family(family)),
                );
            }
            self.has_grown = true;
        }
    }

    pub(super) fn share_family(&mut self, class: ClassId, reason: Reason) {
        self.unite(class);
        self.share(&self.world.this_type(class), reason);
    }

    /// If objects of this type are shared and changed, they will have cells and no `RefCell` around them.
    pub(super) fn forbid_guards(&mut self, ty: &Ty, reason: Reason) {
        if let Some(class) = ty.class() {
            self.unite(class);
            self.unguardable.entry(self.family(class)).or_insert(reason);
        }
    }

    /// Puts the fields of a family in cells, so that its objects can change through a `&self`.
    pub(super) fn give_cells(&mut self, class: ClassId, reason: Reason) {
        let family = self.family(class);
        if !self.kept.contains(&family) && !self.reentered.contains_key(&family) {
            self.reentered.insert(family, reason);
            self.has_grown = true;
        }
    }
}
