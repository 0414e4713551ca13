//! Sets up a position by hand, and starts a new analysis from it.

use leptos::prelude::*;
use outflank_shared::{Color, Goal, Size, Square};

use super::controls::UndoButton;
use super::setup::Setup;
use super::tree::Tree;
use super::{Analysis, keys};
use crate::board::Board;
use crate::game::{GameLayout, words};
use crate::pages::study::bar::PositionBar;
use crate::text::{analysis as text, app::cancel, game as game_text};
use crate::ui::{Choice, toast};

#[component]
pub fn Editor(analysis: Analysis) -> impl IntoView {
    let setup = analysis.setup;
    let position = Signal::derive(move || setup.read().position());
    let on_tap = move |square: Square| setup.write().tap(square);
    let board = move || view! { <Board position on_tap /> };
    let bar =
        |color: Color| move || view! { <PositionBar color name=words::color(color) position /> };
    let top = bar(Color::White);
    let bottom = bar(Color::Black);

    let undo = move || setup.write().undo();
    keys::bind_undo(undo, move || setup.write().redo());
    let cannot_undo = Signal::derive(move || !setup.read().can_undo());
    let reset = move |_| setup.write().reset();
    let clear = move |_| setup.write().clear();
    let new_tree = move || setup.read_untracked().new_game().map(|game| Tree::new(&game));
    let call_off = move |_| {
        if let Some(tree) = new_tree() {
            analysis.change(|history| history.set_aside(&tree));
            toast(text::set_aside());
        }
        analysis.is_editing.set(false);
    };
    let finish = move |_| {
        if let Some(tree) = new_tree() {
            if !analysis.history.read_untracked().tree().entries().is_empty() {
                toast(text::replaced());
            }
            analysis.change(|history| history.replace(tree));
        }
        analysis.is_editing.set(false);
    };
    // Without an aside, the board would move as the editor opens.
    let aside = || {
        view! {
            <div class="card about-game">
                <div>
                    <h2>{text::editor()}</h2>
                    <p class="hint">{text::editor_explanation()}</p>
                </div>
            </div>
        }
    };
    view! {
        <GameLayout title=text::editor() top bottom board aside>
            <div class="editor">
                <div class="status-panel">
                    <Brush setup />
                    <div class="buttons">
                        <UndoButton disabled=cannot_undo on_press=undo />
                        <button class="button" on:click=call_off>
                            {cancel()}
                        </button>
                        <button class="button primary" on:click=finish>
                            {text::analyse()}
                        </button>
                    </div>
                </div>
                <p class="hint" role="status">
                    {move || setup.read().remark()}
                </p>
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
            </div>
        </GameLayout>
    }
}

#[component]
fn Brush(setup: RwSignal<Setup>) -> impl IntoView {
    let brushes = vec![
        (Some(Color::Black), text::black_disc()),
        (Some(Color::White), text::white_disc()),
        (None, text::no_disc()),
    ];
    let brush = Signal::derive(move || setup.read().brush);
    let set_brush = move |brush| setup.write().brush = brush;
    view! { <Choice label=text::brush() options=brushes value=brush on_change=set_brush /> }
}

#[component]
fn Choices(setup: RwSignal<Setup>) -> impl IntoView {
    let turns = Color::ALL.map(|color| (color, words::color(color))).to_vec();
    let turn = Signal::derive(move || setup.read().position().turn());
    let set_turn = move |turn| setup.write().set_turn(turn);

    let sizes = Size::ALL.map(|size| (size, words::size(size))).to_vec();
    let size = Signal::derive(move || setup.read().position().size());
    let set_size = move |size| setup.write().set_size(size);

    let goals =
        vec![(Goal::Most, game_text::goal_most()), (Goal::Fewest, game_text::anti_reversi())];
    let goal = Signal::derive(move || setup.read().goal());
    let set_goal = move |goal| setup.write().set_goal(goal);
    view! {
        <Choice label=text::to_move() options=turns value=turn on_change=set_turn />
        <Choice label=game_text::size() options=sizes value=size on_change=set_size />
        <Choice label=game_text::goal() options=goals value=goal on_change=set_goal />
    }
}
