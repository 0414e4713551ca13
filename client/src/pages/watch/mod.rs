//! `/watch`: the best public game, and then the next.

mod channel;

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::RoomState;

use self::channel::{Channel, Progress};
use super::room::{self, Room};
use crate::browser::{scope, time};
use crate::page::{self, Loading, Notice};
use crate::text::watch as text;
use crate::{identity, linked_rooms, lists};

pub fn page() -> AnyView {
    let first = page::query().get("room").and_then(room::room_id);
    page::replace_url("/watch");
    page::set_title(text::title());
    let channel = RwSignal::new(Channel::showing(first, time::now()));
    let listed = lists::live_rooms_afresh();
    let is_cut_off = lists::are_cut_off();
    let linked = linked_rooms::follow();
    let now = time::ticking(Duration::from_secs(1), Signal::stored(true));
    // Knowing the viewer keeps their own games off the channel.
    let is_informed =
        move || identity::is_known() && listed.read().is_some() && linked.read().is_some();
    scope::effect(move || {
        let now = now.get();
        if let Some(listed) = &*listed.read()
            && let Some(linked) = &*linked.read()
            && identity::is_known()
        {
            let viewer = identity::id();
            let is_own = |state: &RoomState| {
                let is_linked = linked.iter().any(|it| it.state.room == state.room);
                is_linked || viewer.as_ref().is_some_and(|id| state.side_of(id).is_some())
            };
            channel.write().tune(listed, is_own, now);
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
    let progress = room.memo(Progress::of);
    // A player needs the room's own address, which a reload keeps.
    scope::effect(move || {
        if room.you.get().is_some() {
            page::redirect(&format!("/r/{}", room.id()));
        }
    });
    scope::effect(move || {
        if let Some(progress) = progress.get() {
            channel.write().saw(progress, time::now());
        }
    });
    let note = move || match progress.get() {
        None => "",
        Some(Progress::At(_)) => text::live(),
        Some(Progress::Deserted(_)) => text::deserted(),
        Some(Progress::Joined) => text::joined(),
        Some(Progress::RematchPossible) => text::rematch_possible(),
        Some(Progress::RematchOffered) => text::rematch_offered(),
        Some(Progress::Over) => text::over(),
    };
    let is_live = move || matches!(progress.get(), Some(Progress::At(_)));
    view! {
        <div class="watching">
            <p class="hint on-air">
                <span role="status" class:is-live=is_live>
                    {note}
                </span>
                <a href=format!("/r/{}", room.id())>{text::stay()}</a>
            </p>
            {room::show(room)}
        </div>
    }
    .into_any()
}
