//! Which tables belong to which class of Java's library.

use super::*;
use super::{big_numbers, navigation};
use crate::port::ir::Ordering;

/// The type or the class to which the methods of a table belong.
#[derive(Debug, Clone, Copy)]
pub enum Owner<'a> {
    Text,
    Thrown,
    Enum,
    Library(Lib),
    /// The static methods and fields of this class.
    Static(&'a str),
    /// The static methods of this class that work on their first argument.
    Utility(&'a str),
}

/// The overloads of a method, the most specific first.
pub fn rows(owner: Owner<'_>, name: &str) -> impl Iterator<Item = &'static Row> {
    let tables: &[&[Row]] = match owner {
        Owner::Text => &[strings::STRING, patterns::STRING],
        Owner::Thrown => &[exceptions::THROWABLE],
        Owner::Enum => &[strings::ENUM],
        Owner::Library(Lib::Array) => &[collections::ARRAY],
        Owner::Library(Lib::List) => {
            &[collections::LIST, collections::BAG, collections::COLLECTION]
        }
        Owner::Library(Lib::Stack) => &[
            collections::STACK,
            collections::LIST,
            collections::BAG,
            collections::COLLECTION,
        ],
        Owner::Library(Lib::Collection) => &[collections::BAG, collections::COLLECTION],
        Owner::Library(Lib::Queue) => &[
            collections::DEQUE,
            collections::BAG,
            collections::COLLECTION,
        ],
        Owner::Library(Lib::LinkedList) => &[
            collections::DEQUE,
            collections::LIST,
            collections::BAG,
            collections::COLLECTION,
        ],
        Owner::Library(Lib::Set) => &[collections::SET, collections::COLLECTION, navigation::SET],
        Owner::Library(Lib::Map) => &[collections::MAP, navigation::MAP],
        Owner::Library(Lib::Entry) => &[collections::ENTRY],
        Owner::Library(Lib::Builder) => &[strings::BUILDER],
        Owner::Library(Lib::Iterator) => &[streams::ITERATOR],
        Owner::Library(Lib::Stream) => &[streams::STREAM],
        Owner::Library(Lib::Optional) => &[streams::OPTIONAL],
        Owner::Library(Lib::Function) => &[streams::FUNCTION],
        Owner::Library(Lib::Input) => &[input_output::INPUT],
        Owner::Library(Lib::Output) => &[input_output::OUTPUT],
        Owner::Library(Lib::Random) => &[numbers::RANDOM],
        Owner::Library(Lib::File) => &[files::FILE_METHODS],
        Owner::Library(Lib::Path) => &[files::PATH_METHODS],
        Owner::Library(Lib::Date) => &[dates::DATE, dates::CALENDAR, dates::ORDER],
        Owner::Library(Lib::Time) => &[
            dates::TIME_OF_DAY,
            dates::CLOCK,
            dates::SHIFTS,
            dates::ORDER,
        ],
        Owner::Library(Lib::DateTime) => &[
            dates::DATE_TIME,
            dates::CALENDAR,
            dates::CLOCK,
            dates::SHIFTS,
            dates::ORDER,
        ],
        Owner::Library(Lib::Instant) => &[dates::INSTANT_METHODS, dates::SHIFTS, dates::ORDER],
        Owner::Library(Lib::Duration) => &[dates::DURATION_METHODS, dates::SHIFTS],
        Owner::Library(Lib::BigInteger) => &[big_numbers::INTEGER],
        Owner::Library(Lib::BigDecimal) => &[big_numbers::DECIMAL_METHODS],
        Owner::Library(Lib::Class) => &[collections::CLASS],
        Owner::Library(Lib::DateFormat | Lib::RoundingMode) => &[],
        Owner::Library(Lib::Period) => &[dates::PERIOD],
        Owner::Library(Lib::Pattern) => &[patterns::PATTERN],
        Owner::Library(Lib::Matcher) => &[patterns::MATCHER],
        Owner::Static("Math" | "StrictMath") => &[numbers::MATH],
        Owner::Static("Integer") => &[numbers::INTEGER],
        Owner::Static("Long") => &[numbers::LONG_CLASS],
        Owner::Static("Double") => &[numbers::DOUBLE_CLASS],
        Owner::Static("Float") => &[numbers::FLOAT_CLASS],
        Owner::Static("Boolean") => &[numbers::BOOLEAN],
        Owner::Static("Character") => &[strings::CHARACTER],
        Owner::Static("String") => &[strings::STRING_CLASS],
        Owner::Static("System") => &[input_output::SYSTEM],
        Owner::Static("SuppliedClass") => &[input_output::PORT],
        Owner::Static("Thread") => &[input_output::THREAD],
        Owner::Static("Pattern") => &[patterns::PATTERN_CLASS],
        Owner::Static("Path" | "Paths") => &[files::PATH_CLASS],
        Owner::Static("Files") => &[files::FILES],
        Owner::Static("Period") => &[dates::PERIOD_CLASS],
        Owner::Static("LocalDate") => &[dates::DATE_CLASS],
        Owner::Static("LocalTime") => &[dates::TIME_CLASS],
        Owner::Static("LocalDateTime") => &[dates::DATE_TIME_CLASS],
        Owner::Static("Instant") => &[dates::INSTANT_CLASS],
        Owner::Static("Duration") => &[dates::DURATION_CLASS],
        Owner::Static("DateTimeFormatter") => &[dates::FORMAT_CLASS],
        Owner::Static("BigInteger") => &[big_numbers::INTEGER_CLASS],
        Owner::Static("BigDecimal") => &[big_numbers::DECIMAL_CLASS],
        Owner::Static("RoundingMode") => &[big_numbers::MODES],
        Owner::Static("ThreadLocalRandom" | "RandomGenerator") => &[numbers::GENERATORS],
        Owner::Static("LongStream") => &[streams::LONG_STREAM],
        Owner::Static("Short") => &[numbers::SHORT_CLASS],
        Owner::Static("Byte") => &[numbers::BYTE_CLASS],
        Owner::Static("IntStream") => &[streams::INT_STREAM],
        Owner::Static("new") => &[
            collections::CONSTRUCTORS,
            input_output::CONSTRUCTORS,
            files::CONSTRUCTORS,
            big_numbers::CONSTRUCTORS,
            numbers::TRIED,
            strings::FORMAT,
        ],
        Owner::Utility("Arrays" | "Collections") => &[collections::UTILITIES],
        Owner::Utility("Assertions") => &[collections::ASSERTIONS],
        Owner::Static(_) | Owner::Utility(_) => &[],
    };
    tables
        .iter()
        .copied()
        .flatten()
        .filter(move |row| row.name == name)
}

/// The counterpart of a library's type, with the order that it keeps if it is a set or a map.
pub fn type_named(name: &str) -> Option<(Lib, Option<Ordering>)> {
    Some(match name {
        "List" | "ArrayList" | "Vector" => (Lib::List, None),
        "Collection" | "Iterable" => (Lib::Collection, None),
        "Stack" => (Lib::Stack, None),
        "Queue" | "Deque" | "ArrayDeque" => (Lib::Queue, None),
        "LinkedList" => (Lib::LinkedList, None),
        "BlockingQueue" | "LinkedBlockingQueue" | "ConcurrentLinkedQueue" => (Lib::Queue, None),
        "PriorityQueue" => (Lib::Queue, Some(Ordering::Sorted)),
        "CopyOnWriteArrayList" => (Lib::List, None),
        "ConcurrentHashMap" | "Hashtable" => (Lib::Map, Some(Ordering::Unknown)),
        "Set" | "SortedSet" | "NavigableSet" => (Lib::Set, None),
        "HashSet" => (Lib::Set, Some(Ordering::Hash)),
        "LinkedHashSet" => (Lib::Set, Some(Ordering::Insertion)),
        "TreeSet" | "EnumSet" => (Lib::Set, Some(Ordering::Sorted)),
        "Map" | "SortedMap" | "NavigableMap" | "ConcurrentMap" => (Lib::Map, None),
        "HashMap" => (Lib::Map, Some(Ordering::Hash)),
        "LinkedHashMap" => (Lib::Map, Some(Ordering::Insertion)),
        "TreeMap" | "EnumMap" => (Lib::Map, Some(Ordering::Sorted)),
        "Entry" | "SimpleEntry" | "SimpleImmutableEntry" => (Lib::Entry, None),
        "StringBuilder" | "StringBuffer" => (Lib::Builder, None),
        "Iterator" => (Lib::Iterator, None),
        "Optional" => (Lib::Optional, None),
        "Stream" => (Lib::Stream, None),
        "Scanner" | "InputStream" | "ByteArrayInputStream" | "InputStreamReader" => {
            (Lib::Input, None)
        }
        "Readable" | "Reader" | "BufferedReader" | "StringReader" => (Lib::Input, None),
        "PrintStream" | "OutputStream" | "ByteArrayOutputStream" | "StringWriter" => {
            (Lib::Output, None)
        }
        "FileReader" | "FileInputStream" => (Lib::Input, None),
        "Writer" | "PrintWriter" | "BufferedWriter" | "OutputStreamWriter" => (Lib::Output, None),
        "FileWriter" | "FileOutputStream" | "Formatter" => (Lib::Output, None),
        // The port has a `URL` or a `URI` only for a resource.
        "File" | "URL" => (Lib::File, None),
        "Path" | "URI" => (Lib::Path, None),
        "LocalDate" => (Lib::Date, None),
        "Period" => (Lib::Period, None),
        "Pattern" => (Lib::Pattern, None),
        "Matcher" => (Lib::Matcher, None),
        "Random" | "RandomGenerator" | "ThreadLocalRandom" | "SecureRandom" => (Lib::Random, None),
        "LocalTime" => (Lib::Time, None),
        "LocalDateTime" => (Lib::DateTime, None),
        "Instant" => (Lib::Instant, None),
        "Duration" => (Lib::Duration, None),
        "DateTimeFormatter" => (Lib::DateFormat, None),
        "BigInteger" => (Lib::BigInteger, None),
        "BigDecimal" => (Lib::BigDecimal, None),
        "RoundingMode" => (Lib::RoundingMode, None),
        _ => return None,
    })
}
