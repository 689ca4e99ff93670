//! `EnumSet`, which is a sorted set in the port.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::{BodyTyper, Typed, first_child};

impl<'a> BodyTyper<'a> {
    /// The call of the static method `name`.
    pub(super) fn enum_set(&mut self, name: &str, nodes: &[Node<'a>]) -> Typed {
        let gap = || unknown(format_args!("EnumSet.{name}"));
        let items = match (name, nodes) {
            ("allOf" | "noneOf", &[class]) => {
                let class = self
                    .written_type(first_child(class)?)?
                    .class()
                    .ok_or_else(gap)?;
                let all = self.enum_call(class, "values", &[])?;
                if name == "allOf" {
                    all
                } else {
                    self.list_of(&[], Some(&all.ty))?
                }
            }
            ("of", _) => self
                .arguments(nodes)
                .and_then(|items| self.list_of(&items, None))?,
            ("copyOf", &[items]) => self.expression(items, None)?,
            _ => return Err(gap()),
        };
        let item = self
            .world
            .reference(items.ty.arguments().first().ok_or_else(gap)?.kind.clone());
        let ty = self.world.library_type(Lib::Set, vec![item]);
        self.new_library_object("EnumSet", ty, &[Argument::Typed(items)], None)
    }
}
