//! The rating after each game. Games are spaced evenly: by date, an evening's would be one stroke.

use leptos::{ev::PointerEvent, prelude::*};
use outflank_shared::protocol::RatingPoint;
use web_sys::Element;

use crate::game::past;
use crate::text::profile as text;

/// The axis ends on multiples of this.
const ROUND_TO: i32 = 50;

/// The graph's shape. A step along it is one game, and a step down is one point of rating.
struct Plot {
    steps: usize,
    bottom: i32,
    top: i32,
    /// The corners of the line, as SVG writes them.
    line: String,
    /// What a screen reader is told in its place.
    description: String,
}

impl Plot {
    /// `None` with fewer than two points.
    fn of(points: &[RatingPoint]) -> Option<Self> {
        let [first, .., last] = points else { return None };
        let values = || points.iter().map(|point| point.value);
        let lowest = values().min()?;
        let highest = values().max()?;
        let top = (highest.div_euclid(ROUND_TO) + 1) * ROUND_TO;
        let corners = values().enumerate().map(|(step, value)| format!("{step},{}", top - value));
        Some(Self {
            steps: points.len() - 1,
            bottom: (lowest - 1).div_euclid(ROUND_TO) * ROUND_TO,
            top,
            line: corners.collect::<Vec<_>>().join(" "),
            description: text::graph(first.value, last.value, lowest, highest),
        })
    }
}

pub fn draw(points: Vec<RatingPoint>) -> Option<AnyView> {
    let Plot { steps, bottom, top, line, description } = Plot::of(&points)?;
    let height = top - bottom;
    let area = format!("0,{height} {line} {steps},{height}");
    let since = text::graph_since(past::date(points[0].at));

    let chosen = RwSignal::new(steps);
    let choose = move |event: PointerEvent| {
        let width = f64::from(event_target::<Element>(&event).client_width().max(1));
        let step = (f64::from(event.offset_x()) / width * steps as f64).round() as usize;
        chosen.set(step.min(steps));
    };
    let point = Signal::derive(move || points[chosen.get()]);
    let dot = move || format!("M{},{}h0", chosen.get(), top - point.get().value);
    let reading = move || text::graph_point(point.get().value, past::date(point.get().at));
    let graph = view! {
        <figure class="rating-graph">
            <div class="axis" aria-hidden="true">
                <span>{top}</span>
                <span>{bottom}</span>
            </div>
            <div
                class="plot"
                role="img"
                aria-label=description
                on:pointermove=choose
                on:pointerdown=choose
            >
                <svg viewBox=format!("0 0 {steps} {height}") preserveAspectRatio="none">
                    <polygon points=area />
                    <polyline points=line />
                    <path d=dot />
                </svg>
            </div>
            <figcaption>
                <span>{since}</span>
                <span>{reading}</span>
            </figcaption>
        </figure>
    };
    Some(graph.into_any())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_graph_needs_two_points_and_its_line_never_touches_an_edge() {
        let points = [1500, 1600, 1562].map(|value| RatingPoint { at: 0, value });
        assert!(Plot::of(&points[..1]).is_none());
        let plot = Plot::of(&points).unwrap();
        assert_eq!(plot.bottom..plot.top, 1450..1650);
        assert_eq!(plot.line, "0,150 1,50 2,88");
        assert_eq!(plot.description, "From 1500 to 1562. Lowest 1500, highest 1600.");
    }
}
