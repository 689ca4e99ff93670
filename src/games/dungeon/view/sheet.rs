//! A hero's character sheet, as aligned rows of text.

use unicode_width::UnicodeWidthStr;

use crate::games::dungeon::rules::model::{AttributeName, CombatName, Gear, Hero, Stat, TraitName};

/// The hero's name and class, such as "Odo the Cleric".
pub fn title(hero: &dyn Hero) -> String {
    format!("{} the {}", hero.name(), hero.class())
}

/// The stats, the weapons and the armour. The first row of each table is its heading.
pub fn tables(hero: &dyn Hero) -> [Vec<String>; 3] {
    [stats(hero), weapons(hero), armour(hero)]
}

fn stats(hero: &dyn Hero) -> Vec<String> {
    let stats = hero.stats();
    let cell = |stat: &dyn Stat| {
        format!(
            "{:<14} {:>3} {:>+4}",
            stat.name(),
            stat.value(),
            stat.bonus()
        )
    };
    let mut rows = vec![format!("{:<26}{:<26}Derived", "Attributes", "Traits")];
    for row in 0..AttributeName::ALL.len() {
        let cells = [
            cell(stats.attribute(AttributeName::ALL[row])),
            cell(stats.trait_stat(TraitName::ALL[row])),
            cell(&stats.combat(CombatName::ALL[row])),
        ];
        rows.push(cells.join("   "));
    }
    rows
}

fn weapons(hero: &dyn Hero) -> Vec<String> {
    let mut rows = vec![format!(
        "{:<9}{:<18}Damage  Speed  Bonus",
        "Weapon", "Wield"
    )];
    for weapon in hero.equipment().weapons() {
        let design = &weapon.design;
        let hands = if design.hands == 1 { "one" } else { "two" };
        let range = if design.ranged { "ranged" } else { "melee" };
        let (kind, damage, speed) = (design.kind, design.damage, design.speed);
        rows.push(format!(
            "{kind:<9}{hands}-handed {range:<7}{damage:>6}{speed:>7}  {}",
            label(weapon)
        ));
    }
    rows
}

fn armour(hero: &dyn Hero) -> Vec<String> {
    let materials = hero
        .equipment()
        .armour()
        .map(|piece| piece.design.material.width());
    let width = materials.fold(13, usize::max);
    let mut rows = vec![format!(
        "{:<9}{:<width$} Protection Weight  Bonus",
        "Armour", "Material"
    )];
    for piece in hero.equipment().armour() {
        let design = &piece.design;
        let material = design.material.clone() + &" ".repeat(width - design.material.width());
        let (slot, protection, weight) = (design.slot, design.protection, design.weight);
        rows.push(format!(
            "{slot:<9}{material}{protection:>11}{weight:>7}  {}",
            label(piece)
        ));
    }
    rows
}

fn label(item: &dyn Gear) -> String {
    format!("{:>+3} {}", item.bonus(), item.title())
}
