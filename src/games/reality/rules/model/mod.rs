//! The characters, their weapons and their observers.
//!
//! Java pairs each interface with an abstract class. Here, one trait with provided methods does the
//! work of both.

mod character;
mod classes;
mod enemy;
mod handler;
mod inventory;
mod player;
mod weapon;

pub use character::{Character, CharacterState, seconds_for};
pub use classes::{BlackMage, Class, Engineer, Knight, Thief, WhiteMage};
pub use enemy::Enemy;
pub use handler::{AddToQueueHandler, EnemyDeathHandler, Handler, Notice, PlayerDeathHandler};
pub use inventory::Inventory;
pub use player::{Mage, PlayerCharacter, PlayerState};
pub use weapon::{Weapon, WeaponKind, WeaponState};
