//! The most pressing item, in the header, where it moves and covers nothing. A tap lists them all.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::{
    Challenge, ErrorCode, Opponent as Seated, Player, RoomOptions, Seek,
};

use super::items::{self, Item};
use super::{OPPONENT, Opponent, STATE, actions, edit_inbox, entering, is_in_live_game, running};
use crate::api::{self, Load, Reply};
use crate::browser::{focus, scope, time};
use crate::game::menu::LAST_USED;
use crate::people::{self, PlayerMenu, PlayerName};
use crate::push::PushSwitch;
use crate::text::{app, home, lobby as text, room};
use crate::ui::{Dialog, Each, Icon, SLOT, icons, settling, toast, with_views};
use crate::{identity, lists, page};

const OFFER_COMPUTER_AFTER_MS: f64 = 15_000.0;

#[derive(Clone, Copy)]
struct Tray {
    /// Whether a request is out. A second press then sends no other.
    is_busy: StoredValue<bool>,
    offers_computer: Memo<bool>,
    is_in_live_game: Memo<bool>,
}

pub fn draw() -> AnyView {
    let items = Memo::new(|_| {
        let player = identity::id().unwrap_or_default();
        items::list(&STATE.read(), running::elsewhere(), &player, people::is_blocked)
    });
    let first = Memo::new(move |_| items.read().first().cloned());
    let tray = Tray {
        is_busy: StoredValue::new(false),
        offers_computer: offers_computer(),
        is_in_live_game: Memo::new(|_| is_in_live_game()),
    };
    let open = RwSignal::new(false);
    scope::effect(move || {
        page::address();
        open.set(false);
    });
    let is_settling = RwSignal::new(true);
    scope::after(crate::ui::SETTLES_IN, move || is_settling.set(false));
    let has_changed = settling(move || {
        _ = first.read();
        _ = tray.offers_computer.read();
        _ = tray.is_in_live_game.read();
    });
    let is_cut_off = lists::are_cut_off();
    let more = move || {
        let count = items.read().len().checked_sub(1).filter(|&count| count > 0)?;
        Some(view! { <span class="more">{text::more(count)}</span> })
    };
    let banner = move |item: Item| {
        let shown = item.clone();
        let terms = move || {
            if is_cut_off.get() { room::reconnecting().into_any() } else { terms(&shown) }
        };
        view! {
            <div
                class="banner"
                class:pressing=item.is_pressing()
                class:settling=move || is_settling.get() || has_changed.get()
            >
                <button class="summary" aria-haspopup="dialog" on:click=move |_| open.set(true)>
                    <strong>{headline(&item, Name::Plain)}</strong>
                    <span class="terms">{more} <span>{terms}</span></span>
                </button>
                {tray.answers(&item)}
            </div>
        }
    };
    let banner = move || {
        focus::step_out_of(".banner button");
        first.get().map(banner)
    };
    let list = move || {
        let has_moved = settling(move || drop(items.read()));
        view! {
            <div class="tray-items" class:settling=has_moved>
                <Each
                    each=move || items.get()
                    key=|item| format!("{}{}", item.headline(SLOT[0]), key(item))
                    children=move |item| tray.row(&item)
                />
            </div>
            <PushSwitch />
        }
    };
    view! {
        <section aria-label=text::tray() tabindex="-1">
            {banner}
        </section>
        <Dialog open title=text::tray()>
            {untrack(list)}
        </Dialog>
    }
    .into_any()
}

/// The banner is a button, which can have no link inside it.
#[derive(Clone, Copy, PartialEq)]
enum Name {
    Plain,
    Linked,
}

fn headline(item: &Item, name: Name) -> AnyView {
    with_name(&item.headline(SLOT[0]), item.other().cloned(), name)
}

fn with_name(sentence: &str, player: Option<Player>, name: Name) -> AnyView {
    let no_link = name == Name::Plain;
    let name = player.map(|player| view! { <PlayerName player no_link /> }.into_any());
    with_views(sentence, Vec::from_iter(name))
}

fn terms(item: &Item) -> AnyView {
    let Some(room) = item.room().cloned() else { return item.terms().into_any() };
    // The server tells of a game by its room alone.
    let opponent = Load::new(move || {
        let room = room.clone();
        async move {
            let state = api::room(&room).await?;
            let you = untrack(identity::id).and_then(|id| state.seat_of(&id));
            Ok(you.and_then(|you| state.seats[!you].as_ref()?.player()))
        }
    });
    let versus =
        move || Some(with_name(&text::versus(SLOT[0]), Some(opponent.value()??), Name::Plain));
    view! { <span class="versus">{versus}</span> }.into_any()
}

fn key(item: &Item) -> &str {
    match item {
        Item::Running(room) => room,
        Item::Started(started) => &started.room,
        Item::Incoming(it) | Item::Declined(it) | Item::Sent(it) => &it.id,
        Item::Seek(seek) => &seek.id,
        Item::Lapsed(_) => "",
    }
}

/// True once a live seek has waited for a while, unless the player has found something to play.
fn offers_computer() -> Memo<bool> {
    let may_offer =
        Memo::new(|_| OPPONENT.get() == Opponent::Nobody && super::live_seek().is_some());
    let now = time::ticking(Duration::from_secs(1), may_offer.into());
    Memo::new(move |_| {
        may_offer.get() && now.get() - STATE.read().seeking_since >= OFFER_COMPUTER_AFTER_MS
    })
}

