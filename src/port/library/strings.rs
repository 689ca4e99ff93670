//! Strings and characters. Java counts a string's positions in UTF-16, and Rust in bytes.

use super::*;

#[rustfmt::skip]
pub(super) const STRING: &[Row] = &[
    row(Reads, "length",           &[],           INT,   "java::length($t)"),
    row(Reads, "isEmpty",          &[],           BOOL,  "$r.is_empty()"),
    row(Reads, "isBlank",          &[],           BOOL,  "$r.chars().all(java::is_whitespace)"),
    row(Reads, "charAt",           &[INT],        CHAR,  "java::char_at($t, $0)"),
    row(Reads, "substring",        &[INT],        Text,  "java::substring_from($t, $0)"),
    row(Reads, "substring",        &[INT, INT],   Text,  "java::substring($t, $0, $1)"),
    row(Reads, "indexOf",          &[Text],       INT,   "java::index_of($t, $0, 0)"),
    row(Reads, "indexOf",          &[Text, INT],  INT,   "java::index_of($t, $0, $1)"),
    row(Reads, "indexOf",          &[CHAR],       INT,   "java::index_of($t, &$0.to_string(), 0)"),
    row(Reads, "indexOf",          &[CHAR, INT],  INT,   "java::index_of($t, &$0.to_string(), $1)"),
    row(Reads, "lastIndexOf",      &[Text],       INT,   "java::last_index_of($t, $0)"),
    row(Reads, "lastIndexOf",      &[CHAR],       INT,   "java::last_index_of($t, &$0.to_string())"),
    row(Reads, "contains",         &[Text],       BOOL,  "$r.contains($0)"),
    row(Reads, "startsWith",       &[Text],       BOOL,  "$r.starts_with($0)"),
    row(Reads, "endsWith",         &[Text],       BOOL,  "$r.ends_with($0)"),
    row(Reads, "equalsIgnoreCase", &[MaybeText],  BOOL,  "java::equals_ignoring_case($t, $0)"),
    row(Reads, "compareTo",        &[Text],       INT,   "java::compare_text($t, $0)"),
    row(Reads, "compareToIgnoreCase", &[Text],    INT,   "java::compare_text(&$r.to_lowercase(), &str::to_lowercase($0))"),
    row(Reads, "toUpperCase",      &[],           Text,  "$r.to_uppercase()"),
    row(Reads, "toLowerCase",      &[],           Text,  "$r.to_lowercase()"),
    row(Reads, "trim",             &[],           Text,  "java::trim($t).to_owned()"),
    row(Reads, "strip",            &[],           Text,  "$r.trim_matches(java::is_whitespace).to_owned()"),
    row(Reads, "replace",          &[Text, Text], Text,  "$r.replace($0, $1)"),
    row(Reads, "replace",          &[CHAR, CHAR], Text,  "$r.replace($0, &$1.to_string())"),
    row(Reads, "concat",           &[Text],       Text,  "format!(\"{}{}\", $t, $0)"),
    row(Reads, "repeat",           &[INT],        Text,  "java::repeat($t, $0)"),
    row(Reads, "stripLeading",     &[],           Text,  "$r.trim_start_matches(java::is_whitespace).to_owned()"),
    row(Reads, "stripTrailing",    &[],           Text,  "$r.trim_end_matches(java::is_whitespace).to_owned()"),
    row(Reads, "chars",            &[], New(Lib::Stream, &[INT]), "Vec::from_iter($r.encode_utf16().map(i32::from)).into_iter()"),
    // `getBytes` is ported only where its bytes go straight into an input stream.
    row(Reads, "getBytes",         &[], Object(Lib::Input), "java::Input::of($t)"),
    row(Reads, "toCharArray",      &[], New(Lib::Array, &[CHAR]), "java::chars($t)"),
    row(Reads, "codePoints",       &[], New(Lib::Stream, &[INT]), "Vec::from_iter($r.chars().map(|letter| letter as i32)).into_iter()"),
    row(Reads, "lines",            &[], New(Lib::Stream, &[Text]), "java::lines($t).into_iter()"),
    row(Reads, "contentEquals",    &[Text],       BOOL,  "$t == $0"),
    
];

#[rustfmt::skip]
pub(super) const STRING_CLASS: &[Row] = &[
    row(Reads, "valueOf", &[New(Lib::Array, &[CHAR])],      Text, "String::from_iter($0)"),
    row(Reads, "join",    &[Text, New(Lib::List, &[Text])], Text, "Vec::from_iter($1).join($0)"),
    row(Reads, "copyValueOf", &[New(Lib::Array, &[CHAR])],  Text, "String::from_iter($0)"),
    row(Reads, "FromCodePoints", &[New(Lib::Array, &[INT]), INT, INT], Text, "java::from_code_points($0, $1, $2)"),
    row(Outside, "FromBytes", &[Object(Lib::Input)],          Text, "$0.rest()"),
];

