//! A form is a piece of Java with holes, such as `@int += #small;`. This module reads them.

use super::scope::Scope;
use super::types::Type;

/// What is put into a hole.
#[derive(Clone, Copy)]
pub enum Hole {
    /// `#int` is any expression of that type.
    Value(Type),
    /// `$int` is a variable.
    Variable(Type),
    /// `@int` is something to assign to.
    Place(Type),
    /// `^int` is a new name for a variable that the form's blocks can read. `^void` is a new name
    /// that the blocks never use.
    Fresh(Type),
    /// The name that the last `^` gave.
    It,
    /// The variable that the last `$` gave.
    Same,
    /// A variable that holds an object, other than `this`. javac knows the class of `this`, and
    /// refuses some casts of it.
    Other,
    /// An expression of any type that can be printed.
    Any,
    /// A digit from 1 to 9.
    Digit,
    /// An `int` of at most three digits. Only these are stored, which keeps overflow rare.
    Small,
    /// A valid index of an array.
    Index,
    /// The number of the family.
    Family,
    /// `Hash`, `LinkedHash` or `Tree`, the same in the whole program.
    Order,
    /// A lambda from the first type to the second.
    Lambda(Type, Type),
    Block(Block),
    /// A new label for the form's loop, or nothing.
    Label,
    /// The label of a loop around the form.
    Outer,
    /// A `return` statement.
    Return,
}

/// The kinds of block, which differ in what their statements may do.
#[derive(Clone, Copy)]
pub enum Block {
    Plain,
    Loop,
    /// The body of a loop over a collection. The collection must not change during the loop.
    Visit,
    /// The body of a `try` that catches every unchecked exception.
    Guarded,
}

const WORDS: [(&str, Hole); 20] = [
    ("it", Hole::It),
    ("same", Hole::Same),
    ("other", Hole::Other),
    ("any", Hole::Any),
    ("digit", Hole::Digit),
    ("small", Hole::Small),
    ("index", Hole::Index),
    ("family", Hole::Family),
    ("order", Hole::Order),
    ("test", Hole::Lambda(Type::Int, Type::Bool)),
    ("function", Hole::Lambda(Type::Int, Type::Int)),
    ("namer", Hole::Lambda(Type::Int, Type::Text)),
    ("key", Hole::Lambda(Type::Object, Type::Int)),
    ("block", Hole::Block(Block::Plain)),
    ("loop", Hole::Block(Block::Loop)),
    ("visit", Hole::Block(Block::Visit)),
    ("guarded", Hole::Block(Block::Guarded)),
    ("label", Hole::Label),
    ("outer", Hole::Outer),
    ("return", Hole::Return),
];

impl Hole {
    fn named(sign: char, word: &str) -> Option<Self> {
        let ty = Type::named(word);
        match sign {
            '$' => ty.map(Self::Variable),
            '@' => ty.map(Self::Place),
            '^' => ty.map(Self::Fresh),
            _ => ty.map(Self::Value).or_else(|| {
                let found = WORDS.iter().find(|(known, _)| *known == word);
                found.map(|&(_, hole)| hole)
            }),
        }
    }

    /// Whether `scope` has something to put into it.
    pub fn fits(self, scope: &Scope) -> bool {
        match self {
            Self::Value(ty) => scope.can_make(ty),
            Self::Variable(ty) => scope.variables_of(ty).next().is_some(),
            Self::Place(ty) => scope.assignable(ty).next().is_some(),
            Self::Other => scope.others().next().is_some(),
            Self::Block(_) => scope.nesting > 0,
            Self::Outer => !scope.labels.is_empty(),
            Self::Return => scope.result.is_some(),
            _ => true,
        }
    }
}

/// A part of a form.
pub enum Piece<'a> {
    Java(&'a str),
    Hole(Hole),
}

/// Splits a form. A hole is one of the signs `#$@^`, with all the lower-case letters after it.
pub fn pieces(form: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, sign) in form.char_indices().filter(|it| "#$@^".contains(it.1)) {
        let letters = form[at + 1..].bytes().take_while(u8::is_ascii_lowercase);
        let end = at + 1 + letters.count();
        if end > at + 1 {
            let hole = Hole::named(sign, &form[at + 1..end])
                .unwrap_or_else(|| panic!("`{form}` has an unknown hole"));
            pieces.extend([Piece::Java(&form[start..at]), Piece::Hole(hole)]);
            start = end;
        }
    }
    pieces.push(Piece::Java(&form[start..]));
    pieces
}

/// Whether every hole of `form` can be filled in `scope`.
pub fn fits(form: &str, scope: &Scope) -> bool {
    pieces(form).iter().all(|piece| match piece {
        Piece::Java(_) => true,
        Piece::Hole(hole) => hole.fits(scope),
    })
}
