//! Hamcrest's `assertThat(actual, matcher)`.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{BodyTyper, Typed, called_name};
use crate::port::typing::{first_child, part};

/// Each matcher, with the check of AssertJ that asks the same.
#[rustfmt::skip]
const MATCHERS: [(&str, &str); 33] = [
    ("equalTo", "isEqualTo"), ("closeTo", "isCloseTo"), ("sameInstance", "isSameAs"),
    ("nullValue", "isNull"), ("notNullValue", "isNotNull"),
    ("instanceOf", "isInstanceOf"), ("isA", "isInstanceOf"), ("hasToString", "hasToString"),
    ("lessThan", "isLessThan"), ("lessThanOrEqualTo", "isAtMost"),
    ("greaterThan", "isGreaterThan"), ("greaterThanOrEqualTo", "isAtLeast"),
    ("containsString", "contains"), ("startsWith", "startsWith"), ("endsWith", "endsWith"),
    ("equalToIgnoringCase", "isEqualToIgnoringCase"), ("matchesPattern", "matches"),
    ("empty", "isEmpty"), ("emptyString", "isEmpty"), ("emptyArray", "isEmpty"),
    ("anEmptyMap", "isEmpty"), ("hasSize", "hasSize"), ("arrayWithSize", "hasSize"),
    ("aMapWithSize", "hasSize"), ("hasItem", "contains"), ("hasItems", "contains"),
    ("contains", "containsExactly"), ("arrayContaining", "containsExactly"),
    ("containsInAnyOrder", "containsExactlyInAnyOrder"), ("oneOf", "isIn"),
    ("hasKey", "containsKey"), ("hasValue", "containsValue"), ("hasEntry", "containsEntry"),
];

impl<'a> BodyTyper<'a> {
    /// The first of the `arguments` is a message if there are three.
    pub(super) fn matched(
        &mut self,
        arguments: &[Node<'a>],
        actual: Node<'a>,
        matcher: Node<'a>,
    ) -> Typed<Vec<Stmt>> {
        let mut steps = match arguments {
            &[message, _, _] => self.unused_message(message),
            _ => Vec::new(),
        };
        let actual = self.expression(actual, None)?;
        steps.extend(self.with_actual(actual, |this, actual| {
            Ok(vec![this.matches(actual, matcher)?])
        })?);
        Ok(steps)
    }

    /// `matcher` may also be a plain value, which then has to be equal.
    fn matches(&mut self, actual: LocalId, matcher: Node<'a>) -> Typed {
        if let (Some(join @ ("or" | "and")), Some(first)) =
            (called_name(matcher), matcher.field("object"))
        {
            let both = [
                self.matches(actual, first)?,
                self.matches(actual, first_child(part(matcher, "arguments")?)?)?,
            ];
            self.note_read(matcher);
            return Ok(if join == "or" {
                Expr::any(both)
            } else {
                Expr::all(both)
            });
        }
        let name =
            called_name(matcher).filter(|_| is_static_call(matcher) && !self.is_own_call(matcher));
        let nodes: Vec<Node<'a>> = matcher.list("arguments").collect();
        let mut each = || {
            nodes
                .iter()
                .map(|&inner| self.matches(actual, inner))
                .collect::<Typed<Vec<_>>>()
        };
        let condition = match name {
            Some("is" | "allOf" | "both" | "either") => Expr::all(each()?),
            Some("anyOf") => Expr::any(each()?),
            Some("not") => Expr::all(each()?).negated(),
            _ => match MATCHERS.iter().find(|(known, _)| Some(*known) == name) {
                Some((_, check)) => self.check(actual, check, &nodes)?,
                None => return self.check(actual, "isEqualTo", &[matcher]),
            },
        };
        self.note_read(matcher);
        Ok(condition)
    }
}

fn is_static_call(call: Node<'_>) -> bool {
    call.field("object")
        .is_none_or(|class| class.text().ends_with("Matchers") || class.text().starts_with("Is"))
}
