//! Reading and writing text, and the other methods that reach outside the program.

use super::*;

const IN: Slot = Object(Lib::Input);
const OUT: Slot = Object(Lib::Output);

#[rustfmt::skip]
pub(super) const INPUT: &[Row] = &[
    row(Outside, "next",          &[], Text,         "$r.next_word()"),
    row(Outside, "nextLine",      &[], Text,         "$r.next_line()"),
    row(Outside, "readLine",      &[], Maybe(&Text), "$r.read_line()"),
    row(Outside, "nextInt",       &[], INT,          "$r.next_number::<i32>()"),
    row(Outside, "nextLong",      &[], LONG,         "$r.next_number::<i64>()"),
    row(Outside, "nextFloat",     &[], FLOAT,        "$r.next_number::<f32>()"),
    row(Outside, "nextDouble",    &[], DOUBLE,       "$r.next_number::<f64>()"),
    row(Outside, "hasNext",       &[], BOOL,         "$r.peek_word().is_some()"),
    row(Outside, "hasNextInt",    &[], BOOL,         "$r.peek_number::<i32>().is_some()"),
    row(Outside, "hasNextLong",   &[], BOOL,         "$r.peek_number::<i64>().is_some()"),
    row(Outside, "hasNextDouble", &[], BOOL,         "$r.peek_number::<f64>().is_some()"),
    row(Outside, "hasNextLine",   &[], BOOL,         "$r.has_line()"),
    row(Outside, "close",         &[], VOID,         "$r.close()"),
    row(Outside, "lines",         &[], New(Lib::Stream, &[Text]), "java::lines(&$r.rest()).into_iter()"),
    row(Outside, "readAllBytes",  &[], IN,           "java::Input::of(&$r.rest())"),
    row(Outside, "useDelimiter",  &[Text], IN,       "java::use_delimiter(&$p, $0)"),
];

#[rustfmt::skip]
pub(super) const OUTPUT: &[Row] = &[
    row(Outside, "print",    &[Shown], VOID, "$r.print($0)"),
    row(Outside, "println",  &[Shown], VOID, "$r.println($0)"),
    row(Outside, "println",  &[],      VOID, "$r.println(\"\")"),
    row(Outside, "append",   &[Text],  VOID, "$r.print($0)"),
    row(Outside, "write",    &[Text],  VOID, "$r.print($0)"),
    row(Outside, "write",    &[IN],    VOID, "$r.print(&$0.rest())"),
    row(Outside, "toString", &[],      Text, "$r.text()"),
    row(Outside, "reset",    &[],      VOID, "$r.reset()"),
    row(Outside, "newLine",  &[],      VOID, "$r.println(\"\")"),
    row(Outside, "flush",    &[],      VOID, "$r.flush()"),
    row(Outside, "close",    &[],      VOID, "$r.close()"),
];

/// Each row has the name of the class that it constructs.
#[rustfmt::skip]
pub(super) const CONSTRUCTORS: &[Row] = &[
    row(Reads, "Scanner",               &[Text],      Receiver, "java::Input::of($0)"),
    row(Reads, "Scanner",               &[IN],        Receiver, "$0"),
    row(Reads, "StringReader",          &[Text],      Receiver, "java::Input::of($0)"),
    row(Reads, "ByteArrayInputStream",  &[IN],        Receiver, "$0"),
    row(Reads, "InputStreamReader",     &[IN],        Receiver, "$0"),
    row(Reads, "BufferedReader",        &[IN],        Receiver, "$0"),
    row(Reads, "ByteArrayOutputStream", &[],          Receiver, "java::Output::in_memory()"),
    row(Reads, "StringWriter",          &[],          Receiver, "java::Output::string_writer()"),
    row(Reads, "PrintStream",           &[OUT],       Receiver, "java::Output::onto($0)"),
    row(Reads, "PrintStream",           &[OUT, BOOL], Receiver, "java::Output::onto($0)"),
    row(Reads, "PrintWriter",           &[OUT],       Receiver, "java::Output::print_writer($0)"),
    row(Reads, "BufferedWriter",        &[OUT],       Receiver, "java::Output::buffered($0)"),
    row(Reads, "OutputStreamWriter",    &[OUT],       Receiver, "java::Output::buffered($0)"),
    row(Reads, "Formatter",             &[],          Receiver, "java::Output::string_writer()"),
];

#[rustfmt::skip]
pub(super) const SYSTEM: &[Row] = &[
    row(Reads,   ".in",           &[],    IN,   "java::Input::standard()"),
    row(Reads,   ".out",          &[],    OUT,  "java::Output::standard()"),
    row(Reads,   ".err",          &[],    OUT,  "java::Output::standard_error()"),
    row(Outside, "setIn",         &[IN],  VOID, "$0.make_standard()"),
    row(Outside, "setOut",        &[OUT], VOID, "$0.make_standard()"),
    row(Outside, "setErr",        &[OUT], VOID, "$0.make_standard_error()"),
    row(Outside, "exit",          &[INT], VOID, "std::process::exit($0)"),
    row(Reads,   "lineSeparator", &[],    Text, "\"\\n\".to_owned()"),
    row(Outside, "nanoTime",      &[],    LONG, "java::clock().as_nanos() as i64"),
    row(Outside, "currentTimeMillis", &[], LONG, "java::clock().as_millis() as i64"),
];

#[rustfmt::skip]
pub(super) const THREAD: &[Row] = &[
    row(Outside, "sleep", &[LONG], VOID, "std::thread::sleep(std::time::Duration::from_millis($0 as u64))"),
];

/// What a supplied class calls where it does less than Java's class, or what Java cannot say.
#[rustfmt::skip]
pub(super) const PORT: &[Row] = &[
    row(Outside, "stop",        &[Text],             VOID, "java::not_ported($0)"),
    row(Reads,   "halfToEven",  &[DOUBLE, Position], Text, "java::half_to_even($0, $1)"),
];
