//! How many values a field holds, and the arithmetic of that.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How many values a field holds.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Multiplicity {
    /// Exactly one.
    #[serde(rename = "1")]
    One,
    /// One or none.
    #[serde(rename = "0..1")]
    Optional,
    /// Any number.
    #[serde(rename = "*")]
    Many,
    /// An array's length: a number, or the name of a constant.
    #[serde(untagged)]
    Length(String),
}

impl Multiplicity {
    pub(crate) fn exactly(count: u64) -> Self {
        match count {
            1 => Self::One,
            _ => Self::Length(count.to_string()),
        }
    }

    /// The count when this container holds containers that each hold `inner` values.
    pub(crate) fn times(&self, inner: &Self) -> Self {
        match (self, inner) {
            (Self::One, other) | (other, Self::One) => other.clone(),
            (Self::Optional, Self::Optional) => Self::Optional,
            _ => self.combine(inner, u64::checked_mul),
        }
    }

    /// The total count of two holders side by side, such as the two parts of a tuple.
    pub(crate) fn plus(&self, other: &Self) -> Self {
        self.combine(other, u64::checked_add)
    }

    /// The count for a value that holds either this many or `other`, such as a `Result`.
    pub(crate) fn or(&self, other: &Self) -> Self {
        match (self, other) {
            _ if self == other => self.clone(),
            (Self::One | Self::Optional, Self::One | Self::Optional) => Self::Optional,
            _ => Self::Many,
        }
    }

    fn combine(&self, other: &Self, by: fn(u64, u64) -> Option<u64>) -> Self {
        let both = self.number().zip(other.number());
        both.and_then(|(a, b)| by(a, b))
            .map_or(Self::Many, Self::exactly)
    }

    fn number(&self) -> Option<u64> {
        match self {
            Self::One => Some(1),
            Self::Length(length) => length.parse().ok(),
            Self::Optional | Self::Many => None,
        }
    }
}

impl fmt::Display for Multiplicity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::One => "1",
            Self::Optional => "0..1",
            Self::Many => "*",
            Self::Length(length) => length,
        })
    }
}
