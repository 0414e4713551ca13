//! A puzzle in which a move was missed comes back, until it is solved without a miss.

use leptos::prelude::*;
use outflank_course::{puzzles, themed};

use super::attempt::Attempt;
use super::solving::{Captions, Onward, Solving};
use super::themes;
use crate::page;
use crate::progress::{self, Key, Marks};
use crate::text::puzzles as text;

/// The id and the address of each puzzle that waits, the longest waiting first.
pub fn waiting(marks: &Marks) -> Vec<(u32, String)> {
    let missed = marks.missed();
    if missed.is_empty() {
        return Vec::new();
    }
    let graded = puzzles::all()
        .iter()
        .filter(|it| missed.contains(&it.id()))
        .map(|it| (it.id(), super::address(it)));
    let themed = themed::all()
        .iter()
        .filter(|it| missed.contains(&it.id()))
        .map(|it| (it.id(), themes::address(it)));
    let mut waiting =
        Vec::from_iter(graded.chain(themed).map(|(id, address)| (id, format!("{address}#again"))));
    waiting.sort_by_key(|(id, _)| missed.iter().position(|missed| missed == id));
    waiting
}

/// A puzzle's page, which records how it went. Among second tries it leads on to the next of them.
pub fn solving(
    id: u32,
    attempt: Attempt,
    mut captions: Captions,
    marks: Signal<Marks>,
    on_solved: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    if page::fragment().get("again").is_some() {
        let mut waiting = waiting(&marks.read_untracked());
        let here = waiting.iter().position(|it| it.0 == id).map_or(0, |at| at + 1);
        let next = waiting
            .drain(here..)
            .next()
            .map(|(_, address)| Onward { label: text::next(), address });
        captions.onward = next.unwrap_or_else(Onward::to_contents).into();
        captions.was_solved = false;
    }
    let has_missed = page::kept_signal("has missed", false);
    let on_missed = move || {
        has_missed.set(true);
        progress::set(&Key::Missed(id), true);
    };
    let on_solved = move || {
        progress::set(&Key::Solved(id), true);
        if !has_missed.get_untracked() {
            progress::set(&Key::Missed(id), false);
        }
        on_solved();
    };
    view! { <Solving attempt captions on_solved on_missed /> }.into_any()
}
