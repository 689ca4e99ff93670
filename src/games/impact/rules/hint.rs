//! Looking ahead: each move is tried on a clone of the battle, which is then played to its end.

use std::cmp::Reverse;
use std::iter;

use super::battle::{Battle, Command, Phase, advantage};
use super::event::Side;

/// Penguins that cannot hurt each other would fight for ever, so looking ahead stops here.
const HORIZON: usize = 500;

/// The move that ends best, or `None` if the game is over.
///
/// Among equals it attacks, so a player who always follows it never switches back and forth.
pub fn best_move(battle: &Battle) -> Option<Command> {
    let switches = battle.team(Side::Party).reserves().map(Command::Switch);
    iter::once(Command::Attack)
        .chain(switches)
        .filter_map(|command| Some((command, outlook(battle, command)?)))
        // `min_by_key` keeps the first of equals; `max_by_key` would keep the last.
        .min_by_key(|&(_, lead)| Reverse(lead))
        .map(|(command, _)| command)
}

/// The party's lead in hp at the end, if `command` is allowed and instinct plays the rest.
fn outlook(battle: &Battle, command: Command) -> Option<i32> {
    let mut future = battle.clone();
    future.play(command).ok()?;
    for _ in 0..HORIZON {
        if future.play(instinct(&future)).is_err() {
            break;
        }
    }
    Some(future.team(Side::Party).total_hp() - future.team(Side::Enemies).total_hp())
}

/// Attacks, unless a reserve is needed or has a better element for this enemy.
fn instinct(battle: &Battle) -> Command {
    let party = battle.team(Side::Party);
    let enemy = battle.team(Side::Enemies).active();
    let edge = |index: usize| i32::from(advantage(party.members()[index].as_ref(), enemy));

    match party.reserves().max_by_key(|&index| edge(index)) {
        Some(best) if battle.phase() == Phase::Replacing => Command::Switch(best),
        Some(best) if edge(best) > edge(party.active_index()) => Command::Switch(best),
        _ => Command::Attack,
    }
}
