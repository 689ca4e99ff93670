//! The Rust type of each Java type.

use super::Lowerer;
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;
use crate::port::rust::{Access, Bound, Path, Root, Type};

/// What an object is kept behind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Box,
    Rc,
}

/// The kind of set or map, by the order in which it gives its contents.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Nothing depends on the order, so it is std's `HashSet` or `HashMap`.
    Unseen,
    Sorted,
    /// The order of Java's own hash table.
    Hashed,
    Linked,
    /// A set that is sometimes sorted, and otherwise has no order that Java promises.
    Mixed,
}

impl Pointer {
    pub fn path(self) -> Path {
        Path::from(match self {
            Self::Box => "Box",
            Self::Rc => "Rc",
        })
    }
}

impl Order {
    /// Whether the collection is one of the helpers that call Java's `hashCode`.
    pub fn uses_hash_codes(self) -> bool {
        matches!(self, Self::Hashed | Self::Linked)
    }
}

pub fn primitive(primitive: Primitive) -> Type {
    match primitive_name(primitive) {
        Some(name) => Type::named(name),
        None => Type::UNIT,
    }
}

/// The function `name` of a primitive type, such as `i32::abs`.
pub fn primitive_function(primitive: Primitive, name: &str) -> Path {
    Path::from(primitive_name(primitive).expect("`void` has no functions")).join(name)
}

fn primitive_name(primitive: Primitive) -> Option<&'static str> {
    Some(match primitive {
        Primitive::Void => return None,
        Primitive::Boolean => "bool",
        Primitive::Byte => "i8",
        Primitive::Short => "i16",
        Primitive::Char => "char",
        Primitive::Int => "i32",
        Primitive::Long => "i64",
        Primitive::Float => "f32",
        Primitive::Double => "f64",
    })
}

pub fn type_parameter(name: &str) -> Type {
    Type::Named(Path::new(Root::InScope, name))
}

