//! Java's library as tables: what each method takes and gives, and the Rust that stands for it.

mod big_numbers;
mod collections;
mod dates;
mod deques;
pub mod exceptions;
mod files;
mod holes;
mod input_output;
mod navigation;
mod numbers;
mod patterns;
mod streams;
mod strings;
pub mod sugar;
mod tables;
#[cfg(test)]
mod tests;

use super::ir::{Exception, Lib, Primitive};
pub use holes::Hole;
pub use tables::{Owner, rows, type_named};

/// One method of Java's library.
#[derive(Debug)]
pub struct Row {
    pub name: &'static str,
    pub parameters: &'static [Slot],
    pub result: Slot,
    pub effect: Effect,
    /// The Rust code, as a template with a `$name` for each [`Hole`].
    pub rust: &'static str,
}

impl Row {
    /// The template to use when the last argument can be null or can return null, if that needs a
    /// different one.
    pub fn rust_with_null(&self, subject: Option<Lib>) -> Option<&'static str> {
        match self.name {
            "Parse" if self.result == INT => Some("java::try_parse_optional::<i32>($0)"),
            "Parse" if self.result == LONG => Some("java::try_parse_optional::<i64>($0)"),
            "equalsIgnoreCase" => Some("java::maybe_equals_ignoring_case($t, $0)"),
            _ if subject != Some(Lib::Optional) => None,
            "map" => Some("$r.and_then($0)"),
            "orElse" => Some("$r.or($0)"),
            "orElseGet" => Some("$r.or_else($0)"),
            _ => None,
        }
    }

    /// The exception that it gives as an `Err`, with the message as the error of its template.
    pub fn failure(&self) -> Option<Exception> {
        let (_, name) = exceptions::FAILURES
            .iter()
            .find(|(start, _)| self.rust.starts_with(start))?;
        Some(Exception::Library(name))
    }

    /// Whether it names a file, or opens one.
    pub fn uses_a_file(&self) -> bool {
        let tables = [files::CONSTRUCTORS, files::PATH_CLASS];
        tables
            .into_iter()
            .flatten()
            .any(|row| row.rust == self.rust)
    }

    pub fn changes(&self) -> bool {
        self.effect == Changes
    }

    /// Whether it changes a list, but not its size. In Rust it is a method of a slice.
    pub fn keeps_size(&self) -> bool {
        matches!(
            self.name,
            "copy"
                | "fill"
                | "replaceAll"
                | "reverse"
                | "rotate"
                | "set"
                | "shuffle"
                | "sort"
                | "swap"
        )
    }

    /// Whether it changes a `StringBuilder` and gives the same one back.
    pub fn is_chain_link(&self) -> bool {
        self.result == Receiver && self.changes()
    }

    /// Whether its result is an item that stays inside the receiver.
    pub fn gives_an_item(&self) -> bool {
        matches!(self.result, Place(_) | Found(_))
    }

    /// Whether it uses `equals` on the items of its receiver.
    pub fn compares_items(&self) -> bool {
        self.parameters.contains(&Sought)
            || matches!(
                self.name,
                "containsAll"
                    | "disjoint"
                    | "distinct"
                    | "indexOfSubList"
                    | "isDistinct"
                    | "Unrepeated"
                    | "removeAll"
                    | "retainAll"
            )
    }
}

/// What a method does with its receiver.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Reads,
    /// It makes a second reference to the items, and depends on their order.
    Copies,
    Changes,
    /// It consumes the receiver, as a step of a stream does.
    Consumes,
    /// It reads or changes something outside the program.
    Outside,
}

