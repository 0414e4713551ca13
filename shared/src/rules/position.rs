use crate::geometry::{Bits, Eight, Geometry, Six, Ten};
use crate::{ByColor, Color, Size, Square, SquareSet, Start, text};

/// The discs on a board, and the side to move. Passes are left to the caller: see
/// [`Game`](crate::Game) for a game that makes them itself.
///
/// ```
/// use outflank_shared::{Color, Position, Size};
///
/// let rows = ["------", "------", "--OX--", "--XO--", "------", "------"];
/// let mut position = Position::from_board(&rows.concat(), Color::Black)?;
/// assert_eq!(position.size(), Size::Six);
/// assert_eq!(format!("{:?}", position.legal_moves()), "{c2, b3, e4, d5}");
///
/// let flipped = position.play("c2".parse()?)?;
/// assert_eq!(format!("{flipped:?}"), "{c3}");
/// assert_eq!(position.disc_at("c3".parse()?), Some(Color::Black));
/// assert_eq!(position.turn(), Color::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    discs: ByColor<u128>,
    turn: Color,
}

/// Why a disc cannot go on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square belongs to a larger board.
    #[error("{}", text::rules::off_board())]
    OffBoard,
    /// The square has a disc already.
    #[error("{}", text::rules::occupied())]
    Occupied,
    /// In an open start, a centre square is still empty.
    #[error("{}", text::rules::outside_centre())]
    OutsideCentre,
    /// The disc would trap none of the opponent's.
    #[error("{}", text::rules::flips_nothing())]
    FlipsNothing,
    /// Neither side can move.
    #[error("{}", text::rules::game_over())]
    GameOver,
}

/// Why [`Position::from_board`] refused a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// No board has this many squares.
    #[error("{}", text::rules::bad_board_length(.0))]
    Length(usize),
    /// This character stands for no disc, nor for an empty square.
    #[error("{}", text::rules::bad_board_character(format!("{:?}", .0)))]
    Character(char),
}

impl Position {
    /// The position before the first move.
    pub fn start(size: Size, start: Start) -> Self {
        let side = u32::from(size.side());
        let top_left = 1 << ((side / 2 - 1) * (side + 1));
        let discs = match start {
            Start::Open => ByColor::default(),
            Start::Standard | Start::Balanced => ByColor {
                black: top_left << 1 | top_left << side,
                white: top_left | top_left << (side + 1),
            },
        };
        Self { size, discs, turn: Color::Black }
    }

    /// Reads a board as [`Position::board`] writes it. Its length gives the size.
    pub fn from_board(board: &str, turn: Color) -> Result<Self, ParseBoardError> {
        let length = board.chars().count();
        let size = Size::ALL.into_iter().find(|size| size.area() as usize == length);
        let size = size.ok_or(ParseBoardError::Length(length))?;
        let mut discs = ByColor::<u128>::default();
        for (index, character) in board.chars().enumerate() {
            match character {
                'X' => discs.black |= 1 << index,
                'O' => discs.white |= 1 << index,
                '-' => {}
                other => return Err(ParseBoardError::Character(other)),
            }
        }
        Ok(Self { size, discs, turn })
    }

    /// One character a square, row by row: `X` Black, `O` White, `-` empty.
    pub fn board(&self) -> String {
        let character = |index| match (self.discs.black >> index & 1, self.discs.white >> index & 1)
        {
            (1, _) => 'X',
            (_, 1) => 'O',
            _ => '-',
        };
        (0..self.size.area()).map(character).collect()
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The side to move, even when it has no move.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The squares that hold this side's discs.
    pub fn discs(&self, color: Color) -> SquareSet {
        SquareSet::from_bits(self.size, self.discs[color])
    }

    /// The squares without a disc.
    pub fn empties(&self) -> SquareSet {
        SquareSet::from_bits(self.size, !(self.discs.black | self.discs.white))
    }

    /// How many discs each side has.
    pub fn counts(&self) -> ByColor<u32> {
        self.discs.map(u128::count_ones)
    }

    /// Whose disc is on a square; `None` if it is empty or off the board.
    pub fn disc_at(&self, square: Square) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// Where the side to move may play. There is nowhere if it must pass, or the game is over.
    pub fn legal_moves(&self) -> SquareSet {
        let bits = match self.size {
            Size::Six => self.moves_on::<Six>(),
            Size::Eight => self.moves_on::<Eight>(),
            Size::Ten => self.moves_on::<Ten>(),
        };
        SquareSet::from_bits(self.size, bits)
    }

    /// Whether neither side can move.
    pub fn is_over(&self) -> bool {
        self.legal_moves().is_empty() && self.passed().legal_moves().is_empty()
    }

    /// The same discs with the other side to move.
    #[must_use]
    pub fn passed(&self) -> Self {
        Self { turn: !self.turn, ..*self }
    }

    /// The same position with a square set by hand, flipping nothing. A square off the board
    /// changes nothing.
    #[must_use]
    pub fn with_disc(&self, square: Square, disc: Option<Color>) -> Self {
        let bit = SquareSet::of(self.size, square).bits();
        let set = |color| {
            if disc == Some(color) { self.discs[color] | bit } else { self.discs[color] & !bit }
        };
        Self { discs: ByColor::from_fn(set), ..*self }
    }

    /// Places a disc, hands over the turn and returns the discs that flipped.
    /// On an error nothing changes.
    pub fn play(&mut self, square: Square) -> Result<SquareSet, IllegalMove> {
        let index = square.index(self.size).ok_or(IllegalMove::OffBoard)?;
        if !self.legal_moves().contains(square) {
            return Err(self.why_not(square));
        }
        let flipped = match self.size {
            _ if self.centre_is_open() => 0,
            Size::Six => self.flips_on::<Six>(index),
            Size::Eight => self.flips_on::<Eight>(index),
            Size::Ten => self.flips_on::<Ten>(index),
        };
        self.discs[self.turn] |= flipped | 1 << index;
        self.discs[!self.turn] &= !flipped;
        self.turn = !self.turn;
        Ok(SquareSet::from_bits(self.size, flipped))
    }

    /// The same position with each side's discs rearranged.
    pub(super) fn map_discs(&self, rearrange: impl Fn(u128) -> u128) -> Self {
        Self { discs: self.discs.map(rearrange), ..*self }
    }

    fn why_not(&self, square: Square) -> IllegalMove {
        if self.is_over() {
            IllegalMove::GameOver
        } else if self.disc_at(square).is_some() {
            IllegalMove::Occupied
        } else if self.centre_is_open() {
            IllegalMove::OutsideCentre
        } else {
            IllegalMove::FlipsNothing
        }
    }

    fn centre_is_open(&self) -> bool {
        let centre = match self.size {
            Size::Six => Six::CENTRE,
            Size::Eight => Eight::CENTRE,
            Size::Ten => Ten::CENTRE,
        };
        self.empties().bits() & centre != 0
    }

    fn own_and_other<B: Bits>(&self) -> (B, B) {
        (B::narrow(self.discs[self.turn]), B::narrow(self.discs[!self.turn]))
    }

    fn moves_on<G: Geometry>(&self) -> u128 {
        let (own, other) = self.own_and_other();
        G::moves(own, other).into()
    }

    fn flips_on<G: Geometry>(&self, index: u32) -> u128 {
        let (own, other) = self.own_and_other();
        G::flips(own, other, index).into()
    }
}
