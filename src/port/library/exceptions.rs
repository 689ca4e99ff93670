//! The exceptions of Java's library.

use super::*;

/// Each exception, with its superclass.
#[rustfmt::skip]
const PARENTS: [(&str, &str); 31] = [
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

/// The exceptions that the JVM or the library throw by themselves. In the port they are panics, and
/// each is recognised by the words that are given here for its message.
#[rustfmt::skip]
pub const PANICS: [(&str, &str); 12] = [
    ("DateTimeException", "DateTimeException"),
    ("IllegalArgumentException", "No enum constant"),
    ("NumberFormatException", "NumberFormatException"),
    ("ClassCastException", "ClassCastException"),
    ("EmptyStackException", "EmptyStackException"),
    ("InputMismatchException", "InputMismatchException"),
    ("NoSuchElementException", "NoSuchElementException"),
    ("StringIndexOutOfBoundsException", "StringIndexOutOfBoundsException"),
    ("UnsupportedOperationException", "UnsupportedOperationException"),
    // These common words are tried last, because the messages above can quote any text of the
    // user's.
    ("ArithmeticException", "zero"),
    ("ArrayIndexOutOfBoundsException", "index"),
    ("NullPointerException", "`None` value"),
];

/// The helpers that return an exception as an `Err`, by the start of their names.
pub(super) const FAILURES: [(&str, &str); 5] = [
    ("java::try_parse", "NumberFormatException"),
    ("java::open", "FileNotFoundException"),
    ("java::create_", "FileNotFoundException"),
    ("java::read_file", "NoSuchFileException"),
    ("java::read_date", "DateTimeParseException"),
];

#[rustfmt::skip]
pub(super) const THROWABLE: &[Row] = &[
    row(Reads,   "getMessage",      &[], Maybe(&Text), "$r.message()"),
    row(Reads,   "toString",        &[], Text,         "$r.to_string()"),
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
        "IOException" | "FileNotFoundException" | "UncheckedIOException" => "io",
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
