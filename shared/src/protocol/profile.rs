//! What a player's games add up to. Moments are Unix milliseconds.

use serde::{Deserialize, Serialize};

use super::Player;
use crate::{Goal, Level, Size, Variant};

/// A Glicko-2 rating, rounded. It is the reply to `GET /api/players/{id}/rating`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The rating itself: higher is stronger.
    pub value: i32,
    /// Too uncertain for the leaderboard.
    pub provisional: bool,
}

/// The kinds of game that have a rating each. Routes about ratings take one as `?kind=`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RatingKind {
    /// 8×8, with any start.
    #[default]
    Standard,
    /// 6×6.
    Six,
    /// 10×10.
    Ten,
    /// The fewest discs win, on any board.
    Anti,
}

impl RatingKind {
    /// Every kind, the standard one first.
    pub const ALL: &[Self] = &[Self::Standard, Self::Six, Self::Ten, Self::Anti];

    /// The rating that a game under these rules counts for.
    pub const fn of(variant: Variant) -> Self {
        match (variant.goal, variant.size) {
            (Goal::Fewest, _) => Self::Anti,
            (Goal::Most, Size::Six) => Self::Six,
            (Goal::Most, Size::Eight) => Self::Standard,
            (Goal::Most, Size::Ten) => Self::Ten,
        }
    }

    /// Its name in JSON and in a query.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Six => "six",
            Self::Ten => "ten",
            Self::Anti => "anti",
        }
    }
}

/// A player's rating in one kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KindRating {
    /// The kind of game.
    pub kind: RatingKind,
    /// The rating now.
    pub rating: Rating,
    /// How many games have changed it.
    pub games: u32,
}

/// Points that a player got back, because they had lost them to a cheat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refund {
    /// When they were given back.
    pub at: u64,
    /// The rating that they were added to.
    pub kind: RatingKind,
    /// How many.
    pub points: u32,
}

/// The reply to `GET /api/players/{id}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Profile {
    /// Whose profile this is.
    pub player: Player,
    /// When the player first came to the site.
    pub joined_at: u64,
    /// In the kind of game that was asked for. `None` before the first rated game of that kind.
    pub rating: Option<Rating>,
    /// Oldest first, thinned to a few hundred points.
    pub rating_history: Vec<RatingPoint>,
    /// The rating that they brought to their first rated game, which `rating_history` follows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating_start: Option<RatingPoint>,
    /// The results of games against people.
    pub against_people: Tally,
    /// The results of games against the computer, by level.
    pub against_computer: Vec<LevelTally>,
    /// The people met most often. Only the player sees these.
    pub opponents: Vec<OpponentTally>,
    /// The widest unassisted win for each size and goal, against people and each level. Only the
    /// player sees these.
    pub best_scores: Vec<BestScore>,
    /// Each kind of game that they have a rating in.
    #[serde(default)]
    pub ratings: Vec<KindRating>,
    /// Newest first. Only the player sees these.
    #[serde(default)]
    pub refunds: Vec<Refund>,
    /// Whether they are on the site now.
    #[serde(default)]
    pub online: bool,
}

impl Profile {
    /// The profile of someone who has not played.
    pub fn new(player: Player, joined_at: u64) -> Self {
        Self {
            player,
            joined_at,
            rating: None,
            rating_history: Vec::new(),
            rating_start: None,
            against_people: Tally::default(),
            against_computer: Vec::new(),
            opponents: Vec::new(),
            best_scores: Vec::new(),
            ratings: Vec::new(),
            refunds: Vec::new(),
            online: false,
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
