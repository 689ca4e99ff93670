//! Looking ahead: each move is tried on a clone of the battle, which is then played to its end.

use std::cmp::Reverse;
use std::iter;

use super::battle::{Battle, Command, Phase, advantage};
use super::event::Side;

/// The most moves to look ahead. Penguins that cannot hurt each other would otherwise fight for
/// ever.
const HORIZON: usize = 500;

/// The move that ends best, or `None` if the game is over.
///
/// If moves are equally good, it prefers to attack. So a player who always follows the hint never
/// switches back and forth.
pub fn best_move(battle: &Battle) -> Option<Command> {
    let switches = battle.team(Side::Party).reserves().map(Command::Switch);
    iter::once(Command::Attack)
        .chain(switches)
        .filter_map(|command| Some((command, outlook(battle, command)?)))
        // In a tie, `min_by_key` keeps the first move. `max_by_key` would keep the last.
        .min_by_key(|&(_, lead)| Reverse(lead))
        .map(|(command, _)| command)
}

/// The party's lead in hp at the end, if it plays `command` and `instinct` chooses all later moves.
/// It is `None` if `command` is not allowed.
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

/// A simple rule for choosing a move. It attacks, unless the penguin on the field has fallen or
/// another one has a better element against this enemy.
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
