//! Puzzles: `/puzzles`, and under it `daily`, `mistakes`, each theme and each number of the graded set.

mod attempt;
mod contents;
mod progress;
mod second_try;
mod solving;
mod status_panel;
mod teaser;
mod themes;

pub use contents::contents;
use leptos::prelude::*;
use outflank_course::puzzles::{self, GRADES, Puzzle};
use outflank_shared::{Game, Goal};
pub use teaser::teaser;

use self::attempt::{Attempt, Task};
use self::solving::{Captions, Onward, Solving};
use crate::game::words;
use crate::mistakes;
use crate::page::{self, NotFound};
use crate::text::puzzles as text;

pub fn page(name: &str) -> AnyView {
    match name {
        "daily" => daily(),
        "mistakes" => own_mistake().unwrap_or_else(|| {
            page::replace_url("/puzzles");
            contents()
        }),
        _ => numbered(name)
            .map(graded)
            .or_else(|| themes::page(name))
            .unwrap_or_else(|| NotFound().into_any()),
    }
}

fn numbered(name: &str) -> Option<&'static Puzzle> {
    puzzles::all().get(name.parse::<usize>().ok()?.checked_sub(1)?)
}

fn address(puzzle: &Puzzle) -> String {
    format!("/puzzles/{}", puzzle.number)
}

fn daily() -> AnyView {
    let today = progress::follow_today();
    let day = today.get_untracked();
    let puzzle = puzzles::daily(day);
    // At midnight the puzzle stays on the board, and leads on to the new one.
    let is_current = move || today.get() == day;
    let title = move || if is_current() { text::daily() } else { text::earlier_daily() }.to_owned();
    let onward = move || {
        if is_current() {
            Onward::to_contents()
        } else {
            Onward { label: text::todays(), address: "/puzzles/daily".to_owned() }
        }
    };
    let captions = endgame_captions(puzzle, Signal::derive(title), Signal::derive(onward));
    second_try::solving(
        puzzle.id(),
        endgame(puzzle),
        captions,
        crate::progress::follow().into(),
        move || progress::record_day(day),
    )
}

fn graded(puzzle: &'static Puzzle) -> AnyView {
    let progress = progress::follow();
    let onward = Memo::new(move |_| match progress.read().next_after(puzzle) {
        Some(next) => Onward { label: text::next_puzzle(), address: address(next) },
        None => Onward::to_contents(),
    });
    let captions = endgame_captions(puzzle, text::numbered(puzzle.number).into(), onward.into());
    let marks = Signal::derive(move || progress.get().0);
    second_try::solving(puzzle.id(), endgame(puzzle), captions, marks, || {})
}

fn endgame(puzzle: &Puzzle) -> Attempt {
    Attempt::new(Game::from_position(puzzle.position, Goal::Most), Task::Win)
}

fn endgame_captions(puzzle: &Puzzle, title: Signal<String>, onward: Signal<Onward>) -> Captions {
    let grade = GRADES[puzzle.grade()]();
    let empties = puzzle.position.empties().len();
    let was_solved = progress::Progress(crate::progress::now()).has_solved(puzzle);
    let description = if was_solved {
        text::description_solved(grade, empties)
    } else {
        text::description(grade, empties)
    };
    let task = text::task(words::color(puzzle.position.turn()));
    Captions { title, task, description, onward, was_solved }
}

/// The page for the mistake that the address names, or else for the one that is due, if any is left.
/// The address then names it, so that a reload or Back finds it again, and is no new first try.
fn own_mistake() -> Option<AnyView> {
    let stored = mistakes::STORED.load()?;
    let fields = page::fragment();
    let named = fields.get("board").and_then(|board| stored.on_board(board));
    let mistake = named.or_else(|| stored.unsolved().next())?.clone();
    let spot = mistake.spot.clone();
    let position = spot.position().ok()?;
    let game = Game::from_position(position, spot.goal);
    let address = format!("/puzzles/mistakes#board={}", position.board());
    if named.is_none() {
        page::replace_url(&address);
        // It goes to the back of the line at once, so that skipping it brings another.
        mistakes::STORED.change(|mistakes| mistakes.postpone(&spot));
    }
    let captions = Captions {
        title: text::from_your_games().into(),
        task: text::mistake_task(words::variant(game.variant()), mistake.played),
        description: text::mistake_description(stored.unsolved().count()),
        onward: Onward { label: text::next(), address: "/puzzles/mistakes".to_owned() }.into(),
        was_solved: mistake.solved,
    };
    let mut attempt = Attempt::new(game, Task::Improve(mistake));
    if named.is_some() && fields.get("missed").is_some() {
        attempt = attempt.after_a_miss();
    }
    let on_missed = move || page::replace_url(&format!("{address}&missed"));
    let on_solved = move || mistakes::STORED.change(|mistakes| mistakes.mark_solved(&spot));
    Some(view! { <Solving attempt captions on_solved on_missed /> }.into_any())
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
