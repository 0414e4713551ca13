use leptos::prelude::*;
use outflank_shared::Color;
use outflank_shared::protocol::Player;

use super::words;
use crate::people::PlayerName;
use crate::text::game as text;

/// One side: its disc with the count on it, name and presence. The children, such as a clock, go
/// at the end.
#[component]
pub fn PlayerBar(
    #[prop(into)] color: Signal<Color>,
    #[prop(into)] name: Signal<String>,
    /// The person who has this side. Their name and marks take the place of `name`.
    #[prop(optional, into)]
    player: Signal<Option<Player>>,
    #[prop(into)] count: Signal<u32>,
    /// A few words under the name, such as `You` or a level.
    #[prop(optional, into)]
    detail: Signal<String>,
    #[prop(optional, into)] to_move: Signal<bool>,
    /// Whether they are connected; `None` where that means nothing.
    #[prop(optional, into)]
    present: Signal<Option<bool>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let player = Memo::new(move |_| player.get());
    let who = move || match player.get() {
        Some(player) => view! { <PlayerName player /> }.into_any(),
        None => view! { <bdi>{move || name.get()}</bdi> }.into_any(),
    };
    let presence = move || {
        let is_here = present.get()?;
        let class = if is_here { "presence here" } else { "presence" };
        let label = if is_here { text::online() } else { text::offline() };
        Some(view! { <span class=class role="img" aria-label=label title=label></span> })
    };
    let details = move || {
        let color = words::color(color.get());
        let offline = if present.get() == Some(false) { text::is_offline() } else { "" };
        let to_move = if to_move.get() { text::is_to_move() } else { "" };
        let color = if name.get() == color { "" } else { color };
        words::facts(&[color, &detail.get(), offline, to_move])
    };
    view! {
        <div
            class=move || if to_move.get() { "player-bar to-move" } else { "player-bar" }
            data-color=move || color.get().as_str()
            role="group"
            aria-label=move || words::color(color.get())
        >
            <span class=move || format!("chip {}", color.get().as_str())>
                <span class="count">{move || count.get().to_string()}</span>
                <span class="visually-hidden">{text::discs()}</span>
            </span>
            <div class="who">
                <div class="name">{who} {presence}</div>
                <div class="detail">{details}</div>
            </div>
            {children.map(|children| children())}
        </div>
    }
}
