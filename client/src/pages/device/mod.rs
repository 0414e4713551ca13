//! A game on this device, against the computer or between two people: `/play`. It needs no server.

mod about;
mod coach;
mod computer;
mod desk;
mod linked;
pub mod outbox;
mod scores;
mod session;
mod setup;
mod table;

use leptos::prelude::*;
use crate::board::Board;
use crate::game::{
    GameLayout, MoveList, PlayerBar, ResultBanner, StepButtons, Stepper, narrate, words,
};
use crate::page;
use crate::ui::{Dialog, toast};
use outflank_shared::{Color, Position, Square};

use self::setup::{Setup, SetupForm};
use self::{about::About, computer::Computer, desk::Desk, scores::ScoreCard, table::Table};

#[component]
pub fn DevicePage() -> impl IntoView {
    let table = Table::open();
    let linked = view! { <linked::LinkedGame table /> };
    let computer = Computer::sit_at(table);
    let coach = coach::Coach::sit_at(table);
    let (setup, choosing) = (RwSignal::new(Setup::last_used()), RwSignal::new(false));
    let stepper = Stepper::new(table.game);
    stepper.bind_keys();
    narrate(table.game.into(), table.you.into());
    Effect::new(move || {
        page::set_title(&match (table.result.get(), table.you.get()) {
            (Some(result), you) => words::verdict(&result, you),
            (None, Some(_)) if table.is_a_persons_turn() => "● Your turn".to_owned(),
            (None, _) => desk::headline(table),
        });
    });

    let position = stepper.position();
    let near = Signal::derive(move || table.you.get().unwrap_or(Color::Black));
    let board = move || {
        view! {
            <Board
                position
                last_move=stepper.last_move()
                active=Signal::derive(move || table.is_a_persons_turn() && stepper.is_at_end())
                on_move=move |square: Square| coach.consider(square)
                marks=Signal::derive(move || if stepper.is_at_end() { coach.marks() } else { Vec::new() })
                on_tap=move |_: Square| untrack(|| explain_tap(table, stepper))
            >
                <ResultBanner result=table.result you=table.you />
            </Board>
        }
    };
    view! {
        <GameLayout
            title="Game on this device"
            top=move || bar(table, Signal::derive(move || !near.get()), position)
            board
            bottom=move || bar(table, near, position)
            aside=move || view! { <About table coach /><ScoreCard scores=table.scores /> }
        >
            <Desk table computer coach stepper choosing />
            <MoveList stepper />
            <StepButtons stepper />
        </GameLayout>
        <Dialog open=choosing title="New game"><SetupForm table setup open=choosing /></Dialog>
        {linked}
    }
}

fn bar(table: Table, color: Signal<Color>, position: Signal<Position>) -> impl IntoView {
    let detail = move || match table.session.read().computer {
        Some(side) if side.color == color.get() => words::level(side.level).to_owned(),
        _ => String::new(),
    };
    view! {
        <PlayerBar
            color
            name=Signal::derive(move || table.name(color.get()))
            count=Signal::derive(move || position.get().counts()[color.get()])
            detail=Signal::derive(detail)
            to_move=Signal::derive(move || table.turn() == Some(color.get()))
        />
    }
}

/// Says why a tap placed no disc.
fn explain_tap(table: Table, stepper: Stepper) {
    toast(if table.result.get().is_some() {
        "The game is over."
    } else if stepper.is_at_end() && table.held.get().is_some() {
        "Your last move is waiting: take it back, or play on."
    } else if stepper.is_at_end() {
        "It is not your turn."
    } else {
        stepper.go_to_end();
        "That was an earlier position. This is the game now."
    });
}
