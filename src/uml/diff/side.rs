//! One side of a comparison, for one type.

use std::collections::BTreeSet;

use crate::uml::model::last_name;
use crate::uml::{Relation, RelationKind, Type};

/// What one model has under one id.
#[derive(Default)]
pub struct Side<'a> {
    pub item: Option<&'a Type>,
    pub relations: Vec<&'a Relation>,
}

impl<'a> Side<'a> {
    /// Its supertypes and traits with their arguments.
    pub fn parents(&self) -> BTreeSet<&'a str> {
        let parents = self.item.into_iter().flat_map(|it| &it.parents);
        parents.map(String::as_str).collect()
    }

    /// Whether a diagram shows that it has a supertype or a trait of this name.
    pub fn inherits(&self, name: &str) -> bool {
        let arrows = self.relations.iter().filter(|it| it.kind.is_inheritance());
        let libraries = self.item.into_iter().flat_map(|it| &it.external_traits);
        let mut paths = arrows.map(|it| &it.to).chain(libraries);
        paths.any(|path| last_name(path) == name)
    }

    /// Whether it has the arrow of an `impl`, to a trait of this name.
    pub fn implements(&self, name: &str) -> bool {
        let mut arrows = self.relations.iter();
        arrows.any(|arrow| arrow.kind == RelationKind::Realization && last_name(&arrow.to) == name)
    }

    pub fn derives(&self, name: &str) -> bool {
        let mut derives = self.item.into_iter().flat_map(|it| &it.derives);
        derives.any(|path| last_name(path) == name)
    }
}
