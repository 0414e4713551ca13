//! A player's rating over time, and its row in the database.

use std::collections::HashMap;

use outflank_shared::protocol::{Rating, RatingChange};
use outflank_shared::{ByColor, Color};
use sqlx::{Any, AnyConnection, Executor};

use super::glicko::Glicko;
use crate::database::Sql;
use crate::id::PlayerId;
use crate::time::{Moment, Span};

/// Each game is a rating period, so that the change shows at once. This long without a game is one
/// too.
const IDLE_PERIOD: Span = Span::days(5);

/// A rating whose deviation is above this is provisional.
const PROVISIONAL_ABOVE: f64 = 110.0;

#[derive(Clone, Copy)]
pub struct Standing {
    glicko: Glicko,
    pub games: i64,
    rated_at: Moment,
}

impl Default for Standing {
    fn default() -> Self {
        Self { glicko: Glicko::UNRATED, games: 0, rated_at: Moment::EPOCH }
    }
}

impl Standing {
    pub fn shown(self, at: Moment) -> Rating {
        Rating { value: self.glicko.rating.round() as i32, provisional: at >= self.ranked_until() }
    }

    fn ranked_until(self) -> Moment {
        match self.glicko.periods_until(PROVISIONAL_ABOVE) {
            ..=0.0 => Moment::EPOCH,
            periods => self.rated_at + IDLE_PERIOD.scaled(periods.min(1e6)),
        }
    }

    fn at(self, moment: Moment) -> Glicko {
        self.glicko.idle(moment.since(self.rated_at).ratio(IDLE_PERIOD))
    }
}

/// The standings of some players. Whoever is missing has played no rated game.
#[derive(Default)]
pub struct Standings(HashMap<PlayerId, Standing>);

impl Standings {
    pub async fn load<'c>(
        executor: impl Executor<'c, Database = Any> + 'c,
        player_ids: &[PlayerId],
    ) -> sqlx::Result<Self> {
        if player_ids.is_empty() {
            return Ok(Self::default());
        }
        let mut sql = Sql::new(
            "SELECT player_id, rating, deviation, volatility, games, rated_at FROM ratings
             WHERE player_id IN ",
        );
        sql.list(player_ids);
        let rows: Vec<(PlayerId, f64, f64, f64, i64, Moment)> = sql.fetch(executor).await?;
        let standings = rows.into_iter().map(|(id, rating, deviation, volatility, games, at)| {
            let glicko = Glicko { rating, deviation, volatility };
            (id, Standing { glicko, games, rated_at: at })
        });
        Ok(Self(standings.collect()))
    }

    pub fn of(&self, player_id: PlayerId) -> Standing {
        self.0.get(&player_id).copied().unwrap_or_default()
    }

    pub fn rate(
        &mut self,
        players: ByColor<PlayerId>,
        winner: Option<Color>,
        at: Moment,
    ) -> ByColor<RatingChange> {
        let before = players.map(|id| self.of(id));
        ByColor::from_fn(|color| {
            let own = before[color];
            let theirs = before[!color];
            let score = winner.map_or(0.5, |winner| f64::from(winner == color));
            let glicko = own.at(at).after(&[(theirs.at(at), score)]);
            let after = Standing { glicko, games: own.games + 1, rated_at: at.max(own.rated_at) };
            self.0.insert(players[color], after);
            RatingChange { before: own.shown(at), after: after.shown(at) }
        })
    }

    /// The players must be locked since before the standings were loaded.
    pub async fn save(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let mut sql = Sql::new(
            "INSERT INTO ratings
             (player_id, rating, deviation, volatility, games, rated_at, ranked_until)",
        );
        sql.rows(&self.0, |row, (id, standing)| {
            let Glicko { rating, deviation, volatility } = standing.glicko;
            row.bind(id).and(rating).and(deviation).and(volatility).and(standing.games);
            row.and(standing.rated_at).and(standing.ranked_until());
        });
        sql.push(
            " ON CONFLICT (player_id) DO UPDATE SET rating = excluded.rating,
              deviation = excluded.deviation, volatility = excluded.volatility,
              games = excluded.games, rated_at = excluded.rated_at,
              ranked_until = excluded.ranked_until",
        );
        sql.execute(connection).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_settles_with_games_and_is_provisional_again_after_a_long_absence() {
        let mut standings = Standings::default();
        let players = ByColor { black: "a".into(), white: "b".into() };
        let day = |number| Moment::EPOCH + Span::days(number);
        let first = standings.rate(players, Some(Color::Black), day(1));
        assert_eq!(first.black.before, Rating { value: 1500, provisional: true });
        assert_eq!((first.black.after.value, first.white.after.value), (1662, 1338));
        for _ in 0..30 {
            standings.rate(players, None, day(1));
        }
        assert!(!standings.of(players.black).shown(day(200)).provisional);
        assert!(standings.of(players.black).shown(day(500)).provisional);
    }
}
