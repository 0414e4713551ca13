use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Level, TimeControl, Variant};

/// The days that a slow game may allow for each move.
pub const DAYS_PER_MOVE: RangeInclusive<u32> = 1..=14;

/// The body of `POST /api/rooms`. Every field is optional.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RoomOptions {
    /// The rules to play under.
    pub variant: Variant,
    /// The caller's colour.
    pub color: ColorChoice,
    /// Who may take the other seat.
    pub opponent: Opponent,
    /// How long `either` waits for a person: from 100 ms to a day.
    pub wait_ms: u64,
    /// The computer's level, if it sits down.
    pub level: Level,
    /// `None` for an untimed game.
    pub clock: Option<TimeControl>,
    /// In place of a clock, for a slow game: within [`DAYS_PER_MOVE`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days_per_move: Option<u32>,
    /// Whether the game is listed while in play, and afterwards.
    pub public: bool,
    /// Both players must be signed in; the computer never sits, and there is no undo.
    pub rated: bool,
}

impl Default for RoomOptions {
    fn default() -> Self {
        Self {
            variant: Variant::default(),
            color: ColorChoice::default(),
            opponent: Opponent::default(),
            wait_ms: 60_000,
            level: Level::default(),
            clock: None,
            days_per_move: None,
            public: true,
            rated: false,
        }
    }
}

/// The side that a room's host asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ColorChoice {
    /// The host plays Black.
    Black,
    /// The host plays White.
    White,
    /// The server draws lots.
    #[default]
    Random,
}

/// Who may take a room's free seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Opponent {
    /// Wait for a person, however long it takes.
    Person,
    /// Seat the computer now.
    Computer,
    /// Seat the computer if nobody has sat down after `wait_ms`.
    #[default]
    Either,
}

/// The body of `POST /api/quick-match`. Callers with the same `variant` and `clock` are paired.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct QuickMatch {
    /// The rules to play under.
    pub variant: Variant,
    /// `None` for an untimed game.
    pub clock: Option<TimeControl>,
    /// The computer's level, if nobody comes.
    pub level: Level,
}
