//! The menus for a new game. Each choice is explained in a line under it.

use leptos::prelude::*;
use outflank_shared::protocol::ColorChoice;
use outflank_shared::{Goal, Level, Size, Start, Variant};

use super::words;
use crate::text::game as text;
use crate::ui::Choice;

/// The choices of size, goal and start, folded under a line that sums them up.
#[component]
pub fn VariantPicker(
    #[prop(into)] value: Signal<Variant>,
    #[prop(into)] on_change: Callback<(Variant,)>,
) -> impl IntoView {
    // A balanced start exists only on the usual board with the usual goal.
    let change = move |mut variant: Variant| {
        if variant.start == Start::Balanced {
            if value.get_untracked().start == Start::Balanced {
                variant.start = Start::Standard;
            } else {
                variant = Variant { start: Start::Balanced, ..Variant::default() };
            }
        }
        on_change.run((variant,));
    };
    view! {
        <details>
            <summary>
                {text::variant_label()}<strong>{move || words::variant(value.get())}</strong>
            </summary>
            <div class="stack">
                <Choice
                    label=text::size()
                    options=Size::ALL.map(|size| (size, words::size(size))).to_vec()
                    value=Signal::derive(move || value.get().size)
                    on_change=move |size| change(Variant {
                        size,
                        ..value.get_untracked()
                    })
                    hint=Signal::derive(move || match value.get().size {
                        Size::Six => text::size_six(),
                        Size::Eight => text::size_eight(),
                        Size::Ten => text::size_ten(),
                    })
                />
                <Choice
                    label=text::goal()
                    options=vec![
                        (Goal::Most, text::goal_most()),
                        (Goal::Fewest, text::anti_reversi()),
                    ]
                    value=Signal::derive(move || value.get().goal)
                    on_change=move |goal| change(Variant {
                        goal,
                        ..value.get_untracked()
                    })
                    hint=Signal::derive(move || match value.get().goal {
                        Goal::Most => text::goal_most_hint(),
                        Goal::Fewest => text::goal_fewest_hint(),
                    })
                />
                <Choice
                    label=text::start()
                    options=vec![
                        (Start::Standard, text::start_standard()),
                        (Start::Open, text::start_open()),
                        (Start::Balanced, text::start_balanced()),
                    ]
                    value=Signal::derive(move || value.get().start)
                    on_change=move |start| change(Variant {
                        start,
                        ..value.get_untracked()
                    })
                    hint=Signal::derive(move || match value.get().start {
                        Start::Open => text::start_open_hint(),
                        Start::Balanced => text::start_balanced_hint(),
                        _ => text::start_standard_hint(),
                    })
                />
            </div>
        </details>
    }
}

#[component]
pub fn LevelPicker(
    #[prop(into)] value: Signal<Level>,
    #[prop(into)] on_change: Callback<(Level,)>,
    #[prop(default = text::level())] label: &'static str,
) -> impl IntoView {
    let options: Vec<_> = Level::ALL.iter().map(|&level| (level, words::level(level))).collect();
    let hint = Signal::derive(move || match value.get() {
        Level::Easy => text::level_easy_hint(),
        Level::Normal => text::level_normal_hint(),
        Level::Hard => text::level_hard_hint(),
        _ => text::level_expert_hint(),
    });
    view! { <Choice label options value on_change=move |level| on_change.run((level,)) hint /> }
}

#[component]
pub fn ColorPicker(
    #[prop(into)] value: Signal<ColorChoice>,
    #[prop(into)] on_change: Callback<(ColorChoice,)>,
) -> impl IntoView {
    let options = vec![
        (ColorChoice::Black, text::black()),
        (ColorChoice::Random, text::random()),
        (ColorChoice::White, text::white()),
    ];
    view! {
        <div class="color-picker">
            <Choice
                label=text::your_color()
                options
                value
                on_change=move |color| on_change.run((color,))
            />
        </div>
    }
}
