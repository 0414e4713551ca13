use serde::{Deserialize, Serialize};

use crate::notation::{Ending, Record};
use crate::protocol::Reason;
use crate::{ByColor, Color, Game, Ply, Position, Square, Variant};

/// A [`Record`] whose moves are only listed. Playing them takes far longer than searching them.
#[derive(Clone, Debug)]
pub struct PackedRecord(pub(super) Fields);

/// A type of its own, so that no caller can deserialize moves that were never checked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Fields {
    variant: Variant,
    /// A set-up board, and its side to move.
    set_up: Option<(String, Color)>,
    /// Each move's column and row.
    squares: Vec<(u8, u8)>,
    players: ByColor<Option<String>>,
    /// The winner and the reason.
    ending: Option<(Option<Color>, Option<Reason>)>,
    recorded_score: Option<ByColor<u32>>,
    tags: Vec<(String, String)>,
    move_scores: Vec<(Ply, i32)>,
    notes: Vec<String>,
}

impl From<Record> for Fields {
    fn from(record: Record) -> Self {
        Self {
            variant: record.game.variant(),
            set_up: record.set_up().map(|position| (position.board(), position.turn())),
            squares: record.game.squares().map(|square| (square.column(), square.row())).collect(),
            players: record.players,
            ending: record.ending.map(|ending| (ending.winner, ending.reason)),
            recorded_score: record.recorded_score,
            tags: record.tags,
            move_scores: record.move_scores,
            notes: record.notes,
        }
    }
}

impl PackedRecord {
    /// The moves, without passes.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.0.squares.iter().filter_map(|&(column, row)| Square::new(column, row))
    }

    /// As [`Record::players`].
    pub fn players(&self) -> &ByColor<Option<String>> {
        &self.0.players
    }

    /// As [`Record::tags`].
    pub fn tags(&self) -> &[(String, String)] {
        &self.0.tags
    }

    /// As [`Record::notes`].
    pub fn notes(&self) -> &[String] {
        &self.0.notes
    }

    /// Plays the moves.
    pub fn unpack(self) -> Record {
        let mut game = match &self.0.set_up {
            Some((board, turn)) => {
                let position = Position::from_board(board, *turn).expect("a position wrote this");
                Game::from_position(position, self.0.variant.goal)
            }
            None => Game::new(self.0.variant),
        };
        for square in self.squares() {
            game.play(square).expect("these moves came from a game");
        }
        let Fields { players, ending, recorded_score, tags, move_scores, notes, .. } = self.0;
        let ending = ending.map(|(winner, reason)| Ending { winner, reason });
        Record { game, players, ending, recorded_score, tags, move_scores, notes }
    }
}
