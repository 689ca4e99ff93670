//! The calls of Java's library that are recognised by how they are written.

use super::dates::unit_of;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::expressions::class_objects::is_class_object;
use crate::port::typing::first_child;
use crate::port::typing::{BodyTyper, Typed};
use crate::port::typing::{called_name, part};

pub const MAKER: Owner<'static> = Owner::Static("new");

impl<'a> BodyTyper<'a> {
    /// Types the calls that are recognised by how they are written, such as `System.out.println`.
    pub fn special_call(
        &mut self,
        object: Node<'a>,
        name: &str,
        nodes: &[Node<'a>],
    ) -> Typed<Option<Expr>> {
        Ok(Some(match (object.text(), name, nodes) {
            (
                "System.out" | "System.err",
                "println" | "print" | "printf" | "format" | "flush",
                _,
            ) => {
                let pieces = self.printed(name, nodes)?;
                self.print(pieces, object.text() == "System.err")?
            }
            ("String", "format", _) => ExprKind::Format(self.formatted(nodes)?).typed(Ty::TEXT),
            (
                "Assert" | "Assertions" | "org.junit.Assert" | "org.junit.jupiter.api.Assertions",
                ..,
            ) if name != "entry" => return self.junit_call(name, nodes),
            (_, "between", &[start, end]) if unit_of(object).is_ok() => {
                let (start, end) = (self.expression(start, None)?, self.expression(end, None)?);
                self.units_between(object, start, end)?
            }
            ("System", "getProperty", [key]) if key.text() == r#""line.separator""# => {
                Expr::text("\n")
            }
            ("System", "identityHashCode", &[object]) => {
                let object = self.expression(object, None)?;
                self.identity_hash(object)?
            }
            (_, "isAssignableFrom", &[other])
                if is_class_object(object) && called_name(other) == Some("getClass") =>
            {
                self.note_read(other);
                let value = self.expression(part(other, "object")?, None)?;
                let value = self.convert(value.clone(), &value.ty.non_null())?;
                self.is_of_class(value, object)?
            }
            (_, "getResource" | "getResourceAsStream", &[resource])
                if let Some(class) = loading_class(object) =>
            {
                self.excuse(object);
                let is_loader = class.span() != object.span();
                let package = if is_loader {
                    String::new()
                } else {
                    self.program.unit_of(self.class).package.join("/")
                };
                let is_own = is_loader
                    || class
                        .field("object")
                        .is_none_or(|owner| owner.kind() == "this")
                        && class.kind() != "class_literal"
                    || first_child(class)
                        .is_ok_and(|named| named.text() == self.world.classes[self.class].name);
                let resource = self.expression(resource, None)?;
                let starts_at_root = matches!(&resource.kind, ExprKind::Format(pieces)
                    if pieces[0].text().is_some_and(|start| start.starts_with('/')))
                    || matches!(resource.literal(), Some(Literal::Text(name)) if name.starts_with('/'));
                if !is_own && !starts_at_root {
                    return Err(unknown("Class.getResource"));
                }
                let arguments =
                    [Expr::boolean(is_loader), Expr::text(&package), resource].map(Argument::Typed);
                self.library_call(MAKER, None, name, &arguments, None)?
            }
            (_, "isInstance", &[value]) if is_class_object(object) => {
                let value = self.expression(value, None)?;
                self.is_of_class(value, object)?
            }
            ("FileSystems.getDefault()", "getPath", _) => {
                self.excuse(object);
                self.static_library_call("Path", "of", nodes, None)?
            }
            ("System", "arraycopy", [_, _, _, _, _]) => self.array_copy(nodes)?,
            (_, "getName", []) if is_class_object(object) => self.full_class_name(object)?,
            (_, "getSimpleName", []) if is_class_object(object) => self.class_name(object)?,
            (_, "equals", [other]) if is_class_object(object) && is_class_object(*other) => {
                self.same_class(object, *other)?
            }
            _ => return Ok(None),
        }))
    }

    /// The arguments of a call of the library, without a last one that asks for what the port does anyway.
    pub fn without_defaults(&mut self, nodes: &[Node<'a>]) -> Vec<Node<'a>> {
        const DEFAULTS: [&str; 6] = [
            "UTF_8",
            "forName(\"UTF-8\")",
            "defaultCharset()",
            "Locale.ROOT",
            "Locale.US",
            "Locale.ENGLISH",
        ];
        let mut nodes = nodes.to_vec();
        let is_default = |last: &mut Node<'a>| {
            DEFAULTS
                .iter()
                .any(|default| last.text().ends_with(default))
        };
        if let Some(default) = nodes.pop_if(is_default) {
            self.excuse(default);
        }
        nodes
    }
}

/// The `X.class` or `getClass()` that `node` is, or whose `getClassLoader()` it is.
fn loading_class(node: Node<'_>) -> Option<Node<'_>> {
    let class = if called_name(node) == Some("getClassLoader") {
        node.field("object")?
    } else {
        node
    };
    is_class_object(class).then_some(class)
}
