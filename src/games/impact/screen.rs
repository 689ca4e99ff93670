//! The game full-screen.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::Game;
use super::battle::{Command, Phase, advantage};
use super::event::{Event, Side};
use super::team::is_standing;
use crate::games::terminal::widgets::{draw_log, hp_bar, key_hints, panel};
use crate::games::terminal::{Flow, Input, KeyCode, Screen};
use crate::penguin::PenguinType::{self, Fire, Snow, Water};
use crate::penguin::{Advantage, Penguin, type_string};

/// The width of a team's row without its bar.
const ROW_TEXT: u16 = 24;

pub struct ImpactScreen {
    game: Game,
    /// A hint or a refusal, shown until the next key.
    notice: Option<String>,
}

impl Screen for ImpactScreen {
    const MIN_SIZE: Size = Size::new(72, 17);

    fn draw(&mut self, frame: &mut Frame<'_>) {
        let [teams, chart, log, prompt, keys] =
            Layout::vertical([Length(7), Length(3), Fill(1), Length(1), Length(1)])
                .areas(frame.area());
        let [party, enemies] = Layout::horizontal([Fill(1); 2]).areas(teams);

        self.draw_team(frame, party, "Your party", Side::Party);
        self.draw_team(frame, enemies, "Enemies", Side::Enemies);
        frame.render_widget(element_chart(), chart);
        let lines = self.game.log().iter().map(|&event| self.log_line(event));
        draw_log(frame, log, "Penguin Impact", lines);
        frame.render_widget(format!(" {}", self.prompt()).bold(), prompt);
        frame.render_widget(self.keys(), keys);
    }

    fn handle(&mut self, input: Input) -> Flow {
        self.notice = match input {
            Input::Key(KeyCode::Enter) => self.play(Command::Attack),
            Input::Key(KeyCode::Char(key)) => self.press(key.to_ascii_lowercase()),
            _ => None,
        };
        Flow::Continue
    }
}

impl ImpactScreen {
    pub fn new(game: Game) -> Self {
        Self { game, notice: None }
    }

    /// Returns the notice to show, if any.
    fn press(&mut self, key: char) -> Option<String> {
        match key {
            'a' | ' ' => self.play(Command::Attack),
            '1'..='9' => self.play(Command::Switch(key as usize - '1' as usize)),
            'h' => Some(self.game.hint()),
            'u' if self.game.undo() => Some("Undone.".to_owned()),
            'u' => Some("There is nothing to undo.".to_owned()),
            'r' if matches!(self.game.battle().phase(), Phase::Won | Phase::Lost) => {
                while self.game.undo() {}
                None
            }
            _ => None,
        }
    }

    fn play(&mut self, command: Command) -> Option<String> {
        let refusal = self.game.play(command).err()?;
        Some(refusal.to_string())
    }

    fn draw_team(&self, frame: &mut Frame<'_>, area: Rect, title: &str, side: Side) {
        let team = self.game.battle().team(side);
        let panel = panel(title).title(Line::from(" HP POW ").right_aligned());
        let bar_width = panel.inner(area).width.saturating_sub(ROW_TEXT);
        let rows = team.members().iter().enumerate().map(|(index, penguin)| {
            let active = index == team.active_index();
            team_row(index + 1, penguin.as_ref(), active, bar_width.into())
        });
        frame.render_widget(Paragraph::new(rows.collect::<Vec<_>>()).block(panel), area);
    }

    fn log_line(&self, event: Event) -> Line<'static> {
        let line = Line::from(self.game.describe(event));
        match event {
            Event::Entered(_) | Event::Spoke(_) => line.cyan(),
            Event::Struck { target, .. } if target.side == Side::Party => line.yellow(),
            Event::Struck { .. } => line,
            Event::Fell(_) => line.bold(),
            Event::Won => line.green().bold(),
            Event::Lost => line.red().bold(),
        }
    }

    fn prompt(&self) -> String {
        if let Some(notice) = &self.notice {
            return notice.clone();
        }
        let battle = self.game.battle();
        let [ours, theirs] = [Side::Party, Side::Enemies].map(|side| battle.team(side).active());
        let (our_name, their_name) = (ours.name(), theirs.name());
        match (battle.phase(), advantage(ours, theirs)) {
            (Phase::Won, _) => "Victory!".to_owned(),
            (Phase::Lost, _) => "Defeat. Undo a few turns, or start again.".to_owned(),
            (Phase::Replacing, _) => format!("{our_name} is defeated. Who goes in next?"),
            (_, Advantage::Strong) => format!("{our_name} is strong against {their_name}."),
            (_, Advantage::Weak) => format!("{our_name} is weak against {their_name}."),
            (_, Advantage::Neutral) => format!("{our_name} faces {their_name}."),
        }
    }

    fn keys(&self) -> Line<'static> {
        let moves: &[_] = match self.game.battle().phase() {
            Phase::Choosing => &[("a", "attack"), ("1-4", "switch"), ("h", "hint")],
            Phase::Replacing => &[("1-4", "send in"), ("h", "hint")],
            Phase::Won | Phase::Lost => &[("r", "play again")],
        };
        key_hints(&[moves, &[("u", "undo"), ("q", "quit")]].concat())
    }
}

fn team_row(number: usize, penguin: &dyn Penguin, active: bool, bar_width: usize) -> Line<'static> {
    let marker = if active { '>' } else { ' ' };
    let element = match penguin.as_elemental() {
        Some(elemental) => type_string(elemental).fg(colour(elemental.element())),
        None => "   ".into(),
    };
    let pow = match penguin.as_fighter() {
        Some(fighter) => format!("{:>4}", fighter.pow()),
        None => String::new(),
    };
    let row = Line::from(vec![
        format!("{marker}{number} {:<9}", penguin.name()).into(),
        element,
        " ".into(),
        hp_bar(penguin.hp(), penguin.max_hp(), bar_width),
        format!("{:>4}{pow}", penguin.hp()).into(),
    ]);
    match (is_standing(penguin), active) {
        (false, _) => row.dim(),
        (true, true) => row.bold(),
        (true, false) => row,
    }
}

fn element_chart() -> Paragraph<'static> {
    let name = |element: PenguinType| format!("{element:?}").fg(colour(element));
    let beats = || Span::from(" > ");
    let chart = Line::from(vec![
        name(Fire),
        beats(),
        name(Snow),
        beats(),
        name(Water),
        beats(),
        name(Fire),
        "    strong hits x2, weak hits half".into(),
    ]);
    Paragraph::new(chart.centered()).block(panel("Elements"))
}

fn colour(element: PenguinType) -> Color {
    match element {
        Fire => Color::LightRed,
        Snow => Color::LightCyan,
        Water => Color::LightBlue,
    }
}
