use outflank_shared::review::{Cause, Contrast, MoveReview};
use outflank_shared::{Color, Game, Goal};

use super::*;
use crate::board::Mark;
use crate::pages::study::samples::{THROWN_AWAY, blunder, faultless_review, game, line, square};

fn results() -> Vec<MoveReview> {
    let mut results = faultless_review(&game(THROWN_AWAY));
    results[56] = blunder();
    results
}

fn finished() -> ReviewModel {
    ReviewModel::new(game(THROWN_AWAY), Some(results()))
}

/// A running review, with every sketch and the final results of so many moves.
fn running(settled: usize) -> ReviewModel {
    let mut model = ReviewModel::new(game(THROWN_AWAY), None);
    model.start();
    let sketches = results().into_iter().map(Reviewed::Sketch);
    let finals = results().into_iter().rev().take(settled).map(Reviewed::Final);
    for reply in sketches.chain(finals) {
        model.receive(Update::Reply(reply));
    }
    model
}

/// The two buttons, with a star before the primary one.
fn labels(model: &ReviewModel, shown: usize) -> String {
    let Buttons { left, right, primary } = model.buttons(shown);
    let label = |action: Action| {
        format!("{}{}", if primary == Some(action) { "*" } else { "" }, action.label())
    };
    [left, right].into_iter().flatten().map(label).collect::<Vec<_>>().join(" | ")
}

#[test]
fn results_show_from_the_end_back_and_a_sketch_is_never_a_verdict() {
    let model = running(3);
    assert_eq!(model.status(), Status::Running);
    assert!(model.result(58).is_some());
    assert_eq!(model.result(57), None);
    assert_eq!(model.topic(57), Topic::Progress);
    assert_eq!(model.note(56), "");
    assert_eq!(model.scene(57).marks, []);
    assert_eq!(model.plot().deciding, []);
    assert_eq!(model.plot().exact_from, Some(57));

    let model = running(4);
    assert_eq!(model.note(56), "? 34");
    assert!(matches!(model.plot().deciding[..], [Dot { number: 57, .. }]));
}

#[test]
fn sketches_alone_draw_the_whole_graph() {
    let sketched = running(0).plot();
    assert_eq!(sketched.black, finished().plot().black);
    assert_eq!(sketched.view_box, "0 -500 600 1000");
    assert_eq!(sketched.exact_from, None);
    assert_eq!(finished().plot().exact_from, Some(44));
}

#[test]
fn a_failed_review_keeps_its_results_until_it_starts_again() {
    let mut model = running(4);
    model.start();
    model.receive(Update::Failed("No engine."));
    assert_eq!(model.status(), Status::Failed("No engine."));
    assert_eq!(model.settled().len(), 4);
    assert_eq!(model.topic(8), Topic::Failure("No engine."));
    assert_eq!(labels(&model, 57), "*Try again | Start again");

    model.start();
    assert_eq!(model.status(), Status::Running);
    assert_eq!(model.settled(), []);
}

#[test]
fn a_kept_review_and_a_lone_position_start_no_search() {
    let mut kept = finished();
    kept.start();
    assert_eq!(kept.status(), Status::Done);

    let mut position = ReviewModel::new(game(""), Some(Vec::new()));
    position.start();
    assert_eq!(position.status(), Status::Off);
}

#[test]
fn the_move_list_notes_losses_of_a_disc_or_more_and_never_a_pass() {
    let mut results = results();
    results[2].played.discs = -0.5;
    results[3].played.discs = -1.5;
    results[57].played.discs = -8.0;
    let model = ReviewModel::new(game(THROWN_AWAY), Some(results));
    assert_eq!([2, 3, 57, 58].map(|at| model.note(at)), ["", "≈1.5", "? 8", ""]);
}

#[test]
fn each_kind_of_move_has_its_judgement() {
    let model = finished();
    let judged = |result: &MoveReview| model.judgement(result, '#');
    assert_eq!(judged(&blunder()), "# loses 34 discs");
    assert_eq!(judged(&results()[59]), "# is the only move");

    let mut first = results().remove(0);
    assert_eq!(judged(&first), "# is the best move");
    first.best = line(&["f5"], 1.0);
    assert_eq!(judged(&first), "# loses ≈1.0 discs");
    first.exact = true;
    assert_eq!(judged(&first), "# loses 1 disc");
    first.chosen = false;
    assert_eq!(judged(&first), "# is part of the balanced start");
}

#[test]
fn the_summary_has_each_sides_accuracy_and_mistakes() {
    let model = finished();
    assert_eq!(Color::ALL.map(|color| model.accuracy(color)), ["57%", "100%"]);
    assert_eq!(
        model.discs_lost(Color::Black),
        "Discs lost over all moves: ≈34.0, with 34 in the ending"
    );
    assert_eq!(model.deciding_moves_of(Color::Black), [&blunder()]);
    assert!(model.deciding_moves_of(Color::White).is_empty());

    let one_move = ReviewModel::new(game("f5"), Some(faultless_review(&game("f5"))));
    assert_eq!(one_move.accuracy(Color::White), "–");
}

