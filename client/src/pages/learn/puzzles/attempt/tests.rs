use outflank_course::puzzles::{self, Puzzle};
use outflank_course::themed;
use outflank_shared::review::{Cause, Line};
use outflank_shared::{Goal, Variant};

use super::*;

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// A side's final margin with best play, by a plain search.
fn margin(game: &Game, side: Color) -> i32 {
    match game.turn() {
        Some(turn) if turn == side => solve(game).moves[0].1,
        Some(_) => -solve(game).moves[0].1,
        None => {
            let score = GameResult::finished(game).unwrap().score.unwrap();
            score[side] as i32 - score[!side] as i32
        }
    }
}

fn solve(game: &Game) -> Appraisal {
    let value = |square| {
        let mut after = game.clone();
        after.play(square).unwrap();
        (square, margin(&after, game.position().turn()))
    };
    let mut moves: Vec<_> = game.position().legal_moves().iter().map(value).collect();
    moves.sort_by_key(|&(_, margin)| -margin);
    Appraisal { moves, exact: true }
}

/// Does the engine's part, until it is the player's turn or the end.
fn run_engine(attempt: &mut Attempt) {
    while attempt.wanted_appraisal().is_some() {
        attempt.appraised(Ok(solve(&attempt.accepted)));
        attempt.make_reply();
    }
}

fn play(attempt: &mut Attempt, square: Square) {
    attempt.try_move(square);
    run_engine(attempt);
}

fn play_to_the_end(attempt: &mut Attempt) {
    while attempt.stage() != Stage::Solved {
        let best = solve(&attempt.accepted).moves[0].0;
        play(attempt, best);
    }
}

fn endgame(puzzle: &Puzzle) -> Attempt {
    Attempt::new(Game::from_position(puzzle.position, Goal::Most), Task::Win)
}

/// At the start of a game the player chose f5, and the review preferred d3.
fn own_mistake() -> Attempt {
    let game = Game::new(Variant::default());
    let spot = Spot::new(game.position(), Goal::Most);
    let mistake = Mistake {
        spot,
        played: square("f5"),
        good: vec![square("d3")],
        loss: Some(8.0),
        solved: false,
        owner: String::new(),
    };
    Attempt::new(game, Task::Improve(mistake))
}

fn estimate(best: i32, margin_of_c4: i32) -> Appraisal {
    Appraisal { moves: vec![(square("d3"), best), (square("c4"), margin_of_c4)], exact: false }
}

fn stage_after_c4(mut attempt: Attempt, appraisal: Appraisal) -> Stage {
    attempt.try_move(square("c4"));
    assert_eq!(attempt.stage(), Stage::Waiting);
    attempt.appraised(Ok(appraisal));
    attempt.stage()
}

fn wrong(why: &str) -> Stage {
    Stage::Wrong(why.to_owned())
}

#[test]
fn after_the_first_move_every_winning_move_is_accepted_and_no_other() {
    let mut had_a_choice = false;
    for puzzle in &puzzles::all()[200..250] {
        let at_second_move = || {
            let mut attempt = endgame(puzzle);
            play(&mut attempt, puzzle.solution);
            attempt
        };
        let moves = solve(&at_second_move().accepted).moves;
        let winning = moves.iter().filter(|&&(_, margin)| margin > 0).count();
        had_a_choice |= winning >= 2 && winning < moves.len();
        for (square, margin) in moves {
            let mut attempt = at_second_move();
            play(&mut attempt, square);
            assert_eq!(
                matches!(attempt.stage(), Stage::Wrong(_)),
                margin <= 0,
                "{}",
                puzzle.number
            );
        }
    }
    assert!(had_a_choice, "no puzzle had two ways to win and one to fail");
}

#[test]
fn an_endgame_counts_after_a_wrong_try() {
    let puzzle = &puzzles::all()[0];
    let mut attempt = endgame(puzzle);
    assert_eq!(attempt.status("The task.").detail, "The task.");
    let other = puzzle.position.legal_moves().iter().find(|&it| it != puzzle.solution).unwrap();
    play(&mut attempt, other);
    assert_eq!(attempt.status("").headline, "Not that one");
    attempt.try_again();
    assert_eq!(*attempt.game().position(), puzzle.position);
    attempt.try_move(puzzle.solution);
    assert_eq!(attempt.status("").headline, "Right so far");
    run_engine(&mut attempt);
    play_to_the_end(&mut attempt);
    assert!(attempt.status("").detail.starts_with("It ends "));
    assert!(attempt.counts());
}

