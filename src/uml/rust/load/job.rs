//! One independent piece of reading: a file to parse, or a macro call to expand.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::place::Place;
use crate::support::files::folder_of;
use crate::uml::Fault;
use crate::uml::input;
use crate::uml::rust::macros::known::{Meaning, meaning};
use crate::uml::rust::macros::{self, opaque};
use crate::uml::rust::manifest::Edition;
use crate::uml::rust::outline::{Item, MacroCall, Syntax};
use crate::uml::rust::syntax::cfg::Cfg;
use crate::uml::rust::syntax::parse;

/// What every job of one crate shares.
#[derive(Debug)]
pub struct Context {
    pub cfg: Cfg,
    pub edition: Edition,
    /// A file that has changed since this time has its functions' bodies checked for syntax errors
    /// too.
    pub check_bodies_since: Option<SystemTime>,
    /// The only folder that may be read.
    pub confine_to: Option<PathBuf>,
}

#[derive(Debug)]
pub enum Job {
    File(Place),
    /// A call, with the macro's rules if a crate of the tree defines it.
    Expand(Place, MacroCall, Option<Arc<str>>),
}

/// What a job found.
#[derive(Debug, Default)]
pub struct Outcome {
    pub items: Vec<Item>,
    /// The size of the source that was parsed.
    pub bytes: usize,
    /// A file that the call includes.
    pub include: Option<Place>,
    pub fault: Option<Fault>,
    pub is_unexpanded: bool,
}

impl Job {
    pub fn place(&self) -> &Place {
        let (Self::File(place) | Self::Expand(place, ..)) = self;
        place
    }

    pub fn run(&self, context: &Context) -> Outcome {
        match self {
            Self::File(place) => read_file(&place.files.file, context),
            Self::Expand(place, call, rules) => expand(place, call, rules.as_deref(), context),
        }
        .unwrap_or_else(|fault| Outcome {
            fault: Some(fault),
            ..Outcome::default()
        })
    }
}

fn read_file(file: &Path, context: &Context) -> Result<Outcome, Fault> {
    let text = input::read_text(file).map_err(|error| error.into_fault(file))?;
    let changed = || fs::metadata(file).and_then(|metadata| metadata.modified());
    if let Some(since) = context.check_bodies_since
        && !changed().is_ok_and(|changed| changed < since)
    {
        parse::check_syntax(context.edition, file, &text)?;
    }
    outline(context, file, &text)
}

fn expand(
    place: &Place,
    call: &MacroCall,
    rules: Option<&str>,
    context: &Context,
) -> Result<Outcome, Fault> {
    let file = &place.files.file;
    let plain_input = || {
        opaque::read(&call.input)
            .map(opaque::write)
            .unwrap_or_default()
    };
    let meaning = match rules {
        Some(rules) => macros::expand(rules, &call.input, context.edition)
            .map_or(Meaning::Unknown, Meaning::Source),
        None => meaning(&context.cfg, call.path.name(), &plain_input()),
    };
    // Members and types cannot be parsed alone, so they are put inside an item.
    let outline_in_place = |source: &str| match &call.stands_for {
        Syntax::Items => outline(context, file, source),
        Syntax::Members(header) => outline(context, file, &format!("{header} {{ {source} }}")),
        Syntax::Type(_) => outline(context, file, &format!("type StandIn = {source};")),
    };
    let mut outcome = Outcome::default();
    match (meaning, &call.stands_for) {
        (Meaning::Source(source), _) if let Ok(expansion) = outline_in_place(&source) => {
            return Ok(expansion);
        }
        (Meaning::File(path), Syntax::Items) => {
            let include = place.enter(&folder_of(file).join(path), call.position, context)?;
            outcome.include = Some(include);
            return Ok(outcome);
        }
        (_, Syntax::Type(_)) => {}
        // The macro could not be expanded, so its input is read as it is. Many macros, such as
        // `pin_project!`, take ordinary items and keep them.
        _ => outcome = outline_in_place(&plain_input()).unwrap_or_default(),
    }
    outcome.is_unexpanded = true;
    Ok(outcome)
}

fn outline(context: &Context, file: &Path, text: &str) -> Result<Outcome, Fault> {
    Ok(Outcome {
        items: parse::parse(&context.cfg, context.edition, file, text)?,
        bytes: text.len(),
        ..Outcome::default()
    })
}
