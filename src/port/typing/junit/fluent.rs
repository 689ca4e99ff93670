//! The chains of AssertJ and of Truth, such as `assertThat(x).isNotNull().hasSize(2)`.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::exceptions;
use crate::port::typing::{BodyTyper, Typed, called_name, first_child};

/// The links that only describe a check, or that `links_of` has taken into account.
#[rustfmt::skip]
const DESCRIPTIONS: [&str; 7] = [
    "as", "assertWithMessage", "describedAs", "inOrder", "overridingErrorMessage",
    "withFailMessage", "withRepresentation",
];

/// One call of a chain.
struct Link<'a> {
    name: &'a str,
    arguments: Vec<Node<'a>>,
}

impl<'a> BodyTyper<'a> {
    /// The checks of `call`, if it is the end of a chain that starts with `assertThat` or its like.
    pub fn fluent_checks(&mut self, call: Node<'a>) -> Option<Typed<StmtKind>> {
        let calls: Vec<Node<'a>> = std::iter::successors(Some(call), |call| call.field("object"))
            .take_while(|call| called_name(*call).is_some())
            .collect();
        let start = *calls.last()?;
        let name = called_name(start)?;
        let starts_chain = name.starts_with("assertThat") || name == "assertWithMessage";
        if !starts_chain || self.is_own_call(start) {
            return None;
        }
        let links = self.links_of(&calls);
        Some(links.and_then(|(links, mut steps)| {
            steps.extend(self.chain(&links)?);
            Ok(self.as_one_statement(steps))
        }))
    }

    /// The links that check something, from the first on, and the steps that evaluate the others.
    fn links_of(&mut self, calls: &[Node<'a>]) -> Typed<(Vec<Link<'a>>, Vec<Stmt>)> {
        // Truth, unlike AssertJ, ignores the order of items unless it is asked not to.
        let ignores_order = self.imports("truth") && called_name(calls[0]) != Some("inOrder");
        let (mut links, mut steps) = (Vec::new(), Vec::new());
        for &call in calls.iter().rev() {
            self.note_read(call);
            let arguments: Vec<Node<'a>> = call.list("arguments").collect();
            let name = match called_name(call).unwrap_or_default() {
                name if DESCRIPTIONS.contains(&name) => {
                    for message in arguments {
                        steps.extend(self.unused_message(message));
                    }
                    continue;
                }
                "that" => "assertThat",
                "containsExactly" if ignores_order => "containsExactlyInAnyOrder",
                "containsExactlyElementsIn" if ignores_order => {
                    "containsExactlyInAnyOrderElementsOf"
                }
                "containsExactlyElementsIn" => "containsExactlyElementsOf",
                name => name,
            };
            links.push(Link { name, arguments });
        }
        Ok((links, steps))
    }

    fn chain(&mut self, links: &[Link<'a>]) -> Typed<Vec<Stmt>> {
        let (start, rest) = links.split_first().ok_or_else(|| unknown("assertThat"))?;
        let next = rest.first().map(|link| (link.name, &link.arguments[..]));
        let (class, action, rest) = match (start.name, &start.arguments[..], next) {
            ("assertThat", &[actual], _) => {
                let actual = self.expression(actual, None)?;
                return self.checks_of(actual, rest);
            }
            ("assertThat", &[actual, matcher] | &[_, actual, matcher], None) => {
                return self.matched(&start.arguments, actual, matcher);
            }
            ("assertThatCode", &[action], Some(("doesNotThrowAnyException", [])))
            | ("assertThatNoException", [], Some(("isThrownBy", &[action]))) => {
                return self.action_in_place(action);
            }
            (
                "assertThatThrownBy" | "assertThatCode",
                &[action],
                Some(("isInstanceOf", &[class])),
            ) => (
                self.exception_named(first_child(class)?.text())?,
                action,
                &rest[1..],
            ),
            ("assertThatThrownBy", &[action], _) => (Exception::Library("Throwable"), action, rest),
            ("assertThatExceptionOfType", &[class], Some(("isThrownBy", &[action]))) => (
                self.exception_named(first_child(class)?.text())?,
                action,
                &rest[1..],
            ),
            (name, [], Some(("isThrownBy", &[action])))
                if let Some(class) = exceptions::find(name.trim_start_matches("assertThat")) =>
            {
                (Exception::Library(class), action, &rest[1..])
            }
            (name, ..) => return Err(unknown(name)),
        };
        let body = self.action(action)?;
        let thrown = ExprKind::AssertThrows(class, body).typed(self.exception_type(class));
        self.checks_of(thrown, rest)
    }

    fn checks_of(&mut self, actual: Expr, links: &[Link<'a>]) -> Typed<Vec<Stmt>> {
        if links.is_empty() {
            return Ok(vec![self.implied(StmtKind::Expr(actual))]);
        }
        self.with_actual(actual, |this, actual| {
            let check = |link: &Link<'a>| this.check(actual, link.name, &link.arguments);
            links.iter().map(check).collect()
        })
    }

    /// An assertion for each of the conditions that `conditions` makes of a variable with the value `actual`.
    pub(super) fn with_actual(
        &mut self,
        mut actual: Expr,
        conditions: impl FnOnce(&mut Self, LocalId) -> Typed<Vec<Expr>>,
    ) -> Typed<Vec<Stmt>> {
        if actual.ty.lib() == Some(Lib::Stream) {
            actual = self.call_on(actual, "toList", &[], None)?;
        }
        let is_thrown = matches!(actual.kind, ExprKind::AssertThrows(..));
        let mut steps = Vec::new();
        let variable = match actual.kind {
            ExprKind::Local(local) => local,
            _ => self.kept(
                actual.clone(),
                if is_thrown { "error" } else { "actual" },
                &mut steps,
            )?,
        };
        let assertion = |condition| ExprKind::Assert(Box::new(condition), None).typed(Ty::VOID);
        let mut checks: Vec<Stmt> = conditions(self, variable)?
            .into_iter()
            .map(|condition| self.implied(StmtKind::Expr(assertion(condition))))
            .collect();
        if !steps.is_empty() && !is_thrown && is_read_once_and_first(variable, &checks) {
            PartMut::Block(&mut checks).change_expressions(|value| {
                if value.is_local(variable) {
                    value.kind = ExprKind::Convert(Box::new(actual.clone()));
                }
            });
            steps.clear();
        }
        Ok([steps, checks].concat())
    }

    /// The `steps`, which need a block only if there are several.
    pub(super) fn as_one_statement(&self, mut steps: Vec<Stmt>) -> StmtKind {
        match steps.pop() {
            Some(only) if steps.is_empty() && only.span.is_empty() => only.kind,
            last => StmtKind::Block(None, steps.into_iter().chain(last).collect()),
        }
    }
}

/// Whether the value of `variable` can be written in the place where `checks` read it.
fn is_read_once_and_first(variable: LocalId, checks: &[Stmt]) -> bool {
    let values = || Part::Block(checks).expressions();
    let mut names = values()
        .filter(|value| Part::Expr(value).children().is_empty() && value.literal().is_none());
    let is_in_lambda = |value: &Expr| {
        matches!(value.kind, ExprKind::Lambda(_))
            && Part::Expr(value)
                .expressions()
                .any(|inner| inner.is_local(variable))
    };
    names.next().is_some_and(|first| first.is_local(variable))
        && !names.any(|later| later.is_local(variable))
        && !values().any(is_in_lambda)
}
