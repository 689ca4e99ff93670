//! `stream.collect(..)`. A collector that has no row of its own is made of other steps of the stream.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library;
use crate::port::library::Owner;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::{BodyTyper, Typed, called_name, dotted_name};

impl<'a> BodyTyper<'a> {
    pub fn collected(&mut self, stream: Expr, collector: Node<'a>, hint: Option<&Ty>) -> Typed {
        self.note_read(collector);
        let nodes: Vec<_> = collector.list("arguments").collect();
        let name = called_name(collector)
            .filter(|&name| name != "of")
            .ok_or_else(|| unknown("Collector.of"))?;
        match (name, &nodes[..]) {
            ("groupingBy" | "partitioningBy", [_])
            | ("toMap", [_, _] | [_, _, _])
            | ("joining" | "toList" | "toSet" | "counting", _) => {
                self.step_of(stream, name, &nodes)
            }
            ("toCollection", &[maker]) => self.collected_into(stream, maker, hint),
            (_, _) if let Some(kind) = name.strip_prefix("toUnmodifiable") => {
                let collection = self.step_of(stream, &format!("to{kind}"), &nodes)?;
                Ok(self.restricted(Restriction::ReadOnly, collection))
            }
            ("toMap", &[key, value, merge, maker]) => {
                let map = self.step_of(stream, name, &[key, value, merge])?;
                self.made_by(map, Some(maker))
            }
            ("groupingBy" | "partitioningBy", &[key, then]) => {
                self.grouped(stream, name, key, None, then)
            }
            ("groupingBy", &[key, maker, then]) => {
                self.grouped(stream, name, key, Some(maker), then)
            }
            ("mapping" | "filtering" | "flatMapping", &[function, then]) => {
                let step = name.trim_end_matches("ing").replace("pp", "p");
                let stream = self.step_of(stream, &step, &[function])?;
                self.collected(stream, then, hint)
            }
            ("collectingAndThen", &[first, finish]) => {
                let (mut steps, value) = (Vec::new(), self.collected(stream, first, None)?);
                let value = self.kept(value, "collected", &mut steps)?;
                let finish = self.arguments(&[finish])?.remove(0);
                Ok(self.applied(&finish, &[value], None)?.after(steps))
            }
            (_, [_]) if let Some(kind) = name.strip_prefix("summing") => {
                let numbers = self.step_of(stream, &format!("mapTo{kind}"), &nodes)?;
                self.step_of(numbers, "sum", &[])
            }
            (_, [_]) if let Some(kind) = name.strip_prefix("averaging") => {
                let numbers = self.step_of(stream, &format!("mapTo{kind}"), &nodes)?;
                let average = self.step_of(numbers, "average", &[])?;
                let zero =
                    ExprKind::Literal(Literal::Floating(0.0)).typed(Ty::of(Primitive::Double));
                self.call_on(average, "orElse", &[Argument::Typed(zero)], None)
            }
            ("maxBy" | "minBy", [_]) => self.step_of(stream, name.trim_end_matches("By"), &nodes),
            ("reducing", [_] | [_, _]) => self.step_of(stream, "reduce", &nodes),
            _ => Err(unknown(format_args!("Collectors.{name}"))),
        }
    }

