//! From written types to the port's.

use super::sources::Sources;
use crate::java::program::{self as java, Meaning, Named};
use crate::java::resolve::Scope;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::{self, Slot, exceptions};

/// Reads the types that are written at one place.
pub struct TypeReader<'a> {
    sources: &'a Sources<'a>,
    world: &'a mut World,
    class: ClassId,
    /// The type parameters of the method, if the place is in one.
    parameters: &'a [java::TypeParameter],
}

impl<'a> TypeReader<'a> {
    pub fn new(
        sources: &'a Sources<'a>,
        world: &'a mut World,
        class: ClassId,
        parameters: &'a [java::TypeParameter],
    ) -> Self {
        Self {
            sources,
            world,
            class,
            parameters,
        }
    }

    pub fn ty(&mut self, written: &java::Type) -> Ty {
        match written {
            java::Type::Primitive(primitive) => Ty::of(*primitive),
            java::Type::Array(element) => {
                let element = match self.sources.erased_item(self.class) {
                    Some(item) if is_named(element, "Object") => self.world.reference(item),
                    _ => self.ty(element),
                };
                self.world.library_type(Lib::Array, vec![element])
            }
            java::Type::Named(named) => self.named(named),
            java::Type::Wildcard(Some((_, bound))) => self.ty(bound),
            java::Type::Wildcard(None) => self.world.reference(self.sources.any_object()),
        }
    }

    pub fn named(&mut self, named: &Named) -> Ty {
        let scope = Scope::Body(self.class, self.parameters);
        let find = || self.sources.scopes.find(scope, &named.path);
        let kind = match named.meaning.get().copied().unwrap_or_else(find) {
            Meaning::ClassParameter(owner, position) => {
                let declared = &self.sources.program.classes[owner].declared;
                Kind::Parameter(declared.type_parameters[position].name.clone())
            }
            // A trait object cannot have a generic method, so a method's `T extends Animal` is
            // ported as an `Animal`. The JVM erases it to `Animal` too.
            Meaning::MethodParameter(position)
                if let Some(only) =
                    self.sources
                        .only_argument_for(self.class, self.parameters, position) =>
            {
                self.ty(only).kind
            }
            Meaning::MethodParameter(position) => {
                match self.sources.type_parameter(&self.parameters[position]) {
                    TypeParameter {
                        bound: Some(bound), ..
                    } => Kind::Class(bound, Vec::new()),
                    TypeParameter { name, .. } => Kind::Parameter(name),
                }
            }
            meaning => {
                let arguments = named.arguments.iter().map(|written| self.ty(written));
                let arguments = arguments.collect();
                match meaning {
                    Meaning::Class(own) => self.own_kind(own, named, arguments),
                    // The builder of a stream is a list.
                    _ if let [.., stream, builder] = &named.path[..]
                        && builder == "Builder"
                        && stream.ends_with("Stream") =>
                    {
                        let items = self.library_kind(stream, arguments);
                        self.world
                            .library_type(Lib::List, Ty::plain(items).arguments().to_vec())
                            .kind
                    }
                    _ => self.library_kind(named.name(), arguments),
                }
            }
        };
        self.world.reference(kind)
    }

    /// The type `class<arguments>`.
    fn own_kind(&mut self, class: ClassId, named: &Named, mut arguments: Vec<Ty>) -> Kind {
        let sources = self.sources;
        let as_types = |class| -> Vec<Ty> {
            let parameters = sources.class_parameters(class).into_iter();
            (parameters.map(|parameter| Ty::plain(Kind::Parameter(parameter.name)))).collect()
        };
        let declared = &sources.program.classes[class].declared;
        let count = declared.type_parameters.len();
        // Inside `Bag<T>`, a `Bag<?>` or a raw `Bag` is ported as a `Bag<T>`. A `Bag` with another
        // type argument is then refused at the call that passes it.
        // Elsewhere it is ported with the only type arguments that the program gives it, if there are such.
        if count > 0 && named.arguments.iter().all(is_open) {
            arguments = match sources.only_arguments(class) {
                _ if as_types(self.class).len() == count => as_types(self.class),
                Some(written) => written.iter().map(|argument| self.ty(argument)).collect(),
                None => vec![Ty::plain(sources.any_object()); count],
            };
        }
        if arguments.len() != count {
            return Kind::Unknown(format!("{} without type arguments", declared.name));
        }
        let mut all = as_types(class);
        all.splice(all.len() - count.., arguments.iter().map(Ty::non_null));
        Kind::Class(class, all)
    }

