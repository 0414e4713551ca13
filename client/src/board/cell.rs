use leptos::prelude::*;
use outflank_shared::{Size, Square};

use super::{Mark, input::Input, look::Look, scene::Scene};
use crate::browser::scope;

/// What the squares draw from.
#[derive(Clone, Copy)]
pub struct Cells {
    pub scene: Memo<Scene>,
    pub last_move: Signal<Option<Square>>,
    pub marks: Signal<Vec<Mark>>,
    pub input: Input,
    pub interactive: bool,
}

impl Cells {
    /// One effect compares all the squares, so that a move wakes only those that it changes.
    pub fn rows(self, size: Size) -> impl IntoView {
        let looks = untrack(|| self.looks(size)).into_iter().map(RwSignal::new);
        let cells: Vec<_> = Square::all(size).zip(looks).collect();
        let row = |row: &[(Square, RwSignal<Look>)]| {
            let cells = row.iter().map(|&(square, look)| self.cell(square, size, look));
            view! {
                <div class="rank" role=self.interactive.then_some("row")>
                    {cells.collect_view()}
                </div>
            }
        };
        let rows = cells.chunks(size.side().into()).map(row).collect_view();
        scope::effect(move || {
            for ((_, shown), look) in cells.iter().zip(self.looks(size)) {
                if *shown.read_untracked() != look {
                    shown.set(look);
                }
            }
        });
        rows
    }

    fn looks(self, size: Size) -> Vec<Look> {
        let scene = self.scene.get();
        let last_move = self.last_move.get();
        let marks = self.marks.get();
        let legal = self.input.legal.get();
        let armed = self.input.armed.get();
        let look = |square| Look {
            disc: scene.position.disc_at(square),
            flipped: scene.flipped.contains(square),
            placed: scene.placed.contains(square),
            last: last_move == Some(square),
            legal: legal.contains(square),
            armed: armed == Some(square),
            ripple: scene.ripple(square),
            marks: marks.iter().filter(|mark| mark.square == square).cloned().collect(),
        };
        Square::all(size).map(look).collect()
    }

    fn cell(self, square: Square, size: Size, look: RwSignal<Look>) -> AnyView {
        let ripple = move || look.read().ripple;
        let tab_index = move || if self.input.cursor(size) == square { "0" } else { "-1" };
        let draw = |mark: &Mark| {
            view! { <span class=format!("mark {}", mark.class)>{mark.text.clone()}</span> }
        };
        view! {
            <div
                class=move || look.read().class(square, size)
                data-square=square.to_string()
                role=self.interactive.then_some("gridcell")
                tabindex=move || self.interactive.then(tab_index)
                aria-label=move || self.interactive.then(|| look.read().name(square))
                style=("--ripple", move || ripple().map(|(step, _)| step.to_string()))
                style=("--axis", move || ripple().map(|(_, (x, y))| format!("{x},{y},0")))
            >
                {move || look.read().marks.iter().map(draw).collect_view()}
            </div>
        }
        .into_any()
    }
}
