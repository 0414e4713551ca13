use outflank_shared::review::Cause;

use super::{Case, square, squares};

#[test]
fn an_edge_is_bad_only_if_the_best_move_leaves_no_such_run() {
    let key = "bad_edge";
    let case = Case("d3c5f6f5e6f7g5f4e3f3g4h3h4e2g6g3e1g7h2c4f2c2b5d2", "h5", "h8");
    assert_eq!(case.cause(key), Some(Cause::BadEdge(squares("h2 h3 h4 h5"))));
    assert_eq!((case.against("c3").cause(key), case.reversed().cause(key)), (None, None));
    assert_eq!(case.anti_cause(key), None);
}

#[test]
fn a_wedge_is_allowed_only_if_the_best_line_has_none() {
    let key = "allowed_wedge";
    let case = Case(
        "d3c3e6d2c4c5b6f5f4f3b4f6e3e2f2e7b3c2f1a5g7a4a3g5b1c6e1b2f7d6e8g6d7c8b7c7d8g4h3h4a1g2b8d1\
         h6h7h8h5g3g8f8c1",
        "a6a2b5h2h1g1a8a7",
        "g1a2b5a8a6h1h2a7",
    );
    assert_eq!(case.cause(key), Some(Cause::AllowedWedge(square("a2"))));
    assert_eq!(
        (case.against("b5h2h1g1a6a2a8a7").cause(key), case.reversed().cause(key)),
        (None, None)
    );
    assert_eq!(case.anti_cause(key), None);
}

#[test]
fn the_opponents_stable_discs_are_counted_six_plies_on() {
    let key = "gave_stable_discs";
    let case = Case("d3c5f6e3c3f5b6c2d2b2b3", "c1a1c4b1e2d1", "e2e1a3b4c4d6");
    assert_eq!(case.counts(key), Some((4, 0)));
    assert_eq!((case.against("a3d6c4a1c6b1").cause(key), case.reversed().cause(key)), (None, None));
    assert_eq!((case.cut(5).cause(key), case.anti_cause(key)), (None, None));
}

#[test]
fn stable_discs_are_missed_only_if_the_best_move_gains_three() {
    let key = "missed_stable_discs";
    let case = Case("d3c5f6f5e6f7d6c6e7f8g8", "f4", "h8");
    assert_eq!(case.counts(key), Some((0, 3)));
    assert_eq!((case.against("d7").cause(key), case.reversed().cause(key)), (None, None));
    assert_eq!(case.anti_cause(key), None);
}

#[test]
fn stable_discs_are_a_burden_only_when_the_fewest_discs_win() {
    let key = "took_stable_discs";
    let case = Case(
        "d3e3f4c3c4d6e6b4c2d2b3c5b2a2f2g1e1d1f3f1c6d7c7b6c8e7e8b7b5b8a5a4",
        "a7e2a8a6a3g2",
        "d8a7a6e2a3f8",
    );
    assert_eq!(case.anti_cause(key).unwrap().squares(), squares("a3 a4 a5 a6 a7 b7 a8 b8 c8"));
    assert_eq!((case.against("a8a6a7d8a3e2").anti_cause(key), case.cause(key)), (None, None));
}
