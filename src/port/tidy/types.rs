//! The types that a function's own text makes certain: those that are declared, and those that
//! follow from them. Where there is any doubt, there is no answer.

use std::collections::HashMap;

use super::Signatures;
use super::variables::survey::variables;
use crate::port::rust::{
    Expr, Item, ItemKind, Literal, LoopHead, Node, Operator, Pattern, Prefix, Stmt, Type,
};

/// The results of some functions of the library.
#[rustfmt::skip]
const HELPER_RESULTS: [(&str, &str); 15] = [
    ("java::char_at", "char"), ("java::to_char", "char"), ("java::to_lower", "char"),
    ("java::to_upper", "char"), ("java::length", "i32"), ("java::floor_mod", "i32"),
    ("java::max", "f64"), ("java::min", "f64"), ("java::fixed", "String"),
    ("java::show_double", "String"), ("java::show_float", "String"), ("java::substring", "String"),
    ("java::with_commas", "String"), ("java::show_all", "String"), ("String::new", "String"),
];

pub struct Types<'a> {
    signatures: &'a Signatures,
    /// For each name, how many variables have it, and the types that are known for them.
    variables: HashMap<String, (usize, Vec<Type>)>,
}

impl<'a> Types<'a> {
    pub fn in_item(item: &mut Item, signatures: &'a Signatures) -> Self {
        let mut types = Self {
            signatures,
            variables: HashMap::new(),
        };
        for variable in variables(item, signatures) {
            types
                .variables
                .entry(variable.name().to_owned())
                .or_default()
                .0 += 1;
        }
        if let ItemKind::Function(signature, _) = &item.kind {
            for (pattern, ty) in &signature.parameters {
                types.note(pattern, Some(ty.clone()));
            }
        }
        if let Some(code) = item.code_mut() {
            types.note_declarations(code);
        }
        types
    }

    pub fn of(&self, value: &Expr) -> Option<Type> {
        use Operator::*;

        match value {
            Expr::Literal(Literal::Char(_)) => Some(Type::named("char")),
            Expr::Cast(_, ty) => Some(ty.clone()),
            Expr::Variable(name) => match self.variables.get(name)? {
                (count, known) if known.len() == *count => common(known),
                _ => None,
            },
            Expr::Field(_, name) => common(self.signatures.field_types(name)),
            Expr::Index(list, index) if !matches!(**index, Expr::Range { .. }) => {
                item_type(&self.of(list)?).cloned()
            }
            Expr::Prefix(Prefix::Negate, number) => self.of(number).filter(is_number),
            Expr::Binary(left, Add | Subtract | Multiply | Divide | Remainder, right) => {
                self.of(left).or_else(|| self.of(right)).filter(is_number)
            }
            Expr::If(_, then, Some(otherwise)) => {
                let then = then
                    .last()
                    .and_then(Stmt::as_value)
                    .and_then(|value| self.of(value));
                let is_simple = |ty: &Type| is_number(ty) || *ty == Type::named("char");
                then.or_else(|| self.of(otherwise)).filter(is_simple)
            }
            Expr::Block(..) => self.of(value.inside_braces()?),
            Expr::Call(..) | Expr::MethodCall(..) => self.result_of(value),
            _ => None,
        }
    }

    /// Whether `value` surely has the type with this `name`.
    pub fn is(&self, value: &Expr, name: &'static str) -> bool {
        self.of(value) == Some(Type::named(name))
    }

    /// Whether `number` is surely not floating-point.
    pub fn is_whole(&self, number: &Expr) -> bool {
        match number {
            Expr::Literal(literal) => !matches!(literal, Literal::F32(_) | Literal::F64(_)),
            _ => self.is(number, "i32") || self.is(number, "i64"),
        }
    }

    /// Whether `value` is surely a `Vec` or a slice, or a reference to one.
    pub fn is_list(&self, value: &Expr) -> bool {
        self.of(value).is_some_and(|ty| item_type(&ty).is_some())
    }

    fn result_of(&self, call: &Expr) -> Option<Type> {
        if let Some((_, name)) = HELPER_RESULTS
            .iter()
            .find(|(helper, _)| call.is_call(helper))
        {
            return Some(Type::named(*name));
        }
        if let Expr::Call(function, _) = call
            && let Expr::Path(path) = &**function
            && let Some(number) = ["i32", "i64", "f64"]
                .into_iter()
                .find(|&name| path.segments[0].name == name)
            && super::expressions::number_methods::keeps_its_type(path.last_name())
        {
            return Some(Type::named(number));
        }
        if let Some(cell) = call.receiver_of("get") {
            return argument_of("Cell", &self.of(cell)?).cloned();
        }
        if let Some(cell) = call.receiver_of("borrow") {
            let contents = argument_of("RefCell", &self.of(cell)?)?.clone();
            return Some(contents.inside("Ref"));
        }
        let called = self.signatures.called_by(call);
        common(called.iter().map(|signature| &signature.result))
    }

    /// Notes the variables of the outer blocks first, since the inner ones may be made from them.
    fn note_declarations(&mut self, node: Node<'_>) {
        match &node {
            Node::Block(block) => {
                for declared in block.iter().filter_map(Stmt::as_let) {
                    let inferred = || self.of(declared.value.as_ref()?);
                    self.note(&declared.pattern, declared.ty.clone().or_else(inferred));
                }
            }
            Node::Expr(Expr::Loop(_, head, _)) => {
                if let LoopHead::For(counter, Expr::Range { start, end, .. }) = &**head {
                    self.note(
                        counter,
                        start.iter().chain(end).find_map(|bound| self.of(bound)),
                    );
                }
            }
            Node::Expr(_) => {}
        }
        for child in node.children() {
            self.note_declarations(child);
        }
    }

    fn note(&mut self, pattern: &Pattern, ty: Option<Type>) {
        if let Some((_, known)) = pattern
            .as_variable()
            .and_then(|name| self.variables.get_mut(name))
        {
            known.extend(ty);
        }
    }
}

/// The type that all of the `types` are, if there is one.
fn common<'t>(types: impl IntoIterator<Item = &'t Type>) -> Option<Type> {
    let mut types = types.into_iter();
    let first = types.next()?;
    types.all(|other| other == first).then(|| first.clone())
}

fn is_number(ty: &Type) -> bool {
    ["i32", "i64", "f32", "f64"]
        .into_iter()
        .any(|name| *ty == Type::named(name))
}

/// The `T` of `Vec<T>` or `[T]`, also behind a reference.
fn item_type(list: &Type) -> Option<&Type> {
    match list {
        Type::Reference(_, inner) => item_type(inner),
        Type::Slice(item) => Some(item),
        _ => argument_of("Vec", list).or_else(|| item_type(argument_of("Ref", list)?)),
    }
}

/// The `T` of `wrapper<T>`.
fn argument_of<'t>(wrapper: &str, ty: &'t Type) -> Option<&'t Type> {
    match ty {
        Type::Named(path) if path.is(wrapper) => path.segments[0].arguments.last(),
        _ => None,
    }
}
