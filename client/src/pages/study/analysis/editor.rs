//! Sets up a position by hand, and starts a new analysis from it.

use leptos::prelude::*;
use outflank_shared::{Color, Goal, Size, Square};

use super::Analysis;
use super::setup::Setup;
use super::table::bar;
use super::tree::Tree;
use crate::board::Board;
use crate::game::{GameLayout, words};
use crate::text::{analysis as text, app::cancel, game as game_text};
use crate::ui::Choice;

#[component]
pub fn Editor(analysis: Analysis) -> impl IntoView {
    let setup = RwSignal::new(Setup::new(&analysis.game.read_untracked()));
    let position = Signal::derive(move || setup.read().position);
    let on_tap = move |square: Square| setup.write().tap(square);
    let board = move || view! { <Board position on_tap /> };
    let top = move || bar(Color::White, position);
    let bottom = move || bar(Color::Black, position);

    let reset = move |_| setup.write().reset();
    let clear = move |_| setup.write().clear();
    let call_off = move |_| analysis.is_editing.set(false);
    let finish = move |_| {
        if let Some(game) = setup.read().new_game() {
            analysis.tree.set(Tree::new(&game));
        }
        analysis.is_editing.set(false);
    };
    view! {
        <GameLayout title=text::editor() top bottom board>
            <div class="editor">
                <Choices setup />
                <div class="buttons">
                    <button class="button compact" on:click=reset>
                        {text::first_position()}
                    </button>
                    <button class="button compact" on:click=clear>
                        {text::clear()}
                    </button>
                    <a class="button compact" href="/import">
                        {text::paste()}
                    </a>
                </div>
                <p class="hint" role="status">
                    {move || setup.read().remark()}
                </p>
                <div class="buttons">
                    <button class="button" on:click=call_off>
                        {cancel()}
                    </button>
                    <button class="button primary" on:click=finish>
                        {text::analyse()}
                    </button>
                </div>
            </div>
        </GameLayout>
    }
}

#[component]
fn Choices(setup: RwSignal<Setup>) -> impl IntoView {
    let brushes = vec![
        (Some(Color::Black), text::black_disc()),
        (Some(Color::White), text::white_disc()),
        (None, text::no_disc()),
    ];
    let brush = Signal::derive(move || setup.read().brush);
    let set_brush = move |brush| setup.write().brush = brush;

    let turns = Color::ALL.map(|color| (color, words::color(color))).to_vec();
    let turn = Signal::derive(move || setup.read().position.turn());
    let set_turn = move |turn| setup.write().set_turn(turn);

    let sizes = Size::ALL.map(|size| (size, words::size(size))).to_vec();
    let size = Signal::derive(move || setup.read().position.size());
    let set_size = move |size| setup.write().set_size(size);

    let goals =
        vec![(Goal::Most, game_text::goal_most()), (Goal::Fewest, game_text::anti_reversi())];
    let goal = Signal::derive(move || setup.read().goal);
    let set_goal = move |goal| setup.write().goal = goal;
    view! {
        <Choice label=text::brush() options=brushes value=brush on_change=set_brush />
        <Choice label=text::to_move() options=turns value=turn on_change=set_turn />
        <Choice label=game_text::size() options=sizes value=size on_change=set_size />
        <Choice label=game_text::goal() options=goals value=goal on_change=set_goal />
    }
}
