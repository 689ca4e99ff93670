//! The sources of streams, and the methods of `Optional`, that need more than a row of a table.

use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::types::primitive_of_wrapper;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    /// `optional.orElseThrow(supplier)`, as an `if` with a `throw`.
    pub fn or_else_throw(&mut self, optional: Expr, supplier: &Argument<'a>) -> Typed {
        let mut steps = Vec::new();
        let local = self.kept(optional, "found", &mut steps)?;
        let [is_empty, value] = ["isEmpty", "get"].map(|name| {
            let optional = self.read_local(local);
            self.call_on(optional, name, &[], None)
        });
        let exception = self.applied(supplier, &[], None)?;
        let throw = StmtKind::Throw(self.convert(exception, &Ty::plain(Kind::Thrown))?);
        steps.push(self.implied(StmtKind::If(
            is_empty?,
            vec![self.implied(throw)],
            Vec::new(),
        )));
        Ok(value?.after(steps))
    }

    /// `optional.ifPresentOrElse(action, otherwise)`
    pub fn if_present_or_else(
        &mut self,
        optional: Expr,
        action: &Argument<'a>,
        otherwise: &Argument<'a>,
    ) -> Typed {
        let (mut steps, mut then) = (Vec::new(), Vec::new());
        let local = self.kept(optional, "found", &mut steps)?;
        let [is_present, value] = ["isPresent", "get"].map(|name| {
            let optional = self.read_local(local);
            self.call_on(optional, name, &[], None)
        });
        let value = self.kept(value?, "value", &mut then)?;
        let [action, otherwise] =
            [(action, &[value][..]), (otherwise, &[])].map(|(function, inputs)| {
                let call = self.applied(function, inputs, Some(&Ty::VOID))?;
                Ok(self.implied(StmtKind::Expr(call)))
            });
        then.push(action?);
        steps.push(self.implied(StmtKind::If(is_present?, then, vec![otherwise?])));
        Ok(Expr::nothing().after(steps))
    }

    /// A static method of `Stream`, `IntStream` or their like. It gives `None` for one that has a row.
    pub fn stream_source(
        &mut self,
        class: &str,
        name: &str,
        arguments: &[Argument<'a>],
        hint: Option<&Ty>,
    ) -> Typed<Option<Expr>> {
        let number = primitive_of_wrapper(class, "Stream").map(Ty::of);
        let own = number
            .clone()
            .map(|number| self.world.library_type(Lib::Stream, vec![number]));
        let sources = Owner::Static("IntStream");
        Ok(Some(match (name, arguments) {
            ("of" | "empty", _) => {
                let mut items = self.list_or_array(arguments, own.as_ref().or(hint))?;
                if let (Some(number), ExprKind::Items(numbers)) = (&number, &items.kind) {
                    let numbers = numbers
                        .iter()
                        .map(|value| self.convert(value.bare().clone(), number))
                        .collect::<Typed<_>>()?;
                    items = ExprKind::Items(numbers).typed(
                        self.world
                            .library_type(Lib::Array, vec![number.clone()])
                            .non_null(),
                    );
                }
                self.library_call(Owner::Utility("Arrays"), Some(items), "stream", &[], None)?
            }
            ("builder", []) => {
                let item = own
                    .as_ref()
                    .or(hint)
                    .and_then(|ty| ty.arguments().first())
                    .ok_or_else(|| unknown("Stream.builder"))?
                    .clone();
                let list = self.world.library_type(Lib::List, vec![item]);
                self.new_library_object("ArrayList", list, &[], None)?
            }
            ("concat", [first, second]) => {
                let first = self.finished(first, hint)?;
                self.call_on(first, "Chain", std::slice::from_ref(second), None)?
            }
            ("generate", [_]) => self.library_call(sources, None, "Generate", arguments, None)?,
            ("iterate", [first, test @ .., step]) => {
                let first = self.finished(first, None)?;
                let item = number.unwrap_or_else(|| self.world.reference(first.ty.kind.clone()));
                let ty = self.world.library_type(Lib::Stream, vec![item]);
                let all = self.row_call(
                    sources,
                    None,
                    &ty,
                    "Iterate",
                    &[Argument::Typed(first), step.clone()],
                    None,
                )?;
                if test.is_empty() {
                    all
                } else {
                    self.call_on(all, "takeWhile", test, None)?
                }
            }
            _ => return Ok(None),
        }))
    }
}
