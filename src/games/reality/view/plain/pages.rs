//! Each page as lines of text.

use crate::games::reality::rules::controller::GameController;
use crate::games::reality::rules::limits::{LARGEST_PARTY, MOST_ENEMIES, Stat};
use crate::games::reality::rules::model::{Character, Class, WeaponKind};
use crate::games::reality::rules::phase::Awaits;
use crate::games::reality::rules::world::World;
use crate::games::reality::simulation::Odds;
use crate::games::reality::view::{Page, queue, words};

const WIDTH: usize = 79;

pub fn text(page: Page, game: &GameController) -> Vec<String> {
    let world = game.world();
    match (page, game.awaits()) {
        (_, Awaits::Nothing(outcome)) => vec![
            format!("*** {} ***", words::verdict(outcome)),
            words::aftermath(world),
        ],
        (Page::ChangeWeapon, Awaits::Member(member)) => {
            let row = words::member_row(world.party()[member].as_ref());
            [vec![words::PARTY_HEADING.to_owned(), row], inventory(world)].concat()
        }
        (_, Awaits::Member(member)) => combat(world, member),
        (Page::Setup, _) => vec![
            "FINAL REALITY".to_owned(),
            words::WELCOME.to_owned(),
            format!(
                "A party has 1-{LARGEST_PARTY} members and fights 1-{MOST_ENEMIES} enemies. {LARGEST_PARTY} and {MOST_ENEMIES} are suggested."
            ),
            words::ENEMY_ADVICE.to_owned(),
        ],
        (Page::Characters, _) => {
            let classes = Class::ALL
                .map(|class| format!("{:<10} holds {}", class.name(), words::kinds_for(class)));
            form(
                words::party_count(world),
                classes,
                &[Stat::Hp, Stat::Defence],
            )
        }
        (Page::Weapons, _) => {
            let kinds = WeaponKind::ALL
                .map(|kind| format!("{:<5} fits {}", kind.name(), words::classes_for(kind)));
            form(words::inventory_count(world), kinds, &[Stat::Damage])
        }
        (Page::Equip, _) => {
            let difficulty = Odds::of_party(world).map(words::difficulty);
            [
                party(world),
                inventory(world),
                difficulty.into_iter().collect::<Vec<_>>(),
            ]
            .concat()
        }
        _ => vec![
            format!("Phase: {}", game.phase().name()),
            format!(
                "{}. {}.",
                words::party_count(world),
                words::vacancies(world)
            ),
            format!("{}.", words::inventory_count(world)),
        ],
    }
}

/// What can be typed on `page`, besides `help` and `quit`.
pub fn commands(page: Page) -> &'static str {
    match page {
        Page::Setup => "quick, party N, enemies N, confirm",
        Page::Menu => "characters, weapons, equip, start",
        Page::Characters => "add CLASS NAME HP DEFENCE, back",
        Page::Weapons => "add TYPE NAME DAMAGE, back",
        Page::Equip => "give CHARACTER WEAPON, drop WEAPON, start, back",
        Page::Combat => "attack ENEMY, inventory",
        Page::ChangeWeapon => "use WEAPON, back",
        Page::Result => "again",
    }
}

fn form(count: String, kinds: [String; 5], stats: &[Stat]) -> Vec<String> {
    let advice = stats
        .iter()
        .map(|&stat| format!("{}: {}", stat.label(), words::recommendation(stat)));
    [count].into_iter().chain(kinds).chain(advice).collect()
}

fn party(world: &World) -> Vec<String> {
    let mut lines = vec![words::PARTY_HEADING.to_owned()];
    lines.extend(
        world
            .living_party()
            .map(|(_, member)| words::member_row(member)),
    );
    lines
}

fn inventory(world: &World) -> Vec<String> {
    let mut lines = vec![
        words::inventory_count(world),
        words::INVENTORY_HEADING.to_owned(),
    ];
    let weapons = world.inventory().weapons();
    lines.extend(
        weapons
            .iter()
            .map(|weapon| words::weapon_row(weapon.as_ref())),
    );
    lines
}

fn combat(world: &World, member: usize) -> Vec<String> {
    let mut lines = party(world);
    lines.push("Enemy       HP    Def    Atk  Wt".to_owned());
    lines.extend(world.living_enemies().map(|(_, enemy)| {
        let (name, hp, defence) = (enemy.name(), enemy.hp(), enemy.defence());
        format!(
            "{name:<7}{hp:>7}{defence:>7}{:>7}{:>4}",
            enemy.attack_value(),
            enemy.weight()
        )
    }));
    lines.extend(queue::rows(world, WIDTH, usize::MAX));
    lines.push(format!("What will {} do?", world.party()[member].name()));
    lines
}
