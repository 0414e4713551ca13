//! A player's games, filtered and paged. The filters are in the address, so Back keeps them.

use std::cell::RefCell;

use leptos::prelude::*;
use outflank_shared::protocol::{ArchivedGame, GameList, Profile, RatingKind};

use super::filters::{Filter, FilterOption, Filters};
use super::summary::Summary;
use crate::api::{self, Load, Reply};
use crate::board::Board;
use crate::browser::{scope, time};
use crate::game::past;
use crate::outbox;
use crate::page::{self, Fields};
use crate::pages::account::kinds;
use crate::people::PlayerName;
use crate::text::{app, profile as text};

const PAGE_SIZE: &str = "20";

thread_local! {
    /// The address of the last list that was made longer, and how many games it then had. Back
    /// loads as many again, so that it can return to where the page was scrolled.
    static LENGTHENED: RefCell<(String, usize)> = const { RefCell::new((String::new(), 0)) };
}

pub fn list(profile: &Profile, is_own: bool, kind: Signal<Option<RatingKind>>) -> AnyView {
    let without_games = without_games(profile, is_own);
    let first = Filters::new(profile, &page::query());
    let filters = RwSignal::new(first.clone());
    let selects = first.0.into_iter().enumerate().map(|(index, filter)| {
        select(filter, move |value| filters.write().0[index].choose(&value))
    });
    let player_id = profile.player.id.clone();
    let path = window().location().pathname().unwrap_or_default();
    let own_path = path.clone();
    scope::effect(move || {
        page::replace_url(&kinds::address(&own_path, filters.read().query(), kind.get()));
    });
    let results = move || {
        let query = filters.read().query();
        let address = format!("{path}?{query}");
        let nothing = if query == Fields::default() { without_games } else { text::no_match() };
        view! { <Results player_id=player_id.clone() query address nothing /> }.into_any()
    };
    view! {
        <section class="stack history">
            {is_own.then(outbox::waiting_list)} <h2>{text::games()}</h2>
            <div class="filters">{selects.collect_view()}</div> {results}
        </section>
    }
    .into_any()
}

/// What an empty list says. The totals count private games too, which others cannot list.
fn without_games(profile: &Profile, is_own: bool) -> &'static str {
    if is_own {
        return if untrack(outbox::waiting).is_empty() {
            text::no_games()
        } else {
            text::none_sent()
        };
    }
    let has_played = profile.against_people.games() > 0 || !profile.against_computer.is_empty();
    if has_played { text::no_public_games() } else { text::no_games() }
}

fn select(filter: Filter, choose: impl Fn(String) + 'static) -> impl IntoView {
    let Filter { label, options, chosen, .. } = filter;
    let option = |FilterOption { value, label }| {
        let selected = chosen.as_ref() == Some(&value);
        view! {
            <option value=value selected=selected>
                {label}
            </option>
        }
    };
    let options = options.into_iter().map(option).collect_view();
    view! {
        <label class="field">
            {label} <select on:change=move |event| choose(event_target_value(&event))>
                <option value="">{text::any()}</option>
                {options}
            </select>
        </label>
    }
}

/// The games for one choice of filters.
#[component]
fn Results(
    player_id: String,
    query: Fields,
    address: String,
    nothing: &'static str,
) -> impl IntoView {
    let wanted =
        LENGTHENED.with_borrow(|(last, length)| if *last == address { *length } else { 0 });
    let games = RwSignal::new(Vec::<ArchivedGame>::new());
    // Where the page that is being asked for begins, and where the one after it does.
    let before = RwSignal::new(None::<String>);
    let next = RwSignal::new(None::<String>);
    let asked_of = player_id.clone();
    let load = Load::new(move || fetch(asked_of.clone(), query.clone(), before.get()));
    Effect::new(move || {
        let Some(page) = load.value() else { return };
        games.write().extend(page.games);
        next.set(page.next.clone());
        let length = games.read_untracked().len();
        if before.read_untracked().is_some() {
            LENGTHENED.set((address.clone(), length));
        }
        if length < wanted && page.next.is_some() {
            before.set(page.next);
        }
    });
    let show_more = move |_| match load.get() {
        Some(Ok(page)) => before.set(page.next),
        Some(Err(_)) => load.retry(),
        None => {}
    };

    let has_failed = move || load.failure().is_some();
    let problem = move || load.failure().map(|failure| failure.message);
    let is_empty = move || {
        games.read().is_empty()
            && load.value().is_some_and(|page| page.games.is_empty() && page.next.is_none())
    };
    let is_complete = move || next.read().is_none() && !has_failed();
    let action = move || if has_failed() { app::try_again() } else { app::show_more() };
    let row = move |game: ArchivedGame| row(&game, &player_id);
    view! {
        <div class="card game-rows">
            <For each=move || games.get() key=|game| game.id.clone() children=row />
        </div>
        <p class="empty-list" hidden=move || !is_empty()>
            {nothing}
        </p>
        <p class="problem" role="alert">
            {problem}
        </p>
        <button class="button" hidden=is_complete on:click=show_more>
            {action}
        </button>
    }
}

async fn fetch(player_id: String, mut query: Fields, before: Option<String>) -> Reply<GameList> {
    query.add("limit", PAGE_SIZE);
    if let Some(before) = before {
        query.add("before", &before);
    }
    api::games_of(&player_id, &query).await
}

fn row(game: &ArchivedGame, player_id: &str) -> AnyView {
    let Summary { opponent, person, opponent_color, class, verdict, ending, terms } =
        Summary::of(game, player_id);
    let opponent = match person {
        Some(player) => view! { <PlayerName player no_link=true /> }.into_any(),
        None => view! { <bdi>{opponent}</bdi> }.into_any(),
    };
    let board =
        game.replay().ok().map(|played| view! { <Board position=*played.position() small=true /> });
    view! {
        <a href=format!("/g/{}", game.id)>
            <div class="thumbnail" aria-hidden="true">
                {board}
            </div>
            <span class="sides">
                <span class="row winner">
                    <span class=format!("chip {}", opponent_color.as_str())></span>
                    {opponent}
                </span>
                <span class="hint">{past::when(game.ended_at, time::now())}</span>
            </span>
            <span class="outcome">
                <strong class=class>{verdict}</strong>
                <span>{ending}</span>
            </span>
            <span class="hint terms">{terms}</span>
        </a>
    }
    .into_any()
}
