use outflank_engine::{Budget, Engine, balanced_opening, book_moves};
use outflank_shared::Square;
use outflank_worker::{BalancedOpening, BookMoves, Choose, Prepare, Spot};

use super::{Outcome, Work};

impl Work for Choose {
    fn searched(&self) -> Option<&Spot> {
        Some(&self.spot)
    }

    fn work(self, engine: &mut Engine, reply: &mut dyn FnMut(Square)) -> Outcome {
        let position = self.spot.position()?;
        let goal = self.spot.goal;
        let square =
            engine.choose(&position, goal, self.level, self.seed.into(), &Budget::default());
        reply(square.ok_or("the side to move has no move")?);
        Ok(())
    }
}

impl Work for BalancedOpening {
    fn work(self, _: &mut Engine, reply: &mut dyn FnMut(Vec<Square>)) -> Outcome {
        reply(balanced_opening(self.seed.into()));
        Ok(())
    }
}

impl Work for Prepare {
    fn searched(&self) -> Option<&Spot> {
        Some(&self.0)
    }

    fn work(self, _: &mut Engine, _: &mut dyn FnMut(())) -> Outcome {
        Ok(())
    }
}

impl Work for BookMoves {
    fn work(self, _: &mut Engine, reply: &mut dyn FnMut(Vec<(Square, f32)>)) -> Outcome {
        let moves = book_moves(&self.0.position()?, self.0.goal);
        reply(moves.iter().map(|it| (it.square, it.discs)).collect());
        Ok(())
    }
}
