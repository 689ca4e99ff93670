//! Points, counted in hundredths so that every sum is exact.

use std::fmt;
use std::iter::Sum;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

const MOST: f64 = 100_000.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub struct Points {
    hundredths: u64,
}

#[derive(Debug, thiserror::Error)]
#[error("points are a number from 0 to {MOST}, with two decimal places at most")]
pub struct BadPoints;

impl Points {
    pub const ZERO: Self = Self::whole(0);

    pub const fn whole(points: u64) -> Self {
        Self {
            hundredths: points * 100,
        }
    }

    pub fn as_f64(self) -> f64 {
        self.hundredths as f64 / 100.0
    }

    /// Converts these points from a scale that ends at `full` to a scale that ends at `best`. Half
    /// a hundredth is rounded up.
    pub fn scaled(self, full: Self, best: Self) -> Self {
        let doubled = (2 * self.hundredths * best.hundredths).checked_div(full.hundredths);
        Self {
            hundredths: doubled.unwrap_or(0).div_ceil(2),
        }
    }

    /// Such as `1 point` or `2.5 points`.
    pub fn counted(self) -> String {
        let plural = if self == Self::whole(1) { "" } else { "s" };
        format!("{self} point{plural}")
    }

    pub fn times(self, count: u64) -> Self {
        Self {
            hundredths: self.hundredths * count,
        }
    }

    pub fn saturating_sub(self, other: Self) -> Self {
        Self {
            hundredths: self.hundredths.saturating_sub(other.hundredths),
        }
    }
}

impl TryFrom<f64> for Points {
    type Error = BadPoints;

    fn try_from(points: f64) -> Result<Self, BadPoints> {
        let hundredths = (points * 100.0).round();
        let is_exact = (points * 100.0 - hundredths).abs() < 1e-6;
        if is_exact && (0.0..=MOST).contains(&points) {
            Ok(Self {
                hundredths: hundredths as u64,
            })
        } else {
            Err(BadPoints)
        }
    }
}

/// A decimal comma is accepted too. `1,000` is refused, because it could mean one or one thousand.
impl FromStr for Points {
    type Err = BadPoints;

    fn from_str(text: &str) -> Result<Self, BadPoints> {
        let text = text.trim().replace(',', ".");
        if text
            .split_once('.')
            .is_some_and(|(whole, places)| places.len() == 3 && whole != "0")
        {
            return Err(BadPoints);
        }
        text.parse::<f64>().map_err(|_| BadPoints)?.try_into()
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self {
            hundredths: all.map(|points| points.hundredths).sum(),
        }
    }
}

/// A format may give a width and a precision, as it may for a number.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_f64().fmt(f)
    }
}

/// Whole points are written as integers, because some programs that read the output expect
/// integers.
impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.hundredths % 100 {
            0 => serializer.serialize_u64(self.hundredths / 100),
            _ => serializer.serialize_f64(self.as_f64()),
        }
    }
}
