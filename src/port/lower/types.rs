//! The Rust type of each Java type.

use super::Context;
use crate::port::analysis::orders::Order;
use crate::port::analysis::ownership::Pointer;
use crate::port::ir::*;
use crate::port::rust::{Access, Bound, Path, Root, Type};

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

/// The type of a `pointer` to an `object`.
pub fn behind(pointer: Option<Pointer>, object: Type) -> Type {
    match pointer {
        None => object,
        Some(Pointer::Box) => object.inside("Box"),
        Some(Pointer::Rc) => object.inside("Rc"),
        Some(Pointer::RcRefCell) => object.inside("RefCell").inside("Rc"),
    }
}

pub fn type_parameter(name: &str) -> Type {
    Type::Named(Path::new(Root::InScope, name))
}

impl Context<'_> {
    /// The type of a field or a variable.
    pub fn ty(&self, ty: &Ty) -> Type {
        let object = self.object_type(ty);
        let stored = behind(self.plan.pointer(ty), object);
        if self.facts.is_optional(ty) {
            stored.inside("Option")
        } else {
            stored
        }
    }

    /// The type of the object itself, without any pointer or `Option` around it.
    pub fn object_type(&self, ty: &Ty) -> Type {
        let arguments: Vec<Type> = ty.arguments().iter().map(|ty| self.ty(ty)).collect();
        match &ty.kind {
            Kind::Primitive(kind) => primitive(*kind),
            Kind::Text | Kind::Library(Lib::Builder, ..) => Type::named("String"),
            Kind::Class(class, _) if self.is_open(*class) => {
                Type::trait_object(self.type_path(*class).of(arguments))
            }
            Kind::Class(class, _) => Type::Named(self.type_path(*class).of(arguments)),
            Kind::Parameter(name) => type_parameter(name),
            Kind::Library(Lib::Entry, ..) => Type::Tuple(arguments),
            Kind::Library(Lib::Function, ..) => self.function_type(ty).inside("Rc"),
            Kind::Library(..) if let Some(path) = self.collection_path(ty) => {
                Type::Named(path.of(arguments))
            }
            Kind::Thrown => Type::named("Error"),
            Kind::Library(..) | Kind::Null | Kind::Object | Kind::Unknown(_) => {
                Type::named("java::Unported")
            }
        }
    }

    fn function_type(&self, function: &Ty) -> Type {
        let mut types: Vec<Type> = function.arguments().iter().map(|ty| self.ty(ty)).collect();
        let result = types.pop().unwrap_or(Type::UNIT);
        Type::Dyn(vec![Bound::Function(types, result)])
    }

    /// The Rust collection for `ty`. It is `None` for a set or a map that has no [`Order`].
    pub fn collection_path(&self, ty: &Ty) -> Option<Path> {
        Some(Path::from(match (ty.lib()?, self.facts.order(ty)) {
            (Lib::Set, Some(Order::Unseen)) => "HashSet",
            (Lib::Set, Some(Order::Sorted)) => "BTreeSet",
            (Lib::Set, Some(Order::Hashed)) => "java::HashSet",
            (Lib::Set, Some(Order::Linked)) => "java::LinkedHashSet",
            (Lib::Set, Some(Order::Chosen)) => "java::AnySet",
            (Lib::Map, Some(Order::Chosen)) => "java::AnyMap",
            (Lib::Map, Some(Order::Unseen)) => "HashMap",
            (Lib::Map, Some(Order::Sorted)) => "BTreeMap",
            (Lib::Map, Some(Order::Hashed)) => "java::HashMap",
            (Lib::Map, Some(Order::Linked)) => "java::LinkedHashMap",
            (Lib::Set | Lib::Map, _) => return None,
            (Lib::Stream, _) => "std::vec::IntoIter",
            (Lib::Iterator, _) => "java::Cursor",
            (Lib::Optional, _) => "Option",
            (Lib::Input, _) => "java::Input",
            (Lib::Output, _) => "java::Output",
            (Lib::Random, _) => "java::Random",
            (Lib::File | Lib::Path, _) => "PathBuf",
            (Lib::Date, _) => "Date",
            (Lib::Period, _) => "Span",
            (Lib::Time, _) => "Time",
            (Lib::DateTime, _) => "DateTime",
            (Lib::Instant, _) => "Timestamp",
            (Lib::Duration, _) => "SignedDuration",
            (Lib::DateFormat | Lib::Class, _) => "String",
            (Lib::BigInteger, _) => "BigInt",
            (Lib::BigDecimal, _) => "BigDecimal",
            (Lib::RoundingMode, _) => "RoundingMode",
            (Lib::Pattern, _) => "java::Pattern",
            (Lib::Matcher, _) => "java::Matcher",
            _ if self.facts.is_heap(ty) => "java::PriorityQueue",
            _ if self.facts.is_deque(ty) => "VecDeque",
            _ => "Vec",
        }))
    }

    /// The type of a parameter that only borrows.
    pub fn view_type(&self, ty: &Ty, access: Access) -> Type {
        let object = match &ty.kind {
            Kind::Text => Type::named("str"),
            Kind::Library(Lib::Function, ..) => self.function_type(ty),
            Kind::Library(lib, items, group)
                if *lib == Lib::Array
                    || self.facts.is_vec(ty)
                        && (access == Access::Read
                            || !self.world.flows.facts(*group).is_changed) =>
            {
                Type::Slice(Box::new(self.ty(&items[0])))
            }
            _ => self.object_type(ty),
        };
        let view = object.borrowed(access);
        if self.facts.is_optional(ty) {
            view.inside("Option")
        } else {
            view
        }
    }

    /// The type arguments that `ancestor` has for `class`.
    pub fn inherited_arguments(&self, class: ClassId, ancestor: ClassId) -> Vec<Ty> {
        let own = self.world.this_type(class);
        let arguments = self.world.arguments_as(class, own.arguments(), ancestor);
        arguments.unwrap_or_default()
    }

    /// The type of the reference that an object of an open `class` has to itself.
    pub fn weak_type(&self, class: ClassId) -> Type {
        Type::trait_object(self.trait_for(class, self.world.root_class(class))).inside("Weak")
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
