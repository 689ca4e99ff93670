//! `LocalDate`, as the `Date` of the crate jiff.

use super::*;

const DAY: Slot = Object(Lib::Date);

#[rustfmt::skip]
pub(super) const DATE_CLASS: &[Row] = &[
    row(Reads,   "of",    &[INT, INT, INT], DAY, "java::date($0, $1, $2)"),
    row(Reads,   "parse", &[Text],          DAY, "java::read_date($0)"),
    row(Outside, "now",   &[],              DAY, "ZonedDateTime::now().date()"),
];

/// These are not methods in Java. The typing chooses them by name.
#[rustfmt::skip]
pub(super) const IMPLIED: &[Row] = &[
    row(Reads, "ValidDate",   &[INT, INT, INT], DAY,  "Date::constant($0, $1, $2)"),
    row(Reads, "DaysBetween", &[DAY, DAY],      LONG, "$0.duration_until($1).as_hours() / 24"),
    row(Reads, "DateHash",    &[Value],         INT,  "java::hash_date($0)"),
];

#[rustfmt::skip]
pub(super) const DATE: &[Row] = &[
    row(Reads, "getYear",       &[],     INT,  "i32::from($r.year())"),
    row(Reads, "getMonthValue", &[],     INT,  "i32::from($r.month())"),
    row(Reads, "getDayOfMonth", &[],     INT,  "i32::from($r.day())"),
    row(Reads, "getDayOfYear",  &[],     INT,  "i32::from($r.day_of_year())"),
    row(Reads, "lengthOfMonth", &[],     INT,  "i32::from($r.days_in_month())"),
    row(Reads, "isLeapYear",    &[],     BOOL, "$r.in_leap_year()"),
    row(Reads, "isBefore",      &[DAY],  BOOL, "$v < $0"),
    row(Reads, "isAfter",       &[DAY],  BOOL, "$v > $0"),
    row(Reads, "isEqual",       &[DAY],  BOOL, "$v == $0"),
    row(Reads, "plusDays",      &[LONG], DAY,  "$v + Span::new().days($0)"),
    row(Reads, "plusWeeks",     &[LONG], DAY,  "$v + Span::new().weeks($0)"),
    row(Reads, "plusMonths",    &[LONG], DAY,  "$v + Span::new().months($0)"),
    row(Reads, "plusYears",     &[LONG], DAY,  "$v + Span::new().years($0)"),
    row(Reads, "minusDays",     &[LONG], DAY,  "$v - Span::new().days($0)"),
    row(Reads, "minusWeeks",    &[LONG], DAY,  "$v - Span::new().weeks($0)"),
    row(Reads, "minusMonths",   &[LONG], DAY,  "$v - Span::new().months($0)"),
    row(Reads, "minusYears",    &[LONG], DAY,  "$v - Span::new().years($0)"),
];

#[rustfmt::skip]
pub(super) const PERIOD_CLASS: &[Row] = &[
    row(Reads, "between", &[DAY, DAY], Object(Lib::Period), "java::period($0, $1)"),
];

#[rustfmt::skip]
pub(super) const PERIOD: &[Row] = &[
    row(Reads, "getYears",  &[], INT, "i32::from($r.get_years())"),
    row(Reads, "getMonths", &[], INT, "$r.get_months()"),
    row(Reads, "getDays",   &[], INT, "$r.get_days()"),
];
