//! From the fields, supertraits and derives of each type to its arrows.

use std::collections::HashMap;

use la_arena::ArenaMap;

use super::derives;
use super::hold::Hold;
use super::holdings::{Finder, Held, Holdings};
use super::names::{Meaning, Names};
use super::types::Site;
use crate::uml::model::{Added, ModelBuilder};
use crate::uml::rust::outline::{MemberItem, Parameter, Path, TypeExpr};
use crate::uml::rust::tree::{Declared, ModuleId, Role, TypeId};
use crate::uml::{RelationKind, TypeKind};

pub struct Builder<'n, 'a> {
    pub names: &'n Names<'a>,
    pub finder: Finder<'n, 'a>,
    /// Types that are local to a function are not added.
    pub added: ArenaMap<TypeId, Added>,
    pub model: ModelBuilder,
    /// For a type and the position of its parameter, the bounds that the type's `impl` blocks put
    /// on it.
    pub bounds_of_impls: HashMap<(TypeId, usize), Vec<TypeId>>,
}

impl<'a> Builder<'_, 'a> {
    pub fn add_definition(&mut self, id: TypeId) {
        let item = &self.names.tree.types[id].item;
        let site = self.finder.types.inside_type(id);
        for derive in &item.attributes.derives {
            self.add_derive(id, site.module, derive);
        }
        for supertrait in &item.supertraits {
            self.add_parent(id, site.module, supertrait, RelationKind::Generalization);
        }
        // A value has only one of its forms. So if there are several, each field is optional.
        let presence = if item.forms.len() > 1 {
            Hold::PERHAPS
        } else {
            Hold::BY_VALUE
        };
        // The fields of a tuple variant share its name, and so its arrows.
        for fields in item
            .forms
            .iter()
            .flat_map(|it| it.chunk_by(|a, b| a.label == b.label))
        {
            let types = fields.iter().map(|field| &field.of_type);
            let holdings = self.finder.holdings(&site, types);
            for (&held, hold) in &holdings {
                let (kind, targets) = self.targets(id, held, hold, &holdings);
                for (from, to) in targets
                    .into_iter()
                    .filter_map(|to| self.ends(id, Held::Type(to)))
                    .collect::<Vec<_>>()
                {
                    match hold.kind {
                        RelationKind::Dependency => self.model.relate(from, to, kind),
                        _ => self.model.hold(
                            from,
                            to,
                            kind,
                            &fields[0].label,
                            Some(presence.around(hold).count),
                        ),
                    }
                }
            }
        }
        self.add_dependencies(id, &site, &item.generics.bounds);
        self.add_signatures(id, &site, &item.members);
    }

    /// The kind and the targets of the arrows for `held`. It is one of `all` the things that a
    /// field of the type `id` holds.
    fn targets(
        &self,
        id: TypeId,
        held: Held<'a>,
        hold: &Hold,
        all: &Holdings<'a>,
    ) -> (RelationKind, Vec<TypeId>) {
        match held {
            Held::Type(to) => (hold.kind, vec![to]),
            Held::Parameter(at) if hold.kind != RelationKind::Dependency => {
                // For a field of type `Cache<S>`, no arrow to `Store` is needed if `Cache` has that
                // bound, and so has that arrow itself.
                let is_said = |bound: &TypeId| {
                    all.keys().any(|other| matches!(*other, Held::Type(it) if it != id && self.is_asked_by(it, *bound)))
                };
                let bounds = self.bounds_of(id, at).into_iter();
                (
                    RelationKind::Dependency,
                    bounds.filter(|it| !is_said(it)).collect(),
                )
            }
            Held::Parameter(_) | Held::Projection(_) => (hold.kind, Vec::new()),
        }
    }

    fn is_asked_by(&self, id: TypeId, bound: TypeId) -> bool {
        let count = self.names.tree.types[id].item.generics.parameters.len();
        (0..count).any(|at| self.bounds_of(id, at).contains(&bound))
    }

    /// The bounds on a type's parameter at this position, from its definition and from its own
    /// impls.
    fn bounds_of(&self, id: TypeId, at: usize) -> Vec<TypeId> {
        let Declared { item, module, .. } = &self.names.tree.types[id];
        let declared = item
            .generics
            .parameters
            .get(at)
            .map(|it| self.traits_of(*module, it));
        let of_impls = self.bounds_of_impls.get(&(id, at)).cloned();
        declared.into_iter().chain(of_impls).flatten().collect()
    }

    /// The bounds of `parameter` that are the project's own.
    pub(super) fn traits_of(&self, module: ModuleId, parameter: &'a Parameter) -> Vec<TypeId> {
        let own = |path| match self.names.resolve(module, path)? {
            Meaning::Type(id) => Some(id),
            _ => None,
        };
        parameter.traits.iter().filter_map(own).collect()
    }

    fn add_derive(&mut self, id: TypeId, module: ModuleId, path: &'a Path) {
        if let Some(parent) = derives::own_trait(self.names, module, path) {
            self.relate(id, Held::Type(parent), RelationKind::Realization);
        }
        if let Some(&added) = self.added.get(id) {
            let paths = derives::paths(self.names, module, path);
            self.model.edit(added).derives.extend(paths);
        }
    }

    /// Records a supertrait or an implemented trait, and returns it if it is one of the drawn
    /// traits.
    pub(super) fn add_parent(
        &mut self,
        child: TypeId,
        module: ModuleId,
        path: &'a Path,
        kind: RelationKind,
    ) -> Option<TypeId> {
        let tree = self.names.tree;
        let (name, whole) = match self.names.resolve(module, path)? {
            Meaning::Type(parent)
                if tree.crate_of(tree.types[parent].module).role == Role::Support =>
            {
                let Declared { item, module, .. } = &tree.types[parent];
                (
                    item.name.as_str(),
                    format!("{}::{}", tree.crate_of(*module).name, item.name),
                )
            }
            Meaning::Type(parent) => {
                self.relate(child, Held::Type(parent), kind);
                return Some(parent);
            }
            Meaning::External(it) => (it.name, self.names.through_a_glob(module, it).to_string()),
            Meaning::Module(_) | Meaning::Alias(_) => return None,
        };
        // `impl Display for dyn Shape` is not recorded, because it does not make `Display` a
        // supertrait of `Shape`.
        if kind == RelationKind::Generalization || tree.types[child].item.kind != TypeKind::Trait {
            let child = self.model.edit(*self.added.get(child)?);
            child.external_traits.push(name.to_owned());
            child.external_paths.push(whole);
        }
        None
    }

    pub(super) fn add_signatures(
        &mut self,
        user: TypeId,
        site: &Site<'a>,
        members: &'a [MemberItem],
    ) {
        for member in members.iter().filter(|member| !member.uses.is_empty()) {
            let site = self.finder.types.inside(site.clone(), &member.parameters);
            self.add_dependencies(user, &site, &member.uses);
        }
    }

    fn add_dependencies(&mut self, user: TypeId, site: &Site<'a>, uses: &'a [TypeExpr]) {
        for used in self.finder.holdings(site, uses).into_keys() {
            self.relate(user, used, RelationKind::Dependency);
        }
    }

    fn relate(&mut self, from: TypeId, to: Held<'a>, kind: RelationKind) {
        if let Some((from, to)) = self.ends(from, to) {
            self.model.relate(from, to, kind);
        }
    }

    /// The two ends of an arrow, if both are in the model.
    fn ends(&self, from: TypeId, to: Held<'a>) -> Option<(Added, Added)> {
        let Held::Type(to) = to else { return None };
        Some((*self.added.get(from)?, *self.added.get(to)?))
    }
}
