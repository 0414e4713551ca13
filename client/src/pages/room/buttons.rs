//! Buttons that several of the room's views have.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::{ClientMessage, Player};

use super::Room;
use crate::browser::scope;
use crate::text::room as text;

/// Longer than a double tap, or a finger already on its way.
const SETTLES_IN: Duration = Duration::from_millis(500);

/// A button that sends one message.
pub fn plain(room: Room, label: &'static str, message: ClientMessage) -> AnyView {
    button(room, "button", label, message)
}

/// The same, as the screen's main action.
pub fn primary(room: Room, label: &'static str, message: ClientMessage) -> AnyView {
    button(room, "button primary", label, message)
}

fn button(room: Room, class: &'static str, label: &'static str, message: ClientMessage) -> AnyView {
    view! {
        <button class=class on:click=move |_| room.act(message.clone())>
            {label}
        </button>
    }
    .into_any()
}

pub fn answer_seat_request(room: Room, asker: &Player) -> AnyView {
    let decline = ClientMessage::AnswerSeatRequest { player: asker.id.clone(), agree: false };
    let agree = ClientMessage::AnswerSeatRequest { player: asker.id.clone(), agree: true };
    (plain(room, text::decline(), decline), primary(room, text::let_them_play(), agree)).into_any()
}

/// True for a moment after a row's buttons change, so that a tap meant for the old ones does
/// nothing. `track` reads whatever changes them.
pub fn settling(track: impl Fn() + 'static) -> RwSignal<bool> {
    let settling = RwSignal::new(false);
    Effect::new(move |earlier: Option<()>| {
        track();
        if earlier.is_some() {
            settling.set(true);
            scope::after(SETTLES_IN, move || settling.set(false));
        }
    });
    settling
}
