//! The choices for a new game, and the games that they start.

use outflank_shared::protocol::{ColorChoice, ComputerSide};
use outflank_shared::{Color, Game, Level, Variant};
use serde::{Deserialize, Serialize};

use super::{Session, Stamp};
use crate::game::link;
use crate::page::Fields;
use crate::text::device as text;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub two_players: bool,
    pub level: Level,
    /// The person's side, against the computer.
    pub color: ColorChoice,
    pub variant: Variant,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            two_players: false,
            level: Level::default(),
            color: ColorChoice::Black,
            variant: Variant::default(),
        }
    }
}

impl Setup {
    pub fn start(self, stamp: Stamp) -> Session {
        Session::new(self.variant, self.computer(stamp), stamp)
    }

    /// A game with these players that goes on from the end of another.
    pub fn start_from(self, game: &Game, stamp: Stamp) -> Session {
        Session::going_on_from(game, self.computer(stamp), stamp)
    }

    /// The game in an address's fragment, if it has one, with the viewer to move against the
    /// computer. An error is a sentence to show.
    pub fn start_linked(self, fragment: &Fields, stamp: Stamp) -> Option<Result<Session, String>> {
        fragment.get("moves").or(fragment.get("board"))?;
        Some(link::game(fragment).map_err(text::link_broken).and_then(|game| {
            let you = game.turn().ok_or(text::link_over())?;
            let computer = ComputerSide { color: !you, level: self.level };
            Ok(Session::going_on_from(&game, Some(computer), stamp))
        }))
    }

    fn computer(self, stamp: Stamp) -> Option<ComputerSide> {
        let color = match self.color {
            ColorChoice::Black => Color::White,
            ColorChoice::White => Color::Black,
            ColorChoice::Random => Color::ALL[stamp.seed as usize % 2],
        };
        (!self.two_players).then_some(ComputerSide { color, level: self.level })
    }
}
