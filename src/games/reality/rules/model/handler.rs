//! Java's `IHandler` and its three observers.
//!
//! In Java, a handler holds the controller and calls its methods. Here the game is already borrowed
//! mutably when a blow lands. So a handler sends a [`Notice`] to a channel, and the game reads it
//! right after the blow.

use std::fmt::Debug;
use std::sync::mpsc::Sender;

use crate::games::reality::rules::event::Place;

/// An observer of a character. The character knows its observers only through this trait.
pub trait Handler: Debug {
    /// Java's `propertyChange`.
    fn handle(&self);
}

/// What a handler has seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    Died(Place),
    Ready(Place),
}

/// Java's `PlayerCharacterDeathHandler`.
#[derive(Debug)]
pub struct PlayerDeathHandler {
    pub member: usize,
    pub mailbox: Sender<Notice>,
}

impl Handler for PlayerDeathHandler {
    fn handle(&self) {
        post(&self.mailbox, Notice::Died(Place::Party(self.member)));
    }
}

/// Java's `EnemyDeathHandler`.
#[derive(Debug)]
pub struct EnemyDeathHandler {
    pub enemy: usize,
    pub mailbox: Sender<Notice>,
}

impl Handler for EnemyDeathHandler {
    fn handle(&self) {
        post(&self.mailbox, Notice::Died(Place::Enemy(self.enemy)));
    }
}

/// Java's `ICharacterAddToQueueHandler`.
#[derive(Debug)]
pub struct AddToQueueHandler {
    pub place: Place,
    pub mailbox: Sender<Notice>,
}

impl Handler for AddToQueueHandler {
    fn handle(&self) {
        post(&self.mailbox, Notice::Ready(self.place));
    }
}

fn post(mailbox: &Sender<Notice>, notice: Notice) {
    // Sending fails only if the game has been dropped, and then the notice is not needed.
    let _ = mailbox.send(notice);
}
