//! Java's `AppConfig`: the numbers that belong to no one class.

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
/// The energy that comes with it.
pub const ENERGY_REFILL: i32 = 10;

/// The chance of a critical.
pub const CRITICAL_PERCENT: u32 = 30;
/// What a hero's critical multiplies by.
pub const HERO_CRITICAL: i32 = 3;
/// What an enemy's critical multiplies by.
pub const ENEMY_CRITICAL: i32 = 2;

/// Levels count down from this one.
pub const FIRST_LEVEL: usize = 5;
/// The last level, where the boss waits alone.
pub const BOSS_LEVEL: usize = 1;
/// How many more skeletons each level has than the one before.
pub const SKELETONS_PER_LEVEL: usize = 4;
