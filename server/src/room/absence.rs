//! What follows from somebody being away.

use outflank_shared::Color;
use outflank_shared::protocol::Status;

use super::{Context, Room};
use crate::person::Whereabouts;
use crate::time::Moment;

impl Room {
    /// The side whose absence holds the game up before it has moved.
    pub fn waiting_for(&self, context: &Context) -> Option<Color> {
        self.awaited().find(|&side| !context.players[side].is_here())
    }

    /// Between friends: the host until they have moved, and whoever is to make a first move.
    fn awaited(&self) -> impl Iterator<Item = Color> {
        let waits = self.policy().waits_for_host() && self.status() == Status::Playing;
        let is_between_people = self.computer_seat().is_none();
        let mover = self.current.game.turn().filter(|_| is_between_people && !self.has_begun());
        self.current.host.into_iter().chain(mover).filter(move |_| waits)
    }

    /// When the wait for a first move began. `None` while the game waits for somebody.
    pub(super) fn first_move_since(&self, context: &Context) -> Option<Moment> {
        self.awaited().try_fold(self.current.turn_started_at, |latest, side| {
            let Whereabouts::Here { since, .. } = context.players[side] else { return None };
            Some(latest.max(since))
        })
    }

    /// When the player who waits may claim the game from the one who has gone.
    ///
    /// The long wait counts from the last move, which is in the log. Presence is not: it starts
    /// again whenever the room wakes.
    pub fn claimable_at(&self, claimer: Color, context: &Context) -> Option<Moment> {
        let policy = self.policy();
        let applies = self.status() == Status::Playing
            && self.computer_seat().is_none()
            && context.players[claimer].is_here()
            && policy.may_claim(&self.current.game, claimer);
        let away_since = context.players[!claimer].away_since().filter(|_| applies)?;
        let wait = policy.claim_wait();
        let to_move =
            context.after(self.current.turn_started_at, context.timing.scale(wait.to_move));
        Some(to_move.max(context.after(away_since, context.timing.scale(wait.away))))
    }

    /// When the request for the computer's seat lapses, because its asker has gone.
    pub(super) fn seat_request_lapses_at(&self, context: &Context) -> Option<Moment> {
        let since = context.asker.away_since().filter(|_| self.seat_request.is_some())?;
        Some(context.after(since, context.timing.reconnect))
    }

    /// From when the game is no longer worth watching, because the player to move is away. After a
    /// restart nobody has seen them leave.
    pub fn deserted_at(&self, context: &Context) -> Option<Moment> {
        let is_live = self.status() == Status::Playing && !self.policy().is_slow();
        let mover = self.current.game.turn().filter(|_| is_live)?;
        Some(context.after(context.players[mover].away_since()?, context.timing.reconnect))
    }
}
