//! Loops, and the jumps out of them.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::body::{Target, TargetKind};
use crate::port::typing::{BodyTyper, Typed, part, unsupported};

impl<'a> BodyTyper<'a> {
    pub fn plain_loop(&mut self, node: Node<'a>, name: Option<&str>) -> Typed<StmtKind> {
        let mut before = Vec::new();
        for start in node.fields("init") {
            match start.kind() {
                "local_variable_declaration" => before.extend(self.statement(start)),
                _ => {
                    before.push(self.statement_from(start, |this| this.expression_statement(start)))
                }
            }
        }
        let counter = match before.as_slice() {
            [
                Stmt {
                    kind: StmtKind::Declare(local, Some(start)),
                    ..
                },
            ] if start.ty.primitive().is_some() => Some((*local, start.clone())),
            _ => None,
        };

        let tests_last = node.kind() == "do_statement";
        let condition = node
            .field("condition")
            .map(|test| self.expression_as(test, &Ty::BOOLEAN))
            .transpose()?;
        let body_node = part(node, "body")?;
        let (label, body) = self.inside(TargetKind::Loop, name, |this| this.block(body_node));
        let updates = node
            .fields("update")
            .into_iter()
            .map(|update| self.expression(update, Some(&Ty::VOID)))
            .collect::<Typed<_>>()?;

        let is_alone = counter.is_some() || before.is_empty();
        let whole = StmtKind::Loop(Loop {
            label,
            counter,
            condition,
            updates,
            body,
            tests_last,
        });
        if is_alone {
            return Ok(whole);
        }
        before.push(Stmt {
            span: node.span(),
            ..self.implied(whole)
        });
        Ok(StmtKind::Block(None, before))
    }

    pub fn for_each(&mut self, node: Node<'a>, name: Option<&str>) -> Typed<StmtKind> {
        let items = self.expression(part(node, "value")?, None)?;
        let (items, item_type) = self.iterable(items)?;
        let (written, variable) = (part(node, "type")?, part(node, "name")?.text());
        let is_narrowed =
            written.text() == "Object" && !self.must_stay_object(&item_type, variable, node);
        let ty = if written.text() == "var" || is_narrowed {
            item_type.clone()
        } else {
            self.written_type(written)?
        };

        let item = self.declare(variable, item_type.clone());
        self.narrowed.extend(is_narrowed.then_some(item));
        let mut body = Vec::new();
        if !ty.is_same(&item_type) {
            let value = self.read_local(item);
            let value = self.cast_to(value, ty.clone())?;
            let converted = self.declare(variable, ty);
            body.push(self.implied(StmtKind::Declare(converted, Some(value))));
        }
        let body_node = part(node, "body")?;
        let (label, written_body) =
            self.inside(TargetKind::Loop, name, |this| this.block(body_node));
        body.extend(written_body);

        Ok(StmtKind::ForEach {
            label,
            item,
            items,
            body,
        })
    }

    /// `items` in a form that a loop can go through, and the type of one item.
    pub fn iterable(&mut self, items: Expr) -> Typed<(Expr, Ty)> {
        let items = match items.ty.class() {
            Some(_) if let Some(contents) = self.contents_unless_overridden(&items) => contents,
            Some(_) => {
                let iterator = self.call_on(items, "iterator", &[], None)?;
                self.as_library_iterator(iterator)?
            }
            None => items,
        };
        match (&items.ty.kind, items.ty.arguments()) {
            (Kind::Library(lib, _, group), [item])
                if !matches!(lib, Lib::Optional | Lib::Function) =>
            {
                self.world.flows.facts_mut(*group).is_iterated = true;
                let item = item.clone();
                Ok((items, item))
            }
            _ => Err(unknown(self.world.describe(&items.ty))),
        }
    }

    pub fn jump(&mut self, node: Node<'a>) -> Typed<StmtKind> {
        let (is_break, name) = (
            node.kind() == "break_statement",
            node.children().next().map(Node::text),
        );
        let is_it = |target: &&Target| match (name, &target.kind) {
            (Some(_), _) => target.name.as_deref() == name,
            (None, kind) => {
                matches!(kind, TargetKind::Loop) || is_break && matches!(kind, TargetKind::Switch)
            }
        };
        let label = self
            .targets
            .iter()
            .rfind(is_it)
            .ok_or_else(|| unsupported(node))?
            .label;
        Ok(if is_break {
            StmtKind::Break(label)
        } else {
            StmtKind::Continue(label)
        })
    }

    pub fn inside<T>(
        &mut self,
        kind: TargetKind,
        name: Option<&str>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> (Label, T) {
        let label = self.new_label();
        self.targets.push(Target {
            label,
            name: name.map(str::to_owned),
            kind,
        });
        let result = work(self);
        self.targets.pop();
        (label, result)
    }

    pub fn new_label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels)
    }
}
