//! Whole events, on a virtual clock.

mod entrants;
mod rounds;
mod standings;
mod stored_format;

use outflank_shared::protocol::{
    self, Abort, AbortCause, BoardResult, GameResult, Reason, TournamentOptions,
};
use outflank_shared::{ByColor, Color, Game};
use serde_json::{Value, json};

use super::*;
use crate::id::{GameId, RoomId};
use crate::room::Report;
use crate::time::Span;
use crate::tournament::opening;

const ORGANISER: &str = "organiser";
const START: Moment = Moment::from_unix_millis(1_800_000_000_000);

fn person(id: &str) -> Person {
    Person::guest(id.into(), id.to_uppercase())
}

fn refused(key: &str) -> Result<(), String> {
    Err(key.to_owned())
}

/// A tournament, driven as its actor would drive it. Refusals are given as their keys.
pub(super) struct Bench {
    pub tournament: Tournament,
    now: Moment,
    log: Vec<String>,
}

impl Bench {
    fn open(mut options: Value) -> Self {
        options["name"] = json!("Club night");
        let options: TournamentOptions = serde_json::from_value(options).unwrap();
        let opened = Event::Opened {
            settings: opening::check(&options).unwrap(),
            organiser: person(ORGANISER),
            on: START,
        };
        let first = Record::new(START, vec![opened]);
        Self {
            tournament: Tournament::open("cup".into(), &first).unwrap(),
            now: START,
            log: vec![first.encode()],
        }
    }

    /// With entrants who have no device.
    pub fn with_names(options: Value, count: usize) -> Self {
        let mut bench = Self::open(options);
        bench.add(count).unwrap();
        bench
    }

    /// With the players `p0`, `p1`, …
    fn with_players(options: Value, count: usize) -> Self {
        let mut bench = Self::open(options);
        (0..count).for_each(|number| bench.must(Command::Join(person(&format!("p{number}")))));
        bench
    }

    pub fn add(&mut self, count: usize) -> Result<(), String> {
        let first = self.tournament.next_entrant();
        let entrants = (first.0..first.0 + count)
            .map(|number| Entrant::named(format!("P{}", number + 1), None));
        self.ask(Command::Add { by: ORGANISER.into(), first, entrants: entrants.collect() })
    }

    fn commit(&mut self, events: Vec<Event>) {
        if !events.is_empty() {
            let stored = Record::new(self.now, events).encode();
            self.tournament.apply(&Record::decode(&stored).unwrap()).unwrap();
            self.log.push(stored);
        }
    }

    pub fn ask(&mut self, command: Command) -> Result<(), String> {
        let events =
            self.tournament.decide(&command, &self.now).map_err(|it| it.into_wire().key)?;
        self.commit(events);
        Ok(())
    }

    #[track_caller]
    fn must(&mut self, command: Command) {
        self.ask(command).unwrap();
    }

    fn wait(&mut self, span: Span) {
        self.now += span;
        self.commit(self.tournament.due(&self.now));
    }

    pub fn set_withdrawn(&mut self, entrant: EntrantId, withdrawn: bool) -> Result<(), String> {
        let changes = Edit { withdrawn: Some(withdrawn), ..Edit::default() };
        self.ask(Command::Edit { by: ORGANISER.into(), entrant, changes })
    }

    fn adjust(&mut self, changes: Adjustment) -> Result<(), String> {
        self.ask(Command::Adjust { by: ORGANISER.into(), changes })
    }

    fn new_round(&self, boards: Vec<Board>, paired_at: Option<u64>) -> Command {
        let number = self.tournament.latest_round() + 1;
        let room = |place| RoomId::from(format!("r{number}b{place}").as_str());
        let boards = boards.into_iter().zip((1..).map(room)).collect();
        Command::StartRound(NewRound {
            by: Some(ORGANISER.into()),
            number,
            paired_at,
            boards,
            opening: Vec::new(),
        })
    }

    pub fn start_round(&mut self, seed: u64) -> Result<(), String> {
        let boards = self.tournament.pair(seed).map_err(|it| it.into_wire().key)?;
        self.ask(self.new_round(boards, Some(self.tournament.version)))
    }

    fn pair_by_hand(&mut self, pairs: &[(usize, Option<usize>)]) -> Result<(), String> {
        let boards =
            pairs.iter().map(|&(black, white)| Board::new(EntrantId(black), white.map(EntrantId)));
        self.ask(self.new_round(boards.collect(), None))
    }

    fn scoring(&self, round: u32, board: u32, black: u32) -> Command {
        let variant = self.tournament.settings.variant;
        let result =
            BoardResult::counted(variant, ByColor { black, white: variant.size.area() - black })
                .ok();
        Command::Score { by: ORGANISER.into(), round, board, result }
    }

    /// Gives each game of the latest round Black's discs.
    pub fn score_all(&mut self, mut black: impl FnMut() -> u32) {
        for board in 1..=self.tournament.games_in_play() as u32 {
            self.must(self.scoring(self.tournament.latest_round(), board, black()));
        }
    }

    /// What the room of a board in the latest round reports.
    fn report(&self, board: usize, winner: Option<Color>, reason: Reason) -> Report {
        Report {
            tournament: self.tournament.id,
            room: self.tournament.latest_boards()[board - 1].room.unwrap(),
            game: GameId::from("game"),
            result: GameResult::cut_short(
                &Game::new(self.tournament.settings.variant),
                winner,
                reason,
            ),
        }
    }

    fn no_show(&self, board: usize, side: Color) -> Command {
        let mut report = self.report(board, None, Reason::Aborted);
        report.result.abort = Some(Abort { cause: AbortCause::NoFirstMove, side });
        Command::Report(report)
    }

    /// Runs every errand, and returns them.
    fn errands(&mut self) -> Vec<Errand> {
        let mut errands = Vec::new();
        while let Some((_, debt)) = self.tournament.next_debt() {
            assert!(
                self.tournament.index().wake_at.is_some_and(|at| at < self.now + Span::minutes(1))
            );
            self.must(Tournament::receipt(&debt));
            self.must(Tournament::receipt(&debt));
            errands.push(debt.errand);
        }
        errands
    }

    fn shown(&self) -> protocol::Tournament {
        self.tournament.shown(self.now)
    }

    fn names(&self) -> Vec<String> {
        self.shown().entrants.into_iter().map(|entrant| entrant.name).collect()
    }

    /// The `what` of each change.
    fn changes(&self) -> Vec<String> {
        let changes = self.shown().changes.into_iter();
        changes.map(|change| json!(change)["what"].as_str().unwrap().to_owned()).collect()
    }
}
