//! The stored form of a room's history. Released logs must stay readable: add, never change.

use outflank_shared::protocol::{OfferKind, Opponent, Reason};
use outflank_shared::{Color, Level, Policy, Square, Stakes, TimeControl, Variant};
use serde::{Deserialize, Serialize};

use crate::id::GameId;
use crate::person::Person;
use crate::time::Span;

/// Something that has happened in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The first event of every log.
    Opened { settings: Settings, deal: Deal },
    /// Fills a free seat, or replaces whoever was in it.
    Sat { color: Color, occupant: Occupant },
    /// The same human under a new name, id or device.
    Reassigned { color: Color, person: Person },
    /// The host stopped the computer's countdown.
    KeptWaiting,
    /// `left` is the mover's time afterwards, once the clocks run.
    Moved {
        square: Square,
        #[serde(rename = "left_ms", default, skip_serializing_if = "Option::is_none")]
        left: Option<Span>,
    },
    /// Only the first `plies` plies stand.
    Undone { plies: usize },
    /// Any end but the last move. `left` is the time of the side whose clock was running.
    Ended {
        winner: Option<Color>,
        reason: Reason,
        #[serde(rename = "left_ms")]
        left: Option<Span>,
    },
    /// A player proposed something to the other.
    Offered { what: OfferKind, by: Color },
    /// The open offer was declined or withdrawn.
    OfferDropped,
    /// A new game began, with the colours swapped.
    Rematched { deal: Deal },
    /// A spectator asked for the computer's seat.
    SeatRequested { person: Person },
    /// The player said no to that.
    SeatRefused,
    /// A player made a link that moves their seat to another device.
    SeatLinkIssued { color: Color, code_hash: String },
    /// A finished game has been given to everything that it was owed to.
    Archived { game: GameId },
}

/// What was chosen when the room was opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub variant: Variant,
    pub time_control: Option<TimeControl>,
    pub opponent: Opponent,
    /// How long `Opponent::Either` waits for a person.
    #[serde(rename = "wait_ms")]
    pub wait: Span,
    pub level: Level,
    pub public: bool,
    pub rated: bool,
    pub quick_match: bool,
}

/// The random part of a new game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub game: GameId,
    /// The moves that a balanced start makes for the players.
    pub opening: Vec<Square>,
}

/// Who is in a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Person(Person),
    Computer { level: Level },
}

impl Settings {
    pub fn policy(&self) -> Policy {
        let stakes = if self.rated { Stakes::Rated } else { Stakes::Casual };
        Policy::new(stakes, self.variant.start, self.time_control)
    }
}

impl Occupant {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer { .. } => None,
        }
    }
}

impl Event {
    /// Whether clients are shown a new state for it.
    pub(super) fn is_visible(&self) -> bool {
        !matches!(self, Self::SeatLinkIssued { .. } | Self::Archived { .. })
    }
}
