//! Calls of the program's own methods and constructors.

use super::arguments::Argument;
use super::names::Qualifier;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::typing::library::comparators::is_only_a_sign;
use crate::port::typing::{BodyTyper, Typed, part};

impl<'a> BodyTyper<'a> {
    pub fn call(&mut self, node: Node<'a>, hint: Option<&Ty>) -> Typed {
        let name = part(node, "name")?.text();
        let nodes: Vec<_> = node.list("arguments").collect();
        if let Some(hint) =
            hint.filter(|hint| hint.lib() == Some(Lib::Function) && self.builds_comparator(node))
        {
            return self.stored_comparator(node, hint);
        }
        let Some(object) = node.field("object") else {
            return self.bare_call(name, &nodes, hint);
        };
        if let Some(special) = self.special_call(object, name, &nodes)? {
            return Ok(special);
        }
        let is_super = node.children().any(|child| child.kind() == "super");
        if is_super && name == "toString" && self.world.is_enum(self.class) {
            return self.library_call(Owner::Enum, Some(self.this()?), "name", &[], None);
        }
        if is_super
            && name == "clone"
            && nodes.is_empty()
            && let Some(copy) = self.shallow_copy()
        {
            return copy;
        }
        let qualifier = match self.qualifier(object)? {
            // `Swimmer.super.move()`
            Qualifier::Class(interface) if is_super => {
                Qualifier::Value(self.convert(self.this()?, &self.world.this_type(interface))?)
            }
            other => other,
        };
        let mut call = match qualifier {
            // `Object`'s own `equals` asks for the same object.
            Qualifier::Value(parent)
                if is_super
                    && let ("equals", [other]) = (name, &nodes[..])
                    && self.inherits_equals_from_object(&parent.ty) =>
            {
                let other = self.expression(*other, None)?;
                return Ok(self.same_reference(parent, other)?.typed(Ty::BOOLEAN));
            }
            Qualifier::Library(path) => {
                return self.static_library_call(&path[path.len() - 1], name, &nodes, hint);
            }
            Qualifier::Class(class) => {
                let arguments = self.arguments(&nodes)?;
                return self.static_call(class, name, &arguments);
            }
            Qualifier::Value(receiver) => {
                self.call_on_value(receiver, object, name, &nodes, hint)?
            }
        };
        if matches!(&call.kind, ExprKind::Compare(left, _) if left.ty.primitive().is_none())
            && !is_only_a_sign(node)
        {
            return Err(
                Topic::Sorting.gap("Rust's `cmp` gives only the sign of what `compareTo` gives")
            );
        }
        if is_super {
            let inner = if let ExprKind::Downcast(inner) = &mut call.kind {
                &mut **inner
            } else {
                &mut call
            };
            let ExprKind::Call(inner) = &mut inner.kind else {
                return Err(unknown(format_args!("Object.{name}")));
            };
            inner.is_super = true;
        }
        Ok(call)
    }

    fn inherits_equals_from_object(&self, ty: &Ty) -> bool {
        ty.class()
            .is_some_and(|class| self.world.special(class, &Role::Equals).is_none())
    }

