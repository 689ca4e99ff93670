//! Printing, to the console or to a stream that a test reads afterwards.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    /// What the method `name` of `System.out` prints for these arguments.
    pub fn printed(&mut self, name: &str, nodes: &[Node<'a>]) -> Typed<Vec<Piece>> {
        let mut pieces = match (name, nodes) {
            ("println" | "flush", []) => Vec::new(),
            ("println" | "print", [only]) => {
                let value = self.printable(*only)?;
                self.pieces(value)
            }
            ("printf" | "format", _) => self.formatted(nodes)?,
            _ => return Err(unknown(format_args!("System.out.{name}"))),
        };
        pieces.extend((name == "println").then(|| Piece::Text("\n".to_owned())));
        Ok(pieces)
    }

    /// The argument of `print`, which writes a `char[]` as a text.
    pub fn printable(&mut self, node: Node<'a>) -> Typed {
        let value = self.expression(node, None)?;
        if value.ty.lib() == Some(Lib::Array) && value.ty.arguments()[0].is(Primitive::Char) {
            let letters = [Argument::Typed(value)];
            return self.library_call(Owner::Static("String"), None, "valueOf", &letters, None);
        }
        Ok(value)
    }

    /// Prints with `print!` or `eprint!`. If the program ever redirects the stream with `setOut` or
    /// `setErr`, it prints through a stream object instead.
    pub fn print(&mut self, pieces: Vec<Piece>, is_error: bool) -> Typed {
        let (is_redirected, field) = if is_error {
            (self.sources.anywhere.redirects_errors, ".err")
        } else {
            (self.sources.anywhere.redirects_output, ".out")
        };
        if !is_redirected {
            return Ok(ExprKind::Print { pieces, is_error }.typed(Ty::VOID));
        }
        let stream = self.library_call(Owner::Static("System"), None, field, &[], None)?;
        self.print_to(stream, pieces)
    }

    /// `stream.printf(...)`
    pub fn print_formatted(&mut self, stream: Expr, nodes: &[Node<'a>]) -> Typed {
        let pieces = self.formatted(nodes)?;
        self.print_to(stream, pieces)
    }

    fn print_to(&mut self, stream: Expr, pieces: Vec<Piece>) -> Typed {
        let text = ExprKind::Format(pieces).typed(Ty::TEXT);
        self.call_on(stream, "print", &[Argument::Typed(text)], None)
    }
}
