//! What has changed in a design.

mod merge;
mod moves;
mod side;

use std::collections::HashSet;
use std::fmt;

use super::printable::printable;
use super::view::{Choice, Ids};
use super::{Change, Error, Extras, Format, Model, RelationKind, Rendering, Type, View, render};
use side::last_name;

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
        let is_detailed = old.is_detailed && new.is_detailed;
        let mut old = comparable(old, view, is_detailed)?;
        let new = comparable(new, view, is_detailed)?;
        let moves = moves::follow(&mut old, &new);
        let (merged, mut lines) = merge::merge(&old, &new, &moves);

        let names_only = View {
            public: false,
            ..view.clone()
        };
        let merged = names_only.prepare(&merged);
        let Choice {
            chosen, excluded, ..
        } = Choice::new(&names_only, &merged)?;
        lines.retain(|line| chosen.contains(line.id.as_str()));
        let changed = Ids::from_iter(lines.iter().map(|line| line.id.as_str()));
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

/// `model` without the members, arrows and private types that `view` hides. Unless `is_detailed`,
/// the facts that an older model does not record are removed too.
fn comparable(model: &Model, view: &View, is_detailed: bool) -> Result<Model, Error> {
    let filter = View {
        members: view.members,
        arrows: view.arrows.clone(),
        public: view.public,
        ..View::default()
    };
    let mut model = filter.apply(model)?;
    if !is_detailed {
        model
            .relations
            .retain(|it| it.kind != RelationKind::Dependency);
        let derives = |item: &'_ Type| {
            Vec::from_iter(
                item.derives
                    .iter()
                    .map(|it| (item.id.clone(), last_name(it).to_owned())),
            )
        };
        let derived: HashSet<(String, String)> = model.types.iter().flat_map(derives).collect();
        model.relations.retain(|it| {
            it.is_of_a_field()
                || !derived.contains(&(it.from.clone(), last_name(&it.to).to_owned()))
        });
        for item in &mut model.types {
            (item.derives, item.blanket_impls, item.foreign_implementors) = Default::default();
            item.public_paths = None;
            (item.extras, item.parents) = Default::default();
            for member in &mut item.members {
                member.extras = Extras::default();
            }
        }
    }
    Ok(model)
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
