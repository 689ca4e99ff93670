//! What the screen says about the next move.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::art::colour;
use crate::games::impact::rules::battle::{Battle, Command, Phase, advantage};
use crate::games::impact::rules::event::Side;
use crate::penguin::PenguinType::{Fire, Snow, Water};
use crate::penguin::{Advantage, Penguin};

/// Two sentences: what the player's next attack will do, and what the enemy's will.
pub fn outlook(battle: &Battle) -> [String; 2] {
    let [ours, theirs] = [Side::Party, Side::Enemies].map(|side| battle.team(side).active());
    match battle.phase() {
        Phase::Choosing => [forecast(ours, theirs), answer(battle)],
        Phase::Replacing => [
            format!("{} is defeated. Who goes in next?", ours.name()),
            "Sending in a penguin for a fallen one costs no turn.".to_owned(),
        ],
        Phase::Won => ["Victory!", "Try a random fight next."].map(str::to_owned),
        Phase::Lost => ["Defeat.", "Undo a few turns, or start again."].map(str::to_owned),
    }
}

/// Describes what follows the player's attack. If that defeats the enemy, the next one answers.
fn answer(battle: &Battle) -> String {
    let (ours, enemies) = (
        battle.team(Side::Party).active(),
        battle.team(Side::Enemies),
    );
    let mut trial = battle.clone();
    let is_played = trial.play(Command::Attack).is_ok();
    let (later, name) = (trial.team(Side::Enemies), enemies.active().name());
    if trial.phase() == Phase::Won {
        format!("That defeats {name}, and wins the fight.")
    } else if is_played && later.active_index() != enemies.active_index() {
        let next = later.active();
        let deed = match blow_of(next, ours) {
            Some(blow) => format!("hits for {blow}"),
            None => "only speaks".to_owned(),
        };
        format!(
            "That defeats {name}. Then {} enters and {deed}.",
            next.name()
        )
    } else {
        forecast(enemies.active(), ours)
    }
}

/// The size of the next attack, or `None` for a bystander. It is tried on a clone of the target, so
/// the number comes from the real rules.
fn blow_of(attacker: &dyn Penguin, target: &dyn Penguin) -> Option<i32> {
    let fighter = attacker.as_fighter()?;
    Some(fighter.attack(dyn_clone::clone_box(target).as_mut()))
}

/// Describes the next attack.
fn forecast(attacker: &dyn Penguin, target: &dyn Penguin) -> String {
    let name = attacker.name();
    let Some(blow) = blow_of(attacker, target) else {
        return format!("{name} is a bystander, and never attacks.");
    };
    let elements = attacker.as_elemental().zip(target.as_elemental());
    let Some((own, other)) = elements.map(|(a, b)| (a.element(), b.element())) else {
        return format!("{name}'s next attack does {blow}: elements play no part.");
    };
    match advantage(attacker, target) {
        Advantage::Strong => {
            format!("{name}'s next attack is doubled to {blow}: {own:?} beats {other:?}.")
        }
        Advantage::Weak => {
            format!("{name}'s next attack is halved to {blow}: {own:?} loses to {other:?}.")
        }
        Advantage::Neutral => format!("{name}'s next attack does {blow}: both are {own:?}."),
    }
}

/// Which element beats which.
pub fn element_chart() -> Line<'static> {
    let mut chart = Line::from(" ");
    for element in [Fire, Snow, Water] {
        chart.extend([format!("{element:?}").fg(colour(element)), " beats ".into()]);
    }
    chart.extend(["Fire ".fg(colour(Fire))]);
    chart
}
