//! `java.time`, on the crate jiff. A name with a capital is not a method in Java: the typing chooses such a row.

use super::*;

const DAY: Slot = Object(Lib::Date);
const TIME: Slot = Object(Lib::Time);
const MOMENT: Slot = Object(Lib::DateTime);
const INSTANT: Slot = Object(Lib::Instant);
const DURATION: Slot = Object(Lib::Duration);
const FORMAT: Slot = Object(Lib::DateFormat);

#[rustfmt::skip]
pub(super) const DATE_CLASS: &[Row] = &[
    row(Reads,   "of",    &[INT, INT, INT], DAY, "java::date($0, $1, $2)"),
    row(Reads,   "Valid", &[INT, INT, INT], DAY, "Date::constant($0, $1, $2)"),
    row(Reads,   "parse", &[Text],          DAY, "java::read_date($0)"),
    row(Reads,   "parse", &[Text, FORMAT],  DAY, "java::read_formatted($0, &$1, |fields| fields.to_date())"),
    row(Outside, "now",   &[],              DAY, "ZonedDateTime::now().date()"),
    row(Reads,   "ofYearDay", &[INT, INT],  DAY, "java::day_of_year($0, $1)"),
];

#[rustfmt::skip]
pub(super) const TIME_CLASS: &[Row] = &[
    row(Reads,   ".MIDNIGHT", &[],            TIME, "Time::midnight()"),
    row(Reads,   ".NOON",  &[],               TIME, "Time::constant(12, 0, 0, 0)"),
    row(Reads,   "of",     &[INT, INT],       TIME, "java::time($0, $1, 0, 0)"),
    row(Reads,   "of",     &[INT, INT, INT],  TIME, "java::time($0, $1, $2, 0)"),
    row(Reads,   "parse",  &[Text],           TIME, "java::read_time($0)"),
    row(Reads,   "parse",  &[Text, FORMAT],   TIME, "java::read_formatted($0, &$1, |fields| fields.to_time())"),
    row(Outside, "now",    &[],               TIME, "ZonedDateTime::now().time()"),
];

#[rustfmt::skip]
pub(super) const DATE_TIME_CLASS: &[Row] = &[
    row(Reads,   "of",    &[DAY, TIME],                    MOMENT, "$0.to_datetime($1)"),
    row(Reads,   "of",    &[INT, INT, INT, INT, INT],      MOMENT, "java::date($0, $1, $2).to_datetime(java::time($3, $4, 0, 0))"),
    row(Reads,   "of",    &[INT, INT, INT, INT, INT, INT], MOMENT, "java::date($0, $1, $2).to_datetime(java::time($3, $4, $5, 0))"),
    row(Reads,   "parse", &[Text],                         MOMENT, "java::read_date_time($0)"),
    row(Reads,   "parse", &[Text, FORMAT],                 MOMENT, "java::read_formatted($0, &$1, |fields| fields.to_datetime())"),
    row(Outside, "now",   &[],                             MOMENT, "ZonedDateTime::now().datetime()"),
];

/// For a date, with or without a time.
#[rustfmt::skip]
pub(super) const CALENDAR: &[Row] = &[
    row(Reads, "getYear",       &[],     INT,      "i32::from($r.year())"),
    row(Reads, "getMonthValue", &[],     INT,      "i32::from($r.month())"),
    row(Reads, "getDayOfMonth", &[],     INT,      "i32::from($r.day())"),
    row(Reads, "getDayOfYear",  &[],     INT,      "i32::from($r.day_of_year())"),
    row(Reads, "WeekdayNumber", &[],     INT,      "i32::from($r.weekday().to_monday_one_offset())"),
    row(Reads, "lengthOfMonth", &[],     INT,      "i32::from($r.days_in_month())"),
    row(Reads, "isLeapYear",    &[],     BOOL,     "$r.in_leap_year()"),
    row(Reads, "plusDays",      &[LONG], Receiver, "$v + Span::new().days($0)"),
    row(Reads, "plusWeeks",     &[LONG], Receiver, "$v + Span::new().weeks($0)"),
    row(Reads, "plusMonths",    &[LONG], Receiver, "$v + Span::new().months($0)"),
    row(Reads, "plusYears",     &[LONG], Receiver, "$v + Span::new().years($0)"),
    row(Reads, "minusDays",     &[LONG], Receiver, "$v - Span::new().days($0)"),
    row(Reads, "minusWeeks",    &[LONG], Receiver, "$v - Span::new().weeks($0)"),
    row(Reads, "minusMonths",   &[LONG], Receiver, "$v - Span::new().months($0)"),
    row(Reads, "minusYears",    &[LONG], Receiver, "$v - Span::new().years($0)"),
    row(Reads, "withDayOfMonth", &[INT], Receiver, "{ let old = $v; old.with().day(java::date(old.year().into(), old.month().into(), $0).day()).build().expect(\"the day was checked\") }"),
    row(Reads, "withMonth",     &[INT],  Receiver, "{ let old = $v; old + Span::new().months(java::date(2000, $0, 1).month() - old.month()) }"),
    row(Reads, "withYear",      &[INT],  Receiver, "{ let old = $v; old + Span::new().years(java::date($0, 1, 1).year() - old.year()) }"),
    row(Reads, "format",      &[FORMAT], Text,     "java::format_date($v, &$0)"),
];

