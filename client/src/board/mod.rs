//! The one board: for play, replay, lessons and thumbnails.

mod cell;
mod input;
mod last_press;
mod look;
mod mark;
mod scene;

use leptos::prelude::*;
pub use mark::Mark;
use outflank_shared::{Position, Size, Square};

use self::{cell::Cells, input::Input, scene::Scene};
use crate::{settings, text};

/// A board as wide as its container. It animates whatever changes in `position`.
///
/// With `on_move` or `on_tap` it is a grid that takes taps and keys; with neither, a picture.
#[component]
pub fn Board(
    #[prop(into)] position: Signal<Position>,
    /// The square with the ring.
    #[prop(optional, into)]
    last_move: Signal<Option<Square>>,
    /// Whether the viewer may move now, for the side to move. Legal moves then have dots.
    #[prop(optional, into)]
    active: Signal<bool>,
    /// A legal move while `active`. The board itself explains illegal ones, and asks for the second
    /// tap if the settings want one.
    #[prop(optional, into)]
    on_move: Option<Callback<(Square,)>>,
    /// Any square, while not `active`.
    #[prop(optional, into)]
    on_tap: Option<Callback<(Square,)>>,
    #[prop(optional, into)] marks: Signal<Vec<Mark>>,
    /// A thumbnail: no frame or coordinates.
    #[prop(optional)]
    small: bool,
    /// The board's name for screen readers.
    #[prop(default = text::board::name())]
    label: &'static str,
    /// Drawn over the squares, filling the same area. Taps pass through.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let position = Memo::new(move |_| position.get());
    let size = Memo::new(move |_| position.get().size());
    let scene = Memo::new(move |before| Scene::after(before, position.get()));
    let interactive = on_move.is_some() || on_tap.is_some();
    let input = Input::new(position, active, on_move, on_tap);
    let cells = Cells { scene, last_move, marks, input, interactive };

    let class = move || {
        let settings = settings::current();
        let mut class = format!("board size-{} turn-", size.get().side());
        class += position.get().turn().as_str();
        for (on, name) in
            [(small, " small"), (settings.dots, " dots"), (settings.coordinates, " coordinates")]
        {
            class += if on { name } else { "" };
        }
        class
    };
    let name = move || {
        let discs = position.get().counts();
        text::board::with_count(label, discs.black, discs.white)
    };
    view! {
        <div class=class>
            <div class="board-frame">
                {move || (!small).then(|| coordinates(size.get()))}
                <div
                    class="squares"
                    role=if interactive { "grid" } else { "img" }
                    aria-label=name
                    on:mousedown=move |event| {
                        if interactive {
                            input::keep_focus_away(&event)
                        }
                    }
                    on:click=move |event| input.click(&event)
                    on:keydown=move |event| input.key(&event)
                >
                    {move || cells.rows(size.get())}
                </div>
                {children.map(|children| view! { <div class="board-overlay">{children()}</div> })}
            </div>
        </div>
    }
}

fn coordinates(size: Size) -> impl IntoView {
    let strip = |class: &'static str| {
        let labels = (0..size.side()).map(|_| view! { <span></span> }).collect_view();
        view! {
            <div class=class aria-hidden="true">
                {labels}
            </div>
        }
    };
    (strip("letters"), strip("numbers"))
}