impl Lowerer<'_> {
    pub fn form(&self, ty: &Ty) -> Form {
        self.ownership.form(self.facts, ty)
    }

    pub fn class_form(&self, class: ClassId) -> Form {
        self.ownership.form_of_class(self.facts, class)
    }

    pub fn is_optional(&self, ty: &Ty) -> bool {
        self.facts.is_optional(ty)
    }

    pub fn is_copy(&self, ty: &Ty) -> bool {
        ty.primitive().is_some() || ty.class().is_some_and(|class| self.world.is_enum(class))
    }

    /// The pointer that the objects of this class are behind, if there is one.
    pub fn pointer(&self, class: ClassId) -> Option<Pointer> {
        match self.class_form(class) {
            Form::Shared => Some(Pointer::Rc),
            _ => self.is_open(class).then_some(Pointer::Box),
        }
    }

    /// The type of a field or a variable.
    pub fn ty(&self, ty: &Ty) -> Type {
        let object = self.object_type(ty);
        let stored = match &ty.kind {
            Kind::Class(class, _) if let Some(pointer) = self.pointer(*class) => {
                object.inside(pointer.path())
            }
            Kind::Library(..) if self.form(ty) == Form::Shared => {
                object.inside("RefCell").inside("Rc")
            }
            _ => object,
        };
        if self.is_optional(ty) {
            stored.inside("Option")
        } else {
            stored
        }
    }

    /// The type of the object itself, without any pointer or `Option` around it.
    pub fn object_type(&self, ty: &Ty) -> Type {
        let mut arguments: Vec<Type> = ty.arguments().iter().map(|ty| self.ty(ty)).collect();
        match &ty.kind {
            Kind::Primitive(kind) => primitive(*kind),
            Kind::Text | Kind::Library(Lib::Builder, ..) => Type::named("String"),
            Kind::Class(class, _) if self.is_open(*class) => {
                Type::trait_object(self.type_path(*class).of(arguments))
            }
            Kind::Class(class, _) => Type::Named(self.type_path(*class).of(arguments)),
            Kind::Parameter(name) => type_parameter(name),
            Kind::Library(Lib::Entry, ..) => Type::Tuple(arguments),
            Kind::Library(Lib::Function, ..) => {
                let result = arguments.pop().unwrap_or(Type::UNIT);
                Type::Dyn(vec![Bound::Function(arguments, result)]).inside("Rc")
            }
            Kind::Library(..) if let Some(path) = self.collection_path(ty) => {
                Type::Named(path.of(arguments))
            }
            Kind::Thrown => Type::named("Error"),
            Kind::Library(..) | Kind::Null | Kind::Object | Kind::Unknown(_) => {
                Type::named("java::Unported")
            }
        }
    }

    /// The Rust collection for `ty`. It is `None` for a set or a map that has no [`Order`].
    pub fn collection_path(&self, ty: &Ty) -> Option<Path> {
        Some(Path::from(match (ty.lib()?, self.order(ty)) {
            (Lib::Set, Some(Order::Unseen)) => "HashSet",
            (Lib::Set, Some(Order::Sorted)) => "BTreeSet",
            (Lib::Set, Some(Order::Hashed)) => "java::HashSet",
            (Lib::Set, Some(Order::Linked)) => "java::LinkedHashSet",
            (Lib::Set, Some(Order::Mixed)) => "java::AnySet",
            (Lib::Map, Some(Order::Unseen)) => "HashMap",
            (Lib::Map, Some(Order::Sorted)) => "BTreeMap",
            (Lib::Map, Some(Order::Hashed)) => "java::HashMap",
            (Lib::Map, Some(Order::Linked)) => "java::LinkedHashMap",
            (Lib::Set | Lib::Map | Lib::Stream, _) => return None,
            (Lib::Iterator, _) => "java::Cursor",
            (Lib::Optional, _) => "Option",
            (Lib::Input, _) => "java::Input",
            (Lib::Output, _) => "java::Output",
            (Lib::Random, _) => "java::Random",
            _ => "Vec",
        }))
    }

    /// The order of a set or a map. It is `None` for one that may be of several kinds with
    /// different orders, if the program depends on that order.
    pub fn order(&self, ty: &Ty) -> Option<Order> {
        let Kind::Library(lib @ (Lib::Set | Lib::Map), arguments, group) = &ty.kind else {
            return None;
        };
        let (facts, key) = (self.world.flows.facts(*group), &arguments[0]);
        let all = |wanted| facts.orderings.iter().all(|ordering| *ordering == wanted);
        let has_plain_keys = key.is_text()
            || self.is_copy(key) && !key.primitive().is_some_and(Primitive::is_floating);
        // Without a `hashCode`, Java promises no order at all.
        let has_no_hash = |class| self.world.special(class, &Role::HashCode).is_none();
        if !facts.is_iterated && has_plain_keys && !self.is_optional(key) {
            Some(Order::Unseen)
        } else if all(Ordering::Hash) {
            Some(Order::Hashed)
        } else if all(Ordering::Insertion) {
            Some(Order::Linked)
        } else if all(Ordering::Sorted) {
            Some(Order::Sorted)
        } else {
            (*lib == Lib::Set && key.class().is_some_and(has_no_hash)).then_some(Order::Mixed)
        }
    }

    /// The type of a parameter that only borrows.
    pub fn view_type(&self, ty: &Ty, access: Access) -> Type {
        let object = match &ty.kind {
            Kind::Text => Type::named("str"),
            Kind::Library(lib, items, _)
                if *lib == Lib::Array || lib.is_list() && access == Access::Read =>
            {
                Type::Slice(Box::new(self.ty(&items[0])))
            }
            _ => self.object_type(ty),
        };
        object.borrowed(access)
    }

    /// Whether a value of this type can be lent, rather than given.
    pub fn is_lendable(&self, ty: &Ty) -> bool {
        let is_collection =
            |lib: Lib| lib.is_sequence() || matches!(lib, Lib::Set | Lib::Map | Lib::Builder);
        let is_object = match ty.kind {
            Kind::Text | Kind::Class(..) => !self.is_copy(ty),
            Kind::Library(lib, ..) => is_collection(lib) && self.form(ty) != Form::Shared,
            _ => false,
        };
        is_object && !self.is_optional(ty)
    }

    pub fn this_type(&self, class: ClassId) -> Ty {
        self.world.this_type(class)
    }

    /// The type arguments that `ancestor` has for `class`.
    pub fn inherited_arguments(&self, class: ClassId, ancestor: ClassId) -> Vec<Ty> {
        let own = self.this_type(class);
        let arguments = self.world.arguments_as(class, own.arguments(), ancestor);
        arguments.unwrap_or_default()
    }

    /// The trait of `ancestor`, with the type arguments that it has for `class`.
    pub fn trait_for(&self, class: ClassId, ancestor: ClassId) -> Path {
        let arguments = self.inherited_arguments(class, ancestor);
        self.type_path(ancestor)
            .of(arguments.iter().map(|ty| self.ty(ty)))
    }

    /// The struct of `ancestor`, with the type arguments that it has for `class`.
    pub fn struct_for(&self, class: ClassId, ancestor: ClassId) -> Type {
        let arguments = self.inherited_arguments(class, ancestor);
        let path = self.struct_path(ancestor);
        Type::Named(path.of(arguments.iter().map(|ty| self.ty(ty))))
    }
}
