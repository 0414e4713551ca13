//! The dialog in which an official pairs a round by hand.

use leptos::prelude::*;
use outflank_shared::protocol::{Pair, Tournament};

use super::Live;
use crate::browser::scope::{self, Tasks};
use crate::game::words::color;
use crate::page::form::Form;
use crate::pages::tournament::model::hand_pairing::{Picks, is_repeat};
use crate::pages::tournament::model::{progress, words};
use crate::pages::tournament::next_round;
use crate::text::tournament as text;
use crate::ui::{Dialog, Each};

#[component]
pub fn PairByHand(live: Live) -> impl IntoView {
    let open = RwSignal::new(false);
    let number = live.memo(progress::next_round);
    let picks = RwSignal::new(Picks::default());
    scope::effect(move || {
        _ = number.read();
        open.set(false);
        picks.set(Picks::default());
    });
    let pairs = Memo::new(move |_| picks.read().pairs(&live.tournament.read()));
    let send = move |_| {
        next_round::start(
            live,
            number.get_untracked().unwrap_or_default(),
            Some(pairs.get_untracked()),
        )
    };
    let field = live.memo(|tournament| {
        let is_in = |id: &str| progress::active(tournament).any(|entrant| entrant.id == id);
        let lines = tournament.standings.iter().filter(|line| is_in(&line.player));
        lines.map(|line| (line.player.clone(), line.name.clone())).collect::<Vec<_>>()
    });
    let sitting_out = move || {
        let paired: usize = pairs.read().iter().map(|pair| 1 + pair.white.iter().len()).sum();
        text::sitting_out(field.read().len().saturating_sub(paired))
    };
    let boards = move || {
        let pairs = pairs.get();
        pairs.iter().map(|pair| board(&live.tournament.read(), pair)).collect_view()
    };
    let tasks = Tasks::new();
    view! {
        <button
            class="button compact"
            hidden=move || number.read().is_none()
            on:click=move |_| open.set(true)
        >
            {text::pair_by_hand()}
        </button>
        <Dialog open title=text::pair_by_hand()>
            <Form send action=text::start_the_round() tasks>
                <p class="muted grows">{text::pair_by_hand_explanation()}</p>
                <div class="picks">
                    <Each
                        each=move || field.get()
                        key=Clone::clone
                        children=move |(id, name)| pick(picks, id, name)
                    />
                </div>
                <ol class="picked">{boards}</ol>
                <p class="hint">{sitting_out}</p>
            </Form>
        </Dialog>
    }
}

fn pick(picks: RwSignal<Picks>, id: String, name: String) -> AnyView {
    let id = StoredValue::new(id);
    let seat = Memo::new(move |_| picks.read().seat_of(&id.read_value()));
    let chip = move || format!("chip {}", seat.get().map_or("empty", |(_, color)| color.as_str()));
    view! {
        <button
            type="button"
            class="button"
            aria-pressed=move || seat.read().is_some().to_string()
            title=move || seat.get().map(|(board, side)| text::seat_at(board, color(side)))
            on:click=move |_| picks.write().toggle(&id.read_value())
        >
            <span class=chip aria-hidden="true">
                {move || seat.get().map(|(board, _)| board)}
            </span>
            <bdi>{name}</bdi>
        </button>
    }
    .into_any()
}

fn board(tournament: &Tournament, pair: &Pair) -> AnyView {
    let black = words::name_of(tournament, &pair.black);
    let (line, repeat) = match &pair.white {
        Some(white) => (text::pair(black, words::name_of(tournament, white)), text::have_met()),
        None => (text::has_bye(black), text::had_bye()),
    };
    view! {
        <li>
            {line} " " <span class="problem">{is_repeat(tournament, pair).then_some(repeat)}</span>
        </li>
    }
    .into_any()
}
