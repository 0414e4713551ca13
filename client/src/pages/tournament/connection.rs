//! A tournament as its socket brings it, for as long as the page that opened it lives.

use std::collections::HashMap;
use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::{
    CLOSE_UNKNOWN_TOURNAMENT, RoomState, Tournament, TournamentMessage,
};

use crate::api::{self, Failure, Reply};
use crate::browser::time;
use crate::page::{Loading, Notice};
use crate::pages::room::room_id;
use crate::people::translated_name;
use crate::socket::{Socket, SocketEvent};
use crate::text::{room, tournament as text};
use crate::{identity, json};

const HEARTBEAT: Duration = Duration::from_secs(15);

/// What a socket is asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Feed {
    Tournament,
    WithBoards,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Loading,
    Loaded,
    Unknown,
}

/// A room of the latest round, and when it came, since its clocks count from then.
#[derive(Clone, PartialEq)]
pub struct Glimpse {
    pub state: RoomState,
    pub arrived_at: f64,
}

#[derive(Clone, Copy)]
pub struct Live {
    pub tournament: RwSignal<Tournament>,
    /// By room. Empty without [`Feed::WithBoards`].
    pub boards: RwSignal<HashMap<String, Glimpse>>,
    /// Why what is shown may be out of date.
    pub trouble: RwSignal<Option<String>>,
    arrived_at: RwSignal<f64>,
    stage: RwSignal<Stage>,
    /// A connection's first word stands, even if the site has gone back to a backup.
    is_new_connection: StoredValue<bool>,
}

/// A page that is drawn by `show` once the tournament has arrived.
pub fn page(typed_id: &str, feed: Feed, show: fn(Live) -> AnyView) -> AnyView {
    let Some(id) = room_id(typed_id) else { return unknown() };
    let live = Live::open(&id, feed);
    let stage = Memo::new(move |_| live.stage.get());
    let content = move || match stage.get() {
        Stage::Loading => Loading().into_any(),
        Stage::Unknown => unknown(),
        Stage::Loaded => untrack(|| show(live)),
    };
    view! {
        {content}
        <div class="trouble" role="status">
            {move || live.trouble.get().map(|words| view! { <p>{words}</p> })}
        </div>
    }
    .into_any()
}

fn unknown() -> AnyView {
    view! { <Notice title=text::unknown() explanation=text::unknown_explanation() /> }.into_any()
}

impl Live {
    fn open(id: &str, feed: Feed) -> Self {
        let live = Self {
            tournament: RwSignal::default(),
            boards: RwSignal::default(),
            trouble: RwSignal::new(None),
            arrived_at: RwSignal::new(0.0),
            stage: RwSignal::new(Stage::Loading),
            is_new_connection: StoredValue::new(true),
        };
        let socket = Socket::new(HEARTBEAT);
        socket.on_event(move |event| live.hear(event, socket));
        let query = if feed == Feed::WithBoards { "?boards" } else { "" };
        socket.connect(format!("/ws/tournaments/{id}{query}"));
        live
    }

    fn hear(self, event: SocketEvent, socket: Socket) {
        match event {
            SocketEvent::Opened => self.is_new_connection.set_value(true),
            SocketEvent::Frame(frame) => self.receive(&frame, socket),
            SocketEvent::Ended(_) => {}
            SocketEvent::Failed(Some(CLOSE_UNKNOWN_TOURNAMENT)) => {
                socket.stop();
                self.trouble.set(None);
                self.stage.set(Stage::Unknown);
            }
            // A refusal that came before the end says more.
            SocketEvent::Failed(_) => {
                self.trouble.write().get_or_insert_with(|| room::reconnecting().to_owned());
            }
        }
    }

    fn receive(self, frame: &str, socket: Socket) {
        match json::parse(frame) {
            Some(TournamentMessage::Tournament(tournament)) => {
                if std::mem::take(&mut *self.is_new_connection.write_value()) {
                    socket.set_ready();
                    self.trouble.set(None);
                    self.replace(*tournament);
                } else {
                    self.learn(*tournament);
                }
            }
            Some(TournamentMessage::State(state)) => {
                let glimpse = Glimpse { state: *state, arrived_at: time::now() };
                self.boards.write().insert(glimpse.state.room.clone(), glimpse);
            }
            Some(TournamentMessage::Error(refusal)) => {
                self.trouble.set(Some(Failure::from(refusal).message));
            }
            Some(TournamentMessage::Pong) => socket.ponged(),
            Some(_) => {}
            None => self.trouble.set(Some(room::outdated().to_owned())),
        }
    }

    /// A reply and the socket can overtake each other.
    fn learn(self, tournament: Tournament) {
        let known = self.tournament.try_with_untracked(|known| known.version);
        if known.is_some_and(|version| version <= tournament.version) {
            self.replace(tournament);
        }
    }

    fn replace(self, mut tournament: Tournament) {
        let entrants = tournament.entrants.iter_mut().map(|entrant| &mut entrant.name);
        for name in entrants.chain(tournament.standings.iter_mut().map(|line| &mut line.name)) {
            *name = translated_name(name);
        }
        let pairings = tournament.rounds.last().map_or(&[][..], |round| &round.pairings);
        let is_current = |room: &String| pairings.iter().any(|it| it.room.as_ref() == Some(room));
        self.boards.write().retain(|room, _| is_current(room));
        self.arrived_at.set(time::now());
        self.tournament.set(tournament);
        self.stage.set(Stage::Loaded);
    }

    pub fn id(self) -> String {
        self.tournament.read_untracked().id.clone()
    }

    /// One fact about the tournament, which wakes its readers only when it changes.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(self, read: fn(&Tournament) -> T) -> Memo<T> {
        Memo::new(move |_| read(&self.tournament.read()))
    }

    /// Whether the viewer has the controls.
    pub fn is_official(self) -> Memo<bool> {
        self.memo(|it| !it.archived && identity::id().is_some_and(|id| it.is_run_by(&id)))
    }

    /// The id of the entrant whom the viewer plays as.
    pub fn own_entrant(self) -> Memo<Option<String>> {
        self.memo(|it| Some(it.entrant_of(&identity::id()?)?.id.clone()))
    }

    /// The seconds until the next round starts by itself.
    pub fn countdown(self) -> Memo<Option<u64>> {
        let is_counting = self.memo(|it| it.next_round_in_ms.is_some());
        let now = time::ticking(Duration::from_millis(250), is_counting.into());
        Memo::new(move |_| {
            let elapsed = (now.get() - self.arrived_at.get()) as u64;
            Some(self.tournament.read().next_round_in_ms?.saturating_sub(elapsed).div_ceil(1000))
        })
    }

    /// Makes a change, given the tournament's id, and shows the tournament that is its reply.
    pub fn change(
        self,
        request: impl AsyncFnOnce(&str) -> Reply<Tournament>,
    ) -> impl Future<Output = Reply<()>> {
        let id = self.id();
        async move { request(&id).await.map(|tournament| self.learn(tournament)) }
    }

    /// The same for a change with another reply. If asking afterwards fails, the socket will tell.
    pub fn change_and_ask(
        self,
        request: impl AsyncFnOnce(&str) -> Reply<()>,
    ) -> impl Future<Output = Reply<()>> {
        let id = self.id();
        async move {
            request(&id).await?;
            if let Ok(tournament) = api::tournament::show(&id).await {
                self.learn(tournament);
            }
            Ok(())
        }
    }
}
