//! A player's games, filtered and paged. The filters are in the address, so Back keeps them.

use std::collections::BTreeMap;

use leptos::{prelude::*, task::spawn_local};
use crate::board::Board;
use crate::browser::http;
use crate::game::{past, words};
use crate::page;
use outflank_shared::protocol::{ArchivedGame, GameList, Profile};
use outflank_shared::{Color, Level};

use super::records::opponent_name;

const PAGE: usize = 20;

type Options = Vec<(String, String)>;

/// Each filter's label, its name in the query, and its options after "Any".
fn filters(profile: &Profile) -> [(&'static str, &'static str, Options); 6] {
    let fixed = |options: &[(&str, &str)]| -> Options {
        options.iter().map(|&(value, text)| (value.to_owned(), text.to_owned())).collect()
    };
    let mut opponents = fixed(&[("people", "People"), ("computer", "Computer")]);
    opponents
        .extend(Level::ALL.iter().map(|&level| (level.to_string(), opponent_name(Some(level)))));
    opponents
        .extend(profile.opponents.iter().map(|it| (it.player.id.clone(), it.player.name.clone())));
    [
        ("Result", "outcome", fixed(&[("win", "Won"), ("draw", "Drawn"), ("loss", "Lost")])),
        ("Opponent", "opponent", opponents),
        ("Colour", "color", fixed(&[("black", "Black"), ("white", "White")])),
        ("Board", "size", fixed(&[("6", "6×6"), ("8", "8×8"), ("10", "10×10")])),
        ("Goal", "goal", fixed(&[("most", "Most"), ("fewest", "Fewest")])),
        ("Kind", "rated", fixed(&[("true", "Rated"), ("false", "Casual")])),
    ]
}

pub fn list(profile: &Profile) -> AnyView {
    let chosen = RwSignal::new(BTreeMap::<&str, String>::new());
    let select = |(label, name, options): (&'static str, &'static str, Options)| {
        let first =
            page::query(name).filter(|asked| options.iter().any(|(value, _)| value == asked));
        chosen.write().insert(name, first.clone().unwrap_or_default());
        let option = |(value, text): (String, String)| {
            let selected = first.as_ref() == Some(&value);
            view! { <option value=value selected=selected>{text}</option> }
        };
        view! {
            <label class="field">
                {label}
                <select on:change=move |event| _ = chosen.write().insert(name, event_target_value(&event))>
                    <option value="">"Any"</option>
                    {options.into_iter().map(option).collect_view()}
                </select>
            </label>
        }
    };
    let selects = filters(profile).map(select);
    let player_id = profile.player.id.clone();
    let results = move || {
        let chosen = chosen.get().into_iter().filter(|(_, value)| !value.is_empty());
        let query =
            chosen.map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("&");
        let path = window().location().pathname().unwrap_or_default();
        page::replace_url(format!("{path}?{query}").trim_end_matches('?'));
        untrack(|| pages(player_id.clone(), query))
    };
    view! {
        <section class="stack history">
            <h2>"Games"</h2>
            <div class="filters">{selects}</div>
            {results}
        </section>
    }
    .into_any()
}

/// The games for one choice of filters. A late reply to an earlier choice finds its signals gone.
fn pages(player_id: String, query: String) -> AnyView {
    let nothing =
        if query.is_empty() { "No finished games yet." } else { "No game fits these filters." };
    let first = format!("/api/players/{player_id}/games?limit={PAGE}&{query}");
    let next = RwSignal::new(Some(first.clone()));
    let games = RwSignal::new(Vec::<ArchivedGame>::new());
    let (busy, problem) = (RwSignal::new(false), RwSignal::new(String::new()));
    let more = move || {
        let Some(url) = next.get_untracked().filter(|_| !busy.get_untracked()) else { return };
        let first = first.clone();
        busy.set(true);
        spawn_local(async move {
            let reply = http::get::<GameList>(&url).await.map(|list| {
                games.try_update(|games| games.extend(list.games));
                next.try_set(list.next.map(|before| format!("{first}&before={before}")));
            });
            problem.try_set(reply.err().map(|error| error.message).unwrap_or_default());
            busy.try_set(false);
        });
    };
    more();
    let is_empty = move || games.read().is_empty();
    let has_more = move || next.read().is_some() && !(is_empty() && busy.get());
    view! {
        <div class="card game-rows">
            <For each=move || games.get() key=|game| game.id.clone() children=move |game| row(&game, &player_id) />
        </div>
        <p class="empty-list" hidden=move || !is_empty() || next.read().is_some()>{nothing}</p>
        <p class="problem" role="alert">{problem}</p>
        <button class="button" hidden=move || !has_more() on:click=move |_| more()>
            {move || if problem.read().is_empty() { "Show more" } else { "Try again" }}
        </button>
    }
    .into_any()
}

fn row(game: &ArchivedGame, player_id: &str) -> AnyView {
    let own = game.color_of(player_id).unwrap_or(Color::Black);
    let other = &game.players[!own];
    let both_sides =
        other.computer.is_none() && (game.on_device || other.id.as_deref() == Some(player_id));
    let (class, verdict) = match game.result.winner {
        _ if both_sides => ("draw", words::verdict(&game.result, None)),
        None => ("draw", "Draw".to_owned()),
        Some(winner) if winner == own => ("win", "Won".to_owned()),
        Some(_) => ("loss", "Lost".to_owned()),
    };
    let opponent = match other.computer {
        Some(level) => opponent_name(Some(level)),
        None if both_sides && game.on_device => "Two players".to_owned(),
        None => other.name.clone(),
    };
    let change = game.players[own].rating.map(past::rating_change);
    let mut terms = words::variant(game.variant);
    for (applies, fact) in [
        (game.time_control.is_some(), words::time_control(game.time_control).as_str()),
        (game.rated, format!("Rated {}", change.unwrap_or_default()).as_str()),
        (game.on_device, "On a device"),
        (!game.public && !game.on_device, "Private"),
        (game.assisted, "Assisted"),
    ] {
        if applies {
            terms = format!("{terms} · {fact}");
        }
    }
    let board =
        game.replay().ok().map(|played| view! { <Board position=*played.position() small=true /> });
    view! {
        <a href=format!("/g/{}", game.id)>
            <div class="thumbnail" aria-hidden="true">{board}</div>
            <span class="sides">
                <span class="row winner"><span class=format!("chip {}", (!own).as_str())></span><bdi>{opponent}</bdi></span>
                <span class="hint">{past::when(game.ended_at)}</span>
            </span>
            <span class="outcome">
                <strong class=class>{verdict}</strong>
                <span>{words::ending(&game.result, (!both_sides).then_some(own))}</span>
            </span>
            <span class="hint terms">{terms}</span>
        </a>
    }
    .into_any()
}
