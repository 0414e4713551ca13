//! The board, and everything around it.

use leptos::prelude::*;
use outflank_shared::{Color, Position, Square};

use super::about::{About, Outcome};
use super::subject::{Place, Seat, Subject};
use super::{players, times};
use crate::board::Board;
use crate::browser::{focus, scope};
use crate::game::{GameLayout, MoveList, OpeningName, Stepper};
use crate::page;
use crate::pages::study::bar::PositionBar;
use crate::pages::study::numbering::plies_through_square;
use crate::pages::study::review::{Graph, Lines, Panel, Review, Scene, Summary, Taps};
use crate::pages::study::slider::Slider;
use crate::pages::study::{address, turning};
use crate::text::replay as text;
use crate::ui::{Icon, icons};

#[component]
pub fn Table(subject: Subject) -> impl IntoView {
    let place = RwSignal::new(Place::read(&page::fragment(), &subject.record.game));
    scope::effect_with_last(move |last: Option<()>| {
        _ = place.get();
        if last.is_some() {
            scope::next_frame(|| focus::give_to_first(".turn-board"));
        }
    });
    move || {
        let start = place.get();
        untrack(|| turned_table(subject.clone(), start, Callback::new(move |to| place.set(to))))
    }
}

/// The table in one orientation. `reopen` draws it again, from another place.
fn turned_table(subject: Subject, place: Place, reopen: Callback<Place>) -> AnyView {
    let Subject { mut record, you, occasion, seats, home, online_game, move_times_ms, unearned } =
        subject;
    let move_times_ms = StoredValue::new(move_times_ms);
    let names = seats.clone().map(|seat| seat.name);
    page::set_title(&text::title(&names.black, &names.white));

    record.game = turning::turned(&record.game, place.turns);
    let stepper = Stepper::new(Signal::stored(record.game.clone()));
    stepper.bind_keys();
    stepper.go_to(place.plies);
    let review = Review::new(stepper, you);
    if place.is_reviewing {
        review.start();
    }
    if place.plies == record.game.plies().len() {
        review.show_findings();
    }
    let here = move || Place { plies: stepper.shown(), is_reviewing: review.is_on(), ..place };
    let same_home = home.clone();
    let on_turn = move || {
        let turned = Place { turns: (place.turns + 1) % 4, ..untrack(here) };
        page::replace_url(&same_home.address(&stepper.game.read_untracked(), turned));
        reopen.run(turned);
    };
    let link = Memo::new(move |_| home.address(&stepper.game.read(), here()));
    address::follow(link);

    let scene = review.scene();
    let position = Signal::derive(move || scene.read().position);
    let ended_in = record.ending.is_some().then(|| *record.game.position());
    let bar = |color: Color| {
        let seat = seats[color].clone();
        let time = Signal::derive(move || {
            let times = move_times_ms.read_value();
            times::of_latest(&times, &stepper.game.read(), stepper.shown(), color)
        });
        move || view! { <SeatBar color seat position ended_in time /> }
    };
    let near = you.unwrap_or(Color::Black);
    let top = bar(!near);
    let bottom = bar(near);
    let board = move || view! { <ReplayBoard scene stepper review /> };
    let record = StoredValue::new(record);
    let outcome = move || view! { <Outcome record=record.get_value() you /> };
    let people = Color::ALL.into_iter().filter_map(|it| seats[it].player.clone()).collect();
    let aside = move || {
        // A review takes the result's place in the panel.
        let outcome = move || review.is_on().then(outcome);
        let unearned = unearned.into_iter().map(|why| view! { <p class="hint">{why}</p> });
        let people = online_game.map(|game| players::rows(people, &game));
        view! {
            <About record=record.get_value() occasion stepper link on_turn>
                {outcome}
                {people}
                {unearned.collect_view()}
            </About>
            <Summary review names you />
        }
    };
    // In a review the list has the losses, and the bars still have the times.
    let note = move |at: usize| match review.is_on() {
        true => review.note(at),
        false => times::of_ply(&move_times_ms.read_value(), at).unwrap_or_default(),
    };
    let lines = move || review.is_on().then(|| view! { <Lines review /> });
    view! {
        <div class="replay">
            <GameLayout title=text::heading() top bottom board aside>
                <Panel review outcome />
                {lines}
                <Timeline stepper review />
                <OpeningName stepper />
                <MoveList stepper note />
            </GameLayout>
        </div>
    }
    .into_any()
}

#[component]
fn ReplayBoard(scene: Memo<Scene>, stepper: Stepper, review: Review) -> impl IntoView {
    let position = Signal::derive(move || scene.read().position);
    let last_move = Signal::derive(move || scene.read().last_move);
    let marks = Signal::derive(move || scene.read().marks.clone());
    let active = Signal::derive(move || scene.read().taps == Taps::Guess);
    let on_move = move |square: Square| review.guess(square);
    let on_tap = move |square: Square| {
        let plies = plies_through_square(&stepper.game.read_untracked(), square);
        if let Some(plies) = plies.filter(|_| scene.read_untracked().taps == Taps::GoToMove) {
            stepper.go_to(plies);
        }
    };
    view! { <Board position last_move marks active on_move on_tap /> }
}

#[component]
fn SeatBar(
    color: Color,
    seat: Seat,
    position: Signal<Position>,
    ended_in: Option<Position>,
    /// How long this side's latest move took.
    time: Signal<Option<String>>,
) -> impl IntoView {
    let Seat { name, detail, player } = seat;
    view! {
        <PositionBar color name player position ended_in detail>
            <span class="move-time" title=text::move_time() hidden=move || time.read().is_none()>
                <Icon icon=icons::CLOCK />
                <span class="visually-hidden">{text::move_time()}</span>
                {move || time.get()}
            </span>
        </PositionBar>
    }
}

/// The whole game at a glance: a slider, and once there is a review, its graph.
#[component]
fn Timeline(stepper: Stepper, review: Review) -> impl IntoView {
    let content = move || {
        if review.is_on() {
            untrack(|| view! { <Graph review /> }.into_any())
        } else {
            view! { <Slider stepper /> }.into_any()
        }
    };
    view! { <div class="timeline">{content}</div> }
}
