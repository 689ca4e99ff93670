//! What a diagram needs from a file. Unlike syn's trees, an outline can cross threads.

use crate::uml::{Member, Multiplicity, Position, TypeKind};

#[derive(Debug)]
pub enum Item {
    Type(TypeItem),
    Alias(Alias),
    Impl(Impl),
    Import(Import),
    Module(ModuleItem),
    /// The items inside a function or a constant.
    Block(Vec<Item>),
    MacroRules {
        name: String,
        rules: String,
    },
    MacroCall(MacroCall),
    /// The name of a macro that stands for a field's type. These are not expanded.
    TypeMacro(String),
}

/// A struct, enum, union or trait.
#[derive(Debug)]
pub struct TypeItem {
    pub name: String,
    pub kind: TypeKind,
    pub reach: Reach,
    pub generics: Generics,
    pub supertraits: Vec<Path>,
    /// The name and type of each field, in all variants.
    pub fields: Vec<(String, TypeExpr)>,
    pub members: Vec<MemberItem>,
}

#[derive(Debug)]
pub struct Alias {
    pub name: String,
    pub reach: Reach,
    pub generics: Generics,
    pub target: TypeExpr,
}

#[derive(Debug)]
pub struct Impl {
    pub generics: Generics,
    pub of_trait: Option<Path>,
    pub for_type: TypeExpr,
    pub members: Vec<MemberItem>,
}

#[derive(Debug)]
pub struct MemberItem {
    pub member: Member,
    /// A method's own type parameters.
    pub parameters: Vec<String>,
    /// The types in its signature.
    pub uses: Vec<TypeExpr>,
}

#[derive(Debug, Default)]
pub struct Generics {
    pub text: String,
    /// The names of the type and const parameters, in order.
    pub parameters: Vec<String>,
    pub bounds: Vec<TypeExpr>,
}

/// One name that a `use` brings in.
#[derive(Debug)]
pub struct Import {
    pub path: Path,
    /// `None` for a glob.
    pub name: Option<String>,
    pub reach: Reach,
}

#[derive(Debug)]
pub struct ModuleItem {
    pub name: String,
    pub reach: Reach,
    pub path_attribute: Option<String>,
    /// `None` if they are in a file of their own.
    pub items: Option<Vec<Item>>,
    pub position: Position,
}

#[derive(Debug)]
pub struct MacroCall {
    pub name: String,
    pub input: String,
    /// For a call among members, the source of its `impl` or trait up to the opening brace.
    pub header: Option<String>,
    pub position: Position,
}

/// From where a name can be seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Module,
    Parent,
    Crate,
    Everywhere,
}

/// A path without its generic arguments.
#[derive(Debug, Clone, Default)]
pub struct Path {
    /// Whether it starts with `::`.
    pub is_global: bool,
    pub segments: Vec<String>,
}

/// A type, cut down to how it holds other types.
#[derive(Debug)]
pub enum TypeExpr {
    /// A type or a `dyn` trait, with its generic arguments.
    Named(Path, Vec<TypeExpr>),
    /// A reference, a pointer, or what a closure takes and gives.
    Pointer(Box<TypeExpr>, Multiplicity),
    /// An array or a slice.
    Repeated(Box<TypeExpr>, Multiplicity),
    Tuple(Vec<TypeExpr>),
    /// The bounds of a `dyn` or `impl` type.
    Traits(Vec<TypeExpr>),
    /// Types that are named but not held, as in `fn(A) -> B` or `<A as B>::C`.
    Mentioned(Vec<TypeExpr>),
}
