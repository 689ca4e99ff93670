//! The types that a function's own text makes certain: those that are declared, and those that
//! follow from them. Where there is any doubt, there is no answer.

use std::collections::HashMap;

use super::Signatures;
use super::variables::survey::variables;
use crate::port::rust::{
    Access, Expr, Item, Literal, LoopHead, Method, Node, Operator, Path, Pattern, Prefix, Receiver,
    Root, Signature, Stmt, Type,
};

/// The results of some functions of the library.
#[rustfmt::skip]
const HELPER_RESULTS: [(&str, &str); 16] = [
    ("java::char_at", "char"), ("java::to_char", "char"), ("java::to_lower", "char"),
    ("java::to_upper", "char"), ("java::length", "i32"), ("java::floor_mod", "i32"),
    ("java::max", "f64"), ("java::min", "f64"), ("java::fixed", "String"),
    ("java::show_double", "String"), ("java::show_float", "String"), ("java::substring", "String"),
    ("java::with_commas", "String"), ("java::show_all", "String"), ("java::show_list", "String"), ("String::new", "String"),
];

/// The types whose methods all work through a shared reference.
const SHARING_TYPES: [&str; 4] = ["Rc", "java::Input", "java::Output", "java::Random"];

pub struct Types<'a> {
    signatures: &'a Signatures,
    /// For each name, how many variables have it, and the types that are known for them.
    variables: HashMap<String, (usize, Vec<Type>)>,
}

impl<'a> Types<'a> {
    /// It knows the type of no variable.
    pub fn new(signatures: &'a Signatures) -> Self {
        Self {
            signatures,
            variables: HashMap::new(),
        }
    }

    pub fn in_item(item: &mut Item, signatures: &'a Signatures) -> Self {
        let mut types = Self::new(signatures);
        for variable in variables(item, &Self::new(signatures)) {
            types
                .variables
                .entry(variable.name().to_owned())
                .or_default()
                .0 += 1;
        }
        if let Some(signature) = item.signature() {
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
            Expr::Field(owner, name) => self.of_field(owner, name),
            Expr::Try(result) => match self.of(result)? {
                Type::Named(path) if path.is("Result") => {
                    path.segments[0].arguments.first().cloned()
                }
                _ => None,
            },
            Expr::Index(list, index) if !matches!(**index, Expr::Range { .. }) => {
                self.of(list)?.item().cloned()
            }
            Expr::Prefix(Prefix::Negate, number) => self.of(number).filter(Type::is_number),
            Expr::Binary(left, Add | Subtract | Multiply | Divide | Remainder, right) => self
                .of(left)
                .or_else(|| self.of(right))
                .filter(Type::is_number),
            Expr::If(_, then, Some(otherwise)) => {
                let then = then
                    .last()
                    .and_then(Stmt::as_value)
                    .and_then(|value| self.of(value));
                let is_simple = |ty: &Type| ty.is_number() || *ty == Type::named("char");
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
        self.of(value).is_some_and(|ty| ty.item().is_some())
    }

    /// Whether a call of `method` may need its `receiver` to be mutable.
    pub fn may_change(&self, receiver: &Expr, method: &Method) -> bool {
        self.signatures.may_change_receiver(method)
            && !self
                .of(receiver)
                .is_some_and(|ty| self.is_only_read_by(method, &ty))
    }

    fn is_only_read_by(&self, method: &Method, receiver: &Type) -> bool {
        if let Type::Named(path) = receiver
            && SHARING_TYPES.iter().any(|name| path.is(name))
        {
            return true;
        }
        let own = self.signatures.members_of(receiver).into_iter();
        let functions = own.flat_map(|members| &members.functions);
        let mut called = functions.filter(|function| function.name == method.segment.name);
        let reads =
            |function: &Signature| function.receiver == Some(Receiver::Borrowed(Access::Read));
        called.next().is_some_and(reads) && called.all(reads)
    }

    fn of_field(&self, owner: &Expr, name: &str) -> Option<Type> {
        let members = self
            .of(owner)
            .and_then(|ty| self.signatures.members_of(&ty));
        match members {
            Some(members) => Some(
                members
                    .fields
                    .iter()
                    .find(|field| field.name == name)?
                    .ty
                    .clone(),
            ),
            None => common(self.signatures.field_types(name)),
        }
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
            return self.of(cell)?.argument_of("Cell").cloned();
        }
        if let Some(cell) = call.receiver_of("borrow") {
            let contents = self.of(cell)?.argument_of("RefCell")?.clone();
            return Some(contents.inside("Ref"));
        }
        let called = self.signatures.called_by(call);
        let result = common(called.iter().map(|signature| &signature.result))?;
        // `Self` means the type that the path of the call starts with.
        let maker = match call {
            Expr::Call(function, _)
                if let Expr::Path(path) = &**function
                    && let Root::TypeIn(_) = path.root =>
            {
                Type::Named(Path::new(path.root, &path.segments[0].name))
            }
            _ => return Some(result),
        };
        Some(match result {
            _ if result == Type::named("Self") => maker,
            _ if result == Type::named("Self").or_error() => maker.or_error(),
            other => other,
        })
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
