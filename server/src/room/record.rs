//! The stored form of a room's history. Released logs must stay readable: add, never change.

use outflank_shared::protocol::{Abort, AbortCause, OfferKind, Opponent, Reason};
use outflank_shared::{Color, Level, Origin, Policy, Square, Stakes, TimeControl, Variant};
use serde::{Deserialize, Serialize};

use crate::id::{GameId, RoomId, TournamentId};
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
        #[serde(default, skip_serializing_if = "Option::is_none")]
        abort: Option<Abort>,
        /// The room in which the host of a quick match was paired instead.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        moved_to: Option<RoomId>,
    },
    /// A player proposed something to the other.
    Offered { what: OfferKind, by: Color },
    /// The open offer was declined or withdrawn, or the request for the computer's seat was
    /// withdrawn or has lapsed. No room has both, since the computer answers an offer at once.
    OfferDropped,
    /// A new game began, with the colours swapped.
    Rematched { deal: Deal },
    /// A spectator asked for the computer's seat.
    SeatRequested { person: Person },
    /// The player said no to that.
    SeatRefused,
    /// A player made a link to their seat, or a device used up the link in `spends`. `code_hash` is
    /// empty then, which leaves a node of the first release with no link that works.
    SeatLinkIssued {
        color: Color,
        code_hash: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        spends: Option<String>,
    },
    /// A finished game has been given to everything that it was owed to.
    Archived { game: GameId },
    /// A player is owed a notice that does not follow from the other events.
    NoticeOwed { color: Color, what: NoticeKind },
    /// The notice that a side was owed has been handed over.
    NoticeGiven { color: Color },
    /// The room's tournament has been told how the game ended.
    Reported,
}

/// What a player is told of while they are not looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    /// Somebody has taken the other seat.
    Joined,
    /// They are to move in a slow game.
    YourTurn,
    /// Most of their time for that move has gone.
    LowTime,
    /// A slow game has ended.
    GameOver,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub days_per_move: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Box<Fixture>>,
}

/// A room's place in a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    pub id: TournamentId,
    pub name: String,
    pub round: u32,
    pub board: u32,
    pub chat: bool,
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
        let policy = Policy::new(stakes, self.variant.start, self.time_control)
            .with_days_per_move(self.days_per_move);
        match &self.tournament {
            Some(fixture) if fixture.chat => policy.with_origin(Origin::Tournament),
            Some(_) => policy.with_origin(Origin::Tournament).without_chat(),
            None if self.quick_match => policy.with_origin(Origin::QuickMatch),
            None => policy,
        }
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
    /// The end of a game that had not begun, in which no clock can have run.
    pub(super) fn aborted(cause: AbortCause, side: Color) -> Self {
        let abort = Some(Abort { cause, side });
        Self::Ended { winner: None, reason: Reason::Aborted, left: None, abort, moved_to: None }
    }

    /// Whether clients are shown a new state for it.
    pub(super) fn is_visible(&self) -> bool {
        !matches!(
            self,
            Self::SeatLinkIssued { .. }
                | Self::Archived { .. }
                | Self::NoticeOwed { .. }
                | Self::NoticeGiven { .. }
                | Self::Reported
        )
    }
}
