//! Finds which of the crate's types a type expression holds, seeing through aliases and wrappers.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::hold::Hold;
use super::names::{MAX_CHAIN, Meaning, Names};
use crate::uml::Multiplicity;
use crate::uml::RelationKind::{Association, Composition, Dependency};
use crate::uml::rust::outline::{Path, TypeExpr};

/// Where a type expression is written.
#[derive(Debug, Clone, Copy)]
pub struct Site<'s> {
    pub module: usize,
    /// The type that `Self` means.
    pub this: Option<usize>,
    /// The type parameters in scope, which hide types of the same names.
    pub parameters: &'s [String],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Held {
    Type(usize),
    /// A place in [`Site::parameters`].
    Parameter(usize),
}

pub type Holdings = BTreeMap<Held, Hold>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Wrapper {
    Alias(usize),
    Type(usize),
}

pub struct Finder<'n, 'a> {
    names: &'n Names<'a>,
    /// What each wrapper holds. An entry is empty while it is being worked out, which ends cycles.
    wrappers: HashMap<Wrapper, Rc<Holdings>>,
    depth: usize,
    /// Whether a chain of aliases was longer than [`MAX_CHAIN`].
    pub gave_up: bool,
}

impl<'n, 'a> Finder<'n, 'a> {
    pub fn new(names: &'n Names<'a>) -> Self {
        Self {
            names,
            wrappers: HashMap::new(),
            depth: 0,
            gave_up: false,
        }
    }

    /// What `expressions` hold between them.
    pub fn holdings(
        &mut self,
        site: Site<'_>,
        expressions: impl IntoIterator<Item = &'a TypeExpr>,
    ) -> Holdings {
        let mut found = Holdings::new();
        for expression in expressions {
            self.collect(site, expression, &Hold::BY_VALUE, &mut found);
        }
        found
    }

    /// The type that an `impl` is for: `Foo`, `dyn Foo` or an alias of one, but not `Box<Foo>`.
    pub fn subject(&self, site: Site<'a>, expression: &'a TypeExpr) -> Option<usize> {
        let (mut site, mut expression) = (site, expression);
        for _ in 0..MAX_CHAIN {
            match expression {
                TypeExpr::Named(path, _) if parameter(site, path).is_none() => {
                    match self.names.resolve(site.module, path)? {
                        Meaning::Type(index) => return Some(index),
                        Meaning::Alias(index) => (site, expression) = self.alias(index),
                        Meaning::Module(_) | Meaning::External(_) => return None,
                    }
                }
                TypeExpr::Traits(bounds) => expression = bounds.first()?,
                _ => return None,
            }
        }
        None
    }

    fn collect(
        &mut self,
        site: Site<'_>,
        expression: &'a TypeExpr,
        hold: &Hold,
        found: &mut Holdings,
    ) {
        let (parts, step) = match expression {
            TypeExpr::Named(path, arguments) => {
                return self.collect_named(site, path, arguments, hold, found);
            }
            TypeExpr::Pointer(target, count) => (
                std::slice::from_ref(&**target),
                Hold::new(Association, count.clone()),
            ),
            TypeExpr::Repeated(element, count) => (
                std::slice::from_ref(&**element),
                Hold::new(Composition, count.clone()),
            ),
            TypeExpr::Tuple(parts) | TypeExpr::Traits(parts) => (parts.as_slice(), Hold::BY_VALUE),
            TypeExpr::Mentioned(parts) => (parts.as_slice(), Hold::MENTION),
        };
        for part in parts {
            self.collect(site, part, &hold.around(&step), found);
        }
    }

    fn collect_named(
        &mut self,
        site: Site<'_>,
        path: &'a Path,
        arguments: &'a [TypeExpr],
        hold: &Hold,
        found: &mut Holdings,
    ) {
        if let Some(held) = parameter(site, path) {
            // `T::Item` and `Self::Output` are neither `T` nor `Self`.
            if path.segments.len() == 1 {
                add(found, held, hold.clone());
            }
            return;
        }

        // How an argument is held if the definition, `inside`, is unknown or does not say.
        let mut fallback = Hold::new(Association, Multiplicity::One);
        let mut inside = Rc::default();
        match self.names.resolve(site.module, path) {
            Some(Meaning::Type(index)) => {
                add(found, Held::Type(index), hold.clone());
                if !arguments.is_empty() {
                    inside = self.wrapper(Wrapper::Type(index));
                }
            }
            Some(Meaning::Alias(index)) => {
                inside = self.wrapper(Wrapper::Alias(index));
                for (&held, step) in inside.iter() {
                    if let Held::Type(_) = held {
                        add(found, held, hold.around(step));
                    }
                }
            }
            Some(Meaning::External(name)) => fallback = Hold::by_external(name),
            Some(Meaning::Module(_)) | None => fallback = Hold::BY_VALUE,
        }
        for (index, argument) in arguments.iter().enumerate() {
            let step = inside
                .get(&Held::Parameter(index))
                .filter(|step| step.kind != Dependency);
            self.collect(
                site,
                argument,
                &hold.around(step.unwrap_or(&fallback)),
                found,
            );
        }
    }

    fn wrapper(&mut self, wrapper: Wrapper) -> Rc<Holdings> {
        if let Some(known) = self.wrappers.get(&wrapper) {
            return Rc::clone(known);
        }
        if self.depth == MAX_CHAIN {
            self.gave_up = true;
            return Rc::default();
        }
        self.wrappers.insert(wrapper, Rc::default());
        self.depth += 1;
        let holdings = Rc::new(match wrapper {
            Wrapper::Alias(index) => {
                let (site, target) = self.alias(index);
                self.holdings(site, [target])
            }
            Wrapper::Type(index) => {
                let fields = &self.names.types[index].item.fields;
                self.holdings(self.site_of(index), fields.iter().map(|(_, field)| field))
            }
        });
        self.depth -= 1;
        self.wrappers.insert(wrapper, Rc::clone(&holdings));
        holdings
    }

    /// The inside of a type's own definition.
    pub fn site_of(&self, index: usize) -> Site<'a> {
        let declared = &self.names.types[index];
        Site {
            module: declared.module,
            this: Some(index),
            parameters: &declared.item.generics.parameters,
        }
    }

    fn alias(&self, index: usize) -> (Site<'a>, &'a TypeExpr) {
        let declared = &self.names.aliases[index];
        let site = Site {
            module: declared.module,
            this: None,
            parameters: &declared.item.generics.parameters,
        };
        (site, &declared.item.target)
    }
}

/// The type parameter, or the `Self`, that `path` starts with.
fn parameter(site: Site<'_>, path: &Path) -> Option<Held> {
    let first = path.segments.first().filter(|_| !path.is_global)?;
    match site
        .parameters
        .iter()
        .position(|parameter| parameter == first)
    {
        Some(index) => Some(Held::Parameter(index)),
        None => site.this.filter(|_| first == "Self").map(Held::Type),
    }
}

fn add(found: &mut Holdings, held: Held, hold: Hold) {
    found
        .entry(held)
        .and_modify(|known| *known = known.beside(&hold))
        .or_insert(hold);
}
