//! Entering and correcting a board's result.

use leptos::{ev::FocusEvent, prelude::*};
use outflank_shared::Color;
use outflank_shared::protocol::{BoardResult, Decided, NewResult};
use web_sys::HtmlInputElement;

use super::{Live, send_off};
use crate::api::{self, Failure, Reply};
use crate::browser::scope::{self, Tasks};
use crate::game::words::color;
use crate::page::form::Form;
use crate::pages::tournament::model::{boards::Seating, discs::TypedDiscs, words};
use crate::text::{app, tournament as text};
use crate::ui::{Dialog, toast};

/// `Ok(None)` clears the result.
fn save(
    live: Live,
    seating: &Seating,
    result: Result<Option<NewResult>, String>,
) -> impl Future<Output = Reply<()>> + use<> {
    let round = seating.round;
    let board = seating.pairing.board;
    live.change(async move |id| {
        let result = result.map_err(Failure::of_input)?;
        api::tournament::score(id, round, board, result.as_ref()).await
    })
}

fn with_discs(result: BoardResult) -> Option<NewResult> {
    let mut discs = NewResult::default();
    discs.black = Some(result.discs.black);
    discs.white = Some(result.discs.white);
    Some(discs)
}

pub fn save_discs(
    live: Live,
    seating: &Seating,
    typed: &TypedDiscs,
) -> impl Future<Output = Reply<()>> + use<> {
    let variant = live.tournament.read_untracked().variant;
    save(live, seating, typed.result(variant).map(with_discs))
}

#[component]
pub fn DiscField(
    live: Live,
    typed: RwSignal<TypedDiscs>,
    side: Color,
    #[prop(into)] name: Signal<String>,
) -> impl IntoView {
    let variant = live.tournament.read_untracked().variant;
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <input
            class="input discs"
            inputmode="numeric"
            autocomplete="off"
            aria-label=move || text::discs_of(name.get())
            prop:value=move || typed.read().fields[side].clone()
            on:focus=select_all
            on:input=move |event| typed.write().edit(side, event_target_value(&event), variant)
        />
    }
}

#[derive(Clone, Copy)]
pub struct ResultDialog {
    live: Live,
    open: RwSignal<bool>,
    board: StoredValue<Seating>,
    tasks: Tasks,
}

impl ResultDialog {
    pub fn new(live: Live) -> Self {
        let open = RwSignal::new(false);
        let board = StoredValue::<Seating>::default();
        // After a take-back, the same round and board are somebody else's game.
        scope::effect(move || {
            if !board.read_value().still_stands(&live.tournament.read()) && open.get_untracked() {
                open.set(false);
                toast(&text::change_taken_back(board.read_value().round));
            }
        });
        Self { live, open, board, tasks: Tasks::new() }
    }

    pub fn show(self, seating: Seating) {
        self.board.set_value(seating);
        self.open.set(true);
    }

    pub fn draw(self) -> AnyView {
        view! {
            <Dialog open=self.open title=text::result()>
                {untrack(|| (self.form(), self.other_endings()))}
            </Dialog>
        }
        .into_any()
    }

    fn form(self) -> AnyView {
        let live = self.live;
        let seating = self.board.get_value();
        let pairing = &seating.pairing;
        let variant = live.tournament.read().variant;
        let played = pairing.result.filter(|result| result.decided != Decided::NoShow);
        let typed = RwSignal::new(played.map(TypedDiscs::of).unwrap_or_default());
        let heading = text::round_and_board(seating.round, pairing.board);
        let is_in_play = pairing.room.is_some() && pairing.result.is_none();
        let sides = Color::ALL.map(|side| {
            let name = seating.names[side].clone();
            view! {
                <div class="side">
                    <span
                        class=format!("chip {}", side.as_str())
                        role="img"
                        aria-label=color(side)
                    ></span>
                    <bdi>{name.clone()}</bdi>
                    <DiscField live typed side name />
                </div>
            }
        });
        let names = seating.names.clone();
        let meaning = move || match typed.read().result(variant) {
            Ok(result) => result.winner.map_or_else(
                || text::counts_as_draw().to_owned(),
                |winner| text::counts_as_win(&names[winner], words::score(result, winner)),
            ),
            Err(_) => text::type_discs_on_board().to_owned(),
        };
        let send = move |_| {
            let saved = save_discs(live, &seating, &typed.get_untracked());
            async move { saved.await.map(|()| self.open.set(false)) }
        };
        view! {
            <Form send action=app::save() tasks=self.tasks>
                <p class="muted grows">{heading}</p>
                <div class="sides">{sides}</div>
                <p class="hint" role="status">
                    {meaning}
                </p>
                <p class="problem" hidden=!is_in_play>
                    {text::ends_game_in_play()}
                </p>
            </Form>
        }
        .into_any()
    }

    fn other_endings(self) -> AnyView {
        let seating = self.board.get_value();
        let pairing = &seating.pairing;
        let tournament = self.live.tournament.read();
        let absent = |colors: &[Color]| {
            let mut result = NewResult::default();
            result.absent = colors.to_vec();
            Some(result)
        };
        let mut endings = Vec::new();
        for side in Color::ALL {
            let mut resigned = NewResult::default();
            resigned.resigned = Some(side);
            let mut out_of_time = NewResult::default();
            out_of_time.out_of_time = Some(side);
            let name = &seating.names[side];
            endings.extend([
                (text::resigned(name), Some(resigned)),
                (text::lost_on_time(name), Some(out_of_time)),
                (text::did_not_come(name), absent(&[side])),
            ]);
        }
        endings.push((text::neither_came().to_owned(), absent(&Color::ALL)));
        let is_latest = seating.round as usize == tournament.rounds.len() && !tournament.ended;
        if is_latest && pairing.result.is_some() && pairing.room.is_none() {
            endings.push((text::clear_result().to_owned(), None));
        }
        let button = |(label, result): (String, Option<NewResult>)| {
            let choose = move |_| {
                send_off(save(self.live, &self.board.read_value(), Ok(result.clone())));
                self.open.set(false);
            };
            view! {
                <button class="button" on:click=choose>
                    {label}
                </button>
            }
        };
        view! {
            <details class="endings">
                <summary>{text::other_endings()}</summary>
                <div class="stack">{endings.into_iter().map(button).collect_view()}</div>
            </details>
        }
        .into_any()
    }
}
