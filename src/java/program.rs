//! A Java program: its files, the declarations in them, and what each name of a type means.

use std::fmt;
use std::iter;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::OnceLock;

use la_arena::{Arena, Idx};

use super::syntax::Syntax;
use crate::uml::Position;

pub type UnitId = Idx<Unit>;
pub type ClassId = Idx<Class>;

#[derive(Debug, Default)]
pub struct Program {
    pub units: Arena<Unit>,
    /// Top-level and member types. An outer one comes before those that are nested in it.
    pub classes: Arena<Class>,
}

/// One source file.
#[derive(Debug, Default)]
pub struct Unit {
    pub path: PathBuf,
    /// Empty for the default package.
    pub package: Vec<String>,
    pub imports: Vec<Import>,
    pub is_test: bool,
    /// Whether it is not one of the project's files, but stands for a part of Java's library.
    pub is_supplied: bool,
    /// The text and the syntax tree, kept only for a translation. The spans of declarations are
    /// offsets in this text.
    pub syntax: Option<Syntax>,
}

#[derive(Debug)]
pub struct Import {
    pub path: Vec<String>,
    pub is_static: bool,
    /// Whether it ends with `.*`.
    pub is_wildcard: bool,
}

/// A declared type, and its place in the program.
#[derive(Debug)]
pub struct Class {
    pub unit: UnitId,
    pub outer: Option<ClassId>,
    pub declared: Declaration,
}

/// What the source says of a class, interface, enum, record or annotation.
#[derive(Debug, Default)]
pub struct Declaration {
    pub name: String,
    pub kind: ClassKind,
    pub nesting: Nesting,
    pub modifiers: Modifiers,
    pub type_parameters: Vec<TypeParameter>,
    pub superclass: Option<Named>,
    /// What a class implements, or what an interface extends.
    pub interfaces: Vec<Named>,
    /// The types of its `permits` clause. Their names are not resolved.
    pub permits: Vec<Named>,
    pub constants: Vec<String>,
    /// A record's components come first.
    pub fields: Vec<Field>,
    /// The methods and the constructors, in the order of the source.
    pub methods: Vec<Method>,
    pub position: Option<Position>,
    pub span: Range<usize>,
    /// The comment above it, which is kept only for a diagram.
    pub javadoc: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ClassKind {
    #[default]
    Class,
    Interface,
    Enum,
    Record,
    Annotation,
}

/// Where a type is declared.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Nesting {
    /// In a file or in another type.
    #[default]
    Member,
    /// In a block.
    Local,
    /// In a `new` expression.
    Anonymous,
}

impl ClassKind {
    pub fn is_interface(self) -> bool {
        matches!(self, Self::Interface | Self::Annotation)
    }
}

