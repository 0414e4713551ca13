//! Who was really ahead, and on request who had more discs.

use leptos::{ev::PointerEvent, html, prelude::*};
use outflank_shared::{Color, Goal};

use super::Review;
use super::model::{Dot, Plot};
use crate::game::words;
use crate::pages::study::slider::Slider;
use crate::text::review as text;

/// `PointerEvent::buttons` while a finger, or a mouse's main button alone, is down.
const PRESSED: u16 = 1;

#[component]
pub fn Graph(review: Review) -> impl IntoView {
    let game = review.stepper.game.get_untracked();
    let moves = game.squares().count();
    let plot = Memo::new(move |_| review.model.read().plot());
    let frame = NodeRef::<html::Div>::new();
    let point_at = move |event: PointerEvent| {
        if let Some(frame) = frame.get_untracked().filter(|_| event.buttons() == PRESSED) {
            let bounds = frame.get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
            review.show((share.clamp(0.0, 1.0) * moves as f64).round() as usize);
        }
    };
    let discs = match game.variant().goal {
        Goal::Most => text::more_discs(),
        Goal::Fewest => text::fewer_discs(),
    };
    let shows_discs = RwSignal::new(false);
    view! {
        <figure class="graph" class:with-discs=shows_discs>
            <div class="plot" node_ref=frame on:pointerdown=point_at on:pointermove=point_at>
                <Curves plot />
                <Markers review plot moves />
                <Slider stepper=review.stepper />
            </div>
            <figcaption class="hint">
                <span class="key lead">{text::really_ahead()}</span>
                <span class="key mistake">{text::deciding_move()}</span>
                <label class="key discs">
                    <input
                        type="checkbox"
                        on:change=move |event| shows_discs.set(event_target_checked(&event))
                    />
                    {discs}
                </label>
            </figcaption>
        </figure>
    }
}

#[component]
fn Curves(plot: Memo<Plot>) -> impl IntoView {
    let Plot { view_box, discs, .. } = plot.get_untracked();
    view! {
        <svg viewBox=view_box preserveAspectRatio="none" aria-hidden="true">
            <polygon class="black" points=move || plot.read().black.clone() />
            <polygon class="white" points=move || plot.read().white.clone() />
            <polyline class="discs" points=discs />
        </svg>
    }
}

/// These are not in the drawing, which is stretched.
#[component]
fn Markers(review: Review, plot: Memo<Plot>, moves: usize) -> impl IntoView {
    let left = move |number: usize| format!("calc(100% * {number} / {moves})");
    let exact = move || {
        let from = plot.read().exact_from?;
        Some(view! { <span class="exact" data-label=text::exact() style:left=left(from)></span> })
    };
    let deciding = move || plot.read().deciding.clone();
    let dot = move |dot: Dot| {
        let top = format!("{}%", dot.percent_from_top);
        view! { <span class="dot" style:left=left(dot.number) style:top=top></span> }
    };
    view! {
        <div aria-hidden="true">
            <span class="side">{words::color(Color::Black)}</span>
            <span class="side white">{words::color(Color::White)}</span>
            {exact}
            <For each=deciding key=|&dot| dot children=dot />
            <span class="cursor" style:left=move || left(review.number_shown())></span>
        </div>
    }
}
