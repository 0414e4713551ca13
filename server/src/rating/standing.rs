//! A player's ratings over time, and their rows in the database.

use std::collections::{HashMap, HashSet};

use outflank_shared::protocol::{Rating, RatingChange, RatingKind, Unearned};
use outflank_shared::{ByColor, Color};
use sqlx::{Any, AnyConnection, Executor};

use super::RecentWins;
use super::glicko::Glicko;
use crate::database::Sql;
use crate::id::PlayerId;
use crate::person::Person;
use crate::time::{Moment, Span, calendar_now};

/// Each game is a rating period, so that the change shows at once. This long without a game is one
/// too.
const IDLE_PERIOD: Span = Span::days(5);

/// A rating whose deviation is above this is provisional.
const PROVISIONAL_ABOVE: f64 = 110.0;

/// A game between two provisional ratings lifts neither above this. They swing so widely that a
/// few new accounts could otherwise hand each other up to any height.
const UNPROVEN_CEILING: f64 = 1800.0;

const COLUMNS: &str = "player_id, kind, rating, deviation, volatility, games, rated_at";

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

/// A rated game that has ended.
#[derive(Clone, Copy)]
pub struct RatedGame {
    pub players: ByColor<PlayerId>,
    pub kind: RatingKind,
    pub winner: Option<Color>,
    /// It was broken off before it could show anything.
    pub is_too_short: bool,
    pub at: Moment,
}

/// What a game did for one of its players.
#[derive(Clone, Copy)]
pub struct Rated {
    pub change: RatingChange,
    /// Set if it left their rating alone.
    pub unearned: Option<Unearned>,
    /// 1 for a win and -1 for a loss, if it counted.
    pub net_wins: i64,
    pub against_unproven: bool,
}

/// The standings of some players. Whoever is missing has played no rated game of that kind.
#[derive(Default)]
pub struct Standings {
    all: HashMap<(PlayerId, RatingKind), Standing>,
    changed: HashSet<(PlayerId, RatingKind)>,
}

/// The standard rating keeps the table that it had before there were other kinds.
pub(super) fn table_of(kind: RatingKind) -> &'static str {
    if kind == RatingKind::Standard { "ratings" } else { "variant_ratings" }
}

/// `None` for a kind from a later version.
pub fn kind_named(name: &str) -> Option<RatingKind> {
    RatingKind::ALL.iter().copied().find(|kind| kind.as_str() == name)
}

