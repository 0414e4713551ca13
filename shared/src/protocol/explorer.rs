//! The opening explorer.

use serde::{Deserialize, Serialize};

use crate::{ByColor, Color, Square};

/// Which games `GET /api/explorer` counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GameSource {
    /// All of the others, with each game counted once.
    #[default]
    All,
    /// The site's public games.
    Site,
    /// The files that the host has imported.
    Files,
    /// The caller's own games, private ones included.
    Mine,
}

impl GameSource {
    /// Its name in a query.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Site => "site",
            Self::Files => "files",
            Self::Mine => "mine",
        }
    }
}

/// The reply to `GET /api/explorer`: what became of the games that reached a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explored {
    /// The last named opening that the moves passed through.
    pub name: Option<String>,
    /// All of the games, including those that ended here.
    #[serde(flatten)]
    pub results: Results,
    /// The moves that were played next, the commonest first.
    pub moves: Vec<ExploredMove>,
    /// Whether the position is so late that only some of its games may have been found.
    #[serde(default)]
    pub partial: bool,
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// The other three together.
    pub games: u64,
    /// Black's wins.
    pub black: u64,
    /// Games that neither won.
    pub draws: u64,
    /// White's wins.
    pub white: u64,
}

/// One move of an [`Explored`] position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ExploredMove {
    /// In the orientation that was asked for.
    pub square: Square,
    /// The games in which it was played.
    #[serde(flatten)]
    pub results: Results,
    /// A few of the latest of them.
    pub examples: Vec<ExampleGame>,
}

impl ExploredMove {
    /// A move without examples.
    pub const fn new(square: Square, results: Results) -> Self {
        Self { square, results, examples: Vec::new() }
    }
}

/// A game that the explorer leads to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ExampleGame {
    /// The path of its replay.
    pub url: String,
    /// Empty where a file names nobody.
    pub players: ByColor<String>,
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// The discs, if the game was played to its end.
    pub score: Option<ByColor<u32>>,
    /// When it was played, if that is known.
    pub year: Option<i16>,
}
