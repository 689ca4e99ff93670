//! What a name in an expression means: a variable, a field, a constant or a type.

use crate::java::program::Meaning;
use crate::java::resolve::Scope;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::typing::{BodyTyper, Typed, part, unsupported};

/// What stands before a dot.
pub enum Qualifier {
    Value(Expr),
    Class(ClassId),
    /// A package or a library's class, by its path.
    Library(Vec<String>),
}

impl<'a> BodyTyper<'a> {
    pub fn declare(&mut self, name: &str, ty: Ty) -> LocalId {
        let local = self.world.new_local(name, ty);
        self.variables.push((name.to_owned(), local));
        local
    }

    pub fn find_local(&self, name: &str) -> Option<LocalId> {
        find_in(&self.variables, name)
    }

    pub fn read_local(&mut self, local: LocalId) -> Expr {
        match self.stand_ins.get(&local) {
            Some(value) => value.clone(),
            None => self.read(self.world.local(local)),
        }
    }

    fn read(&mut self, place: Expr) -> Expr {
        place.kind.typed(self.world.flows.read_of(place.ty))
    }

    pub fn this(&self) -> Typed {
        if self.is_static {
            return Err(Topic::Constructors.gap("there is no `this` here"));
        }
        Ok(ExprKind::This.typed(self.world.this_type(self.class)))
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
                Qualifier::Class(class) if part(node, "field")?.kind() == "this" => {
                    self.enclosing_object(class).map(Qualifier::Value)
                }
                _ => Err(unsupported(node)),
            },
            "super" => {
                let this = self.this()?;
                let parent = self.world.classes[self.class].supertypes.first().cloned();
                let (class, arguments) = parent.ok_or_else(|| {
                    let call = node.parent().and_then(|parent| parent.field("name"));
                    unknown(format_args!("super.{}", call.map_or("", Node::text)))
                })?;
                self.convert(this, &Ty::plain(Kind::Class(class, arguments)))
                    .map(Qualifier::Value)
            }
            _ => self.expression(node, None).map(Qualifier::Value),
        }
    }

    pub fn type_or_package(&self, path: Vec<String>) -> Qualifier {
        match self
            .sources
            .scopes
            .find(Scope::Body(self.class, &[]), &path)
        {
            Meaning::Class(class) => Qualifier::Class(class),
            _ => Qualifier::Library(path),
        }
    }

    /// A variable, or a field that needs no qualifier.
    pub fn variable(&mut self, name: &str) -> Option<Typed> {
        if let Some(local) = self.find_local(name) {
            return Some(Ok(self.read_local(local)));
        }
        let here = self.class;
        for class in self.program.enclosing(here) {
            if let Some(value) = self.static_member(class, name) {
                return Some(Ok(value));
            }
            if self.world.find_field(class, name, self.class).is_some() {
                let this = self.enclosing_object(class);
                return Some(this.and_then(|this| self.field_of_value(this, name)));
            }
            if let Some(local) = find_in(&self.world.classes[class].sugar.variables_around, name) {
                return Some(Ok(self.read_local(local)));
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
            .unit_of(self.class)
            .imports
            .iter()
            .filter(|import| import.is_static);
        let owners = imports.filter_map(|import| match import.path.split_last() {
            _ if import.is_wildcard => Some(import.path.as_slice()),
            Some((last, owner)) if last == name => Some(owner),
            _ => None,
        });
        owners
            .map(|path| self.type_or_package(path.to_vec()))
            .collect()
    }

    pub fn static_member(&mut self, class: ClassId, name: &str) -> Option<Expr> {
        if let Some(position) = self.world.classes[class]
            .constants
            .iter()
            .position(|constant| constant == name)
        {
            return Some(ExprKind::Constant(class, position).typed(self.world.this_type(class)));
        }
        let field = self
            .world
            .find_field(class, name, self.class)
            .filter(|&id| self.world.fields[id].is_static)?;
        Some(self.read(self.world.static_field(field)))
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
        let missing = unknown(format_args!("{}.{name}", self.world.describe(&owner.ty)));
        let Some(class) = owner.ty.class() else {
            return Err(missing);
        };
        if let Some(value) = self.static_member(class, name) {
            return Ok(value);
        }
        let id = self
            .world
            .find_field(class, name, self.class)
            .ok_or(missing)?;
        let field = &self.world.fields[id];
        let ty = self.world.member_type(&field.ty, &owner.ty, field.class);
        Ok(self.read(ExprKind::Field(Box::new(owner), id).typed(ty)))
    }
}

/// The innermost of the `variables` that is called `name`.
fn find_in(variables: &[(String, LocalId)], name: &str) -> Option<LocalId> {
    let (_, local) = variables.iter().rfind(|(own, _)| own == name)?;
    Some(*local)
}
