//! Choosing the template of a row, and giving each of its holes a value.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::port::analysis::orders::Order;
use crate::port::analysis::views::Change;
use crate::port::ir::*;
use crate::port::library::{Hole, Slot};
use crate::port::lower::expressions::Val;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::template::{Template, Values};
use crate::port::rust::{self, Access, Path, Type};

/// The templates that have been used so far, so that each is parsed only once.
#[derive(Default)]
pub struct Templates(RefCell<HashMap<&'static str, Rc<Template>>>);

impl Templates {
    pub fn get(&self, text: &'static str) -> Rc<Template> {
        let mut parsed = self.0.borrow_mut();
        let entry = parsed.entry(text);
        Rc::clone(entry.or_insert_with(|| Rc::new(Template::parse(text))))
    }

    /// How often the template `text` has a hole that `is_wanted`.
    pub fn count(&self, text: &'static str, is_wanted: impl Fn(Hole) -> bool) -> usize {
        let template = self.get(text);
        let holes = template.holes().map(Hole::named);
        holes.filter(|&hole| is_wanted(hole)).count()
    }
}

impl Function<'_> {
    /// The Rust for `call`, from the Rust for its receiver and its arguments. `access` is what its
    /// result is needed for.
    pub(super) fn filled(
        &mut self,
        call: &LibraryCall,
        ty: &Ty,
        access: Access,
        object: Option<Val>,
        mut arguments: Vec<rust::Expr>,
    ) -> Lowered {
        // A new list of the items of a literal list is that literal.
        if call.row.name == "Collection"
            && self.facts.is_vec(ty)
            && matches!(&call.arguments[..], [only] if matches!(only.bare().kind, ExprKind::Items(_)))
            && let [rust::Expr::MethodCall(list, method, _)] = &mut arguments[..]
            && method.is("into_iter")
        {
            return Ok(std::mem::replace(list, rust::Expr::UNIT));
        }
        let template = self.context.templates.get(self.template_for(call, access));
        let receiver = || object.clone().expect("the row has a receiver");
        let mut values = Values::new();
        for name in template.holes() {
            let subject = &call.subject;
            let value = match Hole::named(name) {
                Hole::Argument(position) | Hole::Negated(position) => {
                    Some(arguments[position].clone())
                }
                Hole::Receiver => Some(receiver().code.into_receiver()),
                Hole::Place => Some(receiver().into_place()),
                Hole::Text => Some(self.view(receiver(), subject, Access::Read)),
                Hole::Value => Some(self.context.copied(receiver(), subject)),
                Hole::Type => self.subject_path(subject).map(rust::path),
                Hole::Empty => self.new_collection(ty),
                Hole::Order => Some(self.natural_order(&subject.arguments()[0])),
            };
            let gap = || {
                Topic::Maps
                    .gap("the order in which this set or map gives its contents is not ported")
            };
            values.insert(name, value.ok_or_else(gap)?);
        }
        Ok(template.fill(&values))
    }

    fn template_for(&self, call: &LibraryCall, access: Access) -> &'static str {
        let LibraryCall { row, subject, .. } = call;
        let is_our_map = self
            .facts
            .order(subject)
            .is_some_and(Order::uses_hash_codes);
        match row.result {
            Slot::Found(_) if access == Access::Write => "$r.get_mut($0)",
            _ if let Some(exact) = self.exact_template(call) => exact,
            _ if let Some(checked) = self.checked_template(call, access) => checked,
            _ if self.facts.is_heap(subject) => row.rust_for_heap().unwrap_or(row.rust),
            _ if self.facts.is_deque(subject) => row.rust_for_deque().unwrap_or(row.rust),
            _ if row.name == "putIfAbsent" && is_our_map => "$r.insert_if_absent($0, $1)",
            _ if self.ends_with_null(call) => row.rust_with_null(subject.lib()).unwrap_or(row.rust),
            _ => row.rust,
        }
    }

    /// The type of an enum or a collection, as the start of a path.
    fn subject_path(&self, subject: &Ty) -> Option<Path> {
        if let Some(class) = subject.class() {
            return Some(self.context.type_path(class));
        }
        let path = self.context.collection_path(subject)?;
        Some(match self.facts.order(subject) {
            // With `::<_>`, rustc uses std's default hasher, which it could not infer otherwise.
            Some(Order::Unseen) => path.of(subject.arguments().iter().map(|_| Type::Inferred)),
            _ => path,
        })
    }

    /// An empty collection of the type `ty`, with the order that the Java gives this one.
    fn new_collection(&self, ty: &Ty) -> Option<rust::Expr> {
        let is_chosen = self.facts.order(ty) == Some(Order::Chosen) || self.facts.is_heap(ty);
        let maker = |name| Some(self.context.collection_path(ty)?.join(name));
        match self
            .world
            .flows
            .own_ordering(ty.group()?)
            .filter(|_| is_chosen)
        {
            Some(Ordering::Sorted) => Some(rust::call(
                maker("sorted_by")?,
                [self.natural_order(&ty.arguments()[0])],
            )),
            Some(Ordering::Insertion) => Some(rust::call(maker("in_order_of_insertion")?, [])),
            _ => self.context.empty_collection(ty),
        }
    }

    /// The template that throws what Java throws, if a `catch` could tell that from what the row's own does.
    fn checked_template(&self, call: &LibraryCall, access: Access) -> Option<&'static str> {
        let LibraryCall { row, subject, .. } = call;
        let is_restricted = self.facts.views.change(
            self.world,
            &self.facts.hierarchy,
            call.receiver.as_deref()?,
            false,
        ) != Change::Works;
        let is_array_list = !is_restricted
            && self
                .facts
                .classes_of(subject)
                .iter()
                .all(|class| class == "ArrayList");
        let has_other_words = self.facts.throws.reads_messages
            && self
                .facts
                .classes_of(subject)
                .iter()
                .any(|class| class != "ArrayList");
        if !self.is_watched()
            || !self.facts.throws.tells_classes_apart && !has_other_words
            || !subject.lib()?.is_list()
        {
            return None;
        }
        Some(match (row.rust, access, is_array_list) {
            ("$r.swap($0, $1)", _, true) => "java::swap(&mut $p, $0, $1, true)",
            ("$r.swap($0, $1)", _, false) => "java::swap(&mut $p, $0, $1, false)",
            ("$r.remove($0)", _, false) => "java::remove_from_other_list(&mut $p, $0)",
            ("$r[$0]", Access::Read, true) => "*java::item(&$p, $0, true)",
            ("$r[$0]", Access::Read, false) => "*java::item(&$p, $0, false)",
            ("$r[$0]", Access::Write, true) => "*java::item_mut(&mut $p, $0, true)",
            ("$r[$0]", Access::Write, false) => "*java::item_mut(&mut $p, $0, false)",
            ("$r[$0] = $1", _, true) => "*java::item_mut(&mut $p, $0, true) = $1",
            ("$r[$0] = $1", _, false) => "*java::item_mut(&mut $p, $0, false) = $1",
            ("std::mem::replace(&mut $r[$0], $1)", _, true) => {
                "std::mem::replace(java::item_mut(&mut $p, $0, true), $1)"
            }
            ("std::mem::replace(&mut $r[$0], $1)", _, false) => {
                "std::mem::replace(java::item_mut(&mut $p, $0, false), $1)"
            }
            _ => return None,
        })
    }
}
