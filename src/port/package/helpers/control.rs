//! `try`, identity, and what stands for the unknown.

/// How the body of a `try` ended, if it threw nothing.
pub enum Exit<T> {
    End,
    Return(T),
    /// A `break` or a `continue`, by its number.
    Jump(usize),
}

/// Runs the body of a `try`, so that a `?` leaves only that.
pub fn attempt<T>(body: impl FnOnce() -> T) -> T {
    body()
}

/// The name of a class without its package, and without the class around it.
pub fn simple_name(full_name: &str) -> &str {
    full_name.rsplit(['.', '$']).next().unwrap_or(full_name)
}

/// Where an object is, which is what Java's `==` compares.
pub fn address<T: ?Sized>(object: &T) -> usize {
    std::ptr::from_ref(object).addr()
}

/// It stands for a type of a library that is not ported.
#[derive(Debug, Clone)]
pub struct Unported;

pub fn not_ported(what: &str) {
    todo!("{what} is not ported");
}
