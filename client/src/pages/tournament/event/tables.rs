//! The choice of table, the cross-table and the list of changes.

use leptos::prelude::*;
use outflank_shared::protocol::{Change, TournamentStatus};

use super::{Live, pairings, standings};
use crate::browser::time;
use crate::game::{past, words};
use crate::page;
use crate::pages::tournament::model::changes;
use crate::pages::tournament::model::cross_table::{self, Cell, Row};
use crate::people::translated_name;
use crate::text::tournament as text;
use crate::ui::Choice;

#[derive(Clone, Copy, PartialEq)]
enum Table {
    Standings,
    Pairings,
    Cross,
    Changes,
}

/// As the address has them.
const NAMES: [(Table, &str); 4] = [
    (Table::Standings, "standings"),
    (Table::Pairings, "pairings"),
    (Table::Cross, "cross-table"),
    (Table::Changes, "changes"),
];

#[component]
pub fn Tables(live: Live) -> impl IntoView {
    let in_address = NAMES.into_iter().find(|(_, name)| page::query().get("show") == Some(name));
    let chosen = RwSignal::new(in_address.map(|(table, _)| table));
    let is_official = live.is_official();
    let status = live.memo(|tournament| tournament.status);
    let is_unplayed =
        live.memo(|tournament| tournament.rounds.is_empty() && tournament.changes.is_empty());
    let shown = Memo::new(move |_| match chosen.get() {
        _ if is_unplayed.get() => Table::Standings,
        Some(table) => table,
        None if is_official.get() && status.get() == TournamentStatus::Playing => Table::Pairings,
        None => Table::Standings,
    });
    // So that Back from a game returns to the table that led there.
    let choose = move |table| {
        chosen.set(Some(table));
        if let Some((_, name)) = NAMES.iter().find(|(listed, _)| *listed == table) {
            page::replace_url(&format!("/t/{}?show={name}", live.id()));
        }
    };
    let options = vec![
        (Table::Standings, text::standings()),
        (Table::Pairings, text::pairings()),
        (Table::Cross, text::cross_table()),
        (Table::Changes, text::changes()),
    ];
    let drafts = page::kept_signal("typed discs", Default::default());
    let content = move || {
        let shown = shown.get();
        untrack(|| match shown {
            Table::Standings => standings::draw(live),
            Table::Pairings => pairings::draw(live, drafts),
            Table::Cross => cross(live),
            Table::Changes => change_list(live),
        })
    };
    view! {
        <div class="table-choice" hidden=is_unplayed>
            <Choice label=text::show() options value=shown on_change=choose />
        </div>
        <div class="card table-card">{content}</div>
    }
}

fn cross(live: Live) -> AnyView {
    let rows = live.memo(cross_table::rows);
    let rounds = live.memo(|tournament| tournament.rounds.len());
    let own = live.own_entrant();
    let heading = |round| view! { <th scope="col">{text::round_short(round)}</th> };
    let row = move |row: Row| {
        view! {
            <tr class:you=own.read().as_ref() == Some(&row.entrant)>
                <th scope="row">
                    <span class="place">{row.number}</span>
                    " "
                    <bdi>{row.name}</bdi>
                </th>
                {row.cells.into_iter().map(cell).collect_view()}
                <td class="total">{row.points}</td>
            </tr>
        }
    };
    view! {
        <h2 class="print-only">{text::cross_table()}</h2>
        <div class="cross-table" role="region" tabindex="0" aria-label=text::cross_table()>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{text::player()}</th>
                        {move || (1..=rounds.get()).map(heading).collect_view()}
                        <th scope="col">{text::points()}</th>
                    </tr>
                </thead>
                <tbody>{move || rows.get().into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
        <p class="hint">{text::cross_table_key()}</p>
    }
    .into_any()
}

fn cell(cell: Cell) -> AnyView {
    let against = cell.against.map(|(color, row)| {
        view! { <span class=format!("chip {}", color.as_str())>{row}</span> }
    });
    let content = view! {
        <span class="cell" aria-hidden="true">
            {against}
            <strong>{cell.half_points.map(words::half_points)}</strong>
            <small>{cell.detail}</small>
        </span>
        <span class="visually-hidden">{cell.label.clone()}</span>
    };
    let content = match cell.url {
        Some(url) => view! { <a href=url>{content}</a> }.into_any(),
        None => content.into_any(),
    };
    view! {
        <td class:won=cell.half_points == Some(2) title=cell.label>
            {content}
        </td>
    }
    .into_any()
}

fn change_list(live: Live) -> AnyView {
    let items = move || {
        let tournament = live.tournament.read();
        let item = |change: &Change| {
            let when = past::when(change.at, time::now());
            view! {
                <li>
                    <p>{changes::sentence(&tournament, &change.what)}</p>
                    <p class="hint">
                        {words::facts(
                            &[&translated_name(change.by.as_deref().unwrap_or_default()), &when],
                        )}
                    </p>
                </li>
            }
        };
        tournament.changes.iter().rev().map(item).collect_view()
    };
    view! {
        <h2 class="print-only">{text::changes()}</h2>
        <p class="nobody muted" hidden=live.memo(|tournament| !tournament.changes.is_empty())>
            {text::no_changes()}
        </p>
        <ul class="changes">{items}</ul>
    }
    .into_any()
}
