//! The Java that does not become Rust.

use super::{Origin, Topic};

/// Something that could not be ported.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Gap {
    pub reason: String,
    pub topic: Topic,
}

/// Java that needs no Rust, and the reason for that.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Omission {
    pub origin: Origin,
    pub reason: &'static str,
}

/// The gap for a type or a method of a library. It names the section that is nearest in subject.
pub fn unknown(what: impl std::fmt::Display) -> Gap {
    let what = what.to_string();
    let topic = match what
        .trim_start_matches("new ")
        .split(['.', '<', '('])
        .next()
    {
        _ if what.ends_with(".clone") => Topic::Copies,
        Some("Object") => Topic::Casts,
        Some("List" | "Collection" | "Iterator") => Topic::Lists,
        Some("Map" | "Set" | "TreeMap" | "TreeSet") => Topic::Maps,
        Some("Stream" | "Collectors") => Topic::Streams,
        Some("Comparator") => Topic::Sorting,
        Some("@ParameterizedTest" | "@RepeatedTest") => Topic::Fixtures,
        _ => Topic::Libraries,
    };
    topic.gap(format!("`{what}` is from a library, and is not ported"))
}
