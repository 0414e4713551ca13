//! Another try at a mistake.

use outflank_shared::Square;
use outflank_shared::review::MoveReview;

use crate::game::words;
use crate::text::review as text;

/// The engine's review of a move, or a sentence that says why there is none.
type Answer = Result<MoveReview, &'static str>;

pub struct Attempt {
    mistake: MoveReview,
    tried: Option<Square>,
    answer: Option<Answer>,
}

impl Attempt {
    /// `tried` is `None` until a move has been made.
    pub fn new(mistake: MoveReview, tried: Option<Square>) -> Self {
        let answer = tried.and_then(|square| already_known(&mistake, square)).map(Ok);
        Self { mistake, tried, answer }
    }

    /// The move that the engine has to be asked about.
    pub fn question(&self) -> Option<Square> {
        self.tried.filter(|_| self.answer.is_none())
    }

    pub fn hear(&mut self, answer: Answer) {
        self.answer = Some(answer);
    }

    /// Whether the move is no mistake, and at most half as costly as the one that it replaces.
    pub fn is_solved(&self) -> bool {
        let Some(Ok(tried)) = &self.answer else { return false };
        !tried.is_mistake() && tried.loss().discs * 2.0 <= self.mistake.loss().discs
    }

    pub fn offers_another_try(&self) -> bool {
        self.tried.is_some() && !self.is_solved()
    }

    pub fn message(&self) -> String {
        match (self.tried, &self.answer) {
            (None, _) => {
                text::find_better(words::color(self.mistake.color), self.mistake.played.square)
            }
            (Some(square), None) => text::checking(square),
            (_, Some(Err(why))) => (*why).to_owned(),
            (_, Some(Ok(tried))) => self.feedback(tried),
        }
    }

    fn feedback(&self, tried: &MoveReview) -> String {
        let square = tried.played.square;
        let loss = tried.loss();
        if loss.discs == 0.0 {
            return text::found_best(square);
        }
        if self.is_solved() {
            return text::found_good(loss, square);
        }
        if square == self.mistake.played.square {
            return text::same_move(loss, square);
        }
        // A reason that names the best move would give the answer away.
        let best = self.mistake.best.square.to_string();
        match tried.reason().filter(|reason| !reason.contains(&best)) {
            Some(reason) => text::not_that_because(loss, reason),
            None => text::not_that(loss, square),
        }
    }
}

/// The review's own two moves are not searched again, which might give another estimate.
fn already_known(mistake: &MoveReview, square: Square) -> Option<MoveReview> {
    let mut known = mistake.clone();
    if square == mistake.best.square {
        known.played = mistake.best.clone();
        known.cause = None;
    }
    (square == known.played.square).then_some(known)
}

#[cfg(test)]
mod tests {
    use outflank_shared::review::Cause;

    use super::*;
    use crate::pages::study::samples::{blunder, line, square};

    /// b1 in place of the blunder, which the engine finds to lose so many discs.
    fn judged(loss: f32, cause: Option<Cause>) -> Attempt {
        let mut attempt = Attempt::new(blunder(), Some(square("b1")));
        let mut answer = blunder();
        answer.played = line(&["b1"], answer.best.discs - loss);
        answer.cause = cause;
        attempt.hear(Ok(answer));
        attempt
    }

    #[test]
    fn the_reviews_own_moves_are_judged_without_the_engine() {
        let fresh = Attempt::new(blunder(), None);
        assert_eq!(fresh.message(), "Black played b2 here. Find a better move on the board.");
        assert!(!fresh.offers_another_try());

        let same = Attempt::new(blunder(), Some(square("b2")));
        assert_eq!(same.message(), "b2 is the move from the game, which loses 34 discs.");
        assert!(same.offers_another_try());

        let best = Attempt::new(blunder(), Some(square("f2")));
        assert_eq!(best.message(), "Yes! Nothing is better than f2.");
        assert!(best.is_solved() && !best.offers_another_try());
        assert_eq!([fresh.question(), same.question(), best.question()], [None; 3]);
    }

    #[test]
    fn a_third_move_waits_for_the_engine_and_can_follow_its_failure() {
        let mut attempt = Attempt::new(blunder(), Some(square("b1")));
        assert_eq!(attempt.question(), Some(square("b1")));
        assert_eq!(attempt.message(), "Checking b1…");
        attempt.hear(Err("No engine."));
        assert_eq!(attempt.message(), "No engine.");
        assert!(attempt.offers_another_try());
    }

    #[test]
    fn a_small_loss_is_accepted_and_a_lesser_mistake_is_not() {
        assert_eq!(judged(1.0, None).message(), "Good: b1 is within 1 disc of the best.");
        assert_eq!(judged(8.0, None).message(), "Not that: b1 loses 8 discs.");
    }

    #[test]
    fn a_move_must_save_half_of_the_loss() {
        let mut attempt = judged(4.0, None);
        assert!(attempt.is_solved());
        attempt.mistake.played.discs = attempt.mistake.best.discs - 6.0;
        assert!(!attempt.is_solved());
    }

    #[test]
    fn a_reason_is_given_unless_it_names_the_best_move() {
        let told = |corner| judged(8.0, Some(Cause::GaveUpCorner(square(corner)))).message();
        let reason = "b1 gives up a corner: White can now win a1.";
        assert_eq!(told("a1"), format!("Not that: it loses 8 discs. {reason}"));
        assert_eq!(told("f2"), "Not that: b1 loses 8 discs.");
    }
}
