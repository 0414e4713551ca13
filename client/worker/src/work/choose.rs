use outflank_engine::{Budget, Engine, balanced_opening};
use outflank_shared::Square;
use outflank_worker::{BalancedOpening, Choose};

use super::{Outcome, Work};

impl Work for Choose {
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
