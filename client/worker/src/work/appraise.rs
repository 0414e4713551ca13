use outflank_engine::{Budget, Engine, Limit, Scope};
use outflank_worker::{Appraisal, Appraise, Spot};

use super::{Outcome, Work};

/// A fraction of a second, so that the answer is there before the player has moved.
const LIMIT: Limit = Limit::nodes(600_000).exact_from(Appraise::EXACT_FROM);

impl Work for Appraise {
    fn searched(&self) -> Option<&Spot> {
        Some(&self.0)
    }

    fn work(self, engine: &mut Engine, reply: &mut dyn FnMut(Appraisal)) -> Outcome {
        let position = self.0.position()?;
        let goal = self.0.goal;
        // Forgetting earlier searches makes a hint the same each time that it is asked for.
        engine.forget();
        let analysis = engine.analyse(&position, goal, Scope::All, LIMIT, &Budget::default());
        let moves = analysis.moves.iter().map(|it| (it.square, it.discs.round() as i32)).collect();
        reply(Appraisal { moves, exact: analysis.exact });
        Ok(())
    }
}
