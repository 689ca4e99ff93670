//! What the crate's own items declare. A call in the tree has only a name, so an answer
//! must hold for every function that the name could mean.

use std::collections::{BTreeMap, HashMap};

use crate::port::rust::{
    Access, Crate, Expr, Field, ImplHead, Item, ItemKind, Method, ModuleId, Path, Provider,
    Receiver, Root, Signature, Type, Variant,
};

/// The methods of the library that never need `&mut self`.
#[rustfmt::skip]
const READING_METHODS: [&str; 32] = [
    "as_deref", "as_ref", "as_str", "borrow", "borrow_mut", "chars", "clone", "cloned", "contains",
    "contains_key", "ends_with", "expect", "first", "get", "into_iter", "is_empty", "is_none",
    "is_some", "is_some_and", "iter", "keys", "last", "len", "map", "map_or", "set", "starts_with",
    "to_owned", "to_string", "to_vec", "unwrap", "values",
];

#[derive(Default)]
pub struct Signatures {
    /// The functions of each name, with the modules that they are in.
    functions: HashMap<String, Vec<(ModuleId, Signature)>>,
    /// The types of the fields of each name.
    fields: HashMap<String, Vec<Type>>,
    /// The fields and the methods of each struct, by its module and its name.
    structs: BTreeMap<(ModuleId, String), Members>,
    /// The variants of each enum, by its module and its name.
    enums: BTreeMap<(ModuleId, String), Vec<Variant>>,
}

#[derive(Default)]
pub struct Members {
    pub fields: Vec<Field>,
    /// The functions in its impls. They do not include the defaults of its traits.
    pub functions: Vec<Signature>,
}

impl Signatures {
    pub fn of(modules: &Crate) -> Self {
        let mut signatures = Self::default();
        for (&module, items) in modules {
            for item in items.iter().chain(items.iter().flat_map(Item::members)) {
                signatures.note(module, item);
            }
        }
        signatures
    }

    fn note(&mut self, module: ModuleId, item: &Item) {
        match &item.kind {
            ItemKind::Function(signature, _) => {
                let namesakes = self.functions.entry(signature.name.clone()).or_default();
                namesakes.push((module, signature.clone()));
            }
            ItemKind::Impl(
                ImplHead {
                    subject: Type::Named(subject),
                    ..
                },
                members,
            ) => {
                let own = self
                    .structs
                    .entry((module, subject.last_name().to_owned()))
                    .or_default();
                own.functions
                    .extend(members.iter().filter_map(Item::signature).cloned());
            }
            ItemKind::Struct(head, fields) => {
                self.structs
                    .entry((module, head.name.clone()))
                    .or_default()
                    .fields = fields.clone();
                for field in fields {
                    self.fields
                        .entry(field.name.clone())
                        .or_default()
                        .push(field.ty.clone());
                }
            }
            ItemKind::Enum(head, variants) => {
                self.enums
                    .insert((module, head.name.clone()), variants.clone());
            }
            _ => {}
        }
    }

    /// The members of `ty`, if it is one of the crate's structs.
    pub fn members_of(&self, ty: &Type) -> Option<&Members> {
        let Type::Named(path) = ty else { return None };
        let Root::TypeIn(class) = path.root else {
            return None;
        };
        self.structs
            .get(&(ModuleId::Class(class), path.last_name().to_owned()))
    }

    pub fn field_types(&self, name: &str) -> &[Type] {
        self.fields.get(name).map_or(&[], Vec::as_slice)
    }

    /// If `path` is a variant of one of the crate's enums, how many variants that enum has.
    pub fn variant_count(&self, path: &Path) -> Option<usize> {
        let Root::TypeIn(class) = path.root else {
            return None;
        };
        let variants = self
            .enums
            .get(&(ModuleId::Class(class), path.segments[0].name.clone()))?;
        let is_variant = variants
            .iter()
            .any(|variant| variant.name == path.last_name());
        is_variant.then_some(variants.len())
    }

