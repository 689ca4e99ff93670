//! Lambdas and method references. They all become lambdas.

use super::arguments::Argument;

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library;
use crate::port::typing::{BodyTyper, Typed, called_name, unsupported};

impl<'a> BodyTyper<'a> {
    /// A lambda that is kept as an object of the type `hint`.
    pub fn function_value(&mut self, node: Node<'a>, hint: Option<&Ty>) -> Typed {
        let gap = || {
            Topic::Lambdas.gap("a lambda or an anonymous class is ported only for a simple interface with one method")
        };
        let ty = hint.ok_or_else(gap)?;
        let mut types = match ty.kind {
            Kind::Library(Lib::Function, ..) => ty.arguments().to_vec(),
            Kind::Class(class, _) => {
                let method = self.world.only_abstract_method(class).ok_or_else(gap)?;
                self.world.signature_for(method, ty)
            }
            _ => return Err(gap()),
        };
        let result = types.pop();
        if let Some(object) = self.bound_object(node) {
            // Java evaluates the object now, and not when the function is called.
            let (mut steps, name) = (Vec::new(), node.tokens().last().map_or("", Node::text));
            let object = self.kept(object, "object", &mut steps)?;
            let lambda = self.call_of(object, name, &types, result)?;
            return Ok(ExprKind::Stored(Box::new(lambda))
                .typed(ty.non_null())
                .after(steps));
        }
        let lambda = self.closure(&Argument::Waiting(node), &types, result)?;
        Ok(ExprKind::Stored(Box::new(lambda)).typed(ty.non_null()))
    }

    /// A lambda that calls the method `name` of `object`.
    pub fn call_of(
        &mut self,
        object: LocalId,
        name: &str,
        inputs: &[Ty],
        result: Option<Ty>,
    ) -> Typed {
        self.in_lambda(&[], inputs, result.clone(), |this, parameters| {
            let (receiver, arguments) = (this.read_local(object), this.read_all(parameters));
            let value = this.call_on(receiver, name, &arguments, result.as_ref())?;
            Ok(vec![this.lambda_result(value)?])
        })
    }

    /// A lambda that takes `inputs` and does what `argument` does. The last type argument of its
    /// type is the type of its result.
    pub fn closure(&mut self, argument: &Argument<'a>, inputs: &[Ty], result: Option<Ty>) -> Typed {
        if let Argument::Typed(
            lambda @ Expr {
                kind: ExprKind::Lambda(_),
                ..
            },
        ) = argument
        {
            return Ok(lambda.clone());
        }
        let names = match argument {
            Argument::Waiting(node) => parameter_names(*node),
            Argument::Typed(_) => Vec::new(),
        };
        if let Argument::Waiting(node) = argument {
            self.note_read(*node);
        }
        self.in_lambda(&names, inputs, result, |this, parameters| match argument {
            Argument::Waiting(node)
                if let Some(body) = body_of(*node)
                    && body.kind() == "block" =>
            {
                Ok(this.block(body))
            }
            // A body that is one call may be a call that is ported only as a statement.
            Argument::Waiting(node)
                if let Some(body) = body_of(*node)
                    && this.result.as_ref().is_some_and(Ty::is_void) =>
            {
                let statement = this.expression_statement(body)?;
                Ok(vec![this.implied(statement)])
            }
            _ => {
                let hint = this.result.clone();
                let value = this.apply_function(argument, parameters, hint.as_ref())?;
                Ok(vec![this.lambda_result(value)?])
            }
        })
    }

    /// The one statement of a lambda that gives `value`.
    pub fn lambda_result(&mut self, value: Expr) -> Typed<Stmt> {
        let ty = self.result_type_for(&value);
        let kind = if ty.is_void() {
            StmtKind::Expr(value)
        } else {
            StmtKind::Return(Some(self.convert(value, &ty)?))
        };
        Ok(self.implied(kind))
    }

