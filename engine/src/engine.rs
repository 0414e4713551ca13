use std::fmt;

use outflank_shared::{Game, Goal, Level, Position, Size, Square};

use crate::budget::Allowance;
use crate::eval::{DISC, Model, Weights, WeightsError};
use crate::level::Style;
use crate::search::{Iteration, Root, RootMove, Search, Task, Workspace};
use crate::{Analysis, Budget, Limit, MoveValue, Scope};

/// A computer player and analyst, for every size and goal. It owns its tables.
pub struct Engine {
    workspace: Workspace,
    /// A function, so that a program that never names the built-in weights is linked without them.
    model: fn(Size, Goal) -> &'static Model,
}

impl Engine {
    /// An engine with one thread and 4 MB of table, which suits searches of up to a second.
    pub fn new() -> Self {
        Self::with_resources(4, 1)
    }

    /// An engine for long analysis, with a table of 1 to 16,384 MB and 1 to 256 threads. With
    /// several threads, estimates vary from run to run. Levels, and wasm, use one thread.
    pub fn with_resources(table_megabytes: usize, threads: usize) -> Self {
        let workspace = Workspace::new(table_megabytes.clamp(1, 16_384), threads.clamp(1, 256));
        Self { workspace, model: Model::built_in }
    }

    /// For the site's worker, which downloads weights, and no part of the stable interface. It
    /// panics if it is given a variant before [`Engine::load_weights`].
    #[doc(hidden)]
    pub fn without_weights() -> Self {
        let model = |size, goal| Model::shared(size, goal).get().expect("the weights are loaded");
        Self { workspace: Workspace::new(4, 1), model }
    }

    #[doc(hidden)]
    pub fn has_weights(size: Size, goal: Goal) -> bool {
        Model::shared(size, goal).get().is_some()
    }

    #[doc(hidden)]
    pub fn load_weights(size: Size, goal: Goal, file: &[u8]) -> Result<(), WeightsError> {
        let weights = Weights::decode(size, file)?;
        Model::shared(size, goal).get_or_init(|| Model::new(weights));
        Ok(())
    }

    /// The move that `level` plays, or `None` when the side to move has none. The same inputs give
    /// the same move on every machine, unless the budget's time runs out or it is cancelled.
    ///
    /// ```
    /// use outflank_engine::{Budget, Engine};
    /// use outflank_shared::{Color, Game, Goal, Level, Variant};
    ///
    /// // Hard plays a whole game against Easy.
    /// let mut engine = Engine::new();
    /// let mut game = Game::new(Variant::default());
    /// let seed = 7;
    /// while let Some(color) = game.turn() {
    ///     let level = if color == Color::Black { Level::Hard } else { Level::Easy };
    ///     let square = engine.choose(game.position(), Goal::Most, level, seed, &Budget::default());
    ///     game.play(square.unwrap())?;
    /// }
    /// assert_eq!(game.outcome().unwrap().winner, Some(Color::Black));
    /// # Ok::<(), outflank_shared::IllegalMove>(())
    /// ```
    pub fn choose(
        &mut self,
        position: &Position,
        goal: Goal,
        level: Level,
        seed: u64,
        budget: &Budget,
    ) -> Option<Square> {
        let style = Style::of(level, position.size(), goal);
        if let Some(square) = style.book_move(position, goal, seed) {
            return Some(square);
        }
        let mut root = Root::new(position, 1);
        if root.moves.len() > 1 {
            let limit = style.limit.at(root.empties);
            let allowance = budget.start(limit.nodes, root.empties);
            let size = position.size();
            let stop = &|nodes| allowance.is_over(nodes);
            style.set_bonuses(&mut root, position, goal, seed);
            self.workspace.forget();
            let task = Task { size, goal, model: (self.model)(size, goal), stop };
            self.workspace.search(task, &mut |search| {
                for iteration in Iteration::schedule(root.empties, limit.depth) {
                    if iteration.depth >= root.empties && style.drops_bonuses_in_ending {
                        root.moves.iter_mut().for_each(|found| found.bonus = 0);
                    }
                    if root.search(search, iteration).is_none()
                        || !allowance.can_start_iteration(search.nodes())
                    {
                        break;
                    }
                    search.allow_nodes(allowance.nodes);
                }
            });
        }
        root.moves.first().map(|best| best.square)
    }

    /// Values moves. What earlier analyses found is reused, so going through a game from its end
    /// is quickest; call [`Engine::forget`] first for a result that depends on its inputs alone.
    ///
    /// ```
    /// use outflank_engine::{Budget, Engine, Limit, Scope};
    /// use outflank_shared::{Goal, Position, Size, Start};
    ///
    /// let position = Position::start(Size::Eight, Start::Standard);
    /// let limit = Limit::depth(6);
    /// let budget = Budget::default();
    /// let analysis = Engine::new().analyse(&position, Goal::Most, Scope::All, limit, &budget);
    /// assert_eq!(analysis.moves.len(), 4);
    /// assert!(!analysis.exact);
    ///
    /// let best = &analysis.moves[0];
    /// assert_eq!(best.discs, analysis.discs);
    /// assert_eq!(best.line[0].square(), Some(best.square));
    /// ```
    pub fn analyse(
        &mut self,
        position: &Position,
        goal: Goal,
        scope: Scope,
        limit: Limit,
        budget: &Budget,
    ) -> Analysis {
        self.analyse_live(position, goal, scope, limit, budget, &mut |_| {})
    }

