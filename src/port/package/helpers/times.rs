//! Times of day, moments and durations, on the crate jiff.

use super::dates::{period, read_date};
use super::exceptions::unknown_message;

/// `LocalTime.of`
pub fn time(hour: i32, minute: i32, second: i32, nanosecond: i32) -> jiff::civil::Time {
    let fields = [
        ("HourOfDay", hour, 23),
        ("MinuteOfHour", minute, 59),
        ("SecondOfMinute", second, 59),
        ("NanoOfSecond", nanosecond, 999_999_999),
    ];
    for (name, value, most) in fields {
        assert!(
            (0..=most).contains(&value),
            "DateTimeException: Invalid value for {name} (valid values 0 - {most}): {value}"
        );
    }
    jiff::civil::time(hour as i8, minute as i8, second as i8, nanosecond)
}

/// `LocalTime.parse`, which accepts only a text such as `09:30`, `09:30:15` or `09:30:15.5`.
pub fn read_time(text: &str) -> Result<jiff::civil::Time, String> {
    let shape = text.replace(|digit: char| digit.is_ascii_digit(), "0");
    let is_whole = matches!(shape.len(), 5 | 8..) && "00:00:00.000000000".starts_with(&shape);
    let time = text
        .trim_end_matches('.')
        .parse()
        .ok()
        .filter(|_| is_whole && text.get(6..8) != Some("60"));
    time.ok_or_else(|| unknown_message(text))
}

/// `LocalDateTime.parse`
pub fn read_date_time(text: &str) -> Result<jiff::civil::DateTime, String> {
    let (date, time) = text
        .split_once(['T', 't'])
        .ok_or_else(|| unknown_message(text))?;
    Ok(read_date(date)
        .map_err(|_| unknown_message(text))?
        .to_datetime(read_time(time)?))
}

/// The nanoseconds after a point, in groups of three digits.
fn show_fraction(nanoseconds: i32) -> String {
    let digits = format!(".{nanoseconds:09}");
    digits
        .trim_end_matches("000")
        .trim_end_matches('.')
        .to_owned()
}

/// Java leaves out the seconds if there are none.
pub fn show_time(time: jiff::civil::Time) -> String {
    match (time.second(), time.subsec_nanosecond()) {
        (0, 0) => time.strftime("%H:%M").to_string(),
        (_, nanoseconds) => format!("{}{}", time.strftime("%T"), show_fraction(nanoseconds)),
    }
}

pub fn show_date_time(moment: jiff::civil::DateTime) -> String {
    format!("{}T{}", moment.date(), show_time(moment.time()))
}

pub fn show_instant(instant: jiff::Timestamp) -> String {
    let nanoseconds = instant.subsec_nanosecond().rem_euclid(1_000_000_000);
    format!(
        "{}{}Z",
        instant.strftime("%FT%T"),
        show_fraction(nanoseconds)
    )
}

/// Java puts a minus sign on each part, as in `PT-1H-30M`.
pub fn show_duration(duration: jiff::SignedDuration) -> String {
    let text = duration.abs().to_string();
    let sign = if duration.is_negative() { "-" } else { "" };
    let parts = text
        .trim_start_matches("PT")
        .split_inclusive(['H', 'M', 'S']);
    parts.fold("PT".to_owned(), |shown, part| shown + sign + part)
}

/// The whole units of this many nanoseconds in `duration`. Java rounds them down, and jiff towards zero.
pub fn whole(duration: jiff::SignedDuration, unit: i64) -> i64 {
    duration.as_nanos().div_euclid(unit.into()) as i64
}

/// The period from `start` to `end`, without a last day that is not complete.
pub fn period_between(start: jiff::civil::DateTime, end: jiff::civil::DateTime) -> jiff::Span {
    let direction = end.date().cmp(&start.date());
    let is_partial = end.time().cmp(&start.time()) == direction.reverse();
    period(
        start.date(),
        end.date() - jiff::Span::new().days(if is_partial { direction as i32 } else { 0 }),
    )
}
