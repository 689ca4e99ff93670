//! Drawing the fight: the queue on top, then the party, the history and the enemies.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};

use super::RealityScreen;
use super::canvas::{Canvas, nth_row, skip_columns};
use super::control::Control;
use crate::games::reality::event::{Event, Place};
use crate::games::reality::model::{Character, Enemy};
use crate::games::reality::phase::Awaits;
use crate::games::reality::view::words;
use crate::games::terminal::text::wrap;
use crate::games::terminal::widgets::hp_bar;

impl RealityScreen {
    pub(super) fn draw_combat(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let world = self.game.world();
        let [queue, field] = Layout::vertical([Length(4), Fill(1)]).areas(area);
        let enemy_width = enemy_columns(world.enemies()).iter().sum::<usize>() as u16 + 15;
        let [party, history, enemies] =
            Layout::horizontal([Fill(1), Fill(1), Length(enemy_width)]).areas(field);

        let queue = canvas.panel(
            &format!("Turn queue, {} s into the fight", world.queue().now()),
            queue,
        );
        let rows = wrap(&words::queue(world), usize::from(queue.width) - 2);
        canvas.put(Text::from_iter(rows), skip_columns(queue, 1));
        self.draw_fighting_party(canvas, party);
        self.draw_history(canvas, history);
        self.draw_enemies(canvas, enemies);
    }

    fn draw_fighting_party(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let area = canvas.panel("Party", area);
        let mut rows = Vec::new();
        for (index, member) in self.game.world().living_party() {
            let title = format!("{}, {}", member.name(), member.class_name());
            rows.push(match self.game.awaits() {
                Awaits::Member(active) if active == index => {
                    Line::from(format!("*{title}")).green().reversed().bold()
                }
                _ => Line::from(format!(" {title}")).bold(),
            });

            let numbers = match self.last_loss(Place::Party(index)) {
                Some(damage) => format!(" {} {:<7}", member.hp(), format!("(-{damage})"))
                    .light_red()
                    .bold(),
                None => format!(" {} def {:<3}", member.hp(), member.defence()).into(),
            };
            let bar_width = usize::from(area.width)
                .saturating_sub(numbers.width() + 1)
                .min(8);
            rows.push(
                vec![
                    " ".into(),
                    hp_bar(member.hp(), member.max_hp(), bar_width),
                    numbers,
                ]
                .into(),
            );

            let weapon = member.weapon().map_or("", |weapon| weapon.name());
            rows.push(
                format!(
                    " dmg {} wt {} {weapon}",
                    member.attack_value(),
                    member.weight()
                )
                .into(),
            );
        }
        canvas.put(Text::from(rows), area);
    }

    fn draw_enemies(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let world = self.game.world();
        let area = canvas.panel("Enemies", area);
        let widths = enemy_columns(world.enemies());
        let cells = |texts: [String; 4]| -> String {
            let pad = |(text, width)| format!("{text:>width$}");
            texts.into_iter().zip(widths).map(pad).collect()
        };
        let heading = cells(["HP", "Def", "Atk", "Wt"].map(str::to_owned));
        canvas.put(
            Line::from(heading).light_blue().right_aligned(),
            nth_row(area, 0),
        );

        for ((index, enemy), row) in world.living_enemies().zip(area.rows().skip(1)) {
            let mut line = Line::from(vec![
                format!("{:<8}", enemy.name()).into(),
                hp_bar(enemy.hp(), enemy.max_hp(), 4),
                cells(enemy_numbers(enemy).map(|number| number.to_string())).into(),
            ]);
            if self.last_loss(Place::Enemy(index)).is_some() {
                line = line.yellow().bold();
            }
            canvas.row(line, Control::Target(index), row);
        }
    }

    pub(super) fn draw_history(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let area = skip_columns(canvas.panel("History", area), 1);
        let mut rows = Vec::new();
        for &event in self.game.history() {
            let text = wrap(
                &words::describe(event, self.game.world()),
                area.width.into(),
            );
            rows.extend(text.into_iter().map(|row| Line::styled(row, style(event))));
        }
        let newest = rows.split_off(rows.len().saturating_sub(area.height.into()));
        canvas.put(Text::from(newest), area);
    }

    /// What `place` lost to the latest attack, if it was the target.
    fn last_loss(&self, place: Place) -> Option<i32> {
        let history = self.game.history().iter().rev();
        let this_turn = history.take_while(|event| !matches!(event, Event::TurnBegan(_)));
        this_turn.copied().find_map(|event| match event {
            Event::Attacked { target, damage, .. } if target == place => Some(damage),
            _ => None,
        })
    }

    /// Whose turn it is, and what an attack would do.
    pub(super) fn combat_advice(&self) -> String {
        let world = self.game.world();
        let member = match self.game.awaits() {
            Awaits::Member(member) => &world.party()[member],
            Awaits::Nothing(outcome) => return words::verdict(outcome).to_owned(),
            Awaits::Preparation | Awaits::Computer => {
                return match world.queue().head() {
                    Some(place) => format!("{} is next...", world.character(place).name()),
                    None => "Everyone is waiting...".to_owned(),
                };
            }
        };
        let Control::Target(enemy) = self.focus else {
            return format!("{}'s turn.", member.name());
        };
        let enemy = &world.enemies()[enemy];
        let harm = enemy.harm_from(member.attack_value());
        let result = if harm == enemy.hp() {
            "kill it".to_owned()
        } else {
            format!("take {harm} of its {} HP", enemy.hp())
        };
        format!(
            "{}'s turn. Attacking {} will {result}.",
            member.name(),
            enemy.name()
        )
    }
}

fn enemy_numbers(enemy: &Enemy) -> [i32; 4] {
    [
        enemy.hp(),
        enemy.defence(),
        enemy.attack_value(),
        enemy.weight(),
    ]
}

/// The widths of [`enemy_numbers`], each with a gap. They do not change during a fight.
fn enemy_columns(enemies: &[Enemy]) -> [usize; 4] {
    let width = |stat: fn(&Enemy) -> i32| {
        let digits = enemies.iter().map(|enemy| stat(enemy).to_string().len());
        1 + digits.fold(3, usize::max)
    };
    [
        width(Enemy::max_hp),
        width(Enemy::defence),
        width(Enemy::attack_value),
        3,
    ]
}

fn style(event: Event) -> Style {
    match event {
        Event::TurnBegan(Place::Party(_)) => Style::new(),
        Event::TurnBegan(Place::Enemy(_)) | Event::TurnEnded(_) => Style::new().dim(),
        Event::Attacked {
            attacker: Place::Party(_),
            ..
        } => Style::new().green(),
        Event::Attacked { .. } | Event::Wasted { .. } | Event::Warned(_) => Style::new().yellow(),
        Event::Died(Place::Party(_)) => Style::new().light_red().bold(),
        Event::Died(Place::Enemy(_)) => Style::new().green().bold(),
    }
}
