//! The replay page: `/g/{id}` for a game in the archive, `/replay#…` for one in a link.

mod about;
mod archived;
mod slider;

use leptos::prelude::*;
use crate::board::Board;
use crate::game::{GameLayout, MoveList, PlayerBar, StepButtons, Stepper, link};
use crate::page::{self, Notice};
use crate::ui::{Icon, icons, sentence};
use outflank_shared::notation::Record;
use outflank_shared::{ByColor, Color, Position, Square};

use self::about::About;
pub use self::archived::ArchivedPage;
use self::archived::Seat;
pub use self::slider::Slider;
use crate::pages::study::numbering::{move_number, plies_through};
use crate::pages::study::review::{Comment, Graph, Review, Status, Summary};
use crate::pages::study::{address, analysis, describe};

pub fn linked_game() -> AnyView {
    match link::record() {
        Ok(record) => {
            view! { <Replay address=link::to_replay(&record) record you=link::you() /> }.into_any()
        }
        Err(why) => broken_link(&why),
    }
}

pub fn broken_link(why: &str) -> AnyView {
    address::reload_on_edit();
    let why = sentence(why);
    view! { <Notice title="This link is damaged">{why}" Ask for it to be sent again."</Notice> }
        .into_any()
}

#[component]
pub fn Replay(
    record: Record,
    /// The game's own address, to which the move shown is added.
    address: String,
    #[prop(optional_no_strip)] you: Option<Color>,
    /// Such as `Rated`, beside the variant.
    #[prop(optional)]
    facts: Vec<String>,
    #[prop(optional)] seats: ByColor<Seat>,
) -> impl IntoView {
    let names = ByColor::from_fn(|color| describe::name(&record, color));
    page::set_title(&format!("{} vs {}", names.black, names.white));
    let stepper = Stepper::new(Signal::stored(record.game.clone()));
    stepper.bind_keys();
    if let Some(number) = page::fragment("move").and_then(|number| number.parse().ok()) {
        stepper.go_to(plies_through(&record.game, number));
    }
    let review = Review::new(stepper, you);
    if page::fragment("review").is_some() {
        review.start();
    }
    let reviewing = Memo::new(move |_| review.status.get() != Status::Off);
    let link = follow_address(address, stepper, reviewing, you);

    let scene = review.scene();
    let position = Signal::derive(move || scene.read().position);
    let bar = |color| {
        let (name, seat) = (names[color].clone(), seats[color].clone());
        move || bar(color, name, seat, you, position)
    };
    let near = you.unwrap_or(Color::Black);
    let (top, bottom) = (bar(!near), bar(near));
    let board = move || {
        view! {
            <Board
                position
                last_move=Signal::derive(move || scene.read().last_move)
                marks=Signal::derive(move || scene.read().marks.clone())
                active=Signal::derive(move || review.awaits_move())
                on_move=move |square: Square| review.try_move(square)
                on_tap=move |square: Square| show_move_on(stepper, square)
            />
        }
    };
    let analyse = Signal::derive(move || analysis::link_to(&stepper.game.read(), stepper.shown()));
    let has_moves = !describe::is_position(&record.game);
    let overview = move || {
        match reviewing.get() {
        true => view! { <Graph review /> }.into_any(),
        false => view! {
            {has_moves.then(|| view! {
                <button class="button primary" on:click=move |_| review.start()>"Review the game"</button>
            })}
            <Slider stepper />
        }
        .into_any(),
    }
    };
    view! {
        <GameLayout
            title="Replay"
            top
            bottom
            board
            aside=move || view! { <About record you facts link=link.into() analyse /><Summary review names you /> }
        >
            {overview}
            <div class="replay-steps"><StepButtons stepper /></div>
            {move || reviewing.get().then(|| view! { <Comment review /> })}
            <MoveList stepper note=move |at: usize| review.note(at) />
        </GameLayout>
    }
}

/// Keeps the address bar up to date, and returns the address to share, which has no viewer in it.
fn follow_address(
    game: String,
    stepper: Stepper,
    reviewing: Memo<bool>,
    you: Option<Color>,
) -> Memo<String> {
    let you =
        you.filter(|_| game.starts_with("/replay")).map(|you| format!("you={}", you.as_str()));
    let link = Memo::new(move |_| {
        let number = move_number(&stepper.game.read(), stepper.shown());
        let link = address::with(&game, reviewing.get().then(|| "review=on".to_owned()));
        address::with(&link, (!stepper.is_at_end()).then(|| format!("move={number}")))
    });
    address::follow(Memo::new(move |_| address::with(&link.read(), you.clone())));
    link
}

fn bar(
    color: Color,
    name: String,
    seat: Seat,
    you: Option<Color>,
    position: Signal<Position>,
) -> AnyView {
    let count = Signal::derive(move || position.get().counts()[color]);
    let to_move = Signal::derive(move || position.with(|it| it.turn() == color && !it.is_over()));
    let details = (you == Some(color)).then(|| "You".to_owned()).into_iter().chain(seat.detail);
    let (detail, label) = (Vec::from_iter(details).join(" · "), format!("Profile of {name}"));
    let profile = seat.profile.map(|href| view! {
        <a class="icon-button" href=href aria-label=label title="Profile"><Icon icon=icons::PERSON /></a>
    });
    view! { <PlayerBar color name count to_move detail>{profile}</PlayerBar> }.into_any()
}

/// Every square is played once at most, so a tap on one names a move.
fn show_move_on(stepper: Stepper, square: Square) {
    let at = stepper
        .game
        .with_untracked(|game| game.plies().iter().position(|ply| ply.square() == Some(square)));
    if let Some(at) = at {
        stepper.go_to(at + 1);
    }
}
