//! What a diagram needs from a file. Unlike syn's trees, an outline can be sent between threads.

use std::sync::{Arc, OnceLock};

use crate::uml::{Extras, Member, Multiplicity, Position, TypeKind};

#[derive(Debug)]
pub enum Item {
    Type(TypeItem),
    Alias(Alias),
    Impl(Impl),
    Import(Import),
    Module(ModuleItem),
    /// The items inside a function or a constant.
    Block(Vec<Item>),
    MacroRules(MacroRules),
    MacroCall(MacroCall),
    /// `#[macro_use]` on a module. It comes before the module's other items.
    MacroUse,
}

/// A struct, enum, union or trait.
#[derive(Debug)]
pub struct TypeItem {
    pub name: String,
    pub kind: TypeKind,
    pub reach: Reach,
    pub generics: Generics,
    pub supertraits: Vec<Path>,
    /// The sets of fields, of which a value has exactly one. A struct has one form, an enum has a
    /// form for each variant, and a union has a form for each field.
    pub forms: Vec<Vec<Field>>,
    pub members: Vec<MemberItem>,
    pub attributes: Attributes,
    pub extras: Extras,
    /// Its supertraits, as [`Type::parents`](crate::uml::Type::parents) has them.
    pub parents: Vec<String>,
    /// The line of its name.
    pub line: usize,
}

/// What the attributes of a type say.
#[derive(Debug)]
pub struct Attributes {
    pub docs: String,
    /// The words of `#[doc(alias)]`.
    pub aliases: Vec<String>,
    pub derives: Vec<Path>,
}

#[derive(Debug)]
pub struct Field {
    /// The name on its arrow. The fields of a tuple variant share the variant's name.
    pub label: String,
    pub of_type: TypeExpr,
}

/// `type Name = Target;`, in a module or in an `impl`.
#[derive(Debug)]
pub struct Alias {
    pub name: String,
    pub reach: Reach,
    pub generics: Generics,
    pub target: TypeExpr,
    /// The target as it is written.
    pub target_text: String,
}

#[derive(Debug)]
pub struct Impl {
    pub generics: Generics,
    pub of_trait: Option<Named>,
    pub for_type: TypeExpr,
    /// That type as it is written.
    pub for_text: String,
    /// Its trait, as [`Type::parents`](crate::uml::Type::parents) has it.
    pub parent: Option<String>,
    pub members: Vec<MemberItem>,
    pub associated_types: Vec<Alias>,
}

#[derive(Debug)]
pub struct MemberItem {
    pub member: Member,
    /// A method's own type parameters.
    pub parameters: Vec<Parameter>,
    /// The types in its signature.
    pub uses: Vec<TypeExpr>,
}

#[derive(Debug, Default)]
pub struct Generics {
    pub text: String,
    pub parameters: Vec<Parameter>,
    pub bounds: Vec<TypeExpr>,
}

/// A type parameter or a const parameter.
#[derive(Debug)]
pub struct Parameter {
    pub name: String,
    pub default: Option<TypeExpr>,
    /// The traits that it must have, whether they stand beside it or in a `where` clause.
    pub traits: Vec<Path>,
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
    pub is_macro_use: bool,
    /// The module's items, or `None` if they are in a file of their own.
    pub items: Option<Vec<Item>>,
    pub position: Position,
}

#[derive(Debug)]
pub struct MacroRules {
    pub name: String,
    pub rules: Arc<str>,
    pub export: Export,
}

/// What `#[macro_export]` says of a macro.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Export {
    No,
    /// The macro is an item of the crate's root.
    ToRoot,
    /// With `local_inner_macros`, the macros that it calls are looked for in the root too.
    WithInnerMacros,
}

#[derive(Debug, Clone)]
pub struct MacroCall {
    pub path: Path,
    pub input: String,
    pub stands_for: Syntax,
    pub position: Position,
    /// The name and the line of each type that its input seems to declare.
    pub declared: Vec<(String, usize)>,
}

/// What a macro call stands for.
#[derive(Debug, Clone)]
pub enum Syntax {
    Items,
    /// Members of an `impl` or a trait. The string is its source up to the opening brace.
    Members(String),
    /// A type. The result of the expansion is stored in this cell, which is shared with the type
    /// that contains the call.
    Type(Arc<OnceLock<TypeExpr>>),
}

/// From where a name can be seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Inside the module that is this many levels up: 0 for a private name, 1 for `pub(super)`.
    LevelsUp(usize),
    /// Inside the enclosing module that is this far below the root: 0 for `pub(crate)`.
    BelowRoot(usize),
    Everywhere,
}

impl Reach {
    pub const PRIVATE: Self = Self::LevelsUp(0);
    pub const CRATE: Self = Self::BelowRoot(0);
}

/// A path without its generic arguments.
#[derive(Debug, Clone, Default)]
pub struct Path {
    /// Whether it starts with `::`.
    pub is_global: bool,
    pub segments: Vec<String>,
}

impl Path {
    /// The last segment.
    pub fn name(&self) -> &str {
        self.segments.last().map_or("", String::as_str)
    }

    /// Whether it is one name and nothing more.
    pub fn is_bare(&self) -> bool {
        !self.is_global && self.segments.len() == 1
    }
}

/// A type as it is written, reduced to the parts that say how it holds other types.
#[derive(Debug)]
pub enum TypeExpr {
    Named(Named),
    /// Types in a structure that is built into the language.
    Compound(Compound, Vec<TypeExpr>),
    Projection(Box<Projection>),
    /// A const argument, as it is written.
    Constant(String),
    Macro(Box<MacroCall>),
}

/// A type or a trait, with its generic arguments.
#[derive(Debug)]
pub struct Named {
    pub path: Path,
    /// The types and constants, which line up with [`Generics::parameters`].
    pub arguments: Vec<TypeExpr>,
    /// The types of bindings such as `Item = Egg`.
    pub bindings: Vec<TypeExpr>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Compound {
    /// A reference, a pointer, or what a closure takes and gives.
    Pointer {
        count: Multiplicity,
        is_mut: bool,
    },
    /// An array, whose parts are its element and its length.
    Array,
    Slice,
    Tuple,
    /// The bounds of a `dyn` or `impl` type.
    Traits,
    /// Types that are named but not held, as in `fn(A) -> B`.
    Mention,
}

/// `<Subject as Trait>::Name<Arguments>`
#[derive(Debug)]
pub struct Projection {
    pub subject: TypeExpr,
    /// `None` for `<Subject>::Name`.
    pub of_trait: Option<Named>,
    pub name: String,
    pub arguments: Vec<TypeExpr>,
}
