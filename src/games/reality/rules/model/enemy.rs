//! Java's `Enemy`.

use rand::{Rng, RngExt};

use super::{Character, CharacterState, PlayerCharacter};

/// An opponent that the computer plays. It has an attack and a weight in place of a weapon.
#[derive(Debug)]
pub struct Enemy {
    state: CharacterState,
    attack: i32,
    weight: i32,
}

impl Enemy {
    pub fn new(state: CharacterState, attack: i32, weight: i32) -> Self {
        Self {
            state,
            attack,
            weight,
        }
    }

    /// Makes `count` enemies that divide the total HP, defence and attack of `party` among them.
    /// Each share is then changed by a small random amount.
    pub fn roll(party: &[Box<dyn PlayerCharacter>], count: usize, rng: &mut dyn Rng) -> Vec<Self> {
        let share = |stat: fn(&dyn Character) -> i32| {
            let total: i32 = party.iter().map(|member| stat(member.as_ref())).sum();
            total / count as i32
        };
        let hp = share(|member| member.hp());
        let defence = share(|member| member.defence());
        let attack = share(|member| member.attack_value());

        let roll_one = |number| {
            let hp = (hp + rng.random_range(-5..=14)).max(1);
            let defence = (defence + rng.random_range(-5..=4)).max(0);
            let attack = (attack + rng.random_range(-5..=14)).max(1);
            let state = CharacterState::new(&format!("Enemy{number}"), hp, defence);
            Self::new(state, attack, rng.random_range(10..=39))
        };
        (1..=count).map(roll_one).collect()
    }
}

impl Character for Enemy {
    fn state(&self) -> &CharacterState {
        &self.state
    }

    fn state_mut(&mut self) -> &mut CharacterState {
        &mut self.state
    }

    fn attack_value(&self) -> i32 {
        self.attack
    }

    fn weight(&self) -> i32 {
        self.weight
    }
}
