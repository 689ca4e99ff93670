//! Arrays, lists, sets and maps. Every kind of list is a `Vec`.

use super::*;

const STREAM: Slot = New(Lib::Stream, &[Item]);
const PAIR: Slot = New(Lib::Entry, &[Item, Value]);

#[rustfmt::skip]
pub(super) const ARRAY: &[Row] = &[
    row(Reads,  ".length", &[], INT,                      "$r.len() as i32"),
    row(Copies, "clone",   &[], New(Lib::Array, &[Item]), "$r.to_vec()"),
];

#[rustfmt::skip]
pub(super) const COLLECTION: &[Row] = &[
    row(Reads,   "size",     &[],       INT,    "$r.len() as i32"),
    row(Reads,   "isEmpty",  &[],       BOOL,   "$r.is_empty()"),
    row(Reads,   "contains", &[Sought], BOOL,   "$r.contains($0)"),
    row(Changes, "clear",    &[],       VOID,   "$r.clear()"),
    row(Changes, "addAll",   &[Items],  VOID,   "$r.extend($0)"),
    row(Copies,  "stream",   &[],       STREAM, "$r.iter().cloned()"),
    row(Changes, "removeAll", &[Items], VOID,   "{ let listed = Vec::from_iter($0); $r.retain(|item| !listed.contains(item)) }"),
    row(Changes, "retainAll", &[Items], VOID,   "{ let listed = Vec::from_iter($0); $r.retain(|item| listed.contains(item)) }"),
    row(Copies,  "iterator", &[], New(Lib::Iterator, &[Item]), "java::Cursor::over($r.iter().cloned())"),
    row(Copies,  "containsAll", &[Items], BOOL, "$0.into_iter().all(|item| $r.contains(&item))"),
    row(Copies,  "parallelStream", &[], STREAM, "$r.iter().cloned()"),
];

/// The methods of every collection that becomes a `Vec`.
#[rustfmt::skip]
pub(super) const BAG: &[Row] = &[
    row(Changes, "add",      &[Item],   VOID, "$r.push($0)"),
    row(Changes, "add",      &[Item],   BOOL, "{ $r.push($0); true }"),
    row(Changes, "remove",   &[Sought], BOOL, "java::remove_first(&mut $p, $0)"),
    row(Changes, "removeIf", &[Test],   VOID, "$r.retain($not0)"),
    row(Changes, "removeIf", &[Test],   BOOL, "java::remove_if(&mut $p, $0)"),
    row(Changes, "addFirst", &[Item],   VOID, "$r.insert(0, $0)"),
    row(Changes, "addLast",  &[Item],   VOID, "$r.push($0)"),
    row(Copies,  "getFirst", &[],       Item, "$r.first().cloned().expect(\"NoSuchElementException\")"),
    row(Copies,  "getLast",  &[],       Item, "$r.last().cloned().expect(\"NoSuchElementException\")"),
    row(Changes, "removeFirst", &[],    Item, "java::poll(&mut $p).expect(\"NoSuchElementException\")"),
    row(Changes, "removeLast",  &[],    Item, "$r.pop().expect(\"NoSuchElementException\")"),
];

#[rustfmt::skip]
pub(super) const LIST: &[Row] = &[
    row(Changes, "add",      &[Position, Item], VOID,         "$r.insert($0, $1)"),
    row(Reads,   "get",      &[Position],       Place(&Item), "$r[$0]"),
    row(Reads,   "elementAt", &[Position],      Place(&Item), "$r[$0]"),
    row(Changes, "addElement", &[Item],         VOID,         "$r.push($0)"),
    row(Copies,  "firstElement", &[],           Item,         "$r.first().cloned().expect(\"NoSuchElementException\")"),
    row(Copies,  "lastElement", &[],            Item,         "$r.last().cloned().expect(\"NoSuchElementException\")"),
    row(Changes, "set",      &[Position, Item], VOID,         "$r[$0] = $1"),
    row(Changes, "set",      &[Position, Item], Item,         "std::mem::replace(&mut $r[$0], $1)"),
    row(Changes, "remove",   &[Position],       Item,         "$r.remove($0)"),
    row(Reads,   "indexOf",  &[Sought],         INT,          "java::position(&$p, $0)"),
    row(Reads,   "lastIndexOf", &[Sought],      INT,          "$r.iter().rposition(|item| $0 == item).map_or(-1, |at| at as i32)"),
    row(Changes, "addAll",   &[Position, Items], VOID,        "java::insert_all(&mut $p, $0, $1)"),
    row(Copies,  "clone",    &[],       New(Lib::List, &[Item]), "$r.to_vec()"),
    row(Changes, "sort",     &[Comparator],     VOID,         "$r.sort_by($0)"),
    row(Copies,  "subList",  &[INT, INT],       View(&Item),  "java::sub_list(&$p, $0, $1)"),
    row(Changes, "replaceAll", &[Closure(&[Item, Item])], VOID, "$p = $r.iter().cloned().map($0).collect()"),
];

