//! A game on this device, against the computer or between two people: `/play`. It needs no server.

mod about;
mod coach;
mod computer;
mod linked;
mod model;
mod score_card;
mod setup_form;
mod state;
mod status_panel;

use leptos::prelude::*;
use outflank_shared::{Color, Position, Square};

use self::model::{DeviceModel, Viewing};
use self::{about::About, computer::Computer, linked::LinkedGame, score_card::ScoreCard};
use self::{setup_form::SetupDialog, state::Device, status_panel::StatusPanel};
use crate::board::Board;
use crate::game::{
    GameLayout, MoveList, PlayerBar, ResultBanner, StepButtons, Stepper, narrate, words,
};
use crate::page;
use crate::text::device as text;
use crate::ui::toast;

pub fn page() -> AnyView {
    let device = Device::open();
    // A link's game must be in place before anything is drawn or narrated.
    let linked = view! { <LinkedGame device /> };
    let computer = Computer::new(device);
    coach::follow(device);
    let game = device.memo(DeviceModel::game);
    let you = device.memo(DeviceModel::you);
    let stepper = Stepper::new(game);
    stepper.bind_keys();
    narrate(game.into(), you.into());
    let title = device.memo(DeviceModel::title);
    Effect::new(move || page::set_title(&title.read()));

    let choosing = RwSignal::new(false);
    let position = stepper.position();
    let near = Signal::derive(move || you.get().unwrap_or(Color::Black));
    let far = Signal::derive(move || !near.get());
    let aside = move || {
        view! {
            <About device />
            <ScoreCard scores=device.scores />
        }
    };
    view! {
        <GameLayout
            title=text::title()
            top=move || bar(device, far, position)
            board=move || board(device, stepper, position)
            bottom=move || bar(device, near, position)
            aside
        >
            <StatusPanel device computer stepper choosing />
            <MoveList stepper />
            <StepButtons stepper />
        </GameLayout>
        <SetupDialog device open=choosing />
        {linked}
    }
    .into_any()
}

fn board(device: Device, stepper: Stepper, position: Signal<Position>) -> impl IntoView {
    let active =
        Memo::new(move |_| device.with(DeviceModel::is_a_persons_turn) && stepper.is_at_end());
    let marks = Memo::new(move |_| match viewing(stepper) {
        Viewing::Latest => device.with(coach::marks),
        Viewing::Earlier => Vec::new(),
    });
    let result = device.memo(DeviceModel::result);
    let play = move |square: Square| device.act(|model| model.play(square));
    let explain_tap = move |_: Square| {
        toast(untrack(|| device.with(|model| model.tap_refusal(viewing(stepper)))));
        if result.get_untracked().is_none() {
            stepper.go_to_end();
        }
    };
    view! {
        <Board position last_move=stepper.last_move() active marks on_move=play on_tap=explain_tap>
            <ResultBanner result you=device.memo(DeviceModel::you) />
        </Board>
    }
}

fn bar(device: Device, color: Signal<Color>, position: Signal<Position>) -> impl IntoView {
    let name = Signal::derive(move || device.with(|model| model.name(color.get())).to_owned());
    let count = Signal::derive(move || position.get().counts()[color.get()]);
    let detail = Signal::derive(move || {
        device.with(|model| model.level(color.get())).map_or("", words::level).to_owned()
    });
    let to_move = Signal::derive(move || device.with(DeviceModel::turn) == Some(color.get()));
    view! { <PlayerBar color name count detail to_move /> }
}

/// Tracked.
fn viewing(stepper: Stepper) -> Viewing {
    if stepper.is_at_end() { Viewing::Latest } else { Viewing::Earlier }
}
