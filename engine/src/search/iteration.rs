/// How hard one round of iterative deepening looks. Later iterations compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Iteration {
    /// Moves ahead, not counting passes. A depth equal to the number of empty squares reaches the
    /// end of the game.
    pub depth: u32,
    /// How sure ProbCut must be before it cuts: an index into `CUT_AT`, or [`Iteration::CERTAIN`].
    pub certainty: u32,
}

/// For each certainty, ProbCut's margin in sixteenths of a standard deviation.
const CUT_AT: [i32; Iteration::CERTAIN as usize] = [20, 28, 36, 46];
/// From this depth a midgame search reduces late moves, and so can afford a wider margin.
const DEEP: u32 = 5;
const DEEP_CUT_AT: i32 = 36;
/// With this few empty squares, shallower iterations would take as long as they save.
const SOLVE_AT_ONCE: u32 = 9;
/// Midgame iterations stop this many moves before the end. A deeper one would cost as much as a
/// selective one that reaches the end.
const MIDGAME_GAP: u32 = 12;
/// From this many empty squares, a selective iteration to the end speeds up the exact one.
const SELECTIVE_FROM: u32 = 17;

impl Iteration {
    /// ProbCut is off.
    pub const CERTAIN: u32 = 4;

    /// The iterations that lead up to a search of `depth` moves, and that search.
    pub fn schedule(empties: u32, depth: u32) -> impl Iterator<Item = Self> {
        let solving = depth >= empties;
        let last = match empties {
            _ if !solving => depth.max(1),
            0..=SOLVE_AT_ONCE => 0,
            _ => empties.saturating_sub(MIDGAME_GAP).max(2),
        };
        // Deepen two moves at a time: depths of the same parity predict each other best.
        let midgame = (2 - last % 2..=last).step_by(2).map(|depth| Self { depth, certainty: 0 });
        let worthwhile = move |&certainty: &u32| {
            solving && (certainty == Self::CERTAIN || empties >= SELECTIVE_FROM + 3 * certainty)
        };
        let certainties = (0..=Self::CERTAIN).filter(worthwhile);
        midgame.chain(certainties.map(move |certainty| Self { depth: empties, certainty }))
    }

    pub fn is_exact(self, empties: u32) -> bool {
        self.depth >= empties && self.certainty == Self::CERTAIN
    }

    #[inline(always)]
    pub(super) fn is_deep_midgame(self, empties: u32) -> bool {
        self.certainty == 0 && (DEEP..empties).contains(&self.depth)
    }

    /// The same iteration, one move further on.
    #[inline(always)]
    pub fn after_move(self) -> Self {
        Self { depth: self.depth.saturating_sub(1), ..self }
    }

    /// How far past a bound a prediction with this deviation must lie to cut.
    #[inline(always)]
    pub(super) fn margin(self, empties: u32, deviation: i16) -> i32 {
        let usual = CUT_AT[self.certainty as usize % CUT_AT.len()];
        i32::from(deviation) * if self.is_deep_midgame(empties) { DEEP_CUT_AT } else { usual } / 16
    }
}
