//! The paths of the program's own items, and the traits that its methods need in scope.

use super::scope::ThisKind;
use super::{Context, Function};
use crate::port::ir::*;
use crate::port::rust::{self, Path, Provider, Root};

/// What Rust knows of the receiver of a call.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dispatch {
    /// It is a `dyn Trait` or an `impl Trait`, which has the trait's methods without an import.
    Virtual,
    /// It may be a struct or an enum.
    Direct,
}

impl Function<'_> {
    /// What Rust knows of `object`, when a method is called on it.
    pub fn dispatch(&self, object: &Expr) -> Dispatch {
        let object = object.bare();
        match object.ty.class() {
            Some(class) if self.has_declared_type(object) => self.context.dispatch_on_class(class),
            _ => Dispatch::Direct,
        }
    }

    /// Whether the Rust for `value` is sure to have the type that Java gives it. A new object, for
    /// example, is a struct until it is stored where a trait object is wanted.
    pub fn has_declared_type(&self, value: &Expr) -> bool {
        match &value.kind {
            ExprKind::Field(..) | ExprKind::Static(_) | ExprKind::Downcast(_) => true,
            ExprKind::Call(call) => self.world.methods[call.method].type_parameters.is_empty(),
            ExprKind::Index(items, _) => self.has_declared_type(items.bare()),
            ExprKind::Library(call) if call.row.gives_an_item() => {
                let receiver = call.receiver.as_deref();
                receiver.is_some_and(|items| self.has_declared_type(items.bare()))
            }
            ExprKind::Local(local) => {
                let binding = self.scope.bindings.get(local);
                binding.is_some_and(|binding| binding.has_declared_type)
            }
            ExprKind::This => {
                let this = self.scope.this;
                this.is_some_and(|this| this.kind == ThisKind::Generic)
            }
            _ => false,
        }
    }
}

impl Context<'_> {
    /// The trait of an open class, or else its struct or enum.
    pub fn type_path(&self, class: ClassId) -> Path {
        self.type_beside(class, &self.facts.names.types[&class])
    }

    pub fn struct_path(&self, class: ClassId) -> Path {
        self.type_beside(class, &self.facts.names.structs[&class])
    }

    /// The type or the trait `name`, in the module of `class`.
    pub fn type_beside(&self, class: ClassId, name: &str) -> Path {
        Path::new(Root::TypeIn(self.world.classes[class].outermost), name)
    }

    pub fn constant_path(&self, class: ClassId, position: usize) -> Path {
        let name = &self.facts.names.constants[&class][position];
        self.type_path(class).join(name)
    }

    pub fn static_path(&self, field: FieldId) -> Path {
        let name = &self.facts.names.fields[&field];
        self.in_module(self.world.fields[field].class, name)
    }

    /// The path of a static method, or of the function that has a method's body.
    pub fn function_path(&self, id: MethodId) -> Path {
        let method = &self.world.methods[id];
        if method.is_static && self.has_associated_functions(method.class) {
            return self.member_path(id);
        }
        self.in_module(method.class, &self.facts.names.functions[&id])
    }

    /// `Type::method`
    pub fn member_path(&self, id: MethodId) -> Path {
        let name = &self.facts.names.methods[&id];
        self.type_path(self.world.methods[id].class).join(name)
    }

    fn in_module(&self, class: ClassId, name: &str) -> Path {
        let outermost = self.world.classes[class].outermost;
        let module = &self.facts.names.modules[&outermost];
        Path::new(Root::Module(outermost), module).join(name)
    }

    /// The method `id`, as it is called on an object of `class`.
    pub fn own_method(&self, id: MethodId, class: ClassId, dispatch: Dispatch) -> rust::Method {
        let slots = self.facts.hierarchy.slots(self.world, class, id);
        let provider = match slots.first() {
            Some(&slot) => self.provider(self.world.methods[slot].class, dispatch),
            None => Provider::Program,
        };
        provider.method(&self.facts.names.methods[&id])
    }

    /// What provides a method of the trait of `host`.
    pub fn provider(&self, host: ClassId, dispatch: Dispatch) -> Provider {
        match dispatch {
            Dispatch::Virtual => Provider::Program,
            Dispatch::Direct => Provider::Trait(self.type_path(host)),
        }
    }

    /// What Rust knows of a receiver that is declared to be of `class`.
    pub fn dispatch_on_class(&self, class: ClassId) -> Dispatch {
        if self.is_open(class) {
            Dispatch::Virtual
        } else {
            Dispatch::Direct
        }
    }
}
