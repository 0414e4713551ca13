//! One go at a puzzle: the engine judges each move, and makes the best defence.

use std::time::Duration;

use leptos::prelude::*;
use crate::engine::Appraiser;
use crate::engine::jobs::{Appraisal, Spot};
use crate::mistakes::Mistake;
use outflank_shared::{Color, Game, Square};

/// Long enough for the last move's discs to finish turning.
const REPLY_PAUSE: Duration = Duration::from_millis(500);
/// In a mistake's position, a move that is estimated this close to the best will do.
const NEAR_ENOUGH: i32 = 2;

#[derive(Clone)]
pub enum Task {
    /// Play to the end, and keep the win with every move.
    Win,
    /// Find one move that is as good as the review's.
    Improve(Mistake),
}

#[derive(Clone, PartialEq)]
pub enum Stage {
    YourMove,
    /// For the engine's verdict, or for its reply.
    Waiting,
    /// With the reason.
    Wrong(String),
    Solved,
    Trouble(&'static str),
}

#[derive(Clone, Copy)]
pub struct Attempt {
    pub you: Color,
    /// The accepted moves, and the one being tried.
    pub game: Memo<Game>,
    pub stage: Memo<Stage>,
    /// A move that is on the board, but has not been accepted.
    pub tried: RwSignal<Option<Square>>,
    /// The right move, if the player has asked for it in this position.
    pub shown: Memo<Option<Square>>,
    pub has_erred: RwSignal<bool>,
    pub has_peeked: RwSignal<bool>,
    pub appraiser: Appraiser,
    is_peeking: RwSignal<bool>,
}

impl Attempt {
    pub fn new(start: Game, task: Task) -> Self {
        let (you, task) = (start.position().turn(), StoredValue::new(task));
        let (accepted, tried) = (RwSignal::new(start), RwSignal::new(None));
        let [has_erred, has_peeked, is_peeking] = [false; 3].map(RwSignal::new);
        let is_solved = Memo::new(move |_| match *task.read_value() {
            Task::Win => accepted.read().turn().is_none(),
            Task::Improve(_) => !accepted.read().plies().is_empty(),
        });
        let appraiser = Appraiser::new(move || {
            let game = accepted.read();
            (!is_solved.get()).then(|| Spot::new(game.position(), game.variant().goal))
        });
        let appraisal = move || appraiser.get()?.ok();
        let verdict = Memo::new(move |_| task.read_value().judge(tried.get()?, appraisal()));
        let stage = Memo::new(move |_| match (verdict.get(), appraiser.get()) {
            _ if is_solved.get() => Stage::Solved,
            (Some(Err(why)), _) => Stage::Wrong(why),
            (_, Some(Err(why))) => Stage::Trouble(why),
            _ if tried.get().is_none() && accepted.read().turn() == Some(you) => Stage::YourMove,
            _ => Stage::Waiting,
        });
        let game = Memo::new(move |_| {
            let mut game = accepted.get();
            _ = tried.get().map(|square| game.play(square));
            game
        });
        let shown = Memo::new(move |_| match &*task.read_value() {
            _ if !is_peeking.get() || tried.get().is_some() => None,
            Task::Improve(mistake) => mistake.good.first().copied(),
            Task::Win => Some(appraisal()?.best()?.0),
        });
        let attempt =
            Self { you, game, stage, tried, shown, has_erred, has_peeked, appraiser, is_peeking };

        let accept = move |square| {
            accepted.update(|game| _ = game.play(square));
            tried.set(None);
            is_peeking.set(false);
        };
        Effect::new(move || match (verdict.get(), tried.get()) {
            (Some(Ok(())), Some(square)) => accept(square),
            (Some(Err(_)), _) => has_erred.set(true),
            _ => {}
        });
        let reply = Memo::new(move |_| {
            appraisal().filter(|_| accepted.read().turn() == Some(!you))?.best().map(|best| best.0)
        });
        Effect::new(move || {
            let timer = reply
                .get()
                .map(|square| set_timeout_with_handle(move || accept(square), REPLY_PAUSE));
            on_cleanup(move || _ = timer.map(|timer| timer.map(|timer| timer.clear())));
        });
        attempt
    }

    pub fn show_the_move(self) {
        self.tried.set(None);
        self.is_peeking.set(true);
        self.has_peeked.set(true);
    }
}

impl Task {
    /// `None` until the appraisal has come, where the verdict needs one.
    fn judge(&self, square: Square, appraisal: Option<Appraisal>) -> Option<Result<(), String>> {
        match self {
            Self::Improve(mistake) if mistake.played == square => {
                return Some(Err(format!("{square} is what you played in the game.")));
            }
            Self::Improve(mistake) if mistake.good.contains(&square) => return Some(Ok(())),
            _ => {}
        }
        let appraisal = appraisal?;
        let (best, margin) = (appraisal.best()?.1, appraisal.margin(square)?);
        Some(match self {
            Self::Win if margin > 0 => Ok(()),
            Self::Win if margin == 0 => Err(format!("With best play, {square} only draws.")),
            Self::Win => Err(format!("With best play, {square} loses by {}.", -margin)),
            Self::Improve(_) if appraisal.exact && (margin > 0 || margin == best) => Ok(()),
            Self::Improve(_) if appraisal.exact => {
                Err(format!("{square} costs {} discs.", best - margin))
            }
            Self::Improve(_) if best - margin <= NEAR_ENOUGH => Ok(()),
            Self::Improve(_) => Err(format!("{square} costs about {} discs.", best - margin)),
        })
    }
}
