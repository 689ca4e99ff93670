//! How a value of each type is held.

use std::collections::HashSet;

use super::{Plan, Reason, Region};
use crate::port::ir::*;

/// How a place holds its object. Each is used only where those before it cannot be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// It is only ever in one place. It is moved or lent, and never cloned.
    Owned,
    /// It never changes and nothing compares its identity, so a clone is as good as the original.
    Value,
    /// It is in an `Rc`. If it changes, its fields are in cells.
    Shared,
    /// It is in an `Rc<RefCell<_>>`, and is borrowed from there for each use.
    Guarded,
}

/// What an object is kept behind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Box,
    Rc,
    RcRefCell,
}

impl Plan<'_> {
    pub fn form(&self, ty: &Ty) -> Form {
        let flows = &self.world.flows;
        match &ty.kind {
            Kind::Class(class, _) if let Some(region) = self.region(ty) => {
                match self.form_in(region, self.family(*class)) {
                    Form::Value if ty.is_alone => Form::Owned,
                    form => form,
                }
            }
            Kind::Library(lib, ..) if lib.is_handle() => Form::Value,
            Kind::Library(.., group) if self.shared_groups.contains_key(&flows.leader(*group)) => {
                Form::Guarded
            }
            Kind::Library(_, items, _)
                if self.facts.is_changing(ty)
                    || items.iter().any(|item| self.form(item) == Form::Owned) =>
            {
                Form::Owned
            }
            _ => Form::Value,
        }
    }

    pub(super) fn form_in(&self, region: Region, family: ClassId) -> Form {
        if self.regions.why_shared(region).is_none() {
            Form::Owned
        } else if self.reentered.contains_key(&family) {
            Form::Shared
        } else if self.regions.is_changed(region)
            || self.regions.is_changed_alone(region) && !self.can_be_cloned_later(region, family)
        {
            Form::Guarded
        } else if self.unclonable.contains(&family) {
            Form::Shared
        } else {
            Form::Value
        }
    }

    /// Whether an object that has been changed while it was alone can be cloned from then on.
    fn can_be_cloned_later(&self, region: Region, family: ClassId) -> bool {
        !self.unclonable.contains(&family)
            && !self.united.contains(&family)
            && !self.regions.is_pinned(region)
    }

    /// The region of an object of the program. An enum's constant has none.
    pub fn region(&self, ty: &Ty) -> Option<Region> {
        let class = ty.class().filter(|&class| !self.world.is_enum(class))?;
        let place = ty
            .place
            .unwrap_or_else(|| self.facts.places.of_family(self.family(class)));
        Some(self.regions.of(place))
    }

    /// Why a value of this type can be in two places, if that makes a difference to how it is held.
    pub fn why_shared(&self, ty: &Ty) -> Option<Reason> {
        match ty.group() {
            Some(group) => self
                .shared_groups
                .get(&self.world.flows.leader(group))
                .copied(),
            None if ty.is_alone && self.form(ty) == Form::Owned => None,
            None => self.regions.why_shared(self.region(ty)?),
        }
    }

    pub fn pointer(&self, ty: &Ty) -> Option<Pointer> {
        match self.form(ty) {
            Form::Guarded => Some(Pointer::RcRefCell),
            Form::Shared => Some(Pointer::Rc),
            Form::Owned | Form::Value => {
                let is_boxed = self.facts.hierarchy.is_open(ty.class()?)
                    || self.boxed.contains(&self.region(ty)?);
                is_boxed.then_some(Pointer::Box)
            }
        }
    }

    pub fn has_cells(&self, class: ClassId) -> bool {
        self.why_cells(class).is_some()
    }

    pub fn why_cells(&self, class: ClassId) -> Option<Reason> {
        let reason = self.reentered.get(&self.family(class));
        reason.copied().filter(|_| !self.world.is_enum(class))
    }

    pub fn is_self_referring(&self, class: ClassId) -> bool {
        self.self_referring.contains(&self.world.root_class(class))
    }

    /// Whether the constructors of this class make a bare struct around a `Weak` that they are given, so
    /// that a subclass can embed it.
    pub fn is_built_as_part(&self, class: ClassId) -> bool {
        self.is_self_referring(class)
            && self.facts.hierarchy.is_open(class)
            && !self.construction.starts_blank(self.world, class)
    }

    /// The most expensive form in which any place holds an object of this class, and why it is
    /// shared there.
    pub fn dearest_form(&self, class: ClassId) -> (Form, Option<Reason>) {
        let family = self.family(class);
        let places = self.facts.places.all().filter(|&(_, own)| own == family);
        let forms = places
            .map(|(place, _)| self.regions.of(place))
            .map(|region| {
                (
                    self.form_in(region, family),
                    self.regions.why_shared(region),
                )
            });
        forms
            .min_by_key(|&(form, reason)| (std::cmp::Reverse(form), reason))
            .unwrap_or((Form::Owned, None))
    }

    /// Whether objects of this class are ever cloned.
    pub fn is_cloned(&self, class: ClassId) -> bool {
        self.cloned.contains(&self.family(class))
    }

    /// A clone of an object also clones the objects that it owns. So this first propagates "cannot
    /// be cloned" from owned families up to their owners, and then propagates "is cloned" from
    /// owners down to what they own.
    pub(super) fn settle_clones(&mut self) {
        self.unclonable = self
            .facts
            .identities
            .keys()
            .chain(self.reentered.keys())
            .copied()
            .collect();
        let classes = self.world.classes.iter().map(|(class, _)| class);
        let functional = classes.filter(|&class| self.facts.hierarchy.has_lambdas(class));
        self.unclonable
            .extend(functional.map(|class| self.facts.hierarchy.family(class)));

        let mut owning = Vec::new();
        for field in self.world.fields.values().filter(|field| !field.is_static) {
            let owned = field
                .ty
                .parts()
                .into_iter()
                .filter(|part| self.form(part) == Form::Owned);
            owning.extend(
                owned
                    .filter_map(Ty::class)
                    .map(|part| (self.family(field.class), self.family(part))),
            );
        }
        spread(
            &mut self.unclonable,
            owning.iter().map(|&(owner, part)| (part, owner)),
        );

        let is_value = |&(place, family): &(Place, ClassId)| {
            self.form_in(self.regions.of(place), family) == Form::Value
        };
        self.cloned = self
            .facts
            .places
            .all()
            .filter(is_value)
            .map(|(_, family)| family)
            .chain(self.copied.iter().copied())
            .collect();
        spread(&mut self.cloned, owning.into_iter());
    }

    /// Boxes each field through which a struct would contain itself, as the node of a list does.
    pub(super) fn settle_boxes(&mut self) {
        for field in self.world.fields.values().filter(|field| !field.is_static) {
            if self.embedded_in(&field.ty).contains(&field.class) {
                self.boxed.extend(self.region(&field.ty));
            }
        }
    }

    /// The classes whose structs are a part of a value of this type, with no pointer in between.
    pub(super) fn embedded_in(&self, ty: &Ty) -> HashSet<ClassId> {
        let (mut found, mut to_visit) = (HashSet::new(), vec![ty]);
        while let Some(ty) = to_visit.pop() {
            if ty.lib() == Some(Lib::Optional) {
                to_visit.extend(ty.arguments());
            }
            let Some(class) = ty.class().filter(|_| self.pointer(ty).is_none()) else {
                continue;
            };
            for part in self
                .world
                .superclasses(class)
                .filter(|&part| found.insert(part))
            {
                let fields = self.world.stored_fields(part);
                to_visit.extend(fields.map(|field| &self.world.fields[field].ty));
            }
        }
        found
    }
}

/// Extends `set` to its transitive closure along the `edges`.
fn spread(set: &mut HashSet<ClassId>, edges: impl Iterator<Item = (ClassId, ClassId)> + Clone) {
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for (from, to) in edges.clone() {
            has_grown |= set.contains(&from) && set.insert(to);
        }
    }
}
