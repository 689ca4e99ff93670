//! From a type as it is written to the type that it means: names are resolved, aliases and macros
//! are replaced, and arguments that are left out take their defaults.

use std::collections::HashMap;

use la_arena::{Arena, Idx};

use super::names::{MAX_CHAIN, Meaning, Names};
use super::projection::Provider;
use crate::uml::rust::outline::{Compound, Generics, Named, Parameter, Syntax, TypeExpr};
use crate::uml::rust::tree::{AliasId, Declared, ModuleId, TypeId};

/// The most types that are made. Aliases that double in size at every step could otherwise make too
/// many to store.
const MAX_TYPES: usize = 1_000_000;

pub type TyId<'a> = Idx<Ty<'a>>;

/// A resolved type. Types are interned: equal types have equal ids, so a type with repeated parts
/// stays small.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Ty<'a> {
    pub head: Head<'a>,
    /// Its generic arguments, or the parts of a compound.
    pub parts: Vec<TyId<'a>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Head<'a> {
    Own(TypeId),
    /// Another crate's type, by its name.
    Foreign(&'a str),
    /// A generic parameter of the item that is being read, by its position and its name.
    Parameter(usize, &'a str),
    /// An associated type of a parameter. Its parts are that subject, the trait, and its arguments.
    Projection(&'a str),
    Compound(&'a Compound),
    Constant(&'a str),
}

/// What the names in a type mean at the place where it is written.
#[derive(Debug, Clone)]
pub struct Site<'a> {
    pub module: ModuleId,
    /// The generic parameters and `Self`, which hide types of the same names. Inner ones come last.
    pub bound: Vec<(&'a str, TyId<'a>)>,
}

impl<'a> Site<'a> {
    pub fn new(module: ModuleId) -> Self {
        Self {
            module,
            bound: Vec::new(),
        }
    }

    pub fn with(mut self, parameters: &'a [Parameter], arguments: &[TyId<'a>]) -> Self {
        let names = parameters.iter().map(|it| it.name.as_str());
        self.bound.extend(names.zip(arguments.iter().copied()));
        self
    }

    fn find(&self, name: &str) -> Option<TyId<'a>> {
        Some(self.bound.iter().rfind(|(bound, _)| *bound == name)?.1)
    }

    pub fn with_self(mut self, this: TyId<'a>) -> Self {
        self.bound.push(("Self", this));
        self
    }
}

pub struct Types<'n, 'a> {
    pub names: &'n Names<'a>,
    pub all: Arena<Ty<'a>>,
    /// Whether a chain of aliases was longer than [`MAX_CHAIN`], or made too many types.
    pub gave_up: bool,
    /// The impls that give an associated type, by the name of that type.
    pub providers: HashMap<&'a str, Vec<Provider<'a>>>,
    ids: HashMap<Ty<'a>, TyId<'a>>,
    expansions: HashMap<Expansion<'a>, TyId<'a>>,
    depth: usize,
}

/// Something that stands for another type. It is the key under which that type is memoised.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Expansion<'a> {
    Alias(AliasId, Vec<TyId<'a>>),
    /// The default of the parameter that follows these arguments.
    Default(Meaning<'a>, Vec<TyId<'a>>),
    /// A type, with these arguments in the place of its parameters.
    Instance(TyId<'a>, Vec<TyId<'a>>),
    /// The subject, the trait, the name and the arguments of `<A as T>::Out<B>`.
    Projection(TyId<'a>, Option<TyId<'a>>, &'a str, Vec<TyId<'a>>),
}

impl<'n, 'a> Types<'n, 'a> {
    pub fn new(names: &'n Names<'a>) -> Self {
        Self {
            names,
            all: Arena::new(),
            gave_up: false,
            providers: Provider::by_name(names.tree),
            ids: HashMap::new(),
            expansions: HashMap::new(),
            depth: 0,
        }
    }

    /// `site` with more `parameters` in scope, each of which stands only for itself.
    pub fn inside(&mut self, site: Site<'a>, parameters: &'a [Parameter]) -> Site<'a> {
        let heads = (site.bound.len()..)
            .zip(parameters)
            .map(|(at, it)| Head::Parameter(at, &it.name));
        let arguments: Vec<_> = heads.map(|head| self.make(head, Vec::new())).collect();
        site.with(parameters, &arguments)
    }

    /// The inside of a type's own definition.
    pub fn inside_type(&mut self, id: TypeId) -> Site<'a> {
        let Declared { item, module, .. } = &self.names.tree.types[id];
        let site = self.inside(Site::new(*module), &item.generics.parameters);
        let arguments = site.bound.iter().map(|&(_, it)| it).collect();
        site.with_self(self.make(Head::Own(id), arguments))
    }

    pub fn resolve(&mut self, site: &Site<'a>, expression: &'a TypeExpr) -> TyId<'a> {
        match expression {
            TypeExpr::Named(named) => self.resolve_named(site, named),
            TypeExpr::Compound(compound, parts) => {
                let parts = self.resolve_all(site, parts);
                self.make(Head::Compound(compound), parts)
            }
            TypeExpr::Constant(text) => site
                .find(text)
                .unwrap_or_else(|| self.make(Head::Constant(text), Vec::new())),
            TypeExpr::Projection(it) => {
                let subject = self.resolve(site, &it.subject);
                let of_trait = it
                    .of_trait
                    .as_ref()
                    .map(|it| self.resolve_trait(site, it, subject));
                let arguments = self.resolve_all(site, &it.arguments);
                self.project(subject, of_trait, &it.name, arguments)
            }
            TypeExpr::Macro(call) => match &call.stands_for {
                Syntax::Type(cell) if let Some(output) = cell.get() => self.resolve(site, output),
                _ => self.mention(Vec::new()),
            },
        }
    }

    pub fn resolve_all(
        &mut self,
        site: &Site<'a>,
        expressions: impl IntoIterator<Item = &'a TypeExpr>,
    ) -> Vec<TyId<'a>> {
        expressions
            .into_iter()
            .map(|it| self.resolve(site, it))
            .collect()
    }

    /// Resolves a trait that `subject` implements. `subject` is the `Self` in defaults such as
    /// `Rhs = Self`.
    pub fn resolve_trait(
        &mut self,
        site: &Site<'a>,
        named: &'a Named,
        subject: TyId<'a>,
    ) -> TyId<'a> {
        self.resolve_path(site, named, Some(subject))
    }

    fn resolve_named(&mut self, site: &Site<'a>, named: &'a Named) -> TyId<'a> {
        let (first, rest) = named
            .path
            .segments
            .split_first()
            .expect("a path has a name");
        let Some(mut found) = site.find(first).filter(|_| !named.path.is_global) else {
            return self.resolve_path(site, named, None);
        };
        // `T::Item` and `Self::Output` are projections that leave out the trait.
        for name in rest {
            let arguments = self.resolve_all(site, &named.arguments);
            found = self.project(found, None, name, arguments);
        }
        found
    }

    fn resolve_path(
        &mut self,
        site: &Site<'a>,
        named: &'a Named,
        this: Option<TyId<'a>>,
    ) -> TyId<'a> {
        let tree = self.names.tree;
        let mut arguments = self.resolve_all(site, &named.arguments);
        let head = match self.names.resolve(site.module, &named.path) {
            Some(owner @ Meaning::Type(id)) => {
                let Declared { item, module, .. } = &tree.types[id];
                let mut home = Site::new(*module);
                home = home.with_self(this.unwrap_or_else(|| self.mention(Vec::new())));
                self.add_defaults(owner, &item.generics, &home, &mut arguments);
                Head::Own(id)
            }
            Some(owner @ Meaning::Alias(id)) => {
                let Declared { item, module, .. } = &tree.aliases[id];
                self.add_defaults(owner, &item.generics, &Site::new(*module), &mut arguments);
                return self.expand(Expansion::Alias(id, arguments.clone()), |types| {
                    let home = Site::new(*module).with(&item.generics.parameters, &arguments);
                    types.resolve(&home, &item.target)
                });
            }
            Some(Meaning::External(it)) => Head::Foreign(it.name),
            Some(Meaning::Module(_)) | None => Head::Foreign(named.path.name()),
        };
        arguments.extend(self.resolve_all(site, &named.bindings));
        self.make(head, arguments)
    }

    fn add_defaults(
        &mut self,
        owner: Meaning<'a>,
        generics: &'a Generics,
        home: &Site<'a>,
        arguments: &mut Vec<TyId<'a>>,
    ) {
        for parameter in generics.parameters.iter().skip(arguments.len()) {
            let site = home.clone().with(&generics.parameters, arguments);
            let given = site.bound.iter().map(|&(_, it)| it).collect();
            arguments.push(match &parameter.default {
                Some(default) => self.expand(Expansion::Default(owner, given), |it| {
                    it.resolve(&site, default)
                }),
                None => self.mention(Vec::new()),
            });
        }
    }

    /// Runs `work` once for each `what`, and memoises the result. While it runs, `what` stands for
    /// an unknown type, which ends the recursion in a cycle.
    pub fn expand(
        &mut self,
        what: Expansion<'a>,
        work: impl FnOnce(&mut Self) -> TyId<'a>,
    ) -> TyId<'a> {
        if let Some(&known) = self.expansions.get(&what) {
            return known;
        }
        let nothing = self.mention(Vec::new());
        if self.depth == MAX_CHAIN || self.all.len() > MAX_TYPES {
            self.gave_up = true;
            return nothing;
        }
        self.expansions.insert(what.clone(), nothing);
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        self.expansions.insert(what, result);
        result
    }

    /// A type that is unknown, except that it is written with these `parts`.
    pub fn mention(&mut self, parts: Vec<TyId<'a>>) -> TyId<'a> {
        self.make(Head::Compound(&Compound::Mention), parts)
    }

    pub fn make(&mut self, head: Head<'a>, parts: Vec<TyId<'a>>) -> TyId<'a> {
        let entry = self.ids.entry(Ty { head, parts });
        *entry.or_insert_with_key(|new| self.all.alloc(new.clone()))
    }
}
