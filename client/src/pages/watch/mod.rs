//! `/watch`: the best public game, and then the next.

mod channel;

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::Status;

use self::channel::{Channel, Progress};
use super::room::{self, Room, Screen};
use crate::browser::time;
use crate::page::{self, Loading, Notice};
use crate::text::watch as text;
use crate::{identity, lists};

pub fn page() -> AnyView {
    let first = page::query().get("room").and_then(room::room_id);
    page::replace_url("/watch");
    page::set_title(text::title());
    let channel = RwSignal::new(Channel::showing(first, time::now()));
    let listed = lists::live_rooms_afresh();
    let is_cut_off = lists::are_cut_off();
    let now = time::ticking(Duration::from_secs(1), Signal::stored(true));
    // Knowing the viewer keeps their own games off the channel.
    let is_informed = move || identity::is_known() && listed.read().is_some();
    Effect::new(move || {
        let now = now.get();
        if let Some(listed) = &*listed.read()
            && identity::is_known()
        {
            channel.write().tune(listed, identity::id().as_deref(), now);
        }
    });

    let shown = Memo::new(move |_| channel.read().room.clone());
    let content = move || match shown.get() {
        Some(id) => untrack(|| on_air(id, channel)),
        None if is_informed() || is_cut_off.get() => {
            view! { <Notice title=text::nothing() explanation=text::nothing_explanation() /> }
                .into_any()
        }
        None => Loading().into_any(),
    };
    content.into_any()
}

fn on_air(id: String, channel: RwSignal<Channel>) -> AnyView {
    let room = Room::open(id);
    let progress = room.memo(|model| match model.screen() {
        Screen::Loading => None,
        Screen::Table if model.state.status == Status::Playing => {
            Some(Progress::At(model.state.turn_id))
        }
        _ => Some(Progress::Over),
    });
    Effect::new(move || {
        if let Some(progress) = progress.get() {
            channel.write().saw(progress, time::now());
        }
    });
    let note =
        move || if progress.get() == Some(Progress::Over) { text::over() } else { text::live() };
    view! {
        <div class="watching">
            <p class="hint on-air">
                <span role="status">{note}</span>
                <a href=format!("/r/{}", room.id())>{text::stay()}</a>
            </p>
            {room::show(room)}
        </div>
    }
    .into_any()
}
