//! No real program makes lowering lose anything, so these tests plant code that it has no place for.

use std::fs;
use std::path::Path;

use crate::port::ir::*;
use crate::port::{Decisions, Draft, Project};
use crate::uml::Source;

const JAVA: &str = "
    enum Size { SMALL; Size() { } }
    class Main { static Size small() { return Size.SMALL; } }";

/// The reasons for the gaps of the port, when the method `name` starts with a statement that lowers
/// to nothing.
fn gaps_with_lost_statement(name: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Main.java"), JAVA).unwrap();
    let mut project = Project::read(&Source::new(folder.path()), Path::new("ported")).unwrap();
    let methods = project.facts.world.methods.values_mut();
    for method in methods.filter(|method| method.name == name) {
        let nothing = ExprKind::Unused(Box::new(Expr::int(1))).typed(Ty::INT);
        let statement = Stmt {
            kind: StmtKind::Expr(nothing),
            origin: method.origin,
            span: 1..2,
        };
        method.body.insert(0, statement);
    }
    let gaps = Draft::new(&project, &Decisions::default()).lowering.gaps;
    gaps.into_iter().map(|todo| todo.gap.reason).collect()
}

#[test]
fn the_program_itself_has_no_gap() {
    assert!(gaps_with_lost_statement("nothing").is_empty());
}

#[test]
fn a_lost_statement_stops_its_method() {
    let reason = "the port has no place for the statement on line 3";
    assert_eq!(gaps_with_lost_statement("small"), [reason]);
}

#[test]
fn a_lost_method_stops_each_use_of_its_class() {
    let reason = "the port has no place for the method `Size`";
    assert_eq!(gaps_with_lost_statement("Size"), [reason]);
}
