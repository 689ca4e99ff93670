//! Java's `ActivityLogger`: events, put into words.

use std::collections::BTreeMap;

use rand::Rng;

use crate::games::dungeon::rules::config::{BOSS_LEVEL, FIRST_LEVEL};
use crate::games::dungeon::rules::event::{Event, Place};
use crate::games::dungeon::rules::game::{BOSS, Game, Phase, skeleton_count};
use crate::games::dungeon::rules::model::{Lack, Side, Tier};
use crate::games::terminal::text::count;

/// One line of the log.
#[derive(Debug, Clone)]
pub struct Entry {
    pub tone: Tone,
    /// The bare message, with its indent.
    pub text: String,
    /// The first event that this line describes.
    pub event: Event,
}

/// What a line is about, which decides its colour and indent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Round,
    Turn,
    Ability,
    Skip,
    Damage,
    Death,
    Healing,
}

impl Entry {
    fn new(tone: Tone, message: &str, event: Event) -> Self {
        let indent = match tone {
            Tone::Round | Tone::Turn => "",
            Tone::Ability | Tone::Skip => "  ",
            Tone::Damage | Tone::Death | Tone::Healing => "    ",
        };
        let text = format!("{indent}{message}");
        Self { tone, text, event }
    }
}

/// Plays one turn of `game`, and returns its lines of the log.
pub fn tell_turn(game: &mut Game<'_>, rng: &mut impl Rng) -> Vec<Entry> {
    let level = game.level();
    let events = game.play_turn(rng);
    let both_skips =
        |a: &Event, b: &Event| matches!((a, b), (Event::Skipped { .. }, Event::Skipped { .. }));
    let runs = events.chunk_by(both_skips);
    runs.flat_map(|run| tell(run, level, game)).collect()
}

/// Describes one event, or several skipped abilities in a row.
fn tell(run: &[Event], level: usize, game: &Game<'_>) -> Vec<Entry> {
    let name = |place: Place| game.battle().character(place).name();
    let mark = |critical| if critical { "CRITICAL! " } else { "" };
    let (tone, message) = match run[0] {
        Event::Skipped { .. } => return tell_skips(run),
        Event::RoundBegan {
            round,
            heroes,
            enemies,
        } => {
            let (heroes, enemies) = (
                count(heroes, "hero", "heroes"),
                count(enemies, "enemy", "enemies"),
            );
            (
                Tone::Round,
                format!("== Level {level}, round {round}: {heroes} against {enemies} =="),
            )
        }
        Event::TurnBegan {
            actor,
            ap,
            hp,
            energy,
        } => {
            let side = match actor.side {
                Side::Heroes => "Hero",
                Side::Enemies => "Enemy",
            };
            (
                Tone::Turn,
                format!("{side} {}: {ap} AP, {hp} HP, {energy} energy", name(actor)),
            )
        }
        Event::Used { ability, targets } => {
            let words = ability
                .incantation()
                .map(|words| format!("\"{words}\" "))
                .unwrap_or_default();
            let (price, targets) = (price(ability.tier()), count(targets, "target", "targets"));
            (
                Tone::Ability,
                format!("{words}{} ({price}) on {targets}", ability.name()),
            )
        }
        Event::Struck {
            target,
            critical,
            deflected,
            taken,
            hp,
        } => {
            let blow = format!(
                "{}{} deflects {deflected}, takes {taken}",
                mark(critical),
                name(target)
            );
            match hp {
                0 => (Tone::Death, format!("{blow} and dies: 0 HP")),
                _ => (Tone::Damage, format!("{blow}: {hp} HP left")),
            }
        }
        Event::Healed {
            target,
            critical,
            amount,
            hp,
        } => {
            let (mark, name) = (mark(critical), name(target));
            (
                Tone::Healing,
                format!("{mark}{name} is healed for {amount}: {hp} HP now"),
            )
        }
    };
    vec![Entry::new(tone, &message, run[0])]
}

/// Skipped abilities with the same price share a line. Nothing is spent between skips, so the
/// character lacks the same thing for each of them.
fn tell_skips(run: &[Event]) -> Vec<Entry> {
    let mut by_price: BTreeMap<Tier, (Lack, Vec<&str>)> = BTreeMap::new();
    for &event in run {
        if let Event::Skipped { ability, lack } = event {
            let (_, names) = by_price.entry(ability.tier()).or_insert((lack, Vec::new()));
            if !names.contains(&ability.name()) {
                names.push(ability.name());
            }
        }
    }
    let line = |(tier, (lack, names)): (Tier, (Lack, Vec<&str>))| {
        let lack = match lack {
            Lack::Ap => "AP",
            Lack::Energy => "energy",
            Lack::Both => "AP and energy",
        };
        let message = format!("Skips {} ({}): lacks {lack}", names.join(", "), price(tier));
        Entry::new(Tone::Skip, &message, run[0])
    };
    by_price.into_iter().map(line).collect()
}

/// Where the game stands, in a sentence or two.
pub fn status(game: &Game<'_>) -> String {
    let (level, heroes) = (
        game.level(),
        count(game.survivors().len(), "hero", "heroes"),
    );
    match game.phase() {
        Phase::Resting => {
            let news = match level {
                FIRST_LEVEL => format!("Levels count down from {FIRST_LEVEL} to {BOSS_LEVEL}."),
                _ => format!("Level {} is cleared! {heroes} left.", level + 1),
            };
            format!("{news} Next is level {level}: {}.", dwellers(level))
        }
        Phase::Fighting => format!("Level {level}: {}.", dwellers(level)),
        Phase::Won => format!("VICTORY! {BOSS} is dust, with {heroes} left to tell of it."),
        Phase::Lost => format!("DEFEAT. The last hero fell on level {level}."),
    }
}

/// The enemies on a level, in words.
pub fn dwellers(level: usize) -> String {
    match level {
        BOSS_LEVEL => BOSS.to_owned(),
        _ => format!("{} skeletons", skeleton_count(level)),
    }
}

fn price(tier: Tier) -> String {
    format!("{} AP, {} energy", tier.ap(), tier.energy())
}
