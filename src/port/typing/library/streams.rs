//! The last steps of streams, and `orElseThrow`, which need more than a row of a table.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::{BodyTyper, Typed, dotted_name, part};

impl<'a> BodyTyper<'a> {
    /// `stream.collect(collector)`. Each collector has a row among those of a stream.
    pub fn collected(&mut self, stream: Expr, collector: Node<'a>, hint: Option<&Ty>) -> Typed {
        self.note_read(collector);
        let nodes: Vec<_> = collector.list("arguments").collect();
        let name_of = |node: Node<'a>| node.field("name").map_or("", Node::text);
        let (name, nodes) = match (part(collector, "name")?.text(), nodes.as_slice()) {
            ("toCollection", [maker]) if makes_a_list(*maker) => ("toList", &[][..]),
            ("groupingBy", [_, then]) if name_of(*then) == "counting" => {
                self.note_read(*then);
                ("countingBy", &nodes[..1])
            }
            (
                name @ ("groupingBy" | "joining" | "toMap" | "toList" | "toSet" | "counting"),
                nodes,
            ) => (name, nodes),
            (name, _) => return Err(unknown(format_args!("Collectors.{name}"))),
        };
        let arguments = self.arguments(nodes)?;
        self.library_call(
            Owner::Library(Lib::Stream),
            Some(stream),
            name,
            &arguments,
            hint,
        )
    }

    /// `optional.orElseThrow(supplier)`, as an `if` with a `throw`.
    pub fn or_else_throw(&mut self, optional: Expr, supplier: &Argument<'a>) -> Typed {
        let mut steps = Vec::new();
        let local = self.kept(optional, "found", &mut steps)?;
        let [is_empty, value] = ["isEmpty", "get"].map(|name| {
            let optional = self.read_local(local);
            self.call_on(optional, name, &[], None)
        });
        let exception = self.apply_function(supplier, &[], None)?;
        let throw = StmtKind::Throw(self.convert(exception, &Ty::plain(Kind::Thrown))?);
        steps.push(self.implied(StmtKind::If(
            is_empty?,
            vec![self.implied(throw)],
            Vec::new(),
        )));
        Ok(value?.after(steps))
    }
}

/// Whether `maker` is `ArrayList::new` or its like.
fn makes_a_list(maker: Node<'_>) -> bool {
    let class = maker
        .children()
        .next()
        .and_then(|class| dotted_name(class).pop());
    maker.kind() == "method_reference"
        && maker.tokens().any(|token| token.kind() == "new")
        && matches!(class, Some("ArrayList" | "LinkedList"))
}
