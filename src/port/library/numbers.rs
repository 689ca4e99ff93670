//! `Math`, the boxed numbers and `Random`. A field has its row under a name that starts with a dot.

use super::*;

#[rustfmt::skip]
pub(super) const MATH: &[Row] = &[
    row(Reads, ".PI",      &[],               DOUBLE, "std::f64::consts::PI"),
    row(Reads, ".E",       &[],               DOUBLE, "std::f64::consts::E"),
    row(Reads, "abs",      &[INT],            INT,    "i32::abs($0)"),
    row(Reads, "abs",      &[LONG],           LONG,   "i64::abs($0)"),
    row(Reads, "abs",      &[FLOAT],          FLOAT,  "f32::abs($0)"),
    row(Reads, "abs",      &[DOUBLE],         DOUBLE, "f64::abs($0)"),
    row(Reads, "max",      &[INT, INT],       INT,    "i32::max($0, $1)"),
    row(Reads, "max",      &[LONG, LONG],     LONG,   "i64::max($0, $1)"),
    row(Reads, "max",      &[FLOAT, FLOAT],   FLOAT,  "java::max(f64::from($0), f64::from($1)) as f32"),
    row(Reads, "max",      &[DOUBLE, DOUBLE], DOUBLE, "java::max($0, $1)"),
    row(Reads, "min",      &[INT, INT],       INT,    "i32::min($0, $1)"),
    row(Reads, "min",      &[LONG, LONG],     LONG,   "i64::min($0, $1)"),
    row(Reads, "min",      &[FLOAT, FLOAT],   FLOAT,  "java::min(f64::from($0), f64::from($1)) as f32"),
    row(Reads, "min",      &[DOUBLE, DOUBLE], DOUBLE, "java::min($0, $1)"),
    row(Reads, "round",    &[FLOAT],          INT,    "java::round(f64::from($0)) as i32"),
    row(Reads, "round",    &[DOUBLE],         LONG,   "java::round($0) as i64"),
    row(Reads, "floorMod", &[INT, INT],       INT,    "java::floor_mod($0, $1)"),
    row(Reads, "floorDiv", &[INT, INT],       INT,    "java::floor_div($0, $1)"),
    row(Reads, "signum",   &[FLOAT],          FLOAT,  "java::signum(f64::from($0)) as f32"),
    row(Reads, "signum",   &[DOUBLE],         DOUBLE, "java::signum($0)"),
    row(Reads, "asin",     &[DOUBLE],         DOUBLE, "f64::asin($0)"),
    row(Reads, "acos",     &[DOUBLE],         DOUBLE, "f64::acos($0)"),
    row(Reads, "atan",     &[DOUBLE],         DOUBLE, "f64::atan($0)"),
    row(Reads, "ceil",     &[DOUBLE],         DOUBLE, "f64::ceil($0)"),
    row(Reads, "floor",    &[DOUBLE],         DOUBLE, "f64::floor($0)"),
    row(Reads, "rint",     &[DOUBLE],         DOUBLE, "f64::round_ties_even($0)"),
    row(Reads, "sqrt",     &[DOUBLE],         DOUBLE, "f64::sqrt($0)"),
    row(Reads, "cbrt",     &[DOUBLE],         DOUBLE, "f64::cbrt($0)"),
    row(Reads, "pow",      &[DOUBLE, DOUBLE], DOUBLE, "f64::powf($0, $1)"),
    row(Reads, "hypot",    &[DOUBLE, DOUBLE], DOUBLE, "f64::hypot($0, $1)"),
    row(Reads, "exp",      &[DOUBLE],         DOUBLE, "f64::exp($0)"),
    row(Reads, "log",      &[DOUBLE],         DOUBLE, "f64::ln($0)"),
    row(Reads, "log10",    &[DOUBLE],         DOUBLE, "f64::log10($0)"),
    row(Reads, "sin",      &[DOUBLE],         DOUBLE, "f64::sin($0)"),
    row(Reads, "cos",      &[DOUBLE],         DOUBLE, "f64::cos($0)"),
    row(Reads, "tan",      &[DOUBLE],         DOUBLE, "f64::tan($0)"),
    row(Reads, "atan2",    &[DOUBLE, DOUBLE], DOUBLE, "f64::atan2($0, $1)"),
    row(Reads, "toRadians", &[DOUBLE],        DOUBLE, "f64::to_radians($0)"),
    row(Reads, "toDegrees", &[DOUBLE],        DOUBLE, "f64::to_degrees($0)"),
    row(Outside, "random", &[],               DOUBLE, "java::Random::new().next_double()"),
    row(Reads, "floorMod", &[LONG, INT],      INT,    "java::floor_mod_long($0, i64::from($1)) as i32"),
    row(Reads, "floorMod", &[LONG, LONG],     LONG,   "java::floor_mod_long($0, $1)"),
    row(Reads, "floorDiv", &[LONG, LONG],     LONG,   "java::floor_div_long($0, $1)"),
    row(Reads, "addExact", &[INT, INT],       INT,    "i32::checked_add($0, $1).expect(\"ArithmeticException: integer overflow\")"),
    row(Reads, "addExact", &[LONG, LONG],     LONG,   "i64::checked_add($0, $1).expect(\"ArithmeticException: long overflow\")"),
    row(Reads, "multiplyExact", &[INT, INT],  INT,    "i32::checked_mul($0, $1).expect(\"ArithmeticException: integer overflow\")"),
    row(Reads, "multiplyExact", &[LONG, LONG], LONG,  "i64::checked_mul($0, $1).expect(\"ArithmeticException: long overflow\")"),
    row(Reads, "toIntExact", &[LONG],         INT,    "i32::try_from($0).ok().expect(\"ArithmeticException: integer overflow\")"),
];

