//! Finds what the name of a type means at one place.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};

use super::library;
use crate::java::program::{Access, ClassId, Import, Meaning, Program, TypeParameter, Unit};

/// To find the supertypes of one class, those of another may have to be found first. This is the
/// longest such chain that is followed.
pub const MAX_CHAIN: usize = 256;

/// Where a name is written.
#[derive(Debug, Clone, Copy)]
pub enum Scope<'a> {
    /// Before the opening brace of a class, where its own member types are not in scope yet.
    Header(ClassId),
    /// Inside a class, and perhaps inside a method with these type parameters.
    Body(ClassId, &'a [TypeParameter]),
}

pub struct Scopes<'a> {
    program: &'a Program,
    top_level: HashMap<(&'a [String], &'a str), ClassId>,
    members: HashMap<(ClassId, &'a str), ClassId>,
    /// The names of all member types. A name that is not here needs no search through supertypes.
    member_names: HashSet<&'a str>,
    /// The classes whose supertypes are being resolved right now.
    unfinished: RefCell<Vec<ClassId>>,
    /// Whether a chain was longer than [`MAX_CHAIN`].
    pub gave_up: Cell<bool>,
}

impl<'a> Scopes<'a> {
    pub fn new(program: &'a Program) -> Self {
        let (mut top_level, mut members) = (HashMap::new(), HashMap::new());
        for (id, class) in program.classes.iter() {
            let name = class.declared.name.as_str();
            match class.outer {
                Some(outer) => members.insert((outer, name), id),
                None => top_level.insert((program.unit_of(id).package.as_slice(), name), id),
            };
        }
        Self {
            program,
            top_level,
            member_names: members
                .keys()
                .map(|&(_, name)| name)
                .chain(library::member_names())
                .collect(),
            members,
            unfinished: RefCell::default(),
            gave_up: Cell::new(false),
        }
    }

    pub fn find(&self, scope: Scope<'_>, path: &[String]) -> Meaning {
        let (first, rest) = path.split_first().expect("a type has a name");
        match self.find_simple(scope, first) {
            Some(start) => self.descend(start, rest),
            None => self.find_full(path),
        }
    }

    /// Resolves the names of the supertypes of `class`. In a cycle, this can be called for a class
    /// that is already being resolved. That inner call does nothing.
    pub fn resolve_supertypes(&self, class: ClassId) {
        let declared = &self.program.classes[class].declared;
        let is_done = declared.supertypes().all(|it| it.meaning.get().is_some());
        if is_done || self.unfinished.borrow().contains(&class) {
            return;
        }
        if self.unfinished.borrow().len() == MAX_CHAIN {
            return self.gave_up.set(true);
        }
        self.unfinished.borrow_mut().push(class);
        for named in declared.supertypes() {
            let meaning = self.find(Scope::Header(class), &named.path);
            named.meaning.get_or_init(|| meaning);
        }
        self.unfinished.borrow_mut().pop();
    }

    /// Looks for a name without dots: first in the enclosing classes, from the innermost, and then
    /// through the file's imports and package.
    fn find_simple(&self, scope: Scope<'_>, name: &str) -> Option<Meaning> {
        let position =
            |parameters: &[TypeParameter]| parameters.iter().position(|it| it.name == name);
        let parameter_of = |class: ClassId| {
            let found = position(&self.program.classes[class].declared.type_parameters)?;
            Some(Meaning::ClassParameter(class, found))
        };
        let (class, nearest, skipped) = match scope {
            Scope::Header(class) => (class, parameter_of(class), 1),
            Scope::Body(class, parameters) => {
                (class, position(parameters).map(Meaning::MethodParameter), 0)
            }
        };
        let in_class = |class| {
            let declared = self
                .members
                .get(&(class, name))
                .map(|&it| Meaning::Class(it));
            declared
                .or_else(|| parameter_of(class))
                .or_else(|| self.member(class, name))
        };
        nearest
            .or_else(|| {
                self.program
                    .enclosing(class)
                    .skip(skipped)
                    .find_map(in_class)
            })
            .or_else(|| self.find_in_file(self.program.unit_of(class), name))
    }

