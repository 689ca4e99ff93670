//! Expressions.

use super::{Access, Block, Path, Pattern, Segment, Type};

#[derive(Debug, Clone, PartialEq)]
pub enum Expr {
    Literal(Literal),
    Variable(String),
    Path(Path),
    Field(Box<Expr>, String),
    Index(Box<Expr>, Box<Expr>),
    Call(Box<Expr>, Vec<Expr>),
    MethodCall(Box<Expr>, Method, Vec<Expr>),
    /// `value?`
    Try(Box<Expr>),
    Prefix(Prefix, Box<Expr>),
    Cast(Box<Expr>, Type),
    Binary(Box<Expr>, Operator, Box<Expr>),
    /// `place = value`, or with an operator `place += value`.
    Assign(Box<Expr>, Option<Operator>, Box<Expr>),
    Range {
        start: Option<Box<Expr>>,
        end: Option<Box<Expr>>,
        is_inclusive: bool,
    },
    Tuple(Vec<Expr>),
    Array(Vec<Expr>),
    /// `vec![a, b]`
    Vec(Vec<Expr>),
    /// `vec![item; length]`
    Repeat(Box<Expr>, Box<Expr>),
    /// `Self { .. }`
    Struct(Vec<Entry>),
    /// A macro with its ordinary arguments, and then the pieces of its format string, if any.
    Macro(Macro, Vec<Expr>, Vec<Piece>),
    /// `matches!`, with its guard.
    Matches(Box<Expr>, Pattern, Option<Box<Expr>>),
    Closure(Box<Closure>),
    Block(Option<Label>, Block),
    /// `const { value }`
    Const(Box<Expr>),
    /// What follows `else` is a block or another `if`.
    If(Box<Expr>, Block, Option<Box<Expr>>),
    /// `let pattern = value`, in a condition.
    Let(Pattern, Box<Expr>),
    Match(Box<Expr>, Vec<Arm>),
    Loop(Option<Label>, Box<LoopHead>, Block),
    Break(Option<Label>, Option<Box<Expr>>),
    Continue(Option<Label>),
    Return(Option<Box<Expr>>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Literal {
    Boolean(bool),
    /// An integer whose type rustc infers.
    Integer(i64),
    I8(i8),
    I16(i16),
    I64(i64),
    F32(f32),
    F64(f64),
    Char(char),
    Text(String),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Method {
    pub segment: Segment,
    pub provider: Provider,
}

/// Whose a method is. A method of the program may have any name, so its name says nothing about what
/// it does.
#[derive(Debug, Clone, PartialEq)]
pub enum Provider {
    /// The standard library's, or one of the helpers'.
    Library,
    /// The program's own. Rust finds it from the type of the receiver.
    Program,
    /// The program's own. Rust finds it only if this trait is in scope.
    Trait(Path),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prefix {
    Not,
    Negate,
    Dereference,
    Borrow(Access),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

/// One line of a struct's literal.
#[derive(Debug, Clone, PartialEq)]
pub enum Entry {
    Field(String, Expr),
    Comment(String),
}

/// The macros of std that take a format string.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Macro {
    Assert,
    AssertEq,
    AssertNe,
    Eprint,
    Eprintln,
    Format,
    Panic,
    Print,
    Println,
    Todo,
    Unreachable,
    Write,
    Writeln,
}

/// A part of a format string.
#[derive(Debug, Clone, PartialEq)]
pub enum Piece {
    Text(String),
    Value(Expr, Specification),
}

/// What goes after the colon in the braces of a format string.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Specification {
    pub alignment: Option<Alignment>,
    pub has_sign: bool,
    pub has_zeros: bool,
    pub width: Option<usize>,
    pub precision: Option<usize>,
    pub radix: Option<Radix>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alignment {
    Left,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Radix {
    Binary,
    LowerHex,
    UpperHex,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Closure {
    pub is_move: bool,
    pub parameters: Vec<(Pattern, Option<Type>)>,
    pub result: Option<Type>,
    pub body: Expr,
}

/// The name of a loop or a block, without its `'`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label(pub String);

#[derive(Debug, Clone, PartialEq)]
pub struct Arm {
    pub pattern: Pattern,
    pub guard: Option<Expr>,
    pub body: Expr,
}

#[derive(Debug, Clone, PartialEq)]
pub enum LoopHead {
    Forever,
    While(Expr),
    For(Pattern, Expr),
}
