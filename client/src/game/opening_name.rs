use leptos::prelude::*;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use outflank_shared::opening::Opening;
use outflank_shared::{Game, Goal, Size, Start};

use super::Stepper;
use crate::api::{Failure, Load};
use crate::text::game as text;

/// Gives the line to show for a game, after so many plies.
type Naming = fn(&Game, usize) -> Option<String>;

/// The last named opening up to the position shown. In a game that can have one it keeps its height
/// while it is empty, so that nothing moves when a name comes.
#[component]
pub fn OpeningName(stepper: Stepper) -> impl IntoView {
    // The names are no part of a first download, and none comes before the second move.
    let has_moves = Memo::new(move |_| !stepper.game.read().plies().is_empty());
    let names = Load::new(move || {
        let is_wanted = has_moves.get();
        async move {
            if !is_wanted {
                return Ok(None);
            }
            fetch_opening_names().await.map(Some).map_err(|_| Failure::temporary(""))
        }
    });
    let name = move || names.value()??(&stepper.game.read(), stepper.shown());
    let has_none = move || {
        let variant = stepper.game.read().variant();
        variant.size != Size::Eight || variant.goal != Goal::Most || variant.start == Start::Open
    };
    view! {
        <p class="opening-name hint" hidden=has_none>
            {name}
        </p>
    }
}

#[wasm_split(opening_names, wasm_split_path = leptos::wasm_split, fallible)]
pub fn fetch_opening_names() -> Result<Naming, SplitLoaderError> {
    Ok(|game, plies| Some(text::opening(Opening::reached(game, plies)?.name())))
}
