//! `Display`, `PartialEq` and `Ord`, from `toString`, `equals` and `compareTo`.

use super::enums::constant_name;
use super::functions::Home;
use crate::port::analysis::abilities::Ability;
use crate::port::ir::*;
use crate::port::lower::expressions::{Shape, stop_at_error};
use crate::port::lower::paths::Dispatch;
use crate::port::lower::scope::Returns;
use crate::port::lower::{Assembler, Context, Function, Lowered};
use crate::port::rust::{self, Access, Bound, Item, ItemKind, Macro, Path, Signature, Type};

/// The class that a trait of std is implemented for, and what `self` is there.
#[derive(Clone, Copy)]
struct Subject {
    class: ClassId,
    dispatch: Dispatch,
}

impl Assembler<'_> {
    pub(super) fn standard_impls(&mut self, class: ClassId) -> Vec<Item> {
        let mut subjects = Vec::new();
        if self.context.is_open(class) {
            let own = Bound::Trait(self.context.trait_for(class, class));
            let object = Type::Dyn(vec![own, Bound::InferredLifetime]);
            subjects.push((object, Dispatch::Virtual));
        }
        if self.context.has_struct(class) && !self.world.classes[class].is_abstract {
            subjects.push((self.context.struct_for(class, class), Dispatch::Direct));
        }
        let mut items = Vec::new();
        for (ty, dispatch) in subjects {
            for (name, member) in self.standard_traits(Subject { class, dispatch }) {
                let members = member.into_iter().collect();
                items.push(
                    self.context
                        .impl_block(class, Some(name.into()), ty.clone(), members),
                );
            }
        }
        items
    }

    /// The traits of std that the subject has, each with its one method.
    fn standard_traits(&mut self, subject: Subject) -> Vec<(&'static str, Option<Item>)> {
        let (class, world) = (subject.class, self.world);
        let mut traits = Vec::new();
        if let Some(method) = self.fmt_method(subject) {
            traits.push(("fmt::Display", Some(method)));
        }

        let is_equated = world.equated.iter().any(|&(other, _)| other == class);
        if !world.is_enum(class) && !self.context.is_hidden(class, &Role::Equals) {
            let [equals, order] =
                [Role::Equals, Role::CompareTo].map(|role| world.special(class, &role));
            let eq = match (equals, order) {
                (Some(id), _) if self.context.is_written_in_std_trait(id) => {
                    Some(self.inlined(id, "eq"))
                }
                // Java would compare their identities, but it never does. Rust wants `==` to agree with the order.
                (None, Some(_)) if !is_equated => Some(eq_by_order()),
                _ => {
                    (is_equated || order.is_some()).then(|| self.context.eq_method(subject, equals))
                }
            };
            traits.extend(eq.map(|method| ("PartialEq", Some(method))));
            if let Some(order) = order {
                traits.push(("Eq", None));
                traits.push(("PartialOrd", Some(partial_cmp_method())));
                traits.push(("Ord", Some(self.context.cmp_method(subject, order))));
            }
        }

        let abilities = &self.facts.abilities;
        let is_asked = if world.is_enum(class) {
            abilities.needs_hash_codes
        } else {
            abilities.hashes_objects
        };
        let is_hashed = abilities.hashed.contains(&class)
            || abilities.is_a_bound(Ability::Hash) && self.facts.type_arguments.contains(&class);
        let hash = match world.special(class, &Role::HashCode) {
            Some(id) if is_asked && self.context.is_written_in_std_trait(id) => {
                Some(self.inlined(id, "hash_code"))
            }
            _ if is_asked && is_hashed && !self.context.is_hidden(class, &Role::HashCode) => {
                Some(self.context.hash_code_method(subject))
            }
            _ => None,
        };
        traits.extend(hash.map(|method| ("java::HashCode", Some(method))));
        traits
    }

    /// The method `id`, as the method with this `name` in the `impl` of a trait.
    fn inlined(&mut self, id: MethodId, name: &str) -> Item {
        let mut item = self.method(id, Home::Inherent).public_if(false);
        if let ItemKind::Function(signature, _) = &mut item.kind {
            name.clone_into(&mut signature.name);
            for (_, other) in &mut signature.parameters {
                *other = Type::named("Self").borrowed(Access::Read);
            }
        }
        item
    }

    fn fmt_method(&mut self, subject: Subject) -> Option<Item> {
        let write_str = |text| rust::variable("formatter").method("write_str", [text]);

        let value = match self.world.special(subject.class, &Role::ToString) {
            Some(id) if self.context.is_written_in_std_trait(id) => {
                return Some(self.enter_method(id, Home::Inherent).inlined_fmt(id));
            }
            Some(id)
                if self.world.methods[id].class != subject.class
                    && !self.context.is_shown(subject.class) =>
            {
                return None;
            }
            Some(id) => {
                let mut text = self.context.call_on_self(subject, id, None);
                if self.facts.is_optional(&self.world.methods[id].result) {
                    let null = rust::text("null").method("to_owned", []);
                    text = text.method("unwrap_or_else", [rust::closure([], null)]);
                }
                write_str(text.borrowed(Access::Read))
            }
            None if !self.context.is_shown(subject.class)
                || self.context.requires_display(subject.class) =>
            {
                return None;
            }
            None if self.world.is_enum(subject.class) => {
                write_str(constant_name(rust::variable("self")))
            }
            None => return None,
        };
        Some(Item::function(fmt_signature(), value.into_block()))
    }
}

