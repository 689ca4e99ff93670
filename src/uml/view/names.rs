//! What the names in a view mean.

use glob::Pattern;

use super::Ids;
use crate::uml::model::ItemPath;
use crate::uml::{Error, Language, Model, Type};

/// What a name in a view may stand for.
#[derive(Clone, Copy)]
pub enum Named {
    Type,
    Module,
    Either,
}

/// A function that gives one set of a type's paths: its id, its public paths or its aliases.
type Spelling = for<'a> fn(&'a Type) -> Vec<&'a String>;

const ID: Spelling = |item| vec![&item.id];
const PUBLIC: Spelling = |item| item.public_paths.iter().flatten().collect();
const ALIASES: Spelling = |item| item.aliases.iter().collect();

/// Whether an [`Error::Unknown`] with this `what` comes from a view.
pub fn is_about_a_name(what: &str) -> bool {
    Named::described_as(what).is_some()
}

/// Whether `model` has the `name` that an [`Error::Unknown`] with this `what` reported as missing.
pub fn has(model: &Model, what: &str, name: &str, must_be_public: bool) -> bool {
    let mut model = model.clone();
    if must_be_public {
        model.types.retain(|it| {
            it.public_paths
                .as_ref()
                .is_some_and(|paths| !paths.is_empty())
        });
        model.types.iter_mut().for_each(|it| it.aliases.clear());
    }
    Named::described_as(what).is_some_and(|it| !it.find(&model, name).is_empty())
}

impl Named {
    pub fn select_all<'a>(self, model: &'a Model, names: &[String]) -> Result<Ids<'a>, Error> {
        let mut selected = Ids::new();
        for name in names {
            selected.extend(self.select(model, name)?);
        }
        Ok(selected)
    }

    /// The ids of the types that `name` means, or that lie in the modules that it means.
    pub fn select<'a>(self, model: &'a Model, name: &str) -> Result<Ids<'a>, Error> {
        let found = self.find(model, name);
        if found.is_empty() {
            let known = model.types.iter().flat_map(|item| self.paths(item.path()));
            let known: Vec<_> = known.map(|path| path.to_string()).collect();
            let what = self.description(model.language());
            return Err(Error::unknown(what, name, known.iter().map(String::as_str)));
        }
        Ok(found)
    }

    /// The ids that `name` means. A complete path matches only itself. Any other name matches every
    /// path that ends with it.
    pub fn find<'a>(self, model: &'a Model, name: &str) -> Ids<'a> {
        let name = name.replace('-', "_");
        let ending = ItemPath::parse_any(&name).names;
        let is_this_crate = |first: &str| first == "crate" || model.name.as_deref() == Some(first);
        let inside = ending
            .split_first()
            .filter(|(first, _)| is_this_crate(first));
        let whole = inside.map_or(&ending[..], |(_, rest)| rest);
        let patterns: Vec<_> = ending.iter().flat_map(|it| Pattern::new(it)).collect();
        let is_pattern = name.contains(['*', '?']) && patterns.len() == ending.len();

        let all_where = |is_meant: &dyn Fn(&Type) -> bool| -> Ids<'a> {
            let found = model.types.iter().filter(|item| is_meant(item));
            found.map(|item| item.id.as_str()).collect()
        };
        let having = |spelling: Spelling, is_meant: &dyn Fn(&[&str]) -> bool| {
            let last = ending.last().filter(|_| !is_pattern).unwrap_or(&"");
            all_where(&|item| {
                let texts = spelling(item).into_iter().filter(|it| it.contains(last));
                let mut paths =
                    texts.flat_map(|it| self.paths(ItemPath::parse(it, item.language())));
                paths.any(|path| is_meant(&path.names))
            })
        };
        let is_whole = |path: &[&str]| path == whole;
        let ends_so = |path: &[&str]| path.ends_with(&ending);

        match ending[..] {
            [] => Ids::new(),
            _ if is_pattern => {
                let patterns = &patterns[ending.len() - whole.len()..];
                let matches = |path: &[&str]| {
                    let mut pairs = patterns.iter().rev().zip(path.iter().rev());
                    let is_long_enough = path.len() == patterns.len()
                        || inside.is_none() && path.len() > patterns.len();
                    is_long_enough && pairs.all(|(pattern, name)| pattern.matches(name))
                };
                // A re-export does not move a type into the module that re-exports it.
                let own = having(ID, &matches);
                match self {
                    Self::Type => &own | &having(PUBLIC, &matches),
                    _ => own,
                }
            }
            ["default"] if model.language() == Language::Java && !matches!(self, Self::Type) => {
                all_where(&|item| item.module().is_empty())
            }
            ["crate"] if model.language() == Language::Rust => all_where(&|_| true),
            _ => {
                let searches: [&dyn Fn() -> Ids<'a>; 7] = [
                    &|| having(ID, &|path| path == ending),
                    &|| having(ID, &is_whole),
                    &|| having(PUBLIC, &|path| ending.len() > 1 && is_whole(path)),
                    &|| having(ID, &ends_so),
                    &|| having(PUBLIC, &ends_so),
                    &|| having(ALIASES, &|path| is_whole(path) || ends_so(path)),
                    &|| all_where(&|_| whole.is_empty() && !matches!(self, Self::Type)),
                ];
                let mut results = searches.iter().map(|search| search());
                results.find(|it| !it.is_empty()).unwrap_or_default()
            }
        }
    }

    /// A type's own `path`, the paths of the modules around it, or both.
    fn paths(self, path: ItemPath<'_>) -> impl Iterator<Item = ItemPath<'_>> {
        let own = path.names.len();
        let lengths = match self {
            Self::Type => own..own + 1,
            Self::Module => 1..own,
            Self::Either => 1..own + 1,
        };
        lengths.rev().map(move |length| path.start(length))
    }

    /// The opposite of `description`. The public [`Error::Unknown`] holds only those words.
    fn described_as(what: &str) -> Option<Self> {
        let mut all = [Self::Type, Self::Module, Self::Either].into_iter();
        all.find(|it| it.description(Language::Rust) == what)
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