    /// A lambda whose body is made by `work`. Its parameters have these `names` in the Java.
    pub fn in_lambda(
        &mut self,
        names: &[&str],
        inputs: &[Ty],
        result: Option<Ty>,
        work: impl FnOnce(&mut Self, &[LocalId]) -> Typed<Vec<Stmt>>,
    ) -> Typed {
        let defaults: &[&str] = if inputs.len() == 1 {
            &["it"]
        } else {
            &["a", "b"]
        };
        let outer = std::mem::replace(&mut self.result, result);

        let lambda = self.scoped(|this| {
            let parameters: Vec<_> = inputs
                .iter()
                .enumerate()
                .map(|(at, ty)| match names.get(at) {
                    Some(name) => this.declare(name, ty.clone()),
                    None => this
                        .world
                        .new_local(defaults.get(at).unwrap_or(&"it"), ty.clone()),
                })
                .collect();
            let body = work(this, &parameters)?;
            Ok(Lambda {
                parameters,
                body,
                result: this.result.clone().unwrap_or(Ty::VOID),
            })
        });

        self.result = outer;
        let lambda: Lambda = lambda?;
        let ty = self.world.library_type(
            Lib::Function,
            [inputs, std::slice::from_ref(&lambda.result)].concat(),
        );
        Ok(ExprKind::Lambda(Box::new(lambda)).typed(ty.non_null()))
    }

    /// The expression that `function` gives for these variables.
    pub fn apply_function(
        &mut self,
        function: &Argument<'a>,
        inputs: &[LocalId],
        hint: Option<&Ty>,
    ) -> Typed {
        let node = match function {
            Argument::Waiting(node) => *node,
            Argument::Typed(object) => {
                // The port evaluates this expression for each call, and Java evaluates it once.
                // That is the same only if it has no effect.
                if !object.is_plain() {
                    return Err(Topic::Order.gap("put this function in a variable first"));
                }

                let arguments = self.read_all(inputs);
                let interface = object
                    .ty
                    .class()
                    .and_then(|class| self.world.interface_for(class, Lib::Function));
                let function = interface.as_deref().and_then(library::function_named);
                let name = function.map_or("apply", |(name, _)| name);
                return self.call_on(object.clone(), name, &arguments, hint);
            }
        };
        if let [only] = inputs
            && is_identity(node)
        {
            return Ok(self.read_local(*only));
        }
        if node.kind() == "method_reference" {
            return self.apply_reference(node, inputs, hint);
        }
        if called_name(node) == Some("not")
            && let Some(test) = node.list("arguments").next()
        {
            let test = self.arguments(&[test])?.remove(0);
            return Ok(self.applied(&test, inputs, hint)?.negated());
        }
        let body = body_of(node)
            .filter(|body| body.kind() != "block")
            .ok_or_else(|| unsupported(node))?;
        self.scoped(|this| {
            let bound = parameter_names(node)
                .into_iter()
                .zip(inputs)
                .map(|(name, &local)| (name.to_owned(), local));
            this.variables.extend(bound);
            this.expression(body, hint)
        })
    }

    pub fn read_all(&mut self, locals: &[LocalId]) -> Vec<Argument<'a>> {
        locals
            .iter()
            .map(|&local| Argument::Typed(self.read_local(local)))
            .collect()
    }
}

/// The lambda `node`, or the only method of an anonymous class that has no other members and does
/// not use `this`.
fn function_in(node: Node<'_>) -> Option<Node<'_>> {
    let Some(class) = node.child("class_body") else {
        return (node.kind() == "lambda_expression").then_some(node);
    };
    let is_simple =
        class.children().count() == 1 && class.descendants().all(|part| part.kind() != "this");
    class.child("method_declaration").filter(|_| is_simple)
}

pub fn body_of(node: Node<'_>) -> Option<Node<'_>> {
    function_in(node)?.field("body")
}

pub fn parameter_names(node: Node<'_>) -> Vec<&str> {
    match function_in(node).and_then(|function| function.field("parameters")) {
        Some(only) if only.kind() == "identifier" => vec![only.text()],
        list => list
            .into_iter()
            .flat_map(Node::children)
            .map(|parameter| parameter.field("name").unwrap_or(parameter).text())
            .collect(),
    }
}

/// Whether `node` is `Function.identity()`.
pub fn is_identity(node: Node<'_>) -> bool {
    called_name(node) == Some("identity")
        && matches!(
            node.field("object").map(Node::text),
            Some("Function" | "UnaryOperator") | None
        )
}
