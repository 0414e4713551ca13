//! `/analysis`: a board for trying moves, with the engine's value on each.

mod editor;
mod opinion;
mod thinking;
mod tools;
mod tree;
mod variations;

use leptos::prelude::*;
use crate::board::Board;
use crate::engine::jobs::Spot;
use crate::game::{GameLayout, PlayerBar, link, narrate};
use crate::page;
use crate::ui::{sentence, toast};
use outflank_shared::{Color, Game, Position, Square};

use self::editor::Editor;
use self::opinion::Opinion;
use self::thinking::Thinking;
use self::tools::{Overlays, Tools};
use self::tree::Tree;
use self::variations::{TreeControls, VariationButtons, Variations};
use crate::pages::study::{address, replay::broken_link};

/// A link to the analysis board with this game on it, after so many plies.
pub fn link_to(game: &Game, plies: usize) -> String {
    let mut shown = game.clone();
    shown.truncate(plies);
    let rest = (shown != *game).then(|| String::from_iter(game.squares().map(|it| it.to_string())));
    address::with(&link::to_game("/analysis", &shown), rest.map(|all| format!("lines={all}")))
}

pub fn linked_position() -> AnyView {
    let lines = page::fragment("lines").unwrap_or_default();
    match link::game().and_then(|game| Tree::new(&game, &lines)) {
        Ok(tree) => view! { <AnalysisPage tree=RwSignal::new(tree) /> }.into_any(),
        Err(why) => broken_link(&why),
    }
}

#[component]
fn AnalysisPage(tree: RwSignal<Tree>) -> impl IntoView {
    page::set_title("Analysis board");
    let game = Memo::new(move |_| tree.read().game());
    let link = Memo::new(move |_| {
        let lines = Some(tree.read().lines()).filter(|lines| !lines.is_empty());
        address::with(
            &link::to_game("/analysis", &game.read()),
            lines.map(|it| format!("lines={it}")),
        )
    });
    address::follow(link);
    let (editing, engine_on, overlays) =
        (RwSignal::new(false), RwSignal::new(true), Overlays::default());
    let on_done = Callback::new(move |edited: Option<Game>| {
        if let Some(Ok(fresh)) = edited.map(|game| Tree::new(&game, "")) {
            tree.set(fresh);
        }
        editing.set(false);
    });
    move || match editing.get() {
        true => view! { <Editor game=game.get_untracked() on_done /> }.into_any(),
        false => view! { <Desk tree game link editing engine_on overlays /> }.into_any(),
    }
}

#[component]
fn Desk(
    tree: RwSignal<Tree>,
    game: Memo<Game>,
    link: Memo<String>,
    editing: RwSignal<bool>,
    engine_on: RwSignal<bool>,
    overlays: Overlays,
) -> impl IntoView {
    narrate(game.into(), Signal::stored(None));
    let position = Signal::derive(move || *game.read().position());
    let spot = Memo::new(move |_| Spot::new(&position.get(), game.read().variant().goal));
    let thinking = Thinking::new(spot, engine_on);
    let marks = Signal::derive(move || {
        [overlays.marks(&position.get(), thinking), thinking.marks()].concat()
    });
    let last_move = Signal::derive(move || game.read().squares().next_back());
    let play = move |square: Square| {
        if let Some(Err(why)) = tree.try_update(|tree| tree.play(square)) {
            toast(&sentence(&why));
        }
    };
    view! {
        <GameLayout
            title="Analysis board"
            top=move || bar(Color::White, position)
            bottom=move || bar(Color::Black, position)
            board=move || view! { <Board position last_move marks active=true on_move=play /> }
            aside=move || view! { <Tools game link editing overlays /> }
        >
            <TreeControls tree />
            <Opinion thinking tree game />
            <Variations tree />
            <VariationButtons tree />
        </GameLayout>
    }
}

fn bar(color: Color, position: Signal<Position>) -> impl IntoView {
    let count = Signal::derive(move || position.get().counts()[color]);
    let to_move = Signal::derive(move || position.with(|it| it.turn() == color && !it.is_over()));
    view! { <PlayerBar color name=color.to_string() count to_move /> }
}
