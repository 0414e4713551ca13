//! What to ask [`Engine::analyse`](crate::Engine::analyse), and what it answers.

use outflank_shared::{Ply, Square};

/// Which moves get a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// The best move. This is several times quicker than [`Scope::All`].
    Best,
    /// This many of the best moves, and at least one.
    Top(usize),
    /// Every legal move.
    All,
    /// This move alone, or none if it is illegal.
    Only(Square),
}

/// How far an analysis goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    pub(crate) exact_from: u32,
}

impl Limit {
    /// To the end of the game, however long that takes. A [`Budget`](crate::Budget) can stop it.
    ///
    /// ```
    /// use outflank_engine::{Budget, Engine, Limit, Scope};
    /// use outflank_shared::{Color, Goal, Position};
    ///
    /// let board = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO--";
    /// let position = Position::from_board(board, Color::Black)?;
    /// let budget = Budget::default();
    /// let solved = Engine::new().analyse(&position, Goal::Most, Scope::Best, Limit::EXACT, &budget);
    /// assert!(solved.exact);
    /// assert_eq!(solved.moves[0].square.to_string(), "g8");
    /// assert_eq!(solved.discs, 18.0);
    /// # Ok::<(), outflank_shared::ParseBoardError>(())
    /// ```
    pub const EXACT: Self = Self { depth: u32::MAX, nodes: u64::MAX, exact_from: 0 };

    /// This many moves ahead. If that reaches the end of the game, the result is exact.
    pub const fn depth(depth: u32) -> Self {
        Self { depth, ..Self::EXACT }
    }

    /// As deep as about this many nodes allow.
    pub const fn nodes(nodes: u64) -> Self {
        Self::EXACT.and_nodes(nodes)
    }

    /// Stops at about this many nodes, too.
    #[must_use]
    pub const fn and_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Solves positions with at most this many empty squares, whatever the depth and nodes.
    #[must_use]
    pub const fn exact_from(self, empties: u32) -> Self {
        Self { exact_from: empties, ..self }
    }

    /// The limit that applies to a position with this many empty squares.
    pub(crate) const fn at(self, empties: u32) -> Self {
        if empties <= self.exact_from { Self::EXACT } else { self }
    }
}

/// A position's value and its moves'. Values are the mover's final margin in discs, as the goal
/// scores it: above zero the mover wins, under fewest-discs too.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Best first. Empty when the mover must pass or the game is over.
    pub moves: Vec<MoveValue>,
    /// The first move's value. Without one, the value after the pass, or the final margin.
    pub discs: f32,
    /// Whether every value here is proved: the result of perfect play, not an estimate.
    pub exact: bool,
    /// Moves looked ahead. It can reach the end of the game before the values are exact.
    pub depth: u32,
    /// Positions visited so far, by all iterations.
    pub nodes: u64,
}

/// One move of an [`Analysis`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveValue {
    /// Where the disc goes.
    pub square: Square,
    /// The mover's final margin after this move.
    pub discs: f32,
    /// The expected play, starting with `square`. An exact line runs to the end of the game,
    /// unless the search was cancelled.
    pub line: Vec<Ply>,
}
