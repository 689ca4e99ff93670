//! The two mutable casts and the copy, for the tests to call. A learner can skip this file.
//!
//! An answer need not have `as_fighter_mut` and `as_elemental_mut`, but if it has them they must
//! work. So the tests have to compile either way. On a `dyn Penguin`, Rust prefers the methods of
//! `Penguin` to those of any other trait, so `StandIn` supplies only what the answer lacks.

use penguin_impact::penguin::{
    Elemental, ElementalPenguin, Fighter, FighterPenguin, NpcPenguin, Penguin,
};

pub fn as_fighter_mut(penguin: &mut dyn Penguin) -> Option<&mut dyn Fighter> {
    penguin.as_fighter_mut()
}

pub fn as_elemental_mut(penguin: &mut dyn Penguin) -> Option<&mut dyn Elemental> {
    penguin.as_elemental_mut()
}

/// A copy of `penguin`, made as the game makes one.
pub fn copy(penguin: impl Penguin) -> Box<dyn Penguin> {
    let original: Box<dyn Penguin> = Box::new(penguin);
    original.clone()
}

#[allow(dead_code, reason = "a complete answer needs no stand-in")]
trait StandIn {
    fn as_fighter_mut(&mut self) -> Option<&mut dyn Fighter>;
    fn as_elemental_mut(&mut self) -> Option<&mut dyn Elemental>;
    fn clone(&self) -> Box<dyn Penguin>;
}

impl StandIn for dyn Penguin {
    fn as_fighter_mut(&mut self) -> Option<&mut dyn Fighter> {
        if self.is::<NpcPenguin>() {
            None
        } else if self.is::<FighterPenguin>() {
            Some(self.downcast_mut::<FighterPenguin>()?)
        } else {
            elemental_as_fighter(self)
        }
    }

    fn as_elemental_mut(&mut self) -> Option<&mut dyn Elemental> {
        Some(self.downcast_mut::<ElementalPenguin>()?)
    }

    /// The task does ask for this one. Without it, two tests fail and the others still compile.
    fn clone(&self) -> Box<dyn Penguin> {
        panic!("a `Box<dyn Penguin>` cannot be cloned; add `clone_trait_object!(Penguin)`")
    }
}

/// This stands apart so that the grader can test a fighter even if an answer has no elemental.
#[allow(dead_code, reason = "a complete answer needs no stand-in")]
fn elemental_as_fighter(penguin: &mut dyn Penguin) -> Option<&mut dyn Fighter> {
    Some(penguin.downcast_mut::<ElementalPenguin>()?)
}
