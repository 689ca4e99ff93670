//! What a name in an expression means: a variable, a field, a constant or a type.

use crate::java::program::Meaning;
use crate::java::resolve::Scope;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::typing::{Typed, Typer, part, unsupported};

/// What stands before a dot.
pub enum Qualifier {
    Value(Expr),
    Class(ClassId),
    /// A package or a library's class, by its path.
    Library(Vec<String>),
}

impl<'a> Typer<'a> {
    pub fn declare(&mut self, name: &str, ty: Ty) -> LocalId {
        let (local, loops) = (self.new_local(name, ty), self.body().loops);
        self.body_mut()
            .variables
            .push((name.to_owned(), local, loops));
        local
    }

    pub fn find_local(&self, name: &str) -> Option<LocalId> {
        Some(self.body().variables.iter().rfind(|it| it.0 == name)?.1)
    }

    pub fn read_local(&mut self, local: LocalId) -> Expr {
        let body = self.body();
        let is_repeated = body
            .variables
            .iter()
            .any(|it| it.1 == local && it.2 < body.loops);
        let is_non_null = body.non_null.contains(&local);
        let declared = &mut self.world.locals[local];
        declared.uses += 1 + usize::from(is_repeated);
        let ty = declared.ty.clone();
        let ty = if is_non_null && ty.null.is_some() {
            self.reference(ty.kind)
        } else {
            ty
        };
        ExprKind::Local(local).typed(ty)
    }

    pub fn this(&self) -> Typed {
        if self.body().is_static {
            return Err(Topic::Constructors.gap("there is no `this` here"));
        }
        Ok(ExprKind::This.typed(self.this_type(self.body().class)))
    }

    pub fn qualifier(&mut self, node: Node<'a>) -> Typed<Qualifier> {
        match node.kind() {
            "identifier" => match self.variable(node.text()) {
                Some(value) => value.map(Qualifier::Value),
                None => Ok(self.type_or_package(vec![node.text().to_owned()])),
            },
            "field_access" if part(node, "field")?.kind() == "identifier" => {
                let name = part(node, "field")?.text();
                match self.qualifier(part(node, "object")?)? {
                    Qualifier::Value(owner) => {
                        self.field_of_value(owner, name).map(Qualifier::Value)
                    }
                    Qualifier::Class(class) => match self.static_member(class, name) {
                        Some(value) => Ok(Qualifier::Value(value)),
                        None => {
                            let path = self.program.full_name(class).into_iter().chain([name]);
                            Ok(self.type_or_package(path.map(str::to_owned).collect()))
                        }
                    },
                    Qualifier::Library(mut path) => {
                        let owner = Owner::Static(path.last().map_or("", String::as_str));
                        if let Ok(value) =
                            self.library_call(owner, None, &format!(".{name}"), &[], None)
                        {
                            return Ok(Qualifier::Value(value));
                        }
                        path.push(name.to_owned());
                        Ok(self.type_or_package(path))
                    }
                }
            }
            // `Outer.this`
            "field_access" => match self.qualifier(part(node, "object")?)? {
                Qualifier::Class(class) if part(node, "field")?.kind() == "this" => self
                    .enclosing_object(|_, it| it == class)
                    .map(Qualifier::Value),
                _ => Err(unsupported(node)),
            },
            "super" => {
                let this = self.this()?;
                let parent = self.world.classes[self.body().class]
                    .supertypes
                    .first()
                    .cloned();
                let (class, arguments) = parent.ok_or_else(|| {
                    let call = node.parent().and_then(|it| it.field("name"));
                    unknown(format_args!("super.{}", call.map_or("", Node::text)))
                })?;
                self.convert(this, &Ty::plain(Kind::Class(class, arguments)))
                    .map(Qualifier::Value)
            }
            _ => self.expression(node, None).map(Qualifier::Value),
        }
    }

    pub fn type_or_package(&self, path: Vec<String>) -> Qualifier {
        match self.scopes.find(Scope::Body(self.body().class, &[]), &path) {
            Meaning::Class(class) => Qualifier::Class(class),
            _ => Qualifier::Library(path),
        }
    }

