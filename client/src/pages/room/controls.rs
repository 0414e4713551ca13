//! During a game: one line on where things stand, and the buttons that fit it.

use leptos::prelude::*;
use outflank_shared::protocol::{Claim, ClientMessage, OfferKind};

use super::Room;
use super::buttons::{
    answer_seat_request, next_game_link, plain, primary, release_focus, seat_request,
};
use super::model::{Matter, RoomModel};
use crate::game::Stepper;
use crate::page;
use crate::text::room as text;
use crate::ui::{Confirm, Icon, StatusLine, icons};

#[component]
pub fn Controls(
    room: Room,
    stepper: Stepper,
    matter: Memo<Matter>,
    now: Signal<f64>,
    next_game: Memo<Option<String>>,
) -> impl IntoView {
    let resigning = RwSignal::new(false);
    let resignation_warning = room.memo(RoomModel::resignation_warning);

    let footnote = move || {
        if stepper.is_at_end() {
            room.model.read().footnote(now.get())
        } else {
            text::earlier_position().to_owned()
        }
    };
    // A question comes first, and has the screen's one main action.
    let next = move || {
        next_game
            .get()
            .filter(|_| !matter.read().is_a_question())
            .map(|href| next_game_link(href, "button primary next-game"))
    };
    view! {
        <div class="status" class:asking=move || matter.read().is_a_question()>
            <strong>
                {move || {
                    let matter = matter.get();
                    room.model.read().headline(&matter)
                }}
            </strong>
            <StatusLine text=Signal::derive(footnote) />
        </div>
        {next}
        <div class="buttons">{move || buttons(room, matter.get(), resigning)}</div>
        <Confirm
            open=resigning
            title=text::resign_question()
            explanation=resignation_warning
            action=text::resign()
            danger=true
            on_confirm=move || room.act(ClientMessage::Resign)
        />
    }
}

fn buttons(room: Room, matter: Matter, resigning: RwSignal<bool>) -> AnyView {
    release_focus();
    let resign = view! {
        <button class="button" on:click=move |_| resigning.set(true)>
            <Icon icon=icons::FLAG />
            {text::resign()}
        </button>
    }
    .into_any();
    let buttons = match matter {
        Matter::Asked(what) => vec![
            plain(room, text::decline(), ClientMessage::Decline { what }),
            primary(room, text::accept(), ClientMessage::Accept { what }),
        ],
        Matter::SeatWanted(player) => vec![answer_seat_request(room, &player)],
        Matter::OpponentAway => vec![plain(room, text::call_off(), ClientMessage::Cancel), resign],
        Matter::MayClaim => vec![claim_buttons(room).into_any(), resign],
        Matter::Offered(what) => {
            vec![plain(room, text::withdraw(), ClientMessage::Decline { what }), resign]
        }
        Matter::Playing if room.model.read_untracked().state.policy().is_tournament_game() => {
            vec![offer_button(room, OfferKind::Draw, icons::EQUAL, text::draw()), resign]
        }
        Matter::Playing => vec![
            offer_button(room, OfferKind::Undo, icons::UNDO, text::undo()),
            offer_button(room, OfferKind::Draw, icons::EQUAL, text::draw()),
            resign,
        ],
        Matter::SignedOut => vec![sign_in_link()],
        Matter::FreeSeat => vec![primary(room, text::join(), ClientMessage::Sit)],
        Matter::MayAskForSeat | Matter::AskedForSeat | Matter::Watching => {
            seat_request(room, &matter).into_iter().collect()
        }
    };
    buttons.into_any()
}

fn sign_in_link() -> AnyView {
    view! {
        <a class="button primary" href=page::sign_in_url>
            {text::sign_in_to_go_on()}
        </a>
    }
    .into_any()
}

fn claim_buttons(room: Room) -> Vec<AnyView> {
    let policy = room.model.read_untracked().state.policy();
    // Without a clock, waiting is as good an answer.
    let button = if policy.is_timed() { primary } else { plain };
    let label = room.memo(RoomModel::claim_label);
    let claim = move || button(room, label.get(), ClientMessage::Claim { what: Claim::Win });
    let mut buttons = vec![claim.into_any()];
    if policy.computer_may_finish() && policy.has_begun(&room.model.read_untracked().game) {
        let finish = ClientMessage::Claim { what: Claim::Computer };
        buttons.push(plain(room, text::let_computer_finish(), finish));
    }
    buttons
}

fn offer_button(room: Room, what: OfferKind, icon: &'static str, label: &'static str) -> AnyView {
    let may_offer = move || room.model.read().may_offer(what);
    let offer = move |_| {
        if untrack(may_offer) {
            room.act(ClientMessage::Offer { what });
        }
    };
    // `disabled` would drop the focus after the last undo.
    view! {
        <button class="button" aria-disabled=move || (!may_offer()).to_string() on:click=offer>
            <Icon icon />
            {label}
        </button>
    }
    .into_any()
}
