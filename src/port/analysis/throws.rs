//! Which methods return a `Result`.
//!
//! An unchecked exception that nothing catches ends the program, so it becomes a panic.

use std::collections::{BTreeSet, HashMap};

use super::hierarchy::Hierarchy;
use super::panics::Panics;
use crate::port::ir::*;
use crate::port::library::exceptions;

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
    /// The variants that a panic can become.
    pub from_panics: BTreeSet<Exception>,
    /// The library's exceptions that are sometimes made with no message.
    pub without_message: BTreeSet<Exception>,
    /// Whether the program can tell a bad index of a list from that of an array.
    pub tells_classes_apart: bool,
    pub reads_messages: bool,
    panics: Panics,
}

impl Throws {
    pub fn new(
        world: &World,
        hierarchy: &Hierarchy,
        call_order: &[MethodId],
        nullable: &HashMap<NullVar, Origin>,
    ) -> Self {
        let mut throws = Self::default();
        let parts = || {
            world
                .methods
                .values()
                .flat_map(|it| Part::Block(&it.body).all())
        };
        let guards: Vec<_> = parts().filter_map(guarded_block).collect();
        throws.caught = guards
            .iter()
            .flat_map(|(classes, _)| classes.clone())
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
        if !guards.is_empty() {
            let raised = world
                .methods
                .iter()
                .map(|(id, method)| (id, throws.raised_in(world, hierarchy, method)));
            throws.panics = Panics::new(world, hierarchy, call_order, nullable, raised.collect());
        }
        for (classes, body) in guards {
            throws
                .from_panics
                .extend(throws.caught_panics(world, hierarchy, &classes, body));
        }
        throws.reads_messages = world.expressions().any(
            |value| matches!(&value.kind, ExprKind::Library(call) if call.row.name == "getMessage"),
        );
        let is_told_apart = |value: &Expr| {
            inspected_error(value).is_some_and(|error| matches!(error.ty.kind, Kind::Thrown))
        };
        throws.tells_classes_apart = throws
            .caught
            .contains(&Exception::Library("ArrayIndexOutOfBoundsException"))
            || world.expressions().any(is_told_apart);
        let may_be_null = |message: &Expr| {
            message
                .bare()
                .ty
                .null
                .is_some_and(|var| nullable.contains_key(&var))
        };
        let unexplained = world.expressions().filter(|value| {
            matches!(&value.kind, ExprKind::NewException(_, message)
            if may_be_null(message))
        });
        throws.without_message = unexplained.filter_map(library_exception).collect();
        if world
            .message
            .is_some_and(|message| nullable.contains_key(&message))
        {
            throws.without_message.extend(
                exceptions::SILENT
                    .map(Exception::Library)
                    .into_iter()
                    .filter(|silent| throws.from_panics.contains(silent)),
            );
        }
        // An exception that is kept as a value, and not thrown at once, needs a variant.
        let mut kept: Vec<_> = world.expressions().filter_map(library_exception).collect();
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
        let libraries = created
            .chain(
                throws
                    .from_panics
                    .iter()
                    .copied()
                    .filter(|raised| matches!(raised, Exception::Library(_))),
            )
            .filter(|&it| !throws.is_panic(world, it));
        let own = world
            .classes
            .iter()
            .filter(|(id, it)| it.superclass.is_none() && world.library_exception(*id).is_some());
        throws.variants = libraries
            .chain(kept)
            .chain(own.map(|(id, _)| Exception::Own(id)))
            .collect();

        throws
    }

    /// The exceptions that `method` throws where they cannot be returned: in a lambda, or in a trait of std.
    fn raised_in(
        &self,
        world: &World,
        hierarchy: &Hierarchy,
        method: &Method,
    ) -> BTreeSet<Exception> {
        let lambdas =
            Part::Block(&method.body)
                .expressions()
                .filter_map(|value| match &value.kind {
                    ExprKind::Lambda(lambda) => Some(&lambda.body),
                    _ => None,
                });
        let is_standard = matches!(
            method.role,
            Role::ToString | Role::Equals | Role::HashCode | Role::CompareTo
        );
        let bodies = lambdas.chain(is_standard.then_some(&method.body));
        bodies
            .flat_map(|body| self.escaping(world, hierarchy, Part::Block(body)))
            .collect()
    }

    /// Whether the program names `class` in a `catch`.
    pub fn is_named(&self, class: &'static str) -> bool {
        self.caught.contains(&Exception::Library(class))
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

    /// The panics of `body` that a `catch` of these `classes` takes.
    pub fn caught_panics(
        &self,
        world: &World,
        hierarchy: &Hierarchy,
        classes: &[Exception],
        body: &[Stmt],
    ) -> BTreeSet<Exception> {
        let mut raised = self.panics.of(world, hierarchy, Part::Block(body));
        raised.retain(|&panic| {
            panic == ANY || classes.iter().any(|&class| catches(world, class, panic))
        });
        raised
    }

    /// Whether `code` can raise a panic that the program catches somewhere.
    pub fn may_raise_caught_panic(
        &self,
        world: &World,
        hierarchy: &Hierarchy,
        code: Part<'_>,
    ) -> bool {
        !self
            .panics
            .of(world, hierarchy, code)
            .is_disjoint(&self.from_panics)
    }

    /// The variants with which `body` can fail. They include the panics that a `try` may turn into an `Err`.
    pub fn possible_variants(
        &self,
        world: &World,
        hierarchy: &Hierarchy,
        body: &[Stmt],
    ) -> BTreeSet<Exception> {
        let escaping = self.escaping(world, hierarchy, Part::Block(body));
        if escaping.contains(&ANY) {
            return self.variants.clone();
        }
        let variant = |thrown| match thrown {
            Exception::Own(class) => Exception::Own(world.root_class(class)),
            library => library,
        };
        let raised = self.panics.of(world, hierarchy, Part::Block(body));
        if raised.contains(&ANY) && self.panics.in_lambdas.contains(&ANY) {
            return self.variants.clone();
        }
        let is_an_error = |raised: &Exception| {
            self.from_panics.contains(raised) || self.panics.in_lambdas.contains(raised)
        };
        escaping
            .into_iter()
            .chain(raised.into_iter().filter(is_an_error))
            .map(variant)
            .collect()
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
            Part::Expr(
                value @ Expr {
                    kind: ExprKind::Library(_),
                    ..
                },
            ) => found.extend(library_exception(value)),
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

/// The classes that a `try` or an `assertThrows` catches, and the code that it guards.
pub fn guarded_block(part: Part<'_>) -> Option<(Vec<Exception>, &[Stmt])> {
    match part {
        Part::Stmt(Stmt {
            kind: StmtKind::Try(java),
            ..
        }) => Some((java.classes(), &java.body)),
        Part::Expr(Expr {
            kind: ExprKind::AssertThrows(class, body),
            ..
        }) => Some((vec![*class], body)),
        _ => None,
    }
}

/// The exception of the library that `value` makes.
fn library_exception(value: &Expr) -> Option<Exception> {
    match value.kind {
        ExprKind::Library(LibraryCall { row, .. }) => row.failure(),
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

/// The value whose class `value` asks for or shows.
fn inspected_error(value: &Expr) -> Option<&Expr> {
    match &value.kind {
        ExprKind::ClassName(error) | ExprKind::IsException(error, _) => Some(error),
        ExprKind::Format(pieces) | ExprKind::Print { pieces, .. } => pieces
            .iter()
            .filter_map(Piece::value)
            .find(|shown| matches!(shown.ty.kind, Kind::Thrown)),

        _ => None,
    }
}
