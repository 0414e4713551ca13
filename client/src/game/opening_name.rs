use leptos::prelude::*;
use outflank_shared::opening::Opening;
use outflank_shared::{Goal, Size, Start};

use super::Stepper;
use crate::text::game as text;

/// The last named opening up to the position shown. In a game that can have one it keeps its height
/// while it is empty, so that nothing moves when a name comes.
#[component]
pub fn OpeningName(stepper: Stepper) -> impl IntoView {
    let opening = Memo::new(move |_| Opening::reached(&stepper.game.read(), stepper.shown()));
    let has_none = move || {
        let variant = stepper.game.read().variant();
        variant.size != Size::Eight || variant.goal != Goal::Most || variant.start == Start::Open
    };
    view! {
        <p class="opening-name hint" hidden=has_none>
            {move || opening.get().map(|opening| text::opening(opening.name()))}
        </p>
    }
}
