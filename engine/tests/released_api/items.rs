//! `outflank_engine` as it was released.

use std::fmt::Debug;
use std::time::Duration;

use outflank_engine::{Analysis, Budget, Engine, Limit, MoveValue, Scope, Stage};
use outflank_shared::review::MoveReview;
use outflank_shared::{Color, Game, Goal, Level, Ply, Position, Square, SquareSet};

use crate::macros::AutoTraits;

open_struct!(Analysis { moves: Vec<MoveValue>, discs: f32, exact: bool, depth: u32, nodes: u64 });
implements!(Analysis: AutoTraits + Clone + Debug + Default + PartialEq);

const _: Limit = Limit::EXACT;
implements!(Limit: AutoTraits + Clone + Copy + Debug + Eq + PartialEq);
const_functions! { Limit:
    fn depth(depth: u32) -> Limit;
    fn nodes(nodes: u64) -> Limit;
    fn and_nodes(this: Limit, nodes: u64) -> Limit;
    fn exact_from(this: Limit, empties: u32) -> Limit;
}

open_struct!(MoveValue { square: Square, discs: f32, line: Vec<Ply> });
implements!(MoveValue: AutoTraits + Clone + Debug + PartialEq);

open_enum!(Scope { Best, Top { 0: usize }, All, Only { 0: Square } });
implements!(Scope: AutoTraits + Clone + Copy + Debug + Eq + PartialEq);

implements!(Budget: Clone + Debug + Default + Send + Sync + Unpin);
functions! { Budget:
    fn effort(this: Budget, percent: u32) -> Budget;
    fn clock(this: Budget, remaining: Duration, increment: Duration) -> Budget;
    fn move_time(this: Budget, time: Duration) -> Budget;
    fn stop_when(this: Budget, stop: impl Fn() -> bool + Send + Sync + 'static) -> Budget;
    fn is_cancelled(this: &Budget) -> bool;
}

implements!(Engine: AutoTraits + Debug + Default);
functions! { Engine:
    fn new() -> Engine;
    fn with_resources(table_megabytes: usize, threads: usize) -> Engine;
    fn choose(
        this: &mut Engine, position: &Position, goal: Goal, level: Level, seed: u64, budget: &Budget
    ) -> Option<Square>;
    fn analyse(
        this: &mut Engine, position: &Position, goal: Goal, scope: Scope, limit: Limit,
        budget: &Budget
    ) -> Analysis;
    fn analyse_live(
        this: &mut Engine, position: &Position, goal: Goal, scope: Scope, limit: Limit,
        budget: &Budget, report: &mut dyn FnMut(&Analysis)
    ) -> Analysis;
    fn forget(this: &mut Engine);
    fn review(
        this: &mut Engine, game: &Game, report: &mut dyn FnMut(Stage, &MoveReview)
    ) -> Vec<MoveReview>;
    fn review_move(
        this: &mut Engine, position: &Position, goal: Goal, square: Square
    ) -> Option<MoveReview>;
}

exhaustive_enum!(Stage { Sketch, Final });
implements!(Stage: AutoTraits + Clone + Copy + Debug + Eq + PartialEq);

functions! { outflank_engine:
    fn stable_discs(position: &Position, color: Color) -> SquareSet;
    fn balanced_opening(seed: u64) -> Vec<Square>;
    fn perft(position: &Position, depth: u32) -> u64;
}
