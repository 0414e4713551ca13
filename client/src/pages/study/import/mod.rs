//! `/import`: games from other sites and programs. Files are read on the device.

mod form;
mod list;
mod model;
mod search;
mod source;

use std::sync::{Arc, LazyLock};

use leptos::prelude::*;
use outflank_shared::{Goal, Size};

use self::form::Form;
use self::list::Games;
use self::model::Import;
use self::source::{Found, first_few};
use crate::game::words;
use crate::page;
use crate::text::{game as game_text, import as text};
use crate::ui::Choice;

/// It lasts as long as the document, so that Back from a game finds the list as it was left.
static IMPORT: LazyLock<ArcRwSignal<Import>> = LazyLock::new(Default::default);

pub fn page() -> AnyView {
    page::set_title(text::title());
    let import = RwSignal::from(IMPORT.clone());
    // The page may have been left before the typing paused.
    import.write().read_typed();
    let found = Memo::new(move |_| import.read().found());
    let messages = move || view! { <Messages found=found.get() /> };
    let games = move || {
        let found = found.get();
        (!found.records.is_empty()).then(|| view! { <Games import found /> })
    };
    view! {
        <div class="page narrow stack import">
            <h1>{text::title()}</h1>
            <p class="muted">{text::introduction()}</p>
            <Form import />
            <div class="stack" aria-live="polite">
                {messages}
            </div>
            {games}
            <Options import />
        </div>
    }
    .into_any()
}

#[component]
fn Messages(found: Arc<Found>) -> impl IntoView {
    let list = |messages: &[String], class: &'static str| {
        let items = first_few(messages).into_iter().map(|message| view! { <li>{message}</li> });
        (!messages.is_empty()).then(|| view! { <ul class=class>{items.collect_view()}</ul> })
    };
    let count = (!found.records.is_empty()).then(|| text::count_found(found.records.len()));
    view! {
        <span class="visually-hidden">{count}</span>
        {list(&found.problems, "import-problems")}
        {list(&found.notes, "import-notes hint")}
    }
}

#[component]
fn Options(import: RwSignal<Import>) -> impl IntoView {
    let mut sizes = vec![(None, text::detect_size())];
    sizes.extend(Size::ALL.map(|size| (Some(size), words::size(size))));
    let goals =
        vec![(Goal::Most, game_text::goal_most()), (Goal::Fewest, game_text::anti_reversi())];
    let size = Signal::derive(move || import.read().size());
    let goal = Signal::derive(move || import.read().goal());
    let set_size = move |size| import.write().set_size(size);
    let set_goal = move |goal| import.write().set_goal(goal);
    // A choice from an earlier visit still applies, so it must be in sight.
    let is_open = size.get_untracked().is_some() || goal.get_untracked() != Goal::Most;
    view! {
        <details open=is_open>
            <summary class="muted">{text::variant()}</summary>
            <div class="import-options">
                <Choice label=game_text::size() options=sizes value=size on_change=set_size />
                <Choice label=game_text::goal() options=goals value=goal on_change=set_goal />
            </div>
        </details>
    }
}
