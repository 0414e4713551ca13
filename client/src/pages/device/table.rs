//! What the page knows of its game. Every change is stored at once.

use leptos::{ev, prelude::*};
use crate::browser::storage::Slot;
use outflank_shared::protocol::GameResult;
use outflank_shared::{Color, Game, Square};

use super::{outbox, scores::Scores, session::Session, setup::Setup};

static STORED: Slot<Session> = Slot::new("device-game", 1);

#[derive(Clone, Copy)]
pub struct Table {
    pub session: ReadSignal<Session>,
    set_session: WriteSignal<Session>,
    /// The session's game.
    pub made: Memo<Game>,
    /// The same, with the held move on top.
    pub game: Memo<Game>,
    /// A move that is on the board, but not made until the coach has seen it.
    pub held: RwSignal<Option<Square>>,
    pub result: Memo<Option<GameResult>>,
    /// The person's side, against the computer.
    pub you: Memo<Option<Color>>,
    pub scores: RwSignal<Scores>,
    /// Whether storage refused the last change. Play goes on either way.
    pub unsaved: RwSignal<bool>,
}

impl Table {
    /// Goes on with the stored game, or starts one.
    pub fn open() -> Self {
        let stored = || {
            STORED.load().filter(|session| session.opening().is_some() && session.game().is_some())
        };
        let (session, set_session) = signal(stored().unwrap_or_else(|| Setup::last_used().start()));
        let held = RwSignal::new(None);
        let made = Memo::new(move |_| {
            let session = session.read();
            session.game().unwrap_or_else(|| Game::new(session.variant))
        });
        let game = Memo::new(move |_| {
            let mut game = made.get();
            _ = held.get().map(|square| game.play(square));
            game
        });
        let table = Self {
            session,
            set_session,
            made,
            game,
            held,
            result: Memo::new(move |_| session.read().result(&made.read())),
            you: Memo::new(move |_| session.read().you()),
            scores: RwSignal::new(Scores::stored().unwrap_or_default()),
            unsaved: RwSignal::new(false),
        };
        // Another tab may have played on, and a page that was asleep has missed the event.
        let catch_up = move || {
            if let Some(stored) = stored().filter(|stored| *stored != *session.read_untracked()) {
                held.set(None);
                set_session.set(stored);
            }
            _ = Scores::stored().map(|scores| table.scores.set(scores));
        };
        window_event_listener(ev::storage, move |event| {
            if event.key().is_some_and(|key| key == STORED.key()) {
                catch_up();
            }
        });
        window_event_listener_untyped("visibilitychange", move |_| {
            if !table.unsaved.get_untracked() {
                catch_up();
            }
        });
        table
    }

    pub fn change(self, edit: impl FnOnce(&mut Session)) {
        let mut session = self.session.get_untracked();
        edit(&mut session);
        self.replace(session);
    }

    pub fn replace(self, mut session: Session) {
        if !session.counted
            && !session.practice
            && let Some(game) = session.game()
            && let Some(result) = session.result(&game)
        {
            session.counted = true;
            self.scores.write().count(&session, &result);
            outbox::add(&session, &game);
        }
        self.unsaved.set(!STORED.save(&session));
        self.held.set(None);
        self.set_session.set(session);
    }

    /// The side that is being waited for.
    pub fn turn(self) -> Option<Color> {
        let is_on = self.result.get().is_none() && !self.session.read().lacks_opening();
        self.game.read().turn().filter(|_| is_on && self.held.get().is_none())
    }

    pub fn is_a_persons_turn(self) -> bool {
        self.turn().is_some_and(|turn| self.you.get().is_none_or(|you| you == turn))
    }

    /// Whether starting another game would throw somebody's moves away.
    pub fn is_under_way(self) -> bool {
        self.result.get().is_none() && self.session.read().last_decision().is_some()
    }

    pub fn name(self, color: Color) -> String {
        match self.you.get() {
            Some(you) => if you == color { "You" } else { "Computer" }.to_owned(),
            None => color.to_string(),
        }
    }
}
