//! `/tournaments/new`

use leptos::prelude::*;
use outflank_shared::protocol::{
    RoomOptions, System, TOURNAMENT_NAME_MAX_CHARS, TournamentOptions, Venue,
};

use super::pause::{self, PauseField};
use crate::game::{ClockPicker, Pace, Time, VariantPicker};
use crate::page::form::{Form, Values};
use crate::text::{game, tournament as text};
use crate::ui::{Choice, Switch};
use crate::{api, identity, page, site};

/// Six rounds of these fit an evening.
const FIRST_CLOCK: Time = Time::new(5, 0);

type Options = RwSignal<TournamentOptions>;

pub fn page() -> AnyView {
    page::set_title(text::new_title());
    let options = RwSignal::new(TournamentOptions::default());
    options.write().clock = FIRST_CLOCK.clock();
    let create = move |values: Values| {
        let options = completed(options.get_untracked(), &values);
        async move {
            identity::ensure().await?;
            let created = api::tournament::create(&options).await?;
            page::redirect(&format!("/t/{}", created.id));
            Ok(())
        }
    };
    view! {
        <div class="page stack new-tournament">
            <h1>{text::new_title()}</h1>
            <div class="card setup">
                <Form send=create action=text::create()>
                    <label class="field">
                        {text::name()}
                        <input
                            name="name"
                            required
                            autocomplete="off"
                            maxlength=TOURNAMENT_NAME_MAX_CHARS
                            placeholder=text::name_placeholder()
                        />
                    </label>
                    {system(options)}
                    {venue(options)}
                    <div>
                        <VariantPicker
                            value=Signal::derive(move || options.read().variant)
                            on_change=move |variant| options.write().variant = variant
                        />
                        {more(options)}
                    </div>
                </Form>
            </div>
        </div>
    }
    .into_any()
}

/// Adds what was typed, and drops the choices that others have hidden.
fn completed(mut options: TournamentOptions, values: &Values) -> TournamentOptions {
    let is_online = options.play == Venue::Online;
    options.name = values.get("name");
    options.rounds = values.get("rounds").parse().ok();
    options.brightwell = values.get("brightwell").parse().ok();
    options.pause_ms = pause::chosen(values);
    options.clock = options.clock.filter(|_| is_online);
    options.rated &= is_online && untrack(identity::has_account);
    options
}

fn system(options: Options) -> AnyView {
    let chosen = Memo::new(move |_| (options.read().system, options.read().double));
    let choose = move |(system, double)| {
        options.write().system = system;
        options.write().double = double;
    };
    let hint = Signal::derive(move || match chosen.get() {
        (System::Swiss, _) => text::swiss_hint(),
        (_, false) => text::round_robin_hint(),
        (_, true) => text::double_hint(),
    });
    let systems = vec![
        ((System::Swiss, false), text::swiss()),
        ((System::RoundRobin, false), text::round_robin()),
        ((System::RoundRobin, true), text::double()),
    ];
    // A disabled field is not sent, and keeps what was typed.
    let has_no_rounds = move || chosen.get().0 != System::Swiss;
    view! {
        <Choice label=text::system() options=systems value=chosen on_change=choose hint />
        <label class="field" hidden=has_no_rounds>
            {text::rounds()}
            <input
                name="rounds"
                type="number"
                required
                value="6"
                min="1"
                max=*System::Swiss.rounds().end()
                disabled=has_no_rounds
            />
        </label>
    }
    .into_any()
}

fn venue(options: Options) -> AnyView {
    let venue = Memo::new(move |_| options.read().play);
    let hint = Signal::derive(move || match venue.get() {
        Venue::Board => text::real_boards_hint(),
        _ => text::online_hint(),
    });
    let pace = Signal::derive(move || options.read().clock.map_or(Pace::Untimed, Pace::Clock));
    let set_pace = move |pace: Pace| {
        let mut room = RoomOptions::default();
        pace.apply_to(&mut room);
        options.write().clock = room.clock;
    };
    let clock = move || {
        view! {
            <ClockPicker
                value=pace
                on_change=set_pace
                no_clock_hint=text::no_clock_hint()
                offers_days=false
            />
        }
    };
    view! {
        <Choice
            label=text::venue()
            options=vec![(Venue::Online, text::online()), (Venue::Board, text::real_boards())]
            value=venue
            on_change=move |venue| options.write().play = venue
            hint
        />
        {move || (venue.get() == Venue::Online).then(|| untrack(clock))}
    }
    .into_any()
}

fn more(options: Options) -> AnyView {
    let is_online = move || options.read().play == Venue::Online;
    let rated_hint =
        || if identity::has_account() { text::rated_hint() } else { text::rated_needs_sign_in() };
    view! {
        <details>
            <summary>{text::more_options()}<strong></strong></summary>
            <div class="stack">
                <PauseField pause_ms=None />
                <div>
                    <Switch
                        label=text::public()
                        on=Signal::derive(move || options.read().public)
                        on_change=move |on| options.write().public = on
                    />
                    <div hidden=move || !(is_online() && site::info().chat)>
                        <Switch
                            label=text::chat()
                            on=Signal::derive(move || options.read().chat)
                            on_change=move |on| options.write().chat = on
                        />
                    </div>
                    <div hidden=move || !is_online()>
                        <div hidden=|| !identity::has_account()>
                            <Switch
                                label=game::rated()
                                on=Signal::derive(move || options.read().rated)
                                on_change=move |on| options.write().rated = on
                            />
                        </div>
                        <p class="hint">{rated_hint}</p>
                    </div>
                </div>
                <label class="field">
                    {text::coefficient()}
                    <input
                        name="brightwell"
                        type="number"
                        min="0"
                        max="100"
                        step="any"
                        placeholder=text::coefficient_placeholder()
                    />
                </label>
            </div>
        </details>
    }
    .into_any()
}
