//! The paths that a Rust file names, read from its syntax.

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, Macro, UseTree, Visibility};

/// Every path in `code`, which is the file of `module`. Those into the crate start with `crate`.
///
/// A `use` list gives one path for each name, and a glob gives the module that it opens. A macro's
/// own name ends in `!`.
pub fn named_in(code: &str, module: &str) -> Vec<String> {
    let mut reader = Reader {
        module: module.split("::").map(str::to_owned).collect(),
        paths: Vec::new(),
    };
    reader.visit_file(&syn::parse_file(code).expect("the file is Rust"));
    reader.paths
}

/// Whether `path` is `module`, or something inside it.
pub fn is_within(path: &str, module: &str) -> bool {
    let rest = path.strip_prefix(module);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

struct Reader {
    module: Vec<String>,
    paths: Vec<String>,
}

impl Reader {
    fn note(&mut self, segments: &[String]) {
        let is_relative = matches!(segments[0].as_str(), "self" | "super");
        let mut path = if is_relative {
            self.module.clone()
        } else {
            Vec::new()
        };
        for segment in segments {
            match segment.as_str() {
                "self" => {}
                "super" => drop(path.pop()),
                _ => path.push(segment.clone()),
            }
        }
        self.paths.push(path.join("::"));
    }

    fn read_use(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(step) => self.read_use(&with(&step.ident), &step.tree),
            UseTree::Name(leaf) => self.note(&with(&leaf.ident)),
            UseTree::Rename(leaf) => self.note(&with(&leaf.ident)),
            UseTree::Glob(_) => self.note(prefix),
            UseTree::Group(group) => group
                .items
                .iter()
                .for_each(|tree| self.read_use(prefix, tree)),
        }
    }

    /// The arguments of a macro are only tokens. Names that are joined by `::` make a path.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let mut runs: Vec<Vec<String>> = Vec::new();
        let mut colons = 0;
        for token in tokens {
            match (&token, runs.last_mut()) {
                (TokenTree::Ident(name), Some(run)) if colons == 2 => run.push(name.to_string()),
                (TokenTree::Ident(name), _) => runs.push(vec![name.to_string()]),
                (TokenTree::Punct(mark), _) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                (TokenTree::Group(group), _) => {
                    self.read_tokens(group.stream());
                    runs.push(Vec::new());
                }
                _ => runs.push(Vec::new()),
            }
            colons = 0;
        }
        for run in runs.iter().filter(|run| run.len() > 1) {
            self.note(run);
        }
    }
}

impl Visit<'_> for Reader {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.read_use(&[], &item.tree);
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        self.module.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments: Vec<_> = path
            .segments
            .iter()
            .map(|step| step.ident.to_string())
            .collect();
        // A single name is a local one, or was brought in by a `use`.
        if segments.len() > 1 {
            self.note(&segments);
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        let name = call.path.get_ident().map(|name| format!("{name}!"));
        // These two macros contain code that we generate for another crate, so their paths are not
        // ours.
        if !matches!(name.as_deref(), Some("quote!" | "parse_quote!")) {
            self.read_tokens(call.tokens.clone());
        }
        self.paths.extend(name);
        self.visit_path(&call.path);
    }

    /// `pub(super)` names a module without using it.
    fn visit_visibility(&mut self, _: &Visibility) {}
}
