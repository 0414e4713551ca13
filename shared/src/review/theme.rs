use crate::text::findings as text;

/// An idea that a teacher would give a lesson to. Each [`Cause`](super::Cause) belongs to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Flipping few discs until the end.
    Flipping,
    /// Having moves to choose from.
    Mobility,
    /// Moves inside the crowd.
    QuietMoves,
    /// Discs on the outside.
    Walls,
    /// The corners, and the squares beside them.
    Corners,
    /// Weak edges and wedges.
    Edges,
    /// Moves that can be kept for later.
    SpareMoves,
    /// Discs that can never be flipped.
    StableDiscs,
    /// The last move in a region.
    Parity,
    /// Which of two moves comes first.
    Order,
    /// Two moves in a row in one region.
    Swindles,
    /// What is a burden when the fewest discs win.
    AntiReversi,
}

impl Theme {
    /// Every theme, in the order in which to learn them.
    pub const ALL: &[Self] = &[
        Self::Flipping,
        Self::Mobility,
        Self::QuietMoves,
        Self::Walls,
        Self::Corners,
        Self::Edges,
        Self::SpareMoves,
        Self::StableDiscs,
        Self::Parity,
        Self::Order,
        Self::Swindles,
        Self::AntiReversi,
    ];

    /// What it is called.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flipping => text::theme_flipping(),
            Self::Mobility => text::theme_mobility(),
            Self::QuietMoves => text::theme_quiet_moves(),
            Self::Walls => text::theme_walls(),
            Self::Corners => text::theme_corners(),
            Self::Edges => text::theme_edges(),
            Self::SpareMoves => text::theme_spare_moves(),
            Self::StableDiscs => text::theme_stable_discs(),
            Self::Parity => text::theme_parity(),
            Self::Order => text::theme_order(),
            Self::Swindles => text::theme_swindles(),
            Self::AntiReversi => text::theme_anti_reversi(),
        }
    }

    /// Its name in addresses: the lesson is `/learn/{slug}`.
    pub const fn slug(self) -> &'static str {
        match self {
            Self::Flipping => "flipping",
            Self::Mobility => "mobility",
            Self::QuietMoves => "quiet-moves",
            Self::Walls => "walls",
            Self::Corners => "corners",
            Self::Edges => "edges",
            Self::SpareMoves => "spare-moves",
            Self::StableDiscs => "stable-discs",
            Self::Parity => "parity",
            Self::Order => "order",
            Self::Swindles => "swindles",
            Self::AntiReversi => "anti-reversi",
        }
    }
}
