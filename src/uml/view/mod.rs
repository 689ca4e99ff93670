//! Which part of a model to show.

mod choice;
mod foreign;
mod names;
mod options;
mod public;
mod style;

use std::borrow::Cow;
use std::collections::HashSet;

use super::{Error, Member, Model, Relation, RelationKind, Type, Visibility};
pub use choice::Choice;
pub use names::{Named, has, is_about_a_name};
pub use options::{Arrows, Direction, Members, Stubs};
pub use style::{Fields, Notation, Style, Theme};

/// A part of a model. The default is all of it.
///
/// A name may be a whole path or any ending of one: `Sword`, `gear::Sword` or `crate::gear::Sword`.
/// It may also be a re-exported path, an alias, or a pattern such as `*Error`.
/// Java's names have dots, and its modules are packages.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// Show only the types of these modules and their submodules.
    pub modules: Vec<String>,
    /// Show only these types and those near them. A library's trait may be among them.
    pub focus: Vec<String>,
    /// How many arrows to follow from `focus`, or how many levels an overview has.
    pub depth: usize,
    /// Types and modules to leave out altogether.
    pub exclude: Vec<String>,
    /// Which members to list.
    pub members: Members,
    /// Which neighbours of the view to show as stubs.
    pub stubs: Stubs,
    /// Whether to draw arrows to types that are met only in signatures.
    pub dependencies: bool,
    /// The only kinds of arrow to follow and to show. If it is empty, there is no such limit.
    pub arrows: Vec<Arrows>,
    /// Which way to follow them.
    pub direction: Direction,
    /// Whether to keep only the types and the members that another crate can name.
    pub public: bool,
    /// Whether to show crates and modules, `depth` levels deep, rather than types.
    pub overview: bool,
    /// How it looks.
    pub style: Style,
}

impl Default for View {
    fn default() -> Self {
        Self {
            modules: Vec::new(),
            focus: Vec::new(),
            depth: 1,
            exclude: Vec::new(),
            members: Members::default(),
            stubs: Stubs::default(),
            dependencies: false,
            arrows: Vec::new(),
            direction: Direction::default(),
            public: false,
            overview: false,
            style: Style::default(),
        }
    }
}

pub(super) type Ids<'a> = HashSet<&'a str>;

impl View {
    /// The part of `model` that this view shows.
    pub(super) fn apply(&self, model: &Model) -> Result<Model, Error> {
        let prepared = self.prepare(model);
        let mut part = self.cut(&prepared, &Choice::new(self, &prepared)?);
        part.is_partial |= part.size() != model.size();
        if !part.is_partial {
            part.type_aliases.clone_from(&model.type_aliases);
        }
        Ok(part)
    }

    /// `model` with a box for each library's trait in the focus, and without unwanted arrows.
    pub(super) fn prepare<'a>(&self, model: &'a Model) -> Cow<'a, Model> {
        let mut model = Cow::Borrowed(model);
        for name in &self.focus {
            foreign::add_boxes(&mut model, name);
        }
        let mut hidden = if self.public {
            public::hidden_types(&model)
        } else {
            Ids::new()
        };
        if self.arrows == [Arrows::Inheritance] {
            hidden.extend(
                self.exclude
                    .iter()
                    .flat_map(|it| names::Named::Either.find(&model, it)),
            );
        }
        let bridges = public::bridges(&model, &hidden);
        if !bridges.is_empty() {
            let relations = &mut model.to_mut().relations;
            relations.extend(bridges);
            relations.sort_by(|a, b| (&a.from, &a.to).cmp(&(&b.from, &b.to)));
        }
        if self.public {
            public::drop_private_fields(model.to_mut());
        }
        if !self.arrows.is_empty() {
            let is_wanted = |relation: &Relation| self.arrows.iter().any(|it| it.has(relation));
            model.to_mut().relations.retain(is_wanted);
        }
        model
    }

    /// The chosen types, their stubs, and the relations that touch a chosen type.
    pub(super) fn cut(&self, model: &Model, choice: &Choice<'_>) -> Model {
        let chosen = &choice.chosen;
        let mut shown = self.stubs_around(model, &choice.inner);
        shown.retain(|id| !choice.excluded.contains(id));
        shown.extend(chosen);
        let is_shown = |id: &str| shown.contains(id);
        let matters = |relation: &&Relation| {
            chosen.contains(relation.from.as_str())
                || self.stubs == Stubs::All && chosen.contains(relation.to.as_str())
                // A supertrait arrow between two stubs is kept, because it implies some of their
                // implementors' arrows, and those need not be drawn then.
                || relation.kind == RelationKind::Generalization
        };
        let relations = model
            .relations
            .iter()
            .filter(|it| is_shown(&it.from) && is_shown(&it.to));

        let copy = |item: &Type| {
            let (mut item, id) = (item.clone(), item.id.as_str());
            item.stub |= !chosen.contains(id);
            if !choice.focus.is_empty() {
                item.is_focus = choice.focus.contains(id);
            }
            self.trim(&mut item);
            item
        };
        let types = model.types.iter().filter(|item| is_shown(&item.id));
        model.with(
            types.map(copy).collect(),
            relations.filter(matters).cloned().collect(),
        )
    }

    fn stubs_around<'a>(&self, model: &'a Model, inner: &Ids<'_>) -> Ids<'a> {
        let wants_targets = self.stubs != Stubs::None && self.direction != Direction::In;
        let wants_sources = self.stubs == Stubs::All && self.direction != Direction::Out;
        let mut stubs = Ids::new();
        for Relation { from, to, .. } in model.relations.iter().filter(|it| self.draws(it)) {
            if wants_targets && inner.contains(from.as_str()) {
                stubs.insert(to);
            }
            if wants_sources && inner.contains(to.as_str()) {
                stubs.insert(from);
            }
        }
        stubs
    }

    pub(super) fn draws(&self, relation: &Relation) -> bool {
        !relation.is_mere_use() || self.dependencies || !self.arrows.is_empty()
    }

    /// Takes out of `item` what this view does not list.
    pub(super) fn trim(&self, item: &mut Type) {
        if item.stub {
            item.external_superclass = None;
            item.blanket_impls.clear();
            item.foreign_implementors.clear();
        }
        if item.stub || self.members == Members::None {
            item.members.clear();
            item.external_traits.clear();
            item.external_paths.clear();
            item.derives.clear();
            item.parents.clear();
            item.dyn_impls.clear();
        }
        item.members.retain(|member| self.lists(member));
    }

    pub(super) fn lists(&self, member: &Member) -> bool {
        match self.members {
            Members::None => false,
            Members::Public => member.visibility == Visibility::Public,
            Members::All => !self.public || public::is_open(member.visibility),
        }
    }
}
