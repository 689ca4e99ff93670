//! A method's signature and body.

use crate::port::analysis::ownership::Cell;
use crate::port::ir::*;
use crate::port::lower::expressions::Shape;
use crate::port::lower::javadoc::doc;
use crate::port::lower::scope::{Returns, This, ThisKind, ThisName};
use crate::port::lower::{Assembler, Context, Function};
use crate::port::rust::{
    self, Access, Block, Bound, Item, ItemKind, Path, Pattern, Receiver, Signature, Type,
};

/// Where a function is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Home {
    Inherent,
    Trait,
    /// In an `impl` of a trait, for the struct of this class.
    Impl(ClassId),
    Module,
}

impl Assembler<'_> {
    /// Starts the function for the method `id`.
    pub(super) fn enter(&mut self, id: MethodId, this: Option<This>) -> Function<'_> {
        Function::new(self.context, &mut self.notes, id, this)
    }

    /// Like [`Self::enter`], for a method that is written in this `home`.
    pub(super) fn enter_method(&mut self, id: MethodId, home: Home) -> Function<'_> {
        let Method {
            class, is_static, ..
        } = self.world.methods[id];
        let (name, kind) = match home {
            Home::Module => (ThisName::This, ThisKind::Generic),
            Home::Trait => (ThisName::Receiver, ThisKind::Generic),
            Home::Inherent | Home::Impl(_) if self.plan.takes_receiver(id) => {
                (ThisName::Receiver, ThisKind::Stored)
            }
            Home::Inherent | Home::Impl(_) => (ThisName::Receiver, ThisKind::Concrete),
        };
        self.enter(id, (!is_static).then_some(This { name, class, kind }))
    }
}

