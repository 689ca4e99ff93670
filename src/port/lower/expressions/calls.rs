//! Calls of the program's own methods and constructors.

use super::{Argument, Receiver, Shape, Val, inside_pointer};
use crate::port::analysis::ownership::{Cell, Form};
use crate::port::ir::*;
use crate::port::lower::{Context, Function, Lowered};
use crate::port::rust::{self, Access, Block, Path, Pattern};

impl Function<'_> {
    pub fn call(&mut self, call: &Call, access: Access) -> Lowered<Val> {
        let mut setup = Block::new();
        let call = &*self.untangled(call, &mut setup)?;
        let Some(object) = call.receiver.as_deref() else {
            let arguments = self.arguments(call.method, &call.arguments)?;
            let code = rust::call(self.context.function_path(call.method), arguments);
            return Ok(Shape::Temporary.of(self.checked(call.method, code).after(setup)));
        };
        let result = self.method_call(object, call, access);
        let found = match self.receiver_first(&result, object, &mut setup)? {
            Some(variable) => self.method_call(&variable, call, access)?,
            None => result?,
        };
        Ok(found.shape.of(found.code.after(setup)))
    }

    /// `call`, with `object` as its receiver.
    fn method_call(&mut self, object: &Expr, call: &Call, access: Access) -> Lowered<Val> {
        let id = call.method;
        if let Some(field) = self.plan.lent_field(id) {
            return self.getter_call(object, call, field, access);
        }
        let is_lent = self.plan.lends_result(id);
        let is_fluent = self.plan.is_fluent(id);
        let access = if is_lent && !is_fluent {
            access
        } else {
            self.context.receiver_access(id)
        };
        let path = match object.ty.class() {
            _ if call.is_super => Some(self.context.function_path(id)),
            class => class.and_then(|class| self.context.unambiguous_path(class, id)),
        };
        let target = match &path {
            _ if self.plan.takes_receiver(id) => {
                self.converted(object.bare(), &object.bare().ty.non_null())?
            }
            Some(_) if object.is_this() => {
                let this = self.this(access)?;
                self.view(this, &object.bare().ty, access)
            }
            Some(_) => self.lend(object, access)?,
            None => self.object(object, access)?.code.into_receiver(),
        };
        let codes = call
            .arguments
            .iter()
            .zip(self.arguments(id, &call.arguments)?);
        let world = self.world;
        let argument = |(position, (java, code))| Argument {
            java,
            code,
            is_lent: self.context.parameter_access(id, position).is_some(),
            name: &world.locals[world.methods[id].parameters[position]].name,
        };
        let mut arguments: Vec<Argument> = codes.enumerate().map(argument).collect();
        let is_reachable = !is_variable(&target) || self.plan.form(&object.ty) == Form::Owned;
        let may_clash = |argument| {
            self.must_precede_null_check(object, argument)
                || is_reachable && self.context.has_effects(argument)
        };
        let setup = if access == Access::Write || call.arguments.iter().any(may_clash) {
            self.hoisted(
                &Receiver {
                    java: object,
                    code: &target,
                    is_lent_first: false,
                },
                &mut arguments,
            )?
        } else {
            Block::new()
        };
        let arguments = arguments.into_iter().map(|argument| argument.code);
        let code = match path {
            Some(path) => rust::call(path, [target].into_iter().chain(arguments)),
            None if is_lent && !is_fluent => {
                target.invoke(self.lending_method(object, id, access), arguments)
            }
            None => target.invoke(self.method_on(object, id), arguments),
        };
        let shape = if is_lent {
            Shape::View
        } else {
            Shape::Temporary
        };
        Ok(shape.of(self.checked(id, code).after(setup)))
    }

    /// A call of a getter that only lends `field`. To borrow the cell of that field, the code uses the
    /// field directly.
    fn getter_call(
        &mut self,
        object: &Expr,
        call: &Call,
        field: FieldId,
        access: Access,
    ) -> Lowered<Val> {
        if self.plan.cell(field) != Cell::None
            || access == Access::Write
                && self
                    .facts
                    .hierarchy
                    .is_free_function(self.world, call.method)
        {
            return self.field(object.bare(), field, access);
        }
        let getter = self.lending_method(object, call.method, access);
        let target = self.object(object.bare(), access)?.code;
        Ok(Shape::View.of(target.invoke(getter, [])))
    }

    /// A method that returns a reference, or its `_mut` twin.
    fn lending_method(&mut self, object: &Expr, id: MethodId, access: Access) -> rust::Method {
        let mut method = self.method_on(object, id);
        method.segment.name = access.method(&method.segment.name);
        self.notes
            .wanted
            .mutable_twins
            .extend((access == Access::Write).then_some(id));
        method
    }

    fn method_on(&self, object: &Expr, id: MethodId) -> rust::Method {
        let class = object.ty.class().unwrap_or(self.world.methods[id].class);
        self.context.own_method(id, class, self.dispatch(object))
    }

    pub fn arguments(&mut self, method: MethodId, arguments: &[Expr]) -> Lowered<Vec<rust::Expr>> {
        let argument = |(position, argument): (usize, &Expr)| match self
            .context
            .parameter_access(method, position)
        {
            Some(access) => self.lend_as(argument, &argument.ty, access),
            None => self.exported(argument),
        };
        arguments.iter().enumerate().map(argument).collect()
    }

    /// `call`, followed by the code that handles its error if `callee` can fail.
    pub fn checked(&self, callee: MethodId, call: rust::Expr) -> rust::Expr {
        if !self.context.is_fallible(callee) {
            call
        } else if self.scope.frame.is_fallible {
            rust::Expr::Try(Box::new(call))
        } else {
            stop_at_error(call)
        }
    }

    /// A call of `constructor`. It gives the struct with no pointer around it, unless the
    /// constructor has to make the `Rc` itself.
    pub fn construct(&mut self, constructor: MethodId, arguments: &[Expr]) -> Lowered {
        let class = self.world.methods[constructor].class;
        self.construct_as(self.context.struct_path(class), constructor, arguments)
    }

    /// Like [`Self::construct`], with `structure` as the name of the struct.
    pub fn construct_as(
        &mut self,
        structure: Path,
        constructor: MethodId,
        arguments: &[Expr],
    ) -> Lowered {
        let path = structure.join(&self.facts.names.methods[&constructor]);
        let mut setup = Block::new();
        let java = Call {
            method: constructor,
            receiver: None,
            is_super: false,
            arguments: arguments.to_vec(),
        };
        let java = self.untangled(&java, &mut setup)?;
        let call = rust::call(path, self.arguments(constructor, &java.arguments)?);
        Ok(self.checked(constructor, call).after(setup))
    }

    pub fn new_object(&mut self, constructor: MethodId, arguments: &[Expr], ty: &Ty) -> Lowered {
        let object = self.construct(constructor, arguments)?;
        let has_pointer = self
            .plan
            .is_self_referring(self.world.methods[constructor].class);
        Ok(if has_pointer {
            object
        } else {
            inside_pointer(self.plan.pointer(ty), object)
        })
    }
}

impl Context<'_> {
    /// If two traits of `class` have the method `id`, a call must use this path to say which one is
    /// meant.
    pub fn unambiguous_path(&self, class: ClassId, id: MethodId) -> Option<Path> {
        match self.facts.hierarchy.slots(self.world, class, id)[..] {
            [first, _, ..] => Some(self.member_path(first)),
            _ => None,
        }
    }
}

/// Whether it is a variable, or a reference to one.
fn is_variable(code: &rust::Expr) -> bool {
    match code {
        rust::Expr::Prefix(_, inner) => is_variable(inner),
        other => other.as_variable().is_some(),
    }
}

/// A `call` that can fail, in a place that cannot return its error.
pub fn stop_at_error(call: rust::Expr) -> rust::Expr {
    let raise = rust::variable("error").inside("java::raise");
    call.method(
        "unwrap_or_else",
        [rust::closure([Pattern::variable("error")], raise)],
    )
}
