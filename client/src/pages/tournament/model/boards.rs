//! A round's boards, with their players' names.

use outflank_shared::ByColor;
use outflank_shared::protocol::{Pairing, Round, Tournament};

use super::words;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seating {
    /// It differs for a round that is paired anew, whose rows must not keep what was typed.
    pub key: String,
    pub round: u32,
    pub pairing: Pairing,
    /// White's is empty for a bye.
    pub names: ByColor<String>,
    pub is_real_board: bool,
}

impl Seating {
    pub fn is_bye(&self) -> bool {
        self.pairing.white.is_none()
    }

    /// Whether its round has not been taken back since.
    pub fn still_stands(&self, tournament: &Tournament) -> bool {
        let round = tournament.rounds.iter().find(|round| round.number == self.round);
        round.is_some_and(|round| key(round, self.pairing.board) == self.key)
    }
}

fn key(round: &Round, board: u32) -> String {
    format!("{} {} {board}", round.number, round.paired_at)
}

pub fn of(tournament: &Tournament, round: Option<&Round>) -> Vec<Seating> {
    let Some(round) = round else { return Vec::new() };
    let seating = |pairing: &Pairing| {
        let name = |color| words::side(pairing, color).map(|id| words::name_of(tournament, id));
        Seating {
            key: key(round, pairing.board),
            round: round.number,
            pairing: pairing.clone(),
            names: ByColor::from_fn(|color| name(color).unwrap_or_default()),
            is_real_board: words::is_on_real_board(tournament, pairing),
        }
    };
    round.pairings.iter().map(seating).collect()
}

#[cfg(test)]
mod tests {
    use super::super::samples::{entered, pair};
    use super::*;

    #[test]
    fn a_board_of_a_round_that_is_paired_anew_is_another_board() {
        let mut tournament = entered("Ada Ben");
        pair(&mut tournament, "Ada-Ben");
        let seating = of(&tournament, tournament.rounds.last()).remove(0);
        pair(&mut tournament, "Ben-Ada");
        assert!(seating.still_stands(&tournament));
        tournament.rounds[0].paired_at += 1;
        assert!(!seating.still_stands(&tournament));
        tournament.rounds.clear();
        assert!(!seating.still_stands(&tournament));
    }
}
