//! Who is waiting for a game. The list has a fixed height, so that nothing on the page moves.

use std::time::Duration;

use leptos::{ev, prelude::*};
use outflank_shared::protocol::Seek;

use super::clocks::{is_bot, may_rate};
use super::seek_rows::{self, REST_MS, Row};
use crate::browser::{media, scope, time};
use crate::game::{past, words};
use crate::people::{self, PlayerMenu, PlayerName};
use crate::text::{home, lobby as text};
use crate::ui::{Each, toast};
use crate::{identity, lists, lobby, page};

/// As many as the server sends.
const ALL_ROWS: usize = 20;

#[component]
pub fn Seeks() -> impl IntoView {
    let list = lists::seeks();
    let is_cut_off = lists::are_cut_off();
    let others = Memo::new(move |_| {
        let mut seeks = list.get().filter(|_| !is_cut_off.get() && !is_bot())?.seeks;
        let own = identity::id();
        seeks.retain(|seek| {
            own.as_ref() != Some(&seek.player.id) && !people::is_blocked(&seek.player.id)
        });
        Some(seeks)
    });
    let listed = move || others.read().as_ref().map_or(0, Vec::len);
    let usual_rows = RwSignal::new(rows_that_fit());
    scope::listen(ev::resize, move |_| usual_rows.set(rows_that_fit()));
    // How many seeks there were when all were asked for.
    let unfolded = RwSignal::new(None::<usize>);
    let count = Memo::new(move |_| unfolded.get().unwrap_or(0).max(usual_rows.get()).min(ALL_ROWS));

    let rows = RwSignal::new(Vec::new());
    let rested = Trigger::new();
    scope::effect(move || {
        scope::rerun_on(&rested);
        let rows = &mut *rows.write();
        seek_rows::arrange(
            rows,
            count.get(),
            others.read().as_deref().unwrap_or_default(),
            time::now(),
        );
        if rows.iter().any(|row| matches!(row, Row::Gone(..))) {
            scope::after(Duration::from_millis(u64::from(REST_MS) / 3), move || rested.notify());
        }
    });
    let note = move || match *others.read() {
        _ if rows.read().iter().any(|row| *row != Row::Free) => None,
        _ if is_bot() => Some(text::bots_do_not_seek()),
        _ if is_cut_off.get() => Some(text::seeks_cut_off()),
        None => None,
        Some(_) if lobby::live_seek().is_some() => Some(text::nobody_else_waits()),
        Some(_) => Some(text::nobody_waits()),
    };
    let has_more = move || listed() > count.get();
    let is_taking = StoredValue::new(false);
    let draw_row = move |at: usize| {
        let row = Memo::new(move |_| rows.read().get(at).cloned().unwrap_or_default());
        let content = move || match row.get() {
            Row::Free => None,
            Row::Open(seek) => Some(seek_row(seek, Some(is_taking))),
            Row::Gone(seek, _) => Some(seek_row(seek, None)),
        };
        view! { <div class="seek">{content}</div> }
    };
    view! {
        <section class="seeks" aria-labelledby="seeks">
            <h2 id="seeks">{text::waiting()}</h2>
            <button
                class="button quiet compact"
                hidden=move || !has_more() && unfolded.read().is_none()
                on:click=move |_| unfolded.set(has_more().then(listed))
            >
                {move || {
                    if has_more() {
                        text::show_all(listed())
                    } else {
                        text::show_fewer().to_owned()
                    }
                }}
            </button>
            <div class="card">
                <Each each=move || (0..count.get()).collect() key=|at| *at children=draw_row />
                {move || note().map(|note| view! { <p class="muted">{note}</p> })}
            </div>
        </section>
    }
}

fn rows_that_fit() -> usize {
    if media::matches("(min-width: 760px)") { 6 } else { 3 }
}

/// `is_taking` is `None` for a seek that has gone.
fn seek_row(seek: Seek, is_taking: Option<StoredValue<bool>>) -> AnyView {
    let terms = lobby::options_of(&seek);
    let Seek { id, player, rating, rated, .. } = seek;
    let take = move |_| {
        let Some(is_taking) = is_taking else { return };
        if rated && !may_rate() {
            toast(text::rated_needs_account());
            return page::go_to(&page::sign_in_url());
        }
        if std::mem::replace(&mut *is_taking.write_value(), true) {
            return;
        }
        let id = id.clone();
        scope::spawn_lasting(async move {
            if let Err(failure) = lobby::accept_seek(&id, terms).await {
                toast(&failure.message);
            }
            is_taking.try_set_value(false);
        });
    };
    view! {
        <button aria-disabled=is_taking.is_none().then_some("true") on:click=take>
            <span class="row">
                <PlayerName player=player.clone() no_link=true />
                <span class="hint">{rating.map(past::rating)}</span>
            </span>
            <span class="hint">{words::short_terms(terms)}</span>
            <strong>{is_taking.map(|_| home::play())}</strong>
        </button>
        <PlayerMenu player />
    }
    .into_any()
}
