//! The two forms. They come filled in, so that nobody has to type.

use unicode_width::UnicodeWidthStr;

use crate::games::reality::rules::event::Refusal;
use crate::games::reality::rules::limits::{LONGEST_NAME, Stat, is_same_name};
use crate::games::reality::rules::model::{Class, Weapon, WeaponKind};
use crate::games::reality::rules::phase::Preparation;
use crate::games::reality::rules::quick::{PARTY, suggested_kind, suggested_weapon};
use crate::games::reality::rules::world::World;
use crate::games::reality::view::words;
use crate::games::terminal::KeyCode;

#[derive(Debug, Default)]
pub struct Form {
    subject: Subject,
    /// An index into [`Form::kinds`].
    pub kind: usize,
    /// The name, then the numbers.
    pub fields: Vec<Field>,
}

#[derive(Debug, Clone, Copy, Default)]
enum Subject {
    #[default]
    Character,
    Weapon,
}

impl Form {
    /// Suggests each class in turn.
    pub fn for_character(world: &World) -> Self {
        Self::new(
            Subject::Character,
            &[Stat::Hp, Stat::Defence],
            world.party().len(),
            world,
        )
    }

    /// Suggests a weapon for each member in turn.
    pub fn for_weapon(world: &World) -> Self {
        let member = world.party().iter().cycle().nth(world.weapons().count());
        let last_kind = WeaponKind::ALL.len() - 1;
        let kind = member.map_or(last_kind, |member| suggested_kind(member.as_ref()));
        Self::new(Subject::Weapon, &[Stat::Damage], kind, world)
    }

    fn new(subject: Subject, stats: &[Stat], kind: usize, world: &World) -> Self {
        let numbers = stats.iter().map(|&stat| Field {
            stat: Some(stat),
            ..Field::default()
        });
        let fields = [Field::default()].into_iter().chain(numbers).collect();
        let mut form = Self {
            subject,
            kind,
            fields,
        };
        form.choose(kind, world);
        form
    }

    /// The title of the form, and the label of its chooser.
    pub fn labels(&self) -> (&'static str, &'static str) {
        match self.subject {
            Subject::Character => ("New character", "Class"),
            Subject::Weapon => ("New weapon", "Type"),
        }
    }

    pub fn kinds(&self) -> [&'static str; 5] {
        match self.subject {
            Subject::Character => Class::ALL.map(Class::name),
            Subject::Weapon => WeaponKind::ALL.map(WeaponKind::name),
        }
    }

    /// The weapons that the chosen class can hold, or the classes that can hold the chosen weapon.
    pub fn remark(&self) -> String {
        match self.subject {
            Subject::Character => format!("Holds: {}", words::kinds_for(Class::ALL[self.kind])),
            Subject::Weapon => format!("Fits: {}", words::classes_for(WeaponKind::ALL[self.kind])),
        }
    }

    /// Chooses a kind, and suggests its values in each field that the player has not edited.
    pub fn choose(&mut self, kind: usize, world: &World) {
        self.kind = kind;
        let suggestions = match self.subject {
            Subject::Character => {
                let (_, name, hp, defence) = PARTY[kind];
                let taken = world.party().iter().map(|member| member.name()).collect();
                vec![unused(name, taken), hp.to_string(), defence.to_string()]
            }
            Subject::Weapon => {
                let (_, name, damage) = suggested_weapon(kind);
                let taken = world.weapons().map(Weapon::name).collect();
                vec![unused(name, taken), damage.to_string()]
            }
        };
        for (field, suggestion) in self.fields.iter_mut().zip(suggestions) {
            if !field.edited {
                field.text = suggestion;
            }
        }
    }

    /// What the form asks for.
    pub fn preparation(&self) -> Result<Preparation<'_>, Refusal> {
        let text = |index: usize| self.fields[index].text.as_str();
        Ok(match self.subject {
            Subject::Character => Preparation::Character {
                class: Class::ALL[self.kind],
                name: text(0),
                hp: Stat::Hp.parse(text(1))?,
                defence: Stat::Defence.parse(text(2))?,
            },
            Subject::Weapon => Preparation::Weapon {
                kind: WeaponKind::ALL[self.kind],
                name: text(0),
                damage: Stat::Damage.parse(text(1))?,
            },
        })
    }

    /// The index of the field that caused `refusal`.
    pub fn field_behind(&self, refusal: &Refusal) -> usize {
        let is_cause = |field: &Field| field.stat.map(Refusal::BadNumber).as_ref() == Some(refusal);
        self.fields.iter().position(is_cause).unwrap_or(0)
    }
}

/// `name`, with a number after it if it is taken.
fn unused(name: &str, taken: Vec<&str>) -> String {
    let (mut candidate, mut number) = (name.to_owned(), 1);
    while taken.iter().any(|other| is_same_name(other, &candidate)) {
        number += 1;
        candidate = format!("{name} {number}");
    }
    candidate
}

/// A line of text to edit.
#[derive(Debug, Default)]
pub struct Field {
    /// The number that it holds, if it is not the name.
    pub stat: Option<Stat>,
    pub text: String,
    /// A byte offset into `text`, or `None` while all of it is selected.
    pub cursor: Option<usize>,
    edited: bool,
}

impl Field {
    pub fn select_all(&mut self) {
        self.cursor = None;
    }

    pub fn edit(&mut self, key: KeyCode) {
        let end = self.text.len();
        let (from, to) = self.cursor.map_or((0, end), |cursor| (cursor, cursor));
        let (previous, next) = match self.cursor {
            Some(at) => (
                self.text.floor_char_boundary(at.saturating_sub(1)),
                self.text.ceil_char_boundary(at + 1),
            ),
            None => (0, end),
        };
        match key {
            KeyCode::Left => self.cursor = Some(previous),
            KeyCode::Right => self.cursor = Some(next),
            KeyCode::Home => self.cursor = Some(0),
            KeyCode::End => self.cursor = Some(end),
            KeyCode::Backspace => self.replace(previous, to, ""),
            KeyCode::Delete => self.replace(from, next, ""),
            KeyCode::Char(typed) if !typed.is_control() => {
                self.replace(from, to, &typed.to_string())
            }
            _ => {}
        }
    }

    /// Puts `new` in place of the bytes from `from` to `to`, if the result fits.
    fn replace(&mut self, from: usize, to: usize, new: &str) {
        let text = [&self.text[..from], new, &self.text[to..]].concat();
        if text.width().max(text.chars().count()) <= LONGEST_NAME {
            (self.text, self.cursor, self.edited) = (text, Some(from + new.len()), true);
        }
    }
}
