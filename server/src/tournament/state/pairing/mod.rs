//! Who meets whom in the next round.

mod history;
mod round_robin;
mod swiss;
#[cfg(test)]
mod tests;

use history::History;
use outflank_shared::protocol::{ErrorCode, System};

use super::{Board, Round, Tournament};
use crate::refusal::Refusal;
use crate::text;

impl Tournament {
    /// The next round's boards, best first. `seed` draws lots among equal pairings. It takes too
    /// long for the async runtime.
    pub fn pair(&self, seed: u64) -> Result<Vec<Board>, Refusal> {
        let mut players = self.active();
        if players.len() < 2 {
            return Err(Refusal::new(ErrorCode::Conflict, text::refusal::too_few_players()));
        }
        fastrand::Rng::with_seed(seed).shuffle(&mut players);
        let history = History::of(self);
        let mut places = vec![0; self.entrants.len()];
        let mut half_points = places.clone();
        for line in self.standings() {
            places[line.entrant.0] = line.place;
            half_points[line.entrant.0] = line.half_points;
        }
        let boards = match self.settings.system {
            System::RoundRobin => self.round_robin(&history).pair(&players),
            _ => swiss::Penalties::new(&history, &half_points, &players).pair(&players),
        };
        let mut boards =
            boards.ok_or_else(|| Refusal::new(ErrorCode::Conflict, text::refusal::no_pairing()))?;
        boards.sort_by_key(|board| {
            (board.white.is_none(), board.entrants().map(|id| places[id.0]).min())
        });
        Ok(boards)
    }

    /// Each round's boards, with the byes that count. In a round robin those follow the field, so
    /// that everyone who stays can earn the same number of points.
    pub(super) fn counted_rounds(&self) -> Vec<Vec<Board>> {
        let mut rounds: Vec<_> = self.rounds.iter().map(|round| round.boards.clone()).collect();
        if self.settings.system != System::RoundRobin {
            return rounds;
        }
        let history = History::of(self);
        let schedule = self.round_robin(&history);
        let active = self.active();
        rounds.iter_mut().for_each(|boards| boards.retain(|board| board.white.is_some()));
        for id in self.listed() {
            let place = |round: &Round| {
                round.boards.iter().find(|board| board.entrants().any(|it| it == id)).copied()
            };
            let places: Vec<_> = self.rounds.iter().map(place).enumerate().collect();
            let byes =
                places.iter().filter(|(_, board)| board.is_some_and(|it| it.white.is_none()));
            // A latecomer's bye may be a round from before they came.
            let missed = places.iter().filter(|(_, board)| board.is_none() && active.contains(&id));
            for &(round, _) in byes.chain(missed).take(schedule.byes_due(id, &active)) {
                rounds[round].push(Board::new(id, None));
            }
        }
        rounds
    }

    /// How often each pair of a round robin meets.
    pub(super) fn cycles(&self) -> usize {
        let players =
            if self.rounds.is_empty() { self.active().len() } else { self.founders.len() };
        let two_cycles = 2 * round_robin::cycle_length(players);
        let is_implied = self.settings.system == System::RoundRobin
            && self.settings.rounds == Some(two_cycles as u32);
        if self.settings.double || is_implied { 2 } else { 1 }
    }

    pub(super) fn round_robin_rounds_left(&self) -> usize {
        self.round_robin(&History::of(self)).rounds_left(&self.active())
    }

    fn round_robin<'a>(&self, history: &'a History) -> round_robin::Schedule<'a> {
        round_robin::Schedule {
            history,
            table: if self.rounds.is_empty() { self.active() } else { self.founders.clone() },
            cycles: self.cycles(),
            entrants: self.listed().len(),
        }
    }
}
