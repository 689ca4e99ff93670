//! Filling statements, patterns, and the expressions that branch or jump.

use super::filler::Filler;
use super::leaves::{literal, path, ty, unknown};
use crate::port::rust::{Arm, Block, Expr, Let, LoopHead, Pattern, Stmt, StmtKind, block};

impl Filler<'_> {
    pub fn control_flow(&self, tree: &syn::Expr) -> Expr {
        let boxed = |inner: &syn::Expr| Box::new(self.expression(inner));
        match tree {
            syn::Expr::Block(tree) => block(self.block(&tree.block)),
            syn::Expr::If(tree) => {
                let otherwise = tree.else_branch.as_ref().map(|(_, branch)| boxed(branch));
                Expr::If(boxed(&tree.cond), self.block(&tree.then_branch), otherwise)
            }
            syn::Expr::Let(tree) => Expr::Let(self.pattern(&tree.pat), boxed(&tree.expr)),
            syn::Expr::Match(tree) => {
                let arm = |arm: &syn::Arm| Arm::new(self.pattern(&arm.pat), *boxed(&arm.body));
                self.expression(&tree.expr)
                    .matched(tree.arms.iter().map(arm))
            }
            syn::Expr::ForLoop(tree) => {
                let head = LoopHead::For(self.pattern(&tree.pat), self.expression(&tree.expr));
                Expr::Loop(None, Box::new(head), self.block(&tree.body))
            }
            syn::Expr::Try(tree) => Expr::Try(boxed(&tree.expr)),
            syn::Expr::Return(tree) => Expr::Return(tree.expr.as_deref().map(boxed)),
            syn::Expr::Continue(_) => Expr::Continue(None),
            other => unknown(other),
        }
    }

    pub fn block(&self, tree: &syn::Block) -> Block {
        tree.stmts.iter().map(|tree| self.statement(tree)).collect()
    }

    fn statement(&self, tree: &syn::Stmt) -> Stmt {
        match tree {
            syn::Stmt::Local(tree) => StmtKind::Let(self.declaration(tree)).into(),
            syn::Stmt::Expr(tree, Some(_)) => self.expression(tree).with_semicolon(),
            syn::Stmt::Expr(tree, None) => self.expression(tree).without_semicolon(),
            syn::Stmt::Macro(tree) => self.macro_call(&tree.mac).with_semicolon(),
            other => unknown(other),
        }
    }

    fn declaration(&self, tree: &syn::Local) -> Let {
        let (pattern, ty) = match &tree.pat {
            syn::Pat::Type(typed) => (&*typed.pat, Some(ty(&typed.ty))),
            plain => (plain, None),
        };
        let init = tree.init.as_ref();
        let otherwise = init.and_then(|init| init.diverge.as_ref());
        Let {
            pattern: self.pattern(pattern),
            ty,
            value: init.map(|init| self.expression(&init.expr)),
            otherwise: otherwise.map(|(_, branch)| match &**branch {
                syn::Expr::Block(branch) => self.block(&branch.block),
                other => unknown(other),
            }),
        }
    }

    pub fn pattern(&self, tree: &syn::Pat) -> Pattern {
        let part = |tree| self.pattern(tree);
        match tree {
            syn::Pat::Wild(_) => Pattern::Wildcard,
            syn::Pat::Ident(tree) => {
                let name = self.free_name(&tree.ident.to_string());
                Pattern::mutable_if(tree.mutability.is_some(), &name)
            }
            syn::Pat::Lit(tree) => Pattern::Literal(literal(&tree.lit)),
            syn::Pat::Tuple(tree) => Pattern::Tuple(tree.elems.iter().map(part).collect()),
            syn::Pat::TupleStruct(tree) => {
                Pattern::Variant(path(&tree.path), tree.elems.iter().map(part).collect())
            }
            other => unknown(other),
        }
    }
}
