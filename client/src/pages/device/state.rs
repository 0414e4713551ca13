//! The model as a signal, kept in step with storage and so with other tabs.

use leptos::prelude::*;

use super::model::{DeviceModel, Scores, Session, Setup, Stamp};
use crate::browser::storage::{Slot, Stored};
use crate::browser::{keeping, scope, time};
use crate::text::device as text;
use crate::ui::announce;
use crate::{engine, outbox, owners};

static GAME: Slot<Session> = Slot::new("device-game", 1);
static SCORES: Slot<Scores> = Slot::new("device-scores", 1);
static SETUP: Slot<Setup> = Slot::new("device-setup", 1);
static WARNS: Slot<bool> = Slot::new("coach-warns", 1);

#[derive(Clone, Copy)]
pub struct Device {
    model: RwSignal<DeviceModel>,
    pub scores: Stored<Scores>,
    /// The choices with which the last game was started.
    pub setup: Stored<Setup>,
    pub warns: Stored<bool>,
}

impl Device {
    /// Goes on with the stored game, or starts one.
    pub fn open() -> Self {
        let model = RwSignal::new(DeviceModel::new(stored().unwrap_or_else(new_game)));
        let device =
            Self { model, scores: SCORES.signal(), setup: SETUP.signal(), warns: WARNS.signal() };
        GAME.follow(move || _ = device.catch_up());
        scope::effect(move || {
            let warns = device.warns.get();
            device.change(|model| model.set_warns(warns));
        });
        device
    }

    /// Reads the model, tracked.
    pub fn with<T>(self, read: impl FnOnce(&DeviceModel) -> T) -> T {
        read(&self.model.read())
    }

    /// One fact about the model, which wakes its readers only when it changes.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: fn(&DeviceModel) -> T,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(read))
    }

    /// Whether storage has refused the game. Play goes on either way. Tracked.
    pub fn is_unstored(self) -> bool {
        _ = self.model.read();
        GAME.is_unstored()
    }

    pub fn bring_back(self) {
        self.act(|model| {
            model.bring_back();
            announce(text::brought_back());
        });
    }

    /// Does what a person asked of the position that they saw, unless another tab has moved on.
    pub fn act(self, action: impl FnOnce(&mut DeviceModel)) {
        if !self.catch_up() {
            self.change(action);
        }
    }

    /// Changes the game as it is stored now, and stores it. A game that ends is counted and sent.
    pub fn change<T>(self, edit: impl FnOnce(&mut DeviceModel) -> T) -> T {
        self.catch_up();
        let mut model = self.model.write();
        let before = model.session().clone();
        let returned = edit(&mut model);
        if let Some(finished) = model.take_finished(time::now() as u64) {
            self.scores.change(|scores| scores.count(&finished));
            outbox::add(finished.upload);
            model.set_owner(owners::stamp());
            keeping::ask_now_and_then();
        }
        if *model.session() != before {
            GAME.keep(model.session());
        }
        returned
    }

    /// Returns whether another tab had moved on.
    fn catch_up(self) -> bool {
        let mut model = self.model.write();
        // Only a blank game is not stored. Any other has been erased, and must not be written back.
        let present = stored().or_else(|| (!model.session().is_blank()).then(new_game));
        present.is_some_and(|session| model.catch_up(session))
    }
}

/// The stamp for a game that starts now.
pub fn stamp() -> Stamp {
    Stamp { started_at: time::now() as u64, seed: engine::seed() }
}

/// Another person's result is neither shown nor open to Undo.
fn stored() -> Option<Session> {
    let owners = untrack(owners::now);
    let is_own = |game: &Session| game.owner.as_ref().is_none_or(|owner| owners.is_own(owner));
    let mut session = GAME.load().filter(|game| game.is_sound() && is_own(game))?;
    session.set_aside.take_if(|game| !is_own(game));
    Some(session)
}

fn new_game() -> Session {
    SETUP.load().unwrap_or_default().start(stamp())
}
