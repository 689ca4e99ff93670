//! Printing the macros that take a format string.

use super::Printer;
use crate::port::rust::{Alignment, Expr, Macro, Piece, Radix, Specification, text};

impl Printer<'_> {
    pub(super) fn format_macro(&mut self, name: Macro, arguments: &[Expr], pieces: &[Piece]) {
        let (mut format, mut values) = (String::new(), Vec::new());
        for piece in pieces {
            match piece {
                Piece::Text(text) => format += &text.replace('{', "{{").replace('}', "}}"),
                Piece::Value(value, specification) => {
                    let name = value.as_variable();
                    format += &placeholder(name.unwrap_or_default(), specification);
                    if name.is_none() {
                        values.push(value);
                    }
                }
            }
        }
        let needs_format = matches!(
            name,
            Macro::Format | Macro::Print | Macro::Eprint | Macro::Write
        );
        let format = (needs_format || !format.is_empty()).then(|| text(&format));

        self.write(name_of(name));
        self.write("!(");
        let all = arguments.iter().chain(&format).chain(values);
        self.separated(all, ", ", Self::expression);
        self.write(")");
    }
}

/// The braces for one value, such as `{count:>5}`.
fn placeholder(name: &str, specification: &Specification) -> String {
    let mut flags = String::new();
    flags.extend(specification.alignment.map(|alignment| match alignment {
        Alignment::Left => '<',
        Alignment::Right => '>',
    }));
    flags.extend(specification.has_sign.then_some('+'));
    flags.extend(specification.has_zeros.then_some('0'));
    flags.extend(specification.width.map(|width| width.to_string()));
    flags.extend(specification.precision.map(|digits| format!(".{digits}")));
    flags.extend(specification.radix.map(|radix| match radix {
        Radix::Binary => 'b',
        Radix::LowerHex => 'x',
        Radix::UpperHex => 'X',
    }));
    if flags.is_empty() {
        format!("{{{name}}}")
    } else {
        format!("{{{name}:{flags}}}")
    }
}

fn name_of(name: Macro) -> &'static str {
    match name {
        Macro::Assert => "assert",
        Macro::AssertEq => "assert_eq",
        Macro::AssertNe => "assert_ne",
        Macro::Eprint => "eprint",
        Macro::Eprintln => "eprintln",
        Macro::Format => "format",
        Macro::Panic => "panic",
        Macro::Print => "print",
        Macro::Println => "println",
        Macro::Todo => "todo",
        Macro::Unreachable => "unreachable",
        Macro::Write => "write",
        Macro::Writeln => "writeln",
    }
}
