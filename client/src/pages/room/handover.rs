//! Moving a seat to another device, by a link that works once.

use leptos::prelude::*;
use outflank_shared::protocol::ClientMessage;

use super::Room;
use super::share::{LinkTo, SharedLink};
use crate::page;
use crate::text::room as text;
use crate::ui::{Confirm, Dialog, Icon, icons};

/// On the device that has the seat.
#[component]
pub fn MoveSeat(room: Room) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button class="button compact" on:click=move |_| open.set(true)>
            <Icon icon=icons::PHONE />
            {text::switch_device()}
        </button>
        <Dialog open title=text::switch_device_title()>
            <p class="muted">{text::switch_device_explanation()}</p>
            <SharedLink room to=LinkTo::Seat />
        </Dialog>
    }
}

/// On the device that opened the link. It asks first, so that a link preview takes nothing.
#[component]
pub fn TakeSeat(room: Room) -> impl IntoView {
    let code = page::fragment().get("seat")?.to_owned();
    let open = RwSignal::new(false);
    let is_loaded = room.memo(|model| model.is_loaded);
    Effect::new(move || {
        if is_loaded.get() {
            open.set(true);
            // The address is the one that people share: the code must not stay in it.
            page::replace_url(&format!("/r/{}", room.id()));
        }
    });
    Some(view! {
        <Confirm
            open
            title=text::take_seat_question()
            explanation=text::take_seat_explanation()
            action=text::take_seat()
            on_confirm=move || {
                room.act(ClientMessage::TakeSeat {
                    code: code.clone(),
                })
            }
        />
    })
}
