//! A visitor's view of a room with a free seat. Opening it takes nothing.

use leptos::prelude::*;
use outflank_shared::protocol::ClientMessage;
use outflank_shared::{Color, Goal, Start};

use super::{Room, model::RoomModel};
use crate::board::Board;
use crate::game::words;
use crate::identity;
use crate::page::{self, NameDraft, NameField};
use crate::people::PlayerName;
use crate::text::room as text;
use crate::ui::{SLOT, with_views};

#[component]
pub fn Invitation(room: Room, only_watching: RwSignal<bool>) -> impl IntoView {
    let needs_account = Memo::new(move |_| {
        room.model.read().state.policy().needs_account() && !identity::has_account()
    });
    let is_barred_bot = Memo::new(move |_| {
        let policy = room.model.read().state.policy();
        identity::current().is_some_and(|player| player.bot && !policy.may_sit(&player))
    });
    let draft = NameDraft::new();
    let sit = move || draft.save_and(move || room.act(ClientMessage::Sit));
    let join = move || {
        if is_barred_bot.get() {
            ().into_any()
        } else if needs_account.get() {
            view! {
                <a class="button primary" href=page::sign_in_url>
                    {text::sign_in_to_join()}
                </a>
            }
            .into_any()
        } else {
            view! {
                <button class="button primary" on:click=move |_| sit()>
                    {text::join()}
                </button>
            }
            .into_any()
        }
    };
    let host_player = room.memo(|model| model.state.seats[host(model)].as_ref()?.player());
    let host_name = move || match host_player.get() {
        Some(player) => view! { <PlayerName player /> }.into_any(),
        None => untrack(|| room.model.with(|model| model.name(host(model)))).into_any(),
    };
    let host_name = host_name.into_any();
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
                // Someone who must sign in has their account's name.
                <div hidden=move || needs_account.get() || is_barred_bot.get()>
                    <NameField draft on_enter=Callback::new(move |()| sit()) />
                </div>
                <div class="buttons">
                    {join} <button class="button" on:click=move |_| only_watching.set(true)>
                        {text::watch()}
                    </button>
                </div>
            </section>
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
        (model.presence_shown(host(model)) == Some(false), text::host_away()),
    ] {
        if applies {
            sentences += crate::text::game::sentence_separator();
            sentences += sentence;
        }
    }
    sentences
}