/// For a time, with or without a date.
#[rustfmt::skip]
pub(super) const CLOCK: &[Row] = &[
    row(Reads, "getHour",      &[],     INT,      "i32::from($r.hour())"),
    row(Reads, "getMinute",    &[],     INT,      "i32::from($r.minute())"),
    row(Reads, "getSecond",    &[],     INT,      "i32::from($r.second())"),
    row(Reads, "withHour",     &[INT],  Receiver, "$r.with().hour(java::time($0, 0, 0, 0).hour()).build().expect(\"the hour was checked\")"),
    row(Reads, "withMinute",   &[INT],  Receiver, "$r.with().minute(java::time(0, $0, 0, 0).minute()).build().expect(\"the minute was checked\")"),
    row(Reads, "withSecond",   &[INT],  Receiver, "$r.with().second(java::time(0, 0, $0, 0).second()).build().expect(\"the second was checked\")"),
    row(Reads, "withNano",     &[INT],  Receiver, "$r.with().subsec_nanosecond(java::time(0, 0, 0, $0).subsec_nanosecond()).build().expect(\"it was checked\")"),
];

/// For all that a duration can be added to.
#[rustfmt::skip]
pub(super) const SHIFTS: &[Row] = &[
    row(Reads, "plus",         &[DURATION], Receiver, "$v + $0"),
    row(Reads, "plusHours",    &[LONG],     Receiver, "$v + SignedDuration::from_hours($0)"),
    row(Reads, "plusMinutes",  &[LONG],     Receiver, "$v + SignedDuration::from_mins($0)"),
    row(Reads, "plusSeconds",  &[LONG],     Receiver, "$v + SignedDuration::from_secs($0)"),
    row(Reads, "plusMillis",   &[LONG],     Receiver, "$v + SignedDuration::from_millis($0)"),
    row(Reads, "plusNanos",    &[LONG],     Receiver, "$v + SignedDuration::from_nanos($0)"),
    row(Reads, "minus",        &[DURATION], Receiver, "$v - $0"),
    row(Reads, "minusHours",   &[LONG],     Receiver, "$v - SignedDuration::from_hours($0)"),
    row(Reads, "minusMinutes", &[LONG],     Receiver, "$v - SignedDuration::from_mins($0)"),
    row(Reads, "minusSeconds", &[LONG],     Receiver, "$v - SignedDuration::from_secs($0)"),
    row(Reads, "minusMillis",  &[LONG],     Receiver, "$v - SignedDuration::from_millis($0)"),
    row(Reads, "minusNanos",   &[LONG],     Receiver, "$v - SignedDuration::from_nanos($0)"),
];

#[rustfmt::skip]
pub(super) const ORDER: &[Row] = &[
    row(Reads, "isBefore", &[Receiver], BOOL,     "$v < $0"),
    row(Reads, "isAfter",  &[Receiver], BOOL,     "$v > $0"),
    row(Reads, "isEqual",  &[Receiver], BOOL,     "$v == $0"),
    row(Reads, "Until",    &[Receiver], DURATION, "$r.duration_until($0)"),
];

#[rustfmt::skip]
pub(super) const DATE: &[Row] = &[
    row(Reads, "atTime",       &[TIME],          MOMENT, "$r.to_datetime($0)"),
    row(Reads, "atTime",       &[INT, INT],      MOMENT, "$r.to_datetime(java::time($0, $1, 0, 0))"),
    row(Reads, "atTime",       &[INT, INT, INT], MOMENT, "$r.to_datetime(java::time($0, $1, $2, 0))"),
    row(Reads, "atStartOfDay", &[],              MOMENT, "$r.to_datetime(Time::midnight())"),
    row(Reads, "toEpochDay",   &[],              LONG,   "$r.duration_since(Date::constant(1970, 1, 1)).as_hours() / 24"),
];

#[rustfmt::skip]
pub(super) const TIME_OF_DAY: &[Row] = &[
    row(Reads, "toSecondOfDay", &[],       INT,  "$r.duration_since(Time::midnight()).as_secs() as i32"),
    row(Reads, "format",        &[FORMAT], Text, "java::format_date($v, &$0)"),
];

