//! Help against the computer: a hint, and a warning before a serious mistake.

use leptos::prelude::*;
use crate::board::Mark;
use crate::browser::{sound::Sound, storage::Slot};
use crate::engine::Appraiser;
use crate::engine::jobs::{Appraisal, Spot};
use crate::ui::{announce, toast};
use outflank_shared::Square;

use super::table::Table;

static WARNS: Slot<bool> = Slot::new("coach-warns", 1);

/// An estimated loss of this many discs is serious...
const SERIOUS_LOSS: i32 = 8;
/// ...unless the game is decided by this many either way.
const DECIDED: i32 = 20;

#[derive(Clone, Copy)]
pub struct Coach {
    table: Table,
    pub warns: RwSignal<bool>,
    /// The position for which a hint was asked.
    asked_in: RwSignal<Option<Spot>>,
    position: Memo<Option<Spot>>,
    pub hint: Memo<Option<Square>>,
    /// What is wrong with the held move.
    pub warning: Memo<Option<String>>,
}

impl Coach {
    pub fn sit_at(table: Table) -> Self {
        let (warns, asked_in) = (WARNS.signal(), RwSignal::new(None));
        let position = Memo::new(move |_| {
            let game = table.made.read();
            let is_yours = table.held.get().is_some() || table.is_a_persons_turn();
            table
                .you
                .get()
                .filter(|_| is_yours)
                .map(|_| Spot::new(game.position(), game.variant().goal))
        });
        let is_asked = move || asked_in.get().is_some() && asked_in.get() == position.get();
        let appraiser =
            Appraiser::new(move || position.get().filter(|_| warns.get() || is_asked()));
        let hint = Memo::new(move |_| {
            let answer = appraiser.get().filter(|_| is_asked() && table.held.get().is_none())?;
            Some(answer.ok()?.best()?.0)
        });
        let warning = Memo::new(move |_| fault(&appraiser.get()?.ok()?, table.held.get()?));
        let coach = Self { table, warns, asked_in, position, hint, warning };

        Effect::new(move || match (table.held.get(), appraiser.get(), warning.get()) {
            (Some(_), _, _) if !warns.get() => coach.play_on(),
            (Some(_), _, Some(warning)) => {
                Sound::Notice.play();
                announce(&format!("Are you sure? {warning} Take it back, or play on."));
            }
            // Nothing is wrong, or the engine has failed, which must not hold the game up.
            (Some(_), Some(_), None) => coach.play_on(),
            (None, Some(Err(why)), _) if is_asked() => {
                asked_in.set(None);
                appraiser.retry();
                toast(why);
            }
            _ => {}
        });
        Effect::new(move || {
            if let Some(square) = hint.get() {
                announce(&format!("The coach suggests {square}."));
                table.change(|session| session.assisted = true);
            }
        });
        // A hint is for one turn, even if its position comes round again.
        Effect::new(move || {
            position.track();
            asked_in.set(None);
        });
        coach
    }

    pub fn may_hint(self) -> bool {
        self.table.is_a_persons_turn() && self.asked_in.get().is_none()
    }

    pub fn ask_for_hint(self) {
        self.asked_in.set(self.position.get_untracked());
    }

    pub fn marks(self) -> Vec<Mark> {
        match (self.table.held.get(), self.warning.get(), self.hint.get()) {
            (Some(held), Some(_), _) => vec![Mark::new(held, "bad", "the coach warns against it")],
            (_, _, Some(hint)) => vec![Mark::new(hint, "good", "the coach suggests it")],
            _ => Vec::new(),
        }
    }

    /// A person's move. With warnings on it shows at once, and is held until it has been checked.
    pub fn consider(self, square: Square) {
        if self.warns.get_untracked() && self.table.you.get_untracked().is_some() {
            // Hearing no warning is help too.
            self.table.change(|session| session.assisted = true);
            self.table.held.set(Some(square));
        } else {
            self.table.change(|session| session.play(square));
        }
    }

    pub fn play_on(self) {
        if let Some(square) = self.table.held.get_untracked() {
            self.table.change(|session| session.play(square));
        }
    }
}

/// Why a move is a serious mistake, if it is one. It does not give the better move away.
fn fault(appraisal: &Appraisal, square: Square) -> Option<String> {
    let (best, margin) = (appraisal.best()?.1, appraisal.margin(square)?);
    if appraisal.exact {
        let outcome = |margin: i32| ["loss", "draw", "win"][(margin.signum() + 1) as usize];
        let (from, to) = (outcome(best), outcome(margin));
        return (from != to)
            .then(|| format!("With best play, {square} turns a {from} into a {to}."));
    }
    let is_serious = best - margin >= SERIOUS_LOSS && margin < DECIDED && best > -DECIDED;
    is_serious
        .then(|| format!("The coach thinks that {square} costs about {} discs.", best - margin))
}
