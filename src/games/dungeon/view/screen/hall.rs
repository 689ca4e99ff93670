//! The pictures of the fighters, for a window that has room for them.

use ratatui::layout::Rect;

use super::art;
use super::field::Field;
use crate::games::dungeon::rules::battle::Battle;
use crate::games::dungeon::rules::event::{Event, Place};
use crate::games::dungeon::rules::game::BOSS;
use crate::games::dungeon::rules::model::{Hero, Side};
use crate::games::terminal::palette::{ASPHALT, GOLD, INK, LIME, NIGHT, RED, SLATE};
use crate::games::terminal::picture::Picture;
use crate::games::terminal::sprite::Sprite;

/// The height of two rows of figures, with a wall above them.
const HEIGHT: u16 = 14;
/// The distance in pixels from one row of figures to the next.
const RANK: i32 = 12;

/// The height of the picture in rows. It is 0 if the lists and the log need every row.
pub fn height(body: Rect) -> u16 {
    if body.height >= HEIGHT + 20 {
        HEIGHT
    } else {
        0
    }
}

/// The heroes stand on the left, and the enemies on the right.
pub fn picture(area: Rect, battle: &Battle, field: &Field) -> Picture {
    let mut picture = wall(area);
    let (width, floor) = (picture.width(), picture.height() - 1);
    let mut stand = |place: Place, sprite: Sprite, column: i32| {
        let is_in_back_rank = place.index % 2 == 1;
        let ground = if is_in_back_rank { floor - RANK } else { floor };
        draw_figure(&mut picture, field, place, sprite, (column, ground));
    };

    for (place, hero) in battle.places(Side::Heroes).zip(battle.heroes()) {
        stand(
            place,
            art::hero(hero.as_ref()),
            width * (5 - place.index as i32) / 20,
        );
    }
    for (place, enemy) in battle.places(Side::Enemies).zip(battle.enemies()) {
        if enemy.name() == BOSS {
            stand(place, art::LICH.mirrored().scaled(2), width * 2 / 3);
        } else {
            let column = width * (14 + place.index as i32) / 31;
            stand(place, art::skeleton(enemy.as_ref()).mirrored(), column);
        }
    }
    picture
}

/// One hero, as large as fits in `area`, if it fits at all.
pub fn portrait(area: Rect, hero: &dyn Hero) -> Option<Picture> {
    let (mut picture, sprite) = (wall(area), art::hero(hero));
    let scale = (picture.height() - 2) / sprite.height();
    picture.stand(
        sprite.scaled(scale),
        picture.width() / 2,
        picture.height() - 1,
    );
    (scale > 0).then_some(picture)
}

/// The fighter who acts is underlined, and one who is hit or healed flashes. A dead one is drawn as
/// a heap.
fn draw_figure(
    picture: &mut Picture,
    field: &Field,
    place: Place,
    sprite: Sprite,
    (column, ground): (i32, i32),
) {
    let sprite = match field.latest() {
        Some(Event::Struck { target, .. }) if target == place => sprite.silhouette(RED),
        Some(Event::Healed { target, .. }) if target == place => sprite.silhouette(LIME),
        _ if field.hp(place) == 0 => {
            picture.fill(column - 3, ground - 1, 6, 1, SLATE);
            return picture.fill(column - 1, ground - 2, 3, 1, SLATE);
        }
        _ => sprite,
    };
    if field.actor() == Some(place) {
        picture.fill(column - 4, ground, 8, 1, GOLD);
    }
    picture.stand(sprite, column, ground);
}

/// Bricks above a bare floor.
fn wall(area: Rect) -> Picture {
    let mut picture = Picture::new(area, INK);
    let foot = picture.height() - RANK - 3;
    for (course, top) in (0..foot).step_by(3).enumerate() {
        let shift = if course % 2 == 0 { 0 } else { -4 };
        for left in (shift..picture.width()).step_by(8) {
            picture.fill(left, top, 7, 2, NIGHT);
        }
    }
    picture.fill_below(foot, ASPHALT);
    picture
}
