//! `/import`: games from other sites and programs. Files are read on the device, in a Web Worker.

mod form;
mod found;
mod input;
mod list;
mod messages;
mod model;
mod reader;
mod reading;
mod server_link;
mod session;
mod status;

use leptos::prelude::*;
use outflank_shared::{Goal, Size};

use self::form::Form;
use self::input::{Input, Place};
use self::list::Games;
use self::messages::{Notes, Problems};
use crate::browser::scope;
use crate::game::words;
use crate::page;
use crate::text::{game as game_text, import as text};
use crate::ui::Choice;

pub fn page() -> AnyView {
    page::set_title(text::title());
    session::arrive();
    // The analysis board leads here with its position, which waits for a file if there is none yet.
    let wanted = StoredValue::new(page::fragment().get("find").map(str::to_owned));
    let has_games = session::memo(|import| import.found().games > 0);
    scope::effect(move || {
        if let Some(moves) = has_games.get().then(|| wanted.write_value().take()).flatten() {
            session::change_place(|place| *place = Place::searching(moves));
            page::replace_url("/import");
        }
    });
    let games = move || {
        if has_games.get() {
            untrack(|| view! { <Games /> }.into_any())
        } else {
            view! {
                <Notes />
                <p class="muted">{text::introduction()}</p>
            }
            .into_any()
        }
    };
    view! {
        <div class="page narrow stack import">
            <h1>{text::title()}</h1>
            <Form />
            <Problems />
            {games}
            <Options />
        </div>
    }
    .into_any()
}

#[component]
fn Options() -> impl IntoView {
    let mut sizes = vec![(None, text::detect_size())];
    sizes.extend(Size::ALL.map(|size| (Some(size), words::size(size))));
    let goals =
        vec![(Goal::Most, game_text::goal_most()), (Goal::Fewest, game_text::anti_reversi())];
    let size = session::memo(|import| import.handed_over().size);
    let goal = session::memo(|import| import.handed_over().goal);
    let set_size = |size| session::change_input(|input| Input { size, ..input });
    let set_goal = |goal| session::change_input(|input| Input { goal, ..input });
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
