//! Going on with another device, as the same player, by a link that works once.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use outflank_shared::protocol::{ErrorCode, LinkCode, Status};

use super::Room;
use super::share::{LinkTo, RoomLink};
use crate::browser::{
    focus,
    scope::{self, Tasks},
};
use crate::text::{app, room as text};
use crate::ui::{Confirm, Dialog, Icon, icons, toast};
use crate::{api, linked_rooms, page};

/// The way to another device, or on that device the way to stop.
#[component]
pub fn SwitchDevice(room: Room) -> impl IntoView {
    let open = RwSignal::new(false);
    let asking = RwSignal::new(false);
    let is_linked = room.memo(|model| model.is_linked());
    let may_switch = room.memo(|model| {
        model.you().is_some() && model.state.status != Status::Over && !model.is_linked()
    });
    // The dialog covers this board, so a move of the player's is the other device's.
    let own_last_move = room.memo(|model| model.game.last_move_by(model.you()?));
    scope::effect(move || {
        _ = may_switch.read();
        _ = own_last_move.read();
        open.set(false);
    });
    let tasks = Tasks::new();
    // The server then closes the socket, and the next one is a spectator's.
    let stop = move || {
        tasks.spawn(async move {
            if let Err(failure) = api::unlink_device(&room.id()).await {
                toast(&failure.message);
            }
        });
    };
    view! {
        <button
            class="button compact"
            hidden=move || !may_switch.get()
            on:click=move |_| open.set(true)
        >
            <Icon icon=icons::PHONE />
            {text::switch_device()}
        </button>
        <button
            class="button compact"
            hidden=move || !is_linked.get()
            on:click=move |_| asking.set(true)
        >
            {text::unlink()}
        </button>
        <Dialog open title=text::switch_device_title()>
            <p class="muted">{text::switch_device_explanation()}</p>
            <RoomLink room to=LinkTo::Seat />
        </Dialog>
        <Confirm
            open=asking
            title=text::unlink_question()
            explanation=text::unlink_explanation()
            action=text::unlink()
            on_confirm=stop
        />
    }
}

/// On the device that opened the link. It asks first, so that a link preview uses nothing up.
#[component]
pub fn TakeSeat(room: Room) -> impl IntoView {
    let code = page::fragment().get("seat")?.to_owned();
    Some(page::lazy_part(app::out_of_reach(), move || question(room, code.clone())))
}

#[wasm_split(handover, wasm_split_path = leptos::wasm_split, fallible)]
fn question(room: Room, code: String) -> page::Fetched {
    Ok(Arc::new(move || draw_question(room, code.clone())))
}

fn draw_question(room: Room, code: String) -> AnyView {
    let link = StoredValue::new(LinkCode { code });
    let open = RwSignal::new(false);
    let is_loaded = room.memo(|model| model.is_loaded);
    // The code stays in the address for a reload, but only until the question is settled: the
    // address is the one that people share.
    scope::effect_with_last(move |has_asked: Option<bool>| {
        if !is_loaded.get() {
            return false;
        }
        if has_asked != Some(true) && !room.model.read_untracked().is_linked() {
            open.set(true);
        }
        if !open.get() {
            page::replace_url(&format!("/r/{}", room.id()));
        }
        true
    });
    let is_refused = RwSignal::new(false);
    let is_busy = StoredValue::new(false);
    let problem = RwSignal::new(String::new());
    let tasks = Tasks::new();
    let take = move |_| {
        if std::mem::replace(&mut *is_busy.write_value(), true) {
            return;
        }
        tasks.spawn(async move {
            match api::link_device(&room.id(), &link.get_value()).await {
                Ok(()) => {
                    linked_rooms::note_link();
                    open.set(false);
                    room.reconnect();
                }
                Err(failure) => {
                    if failure.code == ErrorCode::NotAllowed {
                        focus::give_to_first(".take-seat .button");
                        is_refused.set(true);
                    }
                    problem.set(failure.message);
                    is_busy.set_value(false);
                }
            }
        });
    };
    let explanation = move || match room.you.get() {
        None if is_refused.get() => text::take_seat_advice(),
        _ => text::take_seat_explanation(),
    };
    view! {
        <Dialog open title=text::take_seat_question()>
            <p class="muted">{explanation}</p>
            <div class="take-seat">
                <p class="problem" role="alert">
                    {problem}
                </p>
                <div class="buttons">
                    <button class="button" on:click=move |_| open.set(false)>
                        {move || if is_refused.get() { app::close() } else { app::cancel() }}
                    </button>
                    <button class="button primary" hidden=is_refused on:click=take>
                        {text::take_seat()}
                    </button>
                </div>
            </div>
        </Dialog>
    }
    .into_any()
}
