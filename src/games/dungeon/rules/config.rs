//! Java's `AppConfig`: the numbers that do not belong to a single class.

use std::ops::RangeInclusive;

/// Vitality, Energy, Attack Rate and Defence Rate, which start alike for everyone.
pub const BASE_TRAITS: [i32; 4] = [200, 100, 30, 30];
/// What the boss adds to its Vitality.
pub const BOSS_VITALITY: i32 = 9 * BASE_TRAITS[0];

/// What a weapon adds to one attribute.
pub const WEAPON_BONUS: RangeInclusive<i32> = 1..=10;
/// What a piece of armour adds to one trait.
pub const ARMOUR_BONUS: RangeInclusive<i32> = 1..=15;

/// How many abilities a character tries in a turn.
pub const ACTIONS_IN_A_TURN: usize = 7;
/// How many characters a group ability reaches.
pub const GROUP_SIZE: usize = 3;
/// The AP that a character regains before each turn but its first.
pub const AP_REFILL: i32 = 3;
/// The energy that a character regains at the same time.
pub const ENERGY_REFILL: i32 = 10;

/// The chance that a blow or a heal is critical.
pub const CRITICAL_PERCENT: u32 = 30;
/// The factor by which a hero's critical blow or heal is multiplied.
pub const HERO_CRITICAL: i32 = 3;
/// The factor by which an enemy's critical blow or heal is multiplied.
pub const ENEMY_CRITICAL: i32 = 2;

/// Levels count down from this one.
pub const FIRST_LEVEL: usize = 5;
/// The last level, where the boss waits alone.
pub const BOSS_LEVEL: usize = 1;
/// How many more skeletons each level has than the one before.
pub const SKELETONS_PER_LEVEL: usize = 4;
