//! The rating after each game. Games are spaced evenly: by date, an evening's would be one stroke.

use leptos::{ev::PointerEvent, prelude::*};
use crate::game::past;
use outflank_shared::protocol::{Rating, RatingPoint};

/// The axis ends on multiples of this.
const ROUND_TO: i32 = 50;

pub fn card(rating: Rating, points: Vec<RatingPoint>) -> AnyView {
    let note = rating
        .provisional
        .then(|| view! { <p class="hint">"Provisional: it settles with more rated games."</p> });
    view! {
        <section class="card stack">
            <header class="rating">
                <h2>"Rating"</h2>
                <strong>{past::rating(rating)}</strong>
                {note}
            </header>
            {graph(points)}
        </section>
    }
    .into_any()
}

fn graph(points: Vec<RatingPoint>) -> Option<AnyView> {
    let &[first, .., last] = points.as_slice() else { return None };
    let values = || points.iter().map(|point| point.value);
    let (least, most) = (values().min()?, values().max()?);
    let bottom = (least - 1).div_euclid(ROUND_TO) * ROUND_TO;
    let top = (most.div_euclid(ROUND_TO) + 1) * ROUND_TO;
    let steps = points.len() - 1;
    let corners = values().enumerate().map(|(step, value)| format!("{step},{}", top - value));
    let line = corners.collect::<Vec<_>>().join(" ");
    let area = format!("0,{height} {line} {steps},{height}", height = top - bottom);
    let summary =
        format!("From {} to {}. Lowest {least}, highest {most}.", first.value, last.value);

    let chosen = RwSignal::new(steps);
    let choose = move |event: PointerEvent| {
        let width = f64::from(event_target::<web_sys::Element>(&event).client_width().max(1));
        let step = (f64::from(event.offset_x()) / width * steps as f64).round() as usize;
        chosen.set(step.min(steps));
    };
    let point = Signal::derive(move || points[chosen.get()]);
    let dot = move || format!("M{},{}h0", chosen.get(), top - point.get().value);
    let graph = view! {
        <figure class="rating-graph">
            <div class="axis" aria-hidden="true"><span>{top}</span><span>{bottom}</span></div>
            <div class="plot" role="img" aria-label=summary on:pointermove=choose on:pointerdown=choose>
                <svg viewBox=format!("0 0 {steps} {}", top - bottom) preserveAspectRatio="none">
                    <polygon points=area />
                    <polyline points=line />
                    <path d=dot />
                </svg>
            </div>
            <figcaption>
                <span>{format!("Since {}", past::date(first.at))}</span>
                <span>{move || format!("{} on {}", point.get().value, past::date(point.get().at))}</span>
            </figcaption>
        </figure>
    };
    Some(graph.into_any())
}
