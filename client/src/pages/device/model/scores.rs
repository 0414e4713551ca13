//! Wins, draws and losses on this device.

use outflank_shared::{Color, Level};
use serde::{Deserialize, Serialize};

use super::Finished;

/// An ending can be undone only in the present game and the one before it, so a few are enough.
const RECENT_KEPT: usize = 16;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    tallies: Vec<Tally>,
    /// The key of the game that was counted last, since two tabs can both see one game end.
    last_game: String,
    /// Newest first.
    recent: Vec<Entry>,
    /// Kept until the next game is counted.
    before_reset: Option<Box<Self>>,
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

/// What one ending added.
#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    key: String,
    added: Tally,
}

impl Tally {
    fn of_one(game: &Finished) -> Self {
        let Finished { upload, result } = game;
        let side = upload.computer.map_or(Color::Black, |computer| !computer.color);
        let is_won = result.winner == Some(side);
        Self {
            level: upload.computer.map(|computer| computer.level),
            won: is_won.into(),
            drawn: result.winner.is_none().into(),
            lost: (result.winner == Some(!side)).into(),
            assisted: (is_won && upload.assisted).into(),
        }
    }
}

impl Scores {
    /// Counts an ending, in place of the same game's earlier one.
    pub fn count(&mut self, game: &Finished) {
        let key = &game.upload.key;
        if self.last_game == *key {
            return;
        }
        let is_replaced = |entry: &Entry| Some(&entry.key) == game.upload.replaces.as_ref();
        if let Some(at) = self.recent.iter().position(is_replaced) {
            let undone = self.recent.remove(at);
            self.combine(undone.added, u32::saturating_sub);
        }
        let added = Tally::of_one(game);
        self.combine(added, u32::saturating_add);
        self.recent.insert(0, Entry { key: key.clone(), added });
        self.recent.truncate(RECENT_KEPT);
        self.last_game.clone_from(key);
        self.before_reset = None;
    }

    pub fn reset(&mut self) {
        if !self.is_empty() {
            let before = std::mem::take(self);
            self.last_game.clone_from(&before.last_game);
            self.before_reset = Some(Box::new(before));
        }
    }

    pub const fn can_undo_reset(&self) -> bool {
        self.before_reset.is_some()
    }

    pub fn undo_reset(&mut self) {
        if let Some(before) = self.before_reset.take() {
            *self = *before;
        }
    }

    /// Adds to a level's tally, or subtracts from it.
    fn combine(&mut self, change: Tally, with: fn(u32, u32) -> u32) {
        let old = self.of(change.level).unwrap_or_default();
        self.tallies.retain(|other| other.level != change.level);
        self.tallies.push(Tally {
            level: change.level,
            won: with(old.won, change.won),
            drawn: with(old.drawn, change.drawn),
            lost: with(old.lost, change.lost),
            assisted: with(old.assisted, change.assisted),
        });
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
