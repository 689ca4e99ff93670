//! The sprites, in two sizes. Cars and turtles face right.

use ratatui::style::Color;

use crate::games::frogger::rules::command::Heading;
use crate::games::frogger::rules::element::Look;
use crate::games::terminal::palette::{
    ASPHALT, BLUE, GOLD, LIME, MOSS, ORANGE, RED, RIVER, SLATE, VIOLET, WHITE, WOOD,
};
use crate::games::terminal::picture::Picture;
use crate::games::terminal::sprite::Sprite;

/// The columns and rows of the board that a player needs to see.
const FIELD_OF_VIEW: (i32, i32) = (13, 10);

const CAR_COLOURS: [Color; 5] = [RED, GOLD, BLUE, WHITE, VIOLET];

/// A set of sprites for one size of cell.
#[derive(Debug, Clone, Copy)]
pub struct Tiles {
    pub frog: Sprite,
    car: Sprite,
    log: Sprite,
    turtle: Sprite,
}

impl Tiles {
    /// The largest sprites that leave enough of the board in `picture`.
    pub fn for_picture(picture: &Picture) -> Self {
        let (columns, rows) = FIELD_OF_VIEW;
        let (width, height) = LARGE.cell_size();
        match (picture.width() / (columns * width)).min(picture.height() / (rows * height)) {
            0 => SMALL,
            scale => Self {
                frog: LARGE.frog.scaled(scale),
                car: LARGE.car.scaled(scale),
                log: LARGE.log.scaled(scale),
                turtle: LARGE.turtle.scaled(scale),
            },
        }
    }

    /// The width and the height of a cell, in pixels.
    pub fn cell_size(&self) -> (i32, i32) {
        (self.frog.width(), self.frog.height())
    }

    /// The sprite of something in row `y`. The ground has no sprite, only a [`colour`].
    pub fn sprite(&self, look: Look, y: i16) -> Option<Sprite> {
        let car = self.car.tinted(CAR_COLOURS[y as usize % CAR_COLOURS.len()]);
        match look {
            Look::Frog => Some(self.frog),
            Look::Car(Heading::Left) => Some(car.mirrored()),
            Look::Car(Heading::Right) => Some(car),
            Look::Log => Some(self.log),
            Look::Turtle => Some(self.turtle),
            Look::Grass | Look::Water | Look::Road | Look::Pavement => None,
        }
    }
}

/// The main colour of each thing. The ground is dark, so that whatever moves stands out.
pub fn colour(look: Look) -> Color {
    match look {
        Look::Grass => MOSS,
        Look::Water => RIVER,
        Look::Road => ASPHALT,
        Look::Pavement => SLATE,
        Look::Frog => LIME,
        Look::Car(_) => RED,
        Look::Log => WOOD,
        Look::Turtle => ORANGE,
    }
}

const SMALL: Tiles = Tiles {
    frog: Sprite::new(
        "
        .w..w.
        .llll.
        llllll
        l.ll.l
        ",
    ),
    car: Sprite::new(
        "
        .#ii..
        #####y
        ######
        .s..s.
        ",
    ),
    log: Sprite::new(
        "
        .tttttttttttttttt.
        ttTTTttttTTtttttfT
        tttttttTTttttTTtfT
        .TTTTTTTTTTTTTTTT.
        ",
    ),
    turtle: Sprite::new(
        "
        .ooo..
        oyoyog
        ooooog
        g..g..
        ",
    ),
};

const LARGE: Tiles = Tiles {
    frog: Sprite::new(
        "
        .wk..kw.
        .llllll.
        llGGGGll
        .llllll.
        glyyyylg
        gg.ll.gg
        ",
    ),
    car: Sprite::new(
        "
        ........
        .####...
        .#i#ii..
        #######y
        ########
        .ss..ss.
        ",
    ),
    log: Sprite::new(
        "
        ........................
        .ttttttttttttttttttttfff
        tttTTTTttttttTTTtttttfTf
        ttttttttTTTttttttttttfTf
        .TTTTTTTTTTTTTTTTTTTTfff
        ........................
        ",
    ),
    turtle: Sprite::new(
        "
        ........
        ..ooo...
        .oyoyo.g
        oooooogg
        .g...g..
        g...g...
        ",
    ),
};

/// The frog of the title screen and the endings.
pub const SITTING: Sprite = Sprite::new(
    "
    ..www..www..
    ..wkwllwkw..
    .llllllllll.
    .lGllllllGl.
    .llGGGGGGll.
    ..llllllll..
    .gllyyyyllg.
    ggllyyyyllgg
    gg.ll..ll.gg
    ",
);

pub const LEAPING: Sprite = Sprite::new(
    "
    ..www..www..
    ..wkwllwkw..
    .llllllllll.
    llGGGGGGGGll
    l.lGrrrrGl.l
    ..llllllll..
    ..llyyyyll..
    ..glyyyylg..
    .gg......gg.
    gg........gg
    ",
);

pub const GHOST: Sprite = Sprite::new(
    "
    ...yyyyyy...
    ............
    ..www..www..
    ..wkwwwwkw..
    i.wwwwwwww.i
    iiwwwkkwwwii
    iiwwwwwwwwii
    .iwwwwwwwwi.
    ..wwwwwwww..
    ..w.ww.ww.w.
    ",
);
