//! Puzzles: `/puzzles`, and under it `daily`, `mistakes` and each number of the graded set.

mod attempt;
mod contents;
mod progress;
mod solving;

pub use contents::Contents;
use leptos::prelude::*;
use crate::game::words;
use crate::mistakes;
use crate::page::{self, NotFound};
use outflank_course::puzzles::{self, GRADES, Puzzle};
use outflank_shared::{Game, Goal};

use self::attempt::{Attempt, Stage, Task};
use self::progress::{Progress, today};
use self::solving::{Framing, Solving};

pub fn page(name: &str) -> AnyView {
    let number = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    match (name, number.and_then(|index| puzzles::all().get(index))) {
        ("daily", _) => endgame(puzzles::daily(today()), Some(today())),
        ("mistakes", _) => mistake().unwrap_or_else(|| {
            page::replace_url("/puzzles");
            Contents().into_any()
        }),
        (_, Some(puzzle)) => endgame(puzzle, None),
        _ => NotFound().into_any(),
    }
}

fn endgame(puzzle: &'static Puzzle, day: Option<u32>) -> AnyView {
    let attempt = Attempt::new(Game::from_position(puzzle.position, Goal::Most), Task::Win);
    Effect::new(move || {
        if attempt.stage.get() == Stage::Solved && !attempt.has_peeked.get() {
            Progress::record(puzzle, day);
        }
    });
    let progress = Progress::load();
    let next = progress.next_in_grade(puzzle.grade(), puzzle.number + 1);
    let solved_before =
        if progress.has_solved(puzzle) { " You have solved it before." } else { "" };
    let framing = Framing {
        title: day.map_or(format!("Puzzle {}", puzzle.number), |_| "Daily puzzle".to_owned()),
        task: format!("{} to play and win. Only one move does.", attempt.you),
        about: format!(
            "{}, with {} empty squares.{solved_before}",
            GRADES[puzzle.grade()],
            puzzle.position.empties().len()
        ),
        next: match next.filter(|&next| day.is_none() && next != puzzle) {
            Some(next) => ("Next puzzle", format!("/puzzles/{}", next.number)),
            None => ("More puzzles", "/puzzles".to_owned()),
        },
    };
    view! { <Solving attempt framing /> }.into_any()
}

/// The mistake that is due, if any is left.
fn mistake() -> Option<AnyView> {
    let unsolved = mistakes::unsolved();
    let mistake = unsolved.first()?.clone();
    let (spot, played) = (mistake.spot.clone(), mistake.played);
    let game = Game::from_position(spot.position().ok()?, spot.goal);
    let variant = words::variant(game.variant());
    let attempt = Attempt::new(game, Task::Improve(mistake));
    // It goes to the back of the line at once, so that skipping it brings another.
    Effect::new(move || {
        let is_clean = !attempt.has_erred.get() && !attempt.has_peeked.get();
        mistakes::tried(&spot, attempt.stage.get() == Stage::Solved && is_clean);
    });
    let framing = Framing {
        title: "From your games".to_owned(),
        task: format!("{variant}. You played {played}; find better."),
        about: format!(
            "{} to solve. Each comes back until you get it at the first try.",
            unsolved.len()
        ),
        next: ("Next", "/puzzles/mistakes".to_owned()),
    };
    Some(view! { <Solving attempt framing /> }.into_any())
}
