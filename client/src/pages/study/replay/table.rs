//! The board, and everything around it.

use leptos::prelude::*;
use outflank_shared::{Color, Position, Square};

use super::about::About;
use super::subject::{Home, Place, Seat, Subject};
use crate::board::Board;
use crate::game::{GameLayout, MoveList, StepButtons, Stepper};
use crate::page;
use crate::pages::study::bar::PositionBar;
use crate::pages::study::numbering::plies_through_square;
use crate::pages::study::review::{Comment, Graph, Review, Scene, Summary};
use crate::pages::study::slider::Slider;
use crate::pages::study::{address, describe};
use crate::text::{replay as text, review::start as review_the_game};
use crate::ui::{Icon, icons};

#[component]
pub fn Table(subject: Subject) -> impl IntoView {
    let Subject { record, you, occasion, seats, home } = subject;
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
    let link = follow_address(home, stepper, review);

    let scene = review.scene();
    let position = Signal::derive(move || scene.read().position);
    let bar = |color: Color| {
        let seat = seats[color].clone();
        move || view! { <SeatBar color seat position /> }
    };
    let near = you.unwrap_or(Color::Black);
    let top = bar(!near);
    let bottom = bar(near);
    let board = move || view! { <ReplayBoard scene stepper review /> };
    let aside = move || {
        view! {
            <About record you occasion stepper link />
            <Summary review names you />
        }
    };
    let comment = move || review.is_on().then(|| view! { <Comment review /> });
    view! {
        <GameLayout title=text::heading() top bottom board aside>
            <Overview stepper review />
            <div class="replay-steps">
                <StepButtons stepper />
            </div>
            {comment}
            <MoveList stepper note=move |at: usize| review.note(at) />
        </GameLayout>
    }
}

/// Keeps the address bar up to date, and returns the link to share.
fn follow_address(home: Home, stepper: Stepper, review: Review) -> Signal<String> {
    let home = StoredValue::new(home);
    let place = move || Place { plies: stepper.shown(), is_reviewing: review.is_on() };
    address::follow(Memo::new(move |_| home.read_value().to_keep(&stepper.game.read(), place())));
    Signal::derive(move || home.read_value().to_share(&stepper.game.read(), place()))
}

#[component]
fn ReplayBoard(scene: Memo<Scene>, stepper: Stepper, review: Review) -> impl IntoView {
    let position = Signal::derive(move || scene.read().position);
    let last_move = Signal::derive(move || scene.read().last_move);
    let marks = Signal::derive(move || scene.read().marks.clone());
    let active = Signal::derive(move || scene.read().awaits_move);
    let on_move = move |square: Square| review.try_move(square);
    let on_tap = move |square: Square| {
        let plies = plies_through_square(&stepper.game.read_untracked(), square);
        if let Some(plies) = plies {
            stepper.go_to(plies);
        }
    };
    view! { <Board position last_move marks active on_move on_tap /> }
}

#[component]
fn SeatBar(color: Color, seat: Seat, position: Signal<Position>) -> impl IntoView {
    let Seat { name, detail, profile } = seat;
    let label = text::profile_of(&name);
    let profile = profile.map(|href| {
        view! {
            <a class="icon-button" href=href aria-label=label title=text::profile()>
                <Icon icon=icons::PERSON />
            </a>
        }
    });
    view! {
        <PositionBar color name position detail>
            {profile}
        </PositionBar>
    }
}

/// The whole game at a glance: a slider, and once there is a review, its graph.
#[component]
fn Overview(stepper: Stepper, review: Review) -> impl IntoView {
    let has_moves = !describe::is_position(&stepper.game.read_untracked());
    let start_button = move || {
        view! {
            <button class="button primary" on:click=move |_| review.start()>
                {review_the_game()}
            </button>
        }
    };
    move || {
        if review.is_on() {
            untrack(|| view! { <Graph review /> }.into_any())
        } else {
            (has_moves.then(start_button), view! { <Slider stepper /> }).into_any()
        }
    }
}