    /// The functions of the crate that `call` could run.
    pub fn called_by(&self, call: &Expr) -> Vec<&Signature> {
        match call {
            Expr::MethodCall(_, method, _) => self.methods(method).collect(),
            Expr::Call(function, _) if let Expr::Path(path) = &**function => {
                let is_meant = |module: ModuleId| match path.root {
                    Root::Module(class) | Root::TypeIn(class) => module == ModuleId::Class(class),
                    _ => path.segments[0].name == "Self",
                };
                let namesakes = self.named(path.last_name()).iter();
                let meant = namesakes.filter(|(module, _)| is_meant(*module));
                meant.map(|(_, signature)| signature).collect()
            }
            _ => Vec::new(),
        }
    }

    /// For each function that `call` could run, the type of the parameter for the argument at this `position`.
    pub fn parameter_types(&self, call: &Expr, position: usize) -> Vec<Option<&Type>> {
        let (Expr::Call(_, arguments) | Expr::MethodCall(_, _, arguments)) = call else {
            return Vec::new();
        };
        // A method that is called by its path has `self` as one more argument, so count from the end.
        let parameters = self.called_by(call).into_iter().map(|signature| {
            signature
                .parameters
                .iter()
                .nth_back(arguments.len() - 1 - position)
        });
        parameters
            .map(|parameter| parameter.map(|(_, ty)| ty))
            .collect()
    }

    /// Whether a call of `method` may need its receiver to be mutable.
    pub fn may_change_receiver(&self, method: &Method) -> bool {
        let needs_no_mut = |receiver: &Receiver| *receiver != Receiver::Borrowed(Access::Write);
        match method.provider {
            Provider::Library => !READING_METHODS.contains(&method.segment.name.as_str()),
            _ => !self.has_receiver(method, needs_no_mut),
        }
    }

    /// Whether `method` is the program's own, and takes `&self`.
    pub fn only_reads_receiver(&self, method: &Method) -> bool {
        self.has_receiver(method, |receiver| {
            *receiver == Receiver::Borrowed(Access::Read)
        })
    }

    /// Whether `method` is the program's own, and takes `&self` or `&mut self`.
    pub fn only_borrows_receiver(&self, method: &Method) -> bool {
        self.has_receiver(method, |receiver| matches!(receiver, Receiver::Borrowed(_)))
    }

    /// Whether the crate declares `method`, and always with a receiver that `is_wanted`.
    fn has_receiver(&self, method: &Method, is_wanted: impl Fn(&Receiver) -> bool) -> bool {
        let mut receivers = self
            .methods(method)
            .flat_map(|signature| &signature.receiver);
        receivers.next().is_some_and(&is_wanted) && receivers.all(is_wanted)
    }

    /// Whether evaluating `value` may leave a `RefCell` borrowed until the end of the statement.
    pub fn may_borrow_a_cell(&self, value: &Expr) -> bool {
        let gives_a_guard = |signature: &Signature| is_guard(&signature.result);
        let calls_a_getter = |part| self.called_by(part).into_iter().any(gives_a_guard);
        value.borrows_a_cell() || value.all().any(calls_a_getter)
    }

    fn named(&self, name: &str) -> &[(ModuleId, Signature)] {
        self.functions.get(name).map_or(&[], Vec::as_slice)
    }

    fn methods(&self, method: &Method) -> impl Iterator<Item = &Signature> {
        let namesakes = match method.provider {
            Provider::Library => &[],
            _ => self.named(&method.segment.name),
        };
        let signatures = namesakes.iter().map(|(_, signature)| signature);
        signatures.filter(|signature| signature.receiver.is_some())
    }
}

/// Whether a value of this type keeps a `RefCell` borrowed.
fn is_guard(ty: &Type) -> bool {
    let Type::Named(path) = ty else { return false };
    let mut arguments = path.segments.iter().flat_map(|segment| &segment.arguments);
    ["Ref", "RefMut"].contains(&path.last_name()) || arguments.any(is_guard)
}
