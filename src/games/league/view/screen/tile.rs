//! One cell of the map, in two sizes, and the legend that explains it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::art;
use crate::games::league::rules::map::{Map, Terrain};
use crate::games::league::rules::race::Race;
use crate::games::terminal::palette::INK;
use crate::games::terminal::picture::Picture;

/// How large the cells of the map are drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Zoom {
    /// A symbol between two brackets, then the mark of an angel.
    Letters,
    /// A figure on coloured ground, with the same marks around it.
    Figures,
}

impl Zoom {
    /// Returns `Figures` if the whole map fits in `room` at that size, and `Letters` if not.
    pub fn fitting(map: &Map, room: Size) -> Self {
        let Size { width, height } = Self::Figures.tile_size();
        let fits = map.width() <= (room.width / width).into()
            && map.height() <= (room.height / height).into();
        if fits { Self::Figures } else { Self::Letters }
    }

    pub fn tile_size(self) -> Size {
        match self {
            Self::Letters => Size::new(4, 1),
            Self::Figures => Size::new(10, 3),
        }
    }

    /// The rows that show the whole map and one step beyond each edge.
    pub fn height(self, map: &Map) -> usize {
        (map.height() + 2) * usize::from(self.tile_size().height)
    }
}

/// What is on one cell.
#[derive(Debug, Clone, Copy, Default)]
pub struct Contents {
    pub living: u32,
    /// The race of one of the living.
    pub race: Option<Race>,
    pub has_body: bool,
    pub has_angel: bool,
}

pub struct Tile {
    /// `None` is off the map.
    pub terrain: Option<Terrain>,
    pub contents: Contents,
    pub is_followed: bool,
    pub zoom: Zoom,
}

impl Widget for Tile {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (open, close) = if self.is_followed {
            ("[", "]")
        } else {
            (" ", " ")
        };
        let angel = if self.contents.has_angel {
            angel_mark()
        } else {
            " ".into()
        };
        let marks = Line::from(vec![open.into(), self.symbol(), close.into(), angel]);
        if self.zoom == Zoom::Letters {
            return marks.render(area, buffer);
        }

        let ground = art::ground(self.terrain);
        let mut picture = Picture::new(area, ground);
        if let Some(race) = self.contents.race {
            picture.stamp(art::hero(race), 0, 0);
        }
        if self.contents.has_angel {
            picture.stamp(art::ANGEL, 5, 0);
        }
        picture.render(area, buffer);
        let corner = Rect::new(area.right() - 4, area.bottom() - 1, 4, 1);
        buffer.set_style(corner, Style::new().white().bg(ground));
        let marks = if self.is_followed {
            marks.bg(INK).bold()
        } else {
            marks
        };
        marks.render(corner, buffer);
    }
}

impl Tile {
    fn symbol(&self) -> Span<'static> {
        match (self.contents.living, self.contents.race) {
            (_, None) if self.contents.has_body => "x".into(),
            (_, None) => ground_mark(self.terrain),
            (1, Some(race)) => hero_mark(race),
            (living @ 2..=9, _) => living.to_string().bold(),
            _ => "+".bold(),
        }
    }
}

/// The legend. Its first row explains heroes and angels, and its second terrain, crowds and bodies.
pub fn legend() -> Text<'static> {
    let row = |entries: Vec<(Span<'static>, &str)>| -> Line<'static> {
        let entries = entries.into_iter();
        entries
            .flat_map(|(mark, meaning)| ["  ".into(), mark, format!(" {meaning}").into()])
            .collect()
    };
    let mut beings = Vec::from(Race::ALL.map(|race| (hero_mark(race), race.name())));
    beings.extend([("[ ]".into(), "followed"), (angel_mark(), "angel")]);
    let places = vec![
        (ground_mark(Some(Terrain::Land)), "land"),
        (ground_mark(Some(Terrain::Volcanic)), "volcanic"),
        (ground_mark(Some(Terrain::Desert)), "desert"),
        (ground_mark(Some(Terrain::Woods)), "woods"),
        ("2-9 +".bold(), "crowd"),
        ("x".into(), "body"),
    ];
    Text::from(vec![row(beings), row(places)])
}

fn hero_mark(race: Race) -> Span<'static> {
    race.letter().to_string().fg(art::colour(race)).bold()
}

fn angel_mark() -> Span<'static> {
    "*".light_cyan().bold()
}

fn ground_mark(terrain: Option<Terrain>) -> Span<'static> {
    match terrain {
        Some(Terrain::Land) => ".".into(),
        Some(Terrain::Volcanic) => "^".light_red(),
        Some(Terrain::Desert) => "~".light_yellow(),
        Some(Terrain::Woods) => "\"".light_green(),
        None => " ".into(),
    }
}
