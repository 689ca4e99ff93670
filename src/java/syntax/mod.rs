//! From the text of one file to its declarations. Only this module knows tree-sitter.

mod declarations;
mod local_classes;
mod members;
mod node;
mod scanner;
mod skim;
mod types;

use std::cmp::Reverse;
use std::iter;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use tree_sitter::{ParseOptions, Parser, Tree};

use super::program::{Declaration, Unit};
use crate::uml::Fault;
use crate::uml::problem::position_of;
pub use node::Node;
use scanner::Scanner;
pub use types::type_of;

/// The most brackets that may be open at once, in a declaration or in a type.
const MAX_DEPTH: usize = 256;
/// The deepest nesting of statements and expressions that a translation accepts.
const MAX_BODY_DEPTH: usize = 400;
/// The time limit for parsing one file. The parser's recovery from errors can take very long in a
/// large file that is not Java at all.
const MAX_TIME: Duration = Duration::from_secs(10);

/// What could be read of a file, and the first thing that is wrong with it.
pub struct Parsed {
    pub unit: Unit,
    pub types: Vec<Nest>,
    pub fault: Option<Fault>,
}

/// The text of a file and its whole tree.
#[derive(Debug)]
pub struct Syntax {
    pub text: String,
    tree: Tree,
}

impl Syntax {
    pub fn root(&self) -> Node<'_> {
        Node::root(&self.tree, &self.text)
    }
}

/// A type, with the types that are nested in it.
#[derive(Default)]
pub struct Nest {
    pub declared: Declaration,
    pub inner: Vec<Nest>,
}

/// How much of a file is checked for syntax errors.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Declarations,
    Bodies,
}

/// Where a U+FFFD or a NUL stands for bytes that could not be decoded. A later place matters more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Undecoded {
    Comment,
    Literal,
    Code,
}

/// The place of the U+FFFD in `source` that matters most, and the offset of its token.
pub fn undecoded(source: &str) -> Option<(Undecoded, usize)> {
    let mut scanner = Scanner { source, at: 0 };
    let tokens = iter::from_fn(|| scanner.token())
        .filter(|token| token.text.contains([char::REPLACEMENT_CHARACTER, '\0']));
    let places = tokens.map(|token| match token.text.starts_with(['"', '\'']) {
        _ if token.is_comment() => (Undecoded::Comment, token.start),
        true if !token.is_unclosed => (Undecoded::Literal, token.start),
        _ => (Undecoded::Code, token.start),
    });
    places.min_by_key(|&(place, _)| Reverse(place))
}

/// Whether the code of `source` has letters outside ASCII, and all of those were decoded.
pub fn is_utf8_but_for_comments(source: &str) -> bool {
    let mut scanner = Scanner { source, at: 0 };
    let mut code = iter::from_fn(|| scanner.token()).filter(|token| !token.is_comment());
    matches!(undecoded(source), Some((Undecoded::Comment, _)))
        && code.any(|token| !token.text.is_ascii())
}

pub fn parse(path: &Path, text: &str, depth: Depth) -> Parsed {
    let mut parsed = Parsed {
        unit: Unit {
            path: path.to_owned(),
            ..Unit::default()
        },
        types: Vec::new(),
        fault: None,
    };
    let fault = |position, message: String| Some(Fault::new(path, position, message));

    // The bodies are removed first, so that a mistake in one cannot hide the declarations after it.
    let outline = skim::skim(text);
    let Some(tree) = syntax_tree(&outline.text) else {
        let seconds = MAX_TIME.as_secs();
        parsed.fault = fault(
            None,
            format!("the file was not parsed after {seconds} s. Check that it is Java"),
        );
        return parsed;
    };
    let root = Node::root(&tree, &outline.text);
    if let Some(position) = root.too_deep_at(MAX_DEPTH) {
        let message = format!("types are nested past the limit of {MAX_DEPTH}. Flatten them");
        parsed.fault = fault(Some(position), message);
        return parsed;
    }
    let misplaced = declarations::read_file(root, &mut parsed);
    let mut nests: Vec<_> = parsed.types.iter_mut().collect();
    while let Some(Nest { declared, inner }) = nests.pop() {
        let javadoc = outline.javadoc_before(declared.span.start);
        declared.javadoc = javadoc.map_or("", |it| &text[it]).to_owned();
        nests.extend(inner);
    }

    let error = if let Some((offset, cause)) = outline.slip {
        Some((position_of(text, offset), cause.to_owned()))
    } else if depth == Depth::Bodies || !outline.is_balanced || root.has_error() {
        // Skimming changes the columns, so the error's place is taken from the original text.
        let whole = syntax_tree(text);
        let error = whole
            .as_ref()
            .and_then(|tree| Node::root(tree, text).first_error());
        error.or_else(|| root.first_error())
    } else {
        None
    };
    if let Some((position, cause)) = error.or(misplaced) {
        let message = format!("the file does not parse ({cause}). Fix it; javac gives more detail");
        parsed.fault = fault(Some(position), message);
    }
    parsed
}

/// Parses the bodies too, and keeps the syntax tree. A file with a syntax error keeps no tree.
pub fn parse_whole(path: &Path, text: String) -> Parsed {
    let mut parsed = parse(path, &text, Depth::Bodies);
    let Some(tree) = syntax_tree(&text).filter(|_| parsed.fault.is_none()) else {
        return parsed;
    };
    let root = Node::root(&tree, &text);
    if let Some(position) = root.deeper_than(MAX_BODY_DEPTH) {
        let message = format!("the code is nested past the limit of {MAX_BODY_DEPTH}. Break it up");
        parsed.fault = Some(Fault::new(path, Some(position), message));
    }
    parsed.unit.imports.clear();
    declarations::read_file(root, &mut parsed);
    if parsed.fault.is_none() {
        for nest in &mut parsed.types {
            local_classes::add_local_classes(root, nest);
        }
    }
    parsed.unit.syntax = Some(Syntax { text, tree });
    parsed
}

fn syntax_tree(text: &str) -> Option<Tree> {
    let mut parser = Parser::new();
    let java = tree_sitter_java_orchard::LANGUAGE.into();
    parser
        .set_language(&java)
        .expect("the grammar suits this tree-sitter");

    let start = Instant::now();
    let mut progress = |_: &_| {
        if start.elapsed() < MAX_TIME {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let options = ParseOptions::new().progress_callback(&mut progress);
    let mut rest = |at: usize, _| text.as_bytes().get(at..).unwrap_or_default();
    parser.parse_with_options(&mut rest, None, Some(options))
}
