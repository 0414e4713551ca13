//! Moves, and the ways in which one player can end a game.

use outflank_shared::protocol::{Abort, AbortCause, Claim, ErrorCode, Reason};
use outflank_shared::{Color, Square};

use super::{Decision, Verdict};
use crate::refusal::{Refusal, illegal_move_reason};
use crate::room::{Context, Event, Room};
use crate::text;
use crate::time::Span;

impl Room {
    pub(super) fn play(
        &self,
        mover: Color,
        square: Square,
        turn_id: u64,
        context: &Context,
    ) -> Decision {
        if turn_id != self.turn_id {
            return Err(Refusal::new(
                ErrorCode::Stale,
                text::refusal::stale_move(turn_id, self.turn_id),
            ));
        }
        self.require_play()?;
        let mut position = *self.current.game.position();
        if position.turn() != mover {
            return Err(Refusal::new(
                ErrorCode::NotYourTurn,
                text::refusal::not_your_turn((!mover).as_str()),
            ));
        }
        if let Err(error) = position.play(square) {
            let reason = illegal_move_reason(error);
            return Err(Refusal::new(
                ErrorCode::IllegalMove,
                text::refusal::illegal_move(reason, square),
            ));
        }
        Ok(vec![Event::Moved { square, left: self.left_after_move(context) }])
    }

    pub(super) fn resign(&self, loser: Color, context: &Context) -> Decision {
        self.require_play()?;
        Ok(vec![if self.policy().resignation_aborts(&self.current.game) {
            Event::aborted(AbortCause::CalledOff, loser)
        } else {
            self.ending(Some(!loser), Reason::Resigned, context)
        }])
    }

    /// A game that has begun and is given a result goes to the archive. Any other is aborted.
    pub(super) fn stop(&self, verdict: Option<Verdict>, context: &Context) -> Vec<Event> {
        let (winner, reason) = match verdict.filter(|_| self.has_begun()) {
            Some(Verdict { winner: None }) => (None, Reason::Agreed),
            Some(Verdict { winner }) => (winner, Reason::Abandoned),
            None => (None, Reason::Aborted),
        };
        let stopped = Event::Ended {
            winner,
            reason,
            left: self.running_time(context),
            abort: Some(Abort { cause: AbortCause::Organiser, side: Color::Black }),
            moved_to: None,
        };
        Vec::from_iter(self.require_play().ok().map(|()| stopped))
    }

    /// Refuses what a tournament's game does not have, before any reason that would mislead.
    pub(super) fn require_no_tournament(&self) -> Result<(), Refusal> {
        if self.policy().is_tournament_game() {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                text::refusal::not_in_tournament_game(),
            ));
        }
        Ok(())
    }

    pub(super) fn claim(&self, by: Color, what: Claim, context: &Context) -> Decision {
        self.require_play()?;
        self.require_no_tournament()?;
        if self.policy().is_slow() {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                text::refusal::no_claim_in_slow_game(),
            ));
        }
        let absent = !by;
        let Some(at) = self.claimable_at(by, context) else {
            let is_here = context.players[absent].is_here();
            let why = if is_here || self.policy().may_claim(&self.current.game, by) {
                text::refusal::opponent_here()
            } else {
                text::refusal::claim_on_own_turn()
            };
            return Err(Refusal::new(ErrorCode::NotAllowed, why));
        };
        if context.now < at {
            let seconds = at.since(context.now).div_ceil(Span::seconds(1));
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                text::refusal::opponent_may_return(seconds),
            ));
        }
        Ok(vec![match what {
            Claim::Win if self.policy().claim_aborts(&self.current.game) => {
                Event::aborted(AbortCause::Away, absent)
            }
            Claim::Win => self.ending(Some(by), Reason::Abandoned, context),
            Claim::Computer if self.policy().computer_may_finish() => self.computer_sits(absent),
            _ => {
                return Err(Refusal::new(
                    ErrorCode::NotAllowed,
                    text::refusal::computer_not_rated(),
                ));
            }
        }])
    }
}
