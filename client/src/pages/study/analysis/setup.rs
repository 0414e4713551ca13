//! A position that is being set up by hand. It touches no browser.

use std::mem::replace;

use outflank_shared::{Color, Game, Goal, Position, Size, Square, Start, Variant};

use crate::game::words;
use crate::text::analysis as text;

const FEWEST: &str = ".fewest";

/// What is being set up.
#[derive(Clone, Copy, PartialEq)]
struct Draft {
    position: Position,
    goal: Goal,
}

impl Draft {
    /// Reads what [`Setup::spell`] wrote.
    fn read(spelled: &str) -> Option<Self> {
        let (board, rest) = spelled.split_once('.')?;
        let (turn, goal) = match rest.strip_suffix(FEWEST) {
            Some(turn) => (turn, Goal::Fewest),
            None => (rest, Goal::Most),
        };
        let turn = Color::ALL.into_iter().find(|color| color.as_str() == turn)?;
        Some(Self { position: Position::from_board(board, turn).ok()?, goal })
    }
}

pub struct Setup {
    /// What a tap places. `None` empties the square.
    pub brush: Option<Color>,
    draft: Draft,
    first: Draft,
    undo: Vec<Draft>,
    redo: Vec<Draft>,
}

impl Setup {
    /// Starts from a game's last position.
    pub fn new(game: &Game) -> Self {
        let draft = Draft { position: *game.position(), goal: game.variant().goal };
        Self { brush: Some(Color::Black), draft, first: draft, undo: Vec::new(), redo: Vec::new() }
    }

    /// The draft for an address: its board, the side to move, and `fewest` for that goal.
    pub fn spell(&self) -> String {
        let Draft { position, goal } = self.draft;
        let goal = if goal == Goal::Fewest { FEWEST } else { "" };
        format!("{}.{}{goal}", position.board(), position.turn().as_str())
    }

    /// Goes on from a draft that was spelled out. Returns whether it could be read.
    pub fn resume(&mut self, spelled: &str) -> bool {
        let Some(draft) = Draft::read(spelled) else { return false };
        self.change(draft);
        true
    }

    pub fn position(&self) -> Position {
        self.draft.position
    }

    pub fn goal(&self) -> Goal {
        self.draft.goal
    }

    /// A second tap with the same brush takes the disc off again.
    pub fn tap(&mut self, square: Square) {
        let disc = if self.position().disc_at(square) == self.brush { None } else { self.brush };
        self.set_position(self.position().with_disc(square, disc));
    }

    pub fn set_turn(&mut self, turn: Color) {
        if self.position().turn() != turn {
            self.set_position(self.position().passed());
        }
    }

    pub fn set_size(&mut self, size: Size) {
        self.set_position(Position::start(size, Start::Standard));
    }

    pub fn reset(&mut self) {
        self.set_size(self.position().size());
    }

    pub fn clear(&mut self) {
        self.set_position(Position::start(self.position().size(), Start::Open));
    }

    pub fn set_goal(&mut self, goal: Goal) {
        self.change(Draft { goal, ..self.draft });
    }

    fn set_position(&mut self, position: Position) {
        self.change(Draft { position, ..self.draft });
    }

    fn change(&mut self, draft: Draft) {
        if draft != self.draft {
            self.undo.push(replace(&mut self.draft, draft));
            self.redo.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            self.redo.push(replace(&mut self.draft, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            self.undo.push(replace(&mut self.draft, later));
        }
    }

    /// What the rules will make of the position, where that may surprise.
    pub fn remark(&self) -> Option<String> {
        let position = self.position();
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
        if self.draft == self.first {
            return None;
        }
        let Draft { position, goal } = self.draft;
        let size = position.size();
        let is_here = |&start: &Start| Position::start(size, start) == position;
        Some(match [Start::Standard, Start::Open].into_iter().find(is_here) {
            Some(start) => Game::new(Variant { size, goal, start }),
            None => Game::from_position(position, goal),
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
        setup.set_goal(Goal::Fewest);
        assert!(setup.new_game().is_some());
    }

    #[test]
    fn discs_that_were_placed_come_back_after_anything_that_sweeps_them_away() {
        let sweeps: [fn(&mut Setup); 3] =
            [Setup::clear, Setup::reset, |setup| setup.set_size(Size::Ten)];
        for sweep in sweeps {
            let mut setup = Setup::new(&game("f5"));
            setup.tap(square("a1"));
            let placed = setup.position();
            sweep(&mut setup);
            sweep(&mut setup);
            let swept = setup.position();
            setup.undo();
            assert_eq!(setup.position(), placed);
            setup.redo();
            assert_eq!(setup.position(), swept);
            setup.undo();
            setup.undo();
            assert!(!setup.can_undo() && setup.new_game().is_none());
        }
    }

    #[test]
    fn a_draft_comes_back_from_an_address_and_a_damaged_one_does_not() {
        for goal in [Goal::Most, Goal::Fewest] {
            let mut setup = Setup::new(&game("f5"));
            setup.tap(square("a1"));
            setup.set_goal(goal);
            let mut reloaded = Setup::new(&game("f5"));
            assert!(!reloaded.resume("XO.black") && !reloaded.resume(""));
            assert!(reloaded.resume(&setup.spell()));
            assert_eq!(link_of(&reloaded), link_of(&setup));
        }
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
        setup.set_position(*game(SHORTEST).position());
        assert_eq!(setup.remark().unwrap(), "Neither side can move: the game is over.");
        setup.set_position(game(THROWN_AWAY).position_after(58));
        setup.set_turn(Color::Black);
        assert_eq!(setup.remark().unwrap(), "Black has no move, and will pass.");
    }
}
