//! The stored form of a tournament's history. Released logs must stay readable: add, never change.

use std::fmt;
use std::str::FromStr;

use outflank_shared::protocol::{BoardResult, System, Venue, Withdrawal};
use outflank_shared::{Square, TimeControl, Variant};
use serde::{Deserialize, Serialize};

use crate::id::{GameId, NotAnId, PlayerId, RoomId};
use crate::person::Person;
use crate::time::{Moment, Span};

/// Something that has happened in a tournament. `by` is the official who did it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The first event of every log. `on` is its time on the calendar.
    Opened {
        settings: Settings,
        organiser: Person,
        on: Moment,
    },
    /// The settings are these from now on.
    Adjusted {
        by: Option<PlayerId>,
        settings: Settings,
    },
    /// It is over, whatever rounds were planned.
    Ended {
        by: Option<PlayerId>,
    },
    /// That is undone.
    Reopened {
        by: PlayerId,
    },
    /// The next entrant.
    Entered {
        by: Option<PlayerId>,
        entrant: Entrant,
    },
    /// An entrant has another name or number.
    Edited {
        by: PlayerId,
        entrant: EntrantId,
        name: String,
        number: Option<u32>,
    },
    Withdrew {
        by: Option<PlayerId>,
        entrant: EntrantId,
        why: Withdrawal,
    },
    Returned {
        by: Option<PlayerId>,
        entrant: EntrantId,
    },
    /// A player has a new name or id, or has been deleted.
    Reassigned {
        from: PlayerId,
        to: Person,
    },
    LinkIssued {
        code_hash: String,
        grant: Grant,
    },
    /// Somebody has used up a link, and has what it grants.
    Claimed {
        code_hash: String,
        person: Person,
    },
    AssistantRemoved {
        by: Option<PlayerId>,
        assistant: PlayerId,
    },
    /// The next round. `opening` is the same on every board.
    Paired {
        by: Option<PlayerId>,
        by_hand: bool,
        boards: Vec<Board>,
        opening: Vec<Square>,
    },
    /// The next round was due, and has no pairing.
    Stalled,
    /// The latest round never was.
    TakenBack {
        by: PlayerId,
    },
    /// An official has entered, corrected or cleared a result.
    Scored {
        by: PlayerId,
        round: u32,
        board: u32,
        result: Option<BoardResult>,
    },
    /// A room has ended. An official's result stands in place of this one.
    Played {
        room: RoomId,
        game: Option<GameId>,
        result: BoardResult,
    },
    /// The oldest errand has been run.
    ErrandRun,
}

/// What the organiser has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub name: String,
    pub system: System,
    /// Always set for Swiss. For a round robin, the most that are played.
    pub rounds: Option<u32>,
    pub double: bool,
    pub venue: Venue,
    pub variant: Variant,
    pub time_control: Option<TimeControl>,
    pub rated: bool,
    pub brightwell_millionths: Option<u32>,
    pub public: bool,
    pub chat: bool,
    pub entry_open: bool,
    #[serde(rename = "pause_ms")]
    pub pause: Option<Span>,
}

/// An entrant's place in the order of entry. Routes write the first as `e1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntrantId(pub usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    /// It stays when the seat moves to another device, whose guest has some other name.
    pub name: String,
    /// `None` without a device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<Person>,
    /// In a federation's rating list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub withdrawn: Option<Withdrawal>,
    /// The tournament's version when they got their name. Of two with one name, the earlier keeps it.
    #[serde(default)]
    pub named_at: u64,
    /// Set once an official has chosen the name, which then no longer follows the player's own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_labelled: bool,
    /// The entrant who turned out to be the same person, and with whose name this one is erased.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub same_as: Option<EntrantId>,
}

/// One game of a round, or a bye.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub black: EntrantId,
    /// `None` for a bye.
    pub white: Option<EntrantId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<BoardResult>,
}

/// What a link gives to whoever opens it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grant {
    Seat(EntrantId),
    Controls,
}

impl Entrant {
    pub fn named(name: String, number: Option<u32>) -> Self {
        Self {
            name,
            person: None,
            number,
            withdrawn: None,
            named_at: 0,
            is_labelled: false,
            same_as: None,
        }
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.person.as_ref().map(|person| person.id)
    }
}

impl Board {
    pub fn new(black: EntrantId, white: Option<EntrantId>) -> Self {
        Self { black, white, room: None, game: None, result: None }
    }

    pub fn entrants(&self) -> impl Iterator<Item = EntrantId> + use<> {
        [self.black].into_iter().chain(self.white)
    }

    pub fn awaits_result(&self) -> bool {
        self.white.is_some() && self.result.is_none()
    }
}

impl fmt::Display for EntrantId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "e{}", self.0 + 1)
    }
}

impl FromStr for EntrantId {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Self, NotAnId> {
        let number = text.strip_prefix('e').and_then(|digits| digits.parse::<usize>().ok());
        number.and_then(|number| number.checked_sub(1)).map(Self).ok_or(NotAnId)
    }
}
