//! `items.forEach(...)`, which as a statement becomes a loop.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library;
use crate::port::typing::{TargetKind, Typed, Typer, first_child, part};

impl<'a> Typer<'a> {
    /// The loop for `call`, which is `object.forEach(...)`.
    pub fn for_each_call(&mut self, object: Node<'a>, call: Node<'a>) -> Typed<StmtKind> {
        let action = first_child(part(call, "arguments")?)?;
        let mut items = self.expression(object, None)?;
        let is_map = items.ty.lib() == Some(Lib::Map);
        if is_map {
            items = self.call_on(items, "entrySet", &[], None)?;
        }
        let (items, ty) = self.iterable(items)?;
        let (action, inputs) = (
            self.arguments(&[action])?.remove(0),
            if is_map {
                ty.arguments().to_vec()
            } else {
                vec![ty.clone()]
            },
        );
        let (label, closure) = self.inside(TargetKind::Loop, None, |this| {
            this.closure(&action, &inputs, Some(Ty::VOID))
        });
        let ExprKind::Lambda(lambda) = closure?.kind else {
            unreachable!("a closure is a lambda")
        };
        let Lambda {
            parameters,
            mut body,
            ..
        } = *lambda;
        if Part::Block(&body)
            .statements()
            .iter()
            .any(|it| matches!(it, StmtKind::Return(_)))
        {
            return Err(Topic::Streams
                .gap("write this `forEach` as a loop, with `continue` for its `return`"));
        }
        let mut item = parameters[0];
        if is_map {
            item = self.new_local("entry", ty);
            for (at, (name, local)) in ["getKey", "getValue"]
                .into_iter()
                .zip(parameters)
                .enumerate()
            {
                let entry = self.read_local(item);
                let value = self.library_call(
                    library::Owner::Library(Lib::Entry),
                    Some(entry),
                    name,
                    &[],
                    None,
                )?;
                body.insert(at, self.implied(StmtKind::Declare(local, Some(value))));
            }
        }
        Ok(StmtKind::ForEach {
            label,
            item,
            items,
            body,
        })
    }
}
