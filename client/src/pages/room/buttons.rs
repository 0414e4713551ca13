//! Buttons that several of the room's views have.

use leptos::prelude::*;
use outflank_shared::protocol::{ClientMessage, Player};

use super::{Matter, Room};
use crate::browser::focus;
use crate::text::room as text;

/// Call it before the panel's buttons are replaced, so that the keyboard keeps its place there.
pub fn release_focus() {
    focus::step_out_of(".room-panel > .buttons > *");
}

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

pub fn next_game_link(href: String, class: &'static str) -> AnyView {
    view! {
        <a class=class href=href>
            {text::next_game()}
        </a>
    }
    .into_any()
}

pub fn answer_seat_request(room: Room, asker: &Player) -> AnyView {
    let decline = ClientMessage::AnswerSeatRequest { player: asker.id.clone(), agree: false };
    let agree = ClientMessage::AnswerSeatRequest { player: asker.id.clone(), agree: true };
    (plain(room, text::decline(), decline), primary(room, text::let_them_play(), agree)).into_any()
}

/// For a spectator: asking for the computer's seat, or taking that back.
pub fn seat_request(room: Room, matter: &Matter) -> Option<AnyView> {
    match matter {
        Matter::MayAskForSeat => {
            let was_theirs = room.model.read_untracked().is_stood_in_for();
            let label = if was_theirs { text::ask_for_seat_back() } else { text::ask_for_seat() };
            Some(plain(room, label, ClientMessage::AskForSeat))
        }
        Matter::AskedForSeat => {
            Some(plain(room, text::withdraw_seat_request(), ClientMessage::WithdrawSeatRequest))
        }
        _ => None,
    }
}
