//! The commands that measure the engine and its reviews.

use crate::command::{ENGINE, FFO_1, rows, run};

#[test]
fn most_of_a_beginners_deciding_moves_get_a_reason_under_either_goal() {
    for goal in ["most", "fewest"] {
        let moves = rows(&["reasons", "--games", "8", "--goal", goal], "");
        let with_reason = moves.iter().filter(|it| it["reason"].is_string()).count();
        assert!(
            moves.len() >= 8 && 4 * with_reason >= 3 * moves.len(),
            "{with_reason} of {}",
            moves.len()
        );
    }
}

#[test]
fn an_exam_counts_the_error_and_the_best_moves() {
    let engine = format!("'{ENGINE}' nboard");
    let file = format!("{FFO_1} G8:+18; H1:+12;\n{FFO_1} H1:+22; G8:+18;\n");
    let result = &rows(&["exam", &engine, "-"], &file)[0];
    assert_eq!((&result["error"], &result["best_moves"]), (&2.0.into(), &0.5.into()));
    assert!(run(&["exam", &engine, "-"], FFO_1).unwrap_err().contains("has no scores"));
}

#[test]
fn calibration_needs_finished_games_and_pairs_lost_discs_with_points() {
    assert!(run(&["calibrate", "-"], "f5d6").unwrap_err().contains("played to its end"));
    let fit = &rows(&["calibrate", "-"], "e6f4e3f6g5d6e7f5c5")[0];
    let [black, white] =
        [0, 1].map(|side| [0, 1].map(|at| fit["sides"][side][at].as_f64().unwrap()));
    assert!(black[1] == 1.0 && white[1] == 0.0 && white[0] > black[0] + 50.0, "{fit}");
}

#[test]
fn a_seed_gives_the_same_themed_puzzles() {
    let puzzles = || rows(&["themes", "--games", "2"], "");
    let first = puzzles();
    assert!(!first.is_empty() && first.iter().all(|it| it["solution"] != it["tempting"]));
    assert_eq!(first, puzzles());
}
