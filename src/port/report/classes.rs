//! What each class became, and why, in words.

use std::collections::BTreeSet;

use super::holdings::holding;
use super::pairs::{Pair, Pairing};
use super::reasons::Reasons;
use crate::java::program::{Import, Unit};

use crate::port::ir::*;
use crate::port::lower::Unported;
use crate::port::package::Formatted;
use crate::port::rust::{Item, ModuleId, printer};
use crate::port::{Draft, Project};

pub struct ClassReport {
    pub java: String,
    pub rust: String,
    pub file: String,
    pub holding: String,
    family: ClassId,
    pub pairs: Vec<Pair>,
}

impl ClassReport {
    /// How it is held. If an earlier class of its hierarchy is held in the same way, this only names
    /// that class.
    pub fn holding_among(&self, classes: &[Self]) -> String {
        let is_alike = |other: &&Self| other.family == self.family && other.holding == self.holding;
        match classes.iter().find(is_alike) {
            Some(first) if first.java != self.java => format!("Like {}.", first.java),
            _ => self.holding.clone(),
        }
    }
}

/// A member, and a line of the Java that concerns it.
pub struct Note {
    pub subject: String,
    pub place: String,
}

pub fn classes(project: &Project, draft: &Draft, formatted: &Formatted) -> Vec<ClassReport> {
    let facts = &project.facts;
    let pairing = Pairing {
        project,
        modules: &draft.lowering.modules,
        formatted,
        reasons: Reasons::new(project, &draft.plan),
    };
    let report = |(id, class): (ClassId, &Class)| {
        let file = draft.package.layout.file_of_class(class.outermost);
        let (name, structure) = (&facts.names.types[&id], &facts.names.structs[&id]);
        let items = &draft.lowering.modules[&ModuleId::Class(class.outermost)];
        let has_struct = items.iter().any(|item| item.declares_type(structure));
        let rust = match (facts.hierarchy.is_open(id), has_struct) {
            _ if facts.world.is_enum(id) => format!("the enum {name}"),
            (true, true) => format!("the trait {name} and the struct {structure}"),
            (true, false) => format!("the trait {name}"),
            (false, true) => format!("the struct {name}"),
            (false, false) => "a module of functions".to_owned(),
        };
        let has_objects = has_struct || facts.hierarchy.is_open(id) || facts.world.is_enum(id);
        let holding = if has_objects {
            holding(project, &draft.plan, id)
        } else {
            "It has no objects.".to_owned()
        };
        let classes = class
            .merged
            .iter()
            .map(|merged| merged.interface)
            .chain([id]);
        let java: Vec<String> = classes
            .map(|class| project.program.full_name(class).join("."))
            .collect();
        ClassReport {
            java: java.join(" and "),
            rust,
            file,
            holding,
            family: facts.hierarchy.family(id),
            pairs: pairing.pairs(id),
        }
    };
    facts.world.classes.iter().map(report).collect()
}

/// The fields, parameters and results that a null can reach.
pub fn optional(project: &Project) -> Vec<Note> {
    let (facts, world) = (&project.facts, &project.facts.world);
    let mut all: Vec<(String, &Ty)> = Vec::new();
    for field in world.fields.values() {
        let class = &world.classes[field.class].name;
        all.push((format!("{class}.{}", field.name), &field.ty));
    }
    for (id, method) in world
        .methods
        .iter()
        .filter(|(_, method)| method.span.is_some())
    {
        let name = method_name(world, id);
        for parameter in method.parameters.iter().map(|&local| &world.locals[local]) {
            all.push((
                format!("the parameter {} of {name}", parameter.name),
                &parameter.ty,
            ));
        }
        all.push((format!("the result of {name}"), &method.result));
    }
    let note = |(subject, ty): (String, &Ty)| {
        let source_of = |part: &Ty| facts.nullable.get(&part.null?);
        let (subject, source) = match source_of(ty) {
            Some(source) => (subject, source),
            None => (
                format!("the contents of {subject}"),
                ty.parts().into_iter().find_map(source_of)?,
            ),
        };
        Some(Note {
            subject,
            place: place(project, *source),
        })
    };
    all.into_iter().filter_map(note).collect()
}

