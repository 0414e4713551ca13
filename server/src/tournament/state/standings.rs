//! Points, the Brightwell quotient and discs. It is all whole numbers, so a half always rounds up.

use std::cmp::Reverse;

use outflank_shared::Color;
use outflank_shared::protocol::{BoardResult, Decided};

use super::{Board, EntrantId, Tournament};

/// One line of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub entrant: EntrantId,
    pub place: u32,
    pub half_points: u32,
    pub brightwell: u32,
    pub discs: u32,
}

/// What one round gave one entrant.
#[derive(Clone, Copy, Default)]
struct Outcome {
    half_points: u32,
    discs: u32,
    /// Set if a game was played.
    opponent: Option<EntrantId>,
    is_in_play: bool,
}

impl Line {
    fn rank(&self) -> Reverse<(u32, u32, u32)> {
        Reverse((self.half_points, self.brightwell, self.discs))
    }
}

impl Tournament {
    /// Best first.
    pub(super) fn standings(&self) -> Vec<Line> {
        let outcomes = self.outcomes();
        let half_points: Vec<u32> =
            outcomes.iter().map(|rounds| rounds.iter().map(|it| it.half_points).sum()).collect();
        let mut has_left: Vec<_> = self.entrants.iter().map(|it| it.withdrawn.is_some()).collect();
        // A return changes nothing until they have played again.
        self.rounds
            .last()
            .iter()
            .flat_map(|round| &round.left_out)
            .for_each(|id| has_left[id.0] = true);
        self.latest_boards().iter().flat_map(Board::entrants).for_each(|id| has_left[id.0] = false);

        let line = |entrant: EntrantId| {
            let rounds = outcomes[entrant.0].iter().filter(|outcome| !outcome.is_in_play);
            let terms = rounds.map(|outcome| match outcome.opponent.filter(|id| !has_left[id.0]) {
                Some(opponent) => (outcome.discs, half_points[opponent.0]),
                None => (self.settings.variant.size.area() / 2, half_points[entrant.0]),
            });
            let (discs, opposition) =
                terms.fold((0, 0), |sum, term| (sum.0 + term.0, sum.1 + term.1));
            Line {
                entrant,
                place: 0,
                half_points: half_points[entrant.0],
                brightwell: discs + self.times_coefficient(opposition),
                discs: outcomes[entrant.0].iter().map(|outcome| outcome.discs).sum(),
            }
        };
        let mut lines: Vec<_> = self.listed().into_iter().map(line).collect();
        lines.sort_by_key(Line::rank);
        let mut place = 1;
        for level in lines.chunk_by_mut(|one, next| one.rank() == next.rank()) {
            level.iter_mut().for_each(|line| line.place = place);
            place += level.len() as u32;
        }
        lines
    }

    /// The Brightwell coefficient, as a numerator and a denominator.
    pub(super) fn coefficient(&self) -> (u32, u32) {
        match self.settings.brightwell_millionths {
            Some(millionths) => (millionths, 1_000_000),
            None => (self.settings.variant.size.area(), self.total_rounds().max(1) as u32),
        }
    }

    fn times_coefficient(&self, half_points: u32) -> u32 {
        let (numerator, denominator) = self.coefficient();
        let doubled = u64::from(half_points) * u64::from(numerator);
        ((doubled + u64::from(denominator)) / (2 * u64::from(denominator))) as u32
    }

    /// For each entrant, what each round gave them.
    fn outcomes(&self) -> Vec<Vec<Outcome>> {
        let variant = self.settings.variant;
        let mut outcomes = vec![vec![Outcome::default(); self.rounds.len()]; self.entrants.len()];
        for (round, boards) in self.counted_rounds().iter().enumerate() {
            for board in boards {
                let Some(white) = board.white else {
                    let discs = BoardResult::bye_discs(variant.size);
                    outcomes[board.black.0][round] =
                        Outcome { half_points: 2, discs, ..Outcome::default() };
                    continue;
                };
                for (color, own, other) in
                    [(Color::Black, board.black, white), (Color::White, white, board.black)]
                {
                    outcomes[own.0][round] = match board.result {
                        Some(result) => Outcome {
                            half_points: result.half_points(color),
                            discs: result.credit(variant)[color],
                            opponent: (result.decided != Decided::NoShow).then_some(other),
                            is_in_play: false,
                        },
                        None => Outcome { is_in_play: !self.is_ended, ..Outcome::default() },
                    };
                }
            }
        }
        outcomes
    }
}
