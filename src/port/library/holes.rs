//! What each `$name` in the template of a row stands for.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hole {
    /// `$0`, `$1` and so on.
    Argument(usize),
    /// `$not0`: the opposite of that argument, which is a test.
    Negated(usize),
    /// `$r`: the receiver, before a dot.
    Receiver,
    /// `$p`: the receiver, as a place.
    Place,
    /// `$t`: the receiver, as a `&str`.
    Text,
    /// `$v`: the receiver, as a value.
    Value,
    /// `$e`: the type of the receiver.
    Type,
    /// `$new`: an empty collection of the result's type.
    Empty,

    /// `$order`: a function that compares two items.
    Order,
}

impl Hole {
    /// Panics if there is no such hole. A test looks up every hole of every row.
    pub fn named(name: &str) -> Self {
        let position = |digits: &str| digits.parse().expect("the hole has a known name");
        match name {
            "r" => Self::Receiver,
            "p" => Self::Place,
            "t" => Self::Text,
            "v" => Self::Value,
            "e" => Self::Type,
            "new" => Self::Empty,

            "order" => Self::Order,
            _ => match name.strip_prefix("not") {
                Some(digits) => Self::Negated(position(digits)),
                None => Self::Argument(position(name)),
            },
        }
    }
}
