//! Deadlines, and the times at which work was handed in.

use std::fmt;

use jiff::SignedDuration;
use jiff::civil::{DateTime, Time};
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;

/// How Moodle writes a time in British and American English, and how Blackboard names a file.
const PLATFORM_FORMATS: [&str; 4] = [
    "%A, %d %B %Y, %I:%M %p",
    "%A, %d %B %Y, %H:%M",
    "%A, %B %d, %Y, %I:%M %p",
    "%Y-%m-%d-%H-%M-%S",
];

/// A date and a time. If it has no offset from UTC, it is in the course's local time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    clock: DateTime,
    offset: Option<Offset>,
}

impl Moment {
    /// Reads `2026-03-02 23:59`, or a platform's form. A date alone means the end of that day.
    pub fn parse(text: &str) -> Option<Self> {
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        let mut readings = PLATFORM_FORMATS
            .iter()
            .map(|it| DateTime::strptime(it, &text));
        if let Some(clock) = readings.find_map(Result::ok) {
            return Some(Self {
                clock,
                offset: None,
            });
        }

        // Make the text standard first. Gradescope has a space before the offset, and a spreadsheet
        // drops the hour's first zero.
        let mut words = text.split(' ');
        let mut standard = words.next()?.replace('/', "-");
        if let Some(time) = words.next() {
            let zero = if time.find(':') == Some(1) { "0" } else { "" };
            standard += &format!("T{zero}{time}{}", String::from_iter(words));
        }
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

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.clock.strftime("%Y-%m-%d %H:%M"))?;
        self.offset.iter().try_for_each(|it| write!(f, " {it}"))
    }
}
