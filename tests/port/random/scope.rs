//! What the code at some place in a generated program may see and do.

use super::types::Type;

/// Something that a form needs, so that the program stays valid and comes to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// It may print, call methods and change collections.
    Effects,
    /// It may throw an unchecked exception, because something catches it.
    Guard,
    /// It is in a loop.
    Loop,
    /// It may give a container a second reference.
    Aliases,
    /// It may change the objects of the family.
    Changes,
    /// It may keep an object of the family in two places.
    Shares,
    /// It may call this method. No method can reach itself.
    Call(Method),
}

/// The methods with generated bodies. Each may call only those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Stir,
    Constructor,
    Score,
    Label,
    Act,
    Attempt,
    Meet,
}

impl Method {
    /// All of them, in their order.
    pub const ALL: [Self; 7] = [
        Self::Stir,
        Self::Constructor,
        Self::Score,
        Self::Label,
        Self::Act,
        Self::Attempt,
        Self::Meet,
    ];
}

/// What may be done with a variable, besides reading it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// It is never assigned, so a lambda may capture it.
    Capture,
    /// Only its own loop assigns it.
    Read,
    Assign,
}

/// A local variable, a parameter or a field.
#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub ty: Type,
    pub access: Access,
}

/// A place in a program. An inner place gets a changed copy of the outer one.
#[derive(Clone, Default)]
pub struct Scope {
    pub variables: Vec<Variable>,
    pub allowed: Vec<Need>,
    /// The labels of the loops around it.
    pub labels: Vec<String>,
    /// What a `return` gives, if one may stand here.
    pub result: Option<Type>,
    /// The number that ends the names of the family's classes.
    pub family: usize,
    /// How many more levels an expression may have.
    pub depth: u32,
    /// How many more levels of blocks there may be.
    pub nesting: u32,
}

impl Scope {
    /// Whether a form with this need may stand here.
    pub fn allows(&self, need: Need) -> bool {
        self.allowed.contains(&need)
    }

    /// Whether a value of this type can be made here.
    pub fn can_make(&self, ty: Type) -> bool {
        !matches!(ty, Type::Object | Type::Objects) || self.allows(Need::Call(Method::Constructor))
    }

    /// A copy that also allows `need`.
    pub fn with(&self, need: Need) -> Self {
        let mut scope = self.clone();
        scope.allowed.push(need);
        scope
    }

    /// A copy in which nothing is called or thrown, and no collection changes.
    pub fn quiet(&self) -> Self {
        let mut scope = self.clone();
        scope
            .allowed
            .retain(|need| !matches!(need, Need::Effects | Need::Guard | Need::Call(_)));
        scope
    }

    /// A copy for the body of `method`, or for a case, which may call every method.
    pub fn inside(&self, method: Option<Method>) -> Self {
        let mut scope = self.with(Need::Effects);
        let earlier = Method::ALL.into_iter().take_while(|&it| Some(it) != method);
        scope.allowed.extend(earlier.map(Need::Call));
        scope
    }

    /// Adds a variable.
    pub fn declare(&mut self, name: &str, ty: Type, access: Access) {
        let name = name.to_owned();
        self.variables.push(Variable { name, ty, access });
    }

    /// The variables of one type.
    pub fn variables_of(&self, ty: Type) -> impl Iterator<Item = &Variable> {
        self.variables.iter().filter(move |it| it.ty == ty)
    }

    /// The variables with objects, apart from `this`.
    pub fn others(&self) -> impl Iterator<Item = &Variable> {
        self.variables_of(Type::Object)
            .filter(|it| it.name != "this")
    }

    /// The variables of one type that may be assigned.
    pub fn assignable(&self, ty: Type) -> impl Iterator<Item = &Variable> {
        self.variables_of(ty)
            .filter(|it| it.access == Access::Assign)
    }
}
