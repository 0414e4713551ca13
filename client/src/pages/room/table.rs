//! The board, and everything around it.

use leptos::prelude::*;
use outflank_shared::protocol::Status;
use outflank_shared::{Color, Square};

use super::{Room, RoomModel, chat::Chat, info::Info, panel::StatusPanel, seat_bar::SeatBar};
use crate::board::Board;
use crate::game::{
    GameLayout, MoveList, OpeningName, ResultBanner, SpectatorEvaluation, StepButtons, Stepper,
    narrate,
};
use crate::site;
use crate::text::room as text;
use crate::ui::remark;

#[component]
pub fn Table(room: Room) -> impl IntoView {
    let game = room.memo(|model| model.game.clone());
    let stepper = Stepper::new(game);
    stepper.bind_keys();
    narrate(game.into(), room.you.into());

    let position = stepper.position();
    let near = Signal::derive(move || room.you.get().unwrap_or(Color::Black));
    let far = Signal::derive(move || !near.get());
    let result = room.memo(RoomModel::result);
    let result_side = room.memo(|model| model.result_side());
    let may_evaluate = room.memo(|model| {
        let status = model.state.status;
        model.you().is_none()
            && status != Status::Waiting
            && model.state.policy().allows_evaluation(status)
    });
    let has_chat = room.memo(|model| site::info().chat && model.state.policy().allows_chat());
    let goal = Signal::derive(move || room.model.read().state.variant.goal);
    let board = move || {
        view! {
            <Board
                position
                last_move=stepper.last_move()
                active=Signal::derive(move || stepper.is_at_end() && room.model.read().may_move())
                on_move=move |square: Square| room.play(square)
                on_tap=move |_: Square| untrack(|| explain_tap(room, stepper))
            >
                <ResultBanner result you=result_side />
            </Board>
        }
    };
    view! {
        <GameLayout
            title=text::heading()
            top=move || view! { <SeatBar room color=far position /> }
            board
            bottom=move || view! { <SeatBar room color=near position /> }
            aside=move || {
                view! {
                    <Info room />
                    {move || has_chat.get().then(|| view! { <Chat room /> })}
                }
            }
        >
            <StatusPanel room stepper />
            {move || may_evaluate.get().then(|| view! { <SpectatorEvaluation position goal /> })}
            <OpeningName stepper />
            <MoveList stepper />
            <StepButtons stepper />
        </GameLayout>
    }
}

/// Says why a tap placed no disc. A player who is looking back is brought to the game as it stands.
fn explain_tap(room: Room, stepper: Stepper) {
    let is_playing = room.you.get().is_some() && room.model.read().state.status == Status::Playing;
    if is_playing && !stepper.is_at_end() {
        stepper.go_to_end();
        remark(text::tap_earlier_position());
    } else {
        remark(room.model.read().why_no_move());
    }
}
