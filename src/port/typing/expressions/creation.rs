//! `new`.

use super::arguments::Argument;
use super::names::Qualifier;
use super::overloads::infer;
use crate::java::program as java;
use crate::java::syntax::{Node, type_of};
use crate::port::ir::*;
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
        if node.child("class_body").is_some() {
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
                    ty = Ty::plain(Kind::Class(class, self.diamond(class, hint, &arguments)?));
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
        if name == "String"
            && let [only] = nodes[..]
        {
            return self.static_library_call("String", "valueOf", &[only], None);
        }
        if name == "Object" {
            return Ok(ExprKind::Literal(Literal::Object).typed(Ty::plain(Kind::Object)));
        }
        let nodes = nodes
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
        self.new_library_object(name, ty, &arguments, hint)
    }

    fn new_exception(&mut self, name: &'static str, message: Expr) -> Typed {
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
    fn diamond(
        &self,
        class: ClassId,
        hint: Option<&Ty>,
        arguments: &[Argument<'a>],
    ) -> Typed<Vec<Ty>> {
        let (parameters, this) = (
            &self.world.classes[class].parameters,
            self.world.this_type(class),
        );
        let seen = hint.and_then(|hint| {
            Some((
                self.world
                    .arguments_as(class, this.arguments(), hint.class()?)?,
                hint.arguments(),
            ))
        });
        if let Some((patterns, actual)) = seen {
            let actual: Vec<_> = actual
                .iter()
                .map(|ty| Argument::Typed(ExprKind::Previous.typed(ty.clone())))
                .collect();
            return infer(parameters, &patterns, &actual);
        }
        let mut methods = self.world.classes[class]
            .methods
            .iter()
            .map(|&id| &self.world.methods[id]);
        let constructor = methods.find(|method| {
            method.role == Role::Constructor && method.parameters.len() == arguments.len()
        });
        let patterns = constructor
            .into_iter()
            .flat_map(|method| &method.parameters)
            .map(|&local| self.world.locals[local].ty.clone());
        infer(parameters, &patterns.collect::<Vec<_>>(), arguments)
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
        let (lib, ordering) = library::type_named(name).ok_or_else(|| unknown(name))?;
        if ty.lib() != Some(lib) && ty.lib().is_some() && ty.arguments().len() == arity(lib) {
            ty = self.world.library_type(lib, ty.arguments().to_vec());
        }
        if lib == Lib::Set && ty.arguments().first().and_then(Ty::lib) == Some(Lib::Entry) {
            return Err(Topic::Maps.gap("a set of entries that is not a map's own is not ported"));
        }
        if ty.lib().is_none() {
            let copied = match arguments.first() {
                Some(first) if hint.is_none_or(|expected| expected.lib().is_none()) => {
                    Some(self.finished(first, None)?.ty)
                }
                _ => None,
            };
            let types = copied
                .as_ref()
                .or(hint)
                .map(Ty::arguments)
                .filter(|types| types.len() == arity(lib));
            ty = self.world.library_type(
                lib,
                types
                    .ok_or_else(|| unknown(format_args!("{name} without type arguments")))?
                    .to_vec(),
            );
        }
        self.world
            .flows
            .facts_mut(ty.group().expect("it is a library's"))
            .orderings
            .extend(ordering);
        let row = match (lib, arguments.first()) {
            (_, Some(Argument::Typed(size))) if lib.is_list() && size.ty.primitive().is_some() => {
                "List".to_owned()
            }
            (Lib::Map, Some(_)) => "Map".to_owned(),
            (Lib::Builder | Lib::Random, _) => format!("{lib:?}"),
            (Lib::Input | Lib::Output | Lib::File, _) => name.to_owned(),
            (Lib::Set, _) if ordering == Some(Ordering::Sorted) => "Sorted".to_owned(),
            _ => "Collection".to_owned(),
        };
        self.row_call(MAKER, None, &ty, &row, arguments, None)
            .map_err(|_| unknown(format_args!("new {name}(...)")))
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