impl Function<'_> {
    pub(super) fn function(&mut self, id: MethodId, home: Home) -> Item {
        self.lending(id, home, self.plan.least_access(id).into())
    }

    /// The function for `id`. If it returns a reference, `access` is what that allows.
    fn lending(&mut self, id: MethodId, home: Home, access: Access) -> Item {
        if self.plan.lends_result(id) {
            self.scope.frame.returns = Returns::Lent(access);
        }
        let (method, signature) = (&self.world.methods[id], self.signature(id, home));
        let body = self.body_or_stub(id, |this| match this.plan.lent_field(id) {
            Some(field) => {
                this.account_for(Part::Block(&method.body));
                let comments = method
                    .body
                    .iter()
                    .filter_map(|statement| match &statement.kind {
                        StmtKind::Comment(text) => Some(rust::Stmt::comment(text)),
                        _ => None,
                    });
                comments.chain(this.getter_body(field, access)).collect()
            }
            None => this.whole_body(&method.body, &method.result),
        });
        let is_public = match home {
            Home::Inherent => !method.is_private,
            Home::Module => !method.is_private || !method.is_static,
            Home::Trait | Home::Impl(_) => false,
        };
        self.body_item(id, Item::function(signature, body))
            .public_if(is_public)
    }

    /// Marks `item` as what holds the body of the method `id`, and gives it that method's Javadoc.
    pub(super) fn body_item(&self, id: MethodId, item: Item) -> Item {
        let method = &self.world.methods[id];
        Item {
            method: Some(id),
            origin: Some(method.origin),
            ..item.documented(doc(&method.doc))
        }
    }

    /// Declares the parameters of `id`, and returns its signature.
    pub(super) fn signature(&mut self, id: MethodId, home: Home) -> Signature {
        let (method, names) = (&self.world.methods[id], &self.facts.names);
        let class = method.class;
        let seen_from = match home {
            Home::Impl(subclass) => subclass,
            _ => class,
        };
        let parameters = self.parameters(id, seen_from);

        let result = self.seen_from(seen_from, class, &method.result);
        let result = match self.plan.lent_field(id).map(|field| self.plan.cell(field)) {
            None if self.plan.lends_result(id) => self
                .context
                .view_type(&result, self.plan.least_access(id).into()),
            None => self.context.ty(&result),
            Some(Cell::None) => self.context.view_type(&result, Access::Read),
            Some(_) => Type::Named(
                Path::from("Ref").of([Type::InferredLifetime, self.context.ty(&result)]),
            ),
        };
        let mut signature = Signature {
            name: match home {
                Home::Module => names.functions[&id].clone(),
                _ => names.methods[&id].clone(),
            },
            generics: self.context.generics(class, &method.type_parameters),
            receiver: None,
            parameters,
            result: self.result_type(result),
        };
        match home {
            _ if method.is_static => {}
            Home::Module => self.add_this(&mut signature, class, self.context.receiver_access(id)),
            _ if self.plan.takes_receiver(id) => {
                signature.receiver = Some(Receiver::Pointer(Type::named("Self").inside("Rc")))
            }
            _ => signature.receiver = Some(Receiver::Borrowed(self.context.receiver_access(id))),
        }
        signature
    }

    /// Lets a free function take any object of `class` as its first parameter.
    pub(super) fn add_this(&self, signature: &mut Signature, class: ClassId, access: Access) {
        let mut bounds = vec![Bound::Trait(self.context.trait_for(class, class))];
        bounds.extend(
            self.context
                .may_get_unsized_this(self.method)
                .then_some(Bound::MaybeSized),
        );
        let this = Pattern::variable(ThisName::This.as_str());
        let parameter = (this, Type::Impl(bounds).borrowed(access));
        signature.parameters.insert(0, parameter);
        signature
            .generics
            .splice(..0, self.context.class_generics(class));
    }

    /// Declares the parameters of `id`. Their types get the type arguments of the class `seen_from`.
    pub(super) fn parameters(&mut self, id: MethodId, seen_from: ClassId) -> Vec<(Pattern, Type)> {
        let method = &self.world.methods[id];
        let mut parameters = Vec::new();
        for (position, &local) in method.parameters.iter().enumerate() {
            let declared = &self.world.locals[local];

            let ty = self.seen_from(seen_from, method.class, &declared.ty);
            let (shape, ty) = match self.context.parameter_access(id, position) {
                Some(access) => (Shape::View, self.context.view_type(&ty, access)),
                None => (Shape::Place, self.context.ty(&ty)),
            };
            let binding = self.bind(local, shape);
            binding.depth = 1;
            binding.has_declared_type = true;
            let pattern = if method.is_abstract {
                Pattern::variable(&binding.name)
            } else {
                self.pattern_of(local)
            };
            parameters.push((pattern, ty));
        }
        parameters
    }

    /// A type that is written in `owner`, as it is in a `subclass` with its own type arguments.
    fn seen_from(&self, subclass: ClassId, owner: ClassId, ty: &Ty) -> Ty {
        let arguments = self.context.inherited_arguments(subclass, owner);
        ty.substitute(&self.world.classes[owner].parameters, &arguments)
    }

    /// The names of the parameters of the current function.
    pub(super) fn parameter_names(&self) -> impl Iterator<Item = &str> {
        let parameters = self.current_method().parameters.iter();
        parameters.map(|local| self.scope.named[local].as_str())
    }

    /// The result of the current function, if it gives a `value`.
    pub(super) fn result_type(&self, value: Type) -> Type {
        if self.scope.frame.is_fallible {
            value.or_error()
        } else {
            value
        }
    }

    /// The twin of the method `id`, which lends the same thing to be changed.
    pub(super) fn mutable_twin(&mut self, id: MethodId, home: Home) -> Item {
        let mut item = self.lending(id, home, Access::Write);
        if let ItemKind::Function(signature, _) = &mut item.kind {
            signature.name = Access::Write.method(&signature.name);
            signature.receiver = Some(Receiver::Borrowed(Access::Write));
            let result = self
                .context
                .view_type(&self.world.methods[id].result, Access::Write);
            signature.result = self.result_type(result);
        }
        item.documented("")
    }

    fn getter_body(&mut self, field: FieldId, access: Access) -> Block {
        let Field { class, ty, .. } = &self.world.fields[field];
        let class = self.scope.this.map_or(*class, |this| this.class);
        let this = ExprKind::This.typed(self.world.this_type(class));
        let reference = if self.plan.cell(field) == Cell::None {
            let place = ExprKind::Field(Box::new(this), field).typed(ty.clone());
            self.lend(&place, access)
        } else {
            let cell = self.stored_field(&this, field, Access::Read);
            cell.map(|cell| cell.method("borrow", []))
        };
        let value = reference.unwrap_or_else(|gap| self.todo(gap, self.origin));
        value.into_block()
    }

    pub(super) fn whole_body(&mut self, body: &[Stmt], result: &Ty) -> Block {
        let needs_ok = self.scope.frame.is_fallible
            && result.is_void()
            && !Part::Block(body).never_completes();
        if !needs_ok {
            return self.tail_block(body);
        }
        let mut block = self.block(body);
        block.push(rust::Expr::UNIT.inside("Ok").without_semicolon());
        block
    }

    /// A method that only calls `path` with its own parameters.
    pub(super) fn forwarder(&mut self, id: MethodId, home: Home, path: Path) -> Item {
        let mut signature = self.signature(id, home);
        for (pattern, _) in &mut signature.parameters {
            if let Pattern::Variable { is_mutable, .. } = pattern {
                *is_mutable = false;
            }
        }
        let names = ["self"].into_iter().chain(self.parameter_names());
        let call = rust::call(path, names.map(rust::variable));
        Item::function(signature, call.into_block())
    }
}

impl Context<'_> {
    /// Whether the free function for `id` can be called from a trait's default method, where `Self` has no known size.
    fn may_get_unsized_this(&self, id: MethodId) -> bool {
        let hierarchy = &self.facts.hierarchy;
        let calls_it = |body: &[Stmt]| {
            Part::Block(body).expressions().any(|value| {
                matches!(&value.kind, ExprKind::Call(call)
                if call.is_super && call.method == id)
            })
        };
        let below = hierarchy
            .descendants(self.world.methods[id].class)
            .iter()
            .filter(|&&class| self.is_open(class));
        let mut callers = below
            .flat_map(|&class| self.world.methods_of(class))
            .filter(|(_, method)| calls_it(&method.body));
        hierarchy.is_slot(self.world, id)
            || callers.any(|(caller, _)| self.may_get_unsized_this(caller))
    }
}
