use outflank_engine::{Analysis, Budget, Engine, Limit, Scope, stable_discs};
use outflank_shared::review::{Line, Value};
use outflank_shared::{Color, Square};
use outflank_worker::{Evaluate, Evaluation, Spot, StableDiscs};

use super::{Outcome, Work};

impl Work for Evaluate {
    fn searched(&self) -> Option<&Spot> {
        Some(&self.spot)
    }

    fn work(self, engine: &mut Engine, reply: &mut dyn FnMut(Evaluation)) -> Outcome {
        let position = self.spot.position()?;
        let goal = self.spot.goal;
        let scope = if self.every_move { Scope::All } else { Scope::Best };
        let limit = Limit::nodes(u64::from(self.million_nodes) * 1_000_000);
        let mut report = |found: &Analysis| {
            let value = Value { discs: found.discs, exact: found.exact }.for_black(position.turn());
            let lines = found.moves.iter().map(Line::from).collect();
            reply(Evaluation { value, lines, depth: found.depth });
        };
        engine.analyse_live(&position, goal, scope, limit, &Budget::default(), &mut report);
        Ok(())
    }
}

impl Work for StableDiscs {
    fn work(self, _: &mut Engine, reply: &mut dyn FnMut(Vec<Square>)) -> Outcome {
        let position = self.spot.position()?;
        reply(Color::ALL.into_iter().flat_map(|it| stable_discs(&position, it).iter()).collect());
        Ok(())
    }
}
