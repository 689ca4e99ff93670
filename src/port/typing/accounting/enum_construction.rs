//! Rust never constructs the constants of an enum. So the Java that does is left out, if all it
//! does is to fill in fields.
//!
//! This is judged from the syntax, because such code often names a library that cannot be typed.

use super::Ledger;
use crate::java::program::Meaning;
use crate::java::resolve::Scope;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::sources::Sources;

const REASON: &str = "this only fills in the fields of an enum, which have become methods";

pub fn omit(sources: &Sources<'_>, world: &mut World, ledger: &mut Ledger, class: ClassId) {
    let construction = Construction {
        sources,
        world,
        class,
    };
    let mut harmless = construction.code();
    harmless.retain(|&code| construction.only_fills_fields(code, true));

    let unit = world.classes[class].origin.unit;
    for code in harmless {
        ledger.excuse(unit, code.span());
        if code.kind() == "constructor_declaration" {
            let (line, reason) = (code.line().line, REASON);
            let origin = Origin { unit, line };
            world.omissions.push(Omission { origin, reason });
        }
    }
}

/// The making of an object of `class`.
struct Construction<'a, 'java> {
    sources: &'a Sources<'java>,
    world: &'a World,
    class: ClassId,
}

impl<'java> Construction<'_, 'java> {
    /// What runs when an object is made, and the arguments of an enum's constants.
    fn code(&self) -> Vec<Node<'java>> {
        let members = self.sources.members(self.class).into_iter();
        let in_members = members.filter_map(|member| match member.kind() {
            "enum_constant" => member.field("arguments"),
            "constructor_declaration" | "compact_constructor_declaration" | "block" => Some(member),
            _ => None,
        });
        let fields = self.world.instance_fields(self.class).into_iter();
        let declarators = fields.filter_map(|field| self.sources.fields.get(&field).copied());
        in_members.chain(declarators).collect()
    }

    /// Whether `code` can do nothing but make values and store them in its own object. If it
    /// `may_create`, those can be objects whose constructors do no more than that.
    fn only_fills_fields(&self, code: Node<'_>, may_create: bool) -> bool {
        let is_harmless = match code.kind() {
            // Its body runs only when it is called through its field.
            "lambda_expression" => return true,
            "throw_statement" | "update_expression" => false,
            "assignment_expression" => !code.field("left").is_some_and(|left| self.is_static(left)),
            "method_invocation" => code.field("object").is_some_and(|object| {
                first_name(object) != "System" && !self.is_static(object) && object.kind() != "this"
            }),
            "object_creation_expression" => (code.field("type"))
                .and_then(|written| self.own_class(written))
                .is_none_or(|class| may_create && Self { class, ..*self }.is_quiet()),
            _ => true,
        };
        is_harmless && (code.children()).all(|part| self.only_fills_fields(part, may_create))
    }

    fn is_quiet(&self) -> bool {
        self.world.classes[self.class].superclass.is_none()
            && (self.code().into_iter()).all(|code| self.only_fills_fields(code, false))
    }

    /// The class of the program whose name starts `node`.
    fn own_class(&self, node: Node<'_>) -> Option<ClassId> {
        let (scope, name) = (Scope::Body(self.class, &[]), first_name(node).to_owned());
        match self.sources.scopes.find(scope, &[name]) {
            Meaning::Class(own) => Some(own),
            _ => None,
        }
    }

    /// Whether `node` starts from a class of the program or from a static field.
    fn is_static(&self, node: Node<'_>) -> bool {
        let outers = self.sources.program.enclosing(self.class);
        let mut fields = outers
            .flat_map(|outer| &self.world.classes[outer].fields)
            .map(|&field| &self.world.fields[field]);
        self.own_class(node).is_some()
            || fields.any(|field| field.is_static && field.name == first_name(node))
    }
}

/// The `a` of `a.b[0].c()`.
fn first_name(node: Node<'_>) -> &str {
    node.tokens().next().map_or(node.text(), first_name)
}
