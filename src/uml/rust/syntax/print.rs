//! Prints syntax on one line, spaced as rustfmt would.

use proc_macro2::{Delimiter, Ident, Spacing, TokenStream, TokenTree};
use quote::ToTokens;

use crate::uml::rust::macros::opaque;

pub fn print(syntax: &impl ToTokens) -> String {
    let text = Printer::print(syntax.to_token_stream());
    if text.contains('!') {
        // The input of a macro call may hold fragments that another macro passed on.
        return Printer::print(opaque::restore(syntax.to_token_stream()));
    }
    text
}

/// An identifier without its `r#`.
pub fn name(ident: &Ident) -> String {
    let name = ident.to_string();
    match name.strip_prefix("r#") {
        Some(raw) => raw.to_owned(),
        None => name,
    }
}

#[derive(Default)]
struct Printer {
    text: String,
    previous: String,
}

impl Printer {
    fn print(stream: TokenStream) -> String {
        let mut printer = Self::default();
        printer.stream(stream);
        printer.text
    }

    fn stream(&mut self, stream: TokenStream) {
        let mut tokens = stream.into_iter().peekable();
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Group(group) => {
                    let (open, close) = match group.delimiter() {
                        Delimiter::Parenthesis => ("(", ")"),
                        Delimiter::Bracket => ("[", "]"),
                        Delimiter::Brace => ("{", "}"),
                        Delimiter::None => {
                            self.stream(group.stream());
                            continue;
                        }
                    };
                    self.push(open.to_owned());
                    self.stream(group.stream());
                    self.push(close.to_owned());
                }
                TokenTree::Punct(mark) => {
                    let mut piece = mark.to_string();
                    // `::`, `->` and a lifetime are each two tokens.
                    let second = tokens.next_if(|next| match (mark.as_char(), next) {
                        ('\'', _) => true,
                        (':', TokenTree::Punct(next)) => {
                            next.as_char() == ':' && mark.spacing() == Spacing::Joint
                        }
                        ('-', TokenTree::Punct(next)) => next.as_char() == '>',
                        _ => false,
                    });
                    piece.extend(second.map(|second| second.to_string()));
                    self.push(piece);
                }
                TokenTree::Ident(ident) => self.push(name(&ident)),
                TokenTree::Literal(literal) => self.push(literal.to_string()),
            }
        }
    }

    fn push(&mut self, piece: String) {
        if self.previous == "," && piece == ">" {
            self.text.pop();
        } else if needs_space(&self.previous, &piece) {
            self.text.push(' ');
        }
        self.text += &piece;
        self.previous = piece;
    }
}

fn needs_space(left: &str, right: &str) -> bool {
    let is_word =
        |piece: &str| piece.starts_with(|c: char| c.is_alphanumeric() || "_'\"".contains(c));
    match (left, right) {
        ("", _) | (_, "," | ";" | ":" | ")" | "]" | ">") => false,
        ("," | ";" | ":" | "{" | "->" | "+" | "=", _) | (_, "}" | "->" | "+" | "=") => true,
        ("mut" | "const" | "dyn" | "as", _) | (">" | ")" | "]", "as") => true,
        (">", _) => is_word(right),
        _ => left.starts_with('\'') || is_word(left) && is_word(right),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn types_come_back_as_they_are_usually_written() {
        for text in [
            "&'a mut [Vec<Option<&'static str>>; 3]",
            "Box<dyn for<'a> Fn(&'a u8, *const ()) -> Result<(), ::std::io::Error> + Send + 'a>",
            "<Vec<T> as IntoIterator>::Item",
            "impl Iterator<Item = (u8,)> + ?Sized",
            "unsafe extern \"C\" fn(&'a [u8]) -> !",
            "Grid<{ N + 1 }, -1>",
        ] {
            let parsed: syn::Type = syn::parse_str(&text.replace(',', " , ")).unwrap();
            assert_eq!(super::print(&parsed), text);
        }
    }
}
