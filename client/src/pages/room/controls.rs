//! During a game: one line on where things stand, and the buttons that fit it.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::{Claim, ClientMessage, OfferKind};

use super::Room;
use super::buttons::{answer_seat_request, plain, primary, settling};
use super::model::{Matter, Reaction, RoomModel};
use crate::browser::{sound::Sound, time};
use crate::game::Stepper;
use crate::text::room as text;
use crate::ui::{Confirm, Icon, announce, icons, toast};

#[component]
pub fn Controls(room: Room, stepper: Stepper) -> impl IntoView {
    let is_counting =
        room.memo(|model| model.state.abort_in_ms.or(model.presence.claim_in_ms).is_some());
    let now = time::ticking(Duration::from_millis(250), is_counting.into());
    let matter = Memo::new(move |_| room.model.read().matter(now.get()));
    let resigning = RwSignal::new(false);
    let resignation_warning = room.memo(RoomModel::resignation_warning);

    let footnote = move || {
        if stepper.is_at_end() {
            room.model.read().footnote(now.get())
        } else {
            text::earlier_position().to_owned()
        }
    };
    call_out(room, matter);
    let settling = settling(move || matter.track());
    view! {
        <div class="status" class:asking=move || matter.read().is_a_question()>
            <strong>
                {move || {
                    let matter = matter.get();
                    room.model.read().headline(&matter)
                }}
            </strong>
            <p class="hint">{footnote}</p>
        </div>
        <div class="buttons" class:settling=settling>
            {move || buttons(room, matter.get(), resigning)}
        </div>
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

/// Makes a new question heard, and says when the viewer's own was turned down.
fn call_out(room: Room, matter: Memo<Matter>) {
    Effect::new(move |before: Option<(Matter, u64)>| {
        let matter = matter.get();
        let model = room.model.read();
        let now = (matter, model.state.turn_id);
        match Matter::reaction(before.as_ref(), &now) {
            Some(Reaction::Ask) => {
                Sound::Notice.play();
                announce(&model.headline(&now.0));
            }
            Some(Reaction::Toast(words)) => toast(words),
            None => {}
        }
        now
    });
}

fn buttons(room: Room, matter: Matter, resigning: RwSignal<bool>) -> AnyView {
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
        Matter::MayClaim => claim_buttons(room),
        Matter::Offered(what) => {
            vec![plain(room, text::withdraw(), ClientMessage::Decline { what }), resign]
        }
        Matter::Playing => vec![
            offer_button(room, OfferKind::Undo, icons::UNDO, text::undo()),
            offer_button(room, OfferKind::Draw, icons::EQUAL, text::draw()),
            resign,
        ],
        Matter::FreeSeat => vec![primary(room, text::join(), ClientMessage::Sit)],
        Matter::MayAskForSeat => vec![plain(room, text::ask_for_seat(), ClientMessage::AskForSeat)],
        Matter::AskedForSeat | Matter::Watching => Vec::new(),
    };
    buttons.into_any()
}

fn claim_buttons(room: Room) -> Vec<AnyView> {
    let policy = room.model.read_untracked().state.policy();
    // Without a clock, waiting is as good an answer.
    let button = if policy.is_timed() { primary } else { plain };
    let label = room.memo(RoomModel::claim_label);
    let claim = move || button(room, label.get(), ClientMessage::Claim { what: Claim::Win });
    let mut buttons = vec![claim.into_any()];
    if policy.computer_may_finish() {
        let finish = ClientMessage::Claim { what: Claim::Computer };
        buttons.push(plain(room, text::let_computer_finish(), finish));
    }
    buttons
}

fn offer_button(room: Room, what: OfferKind, icon: &'static str, label: &'static str) -> AnyView {
    view! {
        <button
            class="button"
            disabled=move || !room.model.read().may_offer(what)
            on:click=move |_| room.act(ClientMessage::Offer { what })
        >
            <Icon icon />
            {label}
        </button>
    }
    .into_any()
}
