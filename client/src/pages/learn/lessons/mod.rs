//! Learn: `/learn` and `/learn/{slug}`. The words and positions are in `client/course`.

mod boards;
mod erase;
mod keep;
mod trial;

use leptos::prelude::*;
use outflank_course::exercises::Exercise;
use outflank_course::lessons::{self, Block, Lesson, Span};

use self::boards::{DangerSquares, ExerciseBoard};
use crate::page::{self, NotFound};
use crate::pages::storage_note::OfflineStatus;
use crate::text::lessons as text;
use crate::ui::{Icon, icons};

const GRID: &str = "M4 4h16v16H4zM12 4v16M4 12h16";
const QUESTION_MARK: &str = "M8.5 8.5a3.5 3.5 0 115.2 3c-1.1.7-1.7 1.4-1.7 3M12 19v.1";

pub fn contents() -> AnyView {
    page::set_title(text::title());
    let entry = |lesson: &'static Lesson| {
        let icon = match lesson.slug {
            "rules" => GRID,
            "strategy" => icons::BOLT,
            "variants" => icons::REPEAT,
            "history" => icons::CLOCK,
            "questions" => QUESTION_MARK,
            _ => icons::PHONE,
        };
        view! {
            <a class="way" href=address(lesson)>
                <Icon icon />
                <strong>{lesson.title}</strong>
                <span>{lesson.summary}</span>
            </a>
        }
    };
    view! {
        <div class="page narrow stack">
            <h1>{text::title()}</h1>
            <p class="muted">{text::lead()}</p>
            <div class="ways">{lessons::ALL.iter().map(entry).collect_view()}</div>
        </div>
    }
    .into_any()
}

pub fn page(slug: &str) -> AnyView {
    let Some(at) = lessons::ALL.iter().position(|lesson| lesson.slug == slug) else {
        return NotFound().into_any();
    };
    let lesson = &lessons::ALL[at];
    page::set_title(lesson.title);
    let next = lessons::ALL.get(at + 1).map(|next| {
        view! {
            <a class="button primary" href=address(next)>
                {text::next(next.title)}
            </a>
        }
    });
    view! {
        <article class="page narrow stack lesson">
            <h1>{lesson.title}</h1>
            {lesson.blocks().map(block).collect_view()}
            <nav class="buttons" aria-label=text::navigation()>
                <a class="button" href="/learn">
                    {text::all()}
                </a>
                {next}
            </nav>
        </article>
    }
    .into_any()
}

fn address(lesson: &Lesson) -> String {
    format!("/learn/{}", lesson.slug)
}

fn block(block: Block<'static>) -> AnyView {
    match block {
        Block::Heading(text) => view! { <h2>{text}</h2> }.into_any(),
        Block::Paragraph(text) => view! { <p>{spans(text)}</p> }.into_any(),
        Block::List(items) => {
            let items = items.iter().copied().map(|text| view! { <li>{spans(text)}</li> });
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

fn spans(text: &'static [Span<'static>]) -> impl IntoView {
    let span = |span| match span {
        Span::Plain(text) => <&str>::into_any(text),
        Span::Bold(text) => view! { <strong>{text}</strong> }.into_any(),
        Span::Code(text) => view! { <code>{text}</code> }.into_any(),
        Span::Link { text, address } => view! { <a href=address>{text}</a> }.into_any(),
    };
    text.iter().copied().map(span).collect_view()
}
