//! Rounds and their results.

use std::collections::HashSet;

use outflank_shared::protocol::{
    AbortCause, BoardResult, Decided, ErrorCode, Reason, Venue, Withdrawal,
};
use outflank_shared::{Color, Square};

use super::{Decision, bad_request, conflict, forbidden};
use crate::id::{PlayerId, RoomId};
use crate::refusal::Refusal;
use crate::room::Report;
use crate::text;
use crate::tournament::state::{Board, EntrantId, Event, Tournament};

#[derive(Clone, Debug)]
pub struct NewRound {
    /// `None` when its time has come.
    pub by: Option<PlayerId>,
    pub number: u32,
    /// The version for which the boards were paired. `None` if that was by hand.
    pub paired_at: Option<u64>,
    /// Each with an id for its room, should it need one.
    pub boards: Vec<(Board, RoomId)>,
    pub opening: Vec<Square>,
}

pub fn no_such_round(round: u32) -> Refusal {
    Refusal::new(ErrorCode::NotFound, text::refusal::no_such_round(round))
}

impl Tournament {
    pub(super) fn require_no_game_in_play(&self) -> Result<(), Refusal> {
        match self.games_in_play() {
            0 => Ok(()),
            boards => Err(conflict(text::refusal::round_in_play(boards, self.latest_round()))),
        }
    }

    /// Whether the round of this number may start now, whatever its pairings.
    pub fn check_next_round(&self, by: Option<PlayerId>, number: u32) -> Result<(), Refusal> {
        by.map_or(Ok(()), |by| self.require_official(by))?;
        self.require_not_over()?;
        self.require_no_game_in_play()?;
        if number != self.latest_round() + 1 {
            return Err(conflict(text::refusal::wrong_round(self.latest_round() + 1)));
        }
        if number > *self.settings.system.rounds().end() {
            return Err(conflict(text::refusal::tournament_exhausted()));
        }
        Ok(())
    }

    pub(super) fn start_round(&self, round: &NewRound) -> Decision {
        self.check_next_round(round.by, round.number)?;
        if round.paired_at.is_some_and(|version| version != self.version) {
            return Err(Refusal::new(ErrorCode::Stale, text::refusal::tournament_changed()));
        }
        let mut paired = HashSet::new();
        for id in round.boards.iter().flat_map(|(board, _)| board.entrants()) {
            let entrant =
                self.entrant(id).map_err(|_| bad_request(text::refusal::no_such_entrant()))?;
            if entrant.withdrawn.is_some() {
                return Err(bad_request(text::refusal::paired_withdrawn(&self.names()[id.0])));
            }
            if !paired.insert(id) {
                return Err(bad_request(text::refusal::paired_twice(&self.names()[id.0])));
            }
        }
        let with_room = |&(board, room): &(Board, RoomId)| Board {
            room: self.needs_room(board).then_some(room),
            ..board
        };
        let mut boards: Vec<_> = round.boards.iter().map(with_room).collect();
        boards.sort_by_key(|board| board.white.is_none());
        if !boards.iter().any(Board::awaits_result) {
            return Err(bad_request(text::refusal::pairing_without_game()));
        }
        Ok(vec![Event::Paired {
            by: round.by,
            by_hand: round.paired_at.is_none(),
            boards,
            opening: round.opening.clone(),
        }])
    }

    fn needs_room(&self, board: Board) -> bool {
        let has_device = |id: EntrantId| self.entrants[id.0].person.is_some();
        self.settings.venue == Venue::Online
            && board.white.is_some()
            && board.entrants().all(has_device)
    }

