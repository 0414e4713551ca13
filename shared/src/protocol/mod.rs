//! What the server and its clients say to each other, as `docs/protocol.md` describes it.
//!
//! Messages gain fields over time, so the larger structs are `#[non_exhaustive]`: start from
//! `Default` and set what you need.

mod account;
mod archive;
mod bots;
mod client_message;
mod error;
mod explorer;
mod lobby;
mod moderation;
mod notices;
mod options;
mod player;
mod profile;
mod progress;
mod replies;
mod server_message;
mod site;
mod state;
mod tournament;
mod tournament_requests;

pub use account::{
    Account, Deletion, EmailChange, LinkCode, PASSWORD_MAX_CHARS, PASSWORD_MIN_CHARS,
    PasswordChange, Preferences, Reset, ResetMethod, ResetRequest, SignIn, SignOut, SignUp,
    Visibility,
};
pub use archive::{
    ArchivedGame, ComputerSide, CutShort, DeviceGame, GameList, Participant, RatingChange,
    RecentGame, Unearned,
};
pub use bots::{ApiToken, ApiTokenList, NewApiToken};
pub use client_message::{CHAT_MAX_CHARS, Claim, ClientMessage};
pub use error::{ErrorBody, ErrorCode, ErrorReply, Refusal};
pub use explorer::{ExampleGame, Explored, ExploredMove, GameSource, Results};
pub use lobby::{
    Challenge, ChallengeOptions, Challengers, Created, Inbox, PlayerCard, PlayerList, Seek,
    SeekList, SeekOptions,
};
pub use moderation::{
    Act, ActKind, ActLog, ActOptions, Conduct, NOTE_MAX_CHARS, NewReport, Report, ReportQueue,
    ReportReason, ReportedGame, ReportedLine,
};
pub use notices::{NoticeSettings, PushEndpoint, PushKeys, PushSubscription};
pub use options::{ColorChoice, DAYS_PER_MOVE, Opponent, QuickMatch, RoomOptions};
pub use player::{NAME_MAX_CHARS, NewName, Player, SignedIn, WhoAmI};
pub use profile::{
    BestScore, KindRating, Leader, Leaderboard, LevelTally, OpponentTally, Profile, Rating,
    RatingKind, RatingPoint, Refund, Tally,
};
pub use progress::{MARKS_AT_ONCE, Progress, ProgressMark};
pub use replies::{Link, LinkedRoom, QrCode, RoomCreated, RoomList};
pub use server_message::{CLOSE_UNKNOWN_ROOM, ChatLine, Hello, Presence, ServerMessage};
pub use site::{CLOSE_SIGNED_OUT, List, SiteInfo, SiteMessage, SiteRequest};
pub use state::{
    Abort, AbortCause, ClockState, GameResult, Offer, OfferKind, Reason, RoomState, Seat, Series,
    Status,
};
pub use tournament::{
    BoardResult, CLOSE_UNKNOWN_TOURNAMENT, Change, Changed, Decided, Entrant, Pairing, Round,
    Standing, System, Tournament, TournamentBoard, TournamentCard, TournamentList,
    TournamentMessage, TournamentStatus, Venue, Withdrawal,
};
pub use tournament_requests::{
    ENTRANT_NAME_MAX_CHARS, EntrantChanges, ListedEntrant, NewEntrants, NewResult, NewRound, Pair,
    TOURNAMENT_NAME_MAX_CHARS, TournamentChanges, TournamentOptions,
};
