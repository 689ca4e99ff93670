//! The portraits of the five classes and the ten enemies.

use ratatui::layout::Rect;

use crate::games::reality::rules::limits::MOST_ENEMIES;
use crate::games::reality::rules::model::{Class, PlayerCharacter};
use crate::games::terminal::palette::NIGHT;
use crate::games::terminal::picture::Picture;
use crate::games::terminal::sprite::Sprite;

/// In the order of [`Class::ALL`].
pub const CLASSES: [Sprite; Class::ALL.len()] = [BLACK_MAGE, ENGINEER, KNIGHT, THIEF, WHITE_MAGE];

/// One for each place in the list of enemies.
pub const ENEMIES: [Sprite; MOST_ENEMIES] = [
    SLIME, BAT, SPIDER, SKULL, GHOST, SNAKE, EYE, IMP, GOLEM, TOADSTOOL,
];

pub fn member(member: &dyn PlayerCharacter) -> Sprite {
    CLASSES[Class::index_of(member)]
}

/// A picture that covers `area`, with `sprite` as large as fits.
pub fn portrait(sprite: Sprite, area: Rect) -> Picture {
    let mut picture = Picture::new(area, NIGHT);
    let (width, height) = (picture.width(), picture.height());
    let sprite = sprite.scaled((width / sprite.width()).min(height / sprite.height()));
    picture.stand(sprite, width / 2, (height + sprite.height()) / 2);
    picture
}

const BLACK_MAGE: Sprite = Sprite::new(
    "
    ..vvvv..
    .vvrrvv.
    vvffffvv
    vvkffkvv
    .vffffv.
    vvvSSvvv
    ",
);

const ENGINEER: Sprite = Sprite::new(
    "
    .oooooo.
    oooooooo
    .iiSSii.
    .ffffff.
    .fttttf.
    bbbttbbb
    ",
);

const KNIGHT: Sprite = Sprite::new(
    "
    ...rr...
    .ssssss.
    .skkkks.
    .sskkss.
    .sskkss.
    ssSssSss
    ",
);

const THIEF: Sprite = Sprite::new(
    "
    .gggggg.
    gggggggg
    .kwkkwk.
    .ffffff.
    .ggggggg
    ..ggg..g
    ",
);

const WHITE_MAGE: Sprite = Sprite::new(
    "
    ..wwww..
    .wyyyyw.
    wyffffyw
    wwbffbww
    .wffffw.
    wwwiiwww
    ",
);

const SLIME: Sprite = Sprite::new(
    "
    ........
    ........
    ..llll..
    .lwllll.
    llkllkll
    llllllll
    lllGGlll
    .gggggg.
    ",
);

const BAT: Sprite = Sprite::new(
    "
    ........
    v.v..v.v
    v.vvvv.v
    vvyvvyvv
    vvvvvvvv
    v.vwwv.v
    v..vv..v
    ........
    ",
);

const SPIDER: Sprite = Sprite::new(
    "
    ...S....
    ...S....
    t.tttt.t
    .tttttt.
    ttrttrtt
    .tttttt.
    t.w..w.t
    t......t
    ",
);

const SKULL: Sprite = Sprite::new(
    "
    .wwwwww.
    wwwwwwww
    wkkwwkkw
    wkrwwrkw
    wwwkkwww
    .wwwwww.
    .wkwwkw.
    .ssssss.
    ",
);

const GHOST: Sprite = Sprite::new(
    "
    ..iiii..
    .iiiiii.
    .ikiiki.
    iiiiiiii
    iiikkiii
    .iikkii.
    .iiiiii.
    .i.ii.i.
    ",
);

const SNAKE: Sprite = Sprite::new(
    "
    .gggg...
    gkggkg..
    .gggg...
    .r.gyg..
    ...gyg..
    .ggyg..g
    ggyggggg
    .gggggg.
    ",
);

const EYE: Sprite = Sprite::new(
    "
    r..rr..r
    .rwwwwr.
    .wwbbww.
    rwbkkbwr
    rwbkkbwr
    .wwbbww.
    .rwwwwr.
    r..rr..r
    ",
);

const IMP: Sprite = Sprite::new(
    "
    w......w
    wrrrrrrw
    .rrrrrr.
    .ryrryr.
    .rrrrrr.
    .rwkkwr.
    ..rrrr..
    .rr..rr.
    ",
);

const GOLEM: Sprite = Sprite::new(
    "
    ..ssss..
    ..osso..
    ssSssSss
    ssssssss
    s.sggs.s
    s.ssss.s
    ..s..s..
    .ss..ss.
    ",
);

const TOADSTOOL: Sprite = Sprite::new(
    "
    ..oooo..
    .owoowo.
    oooowooo
    owoooowo
    ..ffff..
    ..kffk..
    ..ffff..
    .ffffff.
    ",
);
