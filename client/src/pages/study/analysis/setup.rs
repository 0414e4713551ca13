//! A position that is being set up by hand. It touches no browser.

use outflank_shared::{Color, Game, Goal, Position, Size, Square, Start, Variant};

use crate::game::words;
use crate::text::analysis as text;

pub struct Setup {
    pub position: Position,
    pub goal: Goal,
    /// What a tap places. `None` empties the square.
    pub brush: Option<Color>,
    before: (Position, Goal),
}

impl Setup {
    /// Starts from a game's last position.
    pub fn new(game: &Game) -> Self {
        let position = *game.position();
        let goal = game.variant().goal;
        Self { position, goal, brush: Some(Color::Black), before: (position, goal) }
    }

    /// A second tap with the same brush takes the disc off again.
    pub fn tap(&mut self, square: Square) {
        let disc = if self.position.disc_at(square) == self.brush { None } else { self.brush };
        self.position = self.position.with_disc(square, disc);
    }

    pub fn set_turn(&mut self, turn: Color) {
        if self.position.turn() != turn {
            self.position = self.position.passed();
        }
    }

    pub fn set_size(&mut self, size: Size) {
        self.position = Position::start(size, Start::Standard);
    }

    pub fn reset(&mut self) {
        self.set_size(self.position.size());
    }

    pub fn clear(&mut self) {
        self.position = Position::start(self.position.size(), Start::Open);
    }

    /// What the rules will make of the position, where that may surprise.
    pub fn remark(&self) -> Option<String> {
        let position = &self.position;
        let centre = Position::start(position.size(), Start::Open).legal_moves();
        if position.is_over() {
            Some(text::nobody_can_move().to_owned())
        } else if position.legal_moves().is_empty() {
            Some(text::will_pass(words::color(position.turn())))
        } else if centre.iter().any(|square| position.disc_at(square).is_none()) {
            Some(text::centre_first().to_owned())
        } else {
            None
        }
    }

    /// The game that starts here, or `None` if nothing was changed.
    pub fn new_game(&self) -> Option<Game> {
        if (self.position, self.goal) == self.before {
            return None;
        }
        let size = self.position.size();
        let is_here = |&start: &Start| Position::start(size, start) == self.position;
        Some(match [Start::Standard, Start::Open].into_iter().find(is_here) {
            Some(start) => Game::new(Variant { size, goal: self.goal, start }),
            None => Game::from_position(self.position, self.goal),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::link;
    use crate::pages::study::samples::{SHORTEST, THROWN_AWAY, game, square};

    fn link_of(setup: &Setup) -> String {
        link::to_game("", &setup.new_game().unwrap())
    }

    #[test]
    fn taps_place_replace_and_remove_discs() {
        let mut setup = Setup::new(&game(""));
        setup.set_size(Size::Six);
        for name in ["a1", "b1", "c1", "d1", "f6", "f6"] {
            setup.tap(square(name));
        }
        setup.brush = Some(Color::White);
        setup.tap(square("c1"));
        setup.brush = None;
        setup.tap(square("d1"));
        setup.set_turn(Color::White);
        setup.set_turn(Color::White);
        let board = "XXO-----------OX----XO--------------";
        assert_eq!(link_of(&setup), format!("#moves=&board={board}&turn=white"));
    }

    #[test]
    fn an_edit_that_changes_nothing_keeps_the_analysis() {
        let mut setup = Setup::new(&game("f5"));
        setup.tap(square("a1"));
        setup.tap(square("a1"));
        assert_eq!(setup.new_game(), None);
        setup.goal = Goal::Fewest;
        assert!(setup.new_game().is_some());
    }

    #[test]
    fn a_first_position_is_an_ordinary_game() {
        let mut setup = Setup::new(&game("f5"));
        setup.reset();
        assert_eq!(link_of(&setup), "#moves=");
        setup.clear();
        assert_eq!(link_of(&setup), "#moves=&start=open");
    }

    #[test]
    fn a_surprising_position_gets_a_remark() {
        let mut setup = Setup::new(&game(""));
        assert_eq!(setup.remark(), None);
        setup.clear();
        let remark = setup.remark().unwrap();
        assert_eq!(remark, "Empty centre squares are filled first, flipping nothing.");
        setup.position = *game(SHORTEST).position();
        assert_eq!(setup.remark().unwrap(), "Neither side can move: the game is over.");
        setup.position = game(THROWN_AWAY).position_after(58);
        setup.set_turn(Color::Black);
        assert_eq!(setup.remark().unwrap(), "Black has no move, and will pass.");
    }
}
