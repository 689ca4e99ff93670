//! The assignment's tests, rewritten so that our harness can call them.
//!
//! The tests are written to disk once, in a folder apart from every submission, so that no
//! student's `include_str!` can read a hidden test. Each line keeps its number, so the line numbers
//! in messages are right.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{ExprPath, ItemFn, ItemMod, Visibility};
use tempfile::TempDir;

use super::sides::Sides;
use crate::exam::assignment::Assignment;
use crate::exam::rubric::Test;
use crate::exam::syntax;
use crate::exam::syntax::{Edits, attribute};
use crate::exam::temporary;
use crate::exam::tree::is_below;

/// What is added to the root of a crate of tests. It must suit every edition.
const MAIN: &str = "

extern crate penguin_harness;

fn main() {
    penguin_harness::main(|name| match name {
        /* arms */
        _ => None,
    });
}
";
/// Each test gets a public function beside it, whose name starts with this prefix.
const CALLER: &str = "penguin_call_";

/// One way to compile the tests.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    /// Whether the program runs the hidden tests. If not, it is made of the starter's files, so it
    /// holds nothing that a student has not seen, and its messages have the student's line numbers.
    pub is_hidden: bool,
    /// Whether the optional methods are renamed in the tests, so that they cannot clash with the
    /// student's own methods.
    pub has_stand_ins: bool,
}

#[derive(Debug)]
pub struct Suites(BTreeMap<Version, (TempDir, Sides)>);

impl Suites {
    pub fn write(assignment: &Assignment) -> anyhow::Result<Self> {
        let has_optional = !assignment.settings.starter.optional_methods.is_empty();
        let mut versions = BTreeSet::new();
        for test in assignment.rubric.tests() {
            versions.extend([false, has_optional].map(|has_stand_ins| Version {
                is_hidden: test.is_hidden,
                has_stand_ins,
            }));
        }
        let write = |version| Ok((version, write_version(assignment, version)?));
        let folders: anyhow::Result<_> = versions.into_iter().map(write).collect();
        folders.map(Self)
    }

    pub fn folder(&self, version: Version) -> &Path {
        let (folder, _) = &self.0[&version];
        folder.path()
    }

    pub fn sides(&self, test: &Test) -> &Sides {
        let (_, sides) = &self.0[&Version {
            is_hidden: test.is_hidden,
            has_stand_ins: false,
        }];
        sides
    }
}

fn write_version(assignment: &Assignment, version: Version) -> anyhow::Result<(TempDir, Sides)> {
    let files = if version.is_hidden {
        &assignment.files
    } else {
        &assignment.starter.files
    };
    let optional = &assignment.settings.starter.optional_methods;
    let (mut written, mut sides) = (assignment.data(version.is_hidden), Sides::default());
    for (path, source) in files.sources().filter(|(path, _)| is_below(path, "tests")) {
        let (file, mut opener) = (syntax::parse(path, source)?, Opener(Edits::default()));
        sides.add_file(path, &file);
        opener.visit_file(&file);
        let mut text = opener.0.apply(source);
        for name in optional.iter().filter(|_| version.has_stand_ins) {
            text = text.replace(name, &format!("stand_in_{name}"));
        }

        let is_here = |test: &&Test| test.suite == path && test.is_hidden == version.is_hidden;
        let arms: String = assignment.rubric.tests().filter(is_here).map(arm).collect();
        if !arms.is_empty() {
            text += &MAIN.replace("/* arms */", &arms);
        }
        written.insert(path, text);
    }
    let folder = temporary::folder()?;
    written.write(folder.path())?;
    Ok((folder, sides))
}

/// `message` without the functions that were added to the lines that it quotes.
pub fn as_written(message: &str) -> String {
    let added = format!("pub fn {CALLER}");
    let cut = |line| str::split_once(line, &added).map_or(line, |(own, _)| own.trim_end());
    message.lines().map(cut).collect::<Vec<_>>().join("\n")
}

fn arm(test: &Test) -> String {
    let (modules, name) = test.path.rsplit_once("::").unwrap_or(("", &test.path));
    let modules = modules
        .split_terminator("::")
        .map(|module| format!("r#{module}::"));
    format!(
        "{:?} => Some((crate::{}{CALLER}{name}, {:?})),\n",
        test.path,
        modules.into_iter().collect::<String>(),
        test.expected_panic
    )
}

/// Makes each test a plain function that the harness can reach.
struct Opener(Edits);

impl Visit<'_> for Opener {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        match &module.vis {
            Visibility::Inherited => self
                .0
                .insert(module.mod_token.span.byte_range().start, "pub "),
            written => self.0.replace(written.span().byte_range(), "pub"),
        }
        visit::visit_item_mod(self, module);
    }

    fn visit_expr_path(&mut self, path: &ExprPath) {
        let names: Vec<_> = path
            .path
            .segments
            .iter()
            .map(|it| it.ident.to_string())
            .collect();
        if let [.., module, name] = &names[..]
            && module == "panic"
            && (name == "set_hook" || name == "take_hook")
        {
            let ours = format!("crate::penguin_harness::{name}");
            self.0.replace(path.span().byte_range(), ours);
        }
    }

    fn visit_item_fn(&mut self, function: &ItemFn) {
        self.visit_block(&function.block);
        if attribute(&function.attrs, "test").is_none() {
            return;
        }
        let mut conditions = String::new();
        for attribute in &function.attrs {
            let (span, path) = (attribute.span(), attribute.path());
            if path.is_ident("cfg") {
                conditions += &quote::quote!(#attribute).to_string();
            } else if ["test", "should_panic", "ignore"]
                .iter()
                .any(|it| path.is_ident(it))
            {
                self.0.replace(
                    span.byte_range(),
                    "\n".repeat(span.end().line - span.start().line),
                );
            }
        }
        let name = &function.sig.ident;
        let call = format!("crate::penguin_harness::Conclusion::conclude({name}())");
        let caller = format!(
            " {conditions} pub fn {CALLER}{}() {{ {call} }}",
            name.unraw()
        );
        self.0
            .insert(function.block.span().byte_range().end, caller);
    }
}
