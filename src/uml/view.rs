//! Which part of a model to show.

use std::collections::{HashMap, HashSet};
use std::slice;

use serde::Deserialize;

use super::model::ItemPath;
use super::{Error, Language, Model, Relation, RelationKind, Type, Visibility};

/// A part of a model. The default is all of it.
///
/// A name may be a whole path or any ending of one: `Sword`, `gear::Sword` or `crate::gear::Sword`.
/// Java's names have dots, and its modules are packages.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// Show only the types of these modules and their submodules.
    pub modules: Vec<String>,
    /// Show only these types and those near them.
    pub focus: Vec<String>,
    /// How many arrows away from `focus` is still near.
    pub depth: usize,
    /// Types and modules to leave out altogether.
    pub exclude: Vec<String>,
    /// Which members to list.
    pub members: Members,
    /// Which neighbours of the view to show as stubs.
    pub stubs: Stubs,
    /// Whether to draw arrows to types that are met only in signatures.
    pub dependencies: bool,
}

/// Which members a view lists.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Members {
    /// Every member.
    #[default]
    All,
    /// Those marked `pub`, variants, and the members of traits.
    Public,
    /// Only the names of the types.
    None,
}

/// Which types just outside a view appear in it, by name only.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stubs {
    /// Those at either end of an arrow.
    #[default]
    All,
    /// Those that the view's types point to.
    Outgoing,
    /// None.
    None,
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
        }
    }
}

type Ids<'a> = HashSet<&'a str>;

impl View {
    /// The part of `model` that this view shows.
    pub(super) fn apply(&self, model: &Model) -> Result<Model, Error> {
        let excluded = self.excluded(model)?;
        Ok(self.cut(model, &self.chosen(model, &excluded)?, &excluded))
    }

    pub(super) fn excluded<'a>(&self, model: &'a Model) -> Result<Ids<'a>, Error> {
        Named::Either.select(model, &self.exclude)
    }

    /// The types to show in full.
    pub(super) fn chosen<'a>(
        &self,
        model: &'a Model,
        excluded: &Ids<'a>,
    ) -> Result<Ids<'a>, Error> {
        let mut chosen = if self.modules.is_empty() {
            model.types.iter().map(|item| item.id.as_str()).collect()
        } else {
            Named::Module.select(model, &self.modules)?
        };
        chosen.retain(|id| !excluded.contains(id));
        if self.focus.is_empty() {
            return Ok(chosen);
        }

        let mut near = Ids::new();
        for name in &self.focus {
            let mut namesakes = Named::Type.select(model, slice::from_ref(name))?;
            // The chosen modules settle which of several types a name means.
            if !namesakes.is_disjoint(&chosen) {
                namesakes.retain(|id| chosen.contains(id));
            }
            near.extend(namesakes);
        }
        near.retain(|id| !excluded.contains(id));
        Ok(self.spread(model, near, &chosen))
    }

    /// `near`, and what is within `depth` arrows of it by way of the `allowed` types.
    fn spread<'a>(&self, model: &'a Model, mut near: Ids<'a>, allowed: &Ids<'a>) -> Ids<'a> {
        let mut adjacent: HashMap<&str, Vec<&str>> = HashMap::new();
        let drawn = model.relations.iter().filter(|it| self.draws(it.kind));
        let nested = model
            .types
            .iter()
            .filter_map(|it| Some((it.outer.as_ref()?, &it.id)));
        for (from, to) in drawn.map(|it| (&it.from, &it.to)).chain(nested) {
            adjacent.entry(from).or_default().push(to);
            adjacent.entry(to).or_default().push(from);
        }
        let mut rim = Vec::from_iter(near.iter().copied());
        for _ in 0..self.depth.min(allowed.len()) {
            let next = rim.iter().filter_map(|id| adjacent.get(id)).flatten();
            rim = (next.copied())
                .filter(|id| allowed.contains(id) && near.insert(id))
                .collect();
        }
        near
    }

    /// The `chosen` types, their stubs, and the relations that touch a chosen type.
    pub(super) fn cut(&self, model: &Model, chosen: &Ids<'_>, excluded: &Ids<'_>) -> Model {
        let mut shown = self.stubs_around(model, chosen);
        shown.retain(|id| !excluded.contains(id));
        shown.extend(chosen);
        let is_shown = |id: &str| shown.contains(id);
        let types = model.types.iter().filter(|item| is_shown(&item.id));
        let matters = |relation: &&Relation| {
            chosen.contains(relation.from.as_str())
                || self.stubs == Stubs::All && chosen.contains(relation.to.as_str())
                // A supertrait between two stubs makes half of their implementors' arrows needless.
                || relation.kind == RelationKind::Generalization
        };
        let relations = (model.relations.iter())
            .filter(|relation| is_shown(&relation.from) && is_shown(&relation.to))
            .filter(matters);
        Model {
            types: types
                .map(|item| self.trim(item, !chosen.contains(item.id.as_str())))
                .collect(),
            relations: relations.cloned().collect(),
        }
    }

    fn stubs_around<'a>(&self, model: &'a Model, chosen: &Ids<'_>) -> Ids<'a> {
        let mut stubs = Ids::new();
        let drawn = model.relations.iter().filter(|it| self.draws(it.kind));
        for Relation { from, to, .. } in drawn {
            if self.stubs != Stubs::None && chosen.contains(from.as_str()) {
                stubs.insert(to);
            }
            if self.stubs == Stubs::All && chosen.contains(to.as_str()) {
                stubs.insert(from);
            }
        }
        stubs
    }

    pub(super) fn draws(&self, kind: RelationKind) -> bool {
        self.dependencies || kind != RelationKind::Dependency
    }

    fn trim(&self, item: &Type, is_stub: bool) -> Type {
        let mut item = item.clone();
        item.stub |= is_stub;
        item.external_superclass.take_if(|_| item.stub);
        if item.stub || self.members == Members::None {
            item.members.clear();
            item.external_traits.clear();
        } else if self.members == Members::Public {
            item.members
                .retain(|member| member.visibility == Visibility::Public);
        }
        item
    }
}

