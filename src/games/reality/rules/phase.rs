//! Java's `Phase` and its subclasses: the State pattern.
//!
//! A Java phase holds the controller and calls `setPhase` on it. Here a phase borrows the world for
//! one call, and returns the next phase.

use std::fmt::Debug;

use rand::Rng;

use super::event::{Place, Refusal};
use super::model::{Class, Enemy, WeaponKind};
use super::world::World;

/// The phase that follows a request, or why there is none.
pub type Transition = Result<Box<dyn Phase>, Refusal>;

/// One stage of the game. It refuses every request whose method it does not override.
pub trait Phase: Debug {
    /// The name of the phase, in a form that can follow the word "during".
    fn name(&self) -> &'static str;

    /// What must happen next.
    fn awaits(&self) -> Awaits;

    fn prepare(&self, _: &mut World, _: Preparation<'_>, _: &mut dyn Rng) -> Transition {
        Err(Refusal::WrongPhase(self.name()))
    }

    fn equip(&self, _: &mut World, _member: usize, _weapon: usize) -> Transition {
        Err(Refusal::WrongPhase(self.name()))
    }

    fn start(&self, _: &mut World, _: &mut dyn Rng) -> Transition {
        Err(Refusal::WrongPhase(self.name()))
    }

    fn attack(&self, _: &mut World, _enemy: usize) -> Transition {
        Err(Refusal::WrongPhase(self.name()))
    }

    /// Takes a step that needs no player.
    fn advance(&self, _: &mut World, _: &mut dyn Rng) -> Transition {
        Err(Refusal::WrongPhase(self.name()))
    }
}

/// What a view needs to know of a phase.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Awaits {
    Preparation,
    /// The game waits for a call of `advance`.
    Computer,
    /// The game waits for the player's orders for this member of the party.
    Member(usize),
    /// The game is over, and waits for nothing.
    Nothing(Outcome),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Victory,
    Defeat,
    Draw,
}

/// A change that can only be made before the fight.
#[derive(Debug, Clone, Copy)]
pub enum Preparation<'a> {
    Character {
        class: Class,
        name: &'a str,
        hp: i32,
        defence: i32,
    },
    Weapon {
        kind: WeaponKind,
        name: &'a str,
        damage: i32,
    },
    Drop {
        weapon: usize,
    },
}

/// The player builds and arms the party.
#[derive(Debug)]
pub struct StartGamePhase;

impl Phase for StartGamePhase {
    fn name(&self) -> &'static str {
        "the preparations"
    }

    fn awaits(&self) -> Awaits {
        Awaits::Preparation
    }

    fn prepare(&self, world: &mut World, change: Preparation<'_>, rng: &mut dyn Rng) -> Transition {
        match change {
            Preparation::Character {
                class,
                name,
                hp,
                defence,
            } => world.create_character(class, name, hp, defence),
            Preparation::Weapon { kind, name, damage } => {
                world.create_weapon(kind, name, damage, rng)
            }
            Preparation::Drop { weapon } => world.drop_weapon(weapon),
        }?;
        Ok(Box::new(Self))
    }

    fn equip(&self, world: &mut World, member: usize, weapon: usize) -> Transition {
        world.equip(member, weapon)?;
        Ok(Box::new(Self))
    }

    fn start(&self, world: &mut World, rng: &mut dyn Rng) -> Transition {
        world.check_ready()?;
        world.begin_fight(Enemy::roll(world.party(), world.sizes().enemies(), rng));
        Ok(between_turns(world))
    }
}

/// Time passes until someone joins the queue.
#[derive(Debug)]
pub struct WaitingForTurnPhase;

impl Phase for WaitingForTurnPhase {
    fn name(&self) -> &'static str {
        "the wait for a turn"
    }

    fn awaits(&self) -> Awaits {
        Awaits::Computer
    }

    fn advance(&self, world: &mut World, _: &mut dyn Rng) -> Transition {
        world.wait_for_turn();
        Ok(Box::new(TurnPhase))
    }
}

/// The first fighter in the queue begins its turn.
#[derive(Debug)]
pub struct TurnPhase;

impl Phase for TurnPhase {
    fn name(&self) -> &'static str {
        "the start of a turn"
    }

    fn awaits(&self) -> Awaits {
        Awaits::Computer
    }

    fn advance(&self, world: &mut World, _: &mut dyn Rng) -> Transition {
        Ok(match world.begin_turn() {
            Some(Place::Party(member)) => Box::new(PlayerSelectingActionPhase { member }),
            Some(Place::Enemy(enemy)) => Box::new(EnemyActionPhase { enemy }),
            None => Box::new(WaitingForTurnPhase),
        })
    }
}

/// The player changes one member's weapon any number of times, then attacks.
#[derive(Debug)]
pub struct PlayerSelectingActionPhase {
    member: usize,
}

impl Phase for PlayerSelectingActionPhase {
    fn name(&self) -> &'static str {
        "your turn"
    }

    fn awaits(&self) -> Awaits {
        Awaits::Member(self.member)
    }

    fn equip(&self, world: &mut World, member: usize, weapon: usize) -> Transition {
        if member != self.member {
            let other = world.party().get(member).ok_or(Refusal::NoSuchCharacter)?;
            return Err(Refusal::NotTheirTurn(other.name().to_owned()));
        }
        world.equip(member, weapon)?;
        Ok(Box::new(Self { member }))
    }

    fn attack(&self, world: &mut World, enemy: usize) -> Transition {
        world.enemies().get(enemy).ok_or(Refusal::NoSuchEnemy)?;
        world.member_attacks(self.member, enemy);
        Ok(between_turns(world))
    }
}

/// An enemy attacks.
#[derive(Debug)]
pub struct EnemyActionPhase {
    enemy: usize,
}

impl Phase for EnemyActionPhase {
    fn name(&self) -> &'static str {
        "an enemy's turn"
    }

    fn awaits(&self) -> Awaits {
        Awaits::Computer
    }

    fn advance(&self, world: &mut World, rng: &mut dyn Rng) -> Transition {
        world.enemy_attacks(self.enemy, rng);
        Ok(between_turns(world))
    }
}

/// The last enemy is dead.
#[derive(Debug)]
pub struct PlayerWinPhase;

impl Phase for PlayerWinPhase {
    fn name(&self) -> &'static str {
        "the victory"
    }

    fn awaits(&self) -> Awaits {
        Awaits::Nothing(Outcome::Victory)
    }
}

/// The last member of the party is dead.
#[derive(Debug)]
pub struct EnemyWinPhase;

impl Phase for EnemyWinPhase {
    fn name(&self) -> &'static str {
        "the defeat"
    }

    fn awaits(&self) -> Awaits {
        Awaits::Nothing(Outcome::Defeat)
    }
}

/// Nobody can hurt anybody. The Java has no such phase, and would fight for ever.
#[derive(Debug)]
pub struct DrawPhase;

impl Phase for DrawPhase {
    fn name(&self) -> &'static str {
        "the draw"
    }

    fn awaits(&self) -> Awaits {
        Awaits::Nothing(Outcome::Draw)
    }
}

fn between_turns(world: &World) -> Box<dyn Phase> {
    if world.living_enemies().next().is_none() {
        Box::new(PlayerWinPhase)
    } else if world.living_party().next().is_none() {
        Box::new(EnemyWinPhase)
    } else if world.is_stalemate() {
        Box::new(DrawPhase)
    } else {
        Box::new(WaitingForTurnPhase)
    }
}
