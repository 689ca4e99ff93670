//! From Rust items to the files of a crate.

mod helper_module;
#[cfg(test)]
#[expect(
    dead_code,
    reason = "they are text for other crates, and are compiled here to be linted"
)]
#[allow(
    clippy::missing_const_for_thread_local,
    reason = "clippy says this wrongly for Windows"
)]
mod helpers;
mod imports;
mod layout;

use std::collections::{BTreeMap, BTreeSet};

use super::analysis::Facts;
use super::ir::*;
use super::lower::{Item, Lowering, MainCall, comment, paths, without_prefix, words};
use crate::java::program::Program;
use helper_module::helper_module;
use imports::Importer;
pub use imports::with_grouped_imports;
pub use layout::Place;
use layout::root_folder;

/// Texts by their paths inside the crate.
pub type Files = BTreeMap<String, String>;

pub struct Printed {
    pub files: Files,
    pub places: BTreeMap<ClassId, Place>,
    /// For each file, where its pieces start, in order.
    pieces: BTreeMap<String, Vec<Piece>>,
}

/// A member or an item, as it is in a file.
#[derive(Debug, Clone)]
pub struct Piece {
    start: usize,
    pub method: Option<MethodId>,
    /// What to leave out if it cannot be made to compile.
    pub code: String,
}

impl Printed {
    pub fn piece_at(&self, file: &str, byte: usize) -> Option<&Piece> {
        self.pieces.get(file)?.iter().rfind(|it| it.start <= byte)
    }

    fn add_module(
        &mut self,
        file: String,
        head: String,
        items: &[Item],
        left_out: &BTreeSet<String>,
    ) {
        let (mut text, mut pieces) = (head, Vec::new());
        for item in items {
            let first = &item.pieces[0].1;
            for (at, (method, code)) in item.pieces.iter().enumerate() {
                // If the head of an item is left out, its closing brace must be left out too.
                let key = if at > 0 && method.is_none() {
                    first
                } else {
                    code
                };
                pieces.push(Piece {
                    start: text.len(),
                    method: *method,
                    code: key.clone(),
                });
                text += &match left_out.contains(key) || left_out.contains(first) {
                    true if key == code => {
                        comment("//", &format!("This does not compile yet:\n{code}"))
                    }
                    true => comment("//", code),
                    false => format!("{code}\n"),
                };
            }
            text.push('\n');
        }
        self.files.insert(file.clone(), text);
        self.pieces.insert(file, pieces);
    }

    /// Declares the module at `path` in the file of each module around it.
    fn declare(&mut self, is_test: bool, path: &[String]) {
        for (depth, name) in path.iter().enumerate() {
            let parent = match (depth, is_test) {
                (0, true) => "main".to_owned(),
                (0, false) => "lib".to_owned(),
                _ => format!("{}/mod", path[..depth].join("/")),
            };
            let text = self
                .files
                .entry(format!("{}/{parent}.rs", root_folder(is_test)))
                .or_default();
            let line = format!("{}mod {name};\n", if is_test { "" } else { "pub " });
            if !text.contains(&line) {
                *text += &line;
            }
        }
    }
}

