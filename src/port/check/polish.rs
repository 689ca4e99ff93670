//! Takes a crate that compiles, and edits it until clippy has no warnings.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use syn::spanned::Spanned;

use super::compiler::Compiler;
use super::grouping::keeps_grouping;
use crate::port::package::Files;
use crate::scaffold::diagnostic::{Applicability, Diagnostic, Level, Span};

/// The most times that advice is applied. Following one suggestion often makes clippy give another.
const ROUNDS: usize = 8;

/// The lints whose advice is not followed, because it could change the meaning. It could change
/// when a borrow of a cell ends, the order of evaluation, or the value of a number.
#[rustfmt::skip]
const NOT_FOLLOWED: [&str; 11] = [
    "clippy::unnecessary_literal_unwrap",
    "unused_braces", "clippy::let_and_return", "clippy::blocks_in_conditions", "clippy::assign_op_pattern",
    "clippy::manual_clamp", "clippy::manual_midpoint", "clippy::manual_swap", "clippy::to_string_in_format_args",
    "clippy::manual_div_ceil", "clippy::identity_op",
];

/// Clippy marks the advice of these lints as uncertain, but only because it might not compile. We
/// check that it compiles, so we can follow it.
const FOLLOWED_ANYWAY: [&str; 2] = [
    "clippy::new_without_default",
    "clippy::redundant_iter_cloned",
];

type Edits = BTreeMap<String, Vec<(Range<usize>, String)>>;

/// What one diagnostic asks for, in one file.
struct Suggestion<'a> {
    lint: &'a str,
    file: &'a str,
    changes: Vec<(Range<usize>, String)>,
}

pub fn polish(
    compiler: &mut Compiler,
    mut files: Files,
    mut found: Vec<Diagnostic>,
) -> anyhow::Result<Files> {
    // Pairs of a file and a lint whose advice made that file fail to compile.
    let mut refused = BTreeSet::new();
    for _ in 0..ROUNDS {
        let mut chosen: Vec<Suggestion> = Vec::new();
        for new in found.iter().filter_map(|it| suggestion(it, &files)) {
            if !refused.contains(&(new.file.to_owned(), new.lint.to_owned()))
                && !chosen.iter().any(|old| old.overlaps(&new))
            {
                chosen.push(new);
            }
        }
        if chosen.is_empty() {
            break;
        }
        let mut edits = Edits::new();
        for it in &chosen {
            edits
                .entry(it.file.to_owned())
                .or_default()
                .extend(it.changes.clone());
        }
        let draft = edited(&files, edits);
        let next = compiler.diagnostics(&draft)?;
        let errors = Vec::from_iter(
            next.iter()
                .filter(|it| super::is_error(it))
                .filter_map(Diagnostic::place),
        );
        for error in &errors {
            let nearest = chosen.iter().min_by_key(|it| {
                (
                    it.file != error.file_name,
                    it.changes[0].0.start.abs_diff(error.byte_start),
                )
            });
            refused.extend(nearest.map(|it| (it.file.to_owned(), it.lint.to_owned())));
        }
        if errors.is_empty() {
            (files, found) = (draft, next);
        }
    }
    // This lint reports only braces that are on one line, and rustfmt may split that line. So
    // format first, and then ask again.
    if found.iter().any(|it| it.name() == "unused_braces") {
        files = compiler.formatted(&files)?;
        found = compiler.diagnostics(&files)?;
    }
    // This may take two passes. A denied lint stops the library from compiling, and then clippy
    // reports nothing about the tests.
    for _ in 0..2 {
        let is_complete = found.iter().all(|it| it.level != Level::Error);
        files = edited(&files, expectations(&files, &found));
        if is_complete {
            break;
        }
        found = compiler.diagnostics(&files)?;
    }
    for text in files.values_mut() {
        *text = with_grouped_imports(text);
    }
    compiler.formatted(&files)
}

fn suggestion<'a>(diagnostic: &'a Diagnostic, files: &Files) -> Option<Suggestion<'a>> {
    let (lint, place) = (diagnostic.name(), diagnostic.place()?);
    let is_sure = |help: &&Diagnostic| {
        let is_marked = help
            .spans
            .iter()
            .all(|it| it.suggestion_applicability == Some(Applicability::MachineApplicable));
        !help.spans.is_empty()
            && (is_marked
                || FOLLOWED_ANYWAY.contains(&lint)
                || lint == "unused_variables" && help.message.contains("underscore"))
    };
    let changes = match lint {
        _ if NOT_FOLLOWED.contains(&lint) => return None,
        // For an unused trait, rustc suggests no edit. We can remove the whole `use`, because each
        // of our imports has a line of its own.
        "unused_imports" => {
            let start = files.get(&place.file_name)?[..place.byte_start].rfind("use ")?;
            vec![(start..place.byte_end + ";\n".len(), String::new())]
        }
        _ => {
            let spans = &diagnostic.children.iter().find(is_sure)?.spans;
            let change = |it: &Span| {
                let (text, range) = (files.get(&it.file_name)?, it.byte_start..it.byte_end);
                let new = it
                    .suggested_replacement
                    .as_ref()
                    .filter(|_| it.file_name == place.file_name)?;
                keeps_grouping(text, &range, new).then(|| (range, new.clone()))
            };
            spans.iter().map(change).collect::<Option<_>>()?
        }
    };
    Some(Suggestion {
        lint,
        file: &place.file_name,
        changes,
    })
}

