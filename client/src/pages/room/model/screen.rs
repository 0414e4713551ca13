//! Which view the room gets, and the lines that stand outside it.

use outflank_shared::Color;
use outflank_shared::protocol::{AbortCause, OfferKind, Status};

use super::{Connection, RoomModel};
use crate::game::words;
use crate::text::{app, room as text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Loading,
    Unknown,
    CalledOff,
    /// The host's view until somebody sits down.
    Waiting,
    /// Anyone else's.
    Invitation,
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// It may freeze a hidden page, and keep its socket open.
    Handheld,
    /// A hidden page still plays sounds, and its title can be seen.
    Desktop,
}

impl RoomModel {
    /// Whether a hidden page should disconnect, so that the game waits for its player. It never
    /// does once they have moved: their clock could then start without their hearing of it.
    pub fn leaves_when_hidden(&self, device: Device) -> bool {
        let Some(you) = self.you() else { return false };
        let policy = self.state.policy();
        let would_wait = self.state.abort_in_ms.is_some()
            && policy.waits_for_host()
            && !self.has_computer()
            && policy.last_chosen_move(&self.game, you).is_none();
        match device {
            // Otherwise the computer would sit down while the host is away sending the link.
            Device::Handheld => would_wait || self.state.status == Status::Waiting,
            Device::Desktop => would_wait && self.is_your_turn(),
        }
    }

    pub fn screen(&self) -> Screen {
        match self.state.status {
            _ if self.connection == Connection::UnknownRoom => Screen::Unknown,
            _ if !self.is_loaded || self.state.moved_to.is_some() => Screen::Loading,
            Status::Over if self.free_seat().is_some() => Screen::CalledOff,
            Status::Waiting if self.you().is_some() => Screen::Waiting,
            Status::Waiting if !self.is_signed_out() => Screen::Invitation,
            _ => Screen::Table,
        }
    }

    /// The tab's title, on the screens that do not set their own.
    pub fn title(&self) -> Option<String> {
        let rematch_by = self.state.offer.filter(|offer| offer.what == OfferKind::Rematch);
        let is_asked = rematch_by.is_some_and(|offer| self.you() == Some(!offer.by));
        Some(match (self.screen(), self.result()) {
            (Screen::Loading | Screen::Unknown | Screen::CalledOff, _) => return None,
            (Screen::Waiting, _) => text::title_waiting().to_owned(),
            (Screen::Invitation, _) => text::title_invitation().to_owned(),
            _ if self.is_your_turn() => text::title_your_turn().to_owned(),
            _ if is_asked => text::title_rematch().to_owned(),
            (_, Some(result)) => words::verdict(&result, self.result_side()),
            (_, None) => text::title_players(self.name(Color::Black), self.name(Color::White)),
        })
    }

    /// What is being healed, for as long as it takes.
    pub fn trouble(&self) -> Option<&'static str> {
        match self.connection {
            _ if self.is_outdated => Some(text::outdated()),
            Connection::Down if self.running().is_some() && self.stopped_at.is_none() => {
                Some(text::offline_on_the_clock())
            }
            Connection::Down if self.pending.is_some() => Some(text::reconnecting_with_move()),
            Connection::Down if self.running().is_some() => Some(text::reconnecting_with_clock()),
            Connection::Down => Some(text::reconnecting()),
            _ if self.presence.clocks_stopped => Some(text::clocks_stopped()),
            _ if self.move_delays > 0 => Some(text::move_delayed()),
            _ => None,
        }
    }

    /// Why a game that nobody joined is over.
    pub fn why_called_off(&self) -> &'static str {
        match self.state.result.and_then(|result| result.abort).map(|abort| abort.cause) {
            Some(AbortCause::NobodyJoined) => text::called_off_by_time(),
            Some(AbortCause::CalledOff) => text::called_off_by_host(),
            _ => text::called_off_explanation(),
        }
    }

    /// Why a tap on the latest position placed no disc.
    pub fn why_no_move(&self) -> &'static str {
        match self.state.status {
            Status::Over => text::tap_over(),
            _ if self.is_signed_out() => app::signed_out_sign_in(),
            Status::Waiting => text::tap_waiting(),
            _ if self.you().is_none() => text::tap_watching(),
            _ if self.is_your_turn() => text::tap_pending(),
            _ => text::tap_not_your_turn(),
        }
    }
}
