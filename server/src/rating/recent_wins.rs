//! Which results count, so that easy wins cannot be piled up.
//!
//! Past a limit, a game counts for neither player. If only the wins were dropped, the better of two
//! friends would sink by playing on; and if only one side were spared, points would come from nowhere.

use std::collections::HashMap;

use outflank_shared::protocol::{RatingKind, Unearned};
use outflank_shared::{ByColor, Color};

use super::RatedGame;
use crate::id::PlayerId;
use crate::time::Span;

/// A game that is broken off with fewer moves than this is too short to earn anything.
pub const FEWEST_MOVES: usize = 10;

/// The most wins, less losses, that count against one opponent in this time.
const OVER_ONE_OPPONENT: i64 = 3;
pub const ONE_OPPONENT_WINDOW: Span = Span::days(1);

/// The same against all whose ratings are provisional. It is too few to settle a rating.
const OVER_UNPROVEN: i64 = 5;
pub const UNPROVEN_WINDOW: Span = Span::days(30);

/// Some players' wins less their losses, within the windows.
#[derive(Default)]
pub struct RecentWins {
    pub over_opponent: HashMap<(PlayerId, PlayerId), i64>,
    pub over_unproven: HashMap<(PlayerId, RatingKind), i64>,
}

impl RecentWins {
    /// Why a game must leave one side's rating alone. A short loss counts, so that nobody can
    /// walk away from a strong opponent for nothing.
    pub(super) fn objection(
        &self,
        game: &RatedGame,
        side: Color,
        unproven: ByColor<bool>,
    ) -> Option<Unearned> {
        if game.is_too_short && game.winner != Some(!side) {
            return Some(Unearned::TooShort);
        }
        let opponents =
            self.limit_reached(game, !side, unproven).map(|_| Unearned::OpponentAtLimit);
        self.limit_reached(game, side, unproven).or(opponents)
    }

    fn limit_reached(
        &self,
        game: &RatedGame,
        side: Color,
        unproven: ByColor<bool>,
    ) -> Option<Unearned> {
        let player = game.players[side];
        if self.over_opponent.get(&(player, game.players[!side])) >= Some(&OVER_ONE_OPPONENT) {
            Some(Unearned::SameOpponent)
        } else if unproven[!side]
            && self.over_unproven.get(&(player, game.kind)) >= Some(&OVER_UNPROVEN)
        {
            Some(Unearned::UnprovenOpponents)
        } else {
            None
        }
    }

    pub(super) fn count(
        &mut self,
        game: &RatedGame,
        side: Color,
        against_unproven: bool,
        net_wins: i64,
    ) {
        let player = game.players[side];
        *self.over_opponent.entry((player, game.players[!side])).or_default() += net_wins;
        if against_unproven {
            *self.over_unproven.entry((player, game.kind)).or_default() += net_wins;
        }
    }
}
