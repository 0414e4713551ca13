//! A room as clients see it.

use outflank_shared::ByColor;
use outflank_shared::protocol::{RoomState, Seat, Status, TournamentBoard};

use super::{Context, Fixture, Occupant, Room};
use crate::text;
use crate::time::Span;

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
        let computers = self.computer_seat().or(self.current.late);
        if let Some(seat) = computers.and_then(|color| state.seats[color].as_mut()) {
            seat.late = self.current.late.is_some();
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
        state.abort_in_ms = self.aborts_in(context).map(Span::as_millis);
        state.quick_match = self.settings.quick_match;
        state.days_per_move = self.settings.days_per_move;
        state.move_in_ms = self.move_due_in(context).map(Span::as_millis);
        state.moved_to = self.moved_to.map(Into::into);
        state.tournament = self.settings.tournament.as_deref().map(Into::into);
        state
    }
}

impl From<&Fixture> for TournamentBoard {
    fn from(fixture: &Fixture) -> Self {
        let mut board = Self::default();
        board.id = fixture.id.into();
        board.name.clone_from(&fixture.name);
        board.round = fixture.round;
        board.board = fixture.board;
        board.chat = fixture.chat;
        board
    }
}

impl From<&Occupant> for Seat {
    fn from(occupant: &Occupant) -> Self {
        match occupant {
            Occupant::Person(person) => {
                let mut seat = Self::person(person.id.into(), person.name.clone());
                seat.deleted = person.is_deleted();
                seat.account = person.account;
                seat.tag.clone_from(&person.tag);
                seat.bot = person.bot;
                seat
            }
            Occupant::Computer { level } => {
                let mut seat = Self::computer(*level);
                text::player_name::computer().clone_into(&mut seat.name);
                seat
            }
        }
    }
}
