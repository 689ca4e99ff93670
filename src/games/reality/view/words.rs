//! The sentences and table rows of both views.

use unicode_width::UnicodeWidthStr;

use crate::games::reality::rules::event::{Event, Warning};
use crate::games::reality::rules::limits::{LONGEST_NAME, Stat};
use crate::games::reality::rules::model::{
    Class, PlayerCharacter, Weapon, WeaponKind, seconds_for,
};
use crate::games::reality::rules::phase::Outcome;
use crate::games::reality::rules::world::World;
use crate::games::reality::simulation::{Odds, TRIALS};

pub const WELCOME: &str =
    "Build a party, forge its weapons, and fight. Light weapons act more often.";
pub const ENEMY_ADVICE: &str =
    "The enemies share out your party's strength: the fewer, the stronger each.";

pub const PARTY_HEADING: &str = "Class      Name               HP  Def  Weapon            Dmg  Wt";
pub const INVENTORY_HEADING: &str = "Type   Name              Dmg  Wt  Wait";

/// A row under [`PARTY_HEADING`].
pub fn member_row(member: &dyn PlayerCharacter) -> String {
    let (class, name) = (member.class_name(), padded(member.name()));
    let weapon = match member.weapon() {
        Some(weapon) => format!(
            "{}{:>5}{:>4}",
            padded(weapon.name()),
            weapon.damage(),
            weapon.weight()
        ),
        None => format!("{:<25}", "(none)"),
    };
    let mana = member
        .as_mage()
        .map(|mage| format!("  {} mana", mage.mana()))
        .unwrap_or_default();
    let row = format!(
        "{class:<11}{name}{:>5}{:>5}  {weapon}{mana}",
        member.hp(),
        member.defence()
    );
    row.trim_end().to_owned()
}

/// A row under [`INVENTORY_HEADING`].
pub fn weapon_row(weapon: &dyn Weapon) -> String {
    let (kind, name) = (weapon.kind_name(), padded(weapon.name()));
    let (damage, weight) = (weapon.damage(), weapon.weight());
    let magic = weapon
        .magic_damage()
        .map(|magic| format!("  {magic} magic"))
        .unwrap_or_default();
    format!(
        "{kind:<7}{name}{damage:>5}{weight:>4}{:>4} s{magic}",
        seconds_for(weight)
    )
}

/// Pads a name to its column. `format!` would count characters, but some of them are two cells
/// wide.
fn padded(name: &str) -> String {
    name.to_owned() + &" ".repeat(LONGEST_NAME - name.width())
}

pub fn party_count(world: &World) -> String {
    format!(
        "Party: {} of {}",
        world.party().len(),
        world.sizes().party()
    )
}

pub fn inventory_count(world: &World) -> String {
    let inventory = world.inventory();
    let full = if inventory.check_room().is_ok() {
        ""
    } else {
        ", full"
    };
    format!(
        "Inventory: {} of {}{full}",
        inventory.weapons().len(),
        inventory.capacity()
    )
}

pub fn vacancies(world: &World) -> String {
    match world.vacancies() {
        0 => "The party is complete".to_owned(),
        vacancies => format!("{vacancies} still to create"),
    }
}

pub fn recommendation(stat: Stat) -> String {
    let (low, high) = stat.recommended().into_inner();
    format!("{low}-{high} recommended")
}

/// The kinds of weapon that `class` can hold.
pub fn kinds_for(class: Class) -> String {
    let member = class.sample();
    let kinds = WeaponKind::ALL
        .into_iter()
        .filter(|kind| member.can_hold(kind.sample().as_ref()));
    kinds.map(WeaponKind::name).collect::<Vec<_>>().join(", ")
}

/// The classes that can hold `kind`.
pub fn classes_for(kind: WeaponKind) -> String {
    let weapon = kind.sample();
    let classes = Class::ALL
        .into_iter()
        .filter(|class| class.sample().can_hold(weapon.as_ref()));
    classes.map(Class::name).collect::<Vec<_>>().join(", ")
}

/// Confirms the newest member of the party.
pub fn joined(world: &World) -> String {
    let newest = world.party().last();
    newest
        .map(|member| {
            format!(
                "{} the {} joins the party.",
                member.name(),
                member.class_name()
            )
        })
        .unwrap_or_default()
}

/// Confirms the newest weapon of the inventory.
pub fn forged(world: &World) -> String {
    let newest = world.inventory().weapons().last();
    newest
        .map(|weapon| {
            format!(
                "{} is forged, and weighs {}.",
                weapon.name(),
                weapon.weight()
            )
        })
        .unwrap_or_default()
}

/// What `member` holds.
pub fn holds(member: &dyn PlayerCharacter) -> String {
    format!(
        "{} holds {}.",
        member.name(),
        member.weapon().map_or("nothing", Weapon::name)
    )
}

/// How hard a fight is, and the figure behind that word.
pub fn difficulty(odds: Odds) -> String {
    let Odds::Wins(wins) = odds else {
        return "Unknown: the trial fights take too long.".to_owned();
    };
    let word = match 100 * wins / TRIALS {
        80.. => "Easy",
        50.. => "Fair",
        20.. => "Hard",
        3.. => "Very hard",
        _ => "Nearly hopeless",
    };
    format!("{word}: the party won {wins} of {TRIALS} trial fights.")
}

/// One line of the history. The start and the end of a turn have none.
pub fn describe(event: Event, world: &World) -> Option<String> {
    let name = |place| world.character(place).name();
    Some(match event {
        Event::TurnBegan(_) | Event::TurnEnded(_) => return None,
        Event::Warned(Warning::CannotWin) => {
            "Warning: an enemy is too tough for all your weapons, so you cannot win.".to_owned()
        }
        Event::Warned(Warning::CannotLose) => {
            "Warning: one of your party is too tough for every enemy, so you cannot lose."
                .to_owned()
        }
        Event::Attacked {
            attacker,
            target,
            damage,
        } => format!("{} hits {} for {damage}.", name(attacker), name(target)),
        Event::Wasted { attacker, target } => format!(
            "{} wastes the turn: {} is already dead.",
            name(attacker),
            name(target)
        ),
        Event::Died(place) => format!("{} dies!", name(place)),
    })
}

/// How long the fight took, and how many of the party lived through it.
pub fn aftermath(world: &World) -> String {
    let (seconds, living) = (world.queue().now(), world.living_party().count());
    format!(
        "The fight took {seconds} s. Survivors: {living} of {}.",
        world.party().len()
    )
}

pub fn verdict(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Victory => "Victory! The last enemy has fallen.",
        Outcome::Defeat => "Defeat. Your whole party has fallen.",
        Outcome::Draw => "A draw: nobody can hurt anybody, with any weapon.",
    }
}
