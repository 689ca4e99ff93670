//! The four abstract classes of the Java, and everything that extends them.
//!
//! | Java | Here |
//! |---|---|
//! | an abstract class | a trait: required methods are `abstract`, and provided ones are inherited |
//! | its fields | a struct that each subclass embeds, such as [`CharacterState`] |
//! | `protected` | `pub(super)`: open to this module, and closed to the rest of the game |
//! | `Class<?>` | [`HeroClass`], which wraps a `TypeId` |

mod abilities;
mod ability;
mod catalogue;
mod character;
mod enemy;
mod equipment;
mod gear;
mod hero;
mod stat;
mod stats;

pub use abilities::*;
pub use ability::*;
pub use catalogue::*;
pub use character::*;
pub use enemy::*;
pub use equipment::*;
pub use gear::*;
pub use hero::*;
pub use stat::*;
pub use stats::*;
