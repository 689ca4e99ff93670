//! The items of a crate, and the members of its traits and impls.

use std::collections::{BTreeMap, BTreeSet};

use super::{Access, Block, Bound, Expr, Path, Pattern, Type};
use crate::port::ir::{ClassId, MethodId, Origin};

/// The items of each module.
pub type Crate = BTreeMap<ModuleId, Vec<Item>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ModuleId {
    /// The module of a top-level class.
    Class(ClassId),
    /// The module of the crate's `Error`.
    Errors,
    /// The program that calls this `main` of the Java.
    Program(MethodId),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Item {
    pub kind: ItemKind,
    /// Its documentation, in Markdown.
    pub doc: String,
    pub is_public: bool,
    /// The line of Java that it came from.
    pub origin: Option<Origin>,
    /// The Java method whose body it holds.
    pub method: Option<MethodId>,
    /// The lints that it is known to raise.
    pub expected_lints: BTreeSet<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ItemKind {
    Function(Signature, Option<Block>),
    Test {
        signature: Signature,
        body: Block,
        /// The reason why it is not run.
        ignored: Option<&'static str>,
    },
    Constant(String, Type, Expr),
    Static(String, Type, Expr),
    /// A `static` inside `thread_local!`.
    ThreadLocal(String, Type, Expr),
    Struct(TypeHead, Vec<Field>),
    Enum(TypeHead, Vec<Variant>),
    Trait(TraitHead, Vec<Item>),
    Impl(ImplHead, Vec<Item>),
    /// dyn-clone's macro that lets a box of this trait be cloned.
    CloneTraitObject(Path, Vec<Generic>),
    /// downcast-rs's macro that lets an object of this trait be asked for its struct.
    ImplDowncast(Path),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Signature {
    pub name: String,
    pub generics: Vec<Generic>,
    pub receiver: Option<Receiver>,
    pub parameters: Vec<(Pattern, Type)>,
    pub result: Type,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Receiver {
    /// `&self` or `&mut self`
    Borrowed(Access),
    /// `self`
    Owned,
    /// `self: Rc<Self>`, or the like.
    Pointer(Type),
}

/// A type parameter.
#[derive(Debug, Clone, PartialEq)]
pub struct Generic {
    pub name: String,
    pub bounds: Vec<Bound>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct TypeHead {
    pub name: String,
    pub generics: Vec<Generic>,
    pub derives: Vec<&'static str>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub doc: String,
    pub is_public: bool,
    pub name: String,
    pub ty: Type,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Variant {
    pub name: String,
    pub payload: Option<Type>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct TraitHead {
    pub name: String,
    pub generics: Vec<Generic>,
    pub supertraits: Vec<Bound>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ImplHead {
    pub generics: Vec<Generic>,
    pub implemented: Option<Path>,
    pub subject: Type,
}

impl Item {
    pub fn function(signature: Signature, body: Block) -> Self {
        ItemKind::Function(signature, Some(body)).into()
    }

    pub fn public_if(self, is_public: bool) -> Self {
        Self { is_public, ..self }
    }

    pub fn public(self) -> Self {
        self.public_if(true)
    }

    pub fn documented(self, doc: impl Into<String>) -> Self {
        let doc = doc.into();
        Self { doc, ..self }
    }

    /// Its signature, if it is a function.
    pub fn signature(&self) -> Option<&Signature> {
        match &self.kind {
            ItemKind::Function(signature, _) => Some(signature),
            _ => None,
        }
    }

    pub fn is_test(&self) -> bool {
        matches!(self.kind, ItemKind::Test { .. })
    }

    /// Its name, if it is a struct, an enum or a trait.
    pub fn type_name(&self) -> Option<&str> {
        match &self.kind {
            ItemKind::Struct(head, _) | ItemKind::Enum(head, _) => Some(&head.name),
            ItemKind::Trait(head, _) => Some(&head.name),
            _ => None,
        }
    }

    pub fn declares_type(&self, name: &str) -> bool {
        self.type_name() == Some(name)
    }

    /// The members of a trait or an impl. Other items have none.
    pub fn members(&self) -> &[Self] {
        match &self.kind {
            ItemKind::Trait(_, members) | ItemKind::Impl(_, members) => members,
            _ => &[],
        }
    }

    pub fn members_mut(&mut self) -> &mut [Self] {
        match &mut self.kind {
            ItemKind::Trait(_, members) | ItemKind::Impl(_, members) => members,
            _ => &mut [],
        }
    }

    /// Whether the two are the same item, although they may have different members.
    pub fn is_same(&self, other: &Self) -> bool {
        match (&self.kind, &other.kind) {
            (ItemKind::Trait(ours, _), ItemKind::Trait(theirs, _)) => ours == theirs,
            (ItemKind::Impl(ours, _), ItemKind::Impl(theirs, _)) => ours == theirs,
            _ => self == other,
        }
    }
}

impl From<ItemKind> for Item {
    fn from(kind: ItemKind) -> Self {
        Self {
            kind,
            doc: String::new(),
            is_public: false,
            origin: None,
            method: None,
            expected_lints: BTreeSet::new(),
        }
    }
}

impl Signature {
    /// A function with no receiver and no parameters.
    pub fn new(name: &str, result: Type) -> Self {
        Self {
            name: name.to_owned(),
            generics: Vec::new(),
            receiver: None,
            parameters: Vec::new(),
            result,
        }
    }

    /// A method that borrows `self`, and has no other parameters.
    pub fn method(name: &str, access: Access, result: Type) -> Self {
        Self::new(name, result).with_receiver(Receiver::Borrowed(access))
    }

    pub fn with_receiver(mut self, receiver: Receiver) -> Self {
        self.receiver = Some(receiver);
        self
    }

    pub fn with_parameter(mut self, name: &str, ty: Type) -> Self {
        self.parameters.push((Pattern::variable(name), ty));
        self
    }
}
