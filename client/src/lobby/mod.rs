//! Your own seeks, challenges and turns, which follow you from page to page, and the way into a game
//! that one of them has become.

mod actions;
mod entering;
mod items;
mod running;
mod tray;
mod wish;

use std::sync::{Arc, LazyLock};

pub use actions::{accept_seek, cancel_seek, seek};
pub use entering::{note_request, note_seen};
use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use outflank_shared::protocol::{Challenge, Inbox, Player, Seek};

pub use running::{note_room, rooms_arrived};
pub use wish::options_of;

use self::entering::Started;
use self::wish::{Verdict, Wish};
use crate::browser::storage::Slot;
use crate::browser::{scope, sound::Sound, time};
use crate::page::{self, Fetched, lazy_part};
use crate::text::lobby as text;
use crate::ui::{announce, toast};
use crate::{api, identity, owners, people};

/// The live seek as the server last had it. Tabs share it, so that none renews what another ended.
static WISH: Slot<Option<Wish>> = Slot::new("live-seek", 1);

static STATE: LazyLock<ArcRwSignal<State>> = LazyLock::new(Default::default);
static OPPONENT: LazyLock<ArcRwSignal<Opponent>> = LazyLock::new(Default::default);

#[derive(Default)]
struct State {
    /// `None` until it first arrives.
    inbox: Option<Inbox>,
    /// When this tab first saw the live seek.
    seeking_since: f64,
    /// A seek that ended with its socket, too long ago to be renewed unasked.
    lapsed: Option<Wish>,
    /// Games that have begun, and that this tab has not gone to.
    started: Vec<Started>,
    /// The room of the player's timed game against a person.
    running: Option<String>,
}

/// Whom the viewer is playing on the page that is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Opponent {
    #[default]
    Nobody,
    Computer,
    /// A clock that would run on: that of a game against the computer, or on a real board.
    Clock,
    /// A roomful of people, who see the page on a projector.
    Audience,
    /// Somebody who would be kept waiting.
    LivePerson,
}

impl Opponent {
    /// Whether leaving the page would cost something, so that only the player may choose to.
    fn holds_the_page(self) -> bool {
        matches!(self, Self::Clock | Self::Audience | Self::LivePerson)
    }
}

/// Whether the player has a live game against a person, on this page or another. Tracked.
fn is_in_live_game() -> bool {
    OPPONENT.get() == Opponent::LivePerson || STATE.read().running.is_some()
}

/// Makes news heard, unless the player is thinking about a move against a person.
fn ring() {
    if !untrack(is_in_live_game) {
        Sound::Notice.play();
    }
}

pub fn may_play_rated(player: &Player) -> bool {
    player.account && !player.bot
}

fn live_seek_in(inbox: &Inbox) -> Option<&Seek> {
    inbox.seeks.iter().find(|seek| seek.days_per_move.is_none())
}

/// The player's seek for a live game. Tracked.
pub fn live_seek() -> Option<Seek> {
    live_seek_in(STATE.read().inbox.as_ref()?).cloned()
}

/// The rooms of the slow games in which the player is to move, the longest waiting first. Tracked.
pub fn turns() -> Vec<String> {
    STATE.read().inbox.as_ref().map(|inbox| inbox.turns.clone()).unwrap_or_default()
}

/// A page with a game says whom the viewer is playing, for as long as the calling component lives.
pub fn follow_opponent(opponent: Signal<Opponent>) {
    scope::effect(move || OPPONENT.set(opponent.get()));
    on_cleanup(|| OPPONENT.set(Opponent::Nobody));
}

/// For a player who has sat down with a person, and must not be given a second game.
pub fn stop_seeking() {
    forget_wish();
    STATE.write().lapsed = None;
    if let Some(seek) = untrack(live_seek) {
        edit_inbox(&|inbox| inbox.seeks.retain(|other| other.id != seek.id));
        scope::spawn_lasting(async move {
            match api::lobby::cancel_seek(&seek.id).await {
                Ok(()) => toast(text::stopped_for_game()),
                Err(failure) if failure.is_temporary() => {
                    toast(&failure.message);
                    edit_inbox(&|inbox| inbox.seeks.push(seek.clone()));
                }
                // It has gone already, perhaps into this very game.
                Err(_) => {}
            }
        });
    }
}

