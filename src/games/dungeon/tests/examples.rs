//! Worked examples. Nobody has gear unless a test hands it out.

use std::sync::Arc;

use expect_test::expect;

use crate::games::dungeon::rules::balance::RuleSet;
use crate::games::dungeon::rules::battle::Battle;
use crate::games::dungeon::rules::event::{Event, Place};
use crate::games::dungeon::rules::gear_file::built_in;
use crate::games::dungeon::rules::model::Multipliers::{ByCost, Classic};
use crate::games::dungeon::rules::model::*;

const WARRIOR: Place = Place {
    side: Side::Heroes,
    index: 0,
};
const SKELETON: Place = Place {
    side: Side::Enemies,
    index: 0,
};

fn weapon(name: &str, bonus: i32) -> Weapon {
    let design = built_in().weapons.iter().find(|design| design.name == name);
    Weapon {
        design: Arc::clone(design.unwrap()),
        attribute: AttributeName::Strength,
        bonus,
    }
}

fn armour(name: &str, bonus: i32) -> Armour {
    let design = built_in().armour.iter().find(|design| design.name == name);
    Armour {
        design: Arc::clone(design.unwrap()),
        trait_name: TraitName::AttackRate,
        bonus,
    }
}

/// Physical Power 22 and weapon damage 7, for a base of 59.
fn axeman() -> Warrior {
    let mut warrior = Warrior::new("Axeman");
    warrior.state_mut().wield(weapon("Felling Axe", 0)).unwrap();
    warrior
}

/// The party against one skeleton of each kind.
fn skirmish() -> Battle {
    let mut battle = Battle::new(party(), RuleSet::Standard.balance());
    battle.face(SKELETONS.map(|raise| raise(1)).into());
    battle
}

/// The damage that was deflected, the damage that was taken, and the HP that are left.
fn outcome(event: Event) -> (i32, i32, i32) {
    match event {
        Event::Struck {
            deflected,
            taken,
            hp,
            ..
        } => (deflected, taken, hp),
        other => panic!("{other:?} is not a blow"),
    }
}

fn derived(character: &dyn Character) -> [i32; 4] {
    CombatName::ALL.map(|name| character.stats().combat(name).value())
}

