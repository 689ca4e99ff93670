//! `@ParameterizedTest`. The method stays an ordinary one, and a new test calls it once for each case.

use super::annotation;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::{BodyTyper, Typed, called_name, first_child};

type Case<'a> = Vec<Argument<'a>>;

impl<'a> BodyTyper<'a> {
    /// Adds the test for the `method` that is written at `node`.
    pub fn add_test_of_cases(mut self, method: MethodId, node: Node<'a>) {
        self.origin = self.world.methods[method].origin;
        let body = self
            .run_cases(method, node)
            .unwrap_or_else(|gap| vec![self.implied(StmtKind::Unported(gap))]);
        let name = std::mem::take(&mut self.world.methods[method].name);
        self.world.methods[method].name = format!("{name}Case");
        let role = Role::Test {
            is_ignored: annotation(node, "Disabled").is_some(),
            repetitions: 1,
            turn: None,
        };
        let id = self
            .world
            .add_method(self.class, &name, role, Vec::new(), Ty::VOID);
        let test = &mut self.world.methods[id];
        (test.is_static, test.origin, test.body) = (true, self.origin, body);
    }

    /// As in JUnit, each case gets a new object.
    fn run_cases(&mut self, method: MethodId, node: Node<'a>) -> Typed<Vec<Stmt>> {
        let parameters = self.world.methods[method].parameters.iter();
        let types: Vec<Ty> = parameters
            .map(|&local| self.world.locals[local].ty.clone())
            .collect();
        if types.is_empty() || self.world.classes[self.class].is_abstract {
            return Err(unknown("@ParameterizedTest"));
        }
        let mut cases = Vec::new();
        for source in node.child("modifiers").into_iter().flat_map(Node::children) {
            cases.extend(self.cases_of(source, node, &types)?);
        }
        if cases.is_empty() {
            return Err(unknown("@ParameterizedTest"));
        }
        let teardown = self
            .world
            .all_methods(self.class)
            .filter(|(_, other)| other.role == Role::AfterEach);
        let teardown: Vec<MethodId> = teardown.map(|(id, _)| id).collect();
        let mut body = Vec::new();
        for case in cases {
            let mut object = self.construct(self.world.this_type(self.class), &[])?;
            if !teardown.is_empty() {
                let fixture = self.kept(object, "case", &mut body)?;
                object = self.read_local(fixture);
            }
            let name = self.world.methods[method].name.clone();
            let mut calls = vec![self.call_on(
                object.clone(),
                &name,
                &case[..case.len().min(types.len())],
                None,
            )?];
            calls.extend(
                teardown
                    .iter()
                    .map(|&after| self.world.call(after, Some(object.clone()))),
            );
            body.extend(
                calls
                    .into_iter()
                    .map(|call| self.implied(StmtKind::Expr(call))),
            );
        }
        Ok(body)
    }