    fn library_kind(&mut self, name: &str, arguments: Vec<Ty>) -> Kind {
        if let Some(primitive) = library::unboxed(name) {
            return Kind::Primitive(primitive);
        }
        if let Some((_, slots)) = library::function_named(name) {
            let pick = |slot: &Slot| match slot {
                Slot::Is(primitive) => Some(Ty::of(*primitive)),
                Slot::Item => arguments.first().cloned(),
                Slot::Value => arguments.get(1).cloned(),
                _ => arguments.get(2).cloned(),
            };
            if let Some(types) = slots.iter().map(pick).collect() {
                return self.world.library_type(Lib::Function, types).kind;
            }
        }
        match (name, library::type_named(name)) {
            ("String" | "CharSequence", _) => Kind::Text,
            ("Object", _) => self.sources.any_object(),
            ("Class", _) => self.world.library_type(Lib::Class, Vec::new()).kind,
            _ if let Some(number) = primitive_of_wrapper(name, "Stream") => {
                self.world
                    .library_type(Lib::Stream, vec![Ty::of(number)])
                    .kind
            }
            _ if let Some(number) = primitive_of_wrapper(name, "Optional") => {
                self.world
                    .library_type(Lib::Optional, vec![Ty::of(number)])
                    .kind
            }
            // A `Set` of entries is taken to be the `entrySet` of a map, which the port has as a
            // `Collection`.
            ("Set", _) if arguments.first().and_then(Ty::lib) == Some(Lib::Entry) => {
                self.world.library_type(Lib::Collection, arguments).kind
            }
            (_, Some((lib, _))) if arguments.len() == arity(lib) => {
                self.world.library_type(lib, arguments).kind
            }
            (_, Some((lib, _))) if arguments.is_empty() => {
                let objects = (0..arity(lib))
                    .map(|_| self.world.reference(self.sources.any_object()))
                    .collect();
                self.world.library_type(lib, objects).kind
            }
            _ if exceptions::is_known(name) => Kind::Thrown,
            _ => Kind::Unknown(name.to_owned()),
        }
    }
}

impl<'a> Sources<'a> {
    /// The type `Object`. It is not ported until a value has to be converted to it.
    pub fn any_object(&self) -> Kind {
        match self.supplied.get(ANY_OBJECT) {
            Some(&interface) => Kind::Class(interface, Vec::new()),
            None => Kind::Unknown("Object".to_owned()),
        }
    }

    /// What the `Object` in an `Object[]` of `class` stands for. Java cannot make an array of a type parameter, so a
    /// generic class keeps its items in such an array.
    pub fn erased_item(&self, class: ClassId) -> Option<Kind> {
        let [only] = &self.class_parameters(class)[..] else {
            return None;
        };
        let (name, text) = (
            &only.name,
            self.class_node(self.program.enclosing(class).last()?)
                .text(),
        );
        let signs = [
            format!("({name})"),
            format!("({name}[])"),
            "toArray()".to_owned(),
        ];
        let makes_array = text.replace("new Object[]", "").contains("new Object[");
        (makes_array || signs.iter().any(|sign| text.contains(sign)))
            .then(|| Kind::Parameter(name.clone()))
    }

