//! A method's signature and body.

use super::code::{comment, doc};
use super::places::{Cell, This, ThisKind};
use super::statements::{Frame, Returns};
use super::types::generic;
use super::values::{Access, Shape};
use super::{Lowerer, Scope, Variable};
use crate::port::analysis::names::Pool;
use crate::port::ir::*;

/// Where a function is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Home {
    Inherent,
    Trait,
    /// In an `impl` of a trait, for the struct of this class.
    Impl(ClassId),
    Module,
}

impl Lowerer<'_> {
    /// Starts to write the function for the method `id`, and returns its parameters. If `seen_from`
    /// is a subclass, their types get that subclass's type arguments.
    pub(super) fn enter(
        &mut self,
        id: MethodId,
        this: Option<This>,
        seen_from: Option<ClassId>,
    ) -> Vec<String> {
        let method = &self.world.methods[id];
        let is_fallible = self.facts.throws.is_fallible(&self.facts.hierarchy, id);
        let frame = Frame {
            is_fallible,
            returns: Returns::Value,
            targets: Vec::new(),
        };
        self.scope = Scope {
            method: Some(id),
            origin: Some(method.origin),
            this,
            names: Pool::with("error"),
            frame,
            ..Scope::default()
        };
        let parameter = |(position, &local): (usize, &LocalId)| {
            let variable = Variable::Parameter(self.facts.hierarchy.signature(id), position);
            if self.world.locals[local].is_reassigned {
                self.demands.taken.insert(variable);
            }
            let (access, ty) = (
                self.parameter_access(id, position),
                self.seen_from(seen_from, id, &self.world.locals[local].ty),
            );
            let name = self.bind(
                local,
                if access.is_some() {
                    Shape::View
                } else {
                    Shape::Place
                },
            );
            self.scope
                .bindings
                .entry(local)
                .and_modify(|it| (it.variable, it.depth) = (variable, 1));
            match access {
                Some(access) => format!("{name}: {}", self.view_type(&ty, access)),
                None => format!(
                    "{}{name}: {}",
                    if method.is_abstract || seen_from.is_some() {
                        ""
                    } else {
                        self.mutability(local)
                    },
                    self.ty(&ty)
                ),
            }
        };
        method
            .parameters
            .iter()
            .enumerate()
            .map(parameter)
            .collect()
    }

    /// A type in the signature of `method`, as it is in a subclass with its own type arguments.
    fn seen_from(&self, class: Option<ClassId>, method: MethodId, ty: &Ty) -> Ty {
        let owner = self.world.methods[method].class;
        let arguments = class.and_then(|it| {
            self.world
                .arguments_as(it, self.this_type(it).arguments(), owner)
        });
        ty.substitute(
            &self.world.classes[owner].parameters,
            &arguments.unwrap_or_default(),
        )
    }

    /// ` -> Type`, for a function that gives `value`.
    pub(super) fn result_type(&self, value: &str) -> String {
        match (self.scope.frame.is_fallible, value) {
            (true, _) => format!(" -> Result<{value}, Error>"),
            (false, "()") => String::new(),
            (false, _) => format!(" -> {value}"),
        }
    }

    /// Starts the function for `id`, and returns its signature.
    pub(super) fn signature(&mut self, id: MethodId, home: Home) -> String {
        let method = &self.world.methods[id];
        let (class, names) = (method.class, &self.facts.names);
        let kind = if matches!(home, Home::Trait | Home::Module) {
            ThisKind::Generic
        } else {
            ThisKind::Concrete
        };
        let this = (!method.is_static).then_some(This {
            code: if home == Home::Module { "this" } else { "self" },
            class,
            kind,
        });
        let seen_from = if let Home::Impl(it) = home
            && it != class
        {
            Some(it)
        } else {
            None
        };
        let mut parameters = self.enter(id, this, seen_from);

        let mut generics = self.bounded(class, &method.type_parameters);
        let reference = self.receiver_access(id).reference();
        match home {
            _ if method.is_static => {}
            Home::Module => {
                parameters.insert(
                    0,
                    format!(
                        "this: {reference}(impl {} + ?Sized)",
                        self.with_parameters(&names.types[&class], class)
                    ),
                );
                generics.splice(
                    ..0,
                    self.bounded(class, &self.world.classes[class].parameters),
                );
            }
            _ => parameters.insert(0, format!("{reference}self")),
        }
        let result = self.seen_from(seen_from, id, &method.result);
        let result = match self.lent_field(id).map(|it| self.cell(it)) {
            Some(Cell::None) => self.view_type(&result, Access::Read),
            Some(_) => format!("Ref<'_, {}>", self.ty(&result)),
            None => self.ty(&result),
        };
        let is_public = home == Home::Module && !method.is_static
            || matches!(home, Home::Inherent | Home::Module) && !method.is_private;
        let name = if home == Home::Module {
            &names.functions[&id]
        } else {
            &names.methods[&id]
        };
        format!(
            "{}fn {}({}){}",
            if is_public { "pub " } else { "" },
            generic(name, generics),
            parameters.join(", "),
            self.result_type(&result)
        )
    }

    pub(super) fn function(&mut self, id: MethodId, home: Home) -> (Option<MethodId>, String) {
        let (method, signature) = (&self.world.methods[id], self.signature(id, home));
        let body = self.body_or_stub(id, |this| match this.lent_field(id) {
            Some(field) => this.getter_body(field),
            None => this.whole_body(&method.body, &method.result),
        });
        (
            Some(id),
            format!("{}{signature} {{\n{body}\n}}", doc(&method.doc)),
        )
    }

    fn getter_body(&mut self, field: FieldId) -> String {
        let Field { class, ty, .. } = &self.world.fields[field];
        let this = ExprKind::This
            .typed(self.this_type(self.scope.this.as_ref().map_or(*class, |it| it.class)));
        let code = match self.cell(field) {
            Cell::None => self.lend(
                &ExprKind::Field(Box::new(this), field).typed(ty.clone()),
                Access::Read,
            ),
            _ => self
                .field_path(&this, field, Access::Read)
                .map(|it| it + ".borrow()"),
        };
        code.unwrap_or_else(|gap| self.todo(gap, self.origin()))
    }

    pub(super) fn whole_body(&mut self, body: &[Stmt], result: &Ty) -> String {
        let needs_ok = self.scope.frame.is_fallible
            && result.is_void()
            && !Part::Block(body).never_completes();
        match needs_ok {
            true => format!("{}\nOk(())", self.block(body)).trim().to_owned(),
            false => self.tail_block(body),
        }
    }

    /// The body that `write` gives, or a `todo!()` if the method is to be a stub. `write` is called
    /// even for a stub, so that the signatures are those that the real body needs.
    pub(super) fn body_or_stub(
        &mut self,
        id: MethodId,
        write: impl FnOnce(&mut Self) -> String,
    ) -> String {
        let (method, gaps) = (&self.world.methods[id], self.gaps.len());
        let body = write(self);
        let is_for_the_reader = self.choices.is_skeleton
            && method.span.is_some()
            && !self.world.classes[method.class].is_test;
        let skeleton = is_for_the_reader.then(|| Topic::Skeleton.gap("port this by hand"));
        let starts_class = method.is_static || method.role == Role::Constructor;
        let start = self
            .check_start(method.class)
            .err()
            .filter(|_| starts_class);
        let Some(gap) = skeleton
            .or(start)
            .or_else(|| self.choices.stubs.get(&id).cloned())
        else {
            return body;
        };
        self.gaps.truncate(gaps);
        let java = match &method.span {
            Some(span) => comment("//", &self.java_text(method.origin.unit, span)),
            None => method.body.iter().map(|it| self.java_comment(it)).collect(),
        };
        java + &self.todo(gap, method.origin)
    }

    /// A method that only calls `path` with its own parameters.
    pub(super) fn forwarder(&mut self, id: MethodId, home: Home, path: &str) -> String {
        let signature = self
            .signature(id, home)
            .replace("(&self, mut ", "(&self, ")
            .replace(", mut ", ", ");
        let names = self.world.methods[id]
            .parameters
            .iter()
            .map(|it| self.scope.named[it].as_str());
        format!(
            "{signature} {{\n{path}({})\n}}",
            Vec::from_iter(["self"].into_iter().chain(names)).join(", ")
        )
    }
}
