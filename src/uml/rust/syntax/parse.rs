//! From the text of one file to its outline.

use std::path::Path;

use super::cfg::Cfg;
use super::strip::strip_parameters;
use super::{items, old_syntax, skim, type_expr};
use crate::support::nesting::{MAX_CHAIN, MAX_DEPTH, too_deep_at};
use crate::uml::Fault;
use crate::uml::problem::position_of;
use crate::uml::rust::manifest::Edition;
use crate::uml::rust::outline::Item;

/// Outlines `text`, which came from `file`. The bodies of functions are not parsed.
pub fn parse(cfg: &Cfg, edition: Edition, file: &Path, text: &str) -> Result<Vec<Item>, Fault> {
    match syntax_tree(edition, file, &skim::skim(text)) {
        Ok(mut tree) => {
            strip_parameters(cfg, &mut tree);
            Ok(items::of_file(cfg, &tree))
        }
        // Skimming changes the columns, so the error's place is taken from the original text.
        Err(fault) => Err(check_syntax(edition, file, text).err().unwrap_or(fault)),
    }
}

/// Parses all of `text`, the bodies of functions too.
pub fn check_syntax(edition: Edition, file: &Path, text: &str) -> Result<(), Fault> {
    syntax_tree(edition, file, text).map(drop)
}

fn syntax_tree(edition: Edition, file: &Path, text: &str) -> Result<syn::File, Fault> {
    if let Some(offset) = too_deep_at(text) {
        let message = format!(
            "the code is nested too deeply: the limits are {MAX_DEPTH} open brackets and \
             {MAX_CHAIN} chained operators. Break it up"
        );
        return Err(Fault::new(file, Some(position_of(text, offset)), message));
    }
    let parsed = syn::parse_file(text).or_else(|error| match edition {
        Edition::Of2021 | Edition::Later => Err(error),
        Edition::Of2015 | Edition::Of2018 => syn::parse_file(&old_syntax::modernise(text)),
    });
    parsed.map_err(|error| {
        let cause = match error.to_string() {
            lexing if lexing.contains("into token stream") => {
                "a bracket, quote or comment is unmatched, or a character is not Rust".to_owned()
            }
            parsing => parsing,
        };
        // syn gives no position for an unexpected end of the file.
        let position = match error.span().byte_range() {
            range if range.end == 0 && cause.contains("end of input") => {
                position_of(text, text.trim_end().len())
            }
            _ => type_expr::position(error.span()),
        };
        let message = format!("the file does not parse ({cause}). `cargo check` gives more detail");
        Fault::new(file, Some(position), message)
    })
}
