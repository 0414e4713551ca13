//! What the server and its clients say to each other, as `docs/protocol.md` describes it.
//!
//! Messages gain fields over time, so the larger structs are `#[non_exhaustive]`: start from
//! `Default` and set what you need.

mod account;
mod archive;
mod client_message;
mod error;
mod options;
mod player;
mod profile;
mod replies;
mod server_message;
mod site;
mod state;

pub use account::{
    Account, Deletion, PASSWORD_MAX_CHARS, PASSWORD_MIN_CHARS, PasswordChange, Reset, ResetMethod,
    ResetRequest, SignIn, SignOut, SignUp, Visibility,
};
pub use archive::{
    ArchivedGame, ComputerSide, CutShort, DeviceGame, GameList, Participant, RatingChange,
    RecentGame,
};
pub use client_message::{CHAT_MAX_CHARS, Claim, ClientMessage};
pub use error::{ErrorBody, ErrorCode, ErrorReply, Refusal};
pub use options::{ColorChoice, Opponent, QuickMatch, RoomOptions};
pub use player::{NAME_MAX_CHARS, NewName, Player, SignedIn, WhoAmI};
pub use profile::{
    BestScore, Leader, Leaderboard, LevelTally, OpponentTally, Profile, Rating, RatingPoint, Tally,
};
pub use replies::{Link, QrCode, RoomCreated, RoomList};
pub use server_message::{CLOSE_UNKNOWN_ROOM, ChatLine, Hello, Presence, ServerMessage};
pub use site::{CLOSE_SIGNED_OUT, List, SiteMessage, SiteRequest};
pub use state::{
    ClockState, GameResult, Offer, OfferKind, Reason, RoomState, Seat, Series, Status,
};
