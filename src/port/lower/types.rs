//! The Rust type of each Java type.

use super::Lowerer;
use super::values::Access;
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

pub fn primitive(primitive: Primitive) -> &'static str {
    match primitive {
        Primitive::Void => "()",
        Primitive::Boolean => "bool",
        Primitive::Byte => "i8",
        Primitive::Short => "i16",
        Primitive::Char => "char",
        Primitive::Int => "i32",
        Primitive::Long => "i64",
        Primitive::Float => "f32",
        Primitive::Double => "f64",
    }
}

pub fn generic(name: &str, arguments: impl IntoIterator<Item = String>) -> String {
    match Vec::from_iter(arguments).as_slice() {
        [] => name.to_owned(),
        arguments => format!("{name}<{}>", arguments.join(", ")),
    }
}

impl Lowerer<'_> {
    pub(super) fn form(&self, ty: &Ty) -> Form {
        self.ownership.form(self.facts, ty)
    }

    pub(super) fn class_form(&self, class: ClassId) -> Form {
        self.ownership.form_of_class(self.facts, class)
    }

    pub(super) fn is_optional(&self, ty: &Ty) -> bool {
        self.facts.is_optional(ty)
    }

    pub(super) fn is_copy(&self, ty: &Ty) -> bool {
        ty.primitive().is_some() || ty.class().is_some_and(|it| self.world.is_enum(it))
    }

    /// `Rc` or `Box`, if the objects of this class are behind a pointer.
    pub(super) fn pointer(&self, class: ClassId) -> Option<&'static str> {
        match self.class_form(class) {
            Form::Shared => Some("Rc"),
            _ => self.is_open(class).then_some("Box"),
        }
    }

    /// The type of a field or a variable.
    pub(super) fn ty(&self, ty: &Ty) -> String {
        let object = self.object_type(ty);
        let stored = match &ty.kind {
            Kind::Class(class, _) if let Some(pointer) = self.pointer(*class) => {
                format!("{pointer}<{object}>")
            }
            Kind::Library(..) if self.form(ty) == Form::Shared => format!("Rc<RefCell<{object}>>"),
            _ => object,
        };
        if self.is_optional(ty) {
            format!("Option<{stored}>")
        } else {
            stored
        }
    }

    /// The type of the object itself, without any pointer or `Option` around it.
    pub(super) fn object_type(&self, ty: &Ty) -> String {
        let mut arguments = Vec::from_iter(ty.arguments().iter().map(|it| self.ty(it)));
        match &ty.kind {
            Kind::Primitive(it) => primitive(*it).to_owned(),
            Kind::Text | Kind::Library(Lib::Builder, ..) => "String".to_owned(),
            Kind::Class(class, _) if self.is_open(*class) => {
                format!("dyn {}", generic(&self.facts.names.types[class], arguments))
            }
            Kind::Class(class, _) => generic(&self.facts.names.types[class], arguments),
            Kind::Parameter(name) => name.clone(),
            Kind::Library(Lib::Entry, ..) => format!("({})", arguments.join(", ")),
            Kind::Library(Lib::Function, ..) => {
                let result = arguments
                    .pop()
                    .filter(|it| it != "()")
                    .map(|it| format!(" -> {it}"));
                format!(
                    "Rc<dyn Fn({}){}>",
                    arguments.join(", "),
                    result.unwrap_or_default()
                )
            }
            Kind::Library(..) => match self.collection_name(ty) {
                Some(name) => generic(name, arguments),
                None => "java::Unported".to_owned(),
            },
            Kind::Thrown => "Error".to_owned(),
            Kind::Null | Kind::Object | Kind::Unknown(_) => "java::Unported".to_owned(),
        }
    }

    /// The name of the Rust collection for `ty`. It is `None` for a set or a map that may be of
    /// several kinds with different orders, if the program depends on that order.
    pub(super) fn collection_name(&self, ty: &Ty) -> Option<&'static str> {
        let [sorted, unordered, hashed, linked] = match ty.lib()? {
            Lib::Set => [
                "BTreeSet",
                "HashSet",
                "java::HashSet",
                "java::LinkedHashSet",
            ],
            Lib::Map => [
                "BTreeMap",
                "HashMap",
                "java::HashMap",
                "java::LinkedHashMap",
            ],
            Lib::Iterator => return Some("java::Cursor"),
            Lib::Optional => return Some("Option"),
            Lib::Input => return Some("java::Input"),
            Lib::Output => return Some("java::Output"),
            Lib::Random => return Some("java::Random"),
            Lib::Stream => return None,
            _ => return Some("Vec"),
        };
        let facts = self.world.flows.facts(ty.group()?);
        let all = |wanted| facts.orderings.iter().all(|it| *it == wanted);
        let key = &ty.arguments()[0];
        let has_plain_keys = key.is_text()
            || self.is_copy(key) && !key.primitive().is_some_and(Primitive::is_floating);
        match () {
            () if !facts.is_iterated && has_plain_keys && !self.is_optional(key) => Some(unordered),
            () if all(Ordering::Hash) => Some(hashed),
            () if all(Ordering::Insertion) => Some(linked),
            () if all(Ordering::Sorted) => Some(sorted),
            // Without a `hashCode`, Java promises no order at all.
            () => key
                .class()
                .filter(|&it| {
                    ty.lib() == Some(Lib::Set) && self.world.special(it, &Role::HashCode).is_none()
                })
                .map(|_| "java::AnySet"),
        }
    }

    /// The type of a parameter that only borrows.
    pub(super) fn view_type(&self, ty: &Ty, access: Access) -> String {
        let object = match (&ty.kind, access) {
            (Kind::Text, _) => "str".to_owned(),
            (Kind::Library(lib, items, _), _)
                if *lib == Lib::Array || lib.is_list() && access == Access::Read =>
            {
                format!("[{}]", self.ty(&items[0]))
            }
            _ => self.object_type(ty),
        };
        format!("{}{object}", access.reference())
    }

    /// Whether a value of this type can be lent, rather than given.
    pub(super) fn is_lendable(&self, ty: &Ty) -> bool {
        let is_collection =
            |lib: Lib| lib.is_sequence() || matches!(lib, Lib::Set | Lib::Map | Lib::Builder);
        let is_object = match ty.kind {
            Kind::Text | Kind::Class(..) => !self.is_copy(ty),
            Kind::Library(lib, ..) => is_collection(lib) && self.form(ty) != Form::Shared,
            _ => false,
        };
        is_object && !self.is_optional(ty)
    }

    /// `name<T>`, with the parameters of `class`.
    pub(super) fn with_parameters(&self, name: &str, class: ClassId) -> String {
        generic(
            name,
            self.world.classes[class]
                .parameters
                .iter()
                .map(|it| it.name.clone()),
        )
    }

    /// `name<T: Clone>`, with the parameters of `class`.
    pub(super) fn with_bounds(&self, name: &str, class: ClassId) -> String {
        generic(
            name,
            self.bounded(class, &self.world.classes[class].parameters),
        )
    }

    pub(super) fn this_type(&self, class: ClassId) -> Ty {
        self.world.this_type(class)
    }

    /// The type arguments that `ancestor` has for `class`, in Rust.
    pub(super) fn arguments_for(&self, class: ClassId, ancestor: ClassId) -> Vec<String> {
        let arguments = self
            .world
            .arguments_as(class, self.this_type(class).arguments(), ancestor);
        arguments.iter().flatten().map(|it| self.ty(it)).collect()
    }
}
