//! Puzzles: `/puzzles`, and under it `daily`, `mistakes` and each number of the graded set.

mod attempt;
mod contents;
mod progress;
mod solving;
mod status_panel;

pub use contents::contents;
use leptos::prelude::*;
use outflank_course::puzzles::{self, GRADES, Puzzle};
use outflank_shared::{Game, Goal};

use self::attempt::{Attempt, Task};
use self::solving::{Captions, Onward, Solving};
use crate::game::words;
use crate::mistakes;
use crate::page::{self, NotFound};
use crate::text::puzzles as text;

pub fn page(name: &str) -> AnyView {
    match name {
        "daily" => daily(),
        "mistakes" => due_mistake().unwrap_or_else(|| {
            page::replace_url("/puzzles");
            contents()
        }),
        _ => numbered(name).map_or_else(|| NotFound().into_any(), graded),
    }
}

fn numbered(name: &str) -> Option<&'static Puzzle> {
    puzzles::all().get(name.parse::<usize>().ok()?.checked_sub(1)?)
}

fn address(puzzle: &Puzzle) -> String {
    format!("/puzzles/{}", puzzle.number)
}

fn daily() -> AnyView {
    let day = progress::today();
    let puzzle = puzzles::daily(day);
    let captions = endgame_captions(puzzle, text::daily().to_owned(), None);
    let on_solved = move || {
        progress::STORED.change(|progress| {
            progress.record(puzzle);
            progress.record_day(day);
        });
    };
    view! { <Solving attempt=endgame(puzzle) captions on_solved /> }.into_any()
}

fn graded(puzzle: &'static Puzzle) -> AnyView {
    let next = progress::STORED.load().unwrap_or_default().next_after(puzzle);
    let captions = endgame_captions(puzzle, text::numbered(puzzle.number), next);
    let on_solved = move || progress::STORED.change(|progress| progress.record(puzzle));
    view! { <Solving attempt=endgame(puzzle) captions on_solved /> }.into_any()
}

fn endgame(puzzle: &Puzzle) -> Attempt {
    Attempt::new(Game::from_position(puzzle.position, Goal::Most), Task::Win)
}

fn endgame_captions(puzzle: &Puzzle, title: String, next: Option<&Puzzle>) -> Captions {
    let grade = GRADES[puzzle.grade()];
    let empties = puzzle.position.empties().len();
    let description = if progress::STORED.load().unwrap_or_default().has_solved(puzzle) {
        text::description_solved(grade, empties)
    } else {
        text::description(grade, empties)
    };
    let onward = match next {
        Some(next) => Onward { label: text::next_puzzle(), address: address(next) },
        None => Onward { label: text::more(), address: "/puzzles".to_owned() },
    };
    Captions { title, task: text::task(words::color(puzzle.position.turn())), description, onward }
}

/// The page for the mistake that is due, if any is left.
fn due_mistake() -> Option<AnyView> {
    let stored = mistakes::STORED.load()?;
    let mistake = stored.unsolved().next()?.clone();
    let spot = mistake.spot.clone();
    let game = Game::from_position(spot.position().ok()?, spot.goal);
    // It goes to the back of the line at once, so that skipping it brings another.
    mistakes::STORED.change(|mistakes| mistakes.postpone(&spot));
    let captions = Captions {
        title: text::from_your_games().to_owned(),
        task: text::mistake_task(words::variant(game.variant()), mistake.played),
        description: text::mistake_description(stored.unsolved().count()),
        onward: Onward { label: text::next(), address: "/puzzles/mistakes".to_owned() },
    };
    let attempt = Attempt::new(game, Task::Improve(mistake));
    let on_solved = move || mistakes::STORED.change(|mistakes| mistakes.mark_solved(&spot));
    Some(view! { <Solving attempt captions on_solved /> }.into_any())
}

#[cfg(test)]
mod tests {
    use super::numbered;

    #[test]
    fn puzzles_are_numbered_from_one_to_the_end_of_the_set() {
        let found = ["0", "1", "1200", "1201", "x"].map(|name| numbered(name).map(|it| it.number));
        assert_eq!(found, [None, Some(1), Some(1200), None, None]);
    }
}
