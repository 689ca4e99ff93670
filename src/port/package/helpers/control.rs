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
    thread_local! {
        /// What Rust would have printed for a panic, while that may still be caught.
        static REPORT: std::cell::RefCell<Option<String>> = const { std::cell::RefCell::new(None) };
    }
    static HOOK: std::sync::Once = std::sync::Once::new();
    HOOK.call_once(|| {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            REPORT.with_borrow_mut(|report| match report {
                Some(report) => *report = panic.to_string(),
                None => usual(panic),
            })
        }));
    });

    let outer = REPORT.replace(Some(String::new()));
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(body));
    let report = REPORT.replace(outer).unwrap_or_default();
    outcome.unwrap_or_else(|panic| {
        let text = report.split_once('\n').map_or("", |(_, text)| text);
        let is_ours = ["not yet implemented", "assertion", "expected"]
            .iter()
            .any(|start| text.starts_with(start));
        if let Some(error) = from_panic(text).filter(|_| !is_ours) {
            return Err(error);
        }
        REPORT.with_borrow_mut(|outer| match outer {
            Some(outer) => *outer = report,
            None => eprintln!("{report}"),
        });
        std::panic::resume_unwind(panic)
    })
}

/// The message that Java's exception has where Rust panics with `text`.
pub fn message_of(text: &str) -> String {
    let words = text.split(|it: char| !it.is_ascii_digit());
    let numbers: Vec<i32> = words
        .filter_map(|word| Some(word.parse::<u64>().ok()? as i32))
        .collect();
    if let (true, [length, index]) = (text.starts_with("index out of bounds"), &numbers[..]) {
        format!("Index {index} out of bounds for length {length}")
    } else if let (true, [index, length]) = (text.starts_with("removal index"), &numbers[..]) {
        format!("Index {index} out of bounds for length {length}")
    } else if let (true, [index, length]) = (text.starts_with("insertion index"), &numbers[..]) {
        format!("Index: {index}, Size: {length}")
    } else if let Some((_, message)) = text.split_once("Exception: ") {
        message.replace("String Index", "String index")
    } else if text.ends_with("zero") {
        "/ by zero".to_owned()
    } else {
        text.to_owned()
    }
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