/// Shows at once what the server's next list will.
fn edit_inbox(edit: &dyn Fn(&mut Inbox)) {
    if let Some(inbox) = &mut STATE.write().inbox {
        edit(inbox);
    }
}

fn forget_wish() {
    if WISH.load().flatten().is_some() {
        WISH.keep(&None);
    }
}

// What the socket brings

/// On a socket that `is_new`, a seek that is missing has ended with the socket before.
pub fn inbox_arrived(inbox: Inbox, is_new: bool) {
    let Some(player) = identity::id() else { return };
    let now = time::now();
    let live = live_seek_in(&inbox).cloned();
    let before = STATE.read().inbox.clone();
    call_out(before.as_ref(), &inbox, &player);
    let earlier_id = before.as_ref().and_then(live_seek_in).map(|seek| &seek.id);
    if live.as_ref().map(|seek| &seek.id) != earlier_id {
        STATE.write().seeking_since = now;
    }
    STATE.write().inbox = Some(inbox);
    if let Some(seek) = live {
        STATE.write().lapsed = None;
        return WISH.keep(&Some(Wish::of(&seek, now)));
    }
    let wish = WISH.load().flatten().filter(|_| is_new && !is_in_live_game());
    let verdict = wish.as_ref().map(|wish| wish.verdict(&owners::now(), now));
    if verdict == Some(Verdict::Renew) {
        // The wish stays until the seek is back, since this socket may not last either.
        return wish.into_iter().for_each(actions::renew);
    }
    // A tab that connects later must not take the seek for lost.
    forget_wish();
    if verdict == Some(Verdict::Tell) {
        STATE.write().lapsed = wish;
    }
}

/// Tells of a challenge or a refusal that is new.
fn call_out(before: Option<&Inbox>, now: &Inbox, player: &str) {
    let Some(before) = before else { return };
    let is_known = |challenge: &Challenge| {
        before
            .challenges
            .iter()
            .any(|old| old.id == challenge.id && old.declined == challenge.declined)
    };
    for challenge in now.challenges.iter().filter(|challenge| !is_known(challenge)) {
        if challenge.declined {
            announce(&text::declined(people::name_in_text(&challenge.to)));
        } else if challenge.to.id == player && !people::is_blocked(&challenge.from.id) {
            let news = text::challenges_you(people::name_in_text(&challenge.from));
            ring();
            announce(&news);
            page::alert_until_shown(&news);
        }
    }
}

/// The socket works, so a seek is still open.
pub fn socket_heard() {
    if let Some(seek) = live_seek()
        && WISH.load().flatten().is_some()
    {
        WISH.keep(&Some(Wish::of(&seek, time::now())));
    }
}

pub fn game_started(room: String, is_slow: bool) {
    if !is_slow {
        forget_wish();
        STATE.write().lapsed = None;
    }
    entering::game_started(Started { room, is_slow });
}

/// Follows the player, their other tabs and their games, for the whole application.
pub fn keep_current() {
    let player = Memo::new(|_| identity::id());
    scope::effect(move || {
        _ = player.read();
        STATE.set(State::default());
    });
    entering::follow_other_tabs();
    running::keep_current();
    let turn_count = Memo::new(|_| turns().len());
    scope::effect(move || page::set_turn_count(turn_count.get()));
    let must_not_seek = Memo::new(|_| is_in_live_game() && STATE.read().inbox.is_some());
    scope::effect(move || {
        if must_not_seek.get() {
            stop_seeking();
        }
    });
}

/// In the header: whatever waits, with its answers.
#[component]
pub fn Tray() -> impl IntoView {
    let has_items = Memo::new(|_| {
        let State { inbox, lapsed, started, .. } = &*STATE.read();
        let is_open = |inbox: &Inbox| !inbox.seeks.is_empty() || !inbox.challenges.is_empty();
        inbox.as_ref().is_some_and(is_open)
            || lapsed.is_some()
            || !started.is_empty()
            || running::elsewhere().is_some()
    });
    let tray = move || has_items.get().then(|| lazy_part(text::tray_missing(), tray_part));
    view! { <div id="tray">{tray}</div> }
}

#[wasm_split(lobby, wasm_split_path = leptos::wasm_split, fallible)]
pub fn tray_part() -> Fetched {
    Ok(Arc::new(tray::draw))
}