impl Tray {
    fn row(self, item: &Item) -> AnyView {
        let menu = item.other().cloned().map(|player| view! { <PlayerMenu player /> });
        let is_live = matches!(item, Item::Incoming(it) if it.days_per_move.is_none());
        view! {
            <div class="tray-item">
                <p class="row">
                    <strong>{headline(item, Name::Linked)}</strong>
                    <span class="hint">{item.rating()}</span>
                    {menu}
                </p>
                <p class="hint">{terms(item)}</p>
                <p class="hint" hidden=move || !(is_live && self.is_in_live_game.get())>
                    {text::accept_later()}
                </p>
                <div class="buttons">{self.answers(item)}</div>
            </div>
        }
        .into_any()
    }

    fn answers(self, item: &Item) -> AnyView {
        let no = |label, press| answer("button compact no", icons::CLOSE, label, press);
        let yes = |icon, label, press| answer("button compact yes", icon, label, press);
        match item.clone() {
            Item::Running(room) => {
                yes(icons::FORWARD, text::go_to_game(), Box::new(move || entering::enter(&room)))
            }
            Item::Started(started) => {
                let room = started.room.clone();
                (
                    yes(
                        icons::FORWARD,
                        text::go_to_game(),
                        Box::new(move || entering::enter(&room)),
                    ),
                    no(home::dismiss(), Box::new(move || entering::note_seen(&started.room))),
                )
                    .into_any()
            }
            Item::Incoming(Challenge { id, days_per_move, .. }) => {
                let declined = id.clone();
                let is_slow = days_per_move.is_some();
                let offer = move || {
                    let id = id.clone();
                    let press = Box::new(move || self.send(accept(id.clone(), is_slow)));
                    (is_slow || !self.is_in_live_game.get())
                        .then(|| yes(icons::CHECK, room::accept(), press))
                };
                (offer, no(room::decline(), Box::new(move || self.send(decline(declined.clone())))))
                    .into_any()
            }
            Item::Seek(seek) => {
                let cancelled = seek.clone();
                let offer = move || {
                    let seek = seek.clone();
                    (seek.days_per_move.is_none() && self.offers_computer.get()).then(|| {
                        let play = Box::new(move || self.send(play_computer(seek.clone())));
                        answer(
                            "button compact yes offer",
                            icons::COMPUTER,
                            text::play_computer(),
                            play,
                        )
                    })
                };
                (offer, no(app::cancel(), Box::new(move || actions::cancel_seek(&cancelled))))
                    .into_any()
            }
            Item::Lapsed(options) => (
                yes(
                    icons::REPEAT,
                    text::look_again(),
                    Box::new(move || self.send(actions::seek(options))),
                ),
                no(home::dismiss(), Box::new(|| STATE.write().lapsed = None)),
            )
                .into_any(),
            Item::Declined(Challenge { id, .. }) => {
                no(home::dismiss(), Box::new(move || self.send(withdraw(id.clone()))))
            }
            Item::Sent(Challenge { id, .. }) => {
                no(app::cancel(), Box::new(move || self.send(withdraw(id.clone()))))
            }
        }
    }

    /// The tray may go before the reply comes, since the inbox can be quicker.
    fn send(self, request: impl Future<Output = Reply<()>> + 'static) {
        if std::mem::replace(&mut *self.is_busy.write_value(), true) {
            return;
        }
        scope::spawn_lasting(async move {
            if let Err(failure) = request.await {
                toast(&failure.message);
            }
            self.is_busy.try_set_value(false);
        });
    }
}

/// A narrow header shows only the icon.
fn answer(
    class: &'static str,
    icon: &'static str,
    label: &'static str,
    press: Box<dyn Fn() + Send + Sync>,
) -> AnyView {
    view! {
        <button class=class title=label on:click=move |_| press()>
            <Icon icon />
            <span>{label}</span>
        </button>
    }
    .into_any()
}

/// A slow game can wait for the one on the page. The tray then tells of it.
async fn accept(id: String, is_slow: bool) -> Reply<()> {
    entering::note_request();
    let room = api::lobby::accept_challenge(&id).await?.id;
    if !(is_slow && OPPONENT.get_untracked().holds_the_page()) {
        entering::enter(&room);
    }
    put_away(&id, Ok(()))
}

async fn decline(id: String) -> Reply<()> {
    put_away(&id, api::lobby::decline_challenge(&id).await)
}

async fn withdraw(id: String) -> Reply<()> {
    put_away(&id, api::lobby::withdraw_challenge(&id).await)
}

/// A challenge that has gone already needs no more.
fn put_away(id: &str, reply: Reply<()>) -> Reply<()> {
    match reply {
        Err(failure) if failure.code != ErrorCode::NotFound => Err(failure),
        _ => {
            edit_inbox(&|inbox| inbox.challenges.retain(|challenge| challenge.id != id));
            Ok(())
        }
    }
}

/// Without a clock, so that leaving it for the person who comes loses nothing.
async fn play_computer(seek: Seek) -> Reply<()> {
    let last = LAST_USED.load().unwrap_or_default();
    let mut options = RoomOptions::default();
    options.variant = seek.variant;
    options.opponent = Seated::Computer;
    options.level = last.level;
    options.public = last.public;
    let room = api::create_room(&options).await?;
    // That person may have come meanwhile.
    if untrack(super::live_seek).is_some() {
        page::go_to(&format!("/r/{}", room.id));
    }
    Ok(())
}