    /// The one type that a type parameter of a method of `class` can stand for, in a program that also writes
    /// a wildcard for it. The two are then the same type in the port.
    pub fn only_argument_for(
        &self,
        class: ClassId,
        parameters: &[java::TypeParameter],
        position: usize,
    ) -> Option<&'a java::Type> {
        let mut methods = self.program.classes[class].declared.methods.iter();
        let method =
            methods.find(|method| std::ptr::eq(&method.type_parameters[..], parameters))?;
        let mut found = None;
        for written in method.types() {
            written.for_each_name(&mut |named| {
                let is_it = |argument: &java::Type| {
                    matches!(argument, java::Type::Named(own)
                if own.meaning() == Meaning::MethodParameter(position))
                };
                if let (Meaning::Class(generic), Some(at)) =
                    (named.meaning(), named.arguments.iter().position(is_it))
                    && self
                        .uses_of(generic)
                        .iter()
                        .any(|other| other.arguments.iter().all(is_open))
                {
                    found = self.only_arguments(generic).map(|arguments| &arguments[at]);
                }
            });
        }
        found
    }

    /// Each place in a declaration that names `class`.
    fn uses_of(&self, class: ClassId) -> Vec<&'a Named> {
        let mut found: Vec<&'a Named> = Vec::new();
        for declared in self.program.classes.values().map(|other| &other.declared) {
            found.extend(declared.supertypes());
            let fields = declared.fields.iter().map(|field| &field.of_type);
            for written in fields.chain(declared.methods.iter().flat_map(java::Method::types)) {
                written.for_each_name(&mut |named| found.push(named));
            }
        }
        found.retain(|named| named.meaning() == Meaning::Class(class));
        found
    }

    /// The type arguments of `class`, if all the declarations that give it any classes give it the same.
    fn only_arguments(&self, class: ClassId) -> Option<&'a [java::Type]> {
        let is_class = |argument: &java::Type| {
            matches!(argument, java::Type::Named(named)
            if matches!(named.meaning(), Meaning::Class(_) | Meaning::Library)
                && named.arguments.is_empty())
        };
        let mut found = self.uses_of(class);
        found.retain(|named| !named.arguments.is_empty() && named.arguments.iter().all(is_class));
        let first = found.first()?;
        let is_same = |other: &&Named| {
            other
                .arguments
                .iter()
                .map(ToString::to_string)
                .eq(first.arguments.iter().map(ToString::to_string))
        };
        found.iter().all(is_same).then_some(&first.arguments)
    }

    /// Its bound is kept only if that is a class of the program, and is not generic itself.
    pub fn type_parameter(&self, written: &java::TypeParameter) -> TypeParameter {
        let bound = match written.bounds.first() {
            Some(java::Type::Named(named)) if let Meaning::Class(bound) = named.meaning() => {
                let declared = &self.program.classes[bound].declared;
                declared.type_parameters.is_empty().then_some(bound)
            }
            _ => None,
        };
        TypeParameter {
            name: written.name.clone(),
            is_comparable: (written.bounds.iter()).any(|bound| is_named(bound, "Comparable")),
            bound,
        }
    }

    /// The type parameters of `class`. An inner class has those of the class around it, and then
    /// its own.
    pub fn class_parameters(&self, class: ClassId) -> Vec<TypeParameter> {
        let own = &self.program.classes[class].declared.type_parameters;
        let around = self
            .outer_of(class)
            .map(|outer| self.class_parameters(outer));
        let mut all = around.unwrap_or_default();
        all.retain(|outer| own.iter().all(|inner| inner.name != outer.name));
        all.extend(own.iter().map(|written| self.type_parameter(written)));
        all
    }
}

/// Whether `written` is a class with this simple name.
pub fn is_named(written: &java::Type, name: &str) -> bool {
    matches!(written, java::Type::Named(named) if named.name() == name)
}

pub fn arity(lib: Lib) -> usize {
    match lib {
        Lib::Builder | Lib::Input | Lib::Output | Lib::Random => 0,
        _ if lib.is_immutable() || lib == Lib::Matcher => 0,
        Lib::Map | Lib::Entry => 2,
        _ => 1,
    }
}

/// The `int` of `IntStream` or of `OptionalInt`, for the `wrapper` `Stream` or `Optional`.
pub fn primitive_of_wrapper(name: &str, wrapper: &str) -> Option<Primitive> {
    match name.strip_prefix(wrapper).or(name.strip_suffix(wrapper))? {
        "Int" => Some(Primitive::Int),
        "Long" => Some(Primitive::Long),
        "Double" => Some(Primitive::Double),
        _ => None,
    }
}

fn is_open(argument: &java::Type) -> bool {
    matches!(argument, java::Type::Wildcard(None))
}

/// The type of the variable or field `name`, which is declared as `ty` in `scope`. A `Collection` is a set if it is given nothing else.
pub fn by_its_values(mut ty: Ty, name: &str, scope: Node<'_>) -> Ty {
    let Kind::Library(lib @ Lib::Collection, ..) = &mut ty.kind else {
        return ty;
    };
    let given = |node: Node<'_>| {
        let (target, value) = match node.kind() {
            "variable_declarator" => (node.field("name")?, node.field("value")?),
            "assignment_expression" => (node.field("left")?, node.field("right")?),
            _ => return None,
        };
        let class = value
            .field("type")
            .filter(|_| value.kind() == "object_creation_expression");
        (target.text().trim_start_matches("this.") == name).then(|| {
            class.is_some_and(|class| {
                class
                    .text()
                    .split('<')
                    .next()
                    .is_some_and(|class| class.ends_with("Set"))
            })
        })
    };
    let are_sets: Vec<bool> = scope.descendants().filter_map(given).collect();
    if !are_sets.is_empty() && !are_sets.contains(&false) {
        *lib = Lib::Set;
    }
    ty
}
