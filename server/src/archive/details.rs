//! The stored form of a finished game. Released rows must stay readable: add, never change.

use outflank_shared::protocol::{GameResult, RatingChange, Unearned};
use outflank_shared::{ByColor, Game, Level, Square, TimeControl, Variant};
use serde::{Deserialize, Serialize};

use crate::time::{Moment, Span};

const FORMAT: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Details {
    #[serde(rename = "v")]
    format: u32,
    pub variant: Variant,
    /// The squares run together, without passes.
    moves: String,
    pub result: GameResult,
    pub started_at: Moment,
    #[serde(default, skip_serializing_if = "is_default")]
    pub computer: ByColor<Option<Level>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub time_control: Option<TimeControl>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ratings: Option<ByColor<RatingChange>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_device: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub days_per_move: Option<u32>,
    /// How long the last moves took: all of them, but for those that were dealt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub times: Vec<Span>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unearned: ByColor<Option<Unearned>>,
}

impl Details {
    pub fn new(game: &Game, result: GameResult, started_at: Moment) -> Self {
        Self {
            format: FORMAT,
            variant: game.variant(),
            moves: game.squares().map(|square| square.to_string()).collect(),
            result,
            started_at,
            computer: ByColor::default(),
            time_control: None,
            ratings: None,
            on_device: false,
            assisted: false,
            days_per_move: None,
            times: Vec::new(),
            unearned: ByColor::default(),
        }
    }

    /// The time of each of the game's plies, if they were kept.
    pub fn ply_times_ms(&self, game: &Game) -> Vec<u64> {
        if self.times.is_empty() {
            return Vec::new();
        }
        let mut times = self.times.iter().rev();
        let plies = game.plies().iter().rev();
        let took = plies
            .map(|ply| ply.square().and_then(|_| times.next()).map_or(0, |time| time.as_millis()));
        let mut all: Vec<_> = took.collect();
        all.reverse();
        all
    }

    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("details have only string keys")
    }

    pub fn decode(text: &str) -> anyhow::Result<(Self, Game)> {
        let details: Self = serde_json::from_str(text)?;
        anyhow::ensure!(details.format <= FORMAT, "it has the newer format {}", details.format);
        let words = details.moves.as_bytes().chunk_by(|_, next| next.is_ascii_digit());
        let squares = words.map(|word| String::from_utf8_lossy(word).parse::<Square>());
        let game = Game::replay(details.variant, squares.collect::<Result<Vec<_>, _>>()?)?;
        Ok((details, game))
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[cfg(test)]
mod tests {
    use outflank_shared::Size;

    use super::*;

    #[test]
    fn games_of_every_size_come_back_with_their_passes() {
        let mut random = fastrand::Rng::with_seed(4);
        for size in Size::ALL.into_iter().cycle().take(60) {
            let mut game = Game::new(Variant { size, ..Variant::default() });
            while let Some(square) =
                random.choice(game.position().legal_moves().iter().collect::<Vec<_>>())
            {
                game.play(square).unwrap();
            }
            let text =
                Details::new(&game, GameResult::finished(&game).unwrap(), Moment::EPOCH).encode();
            assert_eq!(Details::decode(&text).unwrap().1, game);
            assert!(Details::decode(&text.replace(r#""v":1"#, r#""v":2"#)).is_err());
        }
    }
}
