//! Another try at a mistake.

use outflank_shared::Square;
use outflank_shared::review::MoveReview;

use crate::board::Mark;
use crate::game::words;
use crate::text::review as text;

/// The engine's review of a move, or a sentence that says why there is none.
type Answer = Result<MoveReview, &'static str>;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    mistake: MoveReview,
    /// The latest guess.
    tried: Option<Square>,
    answer: Option<Answer>,
    /// The guesses that were judged and were not good enough.
    wrong: Vec<Square>,
}

impl Attempt {
    pub fn new(mistake: MoveReview) -> Self {
        Self { mistake, tried: None, answer: None, wrong: Vec::new() }
    }

    pub fn number(&self) -> usize {
        self.mistake.number
    }

    /// Takes one guess after another, until one is good.
    pub fn guess(&mut self, square: Square) {
        if self.is_solved() {
            return;
        }
        self.tried = Some(square);
        self.answer = None;
        if let Some(known) = already_known(&self.mistake, square) {
            self.hear(square, Ok(known));
        }
    }

    /// The move that the engine has to be asked about.
    pub fn question(&self) -> Option<Square> {
        self.tried.filter(|_| self.answer.is_none())
    }

    /// An answer about any move but the latest guess comes too late.
    pub fn hear(&mut self, square: Square, answer: Answer) {
        if self.question() == Some(square) {
            self.answer = Some(answer);
            if self.is_wrong() && !self.wrong.contains(&square) {
                self.wrong.push(square);
            }
        }
    }

    pub fn is_solved(&self) -> bool {
        let Some(Ok(tried)) = &self.answer else { return false };
        tried.mends(self.mistake.loss().discs)
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.answer, Some(Ok(_))) && !self.is_solved()
    }

    /// The guess that was good enough. Only that one is played on the board.
    pub fn solution(&self) -> Option<Square> {
        self.tried.filter(|_| self.is_solved())
    }

    /// The move from the game, and the guesses so far.
    pub fn marks(&self) -> Vec<Mark> {
        if self.is_solved() {
            return Vec::new();
        }
        let mut marks = vec![Mark::new(self.mistake.played.square, "bad", text::mark_played())];
        let crossed_out = |&square: &Square| Mark::new(square, "crossed", text::mark_tried());
        marks.extend(self.wrong.iter().map(crossed_out));
        marks
            .extend(self.question().map(|square| Mark::new(square, "tint", text::mark_checking())));
        marks
    }

    /// A headline, and a sentence under it.
    pub fn message(&self) -> (String, String) {
        let color = words::color(self.mistake.color);
        let played = self.mistake.played.square;
        match (self.tried, &self.answer) {
            (None, _) => (text::find_better(color), text::played_here(color, played)),
            (Some(square), None) => (text::checking(square), String::new()),
            (Some(square), Some(Err(why))) => (text::not_checked(square), (*why).to_owned()),
            (_, Some(Ok(tried))) => self.feedback(tried),
        }
    }

    fn feedback(&self, tried: &MoveReview) -> (String, String) {
        let square = tried.played.square;
        let loss = tried.loss();
        if loss.discs == 0.0 {
            return (text::found_best(square), tried.after().standing());
        }
        if self.is_solved() {
            return (text::found_good(square), text::close_to_best(loss));
        }
        if square == self.mistake.played.square {
            return (text::not_that(loss, square), text::same_move().to_owned());
        }
        let reason = tried.cause.as_ref().map(|cause| cause.sentence(tried.color, square, None));
        (text::not_that(loss, square), reason.unwrap_or_else(|| text::try_another().to_owned()))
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

    fn guessed(name: &str) -> Attempt {
        let mut attempt = Attempt::new(blunder());
        attempt.guess(square(name));
        attempt
    }

    /// The engine finds that b1 loses so many discs.
    fn b1_loses(loss: f32, cause: Option<Cause>) -> Answer {
        let mut answer = blunder();
        answer.played = line(&["b1"], answer.best.discs - loss);
        answer.cause = cause;
        Ok(answer)
    }

    fn judged(loss: f32, cause: Option<Cause>) -> Attempt {
        let mut attempt = guessed("b1");
        attempt.hear(square("b1"), b1_loses(loss, cause));
        attempt
    }

    fn told(attempt: &Attempt) -> String {
        let (headline, detail) = attempt.message();
        format!("{headline} | {detail}")
    }

    #[test]
    fn the_reviews_own_moves_are_judged_without_the_engine() {
        let fresh = Attempt::new(blunder());
        assert_eq!(told(&fresh), "Find a better move for Black | Black played b2 here.");

        let same = guessed("b2");
        let expected = "Not that: b2 loses 34 discs | That is the move from the game. Try another.";
        assert_eq!(told(&same), expected);

        let best = guessed("f2");
        assert_eq!(
            told(&best),
            "Yes! Nothing is better than f2 | Black wins by 22 with perfect play"
        );
        assert_eq!(best.solution(), Some(square("f2")));
        assert_eq!([fresh.question(), same.question(), best.question()], [None; 3]);
    }

    #[test]
    fn a_third_move_waits_for_the_engine_and_can_be_tried_again_after_its_failure() {
        let mut attempt = guessed("b1");
        assert_eq!(attempt.question(), Some(square("b1")));
        assert_eq!(attempt.message().0, "Checking b1…");
        attempt.hear(square("b1"), Err("No engine."));
        assert_eq!(told(&attempt), "b1 could not be checked | No engine.");
        assert!(!attempt.is_wrong());
        attempt.guess(square("b1"));
        assert_eq!(attempt.question(), Some(square("b1")));
    }

    #[test]
    fn wrong_guesses_stay_marked_and_nothing_follows_a_good_one() {
        let mut attempt = judged(8.0, None);
        attempt.guess(square("b2"));
        let crossed_out = |name| Mark::new(square(name), "crossed", "tried");
        assert_eq!(attempt.marks()[1..], [crossed_out("b1"), crossed_out("b2")]);
        attempt.guess(square("f2"));
        attempt.guess(square("b1"));
        assert_eq!(attempt.solution(), Some(square("f2")));
        assert_eq!(attempt.marks(), []);
    }

    #[test]
    fn a_late_answer_is_not_taken_for_the_next_guess() {
        let mut attempt = guessed("b1");
        attempt.guess(square("a1"));
        attempt.hear(square("b1"), b1_loses(0.0, None));
        assert_eq!(attempt.question(), Some(square("a1")));
    }

    #[test]
    fn a_small_loss_is_accepted_and_a_lesser_mistake_is_not() {
        assert_eq!(told(&judged(1.0, None)), "Yes, b1 is good | It is within 1 disc of the best.");
        assert_eq!(told(&judged(8.0, None)), "Not that: b1 loses 8 discs | Try another move.");
    }

    #[test]
    fn a_move_must_save_half_of_the_loss() {
        let mut attempt = judged(4.0, None);
        assert!(attempt.is_solved());
        attempt.mistake.played.discs = attempt.mistake.best.discs - 6.0;
        assert!(!attempt.is_solved());
    }

    #[test]
    fn a_reason_never_names_the_best_move() {
        let detail = |cause| judged(8.0, Some(cause)).message().1;
        assert_eq!(
            detail(Cause::GaveUpCorner(square("a1"))),
            "b1 gives up a corner: White can now win a1."
        );
        assert_eq!(
            detail(Cause::MissedCorner(square("f2"))),
            "Black could have taken a corner, and the chance passes."
        );
    }
}
