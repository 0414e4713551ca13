//! A visitor's view of a room with a free seat. Opening it takes nothing.

use leptos::prelude::*;
use outflank_shared::protocol::ClientMessage;
use outflank_shared::{Color, Goal, Start};

use super::{Room, buttons::primary, model::RoomModel};
use crate::board::Board;
use crate::game::words;
use crate::identity;
use crate::page::{self, NameField};
use crate::text::room as text;
use crate::ui::{SLOT, with_views};

#[component]
pub fn Invitation(room: Room, only_watching: RwSignal<bool>) -> impl IntoView {
    let needs_account = Memo::new(move |_| {
        room.model.read().state.policy().needs_account() && !identity::has_account()
    });
    let join = move || {
        if needs_account.get() {
            view! {
                <a class="button primary" href=page::sign_in_url>
                    {text::sign_in_to_join()}
                </a>
            }
            .into_any()
        } else {
            primary(room, text::join(), ClientMessage::Sit)
        }
    };
    let host_name = move || {
        let model = room.model.read();
        model.name(host(&model))
    };
    let host_name = view! { <bdi>{host_name}</bdi> }.into_any();
    view! {
        <div class="lobby">
            <section class="card stack invitation">
                <Board
                    position=Signal::derive(move || *room.model.read().game.position())
                    small=true
                />
                <header>
                    <h1>{with_views(&text::invites(SLOT[0]), vec![host_name])}</h1>
                    <p class="muted">{move || words::terms(&room.model.read().state)}</p>
                </header>
                <p>{move || what_to_know(&room.model.read())}</p>
                <div class="buttons">
                    {join} <button class="button" on:click=move |_| only_watching.set(true)>
                        {text::watch()}
                    </button>
                </div>
            </section>
            <div class="card">
                <NameField />
            </div>
        </div>
    }
}

fn host(model: &RoomModel) -> Color {
    !model.free_seat().unwrap_or(Color::White)
}

fn what_to_know(model: &RoomModel) -> String {
    let variant = model.state.variant;
    let mut sentences = text::you_would_play(words::color(!host(model)));
    for (applies, sentence) in [
        (variant.goal == Goal::Fewest, text::rule_fewest()),
        (variant.start == Start::Open, text::rule_open()),
        (model.state.policy().counts_for_rating(), text::rule_rated()),
        (model.is_present(host(model)) == Some(false), text::host_away()),
    ] {
        if applies {
            sentences.push(' ');
            sentences += sentence;
        }
    }
    sentences
}
