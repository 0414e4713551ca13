//! Events become state. Nothing here judges: that was done before they were stored.

use outflank_shared::Square;
use outflank_shared::protocol::{BoardResult, Changed, Decided, TournamentStatus};

use super::changes::What;
use super::{Board, Errand, Event, Link, Official, Pending, Round, Settings, Tournament};
use crate::id::{GameId, PlayerId, RoomId, TournamentId};
use crate::machine::{CorruptLog, Record};
use crate::room::Verdict;
use crate::time::Span;

const LINK_LIFE: Span = Span::days(1);

pub(super) type Applied = Result<(), CorruptLog>;

pub(super) fn impossible(what: &str) -> CorruptLog {
    CorruptLog::Impossible(format!("the log {what}"))
}

impl Tournament {
    pub(super) fn from_first_record(
        id: TournamentId,
        first: &Record<Event>,
    ) -> Result<Self, CorruptLog> {
        let [Event::Opened { settings, organiser, on }] = &first.events[..] else {
            return Err(impossible("does not begin by opening a tournament"));
        };
        let mut tournament = Self {
            id,
            settings: settings.clone(),
            created_at: *on,
            opened_at: first.at,
            changed_at: first.at,
            version: first.at.unix_millis(),
            officials: vec![Official { person: organiser.clone(), is_current: true }],
            entrants: Vec::new(),
            rounds: Vec::new(),
            founders: Vec::new(),
            planned_rounds: 0,
            is_ended: false,
            changes: [].into(),
            pending: Pending::default(),
        };
        tournament.plan_rounds();
        Ok(tournament)
    }

    pub(super) fn apply_record(&mut self, record: &Record<Event>) -> Applied {
        let was_finished = self.status() == TournamentStatus::Finished;
        let was_in_play = self.games_in_play() > 0;
        self.pending.records += 1;
        self.changed_at = record.at;
        self.version = record.at.unix_millis().max(self.version + 1);
        record.events.iter().try_for_each(|event| self.apply_event(event))?;
        let keeps_plan = |event: &Event| {
            matches!(event, Event::Played { .. } | Event::Scored { .. } | Event::ErrandRun)
        };
        if !record.events.iter().all(keeps_plan) {
            self.plan_rounds();
        }
        let is_finished = self.status() == TournamentStatus::Finished;
        let has_round_ended = was_in_play && self.games_in_play() == 0;
        let is_taken_back = matches!(record.events[..], [Event::TakenBack { .. }, ..]);
        if is_taken_back {
            self.pending.paused_at = None;
        } else if has_round_ended || was_finished {
            self.pending.paused_at = Some(record.at);
        }
        if (was_finished || is_finished) && record.events != [Event::ErrandRun] {
            self.pending.errands.push_back(Errand::File(None));
        }
        Ok(())
    }

