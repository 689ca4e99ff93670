//! Which methods return a `Result`.
//!
//! An unchecked exception that nothing catches ends the program, so it becomes a panic.

use std::collections::{BTreeSet, HashMap};

use super::hierarchy::Hierarchy;
use crate::port::ir::*;
use crate::port::library::exceptions::{self, PANICS};

/// Stands for an exception whose class is not known, which can happen with `throw e`.
const ANY: Exception = Exception::Library("Exception");

#[derive(Default)]
pub struct Throws {
    by_signature: HashMap<MethodId, BTreeSet<Exception>>,
    /// The exceptions that any `catch` or any test names.
    caught: BTreeSet<Exception>,
    /// The variants of the crate's `Error`: the library's exceptions, and the top class of each
    /// hierarchy of the program's own exceptions.
    pub variants: BTreeSet<Exception>,
}

impl Throws {
    pub fn new(world: &World, hierarchy: &Hierarchy, call_order: &[MethodId]) -> Self {
        let mut throws = Self::default();
        let parts = || {
            world
                .methods
                .values()
                .flat_map(|it| Part::Block(&it.body).all())
        };
        for part in parts() {
            match part {
                Part::Stmt(Stmt {
                    kind: StmtKind::Try(it),
                    ..
                }) => throws
                    .caught
                    .extend(it.catches.iter().flat_map(|it| &it.classes)),
                Part::Expr(Expr {
                    kind: ExprKind::AssertThrows(class, _),
                    ..
                }) => _ = throws.caught.insert(*class),
                _ => {}
            }
        }
        // An exception that is kept as a value, and not thrown at once, needs a variant.
        let mut kept = Vec::from_iter(world.expressions().filter_map(library_exception));
        for part in parts() {
            if let Part::Stmt(Stmt {
                kind: StmtKind::Throw(value),
                ..
            }) = part
                && let Some(at) = kept
                    .iter()
                    .position(|&it| Some(it) == library_exception(value.bare()))
            {
                kept.swap_remove(at);
            }
        }
        let created = world.expressions().filter_map(library_exception);
        let panics = PANICS.iter().map(|(name, _)| Exception::Library(name));
        let libraries = created
            .chain(panics)
            .filter(|&it| !throws.is_panic(world, it));
        let own = world
            .classes
            .iter()
            .filter(|(id, it)| it.superclass.is_none() && world.library_exception(*id).is_some());
        throws.variants = libraries
            .chain(kept)
            .chain(own.map(|(id, _)| Exception::Own(id)))
            .collect();

        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for &id in call_order {
                let method = &world.methods[id];
                let found = throws.escaping(world, hierarchy, Part::Block(&method.body));
                let known = throws
                    .by_signature
                    .entry(hierarchy.signature(id))
                    .or_default();
                has_grown |= !found.is_subset(known);
                known.extend(found);
            }
        }
        throws
    }

    pub fn is_fallible(&self, hierarchy: &Hierarchy, method: MethodId) -> bool {
        self.by_signature
            .get(&hierarchy.signature(method))
            .is_some_and(|it| !it.is_empty())
    }

    pub fn is_panic(&self, world: &World, thrown: Exception) -> bool {
        let is_unchecked = ["RuntimeException", "Error"]
            .iter()
            .any(|it| catches(world, Exception::Library(it), thrown));
        is_unchecked && !self.caught.iter().any(|&it| catches(world, it, thrown))
    }

    /// Whether a `catch` of `class` catches any of the exceptions that the port turns into panics.
    pub fn catches_panics(world: &World, class: Exception) -> bool {
        PANICS
            .iter()
            .any(|(name, _)| catches(world, class, Exception::Library(name)))
    }

    pub fn any_panic_is_caught(&self, world: &World) -> bool {
        self.caught
            .iter()
            .any(|&it| Self::catches_panics(world, it))
    }

    /// The exceptions that can escape from `part` as an `Err`.
    pub fn escaping(
        &self,
        world: &World,
        hierarchy: &Hierarchy,
        part: Part<'_>,
    ) -> BTreeSet<Exception> {
        let inside = |part| self.escaping(world, hierarchy, part);
        let of = |method| {
            self.by_signature
                .get(&hierarchy.signature(method))
                .into_iter()
                .flatten()
                .copied()
        };
        let mut found = BTreeSet::new();
        match part {
            Part::Expr(Expr {
                kind: ExprKind::Lambda(_) | ExprKind::AssertThrows(..),
                ..
            }) => return found,
            Part::Expr(Expr {
                kind: ExprKind::Call(Call { method, .. }) | ExprKind::New(method, _),
                ..
            })
            | Part::Stmt(Stmt {
                kind: StmtKind::Construct(method, _),
                ..
            }) => found.extend(of(*method)),
            Part::Stmt(Stmt {
                kind: StmtKind::Throw(value),
                ..
            }) => match exact_class(world, value) {
                Some(class) => found.extend(Some(class).filter(|&it| !self.is_panic(world, it))),
                None => _ = found.insert(value.bare().ty.class().map_or(ANY, Exception::Own)),
            },
            Part::Stmt(Stmt {
                kind: StmtKind::Try(it),
                ..
            }) => {
                let classes = || it.catches.iter().flat_map(|it| &it.classes);
                found = inside(Part::Block(&it.body));
                found.retain(|&thrown| !classes().any(|&it| catches(world, it, thrown)));
                found.extend(
                    it.catches
                        .iter()
                        .map(|it| &it.body)
                        .chain([&it.finally])
                        .flat_map(|it| inside(Part::Block(it))),
                );
                return found;
            }
            _ => {}
        }
        found.extend(part.children().into_iter().flat_map(inside));
        found
    }
}

fn library_exception(value: &Expr) -> Option<Exception> {
    match value.kind {
        ExprKind::NewException(name, _) => Some(Exception::Library(name)),
        _ => None,
    }
}

/// The class of the exception, if `value` makes a new one.
pub fn exact_class(world: &World, value: &Expr) -> Option<Exception> {
    match value.bare().kind {
        ExprKind::NewException(name, _) => Some(Exception::Library(name)),
        ExprKind::New(constructor, _) => Some(Exception::Own(world.methods[constructor].class)),
        _ => None,
    }
}

/// Whether a `catch` of `class` catches every exception of the class `thrown`.
pub fn catches(world: &World, class: Exception, thrown: Exception) -> bool {
    match (class, thrown) {
        (Exception::Own(class), Exception::Own(thrown)) => world.is_subtype(thrown, class),
        (Exception::Own(_), Exception::Library(_)) => false,
        (Exception::Library(class), Exception::Own(thrown)) => world
            .library_exception(thrown)
            .is_some_and(|it| exceptions::extends(it, class)),
        (Exception::Library(class), Exception::Library(thrown)) => {
            exceptions::extends(thrown, class)
        }
    }
}
