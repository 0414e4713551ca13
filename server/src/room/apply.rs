//! Events become state. Nothing here judges: that was done before they were stored.

use outflank_shared::protocol::{GameResult, Offer, Opponent, Reason, Series, Status};
use outflank_shared::{ByColor, Color, Square};

use super::current_game::{CurrentGame, MoveTime, illegal_move};
use super::{Deal, Event, FinishedGame, Occupant, Offers, Room};
use crate::id::{PlayerId, RoomId};
use crate::machine::{CorruptLog, Record};
use crate::person::Person;
use crate::time::{Moment, Span};

/// Requests for a seat that are remembered at once, so that a crowd of askers costs bounded memory.
const MAX_ASKERS: usize = 32;

fn bad_opening() -> CorruptLog {
    CorruptLog::Impossible("the log does not open the room exactly once, at its start".to_owned())
}

fn remember(askers: &mut Vec<(PlayerId, Moment)>, asker: Option<Person>, at: Moment) {
    if let Some(asker) = asker {
        askers.insert(0, (asker.id, at));
        askers.truncate(MAX_ASKERS);
    }
}

impl Room {
    pub(super) fn from_first_record(id: RoomId, first: &Record<Event>) -> Result<Self, CorruptLog> {
        let [Event::Opened { settings, deal }, rest @ ..] = &first.events[..] else {
            return Err(bad_opening());
        };
        let mut room = Self::empty(id, settings.clone(), deal, first.at)?;
        rest.iter().try_for_each(|event| room.apply_event(event, first.at))?;
        room.owe_for_turn(None, first.at);
        Ok(room)
    }

    pub(super) fn apply_record(&mut self, record: &Record<Event>) -> Result<(), CorruptLog> {
        let before = self.turn_mark();
        self.records += 1;
        record.events.iter().try_for_each(|event| self.apply_event(event, record.at))?;
        self.owe_for_turn(before, record.at);
        if record.events.iter().any(Event::is_visible) {
            self.seq += 1;
            self.changed_at = record.at;
        }
        Ok(())
    }

    fn apply_event(&mut self, event: &Event, at: Moment) -> Result<(), CorruptLog> {
        match *event {
            Event::Opened { .. } => return Err(bad_opening()),
            Event::Sat { color, ref occupant } => self.seat(color, occupant, at),
            Event::Reassigned { color, ref person } => self.reassign(color, person),
            Event::KeptWaiting => self.opponent = Opponent::Person,
            Event::Moved { square, left } => self.place(square, left, at)?,
            Event::Undone { plies } => self.undo(plies, at),
            Event::Ended { winner, reason, left, abort, moved_to } => {
                self.set_running_time(left);
                self.moved_to = moved_to;
                let mut result = GameResult::cut_short(&self.current.game, winner, reason);
                result.abort = abort;
                self.end(result, at);
            }
            Event::Offered { what, by } => self.offers.make(Offer { what, by }, self.turn_id, at),
            Event::OfferDropped => {
                self.offers.lapse();
                remember(&mut self.dropped_requests, self.seat_request.take(), at);
            }
            Event::Rematched { ref deal } => self.rematch(deal, at)?,
            Event::SeatRequested { ref person } => self.seat_request = Some(person.clone()),
            Event::SeatRefused => remember(&mut self.refused_seat, self.seat_request.take(), at),
            Event::SeatLinkIssued { color, ref code_hash, ref spends } => {
                self.seat_links[color].apply(code_hash, spends.as_deref(), at);
            }
            Event::Archived { game } => {
                self.unarchived.retain(|ended| ended.id != game);
                self.archived += 1;
            }
            Event::NoticeOwed { color, what } => self.owe(color, what, at),
            Event::NoticeGiven { color } => self.owed[color] = None,
            Event::Reported => self.is_reported = true,
        }
        Ok(())
    }

