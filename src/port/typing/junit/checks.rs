//! What each check of AssertJ asks of one value. Hamcrest's matchers and Truth's checks are put in the same terms.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::library::specials::MAKER;
use crate::port::typing::{BodyTyper, Typed, called_name, first_child};

impl<'a> BodyTyper<'a> {
    /// The condition of the check `name`, with these arguments, for the value of the variable `subject`.
    pub(super) fn check(&mut self, subject: LocalId, name: &str, nodes: &[Node<'a>]) -> Typed {
        let actual = self.read_local(subject);
        if let Some(condition) = self.check_of_contents(subject, name, nodes)? {
            return Ok(condition);
        }
        match (name, nodes) {
            ("isEqualTo" | "isDeepEqualTo", &[expected]) => {
                let expected = self.expression(
                    expected,
                    Some(&actual.ty).filter(|ty| ty.primitive().is_none()),
                )?;
                self.is_equal_to(actual, expected)
            }
            ("isEqualTo" | "isCloseTo", &[expected, offset]) => {
                self.is_close_to(actual, expected, offset)
            }
            ("isSameAs" | "isSameInstanceAs", &[expected]) => {
                let expected = self.expression(expected, None)?;
                Ok(self.same_reference(actual, expected)?.typed(Ty::BOOLEAN))
            }
            ("isTrue", []) => self.convert(actual, &Ty::BOOLEAN),
            ("isFalse", []) => Ok(self.convert(actual, &Ty::BOOLEAN)?.negated()),
            ("isNull", []) => Ok(ExprKind::IsNull(Box::new(actual)).typed(Ty::BOOLEAN)),
            ("isZero", []) => self.apply(BinaryOp::Equal, actual, Expr::int(0)),
            ("isOne", []) => self.apply(BinaryOp::Equal, actual, Expr::int(1)),
            ("isPositive", []) => self.apply(BinaryOp::Greater, actual, Expr::int(0)),
            ("isNegative", []) => self.apply(BinaryOp::Less, actual, Expr::int(0)),
            ("isLessThan" | "isBefore", &[limit]) => {
                self.is_in_order(actual, BinaryOp::Less, limit)
            }
            ("isGreaterThan" | "isAfter", &[limit]) => {
                self.is_in_order(actual, BinaryOp::Greater, limit)
            }
            ("isLessThanOrEqualTo" | "isAtMost", &[limit]) => {
                self.is_in_order(actual, BinaryOp::LessOrEqual, limit)
            }
            ("isGreaterThanOrEqualTo" | "isAtLeast", &[limit]) => {
                self.is_in_order(actual, BinaryOp::GreaterOrEqual, limit)
            }
            ("isEqualByComparingTo", &[other]) => self.is_in_order(actual, BinaryOp::Equal, other),
            ("isBetween", &[least, most]) => Ok(Expr::all([
                self.check(subject, "isAtLeast", &[least])?,
                self.check(subject, "isAtMost", &[most])?,
            ])),
            ("isInstanceOf", &[class]) => self.is_instance(actual, first_child(class)?),
            ("isExactlyInstanceOf", &[class]) => {
                let own = ExprKind::ClassName(Box::new(actual)).typed(Ty::TEXT);
                Ok(
                    ExprKind::SameClass(Box::new(own), Box::new(self.class_name(class)?))
                        .typed(Ty::BOOLEAN),
                )
            }
            ("isIn", [_, _, ..]) => {
                let options = nodes
                    .iter()
                    .map(|&option| self.check(subject, "isEqualTo", &[option]));
                Ok(Expr::any(options.collect::<Typed<Vec<_>>>()?))
            }
            ("isIn", &[options]) => {
                let options = self.expression(options, None)?;
                self.call_on(options, "contains", &[Argument::Typed(actual)], None)
            }
            ("hasToString", &[expected]) => {
                let (text, expected) = (
                    self.call_on(actual, "toString", &[], None)?,
                    self.expression(expected, None)?,
                );
                self.equals(text, expected)
            }
            ("isEqualToIgnoringCase", _) => self.call_with(actual, "equalsIgnoreCase", nodes),
            ("contains" | "containsSequence", [_, ..]) if actual.ty.is_text() => self
                .for_each_node(subject, "contains", nodes)
                .map(Expr::all),
            ("startsWith" | "endsWith" | "matches" | "isBlank", _) if actual.ty.is_text() => {
                self.call_with(actual, name, nodes)
            }
            ("isPresent", []) => self.call_on(actual, name, &[], None),
            ("hasValue" | "contains", &[expected]) if actual.ty.lib() == Some(Lib::Optional) => {
                let value = self.call_on(actual, "get", &[], None)?;
                let expected = self.expression(expected, Some(&value.ty))?;
                self.is_equal_to(value, expected)
            }
            _ if let Some(rest) = name
                .strip_prefix("withMessage")
                .or(name.strip_prefix("hasMessage")) =>
            {
                self.check_of_message(actual, rest, nodes)
            }
            _ if let Some(rest) = name.strip_prefix("isNot") => {
                Ok(self.check(subject, &format!("is{rest}"), nodes)?.negated())
            }
            ("doesNotContain", [_, ..]) => {
                let found = nodes
                    .iter()
                    .map(|&node| self.check(subject, "contains", &[node]));
                Ok(Expr::any(found.collect::<Typed<Vec<_>>>()?).negated())
            }
            _ => Err(unknown(name)),
        }
    }

    /// The call of the method `name` on the variable `subject`, for each of these arguments.
    pub(super) fn for_each_node(
        &mut self,
        subject: LocalId,
        name: &str,
        nodes: &[Node<'a>],
    ) -> Typed<Vec<Expr>> {
        let call = |&node: &Node<'a>| {
            let actual = self.read_local(subject);
            self.call_with(actual, name, &[node])
        };
        nodes.iter().map(call).collect()
    }

    pub fn call_with(&mut self, receiver: Expr, name: &str, nodes: &[Node<'a>]) -> Typed {
        let arguments = self.arguments(nodes)?;
        self.call_on(receiver, name, &arguments, None)
    }

    /// Unlike `equals`, it compares arrays by their elements, and lets a number widen.
    pub(super) fn is_equal_to(&mut self, actual: Expr, expected: Expr) -> Typed {
        match (actual.ty.primitive(), expected.ty.primitive()) {
            (Some(own), Some(other)) if other.widens_to(own) && expected.ty.null.is_none() => {
                let expected = self.convert(expected, &Ty::of(own))?;
                self.equals(actual, expected)
            }
            _ if actual.ty.lib() == Some(Lib::Array) && expected.ty.lib() == Some(Lib::Array) => {
                self.equal_arrays(&Argument::Typed(actual), &Argument::Typed(expected), true)
            }
            _ => {
                let (actual, expected) = (self.boxed(actual)?, self.boxed(expected)?);
                self.equals(actual, expected)
            }
        }
    }

    /// `offset` is a number, or a call such as `within(0.01)`.
    fn is_close_to(&mut self, actual: Expr, expected: Node<'a>, mut offset: Node<'a>) -> Typed {
        if let Some("offset" | "within" | "withPrecision") = called_name(offset) {
            self.note_read(offset);
            offset = offset
                .list("arguments")
                .next()
                .ok_or_else(|| unknown("offset"))?;
        }
        let mut arguments = self.arguments(&[expected, offset])?;
        arguments.insert(1, Argument::Typed(actual));
        self.library_call(MAKER, None, "Near", &arguments, None)
    }

    fn is_in_order(&mut self, actual: Expr, operator: BinaryOp, limit: Node<'a>) -> Typed {
        if actual.ty.primitive().is_none() {
            let order = self.call_with(actual, "compareTo", &[limit])?;
            return self.apply(operator, order, Expr::int(0));
        }
        let (actual, limit) = (
            self.convert(actual.clone(), &actual.ty.non_null())?,
            self.expression(limit, None)?,
        );
        self.apply(operator, actual, limit)
    }

    /// The check whose name is `hasMessage` and then `relation`.
    fn check_of_message(&mut self, error: Expr, relation: &str, nodes: &[Node<'a>]) -> Typed {
        let message = self.call_on(error, "getMessage", &[], None)?;
        let expected = match nodes {
            &[only] => self.expression(only, None)?,
            _ => ExprKind::Format(self.formatted(nodes)?).typed(Ty::TEXT),
        };
        let method = match relation {
            "" => return self.equals(message, expected),
            "Containing" => "contains",
            "StartingWith" => "startsWith",
            "EndingWith" => "endsWith",
            "Matching" => "matches",
            _ => return Err(unknown(format_args!("hasMessage{relation}"))),
        };
        self.call_on(message, method, &[Argument::Typed(expected)], None)
    }
}
