//! What a player's games add up to. Moments are Unix milliseconds.

use serde::{Deserialize, Serialize};

use super::Player;
use crate::{Goal, Level, Size};

/// A Glicko-2 rating, rounded. It is the reply to `GET /api/players/{id}/rating`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The rating itself: higher is stronger.
    pub value: i32,
    /// Too uncertain for the leaderboard.
    pub provisional: bool,
}

/// The reply to `GET /api/players/{id}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Profile {
    /// Whose profile this is.
    pub player: Player,
    /// When the player first came to the site.
    pub joined_at: u64,
    /// `None` before the first rated game.
    pub rating: Option<Rating>,
    /// Oldest first, thinned to a few hundred points.
    pub rating_history: Vec<RatingPoint>,
    /// The results of games against people.
    pub against_people: Tally,
    /// The results of games against the computer, by level.
    pub against_computer: Vec<LevelTally>,
    /// The people met most often. Only the player sees these.
    pub opponents: Vec<OpponentTally>,
    /// The widest unassisted win for each size and goal, against people and each level. Only the
    /// player sees these.
    pub best_scores: Vec<BestScore>,
}

impl Profile {
    /// The profile of someone who has not played.
    pub fn new(player: Player, joined_at: u64) -> Self {
        Self {
            player,
            joined_at,
            rating: None,
            rating_history: Vec::new(),
            against_people: Tally::default(),
            against_computer: Vec::new(),
            opponents: Vec::new(),
            best_scores: Vec::new(),
        }
    }
}

/// One point of a rating's graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingPoint {
    /// When the rating took this value.
    pub at: u64,
    /// The rating from then on.
    pub value: i32,
}

/// The results of some games, from one player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

impl Tally {
    /// How many games were played.
    pub const fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
        }
    }
}

/// A player's results against one level of the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelTally {
    /// The computer's level.
    pub level: Level,
    /// The results, from the player's side.
    pub tally: Tally,
}

/// A player's results against one person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpponentTally {
    /// The opponent.
    pub player: Player,
    /// The results, from the side of the profile's owner.
    pub tally: Tally,
}

/// A player's widest win in one kind of game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestScore {
    /// The id under `/api/games`.
    pub game: String,
    /// The board that it was played on.
    pub size: Size,
    /// Whether most or fewest discs won.
    pub goal: Goal,
    /// `None` against a person.
    pub computer: Option<Level>,
    /// The player's score.
    pub own: u32,
    /// The opponent's score.
    pub theirs: u32,
}

/// The reply to `GET /api/leaderboard`, best first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaderboard {
    /// One entry for each place.
    pub players: Vec<Leader>,
}

/// One place on the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leader {
    /// Who holds the place.
    pub player: Player,
    /// Their rating, rounded.
    pub rating: i32,
    /// How many rated games they have played.
    pub rated_games: u32,
}
