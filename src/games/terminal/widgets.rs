//! The pieces that every game's screen is made of. Each can be read without colour.

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph};

use super::palette::NIGHT;

/// The look of whatever Enter would choose.
pub const FOCUSED: Style = Style::new().cyan().reversed().bold();

/// A titled frame.
pub fn panel(title: &str) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(1))
        .title(format!(" {title} ").bold())
}

/// A bar `width` cells long. Any hp at all fills at least one cell.
pub fn hp_bar(hp: i32, max_hp: i32, width: usize) -> Span<'static> {
    let share = (f64::from(hp) / f64::from(max_hp.max(1))).clamp(0.0, 1.0);
    let filled = (share * width as f64).ceil() as usize;
    let colour = match share {
        0.5.. => Color::Green,
        0.25.. => Color::Yellow,
        _ => Color::Red,
    };
    ("▆".repeat(filled) + &"▁".repeat(width - filled)).fg(colour)
}

/// Writes `text` on top of a picture, in the middle of the first row of `area`.
pub fn draw_label(frame: &mut Frame<'_>, area: Rect, text: &str, colour: Color) {
    let label = text.fg(colour).bg(NIGHT).bold();
    let area = area.centered_horizontally(Constraint::Length(label.width() as u16));
    frame.render_widget(label, area);
}

/// Draws as many of the newest `lines` as fit in `panel`.
pub fn draw_log<'a>(
    frame: &mut Frame<'_>,
    area: Rect,
    panel: Block<'_>,
    lines: impl DoubleEndedIterator<Item = Line<'a>>,
) {
    let room = usize::from(panel.inner(area).height);
    let mut newest: Vec<Line<'_>> = lines.rev().take(room).collect();
    newest.reverse();
    frame.render_widget(Paragraph::new(newest).block(panel), area);
}
