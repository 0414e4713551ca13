//! What is asked of a tournament. A field that is not named here is refused.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};

use super::{System, Venue};
use crate::{Color, Goal, Size, Start, TimeControl, Variant};

/// The longest name of a tournament, in characters.
pub const TOURNAMENT_NAME_MAX_CHARS: usize = 60;

/// The longest name that an official may give an entrant, in characters.
pub const ENTRANT_NAME_MAX_CHARS: usize = 40;

impl System {
    /// The most entrants that a tournament may have.
    pub const fn max_entrants(self) -> usize {
        match self {
            Self::Swiss => 256,
            Self::RoundRobin => 64,
        }
    }

    /// The rounds that may be asked for.
    pub const fn rounds(self) -> RangeInclusive<u32> {
        match self {
            Self::Swiss => 1..=20,
            Self::RoundRobin => 1..=200,
        }
    }
}

/// The body of `POST /api/tournaments`. Every field but `name` is optional.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TournamentOptions {
    /// At most [`TOURNAMENT_NAME_MAX_CHARS`] characters.
    pub name: String,
    /// How players are paired.
    pub system: System,
    /// For Swiss, 6 if it is left out. A round robin ends sooner if everyone has met.
    pub rounds: Option<u32>,
    /// Two games for each pair of a round robin.
    pub double: bool,
    /// Where the games are played.
    pub play: Venue,
    /// The rules of the games.
    #[serde(deserialize_with = "strict_variant")]
    pub variant: Variant,
    /// `None` for untimed games.
    pub clock: Option<TimeControl>,
    /// Online only. Everyone who plays must be signed in.
    pub rated: bool,
    /// The Brightwell coefficient, from 0 to 100. The board's squares ÷ the rounds, if left out.
    pub brightwell: Option<f64>,
    /// Whether it is listed. Anyone who has its link can see it either way.
    pub public: bool,
    /// Whether its rooms have a chat.
    pub chat: bool,
    /// Each round but the first follows by itself after this pause: from 1 s to a day.
    pub pause_ms: Option<u64>,
}

impl Default for TournamentOptions {
    fn default() -> Self {
        Self {
            name: String::new(),
            system: System::default(),
            rounds: None,
            double: false,
            play: Venue::default(),
            variant: Variant::default(),
            clock: None,
            rated: false,
            brightwell: None,
            public: false,
            chat: true,
            pause_ms: None,
        }
    }
}

/// The body of `PATCH /api/tournaments/{id}`. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TournamentChanges {
    /// A new name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// No fewer than have been paired. More than that opens a finished tournament again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u32>,
    /// `null` leaves each round to the organiser.
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub pause_ms: Option<Option<u64>>,
    /// Whether it is listed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub public: Option<bool>,
    /// It holds from the next round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chat: Option<bool>,
    /// Whether people may join by themselves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry_open: Option<bool>,
    /// `true` ends it after the last complete round, or calls it off before the first. `false`
    /// undoes that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended: Option<bool>,
}

/// The body of `POST /api/tournaments/{id}/players`. With no field, the caller joins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NewEntrants {
    /// From the organiser: one entrant without a device.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// From the organiser: several. All are added, or none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list: Option<Vec<ListedEntrant>>,
}

/// An entrant without a device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ListedEntrant {
    /// At most [`ENTRANT_NAME_MAX_CHARS`] characters.
    pub name: String,
    /// Their number in a federation's rating list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
}

/// The body of `PATCH /api/tournaments/{id}/players/{entrant}`. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct EntrantChanges {
    /// It stands from now on, whatever the entrant calls themselves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Their number in a federation's rating list, or `null` for none.
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub number: Option<Option<u32>>,
    /// `false` brings them back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub withdrawn: Option<bool>,
}

/// The body of `POST /api/tournaments/{id}/rounds`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NewRound {
    /// The round that is meant. If it stands already, it is the reply, so a repeat is safe.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    /// To pair by hand. Whoever is in none sits the round out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairings: Option<Vec<Pair>>,
}

/// Two entrants' ids, or one for a bye.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pair {
    /// Who moves first, or has the bye.
    pub black: String,
    /// `None` for a bye.
    #[serde(default)]
    pub white: Option<String>,
}

/// The body of `PUT /api/tournaments/{id}/rounds/{number}/boards/{board}`: both counts, or one
/// of the other fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NewResult {
    /// Black's discs on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub black: Option<u32>,
    /// White's discs on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub white: Option<u32>,
    /// Who did not come.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<Color>,
    /// Who gave up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resigned: Option<Color>,
    /// Whose flag fell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub out_of_time: Option<Color>,
}

/// Tells a `null` from a field that is left out.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

/// Refuses an unknown field, which `Variant` itself ignores.
fn strict_variant<'de, D: Deserializer<'de>>(field: D) -> Result<Variant, D::Error> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Fields {
        size: Size,
        goal: Goal,
        start: Start,
    }
    Fields::deserialize(field).map(|Fields { size, goal, start }| Variant { size, goal, start })
}
