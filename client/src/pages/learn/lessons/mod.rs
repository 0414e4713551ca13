//! Learn: `/learn` and `/learn/{slug}`. The words and positions are in `client/course`.

mod boards;
mod erase;

use leptos::prelude::*;
use crate::page::{self, NotFound};
use crate::ui::{Icon, icons};
use outflank_course::exercises::Exercise;
use outflank_course::lessons::{self, Block, Lesson, Span};

use self::boards::{DangerSquares, ExerciseBoard};

#[component]
pub fn Contents() -> impl IntoView {
    page::set_title("Learn Reversi");
    let entry = |lesson: &'static Lesson| {
        let icon = match lesson.slug {
            "rules" => "M4 4h16v16H4zM12 4v16M4 12h16",
            "strategy" => icons::BOLT,
            "variants" => icons::REPEAT,
            "history" => icons::CLOCK,
            "questions" => "M8.5 8.5a3.5 3.5 0 115.2 3c-1.1.7-1.7 1.4-1.7 3M12 19v.1",
            _ => icons::PHONE,
        };
        view! {
            <a class="way" href=format!("/learn/{}", lesson.slug)>
                <Icon icon />
                <strong>{lesson.title}</strong>
                <span>{lesson.summary}</span>
            </a>
        }
    };
    view! {
        <div class="page narrow stack">
            <h1>"Learn Reversi"</h1>
            <p class="muted">"Short lessons, with boards to try things on."</p>
            <div class="ways">{lessons::ALL.iter().map(entry).collect_view()}</div>
        </div>
    }
}

pub fn page(slug: &str) -> AnyView {
    let Some(at) = lessons::ALL.iter().position(|lesson| lesson.slug == slug) else {
        return NotFound().into_any();
    };
    let lesson = &lessons::ALL[at];
    page::set_title(lesson.title);
    let next = lessons::ALL.get(at + 1).map(|next| {
        view! { <a class="button primary" href=format!("/learn/{}", next.slug)>"Next: "{next.title}</a> }
    });
    view! {
        <article class="page narrow stack lesson">
            <h1>{lesson.title}</h1>
            {lesson.blocks().map(block).collect_view()}
            <nav class="buttons" aria-label="Lessons"><a class="button" href="/learn">"All lessons"</a>{next}</nav>
        </article>
    }
    .into_any()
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
