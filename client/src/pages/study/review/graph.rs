//! Who was really ahead, drawn against who had more discs.

use leptos::{ev::PointerEvent, html, prelude::*};
use outflank_shared::review::{MoveReview, deciding_moves};
use outflank_shared::{Game, Goal};

use super::Review;
use crate::pages::study::replay::Slider;

/// The drawing is `STEP` wide for each move, and reaches `REACH` above and below its middle.
const STEP: usize = 10;
const REACH: f32 = 500.0;

#[component]
pub fn Graph(review: Review) -> impl IntoView {
    let game = review.stepper.game.get_untracked();
    let (length, area) = (untrack(|| review.length()), game.variant().size.area() as f32);
    // Small leads get more room than large ones, on one scale for both curves.
    let height = move |discs: f32| (-REACH * 1.3 * discs / (discs.abs() + area / 3.0)) as i32;
    let curve = move |values: &[f32]| {
        let points =
            values.iter().enumerate().map(|(at, &it)| format!("{},{}", at * STEP, height(it)));
        Vec::from_iter(points).join(" ")
    };
    let values = Memo::new(move |_| margins(&review.moves.read()));
    let area_of = move |side: fn(f32) -> f32| {
        move || {
            values.with(|values| {
                let edge = with_crossings(values, &height, side);
                format!("0,0 {edge} {},0", values.len().saturating_sub(1) * STEP)
            })
        }
    };
    let left = move |number: usize| format!("calc(100% * {number} / {length})");
    let exact_from = Memo::new(move |_| {
        let moves = review.moves.read();
        let exact = moves.iter().rev().take(review.settled.get()).take_while(|it| it.exact).count();
        (exact > 0).then(|| moves.len() - exact)
    });
    let deciding = Memo::new(move |_| {
        let moves = review.moves.read();
        let settled = &moves[moves.len().saturating_sub(review.settled.get())..];
        let place = |it: &MoveReview| (it.number, height(values.read()[it.number]));
        Vec::from_iter(deciding_moves(settled).into_iter().map(place))
    });
    let dot = move |(number, height): (usize, i32)| {
        let top = format!("{}%", 50 + height * 50 / REACH as i32);
        view! { <span class="dot" style:left=left(number) style:top=top></span> }
    };
    let plot = NodeRef::<html::Div>::new();
    let point_at = move |event: PointerEvent| {
        if let Some(plot) = plot.get_untracked().filter(|_| event.buttons() == 1) {
            let frame = plot.get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - frame.left()) / frame.width();
            review.show((share.clamp(0.0, 1.0) * length as f64).round() as usize);
        }
    };
    let discs = if game.variant().goal == Goal::Most { "More discs" } else { "Fewer discs" };
    view! {
        <figure class="graph">
            <div class="plot" node_ref=plot on:pointerdown=point_at on:pointermove=point_at>
                <svg viewBox=format!("0 -{0} {1} {2}", REACH as i32, length * STEP, 2 * REACH as i32) preserveAspectRatio="none" aria-hidden="true">
                    <polygon class="black" points=area_of(|discs| discs.max(0.0)) />
                    <polygon class="white" points=area_of(|discs| discs.min(0.0)) />
                    <polyline class="discs" points=curve(&disc_leads(&game)) />
                </svg>
                <div aria-hidden="true">
                    <span class="side">"Black"</span>
                    <span class="side white">"White"</span>
                    {move || exact_from.get().map(|from| view! { <span class="exact" style:left=left(from)></span> })}
                    <For each=move || deciding.get() key=|&dot| dot children=dot />
                    <span class="cursor" style:left=move || left(review.number_shown())></span>
                </div>
                <Slider stepper=review.stepper />
            </div>
            <figcaption class="hint">
                <span class="key lead">"Really ahead"</span>
                <span class="key discs">{discs}</span>
                <span class="key mistake">"Deciding move"</span>
            </figcaption>
        </figure>
    }
}

/// Black's margin with best play, before the first move and after each.
pub fn margins(moves: &[MoveReview]) -> Vec<f32> {
    let values = moves.iter().map(MoveReview::before).chain(moves.last().map(MoveReview::after));
    values.map(|value| value.discs).collect()
}

/// Black's lead if the discs were counted there and then, at the same points.
pub fn disc_leads(game: &Game) -> Vec<f32> {
    let placed = (1..).zip(game.plies()).filter(|(_, ply)| ply.square().is_some());
    let lead = |plies| {
        let discs = game.position_after(plies).counts().map(|discs| discs as f32);
        if game.variant().goal == Goal::Most {
            discs.black - discs.white
        } else {
            discs.white - discs.black
        }
    };
    [0].into_iter().chain(placed.map(|(plies, _)| plies)).map(lead).collect()
}

/// One side's part of the curve, meeting the middle line just where the lead changes hands.
fn with_crossings(values: &[f32], height: &impl Fn(f32) -> i32, side: fn(f32) -> f32) -> String {
    let mut points = String::new();
    for (at, &value) in values.iter().enumerate() {
        points += &format!(" {},{}", at * STEP, height(side(value)));
        if let Some(&next) = values.get(at + 1).filter(|&&next| next * value < 0.0) {
            let share = value / (value - next);
            points += &format!(" {},0", at * STEP + (share * STEP as f32) as usize);
        }
    }
    points
}
