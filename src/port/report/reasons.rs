//! Why the Rust has what a Java programmer would not expect, and which line of Java is the cause.

use std::collections::HashMap;

use super::classes::place;
use super::holdings::cause;
use crate::port::analysis::ownership::{Cell, Form, Plan};
use crate::port::ir::*;
use crate::port::{Project, text_of};

const ABOUT_NULL: &str = "02-enums.md#enums-and-null";
const ABOUT_SHARING: &str = "15-sharing.md#sharing";
const ABOUT_SUPER: &str = "04-extends.md#super";

pub struct Explanation {
    pub text: String,
    /// The file and the number of the line that is the cause.
    pub place: String,
    /// The Java on that line.
    pub line: String,
    /// A page of the guide, and a heading on it.
    pub guide: &'static str,
}

pub struct Reasons<'a> {
    project: &'a Project,
    plan: &'a Plan<'a>,
    /// Where each method is first called through `super`.
    super_calls: HashMap<MethodId, Origin>,
}

impl<'a> Reasons<'a> {
    pub fn new(project: &'a Project, plan: &'a Plan<'a>) -> Self {
        let mut super_calls = HashMap::new();
        for method in project.facts.world.methods.values() {
            let mut origin = method.origin;
            for part in Part::Block(&method.body).all() {
                match part {
                    Part::Stmt(statement) => origin = statement.origin,
                    Part::Expr(value)
                        if let ExprKind::Call(call) = &value.kind
                            && call.is_super =>
                    {
                        super_calls.entry(call.method).or_insert(origin);
                    }
                    _ => {}
                }
            }
        }
        Self {
            project,
            plan,
            super_calls,
        }
    }

    pub fn of_fields(&self, class: ClassId) -> Vec<Explanation> {
        let world = &self.project.facts.world;
        let fields = world.classes[class]
            .fields
            .iter()
            .map(|&id| &world.fields[id]);
        let mut found: Vec<Explanation> = fields
            .flat_map(|field| self.of_type(&format!("The field {}", field.name), &field.ty))
            .collect();
        if world.classes[class].merged.is_some() {
            let text = "The interface and the abstract class are one trait, because every object of the first is one of the second.";
            found.push(self.explanation(text.to_owned(), world.classes[class].origin, ABOUT_SUPER));
        }
        if world
            .stored_fields(class)
            .any(|field| self.plan.cell(field) != Cell::None)
            && let Some((why, Some(origin))) = self.plan.why_cells(class).map(cause)
        {
            found.push(self.explanation(
                format!("The fields that change are in cells, because {why}."),
                origin,
                ABOUT_SHARING,
            ));
        }
        found
    }

    fn of_type(&self, subject: &str, ty: &Ty) -> Vec<Explanation> {
        let is_in_rc = |part: &&Ty| matches!(self.plan.form(part), Form::Shared | Form::Guarded);
        let shared = ty.parts().into_iter().filter(is_in_rc).filter_map(|part| {
            let (why, origin) = cause(self.plan.why_shared(part)?);
            let what = part.class().map_or("a collection", |class| {
                &self.project.facts.world.classes[class].name
            });
            Some(self.explanation(
                format!("{subject} has an Rc for {what}, because {why}."),
                origin?,
                ABOUT_SHARING,
            ))
        });
        self.option(subject, ty).into_iter().chain(shared).collect()
    }

    /// If the method `is_free`, its body is a function of the module.
    pub fn of_method(&self, id: MethodId, is_free: bool) -> Vec<Explanation> {
        let world = &self.project.facts.world;
        let method = &world.methods[id];
        let mut found = Vec::new();
        for (position, &local) in method.parameters.iter().enumerate() {
            let Local { name, ty, .. } = &world.locals[local];
            let subject = format!("The parameter {name}");
            match self.plan.parameter_access(id, position) {
                Some(_) => found.extend(self.option(&subject, ty)),
                None => found.extend(self.of_type(&subject, ty)),
            }
        }
        found.extend(self.of_type("The result", &method.result));
        if is_free && !method.is_static && !matches!(method.role, Role::Test { .. }) {
            found.push(self.free_function(id));
        }
        found
    }

    fn option(&self, subject: &str, ty: &Ty) -> Option<Explanation> {
        let origin = *self.project.facts.nullable.get(&ty.null?)?;
        let text = format!("{subject} is an Option, because a null can reach it.");
        Some(self.explanation(text, origin, ABOUT_NULL))
    }

    fn free_function(&self, id: MethodId) -> Explanation {
        let method = &self.project.facts.world.methods[id];
        let super_call = self.super_calls.get(&id).copied();
        let why = match super_call {
            _ if method.role == Role::Constructor => {
                "the constructors of subclasses must run it on their own objects"
            }
            Some(_) => {
                "a subclass calls it through super, and in Rust an override cannot call what it replaces"
            }
            None if method.is_private => "it is private, and every method of a trait is public",
            None => "it overrides a method of another trait, which a trait cannot do in Rust",
        };
        let text = format!("Its body is a free function, because {why}.");
        self.explanation(text, super_call.unwrap_or(method.origin), ABOUT_SUPER)
    }

    pub fn explanation(&self, text: String, cause: Origin, guide: &'static str) -> Explanation {
        let mut lines = text_of(&self.project.program, cause.unit).lines();
        let line = lines.nth(cause.line.saturating_sub(1)).unwrap_or_default();
        Explanation {
            text,
            place: place(self.project, cause),
            line: line.trim().chars().take(LONGEST_LINE).collect(),
            guide,
        }
    }
}

/// A line of Java is quoted up to this many characters.
const LONGEST_LINE: usize = 160;

#[test]
fn the_guide_has_each_section() {
    for link in [ABOUT_NULL, ABOUT_SHARING, ABOUT_SUPER] {
        let (page, section) = link.split_once('#').unwrap();
        let path = format!("{}/docs/guide/{page}", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap().to_lowercase();
        let heading = format!("## {}", section.replace('-', " "));
        assert!(text.lines().any(|line| line == heading), "{link}");
    }
}
