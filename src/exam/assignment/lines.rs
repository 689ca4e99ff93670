//! Building the rubric from the settings and from the tests that really exist.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::mistakes::Mistakes;
use super::settings::{Name, Settings, Short, StructureEntry};
use super::suites::Suites;
use crate::exam::points::Points;
use crate::exam::rubric::{
    ADJUSTMENT_WORDS, Check, Line, Requirement, Rubric, Scale, Structure, Test,
};

pub fn rubric(
    settings: &Settings,
    suites: &Suites,
    mistakes: &Mistakes<'_>,
) -> anyhow::Result<Rubric> {
    let mut lines = Vec::new();
    let mut taken: BTreeSet<_> = ADJUSTMENT_WORDS.into_iter().collect();
    let mut add = |name: &'_ Name, points, hint: &Option<String>, check| {
        let (name, hint) = (name.get_ref().clone(), hint.clone());
        lines.push(Arc::new(Line {
            name,
            points,
            hint,
            check,
        }));
    };

    for name in settings
        .tests
        .keys()
        .chain(settings.structure.keys())
        .chain(settings.by_hand.keys())
    {
        let found = suites.named(name.get_ref());
        if !taken.insert(found.map_or(name.get_ref(), |it| &it.full_name)) {
            return Err(mistakes.at(
                name.span(),
                "this name is taken; give each item a name of its own",
            ));
        }
    }
    for (name, Short(entry)) in as_written(&settings.tests) {
        let known = suites.tests.iter().map(|it| it.name.as_str());
        let found = suites
            .named(name.get_ref())
            .ok_or_else(|| mistakes.unknown("test", name, known))?;
        let test = Test {
            is_hidden: entry.hidden,
            ..found.test.clone()
        };
        add(name, entry.points, &entry.hint, Check::Test(test));
    }
    for (name, entry) in as_written(&settings.structure) {
        add(
            name,
            entry.points,
            &entry.hint,
            Check::Structure(structure(name, entry, mistakes)?),
        );
    }
    for (name, &points) in as_written(&settings.by_hand) {
        add(name, points, &None, Check::ByHand);
    }

    // In the teacher's crate every test must be listed, because a forgotten test would be handed
    // out but not graded. In a student's copy, the student is free to add tests.
    let mut forgotten = suites
        .tests
        .iter()
        .filter(|it| !it.is_optional && !taken.contains(it.full_name.as_str()));
    if let Some(test) = forgotten.next().filter(|_| settings.student_copy.is_none()) {
        return Err(mistakes.anywhere(format!(
            "a test in {} has no points. Add this line under [tests], with 0 if it is not to \
             count:\n\"{}\" = 1",
            test.test.file, test.name
        )));
    }

    let full = lines.iter().map(|line| line.points).sum();
    let best = settings.scale.unwrap_or(full);
    if (full == Points::ZERO || best == Points::ZERO) && settings.student_copy.is_none() {
        return Err(
            mistakes.anywhere("nothing can be earned; give points to a test or to an item of [by_hand], and a scale above 0")
        );
    }
    Ok(Rubric {
        lines,
        scale: Scale {
            full,
            best,
            gives_marks: settings.student_copy.is_none() || settings.scale.is_some(),
        },
    })
}

fn structure(
    name: &Name,
    entry: &StructureEntry,
    mistakes: &Mistakes<'_>,
) -> anyhow::Result<Structure> {
    if entry.requires.is_empty() && !entry.diagram {
        return Err(mistakes.at(
            name.span(),
            "this asks for nothing; add `requires` or `diagram = true`",
        ));
    }
    let parse = |text: &Name| {
        let advice =
            "write this as \"Square: Shape\", \"trait Solid: Shape\" or \"impl Shape for Square\"";
        Requirement::parse(text.get_ref()).ok_or_else(|| mistakes.at(text.span(), advice))
    };
    Ok(Structure {
        requirements: entry.requires.iter().map(parse).collect::<Result<_, _>>()?,
        needs_diagram: entry.diagram,
        is_proved_by_tests: entry.proved_by_tests,
    })
}

/// The entries of a table, in the order in which the file has them.
fn as_written<T>(table: &BTreeMap<Name, T>) -> Vec<(&Name, &T)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(name, _)| name.span().start);
    entries
}
