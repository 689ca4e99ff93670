//! The tables of forms. To cover more of Java, add a form to one of them.

mod containers;
mod numbers;
mod objects;
mod statements;
mod text;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::holes::fits;
use super::scope::{Need, Scope};
use super::types::Type;

/// Forms that have the same type and the same needs.
struct Group {
    ty: Type,
    /// How often each is chosen, relative to other forms.
    weight: u32,
    needs: &'static [Need],
    forms: &'static [&'static str],
}

const fn group(
    ty: Type,
    weight: u32,
    needs: &'static [Need],
    forms: &'static [&'static str],
) -> Group {
    Group {
        ty,
        weight,
        needs,
        forms,
    }
}

const TABLES: [&[Group]; 5] = [
    containers::FORMS,
    numbers::FORMS,
    objects::FORMS,
    statements::FORMS,
    text::FORMS,
];

/// A form of this type that may be used in `scope`, if 1000 tries find one.
pub fn choose(ty: Type, scope: &Scope, dice: &mut impl Rng) -> Option<&'static str> {
    let groups: Vec<&Group> = TABLES
        .into_iter()
        .flatten()
        .filter(|group| group.ty == ty && group.needs.iter().all(|&need| scope.allows(need)))
        .collect();
    (0..1000).find_map(|_| {
        let group = groups.choose_weighted(dice, |it| it.weight * it.forms.len() as u32);
        let form = *group.ok()?.forms.choose(dice)?;
        fits(form, scope).then_some(form)
    })
}
