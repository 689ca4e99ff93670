//! Statements and expressions.

use super::{ClassId, FieldId, Gap, Group, Lib, LocalId, MethodId, Origin, Ty};
use crate::port::library::Row;

/// Names one loop, switch or labelled statement within its method.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Label(pub usize);

#[derive(Debug, Clone)]
pub struct Stmt {
    pub kind: StmtKind,
    pub origin: Origin,
    /// Its bytes in the source, to show beside a `todo!()`.
    pub span: std::ops::Range<usize>,
}

#[derive(Debug, Clone)]
pub enum StmtKind {
    Comment(String),
    Expr(Expr),
    Declare(LocalId, Option<Expr>),
    Block(Option<Label>, Vec<Stmt>),
    If(Expr, Vec<Stmt>, Vec<Stmt>),
    Loop(Loop),
    ForEach {
        label: Label,
        item: LocalId,
        items: Expr,
        body: Vec<Stmt>,
    },
    Switch(Switch),
    Break(Label),
    Continue(Label),
    Yield(Label, Expr),
    Return(Option<Expr>),
    Throw(Expr),
    Try(Try),
    /// `this(...)` or `super(...)`.
    Construct(MethodId, Vec<Expr>),
    Unported(Gap),
}

#[derive(Debug, Clone)]
pub struct Loop {
    pub label: Label,
    /// The variable that a `for` declares, if it declares just one.
    pub counter: Option<(LocalId, Expr)>,
    pub condition: Option<Expr>,
    pub updates: Vec<Expr>,
    pub body: Vec<Stmt>,
    /// Whether it is a `do` loop.
    pub tests_last: bool,
}

#[derive(Debug, Clone)]
pub struct Switch {
    pub label: Label,
    pub subject: Expr,
    pub arms: Vec<Arm>,
    /// Whether it has a `default`, or a case for each constant of its enum.
    pub is_exhaustive: bool,
}

/// One case of a switch. A case that falls through has a copy of the statements that it falls into.
#[derive(Debug, Clone)]
pub struct Arm {
    /// Empty for `default`.
    pub cases: Vec<Expr>,
    pub body: Vec<Stmt>,
}

#[derive(Debug, Clone)]
pub struct Try {
    pub body: Vec<Stmt>,
    pub catches: Vec<Catch>,
    pub finally: Vec<Stmt>,
}

