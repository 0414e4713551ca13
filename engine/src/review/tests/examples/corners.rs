use outflank_shared::Goal;
use outflank_shared::review::Cause;

use super::{Case, square};

#[test]
fn an_x_square_is_blamed_only_if_the_corner_falls() {
    let key = "early_x_square";
    let case = Case(
        "f5f4d3c4f3d6d7g4c3e2h4f6g6d8c5h7",
        "g2f2g3h1c7c6e6c8h6g7e3h5h8h2g5e7",
        "e6e7f7c6h6h3h8b6f2g3h5e3b5g8c7g7",
    );
    assert_eq!(case.cause(key), Some(Cause::EarlyXSquare(square("h1"))));
    assert_eq!((case.cut(3).cause(key), case.unavoidable().cause(key)), (None, None));
    assert_eq!(case.anti_cause(key), None);
}

#[test]
fn a_c_square_is_blamed_only_if_the_corner_falls() {
    let key = "early_c_square";
    let case = Case(
        "f5f4d3c4f3d6d7g4c3e2h4f6g6d8c5",
        "h7e6e7f7c6h6h3h8b6f2g3h5e3b5g8c7",
        "b5e6g5e3h3h2f2b4f7f1d1e8c2d2c1a6",
    );
    assert_eq!(case.cause(key), Some(Cause::EarlyCSquare(square("h8"))));
    assert_eq!((case.cut(6).cause(key), case.unavoidable().cause(key)), (None, None));
    let best_too_short_to_tell = Case(case.0, case.1, "b5e6");
    assert_eq!(best_too_short_to_tell.cause(key), None);
}

/// Black to move, with four empty squares.
const LATE: &str = "d3c3b3e3f3c5f6g2b5c6f4a5h1f5d6e7d7e6d8c4c7b7a8b6a4f8g4b4e8a3a7g5g8c2h4g3a2h3\
                    c1d1d2e1f1f7a6h6e2b8g7c8h5g6h2h7h8g1";

#[test]
fn a_late_x_square_gives_up_a_corner_but_is_not_too_early() {
    let key = "gave_up_corner";
    let case = Case(LATE, "b2f2a1b1", "f2b1a1b2");
    assert_eq!(case.cause(key), Some(Cause::GaveUpCorner(square("a1"))));
    assert_eq!(case.cause("early_x_square"), None);
    assert_eq!((case.reversed().cause(key), case.unavoidable().cause(key)), (None, None));
}

#[test]
fn a_corner_is_given_up_only_if_the_best_line_keeps_it() {
    let key = "gave_up_corner";
    let case = Case(
        "c4c3e6f6c2e7d3b3e8e2a4a3c6f5f3d6g5h5b2d8d7d1g6c5b4b6g4",
        "c1a2f8a1e3f4b5b1d2a5a6c7g3f2e1a7",
        "f8c7a5f4e3a6d2b5a1f7h6f2h4h3h2g3",
    );
    assert_eq!(case.cause(key), Some(Cause::GaveUpCorner(square("a1"))));
    assert_eq!(case.cut(1).cause(key), None);
    // White takes a1 here, and can take it at every turn of the best line too.
    let lost_anyway = Case(
        "c4c3e6f6c2e7d3b3e8e2a4a3c6f5f3d6g5h5b2d8",
        "d7f8c5c8d2b6b4a1e3d1b1a2c1a5f1b5",
        "c8a5d2f4c5e3d7d1f8b4g3f2f7e1h4h3",
    );
    assert_eq!(lost_anyway.cause(key), None);
}

#[test]
fn a_corner_that_is_traded_is_not_given_up() {
    let key = "gave_up_corner";
    // After b3 White wins a8, as it does not in the best line, but Black wins the other three.
    let trade = Case(
        "f5f6e6f4c3d6f3c5f7g5h6f8e7g6b6e8c6h4g4e3d7c4d2a6c7h3d3d8h5c8h2g3f2f1e1b5e2d1c1b1c2g1a5a4",
        "b3b4b8a8a3b2a1g2h1b7g7h7h8g8a7a2",
        "b4a3b7b8a8a7g8b3b2a1a2h7h8g7g2h1",
    );
    assert!(!matches!(trade.cause(key), Some(Cause::GaveUpCorner(_))));
}

#[test]
fn a_corner_is_missed_only_if_it_does_not_wait() {
    let key = "missed_corner";
    let case = Case(
        "c4e3f5g6e2c5h7c3b5f6f7e6d6b6b7c7c6e7b4d3b2g8c8c2d8a6a7e8c1f1d7f4g5b3g7",
        "g4f8b8a5a4a3a1h8h6a8b1d2a2d1e1h3",
        "h8f8h4e1a1d2h6h5g4g3f3f2h3g2g1a4",
    );
    assert_eq!(case.cause(key), Some(Cause::MissedCorner(square("h8"))));
    assert_eq!((case.cut(1).cause(key), case.reversed().cause(key)), (None, None));
}

#[test]
fn a_wipe_out_is_named_only_if_it_could_be_avoided() {
    let key = "wiped_out";
    let case = Case("e6f4e3f6g5d6e7", "f5c5", "f7c7c6f8");
    assert_eq!(case.cause(key), Some(Cause::WipedOut));
    assert_eq!((case.reversed().cause(key), case.unavoidable().cause(key)), (None, None));
}

#[test]
fn a_move_that_takes_every_disc_is_a_wipe_out_and_forces_no_pass() {
    let key = "missed_wipe_out";
    let case = Case("e6f4e3f6g5d6e7f5", "c4c3", "c5");
    assert_eq!(case.all_under(Goal::Most).first(), Some(&Cause::MissedWipeOut));
    assert_eq!((case.reversed().cause(key), case.anti_cause(key)), (None, None));
    assert_eq!(case.cause("gave_many_moves"), None);
}

#[test]
fn a_corner_is_a_burden_only_when_the_fewest_discs_win() {
    let key = "stuck_with_corner";
    let case = Case(
        "f5f4d3c4f3d6d7g4c3e2h4f6g6d8c5h7g2h5c2b5g7c1a5",
        "h8e6b4c6e7g3e3c7g5a4b3b2a6b1d2a7",
        "b4d2c6b6a3a4a7a2e6h6g8f7g5e7b2f1",
    );
    assert_eq!(case.anti_cause(key), Some(Cause::StuckWithCorner(square("h8"))));
    assert_eq!((case.reversed().anti_cause(key), case.unavoidable().anti_cause(key)), (None, None));
    assert!(!matches!(case.cause(key), Some(Cause::StuckWithCorner(_))));
}
