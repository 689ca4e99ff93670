//! `LocalDate`, on the crate jiff.

use super::exceptions::unknown_message;
/// `LocalDate.of`
pub fn date(year: i32, month: i32, day: i32) -> jiff::civil::Date {
    checked_date(year, month, day).unwrap_or_else(|message| panic!("DateTimeException: {message}"))
}

/// The error is the message of Java's exception.
pub(super) fn checked_date(year: i32, month: i32, day: i32) -> Result<jiff::civil::Date, String> {
    if !(1..=12).contains(&month) {
        return Err(format!(
            "Invalid value for MonthOfYear (valid values 1 - 12): {month}"
        ));
    }
    if !(1..=31).contains(&day) {
        return Err(format!(
            "Invalid value for DayOfMonth (valid values 1 - 28/31): {day}"
        ));
    }
    if !(0..=9999).contains(&year) {
        todo!("only the years from 0 to 9999 are ported");
    }
    let first = jiff::civil::date(year as i16, month as i8, 1);
    first.with().day(day as i8).build().map_err(|_| match day {
        29 => format!("Invalid date 'February 29' as '{year}' is not a leap year"),
        _ => format!("Invalid date '{} {day}'", first.strftime("%^B")),
    })
}

/// `LocalDate.parse`, which accepts only a text such as `2024-02-29`.
pub fn read_date(text: &str) -> Result<jiff::civil::Date, String> {
    if text.starts_with(['+', '-']) || text.len() > 64 {
        todo!("only a short date with no sign is ported");
    }
    let failure = |reason: String| format!("Text '{text}' could not be parsed{reason}");
    let number = |start: usize, end: usize| {
        let digits = text
            .get(start..end)
            .filter(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
        digits
            .and_then(|digits| digits.parse().ok())
            .ok_or_else(|| failure(format!(" at index {start}")))
    };
    let dash = |at: usize| match text.get(at..=at) {
        Some("-") => Ok(()),
        _ if at == 4 && number(0, 5).is_ok() => Err(failure(" at index 0".to_owned())),
        _ => Err(failure(format!(" at index {at}"))),
    };
    let (year, (), month, (), day) = (
        number(0, 4)?,
        dash(4)?,
        number(5, 7)?,
        dash(7)?,
        number(8, 10)?,
    );
    if text.len() > 10 {
        return Err(failure(", unparsed text found at index 10".to_owned()));
    }
    checked_date(year, month, day).map_err(|message| failure(format!(": {message}")))
}

/// `Period.between`: the whole months, and then the days that are left.
pub fn period(start: jiff::civil::Date, end: jiff::civil::Date) -> jiff::Span {
    let month_of = |date: jiff::civil::Date| i32::from(date.year()) * 12 + i32::from(date.month());
    let (mut months, mut days) = (
        month_of(end) - month_of(start),
        i32::from(end.day() - start.day()),
    );
    if months > 0 && days < 0 {
        months -= 1;
        days = (end - (start + jiff::Span::new().months(months))).get_days();
    } else if months < 0 && days > 0 {
        months += 1;
        days -= i32::from(end.days_in_month());
    }
    jiff::Span::new()
        .years(months / 12)
        .months(months % 12)
        .days(days)
}

/// `LocalDate.ofYearDay`
pub fn day_of_year(year: i32, day: i32) -> jiff::civil::Date {
    let found = i16::try_from(day)
        .ok()
        .and_then(|day| date(year, 1, 1).with().day_of_year(day).build().ok());
    found.unwrap_or_else(|| {
        panic!(
            "DateTimeException: {}",
            unknown_message("no such day of the year")
        )
    })
}
