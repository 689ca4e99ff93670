//! Java's `ICharacter` and `AbstractCharacter`.

use std::fmt::Debug;

use super::Handler;

/// Anyone who fights.
pub trait Character: Debug {
    /// The fields of Java's `AbstractCharacter`.
    fn state(&self) -> &CharacterState;

    /// The fields of Java's `AbstractCharacter`, for changing them.
    fn state_mut(&mut self) -> &mut CharacterState;

    /// How hard it hits, before the target's defence.
    fn attack_value(&self) -> i32;

    /// The weight that decides how long it waits between its turns.
    fn weight(&self) -> i32;

    fn name(&self) -> &str {
        &self.state().name
    }

    fn hp(&self) -> i32 {
        self.state().hp
    }

    fn max_hp(&self) -> i32 {
        self.state().max_hp
    }

    fn defence(&self) -> i32 {
        self.state().defence
    }

    fn is_alive(&self) -> bool {
        self.hp() > 0
    }

    /// The damage that an attack of `value` would do to it. That may be more than its HP.
    fn harm_from(&self, value: i32) -> i32 {
        if self.is_alive() {
            (value - self.defence()).max(0)
        } else {
            0
        }
    }

    /// Java's `attack`. Returns the damage that it did.
    fn attack(&self, target: &mut dyn Character) -> i32 {
        if self.is_alive() {
            target.attacked_by(self.attack_value())
        } else {
            0
        }
    }

    /// Java's `attackedBy`. The blow that kills also tells the observers.
    fn attacked_by(&mut self, value: i32) -> i32 {
        let harm = self.harm_from(value);
        self.state_mut().hp -= harm.min(self.hp());
        if harm > 0 && !self.is_alive() {
            notify(&self.state().on_death);
        }
        harm
    }

    /// The delay of Java's `waitTurn`.
    fn wait_seconds(&self) -> i32 {
        seconds_for(self.weight())
    }

    /// Java's `addToQueue`: tells the observers that the wait is over.
    fn finish_waiting(&self) {
        notify(&self.state().on_ready);
    }
}

/// How long `weight` makes its bearer wait for a turn.
pub fn seconds_for(weight: i32) -> i32 {
    weight / 10
}

fn notify(handlers: &[Box<dyn Handler>]) {
    for handler in handlers {
        handler.handle();
    }
}

/// The fields of Java's `AbstractCharacter`. Of its stats, only `hp` ever changes.
#[derive(Debug, Default)]
pub struct CharacterState {
    name: String,
    hp: i32,
    max_hp: i32,
    defence: i32,
    on_death: Vec<Box<dyn Handler>>,
    on_ready: Vec<Box<dyn Handler>>,
}

impl CharacterState {
    pub fn new(name: &str, hp: i32, defence: i32) -> Self {
        Self {
            name: name.to_owned(),
            hp,
            max_hp: hp,
            defence,
            ..Self::default()
        }
    }

    pub fn observe_death(&mut self, handler: Box<dyn Handler>) {
        self.on_death.push(handler);
    }

    pub fn observe_readiness(&mut self, handler: Box<dyn Handler>) {
        self.on_ready.push(handler);
    }
}
