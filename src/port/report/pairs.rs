//! Puts each piece of a Java class beside the Rust that it became.

use super::excerpts::{Excerpt, excerpts};
use super::reasons::{Explanation, Reasons};
use crate::port::ir::*;
use crate::port::package::Formatted;
use crate::port::rust::{Crate, ItemKind, ModuleId};
use crate::port::{Project, excerpt, text_of};

pub struct Pair {
    /// The name of the Java member.
    pub name: String,
    pub java: String,
    pub rust: String,
    pub is_unfinished: bool,
    pub explanations: Vec<Explanation>,
}

pub struct Pairing<'a> {
    pub project: &'a Project,
    pub modules: &'a Crate,
    pub formatted: &'a Formatted,
    pub reasons: Reasons<'a>,
}

impl Pairing<'_> {
    /// The class's header and fields, and then each of its methods. Last comes the Rust that stands
    /// for no member, such as a cast.
    pub fn pairs(&self, id: ClassId) -> Vec<Pair> {
        let world = &self.project.facts.world;
        let class = &world.classes[id];
        let module = ModuleId::Class(class.outermost);
        let mut rest = excerpts(module, &self.modules[&module], self.formatted);
        rest.retain(|excerpt| match excerpt.outer().method {
            Some(method) => world.methods[method].class == id,
            None => excerpt.outer().origin == Some(class.origin),
        });

        let mut pairs = vec![self.declaration(id, &mut rest)];
        pairs.extend((class.methods.iter()).filter_map(|&method| self.method(method, &mut rest)));
        if !rest.is_empty() {
            let java = "// Java has these by inheritance, or does not need them.".to_owned();
            pairs.push(Pair::new("What the port adds", java, &rest));
        }
        pairs
    }

    /// Takes the types and the statics out of `rest`.
    fn declaration(&self, id: ClassId, rest: &mut Vec<Excerpt>) -> Pair {
        let declares_data = |excerpt: &mut Excerpt| match excerpt.item.kind {
            ItemKind::Function(..) | ItemKind::Test { .. } => false,
            _ => excerpt.owner.is_none(),
        };
        let own: Vec<Excerpt> = rest.extract_if(.., declares_data).collect();
        let merged = &self.project.facts.world.classes[id].merged;
        let classes = merged.iter().map(|merged| merged.interface).chain([id]);
        let java: Vec<String> = classes.map(|class| self.header_and_fields(class)).collect();
        Pair {
            explanations: self.reasons.of_fields(id),
            ..Pair::new("The class and its fields", java.join("\n\n"), &own)
        }
    }

    /// Takes all that the method became out of `rest`: its body, its declaration in a trait, and
    /// each function that only passes the call on.
    fn method(&self, id: MethodId, rest: &mut Vec<Excerpt>) -> Option<Pair> {
        let facts = &self.project.facts;
        let (method, name) = (&facts.world.methods[id], facts.names.methods.get(&id)?);
        let source = text_of(&self.project.program, method.origin.unit);
        let java = excerpt(source, method.span.as_ref()?);
        let through_a_trait: &[&str] = match method.role {
            Role::ToString => &["fmt"],
            Role::Equals => &["eq"],
            Role::HashCode => &["hash_code"],
            Role::CompareTo => &["cmp", "partial_cmp"],
            _ => &[],
        };
        let is_own = |excerpt: &mut Excerpt| match (excerpt.item.method, &excerpt.item.kind) {
            (Some(holder), _) => holder == id,
            (None, ItemKind::Function(signature, _)) => {
                signature.name == *name || through_a_trait.contains(&signature.name.as_str())
            }
            _ => false,
        };
        let own: Vec<Excerpt> = rest.extract_if(.., is_own).collect();
        let is_free = own.iter().any(|excerpt| excerpt.owner.is_none());
        Some(Pair {
            explanations: self.reasons.of_method(id, is_free),
            ..Pair::new(&method.name, java, &own)
        })
    }

    /// The Java of a class without its methods.
    fn header_and_fields(&self, id: ClassId) -> String {
        let program = &self.project.program;
        let declared = &program.classes[id].declared;
        let Some(syntax) = &program.unit_of(id).syntax else {
            return declared.name.clone();
        };
        let node = syntax.root().covering(&declared.span);
        let body = node
            .field("body")
            .or(node.child("class_body"))
            .unwrap_or(node);
        let header = excerpt(&syntax.text, &(node.span().start..body.span().start));

        let mut lines: Vec<String> = declared
            .constants
            .iter()
            .map(|name| format!("{name},"))
            .collect();
        for span in declared
            .fields
            .iter()
            .filter_map(|field| field.span.as_ref())
        {
            // The parent has the modifiers and the type, which several fields may share.
            let declaration = body
                .covering(span)
                .ancestors()
                .find(|node| node.kind().ends_with("_declaration"));
            lines.extend(declaration.map(|node| excerpt(&syntax.text, &node.span())));
        }
        lines.dedup();
        let lines = lines.iter().flat_map(|field| field.lines());
        let fields: String = lines.map(|line| format!("\n    {line}")).collect();
        format!("{header}{{{fields}\n    …\n}}")
    }
}

impl Pair {
    fn new(name: &str, java: String, rust: &[Excerpt]) -> Self {
        Self {
            name: name.to_owned(),
            java,
            rust: match rust {
                [] => "// It needs no item of its own.".to_owned(),
                _ => Excerpt::joined(rust),
            },
            is_unfinished: rust.iter().any(|excerpt| excerpt.item.has_todo()),
            explanations: Vec::new(),
        }
    }
}