#[rustfmt::skip]
pub(super) const STACK: &[Row] = &[
    row(Changes, "push",  &[Item], VOID, "$r.push($0)"),
    row(Changes, "pop",   &[],     Item, "$r.pop().expect(\"EmptyStackException\")"),
    row(Copies,  "peek",  &[],     Item, "$r.last().cloned().expect(\"EmptyStackException\")"),
    row(Reads,   "empty", &[],     BOOL, "$r.is_empty()"),
    row(Reads,   "search", &[Sought], INT, "$r.iter().rev().position(|item| $0 == item).map_or(-1, |at| at as i32 + 1)"),
];

#[rustfmt::skip]
pub(super) const DEQUE: &[Row] = &[
    row(Changes, "push",      &[Item], VOID,         "$r.insert(0, $0)"),
    row(Changes, "offer",     &[Item], VOID,         "$r.push($0)"),
    row(Changes, "offer",     &[Item], BOOL,         "{ $r.push($0); true }"),
    row(Changes, "offerFirst", &[Item], VOID,        "$r.insert(0, $0)"),
    row(Changes, "offerLast", &[Item], VOID,         "$r.push($0)"),
    row(Copies,  "element",   &[],     Item,         "$r.first().cloned().expect(\"NoSuchElementException\")"),
    row(Changes, "pop",       &[],     Item,         "java::poll(&mut $p).expect(\"NoSuchElementException\")"),
    row(Changes, "remove",    &[],     Item,         "java::poll(&mut $p).expect(\"NoSuchElementException\")"),
    row(Changes, "poll",      &[],     Maybe(&Item), "java::poll(&mut $p)"),
    row(Changes, "pollFirst", &[],     Maybe(&Item), "java::poll(&mut $p)"),
    row(Changes, "pollLast",  &[],     Maybe(&Item), "$r.pop()"),
    row(Copies,  "peek",      &[],     Maybe(&Item), "$r.first().cloned()"),
    row(Copies,  "peekFirst", &[],     Maybe(&Item), "$r.first().cloned()"),
    row(Copies,  "peekLast",  &[],     Maybe(&Item), "$r.last().cloned()"),
    row(Changes, "put",       &[Item], VOID,         "$r.push($0)"),
];

#[rustfmt::skip]
pub(super) const SET: &[Row] = &[
    row(Changes, "add",    &[Item],   BOOL, "$r.insert($0)"),
    row(Changes, "remove", &[Sought], BOOL, "$r.remove($0)"),
    row(Changes, "removeIf", &[Test], VOID, "$r.retain($not0)"),
    row(Copies,  "first",  &[],       Item, "$r.iter().next().cloned().expect(\"NoSuchElementException\")"),
    row(Copies,  "last",   &[],       Item, "$r.iter().last().cloned().expect(\"NoSuchElementException\")"),
];

#[rustfmt::skip]
pub(super) const MAP: &[Row] = &[
    row(Reads,   "size",          &[],              INT,           "$r.len() as i32"),
    row(Reads,   "isEmpty",       &[],              BOOL,          "$r.is_empty()"),
    row(Reads,   "containsKey",   &[Sought],        BOOL,          "$r.contains_key($0)"),
    row(Reads,   "get",           &[Sought],        Found(&Value), "$r.get($0)"),
    row(Copies,  "getOrDefault",  &[Sought, Value], Value,         "$r.get($0).cloned().unwrap_or($1)"),
    row(Changes, "put",           &[Item, Value],   Maybe(&Value), "$r.insert($0, $1)"),
    row(Changes, "putIfAbsent",   &[Item, Value],   VOID,          "$r.entry($0).or_insert($1)"),
    row(Changes, "putAll",        &[Entries],       VOID,          "$r.extend($0)"),
    row(Changes, "replace",       &[Sought, Value], VOID,          "java::replace($r.get_mut($0), $1)"),
    row(Changes, "computeIfAbsent", &[Item, FromKey], VOID,        "$r.entry($0).or_insert_with_key($1)"),
    row(Changes, "computeIfAbsent", &[Item, FromKey], Place(&Value), "*$r.entry($0).or_insert_with_key($1)"),
    row(Changes, "merge", &[Item, Value, Closure(&[Value, Value, Value])], VOID, "$r.entry($0).and_modify(java::merging($1, $2)).or_insert($1)"),
    row(Reads,   "containsValue", &[SoughtValue],   BOOL,          "$r.values().any(|value| $0 == value)"),
    row(Copies,  "firstKey",      &[],              Item,          "$r.keys().next().cloned().expect(\"NoSuchElementException\")"),
    row(Copies,  "lastKey",       &[],              Item,          "$r.keys().last().cloned().expect(\"NoSuchElementException\")"),
    row(Changes, "remove",        &[Sought],        Maybe(&Value), "$r.remove($0)"),
    row(Changes, "clear",         &[],              VOID,          "$r.clear()"),
    row(Copies,  "keySet",        &[],              View(&Item),   "Vec::from_iter($r.keys().cloned())"),
    row(Copies,  "values",        &[],              View(&Value),  "Vec::from_iter($r.values().cloned())"),
    row(Copies,  "entrySet",      &[],              View(&PAIR),   "Vec::from_iter($r.iter().map(|(key, value)| (key.to_owned(), value.to_owned())))"),
    row(Consumes, "mapValues",    &[Closure(&[Value, Mapped])], New(Lib::Map, &[Item, Mapped]), "java::extended($new, java::with_values($r, $0))"),
    row(Changes, "merge", &[Item, Value], VOID, "{ let value = $1; $r.entry($0).and_modify(|old| old.clone_from(&value)).or_insert(value) }"),
    row(Changes, "Retain", &[Closure(&[Item, Value, BOOL])], VOID, "$r.retain(java::keeping($0))"),
];