    fn step_of(&mut self, stream: Expr, name: &str, nodes: &[Node<'a>]) -> Typed {
        let arguments = self.arguments(nodes)?;
        self.library_call(
            Owner::Library(Lib::Stream),
            Some(stream),
            name,
            &arguments,
            None,
        )
    }

    /// `toCollection(maker)`
    fn collected_into(&mut self, stream: Expr, maker: Node<'a>, hint: Option<&Ty>) -> Typed {
        if matches!(class_made_by(maker), Some("ArrayList" | "LinkedList")) {
            return self.step_of(stream, "toList", &[]);
        }
        let own = self
            .world
            .library_type(Lib::Collection, stream.ty.arguments().to_vec());
        let (mut steps, maker) = (Vec::new(), self.arguments(&[maker])?.remove(0));
        let empty = self.applied(
            &maker,
            &[],
            Some(hint.filter(|ty| ty.lib().is_some()).unwrap_or(&own)),
        )?;
        let collection = self.kept(empty, "collection", &mut steps)?;
        let receiver = self.read_local(collection);
        let filling = self.call_on(
            receiver,
            "addAll",
            &[Argument::Typed(stream)],
            Some(&Ty::VOID),
        )?;
        steps.push(self.implied(StmtKind::Expr(filling)));
        Ok(self.read_local(collection).after(steps))
    }

    /// The items are put in lists by their keys, and `then` collects each list.
    fn grouped(
        &mut self,
        stream: Expr,
        name: &str,
        key: Node<'a>,
        maker: Option<Node<'a>>,
        then: Node<'a>,
    ) -> Typed {
        let row = match (name, called_name(then)) {
            ("groupingBy", Some("counting")) => Some("countingBy"),
            (_, Some("toList")) => Some(name),
            _ => None,
        };
        let groups = self.step_of(stream, row.unwrap_or(name), &[key])?;
        let groups = self.made_by(groups, maker)?;
        if row.is_some() {
            self.note_read(then);
            return Ok(groups);
        }
        let (list, group) = (groups.ty.arguments()[1].clone(), groups.ty.group());
        let finish = self.in_lambda(&["items"], &[list], None, |this, list| {
            let list = this.read_local(list[0]);
            let stream = this.call_on(list, "stream", &[], None)?;
            let value = this.collected(stream, then, None)?;
            let value = this.boxed(value)?;
            Ok(vec![this.lambda_result(value)?])
        })?;
        let mut map = self.call_on(groups, "mapValues", &[Argument::Typed(finish)], None)?;
        // The new map has the order of the old one.
        if let (Kind::Library(.., own), Some(group)) = (&mut map.ty.kind, group) {
            *own = group;
        }
        Ok(map)
    }

    /// Gives the new `map` the order of the class that `maker` makes.
    fn made_by(&mut self, map: Expr, maker: Option<Node<'a>>) -> Typed {
        let Some(maker) = maker else { return Ok(map) };
        let known = class_made_by(maker).and_then(library::type_named);
        let (Some((_, Some(ordering))), Some(group)) = (known, map.ty.group()) else {
            return Err(unknown(maker.text()));
        };
        self.world.flows.facts_mut(group).orderings.clear();
        self.world.flows.set_ordering(group, ordering);
        Ok(map)
    }

    /// `collect(make, add, combine)` or `reduce(first, next, combine)`, as a loop. Only a parallel stream combines.
    pub fn accumulated(
        &mut self,
        stream: Expr,
        name: &str,
        [start, step, combine]: [Node<'a>; 3],
        hint: Option<&Ty>,
    ) -> Typed {
        self.omit(combine, "only a parallel stream combines its parts");
        let [start, step] = self
            .arguments(&[start, step])?
            .try_into()
            .ok()
            .expect("there are two");
        let first = match name {
            "reduce" => self.finished(&start, hint)?,
            _ => self.applied(&start, &[], hint)?,
        };
        let mut steps = Vec::new();
        let total = self.kept(first, "total", &mut steps)?;
        let item = self
            .world
            .new_local("item", stream.ty.arguments()[0].clone());
        let ty = if name == "reduce" {
            self.world.locals[total].ty.clone()
        } else {
            Ty::VOID
        };
        let mut round = self.applied(&step, &[total, item], Some(&ty))?;
        if name == "reduce" {
            round = self.assignment(self.world.local(total), round)?;
        }
        let (label, body) = (self.new_label(), vec![self.implied(StmtKind::Expr(round))]);
        steps.push(self.implied(StmtKind::ForEach {
            label,
            item,
            items: stream,
            body,
        }));
        Ok(self.read_local(total).after(steps))
    }
}

/// The class, if `maker` is `ArrayList::new` or its like.
fn class_made_by(maker: Node<'_>) -> Option<&str> {
    let is_constructor =
        maker.kind() == "method_reference" && maker.tokens().any(|token| token.kind() == "new");
    dotted_name(maker.children().next().filter(|_| is_constructor)?).pop()
}
