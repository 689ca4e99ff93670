//! Finds each variable of a function, and each place that mentions it.

use super::variable::{Usage, Variable};
use crate::port::rust::{
    Access, Block, Expr, Item, ItemKind, LoopHead, Macro, Node, Pattern, Prefix, StmtKind,
};
use crate::port::tidy::Types;

/// The variables of `item`, in the order in which they are declared.
pub fn variables<'a>(item: &'a mut Item, types: &'a Types<'a>) -> Vec<Variable<'a>> {
    let mut survey = Survey::new(types);
    match &mut item.kind {
        ItemKind::Function(signature, Some(body))
        | ItemKind::Test {
            signature, body, ..
        } => {
            for (pattern, _) in &mut signature.parameters {
                survey.declare(pattern, true);
            }
            survey.block(body);
        }
        ItemKind::Constant(_, _, value)
        | ItemKind::Static(_, _, value)
        | ItemKind::ThreadLocal(_, _, value) => survey.read(value),
        _ => {}
    }
    survey.variables
}

/// The variables of `pattern`, and then those of a `block` in which it is in scope.
pub fn variables_under<'a>(
    pattern: &'a mut Pattern,
    block: &'a mut Block,
    types: &'a Types<'a>,
) -> Vec<Variable<'a>> {
    let mut survey = Survey::new(types);
    survey.declare(pattern, true);
    survey.block(block);
    survey.variables
}

struct Survey<'a> {
    types: &'a Types<'a>,
    variables: Vec<Variable<'a>>,
    /// The positions of the variables that can be named here, the innermost last.
    in_scope: Vec<usize>,
}

impl<'a> Survey<'a> {
    fn new(types: &'a Types<'a>) -> Self {
        Self {
            types,
            variables: Vec::new(),
            in_scope: Vec::new(),
        }
    }

    fn declare(&mut self, pattern: &'a mut Pattern, stands_alone: bool) {
        match pattern {
            Pattern::Variable { .. } | Pattern::Named(..) => {
                self.in_scope.push(self.variables.len());
                self.variables.push(Variable {
                    pattern,
                    stands_alone,
                    mentions: Vec::new(),
                });
            }
            Pattern::Variant(_, parts) | Pattern::Tuple(parts) => {
                for part in parts {
                    self.declare(part, false);
                }
            }
            Pattern::Reference(inner) => self.declare(inner, false),
            // Alternatives must all declare the same names, so no pass may change just one of them.
            Pattern::Or(_) | Pattern::Wildcard | Pattern::Literal(_) | Pattern::Path(_) => {}
        }
    }

    /// Does `work`, and then forgets the names that it has declared.
    fn scope(&mut self, work: impl FnOnce(&mut Self)) {
        let outer = self.in_scope.len();
        work(self);
        self.in_scope.truncate(outer);
    }

    fn block(&mut self, block: &'a mut Block) {
        self.scope(|survey| {
            for statement in block {
                match &mut statement.kind {
                    StmtKind::Comment(_) => {}
                    StmtKind::Effect(value) | StmtKind::Value(value) => survey.read(value),
                    StmtKind::Let(declared) => {
                        survey.read_all(&mut declared.value);
                        if let Some(otherwise) = &mut declared.otherwise {
                            survey.block(otherwise);
                        }
                        survey.declare(&mut declared.pattern, true);
                    }
                }
            }
        });
    }

    fn read(&mut self, value: &'a mut Expr) {
        self.expression(value, Usage::Read);
    }

    fn read_all(&mut self, values: impl IntoIterator<Item = &'a mut Expr>) {
        for value in values {
            self.read(value);
        }
    }

    fn expression(&mut self, value: &'a mut Expr, usage: Usage) {
        // To assign to a part is to change the whole.
        let of_whole = Usage::changed_if(usage != Usage::Read);
        match value {
            Expr::Variable(name) => self.mention(name, usage),
            Expr::Field(whole, _) | Expr::Prefix(Prefix::Dereference, whole) => {
                self.expression(whole, of_whole);
            }
            Expr::Index(items, index) => {
                self.expression(items, of_whole);
                self.read(index);
            }
            Expr::Prefix(Prefix::Borrow(Access::Write), place) => {
                self.expression(place, Usage::Changed);
            }
            Expr::Assign(place, _, value) => {
                self.expression(place, Usage::Assigned);
                self.read(value);
            }
            Expr::MethodCall(receiver, method, arguments) => {
                let may_change = self.types.may_change(receiver, method);
                self.expression(receiver, Usage::changed_if(may_change));
                self.read_all(arguments);
            }
            // A call may change what a closure has captured.
            Expr::Call(function, arguments) => {
                self.expression(function, Usage::Changed);
                self.read_all(arguments);
            }
            Expr::Macro(Macro::Write, ..) => self.children(value, Usage::Changed),
            _ => self.declaring_expression(value),
        }
    }

    fn declaring_expression(&mut self, value: &'a mut Expr) {
        match value {
            Expr::Let(pattern, subject) => {
                self.read(subject);
                self.declare(pattern, false);
            }
            Expr::If(test, then, otherwise) => {
                self.scope(|survey| {
                    survey.read(test);
                    survey.block(then);
                });
                self.read_all(otherwise.as_deref_mut());
            }
            Expr::Loop(_, head, body) => self.scope(|survey| {
                match &mut **head {
                    LoopHead::Forever => {}
                    LoopHead::While(test) => survey.read(test),
                    LoopHead::For(pattern, items) => {
                        survey.read(items);
                        survey.declare(pattern, false);
                    }
                }
                survey.block(body);
            }),
            Expr::Match(subject, arms) => {
                self.read(subject);
                for arm in arms {
                    self.read_under(
                        [&mut arm.pattern],
                        arm.guard.iter_mut().chain([&mut arm.body]),
                    );
                }
            }
            Expr::Matches(subject, pattern, guard) => {
                self.read(subject);
                self.read_under([pattern], guard.as_deref_mut());
            }
            Expr::Closure(closure) => {
                let patterns = closure.parameters.iter_mut().map(|(pattern, _)| pattern);
                self.read_under(patterns, [&mut closure.body]);
            }
            _ => self.children(value, Usage::Read),
        }
    }

    /// Reads `values` in a scope of their own, which has the variables of the `patterns`.
    fn read_under(
        &mut self,
        patterns: impl IntoIterator<Item = &'a mut Pattern>,
        values: impl IntoIterator<Item = &'a mut Expr>,
    ) {
        self.scope(|survey| {
            for pattern in patterns {
                survey.declare(pattern, false);
            }
            survey.read_all(values);
        });
    }

    fn children(&mut self, value: &'a mut Expr, usage: Usage) {
        for child in Node::Expr(value).children() {
            match child {
                Node::Expr(value) => self.expression(value, usage),
                Node::Block(block) => self.block(block),
            }
        }
    }

    fn mention(&mut self, name: &'a mut String, usage: Usage) {
        let mut visible = self.in_scope.iter().rev();
        if let Some(&position) = visible.find(|&&position| self.variables[position].name() == name)
        {
            self.variables[position].mentions.push((name, usage));
        }
    }
}
