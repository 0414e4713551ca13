//! Playing on from a position that the page's address carries.

use leptos::{ev, prelude::*};
use crate::game::link;
use crate::page;
use crate::ui::{Confirm, toast};
use outflank_shared::protocol::ComputerSide;

use super::{session::Session, setup::Setup, table::Table};

/// Starts the link's game, with the viewer to move. It asks before it replaces a game in progress.
#[component]
pub fn LinkedGame(table: Table) -> impl IntoView {
    let (offered, asking) = (StoredValue::new(None), RwSignal::new(false));
    let accept = move || _ = offered.get_value().map(|session| table.replace(session));
    let follow = move || match take_from_address() {
        Some(Ok(session)) => {
            offered.set_value(Some(session));
            if untrack(|| table.is_under_way()) { asking.set(true) } else { accept() }
        }
        Some(Err(why)) => toast(&format!("This link cannot be played: {why}.")),
        None => {}
    };
    follow();
    window_event_listener(ev::hashchange, move |_| follow());
    view! {
        <Confirm
            open=asking
            title="Play on from the link's position?"
            text="This replaces the game in progress."
            action="Play on"
            on_confirm=accept
        />
    }
}

fn take_from_address() -> Option<Result<Session, String>> {
    page::fragment("moves").or_else(|| page::fragment("board"))?;
    let game = link::game();
    // A reload must go on with the game, not start it again.
    page::replace_url("/play");
    Some(game.and_then(|game| {
        let you = game.turn().ok_or("its game is over")?;
        let computer = ComputerSide { color: !you, level: Setup::last_used().level };
        Ok(Session::going_on_from(&game, Some(computer)))
    }))
}