/// The modifiers that are written, and those that Java implies.
#[derive(Debug, Clone, Default)]
pub struct Modifiers {
    pub access: Access,
    pub is_static: bool,
    pub is_abstract: bool,
    pub is_final: bool,
    pub is_sealed: bool,
    /// The path of each annotation.
    pub annotations: Vec<Vec<String>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Access {
    Private,
    #[default]
    Package,
    Protected,
    Public,
}

#[derive(Debug)]
pub struct TypeParameter {
    pub name: String,
    pub bounds: Vec<Type>,
}

#[derive(Debug)]
pub struct Field {
    pub modifiers: Modifiers,
    pub name: String,
    pub of_type: Type,
    /// The span of its name and its initial value. A record's component has no span.
    pub span: Option<Range<usize>>,
}

#[derive(Debug)]
pub struct Method {
    pub modifiers: Modifiers,
    pub name: String,
    pub type_parameters: Vec<TypeParameter>,
    pub parameters: Vec<Parameter>,
    /// `None` for a constructor.
    pub result: Option<Type>,
    pub throws: Vec<Type>,
    pub span: Range<usize>,
}

#[derive(Debug, Clone)]
pub struct Parameter {
    pub name: String,
    /// For `int... rest`, this is `int[]`.
    pub of_type: Type,
    pub is_variadic: bool,
}

#[derive(Debug, Clone)]
pub enum Type {
    Primitive(Primitive),
    Array(Box<Type>),
    Named(Named),
    /// `?`, perhaps with `extends` or `super` and a bound.
    Wildcard(Option<(Variance, Box<Type>)>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Primitive {
    Void,
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

impl Primitive {
    pub const ALL: [Self; 9] = [
        Self::Void,
        Self::Boolean,
        Self::Byte,
        Self::Short,
        Self::Char,
        Self::Int,
        Self::Long,
        Self::Float,
        Self::Double,
    ];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Void => "void",
            Self::Boolean => "boolean",
            Self::Byte => "byte",
            Self::Short => "short",
            Self::Char => "char",
            Self::Int => "int",
            Self::Long => "long",
            Self::Float => "float",
            Self::Double => "double",
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Variance {
    Extends,
    Super,
}

/// A type such as `Map.Entry<K, V>`.
#[derive(Debug, Clone)]
pub struct Named {
    pub path: Vec<String>,
    pub arguments: Vec<Type>,
    /// The parser leaves this empty, and the resolver fills it.
    pub meaning: OnceLock<Meaning>,
}

/// What the name of a type stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Class(ClassId),
    /// A type parameter of this class, by its position.
    ClassParameter(ClassId, usize),
    /// A type parameter of the method that the name is written in.
    MethodParameter(usize),
    /// A type whose source is not in the program.
    Library,
}

impl Program {
    pub fn unit_of(&self, class: ClassId) -> &Unit {
        &self.units[self.classes[class].unit]
    }

    /// `class`, then the class that it is nested in, and so on outwards.
    pub fn enclosing(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        iter::successors(Some(class), |&inner| self.classes[inner].outer)
    }

    /// The parts of the full name of `class`: its package, the classes around it, and its own name.
    pub fn full_name(&self, class: ClassId) -> Vec<&str> {
        let own = self
            .enclosing(class)
            .map(|it| &self.classes[it].declared.name);
        let package = self.unit_of(class).package.iter().rev();
        let mut names: Vec<_> = own.chain(package).map(String::as_str).collect();
        names.reverse();
        names
    }
}

impl Declaration {
    pub fn supertypes(&self) -> impl Iterator<Item = &Named> {
        self.superclass.iter().chain(&self.interfaces)
    }
}

impl Method {
    /// Every type in its signature.
    pub fn types(&self) -> impl Iterator<Item = &Type> {
        let bounds = self.type_parameters.iter().flat_map(|it| &it.bounds);
        let parameters = self.parameters.iter().map(|it| &it.of_type);
        bounds
            .chain(parameters)
            .chain(&self.result)
            .chain(&self.throws)
    }
}

impl Type {
    /// Calls `visit` with every named type in this one, at any depth.
    pub fn for_each_name<'a>(&'a self, visit: &mut impl FnMut(&'a Named)) {
        match self {
            Self::Array(inner) | Self::Wildcard(Some((_, inner))) => inner.for_each_name(visit),
            Self::Named(named) => {
                visit(named);
                for argument in &named.arguments {
                    argument.for_each_name(visit);
                }
            }
            Self::Primitive(_) | Self::Wildcard(None) => {}
        }
    }
}

impl Named {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn meaning(&self) -> Meaning {
        *self.meaning.get().expect("a loaded program is resolved")
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Primitive(primitive) => f.write_str(primitive.keyword()),
            Self::Array(element) => write!(f, "{element}[]"),
            Self::Named(named) => named.fmt(f),
            Self::Wildcard(None) => f.write_str("?"),
            Self::Wildcard(Some((Variance::Extends, bound))) => write!(f, "? extends {bound}"),
            Self::Wildcard(Some((Variance::Super, bound))) => write!(f, "? super {bound}"),
        }
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.path.join("."))?;
        if let [first, rest @ ..] = self.arguments.as_slice() {
            write!(f, "<{first}")?;
            rest.iter().try_for_each(|it| write!(f, ", {it}"))?;
            f.write_str(">")?;
        }
        Ok(())
    }
}
