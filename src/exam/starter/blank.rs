//! Taking the answers out of the solution's source.

use std::ops::Range;

use anyhow::Context;
use quote::ToTokens;
use syn::{Block, Ident, ImplItem, Item, TraitItem};

use super::hints::hint;

/// Not all of `unused`, which would also hide a dropped result or an arm that can never match.
const ALLOW_UNUSED: &str = "\
// Delete this line when the last body is written, to see what rustc thinks of your code.
#![allow(unused_imports, unused_variables, dead_code, reason = \"the bodies are not written\")]";

const BARE_INTRODUCTION: &str = "\
// Import what mod.rs exports with `use super::{...};`.
//
// Write these here. README.md lists their methods.";

/// The structs that hold the solution's fields. No test names them, so the exam does not.
const STATE_STRUCTS: [&str; 2] = ["PenguinState", "FighterState"];

/// The body of a method.
#[derive(Debug)]
pub struct Body {
    /// The method as a learner would name it, such as `FighterPenguin::fmt`.
    method: String,
    /// Its row of the hints. All implementations of a trait share one, such as `impl Display::fmt`.
    pub key: String,
    bytes: Range<usize>,
}

/// `source` with a hint and a `todo!()` in place of each body.
pub fn with_todos(source: &str) -> anyhow::Result<String> {
    let mut text = without_examples(source);
    // From the end, so that the positions of the earlier bodies stay true.
    for Body { method, key, bytes } in bodies(&text)?.into_iter().rev() {
        let hint = hint(&key).with_context(|| format!("the starter has no hint for `{key}`"))?;
        let body = format!("{{\n        // Hint: {hint}\n        todo!(\"{method}\")\n    }}");
        text.replace_range(bytes, &body);
    }
    Ok(text.replacen("\n\n", &format!("\n\n{ALLOW_UNUSED}\n\n"), 1))
}

/// The title of `source`, and the names of the traits and structs that the exam requires of it.
pub fn names_only(source: &str) -> syn::Result<String> {
    let title = source.lines().next().unwrap_or_default();
    let mut text = format!("{title}\n\n{BARE_INTRODUCTION}\n");
    for item in syn::parse_file(source)?.items {
        match item {
            Item::Trait(item) => text += &format!("// - `pub trait {}`\n", item.ident),
            Item::Struct(item) if STATE_STRUCTS.iter().all(|name| item.ident != name) => {
                text += &format!("// - `pub struct {}`\n", item.ident);
            }
            _ => {}
        }
    }
    Ok(text)
}

/// The module's root, without its exports of the [`STATE_STRUCTS`].
pub fn without_state(module: &str) -> String {
    let drop_export = |text: String, name| text.replace(&format!(", {name}"), "");
    STATE_STRUCTS.iter().fold(module.to_owned(), drop_export)
}

/// Cuts each doc comment where its examples begin, since they give answers away.
pub fn without_examples(source: &str) -> String {
    let lines: Vec<&str> = source.lines().collect();
    let mut text = String::new();
    for run in lines.chunk_by(|a, b| doc_text(a).is_some() == doc_text(b).is_some()) {
        let end = match run.iter().position(|line| opens_example(line)) {
            Some(example) => run[..example]
                .iter()
                .rposition(|line| doc_text(line) == Some("")),
            None => None,
        };
        for line in &run[..end.unwrap_or(run.len())] {
            text.extend([line, "\n"]);
        }
    }
    text
}

/// Whether `line` is an example's heading, the end of its introduction, or its fence.
fn opens_example(line: &str) -> bool {
    doc_text(line).is_some_and(|text| {
        text.starts_with("# ") || text.ends_with(':') || text.starts_with("```")
    })
}

fn doc_text(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let text = line.strip_prefix("///").or(line.strip_prefix("//!"))?;
    Some(text.trim())
}

/// The bodies in the traits and impls of `source`, in order.
pub fn bodies(source: &str) -> syn::Result<Vec<Body>> {
    let mut bodies = Vec::new();
    let mut add = |owner: &str, section: &str, name: &Ident, block: &Block| {
        bodies.push(Body {
            method: format!("{owner}::{name}"),
            key: format!("{section}::{name}"),
            bytes: block.brace_token.span.join().byte_range(),
        });
    };
    for item in syn::parse_file(source)?.items {
        match item {
            Item::Trait(item) => {
                let owner = item.ident.to_string();
                for member in &item.items {
                    if let TraitItem::Fn(method) = member
                        && let Some(block) = &method.default
                    {
                        add(&owner, &owner, &method.sig.ident, block);
                    }
                }
            }
            Item::Impl(item) => {
                let owner = item.self_ty.to_token_stream().to_string();
                let section = match &item.trait_ {
                    Some((name, _)) => format!("impl {}", name.to_token_stream()),
                    None => owner.clone(),
                };
                for member in &item.items {
                    if let ImplItem::Fn(method) = member {
                        add(&owner, &section, &method.sig.ident, &method.block);
                    }
                }
            }
            _ => {}
        }
    }
    Ok(bodies)
}
