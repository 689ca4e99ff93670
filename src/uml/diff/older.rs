//! Takes out of two models what one of them could not record, because it was saved by an earlier
//! release. Such a fact would otherwise seem to have been added.

use std::collections::HashSet;

use crate::uml::model::{last_name, parent_name};
use crate::uml::{Extras, Model, RelationKind, TypeKind};

/// For a model that is not [detailed](Model::is_detailed).
pub fn forget_details(model: &mut Model) {
    let mut derived = HashSet::new();
    for item in &model.types {
        derived.extend(item.derives.iter().map(|path| (&item.id, last_name(path))));
    }
    model.relations.retain(|arrow| {
        let is_derived = derived.contains(&(&arrow.from, last_name(&arrow.to)));
        arrow.kind != RelationKind::Dependency && (arrow.is_of_a_field() || !is_derived)
    });
    for item in &mut model.types {
        (item.derives, item.blanket_impls, item.foreign_implementors) = Default::default();
        (item.extras, item.parents, item.public_paths) = Default::default();
        for member in &mut item.members {
            member.extras = Extras::default();
        }
    }
}

/// For a model from before [`dyn_impls`](crate::uml::Type::dyn_impls). It has those impls among a
/// trait's `parents`, so only the parents that are certainly supertraits are kept.
pub fn forget_dyn_impls(mut models: [&mut Model; 2]) {
    let (mut supertraits, mut of_objects) = (HashSet::new(), HashSet::new());
    let pair = |id: &str, name: &str| (id.to_owned(), name.to_owned());
    for model in &models {
        for arrow in &model.relations {
            if arrow.kind == RelationKind::Generalization {
                supertraits.insert(pair(&arrow.from, last_name(&arrow.to)));
            }
        }
        for item in &model.types {
            let pair = |text: &String| pair(&item.id, parent_name(text));
            supertraits.extend(item.external_traits.iter().map(pair));
            of_objects.extend(item.dyn_impls.iter().map(pair));
        }
    }
    let certain = &supertraits - &of_objects;
    for item in models.iter_mut().flat_map(|model| &mut model.types) {
        if item.kind == TypeKind::Trait {
            item.dyn_impls.clear();
            let is_certain = |text: &String| certain.contains(&pair(&item.id, parent_name(text)));
            item.parents.retain(is_certain);
        }
    }
}