#[test]
fn an_endgame_does_not_count_once_a_move_was_shown() {
    let puzzle = &puzzles::all()[1];
    let mut attempt = endgame(puzzle);
    attempt.show_the_move();
    run_engine(&mut attempt);
    assert_eq!(attempt.shown_move(), Some(puzzle.solution));
    play(&mut attempt, puzzle.solution);
    assert_eq!(attempt.shown_move(), None);
    play_to_the_end(&mut attempt);
    assert_eq!(attempt.status("").detail, "It counts once you solve it unaided.");
    assert!(!attempt.counts());
}

#[test]
fn a_move_that_does_not_win_is_told_by_its_outcome() {
    let told = |margin| {
        let attempt = Attempt::new(Game::new(Variant::default()), Task::Win);
        stage_after_c4(attempt, Appraisal { exact: true, ..estimate(2, margin) })
    };
    assert_eq!(told(0), wrong("With best play, c4 only draws."));
    assert_eq!(told(-6), wrong("With best play, c4 loses by 6."));
}

#[test]
fn an_own_mistake_counts_only_at_the_first_try_and_needs_no_engine_for_the_known_moves() {
    let mut clean = own_mistake();
    clean.try_move(square("d3"));
    assert_eq!(clean.status("").detail, "That is a good move.");
    assert!(clean.counts());

    let mut second_try = own_mistake();
    second_try.try_move(square("f5"));
    assert_eq!(second_try.stage(), wrong("f5 is what you played in the game."));
    second_try.try_again();
    second_try.try_move(square("d3"));
    assert_eq!(second_try.stage(), Stage::Solved);
    assert!(!second_try.counts());
}

#[test]
fn another_move_is_judged_by_the_reviews_own_rule() {
    let judged = |loss: f32| {
        let line = |name, discs| Line { square: square(name), discs, after: Vec::new() };
        let mut review =
            MoveReview::new(1, Color::Black, 60, line("c4", 30.0 - loss), line("d3", 30.0));
        review.cause = Some(Cause::MissedCorner(square("d3")));
        let mut attempt = own_mistake();
        attempt.try_move(square("c4"));
        assert_eq!(
            (attempt.stage(), attempt.wanted_review().map(|job| job.square)),
            (Stage::Waiting, Some(square("c4")))
        );
        attempt.reviewed(square("e6"), Err("Too late."));
        attempt.reviewed(square("c4"), Ok(review));
        attempt
    };
    assert_eq!(judged(4.0).stage(), Stage::Solved);
    assert_eq!(judged(4.5).stage(), wrong("c4 costs ≈4.5 discs."));
    assert_eq!(
        judged(4.5).reason().unwrap().0,
        "Black could have taken a corner, and the chance passes."
    );
}

#[test]
fn a_themed_puzzle_needs_no_engine_and_names_its_solution_only_once_solved() {
    let puzzle = &themed::of(Theme::Flipping)[0];
    let mut attempt = Attempt::new(puzzle.game(), Task::Find(puzzle));
    assert_eq!((attempt.wanted_appraisal(), attempt.reason()), (None, None));
    attempt.try_move(puzzle.tempting);
    attempt.reviewed(puzzle.tempting, Err("No engine."));
    assert!(matches!(attempt.stage(), Stage::Wrong(_)));
    assert!(attempt.reason().unwrap().0.contains("the best move"));
    attempt.try_move(puzzle.solution);
    assert!(attempt.counts() && attempt.has_missed());
    assert!(attempt.reason().unwrap().0.contains(&puzzle.solution.to_string()));
}

#[test]
fn after_the_engine_fails_the_tried_move_is_judged_at_the_next_try() {
    let puzzle = &puzzles::all()[0];
    let mut attempt = endgame(puzzle);
    attempt.try_move(puzzle.solution);
    attempt.appraised(Err("No engine."));
    assert_eq!(attempt.stage(), Stage::Trouble("No engine."));
    attempt.try_again();
    run_engine(&mut attempt);
    assert_eq!(attempt.accepted.squares().next(), Some(puzzle.solution));
}

#[test]
fn a_move_joins_the_game_only_once_it_is_accepted_and_a_second_guess_needs_no_step_between() {
    let puzzle = &puzzles::all()[0];
    let other = puzzle.position.legal_moves().iter().find(|&it| it != puzzle.solution).unwrap();
    let mut attempt = endgame(puzzle);
    attempt.try_move(other);
    assert_eq!(attempt.status("").headline, "Checking…");
    assert_eq!(attempt.next_tap(puzzle.solution), None);
    run_engine(&mut attempt);
    assert_eq!(attempt.tried(), Some(other));
    assert!(attempt.game().plies().is_empty());
    assert_eq!(attempt.turn(), None);

    assert_eq!(attempt.next_tap(other), Some(NextTap::Repeat));
    assert_eq!(attempt.next_tap(puzzle.solution), Some(NextTap::Try(puzzle.solution)));
    attempt.try_move(puzzle.solution);
    assert_eq!(attempt.game().squares().next(), Some(puzzle.solution));
}
