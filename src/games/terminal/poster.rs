//! The picture on a title screen or a result screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::banner;
use super::picture::Picture;
use super::sprite::Sprite;

/// A heading in large letters, above figures that stand under a night sky.
#[derive(Debug, Clone)]
pub struct Poster {
    /// In capitals.
    pub heading: &'static str,
    pub colour: Color,
    pub ground: Color,
    pub cast: Vec<Sprite>,
}

impl Widget for Poster {
    /// The figures grow with the area, and are left out if it is too low for them.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut picture = Picture::night(area);
        let height = picture.height();
        let top = (height / 10).max(1);
        let sky = banner::write(&mut picture, self.heading, self.colour, top, height / 3);
        let ground = height - (height / 12).max(1);
        picture.fill_below(ground, self.ground);

        let gap = picture.room_for_each(self.cast.len());
        let fitting_scale = |figure: &Sprite| {
            ((ground - sky - 1) / figure.height()).min((gap - 1) / figure.width())
        };
        if let Some(scale @ 1..) = self.cast.iter().map(fitting_scale).min() {
            let cast = self.cast.iter().map(|figure| figure.scaled(scale));
            picture.line_up(&cast.collect::<Vec<_>>(), ground);
        }
        picture.render(area, buffer);
    }
}
