//! Classes that extend a collection of the library. Such a class keeps that collection in a field.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library;
use crate::port::library::Owner;
use crate::port::typing::{BodyTyper, Typed};

/// The name of that field.
pub const CONTENTS: &str = "inheritedContents";

impl<'a> BodyTyper<'a> {
    /// The collection that `object` is in Java, if its class extends one.
    pub fn contents_of(&self, object: &Expr) -> Option<Expr> {
        let root = self.world.root_class(object.ty.class()?);
        let field = self.world.find_field(root, CONTENTS, root)?;
        let ty = self
            .world
            .member_type(&self.world.fields[field].ty, &object.ty, root);
        Some(ExprKind::Field(Box::new(object.clone()), field).typed(ty))
    }

    /// Like [`Self::contents_of`], if using the collection by itself skips no method of the program.
    pub fn contents_unless_overridden(&self, object: &Expr) -> Option<Expr> {
        let (contents, root) = (
            self.contents_of(object)?,
            self.world.root_class(object.ty.class()?),
        );
        let overrides = |method: &Method| {
            self.world.is_subtype(method.class, root) && has_method(&contents.ty, &method.name)
        };
        (!self.world.methods.values().any(overrides)).then_some(contents)
    }

    /// Whether `class` extends a collection that has a method with this `name`.
    pub fn inherits_from_collection(&self, class: ClassId, name: &str) -> bool {
        self.contents_of(&self.world.this(class))
            .is_some_and(|contents| has_method(&contents.ty, name))
    }

    /// `super(..)`, which makes the `contents` as an object of the library's `class`.
    pub fn collection_start(
        &mut self,
        contents: Expr,
        class: &str,
        nodes: &[Node<'a>],
    ) -> Typed<StmtKind> {
        let arguments = self.arguments(nodes)?;
        let collection = self.new_library_object(class, contents.ty.clone(), &arguments, None)?;
        let store = self.assignment(contents, collection)?;
        Ok(StmtKind::Block(
            None,
            vec![self.implied(StmtKind::Expr(store))],
        ))
    }

    /// The result of the `equals`, `hashCode` or `toString` that the class has from its collection.
    pub fn inherited_result(&mut self, contents: Expr, id: MethodId) -> Typed {
        let Method {
            name, parameters, ..
        } = &self.world.methods[id];
        let (name, parameters) = (name.clone(), parameters.clone());
        let &[other] = &parameters[..] else {
            let value = self.call_on(contents, &name, &[], None)?;
            let result = self.result_type_for(&value);
            return self.convert(value, &result);
        };
        let (is_null, other) = (
            self.read_local(other).equal_to_null(),
            self.read_local(other),
        );
        let other = self
            .contents_of(&other)
            .ok_or_else(|| unknown("Collection.equals"))?;
        Ok(Expr::all([
            is_null.negated(),
            self.equals(contents, other)?,
        ]))
    }

    /// `new HashMap<>() {{ put(1, 2); }}`, in which the `block` fills the new `collection`.
    pub fn filled_by(&mut self, collection: Expr, block: Node<'a>) -> Typed {
        let (mut steps, name) = (
            Vec::new(),
            self.world.describe(&collection.ty).to_lowercase(),
        );
        let local = self.kept(collection, &name, &mut steps)?;
        let outer = self.filling.replace(local);
        steps.extend(self.block(block));
        self.filling = outer;
        Ok(self.read_local(local).after(steps))
    }

    /// The collection that such a block fills, if a call of `name` with no receiver is for it.
    pub fn being_filled(&mut self, name: &str) -> Option<Expr> {
        let local = self
            .filling
            .filter(|&local| has_method(&self.world.locals[local].ty, name))?;
        Some(self.read_local(local))
    }
}

fn has_method(collection: &Ty, name: &str) -> bool {
    collection
        .lib()
        .is_some_and(|lib| library::rows(Owner::Library(lib), name).next().is_some())
}
