//! Numbers: reading them, showing them, and where Java's arithmetic differs.

use super::exceptions::unknown_message;
pub fn parse<T: std::str::FromStr>(text: &str) -> T {
    try_parse(text).unwrap_or_else(|message| panic!("NumberFormatException: {message}"))
}

/// The number in `text`, or else the message of Java's `NumberFormatException`.
pub fn try_parse<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    if text.contains(|letter: char| letter.is_numeric() && !letter.is_ascii()) {
        todo!("Java also reads the digits of other scripts");
    }
    text.parse()
        .map_err(|_| format!("For input string: \"{text}\""))
}

pub fn try_parse_optional<T: std::str::FromStr>(text: Option<&str>) -> Result<T, String> {
    try_parse(text.ok_or("Cannot parse null string")?)
}

pub fn parse_floating<T: std::str::FromStr>(text: &str) -> T {
    try_parse_floating(text).unwrap_or_else(|message| panic!("NumberFormatException: {message}"))
}

pub fn try_parse_floating<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    let text = text.trim();
    if text.is_empty() {
        return Err("empty String".to_owned());
    }
    let unsigned = text.trim_start_matches(['+', '-']);
    if unsigned.to_lowercase().starts_with("0x") && unsigned.contains(['p', 'P']) {
        todo!("Java reads {text} as a hexadecimal fraction");
    }
    let is_word =
        unsigned.starts_with(char::is_alphabetic) && !matches!(unsigned, "NaN" | "Infinity");
    let digits = text.strip_suffix(['d', 'D', 'f', 'F']).unwrap_or(text);
    let number = digits.parse().ok().filter(|_| !is_word);
    number.ok_or_else(|| format!("For input string: \"{text}\""))
}

/// Java shows `1.0` and `1.0E7` where Rust shows `1` and `10000000`.
pub fn show_double(number: f64) -> String {
    show_floating(number, format!("{number:?}"), format!("{number:E}"))
}

/// The number, if a value of a type parameter is a `double` or a `float`.
fn floating(value: &dyn std::any::Any) -> Option<f64> {
    let float = value.downcast_ref::<f32>().map(|&number| f64::from(number));
    value.downcast_ref().copied().or(float)
}

/// The order of two values of a type parameter, for which a `double` may stand.
pub fn compare_any<T: PartialOrd + std::any::Any>(a: &T, b: &T) -> std::cmp::Ordering {
    match (floating(a), floating(b)) {
        (Some(a), Some(b)) => compare_doubles(a, b),
        _ => a
            .partial_cmp(b)
            .expect("only a `double` or a `float` can be out of order"),
    }
}

/// `equals` on two values of a type parameter, for which a `double` may stand.
pub fn equals_any<T: PartialEq + std::any::Any>(a: &T, b: &T) -> bool {
    match (floating(a), floating(b)) {
        (Some(a), Some(b)) => compare_doubles(a, b).is_eq(),
        _ => a == b,
    }
}

pub fn equals_optional<T: PartialEq + std::any::Any>(a: Option<T>, b: Option<T>) -> bool {
    match (&a, &b) {
        (Some(a), Some(b)) => equals_any(a, b),
        _ => a == b,
    }
}

/// A value of a type parameter, for which a `double` may stand.
pub fn show_any(value: &(impl std::fmt::Display + std::any::Any)) -> String {
    let any: &dyn std::any::Any = value;
    match (any.downcast_ref(), any.downcast_ref()) {
        (Some(&number), _) => show_double(number),
        (_, Some(&number)) => show_float(number),
        _ => value.to_string(),
    }
}

pub fn show_float(number: f32) -> String {
    show_floating(number.into(), format!("{number:?}"), format!("{number:E}"))
}

fn show_floating(number: f64, plain: String, scientific: String) -> String {
    if !number.is_finite() || number == 0.0 || (1e-3..1e7).contains(&number.abs()) {
        plain.replace("inf", "Infinity")
    } else if scientific.contains('.') {
        scientific
    } else {
        scientific.replace('E', ".0E")
    }
}

/// `%.2f`. Java rounds the digits that it would show, and a half goes up. Rust rounds the exact
/// value, and a half goes to the even side.
pub fn fixed(number: f64, places: usize) -> String {
    if !number.is_finite() {
        return show_double(number);
    }
    let shortest = number.abs().to_string();
    let (whole, fraction) = shortest.split_once('.').unwrap_or((&shortest, ""));
    let mut digits = format!("0{whole}{fraction:0<0$}", places + 1).into_bytes();
    let kept = 1 + whole.len() + places;
    let mut carries = digits[kept] >= b'5';
    digits.truncate(kept);
    for digit in digits.iter_mut().rev() {
        if carries {
            carries = *digit == b'9';
            *digit = if carries { b'0' } else { *digit + 1 };
        }
    }
    let mut text: String = digits.into_iter().map(char::from).collect();
    if places > 0 {
        text.insert(kept - places, '.');
    }
    let sign = if number.is_sign_negative() { "-" } else { "" };
    format!("{sign}{}", text.strip_prefix('0').unwrap_or(&text))
}

/// The digits that a `DecimalFormat` shows.
pub fn half_to_even(number: f64, places: usize) -> String {
    format!("{number:.places$}")
}

/// `%,d`, as in English.
pub fn with_commas(number: impl ToString) -> String {
    let mut text = number.to_string();
    let mut at = text.find('.').unwrap_or(text.len());
    while at > 3 && text.as_bytes()[at - 4].is_ascii_digit() {
        at -= 3;
        text.insert(at, ',');
    }
    text
}

