//! The exceptions that are panics in Rust. The text of such a panic starts with the name of the class.

/// Runs the body of a `try` that catches what the JVM itself throws. Rust panics there.
pub fn catching<T, E: 'static>(
    from_panic: fn(&str, Option<String>) -> Option<E>,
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
        let text = in_java_words(report.split_once('\n').map_or("", |(_, text)| text));
        let (class, message) = match text.split_once(": ") {
            Some((class, message)) => (class, Some(message.to_owned())),
            None => (text.as_str(), None),
        };
        let raised = swap_raised(None).and_then(|error| error.downcast().ok());
        if let Some(error) = raised
            .map(|error| *error)
            .or_else(|| from_panic(class, message))
        {
            return Err(error);
        }
        REPORT.with_borrow_mut(|outer| match outer {
            Some(outer) => *outer = report,
            None => eprintln!("{report}"),
        });
        std::panic::resume_unwind(panic)
    })
}

/// Throws `error` from a function that cannot return it, such as a closure of an iterator.
#[track_caller]
pub fn raise(error: impl std::fmt::Debug + 'static) -> ! {
    let text = format!("{error:?}");
    swap_raised(Some(Box::new(error)));
    panic!("{text}")
}

/// The error that is on its way from `raise` to `catching`.
fn swap_raised(error: Option<Box<dyn std::any::Any>>) -> Option<Box<dyn std::any::Any>> {
    thread_local! {
        static RAISED: std::cell::Cell<Option<Box<dyn std::any::Any>>> = const { std::cell::Cell::new(None) };
    }
    RAISED.replace(error)
}

/// What Java says where Rust itself panics with `text`.
fn in_java_words(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_digit());
    let numbers: Vec<i32> = words
        .filter_map(|word| Some(word.parse::<u64>().ok()? as i32))
        .collect();
    let starts = |start| text.starts_with(start);
    let unknown = |class| format!("{class}: {}", unknown_message(text));
    match numbers[..] {
        [length, index] if starts("index out of bounds") => format!(
            "ArrayIndexOutOfBoundsException: Index {index} out of bounds for length {length}"
        ),
        [index, length] if starts("removal index") => {
            format!("IndexOutOfBoundsException: Index {index} out of bounds for length {length}")
        }
        [index, length] if starts("insertion index") => {
            format!("IndexOutOfBoundsException: Index: {index}, Size: {length}")
        }
        _ if starts("range ") || starts("slice index") => unknown("ArrayIndexOutOfBoundsException"),
        _ if starts("attempt to") && text.ends_with("zero") => {
            "ArithmeticException: / by zero".to_owned()
        }
        _ if starts("called `Option::unwrap()`") => unknown("NullPointerException"),
        _ if starts("capacity overflow") => unknown("NegativeArraySizeException"),
        _ if starts("assertion") => unknown("AssertionError"),
        _ if matches!(text, "ClassCastException" | "NullPointerException") => unknown(text),
        _ => text.to_owned(),
    }
}

/// Stands for a message that the port cannot word as Java does.
pub fn unknown_message(detail: &str) -> String {
    format!("(not Java's words) {detail}")
}

/// `text`, which has the message of an exception in it.
pub fn known<T: std::fmt::Debug>(text: T) -> T {
    if format!("{text:?}").contains("(not Java's words)") {
        todo!("the message that Java gives this exception is not ported");
    }
    text
}

/// The argument of a method that refuses a null.
pub fn not_null<T>(value: Option<T>) -> Option<T> {
    Some(value.expect("NullPointerException"))
}

/// The argument of a method that refuses a null for only some classes of collection.
pub fn perhaps_not_null<T>(value: Option<T>) -> Option<T> {
    value.or_else(|| todo!("whether Java accepts this null depends on the class of the collection"))
}

pub fn capacity(count: i32) -> usize {
    count.try_into().unwrap_or_else(|_| {
        panic!(
            "IllegalArgumentException: {}",
            unknown_message("a negative capacity")
        )
    })
}

/// `index`, if it is inside a list of this `length`. The exception of a list is not that of an array.
fn list_index(index: usize, length: usize, is_array_list: bool) -> usize {
    match index < length {
        true => index,
        false if is_array_list => panic!(
            "IndexOutOfBoundsException: Index {} out of bounds for length {length}",
            index as i32
        ),
        false => todo!("the exception for this bad index depends on the class of the list"),
    }
}

pub fn item<T>(list: &[T], index: usize, is_array_list: bool) -> &T {
    &list[list_index(index, list.len(), is_array_list)]
}

pub fn item_mut<T>(list: &mut [T], index: usize, is_array_list: bool) -> &mut T {
    &mut list[list_index(index, list.len(), is_array_list)]
}

pub fn swap<T>(list: &mut [T], a: usize, b: usize, is_array_list: bool) {
    list.swap(
        list_index(a, list.len(), is_array_list),
        list_index(b, list.len(), is_array_list),
    );
}

/// `remove`, for a list that may not be an `ArrayList`.
pub fn remove_from_other_list<T>(list: &mut Vec<T>, index: usize) -> T {
    list.remove(list_index(index, list.len(), false))
}

/// The first value of a static field. If making it throws, a `catch` in Java gets another class of exception.
pub fn first_value<T>(make: impl FnOnce() -> T) -> T {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(make))
        .unwrap_or_else(|_| todo!("Java throws an ExceptionInInitializerError here"))
}
