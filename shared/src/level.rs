use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::text;

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Looks one move ahead, and plays as greedily as a beginner.
    Easy,
    /// Looks three moves ahead, and often misjudges.
    #[default]
    Normal,
    /// Looks five moves ahead, and plays the last 14 squares perfectly.
    Hard,
    /// Searches millions of positions for each move.
    Expert,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    /// The name used in messages and flags.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The text is not the name of a [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", text::rules::bad_level())]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |level: &&Self| level.as_str().eq_ignore_ascii_case(text);
        Self::ALL.iter().find(named).copied().ok_or(ParseLevelError)
    }
}
