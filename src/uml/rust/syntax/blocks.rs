//! Finds the blocks, inside functions and constants, that hold items.

use std::{mem, slice};

use syn::visit::{self, Visit};

use super::cfg::Cfg;
use crate::uml::rust::outline::Item;

pub struct BlockFinder<'a> {
    pub found: Vec<Item>,
    cfg: &'a Cfg,
    outline: &'a dyn Fn(&syn::Item) -> Vec<Item>,
    /// Whether a `#[cfg]` has turned off the code that is being visited.
    is_off: bool,
}

impl<'a> BlockFinder<'a> {
    pub fn new(cfg: &'a Cfg, outline: &'a dyn Fn(&syn::Item) -> Vec<Item>) -> Self {
        Self {
            found: Vec::new(),
            cfg,
            outline,
            is_off: false,
        }
    }

    /// Visits syntax that may have a `#[cfg]`. syn visits the attributes first, so they can turn
    /// off the rest of this syntax. The code after it is turned on again.
    fn with_attributes<T>(&mut self, syntax: &T, visit: impl FnOnce(&mut Self, &T)) {
        if !self.is_off {
            visit(self, syntax);
            self.is_off = false;
        }
    }
}

impl Visit<'_> for BlockFinder<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        self.found.extend((self.outline)(item));
    }

    fn visit_block(&mut self, block: &syn::Block) {
        if self.is_off {
            return;
        }
        let before = mem::take(&mut self.found);
        visit::visit_block(self, block);
        let inside = mem::replace(&mut self.found, before);
        if !inside.is_empty() {
            self.found.push(Item::Block(inside));
        }
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        self.is_off |= !self.cfg.keeps(slice::from_ref(attribute));
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        self.with_attributes(statement, |this, it| visit::visit_stmt(this, it));
    }

    fn visit_expr(&mut self, expression: &syn::Expr) {
        self.with_attributes(expression, |this, it| visit::visit_expr(this, it));
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.with_attributes(arm, |this, it| visit::visit_arm(this, it));
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        self.with_attributes(field, |this, it| visit::visit_field_value(this, it));
    }

    fn visit_pat(&mut self, pattern: &syn::Pat) {
        self.with_attributes(pattern, |this, it| visit::visit_pat(this, it));
    }
}