    /// Looks in the single imports, then in the file's own package, and then in the wildcard
    /// imports.
    fn find_in_file(&self, unit: &Unit, name: &str) -> Option<Meaning> {
        let mut singles = unit
            .imports
            .iter()
            .filter(|it| !it.is_wildcard && it.path.last().is_some_and(|last| last == name));
        let mut wildcards = unit.imports.iter().filter(|it| it.is_wildcard);
        singles
            .find_map(|import| self.imported(import))
            .or_else(|| self.in_package(&unit.package, name).map(Meaning::Class))
            .or_else(|| {
                let is_visible = |&found: &ClassId| self.is_importable(found, unit);
                let found =
                    wildcards.find_map(|it| self.under_wildcard(it, name).filter(is_visible));
                let java_lang = || {
                    self.in_package(&*library::JAVA_LANG, name)
                        .filter(is_visible)
                };
                found.or_else(java_lang).map(Meaning::Class)
            })
    }

    /// The type that a single import names. A static import from one of the project's classes may
    /// name a field or a method instead, and then the result is `None`.
    fn imported(&self, import: &Import) -> Option<Meaning> {
        let (name, owner) = import.path.split_last()?;
        match self.find_full(owner) {
            Meaning::Class(owner) if import.is_static => self.member(owner, name),
            _ => Some(self.find_full(&import.path)),
        }
    }

    fn under_wildcard(&self, import: &Import, name: &str) -> Option<ClassId> {
        self.in_package(&import.path, name).or_else(|| {
            self.member_names.get(name)?;
            let Meaning::Class(owner) = self.find_full(&import.path) else {
                return None;
            };
            match self.member(owner, name)? {
                // Only a static import brings in the member types that its class inherits.
                Meaning::Class(found)
                    if import.is_static || self.program.classes[found].outer == Some(owner) =>
                {
                    Some(found)
                }
                _ => None,
            }
        })
    }

    fn is_importable(&self, class: ClassId, into: &Unit) -> bool {
        match self.program.classes[class].declared.modifiers.access {
            Access::Public => true,
            Access::Private => false,
            Access::Package | Access::Protected => {
                self.program.unit_of(class).package == into.package
            }
        }
    }

    /// Follows a path that starts with a package.
    fn find_full(&self, path: &[String]) -> Meaning {
        let top_level = |length: usize| {
            let found = self.in_package(&path[..length], &path[length])?;
            Some(self.descend(Meaning::Class(found), &path[length + 1..]))
        };
        (1..path.len())
            .find_map(top_level)
            .unwrap_or(Meaning::Library)
    }

    fn in_package(&self, package: &[String], name: &str) -> Option<ClassId> {
        self.top_level.get(&(package, name)).copied()
    }

    fn descend(&self, start: Meaning, names: &[String]) -> Meaning {
        names.iter().fold(start, |outer, name| match outer {
            Meaning::Class(outer) => self.member(outer, name).unwrap_or(Meaning::Library),
            _ => Meaning::Library,
        })
    }

    /// The member type called `name` that `class` declares or inherits.
    fn member(&self, class: ClassId, name: &str) -> Option<Meaning> {
        self.member_names.get(name)?;
        let package_of = |class| &self.program.unit_of(class).package;
        let mut seen = HashSet::new();
        // The flag says whether every class on the way from `class` is in the same package.
        let mut to_visit = vec![(class, true)];
        while let Some((owner, is_same_package)) = to_visit.pop() {
            if let Some(&found) = self.members.get(&(owner, name)) {
                match self.program.classes[found].declared.modifiers.access {
                    Access::Private if owner != class => continue,
                    Access::Package if !is_same_package => continue,
                    _ => return Some(Meaning::Class(found)),
                }
            }
            self.resolve_supertypes(owner);
            for named in self.program.classes[owner].declared.supertypes() {
                let Some(&meaning) = named.meaning.get() else {
                    continue;
                };
                match meaning {
                    Meaning::Class(parent) if seen.insert(parent) => {
                        to_visit.push((
                            parent,
                            is_same_package && package_of(parent) == package_of(class),
                        ));
                    }
                    Meaning::Library if library::has_member(named.name(), name) => {
                        return Some(meaning);
                    }
                    _ => {}
                }
            }
        }
        None
    }
}
