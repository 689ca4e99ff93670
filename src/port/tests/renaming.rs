//! Names change only names: with its members renamed, a program gives the same Rust tree.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};

use super::{COURSEWORKS, drafted, in_tests, read};
use crate::java::syntax::Node;
use crate::port::analysis::names::snake;
use crate::port::ir::{ClassKind, Part, Role};
use crate::port::{Draft, Project, ir};

/// Names that mean something to the port, or in Java's or Rust's library.
#[rustfmt::skip]
const NEW_NAMES: [&str; 48] = [
    "apply", "asMut", "asRef", "assertAll", "base", "borrow", "borrowMut", "borrower", "className",
    "cloned", "collect", "compare", "comparing", "count", "error", "expect", "fixture", "fmt",
    "forEach", "format", "formatted", "get", "insert", "intoIter", "isNone", "isSome", "it", "iter",
    "iterator", "len", "loop", "map", "marker", "match", "printf", "push", "reversed", "run", "self",
    "set", "setOut", "size", "state", "stream", "thenComparing", "toArray", "type", "unwrap",
];

#[test]
fn renaming_members_changes_only_names() {
    for (seed, name) in (0..).zip(COURSEWORKS) {
        let project = read(&in_tests("java/courseworks").join(name));
        let draft = drafted(&project);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..3 {
            let renaming = random_renaming(&project, &mut random);
            assert!(renaming.len() >= 10, "{name} has too few members to rename");
            let folder = tempfile::tempdir().unwrap();
            for (id, unit) in project.program.units.iter() {
                let original = unit.syntax.as_ref().unwrap();
                let own = folder
                    .path()
                    .join(format!("{:04}", id.into_raw().into_u32()));
                fs::create_dir(&own).unwrap();
                let text = renamed(original.root(), &original.text, &renaming);
                fs::write(own.join(unit.path.file_name().unwrap()), text).unwrap();
            }
            check_same(&draft, &drafted(&read(folder.path())), &renaming);
        }
    }
}

/// New names for some of the fields and methods of `project`.
fn random_renaming(project: &Project, random: &mut Xoshiro256PlusPlus) -> BTreeMap<String, String> {
    let world = &project.facts.world;
    let fields = world.fields.values();
    // A record shows the names of its fields.
    let (shown, fields): (Vec<_>, Vec<_>) =
        fields.partition(|field| world.classes[field.class].kind == ClassKind::Record);
    let methods = world.methods.values();
    let methods = methods.filter(|method| method.role == Role::Plain && method.span.is_some());
    let mut members: BTreeSet<&str> = (fields.iter().map(|field| field.name.as_str()))
        .chain(methods.map(|method| method.name.as_str()))
        .collect();

    // Every use of an old name is replaced, so the library must not use that name too.
    let bodies = world
        .methods
        .values()
        .map(|method| Part::Block(&method.body));
    let of_library = bodies
        .flat_map(Part::expressions)
        .filter_map(|value| match &value.kind {
            ir::ExprKind::Library(call) => Some(call.row.name.trim_start_matches('.')),
            _ => None,
        });
    let of_records = shown.iter().map(|field| field.name.as_str());
    for name in of_library.chain(of_records).chain(KEPT_NAMES) {
        members.remove(name);
    }

    let declared: BTreeSet<&String> = (world.locals.values().map(|local| &local.name))
        .chain(world.fields.values().map(|field| &field.name))
        .chain(world.methods.values().map(|method| &method.name))
        .collect();
    let mut new_names = NEW_NAMES.map(str::to_owned).to_vec();
    new_names.retain(|name| !declared.contains(name));
    new_names.shuffle(random);
    let old_names = members.into_iter().sample(random, new_names.len());
    old_names
        .into_iter()
        .map(str::to_owned)
        .zip(new_names)
        .collect()
}

/// The names that mean something to Java, and are ported without a row of the tables.
#[rustfmt::skip]
const KEPT_NAMES: [&str; 13] = [
    "accept", "apply", "compare", "format", "getMessage", "iterator", "of", "out", "print", "printf",
    "println", "serialVersionUID", "test",
];

fn renamed(root: Node<'_>, text: &str, renaming: &BTreeMap<String, String>) -> String {
    let is_import = |node: Node<'_>| {
        matches!(
            node.kind(),
            "scoped_identifier" | "import_declaration" | "package_declaration"
        )
    };
    let mut names: Vec<Node> = (root.descendants())
        .filter(|node| node.kind() == "identifier" && renaming.contains_key(node.text()))
        .filter(|node| !node.parent().is_some_and(is_import))
        .collect();
    names.sort_by_key(|name| name.span().start);
    let mut text = text.to_owned();
    for name in names.into_iter().rev() {
        text.replace_range(name.span(), &renaming[name.text()]);
    }
    text
}

/// Asserts that the two trees differ only in texts that had one of the old names in them.
fn check_same(before: &Draft, after: &Draft, renaming: &BTreeMap<String, String>) {
    let [before, after] = [before, after].map(|draft| {
        let tree = format!("{:?}", draft.lowering.modules);
        tree.replace("\\\\", "")
            .replace("\\\"", "")
            .replace("'\"'", "")
    });
    let had_old_name = |text: &str| {
        let (text, mut names) = (snake(text), renaming.keys().map(|name| snake(name)));
        // A name that is taken gets a number, and a getter loses its `get`.
        names.any(|name| text.contains(name.trim_start_matches("get_")))
    };
    let is_like_a_new_name = |text: &str| {
        let mut names = renaming.values().map(|name| snake(name));
        names.any(|name| text.to_lowercase().starts_with(&name))
    };
    // Every second piece is the inside of a string.
    let old_pieces: Vec<&str> = before.split('"').collect();
    // A variable that the port declares may be named after a member, as `hero` is after `heroes`.
    let is_a_variable = |position: usize| {
        let openings = ["Variable(", "Variable { name: "];
        openings
            .iter()
            .any(|opening| old_pieces[position - 1].ends_with(opening))
    };
    let pieces = before.split('"').zip(after.split('"')).enumerate();
    for (position, (old, new)) in pieces.filter(|(_, (old, new))| old != new) {
        let is_a_name = position % 2 == 1
            && (had_old_name(old) || is_like_a_new_name(old) || is_a_variable(position));
        assert!(is_a_name, "`{old}` became `{new}` with {renaming:?}");
    }
    assert_eq!(before.matches('"').count(), after.matches('"').count());
}
