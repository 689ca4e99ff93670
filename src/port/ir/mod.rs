//! A Java program as the port sees it: every name is resolved, every expression has a type, and
//! every conversion is written out.

mod build;
mod code;
mod flows;
mod gaps;
mod inheritance;
mod lookup;
mod overrides;
mod queries;
mod sugar;
mod topic;
mod types;
mod walk;
mod walk_mut;

use std::collections::HashSet;
use std::ops::Range;

use la_arena::{Arena, ArenaMap, Idx};

pub use crate::java::program::{ClassId, ClassKind, Primitive, UnitId};
pub use code::*;
pub use flows::{Flows, Group, NullVar, Ordering};
pub use gaps::{Gap, Omission, unknown};
pub use queries::{code_in, only_result, only_result_among_comments};
pub use sugar::{EnumConstant, StaticBlock, Sugar};
pub use topic::Topic;
pub use types::{Kind, Lib, Place, Ty};
pub use walk::Part;
pub use walk_mut::PartMut;

/// The name of the supplied interface that stands for `Object`.
pub const ANY_OBJECT: &str = "AnyObject";

pub type FieldId = Idx<Field>;
pub type MethodId = Idx<Method>;
pub type LocalId = Idx<Local>;

#[derive(Default)]
pub struct World {
    pub classes: ArenaMap<ClassId, Class>,
    pub fields: Arena<Field>,
    pub methods: Arena<Method>,
    pub locals: Arena<Local>,
    pub flows: Flows,
    /// The classes whose objects are told apart by identity, each with a place that does so.
    pub identities: Vec<(ClassId, Origin)>,
    /// The classes that are compared with `equals`, perhaps by a collection.
    pub equated: Vec<(ClassId, Origin)>,
    /// Whether values of a type parameter are compared with `equals`.
    pub equates_parameters: bool,
    /// The classes whose `hashCode` is called by name.
    pub hashed: Vec<ClassId>,
    /// Whether the message of an exception can be null.
    pub message: Option<NullVar>,
    pub omissions: Vec<Omission>,
    /// The types whose values are used as an `Object`, and that have no holder yet.
    pub held_types: Vec<Ty>,
}

/// A line of the Java source.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub unit: UnitId,
    pub line: usize,
}

pub struct Class {
    pub name: String,
    /// Its name with its package, as the JVM spells it.
    pub full_name: String,
    pub kind: ClassKind,
    pub is_abstract: bool,
    pub is_test: bool,
    /// Whether it has a static block or an enum constructor that does more than fill in its fields,
    /// and that the port has not yet given a place to run.
    pub has_loose_start: bool,
    /// The method that runs its static code, if that must happen at the moment of its first use.
    pub start: Option<MethodId>,
    /// Why every use of it must stop, if it has code that the port has no place for.
    pub forgotten: Option<Gap>,
    /// The top-level class that it is nested in, or itself.
    pub outermost: ClassId,
    pub parameters: Vec<TypeParameter>,
    pub superclass: Option<ClassId>,
    /// The program's own direct supertypes, with their arguments. The superclass comes first.
    pub supertypes: Vec<(ClassId, Vec<Ty>)>,
    /// The class of a library that it extends.
    pub library_superclass: Option<String>,
    /// The library interfaces that it implements and that the port knows, such as `Comparator<T>`.
    pub library_interfaces: Vec<(String, Ty)>,
    pub constants: Vec<String>,
    pub fields: Vec<FieldId>,
    pub methods: Vec<MethodId>,
    pub sugar: Sugar,
    pub merged: Option<Merged>,
    pub doc: String,
    pub origin: Origin,
}

/// An interface that has become one with the only class that implements it.
pub struct Merged {
    pub interface: ClassId,
    /// What the two are called together.
    pub name: String,
}

#[derive(Debug, Clone)]
pub struct TypeParameter {
    pub name: String,
    pub is_comparable: bool,
    /// The class of the program that it extends.
    pub bound: Option<ClassId>,
}

pub struct Field {
    pub class: ClassId,
    pub name: String,
    pub ty: Ty,
    pub is_static: bool,
    pub is_private: bool,
    pub is_final: bool,
    /// The method that gives a static field its first value, or that gives the value of an enum's
    /// field.
    pub source: Option<MethodId>,
    pub doc: String,
    pub origin: Origin,
}

