//! Calls of the program's own methods and constructors.

use super::{Cell, Shape, Val};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;
use crate::port::lower::demands::Variable;
use crate::port::lower::{Lowered, Lowerer};
use crate::port::rust::{self, Access, Block, Macro, Path, Pattern};

impl Lowerer<'_> {
    pub fn call(&mut self, call: &Call, access: Access) -> Lowered<Val> {
        let Some(object) = call.receiver.as_deref() else {
            let arguments = self.arguments(call.method, &call.arguments)?;
            let code = rust::call(self.function_path(call.method), arguments);
            return Ok(Shape::Temporary.of(self.checked(call.method, code)));
        };
        let mut setup = Block::new();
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
        if let Some(field) = self.lent_field(id) {
            return self.getter_call(object, call, field, access);
        }
        let access = match self.form(&object.ty) {
            Form::Shared => Access::Read,
            _ => self.receiver_access(id),
        };
        let path = match object.ty.class() {
            _ if call.is_super => Some(self.function_path(id)),
            class => class.and_then(|class| self.unambiguous_path(class, id)),
        };
        let target = match &path {
            Some(_) if object.is_this() => {
                let this = self.this(access)?;
                self.view(this, &object.bare().ty, access)
            }
            Some(_) => self.lend(object, access)?,
            None => self.object(object, access)?.code.into_receiver(),
        };
        let mut arguments = self.arguments(id, &call.arguments)?;
        let is_reachable = !is_variable(&target) || self.form(&object.ty) == Form::Owned;
        let may_clash = |argument| is_reachable && self.has_effects(argument);
        let setup = if access == Access::Write || call.arguments.iter().any(may_clash) {
            self.hoisted(object, &target, false, &call.arguments, &mut arguments)?
        } else {
            Block::new()
        };
        let code = match path {
            Some(path) => rust::call(path, [target].into_iter().chain(arguments)),
            None => target.invoke(self.method_on(object, id), arguments),
        };
        Ok(Shape::Temporary.of(self.checked(id, code).after(setup)))
    }

    /// A call of a getter that only lends `field`. To change that field, or to borrow its cell, the
    /// code uses the field directly.
    fn getter_call(
        &mut self,
        object: &Expr,
        call: &Call,
        field: FieldId,
        access: Access,
    ) -> Lowered<Val> {
        if access == Access::Write || self.cell(field) != Cell::None {
            let owner = if call.is_super { object.bare() } else { object };
            return self.field(owner, field, access);
        }
        let target = self.object(object.bare(), access)?.code;
        Ok(Shape::View.of(target.invoke(self.method_on(object, call.method), [])))
    }

    fn method_on(&self, object: &Expr, id: MethodId) -> rust::Method {
        let class = object.ty.class().unwrap_or(self.world.methods[id].class);
        self.own_method(id, class, self.dispatch(object))
    }

    /// If two traits of `class` have the method `id`, a call must use this path to say which one is
    /// meant.
    pub fn unambiguous_path(&self, class: ClassId, id: MethodId) -> Option<Path> {
        match self.facts.hierarchy.slots(self.world, class, id)[..] {
            [first, _, ..] => Some(self.member_path(first)),
            _ => None,
        }
    }

    pub fn receiver_access(&self, method: MethodId) -> Access {
        let signature = self.facts.hierarchy.signature(method);
        self.demands.access_through(Variable::Receiver(signature))
    }

    /// How a parameter borrows, or `None` if it takes its argument by value.
    pub fn parameter_access(&self, method: MethodId, position: usize) -> Option<Access> {
        let variable = Variable::Parameter(self.facts.hierarchy.signature(method), position);
        let ty_in = |method: MethodId| {
            &self.world.locals[self.world.methods[method].parameters[position]].ty
        };
        let is_generic = |&other: &MethodId| matches!(ty_in(other).kind, Kind::Parameter(_));
        let is_lent = self.is_lendable(ty_in(method))
            && !self.demands.taken.contains(&variable)
            && !self.world.methods[method].overrides.iter().any(is_generic);
        is_lent.then(|| self.demands.access_through(variable))
    }

    pub fn arguments(&mut self, method: MethodId, arguments: &[Expr]) -> Lowered<Vec<rust::Expr>> {
        let declared = &self.world.methods[method];
        let mut codes = Vec::new();
        for (position, argument) in arguments.iter().enumerate() {
            if !declared.type_parameters.is_empty() {
                let parameter = &self.world.locals[declared.parameters[position]];
                self.share_type_arguments(&parameter.ty, &argument.ty);
            }
            let outer = std::mem::take(&mut self.scope.is_borrowing);
            codes.push(match self.parameter_access(method, position) {
                Some(access) => self.lend(argument, access)?,
                None => self.owned(argument)?,
            });
            // The argument is borrowed from a cell that the callee might use too. So it is shared
            // instead of lent.
            if std::mem::replace(&mut self.scope.is_borrowing, outer) {
                self.share(&argument.ty);
            }
        }
        Ok(codes)
    }

    /// Shares each type that is given for a type parameter. A generic method clones its `T`s
    /// freely, and an owned object must never be cloned.
    fn share_type_arguments(&mut self, declared: &Ty, given: &Ty) {
        if matches!(declared.kind, Kind::Parameter(_)) {
            self.share(given);
        }
        for (declared, given) in declared.arguments().iter().zip(given.arguments()) {
            self.share_type_arguments(declared, given);
        }
    }

    /// `call`, followed by the code that handles its error if `callee` can fail.
    pub fn checked(&self, callee: MethodId, call: rust::Expr) -> rust::Expr {
        if !self.is_fallible(callee) {
            call
        } else if self.scope.frame.is_fallible {
            rust::Expr::Try(Box::new(call))
        } else {
            let error = rust::variable("error");
            let todo = Macro::Todo.of(["pass this on from here: ".into(), error.into()]);
            let handler = rust::closure([Pattern::variable("error")], todo);
            call.method("unwrap_or_else", [handler])
        }
    }

    /// A call of `constructor`. It gives the struct with no pointer around it, unless the
    /// constructor has to make the `Rc` itself.
    pub fn construct(&mut self, constructor: MethodId, arguments: &[Expr]) -> Lowered {
        let class = self.world.methods[constructor].class;
        self.construct_as(self.struct_path(class), constructor, arguments)
    }

    /// Like [`Self::construct`], with `structure` as the name of the struct.
    pub fn construct_as(
        &mut self,
        structure: Path,
        constructor: MethodId,
        arguments: &[Expr],
    ) -> Lowered {
        let path = structure.join(&self.facts.names.methods[&constructor]);
        let call = rust::call(path, self.arguments(constructor, arguments)?);
        Ok(self.checked(constructor, call))
    }

    pub fn new_object(&mut self, constructor: MethodId, arguments: &[Expr]) -> Lowered {
        let class = self.world.methods[constructor].class;
        let object = self.construct(constructor, arguments)?;
        Ok(match self.pointer(class) {
            Some(pointer) if !self.is_self_referring(class) => {
                object.inside(pointer.path().join("new"))
            }
            _ => object,
        })
    }
}

/// Whether it is a variable, or a reference to one.
fn is_variable(code: &rust::Expr) -> bool {
    match code {
        rust::Expr::Prefix(_, inner) => is_variable(inner),
        other => other.as_variable().is_some(),
    }
}
