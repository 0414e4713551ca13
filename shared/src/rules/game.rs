use std::cmp::Ordering;

use crate::{ByColor, Color, Goal, IllegalMove, Ply, Position, Square, SquareSet, Variant, text};

/// A game from its first position on. It makes forced passes itself, so the side to move always
/// has a move until the game is over.
///
/// ```
/// use outflank_shared::{ByColor, Color, Game, IllegalMove, Variant};
///
/// let mut game = Game::new(Variant::default());
/// assert_eq!(game.play("a1".parse()?), Err(IllegalMove::FlipsNothing));
///
/// // Always playing the first legal move gives a whole game.
/// while let Some(square) = game.position().legal_moves().iter().next() {
///     game.play(square)?;
/// }
/// assert_eq!(game.turn(), None);
/// let outcome = game.outcome().unwrap();
/// assert_eq!(outcome.winner, Some(Color::White));
/// assert_eq!(outcome.score, ByColor { black: 19, white: 45 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    variant: Variant,
    first: Position,
    plies: Vec<Ply>,
    position: Position,
}

/// How a game that was played to its end came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Color>,
    /// Each side's discs. When the most discs win, the empty squares are added to the winner's, or
    /// shared in a draw.
    pub score: ByColor<u32>,
}

/// The first illegal move in a list given to [`Game::replay`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", text::rules::illegal_move(.number, .square, .reason))]
#[non_exhaustive]
pub struct ReplayError {
    /// Counts from 1, without passes.
    pub number: usize,
    /// The move that was refused.
    pub square: Square,
    /// Why it is illegal.
    pub reason: IllegalMove,
}

impl Game {
    /// A game before its first move. The eight moves of a balanced start are left to the caller.
    pub fn new(variant: Variant) -> Self {
        Self::starting_at(variant, Position::start(variant.size, variant.start))
    }

    /// A game that goes on from a set-up position.
    pub fn from_position(position: Position, goal: Goal) -> Self {
        Self::starting_at(Variant { size: position.size(), goal, ..Variant::default() }, position)
    }

    /// The game that these moves make. Passes are left out of `squares`.
    ///
    /// ```
    /// use outflank_shared::{Game, Variant};
    ///
    /// let squares = ["f5", "d6", "c3"].map(|name| name.parse().unwrap());
    /// let game = Game::replay(Variant::default(), squares)?;
    /// assert_eq!(game.position_after(1).counts().black, 4);
    ///
    /// let error = Game::replay(Variant::default(), [squares[0], squares[0]]).unwrap_err();
    /// assert_eq!(error.to_string(), "move 2 (f5) is illegal: that square is taken");
    /// # Ok::<(), outflank_shared::ReplayError>(())
    /// ```
    pub fn replay(
        variant: Variant,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, ReplayError> {
        let mut game = Self::new(variant);
        for (number, square) in (1..).zip(squares) {
            game.play(square).map_err(|reason| ReplayError { number, square, reason })?;
        }
        Ok(game)
    }

    fn starting_at(variant: Variant, first: Position) -> Self {
        let mut game = Self { variant, first, plies: Vec::new(), position: first };
        game.pass_if_forced();
        game
    }

    /// The rules that the game is played under.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The position after all the plies so far.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The move list, passes included.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The move list, passes left out.
    pub fn squares(&self) -> impl DoubleEndedIterator<Item = Square> + '_ {
        self.plies.iter().filter_map(|ply| ply.square())
    }

    /// Who makes the ply at `index`. Passes are plies, so the sides alternate.
    pub fn mover(&self, index: usize) -> Color {
        if index.is_multiple_of(2) { self.first.turn() } else { !self.first.turn() }
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Color> {
        (!self.position.legal_moves().is_empty()).then(|| self.position.turn())
    }

    /// Plays a move, and the pass that it forces, if any. Returns the discs that flipped.
    pub fn play(&mut self, square: Square) -> Result<SquareSet, IllegalMove> {
        let flipped = self.position.play(square)?;
        self.plies.push(Ply::Place(square));
        self.pass_if_forced();
        Ok(flipped)
    }

    fn pass_if_forced(&mut self) {
        if self.position.legal_moves().is_empty() && !self.position.is_over() {
            self.position = self.position.passed();
            self.plies.push(Ply::Pass);
        }
    }

    /// The position after the first `plies` plies, or after all of them if there are fewer.
    pub fn position_after(&self, plies: usize) -> Position {
        let mut position = self.first;
        for ply in self.plies.iter().take(plies) {
            match *ply {
                Ply::Pass => position = position.passed(),
                Ply::Place(square) => {
                    position.play(square).expect("a game holds legal moves only");
                }
            }
        }
        position
    }

    /// The index in [`Game::plies`] of the last disc that `color` placed.
    pub fn last_move_by(&self, color: Color) -> Option<usize> {
        (0..self.plies.len()).rfind(|&at| self.mover(at) == color && self.plies[at] != Ply::Pass)
    }

    /// Keeps the first `plies` plies, and the pass that the last of them forces, if any.
    ///
    /// ```
    /// use outflank_shared::{Color, Game, Variant};
    ///
    /// let squares = ["f5", "d6", "c3", "d3"].map(|name| name.parse().unwrap());
    /// let mut game = Game::replay(Variant::default(), squares)?;
    ///
    /// // Black takes back c3, and White's reply goes with it.
    /// game.truncate(game.last_move_by(Color::Black).unwrap());
    /// assert!(game.squares().eq([squares[0], squares[1]]));
    /// # Ok::<(), outflank_shared::ReplayError>(())
    /// ```
    pub fn truncate(&mut self, plies: usize) {
        self.position = self.position_after(plies);
        self.plies.truncate(plies);
        self.pass_if_forced();
    }

    /// The winner and score, once neither side can move.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.turn().is_some() {
            return None;
        }
        let mut score = self.position.counts();
        let leader = match score.black.cmp(&score.white) {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        };
        let empties = self.position.empties().len();
        match (self.variant.goal, leader) {
            (Goal::Fewest, _) => return Some(Outcome { winner: leader.map(|most| !most), score }),
            (Goal::Most, Some(winner)) => score[winner] += empties,
            (Goal::Most, None) => score = score.map(|discs| discs + empties / 2),
        }
        Some(Outcome { winner: leader, score })
    }
}
