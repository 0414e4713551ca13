//! How this game bears on the player's others, and on those that might follow it.

use outflank_shared::protocol::{ColorChoice, Player, RoomOptions, Status};
use outflank_shared::{Against, Color};

use super::RoomModel;
use crate::lobby::Opponent;

impl RoomModel {
    /// Friends without a clock come and go, so their game is live only while both are here.
    pub fn opponent(&self) -> Opponent {
        let Some(you) = self.you().filter(|_| self.state.status == Status::Playing) else {
            return Opponent::Nobody;
        };
        let policy = self.state.policy();
        let is_live = policy.limits_first_move()
            || self.state.quick_match
            || self.is_present(!you) != Some(false);
        match self.state.against(you) {
            Against::Computer if policy.is_timed() => Opponent::Clock,
            Against::Computer => Opponent::Computer,
            _ if is_live && !policy.is_slow() => Opponent::LivePerson,
            _ => Opponent::Nobody,
        }
    }

    /// The first of `turns` that is another room, once the player's move here has been stored.
    pub fn next_turn<'a>(&self, turns: &'a [String]) -> Option<&'a String> {
        let is_done = self.you().is_some() && !self.is_your_turn() && !self.is_move_pending();
        let is_offered = is_done && self.state.policy().is_slow();
        turns.iter().find(|room| is_offered && **room != self.state.room)
    }

    /// After the game: both players for a spectator, and for a player an opponent who has left and
    /// would not see a rematch offered.
    pub fn challengeable(&self) -> Vec<Player> {
        let is_offered = |&color: &Color| match self.you() {
            _ if self.state.status != Status::Over || self.is_linked() || self.is_signed_out() => {
                false
            }
            _ if self.state.policy().is_tournament_game() => false,
            Some(you) => color != you && self.is_present(color) == Some(false),
            None => true,
        };
        let player = |color| self.state.seats[color].as_ref()?.player();
        Color::ALL.into_iter().filter(is_offered).filter_map(player).collect()
    }

    /// The terms of a game like this one. As in a rematch, a player gets the other colour.
    pub fn terms_again(&self) -> RoomOptions {
        let mut terms = RoomOptions::default();
        terms.variant = self.state.variant;
        terms.clock = self.state.time_control;
        terms.days_per_move = self.state.days_per_move;
        terms.public = self.state.public;
        terms.rated = self.state.rated;
        terms.color = match self.you() {
            Some(Color::Black) => ColorChoice::White,
            Some(Color::White) => ColorChoice::Black,
            None => ColorChoice::Random,
        };
        terms
    }
}
