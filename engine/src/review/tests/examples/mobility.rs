use outflank_shared::Goal;
use outflank_shared::review::{Cause, Theme};

use super::{Case, square};

#[test]
fn flips_are_too_many_only_if_the_best_move_flips_two_fewer() {
    let key = "flipped_too_many";
    let case = Case("f5f6e6f4g5", "d6f3f2e3d3e7", "h6f3e3g4e7d6");
    assert_eq!(case.counts(key), Some((3, 1)));
    assert_eq!((case.against("e7d7d6f3c8d3").cause(key), case.reversed().cause(key)), (None, None));
    assert_eq!(case.anti_cause(key), case.cause(key));
}

#[test]
fn the_frontier_grows_only_by_two_discs_or_more() {
    let key = "grew_frontier";
    let case = Case("d3c5c6e3c4d6", "f3", "e6");
    assert_eq!(case.counts(key), Some((8, 6)));
    assert_eq!((case.against("d7").cause(key), case.reversed().cause(key)), (None, None));
}

#[test]
fn a_quiet_move_touches_at_most_two_empty_squares() {
    let key = "missed_quiet_move";
    let case = Case("d3e3", "f5c3c2c1f3g3", "f4c3f5d6c5e6");
    assert_eq!(case.counts(key), Some((5, 2)));
    assert_eq!((case.against("f3c5e6d2c3f4").cause(key), case.reversed().cause(key)), (None, None));
}

#[test]
fn a_wall_is_built_only_if_the_best_move_leaves_a_much_shorter_one() {
    let key = "built_wall";
    let case = Case("d3c5", "d6e3f5c3c4b5", "f6f5e6f7c6c7");
    assert_eq!(case.counts(key), Some((4, 2)));
    assert_eq!((case.against("e6f5f6f7c6c7").cause(key), case.reversed().cause(key)), (None, None));
}

#[test]
fn a_wall_is_broken_only_if_the_best_move_spares_it() {
    let key = "broke_wall";
    let case = Case("d3c5e6e3b5", "d6c6f4f5c3c4", "f4f5c3c4b4a3");
    assert_eq!(case.counts(key), Some((9, 6)));
    assert_eq!((case.against("e7f5f4f3f6c4").cause(key), case.reversed().cause(key)), (None, None));
}

#[test]
fn own_moves_are_counted_after_the_reply() {
    let key = "left_few_moves";
    let case = Case("d3c5", "c6e3c4d6e6c3", "f6f5e6f7c6c7");
    assert_eq!(case.counts(key), Some((4, 6)));
    assert_eq!((case.against("d6e3f5c3c4b5").cause(key), case.reversed().cause(key)), (None, None));
    assert_eq!(case.cut(1).cause(key), None);
}

#[test]
fn the_opponents_moves_are_many_only_beside_the_best_moves_count() {
    let key = "gave_many_moves";
    let case = Case("d3e3", "f2c4f3c5e6f5", "f4c3f5d6c5e6");
    assert_eq!(case.counts(key), Some((6, 4)));
    assert_eq!((case.against("f6c4f3f2c3c5").cause(key), case.reversed().cause(key)), (None, None));
    assert_eq!(case.anti_cause(key), case.cause(key));
}

#[test]
fn a_move_is_spare_only_if_the_best_line_keeps_it() {
    let key = "spent_spare_move";
    let case = Case("d3c3e6", "f6c4d6f5f4g5", "e3d2c5c4c1f3");
    assert_eq!(case.counts(key), Some((4, 5)));
    assert_eq!((case.against("f4f5e3g4d6c5").cause(key), case.reversed().cause(key)), (None, None));
}

#[test]
fn safe_moves_run_out_only_if_the_best_line_keeps_some() {
    let key = "no_safe_moves";
    let case = Case(
        "d3e3f5e6f3c4c5e2c2c3b3b5a5c1f1e1d1c6e7g1",
        "c7d2b1b2a1d6f2a4a3d7e8g3h3a2",
        "b2d2b6b1b4f2g2f4g4h1g3h5h4f6g5a4",
    );
    assert_eq!(case.cause(key), Some(Cause::NoSafeMoves(vec![square("b2")])));
    assert_eq!((case.cut(2).cause(key), case.unavoidable().cause(key)), (None, None));
}

#[test]
fn moves_are_counted_a_turn_later_only_if_they_then_differ_by_three() {
    let later = |case: Case| {
        let causes = case.all_under(Goal::Most);
        let counts =
            causes.iter().filter(|it| it.theme() == Theme::Mobility).filter_map(Cause::contrast);
        Vec::from_iter(
            counts.filter(|it| it.plies > 2).map(|it| (it.plies, it.played.len(), it.best.len())),
        )
    };
    let case = Case("f5d6c3f3d3g5c6c5c4d2f6b6f4", "g3e3b5g4b4", "b5e3g4h3e6");
    assert_eq!(later(case), [(4, 10, 14)]);
    assert_eq!([later(case.reversed()), later(case.cut(3))], [[], []]);
}
