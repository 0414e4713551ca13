//! The board, and everything around it.

use leptos::prelude::*;
use outflank_shared::protocol::Status;
use outflank_shared::{Color, Square};

use super::{Room, chat::Chat, controls::Controls, ending::Ending, info::Info, seat_bar::SeatBar};
use crate::board::Board;
use crate::game::{
    GameLayout, MoveList, ResultBanner, SpectatorEvaluation, StepButtons, Stepper, narrate,
};
use crate::text::room as text;
use crate::ui::toast;

#[component]
pub fn Table(room: Room) -> impl IntoView {
    let game = room.memo(|model| model.game.clone());
    let stepper = Stepper::new(game);
    stepper.bind_keys();
    narrate(game.into(), room.you.into());

    let position = stepper.position();
    let near = Signal::derive(move || room.you.get().unwrap_or(Color::Black));
    let far = Signal::derive(move || !near.get());
    let result = room.memo(|model| model.state.result);
    let is_watching =
        room.memo(|model| model.you().is_none() && model.state.status != Status::Waiting);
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
                <ResultBanner result you=room.you />
            </Board>
        }
    };
    let status_panel = move || match result.get() {
        Some(result) => view! { <Ending room result /> }.into_any(),
        None => view! { <Controls room stepper /> }.into_any(),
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
                    <Chat room />
                }
            }
        >
            <div class="status-panel">{status_panel}</div>
            {move || is_watching.get().then(|| view! { <SpectatorEvaluation position goal /> })}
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
        toast(text::tap_earlier_position());
    } else {
        toast(room.model.read().why_no_move());
    }
}
