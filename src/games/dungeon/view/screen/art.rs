//! The figures of the heroes and the enemies. They all face right.

use crate::games::dungeon::rules::model::{Enemy, Hero, HeroClass, WeaponKind};
use crate::games::terminal::sprite::Sprite;

/// In the order of [`HeroClass::ALL`].
pub const HEROES: [Sprite; 4] = [WARRIOR, RANGER, WIZARD, CLERIC];

pub fn hero(hero: &dyn Hero) -> Sprite {
    let mut classes = HeroClass::ALL.iter();
    let index = classes.position(|&(class, _)| class == hero.class());
    HEROES[index.unwrap_or(0)]
}

/// The weapon in a skeleton's picture shows which kind of skeleton it is.
pub fn skeleton(enemy: &dyn Enemy) -> Sprite {
    match enemy.weapon_kinds() {
        [WeaponKind::Bow, ..] => SKELETON_ARCHER,
        [WeaponKind::Staff, ..] => SKELETON_MAGE,
        _ => SKELETON_WARRIOR,
    }
}

const WARRIOR: Sprite = Sprite::new(
    "
    ..rr...w
    .ssss..w
    .sffk..w
    .sfff..w
    rrssss.y
    ryssssfy
    rrssss..
    .stts...
    .s..s...
    .ss.ss..
    ",
);

const RANGER: Sprite = Sprite::new(
    "
    ..gg....
    .gggg.t.
    .gffk..t
    .gfff..t
    .gggg..t
    gggggfft
    .tttt..t
    .gggg.t.
    .t..t...
    .tt.tt..
    ",
);

const WIZARD: Sprite = Sprite::new(
    "
    ..b....i
    ..bb..ii
    bbbbbb.t
    .fffk..t
    .wwww..t
    bbwwbbft
    bbbwbb.t
    .bbbb..t
    .bbbb..t
    bbbbbb.t
    ",
);

const CLERIC: Sprite = Sprite::new(
    "
    .yyyy...
    ........
    .tffk.yy
    .ffff.yy
    wwyywwf.
    wyyyyw..
    wwyyww..
    .wyyw...
    .wwww...
    wwwwww..
    ",
);

const SKELETON_WARRIOR: Sprite = Sprite::new(
    "
    .ssss..s
    .wwww..s
    .wkwk..s
    .wwww..s
    ..ww...t
    wwwwwwwt
    ..ww....
    .wwww...
    .w..w...
    .ww.ww..
    ",
);

const SKELETON_ARCHER: Sprite = Sprite::new(
    "
    ........
    .wwww.t.
    .wkwk..t
    .wwww..t
    ..ww...t
    wwwwwwwt
    ..ww...t
    .wwww.t.
    .w..w...
    .ww.ww..
    ",
);

const SKELETON_MAGE: Sprite = Sprite::new(
    "
    .vvv...l
    vwwww..t
    vwkwk..t
    vwwww..t
    vvww...t
    vvvvvwwt
    vvvv...t
    vvvvv..t
    .w..w..t
    .ww.ww.t
    ",
);

pub const LICH: Sprite = Sprite::new(
    "
    ..y.y.y..l
    ..yyyyy.ll
    ..wwwww..t
    ..wrwrw..t
    .vwwkww..t
    vvvwwwvvwt
    vvvvyvvv.t
    vvvvyvv..t
    .vvvvvv..t
    vv.vv.vv.t
    ",
);
