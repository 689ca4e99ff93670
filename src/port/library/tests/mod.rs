mod calls;
mod comparison;

use super::*;
use crate::port::rust;
use crate::port::rust::template::{Template, Values};

#[rustfmt::skip]
const TABLES: [&[Row]; 77] = [
    big_numbers::CONSTRUCTORS, big_numbers::INTEGER_CLASS, big_numbers::INTEGER,
    big_numbers::DECIMAL_CLASS, big_numbers::DECIMAL_METHODS, big_numbers::MODES,
    collections::ARRAY, collections::COLLECTION, collections::BAG, collections::LIST,
    collections::STACK, collections::DEQUE, collections::SET, collections::MAP, collections::ENTRY,
    collections::UTILITIES, collections::CONSTRUCTORS, collections::ASSERTIONS, collections::CLASS,
    dates::DATE_CLASS, dates::TIME_CLASS, dates::DATE_TIME_CLASS, dates::CALENDAR, dates::CLOCK,
    dates::SHIFTS, dates::ORDER, dates::DATE, dates::TIME_OF_DAY, dates::DATE_TIME,
    dates::INSTANT_CLASS, dates::INSTANT_METHODS, dates::DURATION_CLASS, dates::DURATION_METHODS,
    dates::FORMAT_CLASS, dates::PERIOD_CLASS, dates::PERIOD, exceptions::THROWABLE,
    files::CONSTRUCTORS, files::FILE_METHODS, files::PATH_METHODS, files::PATH_CLASS, files::FILES,
    input_output::INPUT, input_output::OUTPUT, input_output::CONSTRUCTORS, input_output::SYSTEM,
    input_output::THREAD, input_output::PORT, navigation::SET, navigation::MAP, numbers::MATH, numbers::INTEGER,
    numbers::LONG_CLASS, numbers::DOUBLE_CLASS, numbers::FLOAT_CLASS, numbers::SHORT_CLASS,
    numbers::BYTE_CLASS, numbers::BOOLEAN, numbers::RANDOM, numbers::TRIED, numbers::GENERATORS,
    patterns::STRING, patterns::PATTERN_CLASS, patterns::PATTERN, patterns::MATCHER,
    streams::STREAM, streams::INT_STREAM, streams::OPTIONAL, streams::ITERATOR, streams::FUNCTION,
    streams::LONG_STREAM, strings::STRING, strings::STRING_CLASS, strings::BUILDER,
    strings::CHARACTER, strings::ENUM, strings::FORMAT,
];

#[test]
fn no_table_is_missing_from_this_test() {
    let sources = [
        include_str!("../big_numbers.rs"),
        include_str!("../collections.rs"),
        include_str!("../dates.rs"),
        include_str!("../exceptions.rs"),
        include_str!("../files.rs"),
        include_str!("../input_output.rs"),
        include_str!("../navigation.rs"),
        include_str!("../numbers.rs"),
        include_str!("../patterns.rs"),
        include_str!("../streams.rs"),
        include_str!("../strings.rs"),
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
