//! A round that is paired by tapping names: Black, White, and on to the next board.

use outflank_shared::Color;
use outflank_shared::protocol::{Pair, Tournament};

/// Entrants' ids, two to a board. One who is taken out leaves a gap, so that nobody else moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picks(Vec<Option<String>>);

impl Picks {
    pub fn toggle(&mut self, entrant: &str) {
        let place = |wanted| self.0.iter().position(|pick| pick.as_deref() == wanted);
        match (place(Some(entrant)), place(None)) {
            (Some(taken), _) => self.0[taken] = None,
            (None, Some(gap)) => self.0[gap] = Some(entrant.to_owned()),
            (None, None) => self.0.push(Some(entrant.to_owned())),
        }
    }

    /// An entrant's board, from 1, and colour.
    pub fn seat_of(&self, entrant: &str) -> Option<(usize, Color)> {
        let place = self.0.iter().position(|pick| pick.as_deref() == Some(entrant))?;
        Some((place / 2 + 1, Color::ALL[place % 2]))
    }

    /// Someone who is alone at a board has a bye. Whoever has withdrawn meanwhile is left out.
    pub fn pairs(&self, tournament: &Tournament) -> Vec<Pair> {
        let is_in = |id: &&String| tournament.entrant(id).is_some_and(|it| it.withdrawn.is_none());
        let pair = |board: &[Option<String>]| {
            let mut seated = board.iter().flatten().filter(is_in).cloned();
            Some(Pair { black: seated.next()?, white: seated.next() })
        };
        self.0.chunks(2).filter_map(pair).collect()
    }
}

/// Whether these two have met, or this one has had a bye.
pub fn is_repeat(tournament: &Tournament, pair: &Pair) -> bool {
    let mut earlier = tournament.rounds.iter().filter_map(|round| round.pairing_of(&pair.black));
    earlier.any(|it| it.white == pair.white || pair.white.as_ref() == Some(&it.black))
}

#[cfg(test)]
mod tests {
    use super::super::samples::{entered, pair};
    use super::*;

    #[test]
    fn a_name_taken_out_leaves_its_seat_to_the_next_and_a_repeat_is_noticed() {
        let mut tournament = entered("Ada Ben Cy Dee Eve");
        pair(&mut tournament, "Dee-Cy Ben-Eve Ada");
        let mut picks = Picks::default();
        for name in ["Ada", "Ben", "Cy", "Dee", "Ada", "Eve", "Ada"] {
            picks.toggle(name);
        }
        assert_eq!(picks.seat_of("Dee"), Some((2, Color::White)));
        let pairs = picks.pairs(&tournament);
        let seated: Vec<_> = pairs.iter().map(|it| (&*it.black, it.white.as_deref())).collect();
        assert_eq!(seated, [("Eve", Some("Ben")), ("Cy", Some("Dee")), ("Ada", None)]);
        assert!(pairs.iter().all(|pair| is_repeat(&tournament, pair)));
        assert!(!is_repeat(&tournament, &Pair { black: "Ben".to_owned(), white: None }));
        assert!(!is_repeat(&tournament, &Pair { black: "Ben".into(), white: Some("Cy".into()) }));
    }
}
