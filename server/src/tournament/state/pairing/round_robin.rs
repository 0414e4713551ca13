//! A round robin follows Berger's table for those who were there at the start. Whoever that leaves
//! without an opponent meets someone else whom they have yet to meet. With a latecomer the table is
//! given up, or the latecomer would have to wait until it had run out.

use integer_blossom::max_weight_matching;

use super::History;
use crate::tournament::state::{Board, EntrantId};

// The matching has as many games as it can, then those of whoever has the most left to play, and
// then the best colours.
const WORTH_OF_A_GAME: i64 = 1 << 44;
const WORTH_OF_A_GAME_LEFT: i64 = 1 << 24;

pub struct Schedule<'a> {
    pub history: &'a History,
    /// The table's players, in order.
    pub table: Vec<EntrantId>,
    /// How often each pair meets.
    pub cycles: usize,
    /// With latecomers, and those who have left.
    pub entrants: usize,
}

/// The rounds in which this many players all meet once.
pub fn cycle_length(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

impl Schedule<'_> {
    fn games_owed(&self, one: EntrantId, other: EntrantId) -> usize {
        if one == other { 0 } else { self.cycles.saturating_sub(self.history.meetings(one, other)) }
    }

    fn games_left(&self, id: EntrantId, players: &[EntrantId]) -> usize {
        players.iter().map(|&other| self.games_owed(id, other)).sum()
    }

    /// The fewest rounds that can hold the games that are left.
    pub fn rounds_left(&self, players: &[EntrantId]) -> usize {
        let left: Vec<_> = players.iter().map(|&id| self.games_left(id, players)).collect();
        let games = left.iter().sum::<usize>() / 2;
        games.div_ceil((players.len() / 2).max(1)).max(left.into_iter().max().unwrap_or(0))
    }

    /// `None` once everyone has met.
    pub fn pair(&self, players: &[EntrantId]) -> Option<Vec<Board>> {
        let worth = |games: &Vec<(EntrantId, EntrantId)>| -> usize {
            games.iter().map(|&(black, white)| self.games_owed(black, white)).sum()
        };
        // Of equal rounds, `max_by_key` gives the last.
        let rounds =
            (0..cycle_length(self.table.len())).rev().map(|round| self.games_in(round, players));
        let has_latecomer = players.iter().any(|id| !self.table.contains(id));
        let games =
            rounds.max_by_key(worth).filter(|_| !has_latecomer).unwrap_or_default().into_iter();
        let mut boards: Vec<_> = games
            .map(|(black, white)| match self.history.has_game(black, white) {
                true => Board::new(white, Some(black)),
                false => Board::new(black, Some(white)),
            })
            .collect();
        let free = |boards: &[Board]| -> Vec<EntrantId> {
            let is_free =
                |id: &EntrantId| !boards.iter().flat_map(Board::entrants).any(|busy| busy == *id);
            players.iter().copied().filter(is_free).collect()
        };
        boards.extend(self.games_among(&free(&boards), players));
        if boards.is_empty() {
            return None;
        }
        boards.extend(free(&boards).into_iter().map(|id| Board::new(id, None)));
        Some(boards)
    }

    /// What is still to be played of one round of the table, as Black and White.
    fn games_in(&self, round: usize, players: &[EntrantId]) -> Vec<(EntrantId, EntrantId)> {
        let last = cycle_length(self.table.len());
        let seats = (0..last).filter_map(|seat| match (round + last - seat) % last {
            // Whoever would meet themselves meets the last seat, which is empty in an odd field.
            other if other == seat => {
                Some(if round.is_multiple_of(2) { (seat, last) } else { (last, seat) })
            }
            other if other < seat => None,
            other => Some(if (seat + other) % 2 == 1 { (seat, other) } else { (other, seat) }),
        });
        let present = |seat: usize| self.table.get(seat).copied().filter(|id| players.contains(id));
        let games = seats.filter_map(|(black, white)| present(black).zip(present(white)));
        games.filter(|&(black, white)| self.games_owed(black, white) > 0).collect()
    }

    /// As many games as these players still owe each other and can play at once.
    fn games_among(&self, free: &[EntrantId], players: &[EntrantId]) -> Vec<Board> {
        let urgency: Vec<_> = free
            .iter()
            .map(|&id| self.games_left(id, players) as i64 * WORTH_OF_A_GAME_LEFT)
            .collect();
        let game = |one: usize, other: usize| {
            self.history
                .best_game(free[one], free[other])
                .filter(|_| self.games_owed(free[one], free[other]) > 0)
        };
        let cells = (0..free.len()).flat_map(|one| (0..free.len()).map(move |other| (one, other)));
        let worth: Vec<_> = cells
            .map(|(one, other)| {
                game(one, other).map_or(0, |(_, penalty)| {
                    WORTH_OF_A_GAME + urgency[one] + urgency[other] - penalty
                })
            })
            .collect();
        let partners = max_weight_matching(&worth, free.len()).into_iter().enumerate();
        partners
            .filter_map(|(one, other)| Some(game(one, other.filter(|&other| one < other)?)?.0))
            .collect()
    }

    /// A bye is a point, so it counts only in place of a game that will never be played.
    pub fn byes_due(&self, id: EntrantId, players: &[EntrantId]) -> usize {
        let games = self.history.career(id).games + self.games_left(id, players);
        (self.cycles * cycle_length(self.entrants)).saturating_sub(games)
    }
}
