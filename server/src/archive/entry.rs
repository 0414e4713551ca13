//! A game on its way into the archive, and the rows that it becomes.

use outflank_shared::{ByColor, Color, Goal, Level};

use super::details::Details;
use crate::database::Sql;
use crate::id::{GameId, PlayerId};
use crate::room::{FinishedGame, Occupant};
use crate::time::Moment;

#[derive(Clone)]
pub struct Entry {
    pub id: GameId,
    pub ended_at: Moment,
    pub people: ByColor<Option<PlayerId>>,
    pub public: bool,
    /// Public, and neither player has opted out. The writer finds that out.
    pub listed: bool,
    pub rated: bool,
    pub upload_key: Option<String>,
    pub details: Details,
}

impl From<&FinishedGame> for Entry {
    fn from(game: &FinishedGame) -> Self {
        let mut details = Details::new(&game.game, game.result, game.started_at);
        details.time_control = game.settings.time_control;
        details.assisted = game.substituted;
        details.computer = ByColor::from_fn(|color| match game.seats[color] {
            Occupant::Computer { level } => Some(level),
            Occupant::Person(_) => None,
        });
        Self {
            id: game.id,
            ended_at: game.ended_at,
            people: ByColor::from_fn(|color| Some(game.seats[color].person()?.id)),
            public: game.settings.public,
            rated: game.settings.policy().counts_for_rating(),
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
        opponent_id, outcome, size, goal, own_score, their_score, rating, upload_key)";

    /// Both people, if they are two. They are one if a guest played an account and then signed in
    /// to it.
    pub fn pair(&self) -> Option<ByColor<PlayerId>> {
        let black = self.people.black?;
        let white = self.people.white?;
        (black != white).then_some(ByColor { black, white })
    }

    /// The sides that get a row in a history.
    pub fn sides(&self) -> impl Iterator<Item = Color> {
        let sides = Color::ALL.into_iter().filter(|&color| self.people[color].is_some());
        sides.take(if self.pair().is_some() { 2 } else { 1 })
    }

    pub fn write_game(&self, row: &mut Sql) {
        row.bind(self.id).and(self.ended_at);
        row.and(self.people.black).and(self.people.white);
        row.and(i64::from(self.public)).and(i64::from(self.listed)).and(self.details.encode());
    }

    pub fn write_play(&self, row: &mut Sql, color: Color) {
        let Details { variant, result, .. } = self.details;
        let alone = self.details.on_device || self.people.black == self.people.white;
        let people = if alone { "nobody" } else { "people" };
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
        row.and(self.details.ratings.map(|ratings| i64::from(ratings[color].after.value)));
        row.and(self.upload_key.as_deref());
    }
}

pub const fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::Most => "most",
        Goal::Fewest => "fewest",
    }
}