/// The type of a parameter or a result, and how it is passed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// A primitive.
    Is(Primitive),
    /// A `&str` as a parameter, and a `String` as a result.
    Text,

    /// Like `Text`, where Java accepts a null or takes it for a bad number.
    MaybeText,
    /// Any value, as the `&str` that Java would print for it.
    Shown,
    /// An `int` that Rust needs as a `usize`.
    Position,
    /// The receiver's first type argument, by value.
    Item,
    /// Like `Item`, but by reference, to be compared with the items.
    Sought,
    /// The receiver's second type argument, by value.
    Value,
    /// Like `Value`, but by reference, to be compared with the values.
    SoughtValue,
    /// As a result, a place inside the receiver that holds the inner slot's type.
    Place(&'static Slot),
    /// As a result, a reference into the receiver, or `None` for null.
    Found(&'static Slot),
    /// The inner slot's type, or null.
    Maybe(&'static Slot),
    /// The inner slot's type, which is never null here.
    Present(&'static Slot),
    /// A default value, as for `orElse`. It has the type of an item, but may be null even if no
    /// item can be. `Mapped` then refers to its type.
    Fallback,
    /// Any collection of items, as an iterator over copies of them.
    Items,
    /// A map, or a list of entries, as an iterator over copies of its pairs.
    Entries,
    /// An object of the library that has no type arguments.
    Object(Lib),
    /// A function that is kept as an object. The last slot is its result.
    Function(&'static [Slot]),
    /// The inner slot's type, or its box if that is a primitive.
    Boxed(&'static Slot),
    /// A new collection of the given kind, with these type arguments.
    New(Lib, &'static [Slot]),
    /// Java's live view of the receiver as a list. The port makes a copy.
    View(&'static Slot),
    /// The receiver's own type.
    Receiver,
    /// A closure. The last slot is its result, and the others are its parameters, which it takes by
    /// value.
    Closure(&'static [Slot]),
    /// A closure that tests a reference to an item.
    Test,
    /// A closure that orders references to two items.
    Comparator,
    /// A closure that makes a map's value from a reference to its key.
    FromKey,
    /// The type that the last closure among the arguments returns.
    Mapped,
    /// The type that the first closure among the arguments returns.
    FirstMapped,
    /// The initial capacity of a collection.
    Capacity,
}

impl Slot {
    /// Whether the argument is a collection whose contents are read.
    pub fn is_collection(self) -> bool {
        matches!(self, Items | Entries | New(..))
    }

    /// Whether the argument is only compared with the contents.
    pub fn is_sought(self) -> bool {
        matches!(self, Sought | SoughtValue)
    }
}

use Effect::*;
use Slot::*;

const VOID: Slot = Is(Primitive::Void);
const BOOL: Slot = Is(Primitive::Boolean);
const CHAR: Slot = Is(Primitive::Char);
const INT: Slot = Is(Primitive::Int);
const LONG: Slot = Is(Primitive::Long);
const FLOAT: Slot = Is(Primitive::Float);
const DOUBLE: Slot = Is(Primitive::Double);

const fn row(
    effect: Effect,
    name: &'static str,
    parameters: &'static [Slot],
    result: Slot,
    rust: &'static str,
) -> Row {
    Row {
        name,
        parameters,
        result,
        effect,
        rust,
    }
}

/// Each primitive, with the class that boxes it.
const BOXES: [(Primitive, &str); 8] = [
    (Primitive::Boolean, "Boolean"),
    (Primitive::Byte, "Byte"),
    (Primitive::Short, "Short"),
    (Primitive::Char, "Character"),
    (Primitive::Int, "Integer"),
    (Primitive::Long, "Long"),
    (Primitive::Float, "Float"),
    (Primitive::Double, "Double"),
];

/// The primitive that a class such as `Integer` boxes.
pub fn unboxed(name: &str) -> Option<Primitive> {
    let mut boxes = BOXES.into_iter();
    boxes.find_map(|(primitive, class)| (class == name).then_some(primitive))
}

/// The class that boxes `primitive`.
pub fn boxed(primitive: Primitive) -> &'static str {
    let found = BOXES.into_iter().find(|&(it, _)| it == primitive);
    found.map_or("Void", |(_, class)| class)
}

/// The method of a functional interface, with its parameters and then its result. `Item` is the
/// interface's first type argument, `Value` its second, and `Mapped` its third.
#[rustfmt::skip]
pub fn function_named(name: &str) -> Option<(&'static str, &'static [Slot])> {
    Some(match name {
        "Runnable"          => ("run",        &[VOID]),
        "Executable"        => ("execute",    &[VOID]),
        "Supplier"          => ("get",        &[Item]),
        "BooleanSupplier"   => ("getAsBoolean", &[BOOL]),
        "IntSupplier"       => ("getAsInt",   &[INT]),
        "DoubleSupplier"    => ("getAsDouble", &[DOUBLE]),
        "IntConsumer"       => ("accept",     &[INT, VOID]),
        "IntFunction"       => ("apply",      &[INT, Item]),
        "ToDoubleFunction"  => ("applyAsDouble", &[Item, DOUBLE]),
        "DoubleUnaryOperator"  => ("applyAsDouble", &[DOUBLE, DOUBLE]),
        "DoubleBinaryOperator" => ("applyAsDouble", &[DOUBLE, DOUBLE, DOUBLE]),
        "Consumer"          => ("accept",     &[Item, VOID]),
        "BiConsumer"        => ("accept",     &[Item, Value, VOID]),
        "Predicate"         => ("test",       &[Item, BOOL]),
        "IntPredicate"      => ("test",       &[INT, BOOL]),
        "BiPredicate"       => ("test",       &[Item, Value, BOOL]),
        "Function"          => ("apply",      &[Item, Value]),
        "BiFunction"        => ("apply",      &[Item, Value, Mapped]),
        "UnaryOperator"     => ("apply",      &[Item, Item]),
        "BinaryOperator"    => ("apply",      &[Item, Item, Item]),
        "IntUnaryOperator"  => ("applyAsInt", &[INT, INT]),
        "IntBinaryOperator" => ("applyAsInt", &[INT, INT, INT]),
        "ToIntFunction"     => ("applyAsInt", &[Item, INT]),
        "Comparator"        => ("compare",    &[Item, Item, INT]),
        _ => return None,
    })
}
