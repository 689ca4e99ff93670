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
        let written = self.written_result(node)?;
        let hint = written.as_ref().or(hint);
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
        if is_super && let Some(inherited) = self.super_call_of_library(name, &nodes, hint)? {
            return Ok(inherited);
        }
        let qualifier = match self.qualifier(object)? {
            // `Swimmer.super.move()`
            Qualifier::Class(interface) if is_super => {
                Qualifier::Value(self.convert(self.this()?, &self.world.this_type(interface))?)
            }
            other => other,
        };
        let mut call = match qualifier {
            Qualifier::Library(path) => {
                return self.static_library_call(&path[path.len() - 1], name, &nodes, hint);
            }
            Qualifier::Class(class) => {
                let arguments = self.arguments(&nodes)?;
                return self.static_call(class, name, &arguments, hint);
            }
            Qualifier::Value(receiver) => {
                self.call_on_value(receiver, Some(object), name, &nodes, hint)?
            }
        };
        if let ExprKind::Compare(left, _) = &call.kind
            && may_give_more_than_a_sign(&left.ty)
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

    /// A call on `receiver`, which is the value of the node `object`. A few methods of the library
    /// look at how their arguments are written.
    pub fn call_on_value(
        &mut self,
        receiver: Expr,
        object: Option<Node<'a>>,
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
            (Some(Lib::Stream), "collect" | "reduce", &[start, step, combine]) => {
                self.accumulated(receiver, name, [start, step, combine], hint)
            }
            (Some(_), "toArray", [array]) if let Some(object) = object => {
                self.as_array(receiver, object, *array)
            }
            (None, ..) if receiver.ty.unknown_part() == Some("Logger") && receiver.is_plain() => {
                self.logged(name, nodes)
            }
            (Some(lib), ..)
                if lib.is_copy()
                    && let Some(call) = self.date_call(&receiver, name, nodes)? =>
            {
                Ok(call)
            }
            (Some(Lib::Output), "printf" | "format", _) => self.print_formatted(receiver, nodes),
            (Some(Lib::Output), "print" | "println", [only]) => {
                let value = self.printable(*only)?;
                self.call_on(receiver, name, &[Argument::Typed(value)], hint)
            }
            _ => {
                let nodes = if receiver.ty.is_text() || receiver.ty.lib() == Some(Lib::Output) {
                    self.without_defaults(nodes)
                } else {
                    nodes.to_vec()
                };
                let arguments = self.arguments(&nodes)?;
                self.call_on(receiver, name, &arguments, hint)
            }
        }
    }

    fn bare_call(&mut self, name: &str, nodes: &[Node<'a>], hint: Option<&Ty>) -> Typed {
        if let Some(collection) = self.being_filled(name) {
            return self.call_on_value(collection, None, name, nodes, hint);
        }
        if matches!(
            (name, nodes),
            ("hashCode" | "toString" | "clone", []) | ("equals", [_])
        ) && !self.is_static
        {
            return self.call_on_value(self.this()?, None, name, nodes, hint);
        }
        let here = self.class;
        let has_it = |&class: &ClassId| {
            let is_enums_own = self.world.is_enum(class)
                && matches!(name, "ordinal" | "name" | "values" | "valueOf");
            is_enums_own
                || self.inherits_from_collection(class, name)
                || !self.world.candidates(class, name, self.class).is_empty()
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
            // With a wildcard import, it is not known which class was meant.
            return found.map_err(|gap| {
                if imports.len() == 1 && !gap.reason.contains(&format!(".{name}`")) {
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
            return self.static_call(class, name, &arguments, hint);
        }
        let object = self.enclosing_object(class)?;
        self.call_on(object, name, &arguments, hint)
    }

    pub fn static_call(
        &mut self,
        class: ClassId,
        name: &str,
        arguments: &[Argument<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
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
            hint,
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
        let takes_them =
            |&id: &MethodId| self.world.methods[id].parameters.len() == arguments.len();
        if name != "equals"
            && !candidates.iter().any(takes_them)
            && let Some(contents) = self.contents_of(&receiver)
        {
            self.check_inherited_call(&receiver, name)?;
            return self.library_method(contents, name, arguments, hint);
        }
        if candidates.is_empty() {
            return self.library_method(receiver, name, arguments, hint);
        }
        let ty = receiver.ty.clone();
        self.invoke(&candidates, Some(receiver), &ty, name, arguments, hint)
    }

    fn invoke(
        &mut self,
        candidates: &[MethodId],
        receiver: Option<Expr>,
        owner: &Ty,
        name: &str,
        arguments: &[Argument<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
        let (id, arguments, inferred) = self.choose(candidates, owner, name, arguments, hint)?;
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
}

/// Whether Java's `compareTo` on this type may give a number other than -1, 0 and 1.
fn may_give_more_than_a_sign(ty: &Ty) -> bool {
    use Lib::*;
    let is_a_difference = |lib| matches!(lib, Date | DateTime | Duration | Instant | File | Path);
    ty.primitive().is_none() && ty.lib().is_none_or(is_a_difference)
}
