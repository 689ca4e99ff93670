//! Which part of a model to show.

use std::collections::{HashMap, HashSet};
use std::iter;

use serde::Deserialize;

use super::{Error, Model, Relation, RelationKind, Type, Visibility};

/// A part of a model. The default is all of it.
///
/// A name may be a whole path or any ending of one: `Sword`, `gear::Sword` or `crate::gear::Sword`.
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
        let names_and_modules =
            |item: &'a Type| iter::once(item.id.as_str()).chain(modules_of(item));
        select(model, &self.exclude, "type or module", names_and_modules)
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
            select(model, &self.modules, "module with types called", modules_of)?
        };
        chosen.retain(|id| !excluded.contains(id));
        if self.focus.is_empty() {
            return Ok(chosen);
        }

        let mut near = select(model, &self.focus, "type", |item| {
            iter::once(item.id.as_str())
        })?;
        near.retain(|id| !excluded.contains(id));
        for _ in 0..self.depth {
            let count = near.len();
            let next = self.neighbours(model, &near, Stubs::All);
            near.extend(next.intersection(&chosen));
            if near.len() == count {
                break;
            }
        }
        Ok(near)
    }

    /// The `chosen` types, their stubs, and the relations that touch a chosen type.
    pub(super) fn cut(&self, model: &Model, chosen: &Ids<'_>, excluded: &Ids<'_>) -> Model {
        let neighbours = self.neighbours(model, chosen, self.stubs);
        let is_shown =
            |id: &str| chosen.contains(id) || neighbours.contains(id) && !excluded.contains(id);
        let types = model.types.iter().filter(|item| is_shown(&item.id));
        let relations = model
            .relations
            .iter()
            .filter(|Relation { from, to, kind, .. }| {
                let is_incoming = self.stubs == Stubs::All && chosen.contains(to.as_str());
                // A supertrait between two stubs makes half of their implementors' arrows needless.
                let matters = chosen.contains(from.as_str())
                    || is_incoming
                    || *kind == RelationKind::Generalization;
                matters && is_shown(from) && is_shown(to)
            });
        Model {
            types: types
                .map(|item| self.trim(item, !chosen.contains(item.id.as_str())))
                .collect(),
            relations: relations.cloned().collect(),
        }
    }

    fn neighbours<'a>(&self, model: &'a Model, of: &Ids<'_>, which: Stubs) -> Ids<'a> {
        let mut neighbours = Ids::new();
        for Relation { from, to, kind, .. } in &model.relations {
            if self.draws(*kind) && which != Stubs::None && of.contains(from.as_str()) {
                neighbours.insert(to);
            }
            if self.draws(*kind) && which == Stubs::All && of.contains(to.as_str()) {
                neighbours.insert(from);
            }
        }
        neighbours
    }

    pub(super) fn draws(&self, kind: RelationKind) -> bool {
        self.dependencies || kind != RelationKind::Dependency
    }

    fn trim(&self, item: &Type, is_stub: bool) -> Type {
        let mut item = item.clone();
        item.stub |= is_stub;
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

/// The module of a type, its parent, and so on up to the root, whose path is empty.
fn modules_of(item: &Type) -> impl Iterator<Item = &str> {
    item.id
        .rmatch_indices("::")
        .map(|(at, _)| &item.id[..at])
        .chain([""])
}

/// The ids of the types that have one of the `names` among their `paths`.
fn select<'a, P: Iterator<Item = &'a str>>(
    model: &'a Model,
    names: &[String],
    what: &'static str,
    paths: impl Fn(&'a Type) -> P,
) -> Result<Ids<'a>, Error> {
    let mut selected = Ids::new();
    if names.is_empty() {
        return Ok(selected);
    }
    let mut owners: HashMap<&str, Vec<&str>> = HashMap::new();
    for item in &model.types {
        for path in paths(item) {
            owners.entry(path).or_default().push(&item.id);
        }
    }
    let mut known: Vec<&str> = owners
        .keys()
        .copied()
        .filter(|path| !path.is_empty())
        .collect();
    known.sort_unstable();

    for name in names {
        let whole = if name == "crate" {
            ""
        } else {
            name.trim_start_matches("crate::")
        };
        // A whole path means just itself. Anything else means every path that ends with it.
        let mut matches = vec![whole];
        if !owners.contains_key(whole) {
            let ending = format!("::{name}");
            matches = known
                .iter()
                .copied()
                .filter(|path| path.ends_with(&ending))
                .collect();
        }
        if matches.is_empty() {
            return Err(Error::unknown(what, name, known));
        }
        selected.extend(matches.iter().flat_map(|path| &owners[path]));
    }
    Ok(selected)
}
