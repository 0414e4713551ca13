//! Learn: `/learn` and `/learn/{slug}`. The words and positions are in `client/course`.

mod boards;
mod erase;
mod keep;
mod trial;

use leptos::prelude::*;
use outflank_course::article::{Block, Span};
use outflank_course::exercises::Exercise;
use outflank_course::lessons::{self, Lesson};

use self::boards::{DangerSquares, ExerciseBoard};
use crate::page::{self, NotFound};
use crate::pages::storage_note::OfflineStatus;
use crate::progress::{self, Key, Marks, ProgressNote};
use crate::text::lessons as text;
use crate::ui::{Icon, icons};

const GRID: &str = "M4 4h16v16H4zM12 4v16M4 12h16";
const RING: &str = "M12 19a7 7 0 100-14 7 7 0 000 14z";
const QUESTION_MARK: &str = "M8.5 8.5a3.5 3.5 0 115.2 3c-1.1.7-1.7 1.4-1.7 3M12 19v.1";

pub fn contents() -> AnyView {
    page::set_title(text::title());
    let marks = progress::follow();
    let entries = move |part: &'static [Lesson]| {
        move || part.iter().map(|lesson| entry(lesson, &marks.read())).collect_view()
    };
    let first_theme = lessons::ALL.iter().position(|lesson| lesson.theme().is_some()).unwrap_or(0);
    let (basics, rest) = lessons::ALL.split_at(first_theme);
    let (themes, more) =
        rest.split_at(rest.iter().take_while(|lesson| lesson.theme().is_some()).count());
    view! {
        <div class="page narrow stack">
            <h1>{text::title()}</h1>
            <p class="muted">{text::lead()}</p>
            <div class="ways">{entries(basics)}</div>
            <h2>{text::themes()}</h2>
            <div class="ways">{entries(themes)}</div>
            <h2>{text::more()}</h2>
            <div class="ways">{entries(more)}</div>
            <ProgressNote />
        </div>
    }
    .into_any()
}

/// The exercises of a lesson that have been answered, and how many it has.
fn done(lesson: &Lesson, marks: &Marks) -> (usize, usize) {
    let done = lesson.exercises().filter(|exercise| marks.holds(&Key::Exercise(exercise.name)));
    (done.count(), lesson.exercises().count())
}

fn entry(lesson: &'static Lesson, marks: &Marks) -> AnyView {
    let (done, all) = done(lesson, marks);
    let is_done = all > 0 && done == all;
    let icon = match lesson.slug {
        _ if is_done => icons::CHECK,
        _ if lesson.theme().is_some() => RING,
        "rules" => GRID,
        "strategy" => icons::BOLT,
        "variants" => icons::REPEAT,
        "history" => icons::CLOCK,
        "questions" => QUESTION_MARK,
        _ => icons::PHONE,
    };
    view! {
        <a class="way counted" href=address(lesson)>
            <Icon icon />
            <strong>{lesson.title()}</strong>
            <span>{lesson.summary()}</span>
            {(all > 0)
                .then(|| {
                    view! {
                        <span class="count" class:done=is_done>
                            {text::done_of(done, all)}
                        </span>
                    }
                })}
        </a>
    }
    .into_any()
}

pub fn page(slug: &str) -> AnyView {
    let Some(at) = lessons::ALL.iter().position(|lesson| lesson.slug == slug) else {
        return NotFound().into_any();
    };
    let lesson = &lessons::ALL[at];
    page::set_title(lesson.title());
    let next = lessons::ALL.get(at + 1).map(|next| {
        view! {
            <a class="button primary" href=address(next)>
                {text::next(next.title())}
            </a>
        }
    });
    let marks = progress::follow();
    let standing = move || {
        let (done, all) = done(lesson, &marks.read());
        (all > 0).then(|| view! { <p class="hint">{text::exercises_done(done, all)}</p> })
    };
    let puzzles = lesson.theme().map(|theme| {
        view! {
            <a class="button" href=format!("/puzzles/{}", theme.slug())>
                {text::puzzles()}
            </a>
        }
    });
    view! {
        <article class="page narrow stack lesson">
            <h1>{lesson.title()}</h1>
            {lesson.blocks().map(block).collect_view()}
            {standing}
            <nav class="buttons" aria-label=text::navigation()>
                <a class="button" href="/learn">
                    {text::all()}
                </a>
                {puzzles}
                {next}
            </nav>
        </article>
    }
    .into_any()
}

fn address(lesson: &Lesson) -> String {
    format!("/learn/{}", lesson.slug)
}

fn block(block: Block) -> AnyView {
    match block {
        Block::Heading(text) => view! { <h2>{text}</h2> }.into_any(),
        Block::Paragraph(text) => view! { <p>{spans(text)}</p> }.into_any(),
        Block::List(items) => {
            let items = items.into_iter().map(|text| view! { <li>{spans(text)}</li> });
            view! { <ul>{items.collect_view()}</ul> }.into_any()
        }
        Block::Insert("danger-squares") => DangerSquares().into_any(),
        Block::Insert("erase") => erase::EraseButton().into_any(),
        Block::Insert("keep") => keep::KeepRequest().into_any(),
        Block::Insert("offline-copy") => OfflineStatus().into_any(),
        Block::Insert(name) => {
            Exercise::named(name).map(|exercise| view! { <ExerciseBoard exercise /> }).into_any()
        }
    }
}

fn spans(text: Vec<Span>) -> impl IntoView {
    let span = |span| match span {
        Span::Plain(text) => <&str>::into_any(text),
        Span::Bold(text) => view! { <strong>{text}</strong> }.into_any(),
        Span::Code(text) => view! { <code>{text}</code> }.into_any(),
        Span::Link { text, address } => view! { <a href=address>{text}</a> }.into_any(),
    };
    text.into_iter().map(span).collect_view()
}