#[test]
fn a_reason_names_the_best_move_only_once_that_is_shown_and_marks_each_line_at_its_moment() {
    let mut results = results();
    let squares = |names: &[&str]| names.iter().map(|name| square(name)).collect();
    let contrast = Contrast::new(1, squares(&["a1", "b1", "f2"]), squares(&["b1"]));
    results[56].cause = Some(Cause::GaveManyMoves(contrast));
    let mistake = results[56].clone();
    let mut model = ReviewModel::new(game(THROWN_AWAY), Some(results));
    assert!(
        model
            .explanation(&mistake)
            .ends_with("3 moves to choose from; the best move would give only 1.")
    );

    model.take_detour(57, Detour::Line { branch: Branch::Played, plies: 1 });
    assert_eq!(model.scene(57).marks.len(), 3);
    model.take_detour(57, model.next_frame(57).unwrap());
    assert_eq!((model.scene(57).marks.len(), model.next_frame(57)), (0, None));

    model.take_detour(57, Detour::Line { branch: Branch::Best, plies: 1 });
    assert_eq!(model.scene(57).marks, [Mark::new(square("b1"), "tint", "named in the comment")]);
    assert!(model.explanation(&mistake).ends_with("f2 would give only 1."));
    assert_eq!(model.explanation(&blunder_without_cause()), "White wins by 12 with perfect play");
}

fn blunder_without_cause() -> MoveReview {
    let mut mistake = blunder();
    mistake.cause = None;
    mistake
}

#[test]
fn a_deciding_move_is_marked_with_its_cause_and_once_that_is_found_with_the_best_move() {
    let mut model = finished();
    let scene = model.scene(57);
    assert_eq!(scene.last_move, Some(square("b2")));
    let expected = [
        Mark::new(square("a1"), "tint", "named in the comment"),
        Mark::new(square("b2"), "label", "mistake").text("?"),
        Mark::new(square("f2"), "good", "best move"),
    ];
    assert_eq!(scene.marks, expected[..2]);
    model.take_detour(57, Detour::Retry);
    model.change_attempt(|attempt| attempt.guess(square("f2")));
    model.end_detour();
    assert_eq!(model.scene(57).marks, expected);
}

#[test]
fn either_line_is_played_from_before_the_move() {
    let mut model = finished();
    model.take_detour(57, Detour::Line { branch: Branch::Played, plies: 2 });
    assert_eq!(model.scene(57).position.board(), model.game().position_after(58).board());

    model.take_detour(57, Detour::Line { branch: Branch::Best, plies: 1 });
    let mut best = Game::from_position(model.position_before(57), Goal::Most);
    best.play(square("f2")).unwrap();
    assert_eq!(model.scene(57).position, *best.position());

    model.end_detour();
    assert_eq!(model.scene(57).position, finished().scene(57).position);
    assert!(!model.hides_best(57));
}

#[test]
fn another_try_hides_the_answer_and_stays_on_its_position_until_a_guess_is_good() {
    let mut model = finished();
    model.take_detour(57, Detour::Retry);
    assert_eq!(model.scene(57).marks, [Mark::new(square("b2"), "bad", "played in the game")]);
    for guess in ["b2", "b1", "f2"] {
        let scene = model.scene(57);
        assert_eq!(scene.taps, Taps::Guess);
        assert_eq!(scene.position, model.game().position_after(56));
        assert_eq!(labels(&model, 57), "Back to game | Show the best");
        model.change_attempt(|attempt| attempt.guess(square(guess)));
    }
    assert_eq!(model.scene(57).last_move, Some(square("f2")));
    assert_eq!(labels(&model, 57), "Back to game | Summary");
}

#[test]
fn a_tap_leads_to_another_move_only_while_the_board_shows_the_game() {
    let mut model = finished();
    assert_eq!(model.scene(57).taps, Taps::GoToMove);
    model.take_detour(57, Detour::Line { branch: Branch::Best, plies: 1 });
    assert_eq!(model.scene(57).taps, Taps::Nothing);
    model.take_detour(57, Detour::Retry);
    model.change_attempt(|attempt| attempt.guess(square("f2")));
    assert_eq!(model.scene(57).taps, Taps::Nothing);
}

#[test]
fn a_step_ends_a_detour_for_good() {
    let mut model = finished();
    model.take_detour(57, Detour::Retry);
    assert!(!model.stepped_to(57));
    assert_eq!(model.scene(56), finished().scene(56));
    assert!(model.stepped_to(56));
    assert_eq!(model.detour(57), None);
    assert_eq!(model.attempt(57), None);
}

#[test]
fn one_button_leads_from_the_findings_through_the_deciding_moves_and_back() {
    let mut results = results();
    results[7].played.discs = -8.0;
    let mut model = ReviewModel::new(game(THROWN_AWAY), Some(results));
    model.take_detour(62, Detour::Findings);
    assert_eq!([0, 62].map(|shown| model.topic(shown)), [Topic::Findings, Topic::Findings]);
    assert_eq!(labels(&model, 62), "*Key moments");
    assert_eq!(model.deciding_move_after(0), Some(8));
    model.set_viewer(Some(Color::Black));
    assert_eq!(model.deciding_move_after(0), Some(57));
    model.set_viewer(None);
    assert_eq!(labels(&model, 7), "*Next moment");
    assert_eq!(model.buttons(8).right, Some(Action::NextMoment(57)));
    assert_eq!(labels(&model, 57), "*Try again | Summary");
}

#[test]
fn the_right_hand_button_is_always_there_for_a_game_with_moves() {
    let played = game(THROWN_AWAY);
    assert_eq!(labels(&ReviewModel::new(played.clone(), None), 62), "*Review the game");
    assert_eq!(labels(&running(0), 62), "Reviewing…");
    let faultless = ReviewModel::new(played.clone(), Some(faultless_review(&played)));
    assert_eq!(labels(&faultless, 0), "*First move");
    assert_eq!(labels(&ReviewModel::new(game(""), None), 0), "");
}
