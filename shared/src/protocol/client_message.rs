use serde::{Deserialize, Serialize};

use super::OfferKind;
use crate::Square;

/// The longest chat line, in characters.
pub const CHAT_MAX_CHARS: usize = 200;

/// One text frame from a client to a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// Take the free seat. Harmless if you have one.
    Sit,
    /// Place a disc, in answer to the state with this `turn_id`.
    Move {
        /// Where the disc goes.
        square: Square,
        /// The `turn_id` of the state that the player saw.
        turn_id: u64,
    },
    /// Give up. Before each side has moved in a rated game, the game is aborted instead.
    Resign,
    /// As the host of a waiting room, or the player who waits for an absent host, call the game
    /// off: its result is `aborted`.
    Cancel,
    /// Answered by `pong`, after every message that was already due.
    Ping,
    /// Propose something to the opponent. If they proposed the same, it is agreed.
    Offer {
        /// What is proposed.
        what: OfferKind,
    },
    /// Agree to the opponent's offer.
    Accept {
        /// The kind of offer that is answered.
        what: OfferKind,
    },
    /// Refuse the opponent's offer, or withdraw your own.
    Decline {
        /// The kind of offer that is refused or withdrawn.
        what: OfferKind,
    },
    /// Say something to the room.
    Chat {
        /// At most [`CHAT_MAX_CHARS`] characters.
        text: String,
    },
    /// As the host of a waiting room, play the computer now.
    SeatComputer,
    /// As the host of a waiting room, stop the countdown and wait for a person.
    KeepWaiting,
    /// End the wait for an opponent who has gone, once `presence.claim_in_ms` is 0.
    Claim {
        /// How the wait is to end.
        what: Claim,
    },
    /// As a spectator, ask the player for the computer's seat.
    AskForSeat,
    /// Take that request back. Harmless if there is none.
    WithdrawSeatRequest,
    /// As the player, answer `state.seat_request`, naming the person who asked.
    AnswerSeatRequest {
        /// The id of the person who asked.
        player: String,
        /// Whether they get the seat.
        agree: bool,
    },
    /// Take over the seat that a one-time link stands for.
    TakeSeat {
        /// The code in the link.
        code: String,
    },
    /// Say whether the page is in view. A player who is not looking is sent notices.
    Looking {
        /// A new socket counts as looking.
        looking: bool,
    },
}

/// What to do about an opponent who has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Claim {
    /// Win the game.
    Win,
    /// Let the computer finish it for them. Not in rated games.
    Computer,
}
