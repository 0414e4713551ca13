use outflank_engine::{Engine, Stage};
use outflank_shared::review::MoveReview;
use outflank_shared::{Game, Position, Variant};
use outflank_worker::{ReviewGame, ReviewMove, Reviewed, Spot};

use super::{Outcome, Work};

impl Work for ReviewGame {
    fn searched(&self) -> Option<&Spot> {
        Some(&self.first)
    }

    fn work(self, engine: &mut Engine, reply: &mut dyn FnMut(Reviewed)) -> Outcome {
        let first = self.first.position()?;
        let goal = self.first.goal;
        let start = self.start;
        let mut game = if first == Position::start(first.size(), start) {
            Game::new(Variant { size: first.size(), goal, start })
        } else {
            Game::from_position(first, goal)
        };
        self.moves.into_iter().try_for_each(|square| game.play(square).map(drop))?;
        engine.review(&game, &mut |stage, review| {
            reply(match stage {
                Stage::Sketch => Reviewed::Sketch(review.clone()),
                Stage::Final => Reviewed::Final(review.clone()),
            });
        });
        Ok(())
    }
}

impl Work for ReviewMove {
    fn searched(&self) -> Option<&Spot> {
        Some(&self.spot)
    }

    fn work(self, engine: &mut Engine, reply: &mut dyn FnMut(MoveReview)) -> Outcome {
        let review = engine.review_move(&self.spot.position()?, self.spot.goal, self.square);
        reply(review.ok_or("the move is illegal")?);
        Ok(())
    }
}
