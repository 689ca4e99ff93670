//! The methods of maps and other collections that are made of simpler ones.

use crate::port::ir::*;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::{BodyTyper, Typed};

const USED_REMOVAL: &str =
    "a removal through a view of a map is ported only where its result is not used";

impl<'a> BodyTyper<'a> {
    /// It gives `None` for a call that a row ports. `is_used` says whether its result is needed.
    pub(super) fn composed_call(
        &mut self,
        receiver: &Expr,
        name: &str,
        arguments: &[Argument<'a>],
        is_used: bool,
    ) -> Option<Typed> {
        let is_map = receiver.ty.lib() == Some(Lib::Map);
        Some(match (name, arguments) {
            ("compute" | "computeIfPresent", [key, function]) if is_map => {
                self.computed(receiver.clone(), key, function, name == "compute")
            }
            ("putIfAbsent" | "replace" | "merge", [key, rest @ ..])
                if is_map && is_used && rest.len() == 1 + usize::from(name == "merge") =>
            {
                self.with_lookup(receiver.clone(), name, key, rest)
            }
            ("remove" | "removeIf", [argument]) if let Some((map, view)) = viewed_map(receiver) => {
                self.removed_through(map.clone(), view, name, argument)
                    .and_then(|removal| match is_used {
                        true => Err(Topic::Views.gap(USED_REMOVAL)),
                        false => Ok(removal),
                    })
            }
            ("addAll" | "removeAll" | "retainAll" | "removeIf", [_])
                if is_used
                    && receiver.is_plain()
                    && (name != "removeIf" || receiver.ty.lib() == Some(Lib::Set)) =>
            {
                self.whether_resized(receiver, name, arguments)
            }
            _ => return None,
        })
    }

    /// A value that can be read again: `value` itself, or a new variable that has it.
    pub fn repeatable(&mut self, value: Expr, name: &str, steps: &mut Vec<Stmt>) -> Typed {
        if value.is_plain() {
            return Ok(value);
        }
        let local = self.kept(value, name, steps)?;
        Ok(self.read_local(local))
    }

    fn run(&mut self, receiver: &Expr, name: &str, arguments: &[Argument<'a>]) -> Typed<Stmt> {
        let call = self.call_on(receiver.clone(), name, arguments, Some(&Ty::VOID))?;
        Ok(self.implied(StmtKind::Expr(call)))
    }

    /// `compute`, or `computeIfPresent` if it does not run `always`.
    fn computed(
        &mut self,
        map: Expr,
        key: &Argument<'a>,
        function: &Argument<'a>,
        always: bool,
    ) -> Typed {
        let mut steps = Vec::new();
        let map = self.repeatable(map, "map", &mut steps)?;
        let key = self.argument_as(key, &map.ty.arguments()[0])?;
        let key = self.kept(key, "key", &mut steps)?;
        let keys = self.read_all(&[key]);
        let old = self.call_on(map.clone(), "get", &keys, None)?;
        let value = self.kept(old, "value", &mut steps)?;
        let ty = self.world.locals[value].ty.clone();
        let new = self.applied(function, &[key, value], Some(&ty))?;
        let change = self.assignment(self.world.local(value), new)?;
        let is_null = self.read_local(value).equal_to_null();
        let present = self.read_local(value);
        let pair = [
            keys[0].clone(),
            Argument::Typed(self.convert(present, &ty.non_null())?),
        ];
        let store = StmtKind::If(
            is_null.clone(),
            vec![self.run(&map, "remove", &keys)?],
            vec![self.run(&map, if always { "merge" } else { "put" }, &pair)?],
        );
        let work = vec![self.implied(StmtKind::Expr(change)), self.implied(store)];
        match always {
            true => steps.extend(work),
            false => steps.push(self.implied(StmtKind::If(is_null.negated(), work, Vec::new()))),
        }
        Ok(self.read_local(value).after(steps))
    }

    /// A change that gives the value which `key` had before it, or for `merge` the one after it.
    fn with_lookup(
        &mut self,
        map: Expr,
        name: &str,
        key: &Argument<'a>,
        rest: &[Argument<'a>],
    ) -> Typed {
        let mut steps = Vec::new();
        let map = self.repeatable(map, "map", &mut steps)?;
        let mut arguments = Vec::new();
        for (argument, ty) in [key, &rest[0]].into_iter().zip(map.ty.arguments()) {
            let value = self.argument_as(argument, ty)?;
            arguments.push(Argument::Typed(
                self.repeatable(value, "value", &mut steps)?,
            ));
        }
        let mut result = self.call_on(map.clone(), "get", &arguments[..1], None)?;
        if name != "merge" {
            result = self.repeatable(result, "old", &mut steps)?;
        }
        steps.push(self.run(&map, name, &[&arguments, &rest[1..]].concat())?);
        Ok(result.after(steps))
    }

    /// `map.view().remove(argument)` or `map.view().removeIf(argument)`
    fn removed_through(
        &mut self,
        map: Expr,
        view: &str,
        name: &str,
        argument: &Argument<'a>,
    ) -> Typed {
        if name == "remove" {
            return match view {
                "keySet" => {
                    self.call_on(map, name, std::slice::from_ref(argument), Some(&Ty::VOID))
                }
                _ => Err(unknown(format_args!("Map.{view}().remove"))),
            };
        }
        let test = self.in_lambda(
            &["key", "value"],
            map.ty.arguments(),
            Some(Ty::BOOLEAN),
            |this, pair| {
                let mut steps = Vec::new();
                let item = match view {
                    "keySet" => pair[0],
                    "values" => pair[1],
                    _ => {
                        let halves = this.read_all(pair);
                        let entry = this.entry_of(&halves, None)?;
                        this.kept(entry, "entry", &mut steps)?
                    }
                };
                let is_unwanted = this.applied(argument, &[item], Some(&Ty::BOOLEAN))?;
                steps.push(this.lambda_result(is_unwanted)?);
                Ok(steps)
            },
        )?;
        self.call_on(map, "Retain", &[Argument::Typed(test)], None)
    }

    /// A change that says whether the size of the `collection` has changed.
    fn whether_resized(
        &mut self,
        collection: &Expr,
        name: &str,
        arguments: &[Argument<'a>],
    ) -> Typed {
        let mut steps = Vec::new();
        let size = self.call_on(collection.clone(), "size", &[], None)?;
        let before = self.repeatable(size.clone(), "oldSize", &mut steps)?;
        steps.push(self.run(collection, name, arguments)?);
        Ok(self.apply(BinaryOp::NotEqual, size, before)?.after(steps))
    }
}

/// The map and the name of the method, if `value` is `map.keySet()` or its like.
fn viewed_map(value: &Expr) -> Option<(&Expr, &'static str)> {
    let ExprKind::Library(call) = &value.kind else {
        return None;
    };
    let is_view = matches!(call.row.name, "keySet" | "values" | "entrySet");
    Some((call.receiver.as_deref().filter(|_| is_view)?, call.row.name))
}