#[rustfmt::skip]
pub(super) const INTEGER: &[Row] = &[
    row(Reads, ".MAX_VALUE",     &[],         INT,  "i32::MAX"),
    row(Reads, ".MIN_VALUE",     &[],         INT,  "i32::MIN"),
    row(Reads, "parseInt",       &[MaybeText],   INT,  "java::parse::<i32>($0)"),
    row(Reads, "valueOf",        &[MaybeText],   INT,  "java::parse::<i32>($0)"),
    row(Reads, "toString",       &[INT],      Text, "i32::to_string(&$0)"),
    row(Reads, "toBinaryString", &[INT],      Text, "format!(\"{:b}\", $0)"),
    row(Reads, "toHexString",    &[INT],      Text, "format!(\"{:x}\", $0)"),
    row(Reads, "bitCount",       &[INT],      INT,  "i32::count_ones($0) as i32"),
    row(Reads, "signum",         &[INT],      INT,  "i32::signum($0)"),
    row(Reads, "sum",            &[INT, INT], INT,  "$0 + $1"),
    row(Reads, "max",            &[INT, INT], INT,  "i32::max($0, $1)"),
    row(Reads, "min",            &[INT, INT], INT,  "i32::min($0, $1)"),
    row(Reads, ".SIZE",          &[],         INT,  "32"),
    row(Reads, "parseInt",       &[Text, INT], INT, "java::parse_radix($0, $1, 32) as i32"),
    row(Reads, "valueOf",        &[Text, INT], INT, "java::parse_radix($0, $1, 32) as i32"),
    row(Reads, "toString",       &[INT, INT], Text, "java::show_radix(i64::from($0), $1)"),
    row(Reads, "toOctalString",  &[INT],      Text, "java::show_radix(i64::from($0 as u32), 8)"),
    row(Reads, "numberOfLeadingZeros",  &[INT], INT, "i32::leading_zeros($0) as i32"),
    row(Reads, "numberOfTrailingZeros", &[INT], INT, "i32::trailing_zeros($0) as i32"),
];

#[rustfmt::skip]
pub(super) const LONG_CLASS: &[Row] = &[
    row(Reads, ".MAX_VALUE", &[],           LONG, "i64::MAX"),
    row(Reads, ".MIN_VALUE", &[],           LONG, "i64::MIN"),
    row(Reads, "parseLong",  &[MaybeText],     LONG, "java::parse::<i64>($0)"),
    row(Reads, "valueOf",    &[MaybeText],     LONG, "java::parse::<i64>($0)"),
    row(Reads, "max",        &[LONG, LONG], LONG, "i64::max($0, $1)"),
    row(Reads, "min",        &[LONG, LONG], LONG, "i64::min($0, $1)"),
    row(Reads, "toString",   &[LONG],       Text, "i64::to_string(&$0)"),
    row(Reads, "sum",        &[LONG, LONG], LONG, "$0 + $1"),
    row(Reads, "parseLong",  &[Text, INT],  LONG, "java::parse_radix($0, $1, 64)"),
    row(Reads, "toString",   &[LONG, INT],  Text, "java::show_radix($0, $1)"),
    row(Reads, "toBinaryString", &[LONG],   Text, "format!(\"{:b}\", $0)"),
    row(Reads, "toHexString", &[LONG],      Text, "format!(\"{:x}\", $0)"),
    row(Reads, "bitCount",   &[LONG],       INT,  "i64::count_ones($0) as i32"),
    row(Reads, "signum",     &[LONG],       INT,  "i64::signum($0) as i32"),
];

