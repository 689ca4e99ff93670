//! What to do differently in the next draft, when rustc has refused this one.

use crate::port::Draft;
use crate::port::analysis::ownership::Wishes;
use crate::port::ir::*;
use crate::port::lower::Stubs;
use crate::port::rust::Item;
use crate::scaffold::diagnostic::Diagnostic;

/// The errors about moves and borrows, which sharing may cure.
const OWNERSHIP_ERRORS: [&str; 15] = [
    "E0373", "E0382", "E0499", "E0500", "E0501", "E0502", "E0503", "E0505", "E0506", "E0507",
    "E0508", "E0515", "E0597", "E0614", "E0716",
];

/// All that a draft depends on, apart from the Java.
#[derive(Debug, Default)]
pub struct Decisions {
    pub wishes: Wishes,
    pub stubs: Stubs,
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
    pub fn repair(&mut self, draft: &Draft, errors: &[&Diagnostic]) -> bool {
        let refusals: Vec<Refusal> = (errors.iter())
            .filter_map(|error| Refusal::new(draft, error))
            .collect();
        // Sharing is tried alone first. It changes so much that the other errors may go away too.
        let shared = self.wishes.refused.len();
        let about_ownership = refusals
            .iter()
            .filter(|refusal| refusal.is_about_ownership());
        self.wishes
            .refused
            .extend(about_ownership.filter_map(|refusal| refusal.item.method));
        if self.wishes.refused.len() > shared {
            return true;
        }

        let (stubs, left_out) = (self.stubs.refused.clone(), self.left_out.len());
        for refusal in &refusals {
            match (refusal.item.method, refusal.origin) {
                (Some(method), Some(origin)) if !stubs.contains_key(&method) => {
                    let stub = self.stubs.refused.entry(method);
                    stub.or_insert((refusal.gap(), origin));
                }
                _ if self.left_out.contains(refusal.item) => {}
                _ => self.left_out.push(refusal.item.clone()),
            }
        }
        self.stubs.refused.len() > stubs.len() || self.left_out.len() > left_out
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
