//! The usual clocks. One tap looks for a game, and another stops looking.

use leptos::prelude::*;
use outflank_shared::Variant;
use outflank_shared::protocol::SeekOptions;

use super::custom_seek;
use crate::browser::{scope, storage::Slot};
use crate::game::{Time, words};
use crate::text::{game, lobby as text};
use crate::ui::{Dialog, Switch, toast};
use crate::{identity, lobby};

pub static RATED: Slot<bool> = Slot::new("seek-rated", 1);

const USUAL: [Time; 5] =
    [Time::new(1, 0), Time::new(3, 2), Time::new(5, 0), Time::new(10, 5), Time::new(15, 0)];

/// Whether the viewer has the choice of a rated game. Tracked.
pub fn may_rate() -> bool {
    identity::current().as_ref().is_some_and(lobby::may_play_rated)
}

/// Tracked.
pub fn is_bot() -> bool {
    identity::current().is_some_and(|player| player.bot)
}

#[component]
pub fn Clocks() -> impl IntoView {
    let rated = RATED.signal();
    let choosing = RwSignal::new(false);
    let seek_is_rated = Memo::new(|_| lobby::live_seek().filter(|_| may_rate()).map(|it| it.rated));
    // The switch says what an open seek is. Without one it follows the custom menu's.
    let settle_switch = move || {
        let on = seek_is_rated.get().or(RATED.load()).unwrap_or_default();
        if on != untrack(|| rated.get()) || on != RATED.load().unwrap_or_default() {
            rated.set(on);
        }
    };
    scope::effect(move || {
        if !choosing.get() {
            settle_switch();
        }
    });
    // The clock whose request is out.
    let asked = RwSignal::new(None);
    let look = move |mut options: SeekOptions| {
        options.rated = rated.get() && may_rate();
        asked.set(Some(options.clock.map(Time::of).unwrap_or_default()));
        scope::spawn_lasting(async move {
            if let Err(failure) = lobby::seek(options).await {
                toast(&failure.message);
                if !asked.is_disposed() {
                    settle_switch();
                }
            }
            asked.try_set(None);
        });
    };
    let sought = Memo::new(|_| {
        let seek = lobby::live_seek().filter(|seek| seek.variant == Variant::default())?;
        seek.clock.map(Time::of)
    });
    let clock = move |time: Time| {
        let name = words::time_control(time.clock());
        let press = move |_| match lobby::live_seek() {
            _ if asked.get().is_some() => {}
            Some(seek) if sought.get() == Some(time) => lobby::cancel_seek(&seek),
            _ => {
                let mut options = SeekOptions::default();
                options.clock = time.clock();
                look(options);
            }
        };
        view! {
            <button
                class="button"
                aria-label=text::seek_clock(&name)
                aria-pressed=move || (asked.get().or(sought.get()) == Some(time)).to_string()
                on:click=press
            >
                {name.clone()}
            </button>
        }
    };
    // A seek that is open follows the switch, which would otherwise say what is not so.
    let set_rated = move |on| {
        rated.set(on);
        if let Some(seek) = lobby::live_seek() {
            look(lobby::options_of(&seek));
        }
    };
    view! {
        <div class="clocks" role="group" aria-labelledby="play-anyone" hidden=is_bot>
            <h2 id="play-anyone">{text::play_anyone()}</h2>
            <div hidden=|| !may_rate()>
                <Switch label=game::rated() on=rated on_change=set_rated />
            </div>
            <div class="buttons">
                {USUAL.into_iter().map(clock).collect_view()}
                <button class="button custom" on:click=move |_| choosing.set(true)>
                    {text::custom()}
                </button>
            </div>
        </div>
        <Dialog open=choosing title=text::custom_title()>
            {custom_seek::draw(choosing)}
        </Dialog>
    }
}
