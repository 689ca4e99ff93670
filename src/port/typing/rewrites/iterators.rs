//! An `Iterator` that removes items from its list. Rust's iterators cannot, so it becomes an index.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::{Typed, Typer};

impl<'a> Typer<'a> {
    /// The declaration of the index, if `declarator` declares an iterator that removes items.
    pub fn index_for_iterator(&mut self, declarator: Node<'a>) -> Option<StmtKind> {
        let (name, value) = (declarator.field("name")?.text(), declarator.field("value")?);
        value.field("name").filter(|it| it.text() == "iterator")?;
        let scope = declarator.parent()?.parent()?;
        let uses = scope
            .descendants()
            .filter(|it| it.kind() == "identifier" && it.text() == name && !it.is_field("name"));
        let mut uses = Vec::from_iter(uses);
        uses.sort_by_key(|it| it.span().start);
        let called = |it: Node<'a>| {
            Some(
                it.parent()?
                    .field("name")
                    .filter(|_| it.is_field("object"))?
                    .text(),
            )
        };
        let called: Vec<_> = uses.into_iter().map(called).collect::<Option<_>>()?;
        // Java allows only one `remove` after each `next`, and throws otherwise. An index would not
        // notice that mistake, so such code is not ported this way.
        let steps = Vec::from_iter(called.into_iter().filter(|it| *it != "hasNext"));
        if !steps.contains(&"remove") || steps[0] == "remove" || removes_twice(scope, name) {
            return None;
        }
        let list = self.expression(value.field("object")?, None).ok()?;
        if !list.is_plain() || !list.ty.lib()?.is_list() {
            return None;
        }
        self.note_read(value);
        let index = self.declare(name, Ty::INT);
        self.world.locals[index].name = "index".to_owned();
        if let Some(local) = list.local() {
            self.world.locals[local].uses += 2;
        }
        self.body_mut().indices.insert(index, list);
        Some(StmtKind::Declare(index, Some(Expr::int(0))))
    }

    /// The call of the method `name`, if `object` is an iterator that has become an index.
    pub fn index_call(&mut self, object: Node<'a>, name: &str) -> Option<Typed> {
        let local = self.find_local(object.text())?;
        let list = self.body().indices.get(&local)?.clone();
        Some(self.step_through(list, local, name))
    }

    fn step_through(&mut self, mut list: Expr, index: LocalId, name: &str) -> Typed {
        if let Kind::Library(lib, ..) = &mut list.ty.kind {
            *lib = Lib::List;
        }
        let index = self.read_local(index);
        let (op, method) = match name {
            "hasNext" => {
                let size = self.call_on(list, "size", &[], None)?;
                return self.apply(BinaryOp::Less, index, size);
            }
            "next" => (BinaryOp::Add, "get"),
            "remove" => (BinaryOp::Subtract, "remove"),
            _ => return Err(unknown(format_args!("Iterator.{name}"))),
        };
        let step = self.compound(index.clone(), op, Expr::int(1))?;
        let position = match op {
            BinaryOp::Add => self.apply(BinaryOp::Subtract, index, Expr::int(1))?,
            _ => index,
        };
        let call = self.call_on(list, method, &[Argument::Typed(position)], None)?;
        Ok(call.after(vec![self.implied(StmtKind::Expr(step))]))
    }
}

/// Whether one block in `scope` has `iterator.remove();` twice.
fn removes_twice(scope: Node<'_>, iterator: &str) -> bool {
    let statement = format!("{iterator}.remove();");
    scope
        .descendants()
        .any(|block| block.children().filter(|it| it.text() == statement).count() > 1)
}
