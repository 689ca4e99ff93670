//! A `Logger` of Java's library, of SLF4J or of Log4j. What it would show by default goes to the standard error.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    pub fn logged(&mut self, name: &str, nodes: &[Node<'a>]) -> Typed {
        let (level, values) = match (name, nodes) {
            ("log", [level, values @ ..]) => {
                (level.text().trim_start_matches("Level.").to_owned(), values)
            }
            _ => (name.to_uppercase(), nodes),
        };
        let is_shown = match level.as_str() {
            "INFO" | "WARN" | "WARNING" | "ERROR" | "SEVERE" => true,
            "CONFIG" | "FINE" | "FINER" | "FINEST" | "DEBUG" | "TRACE" => false,
            _ => return Err(unknown(format_args!("Logger.{name}"))),
        };
        let (mut pieces, mut steps) = (vec![Piece::Text(format!("{level}:"))], Vec::new());
        for &node in values {
            let value = self.expression(node, None)?;
            if is_shown {
                pieces.push(Piece::Text(" ".to_owned()));
                pieces.extend(self.pieces(value));
            } else if !value.is_plain() {
                steps.push(self.implied(StmtKind::Expr(value)));
            }
        }
        if !is_shown {
            return Ok(Expr::nothing().after(steps));
        }
        pieces.push(Piece::Text("\n".to_owned()));
        Ok(ExprKind::Print {
            pieces,
            is_error: true,
        }
        .typed(Ty::VOID))
    }
}
