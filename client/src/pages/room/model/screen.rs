//! Which view the room gets, and the lines that stand outside it.

use outflank_shared::Color;
use outflank_shared::protocol::{OfferKind, Status};

use super::{Connection, RoomModel};
use crate::game::words;
use crate::text::room as text;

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

impl RoomModel {
    pub fn screen(&self) -> Screen {
        match self.state.status {
            _ if self.connection == Connection::UnknownRoom => Screen::Unknown,
            _ if !self.is_loaded => Screen::Loading,
            Status::Over if self.free_seat().is_some() => Screen::CalledOff,
            Status::Waiting if self.you().is_some() => Screen::Waiting,
            Status::Waiting => Screen::Invitation,
            _ => Screen::Table,
        }
    }

    /// The tab's title, on the screens that do not set their own.
    pub fn title(&self) -> Option<String> {
        let rematch_by = self.state.offer.filter(|offer| offer.what == OfferKind::Rematch);
        let is_asked = rematch_by.is_some_and(|offer| self.you() == Some(!offer.by));
        Some(match (self.screen(), self.state.result) {
            (Screen::Loading | Screen::Unknown | Screen::CalledOff, _) => return None,
            (Screen::Waiting, _) => text::title_waiting().to_owned(),
            (Screen::Invitation, _) => text::title_invitation().to_owned(),
            _ if self.is_your_turn() => text::title_your_turn().to_owned(),
            _ if is_asked => text::title_rematch().to_owned(),
            (_, Some(result)) => words::verdict(&result, self.you()),
            (_, None) => text::title_players(self.name(Color::Black), self.name(Color::White)),
        })
    }

    /// What is being healed, for as long as it takes.
    pub fn trouble(&self) -> Option<&'static str> {
        match self.connection {
            _ if self.is_outdated => Some(text::outdated()),
            Connection::Down if self.pending.is_some() => Some(text::reconnecting_with_move()),
            Connection::Down => Some(text::reconnecting()),
            _ if self.is_move_delayed => Some(text::move_delayed()),
            _ => None,
        }
    }

    /// Why a tap on the latest position placed no disc.
    pub fn why_no_move(&self) -> &'static str {
        match self.state.status {
            Status::Over => text::tap_over(),
            Status::Waiting => text::tap_waiting(),
            _ if self.you().is_none() => text::tap_watching(),
            _ if self.is_your_turn() => text::tap_pending(),
            _ => text::tap_not_your_turn(),
        }
    }
}
