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

/// Runs the body of a `try` that catches what the JVM itself throws. Rust panics there.
pub fn catching<T, E>(
    from_panic: fn(&str) -> Option<E>,
    body: impl FnOnce() -> Result<T, E>,
) -> Result<T, E> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        let owned = panic.downcast_ref::<String>().map(String::as_str);
        let text = owned.or(panic.downcast_ref().copied()).unwrap_or_default();
        let is_ours = ["not yet implemented", "assertion", "expected"]
            .iter()
            .any(|start| text.starts_with(start));
        match from_panic(text) {
            Some(error) if !is_ours => Err(error),
            _ => std::panic::resume_unwind(panic),
        }
    })
}

/// The message that Java's exception has where Rust panics with `text`.
pub fn message_of(text: &str) -> String {
    let bounds = text.strip_prefix("index out of bounds: the len is ");
    if let Some((length, index)) = bounds.and_then(|rest| rest.split_once(" but the index is ")) {
        let index = index.parse::<u64>().unwrap_or_default() as i32;
        format!("Index {index} out of bounds for length {length}")
    } else if let Some((_, message)) = text.split_once("Exception: ") {
        message.replace("String Index", "String index")
    } else if text.ends_with("zero") {
        "/ by zero".to_owned()
    } else {
        text.to_owned()
    }
}

/// Where an object is, which is what Java's `==` compares.
pub fn address<T: ?Sized>(object: &T) -> usize {
    std::ptr::from_ref(object).addr()
}

/// It stands for a type of a library that is not ported.
#[derive(Debug, Clone)]
pub struct Unported;
