//! Help against the computer: a hint, and a warning before a serious mistake.

use outflank_shared::Square;

use super::DeviceModel;
use crate::engine::jobs::{Appraisal, Appraise};
use crate::text::device as text;

/// An estimated loss of this many discs is serious...
const SERIOUS_LOSS: i32 = 8;
/// ...unless the game is decided by this many either way.
const DECIDED: i32 = 20;

/// What the coach knows of the present position. It starts afresh with each move.
#[derive(Default)]
pub(super) struct Coach {
    /// A move that is on the board, but is not made until the coach has checked it.
    pub(super) held: Option<Square>,
    is_hint_wanted: bool,
    appraisal: Option<Appraisal>,
    has_failed: bool,
}

impl DeviceModel {
    pub const fn held(&self) -> Option<Square> {
        self.coach.held
    }

    pub fn set_warns(&mut self, warns: bool) {
        self.warns = warns;
        self.advise();
    }

    /// A person's move. With warnings on it shows at once, and is held until it has been checked.
    pub fn play(&mut self, square: Square) {
        if !self.is_a_persons_turn() {
            return;
        }
        if self.warns && self.you().is_some() {
            // Hearing no warning is help too.
            self.session.assisted = true;
            self.coach.held = Some(square);
            self.advise();
        } else {
            self.make_move(square);
        }
    }

    /// Takes back the held move, and never one that was made.
    pub const fn take_back(&mut self) {
        self.coach.held = None;
    }

    /// Makes the held move.
    pub fn play_on(&mut self) {
        if let Some(square) = self.coach.held {
            self.make_move(square);
        }
    }

    pub fn may_ask_for_hint(&self) -> bool {
        self.you().is_some() && self.is_a_persons_turn() && !self.coach.is_hint_wanted
    }

    pub fn ask_for_hint(&mut self) {
        if self.may_ask_for_hint() {
            self.coach.is_hint_wanted = true;
            self.coach.has_failed = false;
            self.advise();
        }
    }

    pub fn hint(&self) -> Option<Square> {
        let is_shown = self.coach.is_hint_wanted && self.coach.held.is_none();
        let (square, _) = self.coach.appraisal.as_ref().filter(|_| is_shown)?.best()?;
        Some(square)
    }

    /// What is wrong with the held move.
    pub fn warning(&self) -> Option<String> {
        fault(self.coach.appraisal.as_ref()?, self.coach.held?)
    }

    /// The search that the coach waits for. With warnings on it starts as the turn does.
    pub fn wanted_appraisal(&self) -> Option<Appraise> {
        let is_your_turn = self.you().is_some() && self.side_to_move() == self.you();
        let is_needed = self.warns || self.coach.is_hint_wanted;
        let is_answered = self.coach.appraisal.is_some() || self.coach.has_failed;
        (is_your_turn && is_needed && !is_answered).then(|| Appraise(self.spot()))
    }

    /// Takes in the engine's answer. Returns why it failed, if somebody was waiting for a hint.
    pub fn appraised(
        &mut self,
        job: &Appraise,
        answer: Result<Appraisal, &'static str>,
    ) -> Option<&'static str> {
        if self.wanted_appraisal().as_ref() != Some(job) {
            return None;
        }
        let mut complaint = None;
        match answer {
            Ok(appraisal) => self.coach.appraisal = Some(appraisal),
            Err(why) => {
                self.coach.has_failed = true;
                complaint = std::mem::take(&mut self.coach.is_hint_wanted).then_some(why);
            }
        }
        self.advise();
        complaint
    }

    /// Notes a hint as help, and lets the held move go once there is no reason to hold it. An
    /// engine that has failed must not hold the game up.
    fn advise(&mut self) {
        if self.hint().is_some() {
            self.session.assisted = true;
        }
        let is_approved = self.coach.appraisal.is_some() && self.warning().is_none();
        if is_approved || self.coach.has_failed || !self.warns {
            self.play_on();
        }
    }
}

/// Why a move is a serious mistake, if it is one. It does not give the better move away.
fn fault(appraisal: &Appraisal, square: Square) -> Option<String> {
    let (_, best) = appraisal.best()?;
    let margin = appraisal.margin(square)?;
    if appraisal.exact {
        return match (best, margin) {
            (1.., 0) => Some(text::win_to_draw(square)),
            (1.., ..0) => Some(text::win_to_loss(square)),
            (0, ..0) => Some(text::draw_to_loss(square)),
            _ => None,
        };
    }
    let is_serious = best - margin >= SERIOUS_LOSS && margin < DECIDED && best > -DECIDED;
    is_serious.then(|| text::costs(square, best - margin))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The best move is d3, and the move in question is f5.
    fn estimate(best: i32, margin: i32) -> Appraisal {
        let moves = vec![("d3".parse().unwrap(), best), ("f5".parse().unwrap(), margin)];
        Appraisal { moves, exact: false }
    }

    fn fault_in(appraisal: &Appraisal) -> Option<String> {
        fault(appraisal, "f5".parse().unwrap())
    }

    #[test]
    fn with_exact_values_only_a_worse_outcome_is_serious() {
        let told = |best, margin| fault_in(&Appraisal { exact: true, ..estimate(best, margin) });
        assert_eq!(told(2, 0).unwrap(), "With best play, f5 turns a win into a draw.");
        assert_eq!(told(2, -2).unwrap(), "With best play, f5 turns a win into a loss.");
        assert_eq!(told(0, -2).unwrap(), "With best play, f5 turns a draw into a loss.");
        assert_eq!(told(30, 2), None);
        assert_eq!(told(-2, -30), None);
    }

    #[test]
    fn an_estimated_loss_is_serious_from_eight_discs_unless_the_game_is_decided() {
        let told = |best, margin| fault_in(&estimate(best, margin));
        assert_eq!(told(4, -4).unwrap(), "The coach thinks that f5 costs about 8 discs.");
        assert_eq!(told(4, -3), None);
        assert_eq!(told(40, 20), None);
        assert_eq!(told(-20, -40), None);
    }
}
