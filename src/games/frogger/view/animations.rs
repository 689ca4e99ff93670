//! The animations for losing a life, crossing a level, losing the game, and finishing level 3.
//!
//! Each animation is a function from the number of a frame to a picture, so it needs no state.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::art::{GHOST, LEAPING, SITTING};
use crate::games::frogger::rules::element::Hazard;
use crate::games::terminal::banner;
use crate::games::terminal::palette::{
    BLUE, GOLD, ICE, LEAF, LIME, MOSS, NIGHT, ORANGE, RED, RIVER, SLATE, VIOLET, WHITE,
};
use crate::games::terminal::picture::{Picture, scatter};
use crate::games::terminal::sprite::Sprite;

/// The number of frames in one leap. The frog then sits for the same number of frames.
const LEAP: i32 = 12;
/// The number of frames in which a rocket climbs. `BURST` is the number in which it then bursts.
const CLIMB: i32 = 10;
const BURST: i32 = 16;

/// A car flattens the frog, or it sinks among ripples. Either way its ghost floats up.
pub fn lost_life(
    picture: &mut Picture,
    frog: Sprite,
    (left, top): (i32, i32),
    hazard: Hazard,
    frame: i32,
) {
    let (width, height) = (frog.width(), frog.height());
    let centre = (left + width / 2, top + height / 2);
    let radius = (frame + 2) * height / 4;
    match hazard {
        Hazard::Car => {
            let spread = frame.min(2);
            picture.fill(
                left - spread,
                centre.1,
                width + 2 * spread,
                height / 2,
                LIME,
            );
            picture.ring(centre, radius, 8, GOLD);
            picture.ring(centre, radius - 1, 8, RED);
        }
        Hazard::Water => {
            let sunk = (frame * height / 3).min(height);
            picture.stamp(frog, left, top);
            picture.fill(left, top + height - sunk, width, sunk, RIVER);
            picture.ring(centre, radius, 5 * radius, ICE);
            picture.ring(centre, radius / 2, 4 * radius, BLUE);
        }
    }
    if frame >= 3 {
        picture.stamp(frog.silhouette(WHITE), left, top - (frame - 2) * height / 3);
    }
}

/// The frog leaps for joy under fireworks.
pub fn crossing(area: Rect, frame: i32) -> Picture {
    let mut picture = Picture::night(area);
    fireworks(&mut picture, frame);
    let middle = picture.width() / 2;
    leap(&mut picture, middle, frame);
    finish(picture, "WELL DONE", LIME, MOSS)
}

/// The sun rises on the whole family.
pub fn homecoming(area: Rect, frame: i32) -> Picture {
    let mut picture = Picture::night(area);
    let (width, horizon) = (picture.width(), horizon(&picture));
    let radius = horizon / 3;
    let centre = (
        width / 2,
        horizon + radius - (frame / 2).min(radius + radius / 3),
    );
    for ring in 0..=radius {
        picture.ring(
            centre,
            ring,
            16 * ring + 1,
            if ring < radius - 1 { GOLD } else { ORANGE },
        );
    }
    picture.ring(centre, radius + 2 + frame / 4 % 3, 24, GOLD);
    fireworks(&mut picture, frame);
    for place in [1, 3, 7, 9] {
        leap(&mut picture, width * place / 10, frame + 3 * place);
    }
    finish(picture, "HOME AT LAST", WHITE, LEAF)
}

/// The ghost of the frog rises from the river in the rain, and hovers.
pub fn game_over(area: Rect, frame: i32) -> Picture {
    let mut picture = Picture::new(area, NIGHT);
    let (width, horizon) = (picture.width(), horizon(&picture));
    for drop in 0..width / 2 {
        let y = (scatter(!drop, horizon) + 2 * frame) % horizon;
        picture.fill(
            scatter(drop, width),
            y,
            1,
            2,
            if drop % 3 == 0 { BLUE } else { SLATE },
        );
    }
    let ghost = GHOST.scaled(scale(&picture));
    let risen = (frame * scale(&picture) / 2).min(ghost.height() + horizon / 8);
    let sway = [0, 1, 2, 1, 0, -1, -2, -1][frame as usize / 4 % 8];
    picture.stand(ghost, width / 2 + sway, horizon + ghost.height() - risen);
    finish(picture, "GAME OVER", RED, RIVER)
}

/// Adds the ground and the heading to a scene.
fn finish(mut picture: Picture, heading: &str, colour: Color, ground: Color) -> Picture {
    let height = picture.height();
    picture.fill_below(horizon(&picture), ground);
    banner::write(&mut picture, heading, colour, height / 12, height / 4);
    picture
}

/// A frog that leaps along a parabola, and then sits for as long as the leap took.
fn leap(picture: &mut Picture, column: i32, frame: i32) {
    let (time, horizon, scale) = (frame % (2 * LEAP), horizon(picture), scale(picture));
    let (sprite, lift) = match time {
        ..LEAP => (LEAPING, horizon * time * (LEAP - time) / (LEAP * LEAP)),
        _ => (SITTING, 0),
    };
    picture.stand(sprite.scaled(scale), column, horizon - lift);
}

/// Each colour has one rocket in the air, which starts from a new place every time.
fn fireworks(picture: &mut Picture, frame: i32) {
    let (width, horizon, scale) = (picture.width(), horizon(picture), scale(picture));
    for (index, colour) in (0..).zip([GOLD, RED, ICE, VIOLET, ORANGE]) {
        let time = frame + 5 * index;
        let (rocket, age) = (5 * (time / (CLIMB + BURST)) + index, time % (CLIMB + BURST));
        let (x, top) = (
            scatter(rocket, width),
            horizon / 4 + scatter(!rocket, horizon / 3),
        );
        if age < CLIMB {
            picture.fill(x, horizon - (horizon - top) * age / CLIMB, 1, 2, colour);
        } else {
            let radius = (age - CLIMB + 2) * scale / 2;
            let centre = (x, top + (age - CLIMB) / 4);
            picture.ring(centre, radius, 16, colour);
            picture.ring(centre, radius * 2 / 3, 8, WHITE);
        }
    }
}

fn horizon(picture: &Picture) -> i32 {
    picture.height() * 9 / 10
}

fn scale(picture: &Picture) -> i32 {
    (picture.height() / 32).min(picture.width() / 64).max(1)
}