    /// Like [`Engine::analyse`], and gives `report` the result at each depth as the search deepens.
    ///
    /// ```
    /// use outflank_engine::{Analysis, Budget, Engine, Limit, Scope};
    /// use outflank_shared::{Goal, Position, Size, Start};
    ///
    /// let position = Position::start(Size::Eight, Start::Standard);
    /// let mut depths = Vec::new();
    /// let report = &mut |so_far: &Analysis| depths.push(so_far.depth);
    /// let budget = Budget::default();
    /// let limit = Limit::depth(6);
    /// Engine::new().analyse_live(&position, Goal::Most, Scope::Best, limit, &budget, report);
    /// assert_eq!(depths, [2, 4, 6]);
    /// ```
    pub fn analyse_live(
        &mut self,
        position: &Position,
        goal: Goal,
        scope: Scope,
        limit: Limit,
        budget: &Budget,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if position.is_over() {
            let analysis = finished(position, goal);
            report(&analysis);
            return analysis;
        } else if position.legal_moves().is_empty() {
            let negated = |theirs: &Analysis| Analysis {
                moves: Vec::new(),
                discs: 0.0 - theirs.discs,
                ..*theirs
            };
            let report = &mut |theirs: &Analysis| report(&negated(theirs));
            let passed = position.passed();
            return negated(&self.analyse_live(&passed, goal, Scope::Best, limit, budget, report));
        }
        let mut root = Root::new(position, 1);
        match scope {
            Scope::Best => {}
            Scope::Top(count) => root.wanted = count.max(1),
            Scope::All => root.wanted = root.moves.len(),
            Scope::Only(square) => root.moves.retain(|found| found.square == square),
        }
        if root.moves.is_empty() {
            return Analysis::default();
        }
        let limit = limit.at(root.empties);
        let allowance = budget.start(limit.nodes, root.empties);
        let size = position.size();
        let stop = &|nodes| allowance.is_over(nodes);
        let task = Task { size, goal, model: (self.model)(size, goal), stop };
        let help = |search: &mut dyn Search| {
            let mut root = root.clone();
            Iteration::schedule(root.empties, limit.depth)
                .try_for_each(|iteration| root.search(search, iteration));
        };
        let mut analysis = Analysis::default();
        let work = &mut |search: &mut dyn Search| {
            analysis = deepen(search, root.clone(), limit.depth, &allowance, report);
        };
        let helpers_nodes = self.workspace.search_in_parallel(task, work, &help);
        analysis.nodes += helpers_nodes;
        analysis
    }

    /// Drops what earlier analyses found. It costs nothing.
    pub fn forget(&mut self) {
        self.workspace.forget();
    }
}

/// Searches ever deeper until the limit or the budget ends. The first iteration is never halted, so
/// there is always a result.
fn deepen(
    search: &mut dyn Search,
    mut root: Root,
    depth: u32,
    allowance: &Allowance,
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let mut analysis = Analysis::default();
    for iteration in Iteration::schedule(root.empties, depth) {
        if root.search(search, iteration).is_none() {
            // An unfinished iteration is used only if it has found a better move than the last.
            let best = &root.moves[0];
            if root.wanted == 1 && best.square != analysis.moves[0].square {
                analysis.moves = vec![move_value(search, &root, best, iteration)];
                analysis.discs = analysis.moves[0].discs;
            }
            break;
        }
        search.allow_nodes(u64::MAX);
        let wanted = root.moves.iter().take(root.wanted);
        let moves: Vec<MoveValue> =
            wanted.map(|best| move_value(search, &root, best, iteration)).collect();
        let discs = moves[0].discs;
        let exact = iteration.is_exact(root.empties);
        analysis = Analysis { moves, discs, exact, depth: iteration.depth, nodes: search.nodes() };
        report(&analysis);
        if !allowance.can_start_iteration(search.nodes()) {
            break;
        }
        search.allow_nodes(allowance.nodes);
    }
    Analysis { nodes: search.nodes(), ..analysis }
}

fn move_value(
    search: &mut dyn Search,
    root: &Root,
    found: &RootMove,
    iteration: Iteration,
) -> MoveValue {
    let square = found.square;
    let discs = found.value as f32 / DISC as f32;
    MoveValue { square, discs, line: root.line(search, found, iteration) }
}

fn finished(position: &Position, goal: Goal) -> Analysis {
    let score = Game::from_position(*position, goal).outcome().map(|outcome| outcome.score);
    let score = score.unwrap_or_default().map(|discs| discs as f32);
    let own = score[position.turn()];
    let other = score[!position.turn()];
    let discs = if goal == Goal::Most { own - other } else { other - own };
    Analysis { discs, exact: true, ..Analysis::default() }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
