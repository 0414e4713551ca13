//! Each cause where it holds, and where it does not. The lines are written out, so that these tests
//! do not change with the evaluation's weights.

use outflank_shared::review::{Cause, Line};
use outflank_shared::{Goal, Square, notation};

use super::causes::find;

/// A position, by the moves that lead to it; the line after the mistake; and the best line.
#[derive(Clone, Copy)]
struct Case(&'static str, &'static str, &'static str);

impl Case {
    #[track_caller]
    fn under(self, goal: Goal) -> Option<Cause> {
        let game = |moves: &str| notation::read(moves.as_bytes()).unwrap().records.remove(0).game;
        let before = game(self.0);
        let line = |moves: &str| {
            let plies =
                game(&format!("{}{moves}", self.0)).plies()[before.plies().len()..].to_vec();
            Line { square: plies[0].square().unwrap(), discs: 0.0, after: plies[1..].to_vec() }
        };
        find(before.position(), goal, &line(self.1), &line(self.2))
    }

    #[track_caller]
    fn cause(self) -> Option<Cause> {
        self.under(Goal::Most)
    }

    /// Only so many moves of the line after the mistake.
    fn cut(self, moves: usize) -> Self {
        Self(self.0, &self.1[..2 * moves], self.2)
    }

    /// The same case with the mistake's line as the best line too, so that nothing is the move's
    /// fault.
    fn unavoidable(self) -> Self {
        Self(self.0, self.1, self.1)
    }

    fn reversed(self) -> Self {
        Self(self.0, self.2, self.1)
    }
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn an_x_square_is_blamed_only_if_the_corner_falls() {
    let case = Case(
        "f5f4d3c4f3d6d7g4c3e2h4f6g6d8c5h7",
        "g2f2g3h1c7c6e6c8h6g7e3h5h8h2g5e7",
        "e6e7f7c6h6h3h8b6f2g3h5e3b5g8c7g7",
    );
    assert_eq!(case.cause(), Some(Cause::EarlyXSquare(square("h1"))));
    assert_eq!((case.cut(3).cause(), case.unavoidable().cause()), (None, None));
    assert_eq!(case.under(Goal::Fewest), None);
}

#[test]
fn a_c_square_is_blamed_only_if_the_corner_falls() {
    let case = Case(
        "f5f4d3c4f3d6d7g4c3e2h4f6g6d8c5",
        "h7e6e7f7c6h6h3h8b6f2g3h5e3b5g8c7",
        "b5e6g5e3h3h2f2b4f7f1d1e8c2d2c1a6",
    );
    assert_eq!(case.cause(), Some(Cause::EarlyCSquare(square("h8"))));
    assert_eq!((case.cut(6).cause(), case.unavoidable().cause()), (None, None));
    let best_too_short_to_tell = Case(case.0, case.1, "b5e6");
    assert_eq!(best_too_short_to_tell.cause(), None);
}

/// Black to move, with four empty squares.
const LATE: &str = "d3c3b3e3f3c5f6g2b5c6f4a5h1f5d6e7d7e6d8c4c7b7a8b6a4f8g4b4e8a3a7g5g8c2h4g3a2h3\
                    c1d1d2e1f1f7a6h6e2b8g7c8h5g6h2h7h8g1";

#[test]
fn a_late_x_square_gives_up_a_corner_but_is_not_too_early() {
    let case = Case(LATE, "b2f2a1b1", "f2b1a1b2");
    assert_eq!(case.cause(), Some(Cause::GaveUpCorner(square("a1"))));
    assert_eq!((case.reversed().cause(), case.unavoidable().cause()), (None, None));
}

#[test]
fn a_corner_is_given_up_only_if_the_best_line_keeps_it() {
    let case = Case(
        "c4c3e6f6c2e7d3b3e8e2a4a3c6f5f3d6g5h5b2d8d7d1g6c5b4b6g4",
        "c1a2f8a1e3f4b5b1d2a5a6c7g3f2e1a7",
        "f8c7a5f4e3a6d2b5a1f7h6f2h4h3h2g3",
    );
    assert_eq!(case.cause(), Some(Cause::GaveUpCorner(square("a1"))));
    assert_eq!(case.cut(1).cause(), None);
    // White takes a1 here, and can take it at every turn of the best line too.
    let lost_anyway = Case(
        "c4c3e6f6c2e7d3b3e8e2a4a3c6f5f3d6g5h5b2d8",
        "d7f8c5c8d2b6b4a1e3d1b1a2c1a5f1b5",
        "c8a5d2f4c5e3d7d1f8b4g3f2f7e1h4h3",
    );
    assert_eq!(lost_anyway.cause(), None);
}

#[test]
fn a_corner_that_is_traded_is_not_given_up() {
    // After b3 White wins a8, as it does not in the best line, but Black wins the other three.
    let trade = Case(
        "f5f6e6f4c3d6f3c5f7g5h6f8e7g6b6e8c6h4g4e3d7c4d2a6c7h3d3d8h5c8h2g3f2f1e1b5e2d1c1b1c2g1a5a4",
        "b3b4b8a8a3b2a1g2h1b7g7h7h8g8a7a2",
        "b4a3b7b8a8a7g8b3b2a1a2h7h8g7g2h1",
    );
    assert!(!matches!(trade.cause(), Some(Cause::GaveUpCorner(_))));
}

#[test]
fn a_corner_is_missed_only_if_it_does_not_wait() {
    let case = Case(
        "c4e3f5g6e2c5h7c3b5f6f7e6d6b6b7c7c6e7b4d3b2g8c8c2d8a6a7e8c1f1d7f4g5b3g7",
        "g4f8b8a5a4a3a1h8h6a8b1d2a2d1e1h3",
        "h8f8h4e1a1d2h6h5g4g3f3f2h3g2g1a4",
    );
    assert_eq!(case.cause(), Some(Cause::MissedCorner(square("h8"))));
    assert_eq!((case.cut(1).cause(), case.reversed().cause()), (None, None));
}

#[test]
fn safe_moves_run_out_only_if_the_best_line_keeps_some() {
    let case = Case(
        "d3e3f5e6f3c4c5e2c2c3b3b5a5c1f1e1d1c6e7g1",
        "c7d2b1b2a1d6f2a4a3d7e8g3h3a2",
        "b2d2b6b1b4f2g2f4g4h1g3h5h4f6g5a4",
    );
    assert_eq!(case.cause(), Some(Cause::NoSafeMoves(vec![square("b2")])));
    assert_eq!((case.cut(2).cause(), case.unavoidable().cause()), (None, None));
}

#[test]
fn a_region_is_lost_only_if_the_best_line_ends_it() {
    let case = Case(
        "f5f6e6f4f3d3c3c6d6c5e3c4c7b3b5b4a3a5g4e2a4a2f1c8f7f2d2d7e8d1e1g1e7c2b1h3h5g3g5b6d8f8g6h7\
         g2h1h2c1a7a1b8h4h6a6",
        "g8a8h8b7b2g7",
        "h8a8b7g7g8b2",
    );
    assert_eq!(case.cause(), Some(Cause::LostLastMove(["g7", "g8", "h8"].map(square).to_vec())));
    assert_eq!((case.cut(5).cause(), case.unavoidable().cause()), (None, None));
    assert_eq!(case.under(Goal::Fewest), None);
}

#[test]
fn a_wipe_out_is_named_only_if_it_could_be_avoided() {
    let case = Case("e6f4e3f6g5d6e7", "f5c5", "f7c7c6f8");
    assert_eq!(case.cause(), Some(Cause::WipedOut));
    assert_eq!((case.reversed().cause(), case.unavoidable().cause()), (None, None));
}

#[test]
fn a_corner_is_a_burden_only_when_the_fewest_discs_win() {
    let case = Case(
        "f5f4d3c4f3d6d7g4c3e2h4f6g6d8c5h7g2h5c2b5g7c1a5",
        "h8e6b4c6e7g3e3c7g5a4b3b2a6b1d2a7",
        "b4d2c6b6a3a4a7a2e6h6g8f7g5e7b2f1",
    );
    assert_eq!(case.under(Goal::Fewest), Some(Cause::StuckWithCorner(square("h8"))));
    assert_eq!(
        (case.reversed().under(Goal::Fewest), case.unavoidable().under(Goal::Fewest)),
        (None, None)
    );
    assert!(!matches!(case.cause(), Some(Cause::StuckWithCorner(_))));
}