impl Standings {
    /// Every kind of rating that these players have.
    pub async fn load<'c>(
        executor: impl Executor<'c, Database = Any> + 'c,
        player_ids: &[PlayerId],
    ) -> sqlx::Result<Self> {
        if player_ids.is_empty() {
            return Ok(Self::default());
        }
        let mut sql = Sql::new("SELECT ");
        sql.push(COLUMNS).push(" FROM ratings WHERE player_id IN ").list(player_ids);
        sql.push(" UNION ALL SELECT ").push(COLUMNS);
        sql.push(" FROM variant_ratings WHERE player_id IN ").list(player_ids);
        let rows: Vec<(PlayerId, String, f64, f64, f64, i64, Moment)> = sql.fetch(executor).await?;
        let all = rows.into_iter().filter_map(
            |(id, kind, rating, deviation, volatility, games, rated_at)| {
                let glicko = Glicko { rating, deviation, volatility };
                Some(((id, kind_named(&kind)?), Standing { glicko, games, rated_at }))
            },
        );
        Ok(Self { all: all.collect(), changed: HashSet::new() })
    }

    pub fn of(&self, player_id: PlayerId, kind: RatingKind) -> Standing {
        self.all.get(&(player_id, kind)).copied().unwrap_or_default()
    }

    /// What stands beside a name. Guests and bots play no rated games, and have none.
    pub fn shown_for(&self, person: &Person, kind: RatingKind) -> Option<Rating> {
        (person.account && !person.bot).then(|| self.of(person.id, kind).shown(calendar_now()))
    }

    pub fn rate(&mut self, game: RatedGame, recent: &mut RecentWins) -> ByColor<Rated> {
        let RatedGame { players, kind, winner, at, .. } = game;
        let before = players.map(|id| self.of(id, kind));
        let unproven = before.map(|standing| standing.shown(at).provisional);
        let objections = ByColor::from_fn(|color| recent.objection(&game, color, unproven));
        ByColor::from_fn(|color| {
            let own = before[color];
            let theirs = before[!color];
            let against_unproven = unproven[!color];
            let unearned = objections[color];
            let mut after = own;
            let mut net_wins = 0;
            if unearned.is_none() {
                let score = winner.map_or(0.5, |winner| f64::from(winner == color));
                let mut glicko = own.at(at).after(&[(theirs.at(at), score)]);
                if unproven[color] && against_unproven {
                    glicko.rating = glicko.rating.min(own.glicko.rating.max(UNPROVEN_CEILING));
                }
                if game.is_too_short {
                    // It shows nothing, and so must not settle a rating.
                    glicko.deviation = glicko.deviation.max(own.at(at).deviation);
                }
                after = Standing { glicko, games: own.games + 1, rated_at: at.max(own.rated_at) };
                self.set(players[color], kind, after);
                net_wins = winner.map_or(0, |winner| if winner == color { 1 } else { -1 });
                recent.count(&game, color, against_unproven, net_wins);
            }
            let change = RatingChange { before: own.shown(at), after: after.shown(at) };
            Rated { change, unearned, net_wins, against_unproven }
        })
    }

    pub(super) fn add_points(&mut self, player: PlayerId, kind: RatingKind, points: u32) {
        let mut standing = self.of(player, kind);
        standing.glicko.rating += f64::from(points);
        self.set(player, kind, standing);
    }

    fn set(&mut self, player: PlayerId, kind: RatingKind, standing: Standing) {
        self.all.insert((player, kind), standing);
        self.changed.insert((player, kind));
    }

    /// The players must be locked since before the standings were loaded.
    pub async fn save(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        for &kind in RatingKind::ALL {
            let changed: Vec<_> = self.changed.iter().filter(|key| key.1 == kind).collect();
            if changed.is_empty() {
                continue;
            }
            let mut sql = Sql::new("INSERT INTO ");
            sql.push(table_of(kind)).push(" (").push(COLUMNS).push(", ranked_until)");
            sql.rows(changed, |row, &(id, _)| {
                let standing = self.of(id, kind);
                let Glicko { rating, deviation, volatility } = standing.glicko;
                row.bind(id).and(kind.as_str()).and(rating).and(deviation).and(volatility);
                row.and(standing.games).and(standing.rated_at).and(standing.ranked_until());
            });
            sql.push(
                " ON CONFLICT (player_id, kind) DO UPDATE SET rating = excluded.rating,
                  deviation = excluded.deviation, volatility = excluded.volatility,
                  games = excluded.games, rated_at = excluded.rated_at,
                  ranked_until = excluded.ranked_until",
            );
            sql.execute(connection).await?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Site {
        standings: Standings,
        recent: RecentWins,
    }

    fn day(number: u64) -> Moment {
        Moment::EPOCH + Span::days(number)
    }

    /// A game in which the first player beats the second.
    fn win(black: &str, white: &str) -> RatedGame {
        let players = ByColor { black: black.into(), white: white.into() };
        let winner = Some(Color::Black);
        RatedGame { players, kind: RatingKind::Standard, winner, is_too_short: false, at: day(1) }
    }

    impl Site {
        fn rate(&mut self, game: RatedGame) -> ByColor<Rated> {
            self.standings.rate(game, &mut self.recent)
        }

        fn rating(&self, player: &str, on_day: u64) -> Rating {
            self.standings.of(player.into(), RatingKind::Standard).shown(day(on_day))
        }

        fn settle(&mut self, one: &str, other: &str) {
            for _ in 0..15 {
                self.rate(win(one, other));
                self.rate(win(other, one));
            }
        }
    }

    #[test]
    fn a_rating_settles_with_games_and_is_provisional_again_after_a_long_absence() {
        let mut site = Site::default();
        let first = site.rate(win("a", "b")).map(|rated| rated.change);
        assert_eq!(first.black.before, Rating { value: 1500, provisional: true });
        assert_eq!((first.black.after.value, first.white.after.value), (1662, 1338));
        site.settle("a", "b");
        assert!(!site.rating("a", 200).provisional);
        assert!(site.rating("a", 500).provisional);
    }

    #[test]
    fn a_very_short_game_costs_its_loser_and_gives_nobody_anything() {
        let mut site = Site::default();
        let rated = site.rate(RatedGame { is_too_short: true, ..win("a", "b") });
        assert_eq!(
            rated.map(|it| it.unearned),
            ByColor { black: Some(Unearned::TooShort), white: None }
        );
        assert_eq!([site.rating("a", 1).value, site.rating("b", 1).value], [1500, 1338]);

        site.rate(RatedGame { is_too_short: true, winner: None, ..win("a", "b") });
        assert_eq!([site.rating("a", 1).value, site.rating("b", 1).value], [1500, 1338]);
    }

    #[test]
    fn beating_newcomers_never_settles_a_rating() {
        let mut site = Site::default();
        let reasons: Vec<_> = (0..30)
            .map(|number| site.rate(win("farmer", &number.to_string())).black.unearned)
            .collect();
        assert_eq!(reasons[..5], [None; 5]);
        assert_eq!(reasons[5..], [Some(Unearned::UnprovenOpponents); 25]);
        assert!(site.rating("farmer", 1).provisional);
        assert_eq!(site.rate(win("30", "farmer")).black.unearned, Some(Unearned::OpponentAtLimit));

        site.settle("a", "b");
        assert_eq!(site.rate(win("farmer", "a")).black.unearned, None);
    }

    #[test]
    fn one_opponent_gives_three_wins_more_than_losses_and_then_neither() {
        let mut site = Site::default();
        site.settle("a", "b");
        for _ in 0..3 {
            assert_eq!(site.rate(win("a", "b")).black.unearned, None);
        }
        let rating = site.rating("a", 1);
        assert_eq!(site.rate(win("a", "b")).black.unearned, Some(Unearned::SameOpponent));
        assert_eq!(site.rate(win("b", "a")).white.unearned, Some(Unearned::SameOpponent));
        assert_eq!(site.rating("a", 1), rating);
    }

    #[test]
    fn new_accounts_cannot_hand_each_other_up() {
        let mut site = Site::default();
        for number in 0..4 {
            site.rate(win("donor", &number.to_string()));
        }
        for winner in ["top", "two"].repeat(3) {
            site.rate(win(winner, "donor"));
        }
        for _ in 0..15 {
            site.rate(RatedGame { winner: None, ..win("top", "two") });
        }
        assert!(site.rating("top", 1).value <= 1800);

        for _ in 0..30 {
            site.standings.rate(
                RatedGame { is_too_short: true, ..win("top", "quitter") },
                &mut RecentWins::default(),
            );
        }
        assert!(site.rating("quitter", 1).provisional);
    }

    #[test]
    fn each_kind_of_game_has_its_own_rating() {
        let mut site = Site::default();
        site.rate(RatedGame { kind: RatingKind::Anti, ..win("a", "b") });
        assert_eq!(site.rating("a", 1).value, 1500);
        assert_eq!(site.standings.of("a".into(), RatingKind::Anti).shown(day(1)).value, 1662);
    }
}
