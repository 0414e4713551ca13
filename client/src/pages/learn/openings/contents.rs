//! `/openings`: the misses that are due, the saved lines, and every named opening.

use leptos::prelude::*;
use outflank_language::in_english;
use outflank_shared::opening::Opening;
use outflank_shared::{Color, Symmetry};

use super::{drill_address, drilled, line, name, slip_addresses};
use crate::browser::scope;
use crate::game::{link::spelt, words};
use crate::page;
use crate::progress::{self, Key, Marks, ProgressNote};
use crate::text::openings as text;
use crate::typed::folded;
use crate::ui::{Each, Icon, icons};

/// Where a beginner does best to start.
const BEST_KNOWN: [&str; 6] =
    ["f5d6c3d3c4", "f5d6c5f4e3c6d3f6e6d7", "f5f6e6f4e3", "f5f6e6f4c3", "f5d6c4d3c5", "f5f6e6f4g5"];

pub fn contents() -> AnyView {
    page::set_title(text::title());
    let marks = progress::follow();
    // A line that is removed stays in the list until the page is left, so that it can be put back.
    let saved = page::kept_signal("saved lines", Vec::<String>::new());
    scope::effect(move || {
        let is_new = |moves: &&str| {
            !saved.read_untracked().iter().any(|it| it == moves) && line(moves).is_ok()
        };
        let new =
            Vec::from_iter(marks.read().lines().into_iter().filter(is_new).map(str::to_owned));
        saved.write().extend(new);
    });
    let search = RwSignal::new(String::new());
    let found = Memo::new(move |_| matching(&search.read()));
    view! {
        <div class="page narrow stack">
            <h1>{text::title()}</h1>
            <p class="muted">{text::lead()}</p>
            {move || misses_link(&marks.read())}
            <h2>{text::your_lines()}</h2>
            <p class="hint" hidden=move || !saved.read().is_empty()>
                {text::no_lines()}
                " "
                <a href="/analysis">{text::to_explorer()}</a>
            </p>
            <ul class="opening-rows" hidden=move || saved.read().is_empty()>
                <Each
                    each=move || saved.get()
                    key=String::clone
                    children=move |moves: String| row(moves, marks, List::Saved)
                />
            </ul>
            <h2>{text::named()}</h2>
            <input
                class="input"
                type="search"
                aria-label=text::search()
                placeholder=text::search()
                on:input=move |event| search.set(event_target_value(&event))
            />
            <ul class="opening-rows">
                {move || {
                    found
                        .get()
                        .into_iter()
                        .map(|it| row(it.moves().to_owned(), marks, List::Named))
                        .collect_view()
                }}
            </ul>
            {move || {
                found.read().is_empty().then(|| view! { <p class="muted">{text::no_match()}</p> })
            }}
            <ProgressNote />
        </div>
    }
    .into_any()
}

/// The openings with these words in their names, or with these first moves in any orientation. The best known come first.
fn matching(words: &str) -> Vec<Opening> {
    let words = folded(words);
    let moves = words.replace(' ', "");
    let images = line(&moves).map(|game| Symmetry::OF_THE_START.map(|it| spelt(&it.game(&game))));
    let images = Vec::from_iter(images.into_iter().flatten().chain([moves]));
    let matches = |it: &Opening| {
        [it.name(), in_english(|| it.name())].iter().any(|name| folded(name).contains(&words))
            || images.iter().any(|moves| it.moves().starts_with(moves))
    };
    let mut found = Vec::from_iter(Opening::all().filter(matches));
    found.sort_by_key(|it| {
        BEST_KNOWN.iter().position(|&moves| moves == it.moves()).unwrap_or(usize::MAX)
    });
    found
}

fn misses_link(marks: &Marks) -> Option<AnyView> {
    let due = slip_addresses(marks);
    let count = due.len();
    let address = due.into_iter().next()?;
    let link = view! {
        <a class="way primary" href=address>
            <Icon icon=icons::REPEAT />
            <strong>{text::misses()}</strong>
            <span>{text::misses_left(count)}</span>
        </a>
    };
    Some(link.into_any())
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Saved,
    Named,
}

fn row(moves: String, marks: Memo<Marks>, list: List) -> AnyView {
    let is_saved = list == List::Saved;
    let Ok(game) = line(&moves) else { return ().into_any() };
    let title = name(&game);
    let spaced = Vec::from_iter(game.squares().map(|square| square.to_string())).join(" ");
    let analysis = format!("/analysis#moves={moves}");
    let moves = StoredValue::new(moves);
    let drill = move |side: Color| {
        let is_drilled =
            Memo::new(move |_| marks.read().holds(&drilled(&moves.read_value(), side)));
        let color = words::color(side);
        let label = move || {
            if is_drilled.get() {
                text::drill_again_as(title, color)
            } else {
                text::drill_as(title, color)
            }
        };
        view! {
            <a
                class="button compact"
                class:drilled=is_drilled
                href=drill_address(&moves.read_value(), side)
                aria-label=label
            >
                <span class=format!("chip {}", side.as_str())></span>
                {color}
                {move || is_drilled.get().then(|| view! { <Icon icon=icons::CHECK /> })}
            </a>
        }
    };
    let is_removed = move || is_saved && !marks.read().holds(&Key::Line(&moves.read_value()));
    let label = move || if is_removed() { text::put_back(title) } else { text::remove(title) };
    let toggle = move |_| progress::set(&Key::Line(&moves.get_value()), untrack(is_removed));
    let icon = move || if is_removed() { icons::UNDO } else { icons::CLOSE };
    let remove = is_saved.then(|| {
        view! {
            <button class="icon-button" aria-label=label title=label on:click=toggle>
                {move || view! { <Icon icon=icon() /> }}
            </button>
        }
    });
    view! {
        <li class:removed=is_removed>
            <a class="line" href=analysis>
                <strong>{title}</strong>
                <span class="hint">{spaced}</span>
            </a>
            {Color::ALL.map(drill)}
            {remove}
        </li>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn openings_are_found_by_name_or_moves_with_the_best_known_first() {
        let names = |words| Vec::from_iter(matching(words).into_iter().map(Opening::name));
        assert_eq!(names("")[..6], ["Tiger", "Rose", "Cow", "Buffalo", "Cat", "Heath"]);
        assert_eq!(names(" TIGER"), ["Tiger", "Mainline Tiger", "Leader's Tiger"]);
        assert_eq!(names("f5 f4"), ["Parallel"]);
        assert_eq!(names("c4 c5"), ["Parallel"]);
    }
}
