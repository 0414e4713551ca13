use leptos::prelude::*;
use outflank_shared::{Game, Position, Square};

use super::narration::describe_ply;
use crate::browser::{
    keys::{self, Step},
    scope,
};
use crate::{text, ui::announce};

/// Which position of a game is on the board. At the end it follows the game as it grows.
#[derive(Clone, Copy)]
pub struct Stepper {
    pub game: Signal<Game>,
    /// `None` follows the game.
    held_at: RwSignal<Option<usize>>,
}

impl Stepper {
    pub fn new(game: impl Into<Signal<Game>>) -> Self {
        let stepper = Self { game: game.into(), held_at: RwSignal::new(None) };
        // An undo or a new game can remove the held position; it must not come back later.
        scope::effect(move || {
            if stepper.is_at_end() && stepper.held_at.get_untracked().is_some() {
                stepper.held_at.set(None);
            }
        });
        stepper
    }

    /// How many plies are shown, passes included. Tracked, like the other readers.
    pub fn shown(self) -> usize {
        self.held_at.get().unwrap_or(usize::MAX).min(self.total())
    }

    pub fn total(self) -> usize {
        self.game.with(|game| game.plies().len())
    }

    pub fn is_at_end(self) -> bool {
        self.shown() == self.total()
    }

    pub fn position(self) -> Signal<Position> {
        let at = move |game: &Game| {
            if self.is_at_end() { *game.position() } else { game.position_after(self.shown()) }
        };
        Memo::new(move |_| self.game.with(at)).into()
    }

    pub fn last_move(self) -> Signal<Option<Square>> {
        Signal::derive(move || {
            self.game
                .with(|game| game.plies()[..self.shown()].iter().rev().find_map(|ply| ply.square()))
        })
    }

    /// Shows the position after this many plies.
    pub fn go_to(self, plies: usize) {
        untrack(|| {
            let before = self.shown();
            self.held_at.set((plies < self.total()).then_some(plies));
            match self.shown() {
                shown if shown == before => {}
                0 => announce(text::game::starting_position()),
                shown => announce(&self.game.with(|game| describe_ply(game, shown - 1))),
            }
        });
    }

    pub fn go_to_end(self) {
        self.go_to(usize::MAX);
    }

    pub fn step(self, plies: isize) {
        self.go_to(untrack(|| self.shown()).saturating_add_signed(plies));
    }

    /// Makes ← → Home End step, wherever those keys have no other job.
    pub fn bind_keys(self) {
        keys::bind_steps(move |step| match step {
            Step::Back => self.step(-1),
            Step::Forward => self.step(1),
            Step::Start => self.go_to(0),
            Step::End => self.go_to_end(),
        });
    }
}
