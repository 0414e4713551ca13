//! The card with a tournament's link, its files and its rules.

use leptos::prelude::*;
use outflank_shared::protocol::{BoardResult, Tournament, Venue};
use outflank_shared::{Goal, Size};

use super::you::Withdraw;
use super::{Live, opener};
use crate::api::{self, Load};
use crate::browser::files;
use crate::page::form::{Form, Values};
use crate::people::PlayerName;
use crate::text::{app, room, tournament as text};
use crate::ui::{Dialog, SLOT, SharedLink, toast, with_views};

#[component]
pub fn About(live: Live) -> impl IntoView {
    let sharing = RwSignal::new(false);
    let organiser = live.memo(|tournament| tournament.organiser.clone());
    let run_by = move || {
        let name = view! { <PlayerName player=organiser.get()? /> }.into_any();
        Some(with_views(&text::run_by(SLOT[0]), vec![name]))
    };
    let link = move || {
        Load::new(move || {
            let id = live.id();
            async move { api::tournament::link(&id).await }
        })
    };
    let rules = live.memo(rules);
    view! {
        <section class="card stack about" aria-label=text::about()>
            <p class="muted">{run_by}</p>
            <div class="buttons">
                {opener(sharing, room::share())}
                <a class="button compact" href=format!("/t/{}/wall", live.id())>
                    {text::all_boards()}
                </a> <button class="button compact" on:click=|_| _ = window().print()>
                    {text::print()}
                </button> <Files live /> <Withdraw live />
            </div>
            <details>
                <summary>{text::scoring()}</summary>
                {move || rules.get().into_iter().map(|rule| view! { <p>{rule}</p> }).collect_view()}
            </details>
            <Dialog open=sharing title=text::share_title()>
                <p class="muted">{text::share_explanation()}</p>
                <SharedLink link=link() />
            </Dialog>
        </section>
    }
}

fn rules(tournament: &Tournament) -> Vec<String> {
    let size = tournament.variant.size;
    let coefficient = (tournament.brightwell * 100.0).round() / 100.0;
    let mut rules = vec![
        text::rule_points().to_owned(),
        text::rule_quotient(coefficient),
        text::rule_discs(size.area(), BoardResult::bye_discs(size)),
    ];
    if tournament.variant.goal == Goal::Fewest {
        rules.push(text::rule_fewest().to_owned());
    }
    if tournament.play == Venue::Online {
        rules.push(text::rule_first_move().to_owned());
    }
    rules
}

#[component]
fn Files(live: Live) -> impl IntoView {
    let open = RwSignal::new(false);
    let has_games = live.memo(|tournament| {
        tournament.rounds.iter().flat_map(|round| &round.pairings).any(|it| it.game.is_some())
    });
    let is_ratable =
        live.memo(|it| it.variant.size == Size::Eight && it.variant.goal == Goal::Most);
    let download_elo = move |values: Values| {
        let id = live.id();
        async move {
            let file = api::tournament::elo_file(
                &id,
                &crate::typed::folded(&values.get("country")).to_uppercase(),
            )
            .await?;
            match files::from_text(&file) {
                Some(file) => files::download(&format!("tournament-{id}.ELO"), &file),
                None => toast(app::downloading_blocked()),
            }
            Ok(())
        }
    };
    view! {
        <button
            class="button compact"
            hidden=live.memo(|tournament| tournament.rounds.is_empty())
            on:click=move |_| open.set(true)
        >
            {text::download()}
        </button>
        <Dialog open title=text::download()>
            <a class="button" href=api::tournament::file_url(&live.id(), "csv") download>
                {text::standings_file()}
            </a>
            <a
                class="button"
                href=api::tournament::file_url(&live.id(), "pgn")
                download
                hidden=move || !has_games.get()
            >
                {text::games_file()}
            </a>
            <div hidden=move || !is_ratable.get()>
                <Form send=download_elo action=text::elo_file() button_class="button">
                    <label class="field">
                        {text::country()}
                        <input
                            name="country"
                            maxlength="3"
                            autocapitalize="characters"
                            placeholder=text::country_placeholder()
                        />
                    </label>
                </Form>
            </div>
        </Dialog>
    }
}
