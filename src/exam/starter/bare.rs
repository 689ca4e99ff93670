//! A starter that gives only the names that are required, as an exam on paper does.

use std::collections::BTreeSet;

use syn::spanned::Spanned;
use syn::{Item, Visibility};

use crate::exam::assignment::Assignment;
use crate::exam::syntax::{self, folder_of_modules};
use crate::exam::tree::{Tree, file_name};

/// The starter's files, in which each file that the student must write is replaced by a list of the
/// required names.
pub fn bare(assignment: &Assignment) -> anyhow::Result<Tree> {
    let (guided, unlisted) = (
        &assignment.starter.files,
        &assignment.settings.starter.unlisted,
    );
    let mut files = guided.clone();
    for (path, source) in guided
        .sources()
        .filter(|it| assignment.settings.is_handed_in(it.0))
    {
        if answers(assignment).contains(path) {
            files.insert(path, names_only(path, source, assignment)?);
        } else {
            files.insert(path, without_exports(source, unlisted));
        }
    }
    Ok(files)
}

/// The root file to use when a student did not hand in the file `root`. It works for an answer that
/// began from the usual starter or from a `--bare` one.
pub fn open_root(assignment: &Assignment, root: &str) -> String {
    let source = assignment.starter.files.text(root).unwrap_or_default();
    let unlisted = &assignment.settings.starter.unlisted;
    let mut text = without_exports(source, unlisted);
    for path in answers(assignment)
        .into_iter()
        .filter(|_| !unlisted.is_empty())
    {
        let module = file_name(folder_of_modules(path, false));
        if source.contains(&format!("mod {module};")) {
            text += &format!("pub use self::{module}::*;\n");
        }
    }
    text
}

fn answers(assignment: &Assignment) -> BTreeSet<&str> {
    assignment
        .starter
        .blanked
        .iter()
        .map(|it| it.file.as_str())
        .collect()
}

/// The bare version of `source`: its title, its modules and exports, and the names of its public
/// items.
fn names_only(path: &str, source: &str, assignment: &Assignment) -> anyhow::Result<String> {
    let title = source.lines().next().filter(|line| line.starts_with("//!"));
    let mut text = title
        .map(|title| format!("{title}\n\n"))
        .unwrap_or_default();
    let mut names = String::new();
    for item in syntax::parse(path, source)?.items {
        let (visibility, keyword, name) = match &item {
            Item::Mod(it) if it.content.is_some() => (&it.vis, "mod", &it.ident),
            Item::Mod(_)
            | Item::Use(syn::ItemUse {
                vis: Visibility::Public(_),
                ..
            }) => {
                text.extend([&source[item.span().byte_range()], "\n"]);
                continue;
            }
            Item::Const(it) => (&it.vis, "const", &it.ident),
            Item::Enum(it) => (&it.vis, "enum", &it.ident),
            Item::Fn(it) => (&it.vis, "fn", &it.sig.ident),
            Item::Struct(it) => (&it.vis, "struct", &it.ident),
            Item::Trait(it) => (&it.vis, "trait", &it.ident),
            Item::Type(it) => (&it.vis, "type", &it.ident),
            _ => continue,
        };
        let is_listed = !assignment
            .settings
            .starter
            .unlisted
            .contains(&name.to_string());
        if is_listed && matches!(visibility, Visibility::Public(_)) {
            names += &format!("// - `pub {keyword} {name}`\n");
        }
    }

    if assignment.settings.folder() != "src" && file_name(path) != "mod.rs" {
        text += "// Import what mod.rs exports with `use super::{...};`.\n//\n";
    }
    Ok(format!(
        "{text}// Write these here. README.md lists their methods.\n{names}"
    ))
}

fn without_exports(source: &str, names: &[String]) -> String {
    let without = |line: String, name: &String| match line.trim_end() {
        whole if whole.ends_with(&format!("::{name};")) => String::new(),
        _ => line
            .replace(&format!(", {name},"), ",")
            .replace(&format!(", {name}}}"), "}")
            .replace(&format!("{{{name}, "), "{"),
    };
    let edited = |line: &str| match line.starts_with("pub use ") {
        true => names.iter().fold(line.to_owned(), without),
        false => line.to_owned(),
    };
    source.split_inclusive('\n').map(edited).collect()
}
