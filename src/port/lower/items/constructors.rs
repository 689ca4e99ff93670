//! Constructors. `analysis::construction` has decided which statements go into the struct's
//! literal.

use crate::port::analysis::construction::delegate_of;

use crate::port::ir::*;
use crate::port::lower::scope::{Returns, This, ThisKind, ThisName};
use crate::port::lower::statements::Position;
use crate::port::lower::{Context, Function, Lowered};
use crate::port::rust::{self, Access, Block, Closure, Item, Path, Pattern, Signature, Type};

impl Function<'_> {
    /// `fn new`. It returns the struct, or an `Rc` of it if the object needs a reference to itself.
    pub(super) fn constructor(&mut self, id: MethodId) -> Item {
        let method = &self.world.methods[id];

        let mut made = Type::named("Self");
        let is_part = self.plan.is_built_as_part(method.class);
        if self.plan.is_self_referring(method.class) && !is_part {
            made = made.inside("Rc");
        }
        let mut signature = Signature::new(&self.facts.names.methods[&id], self.result_type(made));
        signature.parameters = self.parameters(id, method.class);
        if is_part {
            signature.name.clone_from(&self.facts.names.functions[&id]);
            signature.parameters.insert(
                0,
                (
                    Pattern::variable("this"),
                    self.context.weak_type(method.class),
                ),
            );
        }
        let body = self.body_or_stub(id, |this| this.constructor_body(id));
        self.body_item(id, Item::function(signature, body))
            .public_if(!method.is_private)
    }

    /// `fn new` for a class that is built as a part. It makes the `Rc` that the part is to refer to.
    pub(super) fn whole_constructor(&mut self, id: MethodId) -> Item {
        let (method, names) = (&self.world.methods[id], &self.facts.names);
        let mut signature = Signature::new(&names.methods[&id], Type::named("Self").inside("Rc"));
        signature.parameters = self.parameters(id, method.class);
        let arguments = [weak_this()]
            .into_iter()
            .chain(self.parameter_names().map(rust::variable));
        let part = rust::call(Path::from("Self").join(&names.functions[&id]), arguments);
        Item::function(signature, new_cyclic(part).into_block()).public_if(!method.is_private)
    }

    /// `super(...)` or `this(...)`, as a call that makes the struct called `structure`.
    pub(super) fn construct_part(
        &mut self,
        structure: Path,
        constructor: MethodId,
        arguments: &[Expr],
    ) -> Lowered {
        if !self
            .plan
            .is_built_as_part(self.world.methods[constructor].class)
        {
            return self.construct_as(structure, constructor, arguments);
        }
        let is_part = self.plan.is_built_as_part(self.current_method().class);
        let this = if is_part {
            rust::variable("this")
        } else {
            weak_this()
        };
        let arguments = [this]
            .into_iter()
            .chain(self.arguments(constructor, arguments)?);
        Ok(rust::call(
            structure.join(&self.facts.names.functions[&constructor]),
            arguments,
        ))
    }

    fn constructor_body(&mut self, id: MethodId) -> Block {
        let method = &self.world.methods[id];
        let (class, delegate) = (method.class, delegate_of(self.world, method));
        // No subclass calls this constructor, so the constructor that it calls with `this(...)` can
        // make the object.
        let delegates = !self.context.is_open(class) && delegate.is_some();
        let is_blank = self.plan.construction.starts_blank(self.world, class) && !delegates;
        let (start, rest) = (method.body).split_at(if delegates {
            1
        } else {
            self.plan.construction.start(id)
        });

        self.scope.depth = 1;
        let mut block = Block::new();
        let object = match delegate {
            _ if is_blank => Ok(self.blank_object(class)),
            Some((other, arguments)) => self.value_or_gap(&start[0], |this| {
                this.construct_part("Self".into(), other, arguments)
            }),
            None => self.struct_literal(class, start, &mut block),
        };
        match object {
            Err(todo) => block.extend(todo.into_iter().chain(self.java_comments(rest))),
            Ok(object) if rest.is_empty() => block.extend(self.leave(Some(object), Position::Tail)),
            Ok(object) => {
                block.push(self.declare_this(ThisName::This, class, object));
                block.extend(self.completion(id, rest, is_blank));
            }
        }
        block
    }

    pub(super) fn declare_this(
        &self,
        name: ThisName,
        class: ClassId,
        object: rust::Expr,
    ) -> rust::Stmt {
        let is_mutable = self.context.own_object(name, class).kind == ThisKind::Bare;
        rust::Stmt::bind(Pattern::mutable_if(is_mutable, name.as_str()), object)
    }

    /// The `rest` of the constructor `id`, which runs when the object exists.
    fn completion(&mut self, id: MethodId, rest: &[Stmt], is_blank: bool) -> Block {
        let class = self.world.methods[id].class;
        self.scope.this = Some(self.context.own_object(ThisName::This, class));
        self.scope.frame.returns = Returns::This;
        let mut block = if is_blank && self.context.is_open(class) {
            // The subclasses run the same constructor, so its code is in a separate function.
            self.account_for(Part::Block(rest));
            let arguments = self.parameter_names().map(rust::variable).collect();
            let call = self.call_initialiser(id, arguments);
            vec![call.expect("`this` has just been declared")]
        } else {
            self.sequence(rest, Position::Inner)
        };
        block.extend(self.leave(None, Position::Tail));
        block
    }

    fn blank_object(&self, class: ClassId) -> rust::Expr {
        if !self.plan.is_self_referring(class) {
            return rust::call("Self::blank", []);
        }
        new_cyclic(weak_this().inside("Self::blank"))
    }

    /// The constructor of an open class, as a function that fills in a blank object of that class
    /// or of any subclass.
    pub(super) fn initialiser(&mut self, id: MethodId) -> Item {
        let method = &self.world.methods[id];
        let class = method.class;
        let name = &self.facts.names.functions[&id];
        let mut signature = Signature::new(name, self.result_type(Type::UNIT));
        signature.parameters = self.parameters(id, class);
        self.add_this(&mut signature, class, self.access_to_fill(class));
        let body = self.body_or_stub(id, |this| this.whole_body(&method.body, &Ty::VOID));
        self.body_item(id, Item::function(signature, body)).public()
    }

    /// `super(...)` or `this(...)` on an object that already exists.
    pub fn call_initialiser(
        &mut self,
        constructor: MethodId,
        mut arguments: Vec<rust::Expr>,
    ) -> Lowered<rust::Stmt> {
        let class = self.world.methods[constructor].class;
        let access = self.access_to_fill(class);
        let this = self.this(access)?;
        arguments.insert(0, self.view(this, &self.world.this_type(class), access));
        let call = rust::call(self.context.function_path(constructor), arguments);
        Ok(self.checked(constructor, call).with_semicolon())
    }

    /// What a constructor needs in order to set fields. An object that is already in its `Rc` has cells for that.
    fn access_to_fill(&self, class: ClassId) -> Access {
        Access::when(!self.plan.is_self_referring(class))
    }
}

impl Context<'_> {
    /// What `this` is in a function that has made the object itself.
    pub(super) fn own_object(&self, name: ThisName, class: ClassId) -> This {
        let kind = if self.plan.is_self_referring(class)
            && (name == ThisName::Fixture || !self.plan.is_built_as_part(class))
        {
            ThisKind::Stored
        } else {
            ThisKind::Bare
        };
        This { name, class, kind }
    }
}

/// An `Rc` of `object`, which can use the `Weak` in the variable `this`.
pub(super) fn new_cyclic(object: rust::Expr) -> rust::Expr {
    let weak = Type::named("Self").inside("Weak").borrowed(Access::Read);
    let parameters = vec![(Pattern::variable("this"), Some(weak))];
    rust::Expr::Closure(Box::new(Closure {
        is_move: false,
        parameters,
        result: None,
        body: object,
    }))
    .inside("Rc::new_cyclic")
}

pub(super) fn weak_this() -> rust::Expr {
    rust::variable("this").method("clone", [])
}
