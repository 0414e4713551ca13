//! Joins a room's model to its socket and to the browser.

use std::time::Duration;

use leptos::{ev, prelude::*};
use outflank_shared::protocol::{
    CLOSE_UNKNOWN_ROOM, ChatLine, ClientMessage, Refusal, ServerMessage,
};
use outflank_shared::{Color, Square};

use super::model::{Connection, Network, RoomModel, Step};
use super::pending_moves;
use crate::browser::scope::{self, Tasks, Timer};
use crate::browser::time;
use crate::json;
use crate::socket::{Socket, SocketEvent, Stake};
use crate::{identity, page, people, text, ui::toast};

const RESEND_AFTER: Duration = Duration::from_secs(1);

/// What every view of a room is given. It is connected for as long as the component that opened it lives.
#[derive(Clone, Copy)]
pub struct Room {
    pub model: ReadSignal<RoomModel>,
    /// The viewer's seat.
    pub you: Memo<Option<Color>>,
    /// What is in the chat's field.
    pub draft: RwSignal<String>,
    /// The latest line from a player other than the viewer.
    pub player_said: RwSignal<Option<ChatLine>>,
    id: StoredValue<String>,
    changes: WriteSignal<RoomModel>,
    socket: Socket,
    resend: Timer,
    tasks: Tasks,
}

impl Room {
    pub fn open(id: String) -> Self {
        let (model, changes) = signal(RoomModel::new(pending_moves::load(&id)));
        let socket = Socket::new(model.read_untracked().heartbeat());
        let room = Self {
            model,
            you: Memo::new(move |_| model.read().you()),
            draft: crate::page::kept_signal("chat line", String::new()),
            player_said: RwSignal::default(),
            id: StoredValue::new(id),
            changes,
            socket,
            resend: Timer::new(),
            tasks: Tasks::new(),
        };
        scope::effect(move || {
            let player = identity::id();
            room.changes.write().signed_out = identity::signed_out();
            untrack(|| room.update(|model| model.identified(player)));
        });
        scope::listen(ev::visibilitychange, move |_| room.say_whether_looking());
        room.socket.on_event(move |event| room.hear(event));
        room.socket.connect(format!("/ws/rooms/{}?hello", room.id()));
        room
    }

    pub fn id(self) -> String {
        self.id.get_value()
    }

    /// One fact about the room, which wakes its readers only when it changes.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(self, read: fn(&RoomModel) -> T) -> Memo<T> {
        Memo::new(move |_| read(&self.model.read()))
    }

    pub fn play(self, square: Square) {
        self.update(|model| model.play(square, time::now()));
    }

    pub fn act(self, message: ClientMessage) {
        self.update(|model| model.press(message, time::now()));
    }

    pub fn say(self, line: String) {
        self.update(|model| model.say(line));
    }

    /// Opens a new socket, for the server to read the cookies again.
    pub fn reconnect(self) {
        self.socket.reconnect();
    }

    /// Disconnects until the page is shown again.
    pub fn pause(self) {
        self.socket.pause();
    }

    /// The server sends notices only to a player who is not looking. A new socket is looking.
    fn say_whether_looking(self) {
        let looking = !time::page_is_hidden();
        self.socket.send(&ClientMessage::Looking { looking }, Stake::Nothing);
    }

    fn update(self, change: impl FnOnce(&mut RoomModel) -> Vec<Step>) {
        let steps = change(&mut self.changes.write());
        self.perform(steps);
    }

    fn perform(self, steps: Vec<Step>) {
        for step in steps {
            match step {
                Step::Send(message) => self.socket.send(&message, Stake::Action),
                Step::SendMove(message) => self.socket.request(&message),
                Step::Store(pending) => pending_moves::store(&self.id(), pending),
                Step::ResendSoon => self.resend.start(RESEND_AFTER, move || {
                    let steps = self.model.read_untracked().resend_move();
                    self.perform(steps);
                }),
                Step::MakeGuest => self.tasks.spawn(async move {
                    let player = identity::ensure().await.map(|player| player.id);
                    self.update(|model| model.guest_made(player));
                }),
                Step::CheckIdentity => identity::refresh_soon(),
                Step::Reconnect => self.socket.reconnect(),
                Step::Toast(words) => toast(&words),
                Step::PlayerSaid(line) => self.player_said.set(Some(line)),
                Step::ReturnLine(line) => {
                    if self.draft.read_untracked().is_empty() {
                        self.draft.set(line);
                    }
                }
                Step::GoHome => page::go_to("/"),
                Step::GoToRoom(id) => page::redirect(&format!("/r/{id}")),
            }
        }
    }

    fn hear(self, event: SocketEvent) {
        match event {
            SocketEvent::Opened => {}
            SocketEvent::Frame(json) => self.receive(&json),
            SocketEvent::Ended(stake) => {
                self.changes.write().disconnected();
                if stake == Stake::Action {
                    toast(text::room::may_not_have_arrived());
                }
            }
            SocketEvent::Failed(Some(CLOSE_UNKNOWN_ROOM)) => {
                self.socket.stop();
                self.changes.write().connection = Connection::UnknownRoom;
            }
            SocketEvent::Failed(_) => {
                let is_online = window().navigator().on_line();
                let network = if is_online { Network::Online } else { Network::Offline };
                self.changes.write().failed(network, time::now());
            }
        }
    }

    fn receive(self, json: &str) {
        let now = time::now();
        match serde_json::from_str(json) {
            Ok(ServerMessage::State(state)) => {
                let steps = self.changes.write().state_arrived(*state, now);
                self.socket.set_heartbeat(self.model.read_untracked().heartbeat());
                if !self.model.read_untracked().is_move_pending() {
                    self.socket.answered();
                }
                self.perform(steps);
            }
            Ok(ServerMessage::Presence(presence)) => {
                self.changes.write().presence_arrived(presence, now)
            }
            Ok(ServerMessage::Hello(hello)) => {
                self.socket.set_ready();
                if time::page_is_hidden() {
                    self.say_whether_looking();
                }
                self.update(|model| model.hello_arrived(hello));
            }
            Ok(ServerMessage::Chat(line)) => self.update(|model| model.line_arrived(line)),
            Ok(ServerMessage::SpeakerDeleted { player, name }) => {
                self.changes.write().chat.rename(&player, &name);
            }
            // `ServerMessage::Error` lacks the refusal's key, so the frame is read again.
            Ok(ServerMessage::Error(_)) => {
                self.socket.answered();
                if let Some(refusal) = json::parse::<Refusal>(json) {
                    people::standing::notice(&refusal);
                    self.update(|model| model.refusal_arrived(refusal.into()));
                }
            }
            Ok(ServerMessage::Pong) => self.socket.ponged(),
            Ok(_) => {}
            Err(_) => self.changes.write().unreadable_frame_arrived(),
        }
    }
}
