//! What the player's menu offers.

use leptos::prelude::*;

use super::menu::Subject;
use super::report::ReportForm;
use super::{PlayerName, is_blocked, is_muted, set_blocked, set_muted, standing};
use crate::page::Pending;
use crate::site;
use crate::text::people as text;
use crate::ui::Switch;

pub(super) fn draw(subject: Subject, open: RwSignal<bool>) -> AnyView {
    let player = subject.player.clone();
    let said = subject.line.clone().map(|line| {
        view! {
            <blockquote>
                <bdi>{super::presets::translated(&line.text)}</bdi>
            </blockquote>
        }
    });
    let is_reporting = RwSignal::new(false);
    let step = move || {
        let subject = subject.clone();
        if is_reporting.get() {
            view! { <ReportForm subject open /> }.into_any()
        } else {
            view! { <Choices subject is_reporting /> }.into_any()
        }
    };
    view! {
        <div class="menu-subject">
            <PlayerName player />
            {said}
        </div>
        {step}
    }
    .into_any()
}

#[component]
fn Choices(subject: Subject, is_reporting: RwSignal<bool>) -> impl IntoView {
    let report = if subject.line.is_some() { text::report_line() } else { text::report_player() };
    let moderation = format!("/moderation/players/{}", subject.player.id);
    let id = subject.player.id.clone();
    let player = StoredValue::new(subject.player);
    view! {
        <div hidden=|| !site::info().chat>
            <Switch
                label=text::mute()
                on=Signal::derive(move || is_muted(&player.read_value().id))
                on_change=move |on| set_muted(&player.read_value(), on)
            />
            <p class="hint">{text::mute_hint()}</p>
        </div>
        <BlockSwitch id />
        <div class="buttons">
            <button class="button" on:click=move |_| is_reporting.set(true)>
                {report}
            </button>
            <a class="button" href=moderation hidden=|| !standing::is_moderator()>
                {text::moderate()}
            </a>
        </div>
    }
}

#[component]
fn BlockSwitch(id: String) -> impl IntoView {
    let id = StoredValue::new(id);
    let pending = Pending::new();
    let on = pending.or(move || is_blocked(&id.read_value()));
    let change = move |wanted| pending.save(wanted, set_blocked(id.get_value(), wanted));
    view! {
        <div>
            <Switch label=text::block() on on_change=change />
            <p class="hint">{text::block_hint()}</p>
        </div>
    }
}
