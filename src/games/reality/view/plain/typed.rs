//! Reading what follows a typed command. Names may have spaces, and any case.

use std::num::IntErrorKind;

use super::pages::commands;
use crate::games::reality::rules::controller::Request;
use crate::games::reality::rules::event::Refusal;
use crate::games::reality::rules::limits::{Stat, is_same_name};
use crate::games::reality::rules::model::{Character, Class, WeaponKind};
use crate::games::reality::rules::phase::Preparation;
use crate::games::reality::rules::world::World;
use crate::games::reality::view::Page;

/// Why a typed line did nothing.
#[derive(Debug, thiserror::Error)]
pub enum Mistake {
    #[error("Type one of these: {}, help, quit.", commands(*.0))]
    Usage(Page),
    #[error("Start with one of {}.", .0.join(", "))]
    UnknownKind([&'static str; 5]),
    #[error("Set both `party N` and `enemies N` first.")]
    SizesMissing,
    #[error("Give a whole number, such as 3.")]
    NotASize,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// `N`, where any whole number will do, because sizes are clamped.
pub fn size(text: &str) -> Result<usize, Mistake> {
    match text.parse::<isize>().map_err(|error| *error.kind()) {
        Ok(number) => Ok(number.max(0).unsigned_abs()),
        Err(IntErrorKind::PosOverflow) => Ok(usize::MAX),
        Err(IntErrorKind::NegOverflow) => Ok(0),
        Err(_) => Err(Mistake::NotASize),
    }
}

/// `CLASS NAME HP DEFENCE`
pub fn new_character(text: &str) -> Result<Request<'_>, Mistake> {
    let (class, rest) = leading_kind(text, Class::ALL.map(Class::name))?;
    let (rest, defence) = rest
        .rsplit_once(' ')
        .ok_or(Mistake::Usage(Page::Characters))?;
    let (name, hp) = rest
        .rsplit_once(' ')
        .ok_or(Mistake::Usage(Page::Characters))?;
    Ok(Request::Prepare(Preparation::Character {
        class: Class::ALL[class],
        name,
        hp: Stat::Hp.parse(hp)?,
        defence: Stat::Defence.parse(defence)?,
    }))
}

/// `TYPE NAME DAMAGE`
pub fn new_weapon(text: &str) -> Result<Request<'_>, Mistake> {
    let (kind, rest) = leading_kind(text, WeaponKind::ALL.map(WeaponKind::name))?;
    let (name, damage) = rest.rsplit_once(' ').ok_or(Mistake::Usage(Page::Weapons))?;
    Ok(Request::Prepare(Preparation::Weapon {
        kind: WeaponKind::ALL[kind],
        name,
        damage: Stat::Damage.parse(damage)?,
    }))
}

/// Finds which of `names` the text starts with. `Black Mage`, `blackmage` and `black-mage` all
/// match.
fn leading_kind<'a>(text: &'a str, names: [&'static str; 5]) -> Result<(usize, &'a str), Mistake> {
    let letters = |text: &str| text.replace([' ', '-', '_'], "").to_lowercase();
    let found = splits(text).find_map(|(head, rest)| {
        Some((
            names
                .iter()
                .position(|name| letters(name) == letters(head))?,
            rest,
        ))
    });
    found.ok_or(Mistake::UnknownKind(names))
}

/// `CHARACTER WEAPON`, as their indices.
pub fn gift(text: &str, world: &World) -> Result<(usize, usize), Refusal> {
    let mut refusal = Refusal::NoSuchCharacter;
    for (name, rest) in splits(text) {
        if let Some(member) = position(name, world.party().iter().map(|member| member.name())) {
            match weapon(rest, world) {
                Ok(weapon) => return Ok((member, weapon)),
                Err(missing) => refusal = missing,
            }
        }
    }
    Err(refusal)
}

/// `WEAPON`, as its index in the inventory.
pub fn weapon(name: &str, world: &World) -> Result<usize, Refusal> {
    let names = world
        .inventory()
        .weapons()
        .iter()
        .map(|weapon| weapon.name());
    position(name, names).ok_or(Refusal::NoSuchWeapon)
}

/// `ENEMY`, living or dead, as its index. The player may also type only its number.
pub fn enemy(name: &str, world: &World) -> Result<usize, Refusal> {
    let find = |name: &str| position(name, world.enemies().iter().map(Character::name));
    find(name)
        .or_else(|| find(&format!("Enemy{name}")))
        .ok_or(Refusal::NoSuchEnemy)
}

fn position<'a>(wanted: &str, mut names: impl Iterator<Item = &'a str>) -> Option<usize> {
    names.position(|name| is_same_name(name, wanted))
}

/// Every way to cut `text` in two after a word.
fn splits(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let cuts = text
        .match_indices(' ')
        .map(|(at, _)| at)
        .chain([text.len()]);
    cuts.map(|at| (&text[..at], text[at..].trim_start()))
}
