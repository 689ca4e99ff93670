//! One independent piece of reading: a file to parse, or a macro call to expand.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::place::Place;
use crate::uml::files::{self, folder_of};
use crate::uml::rust::macros::known::{Meaning, meaning};
use crate::uml::rust::macros::rules;
use crate::uml::rust::manifest::Edition;
use crate::uml::rust::outline::{Item, MacroCall};
use crate::uml::rust::syntax::cfg::Cfg;
use crate::uml::rust::syntax::parse;
use crate::uml::{Error, Fault};

/// What every job of one reading shares.
#[derive(Debug)]
pub struct Context {
    pub cfg: Cfg,
    pub edition: Edition,
    /// Files changed since then have their functions' bodies checked for syntax errors too.
    pub check_bodies_since: Option<SystemTime>,
    /// The only folder that may be read.
    pub confine_to: Option<PathBuf>,
}

#[derive(Debug)]
pub enum Job {
    File(Place),
    /// A call, with the macro's rules if the crate defines it.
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
    pub fn run(&self, context: &Context) -> Outcome {
        match self {
            Self::File(place) => read_file(&place.file, context),
            Self::Expand(place, call, rules) => expand(place, call, rules.as_deref(), context),
        }
        .unwrap_or_else(|fault| Outcome {
            fault: Some(fault),
            ..Outcome::default()
        })
    }
}

fn read_file(file: &Path, context: &Context) -> Result<Outcome, Fault> {
    let text = files::read_text(file).map_err(|error| match error {
        Error::Input(fault) => fault,
        other => Fault::new(file, None, other.to_string()),
    })?;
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
    let meaning = match rules {
        Some(rules) => rules::expand(rules, &call.input).map_or(Meaning::Unknown, Meaning::Source),
        None => meaning(&context.cfg, &call.name, &call.input),
    };
    // Members cannot be parsed alone, so they get an `impl` or a trait of their own.
    let outline_in_place = |source: &str| match &call.header {
        Some(header) => outline(context, &place.file, &format!("{header} {{ {source} }}")),
        None => outline(context, &place.file, source),
    };
    let expansion = match meaning {
        Meaning::Source(source) => outline_in_place(&source).ok(),
        Meaning::File(path) => {
            let include =
                place.enter(&folder_of(&place.file).join(path), call.position, context)?;
            Some(Outcome {
                include: Some(include),
                ..Outcome::default()
            })
        }
        Meaning::Unknown => None,
    };
    // Many macros, such as `pin_project!`, wrap ordinary items and keep them as they are.
    Ok(expansion.unwrap_or_else(|| Outcome {
        is_unexpanded: true,
        ..outline_in_place(&call.input).unwrap_or_default()
    }))
}

fn outline(context: &Context, file: &Path, text: &str) -> Result<Outcome, Fault> {
    Ok(Outcome {
        items: parse::parse(&context.cfg, context.edition, file, text)?,
        bytes: text.len(),
        ..Outcome::default()
    })
}
