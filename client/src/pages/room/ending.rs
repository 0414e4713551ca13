//! After a game: the result, and what to do next.

use leptos::prelude::*;
use outflank_shared::ByColor;
use outflank_shared::protocol::{ClientMessage, GameResult, OfferKind, Player, Reason};

use super::buttons::{
    answer_seat_request, next_game_link, plain, primary, release_focus, seat_request,
};
use super::{Matter, Room, RoomModel, tournament};
use crate::challenge::ChallengeButton;
use crate::game::{ResultSummary, link, words};
use crate::people;
use crate::text::{lobby, room as text};

#[component]
pub fn Ending(
    room: Room,
    result: GameResult,
    matter: Memo<Matter>,
    challengeable: Memo<Vec<Player>>,
    next_game: Memo<Option<String>>,
) -> impl IntoView {
    let result_side = room.memo(RoomModel::result_side);
    let note = room.memo(RoomModel::result_note);
    let may_rematch = room.memo(|model| {
        let opponent = model.you().and_then(|you| model.state.seats[!you].as_ref()?.id.as_ref());
        let is_blocked = opponent.is_some_and(|id| people::is_blocked(id));
        model.may_offer(OfferKind::Rematch) && !model.has_deleted_player() && !is_blocked
    });
    let remark = move || {
        let matter = matter.get();
        if matter.is_a_question() {
            let headline = room.model.read().headline(&matter);
            Some(view! { <p class="question">{headline}</p> })
        } else {
            note.get().map(|note| view! { <p class="hint">{note.to_owned()}</p> })
        }
    };
    let review = (result.reason != Reason::Aborted).then(|| {
        let href = move || {
            let model = room.model.read();
            let names = ByColor::from_fn(|color| {
                words::player_of(&model.state, color).unwrap_or_default().to_owned()
            });
            link::to_review(&model.game, names, result, model.result_side())
        };
        view! {
            <a class="button" href=href>
                {text::review()}
            </a>
        }
    });
    let tournament = tournament::address(room);
    let buttons = move || {
        if let Some(address) = tournament.get() {
            return vec![tournament::standings_link(address)];
        }
        let absent = room.you.get().and_then(|_| challengeable.get().pop());
        buttons(room, matter.get(), may_rematch, absent, next_game)
    };
    view! {
        <div class="ending">
            {move || view! { <ResultSummary result you=result_side.get() /> }} {remark}
        </div>
        <div class="buttons">{buttons} {review}</div>
    }
}

/// For a spectator, under the panel: a button for each player.
#[component]
pub fn ChallengePlayers(room: Room, players: Memo<Vec<Player>>) -> impl IntoView {
    let button = move |player: Player| {
        let label = lobby::challenge_named(people::name_in_text(&player));
        challenge_button(room, player, label, "button")
    };
    let buttons = move || {
        let players = players.get().into_iter().filter(|_| room.you.get().is_none());
        players.map(button).collect_view()
    };
    view! { <div class="buttons challenges">{buttons}</div> }
}

fn challenge_button(room: Room, player: Player, label: String, class: &'static str) -> AnyView {
    let terms = room.model.read_untracked().terms_again();
    view! { <ChallengeButton player class label terms /> }.into_any()
}

/// `absent` is an opponent who has left. A challenge reaches them, where a rematch would not.
fn buttons(
    room: Room,
    matter: Matter,
    may_rematch: Memo<bool>,
    absent: Option<Player>,
    next_game: Memo<Option<String>>,
) -> Vec<AnyView> {
    release_focus();
    let new_game = |class| match next_game.get() {
        Some(href) => next_game_link(href, class),
        None => home_link(class),
    };
    let what = OfferKind::Rematch;
    match (&matter, absent) {
        (Matter::Asked(_), _) => vec![
            primary(room, text::accept_rematch(), ClientMessage::Accept { what }),
            plain(room, text::decline(), ClientMessage::Decline { what }),
        ],
        (Matter::SeatWanted(asker), _) => vec![answer_seat_request(room, asker)],
        (_, Some(opponent)) => {
            let label = lobby::challenge().to_owned();
            vec![challenge_button(room, opponent, label, "button primary"), new_game("button")]
        }
        (Matter::Offered(_), _) => vec![
            plain(room, text::withdraw_rematch(), ClientMessage::Decline { what }),
            new_game("button"),
        ],
        _ if may_rematch.get() => {
            vec![primary(room, text::rematch(), ClientMessage::Offer { what }), new_game("button")]
        }
        _ => seat_request(room, &matter).into_iter().chain([new_game("button primary")]).collect(),
    }
}

fn home_link(class: &'static str) -> AnyView {
    view! {
        <a class=class href="/">
            {text::new_game()}
        </a>
    }
    .into_any()
}
