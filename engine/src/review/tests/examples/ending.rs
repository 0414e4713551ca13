use outflank_shared::review::Cause;

use super::{Case, square, squares};

#[test]
fn a_region_is_lost_only_if_the_best_line_ends_it() {
    let key = "lost_last_move";
    let case = Case(
        "f5f6e6f4f3d3c3c6d6c5e3c4c7b3b5b4a3a5g4e2a4a2f1c8f7f2d2d7e8d1e1g1e7c2b1h3h5g3g5b6d8f8g6h7\
         g2h1h2c1a7a1b8h4h6a6",
        "g8a8h8b7b2g7",
        "h8a8b7g7g8b2",
    );
    assert_eq!(case.cause(key), Some(Cause::LostLastMove(["g7", "g8", "h8"].map(square).to_vec())));
    assert_eq!((case.cut(5).cause(key), case.unavoidable().cause(key)), (None, None));
    assert_eq!(case.anti_cause(key), None);
}

#[test]
fn the_order_is_wrong_only_if_the_move_comes_later_and_ends_better() {
    let key = "wrong_order";
    let case = Case(
        "d3c5d6e3f3f4g5d2e6f5c3c2d1c4b6g4f6c6b1e2b5e7c7b7d7a6h4d8e1g3h2b4a7f1g2g6f2g1a4b3a5a3h7h6\
         a2c1c8f7e8f8b2b8",
        "h3h5h1a1g7a8h8g8",
        "h1a8h3a1g8g7h5h8",
    );
    let ends = case.anti_cause(key).unwrap().contrast().map(|it| (it.played.len(), it.best.len()));
    assert_eq!((ends, case.reversed().anti_cause(key)), (Some((31, 30)), None));
    assert_eq!(case.against("g7a8h5h3h1a1g8h8").anti_cause(key), None);
    // Where the most discs win, the same two endings are no fault of order.
    assert_eq!(case.cause(key), None);
}

#[test]
fn a_swindle_is_allowed_only_if_the_best_line_shares_the_pair() {
    let key = "allowed_swindle";
    let case = Case(
        "d3c5e6e3c6c3d2f6c4c1b2b3f5f4a2d7e7a1b1d6f2f3g5f8c2b5e1b6e8e2b4c7a4a5f1d1a7a6b7d8c8a3g3g6\
         f7b8h7a8g8g7h3h4",
        "g1h2h5h1g4g2h6h8",
        "h8h2h6h5h1g4g2g1",
    );
    assert_eq!(case.cause(key), Some(Cause::AllowedSwindle(squares("h1 g2"))));
    assert_eq!(
        (case.against("h5h6h8g4h2g2g1h1").cause(key), case.reversed().cause(key)),
        (None, None)
    );
    assert_eq!(case.anti_cause(key), None);
}

#[test]
fn a_swindle_is_missed_only_if_the_best_line_takes_both_squares() {
    let key = "missed_swindle";
    let case = Case(
        "f5d6c5f4e3c4d7c6g3g4f3f6e6g5b6e7h4d3e8f7g6b5c2c7d8f8g8g7a5a4a3h6h8b4c3h5a6h7b3a2a7b7a1b1\
         d2c1d1a8f2b2e2e1",
        "c8b8h2h3g1f1g2h1",
        "f1h3b8g1h1g2h2c8",
    );
    assert_eq!(case.cause(key), Some(Cause::MissedSwindle(squares("b8 c8"))));
    assert_eq!(
        (case.against("g2g1h1h2f1h3b8c8").cause(key), case.reversed().cause(key)),
        (None, None)
    );
    assert_eq!(case.anti_cause(key), None);
}
