//! The part of the board around the frog, in sprites.

use ratatui::layout::Rect;

use super::animations;
use super::art::{Tiles, colour};
use crate::games::frogger::rules::arena::{Arena, FREEZE_TICKS, Phase};
use crate::games::frogger::rules::element::{Look, Occupant};
use crate::games::frogger::rules::grounds::ground_at;
use crate::games::frogger::rules::position::{HEIGHT, Position, WIDTH};
use crate::games::terminal::palette::{ASPHALT, BLUE, GOLD, INK, LEAF, SLATE};
use crate::games::terminal::picture::{Picture, scatter};

/// Paints the board, with column `focus` in the middle of `area` and the frog low in it.
pub fn picture(arena: &Arena, focus: i16, area: Rect) -> Picture {
    let picture = Picture::new(area, INK);
    let tiles = Tiles::for_picture(&picture);
    let (width, height) = tiles.cell_size();
    let left = i32::from(focus) * width + (width - picture.width()) / 2;
    let top = i32::from(arena.frog().y) * height - picture.height() * 2 / 3;
    let mut board = Board {
        left: left.min(i32::from(WIDTH) * width - picture.width()).max(0),
        top: top
            .min(i32::from(HEIGHT) * height - picture.height())
            .max(0),
        picture,
        tiles,
        cell_size: (width, height),
    };

    let rows = (board.top / height) as i16..=((board.top + board.picture.height()) / height) as i16;
    for y in rows.clone() {
        board.paint_ground(y, arena.score().seconds());
    }
    let lanes = arena.lanes().iter().filter(|lane| rows.contains(&lane.y));
    for occupant in lanes.flat_map(|lane| &lane.occupants) {
        board.paint_occupant(occupant.as_ref());
    }
    board.paint_frog(arena);
    board.picture
}

struct Board {
    picture: Picture,
    tiles: Tiles,
    cell_size: (i32, i32),
    /// The pixel of the whole board that is at the picture's top left corner.
    left: i32,
    top: i32,
}

impl Board {
    /// The top left corner of `cell` in the picture.
    fn corner(&self, cell: Position) -> (i32, i32) {
        let (width, height) = self.cell_size;
        (
            i32::from(cell.x) * width - self.left,
            i32::from(cell.y) * height - self.top,
        )
    }

    /// The marks on the ground show that the view is moving. Those on the water change each second.
    fn paint_ground(&mut self, y: i16, seconds: u32) {
        let (width, height) = self.cell_size;
        let look = ground_at(y).look();
        for x in 0..WIDTH {
            let (left, top) = self.corner(Position::new(x, y));
            let picture = &mut self.picture;
            picture.fill(left, top, width, height, colour(look));

            let index = i32::from(y) * i32::from(WIDTH) + i32::from(x);
            let (spot_x, spot_y) = (
                left + scatter(index, width - 2),
                top + scatter(!index, height),
            );
            match look {
                Look::Grass if scatter(index, 7) == 0 => picture.set(spot_x, spot_y, GOLD),
                Look::Grass => picture.set(spot_x, spot_y, LEAF),
                Look::Water if scatter(index, 3) == 0 => {
                    picture.fill(spot_x + i32::from(seconds % 2 == 1), spot_y, 2, 1, BLUE);
                }
                Look::Road if x % 2 == 0 && y % 2 == 1 => {
                    picture.fill(left, top, width / 2, 1, SLATE)
                }
                Look::Pavement if (x + y) % 2 == 0 => picture.set(left, top, ASPHALT),
                _ => {}
            }
        }
    }

    /// An occupant is painted twice, because it enters the board at one end while it is still
    /// leaving at the other.
    fn paint_occupant(&mut self, occupant: &dyn Occupant) {
        let Position { x, y } = occupant.position();
        if let Some(sprite) = self.tiles.sprite(occupant.look(), y) {
            for x in [x, x - WIDTH] {
                let (left, top) = self.corner(Position::new(x, y));
                if left < self.picture.width() && left + sprite.width() > 0 {
                    self.picture.stamp(sprite, left, top);
                }
            }
        }
    }

    fn paint_frog(&mut self, arena: &Arena) {
        let (frog, (left, top)) = (self.tiles.frog, self.corner(arena.frog()));
        match arena.phase() {
            Phase::Hopping | Phase::Over => self.picture.stamp(frog, left, top),
            Phase::Frozen { hazard, ticks_left } => {
                let frame = i32::from(FREEZE_TICKS - ticks_left);
                animations::lost_life(&mut self.picture, frog, (left, top), hazard, frame);
            }
        }
    }
}
