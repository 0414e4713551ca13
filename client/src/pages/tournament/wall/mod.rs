//! `/t/{id}/wall`: the page for a projector. Nobody touches it, so what does not fit takes turns.

mod boards;
mod layout;
mod name;

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::{Link, Standing, TournamentStatus};

use super::connection::{self, Feed, Live};
use super::model::{progress, words};
use super::next_round::StartRound;
use super::podium::Podium;
use crate::api::{self, Load};
use crate::browser::{scope, wake_lock};
use crate::language::LanguagePicker;
use crate::lobby::{self, Opponent};
use crate::page;
use crate::text::tournament as text;
use crate::ui::{Icon, IconButton, QrPicture, icons, toast};

const TURN: Duration = Duration::from_secs(10);
const MOST_LINES: usize = 22;
const MOST_NAMES: usize = 64;
const FULL_SCREEN: &str = "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5";

pub fn page(id: &str) -> AnyView {
    connection::page(id, Feed::WithBoards, show)
}

fn show(live: Live) -> AnyView {
    let name = live.memo(|tournament| tournament.name.clone());
    scope::effect(move || page::set_title(&text::wall_title(name.get())));
    wake_lock::hold_while(|| true);
    // An organiser who plays too must not have their board put on the projector.
    let is_official = live.is_official();
    lobby::follow_opponent(Signal::derive(move || {
        if is_official.get() { Opponent::Audience } else { Opponent::Nobody }
    }));
    let turn = RwSignal::new(0);
    scope::every(TURN, move || *turn.write() += 1);
    let link = Load::new(move || {
        let id = live.id();
        async move { api::tournament::link(&id).await }
    });
    let status = live.memo(|tournament| tournament.status);
    let content = move || {
        let status = status.get();
        untrack(|| match status {
            TournamentStatus::Waiting => (invitation(live, link), names(live, turn)).into_any(),
            TournamentStatus::CalledOff => {
                view! { <p class="over">{text::called_off()}</p> }.into_any()
            }
            TournamentStatus::Finished => {
                (view! { <Podium live /> }, standings(live, turn, None)).into_any()
            }
            _ => (boards::draw(live, turn), standings(live, turn, Some(link))).into_any(),
        })
    };
    view! { <div class="wall">{header(live, name)} {content}</div> }.into_any()
}

fn header(live: Live, name: Memo<String>) -> AnyView {
    let countdown = live.countdown();
    let next_round = live.memo(progress::next_round);
    let is_official = live.is_official();
    let state = move || {
        let tournament = live.tournament.read();
        match countdown.get() {
            Some(seconds) => progress::waiting_for(&tournament, Some(seconds)),
            None if tournament.status == TournamentStatus::Waiting => words::terms(&tournament),
            None => words::stage(&tournament),
        }
    };
    let tell = |why: String| {
        if !why.is_empty() {
            toast(&why);
        }
    };
    let start = move || {
        let number = next_round.get().filter(|_| is_official.get())?;
        Some(view! { <StartRound live number on_refusal=tell /> })
    };
    let toggle_full_screen =
        || match (document().fullscreen_element(), document().document_element()) {
            (None, Some(page)) => _ = page.request_fullscreen(),
            _ => document().exit_fullscreen(),
        };
    view! {
        <header>
            <h1>
                <bdi>{name}</bdi>
            </h1>
            <p>{state}</p>
            <div class="row">
                {start} <LanguagePicker /> <span hidden=!document().fullscreen_enabled()>
                    <IconButton
                        icon=FULL_SCREEN
                        label=text::full_screen()
                        on_press=toggle_full_screen
                    />
                </span>
                <a
                    class="icon-button"
                    href=format!("/t/{}", live.id())
                    aria-label=text::leave_wall()
                    title=text::leave_wall()
                >
                    <Icon icon=icons::CLOSE />
                </a>
            </div>
        </header>
    }
    .into_any()
}

fn invitation(live: Live, link: Load<Link>) -> AnyView {
    let address = move || match link.get()? {
        Ok(link) => {
            Some(link.url.split_once("://").map_or(&*link.url, |(_, rest)| rest).to_owned())
        }
        Err(failure) => Some(failure.message),
    };
    let heading = live.memo(|tournament| match tournament.entry_open {
        true => text::scan_to_join(),
        false => text::scan_to_follow(),
    });
    view! {
        <section class="wall-invitation">
            <h2>{heading}</h2>
            <QrPicture link />
            <p>{address}</p>
        </section>
    }
    .into_any()
}

fn names(live: Live, turn: RwSignal<usize>) -> AnyView {
    let all = live.memo(|it| progress::active(it).map(|it| it.name.clone()).collect::<Vec<_>>());
    let shown = Memo::new(move |_| layout::in_turn(&all.read(), MOST_NAMES, turn.get()).to_vec());
    let item = |name| {
        view! {
            <li>
                <bdi>{name}</bdi>
            </li>
        }
    };
    view! {
        <section class="wall-names" style=("--count", move || shown.read().len().to_string())>
            <h2>{move || text::player_count(all.read().len())}</h2>
            <ul>{move || shown.get().into_iter().map(item).collect_view()}</ul>
        </section>
    }
    .into_any()
}

/// With `link`, latecomers have a code to scan while the entry is open.
fn standings(live: Live, turn: RwSignal<usize>, link: Option<Load<Link>>) -> AnyView {
    let all = live.memo(|tournament| tournament.standings.clone());
    let shown = Memo::new(move |_| layout::in_turn(&all.read(), MOST_LINES, turn.get()).to_vec());
    let is_closed = live.memo(|tournament| !tournament.entry_open);
    let line = |line: Standing| {
        view! {
            <li>
                <span class="muted">{line.place}</span>
                {name::fitted(&line.name)}
                <strong>{words::points(line.points)}</strong>
            </li>
        }
    };
    let code = link.map(|link| {
        view! {
            <div class="late-entry" hidden=is_closed>
                <QrPicture link />
                <p>{text::scan_to_join()}</p>
            </div>
        }
    });
    let lines = move || layout::in_turn(&all.read(), MOST_LINES, 0).len().to_string();
    view! {
        <section class="wall-standings">
            <h2>
                {text::standings()}
                <small>{move || layout::turn_mark(all.read().len(), MOST_LINES, turn.get())}</small>
            </h2>
            <ul style=(
                "--lines",
                lines,
            )>{move || shown.get().into_iter().map(line).collect_view()}</ul>
            {code}
        </section>
    }
    .into_any()
}
