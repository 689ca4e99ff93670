//! Drawing controls, and noting where they are. The focus is visible even without colour.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Widget};
use unicode_width::UnicodeWidthStr;

use super::control::{Choice, Control};
use super::form::Field;
use crate::games::reality::rules::limits::LONGEST_NAME;
use crate::games::reality::view::words;
use crate::games::terminal::widgets::{FOCUSED, panel};

/// The width of a form's labels, with the mark of the focus.
pub const LABEL_WIDTH: usize = 13;

pub struct Canvas<'a, 'buffer> {
    frame: &'a mut Frame<'buffer>,
    focus: Control,
    hotspots: Vec<(Rect, Control)>,
}

impl<'a, 'buffer> Canvas<'a, 'buffer> {
    pub fn new(frame: &'a mut Frame<'buffer>, focus: Control) -> Self {
        Self {
            frame,
            focus,
            hotspots: Vec::new(),
        }
    }

    /// Where each control is. A later one lies on top of an earlier one.
    pub fn finish(self) -> Vec<(Rect, Control)> {
        self.hotspots
    }

    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        self.frame.render_widget(widget, area);
    }

    /// Draws a panel, and returns its inside. The first column is left for the mark of the focus.
    pub fn panel(&mut self, title: &str, area: Rect) -> Rect {
        let panel = panel(title).padding(Padding::ZERO);
        let inside = panel.inner(area);
        self.put(panel, area);
        inside
    }

    /// Draws a row of a list.
    pub fn row(&mut self, mut line: Line<'_>, control: Control, area: Rect) {
        line.spans.insert(0, self.mark(control).into());
        if control == self.focus {
            // Reversed colours would swap the full and empty parts of an HP bar, so a span that has
            // its own colour is not reversed.
            for span in line.spans.iter_mut().filter(|span| span.style.fg.is_some()) {
                span.style = span.style.not_reversed();
            }
            line.style = FOCUSED;
        }
        self.put(line, area);
        self.hotspots.push((area, control));
    }

    /// Lets a click on `area` use `control`.
    pub fn hotspot(&mut self, control: Control, area: Rect) {
        self.hotspots.push((area, control));
    }

    /// Draws `span` at the left of `area` as `control`, and returns the rest of the area.
    pub fn clickable(&mut self, span: Span<'_>, control: Control, area: Rect) -> Rect {
        let width = area.width.min(span.width() as u16);
        self.put(span, area);
        self.hotspots.push((Rect { width, ..area }, control));
        skip_columns(area, width)
    }

    /// Draws buttons side by side.
    pub fn buttons(
        &mut self,
        mut area: Rect,
        buttons: &[Control],
        is_enabled: impl Fn(Control) -> bool,
    ) {
        for &button in buttons {
            let Some((label, _)) = button.button() else {
                continue;
            };
            let span = match (button == self.focus, is_enabled(button)) {
                (true, _) => Span::styled(format!("[>{label}<]"), FOCUSED),
                (false, true) => format!("[ {label} ]").bold(),
                (false, false) => format!("( {label} )").dim(),
            };
            area = self.clickable(span, button, skip_columns(area, 1));
        }
    }

    /// Draws a row of options, with the one at `chosen` in brackets.
    pub fn chooser(
        &mut self,
        label: &str,
        choice: Choice,
        (options, chosen): (Vec<String>, usize),
        area: Rect,
    ) {
        let control = Control::Chooser(choice);
        let mut area = self.label(label, control, area);
        for (index, option) in options.iter().enumerate() {
            let span = match (index == chosen, control == self.focus) {
                (true, true) => Span::styled(format!("[{option}]"), FOCUSED),
                (true, false) => format!("[{option}]").bold(),
                (false, _) => format!(" {option} ").into(),
            };
            area = skip_columns(
                self.clickable(span, Control::Option(choice, index), area),
                1,
            );
        }
    }

    /// Draws a text field, with the terminal's cursor in it if it has the focus.
    pub fn field(&mut self, field: &Field, control: Control, area: Rect) {
        let label = field.stat.map_or("Name", |stat| stat.label());
        let area = self.label(label, control, area);
        let is_focused = control == self.focus;
        let style = if is_focused && field.cursor.is_none() {
            FOCUSED
        } else {
            Style::new()
        };
        let line = Line::from(vec![
            "[".into(),
            Span::styled(&field.text, style),
            "_".repeat(LONGEST_NAME - field.text.width()).dim(),
            "]  ".into(),
            field
                .stat
                .map(words::recommendation)
                .unwrap_or_default()
                .into(),
        ]);
        self.put(line, area);
        self.hotspots.push((area, control));
        if is_focused {
            let before = &field.text[..field.cursor.unwrap_or(field.text.len())];
            self.frame
                .set_cursor_position((area.x + 1 + before.width() as u16, area.y));
        }
    }

    fn label(&mut self, label: &str, control: Control, area: Rect) -> Rect {
        let label = format!("{:<LABEL_WIDTH$}", format!("{}{label}", self.mark(control)));
        self.clickable(label.into(), control, area)
    }

    fn mark(&self, control: Control) -> &'static str {
        if control == self.focus { ">" } else { " " }
    }
}

/// The row of `area` at `index`. It is empty if `area` has no such row.
pub fn nth_row(area: Rect, index: usize) -> Rect {
    area.rows().nth(index).unwrap_or_default()
}

/// `area` without its first `count` columns.
pub fn skip_columns(area: Rect, count: u16) -> Rect {
    Rect {
        x: area.x + count.min(area.width),
        width: area.width.saturating_sub(count),
        ..area
    }
}
