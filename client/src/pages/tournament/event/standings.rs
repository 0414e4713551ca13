//! The standings, which before the first round are the list of players.

use leptos::prelude::*;
use outflank_shared::protocol::{Entrant, Standing, Tournament};

use super::Live;
use super::entrant::EntrantDialog;
use crate::pages::tournament::model::words;
use crate::people::PlayerName;
use crate::text::tournament as text;
use crate::ui::{Icon, each_changing, icons};

#[derive(Clone, PartialEq)]
struct Line {
    standing: Standing,
    entrant: Entrant,
}

fn lines(tournament: &Tournament) -> Vec<Line> {
    let line = |standing: &Standing| {
        let entrant = tournament.entrant(&standing.player)?.clone();
        Some(Line { standing: standing.clone(), entrant })
    };
    tournament.standings.iter().filter_map(line).collect()
}

pub fn draw(live: Live) -> AnyView {
    let lines = live.memo(lines);
    let own = live.own_entrant();
    let is_official = live.is_official();
    let is_unplayed = live.memo(|tournament| tournament.rounds.is_empty());
    let dialog = EntrantDialog::new(live);
    let row = move |line: Memo<Line>| {
        let entrant = Memo::new(move |_| line.read().entrant.clone());
        let label = move || text::edit_player(&entrant.read().name);
        view! {
            <tr class:you=move || own.read().as_ref() == Some(&entrant.read().id)>
                <td class="place" hidden=is_unplayed>
                    {move || line.read().standing.place}
                </td>
                <th scope="row">{move || name(entrant.get(), is_official.get())}</th>
                <td hidden=is_unplayed>
                    <strong>{move || words::points(line.read().standing.points)}</strong>
                </td>
                <td class="muted" hidden=is_unplayed>
                    {move || line.read().standing.brightwell}
                </td>
                <td class="muted" hidden=is_unplayed>
                    {move || line.read().standing.discs}
                </td>
                <td class="edit" hidden=move || !is_official.get()>
                    <button
                        class="icon-button"
                        aria-label=label
                        title=label
                        on:click=move |_| dialog.show(&entrant.get_untracked().id)
                    >
                        <Icon icon=icons::PENCIL />
                    </button>
                </td>
            </tr>
        }
        .into_any()
    };
    view! {
        <h2 class="print-only">{text::standings()}</h2>
        <p class="nobody muted" hidden=move || !lines.read().is_empty()>
            {text::no_players()}
        </p>
        <table class="figures standings" hidden=move || lines.read().is_empty()>
            <thead>
                <tr>
                    <th scope="col" class="place" hidden=is_unplayed>
                        <abbr title=text::place()>"#"</abbr>
                    </th>
                    <th scope="col" class="subject">
                        {move || text::player_count(lines.read().len())}
                    </th>
                    <th scope="col" hidden=is_unplayed>
                        {text::points()}
                    </th>
                    <th scope="col" hidden=is_unplayed>
                        <abbr title=text::quotient()>{text::quotient_short()}</abbr>
                    </th>
                    <th scope="col" hidden=is_unplayed>
                        {text::discs()}
                    </th>
                    <td class="edit" hidden=move || !is_official.get()></td>
                </tr>
            </thead>
            <tbody>{each_changing(lines, |line| &line.entrant.id, Callback::new(row))}</tbody>
        </table>
        {dialog.draw()}
    }
    .into_any()
}

/// Nearly everyone is a guest here, so it is an account that stands out: it leads to its profile.
fn name(entrant: Entrant, is_for_official: bool) -> AnyView {
    let mark = match entrant.withdrawn {
        Some(why) => Some(words::withdrawal(why)),
        None => (is_for_official && entrant.player.is_none()).then(text::mark_no_device),
    };
    let name = match entrant.player.filter(|player| player.account) {
        Some(mut player) => {
            player.name = entrant.name;
            view! { <PlayerName player /> }.into_any()
        }
        None => view! { <bdi>{entrant.name}</bdi> }.into_any(),
    };
    let mark = mark.map(|mark| {
        view! {
            " "
            <span class="name-mark">{mark}</span>
        }
    });
    (name, mark).into_any()
}
