//! Regular expressions.

use super::*;

const TEXTS: Slot = New(Lib::Array, &[Text]);

/// A row whose name starts with a capital is for a pattern that needs no regular expression.
#[rustfmt::skip]
pub(super) const STRING: &[Row] = &[
    row(Reads, "SplitAt",       &[Text],       TEXTS, "java::split($t, $0)"),
    row(Reads, "SplitAtSpaces", &[],           TEXTS, "java::split_at_spaces($t)"),
    row(Reads, "split",         &[Text],       TEXTS, "java::split_by_pattern($t, $0, 0)"),
    row(Reads, "split",         &[Text, INT],  TEXTS, "java::split_by_pattern($t, $0, $1)"),
    row(Reads, "matches",       &[Text],       BOOL,  "java::matches($t, $0)"),
    row(Reads, "replaceAll",    &[Text, Text], Text,  "java::replace_all($t, $0, $1)"),
    row(Reads, "replaceFirst",  &[Text, Text], Text,  "java::replace_first($t, $0, $1)"),
];

#[rustfmt::skip]
pub(super) const PATTERN_CLASS: &[Row] = &[
    row(Reads, "matches", &[Text, Text], BOOL,                 "java::matches($1, $0)"),
    row(Reads, "compile", &[Text],       Object(Lib::Pattern), "java::Pattern::compile($0)"),
];

#[rustfmt::skip]
pub(super) const PATTERN: &[Row] = &[
    row(Reads, "matcher", &[Text], Object(Lib::Matcher), "$r.matcher($0)"),
    row(Reads, "pattern", &[],     Text,                 "$r.as_str().to_owned()"),
    row(Reads, "split",   &[Text], TEXTS,                "java::split_by_pattern($0, $r.as_str(), 0)"),
];

#[rustfmt::skip]
pub(super) const MATCHER: &[Row] = &[
    row(Outside, "matches", &[],         BOOL,         "$r.matches()"),
    row(Outside, "find",    &[],         BOOL,         "$r.find()"),
    row(Outside, "group",   &[],         Text,         "$r.group(0).unwrap_or_default()"),
    row(Outside, "group",   &[Position], Maybe(&Text), "$r.group($0)"),
    row(Outside, "start",   &[],         INT,          "$r.position(false)"),
    row(Outside, "end",     &[],         INT,          "$r.position(true)"),
    row(Outside, "replaceAll", &[Text],  Text,         "$r.replace_all($0)"),
];