/// What a name in a view may stand for.
#[derive(Clone, Copy)]
enum Named {
    Type,
    Module,
    Either,
}

impl Named {
    /// The ids of the types that `names` mean, or that lie in the modules that they mean.
    fn select<'a>(self, model: &'a Model, names: &[String]) -> Result<Ids<'a>, Error> {
        let mut selected = Ids::new();
        for name in names {
            let found = self.find(model, &ItemPath::parse_any(name));
            if found.is_empty() {
                let known = model.types.iter().flat_map(|item| self.paths(item));
                let known = Vec::from_iter(known.map(|path| path.to_string()));
                return Err(Error::unknown(
                    self.description(model.language()),
                    name,
                    known.iter().map(String::as_str),
                ));
            }
            selected.extend(found);
        }
        Ok(selected)
    }

    /// A whole path means just itself. Anything else means every path that ends with it.
    fn find<'a>(self, model: &'a Model, wanted: &ItemPath<'_>) -> Ids<'a> {
        let whole = wanted
            .names
            .strip_prefix(&["crate"])
            .unwrap_or(&wanted.names);
        let last = whole.last().unwrap_or(&"");
        let having = |is_meant: &dyn Fn(&[&str]) -> bool| -> Ids<'a> {
            let candidates = model.types.iter().filter(|item| item.id.contains(last));
            let found =
                candidates.filter(|item| self.paths(item).any(|path| is_meant(&path.names)));
            found.map(|item| item.id.as_str()).collect()
        };
        match wanted.names.as_slice() {
            [] => Ids::new(),
            ["default"] if model.language() == Language::Java && !matches!(self, Self::Type) => {
                let unpackaged = model.types.iter().filter(|item| item.module().is_empty());
                unpackaged.map(|item| item.id.as_str()).collect()
            }
            ["crate"] if model.language() == Language::Rust => {
                model.types.iter().map(|item| item.id.as_str()).collect()
            }
            ending => Some(having(&|path| path == whole))
                .filter(|found| !found.is_empty())
                .unwrap_or_else(|| having(&|path| path.ends_with(ending))),
        }
    }

    /// The type's own path, the paths of the modules around it, or both.
    fn paths(self, item: &Type) -> impl Iterator<Item = ItemPath<'_>> {
        let path = item.path();
        let own = path.names.len();
        let lengths = match self {
            Self::Type => own..own + 1,
            Self::Module => 1..own,
            Self::Either => 1..own + 1,
        };
        lengths.rev().map(move |length| path.start(length))
    }

    fn description(self, language: Language) -> &'static str {
        match (self, language) {
            (Self::Type, _) => "type",
            (Self::Module, Language::Rust) => "module with types called",
            (Self::Module, Language::Java) => "package with types called",
            (Self::Either, Language::Rust) => "type or module",
            (Self::Either, Language::Java) => "type or package",
        }
    }
}
