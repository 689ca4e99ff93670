//! The list of heroes.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::art::colour;
use crate::games::league::rules::event::HeroId;
use crate::games::league::rules::hero::Hero;
use crate::games::terminal::widgets::{hp_bar, panel};

pub const WIDTH: u16 = 46;
const BAR_WIDTH: usize = 8;

/// Draws as many heroes as fit around the one that is `followed`.
pub fn draw(frame: &mut Frame<'_>, area: Rect, heroes: &[Box<dyn Hero>], followed: usize) {
    let living = heroes.iter().filter(|hero| hero.is_alive()).count();
    let hero = heroes[followed].as_ref();
    let (id, xp, needed) = (HeroId::of(hero, followed), hero.xp(), hero.next_level_xp());
    let panel = panel(&format!("Heroes: {living} of {} alive", heroes.len()))
        .title_bottom(format!(" {id}: {xp} of {needed} XP "));
    let room = usize::from(panel.inner(area).height);
    let first = followed
        .saturating_sub(room / 2)
        .min(heroes.len().saturating_sub(room));

    let shown = heroes.iter().enumerate().skip(first).take(room);
    let rows = shown.map(|(index, hero)| row(index, hero.as_ref(), index == followed));
    frame.render_widget(Paragraph::new(rows.collect::<Vec<_>>()).block(panel), area);
}

fn row(index: usize, hero: &dyn Hero, is_followed: bool) -> Line<'static> {
    let marker = if is_followed { '>' } else { ' ' };
    let name = HeroId::of(hero, index).to_string();
    let condition = match hero.effect() {
        _ if !hero.is_alive() => "dead",
        Some(effect) if effect.holds => "held",
        Some(_) => "burns",
        None => "",
    };
    let row = Line::from(vec![
        format!("{marker}{name:<14} ").fg(colour(hero.race())),
        format!("L{:<2} ", hero.level()).into(),
        hp_bar(hero.hp() as i32, hero.max_hp() as i32, BAR_WIDTH),
        format!("{:>5} HP {condition}", hero.hp()).into(),
    ]);
    if hero.is_alive() { row } else { row.dim() }
}
