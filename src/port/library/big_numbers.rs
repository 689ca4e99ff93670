//! `BigInteger` and `BigDecimal`.

use super::*;

const BIG: Slot = Object(Lib::BigInteger);
const DECIMAL: Slot = Object(Lib::BigDecimal);
const MODE: Slot = Object(Lib::RoundingMode);

#[rustfmt::skip]
pub(super) const CONSTRUCTORS: &[Row] = &[
    row(Reads,   "BigInteger", &[Text],   BIG,     "java::big_integer($0)"),
    row(Outside, "BigInteger", &[INT, Object(Lib::Random)], BIG, "java::random_bits($0, $1)"),
    row(Reads,   "BigDecimal", &[Text],   DECIMAL, "java::big_decimal($0)"),
    row(Reads,   "BigDecimal", &[LONG],   DECIMAL, "BigDecimal::from($0)"),
    row(Reads,   "BigDecimal", &[DOUBLE], DECIMAL, "java::exact_decimal($0)"),
    row(Reads,   "SameDecimal", &[DECIMAL, DECIMAL], BOOL, "java::same_decimal($0, $1)"),
];

#[rustfmt::skip]
pub(super) const INTEGER_CLASS: &[Row] = &[
    row(Reads, ".ZERO",   &[],     BIG, "BigInt::from(0)"),
    row(Reads, ".ONE",    &[],     BIG, "BigInt::from(1)"),
    row(Reads, ".TWO",    &[],     BIG, "BigInt::from(2)"),
    row(Reads, ".TEN",    &[],     BIG, "BigInt::from(10)"),
    row(Reads, "valueOf", &[LONG], BIG, "BigInt::from($0)"),
];

#[rustfmt::skip]
pub(super) const INTEGER: &[Row] = &[
    row(Reads, "add",       &[BIG], BIG,  "$v + $0"),
    row(Reads, "subtract",  &[BIG], BIG,  "$v - $0"),
    row(Reads, "multiply",  &[BIG], BIG,  "$v * $0"),
    row(Reads, "divide",    &[BIG], BIG,  "$v / java::divisor($0)"),
    row(Reads, "remainder", &[BIG], BIG,  "java::remainder($v, $0)"),
    row(Reads, "mod",       &[BIG], BIG,  "java::modulo($v, $0)"),
    row(Reads, "gcd",       &[BIG], BIG,  "java::gcd($v, $0)"),
    row(Reads, "max",       &[BIG], BIG,  "$v.max($0)"),
    row(Reads, "min",       &[BIG], BIG,  "$v.min($0)"),
    row(Reads, "pow",       &[INT], BIG,  "java::power($v, $0)"),
    row(Reads, "modPow", &[BIG, BIG], BIG, "java::power_modulo($v, $0, $1)"),
    row(Reads, "nextProbablePrime", &[], BIG, "java::next_prime($v)"),
    row(Reads, "isProbablePrime", &[INT], BOOL, "java::is_probable_prime($v, $0)"),
    row(Reads, "negate",    &[],    BIG,  "-$v"),
    row(Reads, "abs",       &[],    BIG,  "BigInt::from($r.magnitude().clone())"),
    row(Reads, "signum",    &[],    INT,  "$v.cmp(&BigInt::ZERO) as i32"),
    row(Reads, "bitLength", &[],    INT,  "java::bit_length($v)"),
    row(Reads, "intValue",  &[],    INT,  "java::low_bits(&$p) as i32"),
    row(Reads, "longValue", &[],    LONG, "java::low_bits(&$p)"),
];

#[rustfmt::skip]
pub(super) const DECIMAL_CLASS: &[Row] = &[
    row(Reads, ".ZERO",   &[],       DECIMAL, "BigDecimal::from(0)"),
    row(Reads, ".ONE",    &[],       DECIMAL, "BigDecimal::from(1)"),
    row(Reads, ".TEN",    &[],       DECIMAL, "BigDecimal::from(10)"),
    row(Reads, "valueOf", &[LONG],   DECIMAL, "BigDecimal::from($0)"),
    row(Reads, "valueOf", &[DOUBLE], DECIMAL, "java::big_decimal(&java::show_double($0))"),
];

#[rustfmt::skip]
pub(super) const DECIMAL_METHODS: &[Row] = &[
    row(Reads, "add",      &[DECIMAL], DECIMAL, "java::decimal_sum($v, $0)"),
    row(Reads, "subtract", &[DECIMAL], DECIMAL, "java::decimal_sum($v, -$0)"),
    row(Reads, "multiply", &[DECIMAL], DECIMAL, "java::decimal_product($v, $0)"),
    row(Reads, "divide",   &[DECIMAL, LONG, MODE], DECIMAL, "java::decimal_quotient($v, $0, $1, $2)"),
    row(Reads, "setScale", &[LONG, MODE], DECIMAL, "$r.with_scale_round($0, $1)"),
    row(Reads, "max",      &[DECIMAL], DECIMAL, "$0.max($v)"),
    row(Reads, "min",      &[DECIMAL], DECIMAL, "$v.min($0)"),
    row(Reads, "negate",   &[],        DECIMAL, "-$v"),
    row(Reads, "abs",      &[],        DECIMAL, "$r.abs()"),
    row(Reads, "stripTrailingZeros", &[], DECIMAL, "$r.normalized()"),
    row(Reads, "scale",    &[],        INT,     "$r.fractional_digit_count() as i32"),
    row(Reads, "signum",   &[],        INT,     "$v.cmp(&BigDecimal::from(0)) as i32"),
    row(Reads, "doubleValue",   &[],   DOUBLE,  "java::parse_floating::<f64>(&$r.to_plain_string())"),
    row(Reads, "toPlainString", &[],   Text,    "java::plain_decimal(&$p)"),
];

#[rustfmt::skip]
pub(super) const MODES: &[Row] = &[
    row(Reads, ".UP",        &[], MODE, "RoundingMode::Up"),
    row(Reads, ".DOWN",      &[], MODE, "RoundingMode::Down"),
    row(Reads, ".CEILING",   &[], MODE, "RoundingMode::Ceiling"),
    row(Reads, ".FLOOR",     &[], MODE, "RoundingMode::Floor"),
    row(Reads, ".HALF_UP",   &[], MODE, "RoundingMode::HalfUp"),
    row(Reads, ".HALF_DOWN", &[], MODE, "RoundingMode::HalfDown"),
    row(Reads, ".HALF_EVEN", &[], MODE, "RoundingMode::HalfEven"),
];