impl Suggestion<'_> {
    fn overlaps(&self, other: &Self) -> bool {
        let meet = |a: &Range<usize>, b: &Range<usize>| {
            a.start == b.start || a.start < b.end && b.start < a.end
        };
        self.file == other.file
            && self
                .changes
                .iter()
                .any(|(a, _)| other.changes.iter().any(|(b, _)| meet(a, b)))
    }
}

/// Edits that put an `#[expect]` on the smallest item around each warning that is left.
fn expectations(files: &Files, found: &[Diagnostic]) -> Edits {
    let mut lints = BTreeMap::<_, BTreeMap<_, BTreeSet<_>>>::new();
    let mut items = BTreeMap::new();
    for diagnostic in found
        .iter()
        .filter(|it| !it.name().is_empty() && it.name() != "unfulfilled_lint_expectations")
    {
        let Some((place, text)) = diagnostic
            .place()
            .and_then(|it| Some((it, files.get(&it.file_name)?)))
        else {
            continue;
        };
        let ranges = items
            .entry(&place.file_name)
            .or_insert_with(|| item_ranges(text));
        if let Some(item) = ranges.iter().rfind(|it| it.contains(&place.byte_start)) {
            lints
                .entry(place.file_name.clone())
                .or_default()
                .entry(item.start + length_of_docs(&text[item.clone()]))
                .or_default()
                .insert(diagnostic.name());
        }
    }
    let attribute = |(at, names): (usize, BTreeSet<&str>)| {
        (
            at..at,
            format!("#[expect({})]\n", Vec::from_iter(names).join(", ")),
        )
    };
    lints
        .into_iter()
        .map(|(file, items)| (file, items.into_iter().map(attribute).collect()))
        .collect()
}

fn length_of_docs(item: &str) -> usize {
    let docs = item
        .split_inclusive('\n')
        .take_while(|it| it.trim_start().starts_with("///"));
    docs.map(str::len).sum()
}

/// The byte range of each item in `text`, followed by the ranges of that item's members.
fn item_ranges(text: &str) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    for item in syn::parse_file(text).map(|it| it.items).unwrap_or_default() {
        let whole = item.span().byte_range();
        match &item {
            // An attribute of a `thread_local!` belongs on the `static` inside it.
            syn::Item::Macro(it) if it.mac.path.is_ident("thread_local") => {
                ranges.push(it.mac.tokens.span().byte_range())
            }
            syn::Item::Impl(it) => ranges.extend(
                [whole]
                    .into_iter()
                    .chain(it.items.iter().map(|it| it.span().byte_range())),
            ),
            syn::Item::Trait(it) => ranges.extend(
                [whole]
                    .into_iter()
                    .chain(it.items.iter().map(|it| it.span().byte_range())),
            ),
            _ => ranges.push(whole),
        }
    }
    ranges
}

fn edited(files: &Files, edits: Edits) -> Files {
    let mut files = files.clone();
    for (path, mut edits) in edits {
        edits.sort_by_key(|(range, _)| range.start);
        if let Some(text) = files.get_mut(&path) {
            for (range, replacement) in edits.into_iter().rev() {
                text.replace_range(range, &replacement);
            }
        }
    }
    files
}

/// `text`, with the imports from each module joined into one `use`. This is done last, because
/// unused imports are removed while each has a line of its own.
fn with_grouped_imports(text: &str) -> String {
    fn import(line: &str) -> Option<(&str, &str)> {
        let path = line.strip_prefix("use ")?.strip_suffix(";\n")?;
        let (module, name) = path.rsplit_once("::")?;
        module.contains("::").then_some((module, name))
    }
    let module = |line| import(line).map(|(module, _)| module);
    let joined = |lines: &[&str]| match import(lines[0]) {
        Some((module, _)) if lines.len() > 1 => {
            let imports = lines.iter().filter_map(|line| import(line));
            let names: Vec<&str> = imports.map(|(_, name)| name).collect();
            format!("use {module}::{{{}}};\n", names.join(", "))
        }
        _ => lines.concat(),
    };
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let groups = lines.chunk_by(|one, next| module(one).is_some() && module(one) == module(next));
    groups.map(joined).collect()
}
