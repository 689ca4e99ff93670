//! The few facts about Java's own library that are built in, because the library is never read.

use std::sync::LazyLock;

pub static JAVA_LANG: LazyLock<[String; 2]> = LazyLock::new(|| ["java", "lang"].map(str::to_owned));

/// Member types of the library whose names are common in courseworks too, each with the classes
/// from which it is inherited. Inside `class Worker extends Thread`, `State` means `Thread.State`
/// and not the project's own `State`.
const MEMBERS: [(&str, &[&str]); 5] = [
    (
        "Entry",
        &[
            "AbstractMap",
            "ConcurrentHashMap",
            "EnumMap",
            "HashMap",
            "Hashtable",
            "LinkedHashMap",
            "Map",
            "NavigableMap",
            "Properties",
            "SortedMap",
            "TreeMap",
            "WeakHashMap",
        ],
    ),
    ("State", &["Thread", "Task", "Service"]),
    (
        "Type",
        &["Dialog", "Frame", "JDialog", "JFrame", "JWindow", "Window"],
    ),
    ("Parameters", &["Application"]),
    ("Builder", &["Calendar", "GregorianCalendar"]),
];

pub fn member_names<'a>() -> impl Iterator<Item = &'a str> {
    MEMBERS.iter().map(|&(member, _)| member)
}

pub fn has_member(class: &str, name: &str) -> bool {
    MEMBERS
        .iter()
        .any(|(member, owners)| *member == name && owners.contains(&class))
}
