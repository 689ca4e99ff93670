//! Static fields: a `const` where that is possible, a `static` for plain data that never changes, and a
//! `thread_local!` otherwise.

use crate::port::analysis::ownership::Cell;
use crate::port::ir::*;
use crate::port::lower::expressions::{Shape, Val, cell_type, inside_cell};
use crate::port::lower::javadoc::doc;
use crate::port::lower::{Assembler, Context, Function, Lowered};
use crate::port::rust::{self, Access, Item, ItemKind, Macro};

impl Assembler<'_> {
    pub(super) fn static_items(&mut self, class: ClassId) -> Vec<Item> {
        let world = self.world;
        let is_wanted = |field: &Field| {
            let source = field.source.map(|source| &world.methods[source]);
            field.is_static && !source.is_some_and(Method::is_serial_version)
        };
        (world.classes[class].fields.iter())
            .filter(|&&field| is_wanted(&world.fields[field]))
            .map(|&field| {
                self.enter(
                    world.fields[field]
                        .source
                        .expect("a static field has an initializer"),
                    None,
                )
                .static_item(field)
            })
            .collect()
    }
}

impl Function<'_> {
    fn static_item(&mut self, id: FieldId) -> Item {
        let field = &self.world.fields[id];
        let source = self.method;
        let name = self.facts.names.fields[&id].clone();

        self.scope.frame.is_fallible = false;

        let kind = if let Some(value) = self.context.constant_value(id).cloned()
            && let Ok(value) = self.eval(&value, Access::Read)
        {
            let ty = if field.ty.is_text() {
                self.context.view_type(&field.ty, Access::Read)
            } else {
                self.context.ty(&field.ty)
            };
            ItemKind::Constant(name, ty, value.code)
        } else {
            let (java, cell) = (&self.world.methods[source].body, self.plan.cell(id));
            let body = self.body_or_stub(source, |this| this.tail_block(java));
            let (ty, mut value) = (self.context.ty(&field.ty), rust::Expr::of_block(body));
            if self.facts.throws.may_raise_caught_panic(
                self.world,
                &self.facts.hierarchy,
                Part::Block(java),
            ) && !matches!(value, rust::Expr::Macro(..))
            {
                value = rust::closure([], value).inside("java::first_value");
            }
            if self.context.globals.contains(&id) {
                ItemKind::Static(
                    name,
                    ty.inside("LazyLock"),
                    rust::closure([], value).inside("LazyLock::new"),
                )
            } else if matches!(value, rust::Expr::Macro(Macro::Panic, ..)) {
                // The program sets it before it reads it.
                ItemKind::ThreadLocal(name, cell_type(cell, ty), value)
            } else {
                ItemKind::ThreadLocal(name, cell_type(cell, ty), inside_cell(cell, value))
            }
        };
        self.body_item(source, kind.into())
            .public_if(!field.is_private)
            .documented(doc(&field.doc))
    }
}

impl Context<'_> {
    /// Returns a gap if a use of `class` would make Java run its static code, and the port cannot
    /// run that code at the same moment. It is also a gap if the port has lost a part of the class.
    pub fn check_start(&self, class: ClassId) -> Lowered<()> {
        let forgotten = |class| {
            let in_typing = self.world.classes[class].forgotten.as_ref();
            in_typing.or(self.forgotten.get(&class))
        };
        if let Some(gap) = self.world.ancestors(class).into_iter().find_map(forgotten) {
            return Err(gap.clone());
        }
        if self.may_fail_to_start(class) {
            return Err(Topic::StaticBlocks.gap("the static code of this class may throw, and Java would wrap that in an `ExceptionInInitializerError`"));
        }
        let mut superclasses = self.world.superclasses(class);
        match superclasses.find(|class| self.facts.visible_starts.contains(class)) {
            Some(class) => Err(Topic::StaticBlocks.gap(format!(
                "when `{}` is first used, Java runs its static code, and the program can see when \
                 that happens; run that code here",
                self.world.classes[class].name
            ))),
            None => Ok(()),
        }
    }

    /// Whether the static code of `class` may throw, in a program that could catch the error.
    fn may_fail_to_start(&self, class: ClassId) -> bool {
        let (throws, hierarchy) = (&self.facts.throws, &self.facts.hierarchy);
        let may_throw = |(id, method): (MethodId, &Method)| {
            let body = Part::Block(&method.body);
            let mut parts = body.expressions();
            (matches!(method.role, Role::Initializer(_))
                || self.world.classes[class].start == Some(id))
                && (parts.any(|part| {
                    matches!(&part.kind, ExprKind::Library(call)
                if call.row.panics().next().is_some())
                }) || !throws.escaping(self.world, hierarchy, body).is_empty())
        };
        (throws.is_named("Throwable") || throws.is_named("Error"))
            && self.world.methods_of(class).any(may_throw)
    }

    pub fn static_field(&self, id: FieldId) -> Lowered<Val> {
        let field = &self.world.fields[id];
        self.check_start(field.class)?;
        let (path, clone) = (rust::path(self.static_path(id)), rust::path("Clone::clone"));
        let value = match (self.constant_value(id), self.plan.cell(id)) {
            (Some(_), _) if field.ty.is_text() => return Ok(Shape::View.of(path)),
            (Some(_), _) => path,
            (None, _) if self.globals.contains(&id) => {
                return Ok(Shape::Place.of(path.dereferenced()));
            }
            (None, Cell::None) => path.method("with", [clone]),
            (None, Cell::Copy) => path.method("get", []),
            (None, Cell::Ref) => path.method("with_borrow", [clone]),
        };
        Ok(Shape::Temporary.of(value))
    }

    /// The value of a field that never changes, if rustc can work it out.
    pub fn constant_value(&self, id: FieldId) -> Option<&Expr> {
        let field = &self.world.fields[id];
        let value = only_result(&self.world.methods[field.source?].body)?;
        let is_constant = |part: &Expr| match &part.kind {
            ExprKind::Literal(_) | ExprKind::Constant(..) => true,
            ExprKind::Unary(..) | ExprKind::Binary(..) => true,
            ExprKind::Convert(inner) => inner.ty.is_same(&part.ty) || !part.ty.is(Primitive::Char),
            ExprKind::Static(other) => *other < id && self.constant_value(*other).is_some(),
            _ => false,
        };
        let is_plain = (field.ty.is_text() || self.facts.is_copy(&field.ty))
            && !self.facts.is_optional(&field.ty)
            && self.plan.cell(id) == Cell::None
            && !self.stubs.refused.contains_key(&field.source?);
        (is_plain && Part::Expr(value).expressions().all(is_constant)).then_some(value)
    }
}