#[rustfmt::skip]
pub(super) const ENTRY: &[Row] = &[
    row(Reads, "getKey",   &[], Place(&Item),  "$r.0"),
    row(Reads, "getValue", &[], Place(&Value), "$r.1"),
];

/// The static methods of `Arrays` and `Collections`. The receiver is their first argument.
#[rustfmt::skip]
pub(super) const UTILITIES: &[Row] = &[
    row(Changes, "copy",        &[Items],              VOID,        "java::copy_into(&mut $p, $0)"),
    row(Changes, "sort",        &[],                   VOID,        "$r.sort_by($order)"),
    row(Changes, "sort",        &[Comparator],         VOID,        "$r.sort_by($0)"),
    row(Changes, "reverse",     &[],                   VOID,        "$r.reverse()"),
    row(Changes, "swap",        &[Position, Position], VOID,        "$r.swap($0, $1)"),
    row(Changes, "shuffle",     &[],                   VOID,        "java::Random::new().shuffle(&mut $p)"),
    row(Changes, "shuffle",     &[Object(Lib::Random)], VOID,       "$0.shuffle(&mut $p)"),
    row(Copies,  "part",        &[Position, Position], New(Lib::Array, &[Item]), "$r[$0..][..$1].to_vec()"),
    row(Changes, "paste",       &[Position, Items],    VOID,        "java::paste(&mut $p, $0, $1)"),
    row(Changes, "fill",        &[Item],               VOID,        "$r.fill($0)"),
    row(Copies,  "min",         &[],                   Item,        "java::least($r.iter().cloned(), $order).expect(\"NoSuchElementException\")"),
    row(Copies,  "min",         &[Comparator],         Item,        "java::least($r.iter().cloned(), $0).expect(\"NoSuchElementException\")"),
    row(Copies,  "max",         &[],                   Item,        "java::greatest($r.iter().cloned(), $order).expect(\"NoSuchElementException\")"),
    row(Copies,  "max",         &[Comparator],         Item,        "java::greatest($r.iter().cloned(), $0).expect(\"NoSuchElementException\")"),
    row(Copies,  "frequency",   &[Sought],             INT,         "$r.iter().filter(|item| $0 == *item).count() as i32"),
    row(Copies,  "asList",      &[],                   View(&Item), "$r.to_vec()"),
    row(Copies,  "stream",      &[],                   STREAM,      "$r.iter().cloned()"),
    row(Copies,  "copyOf",      &[Position],           New(Lib::Array, &[Item]), "java::copy_of(&$p, $0)"),
    row(Copies,  "copyOfRange", &[INT, INT],           New(Lib::Array, &[Item]), "java::copy_of_range(&$p, $0, $1)"),
    row(Changes, "sort",        &[INT, INT],           VOID,        "java::part_mut(&mut $p, $0, $1).sort_by($order)"),
    row(Changes, "fill",        &[INT, INT, Item],     VOID,        "java::part_mut(&mut $p, $0, $1).fill($2)"),
    row(Changes, "rotate",      &[INT],                VOID,        "java::rotate(&mut $p, $0)"),
    row(Reads,   "binarySearch", &[Sought],            INT,         "java::binary_search(&$p, $0, $order)"),
    row(Reads,   "indexOfSubList", &[Items],           INT,         "java::position_of_part(&$p, $0)"),
    row(Copies,  "disjoint",    &[Items],              BOOL,        "$0.into_iter().all(|item| !$r.contains(&item))"),
    row(Consumes, "Unrepeated", &[],                   Receiver,    "java::without_repeats($r, |item| item)"),
    row(Consumes, "UnrepeatedKeys", &[],               Receiver,    "java::without_repeats($r, |pair| &pair.0)"),
    row(Copies,  "Range",       &[Position, Position], New(Lib::Array, &[Item]), "$r[$0..$1].to_vec()"),
];