    /// A variable, or a field that needs no qualifier.
    pub fn variable(&mut self, name: &str) -> Option<Typed> {
        if let Some(local) = self.find_local(name) {
            return Some(Ok(self.read_local(local)));
        }
        let here = self.body().class;
        for class in self.program.enclosing(here) {
            if let Some(value) = self.static_member(class, name) {
                return Some(Ok(value));
            }
            if self.find_field(class, name).is_some() {
                let this = self.enclosing_object(|_, it| it == class);
                return Some(this.and_then(|it| self.field_of_value(it, name)));
            }
        }
        self.static_imports(name)
            .into_iter()
            .find_map(|owner| match owner {
                Qualifier::Class(class) => self.static_member(class, name).map(Ok),
                Qualifier::Library(path) => self
                    .library_call(
                        Owner::Static(path.last()?),
                        None,
                        &format!(".{name}"),
                        &[],
                        None,
                    )
                    .ok()
                    .map(Ok),
                Qualifier::Value(_) => None,
            })
    }

    /// The classes from which this file may import the static member `name`.
    pub fn static_imports(&self, name: &str) -> Vec<Qualifier> {
        let imports = self
            .program
            .unit_of(self.body().class)
            .imports
            .iter()
            .filter(|it| it.is_static);
        let owners = imports.filter_map(|it| match it.path.split_last() {
            _ if it.is_wildcard => Some(it.path.as_slice()),
            Some((last, owner)) if last == name => Some(owner),
            _ => None,
        });
        owners
            .map(|path| self.type_or_package(path.to_vec()))
            .collect()
    }

    pub fn find_field(&self, class: ClassId, name: &str) -> Option<FieldId> {
        let mut fields = self
            .world
            .ancestors(class)
            .into_iter()
            .flat_map(|it| &self.world.classes[it].fields);
        // A private field is not inherited, and so hides nothing in a class further out.
        let outermost = |class: ClassId| self.world.classes[class].outermost;
        let is_it = |field: &Field| {
            field.name == name
                && (!field.is_private || outermost(field.class) == outermost(self.body().class))
        };
        fields.find(|&&it| is_it(&self.world.fields[it])).copied()
    }

    pub fn static_member(&self, class: ClassId, name: &str) -> Option<Expr> {
        if let Some(position) = self.world.classes[class]
            .constants
            .iter()
            .position(|it| it == name)
        {
            return Some(ExprKind::Constant(class, position).typed(self.this_type(class)));
        }
        let field = self
            .find_field(class, name)
            .filter(|&it| self.world.fields[it].is_static)?;
        let value = self.static_field(field);
        Some(match self.is_set_at_start(field) {
            true => self.after_start(self.world.fields[field].class, value),
            false => value,
        })
    }

    pub fn static_field(&self, field: FieldId) -> Expr {
        ExprKind::Static(field).typed(self.world.fields[field].ty.clone())
    }

    fn field_of_value(&mut self, owner: Expr, name: &str) -> Typed {
        if owner.ty.lib() == Some(Lib::Array) {
            return self.library_call(
                Owner::Library(Lib::Array),
                Some(owner),
                ".length",
                &[],
                None,
            );
        }
        let owner = self.as_its_bound(owner)?;
        let missing = || unknown(format_args!("{}.{name}", self.describe(&owner.ty)));
        let class = owner.ty.class().ok_or_else(missing)?;
        if let Some(value) = self.static_member(class, name) {
            return Ok(value);
        }
        let id = self.find_field(class, name).ok_or_else(missing)?;
        let field = &self.world.fields[id];
        Ok(match field.source {
            Some(method) => {
                let call = Call {
                    method,
                    receiver: Some(Box::new(owner)),
                    is_super: false,
                    arguments: Vec::new(),
                };
                ExprKind::Call(call).typed(self.world.methods[method].result.clone())
            }
            None => {
                let ty = self.member_type(&field.ty, &owner.ty, field.class);
                ExprKind::Field(Box::new(owner), id).typed(ty)
            }
        })
    }
}
