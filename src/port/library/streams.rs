//! Streams, which become iterators, and what goes with them.

use super::*;

const SAME: Slot = New(Lib::Stream, &[Item]);
const KEY: Slot = Closure(&[Item, Mapped]);
const PERHAPS: Slot = New(Lib::Optional, &[Item]);

#[rustfmt::skip]
pub(super) const STREAM: &[Row] = &[
    row(Consumes, "filter",      &[Test],                     SAME, "$r.filter($0)"),
    row(Consumes, "map",         &[Closure(&[Item, Mapped])], New(Lib::Stream, &[Boxed(&Mapped)]), "$r.map($0)"),
    row(Consumes, "mapToObj",    &[Closure(&[Item, Mapped])], New(Lib::Stream, &[Boxed(&Mapped)]), "$r.map($0)"),
    row(Consumes, "mapToInt",    &[Closure(&[Item, INT])],    New(Lib::Stream, &[INT]),    "$r.map($0)"),
    row(Consumes, "mapToLong",   &[Closure(&[Item, LONG])],   New(Lib::Stream, &[LONG]),   "$r.map($0)"),
    row(Consumes, "mapToDouble", &[Closure(&[Item, DOUBLE])], New(Lib::Stream, &[DOUBLE]), "$r.map($0)"),
    row(Consumes, "boxed",       &[],  New(Lib::Stream, &[Boxed(&Item)]), "$r"),
    row(Consumes, "limit",       &[LONG],                     SAME, "$r.take(java::count($0))"),
    row(Consumes, "skip",        &[LONG],                     SAME, "$r.skip(java::count($0))"),
    row(Consumes, "sorted",      &[],                         SAME, "java::sorted($r, $order)"),
    row(Consumes, "sorted",      &[Comparator],               SAME, "java::sorted($r, $0)"),
    row(Consumes, "distinct",    &[],                         SAME, "java::distinct($r)"),
    row(Consumes, "count",       &[],                         LONG, "$r.count() as i64"),
    row(Consumes, "sum",         &[],                         Item, "java::Total::total($r)"),
    row(Consumes, "average",     &[], New(Lib::Optional, &[DOUBLE]), "java::average($r.map(|number| number as f64))"),
    row(Consumes, "anyMatch",    &[Closure(&[Item, BOOL])],   BOOL, "$r.any($0)"),
    row(Consumes, "allMatch",    &[Closure(&[Item, BOOL])],   BOOL, "$r.all($0)"),
    row(Consumes, "noneMatch",   &[Closure(&[Item, BOOL])],   BOOL, "!$r.any($0)"),
    row(Consumes, "findFirst",   &[],                         PERHAPS, "$r.next()"),
    row(Consumes, "findAny",     &[],                         PERHAPS, "$r.next()"),
    row(Consumes, "min",         &[],                         PERHAPS, "$r.min_by($order)"),
    row(Consumes, "min",         &[Comparator],               PERHAPS, "$r.min_by($0)"),
    row(Consumes, "max",         &[],                         PERHAPS, "java::first_max($r, $order)"),
    row(Consumes, "max",         &[Comparator],               PERHAPS, "java::first_max($r, $0)"),
    row(Consumes, "reduce",      &[Item, Closure(&[Item, Item, Item])], Item, "$r.fold($0, $1)"),
    row(Consumes, "toList",      &[],     New(Lib::List, &[Item]),  "$r.collect::<Vec<_>>()"),
    row(Consumes, "toArray",     &[],     New(Lib::Array, &[Item]), "$r.collect::<Vec<_>>()"),
    row(Consumes, "reduce",      &[Closure(&[Item, Item, Item])], PERHAPS, "$r.reduce($0)"),
    row(Consumes, "takeWhile",   &[Test],                     SAME, "$r.take_while($0)"),
    row(Consumes, "dropWhile",   &[Test],                     SAME, "$r.skip_while($0)"),
    row(Consumes, "flatMap",     &[Closure(&[Item, Mapped])], Mapped, "$r.flat_map($0)"),
    row(Consumes, "iterator",    &[],  New(Lib::Iterator, &[Item]), "java::Cursor::over($r)"),
    row(Consumes, "counting",    &[],                         LONG, "$r.count() as i64"),
    row(Consumes, "toSet",       &[],       New(Lib::Set, &[Item]), "java::extended($new, $r)"),
    row(Consumes, "groupingBy",  &[KEY], New(Lib::Map, &[Mapped, New(Lib::List, &[Item])]),
        "java::keyed($r, $0).fold($new, |mut groups, (key, item)| { groups.entry(key).or_insert_with(Vec::new).push(item); groups })"),
    row(Consumes, "countingBy",  &[KEY], New(Lib::Map, &[Mapped, LONG]),
        "$r.map($0).fold($new, |mut counts, key| { *counts.entry(key).or_insert(0_i64) += 1; counts })"),
    row(Consumes, "toMap",       &[KEY, KEY], New(Lib::Map, &[FirstMapped, Mapped]), "java::extended($new, java::distinct_pairs($r, $0, $1))"),
    row(Consumes, "joining",     &[Text, Text, Text],         Text, "[$1, &$r.collect::<Vec<_>>().join($0), $2].concat()"),
    row(Consumes, "joining",     &[],                         Text, "$r.collect::<String>()"),
    row(Consumes, "joining",     &[Text],                     Text, "$r.collect::<Vec<_>>().join($0)"),
    row(Consumes, "MapNumbers",  &[Closure(&[Item, Item])],   SAME, "$r.map($0)"),
    row(Consumes, "parallel",    &[],                         SAME, "$r"),
    row(Consumes, "asLongStream",   &[], New(Lib::Stream, &[LONG]),   "$r.map(i64::from)"),
    row(Consumes, "asDoubleStream", &[], New(Lib::Stream, &[DOUBLE]), "$r.map(|number| number as f64)"),
    row(Consumes, "flatMapToInt", &[Closure(&[Item, Mapped])], Mapped, "$r.flat_map($0)"),
    row(Consumes, "Chain",       &[Receiver],                 SAME, "$r.chain($0)"),
    row(Consumes, "partitioningBy", &[KEY], New(Lib::Map, &[Boxed(&BOOL), New(Lib::List, &[Item])]),
        "java::keyed($r, $0).fold(java::extended($new, [(false, Vec::new()), (true, Vec::new())].into_iter()), |mut groups, (key, item)| { groups.entry(key).or_insert_with(Vec::new).push(item); groups })"),
    row(Consumes, "toMap", &[KEY, KEY, Closure(&[Mapped, Mapped, Mapped])], New(Lib::Map, &[FirstMapped, Mapped]),
        "java::with_values(java::keyed($r, $0), $1).fold($new, |mut map, (key, value)| { map.entry(key).and_modify(java::merging(value.to_owned(), $2)).or_insert(value); map })"),
    row(Consumes, "peek",        &[Closure(&[Item, VOID])],   SAME, "$r.inspect(java::with_clone($0))"),
];

