//! What a room owes: its finished games to the archive, a result to its tournament, and notices to its players.

use outflank_shared::Color;
use outflank_shared::protocol::{GameResult, Status};

use super::{Event, FinishedGame, NoticeKind, Room};
use crate::id::{GameId, PlayerId, RoomId, TournamentId};
use crate::time::Moment;

#[derive(Clone, Debug)]
pub enum Debt {
    Game(Box<FinishedGame>),
    Report(Report),
    Notice(Notice),
}

/// How a tournament's game has ended. The game is in the archive by then, unless it was aborted.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub tournament: TournamentId,
    pub room: RoomId,
    pub game: GameId,
    pub result: GameResult,
}

/// Something to tell one player. A later notice for the same seat replaces one that is still owed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice {
    pub room: RoomId,
    pub player: PlayerId,
    pub color: Color,
    pub kind: NoticeKind,
    /// The place in the log of the record that it follows from.
    pub number: usize,
    pub turn_id: u64,
    pub at: Moment,
}

/// What a slow game's players are told of when it changes.
pub(super) type TurnMark = (u64, Status, Option<PlayerId>);

impl Room {
    /// Games come first. Each kind has its own numbers, so that no two debts share one.
    pub(super) fn oldest_debt(&self) -> Option<(usize, Debt)> {
        if let Some(game) = self.unarchived.first() {
            return Some((3 * self.archived, Debt::Game(Box::new(game.clone()))));
        }
        if let Some(report) = self.owed_report() {
            return Some((usize::MAX, Debt::Report(report)));
        }
        let notice = self.owed.black.or(self.owed.white)?;
        let offset = if notice.color == Color::Black { 1 } else { 2 };
        Some((3 * notice.number + offset, Debt::Notice(notice)))
    }

    pub(super) fn owed_report(&self) -> Option<Report> {
        let tournament = self.settings.tournament.as_ref().filter(|_| !self.is_reported)?.id;
        Some(Report {
            tournament,
            room: self.id,
            game: self.current.id,
            result: self.current.result?,
        })
    }

    pub(super) fn owe(&mut self, color: Color, kind: NoticeKind, at: Moment) {
        if kind == NoticeKind::LowTime {
            self.warned_in_turn = Some(self.turn_id);
        }
        self.owed[color] = self.person_at(color).map(|person| Notice {
            room: self.id,
            player: person.id,
            color,
            kind,
            number: self.records,
            turn_id: self.turn_id,
            at,
        });
    }

    pub(super) fn turn_mark(&self) -> Option<TurnMark> {
        self.settings.days_per_move?;
        let mover = self.current.game.turn().and_then(|color| self.person_at(color));
        Some((self.turn_id, self.status(), mover.map(|person| person.id)))
    }

    /// Owes the notices of a slow game whose mark was `before` until this record.
    pub(super) fn owe_for_turn(&mut self, before: Option<TurnMark>, at: Moment) {
        if self.turn_mark() == before || self.current.started_at.is_none() {
            return;
        }
        if self.status() == Status::Over {
            // A seat may change hands after the end, which is no news.
            if before.is_none_or(|(_, status, _)| status != Status::Over) {
                Color::ALL.into_iter().for_each(|color| self.owe(color, NoticeKind::GameOver, at));
            }
        } else if let Some(mover) = self.current.game.turn() {
            self.owed[!mover].take_if(|notice| notice.kind != NoticeKind::Joined);
            self.owe(mover, NoticeKind::YourTurn, at);
        }
    }

    pub(super) fn notice_given(&self, given: Notice) -> Vec<Event> {
        let owed = self.owed[given.color].filter(|owed| *owed == given);
        owed.map(|notice| Event::NoticeGiven { color: notice.color }).into_iter().collect()
    }

    /// Whether a notice that arose in this turn is still true.
    pub fn notice_stands(&self, kind: NoticeKind, turn_id: u64) -> bool {
        let is_playing = self.status() == Status::Playing;
        match kind {
            // The newcomer may have made the first move.
            NoticeKind::Joined => is_playing && self.turn_id <= turn_id + 1,
            NoticeKind::YourTurn | NoticeKind::LowTime => is_playing && self.turn_id == turn_id,
            NoticeKind::GameOver => self.status() == Status::Over,
        }
    }
}
