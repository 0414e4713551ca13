//! What the keys above a JSON value say about it.

use crate::Color;
use crate::notation::entry::{self, Field};

#[derive(Clone, Copy, Default)]
pub struct Place<'a> {
    /// The nearest key, as a plain label. A value straight under a side has the key `name`.
    pub key: &'a str,
    pub field: Option<Field>,
    /// The player whom the value is about.
    pub side: Option<Color>,
    /// Whether a list of moves here is advice, or a remark on one move of a game.
    pub is_remark: bool,
}

impl<'a> Place<'a> {
    pub fn under(self, key: &'a str) -> Self {
        let is_remark = self.is_remark || entry::is_advice(key);
        let place =
            Self { key, field: Field::labelled(key).filter(|_| !is_remark), is_remark, ..self };
        match (key, place.field) {
            ("p1", _) | (_, Some(Field::Tag("Black"))) => place.of(Color::Black),
            ("p2", _) | (_, Some(Field::Tag("White"))) => place.of(Color::White),
            _ => place,
        }
    }

    pub fn at(self, index: usize) -> Self {
        match Color::ALL.get(index) {
            Some(&side) if self.key == "players" => self.of(side),
            _ => Self { is_remark: self.is_remark || self.holds_moves(), ..self },
        }
    }

    fn of(self, side: Color) -> Self {
        Self { key: "name", field: None, side: Some(side), ..self }
    }

    /// Whether the key says that the value is a list of moves.
    pub fn holds_moves(self) -> bool {
        matches!(self.field, Some(Field::Moves | Field::Opening))
    }

    /// Whether the key says that the value is the move that was played.
    pub fn holds_move(self) -> bool {
        matches!(self.key, "move" | "m" | "square" | "played" | "position" | "pos" | "notation")
    }
}
