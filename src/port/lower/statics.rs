//! Static fields: a `const` where that is possible, and a `thread_local!` otherwise.

use super::code::{doc, method};
use super::places::Cell;
use super::values::{Access, Shape, Val};
use super::{Item, Lowered, Lowerer};
use crate::port::ir::*;

impl Lowerer<'_> {
    /// Returns a gap if a use of `class` would make Java run its static code, and the port cannot
    /// run that code at the same moment.
    pub(super) fn check_start(&self, class: ClassId) -> Lowered<()> {
        match self.world.superclasses(class).find(|it| self.facts.visible_starts.contains(it)) {
            Some(class) => Err(Topic::StaticBlocks.gap(format!(
                "when `{}` is first used, Java runs its static code, and the program can see when that happens; run that code here",
                self.world.classes[class].name
            ))),
            None => Ok(()),
        }
    }

    pub(super) fn static_path(&self, field: FieldId) -> String {
        self.in_module(
            self.world.fields[field].class,
            &self.facts.names.fields[&field],
        )
    }

    pub(super) fn static_field(&self, id: FieldId) -> Val {
        let (path, ty) = (self.static_path(id), &self.world.fields[id].ty);
        match self.cell(id) {
            _ if self.constant_value(id).is_some() => if ty.is_text() {
                Shape::View
            } else {
                Shape::Temporary
            }
            .of(path),
            Cell::None => Shape::Temporary.of(method(&path, "with(Clone::clone)")),
            Cell::Copy => Shape::Temporary.of(method(&path, "get()")),
            Cell::Ref => Shape::Temporary.of(method(&path, "with_borrow(Clone::clone)")),
        }
    }

    /// The value of a field that never changes, if rustc can work it out.
    fn constant_value(&self, id: FieldId) -> Option<&Expr> {
        let field = &self.world.fields[id];
        let [
            Stmt {
                kind: StmtKind::Return(Some(value)),
                ..
            },
        ] = self.world.methods[field.source?].body.as_slice()
        else {
            return None;
        };
        let is_constant = |it: &Expr| match &it.kind {
            ExprKind::Literal(_)
            | ExprKind::Constant(..)
            | ExprKind::Unary(..)
            | ExprKind::Binary(..) => true,
            ExprKind::Convert(inner) => inner.ty.is_same(&it.ty) || !it.ty.is(Primitive::Char),
            ExprKind::Static(other) => *other < id && self.constant_value(*other).is_some(),
            _ => false,
        };
        let is_plain = (field.ty.is_text() || self.is_copy(&field.ty))
            && !self.is_optional(&field.ty)
            && self.cell(id) == Cell::None;
        (is_plain
            && !self.choices.stubs.contains_key(&field.source?)
            && Part::Expr(value).expressions().all(is_constant))
        .then_some(value)
    }

    pub(super) fn static_items(&mut self, class: ClassId) -> Vec<Item> {
        let statics = self.world.classes[class]
            .fields
            .iter()
            .copied()
            .filter(|&it| self.world.fields[it].is_static);
        // `serialVersionUID` is left out, because only Java's serialisation reads it.
        let statics =
            Vec::from_iter(statics.filter(|&it| self.world.fields[it].name != "serialVersionUID"));
        statics.into_iter().map(|it| self.static_item(it)).collect()
    }

    fn static_item(&mut self, id: FieldId) -> Item {
        let field = &self.world.fields[id];
        let (source, name) = (
            field.source.expect("a static field has an initializer"),
            &self.facts.names.fields[&id],
        );
        let (visibility, doc, ty) = (
            if field.is_private { "" } else { "pub " },
            doc(&field.doc),
            self.ty(&field.ty),
        );
        self.enter(source, None, None);
        self.scope.frame.is_fallible = false;
        if let Some(value) = self.constant_value(id).cloned()
            && let Ok(value) = self.eval(&value, Access::Read)
        {
            let ty = if field.ty.is_text() { "&str" } else { &ty };
            return Item {
                pieces: vec![(
                    Some(source),
                    format!("{doc}{visibility}const {name}: {ty} = {};", value.code),
                )],
            };
        }

        let body = &self.world.methods[source].body;
        let value = self.body_or_stub(source, |this| this.tail_block(body));
        let value = if value.contains(['\n', ';']) {
            format!("{{\n{value}\n}}")
        } else {
            value
        };
        let (ty, value) = match self.cell(id) {
            Cell::None => (ty, value),
            Cell::Copy => (format!("Cell<{ty}>"), format!("Cell::new({value})")),
            Cell::Ref => (format!("RefCell<{ty}>"), format!("RefCell::new({value})")),
        };
        Item {
            pieces: vec![(
                Some(source),
                format!("thread_local! {{\n{doc}{visibility}static {name}: {ty} = {value};\n}}"),
            )],
        }
    }
}
