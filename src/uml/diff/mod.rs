//! What has changed in a design.

mod aliases;
mod merge;
mod moves;
mod older;
mod side;
mod spelling;

use std::fmt;

use super::view::{Choice, Ids};
use super::{Change, Error, Format, Model, Rendering, Type, TypeKind, View, render};
use crate::support::printable::printable;

/// The changes from one model to another. Its `Display` prints one line for each change.
///
/// The place of code in its file, its docs and the bodies of its functions are not compared.
#[derive(Debug, Clone)]
pub struct Diff {
    lines: Vec<Line>,
    /// The changed types and their neighbours, with their members and arrows from both models.
    part: Model,
    view: View,
}

#[derive(Debug, Clone)]
struct Line {
    change: Change,
    id: String,
    what: String,
}

impl Diff {
    /// Compares what `view` shows of the two models. A name in `view` may exist in only one of
    /// them.
    pub fn new(old: &Model, new: &Model, view: &View) -> Result<Self, Error> {
        old.check()?;
        new.check()?;
        if old.crates.is_empty() != new.crates.is_empty() {
            let message = "one model is of a single crate, and the other is of several; choose the \
                           code as it was chosen when the model was saved";
            return Err(Error::View(message.to_owned()));
        }
        if old.is_partial || old.types.iter().any(|it| it.stub || it.is_focus) {
            let message = "the old model is only a part of its project; save it without --members and \
                           the flags that choose a part";
            return Err(Error::View(message.to_owned()));
        }
        let (mut old, new) = comparable(old, new, view)?;
        let moves = moves::follow(&mut old, &new);
        let (merged, mut lines) = merge::merge(&old, &new, &moves);

        let names_only = View {
            public: false,
            focus: aliases::with_targets(&view.focus, &merged),
            ..view.clone()
        };
        let merged = names_only.prepare(&merged);
        let Choice {
            mut chosen,
            excluded,
            ..
        } = Choice::new(&names_only, &merged)?;
        let both: Vec<&Type> = old.types.iter().chain(&new.types).collect();
        if view.public {
            let is_open = |item: &&&Type| {
                item.kind != TypeKind::Alias || item.public_paths.iter().flatten().count() > 0
            };
            let open = both.iter().filter(is_open);
            let open: Ids<'_> = open.map(|item| item.id.as_str()).collect();
            chosen.retain(|id| open.contains(id));
        }
        chosen.extend(&aliases::named_by(&chosen, &both) - &excluded);
        lines.retain(|line| chosen.contains(line.id.as_str()));
        let changed: Ids<'_> = lines.iter().map(|line| line.id.as_str()).collect();
        let choice = Choice {
            focus: changed.clone(),
            ..Choice::of_just(changed, excluded)
        };
        Ok(Self {
            part: view.cut(&merged, &choice),
            view: view.clone(),
            lines,
        })
    }

    /// Whether the design is the same.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Draws the changed types and their neighbours. Each change is marked by a word and a colour.
    pub fn render(&self, format: Format) -> Result<Rendering, Error> {
        let mut view = self.view.clone();
        if self.is_empty() {
            view.style.title = Some("Nothing in the design has changed".to_owned());
        }
        render::draw(&self.part, &view, format)
    }
}

/// The two models, without the members, arrows and private types that `view` hides, and without
/// what only one of them records. Their aliases are put among their types.
fn comparable(old: &Model, new: &Model, view: &View) -> Result<(Model, Model), Error> {
    let filter = View {
        members: view.members,
        arrows: view.arrows.clone(),
        public: view.public,
        ..View::default()
    };
    let (mut before, mut after) = (filter.apply(old)?, filter.apply(new)?);
    if !old.is_detailed || !new.is_detailed {
        older::forget_details(&mut before);
        older::forget_details(&mut after);
    }
    match (&old.type_aliases, &new.type_aliases) {
        (Some(old), Some(new)) => {
            before.types.extend_from_slice(old);
            after.types.extend_from_slice(new);
        }
        // Models began to record these impls and aliases at the same time.
        _ => older::forget_dyn_impls([&mut before, &mut after]),
    }
    Ok((before, after))
}

impl fmt::Display for Diff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|Line { change, id, what }| {
            writeln!(
                f,
                "{:<8} {}: {}",
                change.word(),
                printable(id),
                printable(what)
            )
        })
    }
}
