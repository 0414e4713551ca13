//! `/moderation`: the open reports, oldest first.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::{Report, ReportQueue, ReportReason};

use super::acts::Step;
use super::desk::{self, Desk};
use super::{Tab, evidence};
use crate::api::{self, Load};
use crate::browser::{scope, time};
use crate::game::past;
use crate::identity;
use crate::text::moderation as text;
use crate::ui::{Each, SLOT, with_views};

const ASK_AGAIN_EVERY: Duration = Duration::from_secs(30);

pub fn page() -> AnyView {
    super::for_moderators(Tab::Reports, reports)
}

fn reports() -> AnyView {
    let desk = Desk::new();
    // The list stays while it is asked for again, so that the page keeps its place.
    let queue = RwSignal::new(None::<ReportQueue>);
    let load = Load::new(move || {
        desk.track();
        identity::track_changes_elsewhere();
        async move { api::people::reports().await.map(|newer| queue.set(Some(newer))) }
    });
    // A hidden page asks when it is shown.
    scope::every(ASK_AGAIN_EVERY, move || {
        if !time::page_is_hidden() {
            load.retry();
        }
    });
    let count = move || {
        let queue = queue.read();
        let ReportQueue { reports, open, .. } = queue.as_ref()?;
        let (class, words) = match reports.len() {
            0 => ("empty-list", text::no_reports().to_owned()),
            shown if shown < *open as usize => ("hint", text::oldest_of(shown, *open)),
            _ => ("hint", text::open_reports(*open)),
        };
        Some(view! { <p class=class>{words}</p> })
    };
    let listed = move || queue.get().unwrap_or_default().reports;
    // A card is drawn again only if something about its player has changed.
    let key = |report: &Report| {
        let accused = &report.accused;
        (report.id.clone(), accused.player.name.clone(), accused.banned, accused.silenced_until)
    };
    view! {
        {super::problem(load)}
        {count}
        <Each each=listed key children=move |report| card(&report, desk) />
        {desk.dialog()}
    }
    .into_any()
}

fn card(report: &Report, desk: Desk) -> AnyView {
    let accused = &report.accused;
    let reason = match report.reason {
        ReportReason::Abuse => text::for_abuse(),
        ReportReason::Cheating => text::for_cheating(),
        ReportReason::Name => text::for_name(),
        _ => text::for_other(),
    };
    let when = past::when(report.at, time::now());
    let reporter = match &report.reporter {
        Some(player) => with_views(&text::reported_by(SLOT[0], when), vec![desk::name(player)]),
        None => text::reported_by_deleted(when).into_any(),
    };
    let note = (!report.note.is_empty())
        .then(|| view! { <blockquote dir="auto">{report.note.clone()}</blockquote> });
    let earlier_name = (report.name != accused.player.name)
        .then(|| view! { <p class="hint">{text::name_when_reported(&report.name)}</p> });
    view! {
        <article class="card stack report">
            <header>
                <div>
                    <h2>{desk::name(&accused.player)}</h2>
                    {earlier_name}
                    {desk::standing(accused)}
                </div>
                <strong>{reason}</strong>
            </header>
            <div>
                <p class="hint">{reporter}</p>
                {note}
            </div>
            {evidence::chat(&report.chat)}
            {report.game.as_ref().map(evidence::game)}
            <div class="buttons">
                {desk.buttons(accused)}
                {desk.button(Step::Close(report.id.clone()), accused.player.clone())}
            </div>
        </article>
    }
    .into_any()
}
