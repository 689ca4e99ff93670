//! Diagrams of the JDK's own modules, against javac.

use std::path::Path;
use std::process::Command;

use penguin_impact::uml::{MemberKind, Model};
use tempfile::TempDir;

use crate::facts::{Fact, Facts, compare, model_of};
use crate::support::run;
use crate::support::sources::unpack_jdk_module;

#[test]
#[ignore = "needs a JDK, and its source"]
fn diagrams_agree_with_javac() {
    for name in ["java.sql", "java.logging", "java.desktop"] {
        let folder = TempDir::new().unwrap();
        unpack_jdk_module(name, folder.path()).unwrap();
        let module = folder.path().join(name);
        let (required, optional) = ask_javac(&module);
        compare(
            name,
            &facts_of(&model_of(&module)),
            &required,
            &optional,
            0.999,
        );
    }
}

/// The facts that a diagram must have, and those that it may have.
fn ask_javac(module: &Path) -> (Facts, Facts) {
    let program = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/accuracy/Declarations.java"
    );
    let lines = run(Command::new("java").arg(program).arg(module), "").success();
    let (mut required, mut optional) = (Facts::new(), Facts::new());
    for line in lines.lines() {
        let (side, line) = match line.strip_prefix("perhaps-") {
            Some(rest) => (&mut optional, rest),
            None => (&mut required, line),
        };
        side.insert(match line.split(' ').collect::<Vec<_>>()[..] {
            ["type", name] => Fact::Type(name.into()),
            ["inherits", child, parent] => Fact::Inherits(child.into(), parent.into()),
            ["holds", holder, held] => Fact::Holds(holder.into(), held.into()),
            ["member", owner, name] => Fact::Member(owner.into(), name.into()),
            _ => panic!("unknown fact: {line}"),
        });
    }
    let optional = &optional - &required;
    (required, optional)
}

fn facts_of(model: &Model) -> Facts {
    let mut facts = Facts::new();
    for item in &model.types {
        facts.insert(Fact::Type(item.id.clone()));
        let members = item.members.iter();
        let scored = members.filter(|it| matches!(it.kind, MemberKind::Field | MemberKind::Method));
        facts.extend(scored.map(|it| Fact::Member(item.id.clone(), it.name.clone())));
    }
    facts.extend(model.relations.iter().filter_map(Fact::of_arrow));
    facts
}