#[rustfmt::skip]
pub(super) const DATE_TIME: &[Row] = &[
    row(Reads, "toLocalDate", &[], DAY,     "$r.date()"),
    row(Reads, "toLocalTime", &[], TIME,    "$r.time()"),
    row(Reads, "LocalInstant", &[], INSTANT, "$r.to_zoned_datetime(jiff::tz::TimeZone::system()).expect(\"the year was checked\").timestamp()"),
];

#[rustfmt::skip]
pub(super) const INSTANT_CLASS: &[Row] = &[
    row(Reads,   ".EPOCH",        &[],     INSTANT, "Timestamp::UNIX_EPOCH"),
    row(Outside, "now",           &[],     INSTANT, "Timestamp::now()"),
    row(Reads,   "ofEpochSecond", &[LONG], INSTANT, "Timestamp::UNIX_EPOCH + SignedDuration::from_secs($0)"),
    row(Reads,   "ofEpochMilli",  &[LONG], INSTANT, "Timestamp::UNIX_EPOCH + SignedDuration::from_millis($0)"),
];

#[rustfmt::skip]
pub(super) const INSTANT_METHODS: &[Row] = &[
    row(Reads, "getEpochSecond", &[], LONG,   "java::whole($r.as_duration(), 1_000_000_000)"),
    row(Reads, "toEpochMilli",   &[], LONG,   "java::whole($r.as_duration(), 1_000_000)"),
    row(Reads, "LocalDateTime",  &[], MOMENT, "$r.to_zoned_datetime(jiff::tz::TimeZone::system()).datetime()"),
    row(Reads, "ShowAsDate",     &[], Text,   "java::show_moment($v)"),
];

#[rustfmt::skip]
pub(super) const DURATION_CLASS: &[Row] = &[
    row(Reads, ".ZERO",     &[],     DURATION, "SignedDuration::ZERO"),
    row(Reads, "ofDays",    &[LONG], DURATION, "SignedDuration::from_hours($0) * 24"),
    row(Reads, "ofHours",   &[LONG], DURATION, "SignedDuration::from_hours($0)"),
    row(Reads, "ofMinutes", &[LONG], DURATION, "SignedDuration::from_mins($0)"),
    row(Reads, "ofSeconds", &[LONG], DURATION, "SignedDuration::from_secs($0)"),
    row(Reads, "ofMillis",  &[LONG], DURATION, "SignedDuration::from_millis($0)"),
    row(Reads, "ofNanos",   &[LONG], DURATION, "SignedDuration::from_nanos($0)"),
];

#[rustfmt::skip]
pub(super) const DURATION_METHODS: &[Row] = &[
    row(Reads, "toDays",     &[], LONG,     "java::whole($v, 1_000_000_000) / 86_400"),
    row(Reads, "toHours",    &[], LONG,     "java::whole($v, 1_000_000_000) / 3600"),
    row(Reads, "toMinutes",  &[], LONG,     "java::whole($v, 1_000_000_000) / 60"),
    row(Reads, "toSeconds",  &[], LONG,     "java::whole($v, 1_000_000_000)"),
    row(Reads, "getSeconds", &[], LONG,     "java::whole($v, 1_000_000_000)"),
    row(Reads, "toMillis",   &[], LONG,     "$r.as_millis() as i64"),
    row(Reads, "toNanos",    &[], LONG,     "i64::try_from($r.as_nanos()).ok().expect(\"ArithmeticException: long overflow\")"),
    row(Reads, "Units",  &[LONG], LONG,     "$r.as_secs() / $0"),
    row(Reads, "isZero",     &[], BOOL,     "$r.is_zero()"),
    row(Reads, "isNegative", &[], BOOL,     "$r.is_negative()"),
    row(Reads, "abs",        &[], DURATION, "$r.abs()"),
];

#[rustfmt::skip]
pub(super) const FORMAT_CLASS: &[Row] = &[
    row(Reads, "ofPattern", &[Text], FORMAT, "str::to_owned($0)"),
];

#[rustfmt::skip]
pub(super) const PERIOD_CLASS: &[Row] = &[
    row(Reads, "between", &[DAY, DAY], Object(Lib::Period), "java::period($0, $1)"),
    row(Reads, "between", &[MOMENT, MOMENT], Object(Lib::Period), "java::period_between($0, $1)"),
];

#[rustfmt::skip]
pub(super) const PERIOD: &[Row] = &[
    row(Reads, "getYears",      &[], INT,  "i32::from($r.get_years())"),
    row(Reads, "getMonths",     &[], INT,  "$r.get_months()"),
    row(Reads, "getDays",       &[], INT,  "$r.get_days()"),
    row(Reads, "toTotalMonths", &[], LONG, "{ let period = $v; i64::from(period.get_years()) * 12 + i64::from(period.get_months()) }"),
];
