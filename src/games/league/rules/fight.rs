//! One fight between two heroes.

use super::ability::{Attack, Effect};
use super::hero::Hero;
use super::map::Terrain;

/// Lets `a` and `b` strike at the same moment. Returns the damage that each one dealt.
pub fn fight(a: &mut dyn Hero, b: &mut dyn Hero, terrain: Terrain) -> [i64; 2] {
    let attack = Attack {
        attacker: a,
        victim: b,
        terrain,
    };
    let [by_a, by_b] = [attack, attack.reversed()].map(Blow::of);

    a.finish_fight(by_b.damage, by_b.effect);
    b.finish_fight(by_a.damage, by_a.effect);
    if !b.is_alive() {
        a.gain_xp(by_a.xp_for_a_kill);
    }
    if !a.is_alive() {
        b.gain_xp(by_b.xp_for_a_kill);
    }
    [by_a.damage, by_b.damage]
}

/// All that one hero does in a fight, worked out before either hero changes.
struct Blow {
    damage: i64,
    effect: Option<Effect>,
    xp_for_a_kill: i64,
}

impl Blow {
    fn of(attack: Attack<'_>) -> Self {
        let lead = attack.level() - attack.victim.level();
        let mut blow = Self {
            damage: 0,
            effect: None,
            xp_for_a_kill: (200 - 40 * lead).max(0),
        };
        for skill in attack.attacker.skills() {
            let race = skill.factor(attack.victim.race());
            blow.damage += skill.ability().damage(attack, race);
            blow.effect = blow.effect.or(skill.ability().effect(attack, race));
        }
        blow
    }
}
