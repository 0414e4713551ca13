use outflank_shared::{Color, Position, Square, SquareSet};

/// A position, and how it differs from the one shown before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scene {
    pub position: Position,
    pub flipped: SquareSet,
    pub placed: SquareSet,
    /// The one square that was filled or emptied: the ripple spreads from it.
    origin: Option<Square>,
}

impl Scene {
    pub fn after(before: Option<&Self>, position: Position) -> Self {
        let size = position.size();
        let before = before.map(|scene| scene.position).filter(|before| before.size() == size);
        let before = before.unwrap_or(position);
        let turned_to = |color: Color| before.discs(!color).bits() & position.discs(color).bits();
        let was_empty = before.empties().bits();
        let is_empty = position.empties().bits();
        let changed = SquareSet::from_bits(size, was_empty ^ is_empty);
        Self {
            position,
            flipped: SquareSet::from_bits(size, turned_to(Color::Black) | turned_to(Color::White)),
            placed: SquareSet::from_bits(size, was_empty & !is_empty),
            origin: changed.iter().next().filter(|_| changed.len() == 1),
        }
    }

    /// How many discs turn before this one, and the axis about which it rolls away from the origin.
    pub fn ripple(&self, square: Square) -> Option<(i32, (i32, i32))> {
        let origin = self.origin.filter(|_| self.flipped.contains(square))?;
        let across = i32::from(square.column()) - i32::from(origin.column());
        let down = i32::from(square.row()) - i32::from(origin.row());
        Some((across.abs().max(down.abs()) - 1, (-down.signum(), across.signum())))
    }
}
