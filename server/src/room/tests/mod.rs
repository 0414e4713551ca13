//! Whole games, races included, on a virtual clock.

mod absence;
mod clocks;
mod identity;
mod offers;
mod seating;
mod slow;
mod stored_format;
mod tournament;

use outflank_shared::protocol::{AbortCause, ErrorCode, Opponent, Reason, RoomState};
use outflank_shared::{ByColor, Color, Level, TimeControl, Variant};

use super::*;
use crate::person::Whereabouts;
use crate::time::{Outage, Span};

const HOST: &str = "host";
const FRIEND: &str = "friend";
const START: Moment = Moment::from_unix_millis(1000 * DAY);

// The tests count in milliseconds, as the states that they check do.
const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

const SHORTEST_GAME: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
const BEFORE_BLACK_MUST_PASS: &str = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8";

fn person(id: &str) -> Person {
    Person { account: true, ..Person::guest(id.into(), id.to_uppercase()) }
}

fn settings() -> Settings {
    Settings {
        variant: Variant::default(),
        time_control: None,
        opponent: Opponent::Either,
        wait: Span::minutes(1),
        level: Level::Normal,
        public: true,
        rated: false,
        quick_match: false,
        days_per_move: None,
        tournament: None,
    }
}

fn timed(initial_ms: u64, increment_ms: u64) -> Settings {
    Settings { time_control: TimeControl::new(initial_ms, increment_ms).ok(), ..settings() }
}

/// A room, driven as its actor would drive it. The host has Black.
struct Bench {
    room: Room,
    now: Moment,
    players: ByColor<Whereabouts>,
    asker: Whereabouts,
    outages: Vec<Outage>,
    timing: Timing,
}

impl Bench {
    fn waiting(settings: Settings) -> Self {
        Self::dealt(settings, Deal { game: "first".into(), opening: Vec::new() })
    }

    fn dealt(settings: Settings, deal: Deal) -> Self {
        let host = Event::Sat { color: Color::Black, occupant: Occupant::Person(person(HOST)) };
        let first = Record::new(START, vec![Event::Opened { settings, deal }, host]);
        Self {
            room: Room::open("room".into(), &first).unwrap(),
            now: START,
            players: ByColor::from_fn(|_| Whereabouts::Here { since: START, lag: Span::ZERO }),
            asker: Whereabouts::Here { since: START, lag: Span::ZERO },
            outages: Vec::new(),
            timing: Timing::at_pace(1.0),
        }
    }

    fn playing(settings: Settings) -> Self {
        let mut bench = Self::waiting(settings);
        bench.must(Command::Sit(person(FRIEND)));
        bench
    }

    fn against_computer(settings: Settings) -> Self {
        let mut bench = Self::waiting(settings);
        bench.must(Command::SeatComputer { by: HOST.into() });
        bench
    }

    fn context(&self) -> Context<'_> {
        let deal = |_| Deal { game: "rematch".into(), opening: Vec::new() };
        Context {
            now: self.now,
            players: self.players,
            looking: self.players.map(Whereabouts::is_here),
            asker: self.asker,
            outages: &self.outages,
            timing: &self.timing,
            deal,
        }
    }

    fn state(&self) -> RoomState {
        self.room.state(&self.context())
    }

    fn result(&self) -> Option<(Option<Color>, Reason)> {
        self.state().result.map(|result| (result.winner, result.reason))
    }

    fn abort(&self) -> Option<(AbortCause, Color)> {
        self.state().result?.abort.map(|abort| (abort.cause, abort.side))
    }

    /// Goes through the stored forms of the record and the summary, so every test also tests those.
    fn commit(&mut self, events: Vec<Event>) {
        if !events.is_empty() {
            let stored = Record::new(self.now, events).encode();
            self.room.apply(&Record::decode(&stored).unwrap()).unwrap();
            let summary = serde_json::to_string(&self.room.summary()).unwrap();
            let summary: Summary = serde_json::from_str(&summary).unwrap();
            assert_eq!(summary.into_state(&self.context()).unwrap(), self.state());
        }
    }

    /// Lets time pass, firing each deadline at its own moment.
    fn wait(&mut self, millis: u64) {
        let until = self.now + Span::millis(millis);
        while let Some(at) = self.room.next_deadline(&self.context()).filter(|&at| at <= until) {
            self.now = self.now.max(at);
            let due = self.room.due(&self.context());
            assert!(!due.is_empty(), "a deadline must do something");
            self.commit(due);
        }
        self.now = until;
    }

    fn ask(&mut self, command: Command) -> Result<(), ErrorCode> {
        self.wait(0);
        let events =
            self.room.decide(&command, &self.context()).map_err(|refusal| refusal.code())?;
        self.commit(events);
        Ok(())
    }

    #[track_caller]
    fn must(&mut self, command: Command) {
        self.ask(command).unwrap();
    }

    /// The move of whoever's turn it is.
    fn moving(&self, square: &str) -> Command {
        let square = square.parse().unwrap();
        let turn_id = self.room.turn_id;
        match self.room.person_at(self.room.current.game.position().turn()) {
            Some(mover) => Command::Move { by: mover.id, square, turn_id },
            None => Command::ComputerMove { square, turn_id },
        }
    }

    #[track_caller]
    fn play(&mut self, squares: &str) {
        for square in squares.split(' ') {
            self.must(self.moving(square));
        }
    }

    fn moves(&self) -> String {
        self.state().moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }
}
