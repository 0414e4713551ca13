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
use crate::browser::scope;
use crate::game::{
    GameLayout, MoveList, OpeningName, PlayerBar, ResultBanner, StepButtons, Stepper,
};
use crate::game::{narrate_games, narrate_tries, tried::Shown, words};
use crate::pages::storage_note::StorageNote;
use crate::text::device as text;
use crate::ui::remark;
use crate::{lobby, page};

pub fn page() -> AnyView {
    let device = Device::open();
    // A link's game must be in place before anything is drawn or narrated.
    let linked = view! { <LinkedGame device /> };
    let computer = Computer::new(device);
    let game = device.memo(DeviceModel::game);
    let you = device.memo(DeviceModel::you);
    let stepper = Stepper::new(game);
    stepper.bind_keys();
    let held = device.memo(DeviceModel::held);
    narrate_games(device.memo(|model| model.session().seed).into(), game.into(), you.into());
    narrate_tries(game.into(), held.into(), you.into());
    coach::follow(device);
    lobby::follow_opponent(Signal::stored(lobby::Opponent::Computer));
    let title = device.memo(DeviceModel::title);
    scope::effect(move || page::set_title(&title.read()));

    let choosing = RwSignal::new(false);
    let shown = Shown::new(stepper, held.into());
    let near = Signal::derive(move || you.get().unwrap_or(Color::Black));
    let far = Signal::derive(move || !near.get());
    let aside = move || {
        view! {
            <About device />
            <ScoreCard scores=device.scores />
            <StorageNote />
        }
    };
    view! {
        <GameLayout
            title=text::title()
            top=move || bar(device, far, shown.position)
            board=move || board(device, stepper, shown)
            bottom=move || bar(device, near, shown.position)
            aside
        >
            <StatusPanel device computer stepper choosing />
            <OpeningName stepper />
            <MoveList stepper />
            <StepButtons stepper />
        </GameLayout>
        <SetupDialog device open=choosing />
        {linked}
    }
    .into_any()
}

fn board(device: Device, stepper: Stepper, shown: Shown) -> impl IntoView {
    let Shown { position, last_move } = shown;
    let active =
        Memo::new(move |_| device.with(DeviceModel::is_a_persons_turn) && stepper.is_at_end());
    let marks = Memo::new(move |_| match viewing(stepper) {
        Viewing::Latest => device.with(coach::marks),
        Viewing::Earlier => Vec::new(),
    });
    let result = device.memo(DeviceModel::result);
    let play = move |square: Square| device.act(|model| model.play(square));
    let explain_tap = move |_: Square| {
        remark(untrack(|| device.with(|model| model.tap_refusal(viewing(stepper)))));
        if result.get_untracked().is_none() {
            stepper.go_to_end();
        }
    };
    view! {
        <Board position last_move active marks on_move=play on_tap=explain_tap>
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
