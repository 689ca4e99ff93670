//! How a Rust program calls a Java `main`.

use std::collections::BTreeMap;

use super::Lowerer;
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

pub struct MainCall {
    /// The call, with a path that is relative to the module of the method's class.
    pub call: String,
    pub is_fallible: bool,
}

impl Lowerer<'_> {
    pub(super) fn main_calls(&self) -> BTreeMap<MethodId, MainCall> {
        let mains = self
            .world
            .methods
            .iter()
            .filter(|(_, it)| it.role == Role::Main);
        mains
            .map(|(id, method)| (id, self.main_call(id, method)))
            .collect()
    }

    fn main_call(&self, id: MethodId, method: &Method) -> MainCall {
        let names = &self.facts.names;
        let function = match self.has_associated_functions(method.class) {
            true => format!("{}::{}", names.types[&method.class], names.methods[&id]),
            false => names.functions[&id].clone(),
        };
        let ty = &self.world.locals[method.parameters[0]].ty;
        let each = if ty.arguments().iter().any(|it| self.is_optional(it)) {
            ".map(Some)"
        } else {
            ""
        };
        let mut words = format!("Vec::from_iter(std::env::args().skip(1){each})");
        if self.form(ty) == Form::Shared {
            words = format!("std::rc::Rc::new({words}.into())");
        }
        if self.is_optional(ty) {
            words = format!("Some({words})");
        }
        let borrow = self.parameter_access(id, 0).map_or("", |it| it.reference());
        MainCall {
            call: format!("{function}({borrow}{words})"),
            is_fallible: self.facts.throws.is_fallible(&self.facts.hierarchy, id),
        }
    }
}
