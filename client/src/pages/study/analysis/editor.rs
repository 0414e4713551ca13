//! Sets up a position by hand.

use leptos::prelude::*;
use crate::board::Board;
use crate::game::{GameLayout, words};
use crate::ui::Choice;
use outflank_shared::{Color, Game, Goal, Position, Size, Square, Start, Variant};

/// `on_done` gets the new game, or `None` if the edit is called off or changed nothing.
#[component]
pub fn Editor(game: Game, on_done: Callback<Option<Game>>) -> impl IntoView {
    let before = (*game.position(), game.variant().goal);
    let (position, goal) = (RwSignal::new(before.0), RwSignal::new(before.1));
    let brush = RwSignal::new(Some(Color::Black));
    let paint = move |square: Square| {
        let (old, brush) = (position.get_untracked(), brush.get_untracked());
        position.set(old.with_disc(square, brush.filter(|_| old.disc_at(square) != brush)));
    };
    let reset = move |size: Size, start| position.set(Position::start(size, start));
    let size = Signal::derive(move || position.get().size());
    let done = move |_| {
        let (position, goal) = (position.get(), goal.get());
        let (size, starts) = (position.size(), [Start::Standard, Start::Open]);
        let game = match starts.into_iter().find(|&start| Position::start(size, start) == position)
        {
            Some(start) => Game::new(Variant { size, goal, start }),
            None => Game::from_position(position, goal),
        };
        on_done.run(((position, goal) != before).then_some(game));
    };
    let bar = move |color| move || super::bar(color, position.into());
    view! {
        <GameLayout
            title="Position editor"
            top=bar(Color::White)
            bottom=bar(Color::Black)
            board=move || view! { <Board position on_tap=paint /> }
        >
            <div class="editor">
                <Choice
                    label="A tap places"
                    options=vec![(Some(Color::Black), "Black disc"), (Some(Color::White), "White disc"), (None, "Nothing")]
                    value=brush
                    on_change=move |chosen| brush.set(chosen)
                />
                <Choice
                    label="To move"
                    options=vec![(Color::Black, "Black"), (Color::White, "White")]
                    value=Signal::derive(move || position.get().turn())
                    on_change=move |_| position.update(|position| *position = position.passed())
                />
                <Choice
                    label="Board"
                    options=Size::ALL.map(|size| (size, words::size(size))).to_vec()
                    value=size
                    on_change=move |size| reset(size, Start::Standard)
                />
                <Choice
                    label="Goal"
                    options=vec![(Goal::Most, "Most discs"), (Goal::Fewest, "Anti-Reversi")]
                    value=goal
                    on_change=move |chosen| goal.set(chosen)
                />
                <div class="buttons">
                    <button class="button compact" on:click=move |_| reset(size.get(), Start::Standard)>"First position"</button>
                    <button class="button compact" on:click=move |_| reset(size.get(), Start::Open)>"Clear"</button>
                    <a class="button compact" href="/import">"Paste"</a>
                </div>
                <p class="hint" role="status">{move || remark(&position.get())}</p>
                <div class="buttons">
                    <button class="button" on:click=move |_| on_done.run(None)>"Cancel"</button>
                    <button class="button primary" on:click=done>"Analyse"</button>
                </div>
            </div>
        </GameLayout>
    }
}

/// What the rules will make of the position, where that may surprise.
fn remark(position: &Position) -> String {
    let centre = Position::start(position.size(), Start::Open).legal_moves();
    if position.is_over() {
        "Neither side can move: the game is over.".to_owned()
    } else if position.legal_moves().is_empty() {
        format!("{} has no move, and will pass.", position.turn())
    } else if centre.bits() & position.empties().bits() != 0 {
        "Empty centre squares are filled first, flipping nothing.".to_owned()
    } else {
        String::new()
    }
}