    /// The cases that one annotation of the `test` gives.
    fn cases_of(&mut self, source: Node<'a>, test: Node<'a>, types: &[Ty]) -> Typed<Vec<Case<'a>>> {
        let name = source.field("name").map_or("", Node::text);
        let alone = |value| vec![Argument::Typed(value)];
        let settings: Vec<Node<'a>> = source.list("arguments").collect();
        Ok(match (name, &settings[..]) {
            ("NullSource", []) => vec![alone(self.null())],
            ("EmptySource", []) if types[0].is_text() => vec![alone(Expr::text(""))],
            ("NullAndEmptySource", []) if types[0].is_text() => {
                vec![alone(self.null()), alone(Expr::text(""))]
            }
            ("ValueSource", &[values]) => {
                let case = |value| self.arguments(&[value]);
                values_of(values)
                    .into_iter()
                    .map(case)
                    .collect::<Typed<_>>()?
            }
            ("CsvSource", &[rows]) if rows.field("key").is_none_or(|key| key.text() == "value") => {
                let case = |row| self.csv_case(row, types);
                values_of(rows)
                    .into_iter()
                    .map(case)
                    .collect::<Typed<_>>()?
            }
            ("EnumSource", [] | [_]) if let Some(class) = types[0].class() => {
                let constant = |position| {
                    alone(ExprKind::Constant(class, position).typed(types[0].non_null()))
                };
                (0..self.world.classes[class].constants.len())
                    .map(constant)
                    .collect()
            }
            ("MethodSource", _) if let Some(rows) = listed_cases(test) => {
                let case = |row: Node<'a>| match called_name(row) {
                    Some("arguments") => self.arguments(&row.list("arguments").collect::<Vec<_>>()),
                    Some("of") if row.text().starts_with("Arguments") => {
                        self.arguments(&row.list("arguments").collect::<Vec<_>>())
                    }
                    _ => self.arguments(&[row]),
                };
                rows.into_iter().map(case).collect::<Typed<_>>()?
            }
            _ if name.ends_with("Source") => return Err(unknown(format_args!("@{name}"))),
            _ => Vec::new(),
        })
    }

    fn csv_case(&mut self, row: Node<'a>, types: &[Ty]) -> Typed<Case<'a>> {
        let gap = || Topic::Fixtures.gap("this row of a `@CsvSource` is not ported");
        let Some(Literal::Text(row)) = self.expression(row, None)?.literal().cloned() else {
            return Err(gap());
        };
        let cell = |(cell, ty): (Option<String>, &Ty)| {
            let Some(text) = cell else {
                return Some(self.null());
            };
            let literal = match ty.kind {
                Kind::Text => Literal::Text(text),
                Kind::Class(class, _) if self.world.is_enum(class) => {
                    return self.static_member(class, &text);
                }
                Kind::Primitive(Primitive::Boolean) => {
                    Literal::Boolean(text.to_lowercase().parse().ok()?)
                }
                Kind::Primitive(Primitive::Char) => Literal::Char(text.parse().ok()?),
                Kind::Primitive(number) if number.is_floating() => Literal::Floating(
                    text.parse()
                        .ok()
                        .filter(|number: &f64| number.is_finite())?,
                ),
                // JUnit reads a number with a leading zero as octal.
                Kind::Primitive(_) => Literal::Integer(
                    text.parse()
                        .ok()
                        .filter(|number: &i64| number.to_string() == text)?,
                ),
                _ => return None,
            };
            Some(ExprKind::Literal(literal).typed(ty.non_null()))
        };
        let values: Option<Vec<Expr>> = cells_of(&row).into_iter().zip(types).map(cell).collect();
        Ok(values
            .ok_or_else(gap)?
            .into_iter()
            .map(Argument::Typed)
            .collect())
    }
}

/// The values of one setting of an annotation, with or without braces around them.
fn values_of(setting: Node<'_>) -> Vec<Node<'_>> {
    match setting.field("value").unwrap_or(setting) {
        list if list.kind() == "element_value_array_initializer" => list.children().collect(),
        only => vec![only],
    }
}

/// An empty cell is a null, unless it has quotes.
fn cells_of(row: &str) -> Vec<Option<String>> {
    let mut is_quoted = false;
    let cells = row.split(|letter| {
        is_quoted ^= letter == '\'';
        letter == ',' && !is_quoted
    });
    let cell = |cell: &str| match cell
        .strip_prefix('\'')
        .and_then(|rest| rest.strip_suffix('\''))
    {
        Some(quoted) => Some(quoted.replace("''", "'")),
        None => (!cell.is_empty()).then(|| cell.to_owned()),
    };
    cells.map(str::trim).map(cell).collect()
}

/// The method that the `@MethodSource` of `test` names, if it is beside the test.
fn provider_of(test: Node<'_>) -> Option<Node<'_>> {
    let named = annotation(test, "MethodSource")?.list("arguments").next();
    let name = named.or(test.field("name"))?.text().trim_matches('"');
    test.parent()?.children().find(|member| {
        member.field("name").map(Node::text) == Some(name)
            && member.list("parameters").next().is_none()
    })
}

/// The cases of `test`, if its provider only returns a list of them, as in `return Stream.of(..);`.
fn listed_cases(test: Node<'_>) -> Option<Vec<Node<'_>>> {
    let [only] = provider_of(test)?.list("body").collect::<Vec<_>>()[..] else {
        return None;
    };
    let list = first_child(only).ok()?;
    matches!(called_name(list)?, "of" | "asList").then(|| list.list("arguments").collect())
}

/// Whether `method` only lists the cases of a test beside it.
pub fn only_lists_cases(method: Node<'_>) -> bool {
    let mut members = method.parent().into_iter().flat_map(Node::children);
    members.any(|test| {
        listed_cases(test).is_some() && provider_of(test).map(Node::span) == Some(method.span())
    })
}

#[test]
fn a_quoted_cell_keeps_its_commas_and_its_spaces() {
    let cells = cells_of(" a , ' b, c ',,'', 'it''s'");
    let expected = [Some("a"), Some(" b, c "), None, Some(""), Some("it's")];
    assert_eq!(cells, expected.map(|cell| cell.map(str::to_owned)));
}
