use std::collections::HashSet;

use outflank_course::themed::{self, ThemedPuzzle};
use outflank_course::{lessons, puzzles};
use outflank_engine::Engine;
use outflank_shared::review::Theme;

#[test]
fn every_line_is_a_distinct_puzzle_and_every_theme_has_some() {
    assert_eq!(themed::all().len(), include_str!("../themes.jsonl").lines().count());
    let ids = themed::all()
        .iter()
        .map(ThemedPuzzle::id)
        .chain(puzzles::all().iter().map(puzzles::Puzzle::id));
    assert_eq!(ids.collect::<HashSet<_>>().len(), themed::all().len() + puzzles::all().len());
    assert!(themed::all().is_sorted_by_key(|puzzle| puzzle.cause.theme()));
    assert!(Theme::ALL.iter().all(|&theme| themed::of(theme).len() >= 5));
    let in_the_middle_game =
        themed::all().iter().filter(|puzzle| puzzle.position.empties().len() > 20);
    assert!(3 * in_the_middle_game.count() >= themed::all().len());
}

#[test]
fn each_reasons_exercise_is_in_its_themes_lesson() {
    for puzzle in themed::all() {
        let lesson =
            lessons::ALL.iter().find(|it| it.theme() == Some(puzzle.cause.theme())).unwrap();
        let name = format!("why-{}", puzzle.cause.key().replace('_', "-"));
        assert!(lesson.exercises().any(|exercise| exercise.name == name), "{name}");
    }
}

#[test]
fn a_review_finds_the_solution_and_the_reason_in_the_first_puzzle_of_each() {
    let mut engine = Engine::new();
    let mut seen = HashSet::new();
    for puzzle in themed::all().iter().filter(|puzzle| seen.insert(puzzle.cause.key())) {
        let review = engine.review_move(&puzzle.position, puzzle.goal, puzzle.tempting).unwrap();
        assert_eq!(
            (review.best.square, review.cause.as_ref()),
            (puzzle.solution, Some(&puzzle.cause))
        );
    }
}
