//! At the table: what the viewer can act on, and how it is put to them.

use outflank_shared::protocol::{OfferKind, Player, Status};
use outflank_shared::{Color, Goal};

use super::{Connection, RoomModel};
use crate::game::words::{self, shortened};
use crate::people::name_in_text;
use crate::text::{app, room as text};

/// What the viewer can act on, most pressing first.
#[derive(Clone, Debug, PartialEq)]
pub enum Matter {
    Asked(OfferKind),
    SeatWanted(Player),
    /// The game waits for the opponent, who has not moved yet.
    OpponentAway,
    MayClaim,
    Offered(OfferKind),
    Playing,
    /// The viewer's own game, which they can only watch until they sign in again.
    SignedOut,
    FreeSeat,
    MayAskForSeat,
    AskedForSeat,
    Watching,
}

impl Matter {
    pub fn is_a_question(&self) -> bool {
        matches!(self, Self::Asked(_) | Self::SeatWanted(_) | Self::MayClaim)
    }
}

impl RoomModel {
    pub fn matter(&self, now: f64) -> Matter {
        let request = &self.state.seat_request;
        let Some(you) = self.you() else {
            let asker = request.as_ref().map(|player| &player.id);
            return match self.has_computer() {
                _ if self.is_signed_out() => Matter::SignedOut,
                _ if self.state.status == Status::Waiting => Matter::FreeSeat,
                true if asker.is_some() && asker == self.viewer.as_ref() => Matter::AskedForSeat,
                true => Matter::MayAskForSeat,
                false => Matter::Watching,
            };
        };
        match (self.state.offer, request) {
            (Some(offer), _) if offer.by != you => Matter::Asked(offer.what),
            (_, Some(player)) => Matter::SeatWanted(player.clone()),
            _ if self.waiting_for() == Some(!you) => Matter::OpponentAway,
            _ if self.claim_in(now) == Some(0) => Matter::MayClaim,
            (Some(offer), _) => Matter::Offered(offer.what),
            (None, _) => Matter::Playing,
        }
    }

    /// The player whom the game waits for, as far as the page can know.
    fn waiting_for(&self) -> Option<Color> {
        let is_known = self.connection != Connection::Down && self.turn().is_some();
        self.presence.waiting_for.filter(|_| is_known)
    }

    pub fn headline(&self, matter: &Matter) -> String {
        let you = self.you().unwrap_or(Color::Black);
        let opponent = shortened(&self.name(!you));
        match (matter, self.turn()) {
            (Matter::Asked(OfferKind::Draw), _) => text::offers_draw(opponent),
            (Matter::Asked(OfferKind::Undo), _) => {
                text::asks_to_undo(self.replies_to(!you), opponent)
            }
            (Matter::Asked(_), _) => text::wants_rematch(opponent),
            (Matter::SeatWanted(player), _) => {
                // No bar shows who this is, so the name keeps its marks.
                let mut asker = player.clone();
                asker.name = shortened(&asker.name);
                text::asks_for_seat(name_in_text(&asker))
            }
            (Matter::OpponentAway, _) if !self.is_your_turn() => text::waiting_for(opponent),
            (Matter::MayClaim, _) => text::has_left(opponent),
            (Matter::Offered(OfferKind::Draw), _) => text::you_offered_draw().to_owned(),
            (Matter::Offered(_), _) => text::you_asked_to_undo(self.replies_to(you)),
            (Matter::SignedOut, _) => app::signed_out().to_owned(),
            (Matter::FreeSeat, _) => text::waiting_for_second().to_owned(),
            (Matter::AskedForSeat, _) => text::you_asked_for_seat().to_owned(),
            _ if self.is_your_turn() => text::your_turn().to_owned(),
            (_, Some(turn)) => text::to_move(words::color(turn)),
            (_, None) => text::counting().to_owned(),
        }
    }

    /// How many of the other side's moves an undo of `asker`'s last one takes with it.
    fn replies_to(&self, asker: Color) -> usize {
        let Some(last) = self.game.last_move_by(asker) else { return 0 };
        self.game.plies()[last + 1..].iter().filter_map(|ply| ply.square()).count()
    }

    /// The line under the headline: a countdown, or else what the game is about.
    pub fn footnote(&self, now: f64) -> String {
        let variant = words::variant(self.state.variant);
        match (self.matter(now), self.abort_in(now), self.claim_in(now)) {
            // With a long name, these headlines take both lines.
            (Matter::Asked(OfferKind::Undo) | Matter::SeatWanted(_), ..) => String::new(),
            _ if self.is_stood_in_for() => text::computer_took_over().to_owned(),
            (_, Some(seconds), _) => text::first_move_within(words::countdown(seconds)),
            (Matter::Asked(_) | Matter::Offered(_), ..) => String::new(),
            (Matter::MayClaim, ..) => text::may_wait().to_owned(),
            (Matter::OpponentAway, ..) => text::game_waits().to_owned(),
            (.., Some(seconds @ 3600..)) => text::claim_in_hours(seconds.div_ceil(3600)),
            (.., Some(seconds)) => text::claim_in(words::countdown(seconds)),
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
        let policy = self.state.policy();
        if policy.resignation_aborts(&self.game) && !policy.is_tournament_game() {
            text::resign_aborts()
        } else {
            text::resign_loses()
        }
    }
}
