//! The engine's part in a game: its moves, and the opening of a balanced start.

use std::time::Duration;

use leptos::{ev, prelude::*};

use super::{model::DeviceModel, state::Device};
use crate::browser::scope::{self, Tasks, Timer};
use crate::browser::time;
use crate::page::build;
use crate::{engine, ui::announce};

/// The computer answers no sooner, so that the last move's discs have finished turning.
const PAUSE: Duration = Duration::from_millis(500);
/// The engine loads once the board is up, while there is still a connection.
const WARM_UP_AFTER: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Computer {
    /// Why the engine has not answered.
    pub trouble: RwSignal<Option<&'static str>>,
    retry: Trigger,
    tasks: Tasks,
}

impl Computer {
    pub fn new(device: Device) -> Self {
        let computer =
            Self { trouble: RwSignal::new(None), retry: Trigger::new(), tasks: Tasks::new() };
        let played = device.memo(|model| model.you().map(|_| model.session().variant));
        scope::effect(move || {
            if let Some(variant) = played.get() {
                let spot = engine::jobs::Spot::new(
                    &outflank_shared::Position::start(variant.size, variant.start),
                    variant.goal,
                );
                let task = StoredValue::new(None);
                scope::after(WARM_UP_AFTER, move || task.set_value(Some(engine::warm_up(spot))));
            }
        });
        computer.make_moves(device);
        computer.draw_openings(device);
        scope::listen(ev::online, move |_| {
            if computer.trouble.get_untracked().is_some() {
                computer.retry.notify();
            }
        });
        computer
    }

    /// An upgraded server no longer has this build's engine, so then its own build is loaded. The
    /// game is stored, and goes on there.
    pub fn try_again(self) {
        self.retry.notify();
        self.tasks.spawn(async {
            if build::check().await {
                build::reload();
            }
        });
    }

    fn make_moves(self, device: Device) {
        let wanted = device.memo(DeviceModel::wanted_move);
        scope::effect(move || {
            self.begin_attempt();
            let Some(job) = wanted.get() else { return };
            let pause = Timer::new();
            let asked_at = time::now();
            let task = engine::ask(&job.clone(), move |answer| match answer {
                Ok(square) => {
                    let taken = Duration::from_millis((time::now() - asked_at) as u64);
                    let play = move || device.change(|model| model.move_chosen(&job, square));
                    pause.start(PAUSE.saturating_sub(taken), play);
                }
                Err(why) => self.fail(why),
            });
            task.until_cleanup();
        });
    }

    fn draw_openings(self, device: Device) {
        let wanted = device.memo(DeviceModel::wanted_opening);
        scope::effect(move || {
            self.begin_attempt();
            let Some(job) = wanted.get() else { return };
            let task = engine::ask(&job.clone(), move |answer| match answer {
                Ok(opening) => device.change(|model| model.opening_drawn(&job, opening)),
                Err(why) => self.fail(why),
            });
            task.until_cleanup();
        });
    }

    /// Clears the last failure, and has the calling effect run again on a retry.
    fn begin_attempt(self) {
        scope::rerun_on(&self.retry);
        self.trouble.set(None);
    }

    fn fail(self, why: &'static str) {
        announce(why);
        self.trouble.set(Some(why));
    }
}
