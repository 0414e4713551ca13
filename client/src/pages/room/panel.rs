//! Under the board: where the game stands or how it ended, and whatever needs an answer.

use std::time::Duration;

use leptos::{html, prelude::*};
use web_sys::HtmlElement;

use super::model::Matter;
use super::{
    Room, RoomModel, buttons,
    controls::Controls,
    ending::{ChallengePlayers, Ending},
    other_games,
};
use crate::browser::{focus, keys, scope, sound::Sound, time};
use crate::game::Stepper;
use crate::text::room as text;
use crate::ui::{announce, settling, toast};
use crate::{identity, people};

#[component]
pub fn StatusPanel(room: Room, stepper: Stepper) -> impl IntoView {
    let is_counting =
        room.memo(|model| model.state.abort_in_ms.or(model.presence.claim_in_ms).is_some());
    let now = time::ticking(Duration::from_millis(250), is_counting.into());
    let matter = Memo::new(move |_| room.model.read().matter(now.get()));
    let result = room.memo(RoomModel::result);
    let panel = NodeRef::new();
    call_out(room, matter, panel);

    let next_game = other_games::next_game(room);
    let challengeable = Memo::new(move |_| {
        let mut players = room.model.read().challengeable();
        players.retain(|player| !people::is_blocked(&player.id) && !identity::is_banned());
        players
    });
    let settling = settling(move || {
        _ = matter.read();
        _ = result.read();
        _ = challengeable.read();
    });
    let content = move || {
        buttons::release_focus();
        match result.get() {
            Some(result) => {
                view! { <Ending room result matter challengeable next_game /> }.into_any()
            }
            None => view! { <Controls room stepper matter now next_game /> }.into_any(),
        }
    };
    view! {
        <div class="status-panel room-panel" class:settling=settling tabindex="-1" node_ref=panel>
            {content}
        </div>
        <ChallengePlayers room players=challengeable />
    }
}

/// Makes a new question heard, and seen by somebody who has scrolled away from it.
fn call_out(room: Room, matter: Memo<Matter>, panel: NodeRef<html::Div>) {
    scope::effect(move || {
        let matter = matter.get();
        if matter.is_a_question() {
            Sound::Notice.play();
            let headline = room.model.read_untracked().headline(&matter);
            match panel.get_untracked().filter(|panel| !is_in_view(panel)) {
                Some(panel) => {
                    toast(&headline);
                    if !keys::is_typing() {
                        focus::reveal(&panel);
                    }
                }
                None => announce(&headline),
            }
        } else if matter == Matter::OpponentAway {
            announce(text::game_waits());
        }
    });
}

fn is_in_view(element: &HtmlElement) -> bool {
    let window_height = document().document_element().map_or(0, |root| root.client_height());
    let bounds = element.get_bounding_client_rect();
    bounds.top().round() >= 0.0 && bounds.bottom().round() <= window_height.into()
}
