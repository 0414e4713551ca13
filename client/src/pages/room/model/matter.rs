//! During a game: what the viewer can act on, and how it is put to them.

use outflank_shared::protocol::{OfferKind, Player, Status};
use outflank_shared::{Color, Goal};

use super::RoomModel;
use crate::game::words;
use crate::text::room as text;

/// What the viewer can act on, most pressing first.
#[derive(Clone, Debug, PartialEq)]
pub enum Matter {
    Asked(OfferKind),
    SeatWanted(Player),
    MayClaim,
    Offered(OfferKind),
    Playing,
    FreeSeat,
    MayAskForSeat,
    AskedForSeat,
    Watching,
}

/// How a change of matter is brought to the viewer's notice.
#[derive(Debug, PartialEq)]
pub enum Reaction {
    /// A sound, and the headline for a screen reader.
    Ask,
    Toast(&'static str),
}

impl Matter {
    pub fn is_a_question(&self) -> bool {
        matches!(self, Self::Asked(_) | Self::SeatWanted(_) | Self::MayClaim)
    }

    /// Each matter comes with its `turn_id`: an offer that ends with a move was not turned down.
    pub fn reaction(before: Option<&(Self, u64)>, now: &(Self, u64)) -> Option<Reaction> {
        match (before, now) {
            (Some((before, _)), (now, _)) if before == now => None,
            (_, (now, _)) if now.is_a_question() => Some(Reaction::Ask),
            (Some((Self::Offered(_), asked_at)), (Self::Playing, turn_id))
                if asked_at == turn_id =>
            {
                Some(Reaction::Toast(text::offer_off()))
            }
            (Some((Self::AskedForSeat, _)), (Self::MayAskForSeat, _)) => {
                Some(Reaction::Toast(text::seat_refused()))
            }
            _ => None,
        }
    }
}

impl RoomModel {
    pub fn matter(&self, now: f64) -> Matter {
        let request = &self.state.seat_request;
        let Some(you) = self.you() else {
            let asker = request.as_ref().map(|player| &player.id);
            return match self.has_computer() {
                _ if self.state.status == Status::Waiting => Matter::FreeSeat,
                true if asker.is_some() && asker == self.viewer.as_ref() => Matter::AskedForSeat,
                true => Matter::MayAskForSeat,
                false => Matter::Watching,
            };
        };
        match (self.state.offer, request) {
            (Some(offer), _) if offer.by != you => Matter::Asked(offer.what),
            (_, Some(player)) => Matter::SeatWanted(player.clone()),
            _ if self.claim_in(now) == Some(0) => Matter::MayClaim,
            (Some(offer), _) => Matter::Offered(offer.what),
            (None, _) => Matter::Playing,
        }
    }

    pub fn headline(&self, matter: &Matter) -> String {
        let opponent = self.name(!self.you().unwrap_or(Color::Black));
        match (matter, self.turn()) {
            (Matter::Asked(OfferKind::Draw), _) => text::offers_draw(opponent),
            (Matter::Asked(_), _) => text::asks_to_undo(opponent),
            (Matter::SeatWanted(player), _) => text::asks_for_seat(&player.name),
            (Matter::MayClaim, _) if self.is_your_turn() => text::has_left_your_turn(opponent),
            (Matter::MayClaim, _) => text::has_left(opponent),
            (Matter::Offered(OfferKind::Draw), _) => text::you_offered_draw().to_owned(),
            (Matter::Offered(_), _) => text::you_asked_to_undo().to_owned(),
            (Matter::FreeSeat, _) => text::waiting_for_second().to_owned(),
            (Matter::AskedForSeat, _) => text::you_asked_for_seat().to_owned(),
            _ if self.is_your_turn() => text::your_turn().to_owned(),
            (_, Some(turn)) => text::to_move(words::color(turn)),
            (_, None) => text::counting().to_owned(),
        }
    }

    /// The line under the headline: a countdown, or else what the game is about.
    pub fn footnote(&self, now: f64) -> String {
        let variant = words::variant(self.state.variant);
        match (self.abort_in(now), self.claim_in(now)) {
            (Some(seconds), _) => text::first_move_within(words::countdown(seconds)),
            _ if self.matter(now) == Matter::MayClaim => text::may_wait().to_owned(),
            (_, Some(seconds @ 1..)) if self.you().is_some() => {
                text::claim_in(words::countdown(seconds))
            }
            _ if self.state.variant.goal == Goal::Fewest => text::fewest_wins(variant),
            _ => text::most_wins(variant),
        }
    }

    pub fn may_offer(&self, what: OfferKind) -> bool {
        let Some(you) = self.you() else { return false };
        let policy = self.state.policy();
        match what {
            OfferKind::Undo => self.pending.is_none() && policy.may_undo(&self.game, you),
            OfferKind::Draw => policy.may_offer_draw(self.state.against(you)),
            _ => policy.may_offer_rematch(self.state.against(you)),
        }
    }

    /// What a claim against an absent opponent would do.
    pub fn claim_label(&self) -> &'static str {
        if self.state.policy().claim_aborts(&self.game) {
            text::call_off()
        } else {
            text::claim_win()
        }
    }

    /// What resigning would do.
    pub fn resignation_warning(&self) -> &'static str {
        if self.state.policy().resignation_aborts(&self.game) {
            text::resign_aborts()
        } else {
            text::resign_loses()
        }
    }
}
