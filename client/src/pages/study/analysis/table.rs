//! The board, and everything around it.

use leptos::prelude::*;
use outflank_shared::{Color, Position, Square};

use super::Analysis;
use super::controls::{Controls, VariationButtons};
use super::explorer::Explorer;
use super::findings::frontier_marks;
use super::opinion::Opinion;
use super::thinking::Thinking;
use super::tools::Tools;
use super::variations::Variations;
use crate::board::{Board, Mark};
use crate::game::{GameLayout, narrate};
use crate::pages::study::bar::PositionBar;
use crate::pages::study::describe;
use crate::text::analysis as text;

#[component]
pub fn Table(analysis: Analysis) -> impl IntoView {
    let game = analysis.game;
    narrate(game.into(), Signal::stored(None));
    let thinking = Thinking::new(game, analysis.is_engine_on);

    let position = Signal::derive(move || *game.read().position());
    let last_move = Signal::derive(move || game.read().squares().next_back());
    let marks = Signal::from(Memo::new(move |_| marks(analysis, thinking)));
    let on_move = move |square: Square| analysis.play(&[square]);
    let board = move || view! { <Board position last_move marks active=true on_move /> };
    let top = move || bar(analysis, Color::White, position);
    let bottom = move || bar(analysis, Color::Black, position);
    let aside = move || {
        view! {
            <Explorer analysis thinking />
            <Tools analysis />
        }
    };
    view! {
        <GameLayout title=text::title() top bottom board aside>
            <Controls analysis />
            <Opinion analysis thinking />
            <Variations analysis />
            <VariationButtons analysis />
        </GameLayout>
    }
}

/// Undo can bring back an analysis of other players.
fn bar(analysis: Analysis, color: Color, position: Signal<Position>) -> impl IntoView {
    let player = Memo::new(move |_| {
        let record = analysis.history.read().tree().record();
        (describe::name(&record, color), describe::rating(&record, color).to_owned())
    });
    move || {
        let (name, detail) = player.get();
        view! { <PositionBar color name detail position /> }
    }
}

fn marks(analysis: Analysis, thinking: Thinking) -> Vec<Mark> {
    let mut marks = Vec::new();
    if analysis.shows_stable.get() {
        marks.extend(thinking.stable_marks());
    }
    if analysis.shows_frontier.get() {
        marks.extend(frontier_marks(analysis.game.read().position()));
    }
    marks.extend(thinking.value_marks());
    marks
}