    fn apply_event(&mut self, event: &Event) -> Applied {
        match *event {
            Event::Opened { .. } => return Err(impossible("opens the tournament twice")),
            Event::Adjusted { by, ref settings } => self.adjust(by, settings),
            Event::Ended { by } => {
                if !self.is_over() {
                    self.list_change(by, Changed::Ended);
                }
                self.is_ended = true;
            }
            Event::Reopened { by } => {
                self.is_ended = false;
                self.list_change(Some(by), Changed::Reopened);
            }
            Event::Entered { by, ref entrant } => self.enter(by, entrant),
            Event::Edited { by, entrant, ref name, number } => {
                self.apply_edit(by, entrant, name, number)?
            }
            Event::Withdrew { by, entrant, why } => self.leave_out(by, entrant, why)?,
            Event::Returned { by, entrant } => self.take_in(by, entrant)?,
            Event::Reassigned { from, ref to } => self.reassign(from, to)?,
            Event::LinkIssued { ref code_hash, grant } => {
                let now = self.changed_at;
                self.pending.links.retain(|link| now < link.expires_at);
                self.pending.links.push(Link {
                    code_hash: code_hash.clone(),
                    grant,
                    expires_at: now + LINK_LIFE,
                });
            }
            Event::Claimed { ref code_hash, ref person } => self.claim(code_hash, person)?,
            Event::AssistantRemoved { by, assistant } => {
                let removed = self.officials.iter_mut().filter(|it| it.person.id == assistant);
                removed.for_each(|official| official.is_current = false);
                if by != Some(assistant) {
                    // They may have made links for themselves.
                    self.pending.links.clear();
                }
                self.list_change(by, What::AssistantRemoved(assistant));
            }
            Event::Paired { by, by_hand, ref boards, ref opening } => {
                self.add_round(boards, opening)?;
                self.owe_rooms(opening);
                if by_hand {
                    self.list_change(by, Changed::PairedByHand { round: self.latest_round() });
                }
            }
            Event::Stalled => {
                self.pending.is_stalled = true;
                self.pending.paused_at = None;
                self.list_change(None, Changed::NoPairing { round: self.latest_round() + 1 });
            }
            Event::TakenBack { by } => {
                self.list_change(Some(by), Changed::TakenBack { round: self.latest_round() });
                let round = self.rounds.pop().ok_or_else(|| impossible("takes back no round"))?;
                self.owe_stop(&round.boards, None);
            }
            Event::Scored { by, round, board, result } => self.score(by, round, board, result)?,
            Event::Played { room, game, result } => self.note_game(room, game, result)?,
            Event::ErrandRun => {
                self.pending.errands.pop_front();
                self.pending.errands_run += 1;
            }
        }
        Ok(())
    }

    fn adjust(&mut self, by: Option<PlayerId>, settings: &Settings) {
        let before = std::mem::replace(&mut self.settings, settings.clone());
        if before.pause != settings.pause {
            self.pending.paused_at = Some(self.changed_at);
        }
        if let Some(rounds) = settings.rounds.filter(|_| before.rounds != settings.rounds) {
            self.list_change(by, Changed::Rounds { rounds });
        }
    }

    fn add_round(&mut self, boards: &[Board], opening: &[Square]) -> Applied {
        boards
            .iter()
            .flat_map(Board::entrants)
            .try_for_each(|id| self.entrant_mut(id).map(drop))?;
        if self.rounds.is_empty() {
            self.founders = self.active();
        }
        let left_out = self
            .listed()
            .into_iter()
            .filter(|id| self.entrants[id.0].withdrawn.is_some())
            .collect();
        self.rounds.push(Round {
            boards: boards.to_vec(),
            opening: opening.to_vec(),
            paired_at: self.changed_on(),
            left_out,
        });
        self.pending.is_stalled = false;
        Ok(())
    }

    fn score(
        &mut self,
        by: PlayerId,
        round: u32,
        board: u32,
        after: Option<BoardResult>,
    ) -> Applied {
        let place = |number: u32| (number as usize).wrapping_sub(1);
        let scored =
            self.rounds.get_mut(place(round)).and_then(|round| round.boards.get_mut(place(board)));
        let scored = scored.ok_or_else(|| impossible("scores an unknown board"))?;
        let was = *scored;
        scored.result = after;
        let verdict = after.filter(|result| result.decided != Decided::NoShow);
        self.owe_stop(&[was], verdict.map(|result| Verdict { winner: result.winner }));
        if was.result.is_some()
            || was.room.is_some()
            || after.is_some_and(|it| it.decided == Decided::NoShow)
        {
            self.list_change(Some(by), Changed::Result { round, board, before: was.result, after });
        }
        Ok(())
    }

    fn note_game(&mut self, room: RoomId, game: Option<GameId>, result: BoardResult) -> Applied {
        let mut boards = self.rounds.iter_mut().rev().flat_map(|round| &mut round.boards);
        let board = boards
            .find(|board| board.room == Some(room))
            .ok_or_else(|| impossible("names an unknown room"))?;
        board.game = game;
        board.result.get_or_insert(result);
        Ok(())
    }
}
