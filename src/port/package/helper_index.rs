//! Cuts the source of the helpers into items, and finds what each of them uses.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;

pub struct Helper {
    /// An `impl` has the name of the helper that it belongs to.
    pub name: String,
    /// If it has members, this ends at its opening brace.
    pub code: &'static str,
    pub uses: Uses,
    /// The members of a type's own `impl`. Any other item is kept or left out as a whole.
    pub members: Vec<Self>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Uses {
    /// The types that are named, and the functions that are called.
    pub items: BTreeSet<String>,
    /// The names that follow a `.` or a `::`.
    pub methods: BTreeSet<String>,
}

pub fn helpers_in(source: &'static str) -> Vec<Helper> {
    let file = syn::parse_file(source).expect("the helpers are compiled by the tests");
    let mut helpers: Vec<Helper> = Vec::new();
    for item in &file.items {
        let name = match item {
            syn::Item::Fn(function) => function.sig.ident.to_string(),
            syn::Item::Struct(structure) => structure.ident.to_string(),
            syn::Item::Enum(enumeration) => enumeration.ident.to_string(),
            syn::Item::Trait(declared) => declared.ident.to_string(),
            syn::Item::Type(alias) => alias.ident.to_string(),
            syn::Item::Use(_) => continue,
            // An `impl` follows the type or the trait that it belongs to.
            _ => helpers[helpers.len() - 1].name.clone(),
        };
        helpers.push(match item {
            syn::Item::Impl(block) if block.trait_.is_none() => {
                Helper::of_impl(name, block, source)
            }
            _ => Helper::new(name, item.to_token_stream(), source),
        });
    }
    helpers
}

impl Helper {
    fn new(name: String, tokens: TokenStream, source: &'static str) -> Self {
        let (code, mut uses) = (&source[tokens.span().byte_range()], Uses::default());
        uses.note(tokens);
        Self {
            name,
            code,
            uses,
            members: Vec::new(),
        }
    }

    fn of_impl(name: String, block: &syn::ItemImpl, source: &'static str) -> Self {
        let member = |member: &syn::ImplItem| {
            let name = match member {
                syn::ImplItem::Fn(function) => &function.sig.ident,
                syn::ImplItem::Const(constant) => &constant.ident,
                other => panic!("a helper cannot have {other:?}"),
            };
            Self::new(name.to_string(), member.to_token_stream(), source)
        };
        let head = block.impl_token.span.byte_range().start
            ..block.brace_token.span.open().byte_range().end;
        let mut uses = Uses::default();
        uses.note(block.generics.to_token_stream());
        Self {
            name,
            code: &source[head],
            uses,
            members: block.items.iter().map(member).collect(),
        }
    }
}

impl Uses {
    pub fn add(&mut self, other: &Self) {
        self.items.extend(other.items.iter().cloned());
        self.methods.extend(other.methods.iter().cloned());
    }

    fn note(&mut self, tokens: TokenStream) {
        let mut tokens = tokens.into_iter().peekable();
        let mut context = Context::Free;
        while let Some(token) = tokens.next() {
            context = match token {
                TokenTree::Ident(name) if name == "fn" => Context::Declaring,
                // A function that is passed by its name is not followed by parentheses.
                TokenTree::Ident(name)
                    if name == "map"
                        && let Some(function) = only_name_in(tokens.peek()) =>
                {
                    self.items.insert(function);
                    Context::Free
                }
                TokenTree::Ident(name) => {
                    self.note_name(name.to_string(), context, tokens.peek());
                    Context::Free
                }
                TokenTree::Group(group) => {
                    self.note(group.stream());
                    Context::Free
                }
                TokenTree::Punct(mark) if mark.as_char() == '.' => Context::Member,
                TokenTree::Punct(mark)
                    if mark.as_char() == ':' && tokens.next_if(is_colon).is_some() =>
                {
                    Context::Member
                }
                TokenTree::Punct(_) | TokenTree::Literal(_) => Context::Free,
            };
        }
    }

    fn note_name(&mut self, name: String, context: Context, next: Option<&TokenTree>) {
        let is_called = matches!(next, Some(TokenTree::Group(group))
            if group.delimiter() == Delimiter::Parenthesis);
        if context == Context::Member {
            self.methods.insert(name.clone());
        }
        if name.starts_with(char::is_uppercase) || is_called && context == Context::Free {
            self.items.insert(name);
        }
    }
}

/// What the tokens before a name make of it.
#[derive(Clone, Copy, PartialEq)]
enum Context {
    Free,
    /// It follows a `.` or a `::`.
    Member,
    /// It follows `fn`.
    Declaring,
}

fn is_colon(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == ':')
}

/// The name, if `token` is one name in parentheses.
fn only_name_in(token: Option<&TokenTree>) -> Option<String> {
    let Some(TokenTree::Group(group)) = token else {
        return None;
    };
    syn::parse2::<syn::Ident>(group.stream())
        .ok()
        .map(|name| name.to_string())
}
