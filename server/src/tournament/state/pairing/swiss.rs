//! A Swiss round is the perfect matching with the least penalty.

use integer_blossom::min_weight_perfect_matching;

use super::History;
use crate::tournament::state::{Board, EntrantId};

/// For scores that are 0, ½, 1 and 1½ points apart.
const GAP: [i64; 4] = [0, 20_000, 40_588, 62_785];

/// Each half point beyond those costs this much more than the one before, so two small gaps are
/// always better than one large one.
const GAP_GROWTH: i64 = 1_600;

/// More than all the gaps and colours of any round.
const SECOND_MEETING: i64 = 1 << 32;

/// More than any round that is allowed.
const FORBIDDEN: i64 = SECOND_MEETING << 10;

pub struct Penalties<'a> {
    history: &'a History,
    /// For each entrant.
    half_points: &'a [u32],
    lowest: u32,
    has_anyone_played: bool,
}

impl<'a> Penalties<'a> {
    pub fn new(history: &'a History, half_points: &'a [u32], players: &[EntrantId]) -> Self {
        let lowest = players.iter().map(|id| half_points[id.0]).min().unwrap_or(0);
        let has_anyone_played = players.iter().any(|&id| history.career(id).games > 0);
        Self { history, half_points, lowest, has_anyone_played }
    }

    /// `None` if every pairing has something that is forbidden.
    pub fn pair(&self, players: &[EntrantId]) -> Option<Vec<Board>> {
        // With an odd number, the place after the last player's is the bye.
        let places = players.len().next_multiple_of(2);
        let board =
            |one: usize, other: usize| self.board(players[one], players.get(other).copied());
        let mut penalties = vec![0; places * places];
        for one in 0..players.len() {
            for other in one + 1..places {
                penalties[one * places + other] =
                    board(one, other).map_or(FORBIDDEN, |(_, penalty)| penalty);
            }
        }
        let partners = min_weight_perfect_matching(&penalties, places).into_iter().enumerate();
        partners
            .filter(|(one, other)| one < other)
            .map(|(one, other)| Some(board(one, other)?.0))
            .collect()
    }

    /// The board for two players, or for one and the bye, with its penalty. `None` if it is forbidden.
    pub fn board(&self, one: EntrantId, other: Option<EntrantId>) -> Option<(Board, i64)> {
        let Some(other) = other else {
            let career = self.history.career(one);
            // A latecomer has the lowest score, and has come to play.
            let is_latecomer = career.games == 0 && self.has_anyone_played;
            let penalty =
                gap_penalty(self.half_points[one.0] - self.lowest + u32::from(is_latecomer));
            return (career.byes == 0).then_some((Board::new(one, None), penalty));
        };
        let (board, colours) = self.history.best_game(one, other)?;
        let gap = gap_penalty(self.half_points[one.0].abs_diff(self.half_points[other.0]));
        Some((board, colours + gap + SECOND_MEETING * self.history.meetings(one, other) as i64))
    }
}

fn gap_penalty(half_points: u32) -> i64 {
    let beyond_table = i64::from(half_points.saturating_sub(3));
    let growth = GAP_GROWTH * beyond_table * (beyond_table + 1) / 2;
    GAP[half_points.min(3) as usize] + beyond_table * (GAP[3] - GAP[2]) + growth
}
