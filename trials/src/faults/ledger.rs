//! The checker. It is told all that clients send and are shown, and reports contradictions.

use std::collections::{BTreeMap, HashSet};

use outflank_shared::protocol::{
    GameResult, Reason, RoomState, Round, Tournament, TournamentStatus,
};
use outflank_shared::{Ply, Square};
use serde::Deserialize;

/// A way in which a server can break its promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    /// A later state does not begin with the moves of an earlier one.
    MovesChanged,
    /// A move stands at a turn for which its player never sent it, as a doubled one would.
    MoveNotSent,
    /// Two clients were shown different things under one `seq`, or different ends.
    Disagreement,
    /// One socket was sent an older state after a newer one.
    OutOfOrder,
    /// The board is not the one that the moves make.
    WrongBoard,
    /// A game is missing from the archive, or is there twice or differently.
    BadArchive,
    /// One round of a tournament was shown with two pairings, or two sets of rooms.
    RoundMadeTwice,
    /// A tournament lacks a game's result, or has another than the players were shown.
    WrongResult,
}

/// One offence that was found.
#[derive(Debug)]
pub struct Violation {
    /// Its kind.
    pub offence: Offence,
    /// The room or game, and what it showed.
    pub detail: String,
}

/// A game as `/api/games/{id}` gives it.
#[derive(Debug, Deserialize, PartialEq)]
pub struct Archived {
    /// Passes included.
    pub moves: Vec<Ply>,
    /// How it ended.
    pub result: GameResult,
}

/// What the clients of each room have sent and been shown.
#[derive(Default)]
pub struct Ledger {
    rooms: BTreeMap<String, History>,
    /// By tournament and number.
    rounds: BTreeMap<(String, u32), Round>,
    /// How many tournaments were seen to finish.
    pub tournaments: usize,
    /// The contradictions found so far.
    pub violations: Vec<Violation>,
}

/// A room with one game and no undo, so that `turn_id` counts its moves.
#[derive(Default)]
struct History {
    shown: BTreeMap<u64, RoomState>,
    sent: HashSet<(u64, Square)>,
}

impl Ledger {
    /// Notes a move that a player sent, whether or not it arrived.
    pub fn sent(&mut self, room: &str, turn_id: u64, square: Square) {
        self.rooms.entry(room.to_owned()).or_default().sent.insert((turn_id, square));
    }

    /// Checks a state that a client was shown. `before` is the last `seq` on the same socket.
    pub fn shown(&mut self, state: &RoomState, before: Option<u64>) {
        // Countdowns are true when sent, so they differ from one socket to the next.
        let mut state = state.clone();
        state.clock = None;
        state.abort_in_ms = None;
        let history = self.rooms.entry(state.room.clone()).or_default();
        let out_of_order = before.filter(|&seq| state.seq < seq).map(|_| Offence::OutOfOrder);
        for offence in out_of_order.into_iter().chain(history.judge(&state)) {
            let moves: String = state.moves.iter().map(Ply::to_string).collect();
            let detail = format!("room {} at seq {}: {moves}", state.room, state.seq);
            self.violations.push(Violation { offence, detail });
        }
        history.shown.entry(state.seq).or_insert(state);
    }

    /// Checks a round that a client was shown. One whose rooms are not open yet says too little.
    pub fn round_shown(&mut self, tournament: &str, round: &Round) {
        let boards = |round: &Round| -> Vec<_> {
            round
                .pairings
                .iter()
                .map(|it| (it.black.clone(), it.white.clone(), it.room.clone()))
                .collect()
        };
        if round.pairings.iter().any(|pairing| pairing.room.is_some()) {
            let first = self
                .rounds
                .entry((tournament.to_owned(), round.number))
                .or_insert_with(|| round.clone());
            if boards(first) != boards(round) {
                let detail = format!("round {} of tournament {tournament}", round.number);
                self.violations.push(Violation { offence: Offence::RoundMadeTwice, detail });
            }
        }
    }

    /// Checks its rounds and, once it has finished, its results against the ends of their games.
    pub fn tournament_shown(&mut self, tournament: &Tournament) {
        tournament.rounds.iter().for_each(|round| self.round_shown(&tournament.id, round));
        if tournament.status != TournamentStatus::Finished {
            return;
        }
        self.tournaments += 1;
        for pairing in tournament.rounds.iter().flat_map(|round| &round.pairings) {
            let last = pairing
                .room
                .as_ref()
                .and_then(|room| self.rooms.get(room)?.shown.values().next_back());
            let Some(end) = last.and_then(|state| state.result) else { continue };
            let winner = end.abort.map_or(end.winner, |abort| Some(!abort.side));
            if !pairing.result.is_some_and(|it| {
                it.winner == winner && end.score.is_none_or(|score| score == it.discs)
            }) {
                let detail = format!("tournament {}: {pairing:?}", tournament.id);
                self.violations.push(Violation { offence: Offence::WrongResult, detail });
            }
        }
    }

    /// The last state of each room.
    pub fn games(&self) -> impl Iterator<Item = &RoomState> {
        self.rooms.values().filter_map(|history| history.shown.values().next_back())
    }

    /// The games that belong in the archive.
    pub fn finished(&self) -> impl Iterator<Item = &RoomState> {
        self.games().filter(|game| game.result.is_some_and(|end| end.reason != Reason::Aborted))
    }

    /// Checks that each finished game is stored once, and no other. `archive` has one entry for each stored row.
    pub fn compare_archive(&mut self, archive: &[(String, Archived)]) {
        let mut wrong = Vec::new();
        for game in self.finished() {
            let copies: Vec<_> = archive.iter().filter(|(id, _)| *id == game.game).collect();
            let is_right =
                |copy: &Archived| copy.moves == game.moves && Some(copy.result) == game.result;
            if !matches!(copies[..], [(_, copy)] if is_right(copy)) {
                wrong.push(format!("game {} is stored as {copies:?}", game.game));
            }
        }
        let finished: HashSet<_> = self.finished().map(|game| &game.game).collect();
        let strays = archive.iter().filter(|(id, _)| !finished.contains(id));
        wrong.extend(strays.map(|(id, _)| format!("game {id} is stored, yet nobody saw it end")));
        let offence = Offence::BadArchive;
        self.violations.extend(wrong.into_iter().map(|detail| Violation { offence, detail }));
    }
}

impl History {
    fn judge(&self, state: &RoomState) -> Option<Offence> {
        let earlier =
            self.shown.range(..=state.seq).next_back().map(|(_, earlier)| (earlier, state));
        let later = self.shown.range(state.seq..).next().map(|(_, later)| (state, later));
        for (first, second) in earlier.into_iter().chain(later) {
            if !second.moves.starts_with(&first.moves) {
                return Some(Offence::MovesChanged);
            } else if first != second && (first.seq == second.seq || first.result.is_some()) {
                return Some(Offence::Disagreement);
            }
        }
        let Some(game) = state.replay().ok().filter(|game| game.position().board() == state.board)
        else {
            return Some(Offence::WrongBoard);
        };
        let placed =
            game.plies().iter().enumerate().filter_map(|(at, ply)| Some((at, ply.square()?)));
        let mut turns = (0..).zip(placed);
        let unsent = turns.any(|(turn_id, (at, square))| {
            let seat = state.seats[game.mover(at)].as_ref();
            seat.is_none_or(|seat| seat.computer.is_none())
                && !self.sent.contains(&(turn_id, square))
        });
        unsent.then_some(Offence::MoveNotSent)
    }
}
