use std::borrow::Cow;

use crate::protocol::{GameResult, Reason};
use crate::{ByColor, Color, Game, Ply, Position};

/// A game, or a lone position, with what a file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The moves, from the first position that the file gives.
    pub game: Game,
    /// The names that the file gives.
    pub players: ByColor<Option<String>>,
    /// `None` while the game is unfinished.
    pub ending: Option<Ending>,
    /// The score that the file gives for a game that did not end on the board. A margin, as in GGF,
    /// becomes the score with that margin on a full board.
    pub recorded_score: Option<ByColor<u32>>,
    /// Everything else, under PGN's names: `Event`, `Site`, `Date` (as `2026.01.31`), `Round`…
    pub tags: Vec<(String, String)>,
    /// The `move:score` list of an OBF position, in the file's order: the best comes first.
    pub move_scores: Vec<(Ply, i32)>,
    /// What the reader assumed or doubted about this game, in sentences to show to the user.
    pub notes: Vec<String>,
}

/// How a game ended. The score of a game played to its end is in [`Game::outcome`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// `None` for a draw or an aborted game.
    pub winner: Option<Color>,
    /// `None` when a file gives the result of an unfinished game without saying why it stopped.
    pub reason: Option<Reason>,
}

impl From<GameResult> for Ending {
    fn from(result: GameResult) -> Self {
        Self { winner: result.winner, reason: Some(result.reason) }
    }
}

impl Record {
    /// A record without names. It has an ending if the game was played to its end.
    pub fn new(game: Game) -> Self {
        Self {
            ending: GameResult::finished(&game).map(Ending::from),
            game,
            players: ByColor::default(),
            recorded_score: None,
            tags: Vec::new(),
            move_scores: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// The value of the tag with this name, in either case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// Adds a tag, or replaces the one of that name.
    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) {
        match self.tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, known)) => *known = value.into(),
            None => self.tags.push((name.to_owned(), value.into())),
        }
    }

    /// The first position, if it is not the one at which the game's variant starts.
    pub fn set_up(&self) -> Option<Position> {
        let first = self.game.position_after(0);
        let variant = self.game.variant();
        (first != Position::start(variant.size, variant.start)).then_some(first)
    }
}

/// A name or a tag's value, unless it is a placeholder for "unknown".
pub(super) fn unless_unknown(value: &str) -> Option<String> {
    // Fields of a fixed width are padded with zeros.
    let value = value.trim_matches(|c: char| c.is_whitespace() || c == '\0');
    let placeholder = value == "-" || value.chars().all(|c| c == '?') || value == "????.??.??";
    (!placeholder).then(|| shortened(value).into_owned())
}

/// No real name or tag is this long, and every copy of one would count towards a file's memory.
pub(super) fn shortened(value: &str) -> Cow<'_, str> {
    const LONGEST: usize = 16 << 10;
    if value.len() <= LONGEST {
        return value.into();
    }
    format!("{}…", &value[..value.floor_char_boundary(LONGEST - '…'.len_utf8())]).into()
}
