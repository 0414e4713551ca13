use leptos::prelude::*;
use crate::game::words;
use crate::ui::{Confirm, Icon, Switch, icons};

use super::{coach::Coach, table::Table};

/// What kind of game it is, the coach's switch, and the way to give up.
#[component]
pub fn About(table: Table, coach: Coach) -> impl IntoView {
    let resigning = RwSignal::new(false);
    let standing = move || {
        let session = table.session.read();
        match (session.practice, session.counted && table.result.get().is_none()) {
            _ if table.unsaved.get() => {
                "This browser stores nothing, so the game ends with the page."
            }
            (true, _) => "From a given position, so it is not scored.",
            (_, true) => "This game is scored as it first ended.",
            _ if session.assisted => "Assisted: undo or the coach was used.",
            _ => "On this device. It is saved after every move.",
        }
    };
    let resigner = move || table.you.get().or(table.turn());
    let label = move || match (table.you.get(), table.turn()) {
        (None, Some(turn)) => format!("{turn} resigns"),
        _ => "Resign".to_owned(),
    };
    view! {
        <section class="card room-info" aria-label="About this game">
            <strong>{move || words::variant(table.session.read().variant)}</strong>
            <p class="hint">{standing}</p>
            {move || table.you.get().map(|_| view! {
                <Switch label="Warn me before a serious mistake" on=coach.warns on_change=move |on| coach.warns.set(on) />
            })}
            <div class="buttons">
                <button class="button compact" disabled=move || !table.is_under_way() on:click=move |_| resigning.set(true)>
                    <Icon icon=icons::FLAG />
                    {label}
                </button>
            </div>
            <Confirm
                open=resigning
                title="Resign this game?"
                text="The other side wins."
                action="Resign"
                danger=true
                on_confirm=move || {
                    // The computer may have ended the game while the question stood.
                    if let Some(loser) = untrack(|| resigner().filter(|_| table.is_under_way())) {
                        table.change(|session| session.resigned = Some(loser));
                    }
                }
            />
        </section>
    }
}
