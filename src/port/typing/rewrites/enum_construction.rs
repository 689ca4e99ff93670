//! Rust never constructs the constants of an enum. So the Java that does is left out, if all it
//! does is to fill in fields. Each field is then a method, or else a gap where it is read.

use crate::java::program::Meaning;
use crate::java::resolve::Scope;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::Typer;

const REASON: &str = "this only fills in the fields of an enum, which have become methods";

impl<'a> Typer<'a> {
    pub fn omit_enum_construction(&mut self) {
        let classes = self.world.classes.iter().map(|(id, _)| id);
        let enums: Vec<ClassId> = classes.filter(|&id| self.world.is_enum(id)).collect();
        for class in enums {
            let unit = self.world.classes[class].origin.unit;
            for code in self.construction_code(class) {
                if !self.only_fills_fields(class, code, true) {
                    continue;
                }
                self.ledger.excuse(unit, code.span());
                if code.kind() == "constructor_declaration" {
                    let origin = Origin {
                        unit,
                        line: code.line().line,
                    };
                    self.world.omissions.push(Omission {
                        origin,
                        reason: REASON,
                    });
                }
            }
        }
    }

    /// What runs when an object of `class` is made, and the arguments of an enum's constants.
    fn construction_code(&self, class: ClassId) -> Vec<Node<'a>> {
        let mut code = Vec::new();
        for member in self.member_nodes(class) {
            match member.kind() {
                "enum_constant" => code.extend(member.field("arguments")),
                "constructor_declaration" | "compact_constructor_declaration" | "block" => {
                    code.push(member);
                }
                _ => {}
            }
        }
        let fields = self.instance_fields(class).into_iter();
        code.extend(fields.filter_map(|field| self.field_nodes.get(&field)));
        code
    }

    /// Whether `code`, which is in `class`, can do nothing but make values and store them in its own
    /// object. If it `may_create`, those can be objects whose constructors do no more than that.
    fn only_fills_fields(&self, class: ClassId, code: Node<'a>, may_create: bool) -> bool {
        let own_class = |name: Node<'_>| {
            let first = name
                .text()
                .split(['.', '<', '('])
                .next()
                .unwrap_or_default();
            match self
                .scopes
                .find(Scope::Body(class, &[]), &[first.to_owned()])
            {
                Meaning::Class(own) => Some(own),
                _ => None,
            }
        };
        let is_static = |node: Node<'_>| {
            let name = node.text().split(['.', '[']).next().unwrap_or_default();
            let has_it = |outer| {
                let fields = self.world.classes[outer].fields.iter();
                let mut fields = fields.map(|&field| &self.world.fields[field]);
                fields.any(|field| field.is_static && field.name == name)
            };
            own_class(node).is_some() || self.program.enclosing(class).any(has_it)
        };
        let is_quiet = |own: ClassId| {
            let code = self.construction_code(own);
            self.world.classes[own].superclass.is_none()
                && code
                    .iter()
                    .all(|&code| self.only_fills_fields(own, code, false))
        };
        let mut to_visit = vec![code];
        while let Some(node) = to_visit.pop() {
            let is_harmless = match node.kind() {
                // Its body runs only when it is called through its field.
                "lambda_expression" => continue,
                "throw_statement" | "update_expression" => false,
                "assignment_expression" => !node.field("left").is_some_and(is_static),
                "method_invocation" => node.field("object").is_some_and(|object| {
                    let is_outside = object.text().starts_with("System");
                    !is_outside && !is_static(object) && object.kind() != "this"
                }),
                "object_creation_expression" => (node.field("type").and_then(own_class))
                    .is_none_or(|own| may_create && is_quiet(own)),
                _ => true,
            };
            if !is_harmless {
                return false;
            }
            to_visit.extend(node.children());
        }
        true
    }
}
