//! After a game: the result, and what to do next.

use leptos::prelude::*;
use outflank_shared::protocol::{ClientMessage, GameResult, OfferKind, Reason};
use outflank_shared::{ByColor, Color};

use super::Room;
use super::buttons::{answer_seat_request, plain, primary, settling};
use super::model::RoomModel;
use crate::browser::sound::Sound;
use crate::game::{ResultSummary, link};
use crate::text::room as text;
use crate::ui::toast;

#[component]
pub fn Ending(room: Room, result: GameResult) -> impl IntoView {
    let offered_by = room.memo(|model| {
        model.state.offer.filter(|offer| offer.what == OfferKind::Rematch).map(|offer| offer.by)
    });
    call_out(room, offered_by);
    let asker = room.memo(|model| model.state.seat_request.clone());
    let has_computer = room.memo(RoomModel::has_computer);
    let settling = settling(move || {
        offered_by.track();
        asker.track();
    });
    let question = move || {
        let asker = asker.get().filter(|_| room.you.get().is_some())?;
        Some(view! { <p role="alert">{text::asks_for_seat_sentence(asker.name)}</p> })
    };
    let buttons = move || match (room.you.get(), asker.get()) {
        (None, None) if has_computer.get() => vec![
            plain(room, text::ask_for_seat(), ClientMessage::AskForSeat),
            new_game("button primary"),
        ],
        (None, _) => vec![new_game("button primary")],
        (Some(_), Some(asker)) => vec![answer_seat_request(room, &asker)],
        (Some(you), None) => rematch_buttons(room, you, offered_by.get()),
    };
    let review = (result.reason != Reason::Aborted).then(|| {
        let href = move || {
            let model = room.model.read();
            let names = ByColor::from_fn(|color| model.name(color));
            link::to_review(&model.game, names, result, model.you())
        };
        view! {
            <a class="button" href=href>
                {text::review()}
            </a>
        }
    });
    view! {
        {move || view! { <ResultSummary result you=room.you.get() /> }}
        {question}
        <div class="buttons" class:settling=settling>
            {buttons}
            {review}
        </div>
    }
}

/// Tells a player that a rematch is offered, or that their own offer is off.
fn call_out(room: Room, offered_by: Memo<Option<Color>>) {
    Effect::new(move |before: Option<Option<Color>>| {
        let by = offered_by.get();
        let model = room.model.read_untracked();
        let you = model.you()?;
        if by == Some(!you) {
            Sound::Notice.play();
            toast(&text::wants_rematch(model.name(!you)));
        } else if before == Some(Some(you)) && model.state.result.is_some() {
            toast(text::rematch_off());
        }
        by
    });
}

fn rematch_buttons(room: Room, you: Color, offered_by: Option<Color>) -> Vec<AnyView> {
    let what = OfferKind::Rematch;
    match offered_by {
        None if !room.model.read_untracked().may_offer(what) => vec![new_game("button primary")],
        None => {
            vec![primary(room, text::rematch(), ClientMessage::Offer { what }), new_game("button")]
        }
        Some(by) if by == you => vec![
            plain(room, text::withdraw_rematch(), ClientMessage::Decline { what }),
            new_game("button"),
        ],
        Some(_) => vec![
            primary(room, text::accept_rematch(), ClientMessage::Accept { what }),
            plain(room, text::decline(), ClientMessage::Decline { what }),
        ],
    }
}

fn new_game(class: &'static str) -> AnyView {
    view! {
        <a class=class href="/">
            {text::new_game()}
        </a>
    }
    .into_any()
}