#[rustfmt::skip]
pub(super) const DOUBLE_CLASS: &[Row] = &[
    row(Reads, ".MAX_VALUE",         &[],       DOUBLE, "f64::MAX"),
    row(Reads, ".MIN_VALUE",         &[],       DOUBLE, "f64::from_bits(1)"),
    row(Reads, ".NaN",               &[],       DOUBLE, "f64::NAN"),
    row(Reads, ".POSITIVE_INFINITY", &[],       DOUBLE, "f64::INFINITY"),
    row(Reads, ".NEGATIVE_INFINITY", &[],       DOUBLE, "f64::NEG_INFINITY"),
    row(Reads, "parseDouble",        &[Text],   DOUBLE, "java::parse_floating::<f64>($0)"),
    row(Reads, "valueOf",            &[Text],   DOUBLE, "java::parse_floating::<f64>($0)"),
    row(Reads, "toString",           &[DOUBLE], Text,   "java::show_double($0)"),
    row(Reads, "isNaN",              &[DOUBLE], BOOL,   "f64::is_nan($0)"),
    row(Reads, "isInfinite",         &[DOUBLE], BOOL,   "f64::is_infinite($0)"),
    row(Reads, "isFinite",           &[DOUBLE], BOOL,   "f64::is_finite($0)"),
    row(Reads, "max",        &[DOUBLE, DOUBLE], DOUBLE, "java::max($0, $1)"),
    row(Reads, "min",        &[DOUBLE, DOUBLE], DOUBLE, "java::min($0, $1)"),
    row(Reads, "doubleToLongBits",   &[DOUBLE], LONG,   "f64::to_bits($0) as i64"),
    row(Reads, "sum",        &[DOUBLE, DOUBLE], DOUBLE, "$0 + $1"),
];

#[rustfmt::skip]
pub(super) const FLOAT_CLASS: &[Row] = &[
    row(Reads, ".MAX_VALUE", &[],      FLOAT, "f32::MAX"),
    row(Reads, "isNaN",      &[FLOAT], BOOL,  "f32::is_nan($0)"),
    row(Reads, "parseFloat", &[Text],  FLOAT, "java::parse_floating::<f32>($0)"),
    row(Reads, "toString",   &[FLOAT], Text,  "java::show_float($0)"),
    row(Reads, "valueOf",    &[Text],  FLOAT, "java::parse_floating::<f32>($0)"),
    row(Reads, "floatToIntBits", &[FLOAT], INT, "f32::to_bits($0) as i32"),
];

#[rustfmt::skip]
pub(super) const SHORT_CLASS: &[Row] = &[
    row(Reads, ".MAX_VALUE", &[], Is(Primitive::Short), "i16::MAX"),
    row(Reads, ".MIN_VALUE", &[], Is(Primitive::Short), "i16::MIN"),
];

#[rustfmt::skip]
pub(super) const BYTE_CLASS: &[Row] = &[
    row(Reads, ".MAX_VALUE", &[], Is(Primitive::Byte), "i8::MAX"),
    row(Reads, ".MIN_VALUE", &[], Is(Primitive::Byte), "i8::MIN"),
];

#[rustfmt::skip]
pub(super) const BOOLEAN: &[Row] = &[
    row(Reads, ".TRUE",        &[],     BOOL, "true"),
    row(Reads, ".FALSE",       &[],     BOOL, "false"),
    row(Reads, "parseBoolean", &[Text], BOOL, "str::eq_ignore_ascii_case($0, \"true\")"),
    row(Reads, "toString",     &[BOOL], Text, "$0.to_string()"),
    row(Reads, "valueOf",      &[Text], BOOL, "str::eq_ignore_ascii_case($0, \"true\")"),
];

#[rustfmt::skip]
pub(super) const RANDOM: &[Row] = &[
    row(Outside, "nextInt",     &[],         INT,    "$r.next_int()"),
    row(Outside, "nextInt",     &[INT],      INT,    "$r.next_below($0)"),
    row(Outside, "nextInt",     &[INT, INT], INT,    "$r.next_between($0, $1)"),
    row(Outside, "nextLong",    &[],         LONG,   "$r.next_long()"),
    row(Outside, "nextFloat",   &[],         FLOAT,  "$r.next_float()"),
    row(Outside, "nextDouble",  &[],         DOUBLE, "$r.next_double()"),
    row(Outside, "nextBoolean", &[],         BOOL,   "$r.next_boolean()"),
    row(Outside, "setSeed",     &[LONG],     VOID,   "$r.set_seed($0)"),
    row(Outside, "ints", &[LONG, INT, INT], New(Lib::Stream, &[INT]), "$r.many_between(java::count($0), $1, $2)"),
];

/// The ways to read a number, for a `try` that catches their failure.
#[rustfmt::skip]
pub(super) const TRIED: &[Row] = &[
    row(Reads, "Parse", &[MaybeText], INT,    "java::try_parse::<i32>($0)"),
    row(Reads, "Parse", &[MaybeText], LONG,   "java::try_parse::<i64>($0)"),
    row(Reads, "Parse", &[Text],   FLOAT,  "java::try_parse_floating::<f32>($0)"),
    row(Reads, "Parse", &[Text],   DOUBLE, "java::try_parse_floating::<f64>($0)"),
];

/// The ways to get a generator that has no seed.
#[rustfmt::skip]
pub(super) const GENERATORS: &[Row] = &[
    row(Reads, "current",    &[], Object(Lib::Random), "java::Random::new()"),
    row(Reads, "getDefault", &[], Object(Lib::Random), "java::Random::new()"),
];
