//! `new`.

use super::arguments::Argument;
use super::lambdas::body_of;
use super::names::Qualifier;
use crate::java::program as java;
use crate::java::syntax::{Node, type_of};
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::library::{self, exceptions};
use crate::port::typing::library::specials::MAKER;
use crate::port::typing::types::arity;
use crate::port::typing::{BodyTyper, Typed, part, unsupported};

impl<'a> BodyTyper<'a> {
    pub fn new_object(&mut self, node: Node<'a>, hint: Option<&Ty>) -> Typed {
        let written = part(node, "type")?;
        let (is_diamond, nodes) = (is_diamond(node), node.list("arguments").collect::<Vec<_>>());
        let mut ty = self.written_type(written)?;
        // `outer.new Inner()`
        if node
            .tokens()
            .next()
            .is_some_and(|first| first.kind() != "new")
        {
            return Err(unsupported(node));
        }
        if let Some(class) = self.class_declared_at(node) {
            return self.anonymous_object(class, node);
        }
        let filling = node
            .child("class_body")
            .and_then(|body| body.child("block"));
        if node.child("class_body").is_some() && filling.is_none() {
            return self.function_value(node, if is_diamond { hint } else { Some(&ty) });
        }
        let Some(java::Type::Named(named)) = type_of(written) else {
            return Err(unsupported(node));
        };
        let path = match self.type_or_package(named.path) {
            Qualifier::Library(path) => path,
            Qualifier::Class(class) => {
                let arguments = self.arguments(&nodes)?;
                if is_diamond {
                    ty = Ty::plain(Kind::Class(class, self.diamond(class, hint, &arguments)));
                }
                return self.construct(ty.non_null(), &arguments);
            }
            Qualifier::Value(_) => unreachable!("a type's name is no value"),
        };
        let name = path[path.len() - 1].as_str();
        if let Some(exception) = exceptions::find(name) {
            let message = self
                .exception_message(&nodes)?
                .unwrap_or_else(|| self.null());
            return self.new_exception(exception, message);
        }

        if name == "Object" {
            return Ok(ExprKind::Literal(Literal::Object).typed(Ty::plain(Kind::Object)));
        }
        let nodes = self
            .without_defaults(&nodes)
            .into_iter()
            .filter(|argument| argument.kind() != "class_literal");
        let arguments = self.arguments(&nodes.collect::<Vec<_>>())?;
        if let (Some(_), [only]) = (library::unboxed(name), arguments.as_slice()) {
            return self.static_library_call_with(
                name,
                "valueOf",
                std::slice::from_ref(only),
                None,
            );
        }
        let object = self.new_library_object(name, ty, &arguments, hint)?;
        match filling {
            Some(block) => self.filled_by(object, block),
            None => Ok(object),
        }
    }

    pub fn new_exception(&mut self, name: &'static str, message: Expr) -> Typed {
        let ty = Ty::TEXT.with_null(self.world.message);
        let message = Box::new(self.convert(message, &ty)?);
        Ok(ExprKind::NewException(name, message).typed(Ty::plain(Kind::Thrown)))
    }

