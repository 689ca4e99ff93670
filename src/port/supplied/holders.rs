//! Writes the Java for the interface that stands for `Object`, with a holder for each type that is used as one.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::port::ir::{ANY_OBJECT, Kind, Lib, Ty, World};
use crate::port::library;

/// How `ty` is written where nothing is imported. It is `None` if such a value cannot be held.
pub fn spelling(world: &World, ty: &Ty) -> Option<String> {
    let arguments: Option<Vec<String>> = ty
        .arguments()
        .iter()
        .map(|argument| spelling(world, argument))
        .collect();
    let name = match &ty.kind {
        Kind::Primitive(primitive) if !ty.is_void() => library::boxed(*primitive),
        Kind::Text => "String",
        Kind::Object => "Object",
        Kind::Class(class, _) => &world.classes[*class].full_name.replace('$', "."),
        Kind::Library(Lib::List | Lib::LinkedList, ..) => "List",
        Kind::Library(Lib::Set, ..) => "Set",
        Kind::Library(Lib::Map, ..) => "Map",
        Kind::Library(Lib::Date, ..) => "LocalDate",
        Kind::Library(Lib::Time, ..) => "LocalTime",
        Kind::Library(Lib::DateTime, ..) => "LocalDateTime",
        Kind::Library(Lib::Instant, ..) => "Instant",
        Kind::Library(Lib::Duration, ..) => "Duration",
        Kind::Library(Lib::Collection, ..) => "Collection",
        _ => return None,
    };
    Some(match arguments?.join(", ") {
        arguments if arguments.is_empty() => name.to_owned(),
        arguments => format!("{name}<{arguments}>"),
    })
}

/// The path and the text of the file with a holder for each of these `types`.
pub fn file(types: &BTreeSet<String>) -> (PathBuf, String) {
    let mut names = BTreeSet::new();
    let mut text = format!(
        "/** A value that Java keeps as an `Object`. */
public interface {ANY_OBJECT} {{
    boolean equals(Object other);
    int hashCode();
    String toString();
"
    );
    for ty in types {
        let simple = ty
            .split(['<', '>', ','])
            .filter_map(|part| part.trim().rsplit('.').next());
        let mut name = format!("{}Object", simple.collect::<String>());
        while !names.insert(name.clone()) {
            name += "Too";
        }
        text += &if ty == "Object" {
            PLAIN.to_owned()
        } else {
            holder(&name, ty)
        };
    }
    (format!("{ANY_OBJECT}.java").into(), text + "}\n")
}

const PLAIN: &str = r#"
    /** `new Object()` */
    final class PlainObject implements AnyObject {
        public boolean equals(Object other) { return super.equals(other); }
        public int hashCode() { return super.hashCode(); }
        public String toString() { return "java.lang.Object@" + Integer.toHexString(hashCode()); }
    }
"#;

fn holder(name: &str, ty: &str) -> String {
    format!(
        "
    final class {name} implements {ANY_OBJECT} {{
        final {ty} held;
        {name}({ty} held) {{ this.held = held; }}
        public boolean equals(Object other) {{ return other instanceof {name} same && java.util.Objects.equals(held, same.held); }}
        public int hashCode() {{ return held.hashCode(); }}
        public String toString() {{ return held.toString(); }}
    }}
"
    )
}
