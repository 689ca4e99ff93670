//! The two penguins on the floe, and what each event looks like.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::art;
use super::playback::{FRAMES, IMPACT, Playback};
use crate::games::impact::rules::Game;
use crate::games::impact::rules::event::{Event, Place, Side};
use crate::games::terminal::banner;
use crate::games::terminal::palette::{GOLD, ICE, LIME, RED, RIVER, STEEL, WHITE};
use crate::games::terminal::picture::Picture;
use crate::games::terminal::widgets::{draw_label, hp_bar};
use crate::penguin::Advantage;

/// The rows that the smallest penguins need, with their names and the floe.
pub const MIN_HEIGHT: u16 = 9;

/// A game at one moment of its playback.
pub struct Stage<'a> {
    pub game: &'a Game,
    pub playback: Playback,
}

/// Where things are in the picture, in pixels.
#[derive(Clone, Copy)]
struct Floe {
    middle: i32,
    ground: i32,
    scale: i32,
    /// How far from the middle each penguin stands.
    distance: i32,
}

impl Floe {
    /// The column that is `steps` from where the penguin of `side` stands, towards its opponent.
    fn column(self, side: Side, steps: i32) -> i32 {
        match side {
            Side::Party => self.middle - self.distance + steps,
            Side::Enemies => self.middle + self.distance - steps,
        }
    }
}

impl Stage<'_> {
    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect) {
        let [names, scene] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let [ours, theirs] = Layout::horizontal([Fill(1); 2]).areas(names);
        frame.render_widget(self.name_plate(Side::Party), ours);
        frame.render_widget(self.name_plate(Side::Enemies), theirs);
        frame.render_widget(self.picture(scene), scene);
        if let Some((text, colour)) = self.caption() {
            draw_label(frame, scene, &text, colour);
        }
    }

    fn name_plate(&self, side: Side) -> Line<'static> {
        let place = self.playback.active(self.game, side);
        let penguin = self.game.battle().penguin(place);
        let (hp, max_hp) = (self.playback.hp(self.game, place), penguin.max_hp());
        let plate = vec![
            format!("{} ", penguin.name()).bold(),
            hp_bar(hp, max_hp, 12),
            format!(" {hp:>3}/{max_hp}").into(),
        ];
        Line::from(plate).centered()
    }

    fn picture(&self, area: Rect) -> Picture {
        let mut picture = Picture::night(area);
        let (width, height) = (picture.width(), picture.height());
        let scale = ((height - 2) / art::HEIGHT).min(width / 60).max(1);
        let ending = match self.playback.log(self.game).last() {
            Some(Event::Won) => Some(("VICTORY", LIME)),
            Some(Event::Lost) => Some(("DEFEAT", RED)),
            _ => None,
        };
        let floe = Floe {
            middle: width / 2,
            ground: height - 2 * scale,
            scale,
            // The winner moves aside, to make room for the word that announces the result.
            distance: if ending.is_some() {
                width * 3 / 8
            } else {
                width / 4
            },
        };
        for side in [Side::Party, Side::Enemies] {
            self.draw_penguin(&mut picture, floe, self.playback.active(self.game, side));
        }
        picture.fill_below(floe.ground, RIVER);
        picture.fill(3, floe.ground, width - 6, scale, WHITE);
        picture.fill(5, floe.ground + scale, width - 10, scale, ICE);

        if let Some((word, colour)) = ending {
            banner::write(&mut picture, word, colour, height / 4, 5 * scale);
        }
        picture
    }

    fn draw_penguin(&self, picture: &mut Picture, floe: Floe, place: Place) {
        if self.playback.has_fallen(self.game, place) {
            return;
        }
        let mut sprite = art::sprite(self.game.battle().penguin(place)).scaled(floe.scale);
        if place.side == Side::Enemies {
            sprite = sprite.mirrored();
        }

        let (mut steps, mut depth) = (0, 0);
        match self.playback.current(self.game) {
            // The attacker runs up to its target, and walks back.
            Some((Event::Struck { attacker, .. }, frame)) if attacker == place => {
                let reach = 2 * floe.distance - sprite.width();
                steps = match frame {
                    ..=IMPACT => reach * (frame + 1) / (IMPACT + 1),
                    _ => reach * (FRAMES - 1 - frame) / (FRAMES - 1 - IMPACT),
                };
            }
            // The target flashes, and is thrown back among sparks.
            Some((Event::Struck { .. }, frame @ IMPACT..)) => {
                let age = frame - IMPACT;
                steps = -(FRAMES - 1 - frame) * floe.scale;
                if age < 2 {
                    sprite = sprite.silhouette(WHITE);
                }
                let chest = (
                    floe.column(place.side, 0),
                    floe.ground - sprite.height() / 2,
                );
                picture.ring(chest, (7 + age) * floe.scale, 12 * floe.scale, GOLD);
            }
            Some((Event::Entered(newcomer), frame @ IMPACT..)) if newcomer == place => {
                steps = -floe.distance * (FRAMES - 1 - frame) / (FRAMES - IMPACT);
            }
            Some((Event::Fell(loser), frame)) if loser == place => {
                depth = sprite.height() * (frame + 1) / FRAMES;
            }
            Some((Event::Spoke(speaker), frame)) if speaker == place => {
                depth = frame / 2 % 2 * floe.scale;
            }
            _ => {}
        }
        picture.stand(sprite, floe.column(place.side, steps), floe.ground + depth);
    }

    /// The text above the penguins: the damage of a blow, or a catchphrase.
    fn caption(&self) -> Option<(String, Color)> {
        match self.playback.current(self.game) {
            Some((
                Event::Struck {
                    blow, advantage, ..
                },
                IMPACT..,
            )) => Some(match advantage {
                Advantage::Strong => (format!(" -{blow} hp, doubled! "), GOLD),
                Advantage::Neutral => (format!(" -{blow} hp "), WHITE),
                Advantage::Weak => (format!(" -{blow} hp, halved "), STEEL),
            }),
            Some((Event::Entered(place) | Event::Spoke(place), _)) => {
                Some((self.game.battle().penguin(place).speech(), ICE))
            }
            _ => None,
        }
    }
}
