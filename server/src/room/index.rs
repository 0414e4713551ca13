//! When a room must be woken, and which lists it is in.

use outflank_shared::protocol::Status;
use outflank_shared::{ByColor, TimeControl, Variant};

use super::{Context, Room, Timing};
use crate::store::Index;
use crate::time::{Moment, Outage, Span};

/// How long after its last change a room is kept. Every game ends by itself well before.
pub const KEPT_FOR: Span = Span::days(30);

/// Time for the node at hand to play the computer's move or archive a game, before others try.
const HEAD_START: Span = Span::seconds(2);

/// The queue in which people who want this kind of game meet.
pub fn queue_name(variant: Variant, clock: Option<TimeControl>) -> String {
    let initial = clock.map_or(0, TimeControl::initial_ms);
    let increment = clock.map_or(0, TimeControl::increment_ms);
    let Variant { size, goal, start } = variant;
    format!("{}-{goal:?}-{start:?}-{initial}-{increment}", size.side()).to_lowercase()
}

impl Room {
    /// Its moments are rounded, so that most moves leave the index as it was and cost one write.
    pub fn index(&self, timing: &Timing) -> Index {
        let playing_since = self.current.started_at.filter(|_| self.status() == Status::Playing);
        let queue = || queue_name(self.settings.variant, self.settings.time_control);
        Index {
            wake_at: self.wake_at(timing, &[]).into_iter().chain(self.earliest_flag()).min(),
            expires_at: (self.changed_at + KEPT_FOR).round_up_to(Span::days(1)),
            live_at: playing_since
                .filter(|_| self.settings.public && !self.policy().is_slow())
                .map(|start| start + self.changed_at.since(start).round_down_to(Span::minutes(1))),
            queue: self.settings.quick_match.then(queue),
            queued_at: self
                .free_seat()
                .filter(|_| self.settings.quick_match)
                .map(|_| self.opened_at),
        }
    }

    /// No flag falls before this, whoever is to move by then. Moves only ever make it later.
    fn earliest_flag(&self) -> Option<Moment> {
        let ByColor { black, white } = self.current.left;
        self.running().map(|_| self.current.turn_started_at + black.min(white))
    }

    /// When something must next be done here, if nobody comes.
    pub fn wake_at(&self, timing: &Timing, outages: &[Outage]) -> Option<Moment> {
        let unattended = Context::unattended(self.changed_at, outages, timing);
        let is_distant = |at| at > self.changed_at + Span::days(1);
        let deadline = self
            .game_timer(&unattended)
            .map(|(at, _)| if is_distant(at) { at.round_up_to(Span::hours(1)) } else { at });
        let computer = self.computer_turn(timing).map(|turn| turn.not_before + HEAD_START);
        let archive = self.unarchived.first().map(|game| game.ended_at + HEAD_START);
        let notice = self.owed.black.or(self.owed.white).map(|notice| notice.at + HEAD_START);
        let report = self.owed_report().map(|_| self.changed_at + HEAD_START);
        [deadline, computer, archive, notice, report].into_iter().flatten().min()
    }
}
