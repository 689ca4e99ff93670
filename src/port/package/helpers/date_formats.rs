//! The patterns of a `DateTimeFormatter`, for dates in English.

use super::exceptions::unknown_message;

/// The same pattern, as `strftime` spells it.
fn in_strftime_syntax(pattern: &str) -> String {
    let (mut format, mut rest) = (String::new(), pattern);
    while let Some(first) = rest.chars().next() {
        let quoted = rest
            .strip_prefix('\'')
            .and_then(|after| after.split_once('\''));
        let (field, after) =
            quoted.unwrap_or(rest.split_at(rest.len() - rest.trim_start_matches(first).len()));
        format += match field {
            "" => "'",
            _ if quoted.is_some() && !after.starts_with('\'') && !field.contains('%') => field,
            "yyyy" | "uuuu" => "%Y",
            "yy" => "%y",
            "MMMM" => "%B",
            "MMM" => "%b",
            "MM" => "%m",
            "M" => "%-m",
            "dd" => "%d",
            "d" => "%-d",
            "EEEE" => "%A",
            "EEE" | "EE" | "E" => "%a",
            "HH" => "%H",
            "H" => "%-H",
            "hh" => "%I",
            "h" => "%-I",
            "mm" => "%M",
            "ss" => "%S",
            "SSS" => "%3f",
            "a" => "%p",
            _ if quoted.is_none() && " ,-./:_()".contains(first) => field,
            _ => todo!("`{field}` in the pattern of a date is not ported"),
        };
        rest = after;
    }
    format
}

pub fn format_date(date: impl Into<jiff::fmt::strtime::BrokenDownTime>, pattern: &str) -> String {
    jiff::fmt::strtime::format(in_strftime_syntax(pattern), date)
        .unwrap_or_else(|error| todo!("Java throws an exception here: {error}"))
}

/// jiff accepts more than Java does, so only a text that would also be written in this way counts.
pub fn read_formatted<T: Copy + Into<jiff::fmt::strtime::BrokenDownTime>>(
    text: &str,
    pattern: &str,
    convert: fn(&jiff::fmt::strtime::BrokenDownTime) -> Result<T, jiff::Error>,
) -> Result<T, String> {
    let format = in_strftime_syntax(pattern);
    match jiff::fmt::strtime::parse(&format, text).map(|fields| convert(&fields)) {
        Ok(Ok(value)) if format_date(value, pattern) == text && !format.contains("%y") => Ok(value),
        Err(_) if !text.contains("24") => Err(unknown_message(text)),
        _ => todo!("Java may adjust or refuse {text} as a date of the pattern {pattern}"),
    }
}

/// How a `java.util.Date` is shown.
pub fn show_moment(moment: jiff::Timestamp) -> String {
    let local = moment.to_zoned_datetime(jiff::tz::TimeZone::system());
    local.strftime("%a %b %d %T %Z %Y").to_string()
}
