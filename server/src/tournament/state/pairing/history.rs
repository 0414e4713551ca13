//! What the rounds so far mean for the next: who has met, with which colours, and who has had a bye.

use std::collections::HashSet;

use outflank_shared::Color;

use crate::tournament::state::{Board, EntrantId, Tournament};

/// For having had one colour 0, 1, 2 and 3 times more than the other.
const IMBALANCE: [i64; 4] = [0, 20, 105, 225];
const EACH_FURTHER_IMBALANCE: i64 = 150;
const SAME_COLOUR_AGAIN: i64 = 15;

pub struct History {
    /// Each game as Black and White. One that was paired by hand twice counts once.
    games: HashSet<(EntrantId, EntrantId)>,
    careers: Vec<Career>,
}

#[derive(Clone, Copy, Default)]
pub struct Career {
    pub games: usize,
    pub byes: usize,
    /// Games with Black, less games with White.
    balance: i64,
    last: Option<Color>,
}

impl Career {
    fn after(self, color: Color) -> Self {
        let balance = self.balance + if color == Color::Black { 1 } else { -1 };
        Self { games: self.games + 1, balance, last: Some(color), ..self }
    }

    fn penalty_for(self, color: Color) -> i64 {
        let imbalance = self.after(color).balance.abs();
        let beyond_table = (imbalance - 3).max(0);
        let repeat = if self.last == Some(color) { SAME_COLOUR_AGAIN } else { 0 };
        IMBALANCE[imbalance.min(3) as usize] + beyond_table * EACH_FURTHER_IMBALANCE + repeat
    }
}

impl History {
    pub fn of(tournament: &Tournament) -> Self {
        let mut games = HashSet::new();
        let mut careers = vec![Career::default(); tournament.entrants.len()];
        for &Board { black, white, .. } in tournament.boards() {
            let Some(white) = white else {
                careers[black.0].byes += 1;
                continue;
            };
            games.insert((black, white));
            careers[black.0] = careers[black.0].after(Color::Black);
            careers[white.0] = careers[white.0].after(Color::White);
        }
        Self { games, careers }
    }

    pub fn career(&self, id: EntrantId) -> Career {
        self.careers[id.0]
    }

    pub fn has_game(&self, black: EntrantId, white: EntrantId) -> bool {
        self.games.contains(&(black, white))
    }

    /// At most two.
    pub fn meetings(&self, one: EntrantId, other: EntrantId) -> usize {
        usize::from(self.has_game(one, other)) + usize::from(self.has_game(other, one))
    }

    /// The game between two that is new and does most for their colours, with its penalty. On a
    /// tie, `one` has Black.
    pub fn best_game(&self, one: EntrantId, other: EntrantId) -> Option<(Board, i64)> {
        let new_games = [(one, other), (other, one)]
            .into_iter()
            .filter(|&(black, white)| !self.has_game(black, white));
        let with_penalties = new_games.map(|(black, white)| {
            let penalty = self.career(black).penalty_for(Color::Black)
                + self.career(white).penalty_for(Color::White);
            (Board::new(black, Some(white)), penalty)
        });
        with_penalties.min_by_key(|&(_, penalty)| penalty)
    }
}
