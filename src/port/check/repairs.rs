//! What to do differently in the next draft, when rustc has refused this one.

use crate::port::analysis::ownership::{Holder, Reason, Shared};
use crate::port::ir::*;
use crate::port::lower::Choices;
use crate::port::rust::Item;
use crate::port::{Draft, Project};
use crate::scaffold::diagnostic::Diagnostic;

/// The errors about moves and borrows, which sharing may cure.
const OWNERSHIP_ERRORS: [&str; 14] = [
    "E0373", "E0382", "E0499", "E0500", "E0501", "E0502", "E0503", "E0505", "E0506", "E0507",
    "E0508", "E0515", "E0597", "E0716",
];

/// All that a draft depends on, apart from the Java.
#[derive(Debug, Default)]
pub struct Decisions {
    pub choices: Choices,
    /// The items and the members that could not be made to compile, and become comments.
    pub left_out: Vec<Item>,
}

/// An error of rustc, and the code that it is about.
struct Refusal<'a> {
    error: &'a Diagnostic,
    /// The member that has the body of a Java method, or else the whole item.
    item: &'a Item,
    origin: Option<Origin>,
}

impl Decisions {
    /// Changes the decisions so that these `errors` go away. Returns whether anything changed.
    pub fn repair(&mut self, project: &Project, draft: &Draft, errors: &[&Diagnostic]) -> bool {
        let refusals: Vec<Refusal> = (errors.iter())
            .filter_map(|error| Refusal::new(draft, error))
            .collect();
        // Sharing is tried alone first. It changes so much that the other errors may go away too.
        let shared = self.choices.shared.len();
        for refusal in &refusals {
            let holders = self.to_share(project, draft, refusal);
            self.choices.shared.extend(holders);
        }
        if self.choices.shared.len() > shared {
            return true;
        }

        let (stubs, left_out) = (self.choices.stubs.clone(), self.left_out.len());
        for refusal in &refusals {
            match (refusal.item.method, refusal.origin) {
                (Some(method), Some(origin)) if !stubs.contains_key(&method) => {
                    let stub = self.choices.stubs.entry(method);
                    stub.or_insert((refusal.gap(), origin));
                }
                _ if self.left_out.contains(refusal.item) => {}
                _ => self.left_out.push(refusal.item.clone()),
            }
        }
        self.choices.stubs.len() > stubs.len() || self.left_out.len() > left_out
    }

    /// If a refusal is about ownership, the owned things that its method uses.
    fn to_share(&self, project: &Project, draft: &Draft, refusal: &Refusal) -> Shared {
        let Some(method) = refusal.item.method.filter(|_| refusal.is_about_ownership()) else {
            return Shared::new();
        };
        let (facts, method) = (&project.facts, &project.facts.world.methods[method]);
        let is_fixture =
            |value: &Expr| value.is_this() && facts.world.classes[method.class].is_test;
        let is_kept = |holder: &Holder| matches!(holder, Holder::Family(family) if self.choices.kept.contains(family));
        let values = Part::Block(&method.body).expressions();
        values
            .filter(|value| !is_fixture(value))
            .flat_map(|value| draft.lowering.ownership.to_share(facts, &value.ty))
            .filter(|holder| !is_kept(holder) && !self.choices.shared.contains_key(holder))
            .map(|holder| (holder, Reason::SecondReference(method.origin)))
            .collect()
    }
}

impl<'a> Refusal<'a> {
    fn new(draft: &'a Draft, error: &'a Diagnostic) -> Option<Self> {
        let place = error.place()?;
        let (module, mark) = (draft.package).source_of(&place.file_name, place.byte_start)?;
        let item = &draft.lowering.modules[&module][mark.item];
        let member = mark.member.map(|position| &item.members()[position]);
        Some(Self {
            error,
            item: member
                .filter(|member| member.method.is_some())
                .unwrap_or(item),
            origin: mark.origin,
        })
    }

    fn is_about_ownership(&self) -> bool {
        OWNERSHIP_ERRORS.contains(&self.error.name())
    }

    fn gap(&self) -> Gap {
        let topic = if self.is_about_ownership() {
            Topic::Sharing
        } else {
            Topic::Refused
        };
        let message = &self.error.message;
        topic.gap(format!("rustc refused the port of this body: {message}"))
    }
}
