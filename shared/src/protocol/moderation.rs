//! Reports, and what moderators do. Moments are Unix milliseconds.

use serde::{Deserialize, Serialize};

use super::Player;
use crate::{Color, Ply, Variant};

/// The longest note on a report or reason for an act, in characters.
pub const NOTE_MAX_CHARS: usize = 500;

/// What a player is reported for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ReportReason {
    /// Insults or pestering.
    Abuse,
    /// Help from an engine, or arranged results.
    Cheating,
    /// An offensive or deceptive name.
    Name,
    /// The note says what.
    #[default]
    Other,
}

/// The body of `POST /api/reports`. Only `player` is needed, and any other field is refused.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NewReport {
    /// The id of the player who is reported.
    pub player: String,
    /// What for.
    pub reason: ReportReason,
    /// At most [`NOTE_MAX_CHARS`] characters.
    pub note: String,
    /// A room, whose chat and game the server attaches.
    pub room: Option<String>,
    /// The [`id`](super::ChatLine::id) of something that they said in that room.
    pub line: Option<String>,
    /// A finished game of theirs, in place of a room.
    pub game: Option<String>,
}

/// An entry of the moderators' queue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The id under `/api/moderation/reports`.
    pub id: String,
    /// When it was made.
    pub at: u64,
    /// `None` if they have deleted their account.
    pub reporter: Option<Player>,
    /// The player who is reported.
    pub accused: Conduct,
    /// The name that they had when they were reported.
    pub name: String,
    /// What for.
    pub reason: ReportReason,
    /// The reporter's own words.
    pub note: String,
    /// The game as it stood.
    pub game: Option<ReportedGame>,
    /// The room's chat as the server had it, oldest first.
    pub chat: Vec<ReportedLine>,
}

impl Report {
    /// A report with no reporter, note or evidence: set the rest.
    pub fn new(id: String, at: u64, accused: Conduct, reason: ReportReason) -> Self {
        let name = accused.player.name.clone();
        let note = String::new();
        Self { id, at, reporter: None, accused, name, reason, note, game: None, chat: Vec::new() }
    }
}

/// A game that is attached to a report.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReportedGame {
    /// The id under `/api/games`, once the game has ended.
    pub id: String,
    /// The room, if the report named one.
    pub room: Option<String>,
    /// The rules of the game.
    pub variant: Variant,
    /// The moves until the report, passes included.
    pub moves: Vec<Ply>,
    /// The reported player's side; `None` for a spectator.
    pub side: Option<Color>,
    /// Whether the game was rated.
    pub rated: bool,
}

/// A chat line that is attached to a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportedLine {
    /// Who said it, under the name that they have today.
    pub player: Player,
    /// What was said.
    pub text: String,
    /// Whether this is the line that was reported.
    pub reported: bool,
}

/// The reply to `GET /api/moderation/reports`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReportQueue {
    /// The oldest open reports.
    pub reports: Vec<Report>,
    /// How many are open in all.
    pub open: u32,
}

/// Where a player stands with the moderators. It is the reply to
/// `GET /api/moderation/players/{id}`, and to every act.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conduct {
    /// Who it is.
    pub player: Player,
    /// When they first came to the site.
    pub joined_at: u64,
    /// Whether they are a moderator, on whom no other can act.
    pub moderator: bool,
    /// Whether they are banned.
    pub banned: bool,
    /// Until when they cannot chat.
    pub silenced_until: Option<u64>,
}

impl Conduct {
    /// A player in good standing.
    pub fn new(player: Player, joined_at: u64) -> Self {
        Self { player, joined_at, moderator: false, banned: false, silenced_until: None }
    }
}

/// Something that a moderator or the operator does about a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ActKind {
    /// Gives them another name, which they cannot change for a while.
    Rename,
    /// Keeps them from chatting and from changing their name, for some days.
    Silence,
    /// Ends that.
    Unsilence,
    /// Shuts them out, and ends their games.
    Ban,
    /// Lets them back in.
    Unban,
    /// Closes a report about them.
    CloseReport,
    /// The operator makes them a moderator.
    Grant,
    /// The operator takes that back.
    Revoke,
    /// An act from a later version.
    #[serde(other)]
    Unknown,
}

/// The body of an act under `/api/moderation`. A field that is not for that act is refused.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ActOptions {
    /// For the log: at most [`NOTE_MAX_CHARS`] characters.
    pub reason: String,
    /// For `rename`. Without one, a name is made up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// For `silence`: from 1 to 365, and 7 if it is left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<u32>,
    /// For `ban`: those who lost rating points to the player get them back.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub cheat: bool,
}

/// An entry of the moderators' log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Act {
    /// When it was done.
    pub at: u64,
    /// What was done.
    pub kind: ActKind,
    /// Whether it was done on the server's command line.
    pub by_operator: bool,
    /// `None` for the operator, and for a moderator who has deleted their account.
    pub moderator: Option<Player>,
    /// `None` if they have deleted their account.
    pub player: Option<Player>,
    /// The name that a `rename` took away.
    pub former_name: Option<String>,
    /// What it was done with, but for a new name.
    pub options: ActOptions,
}

impl Act {
    /// An act by nobody on nobody: set the rest.
    pub fn new(at: u64, kind: ActKind, options: ActOptions) -> Self {
        Self {
            at,
            kind,
            by_operator: false,
            moderator: None,
            player: None,
            former_name: None,
            options,
        }
    }
}

/// The reply to `GET /api/moderation/log`, newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ActLog {
    /// One page of acts.
    pub acts: Vec<Act>,
    /// The `offset` of the next page, if there is one.
    pub next: Option<u32>,
}
