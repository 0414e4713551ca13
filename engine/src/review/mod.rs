//! Reviews a game move by move. `outflank_shared::review` has the results' types and grades.

mod causes;
mod continuation;
mod landmarks;
#[cfg(test)]
mod tests;

use outflank_shared::review::{Line, MoveReview};
use outflank_shared::{Game, Goal, Ply, Position, Size, Square, Start};

use crate::{Budget, Engine, Limit, MoveValue, Scope, openings};

/// Values are exact from this many empty squares on, whatever that costs.
const ALWAYS_EXACT: u32 = 16;
/// Before that, positions are solved for as long as each takes fewer nodes than this.
const SOLVING_NODES: u64 = 6_000_000;
/// Solving is not tried with more empty squares.
const MOST_SOLVED: u32 = 26;
const ESTIMATING_NODES: u64 = 500_000;
const SKETCH_DEPTH: u32 = 3;
/// A cause can take this many plies to show, so a mistake's lines are played on to that length.
const MISTAKE_PLIES: usize = 16;
const PLAYING_ON_DEPTH: u32 = 6;

/// How thoroughly a move has been looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A first glance, good for the outline of a graph.
    Sketch,
    /// The full search, with the cause of a mistake.
    Final,
}

/// What a review tries to get for a move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// Exact values, if the end is near enough.
    Solve,
    /// Estimates, because a later and easier position could not be solved.
    Estimate,
}

/// A move as it was played.
#[derive(Clone, Copy)]
struct Turn {
    number: usize,
    position: Position,
    goal: Goal,
    square: Square,
}

impl Engine {
    /// Reviews every move. `report` first gets a sketch of each, and then each final result, from
    /// the last move to the first. The same game always gives the same review.
    ///
    /// ```
    /// use outflank_engine::Engine;
    /// use outflank_shared::{Game, Variant};
    ///
    /// let squares = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5"].map(|it| it.parse().unwrap());
    /// let game = Game::replay(Variant::default(), squares).unwrap();
    /// let moves = Engine::new().review(&game, &mut |_, _| {});
    /// assert!(moves[7].is_mistake());
    /// assert_eq!(moves[7].reason().unwrap(), "After f5, Black can take every one of White's discs.");
    /// ```
    pub fn review(
        &mut self,
        game: &Game,
        report: &mut dyn FnMut(Stage, &MoveReview),
    ) -> Vec<MoveReview> {
        self.forget();
        let turns = turns(game);
        for &turn in &turns {
            report(Stage::Sketch, &self.compare(turn, Limit::depth(SKETCH_DEPTH)));
        }
        let opening_moves =
            if game.variant().start == Start::Balanced { openings::MOVES } else { 0 };
        let mut reviews = Vec::new();
        let mut aim = Aim::Solve;
        for &turn in turns.iter().rev() {
            let mut review = self.examine(turn, aim);
            aim = if review.exact { Aim::Solve } else { Aim::Estimate };
            review.chosen &= turn.number > opening_moves;
            self.explain(turn, &mut review);
            report(Stage::Final, &review);
            reviews.push(review);
        }
        reviews.reverse();
        reviews
    }

    /// Reviews one move by itself, as move 1, or gives `None` if it is illegal. The same move always
    /// gets the same review.
    pub fn review_move(
        &mut self,
        position: &Position,
        goal: Goal,
        square: Square,
    ) -> Option<MoveReview> {
        position.legal_moves().contains(square).then(|| {
            self.forget();
            let turn = Turn { number: 1, position: *position, goal, square };
            let mut review = self.examine(turn, Aim::Solve);
            self.explain(turn, &mut review);
            review
        })
    }

    fn examine(&mut self, turn: Turn, aim: Aim) -> MoveReview {
        let empties = turn.position.empties().len();
        let limit = if aim == Aim::Solve && empties <= MOST_SOLVED {
            Limit::nodes(SOLVING_NODES)
        } else {
            let depth = if turn.position.size() == Size::Ten { 10 } else { 12 };
            Limit::depth(depth).and_nodes(ESTIMATING_NODES)
        };
        self.compare(turn, limit.exact_from(ALWAYS_EXACT))
    }

    /// The played move and the best are searched to the same depth. Otherwise their values would
    /// differ even where the moves are equal.
    fn compare(&mut self, turn: Turn, limit: Limit) -> MoveReview {
        let Turn { number, position, goal, square } = turn;
        let mut search =
            |scope, limit| self.analyse(&position, goal, scope, limit, &Budget::default());
        let top = search(Scope::Best, limit);
        let mut best = Line::from(&top.moves[0]);
        let mut exact = top.exact;
        let mut played = best.clone();
        if best.square != square {
            let same_depth = Limit::depth(top.depth).and_nodes(limit.nodes.saturating_mul(2));
            let own = search(Scope::Only(square), if exact { Limit::EXACT } else { same_depth });
            played = Line::from(&own.moves[0]);
            exact &= own.exact;
        }
        if played.discs >= best.discs {
            best = played.clone();
        }
        let mut review =
            MoveReview::new(number, position.turn(), position.empties().len(), played, best);
        review.exact = exact;
        review.chosen = position.legal_moves().len() > 1;
        review
    }

    fn explain(&mut self, turn: Turn, review: &mut MoveReview) {
        if review.is_mistake() {
            self.play_on(turn, &mut review.played);
            self.play_on(turn, &mut review.best);
            let causes = causes::find_all(&turn.position, turn.goal, &review.played, &review.best);
            review.cause = causes.into_iter().next();
        }
    }

    fn play_on(&mut self, turn: Turn, line: &mut Line) {
        let mut game = Game::from_position(turn.position, turn.goal);
        let mut next: Vec<Square> = line.plies().filter_map(Ply::square).collect();
        while next.drain(..).all(|square| game.play(square).is_ok())
            && game.plies().len() < MISTAKE_PLIES
            && game.turn().is_some()
        {
            let limit = Limit::depth(PLAYING_ON_DEPTH);
            let found =
                self.analyse(game.position(), turn.goal, Scope::Best, limit, &Budget::default());
            next.push(found.moves[0].square);
        }
        line.after = game.plies()[1..].to_vec();
    }
}

fn turns(game: &Game) -> Vec<Turn> {
    let placed = game.plies().iter().enumerate().filter_map(|(at, ply)| Some((at, ply.square()?)));
    let turn = |(number, (at, square))| Turn {
        number,
        position: game.position_after(at),
        goal: game.variant().goal,
        square,
    };
    (1..).zip(placed).map(turn).collect()
}

/// Estimates are kept to a tenth of a disc, so that a loss is the difference of the values shown.
impl From<&MoveValue> for Line {
    fn from(value: &MoveValue) -> Self {
        // Adding zero turns -0.0 into 0.0.
        let discs = (value.discs * 10.0).round() / 10.0 + 0.0;
        Self { square: value.square, discs, after: value.line.iter().skip(1).copied().collect() }
    }
}