    fn seat(&mut self, color: Color, occupant: &Occupant, at: Moment) {
        if let Some(replaced) = self.seats[color].replace(occupant.clone()) {
            if self.status() == Status::Over {
                self.current.late = Some(color);
            } else {
                self.current.displaced = replaced.person().map(|person| person.id);
            }
            let has_moved = self.policy().last_chosen_move(&self.current.game, color).is_some();
            self.current.substituted |= has_moved;
            self.current.host = None;
            self.series = Series::default();
            self.seat_links[color].clear();
            self.seat_request = None;
            self.offers = Offers::default();
            // A newcomer gets the whole wait for a first move.
            if !self.has_begun() {
                self.current.turn_started_at = at;
            }
        } else if self.seats[!color].is_some() {
            self.current.started_at = Some(at);
            self.current.turn_started_at = at;
            self.current.host = occupant.person().map(|_| !color);
        }
    }

    fn reassign(&mut self, color: Color, person: &Person) {
        let before = self.seats[color].replace(Occupant::Person(person.clone()));
        if before.as_ref().and_then(Occupant::person).is_none_or(|was| was.id != person.id) {
            self.seat_links[color].clear();
        }
        self.seat_request.take_if(|asker| asker.id == person.id);
    }

    fn place(&mut self, square: Square, left: Option<Span>, at: Moment) -> Result<(), CorruptLog> {
        let ply = self.current.game.plies().len();
        let left_before = self.current.left;
        // A clock leaves out lag and outages, which the log's moments do not.
        let took = match self.running().zip(left) {
            Some((mover, left)) => left_before[mover] + self.increment() - left,
            None => at.since(self.current.turn_started_at),
        };
        self.set_running_time(left);
        self.current.host.take_if(|host| self.current.game.turn() == Some(*host));
        self.current.game.play(square).map_err(|_| illegal_move(square))?;
        self.current.move_times.push(MoveTime { ply, left_before, took });
        self.offers.lapse();
        self.begin_turn(at);
        if let Some(result) = GameResult::finished(&self.current.game) {
            self.end(result, at);
        }
        Ok(())
    }

    fn undo(&mut self, plies: usize, at: Moment) {
        self.current.game.truncate(plies);
        while let Some(undone) = self.current.move_times.pop_if(|time| time.ply >= plies) {
            self.current.left = undone.left_before;
        }
        self.offers.grant();
        self.begin_turn(at);
    }

    fn rematch(&mut self, deal: &Deal, at: Moment) -> Result<(), CorruptLog> {
        self.current = CurrentGame::new(&self.settings, deal, at)?;
        self.current.started_at = Some(at);
        self.current.host = self.offers.open().map(|offer| !offer.by);
        self.seats.swap();
        self.seat_links.swap();
        std::mem::swap(&mut self.series.black, &mut self.series.white);
        self.offers = Offers::default();
        self.begin_turn(at);
        Ok(())
    }

    fn begin_turn(&mut self, at: Moment) {
        self.turn_id += 1;
        self.current.turn_started_at = at;
    }

    fn set_running_time(&mut self, left: Option<Span>) {
        if let Some((running, left)) = self.running().zip(left) {
            self.current.left[running] = left;
        }
    }

    fn end(&mut self, result: GameResult, at: Moment) {
        let counts = self.status() == Status::Playing && result.reason != Reason::Aborted;
        self.current.result = Some(result);
        self.offers.lapse();
        if !counts {
            return;
        }
        let (Some(black), Some(white)) = (&self.seats.black, &self.seats.white) else { return };
        self.unarchived.push(FinishedGame {
            id: self.current.id,
            game: self.current.game.clone(),
            move_times: self.current.move_times.iter().map(|time| time.took).collect(),
            result,
            seats: ByColor { black: black.clone(), white: white.clone() },
            substituted: self.current.substituted,
            displaced: self.current.displaced,
            settings: self.settings.clone(),
            started_at: self.current.started_at.unwrap_or(at),
            ended_at: at,
        });
        match result.winner {
            Some(Color::Black) => self.series.black += 1,
            Some(Color::White) => self.series.white += 1,
            None => self.series.draws += 1,
        }
    }
}
