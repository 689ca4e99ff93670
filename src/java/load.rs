//! From a path to a resolved [`Program`]: files are found, parsed on every core, and put together.

use std::collections::HashMap;

use encoding_rs::UTF_8;

use super::program::{Class, ClassId, Program, UnitId};
use super::project::encoding;
use super::project::roles;
use super::project::{self, SourceFile};
use super::resolve;
use super::syntax::{self, Depth, Nest, Parsed, Undecoded};
use crate::support::parallel;
use crate::uml::problem::position_of;
use crate::uml::{Error, Fault, Source, Warning};
use std::path::PathBuf;

/// In a project of up to this size, the bodies of methods are checked for syntax errors too. That
/// takes about a twentieth of a second.
const SMALL_PROJECT_BYTES: u64 = 1 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Diagram,
    /// Each file keeps its syntax tree, so that the bodies of its methods can be read.
    Translation,
}

pub fn load(source: &Source, purpose: Purpose) -> Result<(Program, Vec<Warning>), Error> {
    load_with(source, purpose, &[])
}

/// Like [`load`], for a program that also has these `supplied` files, each with its text.
pub fn load_with(
    source: &Source,
    purpose: Purpose,
    supplied: &[(PathBuf, String)],
) -> Result<(Program, Vec<Warning>), Error> {
    let (files, mut faults) = project::files(&source.path)?;
    let is_small = files.iter().map(|file| file.size).sum::<u64>() <= SMALL_PROJECT_BYTES;
    let depth = if is_small || source.check_bodies {
        Depth::Bodies
    } else {
        Depth::Declarations
    };
    let named = source
        .encoding
        .as_deref()
        .map(encoding::named)
        .transpose()?;
    let parse = |file: &SourceFile| {
        let bytes = file.read()?;
        let (mut text, mut has_errors) = encoding::decode(&bytes, UTF_8);
        // The named encoding is for the files that are not UTF-8. A file that is partly so could be either.
        if let Some(named) = named.filter(|_| has_errors) {
            if syntax::is_utf8_but_for_comments(&text) {
                let message =
                    "the code is UTF-8, but a comment is not; save the file in one encoding";
                return Err(Fault::new(&file.path, None, message));
            }
            (text, has_errors) = encoding::decode(&bytes, named);
        }
        let text = encoding::unescape(text);
        let undecoded = has_errors.then(|| syntax::undecoded(&text)).flatten();
        let undecoded = undecoded.map(|(place, at)| (place, position_of(&text, at)));
        let parsed = match purpose {
            Purpose::Diagram => syntax::parse(&file.path, &text, depth),
            Purpose::Translation => syntax::parse_whole(&file.path, text),
        };
        Ok((parsed, undecoded))
    };

    let (mut parsed, mut garbled) = (Vec::new(), None);
    for (file, result) in files.iter().zip(parallel::map(&files, parse)) {
        match result {
            Ok((result, undecoded)) => {
                match (undecoded, purpose) {
                    (Some((Undecoded::Code, at)), _)
                    | (Some((Undecoded::Literal, at)), Purpose::Translation) => {
                        let name = named.map_or("UTF-8", |encoding| encoding.name());
                        let message = format!(
                            "this is not {name}; name the encoding of the source, as in --encoding windows-1252"
                        );
                        return Err(Error::Input(Fault::new(&file.path, Some(at), message)));
                    }
                    // Only a translation keeps the comments.
                    (Some(_), Purpose::Translation) => garbled = garbled.or(Some(&file.path)),
                    _ => {}
                }
                parsed.push((file, result));
            }
            Err(fault) => faults.push(fault),
        }
    }
    let mut assembler = Assembler {
        faults,
        ..Assembler::default()
    };
    let mut wanted = roles::wanted(source, parsed)?;
    // Of two classes with the same name, the first is kept. So a file that is named after its class
    // comes first: `Game.java` comes before `Game - Copy.java`.
    wanted.sort_by_key(|it| {
        let stem = it.unit.path.file_stem().unwrap_or_default();
        !it.types
            .iter()
            .any(|nest| stem == nest.declared.name.as_str())
    });
    for (path, text) in supplied {
        let mut parsed = syntax::parse_whole(path, text.clone());
        parsed.unit.is_supplied = true;
        wanted.push(parsed);
    }
    for Parsed { unit, types, fault } in wanted {
        assembler.faults.extend(fault);
        let unit = assembler.program.units.alloc(unit);
        for nest in types {
            assembler.add(unit, None, nest);
        }
    }

    let Assembler {
        mut program,
        mut faults,
        ..
    } = assembler;
    // If no class could be read, there is nothing to draw, so the first fault is an error.
    if program.classes.is_empty() && !faults.is_empty() {
        return Err(Error::Input(faults.remove(0)));
    }
    faults.extend(resolve::resolve(&mut program));
    let mut warnings: Vec<_> = faults.into_iter().map(Warning::Skipped).collect();
    warnings.extend(garbled.map(|path| Warning::GuessedEncoding(path.display().to_string())));
    Ok((program, warnings))
}

#[derive(Default)]
struct Assembler {
    program: Program,
    faults: Vec<Fault>,
    /// The file that declares each class, by the full name of the class.
    taken: HashMap<String, UnitId>,
}

impl Assembler {
    fn add(&mut self, unit: UnitId, outer: Option<ClassId>, Nest { declared, inner }: Nest) {
        let units = &self.program.units;
        let mut names = match outer {
            Some(outer) => self.program.full_name(outer),
            None => units[unit].package.iter().map(String::as_str).collect(),
        };
        names.push(&declared.name);
        let name = names.join(".");
        if let Some(&first) = self.taken.get(&name) {
            let message = format!(
                "`{name}` is already declared in {}, so this one is left out. Rename one, or name \
                 the folder of just one project",
                units[first].path.display()
            );
            return self
                .faults
                .push(Fault::new(&units[unit].path, declared.position, message));
        }
        self.taken.insert(name, unit);
        let id = self.program.classes.alloc(Class {
            unit,
            outer,
            declared,
        });
        for nest in inner {
            self.add(unit, Some(id), nest);
        }
    }
}
