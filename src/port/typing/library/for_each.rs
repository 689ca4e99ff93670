//! `items.forEach(...)`, which is typed only as a statement, because it is to become a loop.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::sugar;
use crate::port::typing::{BodyTyper, Typed, first_child, part};

impl<'a> BodyTyper<'a> {
    /// Types `call`, which is `object.forEach(...)`.
    pub fn for_each_call(&mut self, object: Node<'a>, call: Node<'a>) -> Typed {
        let mut items = self.expression(object, None)?;
        self.check_inherited_call(&items, "forEach")?;
        let is_map = items.ty.lib() == Some(Lib::Map);
        if is_map {
            items = self.call_on(items, "entrySet", &[], None)?;
        }
        let (items, item) = self.iterable(items)?;
        let inputs = if is_map {
            item.arguments()
        } else {
            std::slice::from_ref(&item)
        };
        let action = self.arguments(&[first_child(part(call, "arguments")?)?])?;
        let action = self.closure(&action[0], inputs, Some(Ty::VOID))?;
        Ok(sugar::call(&sugar::FOR_EACH, items, vec![action]))
    }
}