/// Constructors, by what they make. `Receiver` is the new value's type.
#[rustfmt::skip]
pub(super) const CONSTRUCTORS: &[Row] = &[
    row(Reads,   "Collection", &[],         Receiver, "$new"),
    row(Reads,   "Collection", &[Items],    Receiver, "$e::from_iter($0)"),
    row(Reads,   "Builder",    &[],         Receiver, "String::new()"),
    row(Reads,   "Builder",    &[Text],     Receiver, "str::to_owned($0)"),
    row(Reads,   "Builder",    &[Position], Receiver, "String::with_capacity($0)"),
    row(Reads,   "Map",        &[Entries],  Receiver, "$e::from_iter($0)"),
    row(Reads,   "Reserved",   &[Position], Receiver, "Vec::with_capacity($0)"),
    row(Reads,   "Entry",      &[Item, Value], Receiver, "($0, $1)"),
    row(Reads,   "Iterator",   &[Function(&[BOOL]), Function(&[Item])], Receiver, "java::Cursor::new($0, $1)"),
    row(Reads,   "Random",     &[],         Receiver, "java::Random::new()"),
    row(Reads,   "Random",     &[LONG],     Receiver, "java::Random::with_seed($0)"),
    row(Reads,   "Some",       &[Item],     Receiver, "Some($0)"),
    row(Reads,   "Maybe",      &[Maybe(&Item)], Receiver, "$0"),
    row(Reads,   "None",       &[],         Receiver, "None"),
    row(Reads,   "HashCode",   &[SoughtValue], INT,   "java::hash($0)"),
    row(Reads,   "HashAll",    &[New(Lib::Array, &[INT])], INT, "java::hash_all($0)"),
    row(Reads,   "Combine",    &[INT, INT], INT,      "i32::wrapping_mul($0, 31).wrapping_add($1)"),
    row(Reads,   "Near",       &[DOUBLE, DOUBLE, DOUBLE], BOOL, "java::is_near($0, $1, $2)"),
    row(Reads,   "Capacity",   &[Capacity], Receiver, "$e::with_capacity($0)"),
    row(Reads,   "Compared",   &[Function(&[Item, Item, INT])], Receiver, "$e::sorted_by(java::by_sign($0))"),
    row(Reads,   "Copies",     &[LONG, Item], Receiver, "std::iter::repeat_n($1, java::count($0)).collect::<Vec<_>>()"),
    row(Reads,   "SameBox",    &[Maybe(&Item), Maybe(&Item)], BOOL, "java::same_box($0, $1)"),
    row(Reads,   "Class",      &[Text],     Object(Lib::Class), "str::to_owned($0)"),
    row(Reads,   "SameText",   &[Maybe(&Item), Maybe(&Item)], BOOL, "java::same_text($0, $1)"),
    row(Reads,   "SameCharacter", &[Maybe(&Item), Maybe(&Item)], BOOL, "java::same_box($0.map(u32::from), $1.map(u32::from))"),
    row(Reads,   "HashSum",    &[Items],    INT,      "java::hash_sum($0.map(|item| java::hash(&item)))"),
    row(Outside, "NoteReadOnly",    &[INT], VOID,     "java::note_read_only($0)"),
    row(Outside, "CheckChangeable", &[INT], VOID,     "java::check_changeable($0)"),
];

/// The checks of a test that compare the contents of two lists.
#[rustfmt::skip]
pub(super) const ASSERTIONS: &[Row] = &[
    row(Copies, "containsExactly",    &[Items], BOOL, "$r.iter().cloned().eq($0)"),
    row(Copies, "containsInAnyOrder", &[Items], BOOL, "java::is_permutation(&$p, $0)"),
    row(Copies, "containsOnly",       &[Items], BOOL, "java::has_same_items(&$p, $0)"),
    row(Copies, "containsEach",       &[Items], BOOL, "$0.into_iter().all(|item| $r.contains(&item))"),
    row(Copies, "isDistinct",         &[],      BOOL, "java::distinct($r.iter()).len() == $r.len()"),
];

#[rustfmt::skip]
pub(super) const CLASS: &[Row] = &[
    row(Reads, "getName",       &[], Text, "$v"),
    row(Reads, "getSimpleName", &[], Text, "java::simple_name(&$p).to_owned()"),
];
