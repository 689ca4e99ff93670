//! The classes of Java's library that are ported as if they were the program's own. They are written in Java, in
//! the folder `classes`. A program gets only those that it names, with only the members that it names.

mod holders;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::ir::World;
use super::typing;
use crate::java::load::{Purpose, load_with};
use crate::java::program::{Program, Unit};
use crate::java::syntax::{self, Node};
use crate::uml::Source;

/// Each class, by its full name.
#[rustfmt::skip]
const CLASSES: [(&str, &str); 32] = [
    ("java.awt.Color", include_str!("classes/Color.java")),
    ("java.awt.Dimension", include_str!("classes/Dimension.java")),
    ("java.awt.Point", include_str!("classes/Point.java")),
    ("java.awt.event.ActionEvent", include_str!("classes/ActionEvent.java")),
    ("java.awt.event.ActionListener", include_str!("classes/ActionListener.java")),
    ("java.awt.geom.Point2D", include_str!("classes/Point2D.java")),
    ("java.beans.PropertyChangeEvent", include_str!("classes/PropertyChangeEvent.java")),
    ("java.beans.PropertyChangeListener", include_str!("classes/PropertyChangeListener.java")),
    ("java.beans.PropertyChangeSupport", include_str!("classes/PropertyChangeSupport.java")),
    ("java.lang.Appendable", include_str!("classes/Appendable.java")),
    ("java.text.DecimalFormat", include_str!("classes/DecimalFormat.java")),
    ("java.time.DayOfWeek", include_str!("classes/DayOfWeek.java")),
    ("java.time.Month", include_str!("classes/Month.java")),
    ("java.time.temporal.TemporalAdjusters", include_str!("classes/TemporalAdjusters.java")),
    ("java.util.AbstractList", include_str!("classes/AbstractList.java")),
    ("java.util.AbstractSequentialList", include_str!("classes/AbstractSequentialList.java")),
    ("java.util.BitSet", include_str!("classes/BitSet.java")),
    ("java.util.Calendar", include_str!("classes/Calendar.java")),
    ("java.util.Date", include_str!("classes/Date.java")),
    ("java.util.EventObject", include_str!("classes/EventObject.java")),
    ("java.util.ListIterator", include_str!("classes/ListIterator.java")),
    ("java.util.Observable", include_str!("classes/Observable.java")),
    ("java.util.Observer", include_str!("classes/Observer.java")),
    ("java.util.StringJoiner", include_str!("classes/StringJoiner.java")),
    ("java.util.UUID", include_str!("classes/UUID.java")),
    ("java.util.concurrent.atomic.AtomicBoolean", include_str!("classes/AtomicBoolean.java")),
    ("java.util.concurrent.atomic.AtomicInteger", include_str!("classes/AtomicInteger.java")),
    ("java.util.concurrent.atomic.AtomicLong", include_str!("classes/AtomicLong.java")),
    ("org.json.JSONArray", include_str!("classes/JSONArray.java")),
    ("org.json.JSONException", include_str!("classes/JSONException.java")),
    ("org.json.JSONObject", include_str!("classes/JSONObject.java")),
    ("org.json.JSONText", include_str!("classes/JSONText.java")),
];

/// The methods that give or take an object of a class which the program need not name, each with that class.
#[rustfmt::skip]
const IMPLIED: [(&str, &str); 3] = [
    ("getDayOfWeek", "java.time.DayOfWeek"), ("getMonth", "java.time.Month"),
    ("with", "java.time.temporal.TemporalAdjusters"),
];

/// Each round finds the holders that statements need after an earlier round has let them be typed further.
const MOST_ROUNDS: usize = 4;

/// The `program` of `source` with the classes that it needs, and its typed code.
pub fn typed_with_all_it_needs(
    source: &Source,
    mut program: Program,
) -> anyhow::Result<(Program, World)> {
    let classes = classes_for(&program);
    let (mut files, mut holders) = (classes.clone(), BTreeSet::new());
    for round in 1.. {
        if !files.is_empty() {
            program = load_with(source, Purpose::Translation, &files)?.0;
        }
        let (world, known) = (typing::world(&program), holders.len());
        holders.extend(
            world
                .held_types
                .iter()
                .filter_map(|ty| holders::spelling(&world, ty)),
        );
        if holders.len() == known || round == MOST_ROUNDS {
            return Ok((program, world));
        }
        files = [&classes[..], &[holders::file(&holders)]].concat();
    }
    unreachable!("the last round returns")
}

