//! The viewer's own card: joining, their board, and leaving.

use leptos::prelude::*;
use outflank_shared::protocol::{NewEntrants, Venue};

use super::{Live, send_off};
use crate::api::{self, Reply};
use crate::browser::scope;
use crate::page::form::{Form, Values};
use crate::pages::tournament::model::situation::{self, Situation};
use crate::pages::tournament::model::{progress, words};
use crate::text::{app, room, tournament as text};
use crate::ui::Confirm;
use crate::{identity, lobby, page};

#[component]
pub fn You(live: Live) -> impl IntoView {
    let situation = live.memo(|tournament| match identity::is_known() {
        true => Situation::of(
            tournament,
            identity::current().as_ref(),
            identity::signed_out().as_deref(),
        ),
        false => Situation::Onlooker,
    });
    // The player's own socket tells of a start only until the game has begun.
    scope::effect(move || {
        if let Situation::Playing { room: Some(room), .. } = situation.get() {
            let is_slow = false;
            untrack(|| lobby::game_started(room, is_slow));
        }
    });
    let is_official = live.is_official();
    let may_join = Memo::new(move |_| *situation.read() == Situation::MayJoin);
    let has_account = Memo::new(|_| identity::has_account());
    let content = move || match (may_join.get(), is_official.get(), has_account.get()) {
        (true, true, _) => view! {
            <details>
                <summary>{text::play_too()}</summary>
                {untrack(|| join_form(live, "button"))}
            </details>
        }
        .into_any(),
        (true, false, _) => untrack(|| join_form(live, "button primary")),
        (false, ..) => untrack(|| status(live, situation)),
    };
    view! {
        <section
            class="card you"
            aria-label=text::your_part()
            hidden=move || *situation.read() == Situation::Onlooker
        >
            {content}
        </section>
    }
}

fn join(live: Live, new_name: Option<String>) -> impl Future<Output = Reply<()>> {
    // The form goes as soon as the visitor is somebody else, and the entry must still be made.
    identity::to_its_end(live.change_and_ask(async move |id| {
        match new_name {
            Some(name) => identity::rename(name).await?,
            None => _ = identity::ensure().await?,
        }
        api::tournament::enter(id, &NewEntrants::default()).await
    }))
}

/// An account plays under its own name.
fn join_form(live: Live, button_class: &'static str) -> AnyView {
    let name = identity::current().map(|player| player.name).unwrap_or_default();
    let field = match identity::has_account() {
        true => view! { <p>{text::join_as(name)}</p> }.into_any(),
        false => view! {
            <label class="field">
                {app::your_name()} <input name="name" required autocomplete="nickname" value=name />
            </label>
        }
        .into_any(),
    };
    let send = move |values: Values| {
        let is_new = |name: &String| identity::current().is_none_or(|player| player.name != *name);
        let typed = Some(values.get("name")).filter(|_| !untrack(identity::has_account));
        join(live, untrack(|| typed.filter(is_new)))
    };
    view! {
        <Form send action=text::join() button_class>
            {field}
        </Form>
    }
    .into_any()
}

fn status(live: Live, situation: Memo<Situation>) -> AnyView {
    let own = live.own_entrant();
    let is_official = live.is_official();
    let countdown = live.countdown();
    let headline = Memo::new(move |_| {
        let situation = situation.get();
        let name = own.get().map(|id| words::name_of(&live.tournament.read(), &id));
        situation.headline(&name.unwrap_or_default())
    });
    let detail = move || {
        let situation = situation.get();
        let tournament = live.tournament.read();
        let namesake = own.get().and_then(|id| situation::listed_namesake(&tournament, &id));
        match situation {
            Situation::Playing { room: None, .. } => text::tell_the_organiser().to_owned(),
            Situation::Waiting if let Some(name) = namesake => text::namesake_listed(name),
            Situation::Playing { .. } => String::new(),
            _ if situation.may_return() => text::not_paired_until_return().to_owned(),
            _ if !situation.is_in() || is_official.get() => String::new(),
            _ if tournament.rounds.is_empty() && tournament.play == Venue::Online => {
                text::keep_page_open().to_owned()
            }
            _ => progress::waiting_for(&tournament, countdown.get()),
        }
    };
    let opening = move || {
        let is_on_real_board = matches!(situation.get(), Situation::Playing { room: None, .. });
        live.tournament.read().rounds.last().filter(|_| is_on_real_board).and_then(words::opening)
    };
    // An official's main action is in their controls, unless a board waits for them.
    let class = move || if is_official.get() { "button" } else { "button primary" };
    let action = move || match situation.get() {
        Situation::Playing { room: Some(room), .. } => view! {
            <a class="button primary" href=format!("/r/{room}")>
                {text::go_to_board()}
            </a>
        }
        .into_any(),
        Situation::NeedsAccount => sign_in(class(), room::sign_in_to_join()),
        Situation::SignedOut => sign_in(class(), room::sign_in_to_go_on()),
        other if other.may_return() => view! {
            <button class=class on:click=move |_| send_off(join(live, None))>
                {text::come_back()}
            </button>
        }
        .into_any(),
        _ => ().into_any(),
    };
    view! {
        <div class="stack">
            <div>
                <strong role="status">{headline}</strong>
                <p>{opening}</p>
                <p class="muted">{detail}</p>
            </div>
            {action}
        </div>
    }
    .into_any()
}

fn sign_in(class: &'static str, label: &'static str) -> AnyView {
    view! {
        <a class=class href=page::sign_in_url>
            {label}
        </a>
    }
    .into_any()
}

/// It stands apart from the card, where it would come under the finger that pressed Join.
#[component]
pub fn Withdraw(live: Live) -> impl IntoView {
    let entrant = live.memo(|tournament| {
        let own = tournament.entrant_of(&identity::id()?).filter(|it| it.withdrawn.is_none());
        own.filter(|_| !progress::is_over(tournament)).map(|entrant| entrant.id.clone())
    });
    let open = RwSignal::new(false);
    let withdraw = move || {
        if let Some(entrant) = entrant.get_untracked() {
            send_off(live.change(async move |id| api::tournament::withdraw(id, &entrant).await));
        }
    };
    view! {
        <button
            class="button compact"
            hidden=move || entrant.read().is_none()
            on:click=move |_| open.set(true)
        >
            {text::withdraw()}
        </button>
        <Confirm
            open
            title=text::withdraw_question()
            explanation=text::withdraw_explanation()
            action=text::withdraw()
            on_confirm=withdraw
        />
    }
}
