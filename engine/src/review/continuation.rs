use outflank_shared::review::Line;
use outflank_shared::{Color, Ply, Position, Square, SquareSet};

/// A line played out, for asking what happens in it.
pub struct Continuation {
    /// Its first move.
    pub square: Square,
    /// Each move, with the position in which it is made. Passes are left out.
    pub moves: Vec<(Position, Square)>,
    /// The position after each number of plies, from none. A pass is a ply.
    positions: Vec<Position>,
    pub last: Position,
}

impl Continuation {
    /// `None` if the line's first move is illegal. It ends before any later one that is.
    pub fn new(position: &Position, line: &Line) -> Option<Self> {
        let mut moves = Vec::new();
        let mut positions = vec![*position];
        let mut last = *position;
        for square in line.plies().filter_map(Ply::square) {
            let before = last;
            if last.play(square).is_err() {
                break;
            }
            moves.push((before, square));
            positions.push(last);
            if last.legal_moves().is_empty() && !last.is_over() {
                last = last.passed();
                positions.push(last);
            }
        }
        (!moves.is_empty()).then_some(Self { square: line.square, moves, positions, last })
    }

    pub fn plies(&self) -> usize {
        self.positions.len() - 1
    }

    pub fn after(&self, plies: usize) -> Option<&Position> {
        self.positions.get(plies)
    }

    /// After how many moves a side plays on a square, if it does.
    pub fn taken(&self, square: Square, by: Color) -> Option<usize> {
        self.moves.iter().position(|&(position, played)| played == square && position.turn() == by)
    }

    /// After how many moves a side has won a corner: it plays there, or can at every turn from then
    /// on. The second counts because good players put off taking a corner that stays available.
    pub fn won(&self, corner: Square, by: Color) -> Option<usize> {
        let turns = self.moves.iter().enumerate().rev().filter(|(_, (it, _))| it.turn() == by);
        let open = turns.take_while(|(_, (position, _))| position.legal_moves().contains(corner));
        let waiting = open.skip(1).last().filter(|_| self.last.disc_at(corner).is_none());
        self.taken(corner, by).or(waiting.map(|(at, _)| at))
    }

    /// Whether the line is long enough to show that something does not happen by that move.
    pub fn covers(&self, index: usize) -> bool {
        index < self.moves.len() || self.last.is_over()
    }

    /// Who fills the last of these squares, if the line fills them all.
    pub fn last_mover_in(&self, region: SquareSet) -> Option<Color> {
        let filled = (self.last.empties() & region).is_empty();
        let last = self.moves.iter().rfind(|&&(_, square)| region.contains(square));
        last.filter(|_| filled).map(|(position, _)| position.turn())
    }
}