    pub(super) fn take_back(&self, by: PlayerId, round: u32) -> Decision {
        self.require_official(by)?;
        let boards = self.round(round).ok_or_else(|| no_such_round(round))?;
        if round != self.latest_round() {
            return Err(conflict(text::refusal::round_not_latest()));
        }
        if self.is_ended {
            return Err(conflict(text::refusal::tournament_over()));
        }
        if boards.iter().filter_map(|board| board.result).any(|it| it.decided != Decided::NoShow) {
            return Err(conflict(text::refusal::round_has_begun()));
        }
        let returns = self.excuse(Some(by), boards.iter().flat_map(Board::entrants));
        Ok([Event::TakenBack { by }].into_iter().chain(returns).collect())
    }

    pub(super) fn board(&self, round: u32, board: u32) -> Result<&Board, Refusal> {
        let boards = self.round(round).ok_or_else(|| no_such_round(round))?;
        let found = boards.get((board as usize).wrapping_sub(1)).filter(|it| it.white.is_some());
        found.ok_or_else(|| {
            Refusal::new(ErrorCode::NotFound, text::refusal::no_such_board(round, board))
        })
    }

    pub(super) fn judge_score(
        &self,
        by: PlayerId,
        round: u32,
        board: u32,
        result: Option<BoardResult>,
    ) -> Decision {
        self.require_official(by)?;
        let scored = self.board(round, board)?;
        if scored.result == result {
            return Ok(Vec::new());
        }
        if result.is_none()
            && (scored.room.is_some() || round != self.latest_round() || self.is_ended)
        {
            return Err(conflict(text::refusal::result_stays()));
        }
        let is_own = scored.entrants().any(|id| self.entrants[id.0].player() == Some(by));
        if is_own && self.settings.rated && scored.awaits_result() {
            return Err(forbidden(text::refusal::own_rated_game()));
        }
        let mut events = vec![Event::Scored { by, round, board, result }];
        let is_no_show =
            |result: Option<BoardResult>| result.is_some_and(|it| it.decided == Decided::NoShow);
        if is_no_show(scored.result)
            && !is_no_show(result)
            && round == self.latest_round()
            && !self.is_over()
        {
            events.extend(self.excuse(Some(by), scored.entrants()));
        }
        Ok(events)
    }

    pub(super) fn report(&self, report: &Report) -> Vec<Event> {
        let Report { room, game, result: ending, .. } = *report;
        let game = (ending.reason != Reason::Aborted).then_some(game);
        let board = self.boards().rev().find(|board| board.room == Some(room));
        let news = board.filter(|board| board.awaits_result() || board.game != game);
        let Some((board, result)) = news.zip(self.result_of(report)) else { return Vec::new() };
        let mut events = vec![Event::Played { room, game, result }];
        let absent =
            if result.winner == Some(Color::Black) { board.white } else { Some(board.black) };
        // Their next opponent would otherwise wait for nothing too.
        let has_more = self.rounds.len() < self.planned_rounds && !self.is_ended;
        if result.decided == Decided::NoShow
            && has_more
            && let Some(entrant) = absent.filter(|id| self.entrants[id.0].withdrawn.is_none())
        {
            events.push(Event::Withdrew { by: None, entrant, why: Withdrawal::NoShow });
        }
        events
    }

    /// `None` for a game that the organiser stopped.
    fn result_of(&self, report: &Report) -> Option<BoardResult> {
        let variant = self.settings.variant;
        let ending = report.result;
        let (decided, winner) = match (ending.reason, ending.abort) {
            (Reason::Finished, _) => return BoardResult::counted(variant, ending.discs).ok(),
            (Reason::Timeout, _) => (Decided::Time, ending.winner),
            (Reason::Agreed, _) => (Decided::Agreement, None),
            (Reason::Aborted, abort) => match abort.map(|abort| (abort.cause, abort.side))? {
                (AbortCause::Organiser, _) => return None,
                (AbortCause::NoFirstMove, side) => (Decided::NoShow, Some(!side)),
                (_, side) => (Decided::Resignation, Some(!side)),
            },
            _ => (Decided::Resignation, ending.winner),
        };
        Some(BoardResult::cut_short(variant, decided, winner))
    }
}
