//! A game on this device, in the form in which it is stored.

use outflank_shared::protocol::{ComputerSide, CutShort, DeviceGame, GameResult, Reason};
use outflank_shared::{Color, Game, Position, Square, Start, Variant};
use serde::{Deserialize, Serialize};

use crate::engine::jobs::Spot;

/// What tells one game from every other: when it began, and a random number.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub started_at: u64,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub started_at: u64,
    /// With the move's number it fixes the computer's answer, so two tabs agree on it.
    pub seed: u32,
    pub variant: Variant,
    /// The first position, where it is not the variant's own.
    board: Option<Spot>,
    moves: Vec<Square>,
    /// How many of the moves came with the start. They cannot be undone.
    #[serde(default)]
    given: usize,
    /// It goes on from a link's position, so it is neither scored nor sent to the history.
    #[serde(default)]
    pub practice: bool,
    /// `None` for two people.
    pub computer: Option<ComputerSide>,
    pub resigned: Option<Color>,
    /// Undo or the coach was used.
    #[serde(default)]
    pub assisted: bool,
    /// It is over, and this ending is in the scores.
    #[serde(default)]
    pub counted: bool,
    /// How many endings were counted and then undone.
    #[serde(default)]
    pub undone_endings: u32,
    /// The `owners` stamp of whoever was here at its first ending.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
    /// The game that this one replaced, which can be brought back.
    #[serde(default)]
    pub set_aside: Option<Box<Self>>,
}

impl Session {
    pub fn new(variant: Variant, computer: Option<ComputerSide>, stamp: Stamp) -> Self {
        Self {
            started_at: stamp.started_at,
            seed: stamp.seed,
            variant,
            board: None,
            moves: Vec::new(),
            given: 0,
            practice: false,
            computer,
            resigned: None,
            assisted: false,
            counted: false,
            undone_endings: 0,
            owner: None,
            set_aside: None,
        }
    }

    /// A game that goes on from the end of another.
    pub fn going_on_from(game: &Game, computer: Option<ComputerSide>, stamp: Stamp) -> Self {
        let variant = game.variant();
        let first = game.position_after(0);
        let is_set_up = first != Position::start(variant.size, variant.start);
        let board = is_set_up.then(|| Spot::new(&first, variant.goal));
        let mut session = Self { board, practice: true, ..Self::new(variant, computer, stamp) };
        session.give(game.squares().collect());
        session
    }

    fn key(&self) -> String {
        format!("{}-{}", self.started_at, self.seed)
    }

    /// Names one of the game's endings, from 0, in the scores and on the server.
    fn ending_key(&self, ending: u32) -> String {
        if ending == 0 { self.key() } else { format!("{}-{ending}", self.key()) }
    }

    /// Whether what was read from storage makes a game.
    pub fn is_sound(&self) -> bool {
        self.opening().is_some() && self.game().is_some()
    }

    /// Whether there is nothing in it but the menu's choices.
    pub fn is_blank(&self) -> bool {
        self.moves.is_empty() && !self.practice && self.set_aside.is_none()
    }

    /// Whether both are the same game at the same point, whatever their flags say.
    pub fn is_level_with(&self, other: &Self) -> bool {
        self.key() == other.key() && self.moves == other.moves && self.resigned == other.resigned
    }

    /// `None` if the stored moves are not a game.
    pub fn game(&self) -> Option<Game> {
        self.game_after(self.moves.len())
    }

    /// The game before anyone here moved.
    pub fn opening(&self) -> Option<Game> {
        self.game_after(self.given)
    }

    fn game_after(&self, moves: usize) -> Option<Game> {
        let mut game = match &self.board {
            Some(spot) => Game::from_position(spot.position().ok()?, spot.goal),
            None => Game::new(self.variant),
        };
        for &square in self.moves.get(..moves)? {
            game.play(square).ok()?;
        }
        Some(game)
    }

    /// Whether it waits for the engine to draw its balanced opening.
    pub fn lacks_opening(&self) -> bool {
        self.variant == Variant { start: Start::Balanced, ..Variant::default() }
            && self.moves.is_empty()
            && !self.practice
    }

    /// Sets the moves that come with the start.
    pub fn give(&mut self, opening: Vec<Square>) {
        self.given = opening.len();
        self.moves = opening;
    }

    /// The person's side, against the computer.
    pub fn you(&self) -> Option<Color> {
        self.computer.map(|computer| !computer.color)
    }

    pub fn result(&self, game: &Game) -> Option<GameResult> {
        match self.resigned {
            Some(loser) => Some(GameResult::cut_short(game, Some(!loser), Reason::Resigned)),
            None => GameResult::finished(game),
        }
    }

    /// Ignores a move that is not legal.
    pub fn play(&mut self, square: Square) {
        if self.resigned.is_none() && self.game().is_some_and(|mut game| game.play(square).is_ok())
        {
            self.moves.push(square);
        }
    }

    /// How many moves stood before the last one that a person made, if a person has moved.
    pub fn last_decision(&self, game: &Game) -> Option<usize> {
        let ply = match self.you() {
            Some(you) => game.last_move_by(you)?,
            None => game.plies().iter().rposition(|ply| ply.square().is_some())?,
        };
        let before = game.plies()[..ply].iter().filter_map(|ply| ply.square()).count();
        (before >= self.given).then_some(before)
    }

    /// Takes back a resignation, or else a person's last move and all that followed it.
    pub fn undo(&mut self, game: &Game) {
        if self.resigned.take().is_none()
            && let Some(before) = self.last_decision(game)
        {
            self.moves.truncate(before);
            self.assisted = true;
        }
    }

    /// The finished game, as the server takes it.
    pub fn upload(&self, game: &Game, ended_at: u64) -> DeviceGame {
        let resignation =
            |loser: Color| CutShort { winner: Some(!loser), reason: Reason::Resigned };
        let mut upload = DeviceGame::default();
        upload.key = self.ending_key(self.undone_endings);
        upload.replaces = self.undone_endings.checked_sub(1).map(|last| self.ending_key(last));
        upload.variant = game.variant();
        upload.moves = game.plies().to_vec();
        upload.computer = self.computer;
        upload.cut_short = self.resigned.map(resignation);
        upload.assisted = self.assisted;
        upload.started_at = Some(self.started_at);
        upload.ended_at = Some(ended_at);
        upload
    }
}
