//! Makes a double tap on a square one tap.

use outflank_shared::Square;

use crate::browser::events;

/// The last press that changed the board.
#[derive(Clone, Copy)]
pub struct LastPress {
    pub square: Square,
    pub at_ms: f64,
    pub was_move: bool,
}

impl LastPress {
    /// A move that is legal again has been taken back meanwhile, and is meant.
    pub fn is_repeated_by(self, square: Square, at_ms: f64, is_legal: bool) -> bool {
        square == self.square
            && events::is_double_press(self.at_ms, at_ms)
            && !(self.was_move && is_legal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quick_press_on_the_same_square_is_a_repeat_unless_its_move_was_taken_back() {
        let [f5, d6] = ["f5", "d6"].map(|name| name.parse().unwrap());
        let played = LastPress { square: f5, at_ms: 1000.0, was_move: true };
        assert!(played.is_repeated_by(f5, 1450.0, false));
        assert!(!played.is_repeated_by(f5, 1500.0, false));
        assert!(!played.is_repeated_by(d6, 1100.0, false));
        assert!(!played.is_repeated_by(f5, 1100.0, true));

        let returned_to_the_game = LastPress { was_move: false, ..played };
        assert!(returned_to_the_game.is_repeated_by(f5, 1100.0, true));
    }
}
