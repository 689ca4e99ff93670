//! Printing expressions.

use super::Printer;
use super::precedence::{Precedence, Side, needs_parentheses};
use crate::port::rust::{Access, Closure, Entry, Expr, Literal, Operator, Prefix};

impl Printer<'_> {
    pub(super) fn expression(&mut self, value: &Expr) {
        match value {
            Expr::Literal(literal) => self.literal(literal),
            Expr::Variable(name) => self.write(name),
            Expr::Path(path) => self.value_path(path),
            Expr::Field(owner, name) => {
                self.at_least(Precedence::Atom, owner);
                self.write(".");
                self.write(name);
            }
            Expr::Index(items, index) => {
                self.at_least(Precedence::Atom, items);
                self.list("[", [&**index], "]");
            }
            Expr::Call(function, arguments) => {
                // Without parentheses, a call of a field would be a call of a method.
                let is_field = matches!(**function, Expr::Field(..));
                let is_loose = Precedence::of(function) < Precedence::Atom;
                self.parenthesised_if(is_field || is_loose, function);
                self.list("(", arguments, ")");
            }
            Expr::MethodCall(receiver, method, arguments) => {
                self.output.imports.note_method(method);
                self.at_least(Precedence::Atom, receiver);
                self.write(".");
                self.segment(&method.segment, "::<");
                self.list("(", arguments, ")");
            }
            Expr::Try(inner) => {
                self.at_least(Precedence::Atom, inner);
                self.write("?");
            }
            Expr::Prefix(prefix, inner) => self.prefixed(*prefix, inner),
            Expr::Cast(inner, ty) => {
                self.at_least(Precedence::Cast, inner);
                self.write(" as ");
                self.ty(ty);
            }
            Expr::Binary(left, operator, right) => {
                self.parenthesised_if(needs_parentheses(left, Side::Left, *operator), left);
                self.write(&format!(" {} ", symbol(*operator)));
                self.parenthesised_if(needs_parentheses(right, Side::Right, *operator), right);
            }
            Expr::Assign(place, operator, value) => {
                self.at_least(Precedence::Or, place);
                self.write(&format!(" {}= ", operator.map_or("", symbol)));
                self.expression(value);
            }
            Expr::Range {
                start,
                end,
                is_inclusive,
            } => {
                if let Some(start) = start {
                    self.at_least(Precedence::Or, start);
                }
                self.write(if *is_inclusive { "..=" } else { ".." });
                if let Some(end) = end {
                    self.at_least(Precedence::Or, end);
                }
            }
            Expr::Tuple(items) => self.list("(", items, if items.len() == 1 { ",)" } else { ")" }),
            Expr::Array(items) => self.list("[", items, "]"),
            Expr::Vec(items) => self.list("vec![", items, "]"),
            Expr::Repeat(item, length) => {
                self.list("vec![", [&**item], "; ");
                self.list("", [&**length], "]");
            }
            Expr::Struct(entries) if entries.is_empty() => self.write("Self"),
            Expr::Struct(entries) => {
                self.write("Self ");
                self.braced(entries, Self::entry);
            }
            Expr::Macro(name, arguments, pieces) => self.format_macro(*name, arguments, pieces),
            Expr::Matches(subject, pattern, guard) => {
                self.list("matches!(", [&**subject], ", ");
                self.guarded(pattern, guard.as_deref());
                self.write(")");
            }
            Expr::Closure(closure) => self.closure(closure),
            Expr::Let(pattern, subject) => {
                self.write("let ");
                self.pattern(pattern);
                self.write(" = ");
                self.at_least(Precedence::Comparison, subject);
            }
            Expr::Block(label, block) => self.block_expression(label.as_ref(), block),
            Expr::Const(inner) => self.list("const { ", [&**inner], " }"),
            Expr::If(test, then, otherwise) => self.branch(test, then, otherwise.as_deref()),
            Expr::Match(subject, arms) => self.match_expression(subject, arms),
            Expr::Loop(label, head, body) => self.loop_expression(label.as_ref(), head, body),
            Expr::Break(label, value) => self.jump("break", label.as_ref(), value.as_deref()),
            Expr::Continue(label) => self.jump("continue", label.as_ref(), None),
            Expr::Return(value) => self.jump("return", None, value.as_deref()),
        }
    }

    /// Prints `value`, in parentheses if it binds less tightly than is `needed`.
    fn at_least(&mut self, needed: Precedence, value: &Expr) {
        self.parenthesised_if(Precedence::of(value) < needed, value);
    }

    pub(super) fn parenthesised_if(&mut self, is_needed: bool, value: &Expr) {
        self.write_if(is_needed, "(");
        self.expression(value);
        self.write_if(is_needed, ")");
    }

    fn list<'e>(&mut self, open: &str, items: impl IntoIterator<Item = &'e Expr>, close: &str) {
        self.write(open);
        self.separated(items, ", ", Self::expression);
        self.write(close);
    }

    fn prefixed(&mut self, prefix: Prefix, inner: &Expr) {
        let (symbol, needed) = match prefix {
            Prefix::Not => ("!", Precedence::Prefix),
            // To a Java programmer, `--x` would look like a decrement.
            Prefix::Negate => ("-", Precedence::Atom),
            Prefix::Dereference => ("*", Precedence::Prefix),
            Prefix::Borrow(Access::Read) => ("&", Precedence::Prefix),
            Prefix::Borrow(Access::Write) => ("&mut ", Precedence::Prefix),
        };
        self.write(symbol);
        self.at_least(needed, inner);
    }

    pub(super) fn literal(&mut self, literal: &Literal) {
        self.write(&match literal {
            Literal::Boolean(value) => value.to_string(),
            Literal::Integer(value) => value.to_string(),
            Literal::I8(value) => format!("{value}_i8"),
            Literal::I16(value) => format!("{value}_i16"),
            Literal::I64(value) => format!("{value}_i64"),
            Literal::F32(value) => format!("{value:?}_f32"),
            Literal::F64(value) => format!("{value:?}"),
            Literal::Char(value) => format!("{value:?}"),
            Literal::Text(value) => format!("{value:?}"),
        });
    }

    fn entry(&mut self, entry: &Entry) {
        match entry {
            Entry::Comment(text) => self.comment("//", text),
            Entry::Field(name, value) => {
                self.write(name);
                if value.as_variable() != Some(name) {
                    self.write(": ");
                    self.expression(value);
                }
                self.write(",");
            }
        }
    }

    fn closure(&mut self, closure: &Closure) {
        self.write_if(closure.is_move, "move ");
        self.write("|");
        self.separated(&closure.parameters, ", ", |printer, (pattern, ty)| {
            printer.annotated(pattern, ty.as_ref());
        });
        self.write("| ");
        if let Some(result) = &closure.result {
            self.write("-> ");
            self.ty(result);
            self.write(" ");
        }
        match &closure.body {
            Expr::Block(None, block) => self.block(block),
            // A closure that names its result must have braces.
            body if closure.result.is_some() => self.braced([body], Self::expression),
            body => self.expression(body),
        }
    }
}

fn symbol(operator: Operator) -> &'static str {
    match operator {
        Operator::Add => "+",
        Operator::Subtract => "-",
        Operator::Multiply => "*",
        Operator::Divide => "/",
        Operator::Remainder => "%",
        Operator::ShiftLeft => "<<",
        Operator::ShiftRight => ">>",
        Operator::BitAnd => "&",
        Operator::BitOr => "|",
        Operator::BitXor => "^",
        Operator::And => "&&",
        Operator::Or => "||",
        Operator::Equal => "==",
        Operator::NotEqual => "!=",
        Operator::Less => "<",
        Operator::LessOrEqual => "<=",
        Operator::Greater => ">",
        Operator::GreaterOrEqual => ">=",
    }
}
