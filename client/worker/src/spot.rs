use outflank_shared::{Color, Goal, ParseBoardError, Position};
use serde::{Deserialize, Serialize};

/// A position and what wins in it, in a form that can be sent or stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    board: String,
    turn: Color,
    /// Whether the most or the fewest discs win.
    pub goal: Goal,
}

impl Spot {
    /// The position under this goal.
    pub fn new(position: &Position, goal: Goal) -> Self {
        Self { board: position.board(), turn: position.turn(), goal }
    }

    /// The position. It fails only if the stored board was damaged.
    pub fn position(&self) -> Result<Position, ParseBoardError> {
        Position::from_board(&self.board, self.turn)
    }
}
