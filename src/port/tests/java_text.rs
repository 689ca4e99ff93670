//! Shows the typed Java as text that looks like Java, for the tests of `typing` and `desugar`.

use std::fs;

use expect_test::Expect;

use crate::java::load::{Purpose, load};
use crate::port::ir::*;
use crate::port::typing;
use crate::uml::Source;

pub type Passes = &'static [fn(&mut World)];

/// Types `java`, runs the `passes` on it, and compares the result with `expected`.
#[track_caller]
pub fn check(passes: Passes, java: &str, expected: Expect) {
    let mut world = typed(java);
    for pass in passes {
        pass(&mut world);
    }
    let text = JavaText(&world);
    let classes = world.class_ids().into_iter().map(|class| text.class(class));
    expected.assert_eq(&classes.collect::<String>());
}

pub fn typed(java: &str) -> World {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Main.java"), java).unwrap();
    let mut source = Source::new(folder.path());
    source.tests = true;
    let (program, warnings) = load(&source, Purpose::Translation).unwrap();
    assert!(warnings.is_empty(), "{warnings:?}");
    typing::world(&program)
}

struct JavaText<'a>(&'a World);

impl JavaText<'_> {
    /// A method that Java implies is shown only if it has code.
    fn class(&self, id: ClassId) -> String {
        let Class { name, fields, .. } = &self.0.classes[id];
        let mut lines = Vec::new();
        for field in fields.iter().map(|&field| &self.0.fields[field]) {
            lines.push(format!("{} {};", self.0.describe(&field.ty), field.name));
        }
        for (_, method) in self.0.methods_of(id) {
            let parameters = self.variables(&method.parameters);
            match self.block(&method.body) {
                _ if method.is_abstract => lines.push(format!("{}({parameters});", method.name)),
                body if body == "{}" && method.span.is_none() => {}
                body => lines.push(format!("{}({parameters}) {body}", method.name)),
            }
        }
        format!("class {name} {}\n", braced(lines))
    }

    fn block(&self, body: &[Stmt]) -> String {
        let lines = body.iter().map(|statement| self.statement(&statement.kind));
        braced(
            lines
                .filter(|line| !line.is_empty() && line != "{}")
                .collect(),
        )
    }

    fn statement(&self, kind: &StmtKind) -> String {
        let (value, block) = (|value| self.value(value), |body| self.block(body));
        match kind {
            StmtKind::Comment(text) if text.is_empty() => String::new(),
            StmtKind::Comment(text) => format!("// {text}"),
            StmtKind::Expr(inner) => format!("{};", value(inner)),
            StmtKind::Declare(local, None) => format!("{};", self.variables(&[*local])),
            StmtKind::Declare(local, Some(first)) => {
                format!("{} = {};", self.variables(&[*local]), value(first))
            }
            StmtKind::Block(_, body) => block(body),
            StmtKind::If(test, then, otherwise) if otherwise.is_empty() => {
                format!("if ({}) {}", value(test), block(then))
            }
            StmtKind::If(test, then, otherwise) => format!(
                "if ({}) {} else {}",
                value(test),
                block(then),
                block(otherwise)
            ),
            StmtKind::Loop(java) => {
                let counter = (java.counter.clone())
                    .map(|(local, start)| self.statement(&StmtKind::Declare(local, Some(start))));
                let (test, updates) = (self.list(&java.condition), self.list(&java.updates));
                let start = counter.unwrap_or(";".to_owned());
                format!("for ({start} {test}; {updates}) {}", block(&java.body))
            }
            StmtKind::ForEach {
                item, items, body, ..
            } => format!(
                "for ({} : {}) {}",
                self.variables(&[*item]),
                value(items),
                block(body)
            ),
            StmtKind::Switch(switch) => {
                let arm = |arm: &Arm| match self.list(&arm.cases).as_str() {
                    "" => format!("default -> {}", self.block(&arm.body)),
                    cases => format!("case {cases} -> {}", self.block(&arm.body)),
                };
                let arms = braced(switch.arms.iter().map(arm).collect());
                format!("switch ({}) {arms}", value(&switch.subject))
            }
            StmtKind::Try(java) => {
                let catches = java
                    .catches
                    .iter()
                    .map(|catch| format!(" catch {}", self.block(&catch.body)));
                format!("try {}{}", block(&java.body), catches.collect::<String>())
            }
            StmtKind::Break(_) => "break;".to_owned(),
            StmtKind::Continue(_) => "continue;".to_owned(),
            StmtKind::Yield(_, result) => format!("yield {};", value(result)),
            StmtKind::Return(None) => "return;".to_owned(),
            StmtKind::Return(Some(result)) => format!("return {};", value(result)),
            StmtKind::Throw(error) => format!("throw {};", value(error)),
            StmtKind::Construct(id, arguments) => {
                format!("{}.init({});", self.owner(*id), self.list(arguments))
            }
            StmtKind::Unported(gap) => format!("todo({});", gap.reason),
        }
    }

    /// A conversion is shown only if it changes the Java type.
    fn value(&self, whole: &Expr) -> String {
        let (world, value) = (self.0, |value| self.value(value));
        let ty = world.describe(&whole.ty);
        match &whole.kind {
            ExprKind::Literal(literal) => literal_text(literal),
            ExprKind::Local(local) => world.locals[*local].name.clone(),
            ExprKind::This => "this".to_owned(),
            ExprKind::Previous => "previous".to_owned(),
            ExprKind::Field(owner, field) => {
                format!("{}.{}", value(owner), world.fields[*field].name)
            }
            ExprKind::Static(field) => {
                let Field { class, name, .. } = &world.fields[*field];
                format!("{}.{name}", world.classes[*class].name)
            }
            ExprKind::Constant(class, position) => {
                world.classes[*class].constants[*position].clone()
            }
            ExprKind::Index(array, index) => format!("{}[{}]", value(array), value(index)),
            ExprKind::Call(call) => {
                let owner = call
                    .receiver
                    .as_deref()
                    .map_or_else(|| self.owner(call.method), value);
                format!(
                    "{owner}.{}({})",
                    world.methods[call.method].name,
                    self.list(&call.arguments)
                )
            }
            ExprKind::Library(call) => {
                let owner = call.receiver.as_deref().map_or("library".to_owned(), value);
                format!(
                    "{owner}.{}({})",
                    call.row.name.trim_start_matches('.'),
                    self.list(&call.arguments)
                )
            }
            ExprKind::New(_, arguments) | ExprKind::NewArray(arguments) => {
                format!("new {ty}({})", self.list(arguments))
            }
            ExprKind::Binary(operator, left, right) => {
                let (_, symbol) = BinaryOp::ALL[*operator as usize];
                format!("{} {symbol} {}", value(left), value(right))
            }
            ExprKind::Unary(UnaryOp::Not, inner) => format!("!({})", value(inner)),
            ExprKind::IsNull(inner) => format!("{} == null", value(inner)),
            ExprKind::Assign(assign) => {
                format!("{} = {}", value(&assign.target), value(&assign.value))
            }
            ExprKind::Conditional(test, a, b) => {
                format!("{} ? {} : {}", value(test), value(a), value(b))
            }
            ExprKind::Convert(inner)
                if inner.ty.is_same(&whole.ty) || matches!(inner.ty.kind, Kind::Null) =>
            {
                value(inner)
            }
            ExprKind::Convert(inner) | ExprKind::Downcast(inner) => {
                format!("(({ty}) {})", value(inner))
            }
            ExprKind::InstanceOf(inner, class, binding) => {
                let pattern = binding.map_or(world.classes[*class].name.clone(), |local| {
                    self.variables(&[local])
                });
                format!("{} instanceof {pattern}", value(inner))
            }
            ExprKind::After(steps, last) => {
                let steps = steps.iter().map(|step| self.statement(&step.kind) + " ");
                format!("({}{})", steps.collect::<String>(), value(last))
            }
            ExprKind::Format(pieces) => self.pieces(pieces),
            ExprKind::Print { pieces, .. } => format!("print({})", self.pieces(pieces)),
            ExprKind::Stored(lambda) => value(lambda),
            ExprKind::Lambda(lambda) => format!(
                "({}) -> {}",
                self.variables(&lambda.parameters),
                self.block(&lambda.body)
            ),
            ExprKind::Unported(gap) => format!("todo({})", gap.reason),
            other => {
                let name = format!("{other:?}");
                let parts = Part::Expr(whole)
                    .children()
                    .into_iter()
                    .map(|part| match part {
                        Part::Expr(inner) => value(inner),
                        Part::Stmt(statement) => self.statement(&statement.kind),
                        Part::Block(body) => self.block(body),
                    });
                format!("{}({})", name.split('(').next().unwrap(), joined(parts))
            }
        }
    }

    fn pieces(&self, pieces: &[Piece]) -> String {
        let pieces = pieces.iter().map(|piece| match piece {
            Piece::Text(text) => text.escape_debug().to_string(),
            Piece::Value(value, _) => format!("{{{}}}", self.value(value)),
        });
        format!("\"{}\"", pieces.collect::<String>())
    }

    fn list<'e>(&self, values: impl IntoIterator<Item = &'e Expr>) -> String {
        joined(values.into_iter().map(|value| self.value(value)))
    }

    fn variables(&self, locals: &[LocalId]) -> String {
        let locals = locals.iter().map(|&local| &self.0.locals[local]);
        joined(locals.map(|local| format!("{} {}", self.0.describe(&local.ty), local.name)))
    }

    fn owner(&self, method: MethodId) -> String {
        self.0.classes[self.0.methods[method].class].name.clone()
    }
}

fn literal_text(literal: &Literal) -> String {
    match literal {
        Literal::Null => "null".to_owned(),
        Literal::Object => "new Object()".to_owned(),
        Literal::Boolean(value) => value.to_string(),
        Literal::Integer(value) => value.to_string(),
        Literal::Floating(value) => format!("{value:?}"),
        Literal::Char(value) => format!("{value:?}"),
        Literal::Text(value) => format!("{value:?}"),
    }
}

fn joined(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}

/// One short line stays between its braces. Anything longer is indented.
fn braced(lines: Vec<String>) -> String {
    match &lines[..] {
        [] => "{}".to_owned(),
        [only] if only.len() < 50 && !only.contains(['\n', '{']) => format!("{{ {only} }}"),
        _ => format!("{{\n    {}\n}}", lines.join("\n").replace('\n', "\n    ")),
    }
}
