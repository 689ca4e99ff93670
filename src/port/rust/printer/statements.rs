//! Printing statements, and the expressions that have blocks.

use super::Printer;
use super::precedence::Precedence;
use crate::port::rust::{Arm, Expr, Label, Let, LoopHead, Pattern, Stmt, StmtKind};

impl Printer<'_> {
    pub(super) fn block(&mut self, block: &[Stmt]) {
        let is_empty = |statement: &Stmt| statement.kind == StmtKind::Comment(String::new());
        let statements = block.iter().filter(|statement| !is_empty(statement));
        self.braced(statements, |printer, statement| {
            printer.marked(statement.origin, |printer| printer.statement(statement));
        });
    }

    fn statement(&mut self, statement: &Stmt) {
        match &statement.kind {
            StmtKind::Comment(text) => self.comment("//", text),
            StmtKind::Let(declared) => self.let_statement(declared),
            StmtKind::Effect(value) => {
                self.expression(value);
                self.write(";");
            }
            StmtKind::Value(value) => self.expression(value),
        }
    }

    fn let_statement(&mut self, declared: &Let) {
        self.write("let ");
        self.annotated(&declared.pattern, declared.ty.as_ref());
        if let Some(value) = &declared.value {
            // Before an `else`, Rust allows neither a closing brace nor `&&` and `||`.
            let is_loose = Precedence::of(value) <= Precedence::And;
            self.write(" = ");
            self.parenthesised_if(is_loose && declared.otherwise.is_some(), value);
        }
        if let Some(otherwise) = &declared.otherwise {
            self.write(" else ");
            self.block(otherwise);
        }
        self.write(";");
    }

    pub(super) fn block_expression(&mut self, label: Option<&Label>, block: &[Stmt]) {
        self.label(label);
        match block {
            [only] if let StmtKind::Value(value) = &only.kind => {
                self.output.has_braced_value = true;
                self.write("{ ");
                self.marked(only.origin, |printer| printer.expression(value));
                self.write(" }");
            }
            _ => self.block(block),
        }
    }

    pub(super) fn branch(&mut self, test: &Expr, then: &[Stmt], otherwise: Option<&Expr>) {
        self.write("if ");
        self.expression(test);
        self.write(" ");
        self.block(then);
        if let Some(otherwise) = otherwise {
            self.write(" else ");
            match otherwise {
                Expr::If(..) => self.expression(otherwise),
                Expr::Block(None, block) => self.block(block),
                other => self.braced([other], Self::expression),
            }
        }
    }

    pub(super) fn match_expression(&mut self, subject: &Expr, arms: &[Arm]) {
        self.write("match ");
        self.expression(subject);
        self.write(" ");
        self.braced(arms, |printer, arm| {
            printer.guarded(&arm.pattern, arm.guard.as_ref());
            printer.write(" => ");
            if let Expr::Block(None, block) = &arm.body {
                printer.block(block);
            } else {
                printer.expression(&arm.body);
                printer.write(",");
            }
        });
    }

    pub(super) fn guarded(&mut self, pattern: &Pattern, guard: Option<&Expr>) {
        self.pattern(pattern);
        if let Some(guard) = guard {
            self.write(" if ");
            self.expression(guard);
        }
    }

    pub(super) fn loop_expression(
        &mut self,
        label: Option<&Label>,
        head: &LoopHead,
        body: &[Stmt],
    ) {
        self.label(label);
        match head {
            LoopHead::Forever => self.write("loop"),
            LoopHead::While(test) => {
                self.write("while ");
                self.expression(test);
            }
            LoopHead::For(item, items) => {
                self.write("for ");
                self.pattern(item);
                self.write(" in ");
                self.expression(items);
            }
        }
        self.write(" ");
        self.block(body);
    }

    fn label(&mut self, label: Option<&Label>) {
        if let Some(Label(name)) = label {
            self.write(&format!("'{name}: "));
        }
    }

    pub(super) fn jump(&mut self, keyword: &str, label: Option<&Label>, value: Option<&Expr>) {
        self.write(keyword);
        if let Some(Label(name)) = label {
            self.write(&format!(" '{name}"));
        }
        if let Some(value) = value {
            self.write(" ");
            self.expression(value);
        }
    }
}
