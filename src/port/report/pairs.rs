//! Finds each Java member's Rust in the finished files.

use std::collections::BTreeMap;

use quote::ToTokens;
use syn::spanned::Spanned;

use crate::port::ir::*;
use crate::port::{Project, excerpt, text_of};

pub struct Pair {
    pub java: String,
    pub rust: String,
}

/// The code of a file's items and members, by the type that they belong to and their own name. For
/// an item that belongs directly to the module, the name of the type is empty.
pub struct Outline(BTreeMap<(String, String), Vec<String>>);

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut found = BTreeMap::<_, Vec<_>>::new();
        let mut add = |owner: &str, name: &dyn ToString, code: &dyn ToTokens| {
            let code = excerpt(text, &code.to_token_stream().span().byte_range());
            found
                .entry((owner.to_owned(), name.to_string()))
                .or_default()
                .push(code);
        };
        for item in syn::parse_file(text).map(|it| it.items).unwrap_or_default() {
            match &item {
                syn::Item::Fn(it) => add("", &it.sig.ident, it),
                syn::Item::Struct(it) => add("", &it.ident, it),
                syn::Item::Enum(it) => add("", &it.ident, it),
                syn::Item::Const(it) => add("", &it.ident, it),
                syn::Item::Macro(call) => {
                    if let Ok(inner) = call.mac.parse_body::<syn::ItemStatic>() {
                        add("", &inner.ident, call);
                    }
                }
                syn::Item::Trait(it) => {
                    for member in &it.items {
                        if let syn::TraitItem::Fn(member) = member {
                            add(&it.ident.to_string(), &member.sig.ident, member);
                        }
                    }
                }
                syn::Item::Impl(it) => {
                    let owner = it
                        .self_ty
                        .to_token_stream()
                        .into_iter()
                        .next()
                        .map(|it| it.to_string())
                        .unwrap_or_default();
                    for member in &it.items {
                        if let syn::ImplItem::Fn(member) = member {
                            add(&owner, &member.sig.ident, member);
                        }
                    }
                }
                _ => {}
            }
        }
        Self(found)
    }

    /// The fields of `class`, and then each of its methods.
    pub fn pairs(&self, project: &Project, class: ClassId) -> Vec<Pair> {
        let (world, names) = (&project.facts.world, &project.facts.names);
        let (declared, source) = (
            &world.classes[class],
            text_of(&project.program, world.classes[class].origin.unit),
        );
        let find = |owner: &str, name: &str| {
            self.0
                .get(&(owner.to_owned(), name.to_owned()))
                .map(|it| it.join("\n\n"))
        };

        let fields = project.program.classes[class]
            .declared
            .fields
            .iter()
            .map(|it| match &it.span {
                Some(span) => format!("{} {};", it.of_type, excerpt(source, span)),
                None => format!("{} {};", it.of_type, it.name),
            });
        let java = Vec::from_iter(
            declared
                .constants
                .iter()
                .map(|it| format!("{it},"))
                .chain(fields),
        )
        .join("\n");
        let statics = declared
            .fields
            .iter()
            .filter(|&&it| world.fields[it].is_static)
            .map(|it| &names.fields[it]);
        let rust = Vec::from_iter(
            [&names.structs[&class]]
                .into_iter()
                .chain(statics)
                .filter_map(|it| find("", it)),
        )
        .join("\n\n");
        let mut pairs = Vec::from_iter((!java.is_empty()).then_some(Pair { java, rust }));

        for id in &declared.methods {
            let (method, Some(name)) = (&world.methods[*id], names.methods.get(id)) else {
                continue;
            };
            let Some(span) = &method.span else { continue };
            let own =
                find(&names.types[&class], name).or_else(|| find(&names.structs[&class], name));
            let function =
                find("", &names.functions[id]).or_else(|| find("", name).filter(|_| own.is_none()));
            let rust = match (function, own, &method.role) {
                (Some(code), ..) | (_, Some(code), _) => Some(code),
                (_, _, Role::ToString) => find(&names.structs[&class], "fmt"),
                (_, _, Role::BeforeEach) => find(&names.structs[&class], "new"),
                _ => None,
            };
            pairs.push(Pair {
                java: excerpt(source, span),
                rust: rust.unwrap_or_else(|| "// It has no function of its own.".to_owned()),
            });
        }
        pairs
    }
}