impl Function<'_> {
    /// `fmt`, with the body of the `toString` method `id` in it.
    fn inlined_fmt(&mut self, id: MethodId) -> Item {
        self.scope.frame.returns = Returns::Written;
        let body = self.body_or_stub(id, |this| this.tail_block(&this.world.methods[id].body));
        self.body_item(id, Item::function(fmt_signature(), body))
    }

    /// Writes the result of a `toString` to the formatter.
    pub fn written(&mut self, text: &Expr) -> Lowered {
        let pieces = match &text.bare().kind {
            // The whole text must be made before any of it is written.
            _ if self.context.has_effects(text) => {
                let whole = ExprKind::Format(vec![Piece::Value(text.clone(), Style::default())])
                    .typed(Ty::TEXT);
                return Ok(rust::variable("formatter")
                    .method("write_str", [self.lend(&whole, Access::Read)?]));
            }
            ExprKind::Format(pieces) => pieces.clone(),
            ExprKind::Literal(Literal::Text(text)) => vec![Piece::Text(text.clone())],
            _ => vec![Piece::Value(text.clone(), Style::default())],
        };
        Ok(write(self.format_pieces(&pieces)?))
    }
}

impl Context<'_> {
    fn hash_code_method(&self, subject: Subject) -> Item {
        let (this, int) = (rust::variable("self"), Type::named("i32"));
        let value = match self.world.special(subject.class, &Role::HashCode) {
            Some(hash) => self.call_on_self(subject, hash, None),
            _ if self.world.is_enum(subject.class) => this.dereferenced().cast(int.clone()),
            None => this.inside("java::identity_hash"),
        };
        let signature = Signature::method("hash_code", Access::Read, int);
        Item::function(signature, value.into_block())
    }

    pub fn has_display(&self, class: ClassId) -> bool {
        self.world.is_enum(class)
            || self.world.special(class, &Role::ToString).is_some()
            || self.requires_display(class)
    }

    /// Whether the trait of `class` has `Display` as a supertrait, because only the classes below it have a `toString`.
    pub(super) fn requires_display(&self, class: ClassId) -> bool {
        let has_text = |class: ClassId| self.world.special(class, &Role::ToString).is_some();
        let below = self
            .facts
            .hierarchy
            .descendants(class)
            .iter()
            .copied()
            .chain([class]);
        let mut concrete = below
            .filter(|&class| !self.world.classes[class].is_abstract)
            .peekable();
        !has_text(class)
            && concrete.peek().is_some()
            && concrete.all(has_text)
            && !self.facts.hierarchy.has_lambdas(class)
    }

    pub(super) fn is_shown(&self, class: ClassId) -> bool {
        let abilities = &self.facts.abilities;
        let is_required = self
            .world
            .ancestors(class)
            .into_iter()
            .any(|ancestor| self.requires_display(ancestor));
        is_required
            || abilities.shown.contains(&class)
            || abilities.is_a_bound(Ability::Show) && self.facts.type_arguments.contains(&class)
    }

    pub fn is_unused_hash(&self, id: MethodId) -> bool {
        self.world.methods[id].role == Role::HashCode && !self.facts.abilities.hashes_objects
    }

    /// Whether this `toString`, `equals` or `hashCode` needs no method beside that of Rust's trait.
    pub(super) fn is_written_in_std_trait(&self, id: MethodId) -> bool {
        let method = &self.world.methods[id];
        let fits = match (&method.role, &method.parameters[..]) {
            (Role::ToString, _) => !Part::Block(&method.body)
                .statements()
                .iter()
                .any(|statement| matches!(statement, StmtKind::Try(_))),
            (Role::HashCode, _) => true,
            (Role::Equals, &[other]) => {
                let ty = &self.world.locals[other].ty;
                ty.is_same(&self.world.this_type(method.class))
                    && !self.facts.is_optional(ty)
                    && self.parameter_access(id, 0) == Some(Access::Read)
            }
            _ => false,
        };
        fits && !self.is_open(method.class)
            && method.overrides.is_empty()
            && !self.facts.called.contains(&id)
            && !self.is_fallible(id)
    }

    /// Whether only subclasses of `class` have a method with this `role`. Its trait cannot call it.
    fn is_hidden(&self, class: ClassId, role: &Role) -> bool {
        let has_it = |&class: &ClassId| self.world.special(class, role).is_some();
        !has_it(&class) && self.facts.hierarchy.descendants(class).iter().any(has_it)
    }

    fn eq_method(&self, subject: Subject, equals: Option<MethodId>) -> Item {
        let other = rust::variable("other");
        let value = match equals {
            Some(equals) => {
                self.call_on_self(subject, equals, Some(self.as_only_argument(other, equals)))
            }
            None => rust::call("std::ptr::addr_eq", [rust::variable("self"), other]),
        };
        comparison("eq", Type::named("bool"), value)
    }

    /// The `reference`, as the method `id` takes it.
    fn as_only_argument(&self, mut reference: rust::Expr, id: MethodId) -> rust::Expr {
        let ty = &self.world.locals[self.world.methods[id].parameters[0]].ty;
        if self.parameter_access(id, 0).is_none() {
            reference = self.copied(Shape::View.of(reference), &ty.non_null());
        }
        self.optional_if_needed(reference, ty)
    }

    fn cmp_method(&self, subject: Subject, id: MethodId) -> Item {
        let other = self.as_only_argument(rust::variable("other"), id);
        let sign = self.call_on_self(subject, id, Some(other));
        let order = sign.method("cmp", [rust::integer(0).borrowed(Access::Read)]);
        comparison("cmp", Type::named("Ordering"), order)
    }

    /// A call of the method `id` on `self`. It is for the body of a std trait's method, which cannot
    /// return an error.
    fn call_on_self(
        &self,
        Subject { class, dispatch }: Subject,
        id: MethodId,
        argument: Option<rust::Expr>,
    ) -> rust::Expr {
        let this = rust::variable("self");
        let call = match self.unambiguous_path(class, id) {
            Some(path) => rust::call(path, [this].into_iter().chain(argument)),
            None => this.invoke(self.own_method(id, class, dispatch), argument),
        };
        if self.is_fallible(id) {
            stop_at_error(call)
        } else {
            call
        }
    }
}

pub fn fmt_signature() -> Signature {
    let formatter = Type::Named(Path::from("fmt::Formatter").of([Type::InferredLifetime]));
    Signature::method("fmt", Access::Read, Type::named("fmt::Result"))
        .with_parameter("formatter", formatter.borrowed(Access::Write))
}

/// `write!(formatter, ..)`
pub fn write(pieces: Vec<rust::Piece>) -> rust::Expr {
    rust::Expr::Macro(Macro::Write, vec![rust::variable("formatter")], pieces)
}

fn eq_by_order() -> Item {
    let order = rust::variable("self").method("cmp", [rust::variable("other")]);
    comparison("eq", Type::named("bool"), order.method("is_eq", []))
}

fn partial_cmp_method() -> Item {
    let order = rust::variable("self").method("cmp", [rust::variable("other")]);
    let result = Type::named("Ordering").inside("Option");
    comparison("partial_cmp", result, order.inside("Some"))
}

/// A method that compares `self` with `other`.
fn comparison(name: &str, result: Type, value: rust::Expr) -> Item {
    let signature = Signature::method(name, Access::Read, result)
        .with_parameter("other", Type::named("Self").borrowed(Access::Read));
    Item::function(signature, value.into_block())
}
