//! An online game: `/r/{id}`.

mod attention;
mod buttons;
mod chat;
mod connection;
mod controls;
mod ending;
mod handover;
mod info;
mod invitation;
mod model;
mod other_games;
mod panel;
mod pending_moves;
mod rating;
mod seat_bar;
mod share;
mod table;
mod tournament;
mod waiting;

pub use connection::Room;
use leptos::prelude::*;
pub use model::{Matter, RoomModel, Screen};

use self::{handover::TakeSeat, invitation::Invitation, table::Table, waiting::Waiting};
use crate::browser::focus;
use crate::page;
use crate::page::{Loading, Notice};
use crate::text::room as text;

pub fn page(id: &str) -> AnyView {
    match room_id(id) {
        Some(id) => show(Room::open(id)),
        None => unknown_room(),
    }
}

/// Links are typed, and pasted with the end of a sentence stuck to them.
pub fn room_id(typed: &str) -> Option<String> {
    let id = typed.split(|letter: char| !letter.is_ascii_alphanumeric()).next()?;
    (!id.is_empty()).then(|| id.to_ascii_lowercase())
}

pub fn show(room: Room) -> AnyView {
    let only_watching = page::kept_signal("only watching", false);
    let screen = Memo::new(move |_| match room.model.read().screen() {
        Screen::Invitation if only_watching.get() => Screen::Table,
        screen => screen,
    });
    let content = move || {
        let screen = screen.get();
        focus::step_out_of(".lobby button");
        untrack(|| match screen {
            Screen::Loading => Loading().into_any(),
            Screen::Unknown => unknown_room(),
            Screen::CalledOff => called_off(room),
            Screen::Waiting => view! { <Waiting room /> }.into_any(),
            Screen::Invitation => view! { <Invitation room only_watching /> }.into_any(),
            Screen::Table => view! { <Table room /> }.into_any(),
        })
    };
    attention::follow(room);
    other_games::follow(room);
    tournament::return_after_game(room);
    let trouble = room.memo(RoomModel::trouble);
    view! {
        {content}
        <div class="trouble" role="status">
            {move || trouble.get().map(|words| view! { <p>{words}</p> })}
        </div>
        <TakeSeat room />
    }
    .into_any()
}

fn called_off(room: Room) -> AnyView {
    let explanation = room.model.read().why_called_off();
    view! { <Notice title=text::called_off() explanation /> }.into_any()
}

fn unknown_room() -> AnyView {
    view! { <Notice title=text::unknown() explanation=text::unknown_explanation() /> }.into_any()
}

#[cfg(test)]
mod tests {
    use super::room_id;

    #[test]
    fn a_typed_or_pasted_id_is_tidied() {
        assert_eq!(room_id("Nzhm8zr4xt).").unwrap(), "nzhm8zr4xt");
        assert_eq!(room_id("%20"), None);
    }
}
