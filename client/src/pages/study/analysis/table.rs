//! The board, and everything around it.

use leptos::prelude::*;
use outflank_shared::{Color, Position, Square};

use super::Analysis;
use super::findings::frontier_marks;
use super::opinion::Opinion;
use super::thinking::Thinking;
use super::tools::Tools;
use super::variations::{TreeControls, VariationButtons, Variations};
use crate::board::{Board, Mark};
use crate::game::{GameLayout, narrate, words};
use crate::pages::study::bar::PositionBar;
use crate::text::analysis as text;

#[component]
pub fn Table(analysis: Analysis) -> impl IntoView {
    let Analysis { tree, game, .. } = analysis;
    narrate(game.into(), Signal::stored(None));
    let thinking = Thinking::new(game, analysis.is_engine_on);

    let position = Signal::derive(move || *game.read().position());
    let last_move = Signal::derive(move || game.read().squares().next_back());
    let marks = Signal::from(Memo::new(move |_| marks(analysis, thinking)));
    let on_move = move |square: Square| analysis.play(&[square]);
    let board = move || view! { <Board position last_move marks active=true on_move /> };
    let top = move || bar(Color::White, position);
    let bottom = move || bar(Color::Black, position);
    let aside = move || view! { <Tools analysis /> };
    view! {
        <GameLayout title=text::title() top bottom board aside>
            <TreeControls tree />
            <Opinion analysis thinking />
            <Variations tree />
            <VariationButtons tree />
        </GameLayout>
    }
}

pub fn bar(color: Color, position: Signal<Position>) -> impl IntoView {
    view! { <PositionBar color name=words::color(color) position /> }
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
