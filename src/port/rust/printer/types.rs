//! Printing paths, types and patterns.

use super::Printer;
use crate::port::rust::{Access, Bound, ModuleId, Path, Pattern, Root, Segment, Type};

impl Printer<'_> {
    /// Prints a path in an expression or a pattern.
    pub(super) fn value_path(&mut self, path: &Path) {
        self.path(path, "::<");
    }

    pub(super) fn type_path(&mut self, path: &Path) {
        self.path(path, "<");
    }

    /// Prints `path`, with `open` before each list of type arguments.
    fn path(&mut self, path: &Path, open: &str) {
        let mut segments = path.segments.as_slice();
        match path.root {
            Root::Module(class) if self.module == Some(ModuleId::Class(class)) => {
                // An item of this very module needs no path, unless a variable hides it.
                segments = &segments[1..];
                self.write_if(self.variables.contains(&segments[0].name), "self::");
            }
            _ if let Some(name) = self.output.imports.note(path) => {
                let mut aliased = path.clone();
                (aliased.root, aliased.segments[0].name) = (Root::InScope, name);
                return self.path(&aliased, open);
            }
            _ => {}
        }
        self.separated(segments, "::", |printer, segment| {
            printer.segment(segment, open);
        });
    }

    pub(super) fn segment(&mut self, segment: &Segment, open: &str) {
        self.write(&segment.name);
        if !segment.arguments.is_empty() {
            self.types(open, &segment.arguments, ">");
        }
    }

    fn types(&mut self, open: &str, types: &[Type], close: &str) {
        self.write(open);
        self.separated(types, ", ", Self::ty);
        self.write(close);
    }

    pub(super) fn ty(&mut self, ty: &Type) {
        match ty {
            Type::Named(path) => self.type_path(path),
            Type::Reference(access, inner) => {
                let has_plus =
                    matches!(&**inner, Type::Dyn(all) | Type::Impl(all) if all.len() > 1);
                self.reference(*access);
                self.write_if(has_plus, "(");
                self.ty(inner);
                self.write_if(has_plus, ")");
            }
            Type::StaticText => self.write("&'static str"),
            Type::Slice(item) => {
                self.write("[");
                self.ty(item);
                self.write("]");
            }
            Type::Array(item, length) => {
                self.write("[");
                self.ty(item);
                self.write(&format!("; {length}]"));
            }
            Type::Tuple(parts) => self.types("(", parts, if parts.len() == 1 { ",)" } else { ")" }),
            Type::Dyn(bounds) => self.bounds("dyn ", bounds),
            Type::Impl(bounds) => self.bounds("impl ", bounds),
            Type::Inferred => self.write("_"),
            Type::InferredLifetime => self.write("'_"),
        }
    }

    pub(super) fn reference(&mut self, access: Access) {
        self.write(match access {
            Access::Read => "&",
            Access::Write => "&mut ",
        });
    }

    /// Prints `before` and the `bounds`, if there are any.
    pub(super) fn bounds(&mut self, before: &str, bounds: &[Bound]) {
        self.write_if(!bounds.is_empty(), before);
        self.separated(bounds, " + ", |printer, bound| match bound {
            Bound::Trait(path) => printer.type_path(path),
            Bound::Function(parameters, result) => {
                printer.types("Fn(", parameters, ")");
                printer.result(result);
            }
            Bound::Static => printer.write("'static"),
            Bound::InferredLifetime => printer.write("'_"),
            Bound::MaybeSized => printer.write("?Sized"),
        });
    }

    pub(super) fn result(&mut self, result: &Type) {
        if *result != Type::UNIT {
            self.write(" -> ");
            self.ty(result);
        }
    }

    /// Prints a pattern, with its type if it has one.
    pub(super) fn annotated(&mut self, pattern: &Pattern, ty: Option<&Type>) {
        self.pattern(pattern);
        if let Some(ty) = ty {
            self.write(": ");
            self.ty(ty);
        }
    }

    pub(super) fn pattern(&mut self, pattern: &Pattern) {
        match pattern {
            Pattern::Wildcard => self.write("_"),
            Pattern::Variable { name, is_mutable } => {
                self.variables.push(name.clone());
                self.write_if(*is_mutable, "mut ");
                self.write(name);
            }
            Pattern::Named(name, inner) => {
                let has_alternatives = matches!(**inner, Pattern::Or(_));
                self.variables.push(name.clone());
                self.write(&format!("{name} @ "));
                self.write_if(has_alternatives, "(");
                self.pattern(inner);
                self.write_if(has_alternatives, ")");
            }
            Pattern::Reference(inner) => {
                self.write("&");
                self.pattern(inner);
            }
            Pattern::Literal(literal) => self.literal(literal),
            Pattern::Path(path) => self.value_path(path),
            Pattern::Variant(path, fields) => {
                self.value_path(path);
                self.patterns(fields);
            }
            Pattern::Tuple(parts) => self.patterns(parts),
            Pattern::Or(alternatives) => self.separated(alternatives, " | ", Self::pattern),
        }
    }

    fn patterns(&mut self, patterns: &[Pattern]) {
        self.write("(");
        self.separated(patterns, ", ", Self::pattern);
        self.write(")");
    }
}
