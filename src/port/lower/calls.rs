//! Calls of the program's own methods and constructors.

use super::code::{after, is_name, method, receiver, words};
use super::places::Cell;
use super::values::{Access, Shape, Val};
use super::{Lowered, Lowerer, Variable};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

const RECEIVER_FIRST: &str = "put the receiver of this call in a variable first";

impl Lowerer<'_> {
    pub(super) fn call(&mut self, call: &Call, access: Access) -> Lowered<Val> {
        let mut setup = Vec::new();
        let found =
            self.with_receiver_first(call.receiver.as_deref(), &mut setup, |this, receiver, _| {
                this.call_in_place(
                    &Call {
                        receiver,
                        ..call.clone()
                    },
                    access,
                )
            })?;
        Ok(found.shape.of(after(&setup, &found.code)))
    }

    /// Calls `write`. If `write` reports that the receiver must be evaluated before the arguments,
    /// this stores the receiver in a variable and calls `write` again.
    pub(super) fn with_receiver_first(
        &mut self,
        receiver: Option<&Expr>,
        setup: &mut Vec<String>,
        write: impl Fn(&mut Self, Option<Box<Expr>>, &mut Vec<String>) -> Lowered<Val>,
    ) -> Lowered<Val> {
        match (
            write(self, receiver.cloned().map(Box::new), setup),
            receiver,
        ) {
            (Err(gap), Some(object)) if gap.reason == RECEIVER_FIRST => {
                let variable = self.spill(object, "receiver", setup)?;
                write(self, Some(Box::new(variable)), setup)
            }
            (result, _) => result,
        }
    }

    fn call_in_place(&mut self, call: &Call, access: Access) -> Lowered<Val> {
        let (id, name) = (call.method, &self.facts.names.methods[&call.method]);
        let Some(object) = &call.receiver else {
            let arguments = self.arguments(id, &call.arguments)?;
            return Ok(Shape::Temporary.of(self.checked(
                id,
                format!("{}({})", self.function_path(id), arguments.join(", ")),
            )));
        };
        if let Some(field) = self.lent_field(id) {
            // This getter only lends a field. To change that field, or to borrow its cell, the code
            // uses the field directly.
            if access == Access::Write || self.cell(field) != Cell::None {
                return self.field(
                    if call.is_super { object.bare() } else { object },
                    field,
                    access,
                );
            }
            return Ok(Shape::View.of(method(
                &self.object(object.bare(), access)?.code,
                &format!("{name}()"),
            )));
        }

        let own_access = if self.form(&object.ty) == Form::Shared {
            Access::Read
        } else {
            self.receiver_access(id)
        };
        let slots = object
            .ty
            .class()
            .map(|it| self.facts.hierarchy.slots(self.world, it, id))
            .unwrap_or_default();
        let path = match slots.as_slice() {
            _ if call.is_super => Some(self.function_path(id)),
            // Two of its traits have this method, so the call must say which is meant.
            [first, _, ..] => Some(format!(
                "{}::{name}",
                self.facts.names.types[&self.world.methods[*first].class]
            )),
            _ => None,
        };
        let target = match (&path, object.bare().is_this()) {
            (Some(_), true) => self
                .this(own_access)
                .map(|it| self.view(it, &object.bare().ty, own_access))?,
            (Some(_), false) => self.lend(object, own_access)?,
            (None, _) => receiver(&self.object(object, own_access)?.code),
        };
        let mut arguments = self.arguments(id, &call.arguments)?;
        let changes_owner = |it: &Expr| {
            !self.footprint(Part::Expr(it)).writes.is_empty()
                && (target.contains('.') || self.form(&object.ty) == Form::Owned)
        };
        let setup = match own_access == Access::Write || call.arguments.iter().any(changes_owner) {
            true => self.hoisted(object, &target, &call.arguments, &mut arguments)?,
            false => Vec::new(),
        };
        let code = match path {
            Some(path) => format!(
                "{path}({})",
                [&[target], arguments.as_slice()].concat().join(", ")
            ),
            None => format!("{target}.{name}({})", arguments.join(", ")),
        };
        Ok(Shape::Temporary.of(after(&setup, &self.checked(id, code))))
    }

    pub(super) fn receiver_access(&self, method: MethodId) -> Access {
        self.access_through(Variable::Receiver(self.facts.hierarchy.signature(method)))
    }

    /// How a parameter borrows, or `None` if it takes its argument by value.
    pub(super) fn parameter_access(&self, method: MethodId, position: usize) -> Option<Access> {
        let declared = &self.world.methods[method];
        let variable = Variable::Parameter(self.facts.hierarchy.signature(method), position);
        let is_generic = |it: &MethodId| {
            matches!(
                self.world.locals[self.world.methods[*it].parameters[position]]
                    .ty
                    .kind,
                Kind::Parameter(_)
            )
        };
        let is_lent = self.is_lendable(&self.world.locals[declared.parameters[position]].ty)
            && !self.demands.taken.contains(&variable)
            && !declared.overrides.iter().any(is_generic);
        is_lent.then(|| self.access_through(variable))
    }

    pub(super) fn arguments(
        &mut self,
        method: MethodId,
        arguments: &[Expr],
    ) -> Lowered<Vec<String>> {
        let mut codes = Vec::new();
        for (position, argument) in arguments.iter().enumerate() {
            let declared = &self.world.methods[method];
            if !declared.type_parameters.is_empty() {
                self.share_type_arguments(
                    &self.world.locals[declared.parameters[position]].ty,
                    &argument.ty,
                );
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

    /// Moves arguments into variables if they could not be evaluated while `target` is borrowed.
    pub(super) fn hoisted(
        &mut self,
        object: &Expr,
        target: &str,
        arguments: &[Expr],
        codes: &mut [String],
    ) -> Lowered<Vec<String>> {
        let root = words(target)
            .into_iter()
            .find(|it| it != "mut")
            .unwrap_or_default();
        let clashes = |(argument, code): (&Expr, &String)| {
            let runs_code = Part::Expr(argument).expressions().any(|it| {
                matches!(
                    it.kind,
                    ExprKind::Call(_) | ExprKind::New(..) | ExprKind::Format(_)
                )
            });
            let uses_root = words(code).contains(&root) || code.contains(&format!("{{{root}"));
            let changes = || !self.footprint(Part::Expr(argument)).writes.is_empty();
            !matches!(argument.kind, ExprKind::Lambda(_))
                && (target.contains(".borrow") && (runs_code || code.contains(".borrow"))
                    || uses_root && (target.contains(['(', '[', '&']) || changes()))
        };
        let Some(last) = arguments
            .iter()
            .zip(&*codes)
            .map(clashes)
            .rposition(|it| it)
        else {
            return Ok(Vec::new());
        };
        // Java evaluates the receiver first, but here it would come after the moved arguments. That
        // is safe only if the order makes no difference.
        let receiver = self.footprint(Part::Expr(object));
        if !receiver.writes.is_empty()
            || arguments.iter().any(|it| {
                !self
                    .footprint(Part::Expr(it))
                    .writes
                    .is_disjoint(&receiver.reads)
            })
        {
            return Err(Topic::Order.gap(RECEIVER_FIRST));
        }
        let mut setup = Vec::new();
        for (argument, code) in arguments
            .iter()
            .zip(codes)
            .take(last + 1)
            .filter(|(it, code)| it.literal().is_none() && !is_name(code))
        {
            let name = self.scope.names.claim(&["value", "argument"]);
            let is_new = match &argument.bare().kind {
                ExprKind::Call(call) => self.lent_field(call.method).is_none(),
                other => matches!(other, ExprKind::New(..)),
            };
            if let Some((pointer, view @ ("as_ref()" | "as_mut()"))) =
                code.clone().rsplit_once('.').filter(|_| is_new)
            {
                setup.push(format!("let mut {name} = {pointer};"));
                *code = method(&name, view);
                continue;
            }
            let is_pointer = argument.ty.class().is_some_and(|it| self.is_open(it))
                && !code.starts_with('&')
                && !code.ends_with("as_ref()")
                && !code.ends_with("as_mut()");
            let annotation = if is_pointer {
                format!(": {}", self.ty(&argument.ty))
            } else {
                String::new()
            };
            setup.push(format!(
                "let {name}{annotation} = {};",
                std::mem::replace(code, name.clone())
            ));
        }
        Ok(setup)
    }

    /// `call`, followed by the code that handles its error if `callee` can fail.
    pub(super) fn checked(&self, callee: MethodId, call: String) -> String {
        match self.facts.throws.is_fallible(&self.facts.hierarchy, callee) {
            false => call,
            true if self.scope.frame.is_fallible => call + "?",
            true => call + ".unwrap_or_else(|error| todo!(\"pass this on from here: {error}\"))",
        }
    }

    /// The path of a static method, or of the function that has a method's body.
    pub(super) fn function_path(&self, id: MethodId) -> String {
        let (method, names) = (&self.world.methods[id], &self.facts.names);
        if method.is_static && self.has_associated_functions(method.class) {
            return format!("{}::{}", names.types[&method.class], names.methods[&id]);
        }
        self.in_module(method.class, &names.functions[&id])
    }

    /// The path from here to an item of the module of `class`.
    pub(super) fn in_module(&self, class: ClassId, name: &str) -> String {
        format!(
            "{}::{name}",
            self.facts.names.modules[&self.world.classes[class].outermost]
        )
    }

    /// A call of `constructor`. It gives the struct with no pointer around it, unless the
    /// constructor has to make the `Rc` itself.
    pub(super) fn construct(&mut self, constructor: MethodId, arguments: &[Expr]) -> Lowered {
        let (class, arguments) = (
            self.world.methods[constructor].class,
            self.arguments(constructor, arguments)?,
        );
        let names = &self.facts.names;
        Ok(self.checked(
            constructor,
            format!(
                "{}::{}({})",
                names.structs[&class],
                names.methods[&constructor],
                arguments.join(", ")
            ),
        ))
    }

    pub(super) fn new_object(&mut self, constructor: MethodId, arguments: &[Expr]) -> Lowered {
        let (class, code) = (
            self.world.methods[constructor].class,
            self.construct(constructor, arguments)?,
        );
        Ok(
            match self
                .pointer(class)
                .filter(|_| !self.is_self_referring(class))
            {
                Some(pointer) => format!("{pointer}::new({code})"),
                None => code,
            },
        )
    }
}