    pub fn construct(&mut self, ty: Ty, arguments: &[Argument<'a>]) -> Typed {
        let class = ty
            .class()
            .ok_or_else(|| unknown(self.world.describe(&ty)))?;
        let (constructor, arguments) = self.constructor_for(class, &ty, arguments)?;
        Ok(ExprKind::New(constructor, arguments).typed(ty))
    }

    /// The type arguments of `new Class<>(...)`, taken from the type that is expected, or else from
    /// the constructor's arguments.
    pub fn diamond(
        &mut self,
        class: ClassId,
        hint: Option<&Ty>,
        arguments: &[Argument<'a>],
    ) -> Vec<Ty> {
        let mut constructors = self
            .world
            .constructors_of(class)
            .into_iter()
            .map(|id| &self.world.methods[id]);
        let constructor = constructors.find(|method| method.parameters.len() == arguments.len());
        let parameters = constructor
            .into_iter()
            .flat_map(|method| &method.parameters);
        let types: Vec<Ty> = parameters
            .map(|&local| self.world.locals[local].ty.clone())
            .collect();
        let (unknowns, this) = (
            self.world.classes[class].parameters.clone(),
            self.world.this_type(class),
        );
        self.infer(&unknowns, &types, arguments, hint.map(|hint| (&this, hint)))
    }

    pub fn new_library_object(
        &mut self,
        name: &str,
        mut ty: Ty,
        arguments: &[Argument<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
        if let Some(exception) = exceptions::find(name).filter(|_| arguments.is_empty()) {
            let nothing = self.null();
            return self.new_exception(exception, nothing);
        }
        match (name, arguments) {
            ("String", []) => return Ok(ExprKind::Format(Vec::new()).typed(Ty::TEXT)),
            ("String", [Argument::Typed(bytes)]) if bytes.ty.lib() == Some(Lib::Input) => {
                return self.library_call(Owner::Static(name), None, "FromBytes", arguments, None);
            }
            ("String", [_]) => {
                return self.static_library_call_with(name, "valueOf", arguments, None);
            }
            ("String", [_, _, _]) => {
                return self.library_call(
                    Owner::Static(name),
                    None,
                    "FromCodePoints",
                    arguments,
                    None,
                );
            }
            ("SimpleEntry" | "SimpleImmutableEntry", [_, _]) => {
                return self.entry_of(
                    arguments,
                    Some(&ty).filter(|ty| ty.lib().is_some()).or(hint),
                );
            }
            _ => {}
        }
        let (lib, mut ordering) = library::type_named(name).ok_or_else(|| unknown(name))?;
        if ty.lib() != Some(lib) && ty.lib().is_some() && ty.arguments().len() == arity(lib) {
            ty = self.world.library_type(lib, ty.arguments().to_vec());
        }
        if lib == Lib::Set && ty.arguments().first().and_then(Ty::lib) == Some(Lib::Entry) {
            return Err(Topic::Maps.gap("a set of entries that is not a map's own is not ported"));
        }
        if ty.lib().is_none()
            || arity(lib) > 0 && ty.arguments().iter().all(|item| self.is_any_object(item))
        {
            let copied = match arguments.first() {
                Some(first)
                    if hint.is_none_or(|expected| expected.lib().is_none())
                        && !self.is_function(first) =>
                {
                    Some(self.finished(first, None)?.ty)
                }
                _ => None,
            };
            let objects = vec![self.any_object(); arity(lib)];
            let types = copied
                .as_ref()
                .or(hint.filter(|hint| hint.lib().is_some()))
                .map(Ty::arguments)
                .filter(|types| types.len() == arity(lib));
            ty = self
                .world
                .library_type(lib, types.map_or(objects, <[Ty]>::to_vec));
        }
        let is_size = |argument: &Argument<'a>| {
            matches!(argument, Argument::Typed(size)
            if size.ty.primitive().is_some())
        };
        let (row, arguments) = match (lib, arguments) {
            (Lib::Builder | Lib::Random, _) => (format!("{lib:?}"), arguments),
            _ if arity(lib) == 0 => (name.to_owned(), arguments),
            (_, [.., last]) if ordering == Some(Ordering::Sorted) && self.is_function(last) => {
                ordering = Some(Ordering::Custom);
                ("Compared".to_owned(), &arguments[arguments.len() - 1..])
            }
            // The capacity of such a queue is a limit.
            (_, [size]) if is_size(size) && name.contains("Blocking") => {
                return Err(unknown(format_args!("new {name}(capacity)")));
            }
            (_, [size]) if is_size(size) => ("Capacity".to_owned(), arguments),
            (Lib::Map, [_]) => ("Map".to_owned(), arguments),
            _ => ("Collection".to_owned(), arguments),
        };
        self.world.note_class(&ty, name);
        if let (Some(group), Some(ordering)) = (ty.group(), ordering) {
            self.world.flows.set_ordering(group, ordering);
        }
        let no_row = unknown(format_args!("new.{row}"));
        self.row_call(MAKER, None, &ty, &row, arguments, None)
            .map_err(|gap| {
                if gap == no_row {
                    unknown(format_args!("new {name}(...)"))
                } else {
                    gap
                }
            })
    }

    fn is_function(&mut self, argument: &Argument<'a>) -> bool {
        match argument {
            Argument::Typed(value) => {
                value.ty.lib() == Some(Lib::Function)
                    || value.ty.class().is_some_and(|class| {
                        self.world.interface_for(class, Lib::Function).is_some()
                    })
            }
            Argument::Waiting(node) => {
                body_of(*node).is_some()
                    || node.kind() == "method_reference"
                    || self.builds_comparator(*node)
            }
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
            None,
        )?;
        Ok((id, arguments))
    }
}

/// Whether `creation` is `new Class<>(...)`.
pub fn is_diamond(creation: Node<'_>) -> bool {
    let arguments = creation
        .field("type")
        .and_then(|written| written.child("type_arguments"));
    arguments.is_some_and(|arguments| arguments.children().next().is_none())
}

impl BodyTyper<'_> {
    /// `super.clone()`, if that is the method of `Object`.
    pub fn shallow_copy(&mut self) -> Option<Typed> {
        let parent = self.world.classes[self.class].superclass;
        if parent.is_some_and(|parent| {
            !self
                .world
                .candidates(parent, "clone", self.class)
                .is_empty()
        }) {
            return None;
        }
        if !self
            .world
            .library_interfaces(self.class)
            .any(|name| name == "Cloneable")
        {
            return Some(Err(Topic::Copies.gap(
                "this class is not `Cloneable`, so Java throws an exception here",
            )));
        }
        Some(self.this().map(|this| {
            let ty = this.ty.clone();
            ExprKind::ShallowCopy(Box::new(this)).typed(ty)
        }))
    }
}
