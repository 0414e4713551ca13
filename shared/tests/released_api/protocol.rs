//! `outflank_shared::protocol` as it was released.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Add;

use outflank_shared::protocol::{
    Account, ArchivedGame, BestScore, CHAT_MAX_CHARS, CLOSE_UNKNOWN_ROOM, ChatLine, Claim,
    ClientMessage, ClockState, ColorChoice, ComputerSide, CutShort, Deletion, DeviceGame,
    ErrorBody, ErrorCode, ErrorReply, GameList, GameResult, Hello, Leader, Leaderboard, LevelTally,
    Link, NAME_MAX_CHARS, NewName, Offer, OfferKind, Opponent, OpponentTally, PASSWORD_MAX_CHARS,
    PASSWORD_MIN_CHARS, Participant, PasswordChange, Player, Presence, Profile, QrCode, QuickMatch,
    Rating, RatingChange, RatingPoint, Reason, RecentGame, Reset, ResetMethod, ResetRequest,
    RoomCreated, RoomList, RoomOptions, RoomState, Seat, Series, ServerMessage, SignIn, SignOut,
    SignUp, SignedIn, Status, Tally, Visibility, WhoAmI,
};
use outflank_shared::{
    ByColor, Color, Game, Goal, Level, Ply, ReplayError, Size, Square, TimeControl, Variant,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::macros::AutoTraits;

open_struct!(Account { player: Player, email: Option<String>, shown_as: String, listed: bool });
implements!(Account: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);
functions! { Account:
    fn new(player: Player, email: Option<String>, shown_as: String, listed: bool) -> Account;
}

exhaustive_struct!(Deletion { password: String });
implements!(Deletion: AutoTraits + Clone + Default + DeserializeOwned + Serialize);

const _: usize = PASSWORD_MAX_CHARS;
const _: () = assert!(PASSWORD_MAX_CHARS == 256);

const _: usize = PASSWORD_MIN_CHARS;
const _: () = assert!(PASSWORD_MIN_CHARS == 8);

exhaustive_struct!(PasswordChange { password: String, new_password: String });
implements!(PasswordChange: AutoTraits + Clone + DeserializeOwned + Serialize);

exhaustive_struct!(Reset { code: String, new_password: String });
implements!(Reset: AutoTraits + Clone + DeserializeOwned + Serialize);

exhaustive_struct!(ResetMethod { by_mail: bool });
implements!(ResetMethod: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq);
implements!(ResetMethod: Serialize);

exhaustive_struct!(ResetRequest { email: String });
implements!(ResetRequest: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq);
implements!(ResetRequest: Serialize);

exhaustive_struct!(SignIn { email: String, password: String });
implements!(SignIn: AutoTraits + Clone + DeserializeOwned + Serialize);

exhaustive_struct!(SignOut { everywhere: bool });
implements!(SignOut: AutoTraits + Clone + Copy + Debug + Default + DeserializeOwned + Eq);
implements!(SignOut: PartialEq + Serialize);

exhaustive_struct!(SignUp { email: String, password: String, name: Option<String> });
implements!(SignUp: AutoTraits + Clone + DeserializeOwned + Serialize);

exhaustive_struct!(Visibility { listed: bool });
implements!(Visibility: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq);
implements!(Visibility: Serialize);

open_struct!(ArchivedGame {
    id: String,
    variant: Variant,
    moves: Vec<Ply>,
    result: GameResult,
    players: ByColor<Participant>,
    time_control: Option<TimeControl>,
    rated: bool,
    public: bool,
    on_device: bool,
    assisted: bool,
    started_at: u64,
    ended_at: u64,
});
implements!(ArchivedGame: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq);
implements!(ArchivedGame: Serialize);
functions! { ArchivedGame:
    fn new(id: String, game: &Game, result: GameResult) -> ArchivedGame;
    fn replay(this: &ArchivedGame) -> Result<Game, ReplayError>;
    fn color_of(this: &ArchivedGame, player_id: &str) -> Option<Color>;
}

exhaustive_struct!(ComputerSide { color: Color, level: Level });
implements!(ComputerSide: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq);
implements!(ComputerSide: Serialize);

exhaustive_struct!(CutShort { winner: Option<Color>, reason: Reason });
implements!(CutShort: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq);
implements!(CutShort: Serialize);

open_struct!(DeviceGame {
    key: String,
    variant: Variant,
    moves: Vec<Ply>,
    computer: Option<ComputerSide>,
    cut_short: Option<CutShort>,
    assisted: bool,
    time_control: Option<TimeControl>,
    started_at: Option<u64>,
    ended_at: Option<u64>,
});
implements!(DeviceGame: AutoTraits + Clone + Debug + Default + DeserializeOwned + Eq + PartialEq);
implements!(DeviceGame: Serialize);

exhaustive_struct!(GameList { games: Vec<ArchivedGame>, next: Option<String> });
implements!(GameList: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);

open_struct!(Participant {
    id: Option<String>,
    name: String,
    computer: Option<Level>,
    account: bool,
    rating: Option<RatingChange>,
});
implements!(Participant: AutoTraits + Clone + Debug + Default + DeserializeOwned + Eq + PartialEq);
implements!(Participant: Serialize);

exhaustive_struct!(RatingChange { before: Rating, after: Rating });
implements!(RatingChange: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq);
implements!(RatingChange: Serialize);

open_struct!(RecentGame {
    id: String,
    variant: Variant,
    result: GameResult,
    players: ByColor<String>,
    rated: bool,
    ended_at: u64,
});
implements!(RecentGame: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);
functions! { RecentGame:
    fn new(game: ArchivedGame, players: ByColor<String>) -> RecentGame;
}

const _: usize = CHAT_MAX_CHARS;
const _: () = assert!(CHAT_MAX_CHARS == 200);

open_enum!(Claim { Win, Computer });
implements!(Claim: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq);
implements!(Claim: Serialize);

open_enum!(ClientMessage {
    Sit,
    Move { square: Square, turn_id: u64 },
    Resign,
    Cancel,
    Ping,
    Offer { what: OfferKind },
    Accept { what: OfferKind },
    Decline { what: OfferKind },
    Chat { text: String },
    SeatComputer,
    KeepWaiting,
    Claim { what: Claim },
    AskForSeat,
    AnswerSeatRequest { player: String, agree: bool },
    TakeSeat { code: String },
});
implements!(ClientMessage: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq);
implements!(ClientMessage: Serialize);

exhaustive_struct!(ErrorBody { code: ErrorCode, message: String });
implements!(ErrorBody: AutoTraits + Clone + Debug + DeserializeOwned + Display + Eq + Error);
implements!(ErrorBody: PartialEq + Serialize);
functions! { ErrorBody:
    fn new(code: ErrorCode, message: impl Into<String>) -> ErrorBody;
}

open_enum!(ErrorCode {
    BadMessage,
    NotAPlayer,
    Stale,
    NotPlaying,
    NotYourTurn,
    IllegalMove,
    SeatTaken,
    NoOffer,
    NotAllowed,
    RateLimited,
    Unavailable,
    BadRequest,
    Unauthorized,
    Forbidden,
    NotFound,
    MethodNotAllowed,
    Conflict,
    TooLarge,
    Internal,
    Unknown,
});
implements!(ErrorCode: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + Hash);
implements!(ErrorCode: PartialEq + Serialize);

exhaustive_struct!(ErrorReply { error: ErrorBody });
implements!(ErrorReply: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);

exhaustive_enum!(ColorChoice { Black, White, Random });
implements!(ColorChoice: AutoTraits + Clone + Copy + Debug + Default + DeserializeOwned + Eq);
implements!(ColorChoice: PartialEq + Serialize);

open_enum!(Opponent { Person, Computer, Either });
implements!(Opponent: AutoTraits + Clone + Copy + Debug + Default + DeserializeOwned + Eq);
implements!(Opponent: PartialEq + Serialize);

open_struct!(QuickMatch { variant: Variant, clock: Option<TimeControl>, level: Level });
implements!(QuickMatch: AutoTraits + Clone + Debug + Default + DeserializeOwned + Eq + PartialEq);
implements!(QuickMatch: Serialize);

open_struct!(RoomOptions {
    variant: Variant,
    color: ColorChoice,
    opponent: Opponent,
    wait_ms: u64,
    level: Level,
    clock: Option<TimeControl>,
    public: bool,
    rated: bool,
});
implements!(RoomOptions: AutoTraits + Clone + Debug + Default + DeserializeOwned + Eq + PartialEq);
implements!(RoomOptions: Serialize);

const _: usize = NAME_MAX_CHARS;
const _: () = assert!(NAME_MAX_CHARS == 30);

exhaustive_struct!(NewName { name: String });
implements!(NewName: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);

open_struct!(Player { id: String, name: String, account: bool });
implements!(Player: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);
functions! { Player:
    fn new(id: String, name: String, account: bool) -> Player;
}

exhaustive_struct!(SignedIn { token: String, player: Player });
implements!(SignedIn: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);

exhaustive_struct!(WhoAmI { player: Option<Player> });
implements!(WhoAmI: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);

exhaustive_struct!(BestScore {
    game: String,
    size: Size,
    goal: Goal,
    computer: Option<Level>,
    own: u32,
    theirs: u32,
});
implements!(BestScore: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);

exhaustive_struct!(Leader { player: Player, rating: i32, rated_games: u32 });
implements!(Leader: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);

exhaustive_struct!(Leaderboard { players: Vec<Leader> });
implements!(Leaderboard: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq);
implements!(Leaderboard: Serialize);

exhaustive_struct!(LevelTally { level: Level, tally: Tally });
implements!(LevelTally: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq);
implements!(LevelTally: Serialize);

exhaustive_struct!(OpponentTally { player: Player, tally: Tally });
implements!(OpponentTally: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq);
implements!(OpponentTally: Serialize);

open_struct!(Profile {
    player: Player,
    joined_at: u64,
    rating: Option<Rating>,
    rating_history: Vec<RatingPoint>,
    against_people: Tally,
    against_computer: Vec<LevelTally>,
    opponents: Vec<OpponentTally>,
    best_scores: Vec<BestScore>,
});
implements!(Profile: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);
functions! { Profile:
    fn new(player: Player, joined_at: u64) -> Profile;
}

exhaustive_struct!(Rating { value: i32, provisional: bool });
implements!(Rating: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq);
implements!(Rating: Serialize);

exhaustive_struct!(RatingPoint { at: u64, value: i32 });
implements!(RatingPoint: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq);
implements!(RatingPoint: Serialize);

exhaustive_struct!(Tally { wins: u32, draws: u32, losses: u32 });
implements!(Tally: Add<Output = Tally> + AutoTraits + Clone + Copy + Debug + Default);
implements!(Tally: DeserializeOwned + Eq + PartialEq + Serialize);
const_functions! { Tally:
    fn games(this: Tally) -> u32;
}

exhaustive_struct!(Link { url: String, qr: QrCode });
implements!(Link: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);

exhaustive_struct!(QrCode { size: u32, path: String });
implements!(QrCode: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);

exhaustive_struct!(RoomCreated { id: String, url: String });
implements!(RoomCreated: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq);
implements!(RoomCreated: Serialize);

exhaustive_struct!(RoomList { rooms: Vec<RoomState>, next: Option<u32> });
implements!(RoomList: AutoTraits + Clone + Debug + Default + DeserializeOwned + Eq + PartialEq);
implements!(RoomList: Serialize);

const _: u16 = CLOSE_UNKNOWN_ROOM;
const _: () = assert!(CLOSE_UNKNOWN_ROOM == 4404);

open_struct!(ChatLine { from: String, text: String, player: String, seat: Option<Color> });
implements!(ChatLine: AutoTraits + Clone + Debug + Default + DeserializeOwned + Eq + PartialEq);
implements!(ChatLine: Serialize);

open_struct!(Hello { player: Option<Player>, chat: Vec<ChatLine> });
implements!(Hello: AutoTraits + Clone + Debug + Default + DeserializeOwned + Eq + PartialEq);
implements!(Hello: Serialize);

open_struct!(Presence {
    black: bool,
    white: bool,
    spectators: u32,
    computer_in_ms: Option<u64>,
    claim_in_ms: Option<u64>,
});
implements!(Presence: AutoTraits + Clone + Debug + Default + DeserializeOwned + Eq + PartialEq);
implements!(Presence: Serialize);

open_enum!(ServerMessage {
    State { 0: Box<RoomState> },
    Presence { 0: Presence },
    Hello { 0: Hello },
    Error { 0: ErrorBody },
    Pong,
    Chat { 0: ChatLine },
    Unknown,
});
implements!(ServerMessage: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq);
implements!(ServerMessage: Serialize);

exhaustive_struct!(ClockState { black_ms: u64, white_ms: u64, running: Option<Color> });
implements!(ClockState: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq);
implements!(ClockState: Serialize);

open_struct!(GameResult {
    winner: Option<Color>,
    reason: Reason,
    discs: ByColor<u32>,
    score: Option<ByColor<u32>>,
});
implements!(GameResult: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq);
implements!(GameResult: Serialize);
functions! { GameResult:
    fn finished(game: &Game) -> Option<GameResult>;
    fn cut_short(game: &Game, winner: Option<Color>, reason: Reason) -> GameResult;
}

exhaustive_struct!(Offer { what: OfferKind, by: Color });
implements!(Offer: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq);
implements!(Offer: Serialize);

open_enum!(OfferKind { Undo, Draw, Rematch });
implements!(OfferKind: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + Hash);
implements!(OfferKind: PartialEq + Serialize);

open_enum!(Reason { Finished, Resigned, Timeout, Abandoned, Agreed, Aborted });
implements!(Reason: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq);
implements!(Reason: Serialize);

open_struct!(RoomState {
    room: String,
    game: String,
    seq: u64,
    turn_id: u64,
    status: Status,
    variant: Variant,
    seats: ByColor<Option<Seat>>,
    board: String,
    turn: Option<Color>,
    legal: Vec<Square>,
    moves: Vec<Ply>,
    clock: Option<ClockState>,
    offer: Option<Offer>,
    result: Option<GameResult>,
    time_control: Option<TimeControl>,
    opponent: Opponent,
    level: Level,
    public: bool,
    rated: bool,
    series: Series,
    seat_request: Option<Player>,
    abort_in_ms: Option<u64>,
});
implements!(RoomState: AutoTraits + Clone + Debug + Default + DeserializeOwned + Eq + PartialEq);
implements!(RoomState: Serialize);
functions! { RoomState:
    fn seat_of(this: &RoomState, player_id: &str) -> Option<Color>;
    fn side_of(this: &RoomState, player_id: &str) -> Option<Color>;
    fn replay(this: &RoomState) -> Result<Game, ReplayError>;
}

open_struct!(Seat {
    id: Option<String>,
    name: String,
    computer: Option<Level>,
    stands_in_for: Option<String>,
});
implements!(Seat: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);
functions! { Seat:
    fn person(id: String, name: String) -> Seat;
    fn computer(level: Level) -> Seat;
}

exhaustive_struct!(Series { black: u32, white: u32, draws: u32 });
implements!(Series: AutoTraits + Clone + Copy + Debug + Default + DeserializeOwned + Eq);
implements!(Series: PartialEq + Serialize);

open_enum!(Status { Waiting, Playing, Over });
implements!(Status: AutoTraits + Clone + Copy + Debug + Default + DeserializeOwned + Eq);
implements!(Status: PartialEq + Serialize);