/// The path and the text of each class that `program` needs.
fn classes_for(program: &Program) -> Vec<(PathBuf, String)> {
    let (mut files, mut needs) = (Vec::new(), Needs::default());
    let own: BTreeSet<&str> = program
        .classes
        .values()
        .map(|class| class.declared.name.as_str())
        .collect();
    for unit in program.units.values() {
        needs.add(unit, &own);
    }
    // What is kept of a class may name further classes and members.
    loop {
        let kept = CLASSES
            .iter()
            .filter(|(name, _)| needs.classes.contains(name));
        let grown: Vec<(PathBuf, String)> = kept
            .map(|(name, text)| {
                (
                    format!("{}.java", name.replace('.', "/")).into(),
                    pruned(text, &needs.names),
                )
            })
            .collect();
        if grown == files {
            return files;
        }
        files = grown;
        for (path, text) in &files {
            needs.add(
                &syntax::parse_whole(path, text.clone()).unit,
                &BTreeSet::new(),
            );
        }
    }
}

#[derive(Default)]
struct Needs {
    names: BTreeSet<String>,
    classes: BTreeSet<&'static str>,
}

impl Needs {
    /// Adds what one file names. A class of the project, among those that it has as its `own`, hides one that a wildcard imports.
    fn add(&mut self, unit: &Unit, own: &BTreeSet<&str>) {
        let Some(syntax) = &unit.syntax else { return };
        let nodes = syntax
            .root()
            .descendants()
            .filter(|node| node.kind().ends_with("identifier") && node.children().next().is_none());
        let names: BTreeSet<&str> = nodes.map(Node::text).collect();
        let imports: Vec<String> = unit
            .imports
            .iter()
            .map(|import| import.path.join("."))
            .collect();
        for (full_name, _) in CLASSES {
            let (package, name) = full_name.rsplit_once('.').expect("it has a package");
            let is_in_scope = package == "java.lang"
                || unit.package.join(".") == package
                || imports.iter().any(|import| import == package);
            let is_implied = |&(method, class): &(&str, &str)| {
                class == full_name && names.contains(method) && syntax.text.contains("java.time")
            };
            if names.contains(name)
                && (is_in_scope && !own.contains(name) || syntax.text.contains(full_name))
                || IMPLIED.iter().any(is_implied)
            {
                self.classes.insert(full_name);
            }
        }
        self.names.extend(names.into_iter().map(str::to_owned));
    }
}

/// The class `text`, without the methods and the constants that are not among the `names`.
fn pruned(text: &str, names: &BTreeSet<String>) -> String {
    const ALWAYS: [&str; 8] = [
        "compareTo",
        "equals",
        "hashCode",
        "hasNext",
        "iterator",
        "next",
        "of",
        "toString",
    ];
    let unit = syntax::parse_whole(Path::new(""), text.to_owned()).unit;
    let nodes = unit
        .syntax
        .iter()
        .flat_map(|syntax| syntax.root().descendants());
    let is_unnamed = |member: &Node<'_>| {
        let name = match member.kind() {
            "method_declaration" => member.field("name"),
            "field_declaration" if member.text().contains("static") => member
                .field("declarator")
                .and_then(|declarator| declarator.field("name")),
            _ => None,
        };
        name.is_some_and(|name| !names.contains(name.text()) && !ALWAYS.contains(&name.text()))
    };
    let mut unnamed: Vec<_> = nodes.filter(is_unnamed).map(Node::span).collect();
    unnamed.sort_by_key(|span| span.start);
    let mut text = text.to_owned();
    for span in unnamed.into_iter().rev() {
        text.replace_range(text[..span.start].trim_end().len()..span.end, "");
    }
    text
}
