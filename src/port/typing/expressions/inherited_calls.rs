//! `super.name(..)`, where the method is not one of the program's own.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    /// `super.name(..)`, if that is a method of `Object`, or of the collection that the class extends.
    pub fn super_call_of_library(
        &mut self,
        name: &str,
        nodes: &[Node<'a>],
        hint: Option<&Ty>,
    ) -> Typed<Option<Expr>> {
        let (this, parent) = (self.this()?, self.world.classes[self.class].superclass);
        let is_written = |parent| {
            self.world
                .superclasses(parent)
                .flat_map(|owner| self.world.methods_of(owner))
                .any(|(_, method)| method.name == name)
        };
        if parent.is_some_and(is_written) {
            return Ok(None);
        }
        if let Some(contents) = self.contents_of(&this) {
            self.check_inherited_call(&this, name)?;
            return self
                .call_on_value(contents, None, name, nodes, hint)
                .map(Some);
        }
        Ok(Some(match (name, nodes) {
            _ if self.world.classes[self.world.root_class(self.class)]
                .library_superclass
                .is_some() =>
            {
                return Ok(None);
            }
            ("equals", &[other]) => {
                let other = self.expression(other, None)?;
                self.same_reference(this, other)?.typed(Ty::BOOLEAN)
            }
            ("hashCode", []) => self.identity_hash(this)?,
            ("toString", []) => {
                let name = self.full_name_of(
                    ExprKind::ClassName(Box::new(this.clone())).typed(Ty::TEXT),
                    Some(self.class),
                )?;
                let hash = self.call_on(this, "hashCode", &[], None)?;
                Expr::default_text(name, hash)
            }
            _ => return Ok(None),
        }))
    }
}