#[derive(Clone)]
pub struct Method {
    pub class: ClassId,
    pub name: String,
    pub role: Role,
    pub is_static: bool,
    pub is_private: bool,
    pub is_abstract: bool,
    pub is_variadic: bool,
    pub type_parameters: Vec<TypeParameter>,
    pub parameters: Vec<LocalId>,
    pub result: Ty,
    /// The narrower result type that an override declares. `result` then has the result type of the
    /// overridden method.
    pub declared_result: Option<Ty>,
    /// The methods that it overrides. This includes a method of an interface that a subclass
    /// implements by inheriting this method.
    pub overrides: Vec<MethodId>,
    pub body: Vec<Stmt>,
    /// Its bytes in the source. A method that Java implies has none.
    pub span: Option<Range<usize>>,
    pub doc: String,
    pub origin: Origin,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Role {
    Plain,
    Constructor,
    /// It gives this static field its first value.
    Initializer(FieldId),
    ToString,
    Equals,
    HashCode,
    CompareTo,
    Main,
    Test {
        is_ignored: bool,
        repetitions: u32,
        /// Its turn, if its class has its tests run in order.
        turn: Option<i64>,
    },
    BeforeEach,
    BeforeAll,
    AfterEach,
    /// Its code is now a part of other methods, as that of a test's set-up is.
    Inlined,
}

pub struct Local {
    pub name: String,
    pub ty: Ty,
    pub is_reassigned: bool,
    /// How often it is used. A use inside a loop or a lambda counts as two if the variable is
    /// declared outside it, because that use may run many times.
    pub uses: usize,
}

impl Method {
    /// How often JUnit runs it.
    pub fn repetitions(&self) -> u32 {
        match self.role {
            Role::Test { repetitions, .. } => repetitions,
            _ => 1,
        }
    }

    /// Whether it gives the field `serialVersionUID` its value.
    pub fn is_serial_version(&self) -> bool {
        matches!(self.role, Role::Initializer(_)) && self.name == "serialVersionUID"
    }
}

impl World {
    /// Every expression of the program.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let bodies = self.methods.values().map(|it| Part::Block(&it.body));
        bodies.flat_map(Part::expressions)
    }

    /// The methods that some method calls by name.
    pub fn called_methods(&self) -> HashSet<MethodId> {
        let callee = |value: &Expr| match &value.kind {
            ExprKind::Call(call) => Some(call.method),
            _ => None,
        };
        self.expressions().filter_map(callee).collect()
    }

    /// The type of every field, variable, result and expression, each with a line near it.
    pub fn types(&self) -> impl Iterator<Item = (&Ty, Origin)> {
        let in_methods = self.methods.values().flat_map(|method| {
            let parameters = method
                .parameters
                .iter()
                .map(|&local| &self.locals[local].ty);
            let values = Part::Block(&method.body)
                .expressions()
                .map(|value| &value.ty);
            parameters
                .chain([&method.result])
                .chain(values)
                .map(|ty| (ty, method.origin))
        });
        self.fields
            .values()
            .map(|field| (&field.ty, field.origin))
            .chain(in_methods)
    }

    /// The fields that each object of `class` has, apart from those that it inherits.
    pub fn stored_fields(&self, class: ClassId) -> impl Iterator<Item = FieldId> {
        let fields = self.classes[class].fields.iter().copied();
        fields.filter(|&field| self.fields[field].source.is_none())
    }

    /// Every type that may be used as a type argument of the program's own generic classes and
    /// methods, with the types inside it.
    pub fn type_arguments(&self) -> Vec<(&Ty, Origin)> {
        let mut found = Vec::new();
        for class in self.classes.values() {
            let inherited = class.supertypes.iter().flat_map(|(_, arguments)| arguments);
            found.extend(inherited.map(|it| (it, class.origin)));
        }
        for method in self.methods.values() {
            for value in Part::Block(&method.body).expressions() {
                match &value.kind {
                    ExprKind::New(..) => {
                        found.extend(value.ty.arguments().iter().map(|it| (it, method.origin)))
                    }
                    ExprKind::Call(call)
                        if !self.methods[call.method].type_parameters.is_empty() =>
                    {
                        found.extend(call.arguments.iter().map(|it| (&it.ty, method.origin)));
                    }
                    _ => {}
                }
            }
        }
        let with_parts = found
            .into_iter()
            .flat_map(|(ty, origin)| ty.parts().into_iter().map(move |it| (it, origin)));
        with_parts.collect()
    }

    /// The type of `this` inside `class`.
    pub fn this_type(&self, class: ClassId) -> Ty {
        let parameters = self.classes[class].parameters.iter();
        Ty::plain(Kind::Class(
            class,
            parameters
                .map(|it| Ty::plain(Kind::Parameter(it.name.clone())))
                .collect(),
        ))
    }

    pub fn is_enum(&self, class: ClassId) -> bool {
        self.classes[class].kind == ClassKind::Enum
    }

    /// The method with this role that `class` declares or inherits.
    pub fn special(&self, class: ClassId, role: &Role) -> Option<MethodId> {
        let mut methods = self
            .ancestors(class)
            .into_iter()
            .flat_map(|it| &self.classes[it].methods);
        methods.find(|&&it| self.methods[it].role == *role).copied()
    }

    /// The method that a lambda stands for, if `class` is an interface that can have lambdas.
    pub fn only_abstract_method(&self, class: ClassId) -> Option<MethodId> {
        let declared = &self.classes[class];
        let mut methods = declared
            .methods
            .iter()
            .copied()
            .filter(|&it| self.methods[it].is_abstract);
        let is_simple = declared.kind == ClassKind::Interface && declared.supertypes.is_empty();
        methods
            .next()
            .filter(|_| is_simple && methods.next().is_none())
    }
}
