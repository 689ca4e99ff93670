mod examples;
mod fights;
mod forms;
mod odds;
mod properties;
mod screen;
mod words;

use rand::SeedableRng;

use super::rules::controller::{GameController, Request};
use super::rules::event::{Event, Refusal};
use super::rules::limits::Sizes;
use super::rules::model::{CharacterState, Class, Enemy, WeaponKind};
use super::rules::phase::Preparation;
use crate::games::Dice;

/// A controller with dice of its own.
#[derive(Debug)]
struct Table {
    game: GameController,
    dice: Dice,
}

impl Table {
    fn new(party: usize, enemies: usize, seed: u64) -> Self {
        Self {
            game: GameController::new(Sizes::clamped(party, enemies)),
            dice: Dice::seed_from_u64(seed),
        }
    }

    fn ask(&mut self, request: Request<'_>) -> Result<Vec<Event>, Refusal> {
        self.game.request(request, &mut self.dice)
    }
}

fn character(class: Class, name: &str, hp: i32, defence: i32) -> Request<'_> {
    Request::Prepare(Preparation::Character {
        class,
        name,
        hp,
        defence,
    })
}

fn weapon(kind: WeaponKind, name: &str, damage: i32) -> Request<'_> {
    Request::Prepare(Preparation::Weapon { kind, name, damage })
}

fn enemy(hp: i32, defence: i32, attack: i32, weight: i32) -> Enemy {
    Enemy::new(CharacterState::new("Foe", hp, defence), attack, weight)
}

fn give(weapon: usize) -> Request<'static> {
    Request::Equip { member: 0, weapon }
}
