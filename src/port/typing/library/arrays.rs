//! Copies into arrays, and between them.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::{BodyTyper, Typed, called_name};

impl<'a> BodyTyper<'a> {
    /// `items.toArray(new T[0])`. The array in the call only says what type is wanted.
    pub fn as_array(&mut self, items: Expr, object: Node<'a>, array: Node<'a>) -> Typed {
        let is_short_enough = |length: Node<'_>| {
            let measured = length
                .field("object")
                .filter(|_| called_name(length) == Some("size"));
            length.text() == "0" || measured.map(Node::text) == Some(object.text())
        };
        let length = array
            .field("dimensions")
            .and_then(|brackets| brackets.children().next());
        let is_fresh = matches!(array.kind(), "method_reference" | "lambda_expression")
            || array
                .field("value")
                .is_some_and(|items| items.children().next().is_none())
            || length.is_some_and(is_short_enough);
        let mut steps = Vec::new();
        if !is_fresh {
            let length = self.expression(
                length
                    .filter(|_| items.is_plain())
                    .ok_or_else(|| unknown("toArray"))?,
                None,
            )?;
            let size = self.call_on(items.clone(), "size", &[], None)?;
            let stop = self.implied(StmtKind::Unported(
                Topic::Lists.gap("Java fills the rest of this array with nulls"),
            ));
            let is_longer = self.apply(BinaryOp::Greater, length, size)?;
            steps.push(self.implied(StmtKind::If(is_longer, vec![stop], Vec::new())));
        }
        self.excuse(array);
        Ok(self
            .copy_of(Lib::Array, &Argument::Typed(items), None)?
            .after(steps))
    }

    /// Notes that a copy of `array` up to `end` is padded with nulls, unless it stops in time. The
    /// helper that copies needs a default item in any case, and for an object that can only be null.
    pub fn note_padding(&mut self, array: &Expr, end: Option<&Argument<'a>>) {
        let [item] = array.ty.arguments() else { return };
        let stops_in_time = matches!(end, Some(Argument::Typed(end)) if is_within(end, array));
        if !stops_in_time || item.class().is_some() {
            self.world.flows.add_null(item.null, self.origin);
        }
    }

    /// `System.arraycopy`. The part is copied out first, because the source and the target may be
    /// the same array.
    pub fn array_copy(&mut self, nodes: &[Node<'a>]) -> Typed {
        let values: Vec<_> = nodes
            .iter()
            .map(|node| self.expression(*node, None))
            .collect::<Typed<_>>()?;
        let changes = |part: &Expr| matches!(part.kind, ExprKind::Assign(_));
        if values
            .iter()
            .any(|value| Part::Expr(value).expressions().any(changes))
        {
            return Err(Topic::Order.gap("put the arguments of this call in variables first"));
        }
        let [source, from, target, to, count] = values.try_into().expect("there are five");
        let arrays = Owner::Utility("Arrays");
        let part = self.library_call(
            arrays,
            Some(source),
            "part",
            &[from, count].map(Argument::Typed),
            None,
        )?;
        self.library_call(
            arrays,
            Some(target),
            "paste",
            &[to, part].map(Argument::Typed),
            None,
        )
    }
}

/// Whether `end` is `array.length`, or that less a number.
fn is_within(end: &Expr, array: &Expr) -> bool {
    let place = |value: &Expr| (value.local(), value.own_field());
    match &end.bare().kind {
        ExprKind::Binary(BinaryOp::Subtract, length, less) => {
            matches!(less.literal(), Some(Literal::Integer(0..))) && is_within(length, array)
        }
        ExprKind::Library(call) if call.row.name == ".length" => {
            place(array) != (None, None)
                && call.receiver.as_deref().map(place) == Some(place(array))
        }
        _ => false,
    }
}
