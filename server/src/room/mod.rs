//! A room as a pure state machine: no sockets, no storage, no reading of time or randomness.

mod absence;
mod apply;
mod clock;
mod context;
mod current_game;
mod debts;
mod decide;
mod index;
mod offers;
mod record;
mod seat_links;
mod summary;
#[cfg(test)]
mod tests;
mod timers;
mod view;

pub use context::{Context, Timing};
use current_game::CurrentGame;
pub use current_game::FinishedGame;
pub use debts::{Debt, Notice, Report};
pub use decide::{Command, SeatAnswer, Verdict, seat_link_spent};
pub use index::{KEPT_FOR, queue_name};
use offers::Offers;
use outflank_shared::protocol::{GameResult, Opponent, Series, Status};
use outflank_shared::{Against, ByColor, Color, Policy, TimeControl, Variant};
pub use record::{Deal, Event, Fixture, NoticeKind, Occupant, Settings};
use seat_links::SeatLinks;
pub use summary::Summary;
pub use timers::ComputerTurn;

use crate::id::{PlayerId, RoomId};
use crate::machine::{CorruptLog, Decision, Machine, Record};
use crate::person::Person;
use crate::time::Moment;

#[derive(Clone, Debug)]
pub struct Room {
    id: RoomId,
    settings: Settings,
    /// Counts the changes that clients can see, so it may trail the log's length.
    seq: u64,
    turn_id: u64,
    records: usize,
    opened_at: Moment,
    changed_at: Moment,
    opponent: Opponent,
    seats: ByColor<Option<Occupant>>,
    current: CurrentGame,
    offers: Offers,
    series: Series,
    seat_request: Option<Person>,
    /// Who was refused the computer's seat, and when.
    refused_seat: Vec<(PlayerId, Moment)>,
    /// Whose request for it was withdrawn or lapsed, and when.
    dropped_requests: Vec<(PlayerId, Moment)>,
    seat_links: ByColor<SeatLinks>,
    /// Where the host of a quick match was paired instead.
    moved_to: Option<RoomId>,
    /// Games that have ended here and are not yet known to be in the archive, oldest first.
    unarchived: Vec<FinishedGame>,
    /// How many games have left that list.
    archived: usize,
    owed: ByColor<Option<Notice>>,
    /// The last turn in which the player to move was told that time is running out.
    warned_in_turn: Option<u64>,
    /// Whether its tournament knows how the game ended.
    is_reported: bool,
}

/// Who waits in a quick match, and for what kind of game.
pub struct Queued {
    pub host: Person,
    pub variant: Variant,
    pub clock: Option<TimeControl>,
}

impl Machine for Room {
    type Id = RoomId;
    type Command = Command;
    type Event = Event;
    type Context<'a> = Context<'a>;
    type Debt = Debt;
    type Summary = Summary;

    const SUMMARY_FORMAT: u32 = 3;

    fn open(id: RoomId, first: &Record<Event>) -> Result<Self, CorruptLog> {
        Self::from_first_record(id, first)
    }

    fn apply(&mut self, record: &Record<Event>) -> Result<(), CorruptLog> {
        self.apply_record(record)
    }

    fn decide(&self, command: &Command, context: &Context) -> Decision<Event> {
        self.judge(command, context)
    }

    fn next_deadline(&self, context: &Context) -> Option<Moment> {
        self.next_timer(context).map(|(at, _)| at)
    }

    fn due(&self, context: &Context) -> Vec<Event> {
        let timer = self.next_timer(context).filter(|&(at, _)| at <= context.now);
        timer.map(|(_, timer)| self.fire(timer, context)).into_iter().collect()
    }

    fn changed_at(&self) -> Moment {
        self.changed_at
    }

    fn next_debt(&self) -> Option<(usize, Debt)> {
        self.oldest_debt()
    }

    /// A notice never delays a move.
    fn is_awaited(debt: &Debt) -> bool {
        matches!(debt, Debt::Game(_))
    }

    fn receipt(debt: &Debt) -> Command {
        match debt {
            Debt::Game(game) => Command::MarkArchived { game: game.id },
            Debt::Report(_) => Command::MarkReported,
            Debt::Notice(notice) => Command::MarkGiven(*notice),
        }
    }

    fn summary(&self) -> Summary {
        Summary::of(self)
    }
}

impl Room {
    /// A room that has just opened, with nobody seated.
    fn empty(id: RoomId, settings: Settings, deal: &Deal, at: Moment) -> Result<Self, CorruptLog> {
        Ok(Self {
            id,
            seq: 1,
            turn_id: 0,
            records: 1,
            opened_at: at,
            changed_at: at,
            opponent: settings.opponent,
            seats: ByColor::default(),
            current: CurrentGame::new(&settings, deal, at)?,
            offers: Offers::default(),
            series: Series::default(),
            seat_request: None,
            refused_seat: Vec::new(),
            dropped_requests: Vec::new(),
            seat_links: ByColor::default(),
            moved_to: None,
            unarchived: Vec::new(),
            archived: 0,
            owed: ByColor::default(),
            warned_in_turn: None,
            is_reported: false,
            settings,
        })
    }

    pub fn seq(&self) -> u64 {
        self.seq
    }

    /// Whether a clock, or the wait for a first move, counts down.
    pub fn is_against_time(&self) -> bool {
        self.policy().is_timed() && self.status() == Status::Playing
    }

    pub fn is_public(&self) -> bool {
        self.settings.public
    }

    pub fn policy(&self) -> Policy {
        self.settings.policy()
    }

    /// Whether each side has chosen a move in the current game.
    fn has_begun(&self) -> bool {
        self.policy().has_begun(&self.current.game)
    }

    /// Those whose own list of rooms shows this one.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        let seated = Color::ALL.into_iter().filter_map(|color| self.person_at(color));
        seated.map(|person| person.id).chain(self.current.displaced)
    }

    fn against(&self, color: Color) -> Against {
        match self.seats[!color] {
            None => Against::Nobody,
            Some(Occupant::Person(_)) => Against::Person,
            Some(Occupant::Computer { .. }) => Against::Computer,
        }
    }

    pub fn status(&self) -> Status {
        Self::status_of(self.current.result, self.current.started_at)
    }

    fn status_of(result: Option<GameResult>, started_at: Option<Moment>) -> Status {
        match (result, started_at) {
            (Some(_), _) => Status::Over,
            (None, Some(_)) => Status::Playing,
            (None, None) => Status::Waiting,
        }
    }

    pub fn person_at(&self, color: Color) -> Option<&Person> {
        self.seats[color].as_ref()?.person()
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Color> {
        let sits_there = |&color: &Color| self.person_at(color).is_some_and(|it| it.id == player);
        Color::ALL.into_iter().find(sits_there)
    }

    /// The spectator who asks for the computer's seat.
    pub fn asker(&self) -> Option<PlayerId> {
        self.seat_request.as_ref().map(|person| person.id)
    }

    /// Set while this room waits for a stranger.
    pub fn queued(&self) -> Option<Queued> {
        let host = !self.free_seat().filter(|_| self.settings.quick_match)?;
        let Settings { variant, time_control: clock, .. } = self.settings;
        Some(Queued { host: self.person_at(host)?.clone(), variant, clock })
    }

    fn free_seat(&self) -> Option<Color> {
        self.seats.find(Option::is_none).filter(|_| self.status() == Status::Waiting)
    }

    pub fn computer_seat(&self) -> Option<Color> {
        self.seats.find(|seat| matches!(seat, Some(Occupant::Computer { .. })))
    }
}