/// What is left to port by hand: each `todo!()`, each piece that became a comment, and each field
/// without a type.
pub fn left(project: &Project, draft: &Draft, left_out: &[Item]) -> Vec<(Note, Gap)> {
    let mut gaps: Vec<&Unported> = draft.lowering.gaps.iter().collect();
    gaps.sort_by_key(|todo| (todo.origin, todo.method));
    gaps.dedup_by_key(|todo| (todo.origin, todo.method, todo.gap.clone()));
    let todos = gaps.into_iter().map(|todo| {
        let note = Note {
            subject: method_name(&project.facts.world, todo.method),
            place: place(project, todo.origin),
        };
        (note, todo.gap.clone())
    });
    let comments = left_out.iter().map(|item| {
        let place = item.origin.map(|origin| place(project, origin));
        let note = Note {
            subject: printer::headline(item),
            place: place.unwrap_or_default(),
        };
        let gap = Topic::Refused.gap("rustc refused this declaration, so it is a comment");
        (note, gap)
    });
    todos
        .chain(comments)
        .chain(unported_fields(project))
        .collect()
}

/// The lines with a call that a `RefCell` checks, because `--own` has kept a class plain without a proof.
pub fn unproven(project: &Project, draft: &Draft) -> Vec<String> {
    draft
        .plan
        .unproven
        .iter()
        .map(|&origin| place(project, origin))
        .collect()
}

/// The Java that needs no Rust, each piece with its reason.
pub fn omitted(project: &Project, draft: &Draft) -> Vec<Note> {
    let in_typing = project.facts.world.omissions.iter();
    let omissions: BTreeSet<&Omission> = in_typing.chain(&draft.lowering.omissions).collect();
    let note = |omission: &Omission| Note {
        subject: omission.reason.to_owned(),
        place: place(project, omission.origin),
    };
    omissions.into_iter().map(note).collect()
}

/// The fields whose types the port does not have. Each holds a `java::Unported`.
fn unported_fields(project: &Project) -> impl Iterator<Item = (Note, Gap)> {
    let world = &project.facts.world;
    world.fields.values().filter_map(|field| {
        let name = field.ty.unknown_part()?;
        let note = Note {
            subject: format!(
                "the field {}.{}",
                world.classes[field.class].name, field.name
            ),
            place: place(project, field.origin),
        };
        Some((note, unknown(name)))
    })
}

fn method_name(world: &World, method: MethodId) -> String {
    let method = &world.methods[method];
    format!("{}.{}", world.classes[method.class].name, method.name)
}

pub fn place(project: &Project, origin: Origin) -> String {
    let file = project.program.units[origin.unit]
        .path
        .file_name()
        .unwrap_or_default();
    format!("{}:{}", file.display(), origin.line)
}

/// A file that draws windows, and how many places in it are left to port.
pub struct Screen {
    pub file: String,
    pub places: usize,
}

/// Takes what is left in the files that use a library of windows out of `left`, and counts it for each file.
pub fn screens(project: &Project, left: &mut Vec<(Note, Gap)>) -> Vec<Screen> {
    const TOOLKITS: [&str; 6] = [
        "javax.swing",
        "javafx.application",
        "javafx.fxml",
        "javafx.scene.control",
        "javafx.scene.layout",
        "javafx.stage",
    ];
    let draws = |import: &Import| {
        TOOLKITS
            .iter()
            .any(|toolkit| import.path.join(".").starts_with(toolkit))
    };
    let units = project
        .program
        .units
        .values()
        .filter(|unit| !unit.is_test && unit.imports.iter().any(draws));
    let screen = |unit: &Unit| {
        let file = unit
            .path
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string();
        let is_in_file = |(note, _): &mut (Note, Gap)| {
            note.place
                .rsplit_once(':')
                .is_some_and(|(own, _)| own == file)
        };
        let places = left.extract_if(.., is_in_file).count();
        (places > 0).then_some(Screen { file, places })
    };
    units.filter_map(screen).collect()
}
