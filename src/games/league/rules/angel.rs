//! Java's `abstract class Angel`.

use std::fmt::Debug;

use super::hero::Hero;

/// A being that appears on a cell for one round, and acts on the heroes there.
///
/// An angel only changes the hero. The game then detects any new level, death or revival, and
/// announces it.
pub trait Angel: Debug {
    /// Its name in the input and in the log.
    fn name(&self) -> &'static str;

    fn intent(&self) -> Intent {
        Intent::Help
    }

    /// Whether this angel acts on `hero`.
    fn touches(&self, hero: &dyn Hero) -> bool {
        hero.is_alive()
    }

    /// Acts on `hero`. This one method replaces Java's four overloads.
    fn visit(&self, hero: &mut dyn Hero);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Help,
    Harm,
}