#[derive(Debug, Clone)]
pub struct Catch {
    pub classes: Vec<Exception>,
    pub binding: LocalId,
    pub body: Vec<Stmt>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exception {
    Own(ClassId),
    Library(&'static str),
}

#[derive(Debug, Clone)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Ty,
    /// Whether it reads a variable that is never read again. The analysis fills it in.
    pub is_last_use: bool,
}

#[derive(Debug, Clone)]
pub enum ExprKind {
    Literal(Literal),
    Local(LocalId),
    This,
    Field(Box<Expr>, FieldId),
    Static(FieldId),
    /// An enum's constant, by its position.
    Constant(ClassId, usize),
    Index(Box<Expr>, Box<Expr>),
    Call(Call),
    New(MethodId, Vec<Expr>),
    /// An exception of a library, with its message.
    NewException(&'static str, Box<Expr>),
    /// An array with these lengths.
    NewArray(Vec<Expr>),
    /// An array or a list with these items.
    Items(Vec<Expr>),
    Library(LibraryCall),
    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    /// What `Objects.equals` says of two values of one type.
    Equals(Box<Expr>, Box<Expr>),
    /// Whether two references of one type are the same object.
    Same(Box<Expr>, Box<Expr>),
    SameClass(Box<Expr>, Box<Expr>),
    IsNull(Box<Expr>),
    /// The natural order of two values of one type, as -1, 0 or 1.
    Compare(Box<Expr>, Box<Expr>),
    /// The first comparison, or the second if the first gives 0.
    ThenCompare(Box<Expr>, Box<Expr>),
    /// A string made of pieces.
    Format(Vec<Piece>),
    Print {
        pieces: Vec<Piece>,
        is_error: bool,
    },
    Assign(Assign),
    /// Inside a compound assignment, the value that its target had.
    Previous,
    /// A value that lowering has put in a variable of its own.
    Spilled(usize),
    Conditional(Box<Expr>, Box<Expr>, Box<Expr>),
    Switch(Box<Switch>),
    /// A conversion to this expression's type that needs no check of the class.
    Convert(Box<Expr>),
    Downcast(Box<Expr>),
    InstanceOf(Box<Expr>, ClassId, Option<LocalId>),
    /// `instanceof`, for a value that may be any exception.
    IsException(Box<Expr>, Exception),
    /// The value, after these statements have run. It is used for one Java expression that needs
    /// several steps in Rust.
    After(Vec<Stmt>, Box<Expr>),
    /// A collection that Java does not let the program change freely.
    Restricted(Restriction, Box<Expr>),
    Lambda(Box<Lambda>),
    /// A lambda that is kept as an object.
    Stored(Box<Expr>),
    /// `Object.clone`: a new object of the same class, whose fields refer to the same things.
    ShallowCopy(Box<Expr>),
    /// `getClass().getSimpleName()`
    ClassName(Box<Expr>),
    /// `Object.hashCode`, which is made from the address.
    IdentityHash(Box<Expr>),
    Unported(Gap),
    /// A value that Java evaluates but the port does not need. It becomes a gap if evaluating it
    /// has an effect.
    Unused(Box<Expr>),
    /// An assertion in a test, with its message.
    Assert(Box<Expr>, Option<String>),
    /// `assertThrows`, which gives the exception.
    AssertThrows(Exception, Vec<Stmt>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Restriction {
    ReadOnly,
    /// Its items can be replaced but not added or removed, as in the list of `Arrays.asList`.
    FixedSize,
    /// In Java it is the very collection that has this group and this kind. In the port it is a
    /// copy.
    CopyOf(Group, Lib),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Literal {
    Null,
    /// `new Object()`, or a value of a type that is not ported.
    Object,
    Boolean(bool),
    Integer(i64),
    Floating(f64),
    Char(char),
    Text(String),
}

#[derive(Debug, Clone)]
pub struct Call {
    pub method: MethodId,
    pub receiver: Option<Box<Expr>>,
    /// Whether it is `super.method()`.
    pub is_super: bool,
    pub arguments: Vec<Expr>,
}

#[derive(Debug, Clone)]
pub struct LibraryCall {
    pub row: &'static Row,
    /// The type that the row's slots refer to. It is the receiver's, if there is one.
    pub subject: Ty,
    pub receiver: Option<Box<Expr>>,
    pub arguments: Vec<Expr>,
}

#[derive(Debug, Clone)]
pub struct Assign {
    pub target: Box<Expr>,
    /// For `x += 1`, this is [`ExprKind::Previous`] plus 1.
    pub value: Box<Expr>,
    /// Whether it gives the old value, as `x++` does.
    pub is_postfix: bool,
}

#[derive(Debug, Clone)]
pub struct Lambda {
    pub parameters: Vec<LocalId>,
    pub body: Vec<Stmt>,
    pub result: Ty,
}

#[derive(Debug, Clone)]
pub enum Piece {
    Text(String),
    Value(Expr, Style),
}

/// How `String.format` shows one value.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Style {
    pub width: Option<usize>,
    pub precision: Option<usize>,
    pub is_left: bool,
    pub has_zeros: bool,
    pub has_sign: bool,
    pub has_commas: bool,
    pub notation: Notation,
    /// Whether Java shows this object only after it has evaluated some later arguments.
    pub is_shown_later: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Notation {
    /// As `toString` shows it.
    #[default]
    Text,
    Boolean,
    Integer,
    Fixed,
    LowerHex,
    UpperHex,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UnaryOp {
    Negate,
    /// Both `!` and `~`.
    Not,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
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

impl BinaryOp {
    #[rustfmt::skip]
    pub const ALL: [(Self, &str); 19] = [
        (Self::Add, "+"), (Self::Subtract, "-"), (Self::Multiply, "*"), (Self::Divide, "/"),
        (Self::Remainder, "%"), (Self::ShiftLeft, "<<"), (Self::ShiftRight, ">>"),
        (Self::ShiftRightUnsigned, ">>>"), (Self::BitAnd, "&"), (Self::BitOr, "|"),
        (Self::BitXor, "^"), (Self::And, "&&"), (Self::Or, "||"), (Self::Equal, "=="),
        (Self::NotEqual, "!="), (Self::Less, "<"), (Self::LessOrEqual, "<="), (Self::Greater, ">"),
        (Self::GreaterOrEqual, ">="),
    ];

    pub fn is_comparison(self) -> bool {
        self as usize >= Self::Equal as usize
    }

    pub fn is_shift(self) -> bool {
        matches!(
            self,
            Self::ShiftLeft | Self::ShiftRight | Self::ShiftRightUnsigned
        )
    }
}
