//! Wins, draws and losses on this device.

use outflank_shared::{Color, Level};
use serde::{Deserialize, Serialize};

use super::Finished;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    tallies: Vec<Tally>,
    /// The key of the game that was counted last, since two tabs can both see one game end.
    last_game: String,
}

/// The person's results at a level. With no level it is two people's, told from Black's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub level: Option<Level>,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// Those of the wins in which undo or the coach was used.
    pub assisted: u32,
}

impl Scores {
    pub fn count(&mut self, game: &Finished) {
        let Finished { upload, result } = game;
        if self.last_game == upload.key {
            return;
        }
        let level = upload.computer.map(|computer| computer.level);
        let counted_side = upload.computer.map_or(Color::Black, |computer| !computer.color);
        let mut tally = self.of(level).unwrap_or(Tally { level, ..Tally::default() });
        let count = match result.winner {
            None => &mut tally.drawn,
            Some(winner) if winner == counted_side => &mut tally.won,
            Some(_) => &mut tally.lost,
        };
        *count = count.saturating_add(1);
        if upload.assisted && result.winner == Some(counted_side) {
            tally.assisted = tally.assisted.saturating_add(1);
        }
        self.tallies.retain(|other| other.level != level);
        self.tallies.push(tally);
        self.last_game.clone_from(&upload.key);
    }

    pub fn is_empty(&self) -> bool {
        self.tallies.is_empty()
    }

    /// The levels that have been played, easiest first.
    pub fn against_computer(&self) -> Vec<Tally> {
        Level::ALL.iter().filter_map(|&level| self.of(Some(level))).collect()
    }

    pub fn between_people(&self) -> Option<Tally> {
        self.of(None)
    }

    fn of(&self, level: Option<Level>) -> Option<Tally> {
        self.tallies.iter().find(|tally| tally.level == level).copied()
    }
}
