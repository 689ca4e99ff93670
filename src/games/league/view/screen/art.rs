//! The colours and the figures of the heroes, the angels and the ground.

use ratatui::style::Color;

use crate::games::league::rules::map::Terrain;
use crate::games::league::rules::race::{ByRace, Race};
use crate::games::terminal::palette::{ASPHALT, BARK, INK, MOSS, WINE};
use crate::games::terminal::sprite::Sprite;

/// The colour of a hero's name and letter.
pub fn colour(race: Race) -> Color {
    use Color::{LightBlue, LightGreen, LightMagenta, LightRed};
    ByRace(LightBlue, LightRed, LightGreen, LightMagenta)[race]
}

pub fn hero(race: Race) -> Sprite {
    ByRace(KNIGHT, PYROMANCER, ROGUE, WIZARD)[race]
}

/// The colour of a cell. `None` is off the map.
pub fn ground(terrain: Option<Terrain>) -> Color {
    match terrain {
        Some(Terrain::Land) => ASPHALT,
        Some(Terrain::Volcanic) => WINE,
        Some(Terrain::Desert) => BARK,
        Some(Terrain::Woods) => MOSS,
        None => INK,
    }
}

const KNIGHT: Sprite = Sprite::new(
    "
    .sss.w
    .sff.w
    bbss.w
    bbsssy
    .sss..
    .s.s..
    ",
);

const PYROMANCER: Sprite = Sprite::new(
    "
    .rrr.y
    .rffyo
    .rrr.o
    rrorrf
    .ror..
    rrrrr.
    ",
);

const ROGUE: Sprite = Sprite::new(
    "
    .lll..
    .lff..
    .lll.w
    llllf.
    .ttt..
    .l.l..
    ",
);

const WIZARD: Sprite = Sprite::new(
    "
    ..v..i
    vvvv.t
    .fff.t
    vwwvvt
    .vvv.t
    vvvv.t
    ",
);

pub const ANGEL: Sprite = Sprite::new(
    "
    .yyy.
    i.f.i
    iiwii
    .www.
    ",
);
