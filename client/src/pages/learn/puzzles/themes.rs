//! The puzzles of a theme: `/puzzles/walls` leads to the next, such as `/puzzles/walls-3`.

use leptos::prelude::*;
use outflank_course::themed::{self, ThemedPuzzle};
use outflank_shared::Goal;
use outflank_shared::review::Theme;

use super::attempt::{Attempt, Task};
use super::second_try;
use super::solving::{Captions, Onward};
use crate::game::words;
use crate::page;
use crate::progress::{self, Key, Marks};
use crate::text::puzzles as text;

pub fn page(name: &str) -> Option<AnyView> {
    let theme = |slug| Theme::ALL.iter().copied().find(|theme| theme.slug() == slug);
    let puzzle = match theme(name) {
        Some(theme) => {
            let puzzle = unsolved(theme, &progress::now()).next().or(themed::of(theme).first())?;
            page::replace_url(&address(puzzle));
            puzzle
        }
        None => {
            let (slug, number) = name.rsplit_once('-')?;
            themed::of(theme(slug)?).get(number.parse::<usize>().ok()?.checked_sub(1)?)?
        }
    };
    Some(solving(puzzle))
}

pub fn address(puzzle: &ThemedPuzzle) -> String {
    format!("/puzzles/{}-{}", puzzle.cause.theme().slug(), puzzle.number())
}

fn unsolved(theme: Theme, marks: &Marks) -> impl Iterator<Item = &'static ThemedPuzzle> {
    themed::of(theme).iter().filter(|puzzle| !marks.holds(&Key::Solved(puzzle.id())))
}

fn solving(puzzle: &'static ThemedPuzzle) -> AnyView {
    let theme = puzzle.cause.theme();
    let marks = progress::follow();
    let onward = Memo::new(move |_| {
        let marks = marks.read();
        let later = unsolved(theme, &marks).find(|other| other.number() > puzzle.number());
        let next = later.or_else(|| unsolved(theme, &marks).find(|&other| other != puzzle));
        next.map_or_else(Onward::to_contents, |next| Onward {
            label: text::next_puzzle(),
            address: address(next),
        })
    });
    let color = words::color(puzzle.position.turn());
    let captions = Captions {
        title: text::themed(theme.name(), puzzle.number()).into(),
        task: if puzzle.goal == Goal::Most {
            text::themed_task(color)
        } else {
            text::themed_anti_task(color)
        },
        description: text::themed_description().to_owned(),
        onward: onward.into(),
        was_solved: marks.read_untracked().holds(&Key::Solved(puzzle.id())),
    };
    second_try::solving(
        puzzle.id(),
        Attempt::new(puzzle.game(), Task::Find(puzzle)),
        captions,
        marks.into(),
        || {},
    )
}

/// A link for each theme, with how many of its puzzles are solved.
pub fn links(marks: &Marks) -> AnyView {
    let link = |&theme: &Theme| {
        let total = themed::of(theme).len();
        let solved = total - unsolved(theme, marks).count();
        view! {
            <a class="way theme" href=format!("/puzzles/{}", theme.slug())>
                <strong>{theme.name()}</strong>
                <span>{text::grade_progress(solved, total)}</span>
                <progress
                    value=solved.to_string()
                    max=total.to_string()
                    aria-hidden="true"
                ></progress>
            </a>
        }
    };
    Theme::ALL.iter().map(link).collect_view().into_any()
}
