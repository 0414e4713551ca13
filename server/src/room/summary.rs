//! The stored form of what a list shows of a room. Raise `SUMMARY_FORMAT` with any change to it.

use outflank_shared::protocol::{GameResult, Offer, Opponent, RoomState, Series, Status};
use outflank_shared::{ByColor, Color, Game, Square};
use serde::{Deserialize, Serialize};

use super::{Context, Deal, Occupant, Room, Settings};
use crate::id::{GameId, PlayerId, RoomId};
use crate::machine::CorruptLog;
use crate::person::Person;
use crate::time::{Moment, Span};

/// A game in which nothing has happened for this long is not live, whoever is connected.
const LIVE_FOR: Span = Span::minutes(5);

/// Enough of a room to give its state at any later moment, and nothing that only a command needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    id: RoomId,
    settings: Settings,
    seq: u64,
    turn_id: u64,
    changed_at: Moment,
    opponent: Opponent,
    seats: ByColor<Option<Occupant>>,
    offer: Option<Offer>,
    series: Series,
    seat_request: Option<Person>,
    game: GameId,
    /// Without passes.
    moves: Vec<Square>,
    started_at: Option<Moment>,
    turn_started_at: Moment,
    left: ByColor<Span>,
    displaced: Option<PlayerId>,
    host: Option<Color>,
    late: Option<Color>,
    result: Option<GameResult>,
    moved_to: Option<RoomId>,
    /// Whether the player to move was found to be away. It is the one fact that is not from the log.
    pub is_deserted: bool,
}

impl Summary {
    pub(super) fn of(room: &Room) -> Self {
        Self {
            id: room.id,
            settings: room.settings.clone(),
            seq: room.seq,
            turn_id: room.turn_id,
            changed_at: room.changed_at,
            opponent: room.opponent,
            seats: room.seats.clone(),
            offer: room.offers.open(),
            series: room.series,
            seat_request: room.seat_request.clone(),
            game: room.current.id,
            moves: room.current.game.squares().collect(),
            started_at: room.current.started_at,
            turn_started_at: room.current.turn_started_at,
            left: room.current.left,
            displaced: room.current.displaced,
            host: room.current.host,
            late: room.current.late,
            result: room.current.result,
            moved_to: room.moved_to,
            is_deserted: false,
        }
    }

    pub fn id(&self) -> RoomId {
        self.id
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn seats(&self) -> &ByColor<Option<Occupant>> {
        &self.seats
    }

    pub fn changed_at(&self) -> Moment {
        self.changed_at
    }

    pub fn status(&self) -> Status {
        Room::status_of(self.result, self.started_at)
    }

    /// Whether the game is in play, and one side at least has yet to choose a move.
    pub fn is_starting(&self) -> bool {
        self.status() == Status::Playing && !self.has_begun()
    }

    /// Whether each side has chosen a move.
    pub fn has_begun(&self) -> bool {
        let game = Game::replay(self.settings.variant, self.moves.iter().copied());
        game.map_or(true, |game| self.settings.policy().has_begun(&game))
    }

    /// Whether something has happened here lately.
    pub fn is_recent(&self, now: Moment) -> bool {
        now < self.changed_at + LIVE_FOR
    }

    /// Whether somebody who looks in can expect to see a move.
    pub fn is_live(&self, now: Moment) -> bool {
        self.status() == Status::Playing && self.is_recent(now) && !self.is_deserted
    }

    /// Whether a player has a seat here, or has lost it to the computer in this game.
    pub fn has_player(&self, player: PlayerId) -> bool {
        let is_theirs = |seat: &Option<Occupant>| {
            seat.as_ref().and_then(Occupant::person).is_some_and(|person| person.id == player)
        };
        self.seats.find(is_theirs).is_some() || self.displaced == Some(player)
    }

    /// The state that the room itself would give.
    pub fn into_state(self, context: &Context) -> Result<RoomState, CorruptLog> {
        // Dealing all the moves as the opening replays them.
        let deal = Deal { game: self.game, opening: self.moves };
        let mut room = Room::empty(self.id, self.settings, &deal, self.changed_at)?;
        room.seq = self.seq;
        room.turn_id = self.turn_id;
        room.opponent = self.opponent;
        room.seats = self.seats;
        room.series = self.series;
        room.seat_request = self.seat_request;
        room.current.started_at = self.started_at;
        room.current.turn_started_at = self.turn_started_at;
        room.current.left = self.left;
        room.current.displaced = self.displaced;
        room.current.host = self.host;
        room.current.late = self.late;
        room.current.result = self.result;
        room.moved_to = self.moved_to;
        if let Some(offer) = self.offer {
            room.offers.make(offer, self.turn_id, self.changed_at);
        }
        Ok(room.state(context))
    }
}
