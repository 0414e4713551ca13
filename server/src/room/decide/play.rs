//! Moves, and the ways in which one player can end a game.

use outflank_shared::protocol::{Claim, ErrorCode, Reason};
use outflank_shared::{Color, Square};

use super::Decision;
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
            self.ending(None, Reason::Aborted, context)
        } else {
            self.ending(Some(!loser), Reason::Resigned, context)
        }])
    }

    pub(super) fn claim(&self, by: Color, what: Claim, context: &Context) -> Decision {
        self.require_play()?;
        let Some((absent, at)) = self.claimable(context).filter(|&(absent, _)| absent != by) else {
            return Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::opponent_here()));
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
                self.ending(None, Reason::Aborted, context)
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