/// Writes the files of the crate. `left_out` has the pieces that are to be written as comments.
pub fn print(
    name: &str,
    program: &Program,
    facts: &Facts,
    lowering: &Lowering,
    left_out: &BTreeSet<String>,
) -> Printed {
    let places = layout::places(program, facts, lowering);
    let importer = Importer::new(name, facts, lowering, &places, left_out);
    let root = (
        "src/lib.rs".to_owned(),
        "//! Ported from Java. README.md says what each class became, and what is left to do.\n\n"
            .to_owned(),
    );
    let mut printed = Printed {
        files: Files::from([root]),
        places: places.clone(),
        pieces: BTreeMap::new(),
    };
    let code_of = |items: &[Item]| {
        String::from_iter(
            items
                .iter()
                .flat_map(|it| &it.pieces)
                .map(|(_, code)| format!("{code}\n")),
        )
    };

    let mut all_code = String::new();
    for (&class, items) in &lowering.modules {
        let (place, code) = (&places[&class], code_of(items));
        let shorten = |(method, piece): &(_, String)| {
            (*method, without_prefix(piece, &facts.names.modules[&class]))
        };
        let items = Vec::from_iter(items.iter().map(|it| Item {
            pieces: it.pieces.iter().map(shorten).collect(),
        }));
        printed.add_module(
            place.file(),
            importer.lines_for(&code, Some(class)),
            &items,
            left_out,
        );
        printed.declare(place.is_test, &place.path);
        all_code += &code;
    }
    if words(&all_code).iter().any(|it| it == "Error") {
        let code = code_of(&lowering.error_items);
        printed.add_module(
            "src/error.rs".to_owned(),
            importer.lines_for(&code, None),
            &lowering.error_items,
            left_out,
        );
        printed.declare(false, &["error".to_owned()]);
        all_code += &code;
    }
    let helpers = helper_module(
        paths(&all_code)
            .into_iter()
            .filter(|(module, _)| module == "java")
            .map(|(_, name)| name)
            .collect(),
    );
    if !helpers.is_empty() {
        printed.files.insert(
            "src/java.rs".to_owned(),
            format!("//! What Java's library does differently from Rust's.\n\n{helpers}\n"),
        );
        printed.declare(false, &["java".to_owned()]);
    }
    let programs = programs(name, facts, lowering, &places);
    let manifest = manifest(
        name,
        programs.len() > 1,
        words(&all_code).iter().any(|it| it == "dyn_clone"),
    );
    printed.files.extend(
        programs
            .into_iter()
            .chain([("Cargo.toml".to_owned(), manifest)]),
    );
    printed
}

/// A file for each `main`. `cargo run` starts the `main` of a class called `Main`, or else the
/// first one.
fn programs(
    name: &str,
    facts: &Facts,
    lowering: &Lowering,
    places: &BTreeMap<ClassId, Place>,
) -> Vec<(String, String)> {
    let world = &facts.world;
    let place = |method: &Method| &places[&world.classes[method.class].outermost];
    let mut mains = Vec::from_iter(
        world
            .methods
            .iter()
            .filter(|(_, it)| it.role == Role::Main && !place(it).is_test),
    );
    mains.sort_by_key(|(_, it)| world.classes[it.class].name != "Main");
    let program = |(at, (id, method)): (usize, (MethodId, &Method))| {
        let MainCall { call, is_fallible } = lowering.main_calls.get(&id)?;
        let call = format!("{name}::{}::{call}", place(method).path.join("::"));
        let code = match is_fallible {
            true => format!("fn main() -> Result<(), {name}::error::Error> {{\n{call}\n}}\n"),
            false => format!("fn main() {{\n{call};\n}}\n"),
        };
        let own_name = super::analysis::names::snake(&facts.names.types[&method.class]);
        Some((
            if at == 0 {
                "src/main.rs".to_owned()
            } else {
                format!("src/bin/run_{own_name}.rs")
            },
            code,
        ))
    };
    mains.into_iter().enumerate().filter_map(program).collect()
}

fn manifest(name: &str, has_several_programs: bool, uses_dyn_clone: bool) -> String {
    let default_run = if has_several_programs {
        format!("default-run = \"{name}\"\n")
    } else {
        String::new()
    };
    let dependencies = if uses_dyn_clone {
        "dyn-clone = \"1\"\n"
    } else {
        ""
    };
    format!(
        "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2024\"\n{default_run}\n\
         [lib]\n# An example in a comment is still Java.\ndoctest = false\n\n\
         [dependencies]\n{dependencies}\n\
         # Java's integers wrap around in silence. Here that stops the program, so that you can decide.\n\
         [profile.release]\noverflow-checks = true\n\n\
         # Java compiles `1 / 0`, and fails only when that runs.\n\
         [lints.rust]\narithmetic_overflow = \"warn\"\nunconditional_panic = \"warn\"\n\n[workspace]\n"
    )
}
