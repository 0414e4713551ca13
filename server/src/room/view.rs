//! A room as clients see it.

use outflank_shared::ByColor;
use outflank_shared::protocol::{RoomState, Seat, Status};

use super::{Context, Occupant, Room};
use crate::text;

impl Room {
    pub fn state(&self, context: &Context) -> RoomState {
        let game = &self.current.game;
        let mut state = RoomState::default();
        state.room = self.id.into();
        state.game = self.current.id.into();
        state.seq = self.seq;
        state.turn_id = self.turn_id;
        state.status = self.status();
        state.variant = self.settings.variant;
        state.seats = ByColor::from_fn(|color| self.seats[color].as_ref().map(Seat::from));
        if let Some(seat) = self.computer_seat().and_then(|color| state.seats[color].as_mut()) {
            seat.stands_in_for = self.current.displaced.map(Into::into);
        }
        state.board = game.position().board();
        state.turn = game.turn().filter(|_| state.status != Status::Over);
        if state.status == Status::Playing {
            state.legal.extend(game.position().legal_moves().iter());
        }
        state.moves = game.plies().to_vec();
        state.clock = self.clock_state(context);
        state.offer = self.offers.open();
        state.result = self.current.result;
        state.time_control = self.settings.time_control;
        state.opponent = self.opponent;
        state.level = self.settings.level;
        state.public = self.settings.public;
        state.rated = self.settings.rated;
        state.series = self.series;
        state.seat_request = self.seat_request.as_ref().map(Into::into);
        state.abort_in_ms = self.aborts_at(context).map(|at| at.since(context.now).as_millis());
        state
    }
}

impl From<&Occupant> for Seat {
    fn from(occupant: &Occupant) -> Self {
        match occupant {
            Occupant::Person(person) => Self::person(person.id.into(), person.name.clone()),
            Occupant::Computer { level } => {
                let mut seat = Self::computer(*level);
                text::player_name::computer().clone_into(&mut seat.name);
                seat
            }
        }
    }
}