#[rustfmt::skip]
pub(super) const INT_STREAM: &[Row] = &[
    row(Reads, "range",       &[INT, INT], New(Lib::Stream, &[INT]), "$0..$1"),
    row(Reads, "rangeClosed", &[INT, INT], New(Lib::Stream, &[INT]), "$0..=$1"),
    row(Reads, "Iterate",     &[Item, Closure(&[Item, Item])], Receiver, "java::iterate($0, $1)"),
    row(Reads, "Generate",    &[Closure(&[Mapped])], New(Lib::Stream, &[Boxed(&Mapped)]), "std::iter::repeat_with($0)"),
];

#[rustfmt::skip]
pub(super) const OPTIONAL: &[Row] = &[
    row(Reads,    "isPresent",   &[],     BOOL, "$r.is_some()"),
    row(Reads,    "isEmpty",     &[],     BOOL, "$r.is_none()"),
    row(Consumes, "get",         &[],     Item, "$r.expect(\"NoSuchElementException: No value present\")"),
    row(Consumes, "getAsInt",    &[],     Item, "$r.expect(\"NoSuchElementException: No value present\")"),
    row(Consumes, "getAsDouble", &[],     Item, "$r.expect(\"NoSuchElementException: No value present\")"),
    row(Consumes, "orElseThrow", &[],     Item, "$r.expect(\"NoSuchElementException: No value present\")"),
    row(Consumes, "orElse",      &[Fallback], Mapped, "$r.unwrap_or($0)"),
    row(Consumes, "orElseGet",   &[Closure(&[Fallback])], Mapped, "$r.unwrap_or_else($0)"),
    row(Consumes, "getAsLong",   &[],     Item, "$r.expect(\"NoSuchElementException: No value present\")"),
    row(Consumes, "orNull",      &[],     Maybe(&Item), "$r"),
    row(Consumes, "filter",      &[Test], PERHAPS, "$r.filter($0)"),
    row(Consumes, "map",         &[Closure(&[Item, Mapped])], New(Lib::Optional, &[Present(&Mapped)]), "$r.map($0)"),
    row(Consumes, "ifPresent",   &[Closure(&[Item, VOID])],   VOID, "$r.into_iter().for_each($0)"),
    row(Consumes, "flatMap",     &[Closure(&[Item, Mapped])], Mapped, "$r.and_then($0)"),
    row(Consumes, "stream",      &[],     SAME, "$r.into_iter()"),
];

#[rustfmt::skip]
pub(super) const ITERATOR: &[Row] = &[
    row(Outside, "hasNext", &[], BOOL, "$r.has_next()"),
    row(Outside, "next",    &[], Item, "$r.next_item()"),
];

/// The rows for calling a function that is held in a variable. There is one for each number of
/// parameters.
#[rustfmt::skip]
pub(super) const FUNCTION: &[Row] = &[
    row(Outside, "call", &[],            Mapped, "$r()"),
    row(Outside, "call", &[Item],        Mapped, "$r($0)"),
    row(Outside, "call", &[Item, Value], Mapped, "$r($0, $1)"),
];

#[rustfmt::skip]
pub(super) const LONG_STREAM: &[Row] = &[
    row(Reads, "range",       &[LONG, LONG], New(Lib::Stream, &[LONG]), "$0..$1"),
    row(Reads, "rangeClosed", &[LONG, LONG], New(Lib::Stream, &[LONG]), "$0..=$1"),
];
