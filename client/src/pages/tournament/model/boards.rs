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
}

pub fn of(tournament: &Tournament, round: Option<&Round>) -> Vec<Seating> {
    let Some(round) = round else { return Vec::new() };
    let seating = |pairing: &Pairing| {
        let name = |color| words::side(pairing, color).map(|id| words::name_of(tournament, id));
        Seating {
            key: format!("{} {} {}", round.number, round.paired_at, pairing.board),
            round: round.number,
            pairing: pairing.clone(),
            names: ByColor::from_fn(|color| name(color).unwrap_or_default()),
            is_real_board: words::is_on_real_board(tournament, pairing),
        }
    };
    round.pairings.iter().map(seating).collect()
}
