use super::*;
use crate::port::rust;
use crate::port::rust::template::{Template, Values};

#[rustfmt::skip]
const TABLES: [&[Row]; 52] = [
    collections::ARRAY, collections::COLLECTION, collections::BAG, collections::LIST,
    collections::STACK, collections::DEQUE, collections::SET, collections::MAP, collections::ENTRY,
    collections::UTILITIES, collections::CONSTRUCTORS, exceptions::THROWABLE, input_output::INPUT,
    input_output::OUTPUT, input_output::CONSTRUCTORS, input_output::SYSTEM, input_output::THREAD,
    numbers::MATH, numbers::INTEGER, numbers::LONG_CLASS, numbers::DOUBLE_CLASS,
    numbers::FLOAT_CLASS, numbers::SHORT_CLASS, numbers::BYTE_CLASS, numbers::BOOLEAN,
    numbers::RANDOM, numbers::TRIED, streams::STREAM, streams::INT_STREAM, streams::OPTIONAL, streams::ITERATOR,
    streams::FUNCTION, strings::STRING, strings::STRING_CLASS, strings::BUILDER, strings::CHARACTER,
    strings::ENUM, strings::FORMAT, 
    patterns::STRING, patterns::PATTERN_CLASS, patterns::PATTERN, patterns::MATCHER,
    files::CONSTRUCTORS, files::FILE_METHODS, files::PATH_METHODS, files::PATH_CLASS, files::FILES,
    dates::DATE_CLASS, dates::IMPLIED, dates::DATE, dates::PERIOD_CLASS, dates::PERIOD,
];

#[test]
fn no_table_is_missing_from_this_test() {
    let sources = [
        include_str!("collections.rs"),
        include_str!("dates.rs"),
        include_str!("exceptions.rs"),
        include_str!("files.rs"),
        include_str!("patterns.rs"),
        include_str!("input_output.rs"),
        include_str!("numbers.rs"),
        include_str!("streams.rs"),
        include_str!("strings.rs"),
    ];
    assert_eq!(sources.concat().matches(": &[Row] =").count(), TABLES.len());
}

#[test]
fn every_template_is_a_tree_whose_holes_can_be_filled() {
    for row in TABLES.into_iter().flatten() {
        let with_null = row.rust_with_null(Some(Lib::Optional));
        for template in with_null.into_iter().chain([row.rust]).map(Template::parse) {
            for hole in template.holes().map(Hole::named) {
                if let Hole::Argument(position) | Hole::Negated(position) = hole {
                    assert!(position < row.parameters.len(), "{}", row.rust);
                }
            }
            let holes = template.holes();
            let values: Values = holes.map(|hole| (hole, rust::path("Value"))).collect();
            let tree = format!("{:?}", template.fill(&values));
            assert!(!tree.contains("hole_"), "{}", row.rust);
        }
    }
}
