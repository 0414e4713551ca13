//! The board, and everything around it.

use leptos::prelude::*;
use outflank_shared::{Color, Position, Square};

use super::about::{About, Outcome};
use super::subject::{Home, Place, Seat, Subject};
use super::{players, times};
use crate::board::Board;
use crate::game::{GameLayout, MoveList, Stepper};
use crate::page;
use crate::pages::study::address;
use crate::pages::study::bar::PositionBar;
use crate::pages::study::numbering::plies_through_square;
use crate::pages::study::review::{Graph, Lines, Panel, Review, Scene, Summary, Taps};
use crate::pages::study::slider::Slider;
use crate::text::replay as text;
use crate::ui::{Icon, icons};

#[component]
pub fn Table(subject: Subject) -> impl IntoView {
    let Subject { record, you, occasion, seats, home, online_game, move_times_ms, unearned } =
        subject;
    let move_times_ms = StoredValue::new(move_times_ms);
    let names = seats.clone().map(|seat| seat.name);
    page::set_title(&text::title(&names.black, &names.white));

    let place = Place::read(&page::fragment(), &record.game);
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
    let link = follow_address(home, stepper, review);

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
            <About record=record.get_value() occasion stepper link>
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
                <Timeline stepper review />
                {lines}
                <MoveList stepper note />
            </GameLayout>
        </div>
    }
}

/// Keeps the address bar up to date, and returns the link to share.
fn follow_address(home: Home, stepper: Stepper, review: Review) -> Signal<String> {
    let place = move || Place { plies: stepper.shown(), is_reviewing: review.is_on() };
    let link = Memo::new(move |_| home.address(&stepper.game.read(), place()));
    address::follow(link);
    link.into()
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