/// The flags `+` and `0` of a format, for a number that is already text.
pub fn pad_number(number: &str, has_sign: bool, width: usize) -> String {
    let (sign, digits) = match number.strip_prefix('-') {
        Some(digits) => ("-", digits),
        None => (if has_sign { "+" } else { "" }, number),
    };
    format!("{sign}{digits:0>0$}", width.saturating_sub(sign.len()))
}

/// Unlike `f64::max`, it gives NaN if either is NaN.
pub fn max(a: f64, b: f64) -> f64 {
    std::cmp::max_by(a, b, |a, b| compare_doubles(*a, *b))
}

/// Unlike `f64::min`, it gives NaN if either is NaN.
pub fn min(a: f64, b: f64) -> f64 {
    -max(-a, -b)
}

/// `Double.compare`, in which NaN is the greatest.
pub fn compare_doubles(a: f64, b: f64) -> std::cmp::Ordering {
    if a.is_nan() || b.is_nan() {
        a.is_nan().cmp(&b.is_nan())
    } else {
        a.total_cmp(&b)
    }
}

/// JUnit's comparison with a tolerance.
pub fn is_near(a: f64, b: f64, tolerance: f64) -> bool {
    compare_doubles(a, b).is_eq() || (a - b).abs() <= tolerance
}

#[track_caller]
pub fn assert_near(expected: f64, actual: f64, tolerance: f64) {
    assert!(
        is_near(expected, actual, tolerance),
        "assertion failed: expected {expected}, give or take {tolerance}, but got {actual}"
    );
}

/// Java rounds a half up, and Rust away from zero.
pub fn round(number: f64) -> f64 {
    if number - number.floor() >= 0.5 {
        number.ceil()
    } else {
        number.floor()
    }
}

pub fn floor_div(a: i32, b: i32) -> i32 {
    a / b - i32::from(a % b != 0 && (a < 0) != (b < 0))
}

pub fn floor_mod(a: i32, b: i32) -> i32 {
    a.wrapping_sub(floor_div(a, b).wrapping_mul(b))
}

/// The sum of a stream.
pub trait Total: Sized {
    fn total(numbers: impl Iterator<Item = Self>) -> Self;
}

impl Total for i32 {
    fn total(numbers: impl Iterator<Item = Self>) -> Self {
        numbers.sum()
    }
}

impl Total for i64 {
    fn total(numbers: impl Iterator<Item = Self>) -> Self {
        numbers.sum()
    }
}

impl Total for f64 {
    /// Java makes up for each step's rounding, by Kahan's method.
    fn total(numbers: impl Iterator<Item = Self>) -> Self {
        let (mut sum, mut excess, mut plain) = (0.0, 0.0, 0.0);
        for number in numbers {
            let step = number - excess;
            (sum, excess) = (sum + step, (sum + step - sum) - step);
            plain += number;
        }
        if Self::is_finite(plain) {
            sum - excess
        } else {
            plain
        }
    }
}

pub fn average(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    let numbers: Vec<f64> = numbers.collect();
    let count = numbers.len() as f64;
    (count > 0.0).then(|| Total::total(numbers.into_iter()) / count)
}

/// Unlike `f64::signum`, it gives zero for zero.
pub fn signum(number: f64) -> f64 {
    if number == 0.0 {
        number
    } else {
        number.signum()
    }
}

/// Unlike `==`, Java's `equals` takes NaN for itself, and tells 0.0 from -0.0.
pub fn same_doubles(a: &[f64], b: &[f64]) -> bool {
    a.len() == b.len()
        && a.iter()
            .zip(b)
            .all(|(a, b)| compare_doubles(*a, *b).is_eq())
}

/// `==` on two boxed numbers. Java has one box for each small number, and may have many for another.
pub fn same_box<T: PartialEq + TryInto<i8>>(a: Option<T>, b: Option<T>) -> bool {
    let is_equal = a == b;
    if is_equal && a.is_some_and(|number| number.try_into().is_err()) {
        todo!(
            "`==` asks whether two boxes with the same number are one object; `equals` may be what was meant"
        );
    }
    is_equal
}

pub fn parse_radix(text: &str, radix: i32, bits: u32) -> i64 {
    if !text.is_ascii() || !(2..=36).contains(&radix) {
        todo!("only ASCII digits with a radix from 2 to 36 are ported");
    }
    let fits = |number: &i64| matches!(number >> (bits - 1), 0 | -1);
    let number = i64::from_str_radix(text, radix as u32).ok().filter(fits);
    number.unwrap_or_else(|| panic!("NumberFormatException: {}", unknown_message(text)))
}

pub fn show_radix(number: i64, radix: i32) -> String {
    let radix = if (2..=36).contains(&radix) {
        radix as u64
    } else {
        10
    };
    let shorter = |rest: &u64| Some(rest / radix).filter(|&rest| rest > 0);
    let digits = std::iter::successors(Some(number.unsigned_abs()), shorter);
    let mut text: Vec<char> = digits
        .filter_map(|rest| char::from_digit((rest % radix) as u32, 36))
        .collect();
    text.extend((number < 0).then_some('-'));
    text.into_iter().rev().collect()
}

pub fn floor_div_long(a: i64, b: i64) -> i64 {
    a / b - i64::from(a % b != 0 && (a < 0) != (b < 0))
}

pub fn floor_mod_long(a: i64, b: i64) -> i64 {
    a.wrapping_sub(floor_div_long(a, b).wrapping_mul(b))
}

/// Unlike `powf`, it gives NaN for 1 to the power of NaN or of infinity.
pub fn pow(base: f64, exponent: f64) -> f64 {
    if base.abs() == 1.0 && !exponent.is_finite() {
        f64::NAN
    } else {
        base.powf(exponent)
    }
}