    /// A call on `receiver`, which is the value of the node `object`. A few methods of the library
    /// look at how their arguments are written.
    fn call_on_value(
        &mut self,
        receiver: Expr,
        object: Node<'a>,
        name: &str,
        nodes: &[Node<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
        match (receiver.ty.lib(), name, nodes) {
            (None, "formatted", _) if receiver.ty.is_text() => {
                let pieces = self.formatted_with(receiver, nodes)?;
                Ok(ExprKind::Format(pieces).typed(Ty::TEXT))
            }
            (Some(Lib::Stream), "collect", [collector])
                if collector.kind() == "method_invocation" =>
            {
                self.collected(receiver, *collector, hint)
            }
            (Some(_), "toArray", [array]) => self.as_array(receiver, object, *array),
            (Some(Lib::Output), "printf" | "format", _) => self.print_formatted(receiver, nodes),
            (Some(Lib::Output), "print" | "println", [only]) => {
                let value = self.printable(*only)?;
                self.call_on(receiver, name, &[Argument::Typed(value)], hint)
            }
            _ => {
                let arguments = self.arguments(nodes)?;
                self.call_on(receiver, name, &arguments, hint)
            }
        }
    }

    fn bare_call(&mut self, name: &str, nodes: &[Node<'a>], hint: Option<&Ty>) -> Typed {
        let here = self.class;
        let has_it = |&class: &ClassId| {
            let is_enums_own = self.world.is_enum(class)
                && matches!(name, "ordinal" | "name" | "values" | "valueOf");
            is_enums_own || !self.world.candidates(class, name, self.class).is_empty()
        };
        let imports = self.static_imports(name);
        let imported = imports.iter().filter_map(|owner| {
            if let Qualifier::Class(class) = owner {
                Some(*class)
            } else {
                None
            }
        });
        let Some(class) = self.program.enclosing(here).chain(imported).find(has_it) else {
            if self.world.classes[here].is_test
                && let Some(check) = self.junit_call(name, nodes)?
            {
                return Ok(check);
            }
            let mut libraries = imports.iter().filter_map(|owner| {
                if let Qualifier::Library(path) = owner {
                    path.last()
                } else {
                    None
                }
            });
            let mut found = Err(unknown(name));
            while found.is_err()
                && let Some(library) = libraries.next()
            {
                found = match (library.as_str(), name) {
                    ("String", "format") => self
                        .formatted(nodes)
                        .map(|pieces| ExprKind::Format(pieces).typed(Ty::TEXT)),
                    _ => self.static_library_call(library, name, nodes, hint),
                };
            }
            // With several wildcard imports, it is not known which class was meant.
            return found.map_err(|gap| {
                if imports.len() == 1 {
                    gap
                } else {
                    unknown(name)
                }
            });
        };
        let arguments = self.arguments(nodes)?;
        let candidates = self.world.candidates(class, name, self.class);
        let is_static = match candidates.as_slice() {
            [] => matches!(name, "values" | "valueOf"),
            all => all.iter().all(|&id| self.world.methods[id].is_static),
        };
        if is_static || self.is_static {
            return self.static_call(class, name, &arguments);
        }
        let object = self.enclosing_object(class)?;
        self.call_on(object, name, &arguments, hint)
    }

    pub fn static_call(&mut self, class: ClassId, name: &str, arguments: &[Argument<'a>]) -> Typed {
        let candidates = self.world.candidates(class, name, self.class);
        if candidates.is_empty() && self.world.is_enum(class) {
            return self.enum_call(class, name, arguments);
        }
        self.invoke(
            &candidates,
            None,
            &self.world.this_type(class),
            name,
            arguments,
        )
    }

    pub fn call_on(
        &mut self,
        receiver: Expr,
        name: &str,
        arguments: &[Argument<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
        let receiver = match name {
            "equals" | "hashCode" | "toString" | "compareTo" if receiver.ty.class().is_none() => {
                receiver
            }
            _ => self.as_its_bound(receiver)?,
        };
        let mut candidates = receiver
            .ty
            .class()
            .map(|class| self.world.candidates(class, name, self.class))
            .unwrap_or_default();
        candidates.retain(|&id| {
            self.world.methods[id].role != Role::Equals
                || receiver.is_this() && !matches!(receiver.kind, ExprKind::This)
        });
        if candidates.is_empty() {
            return self.library_method(receiver, name, arguments, hint);
        }
        let ty = receiver.ty.clone();
        self.invoke(&candidates, Some(receiver), &ty, name, arguments)
    }

    fn invoke(
        &mut self,
        candidates: &[MethodId],
        receiver: Option<Expr>,
        owner: &Ty,
        name: &str,
        arguments: &[Argument<'a>],
    ) -> Typed {
        let (id, arguments, inferred) = self.choose(candidates, owner, name, arguments)?;
        let method = &self.world.methods[id];
        let actual = |ty: &Ty| {
            self.world
                .member_type(ty, owner, method.class)
                .substitute(&method.type_parameters, &inferred)
        };
        let (result, declared) = (
            actual(&method.result),
            method.declared_result.as_ref().map(actual),
        );
        if !method.is_static && receiver.is_none() {
            return Err(Topic::InnerClasses.gap(format!("`{name}` needs an object")));
        }
        let receiver = receiver.filter(|_| !method.is_static).map(Box::new);
        let call = ExprKind::Call(Call {
            method: id,
            receiver,
            is_super: false,
            arguments,
        })
        .typed(result);
        match declared {
            Some(declared) => self.cast_to(call, declared),
            None => Ok(call),
        }
    }

    pub fn pick_constructor(
        &mut self,
        class: ClassId,
        owner: &Ty,
        nodes: &[Node<'a>],
    ) -> Typed<(MethodId, Vec<Expr>)> {
        let arguments = self.arguments(nodes)?;
        self.constructor_for(class, owner, &arguments)
    }

    pub fn constructor_for(
        &mut self,
        class: ClassId,
        owner: &Ty,
        arguments: &[Argument<'a>],
    ) -> Typed<(MethodId, Vec<Expr>)> {
        let constructors = self.world.constructors_of(class);

        let (id, arguments, _) = self.choose(
            &constructors,
            owner,
            &self.world.classes[class].name.clone(),
            arguments,
        )?;
        Ok((id, arguments))
    }
}
