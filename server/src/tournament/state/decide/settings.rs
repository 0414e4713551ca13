//! What an official may change once a tournament is open.

use outflank_shared::protocol::System;

use super::{Decision, bad_request};
use crate::id::PlayerId;
use crate::refusal::Refusal;
use crate::text;
use crate::time::Span;
use crate::tournament::state::{Event, Settings, Tournament};

/// What is `None` stays as it is.
#[derive(Clone, Debug, Default)]
pub struct Adjustment {
    pub name: Option<String>,
    pub rounds: Option<u32>,
    pub pause: Option<Option<Span>>,
    pub public: Option<bool>,
    pub chat: Option<bool>,
    pub entry_open: Option<bool>,
    pub ended: Option<bool>,
}

impl Settings {
    /// Refuses a number of rounds or a pause that is out of range, after this many rounds.
    pub fn check(&self, rounds_so_far: u32) -> Result<(), Refusal> {
        let allowed = rounds_so_far.max(1)..=*self.system.rounds().end();
        if self.rounds.is_some_and(|rounds| !allowed.contains(&rounds)) {
            return Err(bad_request(text::refusal::rounds_out_of_range(
                allowed.start(),
                allowed.end(),
            )));
        }
        if self.pause.is_some_and(|pause| !(Span::seconds(1)..=Span::days(1)).contains(&pause)) {
            return Err(bad_request(text::refusal::pause_out_of_range()));
        }
        if self.double && self.system != System::RoundRobin {
            return Err(bad_request(text::refusal::double_needs_round_robin()));
        }
        Ok(())
    }
}

impl Tournament {
    pub(super) fn judge_adjustment(&self, by: PlayerId, changes: &Adjustment) -> Decision {
        self.require_official(by)?;
        let now = &self.settings;
        let settings = Settings {
            name: changes.name.clone().unwrap_or_else(|| now.name.clone()),
            rounds: changes.rounds.or(now.rounds),
            // It may have followed from the number of rounds, which must not undo it.
            double: now.double || (!self.rounds.is_empty() && self.cycles() == 2),
            pause: changes.pause.unwrap_or(now.pause),
            public: changes.public.unwrap_or(now.public),
            chat: changes.chat.unwrap_or(now.chat),
            entry_open: changes.entry_open.unwrap_or(now.entry_open),
            ..now.clone()
        };
        settings.check(self.latest_round())?;
        let mut events = Vec::new();
        if settings != *now {
            events.push(Event::Adjusted { by: Some(by), settings });
        }
        let wants_more = changes.rounds.is_some_and(|rounds| rounds > self.latest_round());
        match changes.ended.or(wants_more.then_some(false)) {
            Some(true) if !self.is_ended => {
                self.require_no_game_in_play()?;
                events.push(Event::Ended { by: Some(by) });
            }
            Some(false) if self.is_ended => events.push(Event::Reopened { by }),
            _ => {}
        }
        Ok(events)
    }
}
