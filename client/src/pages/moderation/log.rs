//! `/moderation/log`: what moderators have done, newest first.

use leptos::prelude::*;
use outflank_shared::protocol::{Act, ActLog};

use super::Tab;
use super::acts::{self, Step};
use super::desk::{self, Desk};
use crate::api::{self, Load, Reply};
use crate::browser::time;
use crate::game::past;
use crate::people::name_in_text;
use crate::text::{app, moderation as text, people};

pub fn page() -> AnyView {
    super::for_moderators(Tab::Log, || {
        let desk = Desk::new();
        view! {
            {list(None, desk)}
            {desk.dialog()}
        }
        .into_any()
    })
}

/// The whole log, or the acts on one player, whose page has the buttons itself.
pub fn list(player: Option<String>, desk: Desk) -> AnyView {
    let is_whole = player.is_none();
    let pages = RwSignal::new(1);
    let log = RwSignal::new(None::<ActLog>);
    let load = Load::new(move || {
        desk.track();
        let newest = fetch(player.clone(), pages.get());
        async move { newest.await.map(|newest| log.set(Some(newest))) }
    });
    let content = move || {
        let ActLog { acts, .. } = log.get()?;
        if acts.is_empty() {
            return Some(view! { <p class="empty-list">{text::no_acts()}</p> }.into_any());
        }
        let entry = |(index, act): (usize, &Act)| {
            let banned =
                act.player.clone().filter(|_| is_whole && acts::is_ban_in_force(&acts, index));
            row(act, banned.map(|player| desk.button(Step::Unban, player)))
        };
        let rows = untrack(|| acts.iter().enumerate().map(entry).collect_view());
        Some(view! { <ul class="card people-rows">{rows}</ul> }.into_any())
    };
    let is_complete = move || log.read().as_ref().is_none_or(|log| log.next.is_none());
    view! {
        {content}
        {super::problem(load)}
        <button class="button" hidden=is_complete on:click=move |_| *pages.write() += 1>
            {app::show_more()}
        </button>
    }
    .into_any()
}

/// Each new act moves all the others along, so the pages are read together.
async fn fetch(player: Option<String>, pages: u32) -> Reply<ActLog> {
    let mut log = ActLog::default();
    log.next = Some(0);
    for _ in 0..pages {
        let Some(offset) = log.next else { break };
        let page = api::people::acts(player.as_deref(), offset).await?;
        log.acts.extend(page.acts);
        log.next = page.next;
    }
    Ok(log)
}

fn row(act: &Act, unban: Option<AnyView>) -> AnyView {
    let when = past::when(act.at, time::now());
    let by = match &act.moderator {
        Some(moderator) => text::by_moderator(name_in_text(moderator), when),
        None if act.by_operator => text::by_operator(when),
        None => text::by_deleted(when),
    };
    let player = act.player.as_ref().map_or_else(|| people::deleted().into_any(), desk::name);
    let reason = act.options.reason.clone();
    let reason =
        (!reason.is_empty()).then(|| view! { <blockquote dir="auto">{reason}</blockquote> });
    view! {
        <li>
            <div>
                <p>{player}</p>
                <p>{acts::summary(act)}</p>
                {reason}
                <p class="hint">{by}</p>
            </div>
            {unban}
        </li>
    }
    .into_any()
}
