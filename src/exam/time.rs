//! Deadlines, and the times at which work was handed in.

use std::fmt;

use jiff::SignedDuration;
use jiff::civil::{DateTime, Time};
use jiff::fmt::strtime;
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;

/// The ways to write a date in which the day cannot be mistaken for the month.
const DATE_FORMATS: [&str; 7] = [
    "%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%d %b %Y", "%d-%b-%Y", "%B %d %Y", "%b %d %Y",
];
const WEEKDAY_FORMATS: [&str; 3] = ["", "%A ", "%a "];
const TIME_FORMATS: [&str; 7] = [
    " %H:%M",
    " %H:%M:%S",
    " %I:%M %p",
    " %I:%M%p",
    " %I:%M:%S %p",
    // This is in the names of Blackboard's files.
    "-%H-%M-%S",
    "",
];

/// A date and a time. If it has no offset from UTC, it is in the course's local time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    clock: DateTime,
    offset: Option<Offset>,
}

impl Moment {
    /// Reads `2026-03-02 23:59`, `2 Mar 2026 11:59 PM` and the like. A date alone means the end of
    /// that day.
    pub fn parse(text: &str) -> Option<Self> {
        let words: Vec<&str> = text
            .split([',', ' '])
            .flat_map(str::split_whitespace)
            .collect();
        let local = local_time(&words.join(" ")).map(|clock| Self {
            clock,
            offset: None,
        });
        // A year of two digits would be read as a year of the first century, so it is refused.
        local
            .or_else(|| Self::parse_standard(&words))
            .filter(|time| time.clock.year() >= 1970)
    }

    /// Reads the form of ISO 8601. Gradescope has spaces between its `words`.
    fn parse_standard(words: &[&str]) -> Option<Self> {
        let standard = match words {
            [date, time @ ..] if !time.is_empty() => format!("{date}T{}", time.concat()),
            _ => words.concat(),
        };
        let pieces = Pieces::parse(&standard).ok()?;
        Some(Self {
            clock: pieces
                .date()
                .to_datetime(pieces.time().unwrap_or(Time::MAX)),
            offset: pieces.to_numeric_offset(),
        })
    }

    /// How long after `other` this is. A time without an offset is taken to have the other's.
    pub fn since(self, other: Self) -> SignedDuration {
        let offsets = self.offset.zip(other.offset);
        let ahead = offsets.map_or(0, |(own, other)| own.seconds() - other.seconds());
        self.clock.duration_since(other.clock) - SignedDuration::from_secs(ahead.into())
    }

    /// The start of this time's minute.
    pub fn to_the_minute(self) -> Self {
        let clock = self.clock;
        let clock = clock.date().at(clock.hour(), clock.minute(), 0, 0);
        Self { clock, ..self }
    }

    pub fn is_in_the_minute_of(self, other: Self) -> bool {
        self.to_the_minute().since(other.to_the_minute()).is_zero()
    }

    pub fn has_offset(self) -> bool {
        self.offset.is_some()
    }

    /// This time, with the offset of `other` if it has no offset of its own.
    pub fn or_offset_of(self, other: Self) -> Self {
        Self {
            offset: self.offset.or(other.offset),
            ..self
        }
    }

    pub fn later_by(self, time: SignedDuration) -> Option<Self> {
        let clock = self.clock.checked_add(time).ok()?;
        Some(Self { clock, ..self })
    }
}

fn local_time(text: &str) -> Option<DateTime> {
    let dates = WEEKDAY_FORMATS
        .iter()
        .flat_map(|day| DATE_FORMATS.map(|date| format!("{day}{date}")));
    let mut formats = dates.flat_map(|date| TIME_FORMATS.map(|time| format!("{date}{time}")));
    formats.find_map(|format| {
        let parsed = strtime::parse(format, text).ok()?;
        let time = match parsed.hour() {
            Some(_) => parsed.to_time().ok()?,
            None => Time::MAX,
        };
        Some(parsed.to_date().ok()?.to_datetime(time))
    })
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.clock.strftime("%Y-%m-%d %H:%M"))?;
        self.offset.iter().try_for_each(|it| write!(f, " {it}"))
    }
}
