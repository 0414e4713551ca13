//! The moves of the position that is searched, and their values from one iteration to the next.

use std::cmp::Reverse;

use outflank_shared::{Ply, Position, Square};

use super::{INFINITY, Iteration, Search};
use crate::eval::DISC;

#[derive(Clone, Copy)]
pub(crate) struct RootMove {
    pub square: Square,
    pub after: Position,
    /// For the mover. Only the wanted moves have values: the rest have upper bounds.
    pub value: i32,
    /// Added to the value when moves are compared. It holds a level's preferences and its
    /// misjudgement.
    pub bonus: i32,
}

impl RootMove {
    fn value_with_bonus(&self) -> i32 {
        self.value + self.bonus
    }
}

#[derive(Clone)]
pub(crate) struct Root {
    /// Best first.
    pub moves: Vec<RootMove>,
    pub empties: u32,
    /// How many of the best moves need a value.
    pub wanted: usize,
}

impl Root {
    pub fn new(position: &Position, wanted: usize) -> Self {
        let play = |square| {
            let mut after = *position;
            after.play(square).ok().map(|_| RootMove { square, after, value: 0, bonus: 0 })
        };
        let moves = position.legal_moves().iter().filter_map(play).collect();
        Self { moves, empties: position.empties().len(), wanted }
    }

    /// Values the moves again. If the search halts the result is `None`, and the first move is
    /// still the best that is known.
    pub fn search(&mut self, search: &mut dyn Search, iteration: Iteration) -> Option<()> {
        for at in 0..self.moves.len() {
            let RootMove { after, value: guess, bonus, .. } = self.moves[at];
            if at < self.wanted {
                self.moves[at].value =
                    self.aspiration_search(search, &after, iteration, guess, -INFINITY)?;
                self.moves[..=at].sort_by_key(|found| Reverse(found.value_with_bonus()));
                continue;
            }
            let last = self.wanted - 1;
            let to_beat =
                (self.moves[last].value_with_bonus() - bonus).clamp(1 - INFINITY, INFINITY - 2);
            let bound = -search.value(&after, iteration.after_move(), -to_beat - 1, -to_beat)?;
            self.moves[at].value = bound;
            if bound > to_beat {
                self.moves[last..=at].rotate_right(1);
                self.moves[last].value =
                    self.aspiration_search(search, &after, iteration, bound, to_beat)?;
                self.moves[..=at].sort_by_key(|found| Reverse(found.value_with_bonus()));
            }
        }
        if iteration.depth <= 2 {
            // Only these shallow values are worth sorting by. In deeper iterations most moves get
            // just an upper bound.
            self.moves.sort_by_key(|found| Reverse(found.value_with_bonus()));
        }
        Some(())
    }

    /// A move's value, by windows that start narrow around `guess`. No window goes below `floor`.
    fn aspiration_search(
        &self,
        search: &mut dyn Search,
        after: &Position,
        iteration: Iteration,
        guess: i32,
        floor: i32,
    ) -> Option<i32> {
        let (guess, mut width) = match iteration.depth {
            0..=2 => (0, INFINITY),
            depth if depth >= self.empties => {
                ((guess + search.score_step() / 2) & -search.score_step(), DISC)
            }
            _ => (guess, 3 * DISC / 2),
        };
        let mut alpha = guess - width;
        let mut beta = guess + width;
        loop {
            alpha = alpha.max(floor);
            beta = beta.clamp(alpha + 1, INFINITY);
            let value = -search.value(after, iteration.after_move(), -beta, -alpha)?;
            if value >= beta {
                alpha = alpha.max(value - width);
                beta = value + width;
            } else if value <= alpha && alpha > floor {
                alpha = value - width;
                beta = beta.min(value + width);
            } else {
                return Some(value);
            }
            // An exact iteration's bounds are true, so its window can stay narrow as it moves.
            if !iteration.is_exact(self.empties) {
                width = (2 * width).min(INFINITY);
            }
        }
    }

    /// The play that a move's value expects, starting with that move. After an exact iteration
    /// every move of it is proved best, and it runs to the end of the game.
    pub fn line(
        &self,
        search: &mut dyn Search,
        first: &RootMove,
        iteration: Iteration,
    ) -> Vec<Ply> {
        let mut position = first.after;
        let mut value = -first.value;
        let mut line = vec![Ply::Place(first.square)];
        let mut left = iteration.after_move();
        while left.depth > 0 && !position.is_over() {
            if position.legal_moves().is_empty() {
                position = position.passed();
                line.push(Ply::Pass);
            } else {
                let mut replies = Self::new(&position, 1).moves;
                let remembered = search.remembered(&position);
                replies.sort_by_key(|reply| Some(reply.square) != remembered);
                left = left.after_move();
                let must_check = iteration.is_exact(self.empties) || left.depth == 0;
                let holds = |reply: &&RootMove| {
                    if must_check {
                        let answer = search.value(&reply.after, left, -value, 1 - value);
                        answer.is_some_and(|answer| answer <= -value)
                    } else {
                        Some(reply.square) == remembered
                    }
                };
                let Some(reply) = replies.iter().find(holds) else { break };
                position = reply.after;
                line.push(Ply::Place(reply.square));
            }
            value = -value;
        }
        line
    }
}
