//! How the objects of a class are held, and why, in words.

use super::classes::place;
use crate::port::Project;
use crate::port::analysis::ownership::{Form, Plan, Reason};
use crate::port::ir::*;

pub fn holding(project: &Project, plan: &Plan, class: ClassId) -> String {
    let because = |reason| match cause(reason) {
        (why, Some(origin)) => format!("because {why} ({})", place(project, origin)),
        (why, None) => format!("because {why}"),
    };
    if let Some(reason) = plan.why_cells(class) {
        return format!("The fields that change are in cells, {}.", because(reason));
    }
    let how = match plan.dearest_form(class) {
        _ if project.facts.world.is_enum(class) => return "It is copied.".to_owned(),
        (Form::Guarded, Some(reason)) => format!(
            "The places that share one hold it in an Rc<RefCell>, {}",
            because(reason)
        ),
        (Form::Shared, Some(reason)) => format!(
            "The places that share one never change it. They hold it in an Rc, {}",
            because(reason)
        ),
        (Form::Value, _) => {
            "Where one is kept in two places it never changes, so it is cloned".to_owned()
        }
        _ => "Each object has one owner, which lends it".to_owned(),
    };
    format!("It is plain. {how}.")
}

/// The words that follow "because", and the line of Java that they are about.
pub fn cause(reason: Reason) -> (&'static str, Option<Origin>) {
    let (why, origin) = match reason {
        Reason::Asked => return ("--share asked for that", None),
        Reason::Identity(at) => ("its objects are compared by identity", at),
        Reason::SecondReference(at) => ("a second reference to one is kept", at),
        Reason::Overlap(at) => ("one is used while what holds it is in use too", at),
        Reason::InStatic(at) => ("a static field holds one", at),
        Reason::InShared(at) => ("something shared holds one", at),
        Reason::InGeneric(at) => ("generic code holds one", at),
        Reason::InError(at) => ("the crate's Error holds one", at),
        Reason::Lambda(at) => ("a lambda keeps one", at),
        Reason::KeepsThis(at) => ("one of its methods keeps `this`", at),
        Reason::KeptCast(at) => ("a shared one is cast and then kept", at),
        Reason::Reentered(at) => ("one may be reached again while a method is using it", at),
        Reason::ChangedWhileRead(at) => ("showing or comparing one changes it", at),
    };
    (why, Some(origin))
}
