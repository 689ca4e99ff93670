//! One fight: its keys, and the layout of its screen.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use super::playback::Playback;
use super::stage::{self, Stage};
use super::{teams, words};
use crate::games::impact::rules::Game;
use crate::games::impact::rules::battle::{Command, Phase};
use crate::games::impact::rules::event::{Event, Side};
use crate::games::impact::rules::team::Team;
use crate::games::terminal::KeyCode;
use crate::games::terminal::keys::KeyRow;
use crate::games::terminal::widgets::{draw_log, panel};

pub struct Fight {
    title: String,
    game: Game,
    playback: Playback,
    /// A hint or a refusal, shown until the next key.
    notice: Option<String>,
}

impl Fight {
    pub fn new(title: String, enemies: Team) -> Self {
        let game = Game::against(enemies);
        Self {
            title,
            playback: Playback::at_end(&game),
            game,
            notice: None,
        }
    }

    pub fn is_moving(&self) -> bool {
        self.playback.current(&self.game).is_some()
    }

    pub fn tick(&mut self) {
        self.playback.advance(&self.game);
    }

    /// A key ends the animation at once, so a quick player never waits.
    pub fn press(&mut self, key: KeyCode) {
        self.playback = Playback::at_end(&self.game);
        self.notice = match key {
            KeyCode::Enter => self.play(Command::Attack),
            KeyCode::Char(letter) => self.press_letter(letter.to_ascii_lowercase()),
            _ => None,
        };
    }

    /// Returns the notice to show, if any.
    fn press_letter(&mut self, letter: char) -> Option<String> {
        match letter {
            'a' | ' ' => self.play(Command::Attack),
            '1'..='9' => self.play(Command::Switch(letter as usize - '1' as usize)),
            'h' => Some(self.game.hint()),
            'u' if self.undo() => Some("Undone.".to_owned()),
            'u' => Some("There is nothing to undo.".to_owned()),
            'r' if matches!(self.game.battle().phase(), Phase::Won | Phase::Lost) => {
                while self.undo() {}
                None
            }
            _ => None,
        }
    }

    fn play(&mut self, command: Command) -> Option<String> {
        let refusal = self.game.play(command).err()?;
        Some(refusal.to_string())
    }

    fn undo(&mut self) -> bool {
        let was_undone = self.game.undo();
        self.playback = Playback::at_end(&self.game);
        was_undone
    }

    pub fn draw(&self, frame: &mut Frame<'_>) {
        // The stage takes two thirds of the spare rows. It is left out if the window is too low.
        let spare = frame.area().height - teams::HEIGHT - 3;
        let stage_height = Some(spare * 2 / 3).filter(|&height| height >= stage::MIN_HEIGHT);
        let [stage, teams, log, prompt, keys] = Layout::vertical([
            Length(stage_height.unwrap_or(0)),
            Length(teams::HEIGHT),
            Fill(1),
            Length(2),
            Length(1),
        ])
        .areas(frame.area());
        let [party, enemies] = Layout::horizontal([Fill(1); 2]).areas(teams);

        let (game, playback) = (&self.game, self.playback);
        Stage { game, playback }.draw(frame, stage);
        teams::draw(frame, party, game, playback, Side::Party);
        teams::draw(frame, enemies, game, playback, Side::Enemies);
        self.draw_log(frame, log);
        frame.render_widget(self.prompt(), prompt);
        frame.render_widget(self.keys(), keys);
    }

    fn draw_log(&self, frame: &mut Frame<'_>, area: Rect) {
        let panel = panel(&self.title).title_bottom(words::element_chart().right_aligned());
        let events = self.playback.log(&self.game).iter();
        draw_log(
            frame,
            area,
            panel,
            events.map(|&event| self.log_line(event)),
        );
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

    /// The lines below the log. They are empty during an animation, because they would reveal how
    /// the turn ends.
    fn prompt(&self) -> Text<'static> {
        if self.is_moving() {
            return Text::default();
        }
        let [first, second] = words::outlook(self.game.battle());
        let second = match &self.notice {
            Some(notice) => format!(" {notice}").yellow().bold(),
            None => format!(" {second}").into(),
        };
        [format!(" {first}").bold(), second]
            .into_iter()
            .collect::<Text<'_>>()
    }

    fn keys(&self) -> KeyRow {
        KeyRow::new(match self.game.battle().phase() {
            Phase::Choosing => &[
                ("a", "attack"),
                ("1-4", "switch"),
                ("h", "hint"),
                ("u", "undo"),
                ("Esc", "back"),
                ("n", "random fight"),
            ],
            Phase::Replacing => &[
                ("1-4", "send in"),
                ("h", "hint"),
                ("u", "undo"),
                ("Esc", "back"),
            ],
            Phase::Won | Phase::Lost => &[
                ("r", "play again"),
                ("n", "random fight"),
                ("u", "undo"),
                ("Esc", "back"),
            ],
        })
    }
}
