//! The parts of a class that typing finds and `desugar` removes. No later stage sees them.
//!
//! Before `desugar`, code can also use the object around its class, as a `This` with the type of the
//! outer class, and the variables around its class, as an ordinary `Local`.

use super::{ClassId, FieldId, LocalId, MethodId, Stmt};

#[derive(Default)]
pub struct Sugar {
    /// The class of the object around this one, if this is an inner class.
    pub outer: Option<ClassId>,
    /// The variables that are in scope where a local or anonymous class is declared.
    pub variables_around: Vec<(String, LocalId)>,
    /// Whether it is marked with JUnit's `@Nested`.
    pub is_nested_test: bool,
    /// The first values of its objects' fields, and its instance blocks, in the order of the source.
    pub initializers: Vec<Stmt>,
    pub static_blocks: Vec<StaticBlock>,
    pub constants: Vec<EnumConstant>,
}

#[derive(Clone)]
pub struct StaticBlock {
    pub body: Vec<Stmt>,
    /// The static fields of its class that it names, even in statements that have become gaps.
    pub fields: Vec<FieldId>,
}

pub struct EnumConstant {
    /// The `Construct` that makes it, if its enum has any fields.
    pub construction: Option<Stmt>,
    /// Its own bodies for methods of its enum. They use the parameters of those methods.
    pub methods: Vec<(MethodId, Vec<Stmt>)>,
}