#[rustfmt::skip]
pub(super) const BUILDER: &[Row] = &[
    row(Changes, "append",       &[Shown],      Receiver, "$r.push_str($0)"),
    row(Changes, "insert",       &[INT, Shown], Receiver, "java::insert(&mut $p, $0, $1)"),
    row(Changes, "reverse",      &[],           Receiver, "java::reverse(&mut $p)"),
    row(Changes, "setLength",    &[INT],        VOID,     "java::set_length(&mut $p, $0)"),
    row(Changes, "deleteCharAt", &[INT],        Receiver, "java::delete_char_at(&mut $p, $0)"),
    row(Changes, "delete",       &[INT, INT],   Receiver, "java::replace_range(&mut $p, $0, $1, \"\")"),
    row(Changes, "replace",   &[INT, INT, Text], Receiver, "java::replace_range(&mut $p, $0, $1, $2)"),
    row(Changes, "setCharAt",    &[INT, CHAR],  VOID,     "java::set_char_at(&mut $p, $0, $1)"),
    row(Reads,   "indexOf",      &[Text],       INT,      "java::index_of(&$p, $0, 0)"),
    row(Reads,   "lastIndexOf",  &[Text],       INT,      "java::last_index_of(&$p, $0)"),
    row(Reads,   "substring",    &[INT],        Text,     "java::builder_substring(&$p, $0, None)"),
    row(Reads,   "length",       &[],           INT,      "java::length(&$p)"),
    row(Reads,   "isEmpty",      &[],           BOOL,     "$r.is_empty()"),
    row(Reads,   "charAt",       &[INT],        CHAR,     "java::builder_char_at(&$p, $0)"),
    row(Reads,   "substring",    &[INT, INT],   Text,     "java::builder_substring(&$p, $0, Some($1))"),
    row(Reads,   "toString",     &[],           Text,     "String::clone(&$p)"),
    row(Changes, "appendCodePoint", &[INT],     Receiver, "$r.push(java::from_code_point($0))"),
    row(Reads,   "chars",        &[], New(Lib::Stream, &[INT]), "Vec::from_iter($r.encode_utf16().map(i32::from)).into_iter()"),
];

#[rustfmt::skip]
pub(super) const CHARACTER: &[Row] = &[
    row(Reads, "isDigit",         &[CHAR], BOOL, "java::is_digit($0)"),
    row(Reads, "isDigit",         &[INT],  BOOL, "java::is_digit(java::from_code_point($0))"),
    row(Reads, "isAlphabetic",    &[CHAR], BOOL, "char::is_alphabetic($0)"),
    row(Reads, "compare",   &[CHAR, CHAR], INT,  "$0 as i32 - $1 as i32"),
    row(Reads, "isLetter",        &[CHAR], BOOL, "java::is_letter($0)"),
    row(Reads, "isLetter",        &[INT],  BOOL, "java::is_letter(java::from_code_point($0))"),
    row(Reads, "isLetterOrDigit", &[CHAR], BOOL, "java::is_letter_or_digit($0)"),
    row(Reads, "isWhitespace",    &[CHAR], BOOL, "java::is_whitespace($0)"),
    row(Reads, "isUpperCase",     &[CHAR], BOOL, "char::is_uppercase($0)"),
    row(Reads, "isLowerCase",     &[CHAR], BOOL, "char::is_lowercase($0)"),
    row(Reads, "toUpperCase",     &[CHAR], CHAR, "java::to_upper($0)"),
    row(Reads, "toLowerCase",     &[CHAR], CHAR, "java::to_lower($0)"),
    row(Reads, "getNumericValue", &[CHAR], INT,  "java::digit($0, 36)"),
    row(Reads, "toString",        &[CHAR], Text, "String::from($0)"),
    row(Reads, "isAlphabetic",    &[INT],  BOOL, "java::from_code_point($0).is_alphabetic()"),
    row(Reads, "isLetterOrDigit", &[INT],  BOOL, "java::is_letter_or_digit(java::from_code_point($0))"),
    row(Reads, "isWhitespace",    &[INT],  BOOL, "java::is_whitespace(java::from_code_point($0))"),
    row(Reads, "isUpperCase",     &[INT],  BOOL, "java::from_code_point($0).is_uppercase()"),
    row(Reads, "isLowerCase",     &[INT],  BOOL, "java::from_code_point($0).is_lowercase()"),
    row(Reads, "toUpperCase",     &[INT],  INT,  "java::to_upper(java::from_code_point($0)) as i32"),
    row(Reads, "toLowerCase",     &[INT],  INT,  "java::to_lower(java::from_code_point($0)) as i32"),
    row(Reads, "getNumericValue", &[INT],  INT,  "java::digit(java::from_code_point($0), 36)"),
    row(Reads, "toString",        &[INT],  Text, "String::from(java::from_code_point($0))"),
    row(Reads, "digit",      &[CHAR, INT], INT,  "java::digit($0, $1)"),
    row(Reads, "forDigit",    &[INT, INT], CHAR, "java::for_digit($0, $1)"),
];

#[rustfmt::skip]
pub(super) const ENUM: &[Row] = &[
    row(Reads, "ordinal", &[], INT,  "$v as i32"),
    row(Reads, "name",    &[], Text, "$r.constant_name().to_owned()"),
    row(Reads, "values",  &[], New(Lib::Array, &[Receiver]), "$e::ALL.to_vec()"),
    row(Reads, "valueOf", &[Text], Receiver, "$e::with_constant_name($0)"),
];

/// The parts of a `String.format` whose format is not a constant.
#[rustfmt::skip]
pub(super) const FORMAT: &[Row] = &[
    row(Reads, "Format",           &[Text, Items], Text,     "java::format($0, $1)"),
    row(Reads, "TextArgument",     &[Shown],       Receiver, "java::Argument::Text(str::to_owned($0))"),
    row(Reads, "IntegerArgument",  &[LONG],        Receiver, "java::Argument::Integer($0)"),
    row(Reads, "FloatingArgument", &[DOUBLE],      Receiver, "java::Argument::Floating($0)"),
];
