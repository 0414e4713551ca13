//! A game on its way into the archive, and the rows that it becomes.

use outflank_shared::protocol::{RatingKind, Reason};
use outflank_shared::{ByColor, Color, Goal, Level};

use super::details::Details;
use crate::database::Sql;
use crate::id::{GameId, PlayerId};
use crate::person::Person;
use crate::rating::{FEWEST_MOVES, Rated, RatedGame};
use crate::room::{FinishedGame, Occupant};
use crate::time::{Moment, on_calendar};

#[derive(Clone)]
pub struct Entry {
    pub id: GameId,
    pub ended_at: Moment,
    /// On the computer's side, the absent person for whom it finished the game.
    pub people: ByColor<Option<PlayerId>>,
    pub public: bool,
    /// Public, and neither player has opted out. The writer finds that out.
    pub listed: bool,
    pub rated: bool,
    pub is_too_short: bool,
    /// What it did for each player's rating. The writer finds that out.
    pub ratings: Option<ByColor<Rated>>,
    pub upload_key: Option<String>,
    pub details: Details,
}

impl From<&FinishedGame> for Entry {
    fn from(game: &FinishedGame) -> Self {
        let mut details = Details::new(&game.game, game.result, on_calendar(game.started_at));
        details.time_control = game.settings.time_control;
        details.days_per_move = game.settings.days_per_move;
        details.times.clone_from(&game.move_times);
        details.assisted = game.substituted;
        details.computer = ByColor::from_fn(|color| match game.seats[color] {
            Occupant::Computer { level } => Some(level),
            Occupant::Person(_) => None,
        });
        let people = ByColor::from_fn(|color| game.seats[color].person());
        let has_deleted_player = people.find(|it| it.is_some_and(Person::is_deleted)).is_some();
        let is_organisers_verdict = game.result.abort.is_some();
        let policy = game.settings.policy();
        Self {
            id: game.id,
            ended_at: on_calendar(game.ended_at),
            people: people.map(|person| person.map(|person| person.id).or(game.displaced)),
            public: game.settings.public,
            rated: policy.counts_for_rating() && !has_deleted_player && !is_organisers_verdict,
            is_too_short: game.result.reason != Reason::Finished
                && policy.chosen_moves(&game.game) < FEWEST_MOVES,
            ratings: None,
            listed: false,
            upload_key: None,
            details,
        }
    }
}

impl Entry {
    pub const GAME_COLUMNS: &str =
        "INSERT INTO games (id, ended_at, black_id, white_id, public, listed, details)";

    pub const PLAY_COLUMNS: &str =
        "INSERT INTO plays (player_id, ended_at, game_id, color, against,
        opponent_id, outcome, size, goal, own_score, their_score, rating, upload_key,
        rating_kind, net_wins, against_unproven)";

    /// Both people, if two played to the end. They are one if a guest played an account and then
    /// signed in to it.
    pub fn pair(&self) -> Option<ByColor<PlayerId>> {
        let black = self.people.black?;
        let white = self.people.white?;
        let has_computer = self.details.computer.find(Option::is_some).is_some();
        (black != white && !has_computer).then_some(ByColor { black, white })
    }

    pub fn as_rated_game(&self) -> Option<RatedGame> {
        Some(RatedGame {
            players: self.pair().filter(|_| self.rated)?,
            kind: RatingKind::of(self.details.variant),
            winner: self.details.result.winner,
            is_too_short: self.is_too_short,
            at: self.ended_at,
        })
    }

    pub fn set_ratings(&mut self, ratings: ByColor<Rated>) {
        self.details.ratings = Some(ratings.map(|rated| rated.change));
        self.details.unearned = ratings.map(|rated| rated.unearned);
        self.ratings = Some(ratings);
    }

    /// The sides that get a row in a history.
    pub fn sides(&self) -> impl Iterator<Item = Color> {
        let sides = Color::ALL.into_iter().filter(|&color| self.people[color].is_some());
        sides.take(if self.people.black == self.people.white { 1 } else { 2 })
    }

    pub fn write_game(&self, row: &mut Sql) {
        row.bind(self.id).and(self.ended_at);
        row.and(self.people.black).and(self.people.white);
        row.and(i64::from(self.public)).and(i64::from(self.listed)).and(self.details.encode());
    }

    pub fn write_play(&self, row: &mut Sql, color: Color) {
        let Details { variant, result, .. } = self.details;
        let alone = self.details.on_device || self.people.black == self.people.white;
        // What the computer did for an absent player is neither their win nor their loss.
        let counts = !alone && self.details.computer[color].is_none();
        let people = if counts { "people" } else { "nobody" };
        let against = self.details.computer[!color].map_or(people, Level::as_str);
        let outcome = match result.winner {
            Some(winner) if winner == color => "win",
            Some(_) => "loss",
            None => "draw",
        };
        let best = result.score.filter(|_| outcome == "win" && !self.details.assisted);
        let score = |side: Color| best.map(|score| i64::from(score[side]));
        row.bind(self.people[color]).and(self.ended_at).and(self.id);
        row.and(color.as_str()).and(against).and(self.pair().map(|pair| pair[!color]));
        row.and(outcome).and(i64::from(variant.size.side())).and(goal_name(variant.goal));
        row.and(score(color)).and(score(!color));
        let rated = self.ratings.map(|ratings| ratings[color]);
        row.and(rated.map(|rated| i64::from(rated.change.after.value)));
        row.and(self.upload_key.as_deref()).and(RatingKind::of(variant).as_str());
        row.and(rated.map_or(0, |rated| rated.net_wins));
        row.and(i64::from(rated.is_some_and(|rated| rated.against_unproven)));
    }
}

pub const fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::Most => "most",
        Goal::Fewest => "fewest",
    }
}
