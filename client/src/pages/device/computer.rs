//! The engine's part in a game: its moves, and the opening of a balanced start.

use std::time::Duration;

use leptos::{ev, prelude::*, task::spawn_local};
use crate::browser::{http, time};
use crate::engine::jobs::{BalancedOpening, Choose, Spot};
use crate::{engine, ui::announce};

use super::table::Table;

/// The computer answers no sooner, so that the last move's discs have finished turning.
const PAUSE_MS: f64 = 500.0;
/// The engine loads once the board is up, while there is still a connection.
const WARM_UP_AFTER: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Computer {
    /// Why the engine has not answered.
    pub trouble: RwSignal<Option<&'static str>>,
    retry: Trigger,
    has_retried: StoredValue<bool>,
}

impl Computer {
    pub fn sit_at(table: Table) -> Self {
        let computer = Self {
            trouble: RwSignal::new(None),
            retry: Trigger::new(),
            has_retried: StoredValue::new(false),
        };
        Effect::new(move || {
            if table.you.get().is_some() {
                set_timeout(engine::warm_up, WARM_UP_AFTER);
            }
        });
        computer.make_moves(table);
        computer.draw_openings(table);
        window_event_listener(ev::online, move |_| {
            if computer.trouble.get_untracked().is_some() {
                computer.retry.notify();
            }
        });
        computer
    }

    /// If that fails too while the server answers, the server has probably been upgraded and has
    /// dropped this page's engine. The game is stored, so the next try loads the page afresh.
    pub fn try_again(self, table: Table) {
        self.retry.notify();
        let has_retried = std::mem::replace(&mut *self.has_retried.write_value(), true);
        if has_retried && !table.unsaved.get_untracked() {
            spawn_local(async {
                if http::text("GET", "/healthz", None).await.is_ok() {
                    _ = window().location().reload();
                }
            });
        }
    }

    fn make_moves(self, table: Table) {
        let wanted = Memo::new(move |_| {
            let (session, game) = (table.session.read(), table.game.read());
            let side = session.computer.filter(|side| table.turn() == Some(side.color))?;
            let seed = session.seed.wrapping_add(game.plies().len() as u32);
            let spot = Spot::new(game.position(), session.variant.goal);
            Some(Choose { spot, level: side.level, seed })
        });
        Effect::new(move || {
            self.start_afresh();
            let Some(job) = wanted.get() else { return };
            let (due, asked) = (time::now() + PAUSE_MS, Some(job.clone()));
            let answer = move |answer| match answer {
                Ok(square) => {
                    self.has_retried.set_value(false);
                    let play = move || {
                        if wanted.get_untracked() == asked {
                            table.change(|session| session.play(square));
                        }
                    };
                    let pause = time::until(due).min(PAUSE_MS as u64);
                    set_timeout(play, Duration::from_millis(pause));
                }
                Err(why) => self.fail(why),
            };
            engine::ask(&job, answer).until_cleanup();
        });
    }

    fn draw_openings(self, table: Table) {
        let wanted = Memo::new(move |_| {
            let session = table.session.read();
            session.lacks_opening().then(|| BalancedOpening { seed: session.seed })
        });
        Effect::new(move || {
            self.start_afresh();
            let Some(job) = wanted.get() else { return };
            let answer = move |answer| match answer {
                Ok(opening) => table.change(|session| session.give(opening)),
                Err(why) => self.fail(why),
            };
            engine::ask(&job, answer).until_cleanup();
        });
    }

    fn start_afresh(self) {
        self.retry.track();
        self.trouble.set(None);
    }

    fn fail(self, why: &'static str) {
        announce(why);
        self.trouble.set(Some(why));
    }
}
