use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::text;

/// Each side's time at the start, and what it gains with every move.
///
/// ```
/// use outflank_shared::{TimeControl, TimeControlError};
///
/// let five_plus_three = TimeControl::new(5 * 60_000, 3_000)?;
/// assert_eq!(five_plus_three.increment_ms(), 3_000);
/// assert_eq!(TimeControl::new(0, 3_000), Err(TimeControlError::Initial(0)));
/// # Ok::<(), TimeControlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct TimeControl {
    initial_ms: u64,
    increment_ms: u64,
}

/// A time that is out of range, in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TimeControlError {
    /// It is outside [`TimeControl::INITIAL_MS`].
    #[error("{}", text::rules::bad_initial_time(.0))]
    Initial(u64),
    /// It is outside [`TimeControl::INCREMENT_MS`].
    #[error("{}", text::rules::bad_increment(.0))]
    Increment(u64),
}

impl TimeControl {
    /// The times that a side may start with: from a second to three hours.
    pub const INITIAL_MS: RangeInclusive<u64> = 1_000..=10_800_000;
    /// The times that a move may add: up to three minutes.
    pub const INCREMENT_MS: RangeInclusive<u64> = 0..=180_000;

    /// A time control, if both times are in range.
    pub fn new(initial_ms: u64, increment_ms: u64) -> Result<Self, TimeControlError> {
        if !Self::INITIAL_MS.contains(&initial_ms) {
            Err(TimeControlError::Initial(initial_ms))
        } else if !Self::INCREMENT_MS.contains(&increment_ms) {
            Err(TimeControlError::Increment(increment_ms))
        } else {
            Ok(Self { initial_ms, increment_ms })
        }
    }

    /// Each side's time at the start, in milliseconds.
    pub const fn initial_ms(self) -> u64 {
        self.initial_ms
    }

    /// What a side gains with each of its moves, in milliseconds.
    pub const fn increment_ms(self) -> u64 {
        self.increment_ms
    }
}

#[derive(Deserialize)]
struct Unchecked {
    initial_ms: u64,
    #[serde(default)]
    increment_ms: u64,
}

impl TryFrom<Unchecked> for TimeControl {
    type Error = TimeControlError;

    fn try_from(unchecked: Unchecked) -> Result<Self, Self::Error> {
        Self::new(unchecked.initial_ms, unchecked.increment_ms)
    }
}
