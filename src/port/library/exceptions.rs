//! The exceptions of Java's library.

use super::*;

/// Each exception, with its superclass.
#[rustfmt::skip]
const PARENTS: [(&str, &str); 41] = [
    ("InvalidPathException", "IllegalArgumentException"),
    ("ArrayStoreException", "RuntimeException"), ("NegativeArraySizeException", "RuntimeException"),
    ("ConcurrentModificationException", "RuntimeException"), ("ParseException", "Exception"),
    ("EOFException", "IOException"), ("URISyntaxException", "Exception"), ("TimeoutException", "Exception"),
    ("ClassNotFoundException", "Exception"), ("InstantiationException", "Exception"),
    ("Throwable", ""),
    ("Error", "Throwable"),
    ("AssertionError", "Error"),
    ("Exception", "Throwable"),
    ("IOException", "Exception"),
    ("FileNotFoundException", "IOException"),
    ("NoSuchFileException", "IOException"),
    ("UncheckedIOException", "RuntimeException"),
    ("DateTimeException", "RuntimeException"),
    ("DateTimeParseException", "DateTimeException"),
    ("InterruptedException", "Exception"),
    ("CloneNotSupportedException", "Exception"),
    ("IllegalAccessException", "Exception"),
    ("NoSuchFieldException", "Exception"),
    ("OperationNotSupportedException", "Exception"),
    ("RuntimeException", "Exception"),
    ("SecurityException", "RuntimeException"),
    ("InvalidParameterException", "IllegalArgumentException"),
    ("ArithmeticException", "RuntimeException"),
    ("ClassCastException", "RuntimeException"),
    ("EmptyStackException", "RuntimeException"),
    ("IllegalArgumentException", "RuntimeException"),
    ("NumberFormatException", "IllegalArgumentException"),
    ("IllegalStateException", "RuntimeException"),
    ("IndexOutOfBoundsException", "RuntimeException"),
    ("ArrayIndexOutOfBoundsException", "IndexOutOfBoundsException"),
    ("StringIndexOutOfBoundsException", "IndexOutOfBoundsException"),
    ("NoSuchElementException", "RuntimeException"),
    ("InputMismatchException", "NoSuchElementException"),
    ("NullPointerException", "RuntimeException"),
    ("UnsupportedOperationException", "RuntimeException"),
];

/// Each exception that is a panic in Rust, with the words in the templates that can raise it. A template
/// that has the name of an exception raises that too.
#[rustfmt::skip]
const RAISERS: [(&str, &[&str]); 10] = [
    ("ArithmeticException", &["java::floor_", "java::divisor", "java::remainder", "java::modul", "java::power", "java::decimal_quotient", "java::next_prime"]),
    ("ArrayIndexOutOfBoundsException", &["[$", ".swap(", "java::paste", "java::part_mut", "java::copy_of_range"]),
    ("DateTimeException", &["java::date(", "java::day_of_year",  "java::time("]),
    ("IllegalArgumentException", &[
        "with_constant_name", "with_capacity", "java::count", "java::repeat", "java::sub_list", "java::part_mut",
        "java::copy_of_range", "java::without_repeats", "java::random_bits", "_between(", "next_below",
    ]),
    ("IndexOutOfBoundsException", &["$r[$0]", ".swap(", "$r.insert($0, $1)", "$r.remove($0)", "java::sub_list", "java::insert_all", "java::copy_into"]),
    ("InputMismatchException", &["next_number"]),
    ("NegativeArraySizeException", &["with_capacity", "java::copy_of"]),
    ("NoSuchElementException", &["next_number", "next_word", "next_line", "next_item"]),
    ("NumberFormatException", &["java::parse", "java::big_", "java::exact_decimal"]),
    ("StringIndexOutOfBoundsException", &[
        "char_at", "substring", "java::from_code_points", "java::insert(", "java::replace_range", "java::set_length",
    ]),
];

/// The exceptions that the library often throws with no message.
#[rustfmt::skip]
pub const SILENT: [&str; 4] = [
    "EmptyStackException", "InputMismatchException", "NoSuchElementException", "UnsupportedOperationException",
];

/// The helpers that return an exception as an `Err`, by the start of their names.
pub(super) const FAILURES: [(&str, &str); 10] = [
    ("java::read_time", "DateTimeParseException"),
    ("java::read_formatted", "DateTimeParseException"),
    ("java::write_file", "NoSuchFileException"),
    ("java::copy_file", "NoSuchFileException"),
    ("java::delete_file", "NoSuchFileException"),
    ("java::try_parse", "NumberFormatException"),
    ("java::open", "FileNotFoundException"),
    ("java::create_", "FileNotFoundException"),
    ("java::read_file", "NoSuchFileException"),
    ("java::read_date", "DateTimeParseException"),
];

#[rustfmt::skip]
pub(super) const THROWABLE: &[Row] = &[
    row(Reads,   "getMessage",      &[], Maybe(&Text), "$r.message()"),
    row(Outside, "printStackTrace", &[], VOID,         "eprintln!(\"{}\", $r)"),
];

/// The same name, as a `'static` string, if it is that of a known exception.
pub fn find(name: &str) -> Option<&'static str> {
    PARENTS
        .iter()
        .map(|&(known, _)| known)
        .find(|&known| known == name)
}

pub fn is_known(name: &str) -> bool {
    find(name).is_some()
}

pub fn extends(child: &str, ancestor: &str) -> bool {
    let parent = PARENTS.iter().find(|(known, _)| *known == child);
    child == ancestor || parent.is_some_and(|(_, parent)| extends(parent, ancestor))
}

/// The name with its package, as Java prints it.
pub fn full_name(name: &str) -> String {
    let package = match name {
        "IOException" | "FileNotFoundException" | "UncheckedIOException" | "EOFException" => "io",
        "ParseException" => "text",
        "URISyntaxException" => "net",
        "TimeoutException" => "util.concurrent",
        "ConcurrentModificationException" => "util",
        "NoSuchFileException" => "nio.file",
        "DateTimeException" => "time",
        "DateTimeParseException" => "time.format",
        "EmptyStackException" | "NoSuchElementException" | "InputMismatchException" => "util",
        "InvalidParameterException" => "security",
        "OperationNotSupportedException" => return format!("javax.naming.{name}"),
        _ => "lang",
    };
    format!("java.{package}.{name}")
}

impl Row {
    /// The exceptions that are panics of its Rust.
    pub fn panics(&self) -> impl Iterator<Item = &'static str> {
        let texts = self.rust.split('"').skip(1).step_by(2);
        let named = texts.filter_map(|text| find(text.split(':').next()?));
        let raised = RAISERS
            .iter()
            .filter(|(_, words)| words.iter().any(|word| self.rust.contains(word)));
        // A set and a map have `insert` and `remove` too, but they take no position.
        let is_possible = |name: &&str| {
            *name != "IndexOutOfBoundsException"
                || self
                    .parameters
                    .iter()
                    .any(|slot| matches!(*slot, Position | INT))
        };
        named.chain(raised.map(|&(name, _)| name).filter(is_possible))
    }
}