#[test]
fn the_eight_kinds() {
    let (battle, lich) = (skirmish(), LichLord::new("Lich"));
    let places = battle
        .places(Side::Heroes)
        .chain(battle.places(Side::Enemies));
    let describe = |character: &dyn Character| {
        let abilities: Vec<_> = character
            .abilities()
            .iter()
            .map(|known| known.name())
            .collect();
        let (name, hp) = (character.name(), character.stats().hp());
        format!(
            "{name}: {hp} HP, {:?}, {}\n",
            derived(character),
            abilities.join(", ")
        )
    };
    let table: String = places
        .map(|place| describe(battle.character(place)))
        .collect();
    expect![[r#"
        Brannock: 200 HP, [18, 22, 10, 14], Basic Attack, Heavy Attack, Whirlwind
        Sorrel: 200 HP, [22, 18, 14, 10], Basic Attack, Focused Shot, Spray of Arrows
        Ysolde: 200 HP, [14, 10, 22, 18], Basic Attack, Fire Bolt, Ice Bolt, Air Bolt, Fire Blast, Ice Blast, Air Blast
        Odo: 200 HP, [10, 14, 18, 22], Basic Attack, Focused Heal, Group Heal
        Skeleton Warrior 1: 200 HP, [12, 14, 10, 8], Basic Attack, Heavy Attack, Whirlwind
        Skeleton Archer 1: 200 HP, [14, 12, 10, 8], Basic Attack, Focused Shot, Spray of Arrows
        Skeleton Mage 1: 200 HP, [12, 10, 14, 8], Basic Attack, Fire Bolt, Ice Bolt, Air Bolt, Fire Blast, Ice Blast, Air Blast
        Lich: 2000 HP, [26, 26, 22, 22], Basic Attack, Heavy Attack, Whirlwind, Focused Heal, Fire Bolt, Fire Blast
    "#]].assert_eq(&(table + &describe(&lich)));
}

#[test]
fn derived_stats_show_what_gear_adds() {
    let mut warrior = Warrior::new("Geared");
    warrior.state_mut().wield(weapon("Hatchet", 4)).unwrap();
    warrior.state_mut().wear(armour("Cuirass", 15)).unwrap();
    warrior.state_mut().wear(armour("Greaves", 8)).unwrap();
    assert_eq!(derived(&warrior), [23, 27, 15, 19]);
    assert_eq!(
        CombatName::ALL.map(|name| warrior.stats().combat(name).bonus()),
        [5; 4]
    );
}

#[test]
fn a_classic_blow_and_its_critical() {
    for ability in [&WeaponAttack as &dyn Ability, &HeavyAttack] {
        let info = axeman().invoke(ability, Classic).unwrap();
        assert_eq!(info.amount, 177);
        let strike = |critical| outcome(skirmish().apply(info, Side::Heroes, SKELETON, critical));
        assert_eq!(strike(false), (30, 147, 53));
        assert_eq!(strike(true), (30, 501, 0));
    }
}

#[test]
fn dearer_abilities_hit_harder() {
    let taken_and_targets = |ability: &dyn Ability, multipliers| {
        let info = axeman().invoke(ability, multipliers).unwrap();
        (
            SkeletonMage::new(1).take_damage(info.amount, info.effect),
            info.targets,
        )
    };
    assert_eq!(taken_and_targets(&WeaponAttack, ByCost), (88, 1));
    assert_eq!(taken_and_targets(&HeavyAttack, ByCost), (265, 1));
    assert_eq!(taken_and_targets(&Whirlwind, ByCost), (147, 3));
    assert_eq!(taken_and_targets(&Whirlwind, Classic), (29, 3));
}

#[test]
fn plate_stops_steel_but_not_spells() {
    let mut heroes = party();
    for piece in ["Great Helm", "Cuirass", "Gauntlets", "Greaves", "Sabatons"] {
        heroes[0].state_mut().wear(armour(piece, 0)).unwrap();
    }
    let mut battle = Battle::new(heroes, RuleSet::Standard.balance());
    let mut strike = |effect, amount| {
        let info = AbilityInfo {
            effect,
            amount,
            targets: 1,
        };
        outcome(battle.apply(info, Side::Enemies, WARRIOR, false))
    };
    assert_eq!(strike(Effect::Physical, 153), (61, 92, 108));
    assert_eq!(strike(Effect::Physical, 51), (51, 0, 108));
    assert_eq!(strike(Effect::Magical, 132), (30, 102, 6));
}

#[test]
fn healing_stops_at_the_maximum() {
    let mut ally = Ranger::new("Ally");
    ally.take_damage(80, Effect::Magical);
    assert_eq!(ally.stats().hp(), 150);
    let info = Cleric::new("Healer").invoke(&FocusedHeal, Classic).unwrap();
    ally.heal(info.amount);
    assert_eq!((info.amount, ally.stats().hp()), (156, 200));
}

#[test]
fn a_critical_heal_follows_the_casters_side() {
    let info = AbilityInfo {
        effect: Effect::Healing,
        amount: 10,
        targets: 1,
    };
    let heal = |target: Place| skirmish().apply(info, target.side, target, true);
    assert!(matches!(heal(WARRIOR), Event::Healed { amount: 30, .. }));
    assert!(matches!(heal(SKELETON), Event::Healed { amount: 20, .. }));
}

#[test]
fn what_is_unaffordable_is_skipped_and_the_rest_is_tried() {
    let mut warrior = Warrior::new("Spender");
    let queue: [&dyn Ability; 7] = [
        &Whirlwind,
        &HeavyAttack,
        &Whirlwind,
        &HeavyAttack,
        &WeaponAttack,
        &WeaponAttack,
        &WeaponAttack,
    ];
    let lacks = queue.map(|ability| warrior.invoke(ability, ByCost).err());
    let (both, ap) = (Some(Lack::Both), Some(Lack::Ap));
    assert_eq!(lacks, [None, None, None, both, None, ap, ap]);
    assert_eq!((warrior.stats().ap(), warrior.stats().energy()), (0, 0));
    warrior.refill();
    assert_eq!((warrior.stats().ap(), warrior.stats().energy()), (3, 10));
    warrior.refill();
    assert_eq!(warrior.invoke(&HeavyAttack, ByCost).err(), None);
    warrior.refill();
    assert_eq!(warrior.invoke(&HeavyAttack, ByCost), Err(Lack::Energy));
}

#[test]
fn the_order_of_the_first_round() {
    let battle = skirmish();
    let order = battle.turn_order();
    let names: Vec<_> = order
        .into_iter()
        .map(|place| battle.character(place).name())
        .collect();
    expect![
        "Sorrel, Brannock, Ysolde, Skeleton Archer 1, Skeleton Warrior 1, Skeleton Mage 1, Odo"
    ]
    .assert_eq(&names.join(", "));
}

#[test]
fn the_refill_stops_at_the_maximum() {
    let mut cleric = Cleric::new("Rested");
    cleric.refill();
    assert_eq!((cleric.stats().ap(), cleric.stats().energy()), (10, 100));
}

#[test]
fn a_taken_slot_refuses_and_gives_no_bonus() {
    let mut warrior = Warrior::new("Laden");
    let state = warrior.state_mut();
    assert_eq!(state.wield(weapon("Hatchet", 0)), Ok(()));
    assert_eq!(state.wield(weapon("Greatsword", 9)), Err(NoRoom));
    assert_eq!(state.wield(weapon("Kite Shield", 0)), Ok(()));
    assert_eq!(state.wield(weapon("Hatchet", 9)), Err(NoRoom));
    assert_eq!(state.wear(armour("Cuirass", 0)), Ok(()));
    assert_eq!(state.wear(armour("Scale Hauberk", 9)), Err(NoRoom));

    let equipment = warrior.equipment();
    assert_eq!(
        (equipment.free_hands(), equipment.free_slots().len()),
        (0, 4)
    );
    assert_eq!(
        (equipment.total_damage(), equipment.total_protection()),
        (8, 8)
    );
    assert_eq!(derived(&warrior), derived(&Warrior::new("Bare")));
    assert_eq!(equipment.weapons()[0].title(), "Hatchet of Strength");
}
